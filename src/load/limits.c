#include "load/limits.h"

#include "support/sizes.h"

void mazesolve_limit_restart(text_limits *limits, reading_step step) {
    if (!input_ok(limits->input)) {
        return; /* A bad row is no progress. */
    }
    if (step == BEFORE_PUZZLE) {
        /* A tall level may have as many empty rows above it as the one before had below. */
        limits->blank_lines = limits->spaces = 0;
    } else if (step == BEFORE_ROWS) {
        limits->longest_line = limits->longest_blank = 0;
    } else if (step == AFTER_CELL) {
        limits->text_bytes = 0;
    } else if (step == AFTER_SKIPPING_TO_NULL) {
        limits->is_among_nulls = true;
    } else if (step != BEFORE_SKIPPING || !limits->is_among_nulls) {
        limits->is_among_nulls = false;
        limits->longest_blank = limits->blank_lines = limits->spaces = limits->text_bytes = 0;
    }
}

void mazesolve_fail_too_many_cells(const text_limits *limits, file_place place) {
    mazesolve_fail_too_large(limits->input, place,
                             "the puzzle has more than %zu cells (longest line times lines), so "
                             "reading stops here; raise the limit with --max-cells",
                             limits->max_cells);
}

void mazesolve_limit_row(text_limits *limits, even_places characters, size_t length, size_t rows,
                         size_t blank_lines) {
    const size_t longest_allowed = limits->max_cells / (rows + blank_lines + 1);
    if (blank_lines > 0) {
        limits->longest_line = larger(limits->longest_line, limits->longest_blank);
    }
    if (limits->longest_line > longest_allowed) {
        mazesolve_fail_too_many_cells(limits, characters.first);
    } else if (length > longest_allowed) {
        mazesolve_fail_too_many_cells(limits, nth_place(characters, longest_allowed));
    }
    limits->longest_line = larger(limits->longest_line, length);
}

void mazesolve_limit_blank_line(text_limits *limits, file_place place, size_t length) {
    if (++limits->blank_lines > MOST_BETWEEN_ROWS) {
        mazesolve_fail_too_large(
            limits->input, place,
            "more than %d blank lines together, the limit, so reading stops here",
            MOST_BETWEEN_ROWS);
    }
    limits->longest_blank = larger(limits->longest_blank, length);
}

void mazesolve_limit_spaces(text_limits *limits, file_place place, size_t count) {
    const size_t left = most_characters(limits) - limits->spaces;
    if (count > left) {
        mazesolve_fail_too_many_cells(limits, (file_place){place.line, place.column + left});
    }
    limits->spaces += smaller(count, left);
}

void mazesolve_limit_text(text_limits *limits, file_place place, size_t bytes, const char *what) {
    const size_t left = MOST_BETWEEN_ROWS - limits->text_bytes;
    if (bytes > left) {
        mazesolve_fail_too_large(limits->input, (file_place){place.line, place.column + left},
                                 "more than 1 MiB of %s, the limit, so reading stops here", what);
    }
    limits->text_bytes += smaller(bytes, left);
}
