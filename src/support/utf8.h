/* UTF-8, whatever the locale. */
#ifndef MAZESOLVE_SUPPORT_UTF8_H
#define MAZESOLVE_SUPPORT_UTF8_H

#include <stddef.h>
#include <stdint.h>

enum { NOT_UTF8 = -1, LONGEST_UTF8 = 4 };

/* The code point that starts a NUL-ended text, and its size in bytes. A byte that starts no valid
 * sequence is NOT_UTF8, of size 1. */
int32_t mazesolve_utf8_decode(const char *text, size_t *size);

/* Writes a valid code point and a NUL, and returns its size without the NUL. */
size_t mazesolve_utf8_encode(int32_t code, char text[LONGEST_UTF8 + 1]);

#endif
