#include "load/recovery.h"

#include "load/advice.h"

#include <string.h>

/* jq prints such a line for each object that has no rows, so each counts as a puzzle. */
static bool is_null_next(text_input *input) {
    if (input_peek(input) != 'n' || input->place.column > 1) {
        return false;
    }
    const preview line = mazesolve_input_preview(input);
    return strncmp(line.text, "null", 4) == 0 && strcspn(line.text, "\r\n") == 4;
}

/* Whether the next puzzle starts here, where only an indent stands before it. */
static bool is_puzzle_next(row_source *source, bool in_list) {
    text_input *input = &source->input;
    if (input->place.column == 1) {
        mazesolve_input_skip_bom(input);
        if (mazesolve_is_title_next(&source->filter, input) || mazesolve_passed_divider(source)) {
            return true;
        }
    }
    return (in_list && mazesolve_list_meets_another(&source->list)) ||
           (source->list.depth == 0 && input_peek(input) == '[' &&
            symbol_of(&source->builder, '[') == NO_SYMBOL);
}

static void skip_character(row_source *source, int32_t character) {
    text_input *input = &source->input;
    if (character == '\0') {
        mazesolve_blame(input, (placed_character){character, input->place}, "");
    }
    mazesolve_limit_text(&source->limits, input->place, input->peeked_size, "text after an error");
    if (character == ';' && source->filter.semicolon_line > 0) {
        source->filter.semicolon_line = input->place.line;
    }
    if (character == '\n') {
        mazesolve_input_next_line(input);
    } else if (input_ok(input)) {
        input_advance(input);
    }
}

/* Returns the last line skipped. */
static size_t skip_text(row_source *source, size_t first_line) {
    text_input *input = &source->input;
    list_parser *list = &source->list;
    bool in_list = list->depth > 0;
    bool starts_line = input->place.column == 1;
    bool is_escaped = false;
    while (!(starts_line && is_puzzle_next(source, in_list)) && input_peek(input) != END_OF_INPUT) {
        if (list->depth == 0 && input->place.line > first_line && is_null_next(input)) {
            source->stopped_at_null = true;
            break;
        }
        const int32_t next = input_peek(input);
        if (!is_escaped || next == '\n') {
            mazesolve_list_follow(list, next);
        }
        is_escaped = !is_escaped && next == '\\' && list->quote != 0;
        if (input->place.column == 1 && next != '\n') {
            source->puzzle.may_be_divided = next == ';';
        }
        skip_character(source, next);
        starts_line = next == '\n' || (starts_line && (next == ' ' || next == '\t'));
        if (in_list && list->depth == 0) {
            if (mazesolve_list_close(list)) {
                return list->last_line;
            }
            in_list = false;
        }
    }
    return input->place.line - (starts_line ? 1 : 0);
}

size_t mazesolve_skip_puzzle(row_source *source, size_t first_line, mazesolve_error *error) {
    const list_parser *list = &source->list;
    if (list->is_closed || source->puzzle.ends_at_list) {
        return list->is_closed ? list->last_line : source->input.place.line - 1;
    }
    /* Lines of null share one limit, or else they could go on for ever. */
    if (!source->stopped_at_null) {
        restart_counts(&source->limits);
    }
    source->stopped_at_null = false;
    if (!source->puzzle.is_list && is_in_quotes(&source->filter.row)) {
        source->list.quote = '"';
    }
    const file_place next_list = list->next_list;
    const size_t last_line = skip_text(source, first_line);
    if (next_list.line > 0 && list->last_line == 0) {
        mazesolve_error_set(error, next_list.line, next_list.column,
                            "the list that starts on line %zu is not closed before this '['; end "
                            "it with ']', or indent this line if it is a row",
                            list->start.line);
    }
    if (!source->stopped_at_null) {
        restart_counts(&source->limits);
    }
    return last_line;
}
