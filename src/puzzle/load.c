/* The public ways to load, which pair the grid module's reader with a kind's format. */
#include "grid/reader.h"
#include "puzzle/rules.h"

#include <stdlib.h>
#include <string.h>

static mazesolve_reader *open_reader(mazesolve_kind kind, byte_input source) {
    const puzzle_rules *rules = mazesolve_rules_of(kind);
    return rules != NULL ? mazesolve_reader_open(&rules->format, source) : NULL;
}

mazesolve_reader *mazesolve_reader_from_stream(mazesolve_kind kind, FILE *stream) {
    return open_reader(kind, (byte_input){.stream = stream});
}

mazesolve_reader *mazesolve_reader_from_memory(mazesolve_kind kind, const char *text,
                                               size_t length) {
    return open_reader(kind, (byte_input){.text = text, .length = length});
}

static mazesolve_status expect_end(mazesolve_reader *reader, mazesolve_error *error) {
    mazesolve_grid *second = NULL;
    const mazesolve_status status = mazesolve_reader_next(reader, &second, error);
    if (status == MAZESOLVE_OK) {
        mazesolve_grid_free(second);
        mazesolve_error_set(error, mazesolve_reader_line(reader), 1,
                            "found a second puzzle; use a mazesolve_reader for a collection");
        return MAZESOLVE_MALFORMED;
    }
    return status == MAZESOLVE_END ? MAZESOLVE_OK : status;
}

mazesolve_status mazesolve_grid_parse(mazesolve_kind kind, const char *text, size_t length,
                                      mazesolve_grid **grid, mazesolve_error *error) {
    *grid = NULL;
    mazesolve_reader *reader = mazesolve_reader_from_memory(kind, text, length);
    if (reader == NULL) {
        const bool known = mazesolve_rules_of(kind) != NULL;
        return mazesolve_error_from_status(error,
                                           known ? MAZESOLVE_NO_MEMORY : MAZESOLVE_BAD_ARGUMENT);
    }
    mazesolve_status status = mazesolve_reader_next(reader, grid, error);
    if (status == MAZESOLVE_OK) {
        status = expect_end(reader, error);
    }
    if (status != MAZESOLVE_OK) {
        mazesolve_grid_free(*grid);
        *grid = NULL;
    }
    mazesolve_reader_free(reader);
    return status;
}

mazesolve_status mazesolve_grid_from_rows(mazesolve_kind kind, const char *const *rows,
                                          size_t count, mazesolve_grid **grid,
                                          mazesolve_error *error) {
    *grid = NULL;
    text_buffer text = {0};
    bool joined = true;
    for (size_t i = 0; joined && i < count; i++) {
        joined = mazesolve_text_append(&text, rows[i], strlen(rows[i])) &&
                 mazesolve_text_append(&text, "\n", 1);
    }
    const mazesolve_status status =
        joined ? mazesolve_grid_parse(kind, text.bytes, text.length, grid, error)
               : mazesolve_error_from_status(error, MAZESOLVE_NO_MEMORY);
    free(text.bytes);
    return status;
}
