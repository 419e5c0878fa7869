#include "load/text.h"

#include "load/advice.h"
#include "support/sizes.h"

#include <string.h>

static bool has_cells(const text_row *row) {
    return row->cells.length > 0 && row->length > row->indent;
}

/* The separators would take a comment's ';' for their own, or fail at an empty cell before it.
 * Looking ahead is slow, so among semicolons it is done only after the first space of a row. */
static bool may_start_comment(const separator_filter *filter, int32_t next) {
    const row_builder *builder = filter->builder;
    const bool is_after_first_space = filter->row.is_after_space && builder->dropped == 1;
    const bool is_mark = next == '#' || next == '/' ||
                         (next == ';' && (filter->separator != ';' || is_after_first_space));
    return is_mark && has_cells(&builder->row) && symbol_of(builder, next) == NO_SYMBOL;
}

bool mazesolve_text_read_row(separator_filter *filter, puzzle_frame *frame) {
    text_input *input = frame->input;
    row_builder *builder = filter->builder;
    mazesolve_filter_begin(filter, input->place);
    for (;;) {
        mazesolve_filter_add_many(filter);
        const int32_t next = input_peek(input);
        if (is_line_end(next) ||
            (may_start_comment(filter, next) && mazesolve_blame_comment(input)) ||
            !mazesolve_filter_add(filter, next, input->place)) {
            break;
        }
        if (next == ';' || next == '"') {
            mazesolve_frame_follow(frame, next);
        }
        input_advance(input);
    }
    if (builder->row.cells.length > 0) {
        mazesolve_frame_follow(frame, cell_character(builder, true));
    }
    const int32_t misfit = builder->row.unexpected.character;
    if (misfit != 0 && input_ok(input)) {
        builder->row.has_word = mazesolve_has_word(mazesolve_input_preview(input).text, "\n");
        if (has_cells(&builder->row)) {
            mazesolve_blame_comment(input);
        }
    }
    mazesolve_filter_end(filter, false);
    if ((misfit != '[' && misfit != '\t') || builder->row.length > builder->row.indent) {
        mazesolve_input_next_line(input);
        return false;
    }
    /* A tab fits in no row, but it may be part of the indent of a list. */
    while (input_peek(input) == '\t' || as_space(&builder->symbols, input_peek(input)) == ' ') {
        mazesolve_limit_text(builder->limits, input->place, 1, "white space");
        input_advance(input);
    }
    return true;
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
        input_step_over(input, count * row_bytes, count, 0);
        grid->height += count;
    }
}
