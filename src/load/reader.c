#include "load/reader.h"

#include "load/comments.h"
#include "load/recovery.h"
#include "load/title.h"
#include "support/sizes.h"

#include <stdlib.h>

struct mazesolve_reader {
    row_source source;
    size_t puzzles_read;
    bool may_have_titles_below; /* The first puzzle has no title, and each later puzzle has one. */
    bool has_wide_row;          /* Some row of some list is not a single character. */
    file_place last_list;       /* on line 0 if the last puzzle was no list with rows */
    file_place first_of_a_pair; /* the first list that another follows with no ';' line between */
    bool has_stopped;
    collection_entry current; /* for the public functions */
};

mazesolve_reader *mazesolve_reader_open(const grid_format *format, byte_source source) {
    mazesolve_reader *reader = calloc(1, sizeof *reader);
    if (reader == NULL || !mazesolve_source_open(&reader->source, format, source)) {
        free(reader);
        return NULL;
    }
    (void)mazesolve_reader_set_symbols(reader, format->symbols, NULL);
    return reader;
}

mazesolve_status mazesolve_reader_set_symbols(mazesolve_reader *reader, const char *symbols,
                                              mazesolve_error *error) {
    row_builder *builder = &reader->source.builder;
    alphabet parsed = {0};
    const mazesolve_status status = mazesolve_symbols_parse(
        builder->format->symbols, builder->format->symbol_names, symbols, &parsed, error);
    if (status == MAZESOLVE_OK) {
        mazesolve_row_use_symbols(builder, parsed);
        reader->source.plain_rows.row_bytes = 0;
    }
    return status;
}

void mazesolve_reader_set_pad(mazesolve_reader *reader, size_t width) {
    reader->source.pad = width;
}

void mazesolve_reader_set_max_cells(mazesolve_reader *reader, size_t cells) {
    reader->source.limits.max_cells = smaller(cells, HIGHEST_MAX_CELLS);
}

void mazesolve_reader_keep_origins(mazesolve_reader *reader) {
    reader->source.keeps_origins = true;
}

static void read_rows(row_source *source, mazesolve_grid *grid) {
    grid->format->read_rows(source, grid);
    mazesolve_source_end(source, grid);
}

static bool is_all_spaces(const mazesolve_grid *grid) {
    spot at = {0, 0};
    int32_t character = ' ';
    while (character == ' ' || character == '\n') {
        character = mazesolve_grid_next_character(grid, &at);
    }
    return character == 0;
}

/* Lines of spaces may stand above a list, though a cursor takes them for rows at first. */
static void read_list(row_source *source, collection_entry *entry) {
    text_input *input = &source->input;
    const file_place start = input->place;
    const bool follows_rows = !is_all_spaces(entry->grid);
    mazesolve_source_begin(source, entry->grid, true);
    mazesolve_list_open(&source->list);
    if (follows_rows) {
        mazesolve_blame(
            input, (placed_character){'[', start},
            " after rows of text; remove this line, or separate puzzles with a ';' line");
        return;
    }
    read_rows(source, entry->grid);
    entry->first_line = entry->grid->line = start.line;
    entry->last_line = source->list.last_line;
    if (entry->grid->height == 0 && input_ok(input)) {
        mazesolve_fail(input, start,
                       "this list holds no puzzle; it is empty, or all its rows are blank");
    }
}

/* pprint breaks a long string into pieces, which Python would join. NumPy has no commas at all. */
static void check_commas(const list_parser *list) {
    const file_place place = list->missing_comma;
    failure *failed = &list->input->failed;
    if (place.line > 0 && list->has_comma) {
        mazesolve_fail(list->input, place,
                       "this string has no comma before it, as others do, so Python would join it "
                       "to the one before; join them, or add a comma");
    } else if (place.line > 0 && failed->status == MAZESOLVE_MALFORMED && !list->has_misfit) {
        mazesolve_error_append(&failed->error, " (join strings that are one row)");
    }
}

static void check_comments(row_source *source, collection_entry *entry,
                           const comment_facts *comments) {
    text_input *input = &source->input;
    if (comments->rows.row_with_empty_cells > 0) {
        entry->first_line = comments->rows.row_with_empty_cells;
        mazesolve_blame_semicolon(&source->builder, (file_place){entry->first_line, 1},
                                  !comments->rows.is_surely_row);
    }
    if (comments->lone_return.line > 0) {
        entry->first_line =
            entry->grid->height > 0 ? entry->first_line : comments->lone_return.line;
        mazesolve_blame(input, (placed_character){'\r', comments->lone_return}, "");
    }
    if (source->puzzle.padded_line > 0 && entry->comments.length > 0 && !source->puzzle.is_list &&
        input_ok(input)) {
        mazesolve_error_set(
            &entry->warning, source->puzzle.padded_line, 1,
            "--pad made a row of this empty line under a ';' line; delete it if it is no row");
    }
}

/* Reads comments and blank lines until rows follow them, or they turn out to be a table. False if
 * the input ends first. */
static bool read_puzzle(row_source *source, collection_entry *entry, comment_facts *comments) {
    text_input *input = &source->input;
    mazesolve_grid *grid = entry->grid;
    if (source->frame.list == LIST_CLOSED_ABOVE_TEXT) {
        mazesolve_source_begin(source, grid, false);
        mazesolve_blame(input, (placed_character){input_peek(input), input->place},
                        " below a list; remove this line, start it with ';' if it is a title, or "
                        "put a ';' line above it if a puzzle starts here");
        return true;
    }
    const rows_in_comments *rows = &comments->rows;
    bool is_found = false;
    do {
        mazesolve_source_begin(source, grid, false);
        mazesolve_read_comments(&source->limits, &source->frame, &entry->comments, comments);
        source->puzzle.blank_lines = rows->blank_lines;
        grid->line = input->place.line - rows->blank_lines;
        read_rows(source, grid);
        is_found = grid->height > 0 || source->puzzle.list_is_next;
        if (!is_found && input_ok(input)) {
            mazesolve_take_lone_row(&entry->comments, comments);
        }
    } while (!is_found && rows->row_with_empty_cells == 0 && input_peek(input) != END_OF_INPUT);
    entry->first_line = grid->line;
    entry->last_line = grid->line + grid->height - 1;
    if (source->puzzle.list_is_next && input_ok(input)) {
        read_list(source, entry);
        check_commas(&source->list);
    }
    check_comments(source, entry, comments);
    const int32_t separator = source->puzzle.is_list ? 0 : source->filter.separator;
    mazesolve_tidy_comments(&entry->comments, (char)(separator == ' ' ? 0 : separator));
    return grid->height > 0 || !input_ok(input);
}

/* Records a failure, and moves on to the next puzzle if reading can go on. */
static void give_up_puzzle(mazesolve_reader *reader, collection_entry *entry) {
    text_input *input = &reader->source.input;
    const mazesolve_error first = input->failed.error;
    entry->failed = input->failed;
    if (entry->failed.status == MAZESOLVE_MALFORMED && !reader->has_stopped) {
        input->failed.status = MAZESOLVE_OK;
        entry->last_line =
            mazesolve_skip_puzzle(&reader->source, entry->first_line, &entry->failed.error);
        /* A NUL that was the error is met again by the skipping, and is told only once. */
        const mazesolve_error *second = &input->failed.error;
        if (second->line != first.line || second->column != first.column) {
            entry->cut_off = input->failed;
        }
    }
    reader->has_stopped = !input_ok(input);
    entry->last_line = reader->has_stopped ? SIZE_MAX : entry->last_line;
}

static void drop_grid(collection_entry *entry) {
    mazesolve_grid_free(entry->grid);
    entry->grid = NULL;
}

static void count_puzzle(mazesolve_reader *reader, const collection_entry *entry) {
    const list_parser *list = &reader->source.list;
    const bool has_title = entry->title.length > 0;
    reader->may_have_titles_below =
        reader->puzzles_read++ == 0 ? !has_title : reader->may_have_titles_below && has_title;
    reader->has_wide_row |= list->has_wide_row;
    if (list->rows > 0 && entry->comments.length == 0 && reader->first_of_a_pair.line == 0) {
        reader->first_of_a_pair = reader->last_list;
    }
    reader->last_list = list->rows > 0 ? list->frame->list_start : (file_place){0};
}

/* Whether the lists so far could be the rows of one puzzle, each printed on its own. If that still
 * holds at the end of the input, it is an error. */
static bool may_hold_rows(const mazesolve_reader *reader) {
    return reader->first_of_a_pair.line > 0 && !reader->has_wide_row;
}

static void refuse_empty_input(row_source *source, const comment_facts *comments) {
    if (comments->rows.last_lookalike > 0) {
        mazesolve_blame_semicolon(&source->builder, (file_place){comments->rows.last_lookalike, 1},
                                  !comments->rows.is_surely_row);
    } else {
        mazesolve_fail(&source->input, (file_place){1, 1},
                       "found no puzzle; the input is empty, or only blank and ';' lines");
    }
}

static void refuse_rows(const mazesolve_reader *reader, failure *failed) {
    failed->status = MAZESOLVE_MALFORMED;
    mazesolve_error_set(
        &failed->error, reader->first_of_a_pair.line, reader->first_of_a_pair.column,
        "each list in this file is a puzzle one cell wide; if they are the rows of one puzzle, "
        "put outer brackets around them all, or else put a ';' line between them");
}

/* These faults show only in the file as a whole. */
static void check_at_end(const mazesolve_reader *reader, const comment_facts *comments,
                         collection_entry *entry) {
    mazesolve_error *warning = &entry->warning;
    if (may_hold_rows(reader)) {
        entry->first_line = reader->first_of_a_pair.line;
        refuse_rows(reader, &entry->cut_off);
    } else if (reader->puzzles_read > 1 && reader->may_have_titles_below &&
               comments->last_line_with_text > 0) {
        mazesolve_error_set(warning, comments->last_line_with_text, 1,
                            "no puzzle follows this line, and only the first has no title; if "
                            "titles stand below their puzzles, move them above");
    }
}

bool mazesolve_reader_read(mazesolve_reader *reader, collection_entry *entry) {
    text_input *input = &reader->source.input;
    comment_facts comments = {0};
    drop_grid(entry);
    entry->failed.status = entry->cut_off.status = MAZESOLVE_OK;
    entry->comments.length = entry->title.length = entry->first_line = entry->warning.line = 0;
    if (reader->has_stopped) {
        return false;
    }
    mazesolve_limit_start_puzzle(&reader->source.limits);
    entry->first_line = input->place.line;
    entry->grid = calloc(1, sizeof *entry->grid);
    reader->has_stopped =
        check_memory(input, entry->grid != NULL) && !read_puzzle(&reader->source, entry, &comments);
    if (!reader->has_stopped) {
        check_memory(input, mazesolve_copy_title(&entry->comments, &entry->title));
    } else if (reader->puzzles_read == 0) {
        entry->first_line = 1;
        refuse_empty_input(&reader->source, &comments);
    } else {
        check_at_end(reader, &comments, entry);
        drop_grid(entry);
        return false;
    }
    count_puzzle(reader, entry);
    if (!input_ok(input)) {
        drop_grid(entry);
        give_up_puzzle(reader, entry);
    }
    return true;
}

void mazesolve_reader_stop_at(mazesolve_reader *reader, collection_entry *entry) {
    if (reader->last_list.line == 0) {
        return;
    }
    collection_entry later = {0};
    while (!reader->has_wide_row && !reader->has_stopped) {
        mazesolve_reader_read(reader, &later);
    }
    if (later.failed.status == MAZESOLVE_READ_FAILED ||
        later.failed.status == MAZESOLVE_NO_MEMORY) {
        drop_grid(entry);
        entry->failed = later.failed;
    } else if (may_hold_rows(reader)) {
        drop_grid(entry);
        refuse_rows(reader, &entry->failed);
    }
    mazesolve_entry_clear(&later);
}

void mazesolve_entry_clear(collection_entry *entry) {
    mazesolve_grid_free(entry->grid);
    free(entry->comments.bytes);
    free(entry->title.bytes);
    *entry = (collection_entry){0};
}

mazesolve_status mazesolve_reader_next(mazesolve_reader *reader, mazesolve_grid **grid,
                                       mazesolve_error *error) {
    collection_entry *entry = &reader->current;
    *grid = NULL;
    const bool found =
        entry->cut_off.status == MAZESOLVE_OK && mazesolve_reader_read(reader, entry);
    if (!found && entry->cut_off.status == MAZESOLVE_OK) {
        return mazesolve_error_from_status(error, MAZESOLVE_END);
    }
    if (!found) {
        entry->failed = entry->cut_off;
        entry->cut_off.status = MAZESOLVE_OK;
    }
    *grid = entry->grid;
    entry->grid = NULL;
    if (error != NULL && entry->failed.status != MAZESOLVE_OK) {
        *error = entry->failed.error;
    }
    return entry->failed.status;
}

const char *mazesolve_reader_title(const mazesolve_reader *reader) {
    return title_of(&reader->current);
}

size_t mazesolve_reader_line(const mazesolve_reader *reader) {
    return reader->current.first_line;
}

void mazesolve_reader_free(mazesolve_reader *reader) {
    if (reader != NULL) {
        mazesolve_entry_clear(&reader->current);
        free(reader->source.input.buffer);
        free(reader->source.builder.row.cells.words);
        free(reader);
    }
}
