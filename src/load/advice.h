/* What to say of a character that does not belong. A cure is offered only if it could work. */
#ifndef MAZESOLVE_LOAD_ADVICE_H
#define MAZESOLVE_LOAD_ADVICE_H

#include "load/row.h"

#define NO_TITLE_BUT_A_ROW                                                                         \
    " where a cell should be: beside rows with semicolons, this line is a row with empty cells, "  \
    "not a title; fill them in, or put a word in the title"

/* Fails the puzzle with "found", the character's name, and then the advice. A character that is
 * wrong anywhere, such as a NUL, has advice of its own. */
void mazesolve_blame(text_input *input, placed_character found, const char *advice);

/* Advice for a text that starts with '{'. */
const char *mazesolve_advice_on_braces(const char *text, bool in_list);

typedef struct {
    bool in_list;
    bool is_separated;
    bool starts_row;  /* apart from an indent */
    bool has_rows;    /* above this one */
    bool is_complete; /* so that no row should follow */
} row_context;

/* The same for a character in a row, with the advice that suits it. */
void mazesolve_blame_unexpected(const row_builder *builder, placed_character found,
                                row_context context);

#endif
