/* What a line that starts with ';' looks like. Semicolons both start titles and separate cells, so
 * the look of a line and of its neighbours decides what it is. */
#ifndef MAZESOLVE_LOAD_LOOKS_H
#define MAZESOLVE_LOAD_LOOKS_H

#include "grid/symbols.h"

/* In a level that is two cells wide, a row of air is a lone ';'. */
typedef enum { LOOKS_LIKE_TEXT, LOOKS_LIKE_AIR, LOOKS_BLANK, LOOKS_LIKE_ROW } line_look;

/* The cells of a line that looks like a row. */
typedef struct {
    size_t count;
    bool has_space_before;    /* A space stands before the first cell, as in the title ";; 1". */
    bool has_semicolon_after; /* A semicolon stands somewhere after the first cell. */
} line_cells;

line_look mazesolve_look_of(const alphabet *symbols, const char *line, line_cells *cells);

/* Whether a line's first cell is in quotes and starts with ';', as a spreadsheet saves a title. */
bool mazesolve_is_quoted_title(const char *line);

#endif
