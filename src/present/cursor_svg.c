/* A gap beside no space is painted as a bar that joins its two dots, so walls look like walls and a
 * lone dot like no obstacle. */
#include "present/presenter.h"

#include "cursor/cursor.h"
#include "output/svg.h"
#include "puzzle/search.h"

/* Dots in a wider or taller grid would be too small to see. */
enum { LARGEST_WITH_DOTS = 150 };

static bool is_wall(const mazesolve_solution *solution, size_t position) {
    return !cursor_may_stand(solution->grid, position);
}

static bool is_dot(const mazesolve_solution *solution, size_t position) {
    return !bit_at(&solution->grid->cells, position);
}

static svg_point gap_at(const mazesolve_grid *grid, size_t position) {
    const svg_point centre = svg_centre(grid, position);
    return (svg_point){centre.x - SVG_CELL / 2, centre.y};
}

static void paint_route(output *out, const mazesolve_solution *solution) {
    const mazesolve_grid *grid = solution->grid;
    size_t position = grid->start;
    mazesolve_put_format(out, "<path " SVG_ROUTE_STYLE " stroke-width=\"%zu\" d=\"M0 5",
                         2 * mazesolve_svg_boldness(grid));
    for (size_t i = 0; i < solution->move_count; i++) {
        const int move = (int)solution->moves[i];
        const bool wraps = cursor_wraps(grid, position, move);
        position = mazesolve_solution_step(solution, i, position);
        const svg_point to = gap_at(grid, position);
        if (wraps) {
            /* Out of one side and in at the other, with an arrowhead where it leaves. */
            const int way = move * 3;
            mazesolve_put_format(out, "h%dm%d -3l%d 3l%d 3M%ld %ldh%d", 3 * way, -way, way, -way,
                                 to.x - 3L * way, to.y, 3 * way);
        } else {
            mazesolve_put_format(out, "L%ld %ld", to.x, to.y);
        }
    }
    mazesolve_put(out, "\"/>\n");
    mazesolve_svg_mark(out, grid, gap_at(grid, position), MARK_GOAL);
}

void mazesolve_cursor_paint(output *out, const mazesolve_solution *solution) {
    const mazesolve_grid *grid = solution->grid;
    mazesolve_put(out, "<g transform=\"translate(-5)\">\n");
    mazesolve_svg_backdrop(out, grid->stride, grid->height, "#fff");
    if (!solution->solvable) {
        mazesolve_svg_runs(out, solution, grid->stride, mazesolve_search_reached,
                           "stroke=\"" SVG_REACHED_COLOR "\" stroke-width=\"10\"");
    }
    mazesolve_svg_runs(out, solution, grid->stride, is_wall,
                       "stroke=\"#bac4cf\" stroke-width=\"10\"");
    mazesolve_put(out, "</g>\n");
    if (grid->width <= LARGEST_WITH_DOTS && grid->height <= LARGEST_WITH_DOTS) {
        mazesolve_svg_runs(out, solution, grid->width, is_dot,
                           "stroke=\"#424a53\" stroke-width=\"2.6\" " SVG_DOTTED_STYLE);
    }
    if (solution->solvable) {
        paint_route(out, solution);
    } else {
        mazesolve_svg_mark(out, grid, gap_at(grid, solution->end), MARK_STOP);
    }
    mazesolve_svg_mark(out, grid, gap_at(grid, grid->start), MARK_START);
}
