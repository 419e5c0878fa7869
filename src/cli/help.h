/* What --help prints. */
#ifndef MAZESOLVE_CLI_HELP_H
#define MAZESOLVE_CLI_HELP_H

#include "cli/arguments.h"

/* The command's name, or else the kind's, or else "". */
const char *mazesolve_help_topic(const arguments *args);

void mazesolve_put_help(output *out, const arguments *args);

#endif
