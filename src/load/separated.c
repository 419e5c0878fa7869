#include "load/separated.h"

#include "load/advice.h"
#include "support/sizes.h"

static bool refuse(const separator_filter *filter, file_place place, const char *message) {
    mazesolve_fail(filter->builder->limits->input, place, "%s", message);
    return false;
}

/* An editor may have turned a level's runs of spaces into tabs. Such a level is never read as a
 * table, because it always has a platform right after a space or right after another platform, and
 * a table has not. The error should then be about the tab. */
static bool may_have_tabs_for_spaces(const separator_filter *filter) {
    return space_is_cell(&filter->builder->symbols) && filter->first_tab.line > 0;
}

static bool refuse_tab(const separator_filter *filter) {
    mazesolve_blame(filter->builder->limits->input, (placed_character){'\t', filter->first_tab},
                    ADVICE_ON_TAB ", or give each cell of a table at most one character");
    return false;
}

static bool refuse_as_no_table(const separator_filter *filter, file_place place,
                               const char *message) {
    return may_have_tabs_for_spaces(filter) ? refuse_tab(filter) : refuse(filter, place, message);
}

static bool refuse_quotes(const separator_filter *filter) {
    return refuse(filter, filter->row.quote_place,
                  "these quotes do not hold one character, as a cell's do; remove the quotes, or "
                  "put the rows in [ ] as a list");
}

static bool has_symbols(const separator_filter *filter) {
    return filter->builder->row.length > filter->builder->row.indent;
}

/* Where a space is a cell, a separated row can have an indent of one space at most. */
static bool has_only_indent(const separator_filter *filter) {
    const text_row *row = &filter->builder->row;
    return !has_symbols(filter) || (space_is_cell(&filter->builder->symbols) &&
                                    row->cells.length == 1 && !bit_at(&row->cells, 0));
}

/* In a list, a string such as "=,=" is more likely two rows that lost their quotes than a table. */
void mazesolve_filter_open(separator_filter *filter, row_builder *builder, bool in_list) {
    const alphabet *symbols = &builder->symbols;
    *filter = (separator_filter){.builder = builder,
                                 .is_on = in_list ? symbols->spaces_separate
                                                  : allows_separators(symbols)};
}

void mazesolve_filter_begin(separator_filter *filter, file_place start) {
    mazesolve_row_begin(filter->builder, start);
    /* A plain row leaves this state as it was, and clearing it would slow files of short rows. */
    if (filter->row.is_separated) {
        filter->row = (separated_row){0};
    }
}

static void note_separator(separator_filter *filter, int32_t separator) {
    filter->has_other_separators |= filter->separator != 0 && filter->separator != separator;
    filter->separator = filter->separator != 0 ? filter->separator : separator;
}

static void add_space(separator_filter *filter, file_place place) {
    separated_row *row = &filter->row;
    mazesolve_row_drop(filter->builder, place, 1);
    row->is_separated = row->is_after_space = true;
    if (row->gap == 0 && filter->builder->symbols.spaces_separate) {
        row->gap = ' ';
    }
}

static void add_separator(separator_filter *filter, placed_character separator) {
    separated_row *row = &filter->row;
    const bool has_gap = row->gap != 0 && row->gap != ' ';
    if (!has_symbols(filter) || has_gap || row->quote == QUOTES_WERE_EMPTY) {
        row->empty_cell = row->empty_cells++ == 0 ? separator : row->empty_cell;
        mazesolve_row_drop(filter->builder, separator.place, 1);
    }
    if (!is_present(row->first_separator)) {
        row->first_separator = separator;
    }
    if (separator.character == '\t' && filter->first_tab.line == 0) {
        filter->first_tab = separator.place;
    }
    note_separator(filter, separator.character);
    row->is_separated = true;
    row->is_after_space = false;
    row->gap = has_gap ? row->gap : separator.character;
    row->quote = NO_QUOTE;
}

static bool add_quote(separator_filter *filter, file_place place) {
    separated_row *row = &filter->row;
    if (row->quote == QUOTES_WERE_EMPTY) {
        return refuse_quotes(filter);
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

static bool refuse_empty_cell(const separator_filter *filter, placed_character empty,
                              bool may_be_margin) {
    if (empty.character == ';' && empty.place.column == 1) {
        mazesolve_blame_semicolon(filter->builder, empty.place, true);
    } else {
        mazesolve_blame_empty_cell(filter->builder, empty.place, may_be_margin);
    }
    return false;
}

/* Checks the gap between a cell and the cell before it. */
static bool check_gap(separator_filter *filter, file_place place) {
    separated_row *row = &filter->row;
    if (row->gap == 0 && row->last_gap == 0 && row->margin > 0) {
        return refuse_empty_cell(filter, row->first_separator, false); /* It was only an indent. */
    }
    if (row->gap == 0) {
        return refuse_as_no_table(filter, place,
                                  "this cell is not separated from the one before, and a cell is "
                                  "one character; " ALL_OR_NONE);
    }
    /* "1,0;0,0" may be two decimal numbers, and "1 0; 0 1" may be two rows. */
    if (row->last_gap != 0 && (row->last_gap == ';') != (row->gap == ';')) {
        return refuse(filter, place,
                      "this row mixes semicolons with other separators; give each row a line of "
                      "its own, and each cell one character");
    }
    note_separator(filter, row->gap);
    row->last_gap = row->gap;
    return true;
}

/* Takes the empty cells that stand before a symbol, if the kind allows them there. */
static bool add_empty_cells(separator_filter *filter) {
    separated_row *row = &filter->row;
    const row_builder *builder = filter->builder;
    const bool starts_row = !has_symbols(filter);
    if (builder->symbols.allows_empty_cells) {
        mazesolve_row_add_empty_cells(filter->builder, row->empty_cell.place, row->empty_cells);
        filter->has_empty_cells = true;
    } else if (builder->format->has_margin && starts_row &&
               (!filter->has_cells || filter->margin > 0)) {
        row->margin = row->empty_cells;
    } else {
        return refuse_empty_cell(filter, row->empty_cell, starts_row && !filter->has_cells);
    }
    row->empty_cells = 0;
    row->empty_cell = (placed_character){0};
    return true;
}

static bool add_symbol(separator_filter *filter, int32_t character, file_place place) {
    separated_row *row = &filter->row;
    row_builder *builder = filter->builder;
    const int symbol = symbol_of(builder, character);
    /* The ';' of an indented title, and the tabs before a list, separate no cells. The row gets
     * the first of them as a character that does not fit. */
    const int32_t first = row->first_separator.character;
    if (symbol == NO_SYMBOL && (first == ';' || (first != 0 && character == '[')) &&
        has_only_indent(filter)) {
        return mazesolve_row_add(builder, row->first_separator.character,
                                 row->first_separator.place);
    }
    if (row->empty_cells > 0 && !add_empty_cells(filter)) {
        return false;
    }
    if (row->quote == QUOTES_WERE_EMPTY) {
        return refuse_quotes(filter);
    }
    if (row->is_after_space && may_have_tabs_for_spaces(filter)) {
        return refuse_tab(filter);
    }
    if (is_within(symbol, 0, builder->format->cell_symbols - 1) && has_symbols(filter) &&
        !check_gap(filter, place)) {
        return false;
    }
    row->gap = 0;
    row->is_after_space = false;
    row->quote = row->quote == QUOTE_OPEN ? QUOTE_FILLED : NO_QUOTE;
    return mazesolve_row_add(builder, character, place);
}

/* A row is separated if a separator follows its first symbol, or if it starts with a quote or with
 * a separator that is no indent. */
bool mazesolve_filter_add(separator_filter *filter, int32_t character, file_place place) {
    row_builder *builder = filter->builder;
    const separated_row *row = &filter->row;
    if (stands_for_space(&builder->symbols, character)) {
        builder->row.has_shade |= character == LIGHT_SHADE;
        character = ' ';
    }
    if (!filter->is_on || is_present(builder->row.unexpected)) {
        return mazesolve_row_add(builder, character, place);
    }
    const size_t symbols = builder->row.length - builder->row.indent;
    if (character == '"' && symbol_of(builder, '"') == NO_SYMBOL &&
        (row->is_separated || symbols == 0)) {
        return add_quote(filter, place);
    }
    const bool separates = is_separator(&builder->symbols, character);
    if (row->quote == QUOTE_FILLED || (row->quote == QUOTE_OPEN && separates)) {
        return refuse_quotes(filter);
    }
    /* In a table, spaces around a cell mean nothing, and a cell of only spaces is empty. */
    if (character == ' ' && row->quote != QUOTE_OPEN &&
        (row->is_separated || (separates && symbols == 1))) {
        add_space(filter, place);
        return true;
    }
    if (separates && character != ' ' && (row->is_separated || symbols <= 1)) {
        add_separator(filter, (placed_character){character, place});
        return true;
    }
    return row->is_separated ? add_symbol(filter, character, place)
                             : mazesolve_row_add(builder, character, place);
}

/* A long run of spaces, or of the separators of empty cells, is taken in one step. The first
 * character is added as usual. Each of the others would do the same, so they are only counted. */
static void add_run(separator_filter *filter) {
    row_builder *builder = filter->builder;
    text_row *row = &builder->row;
    text_input *input = builder->limits->input;
    const int32_t next = input_peek(input);
    const bool is_empty_cell =
        next != ' ' && is_separator(&builder->symbols, next) && filter->row.empty_cells > 0;
    const bool is_dropped = is_empty_cell || (as_space(&builder->symbols, next) == ' ' &&
                                              filter->row.quote != QUOTE_OPEN);
    const size_t count = is_dropped ? mazesolve_input_count_repeats(input) : 0;
    const size_t length = row->length;
    if (count > 0 && mazesolve_filter_add(filter, next, input->place)) {
        const size_t growth = (row->length - length) * (count - 1);
        row->indent += has_symbols(filter) ? 0 : growth;
        row->length += growth;
        filter->row.empty_cells += is_empty_cell ? count - 1 : 0;
        input_advance(input);
        mazesolve_row_drop(builder, input->place, count - 1);
        input_step_over(input, (count - 1) * input->peeked_size, 0, count - 1);
    }
}

void mazesolve_filter_add_many(separator_filter *filter) {
    const separated_row *row = &filter->row;
    if (!row->is_separated) {
        mazesolve_row_add_cells(filter->builder);
    } else if (row->gap == 0 && row->last_gap != 0 && row->quote == NO_QUOTE &&
               !space_is_cell(&filter->builder->symbols)) {
        mazesolve_row_add_pairs(filter->builder, row->last_gap);
    }
    if (filter->builder->dropped > THRESHOLD(256, 0)) {
        add_run(filter);
    }
}

static void check_style(separator_filter *filter, const text_row *row) {
    const cell_style style = filter->row.is_separated ? CELLS_SEPARATED : CELLS_PLAIN;
    file_place second = row->cell_places.first;
    second.column++;
    if (filter->style == CELLS_UNDECIDED) {
        filter->style = style;
        filter->indent = row->indent;
    } else if (style != filter->style) {
        refuse_as_no_table(
            filter, second,
            style == CELLS_PLAIN
                ? "the cells of this row are not separated, unlike those above; " ALL_OR_NONE
                : "the cells of this row are separated, unlike those above; " ALL_OR_NONE);
    }
}

/* Whether a row shows that its puzzle is plain, or that it is separated. A row of one cell could be
 * either. But if a space is a cell, then the indent counts as cells, and a row that has a separator
 * is separated even if it has only one symbol. */
static bool shows_style(const separator_filter *filter, const text_row *row) {
    if (is_present(row->unexpected)) {
        return false;
    }
    if (!space_is_cell(&filter->builder->symbols)) {
        return row->length > row->indent + 1;
    }
    return filter->row.is_separated || (row->length > 1 && !row->is_blank);
}

static void check_margin(separator_filter *filter, const text_row *row) {
    if (!filter->has_cells) {
        filter->margin = filter->row.margin;
    } else if (filter->row.margin != filter->margin) {
        mazesolve_fail(filter->builder->limits->input, row->cell_places.first,
                       "this row starts in column %zu of the table, but the first starts in column "
                       "%zu; line them up, fill the board's empty cells, and remove any labels",
                       filter->row.margin + 1, filter->margin + 1);
    }
}

static void end_separated_row(separator_filter *filter, text_row *row) {
    const alphabet *symbols = &filter->builder->symbols;
    const quote_state quote = filter->row.quote;
    if ((quote == QUOTE_OPEN || quote == QUOTE_FILLED) && !is_present(row->unexpected)) {
        refuse_quotes(filter);
    }
    if (!has_symbols(filter) && !is_present(row->unexpected)) {
        row->is_blank = true;
        if (!symbols->allows_empty_cells) {
            row->unexpected = quote == NO_QUOTE ? filter->row.empty_cell
                                                : (placed_character){'"', filter->row.quote_place};
        }
    } else if (has_symbols(filter) && !symbols->allows_spaces && row->indent != filter->indent) {
        /* Where a space is no symbol, all rows must have the same indent. */
        refuse(filter, row->start,
               "this row is indented unlike the first, so a cell may be missing; line them up, or "
               "remove any labels");
    } else if (filter->has_empty_cells && filter->has_other_separators &&
               !is_present(row->unexpected)) {
        /* A tab after a comma, or before cells with spaces between them, may be only for looks. */
        refuse(filter, row->start,
               "the separators differ, so it is not clear which cells are empty; use only commas "
               "or only tabs");
    }
    if (row->cells.length > 0) {
        check_margin(filter, row);
    }
    if (!space_is_cell(symbols)) {
        row->length -= row->indent;
        row->indent = 0;
    }
    row->start = row->cell_places.first;
}

void mazesolve_filter_end(separator_filter *filter, bool in_list) {
    const row_builder *builder = filter->builder;
    text_row *row = &filter->builder->row;
    mazesolve_row_end(filter->builder, in_list);
    if (filter->is_on && shows_style(filter, row)) {
        check_style(filter, row);
    }
    if (filter->row.is_separated) {
        end_separated_row(filter, row);
    } else if (!builder->symbols.allows_spaces && row->indent > 0 && !is_present(row->unexpected)) {
        row->unexpected = (placed_character){' ', row->start};
    }
    if (filter->row.is_separated || in_list) {
        row->cell_places.count = smaller(row->cell_places.count, row->cells.length + 1);
    }
    filter->has_cells |= row->cells.length > 0;
    /* Above the first row, a line of separators is as good as an empty one. */
    if (row->is_blank && builder->symbols.spaces_separate && !filter->has_cells &&
        is_present(row->unexpected)) {
        row->unexpected = (placed_character){0};
        row->length = 0;
    }
}
