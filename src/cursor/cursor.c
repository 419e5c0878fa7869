#include "cursor/cursor.h"

#include "puzzle/search.h"

#include <mazesolve/cursor.h>

const char *mazesolve_cursor_move(const mazesolve_grid *grid, size_t from, int move, size_t *to) {
    const size_t target = cursor_neighbour(grid, from, move);
    if (move == 0 || target >= grid->cells.length) {
        return "leaves the grid";
    }
    if (!cursor_may_stand(grid, target)) {
        return "ends where there is no space on either side";
    }
    *to = target;
    return NULL;
}

size_t mazesolve_cursor_lowest_row(const mazesolve_solution *solution) {
    const mazesolve_grid *grid = solution->grid;
    return grid->kind == MAZESOLVE_CURSOR ? place_of(grid, solution->end).row : 0;
}

const puzzle_rules mazesolve_cursor_rules = {
    .format = {.kind = MAZESOLVE_CURSOR,
               .symbols = {.all = " .", .cell = {'.', ' '}},
               .symbol_names = "space and dot",
               .read_rows = mazesolve_cursor_read_rows},
    .move = mazesolve_cursor_move,
    .longest_move = CURSOR_DOWN,
    .letters = "UL RD",
    .decide = mazesolve_cursor_sweep,
    .search = mazesolve_search_route,
};
