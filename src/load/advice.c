#include "load/advice.h"

#include "support/sizes.h"

#include <inttypes.h>
#include <string.h>

/* Characters that cannot be seen, or that an editor or a web page puts in place of others. */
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
    {0x61c, 0x61c, "a mark of text direction"},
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
        if (is_within(character, named[i].first, named[i].last)) {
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

void mazesolve_blame_empty_cell(const row_builder *builder, file_place place, bool may_be_margin) {
    const char *names = builder->format->symbol_names;
    mazesolve_fail(builder->limits->input, place,
                   "found an empty cell; %sfill every such cell, with %s for %.*s, and remove any "
                   "labels or indent",
                   may_be_margin ? "start the table in the first column, or " : "",
                   mazesolve_quote(builder->symbols.codes[0]).text, (int)strcspn(names, ", "),
                   names);
}

void mazesolve_blame_semicolon(const row_builder *builder, file_place place, bool may_be_title) {
    text_input *input = builder->limits->input;
    const bool is_level = builder->symbols.allows_empty_cells;
    const quoted_character filling = mazesolve_quote(builder->symbols.codes[0]);
    if (is_level && may_be_title) {
        mazesolve_fail(input, place,
                       "this line could be a row with an empty first cell, or a title; save the "
                       "table with tabs or commas, or put a word in the title");
    } else if (is_level) {
        mazesolve_fail(input, place,
                       "this table's first cell is empty, so it starts with ';' as a title does; "
                       "save the table with tabs or commas");
    } else if (may_be_title) {
        mazesolve_fail(input, place,
                       "this line could be a row with an empty first cell, labels, or a title; "
                       "fill the row's empty cells with %s, remove the labels, or put a word in "
                       "the title",
                       filling.text);
    } else {
        mazesolve_fail(input, place,
                       "this table's first cell is empty, so it starts with ';' as a title does; "
                       "start the table in the first column, or fill its empty cells with %s",
                       filling.text);
    }
}

/* Beyond ASCII this leaves out punctuation, blocks, arrows and emoji, which may be cells. */
static bool is_letter(int32_t code) {
    return is_within(code, 'a', 'z') || is_within(code, 'A', 'Z') ||
           is_within(code, 0xc0, 0x1fff) || is_within(code, 0x3040, 0xd7ff);
}

bool mazesolve_has_word(const char *text, const char *ends) {
    const char *end = text + strcspn(text, ends);
    int32_t last = 0;
    for (size_t size = 0; text < end; text += size) {
        const int32_t code = mazesolve_utf8_decode(text, &size);
        if (code != last && is_letter(code) && is_letter(last)) {
            return true;
        }
        last = code;
    }
    return false;
}

/* Without a word, a '#' is more likely a wall and a ';' a separator. */
bool mazesolve_blame_comment(text_input *input) {
    const preview ahead = mazesolve_input_preview(input);
    const size_t spaces = strspn(ahead.text, " \t");
    const char *mark = ahead.text + spaces;
    const bool is_comment =
        (mark[0] == '/' && (mark[1] == '/' || mark[1] == '*')) ||
        ((mark[0] == '#' || mark[0] == ';') &&
         mazesolve_has_word(mark + strspn(mark, "#;"), mark[0] == '#' ? "#\n" : ",;\n"));
    if (is_comment) {
        mazesolve_fail(input, (file_place){input->place.line, input->place.column + spaces},
                       "found a comment inside the puzzle; remove it, or move it to a ';' line "
                       "above the puzzle");
    }
    return is_comment;
}

/* Advice that is not about the symbols, or NULL. */
static const char *advice_on_form(const row_builder *builder, placed_character found,
                                  bool in_list) {
    const text_row *row = &builder->row;
    const bool starts_row = row->length == row->indent || found.place.column == row->start.column;
    const bool starts_line = starts_row && !in_list;
    if (found.character == ';' && starts_line) {
        return ", but a title has it in column 1; remove the indent";
    }
    if (found.character == '\t' && space_is_cell(&builder->symbols)) {
        return ADVICE_ON_TAB;
    }
    if (is_separator(&builder->symbols, found.character) &&
        (builder->symbols.spaces_separate || !in_list)) {
        return starts_row ? " where a cell should be; remove it, or " ALL_OR_NONE
                          : " after several characters, but a cell is one character; shorten that "
                            "cell, " ALL_OR_NONE ", or remove any size or labels";
    }
    if (found.character == ':' && !starts_row && !in_list) {
        return ", as after a row's label; remove the labels";
    }
    if (symbol_of(builder, found.character) != NO_SYMBOL) {
        return ", but a row cannot start with it; remove it, or put it at the end of a lane";
    }
    return found.character == '{' && starts_line ? ADVICE_ON_BRACES : NULL;
}

#define REMOVE_IT "remove or replace it"

/* The cures to try before removing what stands around the puzzle. */
static const char *first_cures(const row_builder *builder, int32_t character, bool in_list) {
    if (is_quote(character) && !in_list) {
        return "put quoted rows in [ ], " REMOVE_IT;
    }
    if (builder->row.has_word) {
        return "start a title with ';' in column 1, use --symbols";
    }
    if (is_within(character, '0', '1') && !builder->symbols.spaces_separate) {
        return character == '0'
                   ? "add --symbols 01 for 0 and 1, or --symbols ' 0' for spaces and 0, " REMOVE_IT
                   : "add --symbols ' 1' for spaces and 1, or --symbols 01 for 0 and 1, " REMOVE_IT;
    }
    if (character == ',') {
        return in_list ? "add a missing quote, " REMOVE_IT
                       : "fill a table's cells with 0 and 1 and add --symbols 01";
    }
    return character == ';' || name_of(character) != NULL ? REMOVE_IT : "use --symbols, " REMOVE_IT;
}

void mazesolve_blame_unexpected(const row_builder *builder, placed_character found, bool in_list) {
    if (found.character == ';' && found.place.column == 1 && !in_list) {
        mazesolve_blame_semicolon(builder, found.place, true);
        return;
    }
    const char *advice = advice_on_form(builder, found, in_list);
    char general[256];
    if (advice == NULL) {
        char symbols[MOST_SYMBOLS * LONGEST_UTF8 + 1];
        for (size_t i = 0, length = 0; i < MOST_SYMBOLS; i++) {
            length += mazesolve_utf8_encode(builder->symbols.codes[i], symbols + length);
        }
        (void)snprintf(general, sizeof general,
                       ", but the %s symbols are \"%s\" for %s; %s, or remove any "
                       "code, size or labels around the puzzle",
                       builder->format->name, symbols, builder->format->symbol_names,
                       first_cures(builder, found.character, in_list));
        advice = general;
    }
    mazesolve_blame(builder->limits->input, found, advice);
}
