/* What the program gets from the operating system, and the status that it gives back. */
#ifndef MAZESOLVE_CLI_SYSTEM_H
#define MAZESOLVE_CLI_SYSTEM_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

typedef enum { EXIT_SOLVABLE, EXIT_UNSOLVABLE, EXIT_TROUBLE } exit_status;

typedef struct {
    FILE *in;
    FILE *out;
    FILE *err;
    bool in_is_terminal;
    bool out_shows_color; /* what --color=auto means here */
    uint64_t fresh_seed;
} cli_system;

#endif
