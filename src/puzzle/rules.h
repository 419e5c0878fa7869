/* All that the shared code knows about a kind of puzzle. */
#ifndef MAZESOLVE_PUZZLE_RULES_H
#define MAZESOLVE_PUZZLE_RULES_H

#include "grid/scanner.h"

#include <mazesolve/solve.h>

/* The rule for one move. A move is a small signed number: the change of column, or for the cursor a
 * direction. It returns NULL and sets *to for a legal move, and otherwise says what is wrong. */
typedef const char *move_rule(const mazesolve_grid *grid, size_t from, int move, size_t *to);

typedef struct {
    grid_format format;
    move_rule *move;
    int longest_move;
    /* A letter for each move from -longest_move up, or NULL if routes are written as columns. */
    const char *letters;
    mazesolve_status (*decide)(const mazesolve_grid *grid, bool *solvable);
    /* Fills in a solution that has only its grid. */
    mazesolve_status (*search)(mazesolve_solution *solution);
} puzzle_rules;

/* NULL for an unknown kind. */
const puzzle_rules *mazesolve_rules_of(mazesolve_kind kind);

#endif
