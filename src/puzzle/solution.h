/* What a search found, and ways to step along its route. */
#ifndef MAZESOLVE_PUZZLE_SOLUTION_H
#define MAZESOLVE_PUZZLE_SOLUTION_H

#include "puzzle/rules.h"

#include <mazesolve/frog.h>

struct mazesolve_solution {
    const mazesolve_grid *grid;
    bool solvable;
    int8_t *moves;
    size_t move_count;
    size_t end;          /* the position where the route ends, or where progress does */
    uint8_t *arrivals;   /* from a breadth-first search: half a byte per position */
    mazesolve_fate fate; /* from a frog's simulation */
};

/* Frees what a solution holds, but not the solution. */
void mazesolve_solution_clear(mazesolve_solution *solution);

/* The position after the route's move number `index`, given the one before it. */
size_t mazesolve_solution_step(const mazesolve_solution *solution, size_t index, size_t from);

/* Hands the text of the route to `write` in pieces, with `separator` between columns. */
typedef void text_sink(void *context, const char *text, size_t length);
void mazesolve_solution_spell(const mazesolve_solution *solution, char separator, text_sink *write,
                              void *context);

#endif
