/* How a list writes one character: in a string, or as a bare number or word. */
#ifndef MAZESOLVE_LOAD_LITERALS_H
#define MAZESOLVE_LOAD_LITERALS_H

#include "load/input.h"

#define WHAT_A_CELL_IS "a cell is one digit, one quoted character, true, false, 1.0 or 0.0"

static inline bool is_in_word(int32_t character) {
    return is_within(character, '0', '9') || is_within(character, 'a', 'z') ||
           is_within(character, 'A', 'Z') || character == '.' || character == '-';
}

/* These read one character of a string, or one bare cell. If it is bad, they fail the input. */
int32_t mazesolve_read_quoted_character(text_input *input);
int32_t mazesolve_read_bare_digit(text_input *input);

#endif
