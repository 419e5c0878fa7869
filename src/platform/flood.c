/* The platformer's fast verdict: the column graph, 64 columns at a time.
 *
 * A platform in the way never changes a verdict, since the player can land on it and go on. So the
 * graph has three kinds of edge, one for each distance, and each kind is a mask made from the rows'
 * words. Windows overlap by three columns, so that every edge lies within one. A window is flooded
 * with shifts, and the flood steps back whenever the window before has gained a column. That
 * happens at most three times for each window. */
#include "platform/platform.h"

#include <stdlib.h>

enum { WINDOW_STEP = WORD_BITS - JUMP_STEPS };

/* Bit c of each is set if a jump joins column c to the column that far to its right. */
typedef struct {
    uint64_t one;
    uint64_t two;
    uint64_t three;
} jump_masks;

static jump_masks jumps_from(const mazesolve_grid *level, size_t first_column) {
    const uint64_t inside = low_bits(UINT64_MAX, level->width - first_column);
    jump_masks jumps = {0, 0, 0};
    uint64_t above = 0;
    uint64_t two_above = 0;
    for (size_t row = 0; row < level->height; row++) {
        const uint64_t here =
            word_at(level->cells.words, row * level->stride + first_column) & inside;
        const uint64_t within_one = here | above;
        const uint64_t within_two = within_one | two_above;
        jumps.one |= within_two & within_two >> 1;
        jumps.two |= within_one & within_one >> 2;
        jumps.three |= here & here >> 3;
        two_above = above;
        above = here;
    }
    return jumps;
}

static uint64_t flood_window(jump_masks jumps, uint64_t reached) {
    for (uint64_t before = 0; reached != before;) {
        before = reached;
        /* The carry of an addition runs along a whole chain of short jumps at once. */
        reached |= ((reached & jumps.one) + jumps.one) ^ jumps.one;
        reached |= (reached & jumps.two) << 2 | (reached & jumps.three) << 3 |
                   (reached >> 1 & jumps.one) | (reached >> 2 & jumps.two) |
                   (reached >> 3 & jumps.three);
    }
    return reached;
}

mazesolve_status mazesolve_platform_flood(const mazesolve_grid *level, bool *solvable) {
    const size_t start = column_of(level, level->start);
    const size_t goal = level->width - 1;
    const size_t last = goal / WINDOW_STEP;
    uint64_t *reached = calloc(last + 2, sizeof *reached);
    if (reached == NULL) {
        return MAZESOLVE_NO_MEMORY;
    }
    size_t window = start / WINDOW_STEP;
    reached[window] = UINT64_C(1) << start % WINDOW_STEP;
    while (window <= last && reached[window] != 0) {
        reached[window] = flood_window(jumps_from(level, window * WINDOW_STEP), reached[window]);
        reached[window + 1] |= reached[window] >> WINDOW_STEP;
        const uint64_t shared = reached[window] << WINDOW_STEP;
        if (window > 0 && (shared & ~reached[window - 1]) != 0) {
            reached[--window] |= shared;
        } else {
            window++;
        }
    }
    *solvable = (reached[last] >> goal % WINDOW_STEP & 1) != 0;
    free(reached);
    return MAZESOLVE_OK;
}
