/* Which lines make a frog's board. A row is read first and judged afterwards, when it is known
 * whether another follows: only that tells the last bank from a lane. */
#include "frog/frog.h"

#include <string.h>

/* Places in the file. A column of 0 means that the row has no such thing. */
typedef struct {
    size_t line;
    size_t indent;
    size_t cells;
    size_t frog_column;
    size_t arrow_column;
} board_row;

static bool is_frog(const alphabet *symbols, int32_t character) {
    const char frog = symbols->start;
    return character == frog ||
           (character == 'f' && frog == 'F' && strchr(symbols->all, 'f') == NULL);
}

static bool is_arrow(const alphabet *symbols, int32_t character) {
    return character == symbols->arrow[0] || character == symbols->arrow[1];
}

static bool belongs_in_row(const alphabet *symbols, int32_t character) {
    return is_cell(symbols, character) || is_frog(symbols, character) ||
           is_arrow(symbols, character);
}

/* Steps over blank lines to the next row, if the board has one. */
static bool find_row(text_scanner *scanner) {
    while (mazesolve_scan_line(scanner)) {
        if (!mazesolve_scan_at_line_end(scanner)) {
            return true;
        }
        mazesolve_scan_end_blank(scanner);
    }
    return false;
}

static void read_cells(text_scanner *scanner, mazesolve_grid *board, board_row *row) {
    const size_t most = board->height > 0 ? board->width : SIZE_MAX;
    row->cells = mazesolve_scan_cells(scanner, &board->cells, most);
    while (row->cells < most && is_frog(&board->symbols, mazesolve_scan_peek(scanner))) {
        if (row->frog_column > 0) {
            mazesolve_scan_reject(scanner, row->line, scanner->column,
                                  "found a second frog; make one of them a log");
            return;
        }
        row->frog_column = scanner->column;
        scan_advance(scanner);
        mazesolve_scan_fill(scanner, &board->cells, true, 1);
        row->cells += 1 + mazesolve_scan_cells(scanner, &board->cells, most - row->cells - 1);
    }
}

static void check_width(text_scanner *scanner, const mazesolve_grid *board, const board_row *row) {
    const alphabet *symbols = &board->symbols;
    const int32_t next = mazesolve_scan_peek(scanner);
    if (!belongs_in_row(symbols, next) && next != ' ' && !mazesolve_scan_at_line_end(scanner)) {
        mazesolve_scan_reject_character(scanner, row->line, scanner->column, next);
    } else if (board->width < SMALLEST_BOARD) {
        mazesolve_scan_reject(scanner, row->line, scanner->column,
                              "the row ends here, but a board is at least 3 cells wide");
    } else if (row->cells < board->width) {
        mazesolve_scan_reject(scanner, row->line, scanner->column,
                              "the row ends here, but the first has %zu cells; give it as many, "
                              "with no spaces between",
                              board->width);
    } else if (belongs_in_row(symbols, next) && !is_arrow(symbols, next)) {
        mazesolve_scan_reject(scanner, row->line, scanner->column,
                              "found a cell too many; the first row has %zu", board->width);
    }
}

static void read_arrow(text_scanner *scanner, mazesolve_grid *board, board_row *row) {
    row_spacing spacing = {row->indent, mazesolve_scan_spaces(scanner)};
    const int32_t arrow = mazesolve_scan_peek(scanner);
    if (is_arrow(&board->symbols, arrow)) {
        row->arrow_column = scanner->column;
        scan_advance(scanner);
        mazesolve_scan_spaces(scanner);
    }
    if (belongs_in_row(&board->symbols, mazesolve_scan_peek(scanner))) {
        mazesolve_scan_reject(scanner, row->line, scanner->column,
                              "found more after the end of the row; remove it");
    }
    /* The arrow's bit, and a clear one for the line end. */
    const uint64_t ending[2] = {arrow == board->symbols.arrow[1], 0};
    mazesolve_scan_allocated(scanner, bits_append(&board->cells, ending, 0, 2));
    if (scanner->keeps_spacing) {
        mazesolve_scan_allocated(scanner,
                                 mazesolve_grid_note_spacing(board, board->height, spacing));
    }
}

static board_row read_row(text_scanner *scanner, mazesolve_grid *board) {
    board_row row = {.line = scanner->line, .indent = scanner->indent};
    mazesolve_scan_start_row(scanner, board);
    read_cells(scanner, board, &row);
    if (board->height == 0) {
        board->width = row.cells;
        board->stride = row.cells + 2;
    }
    check_width(scanner, board, &row);
    read_arrow(scanner, board, &row);
    mazesolve_scan_end_row(scanner);
    board->height++;
    return row;
}

static void check_bank(text_scanner *scanner, const mazesolve_grid *board, const board_row *row) {
    if (row->arrow_column > 0) {
        mazesolve_scan_reject(scanner, row->line, row->arrow_column,
                              "found an arrow, but the first and last rows are banks, which never "
                              "move; remove it");
    }
    const size_t first = (row->line - board->line) * board->stride;
    const size_t water = mazesolve_bits_find(&board->cells, false, first) - first;
    if (water < row->cells && first + water < board->cells.length) {
        mazesolve_scan_reject(scanner, row->line, row->indent + water + 1,
                              "found water, but the first and last rows are banks; make it '%c'",
                              board->symbols.cell[1]);
    }
}

static void check_upper_row(text_scanner *scanner, const mazesolve_grid *board,
                            const board_row *row) {
    if (row->frog_column > 0) {
        mazesolve_scan_reject(scanner, row->line, row->frog_column,
                              "the frog must be on the last row; move it there, or part boards "
                              "with a ';' line");
    } else if (row->line > board->line && row->arrow_column == 0) {
        mazesolve_scan_reject(scanner, row->line, row->indent + row->cells + 1,
                              "this lane has no arrow; end it with '%c' or '%c'",
                              board->symbols.arrow[0], board->symbols.arrow[1]);
    }
}

static void check_last_row(text_scanner *scanner, mazesolve_grid *board, const board_row *row) {
    const size_t line = board->line + board->height - 1;
    if (row->frog_column == 0) {
        mazesolve_scan_reject(scanner, line, 1,
                              "found no frog; the last row must be a bank with one '%c'",
                              board->symbols.start);
        return;
    }
    if (board->height < SMALLEST_BOARD && scan_ok(scanner)) {
        mazesolve_scan_reject(scanner, line, 1,
                              "the board ends too soon; it needs two banks and a lane between");
    }
    board->start = (board->height - 1) * board->stride + row->frog_column - row->indent - 1;
    board->goal_count = board->width;
}

void mazesolve_frog_read_rows(text_scanner *scanner, mazesolve_grid *board) {
    bool more = find_row(scanner);
    board->line = scanner->line;
    while (more) {
        const board_row row = read_row(scanner, board);
        if (row.arrow_column > 0 && row.frog_column == 0) {
            mazesolve_scan_plain_rows(scanner, board);
        }
        more = find_row(scanner);
        const bool after_gap = more && scanner->line > board->line + board->height;
        const bool last = !more && scan_ok(scanner);
        if (row.line == board->line || (row.frog_column > 0 && !more)) {
            check_bank(scanner, board, &row);
        }
        if (more && !(after_gap && row.frog_column > 0)) {
            check_upper_row(scanner, board, &row);
        }
        if (after_gap) {
            mazesolve_scan_reject(scanner, board->line + board->height, 1,
                                  "found a blank line inside the board; delete it, or part boards "
                                  "with a ';' line");
        }
        if (last) {
            check_last_row(scanner, board, &row);
        }
        more = more && scan_ok(scanner);
    }
}
