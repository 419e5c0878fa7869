#include "grid/scanner.h"

#include "support/sizes.h"

#include <string.h>

static int32_t symbol_for(const text_scanner *scanner, bool bit) {
    const int set = scanner->format->set_symbol;
    return scanner->symbols.codes[bit ? set : 1 - set];
}

static void add_member(character_set *set, int32_t character, bool bit) {
    wide_character *member = &set->members[set->count++];
    char bytes[LONGEST_UTF8 + 1];
    member->size = mazesolve_utf8_encode(character, bytes);
    member->bit = bit;
    for (size_t i = 0; i < member->size; i++) {
        memset(member->bytes[i], bytes[i], PACK_BLOCK);
    }
}

/* The light shade comes last, so that packing tells whether it was used. */
static void make_set(const text_scanner *scanner, character_set *set, int32_t clear, int32_t one) {
    set->count = 0;
    set->is_narrow = clear < 0x80 && one < 0x80;
    memset(set->pattern.clear, clear, PACK_SPAN);
    memset(set->pattern.set, one, PACK_SPAN);
    add_member(set, clear, false);
    if (one != clear) {
        add_member(set, one, true);
    }
    const bool has_space = clear == ' ' || one == ' ';
    if (has_space && stands_for_space(scanner, NO_BREAK_SPACE)) {
        add_member(set, NO_BREAK_SPACE, clear != ' ');
    }
    set->has_shade = has_space && stands_for_space(scanner, LIGHT_SHADE);
    if (set->has_shade) {
        add_member(set, LIGHT_SHADE, clear != ' ');
    }
}

void mazesolve_scan_use_symbols(text_scanner *scanner, alphabet symbols) {
    const bool space_is_no_cell = scanner->format->symbols[0] != ' ';
    scanner->symbols = symbols;
    scanner->row_period = 0;
    scanner->has_spaces = symbols.codes[0] == ' ' || space_is_no_cell;
    scanner->is_separable = space_is_no_cell || (is_within(symbols.codes[0], '0', '9') &&
                                                 is_within(symbols.codes[1], '0', '9'));
    make_set(scanner, &scanner->cell_set, symbol_for(scanner, false), symbol_for(scanner, true));
    make_set(scanner, &scanner->space_set, ' ', ' ');
}

/* Steps over at least the character just peeked, and leaves their bits in `packed`. */
static size_t pack_some(text_scanner *scanner, const character_set *set) {
    byte_input *input = &scanner->input;
    const size_t span = smaller(input_buffered(input), PACK_SPAN);
    packed_run run = {0};
    if (set->is_narrow && scanner->peeked_size == 1) {
        run.bytes = run.characters =
            mazesolve_pack(input->next, span, &set->pattern, &scanner->packed);
    } else {
        run = mazesolve_pack_wide(input->next, span, set, &scanner->packed);
    }
    scanner->puzzle.has_shade |= run.has_last && set->has_shade;
    input->next += run.bytes;
    scanner->column += run.characters;
    return run.characters;
}

size_t mazesolve_scan_spaces(text_scanner *scanner) {
    const size_t first = scanner->column;
    while (scan_peek(scanner) == ' ') {
        mazesolve_limit_spaces(scanner, pack_some(scanner, &scanner->space_set));
    }
    return scanner->column - first;
}

/* Notes which values are among the cells just packed. Any of the bits that are no cells are clear.
 */
static void note_bits(text_scanner *scanner, size_t bits, size_t cells) {
    bool *has_bit = scanner->puzzle.has_bit;
    size_t ones = 0;
    for (size_t done = 0; done < bits && !(has_bit[0] && has_bit[1]); done += WORD_BITS) {
        const uint64_t word = low_bits(scanner->packed.words[done / WORD_BITS], bits - done);
        ones += word == UINT64_MAX ? WORD_BITS : count_ones(word);
    }
    has_bit[0] |= ones < cells;
    has_bit[1] |= ones > 0;
}

size_t mazesolve_scan_cells(text_scanner *scanner, bit_array *cells, size_t most) {
    const size_t first = scanner->column;
    size_t taken = 0;
    while (taken <= most && is_cell(&scanner->symbols, scan_peek(scanner))) {
        const size_t count = pack_some(scanner, &scanner->cell_set);
        note_bits(scanner, count, count);
        taken += count;
        if (mazesolve_limit_length(scanner, first - 1 + smaller(taken, most))) {
            scan_allocated(scanner, bits_append(cells, scanner->packed.words, 0, count));
        }
    }
    return taken;
}

void mazesolve_scan_fill(text_scanner *scanner, bit_array *cells, bool value, size_t count) {
    if (count > 0 && scan_ok(scanner)) {
        scan_allocated(scanner, mazesolve_bits_fill(cells, value, count));
    }
}

void mazesolve_scan_indent_cells(text_scanner *scanner, bit_array *cells) {
    if (scanner->indent > 0 && !scanner->has_spaces) {
        mazesolve_scan_stray(scanner, scanner->origin, 1, ' ');
    }
    const bool bit = symbol_for(scanner, true) == ' ';
    scanner->puzzle.has_bit[bit] |= scanner->indent > 0;
    mazesolve_scan_fill(scanner, cells, bit, scanner->indent);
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
    if (!scan_ok(scanner) || grid->stride >= PACK_SPAN || !scanner->cell_set.is_narrow ||
        (endings != NULL && (endings[0] | endings[1]) >= 0x80) || scanner->in_list ||
        scanner->puzzle.style == ROWS_SEPARATED) {
        return;
    }
    byte_input *input = &scanner->input;
    const size_t period = grid->stride + (scanner->after_crlf ? 1 : 0);
    if (scanner->row_period != period || scanner->row_stride != grid->stride) {
        scanner->row_period = period;
        scanner->row_stride = grid->stride;
        repeat_row(scanner->row_pattern.clear, period, grid, symbol_for(scanner, false),
                   endings != NULL ? endings[0] : 0);
        repeat_row(scanner->row_pattern.set, period, grid, symbol_for(scanner, true),
                   endings != NULL ? endings[1] : 0);
    }
    for (size_t left = rows_left(&scanner->limits, grid);;) {
        const size_t span = smaller(input_buffered(input), PACK_SPAN);
        const size_t fit =
            mazesolve_pack(input->next, span, &scanner->row_pattern, &scanner->packed);
        const size_t rows = smaller(fit / period, left);
        if (rows == 0 ||
            !scan_allocated(scanner, mazesolve_bits_gather(&grid->cells, scanner->packed.words, 0,
                                                           grid->stride, period, rows))) {
            return;
        }
        note_bits(scanner, rows * period, rows * grid->width);
        input->next += rows * period;
        scanner->origin.line += rows;
        grid->height += rows;
        left -= rows;
    }
}
