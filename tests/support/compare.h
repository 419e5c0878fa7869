/* Holds the product against the literal rules. The fuzzer uses these too, so they need no cmocka:
 * each returns NULL, or says what disagrees. */
#ifndef TESTS_COMPARE_H
#define TESTS_COMPARE_H

#include "support/literal.h"

#include <mazesolve/mazesolve.h>

/* False if the grid is too large for a sheet. */
bool sheet_from_grid(sheet *puzzle, const mazesolve_grid *grid);

const char *compare_outcome(const mazesolve_solution *solution, const sheet *puzzle,
                            outcome expected);
const char *compare_solvers(const mazesolve_grid *grid, const sheet *puzzle);

/* Repairs the grid and counts the edits. Up to `most_searched`, it proves that fewer would not do.
 */
const char *compare_repair(const mazesolve_grid *grid, sheet *puzzle, int most_searched,
                           int *edits);

/* Whether a generated puzzle is what its mode promises. */
const char *compare_mode(sheet *puzzle, mazesolve_mode mode);

/* Reads the text in chunks of a size, and all at once. `symbols` may be NULL. */
const char *compare_chunks(mazesolve_kind kind, const char *text, size_t length, size_t chunk_size,
                           size_t pad, const char *symbols);

#endif
