/* Can a text cursor reach the bottom line? A place is a gap between characters: column c is just
 * before character c, so columns run to the width plus 1. */
#ifndef MAZESOLVE_CURSOR_H
#define MAZESOLVE_CURSOR_H

#include <mazesolve/solve.h>

/* The lowest row that the cursor can reach, or 0 for another kind of puzzle. */
MAZESOLVE_API size_t mazesolve_cursor_lowest_row(const mazesolve_solution *solution);

#endif
