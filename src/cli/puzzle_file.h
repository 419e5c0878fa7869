/* A file of puzzles, and the puzzle that was last taken from it. */
#ifndef MAZESOLVE_CLI_PUZZLE_FILE_H
#define MAZESOLVE_CLI_PUZZLE_FILE_H

#include "load/reader.h"

typedef struct {
    size_t number; /* among the run's files, from 1 */
    const char *name;
    FILE *stream;
    mazesolve_reader *reader; /* NULL if the file could not be opened */
    size_t count;             /* of the puzzles taken */
    size_t passed;            /* for --nth: the puzzles read, in this file and those before it */
    bool has_several_puzzles;
    collection_entry entry;  /* after the last puzzle, the comments that end the file */
    collection_entry second; /* read early, since the form of the first result depends on it */
} puzzle_file;

#endif
