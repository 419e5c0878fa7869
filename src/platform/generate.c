/* A level grows outwards from a core, by random legal jumps over decoys. Jumps work both ways, so
 * the two ends are joined. A tricky level's core can be passed only with a jump to the left. */
#include "platform/platform.h"

#include "support/sizes.h"

#include <stdlib.h>

enum { DECOY_RANGE = 4, LONGEST_LEDGE = 3 };

/* The way through is 1 4 3 6, counting from 0. The outer columns only keep the neighbours from
 * giving a short cut, and may fall outside the level. */
static const uint8_t hook[] = {2, 2, 3, 0, 2, 3, 0, 0, 0};
enum { HOOK_WIDTH = 6, HOOK_HEIGHT = 4 };

/* Another row, at most `range` away. */
static size_t other_row(size_t row, size_t range, size_t height, random_source *random) {
    const size_t other =
        random_between(random, row - smaller(row, range), smaller(row + range, height - 1) - 1);
    return other < row ? other : other + 1;
}

/* The better of two tries, so that a route climbs and falls through a tall level's height. */
static size_t row_towards(size_t aim, size_t row, size_t range, const puzzle_sketch *sketch) {
    const size_t one = other_row(row, range, sketch->grid->height, sketch->random);
    const size_t two = other_row(row, range, sketch->grid->height, sketch->random);
    return distance(one, aim) <= distance(two, aim) ? one : two;
}

static void extend(const puzzle_sketch *sketch, size_t *rows, size_t column, ptrdiff_t direction) {
    random_source *random = sketch->random;
    size_t left = direction > 0 ? sketch->grid->width - 1 - column : column;
    size_t aim = rows[column];
    while (left > 0) {
        const size_t from = rows[column];
        const size_t across = random_between(random, 1, smaller(left, JUMP_STEPS));
        if (distance(aim, from) <= 1) {
            aim = random_between(random, 0, sketch->grid->height - 1);
        }
        const size_t landing =
            across < JUMP_STEPS ? row_towards(aim, from, JUMP_STEPS - across, sketch) : from;
        const size_t decoy = other_row(from, DECOY_RANGE, sketch->grid->height, random);
        const size_t columns = smaller(left, across + random_between(random, 0, LONGEST_LEDGE - 1));
        for (size_t i = 1; i <= columns; i++) {
            column = offset_by(column, direction);
            rows[column] = i < across ? decoy : landing;
        }
        left -= columns;
    }
}

/* Places the core, and gives its first and last columns. */
static void place_core(const puzzle_sketch *sketch, size_t *rows, size_t *first, size_t *last) {
    random_source *random = sketch->random;
    if (!sketch->tricky) {
        *first = *last = 0;
        rows[0] = random_between(random, 0, sketch->grid->height - 1);
        return;
    }
    const size_t entry = random_between(random, 0, sketch->grid->width - HOOK_WIDTH);
    const size_t top = random_between(random, 0, sketch->grid->height - HOOK_HEIGHT);
    const bool upside_down = random_chance(random, 50);
    *first = larger(entry, 1) - 1;
    *last = smaller(entry + COUNT_OF(hook) - 2, sketch->grid->width - 1);
    for (size_t column = *first; column <= *last; column++) {
        const size_t row = hook[column + 1 - entry];
        rows[column] = top + (upside_down ? HOOK_HEIGHT - 1 - row : row);
    }
}

bool mazesolve_platform_sketch(const puzzle_sketch *sketch) {
    size_t *rows = calloc(sketch->grid->width, sizeof *rows);
    if (rows == NULL) {
        return false;
    }
    size_t first = 0;
    size_t last = 0;
    place_core(sketch, rows, &first, &last);
    extend(sketch, rows, first, -1);
    extend(sketch, rows, last, 1);

    /* A level's height ends at its lowest platform, so that must be in the last row. */
    size_t lowest = 0;
    for (size_t column = 0; column < sketch->grid->width; column++) {
        lowest = larger(lowest, rows[column]);
    }
    for (size_t column = 0; column < sketch->grid->width; column++) {
        const size_t row = rows[column] + sketch->grid->height - 1 - lowest;
        flip_bit(&sketch->grid->cells, row * sketch->grid->stride + column);
    }
    sketch->grid->start = mazesolve_platform_in(sketch->grid, 0);
    free(rows);
    return true;
}

/* Moves a platform: the one stood on, or if that holds up the level's height, a neighbour. */
mazesolve_edit mazesolve_platform_spoil(const mazesolve_grid *level, spot at,
                                        random_source *random) {
    for (size_t i = 1; i < level->width && at.row == level->height - 1; i++) {
        at = mazesolve_platform_in(level, (at.column + 1) % level->width);
    }
    return edit_of(at, (spot){other_row(at.row, DECOY_RANGE, level->height, random), at.column});
}
