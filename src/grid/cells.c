#include "grid/scanner.h"

#include "support/sizes.h"

#include <string.h>

/* A shorter puzzle would not repay the making of a row pattern. */
enum { ROWS_BEFORE_PATTERN = THRESHOLD(32, 1) };

static int32_t symbol_for(const text_scanner *scanner, bool bit) {
    const int set = scanner->format->set_symbol;
    return scanner->symbols.codes[bit ? set : 1 - set];
}

void mazesolve_scan_use_symbols(text_scanner *scanner, alphabet symbols) {
    scanner->symbols = symbols;
    scanner->has_spaces = symbols.codes[0] == ' ' || scanner->format->symbols[0] != ' ';
    memset(scanner->cell_pattern.clear, symbol_for(scanner, false), PACK_SPAN);
    memset(scanner->cell_pattern.set, symbol_for(scanner, true), PACK_SPAN);
    memset(&scanner->space_pattern, ' ', sizeof scanner->space_pattern);
}

/* Steps over at least the character just peeked, and leaves their bits in `packed`. */
static size_t pack_some(text_scanner *scanner, const text_pattern *pattern, int32_t peeked) {
    byte_input *input = &scanner->input;
    const size_t span = smaller(input_buffered(input), PACK_SPAN);
    size_t count = mazesolve_pack(input->next, span, pattern, &scanner->packed);
    input->next += count > 0 ? count : scanner->peeked_size;
    if (count == 0) {
        scanner->packed.words[0] = peeked == symbol_for(scanner, true);
        count = 1;
    }
    scanner->column += count;
    return count;
}

size_t mazesolve_scan_spaces(text_scanner *scanner) {
    const size_t first = scanner->column;
    while (mazesolve_scan_peek(scanner) == ' ') {
        mazesolve_limit_spaces(scanner, pack_some(scanner, &scanner->space_pattern, ' '));
    }
    return scanner->column - first;
}

size_t mazesolve_scan_cells(text_scanner *scanner, bit_array *cells, size_t most) {
    const size_t first = scanner->column;
    size_t taken = 0;
    for (int32_t next = mazesolve_scan_peek(scanner);
         taken <= most && is_cell(&scanner->symbols, next); next = mazesolve_scan_peek(scanner)) {
        const size_t count = pack_some(scanner, &scanner->cell_pattern, next);
        taken += count;
        if (mazesolve_limit_length(scanner, first - 1 + smaller(taken, most))) {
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
        mazesolve_scan_stray(scanner, scanner->origin, 1, ' ');
    }
    mazesolve_scan_fill(scanner, cells, symbol_for(scanner, true) == ' ', scanner->indent);
}

/* Fills a span with one row over and over: cells, the ending if there is one, and the line end. */
static void repeat_row(char *span, size_t period, const mazesolve_grid *grid, int32_t cell,
                       int32_t ending) {
    memset(span, '\r', period);
    memset(span, cell, grid->width);
    memset(span + grid->width, ending, grid->stride - 1 - grid->width);
    span[period - 1] = '\n';
    for (size_t done = period; done < PACK_SPAN; done *= 2) {
        memcpy(span + done, span, smaller(done, PACK_SPAN - done));
    }
}

/* A grid's stride is that of its text, so a run of plain rows packs straight into the grid, line
 * ends and all. Whatever stops the pattern is left for the kind's own rule to judge. */
void mazesolve_scan_plain_rows(text_scanner *scanner, mazesolve_grid *grid,
                               const int32_t *endings) {
    if (!scan_ok(scanner) || grid->height < ROWS_BEFORE_PATTERN || grid->stride >= PACK_SPAN) {
        return;
    }
    if (scanner->row_period == 0) {
        scanner->row_period = grid->stride + (scanner->after_crlf ? 1 : 0);
        repeat_row(scanner->row_pattern.clear, scanner->row_period, grid,
                   symbol_for(scanner, false), endings != NULL ? endings[0] : 0);
        repeat_row(scanner->row_pattern.set, scanner->row_period, grid, symbol_for(scanner, true),
                   endings != NULL ? endings[1] : 0);
    }
    byte_input *input = &scanner->input;
    const size_t period = scanner->row_period;
    for (size_t left = rows_left(&scanner->limits, grid);;) {
        const size_t span = smaller(input_buffered(input), PACK_SPAN);
        const size_t fit =
            mazesolve_pack(input->next, span, &scanner->row_pattern, &scanner->packed);
        const size_t rows = smaller(fit / period, left);
        if (rows == 0 || !mazesolve_scan_allocated(
                             scanner, mazesolve_bits_gather(&grid->cells, scanner->packed.words, 0,
                                                            grid->stride, period, rows))) {
            return;
        }
        input->next += rows * period;
        scanner->origin.line += rows;
        grid->height += rows;
        left -= rows;
    }
}
