#include "load/row.h"

#include "support/sizes.h"

void mazesolve_row_use_symbols(row_builder *builder, alphabet symbols) {
    symbols.allows_empty_cells = builder->format->has_empty_cells;
    builder->symbols = symbols;
    for (size_t i = 0; i < COUNT_OF(builder->ascii_symbols); i++) {
        builder->ascii_symbols[i] = (signed char)symbol_index(&symbols, (int32_t)i);
    }
    character_set *set = &builder->cell_set;
    mazesolve_set_begin(set, cell_character(builder, false), cell_character(builder, true));
    /* The light shade comes last, so that packing tells whether it was used. */
    static const int32_t stand_ins[] = {NO_BREAK_SPACE, LIGHT_SHADE};
    for (size_t i = 0; i < COUNT_OF(stand_ins); i++) {
        if (space_is_cell(&symbols) && stands_for_space(&symbols, stand_ins[i])) {
            mazesolve_set_add(set, stand_ins[i], builder->format->set_symbol == 0);
        }
    }
}

void mazesolve_row_begin(row_builder *builder, file_place start) {
    text_row *row = &builder->row;
    row->start = row->end = start;
    row->length = row->indent = row->cells.length = 0;
    row->cell_places = places_from(start);
    row->marker = row->ending = row->unexpected = (placed_character){0};
    row->has_shade = row->has_word = builder->cells_have_ended = false;
    builder->dropped = 0;
}

/* Notes where a cell stands, for as long as the cells are evenly spaced. */
static inline void place_cell(even_places *places, size_t index, file_place place) {
    if (index == 0) {
        places->first = place;
    } else if (index == 1 && place.line == places->first.line) {
        places->step = place.column - places->first.column;
    } else if (place.line != places->first.line ||
               place.column != places->first.column + index * places->step) {
        places->count = smaller(places->count, index);
    }
}

static ALWAYS_INLINE void add_bits(row_builder *builder, const uint64_t *bits, even_places places) {
    text_row *row = &builder->row;
    const size_t most = most_characters(builder->limits);
    const size_t room = most - smaller(row->length, most);
    if (places.count > room) {
        mazesolve_fail_too_many_cells(builder->limits, nth_place(places, room));
        return;
    }
    if (row->length == 0) {
        row->start = places.first;
    }
    for (size_t i = 0; i < smaller(places.count, 2); i++) {
        place_cell(&row->cell_places, row->cells.length + i, nth_place(places, i));
    }
    row->end = nth_place(places, places.count - 1);
    row->end.column++;
    row->length += places.count;
    check_memory(builder->limits->input, bits_append(&row->cells, bits, 0, places.count));
}

static void add_cell(row_builder *builder, int symbol, file_place place) {
    const uint64_t bits[2] = {symbol != 1 - builder->format->set_symbol, 0};
    add_bits(builder, bits, (even_places){place, 1, 1});
}

void mazesolve_row_add_empty_cells(row_builder *builder, file_place first, size_t count) {
    const uint64_t bits[2] = {0};
    for (size_t done = 0; done < count && input_ok(builder->limits->input); done += WORD_BITS) {
        const file_place place = {first.line, first.column + done};
        add_bits(builder, bits, (even_places){place, 1, smaller(count - done, WORD_BITS)});
    }
}

void mazesolve_row_drop(row_builder *builder, file_place place, size_t count) {
    const size_t most = most_characters(builder->limits);
    const size_t room = most - smaller(builder->dropped, most);
    if (count > room) {
        mazesolve_fail_too_many_cells(builder->limits,
                                      (file_place){place.line, place.column + room});
    }
    builder->dropped += count;
}

bool mazesolve_row_add(row_builder *builder, int32_t character, file_place place) {
    text_row *row = &builder->row;
    const int symbol = symbol_of(builder, character);
    const bool is_indent = row->length == row->indent;
    if (is_within(symbol, 0, 1) && !builder->cells_have_ended) {
        add_cell(builder, symbol, place);
    } else if (is_present(row->unexpected)) {
        mazesolve_row_drop(builder, place, 1);
    } else if (character == ' ' && (is_indent || builder->symbols.allows_spaces)) {
        mazesolve_row_drop(builder, place, 1);
        row->start = row->length == 0 ? place : row->start;
        builder->cells_have_ended = !is_indent;
        row->indent += is_indent;
        row->length++;
    } else if (symbol >= builder->format->cell_symbols && !is_present(row->ending) && !is_indent) {
        builder->cells_have_ended = true;
        row->ending = (placed_character){character, place};
        row->length++;
    } else if (is_within(symbol, 0, builder->format->cell_symbols - 1) &&
               !builder->cells_have_ended && !is_present(row->marker)) {
        row->marker = (placed_character){character, place};
        row->marker_index = row->cells.length;
        add_cell(builder, symbol, place);
    } else {
        builder->cells_have_ended = true;
        row->unexpected = (placed_character){character, place};
    }
    return !is_present(row->unexpected);
}

void mazesolve_row_add_cells(row_builder *builder) {
    text_input *input = builder->limits->input;
    const character_set *set = &builder->cell_set;
    while (!builder->cells_have_ended &&
           is_cell(&builder->symbols, as_space(&builder->symbols, input_peek(input)))) {
        const size_t span = smaller(input_buffered(input), PACK_SPAN);
        packed_run run = {0};
        if (set->is_narrow && input->peeked_size == 1) {
            run.bytes = mazesolve_pack(input->next, span, &set->pattern, &builder->packed);
            run.characters = run.bytes;
        } else {
            run = mazesolve_pack_wide(input->next, span, set, &builder->packed);
        }
        builder->row.has_shade |= run.has_last && space_is_cell(&builder->symbols) &&
                                  stands_for_space(&builder->symbols, LIGHT_SHADE);
        add_bits(builder, builder->packed.words, (even_places){input->place, 1, run.characters});
        input_step_over(input, run.bytes, 0, run.characters);
    }
}

void mazesolve_row_add_pairs(row_builder *builder, int32_t separator) {
    text_input *input = builder->limits->input;
    const int32_t clear = cell_character(builder, false);
    const int32_t set = cell_character(builder, true);
    const signed char *pair = (const signed char *)input->next;
    uint64_t bits[2] = {0};
    size_t count = 0;
    while (count < WORD_BITS && pair[0] == separator && (pair[1] == clear) != (pair[1] == set)) {
        bits[0] |= (uint64_t)(pair[1] == set) << count++;
        pair += 2;
    }
    if (count > 0 && !builder->cells_have_ended) {
        const file_place first = {input->place.line, input->place.column + 1};
        add_bits(builder, bits, (even_places){first, 2, count});
        input_step_over(input, 2 * count, 0, 2 * count);
    }
}

void mazesolve_row_end(row_builder *builder, bool in_list) {
    text_row *row = &builder->row;
    size_t spaces = builder->dropped;
    if (row->cells.length > 0 && space_is_cell(&builder->symbols)) {
        row->indent = mazesolve_bits_find(&row->cells, builder->format->set_symbol != 0, 0);
        spaces += row->indent;
    }
    builder->has_shade |= row->has_shade;
    mazesolve_limit_spaces(builder->limits, row->start, spaces);
    row->is_blank = row->length == (in_list ? 0 : row->indent) && !is_present(row->unexpected);
}
