/* The whole program as a function, so that tests can call it in process. */
#ifndef MAZESOLVE_CLI_CLI_H
#define MAZESOLVE_CLI_CLI_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

typedef enum { EXIT_SOLVABLE, EXIT_UNSOLVABLE, EXIT_TROUBLE } exit_status;

/* What the program gets from the system. */
typedef struct {
    FILE *in;
    FILE *out;
    FILE *err;
    bool in_is_terminal;
    bool out_shows_color; /* what --color=auto means here */
    uint64_t fresh_seed;
} cli_system;

/* `argv` lacks the program's name, and ends in NULL. */
exit_status mazesolve_cli_run(const char *const *argv, cli_system system);

/* The signal that interrupted --into, by which the program should now end, or 0. */
int mazesolve_caught_signal(void);

#endif
