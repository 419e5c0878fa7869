#include "load/row_source.h"

#include "load/advice.h"
#include "support/array.h"
#include "support/sizes.h"

#include <stdlib.h>
#include <string.h>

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
    builder->symbols_seen = 0;
    builder->has_shade = false;
    source->limits.longest_line = source->limits.longest_blank = 0;
    source->filter = (separator_filter){.builder = builder};
    source->list = (list_parser){
        .input = &source->input, .filter = &source->filter, .start = source->input.place};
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

bool mazesolve_passed_divider(row_source *source) {
    if (!source->puzzle.may_be_divided || input_peek(&source->input) == '\n') {
        return false;
    }
    const preview line = mazesolve_input_preview(&source->input);
    return line.text[strcspn(line.text, ";\n")] != ';';
}

/* Lines of text end at a title, a list or the end of the input. */
static bool read_line(row_source *source) {
    text_input *input = &source->input;
    puzzle_progress *puzzle = &source->puzzle;
    const text_row *row = &source->builder.row;
    if (mazesolve_input_skip_bom(input) && puzzle->has_rows) {
        puzzle->last_bom = input->place;
    }
    const int32_t first = input_peek(input);
    if (first == END_OF_INPUT ||
        (first == ';' && mazesolve_is_title_next(&source->filter, input)) ||
        mazesolve_passed_divider(source)) {
        return false;
    }
    mazesolve_text_read_row(&source->filter, input);
    puzzle->may_be_divided = row->is_blank && (first == ';' || puzzle->may_be_divided);
    if (puzzle->last_bom.line > 0 && (!row->is_blank || row->indent > 0)) {
        mazesolve_blame(input, (placed_character){BYTE_ORDER_MARK, puzzle->last_bom}, "");
    } else if (starts_list(&source->builder)) {
        puzzle->ends_at_list = true;
        return false;
    }
    return true;
}

void mazesolve_blame_in_row(row_source *source, placed_character found) {
    const text_row *row = &source->builder.row;
    const puzzle_progress *puzzle = &source->puzzle;
    const row_context context = {.in_list = puzzle->is_list,
                                 .is_separated = source->filter.row.is_separated,
                                 .starts_row = row->length == row->indent ||
                                               found.place.column == row->start.column,
                                 .has_rows = puzzle->has_rows,
                                 .is_complete = puzzle->is_complete};
    mazesolve_blame_unexpected(&source->builder, found, context);
}

void mazesolve_blame_in_blank(row_source *source, placed_character found) {
    mazesolve_blame(&source->input, found,
                    " in a line that has no cells; delete the line, or fill it in");
}

const text_row *mazesolve_next_row(row_source *source) {
    const text_row *row = &source->builder.row;
    const bool found =
        source->puzzle.is_list ? mazesolve_list_read_row(&source->list) : read_line(source);
    if (found && input_ok(&source->input) && source->filter.row.is_separated && !row->is_blank &&
        is_present(row->unexpected) &&
        symbol_of(&source->builder, row->unexpected.character) == NO_SYMBOL) {
        mazesolve_blame_in_row(source, row->unexpected);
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
        mazesolve_blame_in_row(source, row->unexpected);
    }
}

void mazesolve_start_at(row_source *source, mazesolve_grid *grid, const text_row *row) {
    source->puzzle.blank_lines = 0;
    grid->line = row->start.line;
}

static bool is_plain_line(const text_row *row) {
    return row->cell_places.count == SIZE_MAX;
}

static void limit_length(row_source *source, size_t length, size_t lines) {
    const text_row *row = &source->builder.row;
    mazesolve_limit_row(&source->limits,
                        is_plain_line(row) ? places_from(row->start) : row->cell_places, length,
                        lines);
}

bool mazesolve_count_row(row_source *source, const mazesolve_grid *grid, size_t length) {
    const puzzle_progress *puzzle = &source->puzzle;
    text_limits *limits = &source->limits;
    if (puzzle->blank_lines > 0) {
        limits->longest_line = larger(limits->longest_line, limits->longest_blank);
    }
    limit_length(source, length, grid->height + puzzle->blank_lines + 1);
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
        limit_length(source, row->length, grid->height);
    }
    if (is_present(row->unexpected)) {
        mazesolve_blame_in_row(source, row->unexpected);
    }
    if (source->keeps_origins && input_ok(&source->input) &&
        (!is_plain_line(row) || row->cell_places.first.column > 1 ||
         row->ending.place.column > grid->width + 1)) {
        keep_origin(source, grid, (row_origin){row->cell_places, row->ending.place});
    }
    restart_counts(&source->limits);
    source->puzzle.blank_lines = 0;
    source->puzzle.has_rows = true;
}

void mazesolve_accept_plain_rows(row_source *source, mazesolve_grid *grid, const int32_t *endings) {
    if (!source->puzzle.is_list && source->filter.style != CELLS_SEPARATED) {
        mazesolve_text_read_plain_rows(&source->plain_rows, &source->builder, grid, endings);
    }
}
