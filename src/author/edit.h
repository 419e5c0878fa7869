/* Changes to a puzzle: what a repair finds, and what turns a generated puzzle into a near miss. */
#ifndef MAZESOLVE_AUTHOR_EDIT_H
#define MAZESOLVE_AUTHOR_EDIT_H

#include "grid/grid.h"

/* Flips the bit at `position`, and the one at `moved_to` if that is another. */
typedef struct {
    size_t position;
    size_t moved_to;
} puzzle_edit;

/* A zeroed list is empty. */
typedef struct {
    puzzle_edit *items;
    size_t count;
    size_t capacity;
} edit_list;

static inline puzzle_edit flip_of(size_t position) {
    return (puzzle_edit){position, position};
}

static inline puzzle_edit undoing(puzzle_edit edit) {
    return (puzzle_edit){edit.moved_to, edit.position};
}

bool mazesolve_edits_add(edit_list *edits, puzzle_edit edit);
void mazesolve_edits_free(edit_list *edits);
void mazesolve_edit_apply(mazesolve_grid *grid, puzzle_edit edit);

#endif
