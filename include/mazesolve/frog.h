/* Does the frog get across? A place is where the frog lands, before its lane carries it on. */
#ifndef MAZESOLVE_FROG_H
#define MAZESOLVE_FROG_H

#include <mazesolve/solve.h>

typedef enum mazesolve_fate {
    MAZESOLVE_NO_FROG, /* another kind of puzzle */
    MAZESOLVE_CROSSED,
    MAZESOLVE_DROWNED, /* on its last jump */
    MAZESOLVE_SWEPT    /* off the board, on the turn after its last jump */
} mazesolve_fate;

MAZESOLVE_API mazesolve_fate mazesolve_frog_fate(const mazesolve_solution *solution);

#endif
