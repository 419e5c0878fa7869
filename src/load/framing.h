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

/* What the text of the current puzzle has shown so far. */
typedef struct {
    text_input *input;
    const alphabet *symbols;

    size_t semicolon_line; /* the last line that has a semicolon, or 0 */
    bool may_be_divided;   /* A line started with a semicolon, and no cell has come since. */
    size_t depth;          /* the number of open brackets */
    int32_t quote;         /* the quote that opened the current string, or 0 */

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

/* Judges the text after the ']' on `last_line`, once white space has been stepped over. Returns
 * false if that text could be more of the list, which was then closed too soon. */
bool mazesolve_frame_close_list(puzzle_frame *frame, size_t last_line);

/* Semicolons both separate cells and start titles, so beside rows that use them, the look of a line
 * decides what it is. */
typedef enum { LOOKS_LIKE_TEXT, LOOKS_BLANK, LOOKS_LIKE_ROW } line_look;

line_look mazesolve_look_of(const alphabet *symbols, const char *line);

/* Whether a line's first cell is in quotes and starts with ';', as a spreadsheet saves a title. */
bool mazesolve_is_quoted_title(const char *line);

static inline bool is_lone_semicolon(const char *line) {
    return line[0] == ';' && (line[1] == '\r' || line[1] == '\n');
}

#endif
