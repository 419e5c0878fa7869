#include "load/text.h"

#include "support/sizes.h"

#include <string.h>

void mazesolve_text_read_row(separator_filter *filter, text_input *input) {
    mazesolve_filter_begin(filter, input->place);
    for (;;) {
        filter_add_cells(filter);
        const int32_t next = input_peek(input);
        if (is_line_end(next) || !mazesolve_filter_add(filter, next, input->place)) {
            break;
        }
        input_advance(input);
    }
    if (is_present(filter->builder->row.unexpected)) {
        filter->builder->rest = mazesolve_input_preview(input);
    }
    mazesolve_filter_end(filter, false);
    mazesolve_input_next_line(input);
}

/* Fills a span with one row over and over: cells, the ending if there is one, and the line end. */
static void repeat_row(char *span, size_t row_bytes, const mazesolve_grid *grid, int32_t cell,
                       int32_t ending) {
    memset(span, '\r', row_bytes);
    memset(span, cell, grid->width);
    memset(span + grid->width, ending, grid->stride - 1 - grid->width);
    span[row_bytes - 1] = '\n';
    for (size_t done = row_bytes; done < PACK_SPAN; done *= 2) {
        memcpy(span + done, span, smaller(done, PACK_SPAN - done));
    }
}

static void note_symbols(row_builder *builder, const char *text, size_t size) {
    for (int i = 0; i < MOST_SYMBOLS; i++) {
        const int32_t symbol = builder->symbols.codes[i];
        if ((builder->symbols_seen >> i & 1) == 0 && is_within(symbol, 1, 127) &&
            memchr(text, symbol, size) != NULL) {
            builder->symbols_seen |= 1U << i;
        }
    }
}

/* A grid's stride is that of its text, so a run of plain rows packs straight into the grid, line
 * ends and all. Whatever stops the pattern is left for the kind's own rule to judge. */
void mazesolve_text_read_plain_rows(row_pattern *rows, row_builder *builder, mazesolve_grid *grid,
                                    const int32_t *endings) {
    const text_limits *limits = builder->limits;
    text_input *input = limits->input;
    if (!input_ok(input) || grid->stride >= PACK_SPAN || !builder->cell_set.is_narrow ||
        (endings != NULL && (endings[0] | endings[1]) >= 0x80)) {
        return;
    }
    const size_t row_bytes = grid->stride + (input->last_line_had_crlf ? 1 : 0);
    if (rows->row_bytes != row_bytes || rows->stride != grid->stride) {
        rows->row_bytes = row_bytes;
        rows->stride = grid->stride;
        repeat_row(rows->pattern.clear, row_bytes, grid, cell_character(builder, false),
                   endings != NULL ? endings[0] : 0);
        repeat_row(rows->pattern.set, row_bytes, grid, cell_character(builder, true),
                   endings != NULL ? endings[1] : 0);
    }
    for (const size_t most_rows = limits->max_cells / limits->longest_line;;) {
        const size_t span = smaller(input_buffered(input), PACK_SPAN);
        const size_t fitting = mazesolve_pack(input->next, span, &rows->pattern, &builder->packed);
        const size_t count = smaller(fitting / row_bytes, most_rows - grid->height);
        if (count == 0 ||
            !check_memory(input, mazesolve_bits_gather(&grid->cells, builder->packed.words, 0,
                                                       grid->stride, row_bytes, count))) {
            return;
        }
        note_symbols(builder, input->next, count * row_bytes);
        input->next += count * row_bytes;
        input->place.line += count;
        grid->height += count;
    }
}
