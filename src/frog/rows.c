/* Which rows make a frog's board. The first and last are banks, and the last has the frog. Every
 * other row is a lane, and ends in an arrow. Only the next row tells the last bank from a lane, so
 * a row's shape is checked at once, and its part in the board afterwards. */
#include "frog/frog.h"

#include "load/row_source.h"
#include "support/sizes.h"

/* Steps over blank lines to the next row, if the board has one. */
static const text_row *find_row(row_source *source) {
    const text_row *row = NULL;
    while ((row = mazesolve_next_row(source)) != NULL && row->is_blank) {
        mazesolve_skip_blank(source, row);
    }
    return row;
}

static void check_shape(row_source *source, const mazesolve_grid *board, const text_row *row) {
    text_input *input = &source->input;
    const size_t cells = row->cells.length;
    const int extra = symbol_index(&board->symbols, row->unexpected.character);
    const bool is_cut_short = is_present(row->unexpected) && !is_present(row->ending);
    if (cells <= board->width && is_cut_short && (extra == NO_SYMBOL || cells == 0)) {
        blame_in_row(source, row->unexpected);
    } else if (cells <= board->width && is_cut_short && extra == FROG_SYMBOL &&
               is_present(row->marker)) {
        mazesolve_fail(input, row->unexpected.place, "found a second frog; make one of them a log");
    } else if (source->puzzle.is_complete && cells != board->width) {
        mazesolve_fail(input, row->cell_places.first,
                       "found a line after the frog's row, which ends the board; remove it, or %s",
                       how_to_split(source));
    } else if (cells > board->width) {
        mazesolve_fail(input, nth_place(row->cell_places, board->width),
                       "found a cell too many; the first row has %zu", board->width);
    } else if (is_cut_short && (cells < board->width || board->height == 0)) {
        blame_in_row(source, (placed_character){' ', row->end});
    } else if (board->width < SMALLEST_BOARD) {
        mazesolve_fail(input, row->end, "the row ends here, but a board is at least 3 cells wide");
    } else if (cells < board->width) {
        mazesolve_fail(input, row->end,
                       "the row ends here, but the first has %zu cells; give it as many",
                       board->width);
    } else if (extra != NO_SYMBOL) {
        mazesolve_fail(input, row->unexpected.place,
                       "found more after the end of the row; remove it");
    }
}

static void add_row(row_source *source, mazesolve_grid *board, const text_row *row) {
    mazesolve_count_row(source, board, row->indent + smaller(row->cells.length, board->width));
    check_shape(source, board, row);
    append_cells(source, &board->cells, row);
    /* The arrow's bit, and a clear one for the line end. */
    const bool moves_right = row->ending.character == board->symbols.codes[RIGHT_SYMBOL];
    check_memory(&source->input, bits_push(&board->cells, moves_right, 2));
    board->height++;
    mazesolve_accept_row(source, board, row);
}

/* `water` is the index of the row's first water, or else its length. */
static void check_bank(row_source *source, const mazesolve_grid *board, const text_row *row,
                       size_t water) {
    if (is_present(row->ending)) {
        mazesolve_fail(&source->input, row->ending.place,
                       "found an arrow, but the first and last rows are banks, which never move; "
                       "remove it");
    }
    if (water < row->cells.length) {
        mazesolve_fail(&source->input, nth_place(row->cell_places, water),
                       "found water%s, but the first and last rows are banks; make it %s",
                       mazesolve_column_hint(row->cell_places, water).text,
                       mazesolve_quote(board->symbols.codes[LOG_SYMBOL]).text);
    }
}

/* Judges a row when another is found below it. */
static void check_upper_row(row_source *source, const mazesolve_grid *board, const text_row *row,
                            bool is_first, file_place blank_below) {
    if (is_present(row->marker) && blank_below.line == 0) {
        mazesolve_fail(&source->input, row->marker.place,
                       "the frog must be on the last row; move it there, or %s",
                       how_to_split(source));
    } else if (!is_present(row->marker) && !is_first && !is_present(row->ending)) {
        mazesolve_fail(&source->input, row->end, "this lane has no arrow; end it with %s or %s",
                       mazesolve_quote(board->symbols.codes[LEFT_SYMBOL]).text,
                       mazesolve_quote(board->symbols.codes[RIGHT_SYMBOL]).text);
    } else if (blank_below.line > 0) {
        mazesolve_fail(&source->input, blank_below,
                       "found a blank line inside the board; delete it, or %s",
                       how_to_split(source));
    }
}

/* After a failure this is the last row read, which need not be the board's. */
static void check_last_row(row_source *source, mazesolve_grid *board, const text_row *row,
                           size_t water) {
    if (is_present(row->marker)) {
        check_bank(source, board, row, water);
        board->start = (spot){board->height - 1, row->marker_index};
    } else if (input_ok(&source->input)) {
        mazesolve_fail(&source->input, row->start,
                       "found no frog; the last row must be a bank with one %s",
                       mazesolve_quote(board->symbols.codes[FROG_SYMBOL]).text);
    }
    if (board->height < SMALLEST_BOARD && input_ok(&source->input)) {
        mazesolve_fail(&source->input, row->start,
                       "the board ends too soon; it needs two banks and a lane between");
    }
}

void mazesolve_frog_read_rows(row_source *source, mazesolve_grid *board) {
    puzzle_progress *puzzle = &source->puzzle;
    const text_row *row = find_row(source);
    if (row == NULL) {
        return;
    }
    mazesolve_start_at(source, board, row);
    board->width = row->cells.length;
    board->stride = board->width + 2;
    add_row(source, board, row);
    size_t water = mazesolve_bits_find(&row->cells, false, 0);
    /* A first row with more text after a space is no bank, but a header such as "10 7". */
    if (row->unexpected.place.column <= row->end.column) {
        check_bank(source, board, row, water);
    }
    text_row last = *row; /* This copy's cells are gone once the next row is read. */
    while ((row = find_row(source)) != NULL) {
        const file_place blank = puzzle->blank_lines > 0 ? puzzle->first_blank : (file_place){0};
        add_row(source, board, row);
        /* After what could be the last bank, a line that is no row is itself the fault. */
        if (!puzzle->is_complete || input_ok(&source->input)) {
            check_upper_row(source, board, &last, board->height == 2, blank);
        }
        last = *row;
        if (is_present(row->marker)) {
            water = mazesolve_bits_find(&row->cells, false, 0);
        } else if (is_present(row->ending)) {
            const size_t height = board->height;
            mazesolve_accept_plain_rows(source, board, &board->symbols.codes[LEFT_SYMBOL]);
            last.start.line += board->height - height;
        }
        puzzle->is_complete =
            is_present(row->marker) && !is_present(row->ending) && board->height >= SMALLEST_BOARD;
    }
    check_last_row(source, board, &last, water);
}
