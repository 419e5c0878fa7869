#include "load/literals.h"

#include "load/advice.h"
#include "support/sizes.h"

#include <string.h>

/* The four digits after a \u, or NOT_UTF8. */
static int32_t read_hex(text_input *input) {
    static const char digits[] = "0123456789abcdef0123456789ABCDEF";
    int32_t code = 0;
    for (int i = 0; i < 4; i++) {
        const int32_t next = input_peek(input);
        const char *digit = is_within(next, 1, 127) ? strchr(digits, next) : NULL;
        if (digit == NULL) {
            return NOT_UTF8;
        }
        input_advance(input);
        code = code * 16 + (int32_t)((digit - digits) % 16);
    }
    return code;
}

/* What follows a backslash, or NOT_UTF8. JSON writes a character past U+FFFF as two halves. */
static int32_t read_escape(text_input *input) {
    const int32_t letter = input_peek(input);
    if (!input_take(input, 'u')) {
        const bool known = is_within(letter, 1, 127) && strchr("\\\"'/nr", letter) != NULL;
        return !known || !input_take(input, letter) ? NOT_UTF8 : letter >= 'n' ? '\n' : letter;
    }
    const int32_t code = read_hex(input);
    if (!is_within(code, 0xd800, 0xdfff)) {
        return code;
    }
    const bool has_low_half = code < 0xdc00 && input_take(input, '\\') && input_take(input, 'u');
    const int32_t low = has_low_half ? read_hex(input) : 0;
    return is_within(low, 0xdc00, 0xdfff) ? 0x10000 + (code - 0xd800) * 0x400 + low - 0xdc00
                                          : NOT_UTF8;
}

int32_t mazesolve_read_quoted_character(text_input *input) {
    const file_place place = input->place;
    int32_t character = input_peek(input);
    if (is_line_end(character)) {
        mazesolve_fail(input, place, "the line ends inside a string; close it with its quote");
    } else if (character == NOT_UTF8 || character == '\0' || character == '\r') {
        mazesolve_blame(input, (placed_character){character, place}, "");
    } else {
        input_advance(input);
        character = character == '\\' ? read_escape(input) : character;
    }
    if (character == NOT_UTF8) {
        mazesolve_fail(input, place,
                       "found a bad escape; a string may use \\\\, \\\", \\', \\/ and \\uXXXX");
    } else if (character == '\n' || character == '\r') {
        mazesolve_fail(input, place,
                       "found a line end in a row; make each row an item of the list");
    }
    return character;
}

int32_t mazesolve_read_bare_digit(text_input *input) {
    static const char *const bits[][2] = {
        {"false", "true"}, {"False", "True"}, {"0.", "1."}, {"0.0", "1.0"}};
    const file_place place = input->place;
    char word[16] = "";
    for (size_t i = 0; i + 1 < sizeof word && is_in_word(input_peek(input)); i++) {
        word[i] = *input->next;
        input_advance(input);
    }
    if (is_within(word[0], '0', '9') && word[1] == '\0') {
        return word[0];
    }
    for (size_t i = 0; i < 2 * COUNT_OF(bits); i++) {
        if (strcmp(word, bits[i / 2][i % 2]) == 0) {
            return i % 2 == 0 ? '0' : '1';
        }
    }
    mazesolve_fail(input, place, "found '%s', but " WHAT_A_CELL_IS, word);
    return '0';
}
