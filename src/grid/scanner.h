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

enum { INPUT_CHUNK = 128 * 1024 };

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

struct text_scanner {
    const grid_format *format;
    alphabet symbols;
    bool has_spaces; /* a space has its usual meaning */
    size_t pad;
    bool keeps_origins;
    text_limits limits;
    failure failed;

    byte_input input;
    line_origin origin; /* of the current line */
    size_t column;      /* of the next character in that line */
    size_t peeked_size;
    bool after_crlf;

    size_t indent;          /* the spaces that start the current line */
    bool blank;             /* and nothing follows them */
    size_t gap;             /* the blank lines since the puzzle's last row, or its start */
    line_origin gap_origin; /* of the first of them */
    bool has_rows;

    text_pattern cell_pattern;
    text_pattern space_pattern;
    text_pattern row_pattern;
    size_t row_period; /* the bytes per row in `row_pattern`, or 0 before it is made */
    packed_span packed;
};

/* Characters and failures: scanner.c */

static inline bool scan_ok(const text_scanner *scanner) {
    return scanner->failed.status == MAZESOLVE_OK;
}

/* The next character. CRLF is '\n', and the stand-ins for a space are ' '. */
int32_t mazesolve_scan_peek(text_scanner *scanner);

static inline bool scan_at_line_end(text_scanner *scanner) {
    const int32_t next = mazesolve_scan_peek(scanner);
    return next == '\n' || next == END_OF_INPUT;
}

/* Steps over the character just peeked. */
static inline void scan_advance(text_scanner *scanner) {
    scanner->input.next += scanner->peeked_size;
    scanner->column++;
}

/* Fails the puzzle. Of several faults, the first in reading order stands. */
PRINTF_LIKE(4, 5)
void mazesolve_scan_malformed(text_scanner *scanner, line_origin line, size_t column,
                              const char *format, ...);

/* The same, for a character that has no place there. */
void mazesolve_scan_stray(text_scanner *scanner, line_origin line, size_t column,
                          int32_t character);

/* Takes the result of an allocation, and fails with NO_MEMORY if it is false. */
bool mazesolve_scan_allocated(text_scanner *scanner, bool succeeded);

/* Lines: lines.c */

/* Starts the puzzle's next line and steps over its indent. False at a `;` line or the end. */
bool mazesolve_scan_line(text_scanner *scanner);

/* Has the puzzle start at the current line, without the blank ones before it. */
void mazesolve_scan_start_here(text_scanner *scanner, mazesolve_grid *grid);

/* Each steps over the line end, and any other character is a stray. A row is the grid's last. Its
 * cells follow `indent` spaces, and its ending, if any, is in `ending_column`. */
void mazesolve_scan_end_row(text_scanner *scanner, mazesolve_grid *grid, size_t indent,
                            size_t ending_column);
void mazesolve_scan_end_blank(text_scanner *scanner);

/* Appends the `;` lines that stand here, byte for byte. */
void mazesolve_scan_comments(text_scanner *scanner, text_buffer *comments);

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
