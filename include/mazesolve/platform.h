/* Is a platformer level winnable? A place is the platform that the player stands on. */
#ifndef MAZESOLVE_PLATFORM_H
#define MAZESOLVE_PLATFORM_H

#include <mazesolve/solve.h>

/* The rightmost column that the player can stand on, or 0 for another kind of puzzle. */
MAZESOLVE_API size_t mazesolve_platform_furthest_column(const mazesolve_solution *solution);

#endif
