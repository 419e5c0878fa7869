#include "grid/advice.h"

#include "grid/separated.h"
#include "support/sizes.h"

#include <inttypes.h>
#include <string.h>

/* Those that cannot be seen, or that an editor or a web page puts in place of another. */
static const struct {
    int32_t first;
    int32_t last;
    const char *name;
} named[] = {
    {'\t', '\t', "a tab"},
    {'\f', '\f', "a form feed"},
    {0x1a, 0x1a, "a Ctrl-Z, the end-of-file mark of DOS"},
    {0x1b, 0x1b, "an escape code, as for color on a terminal"},
    {' ', ' ', "a space"},
    {',', ',', "a comma"},
    {0xa0, 0xa0, "a no-break space"},
    {0xad, 0xad, "a soft hyphen"},
    {0x2000, 0x200a, "a space of a special width"},
    {0x200b, 0x200b, "a zero-width space"},
    {0x200c, 0x200d, "a zero-width joiner or non-joiner"},
    {0x200e, 0x200f, "a mark of text direction"},
    {0x2010, 0x2015, "a typographic dash"},
    {0x2018, 0x201f, "a curly quote"},
    {0x2026, 0x2026, "an ellipsis in place of three dots"},
    {0x2028, 0x2029, "a Unicode line or paragraph separator"},
    {0x202a, 0x202e, "a mark of text direction"},
    {0x202f, 0x202f, "a narrow no-break space"},
    {0x2060, 0x2060, "a zero-width word joiner"},
    {0x2066, 0x2069, "a mark of text direction"},
    {0x3000, 0x3000, "a full-width space"},
    {0xfe00, 0xfe0f, "a variation selector, as follows an emoji"},
    {0xff01, 0xff5e, "a full-width look-alike of an ASCII character"},
};

static const char *name_of(int32_t character) {
    for (size_t i = 0; i < COUNT_OF(named); i++) {
        if (character >= named[i].first && character <= named[i].last) {
            return named[i].name;
        }
    }
    return is_printable(character) ? NULL : "an invisible character";
}

/* The whole message, for a character that is wrong anywhere. */
static const char *fault_of(int32_t character) {
    switch (character) {
    case '\0':
        return "a NUL byte; the input must be ASCII or UTF-8 text";
    case NOT_UTF8:
        return "a byte that is not UTF-8; the input must be ASCII or UTF-8 text";
    case '\r':
        return "a lone carriage return; end lines with LF or CRLF";
    case BYTE_ORDER_MARK:
        return "a byte-order mark, so two files seem to have been joined; put a ';' line between "
               "them";
    default:
        return NULL;
    }
}

void mazesolve_blame(text_input *input, placed_character found, const char *advice) {
    const int32_t character = found.character;
    const char *name = name_of(character);
    if (fault_of(character) != NULL) {
        mazesolve_fail(input, found.place, "found %s", fault_of(character));
        return;
    }
    char code[16] = "";
    if (character > '~' || (character < ' ' && character != '\t')) {
        (void)snprintf(code, sizeof code, " (U+%04" PRIX32 ")", (uint32_t)character);
    }
    mazesolve_fail(input, found.place, "found %s%s%s",
                   name != NULL ? name : mazesolve_quote(character).text, code, advice);
}

/* Advice that is not about the symbols, or NULL. */
static const char *advice_on_form(const row_builder *builder, int32_t character,
                                  row_context context) {
    const bool starts_line = context.starts_row && !context.in_list;
    if (character == ';') {
        return starts_line ? ", but a title has it in column 1; remove the indent"
                           : ", which is no separator, since it starts titles; remove it, or save "
                             "a spreadsheet with commas";
    }
    if (is_separator(builder, character)) {
        return starts_line ? " where a cell should be; remove it, or fill in the empty cell"
                           : ", but the cells before it are not separated; separate all of a "
                             "puzzle's cells or none";
    }
    if (context.is_complete) {
        return " after the last row; remove this line, or start it with ';'";
    }
    if (character == '{' && starts_line) {
        return ", but a puzzle is not a JSON object; take out its rows with jq -c .rows";
    }
    return NULL;
}

static const char *cure_for(const row_builder *builder, int32_t character, row_context context) {
    const bool has_two_symbols = builder->symbols.codes[2] == 0;
    if (character == ',') {
        return "remove it, since only cells that are digits may be separated";
    }
    if ((character == '"' || character == '\'') && !context.in_list) {
        return "remove the quotes, or put the rows in [ ] as a list";
    }
    if (name_of(character) != NULL || (has_two_symbols && builder->symbols_seen == 3)) {
        return "remove or replace it";
    }
    if (!context.has_rows && context.starts_row && !builder->symbols.allows_separators &&
        is_within(character, '0', '1')) {
        return "if they are 0 and 1 here, add --symbols 01";
    }
    return "replace it or use --symbols";
}

void mazesolve_blame_unexpected(const row_builder *builder, placed_character found,
                                row_context context) {
    const int32_t character = found.character;
    const bool may_be_title = context.starts_row && !context.in_list &&
                              (found.place.column == 1 || !context.has_rows) &&
                              name_of(character) == NULL && !is_within(character, '0', '1');
    const char *advice = advice_on_form(builder, character, context);
    char about_symbols[200];
    if (advice == NULL) {
        char symbols[MOST_SYMBOLS * LONGEST_UTF8 + 1];
        for (size_t i = 0, length = 0; i < MOST_SYMBOLS; i++) {
            length += mazesolve_utf8_encode(builder->symbols.codes[i], symbols + length);
        }
        (void)snprintf(about_symbols, sizeof about_symbols,
                       ", but the symbols are \"%s\" for %s; %s%s", symbols,
                       builder->format->symbol_names, cure_for(builder, character, context),
                       may_be_title ? " (a title or comment starts with ';')" : "");
    }
    mazesolve_blame(builder->limits->input, found, advice != NULL ? advice : about_symbols);
}
