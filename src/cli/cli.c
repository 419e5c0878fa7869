#include "cli/cli.h"

#include "cli/command.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static void dispatch(command_run *run) {
    static void (*const commands[COMMAND_COUNT])(command_run * run) = {
        [SOLVE] = mazesolve_run_solve,
        [VERIFY] = mazesolve_run_verify,
        [REPAIR] = mazesolve_run_repair,
        [GENERATE] = mazesolve_run_generate,
    };
    const char *color = run->args.given[OPTION_COLOR];
    run->out.colored = color == NULL || strcmp(color, "auto") == 0 ? run->streams.out_shows_color
                                                                   : strcmp(color, "always") == 0;
    if (run->args.request == SHOW_VERSION) {
        mazesolve_put(&run->out, "mazesolve " MAZESOLVE_VERSION "\n");
    } else if (run->args.request != RUN_COMMAND) {
        mazesolve_put_help(&run->out, &run->args);
    } else {
        commands[run->args.command](run);
    }
}

static void report_usage(command_run *run, const char *message) {
    const arguments *args = &run->args;
    const char *topic = args->command != SOLVE ? mazesolve_command_names[args->command]
                        : args->kind != NULL   ? args->kind->name
                                               : "";
    mazesolve_report(run, NULL, message);
    mazesolve_put_format(&run->err, "Try 'mazesolve help%s%s'.\n", *topic != '\0' ? " " : "",
                         topic);
}

/* Where that does not end the program by a signal, it is still no news. */
static bool is_closed_pipe(int error_number) {
#ifdef EPIPE
    return error_number == EPIPE;
#else
    return false;
#endif
}

static void finish_output(command_run *run) {
    mazesolve_put_flush(&run->out);
    if (run->out.failed && !is_closed_pipe(run->out.error_number)) {
        mazesolve_report(run, "cannot write the output", strerror(run->out.error_number));
    }
    mazesolve_put_flush(&run->err);
    if (run->out.failed || run->err.failed) {
        run->status = EXIT_TROUBLE;
    }
}

exit_status mazesolve_cli_run(const char *const *argv, cli_streams streams) {
    command_run run = {.streams = streams, .out.stream = streams.out, .err.stream = streams.err};
    size_t count = 0;
    while (argv[count] != NULL) {
        count++;
    }
    const char **words = calloc(count + 1, sizeof *words);
    mazesolve_error error;
    if (words == NULL) {
        mazesolve_report(&run, NULL, mazesolve_status_text(MAZESOLVE_NO_MEMORY));
    } else if (!mazesolve_arguments_parse(&run.args, argv, words, &error)) {
        report_usage(&run, error.message);
    } else {
        dispatch(&run);
    }
    finish_output(&run);
    free(words);
    return run.status;
}
