#include "load/framing.h"

#include <string.h>

line_look mazesolve_look_of(const alphabet *symbols, const char *line) {
    if (!symbols->allows_separators) {
        return LOOKS_LIKE_TEXT;
    }
    const bool starts_like_title = line[0] == ';' && line[1] == ' ';
    size_t semicolons = 0;
    bool has_cells = false;
    bool is_after_cell = false;
    for (size_t size = 0; *line != '\0' && *line != '\r' && *line != '\n'; line += size) {
        const int32_t character = as_space(symbols, mazesolve_utf8_decode(line, &size));
        const int symbol = symbol_index(symbols, character);
        if (character == ';') {
            semicolons++;
            is_after_cell = false;
        } else if (symbol != NO_SYMBOL && !(is_after_cell && symbol <= 1)) {
            has_cells = is_after_cell = true;
        } else if (character != ' ' && character != '"') {
            return LOOKS_LIKE_TEXT;
        }
    }
    if (semicolons < (has_cells && !starts_like_title ? 1U : 2U)) {
        return LOOKS_LIKE_TEXT;
    }
    return has_cells ? LOOKS_LIKE_ROW : LOOKS_BLANK;
}

/* Below rows with semicolons, a line that starts with one may be a row whose first cell is empty.
 */
static bool is_title(const puzzle_frame *frame) {
    if (frame->semicolon_line == 0 || frame->list != NOT_A_LIST) {
        return true;
    }
    const line_look look =
        mazesolve_look_of(frame->symbols, mazesolve_input_preview(frame->input).text);
    return look == LOOKS_LIKE_TEXT ||
           (look == LOOKS_LIKE_ROW && frame->semicolon_line + 1 != frame->input->place.line);
}

/* A line of only semicolons was taken for an empty row, but it divided two puzzles if the next row
 * has none. */
static bool has_passed_divider(const puzzle_frame *frame) {
    if (!frame->may_be_divided || input_peek(frame->input) == '\n') {
        return false;
    }
    const preview line = mazesolve_input_preview(frame->input);
    return line.text[strcspn(line.text, ";\n")] != ';';
}

/* Whether the '[' that is next has a cell after it, like those of the open matrix. The first item
 * of another list would be a row. */
static bool is_matrix_row_next(const puzzle_frame *frame) {
    const preview line = mazesolve_input_preview(frame->input);
    const char *item = line.text + 1 + strspn(line.text + 1, " \t");
    if (!is_quote(*item)) {
        return is_within(*item, '!', '~') && *item != '[';
    }
    const size_t size = strcspn(item + 1, *item == '"' ? "\"" : "'");
    const bool is_one_escape = item[1] == '\\' && size == (item[2] == 'u' ? 6 : 2);
    return frame->has_quoted_cells && frame->depth == 1 &&
           (count_characters(item + 1, size) == 1 || is_one_escape);
}

/* An open list may lack its ']', so a '[' in column 1 may start the next. But a matrix may have its
 * rows there, and usually does if its first line ends in '[' or a comma. */
static bool starts_list(const puzzle_frame *frame) {
    if (frame->depth == 0) {
        return symbol_index(frame->symbols, '[') == NO_SYMBOL;
    }
    return frame->list == LIST_OPEN && frame->input->place.column == 1 &&
           (frame->last_row_was_string ||
            (frame->first_line_ends_in_item && !is_matrix_row_next(frame)));
}

next_part mazesolve_frame_next(const puzzle_frame *frame) {
    const int32_t next = input_peek(frame->input);
    if (next == END_OF_INPUT) {
        return END_IS_NEXT;
    }
    if (input_is_at_margin(frame->input) &&
        ((next == ';' && is_title(frame)) || has_passed_divider(frame))) {
        return TITLE_IS_NEXT;
    }
    return next == '[' && starts_list(frame) ? LIST_IS_NEXT : ROW_IS_NEXT;
}

bool mazesolve_frame_is_null_next(const puzzle_frame *frame) {
    if (frame->depth > 0 || frame->input->place.column > 1 || input_peek(frame->input) != 'n') {
        return false;
    }
    const preview line = mazesolve_input_preview(frame->input);
    return strncmp(line.text, "null", 4) == 0 && strcspn(line.text, "\r\n") == 4;
}

void mazesolve_frame_follow(puzzle_frame *frame, int32_t character) {
    if (frame->quote != 0) {
        frame->quote = character == frame->quote || character == '\n' ? 0 : frame->quote;
        return;
    }
    if (is_quote(character)) {
        frame->quote = character;
    } else if (character == '[') {
        frame->depth++;
    } else if (character == ']' && frame->depth > 0) {
        frame->depth--;
    }
    if (character > ' ' && frame->input->place.line == frame->list_start.line) {
        frame->first_line_ends_in_item = character != ',' && character != '[';
        frame->has_quoted_cells |= is_quote(character) && frame->depth == 2;
    }
}

bool mazesolve_frame_close_list(puzzle_frame *frame, size_t last_line) {
    const int32_t next = input_peek(frame->input);
    if (next == BYTE_ORDER_MARK || mazesolve_frame_next(frame) != ROW_IS_NEXT) {
        frame->list = LIST_CLOSED;
    } else if (frame->input->place.line > last_line && !is_quote(next) && next != ']') {
        frame->list = LIST_CLOSED_ABOVE_TEXT;
    } else {
        frame->list = NOT_A_LIST;
    }
    return frame->list != NOT_A_LIST;
}
