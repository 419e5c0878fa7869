/* The table of commands. */
#ifndef MAZESOLVE_CLI_COMMANDS_H
#define MAZESOLVE_CLI_COMMANDS_H

#include "cli/arguments.h"

/* Solving comes first, and a row of zeros last. */
extern const command_spec mazesolve_commands[];

#endif
