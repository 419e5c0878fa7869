#include "author/edit.h"

#include "support/array.h"

#include <stdlib.h>

bool mazesolve_edits_add(edit_list *edits, puzzle_edit edit) {
    puzzle_edit *room =
        mazesolve_array_reserve(edits->items, &edits->capacity, edits->count + 1, sizeof edit);
    if (room == NULL) {
        return false;
    }
    edits->items = room;
    room[edits->count++] = edit;
    return true;
}

void mazesolve_edits_free(edit_list *edits) {
    free(edits->items);
}

void mazesolve_edit_apply(mazesolve_grid *grid, puzzle_edit edit) {
    flip_bit(&grid->cells, edit.position);
    if (edit.moved_to != edit.position) {
        flip_bit(&grid->cells, edit.moved_to);
        grid->start = grid->start == edit.position ? edit.moved_to : grid->start;
        grid->goal = grid->goal == edit.position ? edit.moved_to : grid->goal;
    }
}
