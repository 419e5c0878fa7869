#include "platform/platform.h"

#include "puzzle/search.h"
#include "support/sizes.h"

#include <mazesolve/platform.h>

size_t mazesolve_platform_row(const mazesolve_grid *level, size_t column) {
    size_t row = 0;
    while (row < level->height && !cell_at(level, row, column)) {
        row++;
    }
    return row;
}

/* A jump has no steps to spare for a detour, and cannot come in under the higher platform. So it is
 * clear exactly when the row just above that platform is clear in the columns between. */
static bool is_blocked(const mazesolve_grid *level, size_t higher_row, size_t left, size_t right) {
    for (size_t column = left + 1; column < right && higher_row > 0; column++) {
        if (cell_at(level, higher_row - 1, column)) {
            return true;
        }
    }
    return false;
}

const char *mazesolve_platform_move(const mazesolve_grid *level, size_t from, int move,
                                    size_t *to) {
    const size_t row = row_of(level, from);
    const size_t column = column_of(level, from);
    const size_t target = offset_by(column, move);
    if (move == 0) {
        return "stays in place";
    }
    if (target >= level->width) {
        return "leaves the level";
    }
    const size_t across = distance(column, target);
    const size_t spare_steps = JUMP_STEPS - smaller(across, JUMP_STEPS);
    const size_t lowest = smaller(row + spare_steps, level->height - 1);
    size_t landing = row - smaller(row, spare_steps);
    while (landing <= lowest && !cell_at(level, landing, target)) {
        landing++;
    }
    if (across > JUMP_STEPS || landing > lowest) {
        return "is too far: no platform there is within 3 steps";
    }
    if (is_blocked(level, smaller(row, landing), smaller(column, target), larger(column, target))) {
        return "passes through a platform";
    }
    *to = landing * level->stride + target;
    return NULL;
}

static mazesolve_status search(mazesolve_solution *solution) {
    const mazesolve_grid *level = solution->grid;
    const mazesolve_status status = mazesolve_search_route(solution);
    if (status == MAZESOLVE_OK && !solution->solvable) {
        size_t furthest = level->width - 1;
        while (!mazesolve_search_reached(solution, platform_in(level, furthest))) {
            furthest--;
        }
        solution->end = platform_in(level, furthest);
    }
    return status;
}

size_t mazesolve_platform_furthest_column(const mazesolve_solution *solution) {
    const mazesolve_grid *level = solution->grid;
    return level->kind == MAZESOLVE_PLATFORM ? place_of(level, solution->end).column : 0;
}

const puzzle_rules mazesolve_platform_rules = {
    .format = {.kind = MAZESOLVE_PLATFORM,
               .symbols = {.all = " =", .cell = {' ', '='}},
               .symbol_names = "air and platform",
               .read_rows = mazesolve_platform_read_rows},
    .move = mazesolve_platform_move,
    .longest_move = JUMP_STEPS,
    .decide = mazesolve_platform_flood,
    .search = search,
};
