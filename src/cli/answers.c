#include "cli/answers.h"

#include <errno.h>
#include <string.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

static mazesolve_status read_line(answer_file *file, size_t limit, mazesolve_error *error) {
    int byte = fgetc(file->stream);
    const bool ended = byte == EOF;
    for (; byte != EOF && byte != '\n'; byte = fgetc(file->stream)) {
        const char character = (char)byte;
        if (byte == '\0') {
            mazesolve_error_set(error, file->line, file->text.length + 1,
                                "found a NUL byte; the input must be ASCII or UTF-8 text");
            return MAZESOLVE_MALFORMED;
        }
        if (file->text.length == limit) {
            mazesolve_error_set(error, file->line, 1,
                                "this line is past the limit for its puzzle, %zu bytes", limit);
            return MAZESOLVE_TOO_LARGE;
        }
        if (!mazesolve_text_append(&file->text, &character, 1)) {
            return mazesolve_error_from_status(error, MAZESOLVE_NO_MEMORY);
        }
    }
    if (ferror(file->stream)) {
        mazesolve_error_set(error, 0, 0, "cannot read: %s", strerror(errno));
        return MAZESOLVE_READ_FAILED;
    }
    return ended ? MAZESOLVE_END : MAZESOLVE_OK;
}

const char *mazesolve_answer_read(answer_file *file, size_t limit, failure *failed) {
    file->line++;
    file->text.length = 0;
    failed->status = read_line(file, limit, &failed->error);
    if (failed->status != MAZESOLVE_OK) {
        return NULL;
    }
    file->labelled = file->text.length > 0 && strchr(file->text.bytes, '\t') != NULL;
    if (file->text.length == 0) {
        return "";
    }
    char *answer = file->text.bytes;
    if (answer[file->text.length - 1] == '\r') {
        answer[file->text.length - 1] = '\0';
    }
    answer[strcspn(answer, "\t")] = '\0';
    const size_t mark = strlen(BYTE_ORDER_MARK);
    return file->line == 1 && strncmp(answer, BYTE_ORDER_MARK, mark) == 0 ? answer + mark : answer;
}
