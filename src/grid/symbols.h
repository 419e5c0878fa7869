/* The characters that a puzzle is written in. */
#ifndef MAZESOLVE_GRID_SYMBOLS_H
#define MAZESOLVE_GRID_SYMBOLS_H

#include "support/error.h"
#include "support/utf8.h"

enum { MOST_SYMBOLS = 5, NO_SYMBOL = -1 };

typedef struct {
    int32_t codes[MOST_SYMBOLS]; /* in the order of --symbols, and then 0 */
    int capital;          /* The symbol with this index, unless 0, may be written in lower case. */
    bool allows_spaces;   /* A space has its usual meaning. */
    bool spaces_separate; /* Spaces alone may stand between cells. */
    bool allows_empty_cells; /* An empty cell is the first symbol. The loader sets this. */
} alphabet;

/* Checks the characters of --symbols against a kind's usual ones, whose names are for the error.
 * A failure leaves `symbols` unchanged. */
mazesolve_status mazesolve_symbols_parse(const char *usual, const char *names, const char *text,
                                         alphabet *symbols, mazesolve_error *error);

/* A printable character in single quotes, for a message. */
typedef struct {
    char text[8];
} quoted_character;

quoted_character mazesolve_quote(int32_t character);

static inline int symbol_index(const alphabet *symbols, int32_t character) {
    for (int i = 0; i < MOST_SYMBOLS && symbols->codes[i] != 0; i++) {
        if (symbols->codes[i] == character) {
            return i;
        }
    }
    const bool is_small =
        symbols->capital > 0 && character == symbols->codes[symbols->capital] - 'A' + 'a';
    return is_small ? symbols->capital : NO_SYMBOL;
}

static inline bool is_cell(const alphabet *symbols, int32_t character) {
    return character == symbols->codes[0] || character == symbols->codes[1];
}

static inline bool space_is_cell(const alphabet *symbols) {
    return symbols->codes[0] == ' ';
}

/* Whether commas, tabs and semicolons may stand between cells. A kind with empty cells may be saved
 * as a table, whatever its symbols. */
static inline bool allows_separators(const alphabet *symbols) {
    return symbols->spaces_separate || symbols->allows_empty_cells;
}

static inline bool is_separator(const alphabet *symbols, int32_t character) {
    const bool may_separate = character == ',' || character == '\t' || character == ';' ||
                              (character == ' ' && symbols->spaces_separate);
    return may_separate && allows_separators(symbols) &&
           symbol_index(symbols, character) == NO_SYMBOL;
}

static inline bool stands_for_space(const alphabet *symbols, int32_t character) {
    return (character == NO_BREAK_SPACE || character == LIGHT_SHADE) && symbols->allows_spaces &&
           symbol_index(symbols, character) == NO_SYMBOL;
}

static inline int32_t as_space(const alphabet *symbols, int32_t character) {
    return stands_for_space(symbols, character) ? ' ' : character;
}

#endif
