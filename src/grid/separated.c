#include "grid/separated.h"

#include "support/sizes.h"

#define ALL_OR_NONE "separate all of a puzzle's cells or none"

static bool refuse(const separator_filter *filter, file_place place, const char *message) {
    mazesolve_fail(filter->builder->limits->input, place, "%s", message);
    return false;
}

void mazesolve_filter_begin(separator_filter *filter, file_place start) {
    mazesolve_row_begin(filter->builder, start);
    filter->is_separated = false;
    filter->gap = AFTER_CELL;
}

/* Two cells have spaces between them, or one delimiter, or both. */
static bool add_separator(separator_filter *filter, int32_t separator, file_place place) {
    filter->is_separated = true;
    filter->separator = separator;
    if (separator == ' ') {
        mazesolve_row_drop(filter->builder, place);
        filter->gap = filter->gap == AFTER_CELL ? AFTER_SPACES : filter->gap;
    } else if (filter->gap == AFTER_DELIMITER) {
        return refuse(filter, place, "found an empty cell; fill it in, or remove a separator");
    } else {
        filter->gap = AFTER_DELIMITER;
    }
    return true;
}

bool mazesolve_filter_add(separator_filter *filter, int32_t character, file_place place) {
    row_builder *builder = filter->builder;
    const text_row *row = &builder->row;
    if (stands_for_space(&builder->symbols, character)) {
        builder->has_shade |= character == LIGHT_SHADE;
        character = ' ';
    }
    if (is_present(row->unexpected)) {
        return mazesolve_row_add(builder, character, place);
    }
    if (is_separator(builder, character) &&
        (filter->is_separated || row->length == row->indent + 1)) {
        return add_separator(filter, character, place);
    }
    if (filter->is_separated && filter->gap == AFTER_CELL &&
        is_within(symbol_of(builder, character), 0, builder->format->cell_symbols - 1)) {
        return refuse(filter, place,
                      "this cell is not separated from the one before; " ALL_OR_NONE);
    }
    filter->gap = AFTER_CELL;
    return mazesolve_row_add(builder, character, place);
}

static void check_style(separator_filter *filter, const text_row *row) {
    const cell_style style = filter->is_separated ? CELLS_SEPARATED : CELLS_PLAIN;
    file_place second = row->cell_places.first;
    second.column++;
    if (filter->style == CELLS_UNDECIDED) {
        filter->style = style;
        filter->margin = row->indent;
    } else if (style != filter->style) {
        mazesolve_fail(filter->builder->limits->input, second,
                       "the cells of this row are %sseparated, unlike those above; " ALL_OR_NONE,
                       style == CELLS_PLAIN ? "not " : "");
    }
}

void mazesolve_filter_end(separator_filter *filter, bool in_list) {
    const alphabet *symbols = &filter->builder->symbols;
    text_row *row = &filter->builder->row;
    mazesolve_row_end(filter->builder, in_list);
    if (symbols->allows_separators && row->length > row->indent + 1) {
        check_style(filter, row);
    }
    if (filter->is_separated) {
        /* Where a space is no symbol, an indent may only be a margin that all rows share. */
        if (!symbols->allows_spaces && row->indent != filter->margin) {
            refuse(filter, row->start,
                   "this row is indented unlike the first, so a cell may be missing; line them up");
        }
        row->length -= row->indent;
        row->indent = 0;
        row->start = row->cell_places.first;
    } else if (!symbols->allows_spaces && row->indent > 0 && !starts_list(row)) {
        row->unexpected = (placed_character){' ', row->start};
    }
    if (filter->is_separated || in_list) {
        row->cell_places.count = smaller(row->cell_places.count, row->cells.length + 1);
    }
}
