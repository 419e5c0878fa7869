/* The grids in a set of tests that strain a solver's method, stack, queue or time. */
#include "cursor/cursor.h"

/* Long mazes, open grids that fill a queue, and narrow ones with a row of spaces. */
const extreme_test mazesolve_cursor_extremes[EXTREMES_PER_KIND] = {
    {.solvable = true, .measure = LONGEST_ROUTE},
    {.solvable = false, .measure = LONGEST_ROUTE},
    {.solvable = true, .measure = MOST_SETBACKS},
    {.solvable = true, .measure = LONGEST_ROUTE, .width = 6, .has_uniform_row = true},
    {.solvable = false, .measure = MOST_SET_BITS},
    {.solvable = true, .measure = MOST_SETBACKS},
    {.solvable = false, .measure = LONGEST_ROUTE, .width = 5},
    {.solvable = true, .measure = MOST_SETBACKS},
    {.solvable = true, .measure = LONGEST_ROUTE, .width = 8, .has_uniform_row = true},
    {.solvable = true, .measure = LONGEST_ROUTE},
};

/* Fills the rectangle whose corners are `first` and `last`. */
static void fill_with_spaces(mazesolve_grid *grid, spot first, spot last) {
    for (spot at = first; at.row <= last.row; at.row++) {
        for (at.column = first.column; at.column <= last.column; at.column++) {
            set_bit(&grid->cells, index_of(grid, at), true);
        }
    }
}

/* A search must visit every position, and has the most ways to reach each. */
static void draw_closed_hall(mazesolve_grid *grid) {
    fill_with_spaces(grid, (spot){0, 0}, (spot){grid->height - 2, grid->width - 1});
}

/* A solver that says false when it runs out of room gets the closed hall right, but not this. */
static void draw_hall_with_exit(mazesolve_grid *grid) {
    const spot exit = {grid->height - 1, grid->width / 2};
    draw_closed_hall(grid);
    fill_with_spaces(grid, exit, exit);
}

/* Upright corridors are joined at the top and the bottom in turn. The last one is the right edge
 * and the only way out, so a solver that strips trailing spaces loses it. The first column stays
 * closed, or a wrap would be a short cut. */
static void draw_corridors(mazesolve_grid *grid) {
    enum { APART = 3 };
    const size_t floor = grid->height - 2;
    size_t column = grid->width - 1;
    fill_with_spaces(grid, (spot){0, column}, (spot){floor + 1, column});
    while (column > (size_t)2 * APART) {
        const size_t rising = column - APART;
        const size_t falling = rising - APART;
        fill_with_spaces(grid, (spot){0, rising}, (spot){0, column});
        fill_with_spaces(grid, (spot){0, rising}, (spot){floor, rising});
        fill_with_spaces(grid, (spot){floor, falling}, (spot){floor, rising});
        fill_with_spaces(grid, (spot){0, falling}, (spot){floor, falling});
        column = falling;
    }
    fill_with_spaces(grid, (spot){0, 0}, (spot){0, column});
}

/* The far end of the first rows is visited before the way out at the bottom left. A solver that
 * joins the digits of a row and a column into one key then takes that for visited too. */
static void draw_hook(mazesolve_grid *grid) {
    const size_t right = grid->width - 1;
    const size_t floor = grid->height - 2;
    fill_with_spaces(grid, (spot){0, 0}, (spot){1, right});
    fill_with_spaces(grid, (spot){0, right}, (spot){floor, right});
    fill_with_spaces(grid, (spot){floor, 0}, (spot){floor, right});
    fill_with_spaces(grid, (spot){floor, 0}, (spot){floor + 1, 0});
}

/* A row has one more position than it has cells, so a queue with a slot for each cell overflows.
 * A flood whose rounds are counted from the wrong side of the grid stops short. */
static void draw_only_spaces(mazesolve_grid *grid) {
    fill_with_spaces(grid, (spot){0, 0}, (spot){grid->height - 1, grid->width - 1});
}

const test_pattern mazesolve_cursor_patterns[] = {
    {.draw = draw_closed_hall},
    {.draw = draw_corridors},
    {.draw = draw_hook},
    {.draw = draw_hall_with_exit},
    {.draw = draw_only_spaces},
    {.draw = draw_only_spaces, .width = 1},
    {.draw = draw_only_spaces, .height = 2},
    {.draw = draw_only_spaces, .width = 2, .height = 3},
    {0},
};
