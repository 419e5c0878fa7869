/* The state of one run of a command. */
#ifndef MAZESOLVE_CLI_RUN_H
#define MAZESOLVE_CLI_RUN_H

#include "cli/arguments.h"
#include "cli/system.h"
#include "show/page.h"

struct command_run {
    arguments args;
    cli_system system;
    output out;
    output err;
    exit_status status;
    bool has_printed; /* for a command that separates one puzzle's output from the last */
    html_page page;   /* for --html */
};

static inline void note_verdict(command_run *run, bool good) {
    if (!good && run->status == EXIT_SOLVABLE) {
        run->status = EXIT_UNSOLVABLE;
    }
}

#endif
