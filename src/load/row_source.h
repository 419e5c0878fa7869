/* Where a kind's rows.c gets the rows of one puzzle, in whichever notation they are. It takes each
 * with next_row, and then either skips it as blank, or counts it, stores it and accepts it. */
#ifndef MAZESOLVE_LOAD_ROW_SOURCE_H
#define MAZESOLVE_LOAD_ROW_SOURCE_H

#include "load/advice.h"
#include "load/list.h"
#include "load/text.h"

/* What is known of the current puzzle so far. A place is on line 0 if there is no such thing. */
typedef struct {
    bool is_list;
    bool list_is_next; /* The next line starts a list, so the rows of text have ended. */
    bool has_rows;
    bool is_complete;   /* The kind sets this once no row may follow. */
    size_t padded_line; /* The kind sets this if --pad made a first row of an empty line. */
    size_t blank_lines; /* since the last row, or since the start */
    file_place first_blank;
    file_place last_bom; /* a byte-order mark below a row */
} puzzle_progress;

struct row_source {
    text_input input;
    text_limits limits;
    puzzle_frame frame;
    list_parser list;
    separator_filter filter;
    row_builder builder;
    row_pattern plain_rows;

    size_t pad;
    bool keeps_origins;
    puzzle_progress puzzle;
};

/* False if memory ran out. The source must not move afterwards, and the caller frees its input's
 * buffer and its row's cells. */
bool mazesolve_source_open(row_source *source, const grid_format *format, byte_source bytes);

/* Starts an empty grid, from lines of text or from the list that is next. */
void mazesolve_source_begin(row_source *source, mazesolve_grid *grid, bool is_list);
void mazesolve_source_end(row_source *source, mazesolve_grid *grid);

/* The next row, which lasts until the next call, or NULL at the end of the puzzle. */
const text_row *mazesolve_next_row(row_source *source);

void mazesolve_skip_blank(row_source *source, const text_row *row);

/* Has the puzzle start at this row, without the blank lines above it. */
void mazesolve_start_at(row_source *source, mazesolve_grid *grid, const text_row *row);

/* Checks the limit on cells, for the blank lines above the row and `length` of its characters. */
bool mazesolve_count_row(row_source *source, const mazesolve_grid *grid, size_t length);

/* Takes note that the row is now the grid's last. An unexpected character in it fails the puzzle.
 */
void mazesolve_accept_row(row_source *source, mazesolve_grid *grid, const text_row *row);

/* A shortcut for after a row: see mazesolve_text_read_plain_rows. */
void mazesolve_accept_plain_rows(row_source *source, mazesolve_grid *grid, const int32_t *endings);

static inline void blame_in_row(row_source *source, placed_character found) {
    mazesolve_blame_unexpected(&source->builder, found, source->puzzle.is_list);
}

/* Advice for rows that may be two puzzles. */
static inline const char *how_to_split(const row_source *source) {
    return source->puzzle.is_list ? "give each puzzle a list of its own"
                                  : "separate puzzles with a ';' line";
}

/* Appends copies of a bit, unless the input has failed. */
static inline void fill_cells(row_source *source, bit_array *cells, bool value, size_t count) {
    if (count > 0 && input_ok(&source->input)) {
        check_memory(&source->input, mazesolve_bits_fill(cells, value, count));
    }
}

static inline void append_cells(row_source *source, bit_array *cells, const text_row *row) {
    if (row->cells.length > 0 && input_ok(&source->input)) {
        check_memory(&source->input, bits_append(cells, row->cells.words, 0, row->cells.length));
    }
}

#endif
