/* The fewest edits that make a puzzle solvable. */
#ifndef MAZESOLVE_REPAIR_H
#define MAZESOLVE_REPAIR_H

#include <mazesolve/solve.h>

/* A platform moves from one place to another. In any other edit both are the cell that changes, or
 * a lane's arrow, whose column is the width plus 1. */
typedef struct mazesolve_edit {
    mazesolve_place from;
    mazesolve_place to;
} mazesolve_edit;

/* Makes a solvable copy, in linear time. On MAZESOLVE_OK the caller owns *repaired. Otherwise it is
 * NULL, and the status is NO_MEMORY, or TOO_LARGE for a level past the manual's limit. A level's
 * height ends at its lowest platform, so the copy's may be less. */
MAZESOLVE_API mazesolve_status mazesolve_repair(const mazesolve_grid *grid,
                                                mazesolve_grid **repaired, mazesolve_error *error);

/* The edits that made a grid, in reading order. The grid owns them. There are none if it needed
 * none or is not from mazesolve_repair. */
MAZESOLVE_API const mazesolve_edit *mazesolve_repair_edits(const mazesolve_grid *repaired,
                                                           size_t *count);

#endif
