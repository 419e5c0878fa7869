/* Splits a collection into puzzles. */
#ifndef MAZESOLVE_LOAD_READER_H
#define MAZESOLVE_LOAD_READER_H

#include "load/input.h"
#include "support/array.h"
#include "support/error.h"

#include <mazesolve/reader.h>

/* One puzzle of a collection, well formed or not. A zeroed one is empty. */
typedef struct {
    failure failed;
    failure cut_off;         /* a fault that ended the input, or showed only at its end */
    mazesolve_error warning; /* on line 0 if there is none */
    mazesolve_grid *grid;    /* NULL unless all went well */
    text_buffer comments;    /* the `;` lines above the puzzle */
    text_buffer title;
    size_t first_line;
    size_t last_line; /* SIZE_MAX if reading stopped in this puzzle */
} collection_entry;

/* NULL if memory ran out. */
mazesolve_reader *mazesolve_reader_open(const grid_format *format, byte_source source);

/* Has each grid remember where its rows stood in the file. */
void mazesolve_reader_keep_origins(mazesolve_reader *reader);

/* Replaces an entry with the next puzzle. If there is none it returns false, and the entry has only
 * the comments that end the input, any warning about them, and any `cut_off`. */
bool mazesolve_reader_read(mazesolve_reader *reader, collection_entry *entry);

/* For a caller that wants no puzzle after the entry that it has just read. A list could be one row
 * of a puzzle, so this reads on until that is settled, and then fails the entry if it must. */
void mazesolve_reader_stop_at(mazesolve_reader *reader, collection_entry *entry);

void mazesolve_entry_clear(collection_entry *entry);

static inline const char *title_of(const collection_entry *entry) {
    return entry->title.length > 0 ? entry->title.bytes : NULL;
}

#endif
