#include "platform/platform.h"

#include "support/sizes.h"

#include <mazesolve/platform.h>

spot mazesolve_platform_in(const mazesolve_grid *level, size_t column) {
    size_t row = 0;
    while (!cell_at(level, row, column)) {
        row++;
    }
    return (spot){row, column};
}

static bool is_blocked(const mazesolve_grid *level, spot from, spot to) {
    const size_t row = blocking_row(from.row, to.row);
    const size_t right = larger(from.column, to.column);
    for (size_t column = smaller(from.column, to.column) + 1; column < right; column++) {
        if (row != SIZE_MAX && cell_at(level, row, column)) {
            return true;
        }
    }
    return false;
}

static const char *jump(const mazesolve_grid *level, spot from, int move, spot *to) {
    const size_t target = offset_by(from.column, move);
    if (move == 0) {
        return "stays in place";
    }
    if (target >= level->width) {
        return "leaves the level";
    }
    /* Only the rows that the spare steps can reach are searched, which keeps this fast. */
    const size_t across = distance(from.column, target);
    const size_t spare_steps = JUMP_STEPS - smaller(across, JUMP_STEPS);
    const size_t lowest = smaller(from.row + spare_steps, level->height - 1);
    spot landing = {from.row - smaller(from.row, spare_steps), target};
    while (landing.row <= lowest && !cell_at(level, landing.row, target)) {
        landing.row++;
    }
    if (landing.row > lowest || !within_a_jump(across, distance(from.row, landing.row))) {
        return "is too far: no platform there is within 3 steps";
    }
    if (is_blocked(level, from, landing)) {
        return "passes through a platform";
    }
    *to = landing;
    return NULL;
}

static int goes_left(const mazesolve_grid *level, spot from, spot to) {
    (void)level;
    return to.column < from.column;
}

static bool is_standing_place(const mazesolve_grid *level, spot at) {
    return at.column < level->width && cell_at(level, at.row, at.column);
}

static bool is_goal(const mazesolve_grid *level, spot at) {
    return at.column == level->width - 1;
}

/* A level's height ends at its lowest platform, and it starts on its leftmost. */
static void refresh(mazesolve_grid *level) {
    size_t word = words_for(level->cells.length) - 1;
    while (level->cells.words[word] == 0) {
        word--;
    }
    const size_t rows = level->height + level->empty_rows;
    level->height =
        spot_at(level, word * WORD_BITS + highest_one(level->cells.words[word])).row + 1;
    level->empty_rows = rows - level->height;
    level->start = mazesolve_platform_in(level, level->start.column);
}

size_t mazesolve_platform_furthest_column(const mazesolve_solution *solution) {
    return kind_of(solution->grid) == &mazesolve_platform ? solution->progress : 0;
}

const puzzle_kind mazesolve_platform = {
    .format = {.name = "platform",
               .symbols = " =",
               .symbol_names = "air and platform",
               .set_symbol = 1,
               .cell_symbols = 2,
               .digits_are_bits = true,
               .has_empty_cells = true,
               .read_rows = mazesolve_platform_read_rows},
    .move = jump,
    .longest_move = JUMP_STEPS,
    .route_words = "column numbers",
    .may_stand = is_standing_place,
    .is_goal = is_goal,
    .is_setback = goes_left,
    .fast_verdict = mazesolve_platform_flood,
    .find_route = mazesolve_platform_find_route,
    .find_edits = mazesolve_platform_find_edits,
    .refresh = refresh,
    .smallest_legal_size = {1, 0},
    .smallest_generated_size = {6, 4},
    .usual_size = {24, 4},
    .greatest_height = MOST_BETWEEN_ROWS, /* more empty rows could not be read back */
    .size_for = mazesolve_platform_size_for,
    .sketch = mazesolve_platform_sketch,
    .sketch_overhead = 4000,
    .most_extreme_setbacks = 500,
    .scatter = mazesolve_platform_scatter,
    .random_edit = mazesolve_platform_random_edit,
    .count_telltales = mazesolve_platform_count_cliffs,
    .is_trick = goes_left,
    .extremes = mazesolve_platform_extremes,
    .patterns = mazesolve_platform_patterns,
};
