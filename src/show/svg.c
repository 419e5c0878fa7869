#include "show/svg.h"

#include "support/sizes.h"

#include <string.h>

/* In pixels, but for the margin, which is in cells and holds jumps, wraps and arrows. */
enum {
    MARGIN = 1,
    SMALLEST_CELL = 4,
    LEGIBLE_CELL = 18,
    LARGEST_CELL = 28,
    WANTED_SIDE = 1200,
    PADDING = 16,
    LINE_HEIGHT = 20,
    LETTER_WIDTH = 8
};

static size_t cell_pixels(const mazesolve_grid *grid) {
    const size_t side = larger(grid->width, grid->height) + 2 * (size_t)MARGIN;
    return larger(smaller(WANTED_SIDE / side, LARGEST_CELL), SMALLEST_CELL);
}

size_t mazesolve_svg_boldness(const mazesolve_grid *grid) {
    return larger(LEGIBLE_CELL / cell_pixels(grid), 1);
}

void mazesolve_svg_begin(output *out, const mazesolve_grid *grid, const char *title,
                         const char *summary) {
    const size_t columns = grid->width + 2 * (size_t)MARGIN;
    const size_t rows = grid->height + 2 * (size_t)MARGIN;
    const size_t cell = cell_pixels(grid);
    const size_t top = PADDING + (title != NULL ? LINE_HEIGHT : 0);
    size_t inner_width =
        larger(columns * cell, title != NULL ? smaller(strlen(title), 100) * 9 : 0);
    size_t height = top + rows * cell + PADDING;
    for (const char *line = summary; *line != '\0'; line += strcspn(line, "\n") + 1) {
        inner_width = larger(inner_width, strcspn(line, "\n") * LETTER_WIDTH);
        height += LINE_HEIGHT;
    }
    const size_t width = inner_width + 2 * (size_t)PADDING;
    mazesolve_put_format(out,
                         "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%zu\" height=\"%zu\" "
                         "viewBox=\"0 0 %zu %zu\" font-family=\"sans-serif\" font-size=\"14\" "
                         "fill=\"#24292f\" text-anchor=\"middle\">\n"
                         "<rect x=\"1\" y=\"1\" width=\"%zu\" height=\"%zu\" rx=\"10\" "
                         "fill=\"#f6f8fa\" stroke=\"#d0d7de\"/>\n",
                         width, height, width, height, width - 2, height - 2);
    if (title != NULL) {
        mazesolve_put_format(out, "<text x=\"%zu\" y=\"%zu\" font-weight=\"bold\">", width / 2,
                             top - 6);
        mazesolve_put_xml(out, title);
        put(out, "</text>\n");
    }
    size_t y = top + rows * cell - 6;
    for (const char *line = summary; *line != '\0'; line += strcspn(line, "\n") + 1) {
        y += LINE_HEIGHT;
        mazesolve_put_format(out, "<text x=\"%zu\" y=\"%zu\">%.*s</text>\n", width / 2, y,
                             (int)strcspn(line, "\n"), line);
    }
    mazesolve_put_format(out, "<g transform=\"translate(%zu %zu) scale(%zu.%zu)\" fill=\"none\">\n",
                         (width - grid->width * cell) / 2, top + MARGIN * cell, cell / SVG_CELL,
                         cell % SVG_CELL);
}

void mazesolve_svg_end(output *out) {
    put(out, "</g>\n</svg>\n");
}

void mazesolve_svg_backdrop(output *out, size_t columns, size_t rows, const char *color) {
    mazesolve_put_format(out, "<rect width=\"%zu\" height=\"%zu\" fill=\"%s\"/>\n",
                         columns * SVG_CELL, rows * SVG_CELL, color);
}

void mazesolve_svg_runs(output *out, const scene *shown, size_t columns, cell_test *test,
                        const char *style) {
    const mazesolve_grid *grid = shown->grid;
    mazesolve_put_format(out, "<path %s d=\"", style);
    for (size_t row = 0; row < grid->height; row++) {
        size_t first = 0;
        for (size_t column = 0; column <= columns; column++) {
            if (column < columns && test(shown, (spot){row, column})) {
                continue;
            }
            if (column > first) {
                mazesolve_put_format(out, "M%zu %zuh%zu", first * SVG_CELL,
                                     row * SVG_CELL + SVG_CELL / 2, (column - first) * SVG_CELL);
            }
            first = column + 1;
        }
    }
    put(out, "\"/>\n");
}

void mazesolve_svg_mark(output *out, const mazesolve_grid *grid, svg_point point, svg_mark mark) {
    static const char *const colors[] = {"#1971c2", "#2b8a3e", "#c92a2a"};
    static const char *const shapes[] = {"M-.9-1.5 1.5 0-.9 1.5z", "M-1.7.2-.5 1.4 1.7-1.3",
                                         "M-1.4-1.4 1.4 1.4M1.4-1.4-1.4 1.4"};
    mazesolve_put_format(out,
                         "<g transform=\"translate(%ld %ld) scale(%zu)\" stroke=\"#fff\" "
                         "stroke-width=\".8\">"
                         "<circle r=\"3.8\" fill=\"%s\"/><path d=\"%s\"/></g>\n",
                         point.x, point.y, mazesolve_svg_boldness(grid), colors[mark],
                         shapes[mark]);
}
