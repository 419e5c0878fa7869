/* Goes through the files of a run, and the puzzles of each:
 *
 *     for (puzzle_file file = {0}; mazesolve_next_file(run, &file);) {
 *         while (mazesolve_next_puzzle(run, &file)) { ... file.entry ... }
 *     }
 */
#ifndef MAZESOLVE_CLI_FILES_H
#define MAZESOLVE_CLI_FILES_H

#include "cli/puzzle_file.h"
#include "cli/run.h"

/* Closes the file before, so a loop must run to its end. */
bool mazesolve_next_file(command_run *run, puzzle_file *file);

/* A file that cannot be opened counts as one puzzle, which has failed. */
bool mazesolve_next_puzzle(command_run *run, puzzle_file *file);

/* "-" is standard input. NULL, with `failed` filled in, if the file cannot be opened. */
FILE *mazesolve_open_input(command_run *run, const char *path, failure *failed);
void mazesolve_close_input(const command_run *run, FILE *stream);
const char *mazesolve_input_name(const char *path);

#endif
