/* A picture of one puzzle: a card with a caption and a legend. It has its own background, so it
 * suits a light page and a dark one. Inside it a cell is SVG_CELL units square, the first at 0, 0.
 */
#ifndef MAZESOLVE_SHOW_SVG_H
#define MAZESOLVE_SHOW_SVG_H

#include "show/view.h"

enum { SVG_CELL = 10, SVG_MOST_CELLS = 1000000, SVG_LONGEST_SIDE = 2000 };

#define SVG_ROUTE "stroke='#e8590c' stroke-linecap='round' stroke-linejoin='round' "

/* For runs: a dot in each cell in place of a line. */
#define SVG_DOTTED "stroke-linecap='round' stroke-dasharray='.01 9.99' stroke-dashoffset='5' "

/* Icons, for marks and for the legend. Each is drawn around 0, 0. */
#define SVG_BADGE(color, shape)                                                                    \
    "<g stroke='#fff' stroke-width='.8'><circle r='3.8' fill='" color "'/><path d='" shape "'/></" \
    "g>"
#define SVG_START SVG_BADGE("#1971c2", "M-.9-1.5 1.5 0-.9 1.5z")
#define SVG_GOAL SVG_BADGE("#2b8a3e", "M-1.7.2-.5 1.4 1.7-1.3")
#define SVG_STOP SVG_BADGE("#c92a2a", "M-1.4-1.4 1.4 1.4M1.4-1.4-1.4 1.4")
#define SVG_SAMPLE(style) "<path " style "d='M-5 0h10'/>"

typedef struct {
    long x;
    long y;
} svg_point;

static inline svg_point svg_centre(spot at) {
    return (svg_point){(long)at.column * SVG_CELL + SVG_CELL / 2,
                       (long)at.row * SVG_CELL + SVG_CELL / 2};
}

static inline bool fits_svg(const mazesolve_grid *grid) {
    return grid->width <= SVG_LONGEST_SIDE && grid->height <= SVG_LONGEST_SIDE &&
           grid->width * grid->height <= SVG_MOST_CELLS;
}

/* The card, around the view's own drawing. The title may be NULL. */
void mazesolve_svg_card(output *out, const puzzle_view *view, const scene *shown,
                        const char *title);

/* How many times to enlarge marks and routes, so that they show among small cells. */
size_t mazesolve_svg_boldness(const mazesolve_grid *grid);

void mazesolve_svg_backdrop(output *out, size_t columns, size_t rows, const char *color);

/* Strokes a line through the middle of each row's runs of cells that pass a test. One path for all
 * keeps a large picture small. */
typedef bool cell_test(const scene *shown, spot at);
void mazesolve_svg_runs(output *out, const scene *shown, size_t columns, cell_test *test,
                        const char *style);

void mazesolve_svg_mark(output *out, const mazesolve_grid *grid, svg_point point, const char *icon);

#endif
