#include "support/error.h"

#include "support/sizes.h"

#include <stdio.h>
#include <string.h>

const char *mazesolve_status_text(mazesolve_status status) {
    static const char *const texts[] = {
        [MAZESOLVE_OK] = "success",
        [MAZESOLVE_END] = "no more puzzles",
        [MAZESOLVE_MALFORMED] = "malformed input",
        [MAZESOLVE_TOO_LARGE] = "input past a limit",
        [MAZESOLVE_NO_MEMORY] = "out of memory",
        [MAZESOLVE_READ_FAILED] = "cannot read",
        [MAZESOLVE_BAD_ARGUMENT] = "bad argument",
    };
    return (size_t)status < COUNT_OF(texts) ? texts[status] : "unknown status";
}

void mazesolve_error_set_list(mazesolve_error *error, size_t line, size_t column,
                              const char *format, va_list arguments) {
    if (error != NULL) {
        error->line = line;
        error->column = column;
        (void)vsnprintf(error->message, sizeof error->message, format, arguments);
    }
}

void mazesolve_error_set(mazesolve_error *error, size_t line, size_t column, const char *format,
                         ...) {
    va_list arguments;
    va_start(arguments, format);
    mazesolve_error_set_list(error, line, column, format, arguments);
    va_end(arguments);
}

void mazesolve_error_append(mazesolve_error *error, const char *format, ...) {
    if (error == NULL) {
        return;
    }
    char note[sizeof error->message / 2];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(note, sizeof note, format, arguments);
    va_end(arguments);
    const size_t size = strlen(note) + 1;
    const size_t room = sizeof error->message - size;
    char *advice = strstr(error->message, "; ");
    if (strlen(error->message) > room && advice != NULL) {
        *advice = '\0';
    }
    memcpy(error->message + smaller(strlen(error->message), room), note, size);
}

mazesolve_status mazesolve_error_from_status(mazesolve_error *error, mazesolve_status status) {
    mazesolve_error_set(error, 0, 0, "%s", mazesolve_status_text(status));
    return status;
}
