/* Tests for other people's solvers. One that lacks a part of the rule fails only where no route can
 * do without that sort of step. One that allows too much fails only where an illegal step of that
 * sort would win. Chance seldom brings either about, so each puzzle is edited at random for a
 * while, towards being decided by the sorts of step that have decided the fewest so far. */
#include "puzzle/puzzle.h"

#include "support/sizes.h"

#include <stdlib.h>
#include <string.h>

enum {
    HAND_SIZE = 64, /* in cells; two tests in three are no larger */
    LARGEST_EDITED = 96,
    EDITS_PER_SET = 30000,
    MOST_TRIES = 20000,
    SORTS = 125
};

/* From 0 to twice `most`, with `most` for no change. */
static int change_of(size_t from, size_t to, size_t most) {
    const int size = (int)smaller(distance(from, to), most);
    return (int)most + (to < from ? -size : size);
}

static int edge_of(const mazesolve_grid *grid, size_t column) {
    return column < 2                 ? (int)column
           : column + 1 < grid->width ? 2
                                      : (int)(column + 4 - grid->width);
}

/* Two ways to sort steps: by their shape, and by how near the edges they are. */
static int shape_of(const mazesolve_grid *grid, spot from, spot to) {
    (void)grid;
    return change_of(from.row, to.row, 5) * 11 + change_of(from.column, to.column, 5);
}

static int edges_of(const mazesolve_grid *grid, spot from, spot to) {
    return change_of(from.row, to.row, 2) * 25 + edge_of(grid, from.column) * 5 +
           edge_of(grid, to.column);
}

static move_sorter *const sorters[] = {shape_of, edges_of};

typedef bool sort_set[COUNT_OF(sorters)][SORTS];

typedef struct {
    const puzzle_kind *kind;
    puzzle_size largest;
    size_t tallness; /* levels all have the full height, so their sizes count in these units */
    size_t count;
    random_source random;
    mazesolve_grid **tests; /* from small to large */
    size_t made;
    size_t verdicts[2];
    size_t times_decided[2][COUNT_OF(sorters)][SORTS]; /* for each verdict */
    bool out_of_memory;
} test_set;

static size_t cells_in(const mazesolve_grid *grid) {
    return grid->width * (grid->height + grid->empty_rows);
}

static bool is_worth_editing(const test_set *set, const mazesolve_grid *grid) {
    return cells_in(grid) <= LARGEST_EDITED * smaller(set->tallness, 10);
}

static bool wins_from(test_set *set, const mazesolve_grid *grid, spot start) {
    mazesolve_solution *solution = NULL;
    set->out_of_memory |=
        mazesolve_solution_find_from(grid, place_of(start), &solution) != MAZESOLVE_OK;
    const bool solvable = solution != NULL && solution->solvable;
    mazesolve_solution_free(solution);
    return solvable;
}

static void find_needed_moves(test_set *set, const mazesolve_grid *grid, sort_set decisive) {
    mazesolve_solution *solution = NULL;
    set->out_of_memory |= mazesolve_solution_find(grid, &solution) != MAZESOLVE_OK;
    sort_set tried = {{false}};
    for (size_t i = 0; i < COUNT_OF(sorters) && solution != NULL; i++) {
        for (route_walk walk = walk_of(solution); mazesolve_walk_on(&walk);) {
            const int sort = sorters[i](grid, walk.from, walk.to);
            size_t fewest = 0;
            set->out_of_memory |=
                !tried[i][sort] && !mazesolve_explore(grid, sorters[i], sort, &fewest, NULL);
            tried[i][sort] = true;
            decisive[i][sort] |= fewest > 0;
        }
    }
    mazesolve_solution_free(solution);
}

static void find_winning_cheats(test_set *set, const mazesolve_grid *grid, sort_set decisive) {
    bit_array reached = {0};
    size_t fewest = 0;
    set->out_of_memory |= !mazesolve_explore(grid, NULL, 0, &fewest, &reached);
    for (size_t index = 0; index < reached.length; index++) {
        const spot to = spot_at(grid, index);
        if (bit_at(&reached, index) || !may_stand(grid, to) || !wins_from(set, grid, to)) {
            continue;
        }
        for (size_t from = 0; from < reached.length; from++) {
            for (size_t i = 0; i < COUNT_OF(sorters) && bit_at(&reached, from); i++) {
                decisive[i][sorters[i](grid, spot_at(grid, from), to)] = true;
            }
        }
    }
    free(reached.words);
}

/* 0 for the wrong verdict, and else more for each sort of step that decides it. */
static size_t worth_of(test_set *set, const mazesolve_grid *grid, bool verdict, bool is_kept) {
    size_t worth = wins_from(set, grid, grid->start) == verdict;
    if (worth > 0 && is_worth_editing(set, grid)) {
        sort_set decisive = {{false}};
        (verdict ? find_needed_moves : find_winning_cheats)(set, grid, decisive);
        for (size_t i = 0; i < COUNT_OF(sorters); i++) {
            for (size_t sort = 0; sort < SORTS; sort++) {
                size_t *times = &set->times_decided[verdict][i][sort];
                worth += decisive[i][sort] ? 1 + (4096U >> smaller(2 * *times, 12)) : 0;
                *times += decisive[i][sort] && is_kept;
            }
        }
    }
    return worth;
}

/* Keeps the edits that do the puzzle no harm. */
static void improve(test_set *set, mazesolve_grid *grid, bool verdict, size_t edits) {
    size_t best = worth_of(set, grid, verdict, false);
    for (size_t i = 0; i < edits && !set->out_of_memory; i++) {
        spot at = {random_between(&set->random, 0, grid->height - 1), 0};
        at.column = random_between(&set->random, 0, grid->width - 1);
        const mazesolve_edit edit = set->kind->random_edit(grid, at, &set->random);
        mazesolve_edits_apply(grid, &edit, 1);
        const size_t worth = worth_of(set, grid, verdict, false);
        if (worth < best) {
            mazesolve_edits_apply(grid, &edit, 1);
        }
        best = larger(best, worth);
    }
}

/* Sizes rise evenly to what can be followed by hand, and then ever faster to the largest. */
static size_t planned_cells(const test_set *set) {
    const uint64_t all = set->largest.width * set->largest.height;
    const uint64_t hand = smaller(HAND_SIZE * set->tallness, (size_t)all);
    const uint64_t permille = set->made * 1000 / larger(set->count - 1, 1);
    if (permille < 667) {
        return (size_t)(hand * permille / 667);
    }
    const uint64_t share = (permille - 667) * (permille - 667) / 333;
    return (size_t)(hand + (all - hand) / 333 * share + (all - hand) % 333 * share / 333);
}

/* Some stop growing when one side is full, so that there are long and narrow ones too. */
static puzzle_size grow_to(test_set *set, size_t cells) {
    const puzzle_size most = set->largest;
    puzzle_size size = set->kind->tiniest_size;
    size.height = size.height > 0 ? size.height : most.height;
    const size_t widening = random_between(&set->random, 0, 80);
    const bool may_stop = cells < most.width * most.height && size.height < most.height &&
                          random_chance(&set->random, 50);
    while (size.width * size.height < smaller(cells, most.width * most.height) &&
           !(may_stop && (size.width == most.width || size.height == most.height))) {
        const bool wider = size.height == most.height ||
                           (size.width < most.width && random_chance(&set->random, widening));
        ++*(wider ? &size.width : &size.height);
    }
    return size;
}

/* Small puzzles start as noise or as the generator's. Larger noise would be decided too soon. */
static mazesolve_grid *draw_candidate(test_set *set, puzzle_size size, bool verdict) {
    const puzzle_kind *kind = set->kind;
    const bool is_large = size.width * size.height > HAND_SIZE * set->tallness;
    mazesolve_grid *grid = NULL;
    if (size.width >= kind->smallest_size.width && size.height >= kind->smallest_size.height &&
        random_chance(&set->random, is_large ? 100 : 30)) {
        const puzzle_order order = {kind, verdict ? MAZESOLVE_TRICKY : MAZESOLVE_UNSOLVABLE, size,
                                    ANY_SETBACKS};
        set->out_of_memory |=
            mazesolve_make_puzzle(order, &set->random, &grid) == MAZESOLVE_NO_MEMORY;
        return grid;
    }
    grid = mazesolve_grid_new(&kind->format, size.width, size.height);
    if (grid != NULL) {
        kind->scatter(grid, &set->random);
    }
    set->out_of_memory |= grid == NULL;
    return grid;
}

/* False if the set has that puzzle already. */
static bool insert(test_set *set, mazesolve_grid *grid) {
    size_t place = set->made;
    while (place > 0 && cells_in(set->tests[place - 1]) > cells_in(grid)) {
        place--;
    }
    for (size_t i = place; i > 0 && cells_in(set->tests[i - 1]) == cells_in(grid); i--) {
        const mazesolve_grid *other = set->tests[i - 1];
        if (other->width == grid->width && same_spot(other->start, grid->start) &&
            memcmp(other->cells.words, grid->cells.words,
                   words_for(grid->cells.length) * sizeof(uint64_t)) == 0) {
            return false;
        }
    }
    memmove(set->tests + place + 1, set->tests + place,
            (set->made++ - place) * sizeof(mazesolve_grid *));
    set->tests[place] = grid;
    return true;
}

/* A coin chooses the verdict. As tries fail the size grows, until anything new will do. */
static bool add_test(test_set *set) {
    const size_t most_alike = set->count < 10 ? set->count : set->count * 3 / 5;
    const size_t edits = EDITS_PER_SET / larger(set->count, 100) / set->tallness;
    bool wanted = random_chance(&set->random, 50);
    wanted = set->verdicts[wanted] < most_alike ? wanted : !wanted;
    for (size_t try = 0; try < MOST_TRIES && !set->out_of_memory; try++) {
        const bool opens = set->made < 2 && set->made + 1 < larger(set->count, 2);
        const bool desperate = try >= 8 + MOST_TRIES / larger(set->count, 100);
        const size_t cells = opens ? 0 : planned_cells(set) + try / 4 * set->tallness;
        const puzzle_size size =
            grow_to(set, desperate ? random_between(&set->random, 0, cells) : cells);
        mazesolve_grid *grid = draw_candidate(set, size, wanted);
        if (grid == NULL) {
            continue;
        }
        if (!opens && !desperate && is_worth_editing(set, grid)) {
            improve(set, grid, wanted, edits / (1 + try / 2));
        }
        const bool verdict = wins_from(set, grid, grid->start);
        if ((verdict == wanted || opens || desperate) && set->verdicts[verdict] < most_alike &&
            insert(set, grid)) {
            set->verdicts[verdict]++;
            worth_of(set, grid, verdict, true);
            return true;
        }
        mazesolve_grid_free(grid);
    }
    return false;
}

mazesolve_status mazesolve_make_tests(puzzle_order order, uint64_t seed, size_t count,
                                      mazesolve_grid **tests) {
    test_set set = {.kind = order.kind,
                    .largest = order.size,
                    .tallness = order.kind->tiniest_size.height > 0
                                    ? 1
                                    : order.size.height / order.kind->smallest_size.height,
                    .count = count,
                    .random = {seed},
                    .tests = tests};
    while (set.made < count && add_test(&set)) {
    }
    return set.out_of_memory  ? MAZESOLVE_NO_MEMORY
           : set.made < count ? MAZESOLVE_BAD_ARGUMENT
                              : MAZESOLVE_OK;
}
