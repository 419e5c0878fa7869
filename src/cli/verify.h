/* mazesolve verify KIND */
#ifndef MAZESOLVE_CLI_VERIFY_H
#define MAZESOLVE_CLI_VERIFY_H

#include "cli/run.h"

void mazesolve_run_verify(command_run *run);

/* Says what is wrong with the arguments, or returns NULL. */
const char *mazesolve_check_verify(const arguments *args);

#endif
