/* The whole program as a function, so that tests can call it in process. */
#ifndef MAZESOLVE_CLI_CLI_H
#define MAZESOLVE_CLI_CLI_H

#include "cli/system.h"

/* `argv` lacks the program's name, and ends in NULL. */
exit_status mazesolve_cli_run(const char *const *argv, cli_system system);

#endif
