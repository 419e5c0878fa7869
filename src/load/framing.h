/* Decides where one puzzle ends and the next begins. Whoever reads or skips a puzzle tells the
 * frame the characters that go by, and asks it what the next line is. Only framing.c changes a
 * frame. */
#ifndef MAZESOLVE_LOAD_FRAMING_H
#define MAZESOLVE_LOAD_FRAMING_H

#include "load/input.h"

/* A ';' line that only divides two puzzles counts as a title. */
typedef enum { ROW_IS_NEXT, TITLE_IS_NEXT, LIST_IS_NEXT, END_IS_NEXT } next_part;

/* Text below a closed list is an error of its own, and leaves the list good. */
typedef enum { NOT_A_LIST, LIST_OPEN, LIST_CLOSED, LIST_CLOSED_ABOVE_TEXT } list_state;

/* Right above rows with semicolons, lines such as ";;" and ";1" belong to the puzzle, though they
 * were read as comments. A whole table may consist of such lines. A line is 0 if there is no such
 * thing. */
typedef struct {
    size_t blank_lines;
    size_t row_with_empty_cells;
    bool is_surely_row;    /* The row with empty cells cannot be a title. */
    size_t lone_row;       /* a line such as ";1;0", which is a title only if rows follow it */
    size_t last_lookalike; /* a line that would be a row, if rows with semicolons followed it */
} rows_in_comments;

/* The last ';' lines, as far back as they could be rows. */
typedef struct {
    size_t length;
    size_t first_with_cells;    /* the line of the first that has a cell, or 0 */
    size_t table_rows;          /* how many have several cells, or one right after a semicolon */
    bool is_below_quoted_title; /* A spreadsheet with semicolons quotes every title. */
    bool is_below_empty_cells;  /* The title above the run ends in an empty cell. */
} comment_run;

/* What the text of the current puzzle has shown so far. */
typedef struct {
    text_input *input;
    const alphabet *symbols;

    size_t semicolon_line; /* the last line that has a semicolon, or 0 */
    bool may_be_divided;   /* A line started with a semicolon, and no cell has come since. */
    size_t depth;          /* the number of open brackets */
    int32_t quote;         /* the quote that opened the current string, or 0 */

    comment_run comments;

    list_state list;
    file_place list_start;
    int32_t first_item; /* the first character of the list's first row, or 0 */
    bool first_line_ends_in_item;
    bool first_line_has_quoted_cell;
} puzzle_frame;

void mazesolve_frame_begin(puzzle_frame *frame, text_input *input, const alphabet *symbols,
                           bool is_list);

/* What starts at the next character. At most an indent may stand before it on its line. */
next_part mazesolve_frame_next(const puzzle_frame *frame);

/* Whether the next line is "null", which jq prints for an object that has no rows. */
bool mazesolve_frame_is_null_next(const puzzle_frame *frame);

/* Takes note of a character that the input is about to step over. For speed, a reader may leave out
 * the commas, tabs and spaces of a row of text, all but one of its cells, and a string's inside. */
void mazesolve_frame_follow(puzzle_frame *frame, int32_t character);

/* Takes note of a ';' line above the puzzle, and tells whether it could be a row. */
bool mazesolve_frame_follow_comment(puzzle_frame *frame, const char *text, size_t line,
                                    rows_in_comments *rows);

/* Whether a ';' line above the same puzzle is next. The title below a table is not one. */
bool mazesolve_frame_is_comment_next(const puzzle_frame *frame, const rows_in_comments *rows);

/* After the last ';' line: whether the lines that could be rows really are. */
bool mazesolve_frame_end_comments(const puzzle_frame *frame, rows_in_comments *rows);

/* Judges the text after the ']' on `last_line`, once white space has been stepped over. Returns
 * false if that text could be more of the list, which was then closed too soon. */
bool mazesolve_frame_close_list(puzzle_frame *frame, size_t last_line);

#endif
