/* Which lines make a frog's board. A row is read first and judged afterwards, when it is known
 * whether another follows: only that tells the last bank from a lane. */
#include "frog/frog.h"

/* Columns are those of its line, and 0 means that the row has no such thing. */
typedef struct {
    line_origin origin;
    line_origin gap_above; /* on line 0 if there is none */
    size_t number;
    size_t indent;
    size_t cells;
    size_t frog_column;
    size_t arrow_column;
} board_row;

static int peek_symbol(text_scanner *scanner) {
    return symbol_index(&scanner->symbols, scan_peek(scanner));
}

/* Steps over blank lines to the next row, if the board has one. */
static bool find_row(text_scanner *scanner) {
    while (mazesolve_scan_line(scanner)) {
        if (!scanner->blank) {
            return true;
        }
        mazesolve_scan_end_blank(scanner);
    }
    return false;
}

static void read_cells(text_scanner *scanner, mazesolve_grid *board, board_row *row) {
    const size_t most = board->height > 0 ? board->width : SIZE_MAX;
    row->cells = mazesolve_scan_cells(scanner, &board->cells, most);
    while (row->cells < most && peek_symbol(scanner) == FROG_SYMBOL) {
        if (row->frog_column > 0) {
            mazesolve_scan_malformed(scanner, row->origin, scanner->column,
                                     "found a second frog; make one of them a log");
            return;
        }
        row->frog_column = scanner->column;
        scan_advance(scanner);
        mazesolve_scan_fill(scanner, &board->cells, true, 1);
        row->cells += 1 + mazesolve_scan_cells(scanner, &board->cells, most - row->cells - 1);
    }
}

/* Looks at where the cells end, and steps over any spaces there. */
static void check_width(text_scanner *scanner, const mazesolve_grid *board, const board_row *row) {
    const size_t end = scanner->column;
    const bool too_long = row->cells > board->width || peek_symbol(scanner) == FROG_SYMBOL;
    const bool spaced = !too_long && mazesolve_scan_spaces(scanner) > 0;
    const int next = peek_symbol(scanner);
    if (!too_long && next == NO_SYMBOL && !scan_at_line_end(scanner)) {
        mazesolve_scan_stray(scanner, row->origin, scanner->column, scan_peek(scanner));
    } else if (scanner->puzzle.is_whole && (too_long || row->cells < board->width)) {
        mazesolve_scan_malformed(scanner, row->origin, row->indent + 1,
                                 "found a line after the frog's row, which ends the board; remove "
                                 "it, or part boards with a ';' line");
    } else if (too_long) {
        mazesolve_scan_malformed(scanner, row->origin, row->indent + board->width + 1,
                                 "found a cell too many; the first row has %zu", board->width);
    } else if (spaced && next != NO_SYMBOL && next < LEFT_SYMBOL &&
               (row->cells < board->width || row->number == 0)) {
        mazesolve_scan_stray(scanner, row->origin, end, ' ');
    } else if (board->width < SMALLEST_BOARD) {
        mazesolve_scan_malformed(scanner, row->origin, end,
                                 "the row ends here, but a board is at least 3 cells wide");
    } else if (row->cells < board->width) {
        mazesolve_scan_malformed(scanner, row->origin, end,
                                 "the row ends here, but the first has %zu cells; give it as many",
                                 board->width);
    }
}

static void read_arrow(text_scanner *scanner, mazesolve_grid *board, board_row *row) {
    const int arrow = peek_symbol(scanner);
    if (arrow == LEFT_SYMBOL || arrow == RIGHT_SYMBOL) {
        row->arrow_column = scanner->column;
        scan_advance(scanner);
        mazesolve_scan_spaces(scanner);
    }
    if (peek_symbol(scanner) != NO_SYMBOL) {
        mazesolve_scan_malformed(scanner, row->origin, scanner->column,
                                 "found more after the end of the row; remove it");
    }
    /* The arrow's bit, and a clear one for the line end. */
    const uint64_t ending[2] = {arrow == RIGHT_SYMBOL, 0};
    scan_allocated(scanner, bits_append(&board->cells, ending, 0, 2));
}

/* After a lane it goes on through any plain lanes, and returns the last of them. */
static board_row read_row(text_scanner *scanner, mazesolve_grid *board) {
    board_row row = {.origin = scanner->origin, .number = board->height, .indent = scanner->indent};
    row.gap_above = scanner->gap > 0 ? scanner->gap_origin : row.gap_above;
    mazesolve_limit_row(scanner, board);
    read_cells(scanner, board, &row);
    if (board->height++ == 0) {
        board->width = row.cells;
        board->stride = row.cells + 2;
    }
    check_width(scanner, board, &row);
    read_arrow(scanner, board, &row);
    mazesolve_scan_end_row(scanner, board, row.indent, row.arrow_column);
    if (row.number > 0 && row.arrow_column > 0 && row.frog_column == 0) {
        mazesolve_scan_plain_rows(scanner, board, &scanner->symbols.codes[LEFT_SYMBOL]);
        row.origin.line += board->height - 1 - row.number;
        row.number = board->height - 1;
    }
    return row;
}

static void check_bank(text_scanner *scanner, const mazesolve_grid *board, const board_row *row) {
    if (row->arrow_column > 0) {
        mazesolve_scan_malformed(scanner, row->origin, row->arrow_column,
                                 "found an arrow, but the first and last rows are banks, which "
                                 "never move; remove it");
    }
    const size_t first = row->number * board->stride;
    const size_t water = mazesolve_bits_find(&board->cells, false, first) - first;
    if (water < row->cells && first + water < board->cells.length) {
        mazesolve_scan_malformed(scanner, row->origin, row->indent + water + 1,
                                 "found water, but the first and last rows are banks; make it %s",
                                 mazesolve_quote(scanner->symbols.codes[LOG_SYMBOL]).text);
    }
}

/* Judges a row when another is found below it. */
static void check_upper_row(text_scanner *scanner, const board_row *row, line_origin gap) {
    if (row->frog_column > 0 && gap.line == 0) {
        mazesolve_scan_malformed(scanner, row->origin, row->frog_column,
                                 "the frog must be on the last row; move it there, or part boards "
                                 "with a ';' line");
    } else if (row->frog_column == 0 && row->number > 0 && row->arrow_column == 0) {
        mazesolve_scan_malformed(scanner, row->origin, row->indent + row->cells + 1,
                                 "this lane has no arrow; end it with %s or %s",
                                 mazesolve_quote(scanner->symbols.codes[LEFT_SYMBOL]).text,
                                 mazesolve_quote(scanner->symbols.codes[RIGHT_SYMBOL]).text);
    } else if (gap.line > 0) {
        mazesolve_scan_malformed(scanner, gap, 1,
                                 "found a blank line inside the board; delete it, or part boards "
                                 "with a ';' line");
    }
}

/* After a failure this is the last row read, which need not be the board's. */
static void check_last_row(text_scanner *scanner, mazesolve_grid *board, const board_row *row) {
    if (row->frog_column > 0) {
        check_bank(scanner, board, row);
        board->start = (spot){row->number, row->frog_column - row->indent - 1};
    } else if (scan_ok(scanner)) {
        mazesolve_scan_malformed(scanner, row->origin, 1,
                                 "found no frog; the last row must be a bank with one %s",
                                 mazesolve_quote(scanner->symbols.codes[FROG_SYMBOL]).text);
    }
    if (board->height < SMALLEST_BOARD && scan_ok(scanner)) {
        mazesolve_scan_malformed(scanner, row->origin, 1,
                                 "the board ends too soon; it needs two banks and a lane between");
    }
}

void mazesolve_frog_read_rows(text_scanner *scanner, mazesolve_grid *board) {
    if (!find_row(scanner)) {
        return;
    }
    mazesolve_scan_start_here(scanner, board);
    board_row row = read_row(scanner, board);
    check_bank(scanner, board, &row);
    while (find_row(scanner)) {
        /* After what could be the last bank, a line that is no row is itself the fault. */
        const board_row above = row;
        row = read_row(scanner, board);
        if (!scanner->puzzle.is_whole || scan_ok(scanner)) {
            check_upper_row(scanner, &above, row.gap_above);
        }
        scanner->puzzle.is_whole =
            row.frog_column > 0 && row.arrow_column == 0 && board->height >= SMALLEST_BOARD;
    }
    check_last_row(scanner, board, &row);
}
