/* Finding the next puzzle after an error, so that a bad one costs only itself. */
#ifndef MAZESOLVE_LOAD_RECOVERY_H
#define MAZESOLVE_LOAD_RECOVERY_H

#include "load/row_source.h"

/* Skips the rest of the puzzle that starts on `first_line`, and returns its last line. What it
 * finds may improve on the error. */
size_t mazesolve_skip_puzzle(row_source *source, size_t first_line, mazesolve_error *error);

#endif
