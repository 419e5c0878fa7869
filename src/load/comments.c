#include "load/comments.h"

#include "load/advice.h"
#include "support/sizes.h"

#include <string.h>

/* Appends a line, as far as any lone carriage return. */
static void read_line(text_limits *limits, text_buffer *kept, file_place *lone_return) {
    text_input *input = limits->input;
    for (int32_t next = input_peek(input); next != END_OF_INPUT; next = input_peek(input)) {
        const char *text = input->next;
        const size_t size = larger(strcspn(text, "\r\n"), input->peeked_size);
        if (next == '\0') {
            mazesolve_blame(input, (placed_character){next, input->place}, "");
        }
        mazesolve_limit_text(limits, input->place, size, "';' lines");
        if (kept != NULL && input_ok(input)) {
            check_memory(input, mazesolve_text_append(kept, next == '\r' ? "\n" : text, size));
        }
        if (kept != NULL && next == '\r') {
            *lone_return = lone_return->line > 0 ? *lone_return : input->place;
            kept = NULL;
        }
        if (next == '\n' || !input_ok(input)) {
            break;
        }
        input_step_over(input, size, 0, count_characters(text, size));
    }
    mazesolve_input_next_line(input);
}

static bool is_comment_next(const puzzle_frame *frame) {
    mazesolve_input_skip_bom(frame->input);
    return mazesolve_frame_next(frame) == TITLE_IS_NEXT;
}

void mazesolve_read_comments(text_limits *limits, const puzzle_frame *frame, text_buffer *comments,
                             comment_facts *facts) {
    text_input *input = limits->input;
    size_t text_length = comments->length; /* without the last lines that could be rows */
    size_t lookalikes = 0;
    size_t first_row = 0;
    bool is_below_quoted_title = false;
    while (is_comment_next(frame)) {
        const size_t start = comments->length;
        const size_t line = input->place.line;
        read_line(limits, comments, &facts->lone_return);
        const char *text = input_ok(input) ? comments->bytes + start : "";
        const bool is_row_of_air = (first_row > 0 || is_below_quoted_title) &&
                                   frame->symbols->allows_empty_cells && is_lone_semicolon(text);
        const line_look look =
            is_row_of_air ? LOOKS_BLANK : mazesolve_look_of(frame->symbols, text);
        if (text[strspn(text, "; \t\r\n")] != '\0') {
            facts->last_line_with_text = line;
        }
        lookalikes = look == LOOKS_LIKE_TEXT ? 0 : lookalikes + 1;
        if (look == LOOKS_LIKE_TEXT) {
            text_length = comments->length;
            first_row = 0;
            is_below_quoted_title = mazesolve_is_quoted_title(text);
        } else if (look == LOOKS_LIKE_ROW && first_row == 0) {
            first_row = facts->last_lookalike = line;
            /* A spreadsheet with semicolons quotes every title, so this line can only be a row. */
            if (is_below_quoted_title && facts->row_with_empty_cells == 0) {
                facts->row_with_empty_cells = line;
            }
        }
    }
    if (lookalikes > 0 &&
        mazesolve_look_of(frame->symbols, mazesolve_input_preview(input).text) == LOOKS_LIKE_ROW) {
        comments->length = text_length;
        comments->bytes[text_length] = '\0';
        facts->blank_lines = lookalikes;
        if (facts->row_with_empty_cells == 0) {
            facts->row_with_empty_cells = first_row;
        }
    }
}
