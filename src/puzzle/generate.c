/* Random puzzles. Each kind sketches a solvable one; the checks and near misses are shared. */
#include "puzzle/puzzle.h"

#include "support/sizes.h"

enum {
    MOST_CUTS = 48, /* each costs a verdict on the whole puzzle */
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

/* Tries edits along the later part of the route, and keeps the first that leaves no way through. */
static mazesolve_status make_near_miss(mazesolve_grid *grid, const mazesolve_solution *solution,
                                       random_source *random, bool *missed) {
    const size_t moves = solution->move_count;
    const size_t first = random_between(random, moves / 3, moves - 2) + 1;
    const size_t end = smaller(first + MOST_CUTS, moves);
    for (route_walk walk = walk_of(solution); mazesolve_walk_next(&walk) && walk.count < end;) {
        if (walk.count >= first) {
            const mazesolve_edit edit = kind_of(grid)->random_edit(grid, walk.to, random);
            bool solvable = false;
            mazesolve_edits_apply(grid, &edit, 1);
            const mazesolve_status status = mazesolve_solve(grid, &solvable);
            if (status != MAZESOLVE_OK || (!solvable && grid->empty_rows == 0)) {
                *missed = status == MAZESOLVE_OK;
                return status;
            }
            mazesolve_edits_apply(grid, &edit, 1);
        }
    }
    *missed = false;
    return MAZESOLVE_OK;
}

/* Turns a sketch into what the mode promises, if it can. */
static mazesolve_status finish(mazesolve_mode mode, const puzzle_sketch *sketch, bool *fits) {
    mazesolve_grid *grid = sketch->grid;
    mazesolve_solution *solution = NULL;
    mazesolve_status status = mazesolve_solution_find(grid, &solution);
    *fits = status == MAZESOLVE_OK && solution->solvable && route_has_a_turn(solution);
    if (*fits && mode == MAZESOLVE_UNSOLVABLE) {
        status = make_near_miss(grid, solution, sketch->random, fits);
    } else if (*fits && mode != MAZESOLVE_SOLVABLE) {
        size_t fewest = 0;
        move_classifier *counted =
            sketch->tricky ? kind_of(grid)->is_trick : kind_of(grid)->is_setback;
        status = mazesolve_explore(grid, counted, 1, &fewest, NULL) ? status : MAZESOLVE_NO_MEMORY;
        *fits =
            status == MAZESOLVE_OK && (sketch->tricky ? fewest > 0 : fewest == sketch->setbacks);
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
                     ? finish(request.mode, &sketch, &fits)
                     : MAZESOLVE_NO_MEMORY;
        if (fits) {
            *grid = sketch.grid;
            return MAZESOLVE_OK;
        }
        mazesolve_grid_free(sketch.grid);
    }
    return status == MAZESOLVE_OK ? MAZESOLVE_BAD_ARGUMENT : status;
}
