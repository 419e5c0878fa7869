#include "grid/list.h"

#include "grid/advice.h"

#include <string.h>

#define SPLIT_PUZZLES "if this is a list of whole puzzles, split it with jq -c '.[]'"

static bool is_at_title(text_input *input) {
    return input_peek(input) == ';' && input->place.column == 1;
}

static void blame_next(const list_parser *list, const char *advice) {
    text_input *input = list->input;
    const int32_t next = input_peek(input);
    if (next == END_OF_INPUT || is_at_title(input)) {
        mazesolve_fail(input, input->place,
                       "the list that starts on line %zu is not closed; end it with ']'",
                       list->start.line);
    } else {
        advice = next == '{' ? ", but a puzzle is not a JSON object; take out the rows of each "
                               "with jq -c '.[].rows'"
                             : advice;
        mazesolve_blame(input, (placed_character){next, input->place}, advice);
    }
}

static inline bool take(const list_parser *list, int32_t character) {
    const bool found = input_peek(list->input) == character;
    if (found) {
        input_advance(list->input);
    }
    return found;
}

/* Tells whether there was any. */
static inline bool skip_white_space(const list_parser *list) {
    text_input *input = list->input;
    const row_builder *builder = list->filter->builder;
    for (bool found = false;; found = true) {
        const int32_t next = as_space(&builder->symbols, input_peek(input));
        if (next != ' ' && next != '\t' && next != '\n') {
            return found;
        }
        mazesolve_limit_text(builder->limits, input->place, 1, "white space in a list");
        if (next == '\n') {
            mazesolve_input_next_line(input);
        } else {
            input_advance(input);
        }
    }
}

/* Steps over what separates an item from the next. */
static inline void end_item(const list_parser *list) {
    const bool is_spaced = skip_white_space(list);
    if (take(list, ',')) {
        skip_white_space(list);
    } else if (!is_spaced && input_peek(list->input) != ']') {
        blame_next(list, " right after an item; a cell is one digit or one quoted character, and "
                         "a comma or a space parts the items");
    }
}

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
static int32_t read_escape(const list_parser *list) {
    const int32_t letter = input_peek(list->input);
    if (!take(list, 'u')) {
        const bool known = is_within(letter, 1, 127) && strchr("\\\"'/nr", letter) != NULL;
        return !known || !take(list, letter) ? NOT_UTF8 : letter >= 'n' ? '\n' : letter;
    }
    const int32_t code = read_hex(list->input);
    if (!is_within(code, 0xd800, 0xdfff)) {
        return code;
    }
    const bool has_low_half = code < 0xdc00 && take(list, '\\') && take(list, 'u');
    const int32_t low = has_low_half ? read_hex(list->input) : 0;
    return is_within(low, 0xdc00, 0xdfff) ? 0x10000 + (code - 0xd800) * 0x400 + low - 0xdc00
                                          : NOT_UTF8;
}

static void read_character(const list_parser *list, bool starts_row) {
    text_input *input = list->input;
    const file_place place = input->place;
    int32_t character = input_peek(input);
    if (is_line_end(character)) {
        mazesolve_fail(input, place, "the line ends inside a string; close it with its quote");
        return;
    }
    if (character == NOT_UTF8 || character == '\0' || character == '\r') {
        mazesolve_blame(input, (placed_character){character, place}, "");
        return;
    }
    input_advance(input);
    character = character == '\\' ? read_escape(list) : character;
    if (character == NOT_UTF8) {
        mazesolve_fail(input, place,
                       "found a bad escape; a string may use \\\\, \\\", \\', \\/ and \\uXXXX");
    } else if (character == '\n' || character == '\r') {
        mazesolve_fail(input, place,
                       "found a line end in a row; make each row an item of the list");
    } else if (character == ';' && starts_row) {
        mazesolve_fail(input, place,
                       "a row cannot start with ';'; put a title on a line above the list");
    } else {
        mazesolve_filter_add(list->filter, character, place);
    }
}

static void read_string_row(const list_parser *list, int32_t quote) {
    text_input *input = list->input;
    const alphabet *symbols = &list->filter->builder->symbols;
    const bool may_pack = !is_cell(symbols, quote) && !is_cell(symbols, '\\');
    input_advance(input);
    const size_t first_column = input->place.column;
    while (input_ok(input)) {
        if (may_pack) {
            filter_add_cells(list->filter);
        }
        if (take(list, quote)) {
            return;
        }
        read_character(list, input->place.column == first_column);
    }
}

static void read_string_cell(const list_parser *list, int32_t quote, bool starts_row) {
    const file_place place = list->input->place;
    input_advance(list->input);
    size_t length = 0;
    for (; input_ok(list->input) && !take(list, quote); length++) {
        read_character(list, starts_row && length == 0);
    }
    if (length != 1 && input_ok(list->input)) {
        mazesolve_fail(list->input, place, "a cell is one character; %s",
                       length > 1 ? SPLIT_PUZZLES : "fill in this empty one, or remove it");
    }
}

static void read_digit(const list_parser *list, int32_t digit) {
    const row_builder *builder = list->filter->builder;
    const char *usual = builder->format->symbols;
    const bool is_bit = builder->format->digits_are_bits && digit <= '1' &&
                        builder->symbols.codes[0] == usual[0] &&
                        builder->symbols.codes[1] == usual[1];
    mazesolve_filter_add(list->filter, is_bit ? usual[digit - '0'] : digit, list->input->place);
    input_advance(list->input);
}

static void read_cells(const list_parser *list) {
    text_input *input = list->input;
    row_builder *builder = list->filter->builder;
    skip_white_space(list);
    for (bool starts_row = true; input_ok(input) && !take(list, ']'); starts_row = false) {
        const int32_t next = input_peek(input);
        if (is_within(next, '0', '9')) {
            read_digit(list, next);
        } else if (next == '"' || next == '\'') {
            read_string_cell(list, next, starts_row);
        } else if (next == '[') {
            blame_next(list, " inside a row; " SPLIT_PUZZLES);
        } else {
            blame_next(list, " where a cell should be; write a digit or one quoted character");
        }
        builder->limits->text_bytes = 0;
        end_item(list);
    }
}

static void end_list(list_parser *list) {
    list->last_line = list->input->place.line;
    skip_white_space(list);
    if (take(list, ',')) {
        skip_white_space(list);
    }
    const int32_t next = input_peek(list->input);
    if (next != END_OF_INPUT && next != '[' && next != BYTE_ORDER_MARK &&
        !is_at_title(list->input)) {
        blame_next(list, " after the list; remove it, or part puzzles with a ';' line");
    }
}

bool mazesolve_list_read_row(list_parser *list) {
    text_input *input = list->input;
    if (list->items++ == 0) {
        take(list, '[');
        skip_white_space(list);
    } else {
        end_item(list);
    }
    if (take(list, ']')) {
        end_list(list);
        return false;
    }
    mazesolve_filter_begin(list->filter, input->place);
    const int32_t next = input_peek(input);
    if (take(list, '[')) {
        read_cells(list);
    } else if (next == '"' || next == '\'') {
        read_string_row(list, next);
    } else {
        blame_next(list, " where a row should be; each is a quoted string, or cells in brackets "
                         "of its own");
    }
    if (input_ok(input)) {
        mazesolve_filter_end(list->filter, true);
    }
    return true;
}
