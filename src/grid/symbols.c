#include "grid/symbols.h"

#include <string.h>

static const char *symbol_fault(const char *usual, const alphabet *earlier, size_t index,
                                int32_t symbol) {
    if (!is_printable(symbol)) {
        return "must be printable characters in UTF-8";
    }
    if (symbol == ';') {
        return "cannot include ';', which starts a title";
    }
    if (symbol == ' ' && usual[index] != ' ') {
        return usual[0] == ' ' ? "can have a space only in first place" : "cannot include a space";
    }
    return symbol_index(earlier, symbol) != NO_SYMBOL ? "must all differ" : NULL;
}

mazesolve_status mazesolve_symbols_parse(const char *usual, const char *names, const char *text,
                                         alphabet *symbols, mazesolve_error *error) {
    const size_t count = strlen(usual);
    alphabet parsed = {0};
    size_t found = 0;
    for (size_t size = 0; *text != '\0' && found < count; text += size, found++) {
        const int32_t symbol = mazesolve_utf8_decode(text, &size);
        const char *fault = symbol_fault(usual, &parsed, found, symbol);
        if (fault != NULL) {
            mazesolve_error_set(error, 0, 0, "the symbols %s", fault);
            return MAZESOLVE_BAD_ARGUMENT;
        }
        parsed.codes[found] = symbol;
    }
    if (found < count || *text != '\0') {
        mazesolve_error_set(error, 0, 0, "the symbols must be %zu characters, for %s", count,
                            names);
        return MAZESOLVE_BAD_ARGUMENT;
    }
    for (int i = 0; i < (int)count; i++) {
        if (parsed.codes[i] == usual[i] && is_within(parsed.codes[i], 'A', 'Z')) {
            parsed.capital = i;
        }
    }
    const bool space_is_no_cell = usual[0] != ' ';
    const bool are_digits =
        is_within(parsed.codes[0], '0', '9') && is_within(parsed.codes[1], '0', '9');
    parsed.allows_spaces = space_is_no_cell || space_is_cell(&parsed);
    parsed.spaces_separate = space_is_no_cell || are_digits;
    *symbols = parsed;
    return MAZESOLVE_OK;
}

quoted_character mazesolve_quote(int32_t character) {
    quoted_character quoted = {"'"};
    quoted.text[1 + mazesolve_utf8_encode(character, quoted.text + 1)] = '\'';
    return quoted;
}
