#include "grid/comments.h"

#include "grid/advice.h"
#include "support/sizes.h"

#include <string.h>

/* Steps over the rest of a line, and appends it to `kept` unless that is NULL. */
static void pass_line(text_limits *limits, text_buffer *kept, file_place *lone_return) {
    text_input *input = limits->input;
    const char *what = kept != NULL ? "';' lines" : "text after an error";
    for (int32_t next = input_peek(input); next != END_OF_INPUT; next = input_peek(input)) {
        const char *text = input->next;
        const size_t size = larger(strcspn(text, "\r\n"), input->peeked_size);
        if (next == '\0') {
            mazesolve_blame(input, (placed_character){next, input->place}, "");
        }
        mazesolve_limit_text(limits, input->place, size, what);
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
        input->next += size;
        input->place.column += count_characters(text, size);
    }
    mazesolve_input_next_line(input);
}

static bool is_comment_next(text_input *input) {
    mazesolve_input_skip_bom(input);
    return input_peek(input) == ';';
}

void mazesolve_read_comments(text_limits *limits, text_buffer *comments, comment_facts *facts) {
    text_input *input = limits->input;
    while (is_comment_next(input)) {
        const size_t start = comments->length;
        facts->last_line = input->place.line;
        pass_line(limits, comments, &facts->lone_return);
        if (input_ok(input) &&
            start + strspn(comments->bytes + start, "; \t\r\n") < comments->length) {
            facts->last_line_with_text = facts->last_line;
        }
    }
}

bool mazesolve_copy_title(const text_buffer *comments, text_buffer *title) {
    if (comments->length == 0) {
        return true;
    }
    const char *end = comments->bytes + comments->length;
    while (strchr(" \t\r\n", end[-1]) != NULL) {
        end--;
    }
    const char *start = end;
    while (start > comments->bytes && start[-1] != '\n') {
        start--;
    }
    start += 1 + strspn(start + 1, " \t");
    return start >= end || mazesolve_text_append(title, start, (size_t)(end - start));
}

void mazesolve_skip_puzzle(text_limits *limits) {
    text_input *input = limits->input;
    restart_counts(limits);
    while (input_peek(input) != END_OF_INPUT &&
           (input->place.column > 1 || !is_comment_next(input))) {
        pass_line(limits, NULL, NULL);
    }
    restart_counts(limits);
}
