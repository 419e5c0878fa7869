/* A level grows outwards from a core, by random legal jumps over decoys. Jumps work both ways, so
 * the two ends are joined. A tricky level's core can be passed only with a jump to the left. */
#include "author/generate.h"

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
    const size_t one = other_row(row, range, sketch->height, sketch->random);
    const size_t two = other_row(row, range, sketch->height, sketch->random);
    return distance(one, aim) <= distance(two, aim) ? one : two;
}

static void extend(const puzzle_sketch *sketch, size_t *rows, size_t column, ptrdiff_t direction) {
    random_source *random = sketch->random;
    size_t left = direction > 0 ? sketch->width - 1 - column : column;
    size_t aim = rows[column];
    while (left > 0) {
        const size_t from = rows[column];
        const size_t across = random_between(random, 1, smaller(left, JUMP_STEPS));
        if (distance(aim, from) <= 1) {
            aim = random_between(random, 0, sketch->height - 1);
        }
        const size_t landing =
            across < JUMP_STEPS ? row_towards(aim, from, JUMP_STEPS - across, sketch) : from;
        const size_t decoy = other_row(from, DECOY_RANGE, sketch->height, random);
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
        rows[0] = random_between(random, 0, sketch->height - 1);
        return;
    }
    const size_t entry = random_between(random, 0, sketch->width - HOOK_WIDTH);
    const size_t top = random_between(random, 0, sketch->height - HOOK_HEIGHT);
    const bool upside_down = random_chance(random, 50);
    *first = larger(entry, 1) - 1;
    *last = smaller(entry + COUNT_OF(hook) - 2, sketch->width - 1);
    for (size_t column = *first; column <= *last; column++) {
        const size_t row = hook[column + 1 - entry];
        rows[column] = top + (upside_down ? HOOK_HEIGHT - 1 - row : row);
    }
}

static bool sketch_level(const puzzle_sketch *sketch) {
    size_t *rows = calloc(sketch->width, sizeof *rows);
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
    for (size_t column = 0; column < sketch->width; column++) {
        lowest = larger(lowest, rows[column]);
    }
    for (size_t column = 0; column < sketch->width; column++) {
        const size_t row = rows[column] + sketch->height - 1 - lowest;
        sketch->text[row * sketch->stride + column] = '=';
    }
    free(rows);
    return true;
}

static const char *move_rightwards(const mazesolve_grid *level, size_t from, int move, size_t *to) {
    return move < 0 ? "goes left" : mazesolve_platform_move(level, from, move, to);
}

/* Moves a platform: the one stood on, or if that holds up the level's height, a neighbour. */
static puzzle_edit spoil(const mazesolve_grid *level, size_t position, random_source *random) {
    size_t column = column_of(level, position);
    size_t row = row_of(level, position);
    while (row == level->height - 1) {
        column = column + 1 < level->width ? column + 1 : 0;
        row = mazesolve_platform_row(level, column);
    }
    const size_t other = other_row(row, DECOY_RANGE, level->height, random);
    return (puzzle_edit){row * level->stride + column, other * level->stride + column};
}

const puzzle_generator mazesolve_platform_generator = {
    .rules = &mazesolve_platform_rules,
    .smallest = {HOOK_WIDTH, HOOK_HEIGHT},
    .usual = {24, 4},
    .greatest_height = STRETCH_LIMIT, /* or the empty rows above it could not be read back */
    .sketch = sketch_level,
    .naive_move = move_rightwards,
    .spoil = spoil,
};
