#include "load/row_source.h"

#include "support/array.h"
#include "support/sizes.h"

#include <stdlib.h>

enum { KEPT_WORDS = 1024 };

bool mazesolve_source_open(row_source *source, const grid_format *format, byte_source bytes) {
    source->limits = (text_limits){.input = &source->input, .max_cells = DEFAULT_MAX_CELLS};
    source->builder.limits = &source->limits;
    source->builder.format = format;
    return mazesolve_input_open(&source->input, bytes);
}

void mazesolve_source_begin(row_source *source, mazesolve_grid *grid, bool is_list) {
    row_builder *builder = &source->builder;
    free(grid->cells.words);
    free(grid->origins);
    *grid = (mazesolve_grid){
        .format = builder->format, .symbols = builder->symbols, .line = source->input.place.line};
    builder->has_shade = false;
    mazesolve_limit_start_rows(&source->limits);
    mazesolve_frame_begin(&source->frame, &source->input, &builder->symbols, is_list);
    mazesolve_filter_open(&source->filter, builder, is_list);
    source->list =
        (list_parser){.input = &source->input, .frame = &source->frame, .filter = &source->filter};
    source->puzzle = (puzzle_progress){.is_list = is_list};
}

/* A row can be half of a huge grid, so its memory is given back before the puzzle is solved. */
void mazesolve_source_end(row_source *source, mazesolve_grid *grid) {
    bit_array *cells = &source->builder.row.cells;
    uint64_t *kept =
        cells->capacity > KEPT_WORDS ? realloc(cells->words, sizeof *kept * KEPT_WORDS) : NULL;
    if (kept != NULL) {
        *cells = (bit_array){.words = kept, .capacity = KEPT_WORDS};
    }
    grid->shaded = source->builder.has_shade;
}

/* Lines of text end at a title, a list or the end of the input. */
static bool read_line(row_source *source) {
    text_input *input = &source->input;
    puzzle_frame *frame = &source->frame;
    puzzle_progress *puzzle = &source->puzzle;
    const text_row *row = &source->builder.row;
    if (mazesolve_input_skip_bom(input) && puzzle->has_rows) {
        puzzle->last_bom = input->place;
    }
    next_part part = mazesolve_frame_next(frame);
    /* Spaces may be cells, so an indent is read as a row until a list shows itself behind it. */
    if (part == ROW_IS_NEXT && mazesolve_text_read_row(&source->filter, frame) &&
        mazesolve_frame_next(frame) == LIST_IS_NEXT) {
        part = LIST_IS_NEXT;
    }
    puzzle->list_is_next = part == LIST_IS_NEXT;
    const bool is_row = part == ROW_IS_NEXT;
    if (puzzle->last_bom.line > 0 &&
        (puzzle->list_is_next || (is_row && (!row->is_blank || row->indent > 0)))) {
        mazesolve_blame(input, (placed_character){BYTE_ORDER_MARK, puzzle->last_bom}, "");
    }
    return is_row;
}

const text_row *mazesolve_next_row(row_source *source) {
    const text_row *row = &source->builder.row;
    const bool found =
        source->puzzle.is_list ? mazesolve_list_read_row(&source->list) : read_line(source);
    if (found && input_ok(&source->input) && source->filter.row.is_separated && !row->is_blank &&
        is_present(row->unexpected) &&
        symbol_of(&source->builder, row->unexpected.character) == NO_SYMBOL) {
        blame_in_row(source, row->unexpected);
    }
    return found && input_ok(&source->input) ? row : NULL;
}

void mazesolve_skip_blank(row_source *source, const text_row *row) {
    puzzle_progress *puzzle = &source->puzzle;
    if (puzzle->blank_lines++ == 0) {
        puzzle->first_blank = row->start;
    }
    mazesolve_limit_blank_line(&source->limits, row->start, row->length);
    if (is_present(row->unexpected) && !row->is_blank) {
        blame_in_row(source, row->unexpected);
    }
}

void mazesolve_start_at(row_source *source, mazesolve_grid *grid, const text_row *row) {
    source->puzzle.blank_lines = 0;
    grid->line = row->start.line;
}

static bool is_plain_line(const text_row *row) {
    return row->cell_places.count == SIZE_MAX;
}

static void limit_length(row_source *source, size_t length, size_t rows, size_t blank_lines) {
    const text_row *row = &source->builder.row;
    const even_places places = is_plain_line(row) ? places_from(row->start) : row->cell_places;
    mazesolve_limit_row(&source->limits, places, length, rows, blank_lines);
}

bool mazesolve_count_row(row_source *source, const mazesolve_grid *grid, size_t length) {
    limit_length(source, length, grid->height, source->puzzle.blank_lines);
    return input_ok(&source->input);
}

static void keep_origin(row_source *source, mazesolve_grid *grid, row_origin origin) {
    row_origin *origins =
        mazesolve_array_reserve(grid->origins, &grid->origin_capacity, grid->height, sizeof origin);
    if (check_memory(&source->input, origins != NULL)) {
        grid->origins = origins;
        while (grid->origin_count < grid->height - 1) {
            origins[grid->origin_count++] = (row_origin){0};
        }
        origins[grid->origin_count++] = origin;
    }
}

void mazesolve_accept_row(row_source *source, mazesolve_grid *grid, const text_row *row) {
    if (row->length > source->limits.longest_line) {
        limit_length(source, row->length, grid->height - 1, 0);
    }
    if (is_present(row->unexpected)) {
        blame_in_row(source, row->unexpected);
    }
    if (source->keeps_origins && input_ok(&source->input) &&
        (!is_plain_line(row) || row->cell_places.first.column > 1 ||
         row->ending.place.column > grid->width + 1)) {
        keep_origin(source, grid, (row_origin){row->cell_places, row->ending.place});
    }
    mazesolve_limit_end_row(&source->limits);
    source->puzzle.blank_lines = 0;
    source->puzzle.has_rows |= input_ok(&source->input);
}

void mazesolve_accept_plain_rows(row_source *source, mazesolve_grid *grid, const int32_t *endings) {
    if (!source->puzzle.is_list && source->filter.style != CELLS_SEPARATED) {
        mazesolve_text_read_plain_rows(&source->plain_rows, &source->builder, grid, endings);
    }
}
