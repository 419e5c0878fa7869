#include "cursor/cursor.h"

#include "puzzle/search.h"

#include <mazesolve/cursor.h>

static const char *move_cursor(const mazesolve_grid *grid, spot from, int move, spot *to) {
    spot target = from;
    if (move == CURSOR_UP || move == CURSOR_DOWN) {
        target.row = offset_by(from.row, move / 2);
    } else if (move == CURSOR_LEFT && from.column == 0) {
        target = (spot){from.row - 1, grid->width};
    } else if (move == CURSOR_RIGHT && from.column == grid->width) {
        target = (spot){from.row + 1, 0};
    } else {
        target.column = offset_by(from.column, move);
    }
    if (move == 0 || target.row >= grid->height) {
        return "leaves the grid";
    }
    if (!is_beside_space(grid, index_of(grid, target))) {
        return "runs into a wall";
    }
    *to = target;
    return NULL;
}

int mazesolve_cursor_wraps(const mazesolve_grid *grid, spot from, spot to) {
    (void)grid;
    return from.row != to.row && from.column != to.column;
}

static int ends_higher(const mazesolve_grid *grid, spot from, spot to) {
    (void)grid;
    return to.row < from.row;
}

static bool is_standing_place(const mazesolve_grid *grid, spot at) {
    return at.column <= grid->width &&
           (same_spot(at, grid->start) || is_beside_space(grid, index_of(grid, at)));
}

static bool is_goal(const mazesolve_grid *grid, spot at) {
    return at.row == grid->height - 1;
}

/* A node is the index of a gap. */
static ALWAYS_INLINE unsigned open_moves(const node_graph *graph, size_t from) {
    unsigned codes = 0;
    for (int code = LONGEST_MOVE + CURSOR_UP; code <= LONGEST_MOVE + CURSOR_DOWN; code++) {
        const size_t to = offset_by(graph->margin + from, graph->steps[code]);
        codes |= (unsigned)(code != LONGEST_MOVE && bit_at(&graph->open, to)) << code;
    }
    return codes;
}

/* A move up is a setback, and so is a move left from the start of a row. */
static ALWAYS_INLINE unsigned setbacks(const node_graph *graph, size_t from) {
    const bool starts_row = from % (size_t)graph->steps[LONGEST_MOVE + CURSOR_DOWN] == 0;
    return 1U << (LONGEST_MOVE + CURSOR_UP) | (unsigned)starts_row << (LONGEST_MOVE + CURSOR_LEFT);
}

static mazesolve_status find_route(mazesolve_solution *solution) {
    const mazesolve_grid *grid = solution->grid;
    const size_t margin_words = words_for(grid->stride);
    node_graph graph = {.margin = margin_words * WORD_BITS,
                        .start = index_of(grid, solution->start),
                        .first_goal = last_row_index(grid)};
    if (!mazesolve_bits_fill(&graph.open, false, grid->cells.length + 2 * graph.margin)) {
        return MAZESOLVE_NO_MEMORY;
    }
    for (size_t i = 0; i < words_for(grid->cells.length); i++) {
        graph.open.words[margin_words + i] = valid_word(grid->cells.words, i);
    }
    set_bit(&graph.open, graph.margin, is_beside_space(grid, 0));
    for (int move = CURSOR_UP; move <= CURSOR_DOWN; move++) {
        graph.steps[LONGEST_MOVE + move] = cursor_step(grid, move);
    }
    size_t end = 0;
    const mazesolve_status status =
        search_graph(solution, graph, (graph_rules){open_moves, setbacks}, &end);
    solution->progress = end / grid->stride + 1;
    free(graph.open.words);
    return status;
}

size_t mazesolve_cursor_lowest_row(const mazesolve_solution *solution) {
    return kind_of(solution->grid) == &mazesolve_cursor ? solution->progress : 0;
}

const puzzle_kind mazesolve_cursor = {
    .format = {.name = "cursor",
               .symbols = " .",
               .symbol_names = "space and dot",
               .set_symbol = 0,
               .cell_symbols = 2,
               .pads = true,
               .read_rows = mazesolve_cursor_read_rows},
    .move = move_cursor,
    .longest_move = CURSOR_DOWN,
    .letters = "UL RD",
    .route_words = "the letters U, D, L and R, as in RRRD or R3 D",
    .may_stand = is_standing_place,
    .is_goal = is_goal,
    .is_setback = ends_higher,
    .fast_verdict = mazesolve_cursor_sweep,
    .find_route = find_route,
    .find_edits = mazesolve_cursor_find_edits,
    .smallest_legal_size = {1, 1},
    .smallest_generated_size = {4, 4},
    .usual_size = {32, 12},
    .greatest_height = SIZE_MAX,
    .size_for = mazesolve_cursor_size_for,
    .sketch = mazesolve_cursor_sketch,
    .sketch_overhead = 200,
    .scatter = mazesolve_cursor_scatter,
    .random_edit = mazesolve_cursor_random_edit,
    .is_trick = mazesolve_cursor_wraps,
    .extremes = mazesolve_cursor_extremes,
    .patterns = mazesolve_cursor_patterns,
};
