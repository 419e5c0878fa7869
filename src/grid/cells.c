#include "grid/scanner.h"

#include "support/sizes.h"

#include <string.h>

/* A shorter puzzle would not repay the making of a row pattern. */
enum { ROWS_BEFORE_PATTERN = THRESHOLD(32, 1) };

/* Packs up to a word of cells one by one, for those that take several bytes. */
static size_t pack_wide_cells(text_scanner *scanner, size_t most) {
    uint64_t word = 0;
    size_t count = 0;
    for (; count < smaller(most, WORD_BITS); count++) {
        const int32_t next = mazesolve_scan_peek(scanner);
        if (!is_cell(&scanner->symbols, next)) {
            break;
        }
        word |= (uint64_t)(next == scanner->symbols.cell[1]) << count;
        scanner->input.next += scanner->peeked_size;
    }
    scanner->packed.words[0] = word;
    return count;
}

size_t mazesolve_scan_cells(text_scanner *scanner, bit_array *cells, size_t most) {
    byte_input *input = &scanner->input;
    size_t taken = 0;
    while (taken < most && is_cell(&scanner->symbols, mazesolve_scan_peek(scanner))) {
        const size_t span = smaller(smaller(most - taken, PACK_SPAN), input_buffered(input));
        size_t count = mazesolve_pack(input->next, span, &scanner->cell_pattern, &scanner->packed);
        input->next += count;
        if (count == 0) {
            count = pack_wide_cells(scanner, most - taken);
        }
        taken += count;
        scanner->column += count;
        if (mazesolve_scan_fits(scanner, scanner->column - 1)) {
            mazesolve_scan_allocated(scanner, bits_append(cells, scanner->packed.words, 0, count));
        }
    }
    return taken;
}

void mazesolve_scan_fill(text_scanner *scanner, bit_array *cells, bool value, size_t count) {
    if (count > 0 && scan_ok(scanner)) {
        mazesolve_scan_allocated(scanner, mazesolve_bits_fill(cells, value, count));
    }
}

void mazesolve_scan_indent_cells(text_scanner *scanner, bit_array *cells) {
    if (scanner->indent > 0 && !scanner->has_spaces) {
        mazesolve_scan_reject_character(scanner, scanner->line, 1, ' ');
    }
    mazesolve_scan_fill(scanner, cells, scanner->symbols.cell[1] == ' ', scanner->indent);
}

/* Fills a span with one row over and over: cells, the arrow if there is one, and the line end. */
static void repeat_row(char *span, size_t period, const mazesolve_grid *grid, bool bit) {
    memset(span, '\r', period);
    memset(span, grid->symbols.cell[bit], grid->width);
    memset(span + grid->width, grid->symbols.arrow[bit], grid->stride - 1 - grid->width);
    span[period - 1] = '\n';
    for (size_t done = period; done < PACK_SPAN; done *= 2) {
        memcpy(span + done, span, smaller(done, PACK_SPAN - done));
    }
}

/* A grid's stride is that of its text, so a run of plain rows packs straight into the grid, line
 * ends and all. Whatever stops the pattern is left for the puzzle's own rule to judge. */
void mazesolve_scan_plain_rows(text_scanner *scanner, mazesolve_grid *grid) {
    if (!scan_ok(scanner) || grid->height < ROWS_BEFORE_PATTERN || grid->stride >= PACK_SPAN) {
        return;
    }
    if (scanner->puzzle.row_period == 0) {
        scanner->puzzle.row_period = grid->stride + (scanner->after_crlf ? 1 : 0);
        repeat_row(scanner->row_pattern.clear, scanner->puzzle.row_period, grid, false);
        repeat_row(scanner->row_pattern.set, scanner->puzzle.row_period, grid, true);
    }
    byte_input *input = &scanner->input;
    const size_t period = scanner->puzzle.row_period;
    const size_t most_lines = scanner->max_cells / scanner->puzzle.longest_line;
    for (;;) {
        const size_t span = smaller(input_buffered(input), PACK_SPAN);
        const size_t fit =
            mazesolve_pack(input->next, span, &scanner->row_pattern, &scanner->packed);
        const size_t rows = smaller(fit / period, most_lines - scanner->puzzle.lines);
        if (rows == 0 || !mazesolve_scan_allocated(
                             scanner, mazesolve_bits_gather(&grid->cells, scanner->packed.words, 0,
                                                            grid->stride, period, rows))) {
            return;
        }
        input->next += rows * period;
        scanner->line += rows;
        scanner->puzzle.lines += rows;
        grid->height += rows;
    }
}
