/* The library's only list of kinds, and the public functions that take one. */
#include "cursor/cursor.h"
#include "frog/frog.h"
#include "load/reader.h"
#include "platform/platform.h"
#include "support/sizes.h"

#include <stdlib.h>
#include <string.h>

static const puzzle_kind *descriptor_of(mazesolve_kind kind) {
    static const puzzle_kind *const kinds[] = {
        [MAZESOLVE_CURSOR] = &mazesolve_cursor,
        [MAZESOLVE_PLATFORM] = &mazesolve_platform,
        [MAZESOLVE_FROG] = &mazesolve_frog,
    };
    return (size_t)kind < COUNT_OF(kinds) ? kinds[kind] : NULL;
}

mazesolve_status mazesolve_generator_new(mazesolve_kind kind, mazesolve_mode mode, uint64_t seed,
                                         mazesolve_generator **generator) {
    return mazesolve_generator_open(descriptor_of(kind), mode, seed, generator);
}

static mazesolve_reader *open_reader(mazesolve_kind kind, byte_source source) {
    const puzzle_kind *known = descriptor_of(kind);
    return known != NULL ? mazesolve_reader_open(&known->format, source) : NULL;
}

mazesolve_reader *mazesolve_reader_from_stream(mazesolve_kind kind, FILE *stream) {
    return open_reader(kind, (byte_source){.stream = stream});
}

mazesolve_reader *mazesolve_reader_from_memory(mazesolve_kind kind, const char *text,
                                               size_t length) {
    return open_reader(kind, (byte_source){.text = text, .length = length});
}

static mazesolve_status expect_end(mazesolve_reader *reader, mazesolve_error *error) {
    collection_entry second = {0};
    const bool is_found = mazesolve_reader_read(reader, &second);
    if (second.grid != NULL) {
        mazesolve_reader_stop_at(reader, &second); /* This may replace the grid with a failure. */
    }
    failure failed = is_found ? second.failed : second.cut_off;
    if (second.grid != NULL) {
        failed.status = MAZESOLVE_MALFORMED;
        mazesolve_error_set(&failed.error, second.first_line, 1,
                            "found a second puzzle; use a mazesolve_reader for a collection");
    }
    if (failed.status != MAZESOLVE_OK && error != NULL) {
        *error = failed.error;
    }
    mazesolve_entry_clear(&second);
    return failed.status;
}

mazesolve_status mazesolve_grid_parse(mazesolve_kind kind, const char *text, size_t length,
                                      mazesolve_grid **grid, mazesolve_error *error) {
    *grid = NULL;
    mazesolve_reader *reader = mazesolve_reader_from_memory(kind, text, length);
    if (reader == NULL) {
        const bool known = descriptor_of(kind) != NULL;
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
