#include "grid/reader.h"

#include "support/sizes.h"

#include <stdlib.h>
#include <string.h>

mazesolve_reader *mazesolve_reader_open(const grid_format *format, byte_input source) {
    mazesolve_reader *reader = calloc(1, sizeof *reader);
    if (reader == NULL || !mazesolve_input_open(&source)) {
        free(reader);
        return NULL;
    }
    text_scanner *scanner = &reader->scanner;
    scanner->format = format;
    scanner->input = source;
    scanner->origin = (line_origin){1, 1, 1, SIZE_MAX};
    scanner->column = 1;
    mazesolve_reader_set_max_cells(reader, DEFAULT_MAX_CELLS);
    (void)mazesolve_reader_set_symbols(reader, format->symbols, NULL);
    return reader;
}

mazesolve_status mazesolve_reader_set_symbols(mazesolve_reader *reader, const char *symbols,
                                              mazesolve_error *error) {
    alphabet parsed = {0};
    const mazesolve_status status =
        mazesolve_symbols_parse(reader->scanner.format, symbols, &parsed, error);
    if (status == MAZESOLVE_OK) {
        mazesolve_scan_use_symbols(&reader->scanner, parsed);
    }
    return status;
}

void mazesolve_reader_set_pad(mazesolve_reader *reader, size_t width) {
    reader->scanner.pad = width;
}

void mazesolve_reader_set_max_cells(mazesolve_reader *reader, size_t cells) {
    reader->scanner.limits.max_cells = smaller(cells, HIGHEST_MAX_CELLS);
}

void mazesolve_reader_keep_origins(mazesolve_reader *reader) {
    reader->scanner.keeps_origins = true;
}

/* The title is the last comment, without its `;` and trimmed. */
static bool copy_title(const text_buffer *comments, text_buffer *title) {
    if (comments->length == 0) {
        return true;
    }
    const char *end = comments->bytes + comments->length;
    while (strchr(" \t\r\n", end[-1]) != NULL) {
        end--;
    }
    const char *start = end;
    while (start > comments->bytes && start[-1] != '\n') {
        start--;
    }
    start += 1 + strspn(start + 1, " \t");
    return start >= end || mazesolve_text_append(title, start, (size_t)(end - start));
}

/* Has the kind read lines into an empty grid. */
static void read_rows(text_scanner *scanner, mazesolve_grid *grid) {
    free(grid->cells.words);
    free(grid->origins);
    *grid = (mazesolve_grid){.format = scanner->format, .symbols = scanner->symbols};
    mazesolve_limit_new_puzzle(&scanner->limits);
    mazesolve_scan_start_here(scanner, grid);
    scanner->puzzle = (puzzle_facts){0};
    scanner->format->read_rows(scanner, grid);
    mazesolve_translation_leave(scanner);
    grid->shaded = scanner->puzzle.has_shade;
}

static bool is_all_spaces(const mazesolve_grid *grid) {
    spot at = {0, 0};
    int32_t character = ' ';
    while (character == ' ' || character == '\n') {
        character = mazesolve_grid_write_on(grid, &at);
    }
    return character == 0;
}

static void read_list(text_scanner *scanner, collection_entry *entry) {
    const line_origin start = scanner->origin;
    const size_t column = scanner->column;
    if (!is_all_spaces(entry->grid)) {
        mazesolve_scan_misplaced(
            scanner, start, column, '[',
            " after rows of text; remove this line, or part puzzles with a ';' line");
        return;
    }
    scanner->in_list = true;
    scanner->follows_comment = false;
    read_rows(scanner, entry->grid);
    scanner->in_list = false;
    entry->first_line = entry->grid->line = start.line;
    entry->last_line = scanner->puzzle.list_end;
    if (entry->grid->height == 0 && scan_ok(scanner)) {
        mazesolve_scan_malformed(
            scanner, start, column,
            "this list holds no puzzle; it is empty, or all its rows are blank");
    }
}

/* Reads comments and blank lines until rows follow them. False if the input ends first. */
static bool read_puzzle(mazesolve_reader *reader, collection_entry *entry) {
    text_scanner *scanner = &reader->scanner;
    mazesolve_grid *grid = entry->grid;
    scanner->lone_return.line = reader->last_remark = 0;
    do {
        reader->last_remark =
            larger(reader->last_remark, mazesolve_scan_comments(scanner, &entry->comments));
        read_rows(scanner, grid);
    } while (grid->height == 0 && !scanner->puzzle.meets_list &&
             scan_peek(scanner) != END_OF_INPUT);
    entry->first_line = grid->line;
    entry->last_line = grid->line + grid->height - 1;
    if (scanner->puzzle.meets_list && scan_ok(scanner)) {
        read_list(scanner, entry);
    }
    if (scanner->lone_return.line > 0) {
        entry->first_line = grid->height > 0 ? entry->first_line : scanner->lone_return.line;
        mazesolve_scan_stray(scanner, scanner->lone_return, 1, '\r');
    }
    if (scanner->puzzle.padded_line > 0 && scan_ok(scanner)) {
        mazesolve_error_set(
            &entry->warning, scanner->puzzle.padded_line, 1,
            "--pad made a row of this empty line under a ';' line; delete it if it is no row");
    }
    return grid->height > 0 || !scan_ok(scanner);
}

/* Records a failure, and moves on to the next title if reading can go on. */
static void give_up_puzzle(mazesolve_reader *reader, collection_entry *entry) {
    text_scanner *scanner = &reader->scanner;
    const mazesolve_error *first = &entry->failed.error;
    entry->failed = scanner->failed;
    if (entry->failed.status == MAZESOLVE_MALFORMED && !reader->stopped) {
        scanner->failed.status = MAZESOLVE_OK;
        mazesolve_scan_skip_puzzle(scanner);
        /* A NUL that was the error is met again by the skipping, and is told only once. */
        const mazesolve_error *second = &scanner->failed.error;
        if (second->line != first->line || second->column != first->column) {
            entry->cut_off = scanner->failed;
        }
    }
    reader->stopped = !scan_ok(scanner);
    entry->last_line =
        reader->stopped ? SIZE_MAX : scanner->origin.line - (scanner->column == 1 ? 1 : 0);
}

static void warn_of_titles_below(const mazesolve_reader *reader, collection_entry *end) {
    if (reader->count > 1 && !reader->is_titled_above && reader->last_remark > 0) {
        mazesolve_error_set(&end->warning, reader->last_remark, 1,
                            "no puzzle follows this line, and only the first has no title; if "
                            "titles stand below their puzzles, move them above");
    }
}

static void drop_grid(collection_entry *entry) {
    mazesolve_grid_free(entry->grid);
    entry->grid = NULL;
}

bool mazesolve_reader_read(mazesolve_reader *reader, collection_entry *entry) {
    text_scanner *scanner = &reader->scanner;
    drop_grid(entry);
    entry->failed.status = entry->cut_off.status = MAZESOLVE_OK;
    entry->comments.length = entry->title.length = entry->first_line = entry->warning.line = 0;
    if (reader->stopped) {
        return false;
    }
    entry->first_line = scanner->origin.line;
    entry->grid = calloc(1, sizeof *entry->grid);
    reader->stopped = scan_allocated(scanner, entry->grid != NULL) && !read_puzzle(reader, entry);
    if (!reader->stopped) {
        scan_allocated(scanner, copy_title(&entry->comments, &entry->title));
    } else if (reader->count == 0) {
        entry->first_line = 1;
        mazesolve_scan_malformed(
            scanner, (line_origin){1, 1, 1, 1}, 1,
            "found no puzzle; the input is empty, or only blank and ';' lines");
    } else {
        warn_of_titles_below(reader, entry);
        drop_grid(entry);
        return false;
    }
    reader->is_titled_above |=
        reader->count == 0 ? entry->title.length > 0 : entry->title.length == 0;
    reader->count++;
    if (!scan_ok(scanner)) {
        drop_grid(entry);
        give_up_puzzle(reader, entry);
    }
    return true;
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
    if (entry->cut_off.status != MAZESOLVE_OK) {
        entry->failed = entry->cut_off;
        entry->cut_off.status = MAZESOLVE_OK;
    } else if (!mazesolve_reader_read(reader, entry)) {
        return mazesolve_error_from_status(error, MAZESOLVE_END);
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
        free(reader->scanner.input.buffer);
        free(reader->scanner.list_row.text.bytes);
        free(reader->scanner.separated_row.text.bytes);
        free(reader);
    }
}
