/* Random puzzles. Each kind sketches a solvable one; the checks and near misses are shared. */
#include "puzzle/puzzle.h"

#include "support/sizes.h"

enum {
    /* A near miss tries this many cuts, each of which costs a verdict on the whole puzzle. */
    MOST_CUTS = 48,
    /* For a route of this many moves, a new sketch costs far more than further cuts. */
    LONG_ROUTE = 10000,
    MOST_CUTS_OF_LONG_ROUTE = 400,
    FEWEST_SKETCHES = 6,
    MOST_SKETCHES = 10000,
    DIFFICULTY_BUDGET = 1500000 /* in cells, for all the sketches of one difficulty */
};

static bool route_has_a_turn(const mazesolve_solution *solution) {
    for (size_t i = 1; i < solution->move_count; i++) {
        if (solution->moves[i] != solution->moves[0]) {
            return true;
        }
    }
    return false;
}

static size_t count_telltales(const mazesolve_grid *grid, bool is_mixed) {
    const puzzle_kind *kind = kind_of(grid);
    return is_mixed && kind->count_telltales != NULL ? kind->count_telltales(grid) : 0;
}

/* Tries edits along the later part of the route, and keeps the first that leaves no way through.
 *
 * For a mixed pack the edit must not show at a glance, and a coin then decides whether it is
 * undone. So both verdicts come from the same sketches, and a size that holds one also holds the
 * other. */
static mazesolve_status make_near_miss(const puzzle_sketch *sketch, bool is_mixed,
                                       const mazesolve_solution *solution, bool *found) {
    mazesolve_grid *grid = sketch->grid;
    const size_t moves = solution->move_count;
    const size_t first = random_between(sketch->random, moves / 3, moves - 2) + 1;
    const size_t end =
        smaller(first + (moves < LONG_ROUTE ? MOST_CUTS : MOST_CUTS_OF_LONG_ROUTE), moves);
    const size_t telltales = count_telltales(grid, is_mixed);
    mazesolve_status status = MAZESOLVE_OK;
    *found = false;
    for (route_walk walk = walk_of(solution);
         status == MAZESOLVE_OK && !*found && mazesolve_walk_next(&walk) && walk.count < end;) {
        if (walk.count >= first) {
            const mazesolve_edit edit = kind_of(grid)->random_edit(grid, walk.to, sketch->random);
            bool solvable = false;
            mazesolve_edits_apply(grid, &edit, 1);
            status = mazesolve_solve(grid, &solvable);
            *found = status == MAZESOLVE_OK && !solvable && grid->empty_rows == 0 &&
                     count_telltales(grid, is_mixed) == telltales;
            if (!*found || (is_mixed && random_chance(sketch->random, 50))) {
                mazesolve_edits_apply(grid, &edit, 1);
            }
        }
    }
    return status;
}

/* Checks that a sketch needs the trick, or the setbacks, that it was drawn for. */
static mazesolve_status check_challenge(const puzzle_sketch *sketch, bool *fits) {
    const puzzle_kind *kind = kind_of(sketch->grid);
    size_t fewest = 0;
    const bool has_memory = mazesolve_explore(
        sketch->grid, sketch->tricky ? kind->is_trick : kind->is_setback, 1, &fewest, NULL);
    *fits = has_memory && (sketch->tricky ? fewest > 0 : fewest == sketch->setbacks);
    return has_memory ? MAZESOLVE_OK : MAZESOLVE_NO_MEMORY;
}

/* Turns a sketch into what was requested, if it can. */
static mazesolve_status finish(puzzle_request request, const puzzle_sketch *sketch, bool *fits) {
    mazesolve_solution *solution = NULL;
    mazesolve_status status = mazesolve_solution_find(sketch->grid, &solution);
    *fits = status == MAZESOLVE_OK && solution->solvable && route_has_a_turn(solution);
    if (*fits && (request.mode == MAZESOLVE_TRICKY || request.mode == MAZESOLVE_BY_DIFFICULTY)) {
        status = check_challenge(sketch, fits);
    }
    if (*fits &&
        (request.mode == MAZESOLVE_UNSOLVABLE || request.is_near_miss || request.is_mixed)) {
        status = make_near_miss(sketch, request.is_mixed, solution, fits);
    }
    mazesolve_solution_free(solution);
    return status;
}

/* Only a difficulty can be impossible, so it gets fewer tries, and none if it clearly is. */
static size_t most_sketches(puzzle_request request) {
    const size_t cells = request.size.width * request.size.height;
    if (request.mode != MAZESOLVE_BY_DIFFICULTY) {
        return MOST_SKETCHES;
    }
    return request.setbacks > cells / 8
               ? 0
               : FEWEST_SKETCHES + DIFFICULTY_BUDGET / (cells + request.kind->sketch_overhead);
}

mazesolve_status mazesolve_make_puzzle(puzzle_request request, random_source *random,
                                       mazesolve_grid **grid) {
    mazesolve_status status = MAZESOLVE_OK;
    for (size_t left = most_sketches(request); left > 0 && status == MAZESOLVE_OK; left--) {
        const puzzle_sketch sketch = {
            mazesolve_grid_new(&request.kind->format, request.size.width, request.size.height),
            random, request.mode == MAZESOLVE_TRICKY, request.setbacks, false};
        bool fits = false;
        status = sketch.grid != NULL && request.kind->sketch(&sketch)
                     ? finish(request, &sketch, &fits)
                     : MAZESOLVE_NO_MEMORY;
        if (fits) {
            *grid = sketch.grid;
            return MAZESOLVE_OK;
        }
        mazesolve_grid_free(sketch.grid);
    }
    return status == MAZESOLVE_OK ? MAZESOLVE_BAD_ARGUMENT : status;
}
