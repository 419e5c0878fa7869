/* The levels in a set of tests that strain a solver's method, stack, queue or time. */
#include "platform/platform.h"

/* A level always has the full height, so a narrow one is merely small. Sketches have long dead
 * ends, which editing would undo. */
const extreme_test mazesolve_platform_extremes[EXTREMES_PER_KIND] = {
    {.solvable = true, .measure = MOST_SETBACKS},  {.solvable = false, .measure = LONGEST_ROUTE},
    {.solvable = true, .measure = AS_SKETCHED},    {.solvable = true, .measure = LONGEST_ROUTE},
    {.solvable = false, .measure = MOST_SETBACKS}, {.solvable = true, .measure = AS_SKETCHED},
    {.solvable = false, .measure = AS_SKETCHED},   {.solvable = true, .measure = MOST_SETBACKS},
    {.solvable = false, .measure = LONGEST_ROUTE}, {.solvable = true, .measure = AS_SKETCHED},
};

/* Lays a floor with a step of one row after every `run` columns, or with none if that is 0. The
 * last platform is on the top row, out of reach, so a search must try every way along the floor. */
static void draw_lost_floor(mazesolve_grid *level, size_t run) {
    const size_t last = level->width - 1;
    for (size_t column = 0; column < last; column++) {
        const size_t rise = run > 0 ? (last - 1 - column) / run % 2 : 0;
        set_bit(&level->cells, index_of(level, (spot){level->height - 1 - rise, column}), true);
    }
    set_bit(&level->cells, index_of(level, (spot){0, last}), true);
    mazesolve_platform.refresh(level);
}

static void draw_stepped_floor(mazesolve_grid *level) {
    draw_lost_floor(level, 2);
}

static void draw_flat_floor(mazesolve_grid *level) {
    draw_lost_floor(level, 0);
}

/* A solver that says false when it runs out of room is right about those floors, but not here. */
static void draw_whole_floor(mazesolve_grid *level) {
    for (spot at = {level->height - 1, 0}; at.column < level->width; at.column++) {
        set_bit(&level->cells, index_of(level, at), true);
    }
    mazesolve_platform.refresh(level);
}

test_pattern *const mazesolve_platform_patterns[] = {draw_stepped_floor, draw_flat_floor,
                                                     draw_whole_floor, NULL};
