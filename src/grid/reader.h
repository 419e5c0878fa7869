/* Parts a collection into puzzles. */
#ifndef MAZESOLVE_GRID_READER_H
#define MAZESOLVE_GRID_READER_H

#include "grid/scanner.h"

#include <mazesolve/reader.h>

#define DEFAULT_MAX_CELLS ((size_t)1 << 30)

/* With no more cells than this, no position or size derived from one overflows. */
#define HIGHEST_MAX_CELLS (SIZE_MAX / 4 + 1)

/* One puzzle of a collection, well formed or not, or the end of the collection. */
typedef struct {
    failure failed;       /* MAZESOLVE_END after the last puzzle */
    failure cut_off;      /* what ended the input while a malformed puzzle was skipped */
    mazesolve_grid *grid; /* NULL unless all went well */
    text_buffer comments; /* the `;` lines above it */
    text_buffer title;
    size_t first_line;
    size_t last_line; /* SIZE_MAX if reading stopped in it */
} collection_entry;

struct mazesolve_reader {
    text_scanner scanner;
    bool started;
    bool stopped;
    collection_entry current; /* for the public functions */
};

/* `source` names a stream or a text. NULL if memory ran out. */
mazesolve_reader *mazesolve_reader_open(const grid_format *format, byte_input source);

/* Frees what `entry` held, which may be zeroed, and reads the next into it. */
void mazesolve_reader_read(mazesolve_reader *reader, collection_entry *entry);

void mazesolve_entry_clear(collection_entry *entry);

/* Checks the characters of --symbols, and gives each its role. */
mazesolve_status mazesolve_symbols_parse(const grid_format *format, const char *text,
                                         alphabet *symbols, mazesolve_error *error);

#endif
