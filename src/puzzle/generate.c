/* Random puzzles. Each kind sketches a solvable one; the checks and near misses are shared. */
#include "puzzle/puzzle.h"

#include "support/sizes.h"

#include <stdlib.h>

/* Each try at spoiling costs a verdict on the whole puzzle. */
enum { MOST_SPOIL_TRIES = 48, MOST_SKETCHES = 10000, SETTING_COUNT = MAZESOLVE_MAX_CELLS + 1 };

struct mazesolve_generator {
    const puzzle_kind *kind;
    mazesolve_mode mode;
    size_t settings[SETTING_COUNT];
    size_t made;
    uint64_t seed; /* of the last puzzle, or before any of the first */
    random_source later_seeds;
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
    const size_t end = smaller(first + MOST_SPOIL_TRIES, moves);
    for (route_walk walk = walk_of(solution); mazesolve_walk_on(&walk) && walk.count < end;) {
        if (walk.count >= first) {
            const mazesolve_edit edit = kind_of(grid)->spoil(grid, walk.to, random);
            bool solvable = false;
            mazesolve_edits_apply(grid, &edit, 1);
            const mazesolve_status status = mazesolve_solve(grid, &solvable);
            if (status != MAZESOLVE_OK || !solvable) {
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
    } else if (*fits && mode == MAZESOLVE_TRICKY) {
        exploration tricks;
        status = mazesolve_explore(grid, kind_of(grid)->is_trick, &tricks) ? MAZESOLVE_OK
                                                                           : MAZESOLVE_NO_MEMORY;
        *fits = status == MAZESOLVE_OK && tricks.fewest > 0;
        free(tricks.reached.words);
    }
    mazesolve_solution_free(solution);
    return status;
}

static mazesolve_status make_puzzle(const mazesolve_generator *generator, puzzle_size size,
                                    mazesolve_grid **grid, mazesolve_error *error) {
    const puzzle_kind *kind = generator->kind;
    random_source random = {generator->seed};
    for (size_t i = 0; i < MOST_SKETCHES; i++) {
        const puzzle_sketch sketch = {mazesolve_grid_new(&kind->format, size.width, size.height),
                                      &random, generator->mode == MAZESOLVE_TRICKY};
        bool fits = false;
        const mazesolve_status status = sketch.grid != NULL && kind->sketch(&sketch)
                                            ? finish(generator->mode, &sketch, &fits)
                                            : MAZESOLVE_NO_MEMORY;
        if (fits) {
            *grid = sketch.grid;
            return MAZESOLVE_OK;
        }
        mazesolve_grid_free(sketch.grid);
        if (status != MAZESOLVE_OK) {
            return mazesolve_error_from_status(error, status);
        }
    }
    mazesolve_error_set(error, 0, 0, "found no such puzzle of this size; try another");
    return MAZESOLVE_BAD_ARGUMENT;
}

static bool size_is_possible(const mazesolve_generator *generator, puzzle_size size,
                             mazesolve_error *error) {
    const puzzle_kind *kind = generator->kind;
    const puzzle_size least = kind->smallest_size;
    const size_t most_cells = smaller(generator->settings[MAZESOLVE_MAX_CELLS], HIGHEST_MAX_CELLS);
    if (size.width < least.width || size.height < least.height) {
        mazesolve_error_set(error, 0, 0,
                            "the smallest %s puzzle is %zu by %zu: --width %zu --height %zu",
                            kind->name, least.width, least.height, least.width, least.height);
    } else if (size.width > most_cells ||
               size.width + kind->format.longest_ending > most_cells / size.height) {
        mazesolve_error_set(error, 0, 0,
                            "that size has more than %zu cells; raise the limit with --max-cells",
                            most_cells);
    } else if (size.height > kind->greatest_height) {
        mazesolve_error_set(error, 0, 0, "the greatest --height for %s is %zu", kind->name,
                            kind->greatest_height);
    } else {
        return true;
    }
    return false;
}

mazesolve_status mazesolve_generator_open(const puzzle_kind *kind, mazesolve_mode mode,
                                          uint64_t seed, mazesolve_generator **generator) {
    *generator = NULL;
    if (kind == NULL || (size_t)mode > MAZESOLVE_TRICKY) {
        return MAZESOLVE_BAD_ARGUMENT;
    }
    *generator = malloc(sizeof **generator);
    if (*generator == NULL) {
        return MAZESOLVE_NO_MEMORY;
    }
    **generator = (mazesolve_generator){.kind = kind,
                                        .mode = mode,
                                        .settings = {[MAZESOLVE_WIDTH] = kind->usual_size.width,
                                                     [MAZESOLVE_HEIGHT] = kind->usual_size.height,
                                                     [MAZESOLVE_COUNT] = 1,
                                                     [MAZESOLVE_MAX_CELLS] = DEFAULT_MAX_CELLS},
                                        .seed = seed,
                                        .later_seeds = {~seed}};
    return MAZESOLVE_OK;
}

mazesolve_status mazesolve_generator_set(mazesolve_generator *generator, mazesolve_setting setting,
                                         size_t value) {
    if ((size_t)setting >= SETTING_COUNT) {
        return MAZESOLVE_BAD_ARGUMENT;
    }
    generator->settings[setting] = value;
    return MAZESOLVE_OK;
}

mazesolve_status mazesolve_generator_next(mazesolve_generator *generator, mazesolve_grid **grid,
                                          mazesolve_error *error) {
    const puzzle_size size = {generator->settings[MAZESOLVE_WIDTH],
                              generator->settings[MAZESOLVE_HEIGHT]};
    *grid = NULL;
    if (generator->made >= generator->settings[MAZESOLVE_COUNT]) {
        return mazesolve_error_from_status(error, MAZESOLVE_END);
    }
    if (!size_is_possible(generator, size, error)) {
        return MAZESOLVE_BAD_ARGUMENT;
    }
    /* Later seeds are drawn, not counted, so that packs from seeds 1 and 2 share no puzzle. */
    if (generator->made++ > 0) {
        generator->seed = random_word(&generator->later_seeds) >> 16;
    }
    return make_puzzle(generator, size, grid, error);
}

uint64_t mazesolve_generator_seed(const mazesolve_generator *generator) {
    return generator->seed;
}

void mazesolve_generator_free(mazesolve_generator *generator) {
    free(generator);
}
