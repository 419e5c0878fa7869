#include "grid/scanner.h"

#include "support/sizes.h"

PRINTF_LIKE(3, 4)
static void fail_too_large(text_scanner *scanner, size_t column, const char *format, ...) {
    if (scan_ok(scanner)) {
        va_list arguments;
        va_start(arguments, format);
        scanner->failed.status = MAZESOLVE_TOO_LARGE;
        mazesolve_error_set_list(&scanner->failed.error, scanner->origin.line,
                                 column_in_file(scanner->origin, column), format, arguments);
        va_end(arguments);
    }
}

static void fail_too_many_cells(text_scanner *scanner, size_t column) {
    fail_too_large(scanner, column,
                   "the puzzle has more than %zu cells (longest line times lines), so reading "
                   "stops here; raise the limit with --max-cells",
                   scanner->limits.max_cells);
}

void mazesolve_limit_new_puzzle(text_limits *limits) {
    limits->longest_line = limits->longest_blank = 0;
}

void mazesolve_limit_new_stretch(text_limits *limits) {
    limits->longest_blank = limits->blank_lines = limits->spaces = limits->text_bytes = 0;
}

void mazesolve_limit_new_text(text_limits *limits) {
    limits->text_bytes = 0;
}

void mazesolve_limit_translation(text_scanner *scanner, size_t length) {
    if (length > scanner->limits.max_cells + STRETCH_LIMIT) {
        fail_too_many_cells(scanner, scanner->column);
    }
}

bool mazesolve_limit_row(text_scanner *scanner, const mazesolve_grid *grid) {
    text_limits *limits = &scanner->limits;
    limits->line_limit = limits->max_cells / (grid->height + scanner->gap + 1);
    if (scanner->gap > 0) {
        limits->longest_line = larger(limits->longest_line, limits->longest_blank);
    }
    if (limits->longest_line > limits->line_limit) {
        fail_too_many_cells(scanner, 1);
    }
    return mazesolve_limit_length(scanner, scanner->indent);
}

bool mazesolve_limit_length(text_scanner *scanner, size_t length) {
    text_limits *limits = &scanner->limits;
    if (length > limits->line_limit) {
        fail_too_many_cells(scanner, limits->line_limit + 1);
    }
    limits->longest_line = larger(limits->longest_line, length);
    return scan_ok(scanner);
}

/* Spaces may turn out to be a blank line, which no other limit would stop. */
void mazesolve_limit_spaces(text_scanner *scanner, size_t count) {
    text_limits *limits = &scanner->limits;
    const size_t left = limits->max_cells + STRETCH_LIMIT - limits->spaces;
    if (count > left) {
        fail_too_many_cells(scanner, scanner->column - count + left);
    }
    limits->spaces += smaller(count, left);
}

void mazesolve_limit_blank_line(text_scanner *scanner) {
    text_limits *limits = &scanner->limits;
    if (++limits->blank_lines > STRETCH_LIMIT) {
        fail_too_large(scanner, 1,
                       "more than %d blank lines together, the limit, so reading stops here",
                       STRETCH_LIMIT);
    }
    limits->longest_blank = larger(limits->longest_blank, scanner->column - 1);
}

void mazesolve_limit_text(text_scanner *scanner, size_t bytes, const char *what) {
    const size_t left = text_bytes_left(&scanner->limits);
    if (bytes > left) {
        fail_too_large(scanner, scanner->column,
                       "more than 1 MiB of %s, the limit, so reading stops here", what);
    }
    scanner->limits.text_bytes += smaller(bytes, left);
}

void mazesolve_limit_lines(text_scanner *scanner) {
    if (scanner->origin.line > SIZE_MAX / 2) {
        fail_too_large(scanner, 1, "too many lines to count; split the file");
    }
}
