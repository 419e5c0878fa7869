#include "load/list.h"

#include "load/advice.h"
#include "load/literals.h"

#include <string.h>

#define SPLIT_PUZZLES "if this is a list of whole puzzles, split it, as jq -c '.[]' does"

static bool is_quote(int32_t character) {
    return character == '"' || character == '\'';
}

static bool is_at_title(text_input *input) {
    return input_peek(input) == ';' && input->place.column == 1;
}

static void blame_next(const list_parser *list, const char *advice) {
    text_input *input = list->input;
    const int32_t next = input_peek(input);
    const preview ahead = mazesolve_input_preview(input);
    if (next == END_OF_INPUT || is_at_title(input)) {
        mazesolve_fail(input, input->place,
                       "the list that starts on line %zu is not closed; end it with ']'",
                       list->start.line);
    } else if (strncmp(ahead.text, "...", 3) == 0) {
        mazesolve_fail(input, input->place,
                       "found '...', so the matrix was printed with parts left out; print it "
                       "whole, as NumPy does after .tolist()");
    } else {
        mazesolve_blame(input, (placed_character){next, input->place},
                        next == '{' ? mazesolve_advice_on_braces(ahead.text, true) : advice);
    }
}

void mazesolve_list_follow(list_parser *list, int32_t character) {
    if (list->quote != 0) {
        list->quote = character == list->quote || character == '\n' ? 0 : list->quote;
        return;
    }
    if (is_quote(character)) {
        list->quote = character;
    } else if (character == '[') {
        list->depth++;
    } else if (character == ']' && list->depth > 0) {
        list->depth--;
    }
    if (character > ' ' && list->input->place.line == list->start.line) {
        list->first_line_ends_in_item = character != ',' && character != '[';
    }
}

/* A matrix may have its rows in column 1, but then its first line seldom ends in an item. */
bool mazesolve_list_meets_another(const list_parser *list) {
    return list->depth > 0 && (list->first_line_ends_in_item || list->last_row_was_string) &&
           list->input->place.column == 1 && input_peek(list->input) == '[';
}

static inline bool take(list_parser *list, int32_t character) {
    const bool found = input_take(list->input, character);
    if (found) {
        mazesolve_list_follow(list, character);
    }
    return found;
}

/* Tells whether there was any. */
static inline bool skip_white_space(list_parser *list) {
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
        if (next == '\n' && list->next_list.line == 0 && mazesolve_list_meets_another(list)) {
            list->next_list = input->place;
        }
    }
}

/* Steps over what separates an item from the next, and tells whether it had a comma. */
static inline bool end_item(list_parser *list) {
    const bool is_spaced = skip_white_space(list);
    const bool has_comma = take(list, ',');
    if (has_comma) {
        skip_white_space(list);
    } else if (!is_spaced && input_peek(list->input) != ']') {
        blame_next(list, " right after an item; add the missing comma or quote, or remove it");
    }
    return has_comma;
}

static void read_character(const list_parser *list, bool starts_row) {
    const file_place place = list->input->place;
    const int32_t character = mazesolve_read_quoted_character(list->input);
    if (character == ';' && starts_row) {
        mazesolve_fail(list->input, place,
                       "a row cannot start with ';'; put a title on a line above the list");
    } else if (input_ok(list->input)) {
        mazesolve_filter_add(list->filter, character, place);
    }
}

static void read_string_row(list_parser *list, int32_t quote) {
    text_input *input = list->input;
    const alphabet *symbols = &list->filter->builder->symbols;
    const bool may_pack = !is_cell(symbols, quote) && !is_cell(symbols, '\\');
    take(list, quote);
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

static void read_string_cell(list_parser *list, int32_t quote, bool starts_row) {
    const file_place place = list->input->place;
    take(list, quote);
    size_t length = 0;
    for (; input_ok(list->input) && !take(list, quote); length++) {
        read_character(list, starts_row && length == 0);
    }
    if (length != 1 && input_ok(list->input)) {
        mazesolve_fail(list->input, place, "a cell is one character; %s",
                       length > 1 ? SPLIT_PUZZLES : "fill in this empty one, or remove it");
    }
}

static void read_bare_cell(list_parser *list) {
    const row_builder *builder = list->filter->builder;
    const char *usual = builder->format->symbols;
    const file_place place = list->input->place;
    const int32_t digit = mazesolve_read_bare_digit(list->input);
    const bool is_bit = builder->format->digits_are_bits && digit <= '1' &&
                        builder->symbols.codes[0] == usual[0] &&
                        builder->symbols.codes[1] == usual[1];
    mazesolve_list_follow(list, digit);
    mazesolve_filter_add(list->filter, is_bit ? usual[digit - '0'] : digit, place);
}

static void read_cells(list_parser *list) {
    text_input *input = list->input;
    skip_white_space(list);
    for (bool starts_row = true; input_ok(input) && !take(list, ']'); starts_row = false) {
        const int32_t next = input_peek(input);
        if (is_in_word(next) && next != '.') {
            read_bare_cell(list);
        } else if (is_quote(next)) {
            read_string_cell(list, next, starts_row);
        } else {
            blame_next(list, next == '[' ? " inside a row; " SPLIT_PUZZLES
                                         : " where a cell should be; " WHAT_A_CELL_IS);
        }
        list->filter->builder->limits->text_bytes = 0;
        end_item(list);
    }
}

void mazesolve_list_open(list_parser *list) {
    take(list, '[');
    skip_white_space(list);
}

bool mazesolve_list_close(list_parser *list) {
    text_input *input = list->input;
    list->last_line = input->place.line;
    skip_white_space(list);
    if (take(list, ',')) {
        skip_white_space(list);
    }
    const int32_t next = input_peek(input);
    const bool is_puzzle_next =
        next == END_OF_INPUT || next == '[' || next == BYTE_ORDER_MARK || is_at_title(input);
    list->has_text_below =
        !is_puzzle_next && input->place.line > list->last_line && !is_quote(next) && next != ']';
    list->is_closed = is_puzzle_next || list->has_text_below;
    return list->is_closed;
}

static void read_row(list_parser *list) {
    const row_builder *builder = list->filter->builder;
    const int32_t next = input_peek(list->input);
    mazesolve_filter_begin(list->filter, list->input->place);
    if (take(list, '[')) {
        read_cells(list);
    } else if (is_quote(next)) {
        list->last_row_was_string = true;
        read_string_row(list, next);
    } else {
        blame_next(list, " where a row should be; a row is a quoted string or cells in brackets, "
                         "and all the rows need outer brackets around them");
    }
    if (input_ok(list->input)) {
        mazesolve_filter_end(list->filter, true);
        list->last_row_was_string = is_quote(next);
        list->has_wide_row |= builder->row.length + count_characters(builder->rest.text,
                                                                     strlen(builder->rest.text)) !=
                              1;
        list->rows++;
    }
}

bool mazesolve_list_read_row(list_parser *list) {
    const bool has_comma = list->rows > 0 && end_item(list);
    if (take(list, ']')) {
        if (!mazesolve_list_close(list)) {
            blame_next(list,
                       " after the list; remove it, or the ']' that closed the list too soon");
        }
        return false;
    }
    if (list->last_row_was_string && is_quote(input_peek(list->input))) {
        list->has_comma |= has_comma;
        if (!has_comma && list->missing_comma.line == 0) {
            list->missing_comma = list->input->place;
        }
    }
    read_row(list);
    return true;
}
