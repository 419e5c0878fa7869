/* The limits on input, so that none can take time or memory without end. Passing one fails the
 * scanner with TOO_LARGE. Only limits.c changes the counters. */
#ifndef MAZESOLVE_GRID_LIMITS_H
#define MAZESOLVE_GRID_LIMITS_H

#include "grid/grid.h"

#define DEFAULT_MAX_CELLS ((size_t)1 << 30)

/* With no more cells than this, no index or size derived from one overflows. */
#define HIGHEST_MAX_CELLS (SIZE_MAX / 4 + 1)

/* A stretch is the input between one row and the next, even of another puzzle. */
enum { STRETCH_LIMIT = 1 << 20 };

/* What each comment says holds for as long as the scanner has not failed. */
typedef struct {
    size_t max_cells;     /* at most HIGHEST_MAX_CELLS */
    size_t line_limit;    /* max_cells divided by the puzzle's lines, down to the current row */
    size_t longest_line;  /* of those lines; at most line_limit */
    size_t longest_blank; /* since the puzzle's last row; it counts only if another row follows */
    size_t blank_lines;   /* in this stretch; at most STRETCH_LIMIT */
    size_t spaces;        /* in this stretch; at most max_cells + STRETCH_LIMIT */
    size_t text_bytes;    /* of comments, skipped text or a list's white space in it; at most
                             STRETCH_LIMIT */
} text_limits;

void mazesolve_limit_new_puzzle(text_limits *limits);
void mazesolve_limit_new_stretch(text_limits *limits);
void mazesolve_limit_new_text(text_limits *limits); /* at each cell of a list */

/* Counts the current line as a row of the grid, and so also the blank lines before it. */
bool mazesolve_limit_row(text_scanner *scanner, const mazesolve_grid *grid);

/* Counts a length that the current row has reached. */
bool mazesolve_limit_length(text_scanner *scanner, size_t length);

/* Checks the length of a row that is being translated, which may yet prove blank. */
void mazesolve_limit_translation(text_scanner *scanner, size_t length);

/* Each counts what has just been stepped over. `what` names the text in a message. */
void mazesolve_limit_spaces(text_scanner *scanner, size_t count);
void mazesolve_limit_blank_line(text_scanner *scanner);
void mazesolve_limit_text(text_scanner *scanner, size_t bytes, const char *what);
void mazesolve_limit_lines(text_scanner *scanner);

/* How many more rows there is room for, if none is longer than those so far. */
static inline size_t rows_left(const text_limits *limits, const mazesolve_grid *grid) {
    return limits->max_cells / limits->longest_line - grid->height;
}

static inline size_t text_bytes_left(const text_limits *limits) {
    return STRETCH_LIMIT - limits->text_bytes;
}

#endif
