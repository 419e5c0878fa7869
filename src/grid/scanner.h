/* The steps from which each puzzle builds its own rule for rows. The scanner keeps the place and
 * enforces the limits. After a failure it acts as if the input had ended, so those rules need few
 * checks of their own. */
#ifndef MAZESOLVE_GRID_SCANNER_H
#define MAZESOLVE_GRID_SCANNER_H

#include "grid/grid.h"
#include "grid/input.h"
#include "grid/pack.h"
#include "support/array.h"
#include "support/error.h"
#include "support/utf8.h"

/* The most blank lines, and bytes of other text, in one stretch without a row. */
enum { STRETCH_LIMIT = 1 << 20 };

/* What peeking gives besides a code point or NOT_UTF8. */
enum { END_OF_INPUT = -2 };

typedef struct text_scanner text_scanner;

/* How one kind of puzzle is written. */
typedef struct {
    mazesolve_kind kind;
    alphabet symbols;         /* the usual ones */
    const char *symbol_names; /* such as "air and platform" */
    /* Reads lines until scan_line gives none, and leaves a height of 0 if all were blank. */
    void (*read_rows)(text_scanner *scanner, mazesolve_grid *grid);
} grid_format;

struct text_scanner {
    const grid_format *format;
    alphabet symbols;
    bool has_spaces; /* a space has its usual meaning */
    size_t pad;
    size_t max_cells;
    bool keeps_spacing;

    byte_input input;
    size_t line; /* the place of the next character */
    size_t column;
    size_t peeked_size;
    size_t indent; /* of this line */
    bool after_crlf;
    failure failed;

    struct {
        size_t lines;
        size_t longest_line;
        size_t line_limit;
        size_t row_period; /* the bytes per row in `row_pattern`, or 0 */
    } puzzle;

    struct {
        size_t blank_lines;
        size_t longest_blank;
        size_t spaces;
        size_t text_bytes;
    } stretch;

    text_pattern cell_pattern;
    text_pattern space_pattern;
    text_pattern row_pattern;
    packed_span packed;
};

/* Characters and failures: scanner.c */

/* The next character. CRLF is '\n', and the stand-ins for a space are ' '. */
int32_t mazesolve_scan_peek(text_scanner *scanner);

/* Steps over the character just peeked. */
static inline void scan_advance(text_scanner *scanner) {
    scanner->input.next += scanner->peeked_size;
    scanner->column++;
}

static inline bool scan_ok(const text_scanner *scanner) {
    return scanner->failed.status == MAZESOLVE_OK;
}

/* Reports a malformed puzzle. Of several reports, the first in reading order stands. */
PRINTF_LIKE(4)
void mazesolve_scan_reject(text_scanner *scanner, size_t line, size_t column, const char *format,
                           ...);
void mazesolve_scan_reject_character(text_scanner *scanner, size_t line, size_t column,
                                     int32_t character);

/* Reports a limit, on the current line. */
PRINTF_LIKE(3)
void mazesolve_scan_refuse(text_scanner *scanner, size_t column, const char *format, ...);

/* Takes the result of an allocation, and reports a lack of memory if it is false. */
bool mazesolve_scan_allocated(text_scanner *scanner, bool succeeded);

/* Lines and limits: lines.c */

/* Starts the puzzle's next line and steps over its indent. False at a `;` line or the end. */
bool mazesolve_scan_line(text_scanner *scanner);
bool mazesolve_scan_at_line_end(text_scanner *scanner);
size_t mazesolve_scan_spaces(text_scanner *scanner);

/* Counts this line, and any blank ones since the grid's first, towards --max-cells. */
bool mazesolve_scan_start_row(text_scanner *scanner, const mazesolve_grid *grid);
bool mazesolve_scan_fits(text_scanner *scanner, size_t line_length);

/* Steps over the line end, and rejects any other character. */
void mazesolve_scan_end_row(text_scanner *scanner);
void mazesolve_scan_end_blank(text_scanner *scanner);

/* Appends the `;` lines that stand here, byte for byte. */
void mazesolve_scan_comments(text_scanner *scanner, text_buffer *comments);

/* Skips to the next `;` line, after an error. */
void mazesolve_scan_skip_puzzle(text_scanner *scanner);

/* Cells: cells.c */

/* Appends a bit for each cell that stands here, up to `most`, and returns how many. */
size_t mazesolve_scan_cells(text_scanner *scanner, bit_array *cells, size_t most);

/* The same for the line's indent, where spaces are cells. */
void mazesolve_scan_indent_cells(text_scanner *scanner, bit_array *cells);

void mazesolve_scan_fill(text_scanner *scanner, bit_array *cells, bool value, size_t count);

/* A shortcut for after a row: appends many following rows at once, if they are plain ones of the
 * grid's width. The stride must be a row's length with its arrow, plus 1. */
void mazesolve_scan_plain_rows(text_scanner *scanner, mazesolve_grid *grid);

#endif
