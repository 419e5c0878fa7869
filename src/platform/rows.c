/* Which rows make a level. They may be short or empty, and each column has one platform, apart from
 * empty columns at either side. The width ends at the last platform, and the height at the lowest.
 */
#include "platform/platform.h"

#include "load/row_source.h"
#include "support/sizes.h"

#include <stdlib.h>

/* Adds a row's platforms to the columns that have one, and tells whether it had any. */
static bool take_columns(row_source *source, bit_array *taken, const text_row *row) {
    const bit_array *cells = &row->cells;
    fill_cells(source, taken, false, cells->length - smaller(cells->length, taken->length));
    uint64_t any = 0;
    for (size_t i = 0; i < words_for(cells->length) && input_ok(&source->input); i++) {
        const uint64_t twice = taken->words[i] & cells->words[i];
        if (twice != 0) {
            const size_t column = i * WORD_BITS + lowest_one(twice);
            mazesolve_fail(&source->input, nth_place(row->cell_places, column),
                           "found a second platform in this column%s; keep one, or %s",
                           mazesolve_column_hint(row->cell_places, column).text,
                           how_to_split(source));
            return false;
        }
        taken->words[i] |= cells->words[i];
        any |= cells->words[i];
    }
    return any != 0;
}

/* The stride grows by half at least, so a staircase of ever longer rows takes linear time. */
static void widen(row_source *source, mazesolve_grid *level, size_t needed) {
    const size_t stride = larger(needed, level->stride + level->stride / 2);
    bit_array wider = {0};
    for (size_t row = 0; row < level->height && input_ok(&source->input); row++) {
        check_memory(&source->input,
                     bits_append(&wider, level->cells.words, row * level->stride, level->stride));
        fill_cells(source, &wider, false, stride - level->stride);
    }
    free(level->cells.words);
    level->cells = wider;
    level->stride = stride;
}

static void add_row(row_source *source, mazesolve_grid *level, const text_row *row) {
    const size_t empty_rows = source->puzzle.blank_lines;
    if (row->cells.length > level->stride) {
        widen(source, level, row->cells.length);
    }
    fill_cells(source, &level->cells, false, empty_rows * level->stride);
    append_cells(source, &level->cells, row);
    fill_cells(source, &level->cells, false, level->stride - row->cells.length);
    level->height += empty_rows + 1;
    mazesolve_accept_row(source, level, row);
}

static void finish_level(row_source *source, mazesolve_grid *level, const bit_array *taken,
                         even_places first_row) {
    const size_t first = mazesolve_bits_find(taken, true, 0);
    level->width = mazesolve_bits_find(taken, false, first);
    if (level->height == 0 || mazesolve_bits_find(taken, true, level->width) < taken->length) {
        const size_t column = level->height > 0 ? level->width : 0;
        mazesolve_fail(&source->input, nth_place(first_row, column),
                       "this column%s has no platform; put a %s in one of its rows",
                       mazesolve_column_hint(first_row, column).text,
                       mazesolve_quote(level->symbols.codes[1]).text);
        return;
    }
    level->start = mazesolve_platform_in(level, first);
}

void mazesolve_platform_read_rows(row_source *source, mazesolve_grid *level) {
    bit_array taken = {0};
    even_places first_row = {0};
    placed_character in_blank = {0}; /* No row may follow a line of spaces that are no air. */
    for (const text_row *row = NULL; (row = mazesolve_next_row(source)) != NULL;) {
        if (first_row.first.line == 0) {
            first_row = row->cell_places;
        }
        if (row->is_blank) {
            in_blank = is_present(in_blank) ? in_blank : row->unexpected;
        } else if (is_present(in_blank)) {
            mazesolve_blame(&source->input, in_blank, ADVICE_ON_BLANK_LINE);
        }
        /* A row of air is like a blank line: it counts only if a platform comes below it. */
        if (!row->is_blank && mazesolve_count_row(source, level, row->length) &&
            take_columns(source, &taken, row)) {
            add_row(source, level, row);
        } else {
            mazesolve_skip_blank(source, row);
        }
    }
    if (input_ok(&source->input) && taken.length > 0) {
        finish_level(source, level, &taken, first_row);
    }
    free(taken.words);
}
