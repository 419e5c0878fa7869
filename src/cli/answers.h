/* The lines of a ROUTE_FILE. */
#ifndef MAZESOLVE_CLI_ANSWERS_H
#define MAZESOLVE_CLI_ANSWERS_H

#include "support/array.h"
#include "support/error.h"

#include <stdio.h>

typedef struct {
    FILE *stream;
    size_t line;      /* of the answer read last */
    bool labelled;    /* that line had a tab */
    text_buffer text; /* the caller frees it */
} answer_file;

/* Reads a line of at most `limit` bytes. The answer is the part before any tab, and lasts until the
 * next call. NULL, with `failed` filled in, at the END of the file or after trouble. */
const char *mazesolve_answer_read(answer_file *file, size_t limit, failure *failed);

#endif
