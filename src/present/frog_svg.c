/* Each lane stands as it did when the frog reached it, or at the end if the frog never did. */
#include "present/presenter.h"

#include "frog/frog.h"
#include "output/svg.h"
#include "support/sizes.h"

static bool is_bank(const mazesolve_solution *solution, size_t position) {
    return !is_lane(solution->grid, row_of(solution->grid, position));
}

static bool is_log(const mazesolve_solution *solution, size_t position) {
    const mazesolve_grid *board = solution->grid;
    const size_t row = row_of(board, position);
    const size_t turn = smaller(turn_of(board, row), mazesolve_frog_last_turn(solution));
    return is_lane(board, row) &&
           bit_at(&board->cells, cell_on_turn(board, row, column_of(board, position), turn));
}

static bool is_safe_start(const mazesolve_solution *solution, size_t position) {
    const mazesolve_grid *board = solution->grid;
    return row_of(board, position) == board->height - 1 &&
           mazesolve_frog_crosses_from(board, column_of(board, position));
}

static void paint_arrows(output *out, const mazesolve_grid *board) {
    mazesolve_put(out, "<path stroke=\"#424a53\" d=\"");
    for (size_t row = 1; is_lane(board, row); row++) {
        const svg_point centre = svg_centre(board, row * board->stride + board->width);
        const long way = drift_of(board, row);
        mazesolve_put_format(out, "M%ld %ldl%ld 2.5l%ld 2.5", centre.x - way, centre.y - 2, 3 * way,
                             -3 * way);
    }
    mazesolve_put(out, "\"/>\n");
}

/* Returns where the path ends. */
static svg_point paint_path(output *out, const mazesolve_solution *solution) {
    const mazesolve_grid *board = solution->grid;
    svg_point point = svg_centre(board, board->start);
    mazesolve_put_format(out, "<path " SVG_ROUTE_STYLE " stroke-width=\"2\" d=\"M%ld %ld", point.x,
                         point.y);
    for (size_t i = 0; i < solution->move_count; i++) {
        mazesolve_put_format(out, "h%dv%d", solution->moves[i] * SVG_CELL, -SVG_CELL);
    }
    point = svg_centre(board, solution->end);
    if (solution->fate == MAZESOLVE_SWEPT) {
        point.x += (long)drift_of(board, row_of(board, solution->end)) * SVG_CELL;
    }
    mazesolve_put_format(out, "H%ld\"/>\n", point.x);
    return point;
}

void mazesolve_frog_paint(output *out, const mazesolve_solution *solution) {
    const mazesolve_grid *board = solution->grid;
    mazesolve_svg_backdrop(out, board->width, board->height, "#a5d8ff");
    mazesolve_svg_runs(out, solution, board->width, is_bank,
                       "stroke=\"#b2e09b\" stroke-width=\"10\"");
    mazesolve_svg_runs(out, solution, board->width, is_log,
                       "stroke=\"#6f4e30\" stroke-width=\"6.5\"");
    if (!solution->solvable) {
        mazesolve_svg_runs(out, solution, board->width, is_safe_start,
                           "stroke=\"#2b8a3e\" stroke-width=\"4\" " SVG_DOTTED_STYLE);
    }
    paint_arrows(out, board);
    const svg_point end = paint_path(out, solution);
    mazesolve_svg_mark(out, board, svg_centre(board, board->start), MARK_START);
    mazesolve_svg_mark(out, board, end, solution->solvable ? MARK_GOAL : MARK_STOP);
}
