/* The steps from which each kind builds its own rule for rows. The scanner keeps the place. After a
 * failure it acts as if the input had ended, so those rules need few checks of their own. */
#ifndef MAZESOLVE_GRID_SCANNER_H
#define MAZESOLVE_GRID_SCANNER_H

#include "grid/grid.h"
#include "grid/limits.h"
#include "grid/pack.h"
#include "support/array.h"
#include "support/error.h"
#include "support/utf8.h"

#include <stdio.h>

enum { INPUT_CHUNK = 128 * 1024, LOOKAHEAD = 2 * LONGEST_UTF8 };

/* Bytes from a stream or from memory, a chunk at a time through one buffer. */
typedef struct {
    FILE *stream; /* or NULL, for the `length` bytes left at `text` */
    const char *text;
    size_t length;
    size_t chunk_size;
    bool exhausted; /* nothing is left beyond the buffer */

    char *buffer;
    const char *next;
    const char *end; /* a block of NULs follows */
} byte_input;

/* The caller sets the source, and frees the buffer afterwards. */
bool mazesolve_input_open(byte_input *input);

static inline size_t input_buffered(const byte_input *input) {
    return (size_t)(input->end - input->next);
}

/* What peeking gives besides a code point or NOT_UTF8. */
enum { END_OF_INPUT = -2 };

/* A row in some notation, as plain text. While the scanner reads it, it keeps the way back. */
typedef struct {
    text_buffer text;
    size_t length; /* in characters */
    line_origin origin;
    bool is_entered;
    byte_input outer_input;
    line_origin outer_origin;
    size_t outer_column;
} translation;

typedef enum { ROWS_UNDECIDED, ROWS_PLAIN, ROWS_SEPARATED } row_style;

/* What is known of the current puzzle so far. A line is 0 if there is no such thing. */
typedef struct {
    bool has_rows;
    bool has_shade;
    bool has_bit[2];    /* with both, --symbols cannot mend a stray character */
    bool is_whole;      /* so that no row may follow */
    bool meets_list;    /* a line starts with a bracket */
    line_origin joint;  /* a byte-order mark after its last row */
    size_t padded_line; /* an empty one under a comment, which --pad made a row */
    size_t list_start;
    size_t list_end;
    row_style style;
    size_t margin; /* the indent of the row that decided the style */
} puzzle_facts;

struct text_scanner {
    const grid_format *format;
    alphabet symbols;
    bool has_spaces;   /* a space has its usual meaning */
    bool is_separable; /* cells may have separators between them */
    bool keeps_origins;
    size_t pad;
    text_limits limits;
    failure failed;

    byte_input input;
    line_origin origin; /* of the current line */
    size_t column;      /* of the next character in that line */
    size_t peeked_size;
    size_t indent; /* the spaces that start the current line */
    bool blank;    /* and nothing follows them */
    bool after_crlf;
    bool in_list;
    bool follows_comment; /* the puzzle starts right under one */

    size_t gap;              /* the blank lines since the puzzle's last row, or its start */
    line_origin gap_origin;  /* of the first of them */
    line_origin lone_return; /* in a comment above the puzzle, or on line 0 */
    puzzle_facts puzzle;
    translation list_row;
    translation separated_row;

    character_set cell_set;
    character_set space_set;
    text_pattern row_pattern;
    size_t row_period; /* the bytes per row in it, or 0 */
    size_t row_stride; /* of the grid that it was made for */
    packed_span packed;
};

/* Characters and failures: scanner.c */

static inline bool scan_ok(const text_scanner *scanner) {
    return scanner->failed.status == MAZESOLVE_OK;
}

int32_t mazesolve_scan_peek_slowly(text_scanner *scanner);

/* The next character. CRLF is '\n', and the stand-ins for a space are ' '. */
static inline int32_t scan_peek(text_scanner *scanner) {
    const byte_input *input = &scanner->input;
    if (input_buffered(input) < LOOKAHEAD || !scan_ok(scanner) || *input->next == '\r' ||
        (*input->next & 0x80) != 0) {
        return mazesolve_scan_peek_slowly(scanner);
    }
    scanner->peeked_size = 1;
    return *input->next;
}

/* The one after the character just peeked. */
int32_t mazesolve_scan_peek_second(text_scanner *scanner);

static inline bool stands_for_space(const text_scanner *scanner, int32_t character) {
    return (character == NO_BREAK_SPACE || character == LIGHT_SHADE) && scanner->has_spaces &&
           symbol_index(&scanner->symbols, character) == NO_SYMBOL;
}

static inline bool is_separator(const text_scanner *scanner, int32_t character) {
    return scanner->is_separable && (character == ' ' || character == ',' || character == '\t') &&
           symbol_index(&scanner->symbols, character) == NO_SYMBOL;
}

static inline bool scan_at_line_end(text_scanner *scanner) {
    const int32_t next = scan_peek(scanner);
    return next == '\n' || next == END_OF_INPUT;
}

/* Steps over the character just peeked. */
static inline void scan_advance(text_scanner *scanner) {
    scanner->input.next += scanner->peeked_size;
    scanner->column++;
}

/* The part of the current line from a column on. */
static inline line_origin origin_at(const text_scanner *scanner, size_t column) {
    return (line_origin){scanner->origin.line, column_in_file(scanner->origin, column), 1, 0};
}

/* Fails the puzzle. Of several faults, the first in reading order stands. */
PRINTF_LIKE(4, 5)
void mazesolve_scan_malformed(text_scanner *scanner, line_origin line, size_t column,
                              const char *format, ...);

/* The same for a character that has no place there, with advice that follows its name or with
 * whatever advice suits a row: stray.c */
void mazesolve_scan_misplaced(text_scanner *scanner, line_origin line, size_t column,
                              int32_t character, const char *advice);
void mazesolve_scan_stray(text_scanner *scanner, line_origin line, size_t column,
                          int32_t character);

/* Takes the result of an allocation, and fails with NO_MEMORY if it is false. */
static inline bool scan_allocated(text_scanner *scanner, bool succeeded) {
    if (!succeeded) {
        scanner->failed.status =
            mazesolve_error_from_status(&scanner->failed.error, MAZESOLVE_NO_MEMORY);
    }
    return succeeded;
}

/* Notations, which only lines.c calls on: translation.c, list.c and separated.c */

/* A notation begins a row, adds each character with its column, and then enters it. */
void mazesolve_translation_begin(const text_scanner *scanner, translation *row);
void mazesolve_translate(text_scanner *scanner, translation *row, int32_t character, size_t column);
bool mazesolve_translation_enter(text_scanner *scanner, translation *row);
void mazesolve_translation_leave(text_scanner *scanner);

/* Enters the list's next row, if it has one. */
bool mazesolve_list_next_row(text_scanner *scanner);

/* Enters the row that starts here, if its cells are separated. */
void mazesolve_separated_row(text_scanner *scanner);

/* Lines: lines.c */

/* Peeks at the start of a line, past any byte-order mark, such as `cat` leaves there. */
int32_t mazesolve_scan_peek_line(text_scanner *scanner);
void mazesolve_scan_next_line(text_scanner *scanner);

/* Starts the puzzle's next line and steps over its indent. False at the puzzle's end. */
bool mazesolve_scan_line(text_scanner *scanner);

/* Has the puzzle start at the current line, without the blank ones before it. */
void mazesolve_scan_start_here(text_scanner *scanner, mazesolve_grid *grid);

/* Each steps over the line end, and any other character is a stray. A row is the grid's last. Its
 * cells follow `indent` spaces, and its ending, if any, is in `ending_column`. */
void mazesolve_scan_end_row(text_scanner *scanner, mazesolve_grid *grid, size_t indent,
                            size_t ending_column);
void mazesolve_scan_end_blank(text_scanner *scanner);

/* Other lines: comments.c */

/* Appends the `;` lines that stand here, byte for byte. Returns the number of the last that has
 * any text, or 0. */
size_t mazesolve_scan_comments(text_scanner *scanner, text_buffer *comments);

/* Skips to the next `;` line, after an error. */
void mazesolve_scan_skip_puzzle(text_scanner *scanner);

/* Cells: cells.c */

void mazesolve_scan_use_symbols(text_scanner *scanner, alphabet symbols);

/* Steps over spaces, and returns how many. */
size_t mazesolve_scan_spaces(text_scanner *scanner);

/* Appends a bit for each cell that stands here, and returns how many. It may stop early once that
 * is more than `most`. */
size_t mazesolve_scan_cells(text_scanner *scanner, bit_array *cells, size_t most);

/* The same for the line's indent, where spaces are cells. */
void mazesolve_scan_indent_cells(text_scanner *scanner, bit_array *cells);

void mazesolve_scan_fill(text_scanner *scanner, bit_array *cells, bool value, size_t count);

/* A shortcut for after a row: appends many following rows at once, if they are plain ones of the
 * grid's width. The stride must be a row's length with its ending, plus 1. `endings` has the
 * characters for a clear and a set bit there, or is NULL. */
void mazesolve_scan_plain_rows(text_scanner *scanner, mazesolve_grid *grid, const int32_t *endings);

#endif
