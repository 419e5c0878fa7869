/* generate --into: each puzzle and its answer as files, all of them or none. Each function reports
 * its own trouble. */
#ifndef MAZESOLVE_CLI_INTO_H
#define MAZESOLVE_CLI_INTO_H

#include "cli/run.h"

typedef struct {
    const char *name;
    size_t count; /* of puzzles */
    int digits;
    char *path;
    size_t path_size;
    size_t written; /* files */
} test_folder;

/* Checks that the folder can be written to. */
void mazesolve_folder_open(command_run *run, test_folder *folder, size_t count);

/* Before the first puzzle it checks that all the names are free. */
void mazesolve_folder_add(command_run *run, test_folder *folder, const mazesolve_solution *solved);

/* Removes all that was written if the run had trouble, or caught a signal. */
void mazesolve_folder_close(command_run *run, test_folder *folder);

#endif
