#include "load/title.h"

#include "load/looks.h"

#include <string.h>

/* Where a line's text ends, before any empty cells. `text` is just past the line's ';'. */
static const char *trim_empty_cells(const char *text, const char *end, const char *separators) {
    while (end > text) {
        const bool has_empty_quotes = end - text > 2 && end[-1] == '"' && end[-2] == '"';
        const char *separator = end - (has_empty_quotes ? 3 : 1);
        if (strchr(separators, *separator) == NULL) {
            break;
        }
        end = separator;
    }
    return end;
}

/* Copies text without its quotes, of which two in a row stand for one. Returns the copy's end. */
static char *unquote(char *copy, const char *start, const char *end) {
    for (const char *next = start + 1; next < end; next++) {
        next += *next == '"';
        if (next < end) {
            *copy++ = *next;
        }
    }
    return copy;
}

void mazesolve_tidy_comments(text_buffer *comments, char separator) {
    if (comments->length == 0 || (separator == '\0' && strchr(comments->bytes, '"') == NULL)) {
        return;
    }
    const char padding[] = {separator, ' ', '\0'}; /* empty if there is no separator */
    char *tidy = comments->bytes;
    for (const char *line = comments->bytes; *line != '\0';) {
        const char *line_end = line + strcspn(line, "\r\n");
        const bool is_quoted = mazesolve_is_quoted_title(line);
        const char *end = is_quoted ? trim_empty_cells(line + 2, line_end, ",;\t ")
                                    : trim_empty_cells(line + 1, line_end, padding);
        if (is_quoted) {
            tidy = unquote(tidy, line, end);
        } else {
            memmove(tidy, line, (size_t)(end - line));
            tidy += end - line;
        }
        for (line = line_end; *line == '\r' || *line == '\n'; line++) {
            *tidy++ = *line;
        }
    }
    *tidy = '\0';
    comments->length = (size_t)(tidy - comments->bytes);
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
