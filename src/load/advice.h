/* What to say of a character that does not belong. */
#ifndef MAZESOLVE_LOAD_ADVICE_H
#define MAZESOLVE_LOAD_ADVICE_H

#include "load/row.h"

#define ALL_OR_NONE "separate all of a puzzle's cells or none"

#define ADVICE_ON_BLANK_LINE " in a line that has no cells; delete the line, or fill it in"

#define ADVICE_ON_TAB ", but the rows are plain text; replace it with the spaces that it stands for"

#define ADVICE_ON_BRACES                                                                           \
    ", but a puzzle needs square brackets; write [ and ] for { and }, or keep only the rows of "   \
    "JSON objects, as jq -c .rows does, or jq -c '.[].rows' for a list of them"

/* Fails the puzzle with "found", the character's name, and then the advice. A character that is
 * wrong anywhere, such as a NUL, has advice of its own. */
void mazesolve_blame(text_input *input, placed_character found, const char *advice);

/* Fails the puzzle at an empty cell, which may be a margin if no cell is before it or above it. */
void mazesolve_blame_empty_cell(const row_builder *builder, file_place place, bool may_be_margin);

/* Fails the puzzle at a line that starts with an empty cell and a semicolon. */
void mazesolve_blame_semicolon(const row_builder *builder, file_place place, bool may_be_title);

/* Whether two different letters stand side by side in the text, before any of the `ends`. */
bool mazesolve_has_word(const char *text, const char *ends);

/* Fails the puzzle if a comment is next on the line, and tells whether one is. */
bool mazesolve_blame_comment(text_input *input);

/* Fails the puzzle at a character that does not fit in the builder's row. */
void mazesolve_blame_unexpected(const row_builder *builder, placed_character found, bool in_list);

#endif
