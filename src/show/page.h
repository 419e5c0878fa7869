/* What --html prints: a worksheet or an answer key. It is written a puzzle at a time, so it takes
 * no more memory than its largest puzzle. */
#ifndef MAZESOLVE_SHOW_PAGE_H
#define MAZESOLVE_SHOW_PAGE_H

#include "show/view.h"

typedef struct {
    output *out;
    const puzzle_view *view;
    bool has_answers; /* It is an answer key, and no worksheet. */
    size_t last_number;
    unsigned shown_entries; /* a bit for each entry of the legend that some picture has shown */
} html_page;

/* What stands after a puzzle's number. */
typedef struct {
    const char *title; /* or NULL */
    bool is_title_small;
    const char *file; /* or NULL to leave out the puzzle's place */
    size_t line;
} page_heading;

/* The question and the rules. */
void mazesolve_page_begin(const html_page *page);

/* Ends the page. An answer key has its legend at the end, because the legend lists only what the
 * pictures showed. */
void mazesolve_page_end(const html_page *page);

/* The picture, and the answer or room to write one. False if memory ran out. */
bool mazesolve_page_put_puzzle(html_page *page, page_heading heading, scene shown);

/* What stands in place of a puzzle that has no picture. Only an answer key shows the error, since
 * the name of a file may give the verdict away. */
void mazesolve_page_put_error(html_page *page, page_heading heading, const char *file,
                              const mazesolve_error *error);

#endif
