#include "author/repair.h"

#include "support/error.h"

#include <stdlib.h>

static int by_position(const void *a, const void *b) {
    const size_t first = ((const puzzle_edit *)a)->position;
    const size_t second = ((const puzzle_edit *)b)->position;
    return (first > second) - (first < second);
}

mazesolve_status mazesolve_repair(mazesolve_grid *grid, edit_finder *find, edit_list *edits,
                                  mazesolve_error *error) {
    bool solvable = false;
    mazesolve_status status = mazesolve_solve(grid, &solvable);
    if (status == MAZESOLVE_OK && !solvable) {
        status = find(grid, edits, error);
    }
    if (status != MAZESOLVE_OK) {
        return status == MAZESOLVE_TOO_LARGE ? status : mazesolve_error_from_status(error, status);
    }
    if (edits->count > 1) {
        qsort(edits->items, edits->count, sizeof *edits->items, by_position);
    }
    for (size_t i = 0; i < edits->count; i++) {
        mazesolve_edit_apply(grid, edits->items[i]);
    }
    return MAZESOLVE_OK;
}
