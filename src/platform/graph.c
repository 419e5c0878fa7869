/* A level as a graph of columns. It has three kinds of edge, one for each distance, and each kind
 * is a mask made from the rows' words, 64 columns at a time. Such windows overlap by three columns,
 * so that every edge lies within one. */
#include "platform/platform.h"

#include "puzzle/search.h"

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
        const uint64_t within_two = here | above | two_above;
        jumps.one |= within_two & within_two >> 1;
        /* A platform in between, just above the higher end, is in the way. */
        jumps.two |= here & here >> 2 & ~above >> 1;
        jumps.two |= ((here & above >> 2) | (above & here >> 2)) & ~two_above >> 1;
        jumps.three |= here & here >> 3 & ~(above >> 1 | above >> 2);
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

/* The flood never needs to go back a window. That would take a route that crosses the three shared
 * columns on three separate tracks. Each would have every third column, so none could ever change
 * row, and no two could meet. */
mazesolve_status mazesolve_platform_flood(mazesolve_solution *solution) {
    const mazesolve_grid *level = solution->grid;
    uint64_t reached = 1;
    for (size_t first = level->start.column; reached != 0; first += WINDOW_STEP) {
        reached = flood_window(jumps_from(level, first), reached);
        solution->progress = first + highest_one(reached) + 1;
        reached >>= WINDOW_STEP;
    }
    solution->solvable = solution->progress == level->width;
    return MAZESOLVE_OK;
}

/* A node is a column. Each window has its three masks in a row. */
static ALWAYS_INLINE bool is_edge(const node_graph *graph, size_t from, int move) {
    const size_t left = move < 0 ? offset_by(from, move) : from;
    const size_t mask = left / WINDOW_STEP * JUMP_STEPS + (size_t)abs(move) - 1;
    return left < graph->count && (graph->bits[mask] >> left % WINDOW_STEP & 1) != 0;
}

mazesolve_status mazesolve_platform_find_route(mazesolve_solution *solution) {
    const mazesolve_grid *level = solution->grid;
    const size_t windows = (level->width - 1) / WINDOW_STEP + 1;
    uint64_t *masks = calloc(windows, JUMP_STEPS * sizeof *masks);
    if (masks == NULL) {
        return MAZESOLVE_NO_MEMORY;
    }
    for (size_t i = 0; i < windows; i++) {
        const jump_masks jumps = jumps_from(level, i * WINDOW_STEP);
        masks[i * JUMP_STEPS] = jumps.one;
        masks[i * JUMP_STEPS + 1] = jumps.two;
        masks[i * JUMP_STEPS + 2] = jumps.three;
    }
    const node_graph graph = {
        masks, level->width, solution->start.column, level->width - 1, {-3, -2, -1, 0, 1, 2, 3}};
    size_t end = 0;
    const mazesolve_status status = search_graph(solution, &graph, JUMP_STEPS, is_edge, &end);
    solution->progress = end + 1;
    free(masks);
    return status;
}
