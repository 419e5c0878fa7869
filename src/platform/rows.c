/* Which lines make a level. Rows may have any length, so the width is known only at the end. */
#include "platform/platform.h"

#include "support/sizes.h"

#include <stdlib.h>

typedef struct {
    bit_array row;
    bit_array taken; /* the columns that have a platform so far */
    line_origin first_line;
    line_origin spaces_line; /* the first line of spaces, where a space is no symbol */
} level_reader;

/* Adds a row's platforms to the columns taken, and tells whether it had any. */
static bool take_columns(text_scanner *scanner, level_reader *reader) {
    const bit_array *row = &reader->row;
    bit_array *taken = &reader->taken;
    if (row->length > taken->length &&
        !scan_allocated(scanner, mazesolve_bits_fill(taken, false, row->length - taken->length))) {
        return false;
    }
    uint64_t any = 0;
    for (size_t i = 0; i < words_for(row->length); i++) {
        const uint64_t twice = taken->words[i] & row->words[i];
        if (twice != 0) {
            mazesolve_scan_malformed(scanner, scanner->origin,
                                     i * WORD_BITS + lowest_one(twice) + 1,
                                     "found a second platform in this column; keep one, or part "
                                     "levels with a ';' line");
            return false;
        }
        taken->words[i] |= row->words[i];
        any |= row->words[i];
    }
    return any != 0;
}

/* The stride grows by half at least, so a staircase of ever longer rows takes linear time. */
static void widen(text_scanner *scanner, mazesolve_grid *level, size_t needed) {
    const size_t stride = larger(needed, level->stride + level->stride / 2);
    bit_array wider = {0};
    for (size_t row = 0; row < level->height && scan_ok(scanner); row++) {
        scan_allocated(scanner,
                       bits_append(&wider, level->cells.words, row * level->stride, level->stride));
        mazesolve_scan_fill(scanner, &wider, false, stride - level->stride);
    }
    free(level->cells.words);
    level->cells = wider;
    level->stride = stride;
}

static void store_row(text_scanner *scanner, mazesolve_grid *level, const bit_array *row) {
    if (row->length > level->stride) {
        widen(scanner, level, row->length);
    }
    mazesolve_scan_fill(scanner, &level->cells, false, scanner->gap * level->stride);
    if (scan_ok(scanner)) {
        scan_allocated(scanner, bits_append(&level->cells, row->words, 0, row->length));
    }
    mazesolve_scan_fill(scanner, &level->cells, false, level->stride - row->length);
    level->height += scanner->gap + 1;
}

static void read_row(text_scanner *scanner, mazesolve_grid *level, level_reader *reader) {
    mazesolve_limit_row(scanner, level);
    if (reader->spaces_line.line > 0) {
        mazesolve_scan_stray(scanner, reader->spaces_line, 1, ' ');
    }
    reader->row.length = 0;
    mazesolve_scan_indent_cells(scanner, &reader->row);
    mazesolve_scan_cells(scanner, &reader->row, SIZE_MAX);
    if (scan_ok(scanner) && take_columns(scanner, reader)) {
        store_row(scanner, level, &reader->row);
        mazesolve_scan_end_row(scanner, level, 0, 0);
    } else {
        mazesolve_scan_end_blank(scanner);
    }
}

static void finish_level(text_scanner *scanner, mazesolve_grid *level, const level_reader *reader) {
    const bit_array *taken = &reader->taken;
    const size_t first = mazesolve_bits_find(taken, true, 0);
    level->width = mazesolve_bits_find(taken, false, first);
    if (level->height == 0 || mazesolve_bits_find(taken, true, level->width) < taken->length) {
        mazesolve_scan_malformed(scanner, reader->first_line,
                                 level->height == 0 ? 1 : level->width + 1,
                                 "this column has no platform; put a %s in one of its rows",
                                 mazesolve_quote(level->symbols.codes[1]).text);
        return;
    }
    level->start = mazesolve_platform_in(level, first);
}

void mazesolve_platform_read_rows(text_scanner *scanner, mazesolve_grid *level) {
    level_reader reader = {0};
    while (mazesolve_scan_line(scanner)) {
        if (reader.first_line.line == 0) {
            reader.first_line = scanner->origin;
        }
        if (!scanner->blank) {
            read_row(scanner, level, &reader);
            continue;
        }
        if (scanner->indent > 0 && !scanner->has_spaces && reader.spaces_line.line == 0) {
            reader.spaces_line = scanner->origin;
        }
        mazesolve_scan_end_blank(scanner);
    }
    if (scan_ok(scanner) && reader.taken.length > 0) {
        finish_level(scanner, level, &reader);
    }
    free(reader.row.words);
    free(reader.taken.words);
}
