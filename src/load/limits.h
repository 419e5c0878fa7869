/* The limits that keep a file of puzzles from taking time or memory without end. Passing one fails
 * the input with TOO_LARGE. */
#ifndef MAZESOLVE_LOAD_LIMITS_H
#define MAZESOLVE_LOAD_LIMITS_H

#include "load/input.h"

/* The last four count from the last row. */
typedef struct {
    text_input *input;
    size_t max_cells;
    size_t longest_line;  /* of the current puzzle */
    size_t longest_blank; /* which counts only if another row of the puzzle follows */
    size_t blank_lines;
    size_t spaces;
    size_t text_bytes; /* of comments, skipped text or a list's white space */
} text_limits;

static inline void restart_counts(text_limits *limits) {
    limits->longest_blank = limits->blank_lines = limits->spaces = limits->text_bytes = 0;
}

/* Spaces may turn out to be a blank line, so they are allowed somewhat more than cells. */
static inline size_t most_characters(const text_limits *limits) {
    return limits->max_cells + MOST_BETWEEN_ROWS;
}

void mazesolve_fail_too_many_cells(const text_limits *limits, file_place place);

/* Each counts what starts at a place. `what` names the text in a message. */
void mazesolve_limit_row(text_limits *limits, even_places characters, size_t length, size_t lines);
void mazesolve_limit_blank_line(text_limits *limits, file_place place, size_t length);
void mazesolve_limit_spaces(text_limits *limits, file_place place, size_t count);
void mazesolve_limit_text(text_limits *limits, file_place place, size_t bytes, const char *what);

#endif
