/* A cursor grid in words, and drawn with a column for each gap between characters. */
#include "show/view.h"

#include "cursor/cursor.h"
#include "show/canvas.h"
#include "show/svg.h"
#include "support/sizes.h"

#include <mazesolve/cursor.h>

static void summarize(char summary[SUMMARY_SIZE], const mazesolve_solution *solution) {
    const size_t moves = solution->move_count;
    if (solution->solvable) {
        (void)snprintf(summary, SUMMARY_SIZE, "The cursor reaches the last row in %zu move%s.\n",
                       moves, plural(moves));
    } else {
        const bool stuck = !is_beside_space(solution->grid, 1) &&
                           !is_beside_space(solution->grid, solution->grid->stride);
        (void)snprintf(summary, SUMMARY_SIZE,
                       "The cursor %s.\nThe lowest row it reaches is row %zu of %zu.\n",
                       stuck ? "has no first move" : "is cut off from the last row",
                       mazesolve_cursor_lowest_row(solution), solution->grid->height);
    }
}

static bool is_wall(const scene *shown, spot at) {
    return !is_beside_space(shown->grid, index_of(shown->grid, at));
}

/* A gap beside no space is a wall, which reaches to the middle of the dots on either side. */
static void draw_grid(canvas *sheet, const scene *shown) {
    static const char *const dots[] = {"•", "▌", "▐", "█"};
    const mazesolve_grid *grid = shown->grid;
    for (size_t index = 0; index < grid->cells.length; index++) {
        const spot at = spot_at(grid, index);
        const size_t x = along(sheet->x, at.column);
        if (is_wall(shown, at) || is_reached(shown, at)) {
            canvas_mark(sheet, at, is_wall(shown, at) ? "█" : "░",
                        is_wall(shown, at) ? INK_FAINT : INK_REACHED);
        }
        if (at.column == grid->width) {
            mazesolve_canvas_put(sheet, 0, at.row, "│", INK_FAINT);
            mazesolve_canvas_put(sheet, x + 1, at.row, "│", INK_FAINT);
        } else if (!bit_at(&grid->cells, index)) {
            const int walls =
                is_wall(shown, at) + 2 * is_wall(shown, (spot){at.row, at.column + 1});
            mazesolve_canvas_put(sheet, x + 1, at.row, dots[walls], INK_FAINT);
        } else if (is_reached(shown, at)) {
            mazesolve_canvas_put(sheet, x + 1, at.row, "░", INK_REACHED);
        }
    }
}

/* Tells whether the route wraps. */
static bool draw_route(canvas *sheet, const mazesolve_solution *solution) {
    bool wraps = false;
    route_walk walk = walk_of(solution);
    while (mazesolve_walk_next(&walk)) {
        const size_t x = along(sheet->x, walk.from.column);
        const size_t to_x = along(sheet->x, walk.to.column);
        if (mazesolve_cursor_wraps(solution->grid, walk.from, walk.to)) {
            const char *arrow = walk.move < 0 ? "◄" : "►";
            mazesolve_canvas_put(sheet, offset_by(x, walk.move), walk.from.row, arrow, INK_GOOD);
            mazesolve_canvas_put(sheet, offset_by(to_x, -walk.move), walk.to.row, arrow, INK_GOOD);
            mazesolve_canvas_line(sheet, x, walk.from.row, offset_by(x, walk.move), walk.from.row,
                                  SINGLE_LINE);
            mazesolve_canvas_line(sheet, to_x, walk.to.row, offset_by(to_x, -walk.move),
                                  walk.to.row, SINGLE_LINE);
            wraps = true;
        } else {
            if (x != to_x) { /* the line runs over a lone dot */
                mazesolve_canvas_put(sheet, (x + to_x) / 2, walk.to.row, NULL, INK_GOOD);
            }
            mazesolve_canvas_line(sheet, x, walk.from.row, to_x, walk.to.row, SINGLE_LINE);
        }
    }
    canvas_mark(sheet, walk.to, "G", INK_GOOD);
    return wraps;
}

static bool draw_text(output *out, const scene *shown) {
    const mazesolve_grid *grid = shown->grid;
    const bool solvable = shown->solution->solvable;
    canvas sheet = {.x = {2 * grid->width + 3, 1, 2},
                    .y = {grid->height, 0, 1},
                    .ruler_step = 5,
                    .panel_width = 2 * grid->width + 3};
    if (!mazesolve_canvas_open(&sheet)) {
        return false;
    }
    draw_grid(&sheet, shown);
    const bool wraps = solvable && draw_route(&sheet, shown->solution);
    canvas_mark(&sheet, grid->start, "S", INK_GOOD);
    mazesolve_canvas_finish(&sheet, out);
    mazesolve_put_format(out, "S start   %s   █ wall of dots   • lone dot\n",
                         solvable ? "G goal   ─ route" : "░ within reach");
    put(out, wraps ? "Arrows in the frame show where the cursor wraps from line to line.\n" : "");
    return true;
}

#define WALL "stroke='#bac4cf' stroke-width='10' "
#define REACHED "stroke='#8ce0c4' stroke-width='10' "
#define DOT "stroke='#424a53' stroke-width='2.6' " SVG_DOTTED

/* Dots in a wider or taller grid would be too small to see. */
enum { LARGEST_WITH_DOTS = 150 };

static bool is_dot(const scene *shown, spot at) {
    return !cell_at(shown->grid, at.row, at.column);
}

static svg_point gap_at(spot at) {
    const svg_point centre = svg_centre(at);
    return (svg_point){centre.x - SVG_CELL / 2, centre.y};
}

static void trace_route(output *out, const mazesolve_solution *solution) {
    const mazesolve_grid *grid = solution->grid;
    mazesolve_put_format(out, "<path " SVG_ROUTE "stroke-width='%zu' d='M0 5",
                         2 * mazesolve_svg_boldness(grid));
    route_walk walk = walk_of(solution);
    while (mazesolve_walk_next(&walk)) {
        const svg_point to = gap_at(walk.to);
        if (mazesolve_cursor_wraps(grid, walk.from, walk.to)) {
            /* Out of one side and in at the other, with an arrowhead where it leaves. */
            const int way = walk.move * 3;
            mazesolve_put_format(out, "h%dm%d -3l%d 3l%d 3M%ld %ldh%d", 3 * way, -way, way, -way,
                                 to.x - 3L * way, to.y, 3 * way);
        } else {
            mazesolve_put_format(out, "L%ld %ld", to.x, to.y);
        }
    }
    put(out, "'/>\n");
    mazesolve_svg_mark(out, grid, gap_at(walk.to), SVG_GOAL);
}

static spot last_reached(const scene *shown) {
    spot at = {shown->solution->progress - 1, shown->grid->width};
    while (!is_reached(shown, at)) {
        at.column--;
    }
    return at;
}

static void draw_svg(output *out, const scene *shown) {
    const mazesolve_solution *solution = shown->solution;
    const mazesolve_grid *grid = solution->grid;
    put(out, "<g transform='translate(-5)'>\n");
    mazesolve_svg_backdrop(out, grid->stride, grid->height, "#fff");
    if (!solution->solvable) {
        mazesolve_svg_runs(out, shown, grid->stride, is_reached, REACHED);
    }
    mazesolve_svg_runs(out, shown, grid->stride, is_wall, WALL);
    put(out, "</g>\n");
    if (grid->width <= LARGEST_WITH_DOTS && grid->height <= LARGEST_WITH_DOTS) {
        mazesolve_svg_runs(out, shown, grid->width, is_dot, DOT);
    }
    if (solution->solvable) {
        trace_route(out, solution);
    } else {
        mazesolve_svg_mark(out, grid, gap_at(last_reached(shown)), SVG_STOP);
    }
    mazesolve_svg_mark(out, grid, gap_at(grid->start), SVG_START);
}

static void put_json_fields(output *out, const mazesolve_solution *solution) {
    mazesolve_put_number(out, ",\"lowest_row\":", mazesolve_cursor_lowest_row(solution));
}

static void describe_edit(output *out, const mazesolve_grid *grid, mazesolve_edit edit) {
    (void)grid;
    (void)edit;
    put(out, "made this dot a space");
}

const puzzle_view mazesolve_cursor_view = {
    .kind = &mazesolve_cursor,
    .question = "Can a text cursor reach the bottom line?",
    .rules = "The grid is a rectangle of spaces and dots. The cursor starts at the top left\n"
             "and stands between characters. Each move (up, down, left or right) must end\n"
             "beside a space. Left and right wrap from line to line, as in an editor.\n",
    .describe_edit = describe_edit,
    .summarize = summarize,
    .put_details = mazesolve_put_drawn_route,
    .draw_text = draw_text,
    .largest_text = {96, 200},
    .draw_svg = draw_svg,
    .legends = {{{SVG_START, "start"},
                 {SVG_SAMPLE(REACHED), "within reach"},
                 {SVG_STOP, "lowest"},
                 {SVG_SAMPLE(WALL), "no space beside"}},
                {{SVG_START, "start"},
                 {SVG_GOAL, "goal"},
                 {SVG_SAMPLE(DOT), "dot"},
                 {SVG_SAMPLE(WALL), "no space beside"}}},
    .svg_note = "",
    .numbers_gaps = true,
    .put_json_fields = put_json_fields,
};
