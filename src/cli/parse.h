/* Splits the words of a command line into a command, options and operands, and checks them. */
#ifndef MAZESOLVE_CLI_PARSE_H
#define MAZESOLVE_CLI_PARSE_H

#include "cli/arguments.h"

/* `words` is scratch space for as many as argv has, and the operands end up in it. For a usage
 * error it returns false and fills in `error`. */
bool mazesolve_arguments_parse(arguments *args, const char *const *argv, const char **words,
                               mazesolve_error *error);

#endif
