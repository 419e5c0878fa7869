/* Breadth-first search by a rule for one move: the cursor's flood fill, and the search of the
 * platforms' column graph. */
#ifndef MAZESOLVE_PUZZLE_SEARCH_H
#define MAZESOLVE_PUZZLE_SEARCH_H

#include "puzzle/solution.h"

/* Floods by the puzzle's own rule and finds a shortest route. The opposite of each move must lead
 * back, except perhaps to the start. */
mazesolve_status mazesolve_search_route(mazesolve_solution *solution);

/* The verdict of a flood. */
mazesolve_status mazesolve_search_decide(const mazesolve_grid *grid, move_rule *rule,
                                         bool *solvable);

/* Of an unsolvable puzzle, whether the flood got to a position. */
bool mazesolve_search_reached(const mazesolve_solution *solution, size_t position);

#endif
