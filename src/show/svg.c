#include "show/svg.h"

#include "support/sizes.h"

/* In pixels. Besides these, a cell's room at the top and sides holds jumps, wraps and arrows. */
enum {
    SMALLEST_CELL = 4,
    LEGIBLE_CELL = 18,
    LARGEST_CELL = 28,
    WANTED_SIDE = 1200,
    PADDING = 16,
    AXIS_WIDTH = 24,
    LINE_HEIGHT = 20,
    LETTER_WIDTH = 8,
    SMALL_LETTER_WIDTH = 7,
    ICON_WIDTH = 26
};

#define SMALL_TEXT "font-size='12' fill='#57606a'"

static size_t cell_pixels(const mazesolve_grid *grid) {
    const size_t side = larger(grid->width, grid->height) + 2;
    return larger(smaller(WANTED_SIDE / side, LARGEST_CELL), SMALLEST_CELL);
}

size_t mazesolve_svg_boldness(const mazesolve_grid *grid) {
    return larger(LEGIBLE_CELL / cell_pixels(grid), 1);
}

/* Numbers the first place, and then every 1st, 2nd, 5th or 10th, so that they are `room` apart. */
static bool is_numbered(size_t number, size_t cell, size_t room) {
    const size_t step = cell >= room ? 1 : 2 * cell >= room ? 2 : 5 * cell >= room ? 5 : 10;
    return number == 1 || (number % step == 0 && (number - 1) * cell >= room);
}

static void put_axes(output *out, const puzzle_view *view, const mazesolve_grid *grid, size_t left,
                     size_t top) {
    const size_t cell = cell_pixels(grid);
    put(out, "<g " SMALL_TEXT ">");
    for (size_t column = 0; column < grid->width + view->numbers_gaps; column++) {
        if (is_numbered(column + 1, cell, grid->width < 100 ? 20 : 36)) {
            mazesolve_put_format(out, "<text x='%zu' y='%zu'>%zu</text>",
                                 left + column * cell + (view->numbers_gaps ? 0 : cell / 2),
                                 top + grid->height * cell + 15, column + 1);
        }
    }
    put(out, "</g>\n<g " SMALL_TEXT " text-anchor='end'>");
    for (size_t row = 0; row < grid->height; row++) {
        if (is_numbered(row + 1, cell, 16)) {
            mazesolve_put_format(out, "<text x='%zu' y='%zu'>%zu</text>",
                                 left - larger(cell, 10) - 5, top + row * cell + cell / 2 + 4,
                                 row + 1);
        }
    }
    put(out, "</g>\n");
}

static size_t key_width(const legend_key *key) {
    return ICON_WIDTH + (strlen(key->label) + 1) * SMALL_LETTER_WIDTH;
}

void mazesolve_svg_card(output *out, const puzzle_view *view, const scene *shown,
                        const char *title) {
    const mazesolve_grid *grid = shown->grid;
    const legend_key *keys = view->legends[shown->solution->solvable];
    const size_t cell = cell_pixels(grid);
    const size_t top = cell + (title != NULL ? PADDING + LINE_HEIGHT : PADDING);
    const size_t bottom = top + grid->height * cell + LINE_HEIGHT;
    char summary[SUMMARY_SIZE];
    view->summarize(summary, shown->solution);

    size_t legend_width = 0;
    for (const legend_key *key = keys; key->icon != NULL; key++) {
        legend_width += key_width(key);
    }
    size_t width = larger((grid->width + 2) * cell + 2 * (size_t)AXIS_WIDTH, legend_width);
    width = larger(width, title != NULL ? smaller(strlen(title), 100) * 9 : 0);
    width = larger(width, strlen(view->svg_note) * SMALL_LETTER_WIDTH);
    size_t height =
        bottom + (*view->svg_note != '\0' ? 2U : 1U) * (size_t)LINE_HEIGHT + PADDING + 4;
    for (const char *line = summary; *line != '\0'; line += strcspn(line, "\n") + 1) {
        width = larger(width, strcspn(line, "\n") * LETTER_WIDTH);
        height += LINE_HEIGHT;
    }
    width += 2 * (size_t)PADDING;

    mazesolve_put_format(
        out,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%zu\" height=\"%zu\" viewBox=\"0 0 %zu "
        "%zu\" "
        "font-family='sans-serif' font-size='14' fill='#24292f' text-anchor='middle'>\n"
        "<rect x='1' y='1' width='%zu' height='%zu' rx='10' fill='#f6f8fa' stroke='#d0d7de'/>\n",
        width, height, width, height, width - 2, height - 2);
    if (title != NULL) {
        mazesolve_put_format(out, "<text x='%zu' y='30' font-weight='bold'>", width / 2);
        mazesolve_put_xml(out, title);
        put(out, "</text>\n");
    }
    size_t y = bottom + LINE_HEIGHT;
    for (const char *line = summary; *line != '\0';
         line += strcspn(line, "\n") + 1, y += LINE_HEIGHT) {
        mazesolve_put_format(out, "<text x='%zu' y='%zu'>%.*s</text>\n", width / 2, y,
                             (int)strcspn(line, "\n"), line);
    }
    for (size_t x = (width - legend_width) / 2; keys->icon != NULL; x += key_width(keys++)) {
        mazesolve_put_format(out,
                             "<g transform='translate(%zu %zu) scale(1.8)' fill='none'>%s</g>"
                             "<text x='%zu' y='%zu' " SMALL_TEXT " text-anchor='start'>%s</text>\n",
                             x + 12, y, keys->icon, x + ICON_WIDTH, y + 4, keys->label);
    }
    if (*view->svg_note != '\0') {
        mazesolve_put_format(out, "<text x='%zu' y='%zu' " SMALL_TEXT ">%s</text>\n", width / 2,
                             y + LINE_HEIGHT + 4, view->svg_note);
    }
    const size_t left = (width - grid->width * cell) / 2;
    put_axes(out, view, grid, left, top);
    mazesolve_put_format(out, "<g transform='translate(%zu %zu) scale(%zu.%zu)' fill='none'>\n",
                         left, top, cell / SVG_CELL, cell % SVG_CELL);
    view->draw_svg(out, shown);
    put(out, "</g>\n</svg>\n");
}

void mazesolve_svg_backdrop(output *out, size_t columns, size_t rows, const char *color) {
    mazesolve_put_format(out, "<rect width='%zu' height='%zu' fill='%s'/>\n", columns * SVG_CELL,
                         rows * SVG_CELL, color);
}

void mazesolve_svg_runs(output *out, const scene *shown, size_t columns, cell_test *test,
                        const char *style) {
    mazesolve_put_format(out, "<path %sd='", style);
    for (size_t row = 0; row < shown->grid->height; row++) {
        for (size_t first = 0, column = 0; column <= columns; column++) {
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
    put(out, "'/>\n");
}

void mazesolve_svg_mark(output *out, const mazesolve_grid *grid, svg_point point,
                        const char *icon) {
    mazesolve_put_format(out, "<g transform='translate(%ld %ld) scale(%zu)'>%s</g>\n", point.x,
                         point.y, mazesolve_svg_boldness(grid), icon);
}
