/* The fewest edits that make a puzzle solvable. */
#ifndef MAZESOLVE_AUTHOR_REPAIR_H
#define MAZESOLVE_AUTHOR_REPAIR_H

#include "author/edit.h"

/* Adds the edits for an unsolvable puzzle, in any order. Only TOO_LARGE sets `error`. */
typedef mazesolve_status edit_finder(const mazesolve_grid *grid, edit_list *edits,
                                     mazesolve_error *error);

edit_finder mazesolve_cursor_find_edits;
edit_finder mazesolve_platform_find_edits;
edit_finder mazesolve_frog_find_edits;

/* Repairs the grid in place, and lists the edits in reading order. */
mazesolve_status mazesolve_repair(mazesolve_grid *grid, edit_finder *find, edit_list *edits,
                                  mazesolve_error *error);

#endif
