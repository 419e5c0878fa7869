/* A text drawing, printed with row numbers and a column ruler. */
#ifndef MAZESOLVE_SHOW_CANVAS_H
#define MAZESOLVE_SHOW_CANVAS_H

#include "grid/grid.h"
#include "show/output.h"

typedef enum { SINGLE_LINE, DOUBLE_LINE } line_style;

typedef struct {
    const char *glyph;   /* one terminal column of static UTF-8, or NULL */
    unsigned strokes[2]; /* the sides that lines of each style leave by, if there is no glyph */
    ink color;
} canvas_cell;

/* Along one direction, the puzzle's place n (from 0) is drawn at origin + n * scale. */
typedef struct {
    size_t size;
    size_t origin;
    size_t scale;
} canvas_axis;

typedef struct {
    canvas_axis x;
    canvas_axis y;
    size_t ruler_step;
    size_t unnumbered;  /* a last place that gets no number, or 0 */
    size_t panel_width; /* A drawing that would pass 80 columns is folded into panels this wide. */
    canvas_cell *cells;
} canvas;

/* The caller sets every field but the cells. */
bool mazesolve_canvas_open(canvas *sheet);

static inline size_t along(canvas_axis axis, size_t place) {
    return axis.origin + place * axis.scale;
}

void mazesolve_canvas_put(canvas *sheet, size_t x, size_t y, const char *glyph, ink color);

/* The same, where the puzzle's spot is drawn. */
static inline void canvas_mark(canvas *sheet, spot at, const char *glyph, ink color) {
    mazesolve_canvas_put(sheet, along(sheet->x, at.column), along(sheet->y, at.row), glyph, color);
}

/* The same, three characters wide. */
static inline void canvas_mark_wide(canvas *sheet, spot at, const char *glyph, ink color) {
    const size_t x = along(sheet->x, at.column);
    for (size_t part = x - 1; part <= x + 1; part++) {
        mazesolve_canvas_put(sheet, part, along(sheet->y, at.row), glyph, color);
    }
}

/* A horizontal or vertical line, which joins the lines of its style that it meets. */
void mazesolve_canvas_line(canvas *sheet, size_t x, size_t y, size_t to_x, size_t to_y,
                           line_style style);

typedef struct {
    const char *text;  /* a sample and its meaning */
    const char *glyph; /* The entry is listed only if the drawing has this glyph. */
    line_style style;  /* With no glyph, it is listed if the drawing has a line of this style. */
} canvas_entry;

/* Prints the drawing and its legend, which ends with a NULL text, and frees the cells. */
void mazesolve_canvas_finish(canvas *sheet, const canvas_entry *legend, output *out);

#endif
