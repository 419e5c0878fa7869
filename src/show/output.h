/* A buffered stream that remembers its first failed write and then ignores the rest, so that
 * callers check once. Users' text goes through an escaping function, and so stays text. */
#ifndef MAZESOLVE_SHOW_OUTPUT_H
#define MAZESOLVE_SHOW_OUTPUT_H

#include "support/compiler.h"

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

typedef struct {
    FILE *stream;
    bool colored;
    bool failed;
    int error_number;
    size_t used;
    char buffer[THRESHOLD(1 << 14, 16)];
} output;

typedef enum {
    INK_PLAIN,
    INK_FAINT,
    INK_GOOD,
    INK_SETBACK,
    INK_REACHED,
    INK_BAD,
    INK_WATER,
    INK_WOOD
} ink;

void mazesolve_put_bytes(output *out, const char *bytes, size_t count);
void mazesolve_put_character(output *out, int32_t character);
void mazesolve_put_number(output *out, const char *lead, size_t number);
PRINTF_LIKE(2, 3) void mazesolve_put_format(output *out, const char *format, ...);
void mazesolve_put_flush(output *out);
void mazesolve_put_close(output *out);

static inline void put(output *out, const char *text) {
    mazesolve_put_bytes(out, text, strlen(text));
}

/* Does nothing unless the output is colored. */
void mazesolve_put_ink(output *out, ink color);

typedef void text_writer(output *out, const char *text);

/* For a terminal: control characters, and bytes that are not UTF-8, as \xNN. */
text_writer mazesolve_put_escaped;

/* A JSON string with its quotes, or null; and the inside of one. */
text_writer mazesolve_put_json;
text_writer mazesolve_put_json_part;

/* The content of an XML element. */
text_writer mazesolve_put_xml;

#endif
