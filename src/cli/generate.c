/* mazesolve generate KIND */
#include "cli/command.h"

#include "support/sizes.h"

#include <inttypes.h>

/* The command that makes this puzzle again, quoted for a shell. */
static void put_title(output *out, const arguments *args, const mazesolve_grid *grid,
                      uint64_t seed) {
    mazesolve_put_format(out, "mazesolve generate %s --width %zu --height %zu --seed %" PRIu64,
                         args->view->kind->name, grid->width, grid->height, seed);
    put(out, has(args, OPTION_UNSOLVABLE) ? " --unsolvable" : "");
    put(out, has(args, OPTION_TRICKY) ? " --tricky" : "");
    if (has(args, OPTION_MAX_CELLS)) {
        mazesolve_put_format(out, " --max-cells %" PRIu64, args->numbers[OPTION_MAX_CELLS]);
    }
    if (has(args, OPTION_SYMBOLS)) {
        put(out, " --symbols '");
        for (const char *byte = args->given[OPTION_SYMBOLS]; *byte != '\0'; byte++) {
            const char *text = *byte == '\'' ? "'\\''" : (const char[]){*byte, '\0'};
            has(args, OPTION_JSON) ? mazesolve_put_json_part(out, text) : put(out, text);
        }
        put(out, "'");
    }
}

static void put_puzzle(command_run *run, const mazesolve_grid *grid, uint64_t seed) {
    const arguments *args = &run->args;
    output *out = &run->out;
    if (has(args, OPTION_JSON)) {
        mazesolve_put_format(out, "{\"puzzle\":\"%s\",\"title\":\"", args->view->kind->name);
        put_title(out, args, grid, seed);
        mazesolve_put_format(out, "\",\"solvable\":%s",
                             has(args, OPTION_UNSOLVABLE) ? "false" : "true");
        mazesolve_put_json_rows(out, grid);
        put(out, "}\n");
    } else {
        put(out, "; ");
        put_title(out, args, grid, seed);
        put(out, "\n");
        mazesolve_put_rows(out, grid);
    }
}

static mazesolve_generator *open_generator(const command_run *run) {
    static const option_id options[] = {[MAZESOLVE_WIDTH] = OPTION_WIDTH,
                                        [MAZESOLVE_HEIGHT] = OPTION_HEIGHT,
                                        [MAZESOLVE_COUNT] = OPTION_COUNT,
                                        [MAZESOLVE_MAX_CELLS] = OPTION_MAX_CELLS};
    const arguments *args = &run->args;
    const mazesolve_mode mode = has(args, OPTION_UNSOLVABLE) ? MAZESOLVE_UNSOLVABLE
                                : has(args, OPTION_TRICKY)   ? MAZESOLVE_TRICKY
                                                             : MAZESOLVE_SOLVABLE;
    const uint64_t seed =
        has(args, OPTION_SEED) ? args->numbers[OPTION_SEED] : run->system.fresh_seed;
    mazesolve_generator *generator = NULL;
    (void)mazesolve_generator_new(args->view->id, mode, seed, &generator);
    for (mazesolve_setting each = 0; each < COUNT_OF(options) && generator != NULL; each++) {
        if (has(args, options[each])) {
            (void)mazesolve_generator_set(generator, each, size_or(args, options[each], 0));
        }
    }
    return generator;
}

void mazesolve_run_generate(command_run *run) {
    mazesolve_generator *generator = open_generator(run);
    mazesolve_error error;
    mazesolve_status status =
        generator != NULL ? MAZESOLVE_OK : mazesolve_error_from_status(&error, MAZESOLVE_NO_MEMORY);
    while (status == MAZESOLVE_OK && !run->out.failed) {
        mazesolve_grid *grid = NULL;
        status = mazesolve_generator_next(generator, &grid, &error);
        if (status == MAZESOLVE_OK) {
            grid->symbols = run->args.symbols;
            put_puzzle(run, grid, mazesolve_generator_seed(generator));
        } else if (status != MAZESOLVE_END) {
            mazesolve_report(run, NULL, error.message);
        }
        mazesolve_grid_free(grid);
    }
    if (generator == NULL) {
        mazesolve_report(run, NULL, error.message);
    }
    mazesolve_generator_free(generator);
}
