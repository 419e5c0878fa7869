#include "puzzle/puzzle.h"

#include <stdlib.h>

bool mazesolve_edits_add(edit_list *edits, mazesolve_edit edit) {
    mazesolve_edit *room =
        mazesolve_array_reserve(edits->items, &edits->capacity, edits->count + 1, sizeof edit);
    if (room == NULL) {
        return false;
    }
    edits->items = room;
    room[edits->count++] = edit;
    return true;
}

void mazesolve_edits_apply(mazesolve_grid *grid, const mazesolve_edit *edits, size_t count) {
    for (size_t i = 0; i < count; i++) {
        flip_bit(&grid->cells, index_of(grid, spot_of(edits[i].from)));
        if (!is_flip(edits[i])) {
            flip_bit(&grid->cells, index_of(grid, spot_of(edits[i].to)));
        }
    }
    if (kind_of(grid)->refresh != NULL) {
        kind_of(grid)->refresh(grid);
    }
}

mazesolve_edit mazesolve_edit_anywhere(const mazesolve_grid *grid, random_source *random) {
    spot at = {random_between(random, 0, grid->height - 1), 0};
    at.column = random_between(random, 0, grid->width - 1);
    return kind_of(grid)->random_edit(grid, at, random);
}

static int in_reading_order(const void *a, const void *b) {
    const mazesolve_place first = ((const mazesolve_edit *)a)->from;
    const mazesolve_place second = ((const mazesolve_edit *)b)->from;
    if (first.row != second.row) {
        return first.row > second.row ? 1 : -1;
    }
    return (first.column > second.column) - (first.column < second.column);
}

mazesolve_status mazesolve_repair(const mazesolve_grid *grid, mazesolve_grid **repaired,
                                  mazesolve_error *error) {
    edit_list edits = {0};
    bool solvable = false;
    mazesolve_status status = mazesolve_solve(grid, &solvable);
    if (status == MAZESOLVE_OK && !solvable) {
        status = kind_of(grid)->find_edits(grid, &edits, error);
    }
    *repaired = status == MAZESOLVE_OK ? mazesolve_grid_copy(grid) : NULL;
    if (*repaired == NULL) {
        free(edits.items);
        return status == MAZESOLVE_TOO_LARGE
                   ? status
                   : mazesolve_error_from_status(error, MAZESOLVE_NO_MEMORY);
    }
    if (edits.count > 1) {
        qsort(edits.items, edits.count, sizeof *edits.items, in_reading_order);
    }
    mazesolve_edits_apply(*repaired, edits.items, edits.count);
    (*repaired)->edits = edits;
    return MAZESOLVE_OK;
}

const mazesolve_edit *mazesolve_repair_edits(const mazesolve_grid *repaired, size_t *count) {
    *count = repaired->edits.count;
    return repaired->edits.items;
}
