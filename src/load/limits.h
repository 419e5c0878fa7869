/* The limits that keep a file of puzzles from taking time or memory without end. Passing one fails
 * the input with TOO_LARGE. Only limits.c changes the counts. */
#ifndef MAZESOLVE_LOAD_LIMITS_H
#define MAZESOLVE_LOAD_LIMITS_H

#include "load/input.h"

typedef struct {
    text_input *input;
    size_t max_cells;
    size_t longest_line;  /* in the current puzzle */
    size_t longest_blank; /* A blank line's length counts only once a row follows it. */

    /* Counted since the last good row */
    size_t blank_lines;
    size_t spaces;
    size_t text_bytes; /* of comments, skipped text or white space in a list */

    bool is_among_nulls; /* The puzzle being read is a line of null, below a bad puzzle. */
} text_limits;

/* The loader calls each of these functions at the step that it names, and the function resets the
 * counts that begin anew there. */
void mazesolve_limit_start_puzzle(text_limits *limits);
void mazesolve_limit_start_rows(text_limits *limits);
void mazesolve_limit_end_cell(text_limits *limits);
void mazesolve_limit_end_row(text_limits *limits);
void mazesolve_limit_start_skipping(text_limits *limits);
void mazesolve_limit_end_skipping(text_limits *limits, bool null_is_next);

/* A line of spaces may turn out to be blank, so a line may be somewhat longer than max_cells. */
static inline size_t most_characters(const text_limits *limits) {
    return limits->max_cells + MOST_BETWEEN_ROWS;
}

void mazesolve_fail_too_many_cells(const text_limits *limits, file_place place);

/* Counts a row of `length` characters, below `rows` others and then some blank lines. */
void mazesolve_limit_row(text_limits *limits, even_places characters, size_t length, size_t rows,
                         size_t blank_lines);

/* Each function counts text that starts at `place`. `what` names the text in a message. */
void mazesolve_limit_blank_line(text_limits *limits, file_place place, size_t length);
void mazesolve_limit_spaces(text_limits *limits, file_place place, size_t count);
void mazesolve_limit_text(text_limits *limits, file_place place, size_t bytes, const char *what);

#endif
