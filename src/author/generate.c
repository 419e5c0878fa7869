#include "author/generate.h"

#include "puzzle/search.h"
#include "support/sizes.h"

#include <mazesolve/reader.h>

#include <stdlib.h>
#include <string.h>

/* Each try costs a verdict on the whole puzzle. */
enum { MOST_SPOIL_TRIES = 48 };

/* Going through the reader proves that the printed puzzle can be read back. */
static mazesolve_status load_sketch(const puzzle_generator *generator, const puzzle_sketch *sketch,
                                    mazesolve_grid **grid) {
    const size_t length = sketch->height * sketch->stride;
    memset(sketch->text, ' ', length);
    for (size_t end = sketch->stride; end <= length; end += sketch->stride) {
        sketch->text[end - 1] = '\n';
    }
    mazesolve_reader *reader =
        generator->sketch(sketch)
            ? mazesolve_reader_from_memory(generator->rules->format.kind, sketch->text, length)
            : NULL;
    if (reader == NULL) {
        return MAZESOLVE_NO_MEMORY;
    }
    mazesolve_reader_set_max_cells(reader, SIZE_MAX);
    const mazesolve_status status = mazesolve_reader_next(reader, grid, NULL);
    mazesolve_reader_free(reader);
    return status;
}

static bool route_has_a_turn(const mazesolve_solution *solution) {
    for (size_t i = 1; i < solution->move_count; i++) {
        if (solution->moves[i] != solution->moves[0]) {
            return true;
        }
    }
    return false;
}

/* Tries edits along the later part of the route, and keeps the first that leaves no way through. */
static mazesolve_status make_near_miss(const puzzle_generator *generator, mazesolve_grid *grid,
                                       const mazesolve_solution *solution, random_source *random,
                                       bool *solvable) {
    const size_t moves = solution->move_count;
    const size_t first = random_between(random, moves / 3, moves - 2);
    size_t position = grid->start;
    for (size_t i = 0; i < smaller(first + MOST_SPOIL_TRIES, moves - 1); i++) {
        position = mazesolve_solution_step(solution, i, position);
        if (i < first) {
            continue;
        }
        const puzzle_edit edit = generator->spoil(grid, position, random);
        mazesolve_edit_apply(grid, edit);
        const mazesolve_status status = mazesolve_solve(grid, solvable);
        if (status != MAZESOLVE_OK || !*solvable) {
            return status;
        }
        mazesolve_edit_apply(grid, undoing(edit));
    }
    return MAZESOLVE_OK;
}

static mazesolve_status finish(const puzzle_generator *generator, generate_mode mode,
                               mazesolve_grid *grid, random_source *random, bool *fits) {
    mazesolve_solution solution = {.grid = grid};
    mazesolve_status status = generator->rules->search(&solution);
    *fits = status == MAZESOLVE_OK && solution.solvable && route_has_a_turn(&solution);
    if (*fits && mode != GENERATE_SOLVABLE) {
        bool solvable = true;
        status = mode == GENERATE_TRICKY
                     ? mazesolve_search_decide(grid, generator->naive_move, &solvable)
                     : make_near_miss(generator, grid, &solution, random, &solvable);
        *fits = status == MAZESOLVE_OK && !solvable;
    }
    mazesolve_solution_clear(&solution);
    return status;
}

mazesolve_status mazesolve_generate(const puzzle_generator *generator, generate_mode mode,
                                    puzzle_size size, uint64_t seed, mazesolve_grid **grid) {
    random_source random = {seed};
    const size_t stride = line_length_of(generator, size) + 1;
    const puzzle_sketch sketch = {.text = malloc(stride * size.height),
                                  .width = size.width,
                                  .height = size.height,
                                  .stride = stride,
                                  .tricky = mode == GENERATE_TRICKY,
                                  .random = &random};
    mazesolve_status status = sketch.text != NULL ? MAZESOLVE_OK : MAZESOLVE_NO_MEMORY;
    *grid = NULL;
    /* The share of sketches that fit does not fall with their size, so a few rounds do. */
    while (status == MAZESOLVE_OK && *grid == NULL) {
        bool fits = false;
        status = load_sketch(generator, &sketch, grid);
        if (status == MAZESOLVE_OK) {
            status = finish(generator, mode, *grid, &random, &fits);
        }
        if (!fits) {
            mazesolve_grid_free(*grid);
            *grid = NULL;
        }
    }
    free(sketch.text);
    return status;
}
