/* The public generator: its settings, their checks, and the seeds of a pack. */
#include "puzzle/puzzle.h"

#include "support/sizes.h"

#include <stdlib.h>

enum { USUAL_TESTS = 100, MOST_TESTS = 10000 };

static void free_tests(mazesolve_generator *generator) {
    for (size_t i = 0; generator->tests != NULL && i < generator->settings[MAZESOLVE_COUNT]; i++) {
        mazesolve_grid_free(generator->tests[i]);
    }
    free(generator->tests);
    generator->tests = NULL;
}

static mazesolve_status next_test(mazesolve_generator *generator, mazesolve_grid **grid) {
    const size_t count = generator->settings[MAZESOLVE_COUNT];
    if (generator->tests == NULL) {
        generator->tests = calloc(count, sizeof(mazesolve_grid *));
        const mazesolve_status status =
            generator->tests == NULL ? MAZESOLVE_NO_MEMORY
                                     : mazesolve_make_tests(generator->request, generator->seed,
                                                            count, generator->tests);
        if (status != MAZESOLVE_OK) {
            free_tests(generator);
            return status;
        }
    }
    *grid = generator->tests[generator->made];
    generator->tests[generator->made++] = NULL;
    return MAZESOLVE_OK;
}

/* Later seeds are drawn, not counted, so that packs from seeds 1 and 2 share no puzzle. */
static mazesolve_status draw_puzzle(mazesolve_generator *generator, mazesolve_grid **grid) {
    mazesolve_status status = MAZESOLVE_OK;
    do {
        if (generator->made > 0) {
            generator->seed = random_word(&generator->later_seeds) >> 16;
        }
        random_source random = {generator->seed};
        status = mazesolve_make_puzzle(generator->request, &random, grid);
    } while (status == MAZESOLVE_BAD_ARGUMENT && generator->is_known_to_fit);
    generator->is_known_to_fit = true;
    return status;
}

/* Tosses a coin for each later puzzle, to tell whether the whole pack would have one verdict.
 * Drawing again in just that case makes every order that has both verdicts equally likely. Forcing
 * the last puzzle would make it the odd one out too often. */
static bool would_be_one_sided(mazesolve_generator *generator, bool solvable) {
    if (generator->made == 0 || generator->made_solvable != (solvable ? generator->made : 0)) {
        return false;
    }
    size_t later = generator->settings[MAZESOLVE_COUNT] - generator->made - 1;
    while (later > 0 && random_chance(&generator->later_seeds, 50)) {
        later--;
    }
    return later == 0;
}

static mazesolve_status draw_mixed_puzzle(mazesolve_generator *generator, mazesolve_grid **grid) {
    mazesolve_status status = MAZESOLVE_OK;
    while (status == MAZESOLVE_OK) {
        bool solvable = false;
        status = draw_puzzle(generator, grid);
        if (status == MAZESOLVE_OK) {
            status = mazesolve_solve(*grid, &solvable);
        }
        if (status == MAZESOLVE_OK && !would_be_one_sided(generator, solvable)) {
            generator->made_solvable += solvable;
            break;
        }
        mazesolve_grid_free(*grid);
        *grid = NULL;
    }
    return status;
}

static mazesolve_status next_puzzle(mazesolve_generator *generator, mazesolve_grid **grid) {
    const mazesolve_status status =
        (generator->request.is_mixed ? draw_mixed_puzzle : draw_puzzle)(generator, grid);
    generator->made++;
    return status;
}

/* The mode, near misses and a mixed pack each decide the verdicts, so only one may be asked for. */
static bool has_conflicting_settings(const puzzle_request *request) {
    const bool mode_decides =
        request->mode == MAZESOLVE_UNSOLVABLE || request->mode == MAZESOLVE_TESTS;
    return mode_decides + request->is_near_miss + request->is_mixed > 1;
}

static bool has_more_cells(const puzzle_request *request, size_t most) {
    const puzzle_size size = request->size;
    return size.width > most ||
           size.width + request->kind->format.longest_ending > most / size.height;
}

/* Turns the settings into a request, unless they are impossible. The limit on cells is checked
 * last, so that raising it is advice that works. */
static bool make_request(mazesolve_generator *generator, mazesolve_error *error) {
    const size_t *settings = generator->settings;
    puzzle_request *request = &generator->request;
    const puzzle_kind *kind = request->kind;
    const bool by_difficulty = request->mode == MAZESOLVE_BY_DIFFICULTY;
    const bool grows = by_difficulty && !generator->is_sized;
    request->setbacks =
        by_difficulty ? smaller(settings[MAZESOLVE_DIFFICULTY], SIZE_MAX / 64) : ANY_SETBACKS;
    request->size = grows ? kind->size_for(request->setbacks)
                          : (puzzle_size){settings[MAZESOLVE_WIDTH], settings[MAZESOLVE_HEIGHT]};
    request->is_near_miss = settings[MAZESOLVE_NEAR_MISSES] != 0;
    request->is_mixed = settings[MAZESOLVE_MIXED] != 0;
    const puzzle_size size = request->size;
    const puzzle_size least = kind->smallest_generated_size;
    const size_t most_cells = smaller(settings[MAZESOLVE_MAX_CELLS], HIGHEST_MAX_CELLS);
    if (has_conflicting_settings(request)) {
        mazesolve_error_set(error, 0, 0, "use only one of --mixed, --unsolvable and --tests");
    } else if (size.width < least.width || size.height < least.height) {
        mazesolve_error_set(
            error, 0, 0, "the smallest %s puzzle is %zu by %zu: --width %zu --height %zu",
            kind->format.name, least.width, least.height, least.width, least.height);
    } else if (size.height > kind->greatest_height) {
        mazesolve_error_set(error, 0, 0, "the greatest --height for %s is %zu", kind->format.name,
                            kind->greatest_height);
    } else if (request->mode == MAZESOLVE_TESTS && settings[MAZESOLVE_COUNT] > MOST_TESTS) {
        mazesolve_error_set(error, 0, 0, "the greatest --count of tests is %d", MOST_TESTS);
    } else if (has_more_cells(request, most_cells)) {
        mazesolve_error_set(error, 0, 0, "that %s more than %zu cells; lower %s%s",
                            grows ? "difficulty needs" : "size has", most_cells,
                            grows ? "--difficulty" : "--width or --height",
                            has_more_cells(request, HIGHEST_MAX_CELLS)
                                ? ""
                                : ", or raise the limit with --max-cells");
    } else {
        return true;
    }
    return false;
}

static void explain_not_found(const mazesolve_generator *generator, mazesolve_error *error) {
    const puzzle_request *request = &generator->request;
    const puzzle_size size = request->size;
    if (request->mode == MAZESOLVE_TESTS) {
        mazesolve_error_set(error, 0, 0,
                            "cannot find %zu different puzzles, about half of them solvable, "
                            "within %zu by %zu; lower --count, or raise --width or --height",
                            generator->settings[MAZESOLVE_COUNT], size.width, size.height);
    } else {
        mazesolve_error_set(
            error, 0, 0, "%zu by %zu seems too small for that difficulty; %s", size.width,
            size.height,
            generator->is_sized
                ? "lower it, or leave out --width and --height so that the size grows"
                : "lower it, or try another --seed");
    }
}

mazesolve_status mazesolve_generator_open(const puzzle_kind *kind, mazesolve_mode mode,
                                          uint64_t seed, mazesolve_generator **generator) {
    *generator = NULL;
    if (kind == NULL || (size_t)mode > MAZESOLVE_TESTS ||
        (mode == MAZESOLVE_BY_DIFFICULTY && !has_choices(kind))) {
        return MAZESOLVE_BAD_ARGUMENT;
    }
    *generator = malloc(sizeof **generator);
    if (*generator == NULL) {
        return MAZESOLVE_NO_MEMORY;
    }
    **generator = (mazesolve_generator){
        .request = {.kind = kind, .mode = mode},
        .settings = {[MAZESOLVE_WIDTH] = kind->usual_size.width,
                     [MAZESOLVE_HEIGHT] = kind->usual_size.height,
                     [MAZESOLVE_COUNT] = mode == MAZESOLVE_TESTS ? USUAL_TESTS : 1,
                     [MAZESOLVE_MAX_CELLS] = DEFAULT_MAX_CELLS},
        .seed = seed,
        .later_seeds = {~seed}};
    return MAZESOLVE_OK;
}

mazesolve_status mazesolve_generator_set(mazesolve_generator *generator, mazesolve_setting setting,
                                         size_t value) {
    if ((size_t)setting >= COUNT_OF(generator->settings) || generator->tests != NULL) {
        return MAZESOLVE_BAD_ARGUMENT;
    }
    generator->is_known_to_fit = false;
    generator->settings[setting] = value;
    generator->is_sized |= setting == MAZESOLVE_WIDTH || setting == MAZESOLVE_HEIGHT;
    return MAZESOLVE_OK;
}

mazesolve_status mazesolve_generator_next(mazesolve_generator *generator, mazesolve_grid **grid,
                                          mazesolve_error *error) {
    *grid = NULL;
    if (generator->made >= generator->settings[MAZESOLVE_COUNT]) {
        return mazesolve_error_from_status(error, MAZESOLVE_END);
    }
    mazesolve_generator next = *generator; /* so that a failure changes nothing */
    if (!make_request(&next, error)) {
        return MAZESOLVE_BAD_ARGUMENT;
    }
    const mazesolve_status status =
        (next.request.mode == MAZESOLVE_TESTS ? next_test : next_puzzle)(&next, grid);
    if (status == MAZESOLVE_OK) {
        *generator = next;
    } else if (status == MAZESOLVE_BAD_ARGUMENT) {
        explain_not_found(&next, error);
    } else {
        mazesolve_error_from_status(error, status);
    }
    return status;
}

uint64_t mazesolve_generator_seed(const mazesolve_generator *generator) {
    return generator->seed;
}

void mazesolve_generator_free(mazesolve_generator *generator) {
    if (generator != NULL) {
        free_tests(generator);
        free(generator);
    }
}
