/* Rows as a list of strings or a matrix, as JSON, Python and NumPy print them. */
#ifndef MAZESOLVE_GRID_LIST_H
#define MAZESOLVE_GRID_LIST_H

#include "grid/separated.h"

/* The caller sets the first three fields when a list's '[' is next, and zeroes the rest. */
typedef struct {
    text_input *input;
    separator_filter *filter;
    file_place start;
    size_t last_line; /* 0 until the list is closed */
    size_t items;     /* that were begun */
} list_parser;

/* Reads the next item into the filter's row. False at the end of the list. */
bool mazesolve_list_read_row(list_parser *list);

#endif
