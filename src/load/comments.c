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

static bool is_comment_next(const puzzle_frame *frame, const rows_in_comments *rows) {
    mazesolve_input_skip_bom(frame->input);
    return mazesolve_frame_is_comment_next(frame, rows);
}

static void drop_rows(text_buffer *comments, const comment_facts *facts) {
    comments->length = facts->length_above_rows;
    comments->bytes[comments->length] = '\0';
}

void mazesolve_read_comments(text_limits *limits, puzzle_frame *frame, text_buffer *comments,
                             comment_facts *facts) {
    text_input *input = limits->input;
    facts->length_above_rows = comments->length;
    while (is_comment_next(frame, &facts->rows)) {
        const size_t start = comments->length;
        const size_t line = input->place.line;
        read_line(limits, comments, &facts->lone_return);
        const char *text = input_ok(input) ? comments->bytes + start : "";
        if (text[strspn(text, "; \t\r\n")] != '\0') {
            facts->last_line_with_text = line;
        }
        if (!mazesolve_frame_follow_comment(frame, text, line, &facts->rows)) {
            facts->length_above_rows = comments->length;
        }
    }
    if (mazesolve_frame_end_comments(frame, &facts->rows)) {
        drop_rows(comments, facts);
    }
}

void mazesolve_take_lone_row(text_buffer *comments, comment_facts *facts) {
    if (facts->rows.row_with_empty_cells == 0 && facts->rows.lone_row > 0) {
        facts->rows.row_with_empty_cells = facts->rows.lone_row;
        drop_rows(comments, facts);
    }
}
