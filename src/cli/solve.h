/* mazesolve KIND */
#ifndef MAZESOLVE_CLI_SOLVE_H
#define MAZESOLVE_CLI_SOLVE_H

#include "cli/run.h"

void mazesolve_run_solve(command_run *run);

/* Says what is wrong with the arguments, or returns NULL. */
const char *mazesolve_check_solve(const arguments *args);

#endif
