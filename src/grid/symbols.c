#include "grid/reader.h"

#include <string.h>

static const char *symbol_fault(const char *usual, const char *text, size_t index) {
    const char symbol = text[index];
    if (symbol < ' ' || symbol > '~') {
        return "must be printable ASCII characters";
    }
    if (symbol == ';') {
        return "cannot include ';', which starts a title";
    }
    if (symbol == ' ' && usual[index] != ' ') {
        return usual[0] == ' ' ? "can have a space only in first place" : "cannot include a space";
    }
    return strchr(text + index + 1, symbol) != NULL ? "must all differ" : NULL;
}

/* The new symbol that stands where a usual one did. */
static char renamed(const char *usual, const char *text, char symbol) {
    return text[strchr(usual, symbol) - usual];
}

mazesolve_status mazesolve_symbols_parse(const grid_format *format, const char *text,
                                         alphabet *symbols, mazesolve_error *error) {
    const alphabet *usual = &format->symbols;
    const size_t count = strlen(usual->all);
    if (strlen(text) != count) {
        mazesolve_error_set(error, 0, 0, "the symbols must be %zu ASCII characters, for %s", count,
                            format->symbol_names);
        return MAZESOLVE_BAD_ARGUMENT;
    }
    for (size_t i = 0; i < count; i++) {
        const char *fault = symbol_fault(usual->all, text, i);
        if (fault != NULL) {
            mazesolve_error_set(error, 0, 0, "the symbols %s", fault);
            return MAZESOLVE_BAD_ARGUMENT;
        }
    }
    memcpy(symbols->all, text, count + 1);
    for (size_t bit = 0; bit < 2; bit++) {
        symbols->cell[bit] = renamed(usual->all, text, usual->cell[bit]);
        symbols->arrow[bit] = renamed(usual->all, text, usual->arrow[bit]);
    }
    symbols->start = renamed(usual->all, text, usual->start);
    return MAZESOLVE_OK;
}
