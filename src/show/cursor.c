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

static void draw_frame(canvas *sheet) {
    const size_t right = sheet->x.size - 1;
    for (size_t y = 0; y < sheet->y.size; y++) {
        mazesolve_canvas_put(sheet, 0, y, "│", INK_FAINT);
        mazesolve_canvas_put(sheet, right, y, "│", INK_FAINT);
    }
}

static void draw_grid(canvas *sheet, const scene *shown) {
    const mazesolve_grid *grid = shown->grid;
    for (size_t index = 0; index < grid->cells.length; index++) {
        const spot at = spot_at(grid, index);
        if (is_reached(shown, at)) {
            canvas_mark(sheet, at, "+", INK_REACHED);
        } else if (!is_beside_space(grid, index)) {
            canvas_mark(sheet, at, "▒", INK_WALL);
        }
        if (at.column < grid->width && !bit_at(&grid->cells, index)) {
            const bool alone = is_beside_space(grid, index) && is_beside_space(grid, index + 1);
            mazesolve_canvas_put(sheet, along(sheet->x, at.column) + 1, at.row, "•",
                                 alone ? INK_PLAIN : INK_WALL);
        }
    }
}

/* Tells whether the route wraps. */
static bool draw_route(canvas *sheet, const mazesolve_solution *solution) {
    static const char *const arrows[] = {"▲", "◄", "", "►", "▼"};
    bool wraps = false;
    route_walk walk = walk_of(solution);
    while (mazesolve_walk_on(&walk)) {
        const char *arrow = arrows[walk.move - CURSOR_UP];
        const spot left = walk.move < 0 ? walk.to : walk.from;
        canvas_mark(sheet, walk.from, arrow, INK_GOOD);
        if (mazesolve_cursor_wraps(solution->grid, walk.from, walk.to)) {
            mazesolve_canvas_put(sheet, sheet->x.size - 1, left.row, arrow, INK_GOOD);
            mazesolve_canvas_put(sheet, 0, left.row + 1, arrow, INK_GOOD);
            wraps = true;
        } else if (walk.from.row == walk.to.row && cell_at(solution->grid, left.row, left.column)) {
            mazesolve_canvas_put(sheet, along(sheet->x, left.column) + 1, left.row, "━", INK_GOOD);
        }
    }
    canvas_mark(sheet, walk.to, "G", INK_GOOD);
    return wraps;
}

static bool draw_text(output *out, const scene *shown) {
    const mazesolve_solution *solution = shown->solution;
    const mazesolve_grid *grid = solution->grid;
    canvas sheet = {.x = {2 * grid->width + 3, 1, 2},
                    .y = {grid->height, 0, 1},
                    .ruler_step = 5,
                    .panel_width = 2 * grid->width + 3};
    if (!mazesolve_canvas_open(&sheet)) {
        return false;
    }
    draw_frame(&sheet);
    draw_grid(&sheet, shown);
    const bool wraps = solution->solvable && draw_route(&sheet, solution);
    mazesolve_canvas_put(&sheet, 0, 0, "S", INK_GOOD);
    mazesolve_canvas_finish(&sheet, out);
    mazesolve_put_format(out, "S start   %s   • dot   ▒ blocked: no space beside it\n",
                         solution->solvable ? "G goal   ▼ move" : "+ within reach");
    if (wraps) {
        put(out, "Arrows in the frame show where the cursor wraps from line to line.\n");
    }
    return true;
}

/* A gap beside no space is drawn as a bar that joins its two dots, so walls look like walls and a
 * lone dot like no obstacle. */

/* Dots in a wider or taller grid would be too small to see. */
enum { LARGEST_WITH_DOTS = 150 };

static bool is_wall(const scene *shown, spot at) {
    return !is_beside_space(shown->grid, index_of(shown->grid, at));
}

static bool is_dot(const scene *shown, spot at) {
    return !cell_at(shown->grid, at.row, at.column);
}

static svg_point gap_at(spot at) {
    const svg_point centre = svg_centre(at);
    return (svg_point){centre.x - SVG_CELL / 2, centre.y};
}

static void trace_route(output *out, const mazesolve_solution *solution) {
    const mazesolve_grid *grid = solution->grid;
    mazesolve_put_format(out, "<path " SVG_ROUTE_STYLE " stroke-width=\"%zu\" d=\"M0 5",
                         2 * mazesolve_svg_boldness(grid));
    route_walk walk = walk_of(solution);
    while (mazesolve_walk_on(&walk)) {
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
    put(out, "\"/>\n");
    mazesolve_svg_mark(out, grid, gap_at(walk.to), MARK_GOAL);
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
    put(out, "<g transform=\"translate(-5)\">\n");
    mazesolve_svg_backdrop(out, grid->stride, grid->height, "#fff");
    if (!solution->solvable) {
        mazesolve_svg_runs(out, shown, grid->stride, is_reached,
                           "stroke=\"" SVG_REACHED_COLOR "\" stroke-width=\"10\"");
    }
    mazesolve_svg_runs(out, shown, grid->stride, is_wall, "stroke=\"#bac4cf\" stroke-width=\"10\"");
    put(out, "</g>\n");
    if (grid->width <= LARGEST_WITH_DOTS && grid->height <= LARGEST_WITH_DOTS) {
        mazesolve_svg_runs(out, shown, grid->width, is_dot,
                           "stroke=\"#424a53\" stroke-width=\"2.6\" " SVG_DOTTED_STYLE);
    }
    if (solution->solvable) {
        trace_route(out, solution);
    } else {
        mazesolve_svg_mark(out, grid, gap_at(last_reached(shown)), MARK_STOP);
    }
    mazesolve_svg_mark(out, grid, gap_at(grid->start), MARK_START);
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
    .id = MAZESOLVE_CURSOR,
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
    .put_json_fields = put_json_fields,
};
