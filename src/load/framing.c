#include "load/framing.h"

#include "load/looks.h"

#include <string.h>

static line_look look_of(const alphabet *symbols, const char *line) {
    line_cells cells;
    return mazesolve_look_of(symbols, line, &cells);
}

void mazesolve_frame_begin(puzzle_frame *frame, text_input *input, const alphabet *symbols,
                           bool is_list) {
    *frame = (puzzle_frame){.input = input,
                            .symbols = symbols,
                            .list = is_list ? LIST_OPEN : NOT_A_LIST,
                            .list_start = is_list ? input->place : (file_place){0}};
}

/* Skips the lines that have only semicolons. Tells whether the preview ends there, or goes on with
 * a row whose first cell is empty, such as ";=". */
static bool leads_to_row(const alphabet *symbols, const char *lines) {
    const char *rest = lines + strspn(lines, ";\r\n");
    return *rest == '\0' ||
           (rest[-1] == ';' && rest[-2] == '\n' && look_of(symbols, rest - 1) == LOOKS_LIKE_ROW);
}

/* Below rows with semicolons, a line that starts with ';' may be a row with an empty first cell. */
static bool is_title(const puzzle_frame *frame) {
    if (frame->semicolon_line == 0 || frame->list != NOT_A_LIST) {
        return true;
    }
    const alphabet *symbols = frame->symbols;
    const preview ahead = mazesolve_input_preview(frame->input);
    const bool is_right_below = frame->semicolon_line + 1 == frame->input->place.line;
    switch (look_of(symbols, ahead.text)) {
    case LOOKS_BLANK:
        return false;
    case LOOKS_LIKE_ROW:
        /* After an empty line, ";1" is more likely a puzzle's number. */
        return !is_right_below && symbols->spaces_separate;
    case LOOKS_LIKE_AIR:
        return !(is_right_below && leads_to_row(symbols, ahead.text));
    default:
        return true;
    }
}

/* A spreadsheet puts quotes around a title that holds a separator. */
static bool is_quoted_title_next(const puzzle_frame *frame) {
    return allows_separators(frame->symbols) && frame->list != LIST_OPEN &&
           symbol_index(frame->symbols, '"') == NO_SYMBOL &&
           mazesolve_is_quoted_title(mazesolve_input_preview(frame->input).text);
}

/* Whether a line of only semicolons, which was read as an empty row, was really a divider between
 * two puzzles. Among rows of digits it was, if the row that is next has no semicolon. */
static bool has_passed_divider(const puzzle_frame *frame) {
    if (!frame->may_be_divided || !frame->symbols->spaces_separate ||
        input_peek(frame->input) == '\n') {
        return false;
    }
    const preview line = mazesolve_input_preview(frame->input);
    return line.text[strcspn(line.text, ";\n")] != ';';
}

/* Whether the next '[' opens a row of a matrix, and not a new list. A row's '[' is followed by a
 * cell, while a list's is followed by a whole row. */
static bool is_matrix_row_next(const puzzle_frame *frame) {
    const preview line = mazesolve_input_preview(frame->input);
    const char *item = line.text + 1 + strspn(line.text + 1, " \t");
    if (is_quote(item[0])) {
        const size_t size = strcspn(item + 1, item[0] == '"' ? "\"" : "'");
        const bool is_one_escape = item[1] == '\\' && size == (item[2] == 'u' ? 6 : 2);
        if (count_characters(item + 1, size) != 1 && !is_one_escape) {
            return false;
        }
        if (frame->first_line_has_quoted_cell) {
            return frame->depth == 1;
        }
        /* A string of one character could be a row, so the second item decides. */
        item += 1 + size;
        item += item[0] != '\0' ? 1 + strspn(item + 1, ", \t]") : 0;
    }
    return is_within(item[0], '!', '~') && item[0] != '[' && !is_quote(item[0]);
}

/* An open list may have lost its ']', so a '[' in column 1 may start the next list. A matrix whose
 * first line ends in '[' or a comma is plainly meant to go on, and the '[' is then one of its rows.
 */
static bool starts_list(const puzzle_frame *frame) {
    if (frame->depth == 0) {
        return symbol_index(frame->symbols, '[') == NO_SYMBOL;
    }
    return frame->list == LIST_OPEN && frame->input->place.column == 1 &&
           (is_quote(frame->first_item) || frame->first_line_ends_in_item) &&
           !is_matrix_row_next(frame);
}

next_part mazesolve_frame_next(const puzzle_frame *frame) {
    const int32_t next = input_peek(frame->input);
    if (next == END_OF_INPUT) {
        return END_IS_NEXT;
    }
    if (input_is_at_margin(frame->input) &&
        ((next == ';' && is_title(frame)) || (next == '"' && is_quoted_title_next(frame)) ||
         has_passed_divider(frame))) {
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

static void follow_line(puzzle_frame *frame, int32_t character) {
    if (character == ';') {
        frame->semicolon_line = frame->input->place.line;
        frame->may_be_divided |= input_is_at_margin(frame->input);
    } else if (frame->may_be_divided) {
        frame->may_be_divided = character == '\n' || character == '"' ||
                                is_separator(frame->symbols, as_space(frame->symbols, character));
    }
}

/* Brackets count in lines of text too, which may be code around a list. */
void mazesolve_frame_follow(puzzle_frame *frame, int32_t character) {
    if (frame->list == NOT_A_LIST) {
        follow_line(frame, character);
    } else if (frame->first_item == 0 && frame->depth > 0 && character > ' ') {
        frame->first_item = character;
    }
    if (frame->quote != 0) {
        frame->quote = character == frame->quote || character == '\n' ? 0 : frame->quote;
        return;
    }
    if (is_quote(character)) {
        frame->quote = character;
    } else if (character == '[' && symbol_index(frame->symbols, '[') == NO_SYMBOL) {
        frame->depth++;
    } else if (character == ']' && frame->depth > 0) {
        frame->depth--;
    }
    if (character > ' ' && frame->input->place.line == frame->list_start.line) {
        frame->first_line_ends_in_item = character != ',' && character != '[';
        frame->first_line_has_quoted_cell |= is_quote(character) && frame->depth == 2;
    }
}

/* Tells the rows of a table from rows of plain text that were commented out. A line counts as a
 * table's row if it has several cells, or one cell with no space before it. Commented-out text has
 * at most one such line: the row of a level that has only the platform of the first column. So two
 * such lines are surely a table, while one alone may still be a title. */
static void follow_row_in_comments(comment_run *run, line_cells cells, size_t line,
                                   rows_in_comments *rows) {
    if (run->first_with_cells == 0) {
        run->first_with_cells = rows->last_lookalike = line;
    }
    const bool is_table_row = cells.count > 1 || !cells.has_space_before;
    run->table_rows += is_table_row;
    if (run->table_rows > 1 || run->is_below_quoted_title) {
        rows->row_with_empty_cells = run->first_with_cells;
        rows->is_surely_row = true;
    } else if (is_table_row && (cells.has_semicolon_after || run->is_below_empty_cells)) {
        rows->lone_row = run->first_with_cells;
    }
}

bool mazesolve_frame_follow_comment(puzzle_frame *frame, const char *text, size_t line,
                                    rows_in_comments *rows) {
    comment_run *run = &frame->comments;
    line_cells cells;
    const line_look look = mazesolve_look_of(frame->symbols, text, &cells);
    const bool is_in_table = run->first_with_cells > 0 || run->is_below_quoted_title;
    if (look == LOOKS_LIKE_AIR && !is_in_table) {
        run->length = 0;
        return false;
    }
    if (look == LOOKS_LIKE_TEXT) {
        const size_t length = strcspn(text, "\r\n");
        *run = (comment_run){.is_below_quoted_title = mazesolve_is_quoted_title(text),
                             .is_below_empty_cells =
                                 length > 1 && text[1] != ';' && text[length - 1] == ';'};
        return false;
    }
    run->length++;
    if (look == LOOKS_LIKE_ROW) {
        follow_row_in_comments(run, cells, line, rows);
    }
    return true;
}

bool mazesolve_frame_is_comment_next(const puzzle_frame *frame, const rows_in_comments *rows) {
    if (mazesolve_frame_next(frame) != TITLE_IS_NEXT) {
        return false;
    }
    return (rows->row_with_empty_cells == 0 && rows->lone_row == 0) ||
           look_of(frame->symbols, mazesolve_input_preview(frame->input).text) != LOOKS_LIKE_TEXT;
}

bool mazesolve_frame_end_comments(const puzzle_frame *frame, rows_in_comments *rows) {
    const comment_run *run = &frame->comments;
    if (run->length > 0 &&
        look_of(frame->symbols, mazesolve_input_preview(frame->input).text) == LOOKS_LIKE_ROW) {
        rows->blank_lines = run->length;
        rows->row_with_empty_cells = run->first_with_cells;
        return true;
    }
    return rows->row_with_empty_cells > 0;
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
