/* What to say of a character that does not belong. A cure is offered only if it could work. */
#ifndef MAZESOLVE_GRID_ADVICE_H
#define MAZESOLVE_GRID_ADVICE_H

#include "grid/row.h"

/* Fails the puzzle with "found", the character's name, and then the advice. A character that is
 * wrong anywhere, such as a NUL, has advice of its own. */
void mazesolve_blame(text_input *input, placed_character found, const char *advice);

typedef struct {
    bool in_list;
    bool starts_row;  /* apart from an indent */
    bool has_rows;    /* above this one */
    bool is_complete; /* so that no row should follow */
} row_context;

/* The same for a character in a row, with the advice that suits it. */
void mazesolve_blame_unexpected(const row_builder *builder, placed_character found,
                                row_context context);

#endif
