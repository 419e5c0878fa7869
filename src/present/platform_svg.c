/* Platforms are slabs in the lower part of their cells, and jumps are arcs with arrowheads. */
#include "present/presenter.h"

#include "output/svg.h"
#include "puzzle/search.h"

#define SLAB "transform=\"translate(0 3)\" stroke-width=\"4\" "

static bool is_platform(const mazesolve_solution *solution, size_t position) {
    return bit_at(&solution->grid->cells, position);
}

static svg_point above(const mazesolve_grid *level, size_t position) {
    const svg_point centre = svg_centre(level, position);
    return (svg_point){centre.x, centre.y - 3};
}

static void paint_jump(output *out, svg_point from, svg_point to) {
    const long top = (from.y < to.y ? from.y : to.y) - 9;
    const long lean = to.x > from.x ? 2 : -2;
    mazesolve_put_format(out, "M%ld %ldC%ld %ld %ld %ld %ld %ldm-1.5 -2.4l1.5 2.4l1.5 -2.4",
                         from.x + lean, from.y + 3, from.x + lean, top, to.x - lean / 2, top,
                         to.x - lean / 2, to.y + 3);
}

void mazesolve_platform_paint(output *out, const mazesolve_solution *solution) {
    const mazesolve_grid *level = solution->grid;
    mazesolve_svg_backdrop(out, level->width, level->height, "#e3f1fc");
    mazesolve_svg_runs(out, solution, level->width, is_platform,
                       solution->solvable ? SLAB "stroke=\"#424a53\"" : SLAB "stroke=\"#a3aeba\"");
    if (solution->solvable) {
        mazesolve_put(out, "<path " SVG_ROUTE_STYLE " stroke-width=\"1\" d=\"");
        size_t position = level->start;
        for (size_t i = 0; i < solution->move_count; i++) {
            const size_t next = mazesolve_solution_step(solution, i, position);
            paint_jump(out, above(level, position), above(level, next));
            position = next;
        }
        mazesolve_put(out, "\"/>\n");
    } else {
        mazesolve_svg_runs(out, solution, level->width, mazesolve_search_reached,
                           SLAB "stroke=\"#0c8f66\"");
    }
    mazesolve_svg_mark(out, level, above(level, level->start), MARK_START);
    mazesolve_svg_mark(out, level, above(level, solution->end),
                       solution->solvable ? MARK_GOAL : MARK_STOP);
}
