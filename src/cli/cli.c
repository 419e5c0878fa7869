#include "cli/cli.h"

#include "cli/help.h"
#include "cli/parse.h"
#include "cli/report.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static void dispatch(command_run *run) {
    const char *color = run->args.given[OPTION_COLOR];
    run->out.colored = color == NULL || strcmp(color, "auto") == 0 ? run->system.out_shows_color
                                                                   : strcmp(color, "always") == 0;
    if (has(&run->args, OPTION_HELP)) {
        mazesolve_put_help(&run->out, &run->args);
    } else {
        run->args.command->run(run);
    }
}

static void report_usage(command_run *run, const char *message) {
    const char *topic = mazesolve_help_topic(&run->args);
    mazesolve_report(run, NULL, message);
    mazesolve_put_format(&run->err, "Try 'mazesolve help%s%s'.\n", *topic != '\0' ? " " : "",
                         topic);
}

/* A closed pipe is not worth a message, even where it does not end the program by a signal. */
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

exit_status mazesolve_cli_run(const char *const *argv, cli_system system) {
    command_run run = {.system = system, .out.stream = system.out, .err.stream = system.err};
    size_t count = 0;
    while (argv[count] != NULL) {
        count++;
    }
    const char **words = calloc(count + 1, sizeof *words);
    mazesolve_error error;
    if (words == NULL) {
        mazesolve_report(&run, NULL, mazesolve_status_text(MAZESOLVE_NO_MEMORY));
    } else if (count > 0 && strcmp(argv[0], "--version") == 0) {
        put(&run.out, "mazesolve " MAZESOLVE_VERSION "\n");
    } else if (!mazesolve_arguments_parse(&run.args, argv, words, &error)) {
        report_usage(&run, error.message);
    } else {
        dispatch(&run);
    }
    finish_output(&run);
    free(words);
    return run.status;
}
