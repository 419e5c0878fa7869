/* What --html prints: a worksheet or an answer key. It is written a puzzle at a time, so it takes
 * no more memory than its largest puzzle. */
#ifndef MAZESOLVE_SHOW_PAGE_H
#define MAZESOLVE_SHOW_PAGE_H

#include "show/view.h"

/* The question, the rules and the legend. */
void mazesolve_page_begin(output *out, const puzzle_view *view, bool has_answers);
void mazesolve_page_end(output *out);

/* Each puzzle stands in a section. The title may be NULL. */
void mazesolve_page_begin_section(output *out, size_t number, const char *title);
void mazesolve_page_end_section(output *out);

/* The picture, and the answer or room to write one. False if memory ran out. */
bool mazesolve_page_put_puzzle(output *out, const puzzle_view *view, const scene *shown);

/* What stands in place of a puzzle that has no picture. The error is shown only with the `name` of
 * its file, which may be NULL. */
void mazesolve_page_put_error(output *out, const char *name, const mazesolve_error *error);

#endif
