/* A grid is one valid puzzle of any kind. It takes about a bit per cell and never changes. */
#ifndef MAZESOLVE_GRID_H
#define MAZESOLVE_GRID_H

#include <mazesolve/common.h>

typedef struct mazesolve_grid mazesolve_grid;

/* Loads the one puzzle in `length` bytes of text, which is not kept. Time and memory grow with the
 * bytes and the cells. Short rows count as full ones, so 40 KB of a level can take 95 MB.
 * On MAZESOLVE_OK the caller owns *grid. Otherwise *grid is NULL and the status is MALFORMED (also
 * for a second puzzle), TOO_LARGE, NO_MEMORY, or BAD_ARGUMENT for an unknown kind.
 * For collections, other symbols or another limit, use a reader. */
MAZESOLVE_API mazesolve_status mazesolve_grid_parse(mazesolve_kind kind, const char *text,
                                                    size_t length, mazesolve_grid **grid,
                                                    mazesolve_error *error);

/* Like mazesolve_grid_parse, from `count` strings, each a line of text without its line end. As in
 * a file, a string that starts with ';' is a title, and a newline in a string starts another row.
 */
MAZESOLVE_API mazesolve_status mazesolve_grid_from_rows(mazesolve_kind kind,
                                                        const char *const *rows, size_t count,
                                                        mazesolve_grid **grid,
                                                        mazesolve_error *error);

/* The size in cells. A lane's arrow is not a cell. A level's empty margins on the right and below
 * are trimmed, so its size ends at its last column and lowest row with a platform. Those on the
 * left and above count, so that places keep their numbers. */
MAZESOLVE_API size_t mazesolve_grid_width(const mazesolve_grid *grid);
MAZESOLVE_API size_t mazesolve_grid_height(const mazesolve_grid *grid);

/* Writes the puzzle as `repair` prints it: a line for each row, in the symbols that it was read in.
 * A level that was repaired or made as a test may have lines of air below its height. Like
 * snprintf, it writes at most `size` bytes, ends them with a NUL, and returns the full length.
 * Linear in the cells. `text` may be NULL if `size` is 0. */
MAZESOLVE_API size_t mazesolve_grid_text(const mazesolve_grid *grid, char *text, size_t size);

/* Accepts NULL. */
MAZESOLVE_API void mazesolve_grid_free(mazesolve_grid *grid);

#endif
