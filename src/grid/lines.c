#include "grid/scanner.h"

#include "support/sizes.h"

#include <string.h>

static void refuse_cells(text_scanner *scanner, size_t column) {
    mazesolve_scan_refuse(scanner, column,
                          "the puzzle has more than %zu cells (longest line times lines), so "
                          "reading stops here; raise the limit with --max-cells",
                          scanner->max_cells);
}

static void next_line(text_scanner *scanner) {
    if (mazesolve_scan_peek(scanner) == '\n') {
        scanner->after_crlf = scanner->peeked_size == 2;
        scan_advance(scanner);
        scanner->line++;
        scanner->column = 1;
    }
    if (scanner->line > SIZE_MAX / 2) {
        mazesolve_scan_refuse(scanner, 1, "too many lines to count; split the file");
    }
}

size_t mazesolve_scan_spaces(text_scanner *scanner) {
    /* Spaces may turn out to be a blank line, which no other limit would stop. */
    const size_t allowed = scanner->max_cells + STRETCH_LIMIT - scanner->stretch.spaces;
    byte_input *input = &scanner->input;
    size_t count = 0;
    while (count <= allowed && mazesolve_scan_peek(scanner) == ' ') {
        input->next += scanner->peeked_size;
        const size_t most = smaller(input_buffered(input), PACK_SPAN);
        const size_t more =
            mazesolve_pack(input->next, most, &scanner->space_pattern, &scanner->packed);
        input->next += more;
        count += 1 + more;
    }
    if (count > allowed) {
        refuse_cells(scanner, scanner->column + allowed);
    }
    scanner->column += count;
    scanner->stretch.spaces += smaller(count, allowed);
    return count;
}

bool mazesolve_scan_line(text_scanner *scanner) {
    const int32_t first = mazesolve_scan_peek(scanner);
    if (first == ';' || first == END_OF_INPUT) {
        return false;
    }
    scanner->indent = first == ' ' ? mazesolve_scan_spaces(scanner) : 0;
    return scan_ok(scanner);
}

bool mazesolve_scan_at_line_end(text_scanner *scanner) {
    const int32_t next = mazesolve_scan_peek(scanner);
    return next == '\n' || next == END_OF_INPUT;
}

bool mazesolve_scan_fits(text_scanner *scanner, size_t line_length) {
    if (line_length > scanner->puzzle.line_limit) {
        refuse_cells(scanner, scanner->puzzle.line_limit + 1);
    }
    scanner->puzzle.longest_line = larger(scanner->puzzle.longest_line, line_length);
    return scan_ok(scanner);
}

bool mazesolve_scan_start_row(text_scanner *scanner, const mazesolve_grid *grid) {
    const size_t lines = scanner->line - grid->line + 1;
    size_t longest = scanner->puzzle.longest_line;
    if (lines > scanner->puzzle.lines + 1) {
        longest = larger(longest, scanner->stretch.longest_blank);
    }
    scanner->puzzle.lines = lines;
    scanner->puzzle.line_limit = scanner->max_cells / lines;
    if (longest > scanner->puzzle.line_limit) {
        refuse_cells(scanner, 1);
    }
    return mazesolve_scan_fits(scanner, larger(longest, scanner->indent));
}

static void end_line(text_scanner *scanner) {
    if (!mazesolve_scan_at_line_end(scanner)) {
        mazesolve_scan_reject_character(scanner, scanner->line, scanner->column,
                                        mazesolve_scan_peek(scanner));
    }
    next_line(scanner);
}

void mazesolve_scan_end_row(text_scanner *scanner) {
    mazesolve_scan_fits(scanner, scanner->column - 1);
    end_line(scanner);
    memset(&scanner->stretch, 0, sizeof scanner->stretch);
}

void mazesolve_scan_end_blank(text_scanner *scanner) {
    if (scanner->stretch.blank_lines == STRETCH_LIMIT) {
        mazesolve_scan_refuse(scanner, 1,
                              "more than %d blank lines together, the limit, so reading stops here",
                              STRETCH_LIMIT);
    }
    scanner->stretch.longest_blank = larger(scanner->stretch.longest_blank, scanner->column - 1);
    end_line(scanner);
    scanner->stretch.blank_lines++;
}

/* Steps over the rest of a line that is no row: a comment to keep, or else text to skip. */
static void pass_text(text_scanner *scanner, text_buffer *comments) {
    for (int32_t next = 0; next != '\n' && next != END_OF_INPUT;) {
        next = mazesolve_scan_peek(scanner);
        scanner->stretch.text_bytes += scanner->peeked_size;
        /* A lone carriage return could hide rows in a comment. */
        if (next == '\0' || (next == '\r' && comments != NULL)) {
            mazesolve_scan_reject_character(scanner, scanner->line, scanner->column, next);
        } else if (scanner->stretch.text_bytes > STRETCH_LIMIT) {
            mazesolve_scan_refuse(scanner, scanner->column,
                                  "more than 1 MiB of %s, the limit, so reading stops here",
                                  comments != NULL ? "';' lines" : "text after an error");
        } else if (comments != NULL) {
            mazesolve_scan_allocated(scanner, mazesolve_text_append(comments, scanner->input.next,
                                                                    scanner->peeked_size));
        }
        if (next != '\n' && next != END_OF_INPUT && scan_ok(scanner)) {
            scan_advance(scanner);
        }
    }
    next_line(scanner);
}

void mazesolve_scan_comments(text_scanner *scanner, text_buffer *comments) {
    while (mazesolve_scan_peek(scanner) == ';') {
        pass_text(scanner, comments);
    }
}

void mazesolve_scan_skip_puzzle(text_scanner *scanner) {
    scanner->stretch.text_bytes = 0;
    for (int32_t next = mazesolve_scan_peek(scanner);
         next != END_OF_INPUT && (next != ';' || scanner->column > 1);
         next = mazesolve_scan_peek(scanner)) {
        pass_text(scanner, NULL);
    }
    memset(&scanner->stretch, 0, sizeof scanner->stretch);
}
