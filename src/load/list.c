#include "load/list.h"

#include "load/advice.h"
#include "load/literals.h"

#define SPLIT_PUZZLES "if this is a list of whole puzzles, split it, as jq -c '.[]' does"

static void blame_next(const list_parser *list, const char *advice) {
    text_input *input = list->input;
    const placed_character found = {input_peek(input), input->place};
    const next_part part = mazesolve_frame_next(list->frame);
    if (part == END_IS_NEXT || part == TITLE_IS_NEXT) {
        mazesolve_fail(input, input->place,
                       "the list that starts on line %zu is not closed; end it with ']'",
                       list->frame->list_start.line);
    } else if (found.character == '.') {
        mazesolve_blame(
            input, found,
            " outside quotes; quote or remove it, or if '...' stands for parts left out, print "
            "the matrix whole, as NumPy does after .tolist()");
    } else if (!mazesolve_blame_comment(input)) {
        mazesolve_blame(input, found, found.character == '{' ? ADVICE_ON_BRACES : advice);
    }
}

static inline bool take(list_parser *list, int32_t character) {
    const bool found = input_take(list->input, character);
    if (found) {
        mazesolve_frame_follow(list->frame, character);
    }
    return found;
}

/* Returns whether there was any white space. */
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
        if (next == '\n' && list->next_list.line == 0 && list->frame->depth > 0 &&
            mazesolve_frame_next(list->frame) == LIST_IS_NEXT) {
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
            mazesolve_filter_add_many(list->filter);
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
    mazesolve_frame_follow(list->frame, digit);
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
        mazesolve_limit_end_cell(list->filter->builder->limits);
        end_item(list);
    }
}

void mazesolve_list_open(list_parser *list) {
    take(list, '[');
    skip_white_space(list);
}

bool mazesolve_list_close(list_parser *list) {
    list->last_line = list->input->place.line;
    skip_white_space(list);
    if (take(list, ',')) {
        skip_white_space(list);
    }
    return mazesolve_frame_close_list(list->frame, list->last_line);
}

static void read_row(list_parser *list) {
    const row_builder *builder = list->filter->builder;
    const int32_t next = input_peek(list->input);
    mazesolve_filter_begin(list->filter, list->input->place);
    if (take(list, '[')) {
        read_cells(list);
    } else if (is_quote(next)) {
        read_string_row(list, next);
    } else {
        blame_next(list, " where a row should be; each row needs brackets or quotes of its own, "
                         "and outer brackets go around them all, as in [[1 0] [0 1]]");
    }
    if (input_ok(list->input)) {
        mazesolve_filter_end(list->filter, true);
        list->last_row_was_string = is_quote(next);
        list->has_misfit |= is_present(builder->row.unexpected);
        list->has_wide_row |= is_present(builder->row.unexpected)
                                  ? builder->row.length + builder->dropped > 0
                                  : builder->row.length != 1;
        list->rows++;
    }
}

bool mazesolve_list_read_row(list_parser *list) {
    const bool has_comma = list->rows > 0 && end_item(list);
    if (take(list, ']')) {
        if (!mazesolve_list_close(list)) {
            const bool may_start_list =
                list->input->place.line > list->last_line && is_quote(input_peek(list->input));
            blame_next(
                list, may_start_list
                          ? " below a list; if another list starts here, add its '[', or else "
                            "remove the ']' that closed the list too soon"
                          : " after the list; remove it, or the ']' that closed the list too soon");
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
