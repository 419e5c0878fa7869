/* A reader steps through a collection of puzzles. Its memory is about 160 KiB, plus the `;` lines
 * above the current puzzle, plus a bit for each cell of one row. */
#ifndef MAZESOLVE_READER_H
#define MAZESOLVE_READER_H

#include <mazesolve/common.h>
#include <mazesolve/grid.h>

#include <stdio.h>

typedef struct mazesolve_reader mazesolve_reader;

/* The caller owns the reader. It is NULL if memory ran out or the kind is unknown.
 * The stream or text must outlive it. A stream is read ahead in chunks and is never closed. */
MAZESOLVE_API mazesolve_reader *mazesolve_reader_from_stream(mazesolve_kind kind, FILE *stream);
MAZESOLVE_API mazesolve_reader *mazesolve_reader_from_memory(mazesolve_kind kind, const char *text,
                                                             size_t length);

/* The command line's --symbols, --pad and --max-cells, for the puzzles read from now on.
 * Symbols are copied; unfit ones give BAD_ARGUMENT and change nothing.
 * Only cursor grids are padded, and a width of 0 turns padding off. The limit starts at 2^30. */
MAZESOLVE_API mazesolve_status mazesolve_reader_set_symbols(mazesolve_reader *reader,
                                                            const char *symbols,
                                                            mazesolve_error *error);
MAZESOLVE_API void mazesolve_reader_set_pad(mazesolve_reader *reader, size_t width);
MAZESOLVE_API void mazesolve_reader_set_max_cells(mazesolve_reader *reader, size_t cells);

/* Loads the next puzzle, at the cost that mazesolve_grid_parse states. On MAZESOLVE_OK the caller
 * owns *grid; otherwise it is NULL. Call it until it gives MAZESOLVE_END. After MALFORMED it goes
 * on with the next title or list. A NUL byte, TOO_LARGE, NO_MEMORY and READ_FAILED end the input.
 * Input with no puzzle is MALFORMED. So is the end of an input that seems to hold one puzzle's
 * rows, each as a list of its own: see mazesolve(5). */
MAZESOLVE_API mazesolve_status mazesolve_reader_next(mazesolve_reader *reader,
                                                     mazesolve_grid **grid, mazesolve_error *error);

/* The title (NULL for none) and first line of the puzzle just read, even a malformed one.
 * The reader owns the title, which lasts until the next puzzle is read. */
MAZESOLVE_API const char *mazesolve_reader_title(const mazesolve_reader *reader);
MAZESOLVE_API size_t mazesolve_reader_line(const mazesolve_reader *reader);

/* Accepts NULL. Grids outlive their reader. */
MAZESOLVE_API void mazesolve_reader_free(mazesolve_reader *reader);

#endif
