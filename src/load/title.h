/* The title of a puzzle, which is the last of the `;` lines above it. */
#ifndef MAZESOLVE_LOAD_TITLE_H
#define MAZESOLVE_LOAD_TITLE_H

#include "support/array.h"

/* Takes out what a spreadsheet added to each `;` line: the quotes around the first cell, and the
 * empty cells at the end. `separator` is that of the puzzle's cells, or 0 if it has none. */
void mazesolve_tidy_comments(text_buffer *comments, char separator);

/* The title is the last comment, without its `;` and trimmed. False if memory ran out. */
bool mazesolve_copy_title(const text_buffer *comments, text_buffer *title);

#endif
