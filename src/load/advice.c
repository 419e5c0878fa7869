#include "load/advice.h"

#include "load/separated.h"
#include "support/sizes.h"

#include <inttypes.h>
#include <string.h>

#define DIGITS "0123456789"
#define AROUND_CELLS " ,;\t\""
#define NOT_SEPARATED ", but the cells before it are not separated; " ALL_OR_NONE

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

const char *mazesolve_advice_on_braces(const char *text, bool in_list) {
    if (strchr(text, ':') == NULL) {
        return ", but a list or a matrix needs square brackets; write [ and ] for { and }";
    }
    return in_list ? ", but a puzzle is not an object; keep only the rows of each, as jq -c "
                     "'.[].rows' does"
                   : ", but a puzzle is not an object; keep only its rows, as jq -c .rows does";
}

/* Advice that is not about the symbols, or NULL. */
static const char *advice_on_form(const row_builder *builder, placed_character found,
                                  row_context context) {
    const bool starts_line = context.starts_row && !context.in_list;
    if (found.character == ';' && starts_line) {
        return found.place.column > 1 ? ", but a title has it in column 1; remove the indent"
                                      : NO_TITLE_BUT_A_ROW;
    }
    if (is_separator(&builder->symbols, found.character)) {
        return context.starts_row ? " where a cell should be; remove it, or fill in the empty cell"
               : context.has_rows ? NOT_SEPARATED
                                  : NOT_SEPARATED ", or remove a header, such as a size";
    }
    if (context.is_complete) {
        return context.in_list ? " after the last row; remove this item"
                               : " after the last row; remove this line, or start it with ';'";
    }
    if (symbol_of(builder, found.character) != NO_SYMBOL) {
        return ", but a row cannot start with it; remove it, or put it at the end of a lane";
    }
    if (found.character == '{' && starts_line) {
        return mazesolve_advice_on_braces(builder->rest.text, false);
    }
    return NULL;
}

/* Whether the line is separated numbers, of which one is longer than a character. */
static bool has_long_number(const row_builder *builder, placed_character found,
                            row_context context) {
    const char *text = builder->rest.text;
    const size_t length = strcspn(text, "\r\n");
    const bool is_separated = context.is_separated || strcspn(text, AROUND_CELLS) < length;
    bool is_long = builder->row.cells.length > builder->row.indent &&
                   builder->row.end.column == found.place.column;
    for (size_t i = 0; i < length; i++) {
        is_long = is_long || strspn(text + i, DIGITS ".-") > 1;
    }
    return is_long && is_separated && strcspn(text, DIGITS) < length &&
           strspn(text, DIGITS ".-+eE" AROUND_CELLS) >= length;
}

typedef struct {
    int32_t codes[sizeof(preview) + MOST_SYMBOLS];
    size_t distinct;
    size_t total;
} character_count;

static void count_character(character_count *count, int32_t character) {
    size_t index = 0;
    while (index < count->distinct && count->codes[index] != character) {
        index++;
    }
    count->codes[index] = character;
    count->distinct = larger(count->distinct, index + 1);
    count->total++;
}

/* Whether the puzzle so far, and a little more, has no more characters than the kind has symbols.
 * `are_digits` says that its rest is digits, which may be separated. */
static bool symbols_could_help(const row_builder *builder, row_context context, bool are_digits) {
    const grid_format *format = builder->format;
    const bool only_indent_seen = context.starts_row && !context.has_rows;
    character_count count = {.distinct = 0};
    for (size_t i = 0; i < MOST_SYMBOLS && !(are_digits && only_indent_seen); i++) {
        if ((builder->symbols_seen >> i & 1) != 0) {
            count_character(&count, builder->symbols.codes[i]);
        }
    }
    bool is_in_bank = format->starts_with_bank && !context.has_rows;
    size_t size = 0;
    for (const char *text = builder->rest.text; true; text += size) {
        const int32_t character = as_space(&builder->symbols, mazesolve_utf8_decode(text, &size));
        const bool ends_line = character == '\0' || character == '\r' || character == '\n';
        if (is_in_bank && ends_line && (count.distinct > 1 || count.total < 3)) {
            return false;
        }
        if (character == '\0' || (character == '\n' && text[1] == ';')) {
            return count.distinct <= strlen(format->symbols);
        }
        is_in_bank = is_in_bank && !ends_line;
        const bool may_separate = (are_digits || format->symbols[0] != ' ') &&
                                  is_within(character, 1, 127) &&
                                  strchr(AROUND_CELLS, character) != NULL;
        if (!ends_line && !may_separate) {
            count_character(&count, character);
        }
    }
}

/* Whether the rest of the puzzle, as far as it is known, has only these characters. */
static bool rest_has_only(const row_builder *builder, const char *characters) {
    const char *text = builder->rest.text;
    const char *title = strstr(text, "\n;");
    return strspn(text, characters) >= (title != NULL ? (size_t)(title - text) : strlen(text));
}

static const char *cure_for(const row_builder *builder, int32_t character, row_context context,
                            bool is_long) {
    const bool are_digits = rest_has_only(builder, DIGITS AROUND_CELLS "\r\n");
    const bool could_help = !is_long && symbols_could_help(builder, context, are_digits);
    if (could_help && !builder->symbols.allows_separators && context.starts_row &&
        !context.has_rows && strpbrk(builder->rest.text, "01") != NULL &&
        rest_has_only(builder, "01" AROUND_CELLS "\r\n")) {
        return "if they are 0 and 1 here, add --symbols 01";
    }
    if (character == ',' && context.in_list) {
        return "add a missing quote before it, or remove it";
    }
    if (character == ',' || character == ';') {
        return "remove it, since only cells that are digits may be separated";
    }
    if ((character == '"' || character == '\'') && !context.in_list) {
        return "remove the quotes, or put the rows in [ ] as a list";
    }
    if (name_of(character) == NULL && could_help) {
        return "replace it or use --symbols";
    }
    return name_of(character) != NULL || context.has_rows || context.in_list
               ? "remove or replace it"
               : "replace it, or remove any code or header, such as a size: only the puzzle may "
                 "stand in the file";
}

void mazesolve_blame_unexpected(const row_builder *builder, placed_character found,
                                row_context context) {
    const int32_t character = found.character;
    const char *advice = advice_on_form(builder, found, context);
    char about_symbols[256];
    if (advice == NULL) {
        const bool is_long = !context.in_list && has_long_number(builder, found, context);
        const bool may_be_title = context.starts_row && !context.in_list && !is_long &&
                                  (found.place.column == 1 || !context.has_rows) &&
                                  name_of(character) == NULL && !is_within(character, '0', '1');
        char symbols[MOST_SYMBOLS * LONGEST_UTF8 + 1];
        for (size_t i = 0, length = 0; i < MOST_SYMBOLS; i++) {
            length += mazesolve_utf8_encode(builder->symbols.codes[i], symbols + length);
        }
        (void)snprintf(
            about_symbols, sizeof about_symbols, ", but the symbols are \"%s\" for %s%s; %s%s",
            symbols, builder->format->symbol_names, is_long ? ", and a cell is one character" : "",
            cure_for(builder, character, context, is_long),
            may_be_title ? " (a title or comment starts with ';')" : "");
    }
    mazesolve_blame(builder->limits->input, found, advice != NULL ? advice : about_symbols);
}
