/* A picture of one puzzle: a card with a caption. It has its own background, so it suits a light
 * page and a dark one. Inside it a cell is SVG_CELL units square, with the first at 0, 0. */
#ifndef MAZESOLVE_SHOW_SVG_H
#define MAZESOLVE_SHOW_SVG_H

#include "show/view.h"

enum { SVG_CELL = 10, SVG_MOST_CELLS = 1000000, SVG_LONGEST_SIDE = 2000 };

#define SVG_ROUTE_COLOR "#e8590c"
#define SVG_REACHED_COLOR "#8ce0c4"
#define SVG_ROUTE_STYLE                                                                            \
    "stroke=\"" SVG_ROUTE_COLOR "\" stroke-linecap=\"round\" stroke-linejoin=\"round\""

/* For runs: a dot in each cell in place of a line. */
#define SVG_DOTTED_STYLE                                                                           \
    "stroke-linecap=\"round\" stroke-dasharray=\".01 9.99\" stroke-dashoffset=\"5\""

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

/* The summary is plain lines of ASCII. The title may be NULL. */
void mazesolve_svg_begin(output *out, const mazesolve_grid *grid, const char *title,
                         const char *summary);
void mazesolve_svg_end(output *out);

/* How many times to enlarge marks and routes, so that they show among small cells. */
size_t mazesolve_svg_boldness(const mazesolve_grid *grid);

void mazesolve_svg_backdrop(output *out, size_t columns, size_t rows, const char *color);

/* Strokes a line through the middle of each row's runs of cells that pass a test. One path for all
 * keeps a large picture small. */
typedef bool cell_test(const scene *shown, spot at);
void mazesolve_svg_runs(output *out, const scene *shown, size_t columns, cell_test *test,
                        const char *style);

typedef enum { MARK_START, MARK_GOAL, MARK_STOP } svg_mark;
void mazesolve_svg_mark(output *out, const mazesolve_grid *grid, svg_point point, svg_mark mark);

#endif
