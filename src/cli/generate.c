#include "cli/generate.h"

#include "cli/into.h"
#include "cli/report.h"
#include "cli/signals.h"
#include "support/sizes.h"

#include <inttypes.h>

static mazesolve_mode mode_of(const arguments *args) {
    return has(args, OPTION_TRICKY)       ? MAZESOLVE_TRICKY
           : has(args, OPTION_DIFFICULTY) ? MAZESOLVE_BY_DIFFICULTY
           : has(args, OPTION_TESTS)      ? MAZESOLVE_TESTS
                                          : MAZESOLVE_SOLVABLE;
}

/* The command that makes this puzzle again, quoted for a shell. */
static void put_title(output *out, const arguments *args, const mazesolve_generator *generator) {
    static const option_id repeated[] = {OPTION_MIXED,      OPTION_UNSOLVABLE, OPTION_TRICKY,
                                         OPTION_DIFFICULTY, OPTION_TESTS,      OPTION_MAX_CELLS};
    if (has(args, OPTION_TESTS)) {
        mazesolve_put_format(out, "test %zu of ", generator->made);
    }
    mazesolve_put_format(out, "mazesolve generate %s --width %zu --height %zu --seed %" PRIu64,
                         args->view->kind->format.name, generator->request.size.width,
                         generator->request.size.height, mazesolve_generator_seed(generator));
    for (size_t i = 0; i < COUNT_OF(repeated); i++) {
        const char *value = args->given[repeated[i]];
        if (value != NULL) {
            mazesolve_put_format(out, " --%s%s%s", mazesolve_options[repeated[i]].name,
                                 *value != '\0' ? " " : "", value);
        }
    }
    if (has(args, OPTION_TESTS) && has(args, OPTION_COUNT)) {
        mazesolve_put_number(out, " --count ", generator->settings[MAZESOLVE_COUNT]);
    }
    mazesolve_put_symbols_option(out, args, has(args, OPTION_JSON) ? mazesolve_put_json_part : put);
}

bool mazesolve_is_generated_title(const char *title) {
    static const char command[] = "mazesolve generate ";
    int lead = 0;
    (void)sscanf(title, "test %*[0-9] of %n", &lead);
    return strncmp(title + lead, command, strlen(command)) == 0;
}

static void give_puzzle(command_run *run, const mazesolve_generator *generator, test_folder *folder,
                        const mazesolve_grid *grid) {
    const arguments *args = &run->args;
    output *out = &run->out;
    mazesolve_solution *solution = NULL;
    if (!has(args, OPTION_JSON) && !has(args, OPTION_INTO)) {
        put(out, "; ");
        put_title(out, args, generator);
        put(out, "\n");
        mazesolve_put_rows(out, grid);
    } else if (mazesolve_solution_find(grid, &solution) != MAZESOLVE_OK) {
        mazesolve_report(run, NULL, mazesolve_status_text(MAZESOLVE_NO_MEMORY));
    } else if (has(args, OPTION_INTO)) {
        mazesolve_folder_add(run, folder, solution);
    } else {
        mazesolve_put_format(out, "{\"puzzle\":\"%s\",\"title\":\"", args->view->kind->format.name);
        put_title(out, args, generator);
        put(out, solution->solvable ? "\",\"solvable\":true" : "\",\"solvable\":false");
        mazesolve_put_json_rows(out, grid);
        mazesolve_put_json_moves(out, solution);
        put(out, "}\n");
    }
    mazesolve_solution_free(solution);
}

static void generate_all(command_run *run, mazesolve_generator *generator) {
    test_folder folder = {0};
    if (has(&run->args, OPTION_INTO)) {
        mazesolve_folder_open(run, &folder, generator->settings[MAZESOLVE_COUNT]);
    }
    mazesolve_status status = MAZESOLVE_OK;
    while (status == MAZESOLVE_OK && run->status != EXIT_TROUBLE && !run->out.failed &&
           mazesolve_caught_signal() == 0) {
        mazesolve_grid *grid = NULL;
        mazesolve_error error;
        status = mazesolve_generator_next(generator, &grid, &error);
        if (status == MAZESOLVE_OK) {
            grid->symbols = run->args.symbols;
            give_puzzle(run, generator, &folder, grid);
        } else if (status != MAZESOLVE_END) {
            mazesolve_report(run, NULL, error.message);
        }
        mazesolve_grid_free(grid);
    }
    if (has(&run->args, OPTION_INTO)) {
        mazesolve_folder_close(run, &folder);
    }
}

void mazesolve_run_generate(command_run *run) {
    static const option_id options[] = {
        [MAZESOLVE_WIDTH] = OPTION_WIDTH,           [MAZESOLVE_HEIGHT] = OPTION_HEIGHT,
        [MAZESOLVE_COUNT] = OPTION_COUNT,           [MAZESOLVE_DIFFICULTY] = OPTION_DIFFICULTY,
        [MAZESOLVE_MAX_CELLS] = OPTION_MAX_CELLS,   [MAZESOLVE_MIXED] = OPTION_MIXED,
        [MAZESOLVE_NEAR_MISSES] = OPTION_UNSOLVABLE};
    const arguments *args = &run->args;
    const uint64_t seed =
        has(args, OPTION_SEED) ? args->numbers[OPTION_SEED] : run->system.fresh_seed;
    mazesolve_generator *generator = NULL;
    const mazesolve_status status =
        mazesolve_generator_open(args->view->kind, mode_of(args), seed, &generator);
    if (status != MAZESOLVE_OK) {
        mazesolve_report(run, NULL, mazesolve_status_text(status));
        return;
    }
    for (mazesolve_setting each = 0; each < COUNT_OF(options); each++) {
        if (has(args, options[each])) {
            (void)mazesolve_generator_set(generator, each, size_or(args, options[each], 0));
        }
    }
    generate_all(run, generator);
    mazesolve_generator_free(generator);
}

const char *mazesolve_check_generate(const arguments *args) {
    return has(args, OPTION_DIFFICULTY) && !has_choices(args->view->kind)
               ? "--difficulty counts moves away from the goal, but this puzzle has no choices; "
                 "for a longer one, raise --height"
               : NULL;
}
