/* Rows as a list of strings or a matrix, as JSON, Python and NumPy print them. */
#ifndef MAZESOLVE_LOAD_LIST_H
#define MAZESOLVE_LOAD_LIST_H

#include "load/separated.h"

/* The caller sets the first three fields when a list's '[' is next, and zeroes the rest. A place or
 * a line is 0 if there is no such thing. */
typedef struct {
    text_input *input;
    separator_filter *filter;
    file_place start;
    size_t last_line; /* that of its closing bracket */
    size_t rows;

    size_t depth;  /* of the brackets that are open */
    int32_t quote; /* of the string that is open, or 0 */
    bool first_line_ends_in_item;
    file_place next_list; /* a '[' taken for a row, which is a list if this one lacks its ']' */
    bool is_closed;       /* and what follows is no part of it */
    bool has_text_below;  /* which is an error of its own */

    bool has_wide_row; /* of more or less than one character */
    bool last_row_was_string;
    bool has_comma;           /* between two rows that are strings */
    file_place missing_comma; /* the first such string that has none before it */
} list_parser;

/* Steps over the opening bracket. */
void mazesolve_list_open(list_parser *list);

/* Reads the next item into the filter's row. False at the end of the list. */
bool mazesolve_list_read_row(list_parser *list);

/* Follows the brackets and strings, for a character that is stepped over. */
void mazesolve_list_follow(list_parser *list, int32_t character);

/* Whether a '[' is next that starts another list, if this one lacks its ']'. */
bool mazesolve_list_meets_another(const list_parser *list);

/* Steps over what may follow the closing bracket. False if other text comes that could be more of
 * this list, closed too soon. */
bool mazesolve_list_close(list_parser *list);

#endif
