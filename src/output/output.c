#include "output/output.h"

#include <errno.h>
#include <string.h>

static void check(output *out, bool succeeded) {
    if (!succeeded) {
        out->failed = true;
        out->error_number = errno;
    }
}

void mazesolve_put_bytes(output *out, const char *bytes, size_t count) {
    if (!out->failed && count > 0) {
        check(out, fwrite(bytes, 1, count, out->stream) == count);
    }
}

void mazesolve_put(output *out, const char *text) {
    mazesolve_put_bytes(out, text, strlen(text));
}

void mazesolve_put_format(output *out, const char *format, ...) {
    if (!out->failed) {
        va_list arguments;
        va_start(arguments, format);
        check(out, vfprintf(out->stream, format, arguments) >= 0);
        va_end(arguments);
    }
}

void mazesolve_put_flush(output *out) {
    if (!out->failed) {
        check(out, fflush(out->stream) == 0 && !ferror(out->stream));
    }
}

void mazesolve_put_ink(output *out, ink color) {
    static const char *const codes[] = {
        [INK_PLAIN] = "\033[0m",     [INK_FAINT] = "\033[0;2m",    [INK_WALL] = "\033[0;37;100m",
        [INK_GOOD] = "\033[0;1;32m", [INK_REACHED] = "\033[0;36m", [INK_BAD] = "\033[0;1;31m",
        [INK_WATER] = "\033[0;94m",
    };
    if (out->colored) {
        mazesolve_put(out, codes[color]);
    }
}
