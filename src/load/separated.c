#include "load/separated.h"

#include "support/sizes.h"

static bool refuse(const separator_filter *filter, file_place place, const char *message) {
    mazesolve_fail(filter->builder->limits->input, place, "%s", message);
    return false;
}

static bool refuse_empty_cell(const separator_filter *filter, file_place place) {
    return refuse(filter, place, "found an empty cell; fill it in, or remove a separator");
}

static bool refuse_quotes(const separator_filter *filter) {
    return refuse(filter, filter->row.quote_place,
                  "these quotes do not hold one character, as a cell's do; remove the quotes, or "
                  "put the rows in [ ] as a list");
}

static bool has_symbols(const separator_filter *filter) {
    return filter->builder->row.length > filter->builder->row.indent;
}

void mazesolve_filter_begin(separator_filter *filter, file_place start) {
    mazesolve_row_begin(filter->builder, start);
    filter->row = (separated_row){0};
}

static bool add_separator(separator_filter *filter, placed_character separator) {
    separated_row *row = &filter->row;
    row->is_separated = true;
    if (separator.character == ';') {
        filter->semicolon_line = separator.place.line;
    }
    if (separator.character == ' ' || !has_symbols(filter)) {
        mazesolve_row_drop(filter->builder, separator.place);
    }
    if (separator.character == ' ') {
        row->gap = row->gap != 0 ? row->gap : ' ';
    } else if (!has_symbols(filter)) {
        row->leading = is_present(row->leading) ? row->leading : separator;
        row->quote = NO_QUOTE;
    } else if ((row->gap != 0 && row->gap != ' ') || row->quote == QUOTES_WERE_EMPTY) {
        return refuse_empty_cell(filter, separator.place);
    } else {
        row->gap = separator.character;
    }
    return true;
}

static bool add_quote(separator_filter *filter, file_place place) {
    separated_row *row = &filter->row;
    if (row->quote == QUOTES_WERE_EMPTY) {
        return refuse_empty_cell(filter, row->quote_place);
    }
    if (row->quote == NO_QUOTE) {
        row->is_separated = true;
        row->quote = QUOTE_OPEN;
        row->quote_place = place;
    } else {
        row->quote = row->quote == QUOTE_OPEN ? QUOTES_WERE_EMPTY : NO_QUOTE;
    }
    return true;
}

static bool add_symbol(separator_filter *filter, int32_t character, file_place place) {
    separated_row *row = &filter->row;
    if (is_present(row->leading)) {
        return mazesolve_row_add(filter->builder, row->leading.character, row->leading.place);
    }
    if (row->quote == QUOTES_WERE_EMPTY) {
        return refuse_empty_cell(filter, row->quote_place);
    }
    const int symbol = symbol_of(filter->builder, character);
    if (is_within(symbol, 0, filter->builder->format->cell_symbols - 1) && has_symbols(filter)) {
        if (row->gap == 0) {
            return refuse(filter, place,
                          "this cell is not separated from the one before, and a cell is one "
                          "character; " ALL_OR_NONE);
        }
        /* "1,0;0,0" may be two decimal numbers, and "1 0; 0 1" may be two rows. */
        if (row->last_gap != 0 && (row->last_gap == ';') != (row->gap == ';')) {
            return refuse(filter, place,
                          "this row mixes semicolons with other separators; give each row a line "
                          "of its own, and each cell one character");
        }
        row->last_gap = row->gap;
    }
    row->gap = 0;
    row->quote = row->quote == QUOTE_OPEN ? QUOTE_FILLED : NO_QUOTE;
    return mazesolve_row_add(filter->builder, character, place);
}

/* A row is separated if a separator follows its first symbol, or if it starts with a quote or with
 * a separator that is no indent. */
bool mazesolve_filter_add(separator_filter *filter, int32_t character, file_place place) {
    row_builder *builder = filter->builder;
    const separated_row *row = &filter->row;
    if (stands_for_space(&builder->symbols, character)) {
        builder->has_shade |= character == LIGHT_SHADE;
        character = ' ';
    }
    if (!builder->symbols.allows_separators || is_present(builder->row.unexpected)) {
        return mazesolve_row_add(builder, character, place);
    }
    const size_t symbols = builder->row.length - builder->row.indent;
    const bool separates = is_separator(&builder->symbols, character);
    if (character == '"' && symbol_of(builder, '"') == NO_SYMBOL &&
        (row->is_separated || symbols == 0)) {
        return add_quote(filter, place);
    }
    if (row->quote == QUOTE_FILLED || (row->quote == QUOTE_OPEN && separates)) {
        return refuse_quotes(filter);
    }
    if (separates && (row->is_separated || symbols == 1 || (symbols == 0 && character != ' '))) {
        return add_separator(filter, (placed_character){character, place});
    }
    return row->is_separated ? add_symbol(filter, character, place)
                             : mazesolve_row_add(builder, character, place);
}

static void check_style(separator_filter *filter, const text_row *row) {
    const cell_style style = filter->row.is_separated ? CELLS_SEPARATED : CELLS_PLAIN;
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

static void end_separated_row(separator_filter *filter, text_row *row) {
    const quote_state quote = filter->row.quote;
    if (is_in_quotes(&filter->row) && !is_present(row->unexpected)) {
        refuse_quotes(filter);
    }
    if (!has_symbols(filter) && !is_present(row->unexpected)) {
        row->is_blank = true;
        row->unexpected = quote == NO_QUOTE ? filter->row.leading
                                            : (placed_character){'"', filter->row.quote_place};
    } else if (has_symbols(filter) && !filter->builder->symbols.allows_spaces &&
               row->indent != filter->margin) {
        /* Where a space is no symbol, an indent may only be a margin that all rows share. */
        refuse(filter, row->start,
               "this row is indented unlike the first, so a cell may be missing; line them up");
    }
    row->length -= row->indent;
    row->indent = 0;
    row->start = row->cell_places.first;
}

void mazesolve_filter_end(separator_filter *filter, bool in_list) {
    const row_builder *builder = filter->builder;
    text_row *row = &filter->builder->row;
    mazesolve_row_end(filter->builder, in_list);
    if (builder->symbols.allows_separators && row->length > row->indent + 1) {
        check_style(filter, row);
    }
    if (filter->row.is_separated) {
        end_separated_row(filter, row);
    } else if (!builder->symbols.allows_spaces && row->indent > 0 && !starts_list(builder)) {
        row->unexpected = (placed_character){' ', row->start};
    }
    if (filter->row.is_separated || in_list) {
        row->cell_places.count = smaller(row->cell_places.count, row->cells.length + 1);
    }
    /* Above the first row, a line of separators is as good as an empty one. */
    if (row->is_blank && builder->symbols.allows_separators && builder->symbols_seen == 0 &&
        is_present(row->unexpected)) {
        row->unexpected = (placed_character){0};
        row->length = 0;
    }
}

line_look mazesolve_look_of(const alphabet *symbols, const char *line) {
    if (!symbols->allows_separators) {
        return LOOKS_LIKE_TEXT;
    }
    const bool starts_like_title = line[0] == ';' && line[1] == ' ';
    size_t semicolons = 0;
    bool has_cells = false;
    bool is_after_cell = false;
    for (size_t size = 0; *line != '\0' && *line != '\r' && *line != '\n'; line += size) {
        const int32_t character = as_space(symbols, mazesolve_utf8_decode(line, &size));
        const int symbol = symbol_index(symbols, character);
        if (character == ';') {
            semicolons++;
            is_after_cell = false;
        } else if (symbol != NO_SYMBOL && !(is_after_cell && symbol <= 1)) {
            has_cells = is_after_cell = true;
        } else if (character != ' ' && character != '"') {
            return LOOKS_LIKE_TEXT;
        }
    }
    if (semicolons < (has_cells && !starts_like_title ? 1U : 2U)) {
        return LOOKS_LIKE_TEXT;
    }
    return has_cells ? LOOKS_LIKE_ROW : LOOKS_BLANK;
}

bool mazesolve_is_title_next(const separator_filter *filter, text_input *input) {
    if (input_peek(input) != ';' || filter->semicolon_line == 0) {
        return input_peek(input) == ';';
    }
    const line_look look =
        mazesolve_look_of(&filter->builder->symbols, mazesolve_input_preview(input).text);
    return look == LOOKS_LIKE_TEXT ||
           (look == LOOKS_LIKE_ROW && filter->semicolon_line + 1 != input->place.line);
}
