/* mazesolve generate KIND */
#include "cli/command.h"

#include "support/sizes.h"

#include <inttypes.h>
#include <time.h>

static bool size_is_possible(const arguments *args, puzzle_size size, mazesolve_error *error) {
    const puzzle_generator *generator = args->kind->generator;
    const size_t most_cells =
        smaller(size_or(args, OPTION_MAX_CELLS, DEFAULT_MAX_CELLS), HIGHEST_MAX_CELLS);
    if (size.width < generator->smallest.width || size.height < generator->smallest.height) {
        mazesolve_error_set(error, 0, 0,
                            "the smallest %s puzzle is %zu by %zu: --width %zu --height %zu",
                            args->kind->name, generator->smallest.width, generator->smallest.height,
                            generator->smallest.width, generator->smallest.height);
    } else if (size.width > most_cells ||
               line_length_of(generator, size) > most_cells / size.height) {
        mazesolve_error_set(error, 0, 0,
                            "that size has more than %zu cells; raise the limit with --max-cells",
                            most_cells);
    } else if (size.height > generator->greatest_height) {
        mazesolve_error_set(error, 0, 0, "the greatest --height for %s is %zu", args->kind->name,
                            generator->greatest_height);
    } else {
        return true;
    }
    return false;
}

static uint64_t seed_from_clock(void) {
    struct timespec now = {0};
    (void)timespec_get(&now, TIME_UTC); /* without a clock, any seed is as good */
    return (uint64_t)now.tv_sec * 1000000000U + (uint64_t)now.tv_nsec;
}

/* The command that makes this puzzle again, quoted for a shell. */
static void put_title(output *out, const arguments *args, puzzle_size size, uint64_t seed,
                      void (*put)(output *out, const char *text)) {
    mazesolve_put_format(out, "mazesolve generate %s --width %zu --height %zu --seed %" PRIu64,
                         args->kind->name, size.width, size.height, seed);
    put(out, has(args, OPTION_UNSOLVABLE) ? " --unsolvable" : "");
    put(out, has(args, OPTION_TRICKY) ? " --tricky" : "");
    if (has(args, OPTION_MAX_CELLS)) {
        mazesolve_put_format(out, " --max-cells %" PRIu64, args->numbers[OPTION_MAX_CELLS]);
    }
    if (has(args, OPTION_SYMBOLS)) {
        put(out, " --symbols '");
        for (const char *symbol = args->symbols.all; *symbol != '\0'; symbol++) {
            put(out, *symbol == '\'' ? "'\\''" : (const char[]){*symbol, '\0'});
        }
        put(out, "'");
    }
}

static void put_puzzle(command_run *run, const mazesolve_grid *grid, uint64_t seed) {
    const arguments *args = &run->args;
    const puzzle_size size = {grid->width, grid->height};
    output *out = &run->out;
    if (has(args, OPTION_JSON)) {
        mazesolve_put_format(out, "{\"puzzle\":\"%s\",\"title\":\"", args->kind->name);
        put_title(out, args, size, seed, mazesolve_put_json_part);
        mazesolve_put_format(out, "\",\"solvable\":%s",
                             has(args, OPTION_UNSOLVABLE) ? "false" : "true");
        mazesolve_put_json_rows(out, grid);
        mazesolve_put(out, "}\n");
    } else {
        mazesolve_put(out, "; ");
        put_title(out, args, size, seed, mazesolve_put);
        mazesolve_put(out, "\n");
        mazesolve_put_rows(out, grid);
    }
}

void mazesolve_run_generate(command_run *run) {
    const arguments *args = &run->args;
    const puzzle_generator *generator = args->kind->generator;
    const puzzle_size size = {size_or(args, OPTION_WIDTH, generator->usual.width),
                              size_or(args, OPTION_HEIGHT, generator->usual.height)};
    const generate_mode mode = has(args, OPTION_UNSOLVABLE) ? GENERATE_UNSOLVABLE
                               : has(args, OPTION_TRICKY)   ? GENERATE_TRICKY
                                                            : GENERATE_SOLVABLE;
    mazesolve_error error;
    if (!size_is_possible(args, size, &error)) {
        mazesolve_report(run, NULL, error.message);
        return;
    }
    const uint64_t count = has(args, OPTION_COUNT) ? args->numbers[OPTION_COUNT] : 1;
    uint64_t seed = has(args, OPTION_SEED) ? args->numbers[OPTION_SEED] : seed_from_clock();
    /* Later seeds are drawn, not counted, so that packs from seeds 1 and 2 share no puzzle. */
    random_source seeds = {~seed};
    for (uint64_t i = 0; i < count && !run->out.failed; i++) {
        mazesolve_grid *grid = NULL;
        const mazesolve_status status = mazesolve_generate(generator, mode, size, seed, &grid);
        if (status != MAZESOLVE_OK) {
            mazesolve_report(run, NULL, mazesolve_status_text(status));
            return;
        }
        grid->symbols = args->symbols;
        put_puzzle(run, grid, seed);
        mazesolve_grid_free(grid);
        seed = random_word(&seeds) >> 16;
    }
}
