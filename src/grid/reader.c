#include "grid/reader.h"

#include "support/sizes.h"

#include <stdlib.h>
#include <string.h>

enum { BYTE_ORDER_MARK = 0xfeff };

static void use_symbols(text_scanner *scanner, alphabet symbols) {
    scanner->symbols = symbols;
    scanner->has_spaces = symbols.all[0] == ' ' || scanner->format->symbols.all[0] != ' ';
    memset(scanner->cell_pattern.clear, symbols.cell[0], PACK_SPAN);
    memset(scanner->cell_pattern.set, symbols.cell[1], PACK_SPAN);
}

mazesolve_reader *mazesolve_reader_open(const grid_format *format, byte_input source) {
    mazesolve_reader *reader = calloc(1, sizeof *reader);
    if (reader == NULL || !mazesolve_input_open(&source)) {
        free(reader);
        return NULL;
    }
    text_scanner *scanner = &reader->scanner;
    scanner->format = format;
    scanner->input = source;
    scanner->max_cells = DEFAULT_MAX_CELLS;
    scanner->line = scanner->column = 1;
    memset(&scanner->space_pattern, ' ', sizeof scanner->space_pattern);
    use_symbols(scanner, format->symbols);
    return reader;
}

mazesolve_status mazesolve_reader_set_symbols(mazesolve_reader *reader, const char *symbols,
                                              mazesolve_error *error) {
    alphabet parsed = {0};
    const mazesolve_status status =
        mazesolve_symbols_parse(reader->scanner.format, symbols, &parsed, error);
    if (status == MAZESOLVE_OK) {
        use_symbols(&reader->scanner, parsed);
    }
    return status;
}

void mazesolve_reader_set_pad(mazesolve_reader *reader, size_t width) {
    reader->scanner.pad = width;
}

void mazesolve_reader_set_max_cells(mazesolve_reader *reader, size_t cells) {
    reader->scanner.max_cells = smaller(cells, HIGHEST_MAX_CELLS);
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

/* Reads comments and blank lines until rows follow them or the input ends. */
static void read_puzzle(text_scanner *scanner, collection_entry *entry) {
    mazesolve_grid *grid = entry->grid;
    grid->kind = scanner->format->kind;
    grid->symbols = scanner->symbols;
    do {
        mazesolve_scan_comments(scanner, &entry->comments);
        memset(&scanner->puzzle, 0, sizeof scanner->puzzle);
        grid->line = scanner->line;
        scanner->format->read_rows(scanner, grid);
    } while (grid->height == 0 && mazesolve_scan_peek(scanner) != END_OF_INPUT);
    entry->first_line = grid->line;
    entry->last_line = grid->line + grid->height - 1;
}

/* Records a failure, and moves on to the next title if reading can go on. */
static void give_up_puzzle(mazesolve_reader *reader, collection_entry *entry) {
    text_scanner *scanner = &reader->scanner;
    entry->failed = scanner->failed;
    mazesolve_grid_free(entry->grid);
    entry->grid = NULL;
    if (entry->failed.status == MAZESOLVE_MALFORMED && !reader->stopped) {
        scanner->failed.status = MAZESOLVE_OK;
        mazesolve_scan_skip_puzzle(scanner);
        /* A NUL that was the error is met again by the skipping, and is told only once. */
        if (strcmp(entry->failed.error.message, scanner->failed.error.message) != 0) {
            entry->cut_off = scanner->failed;
        }
    }
    reader->stopped = !scan_ok(scanner);
    entry->last_line = reader->stopped ? SIZE_MAX : scanner->line - (scanner->column == 1 ? 1 : 0);
}

void mazesolve_reader_read(mazesolve_reader *reader, collection_entry *entry) {
    text_scanner *scanner = &reader->scanner;
    mazesolve_entry_clear(entry);
    if (reader->stopped) {
        entry->failed.status = mazesolve_error_from_status(&entry->failed.error, MAZESOLVE_END);
        return;
    }
    if (!reader->started && mazesolve_scan_peek(scanner) == BYTE_ORDER_MARK) {
        scanner->input.next += scanner->peeked_size;
    }
    entry->first_line = scanner->line;
    entry->grid = calloc(1, sizeof *entry->grid);
    if (mazesolve_scan_allocated(scanner, entry->grid != NULL)) {
        read_puzzle(scanner, entry);
    }
    reader->stopped = scan_ok(scanner) && entry->last_line < entry->first_line;
    if (!reader->stopped) {
        mazesolve_scan_allocated(scanner, copy_title(&entry->comments, &entry->title));
    } else if (reader->started) {
        scanner->failed.status = mazesolve_error_from_status(&scanner->failed.error, MAZESOLVE_END);
    } else {
        entry->first_line = 1;
        mazesolve_scan_reject(scanner, 1, 1,
                              "found no puzzle; the input is empty, or only blank and ';' lines");
    }
    reader->started = true;
    if (!scan_ok(scanner)) {
        give_up_puzzle(reader, entry);
    }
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
    if (entry->cut_off.status != MAZESOLVE_OK) {
        entry->failed = entry->cut_off;
        entry->cut_off.status = MAZESOLVE_OK;
    } else {
        mazesolve_reader_read(reader, entry);
    }
    *grid = entry->grid;
    entry->grid = NULL;
    if (error != NULL && entry->failed.status != MAZESOLVE_OK) {
        *error = entry->failed.error;
    }
    return entry->failed.status;
}

const char *mazesolve_reader_title(const mazesolve_reader *reader) {
    return reader->current.title.bytes;
}

size_t mazesolve_reader_line(const mazesolve_reader *reader) {
    return reader->current.first_line;
}

void mazesolve_reader_free(mazesolve_reader *reader) {
    if (reader != NULL) {
        mazesolve_entry_clear(&reader->current);
        free(reader->scanner.input.buffer);
        free(reader);
    }
}
