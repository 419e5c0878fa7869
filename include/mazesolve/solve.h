/* Verdicts, routes and checking answers, for a grid of any kind. */
#ifndef MAZESOLVE_SOLVE_H
#define MAZESOLVE_SOLVE_H

#include <mazesolve/common.h>
#include <mazesolve/grid.h>

#include <stdbool.h>
#include <stdint.h>

typedef struct mazesolve_solution mazesolve_solution;

typedef struct mazesolve_place {
    size_t row;
    size_t column;
} mazesolve_place;

/* Gives only the verdict, in linear time. Except for a frog, that is many times faster than finding
 * a route. Its memory grows with the width alone. It fails only with NO_MEMORY. */
MAZESOLVE_API mazesolve_status mazesolve_solve(const mazesolve_grid *grid, bool *solvable);

/* The puzzle's difficulty, as --setbacks prints it: the fewest setbacks on any route. *fewest is
 * SIZE_MAX if there is no route. It takes linear time, and fails with NO_MEMORY, or with
 * BAD_ARGUMENT for a frog, which has no choices. */
MAZESOLVE_API mazesolve_status mazesolve_setbacks(const mazesolve_grid *grid, size_t *fewest);

/* Searches for a shortest route, in linear time and about a byte per cell. Among the shortest it
 * finds one with the fewest setbacks, which are moves to a higher row or jumps to the left. On
 * MAZESOLVE_OK the caller owns *solution, whatever the verdict, and the grid must outlive it. It
 * fails only with NO_MEMORY, and *solution is then NULL. */
MAZESOLVE_API mazesolve_status mazesolve_solution_find(const mazesolve_grid *grid,
                                                       mazesolve_solution **solution);

MAZESOLVE_API bool mazesolve_solution_solvable(const mazesolve_solution *solution);

/* The number of moves in the route. For an unsolvable puzzle that is 0, except for a frog, where it
 * is the number of jumps made. */
MAZESOLVE_API size_t mazesolve_solution_moves(const mazesolve_solution *solution);

/* Writes the start and the place after each move, up to `capacity` of them, and returns how many
 * there are. Linear in the moves. `places` may be NULL if `capacity` is 0. */
MAZESOLVE_API size_t mazesolve_solution_places(const mazesolve_solution *solution,
                                               mazesolve_place *places, size_t capacity);

/* Writes the route as --route prints it, such as "DRDD" or "1 2 5". Like snprintf, it writes at
 * most `size` bytes, ends them with a NUL, and returns the full length. Linear in the moves.
 * `text` may be NULL if `size` is 0. */
MAZESOLVE_API size_t mazesolve_solution_route(const mazesolve_solution *solution, char *text,
                                              size_t size);

/* Accepts NULL. */
MAZESOLVE_API void mazesolve_solution_free(mazesolve_solution *solution);

/* Checks an answer, which is a route or "false". Besides what --route prints, it reads the forms
 * that mazesolve(1) lists for verify, such as "R11 D R2", "1 -> 2 -> 5" and "no", but not a
 * puzzle's number or a tab. The answer may have a line end, as fgets leaves it.
 *
 * The answer is *right if it is a legal route to the goal, or if it is "false" and there is no
 * route. For a wrong answer the status is still OK, and `why` names the first bad move. Text that
 * is no answer is MALFORMED. Counts that add more than 2^24 moves plus 16 for each cell are
 * TOO_LARGE. A route costs linear time and no memory; "false" costs a mazesolve_solve. */
MAZESOLVE_API mazesolve_status mazesolve_verify(const mazesolve_grid *grid, const char *answer,
                                                bool *right, mazesolve_error *why);

#endif
