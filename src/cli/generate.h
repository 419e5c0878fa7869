/* mazesolve generate KIND */
#ifndef MAZESOLVE_CLI_GENERATE_H
#define MAZESOLVE_CLI_GENERATE_H

#include "cli/run.h"

void mazesolve_run_generate(command_run *run);

/* Says what is wrong with the arguments, or returns NULL. */
const char *mazesolve_check_generate(const arguments *args);

/* Whether `generate` wrote a title, which is then the command that makes its puzzle again. */
bool mazesolve_is_generated_title(const char *title);

#endif
