/* Decides where one puzzle ends and the next begins. Whoever is at the start of a line asks here
 * what it is, whether they are reading titles, rows or a list, or skipping after an error. */
#ifndef MAZESOLVE_LOAD_FRAMING_H
#define MAZESOLVE_LOAD_FRAMING_H

#include "load/input.h"

/* A ';' line that only divides two puzzles counts as a title. */
typedef enum { ROW_IS_NEXT, TITLE_IS_NEXT, LIST_IS_NEXT, END_IS_NEXT } next_part;

/* Text below a closed list is an error of its own, and leaves the list good. */
typedef enum { NOT_A_LIST, LIST_OPEN, LIST_CLOSED, LIST_CLOSED_ABOVE_TEXT } list_state;

/* What the answer depends on, in the puzzle so far. A line is 0 if there is no such thing. */
typedef struct {
    text_input *input;
    const alphabet *symbols;

    size_t semicolon_line; /* the last row of text that has a semicolon */
    bool may_be_divided;   /* A line of only semicolons stands above, with no row since. */

    list_state list;
    file_place list_start;
    size_t depth;  /* the number of open brackets */
    int32_t quote; /* the quote that opened the current string, or 0 */
    bool first_line_ends_in_item;
    bool has_quoted_cells; /* on the first line */
    bool last_row_was_string;
} puzzle_frame;

/* What starts at the next character. At most an indent may stand before it on its line. */
next_part mazesolve_frame_next(const puzzle_frame *frame);

/* jq prints a line of null for each object that has no rows, so each counts as a bad puzzle. */
bool mazesolve_frame_is_null_next(const puzzle_frame *frame);

/* Follows brackets and strings. It takes each character outside a string, and the closing quote. */
void mazesolve_frame_follow(puzzle_frame *frame, int32_t character);

/* Judges the text after the ']' on `last_line`, once white space has been stepped over. Returns
 * false if that text could be more of the list, which was then closed too soon. */
bool mazesolve_frame_close_list(puzzle_frame *frame, size_t last_line);

/* Semicolons both separate cells and start titles, so beside rows that use them, the look of a line
 * decides what it is. */
typedef enum { LOOKS_LIKE_TEXT, LOOKS_BLANK, LOOKS_LIKE_ROW } line_look;

line_look mazesolve_look_of(const alphabet *symbols, const char *line);

#endif
