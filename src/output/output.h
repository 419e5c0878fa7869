/* A stream that remembers its first failed write and then ignores the rest, so that callers check
 * once. Users' text goes through an escaping function, and so stays text. */
#ifndef MAZESOLVE_OUTPUT_OUTPUT_H
#define MAZESOLVE_OUTPUT_OUTPUT_H

#include "support/compiler.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>

typedef struct {
    FILE *stream;
    bool colored;
    bool failed;
    int error_number;
} output;

typedef enum { INK_PLAIN, INK_FAINT, INK_WALL, INK_GOOD, INK_REACHED, INK_BAD, INK_WATER } ink;

void mazesolve_put_bytes(output *out, const char *bytes, size_t count);
void mazesolve_put(output *out, const char *text);
PRINTF_LIKE(2) void mazesolve_put_format(output *out, const char *format, ...);
void mazesolve_put_flush(output *out);

/* Does nothing unless the output is colored. */
void mazesolve_put_ink(output *out, ink color);

/* For a terminal: control characters, and bytes that are not UTF-8, as \xNN. */
void mazesolve_put_escaped(output *out, const char *text);

/* A JSON string with its quotes, or null. */
void mazesolve_put_json(output *out, const char *text);

/* The inside of a JSON string. */
void mazesolve_put_json_part(output *out, const char *text);

/* The content of an XML element. */
void mazesolve_put_xml(output *out, const char *text);

#endif
