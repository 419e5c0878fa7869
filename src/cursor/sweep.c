/* The cursor's fast verdict: one pass over the grid's words, with no queue.
 *
 * A run is a sequence of adjacent valid positions, so it may cross line ends. Runs are numbered
 * as they start, and a position's run is a counter plus the number of starts before it in its word.
 * Each word is laid over the word a stride earlier; where they overlap, two runs are in contact and
 * are joined by union-find. The lower number is always the root and run 0 is the start, so a run is
 * reachable exactly when its root is 0. Only the runs of the last stride can still make contacts.
 * The others are dropped now and then, which keeps the table in cache. The last reachable run ends
 * in the lowest row that the cursor gets to. */
#include "cursor/cursor.h"

#include "support/sizes.h"

#include <stdlib.h>
#include <string.h>

enum {
    RUNS_PER_WORD = 24, /* at least a word's worth: a run and its gap take three positions */
    CELLS_PER_STEP = THRESHOLD(1024, 16),
    RUNS_BETWEEN_DROPS = THRESHOLD(1 << 16, 1),
    WIDEST_SWEEP = THRESHOLD(INT32_MAX, 1000) /* run numbers must fit */
};

typedef uint32_t run_number;

/* One of the two places where the grid is being read. */
typedef struct {
    uint64_t valid;
    uint64_t starts;
    size_t runs; /* that started before this word */
} read_head;

typedef struct {
    run_number *parents;
    size_t capacity;
    read_head here;
    read_head above;
} sweep_state;

static inline void load_word(read_head *head, uint64_t valid) {
    head->starts = valid & ~(valid << 1 | head->valid >> 63);
    head->valid = valid;
}

/* The run at the lowest set bit of `bits`. */
static ALWAYS_INLINE size_t run_at(const read_head *head, uint64_t bits) {
    return head->runs - 1 + count_ones(head->starts & (bits ^ (bits - 1)));
}

static inline run_number root_of(run_number *parents, size_t run) {
    run_number root = parents[parents[run]];
    while (parents[root] != root) {
        root = parents[root] = parents[parents[root]];
    }
    return parents[run] = root;
}

static ALWAYS_INLINE void join_runs(run_number *parents, const read_head *here,
                                    const read_head *above, uint64_t overlap_before) {
    const uint64_t overlap = here->valid & above->valid;
    const uint64_t contacts = overlap & ~(overlap << 1 | overlap_before);
    /* Adding a run's start carries along it as far as its first contact. */
    const uint64_t firsts = ((here->valid & ~overlap) + here->starts) & overlap;

    for (run_number i = 0; i < RUNS_PER_WORD; i++) {
        parents[here->runs + i] = (run_number)here->runs + i;
    }
    /* A run with no contact yet is alone in its set, so it needs no search for roots. */
    for (uint64_t rest = firsts; rest != 0; rest &= rest - 1) {
        parents[run_at(here, rest)] = parents[parents[run_at(above, rest)]];
    }
    for (uint64_t rest = contacts & ~firsts; rest != 0; rest &= rest - 1) {
        const run_number a = root_of(parents, run_at(here, rest));
        const run_number b = root_of(parents, run_at(above, rest));
        parents[a > b ? a : b] = a > b ? b : a;
    }
}

/* The last run that is reachable so far. */
static size_t last_reachable(const sweep_state *sweep) {
    size_t run = sweep->here.runs - 1;
    while (root_of(sweep->parents, run) != 0) {
        run--;
    }
    return run;
}

/* Renumbers the runs of the last stride from 1. */
static void drop_old_runs(sweep_state *sweep, size_t first_live) {
    run_number *parents = sweep->parents;
    const size_t first = larger(first_live, 1);
    const size_t dropped = first - 1;
    for (size_t run = first; run < sweep->here.runs; run++) {
        const run_number root = root_of(parents, run);
        if (root != 0 && root < first) {
            parents[root] = parents[run] = (run_number)run;
        }
    }
    for (size_t run = first; run < sweep->here.runs; run++) {
        parents[run - dropped] = parents[run] == 0 ? 0 : parents[run] - (run_number)dropped;
    }
    sweep->here.runs -= dropped;
    sweep->above.runs -= dropped;
}

/* Sweeps on from word `index` until the grid ends or there are `most_runs`. */
static ALWAYS_INLINE size_t sweep_words(sweep_state *sweep, const mazesolve_grid *grid,
                                        size_t index, size_t most_runs) {
    const uint64_t *spaces = grid->cells.words;
    const size_t words = words_for(grid->cells.length);
    const size_t lag = words_for(grid->stride);
    const size_t shift = lag * WORD_BITS - grid->stride;
    run_number *parents = sweep->parents;
    read_head here = sweep->here;
    read_head above = sweep->above;
    uint64_t low = index >= lag ? valid_word(spaces, index - lag) : 0;

    for (; index < words && here.runs < most_runs; index++) {
        const uint64_t high = index + 1 >= lag ? valid_word(spaces, index + 1 - lag) : 0;
        const uint64_t overlap_before = (here.valid & above.valid) >> 63;
        load_word(&here, valid_word(spaces, index));
        load_word(&above, join_words(low, high, shift));
        low = high;
        if (here.valid == above.valid && here.starts == above.starts && lag > 1) {
            /* Each run continues the one above. With a lag of 1 that one may start in this same
             * word, and have no parent to copy yet. This is a memmove that compilers inline. */
            run_number copy[RUNS_PER_WORD];
            memcpy(copy, parents + above.runs, sizeof copy);
            memcpy(parents + here.runs, copy, sizeof copy);
        } else {
            join_runs(parents, &here, &above, overlap_before);
        }
        here.runs += count_ones(here.starts);
        above.runs += count_ones(above.starts);
    }
    sweep->here = here;
    sweep->above = above;
    return index;
}

WITH_AVX2 static size_t sweep_words_avx2(sweep_state *sweep, const mazesolve_grid *grid,
                                         size_t index, size_t most_runs) {
    return sweep_words(sweep, grid, index, most_runs);
}

/* The index where a run ends, given how many runs follow it in the words before `end_word`. */
static size_t end_of_run(const mazesolve_grid *grid, size_t end_word, size_t runs_after) {
    uint64_t later = 0;
    for (size_t index = end_word - 1;; index--) {
        const uint64_t valid = valid_word(grid->cells.words, index);
        uint64_t ends = valid & ~(valid >> 1 | later << 63);
        const size_t count = ends != 0 ? count_ones(ends) : 0;
        if (count > runs_after) {
            for (size_t i = 1; i < count - runs_after; i++) {
                ends &= ends - 1;
            }
            return index * WORD_BITS + lowest_one(ends);
        }
        runs_after -= count;
        later = valid;
    }
}

/* The sweep must number a whole row's runs before it looks at the next, which is a waste on a wide
 * grid that is decided near its start. So first walk a little, down if possible and else right.
 * That decides the grid if it reaches the last row, or gets stuck in the first. */
static bool decide_by_walking(mazesolve_solution *solution) {
    const mazesolve_grid *grid = solution->grid;
    size_t at = 0;
    for (size_t left = grid->cells.length / CELLS_PER_STEP; at < last_row_index(grid); left--) {
        const size_t next = is_beside_space(grid, at + grid->stride) ? at + grid->stride : at + 1;
        if (left == 0 || !is_beside_space(grid, next)) {
            solution->progress = 1;
            return left > 0 && at < grid->stride;
        }
        at = next;
    }
    solution->progress = grid->height;
    solution->solvable = true;
    return true;
}

mazesolve_status mazesolve_cursor_sweep(mazesolve_solution *solution) {
    const mazesolve_grid *grid = solution->grid;
    if (decide_by_walking(solution)) {
        return MAZESOLVE_OK;
    }
    if (grid->stride > WIDEST_SWEEP) {
        return mazesolve_cursor.find_route(solution);
    }
    /* Run 0 counts as under way before the first word. */
    sweep_state sweep = {.here = {.valid = UINT64_C(1) << 63, .runs = 1}};
    const size_t words = words_for(grid->cells.length);
    for (size_t index = 0;;) {
        /* A drop costs time for each live run, so it must wait for new ones in proportion. */
        const size_t more_runs = larger(sweep.here.runs / 2, RUNS_BETWEEN_DROPS);
        const size_t most_runs = sweep.here.runs + smaller(more_runs, grid->cells.length / 3 + 1);
        run_number *parents = mazesolve_array_reserve(sweep.parents, &sweep.capacity,
                                                      most_runs + RUNS_PER_WORD, sizeof *parents);
        if (parents == NULL) {
            free(sweep.parents);
            return MAZESOLVE_NO_MEMORY;
        }
        sweep.parents = parents;
        parents[0] = 0;
        index = HAS_AVX2 ? sweep_words_avx2(&sweep, grid, index, most_runs)
                         : sweep_words(&sweep, grid, index, most_runs);
        const size_t first_live = larger(sweep.above.runs, 1) - 1;
        const size_t last = last_reachable(&sweep);
        if (index == words || last < first_live) {
            const size_t end = end_of_run(grid, index, sweep.here.runs - 1 - last);
            solution->progress = end / grid->stride + 1;
            solution->solvable = solution->progress == grid->height;
            free(parents);
            return MAZESOLVE_OK;
        }
        drop_old_runs(&sweep, first_live);
    }
}
