/* A cursor grid in words, and drawn with a column for each gap between characters. */
#include "show/view.h"

#include "cursor/cursor.h"
#include "show/canvas.h"
#include "show/svg.h"
#include "support/sizes.h"

#include <mazesolve/cursor.h>

enum { PANEL_COLUMNS = 35 };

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
            canvas_mark(sheet, at, is_wall(shown, at) ? "█" : "~",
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
            mazesolve_canvas_put(sheet, x + 1, at.row, "~", INK_REACHED);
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

static const canvas_entry text_legend[] = {
    {"S start", .glyph = "S"},
    {"G goal", .glyph = "G"},
    {"─ route", .style = SINGLE_LINE},
    {"~ within reach", .glyph = "~"},
    {"█ wall of dots", .glyph = "█"},
    {"• lone dot", .glyph = "•"},
    {0},
};

static bool draw_text(output *out, const scene *shown) {
    const mazesolve_grid *grid = shown->grid;
    const bool solvable = shown->solution->solvable;
    canvas sheet = {.x = {2 * grid->width + 3, 1, 2},
                    .y = {grid->height, 0, 1},
                    .ruler_step = 5,
                    .panel_width = 2 * (size_t)PANEL_COLUMNS};
    if (!mazesolve_canvas_open(&sheet)) {
        return false;
    }
    draw_grid(&sheet, shown);
    const bool wraps = solvable && draw_route(&sheet, shown->solution);
    canvas_mark(&sheet, grid->start, "S", INK_GOOD);
    mazesolve_canvas_finish(&sheet, text_legend, out);
    put(out, wraps ? "Arrows in the frame show where the cursor wraps from line to line.\n" : "");
    return true;
}

#define WALL "stroke='#9aa5b1' stroke-width='10' "
#define REACHED "stroke='#b5f0dc' stroke-width='10' "
#define DOT "stroke='#24292f' stroke-width='2.6' " SVG_DOTTED

/* Dots in a wider or taller grid would be too small to see. */
enum { LARGEST_WITH_DOTS = 150 };

static bool is_dot(const scene *shown, spot at) {
    return !cell_at(shown->grid, at.row, at.column);
}

static svg_point gap_at(spot at) {
    const svg_point centre = svg_centre(at);
    return (svg_point){centre.x - SVG_CELL / 2, centre.y};
}

static void trace_route(output *out, const scene *shown) {
    const mazesolve_grid *grid = shown->grid;
    mazesolve_put_format(out, "<path " SVG_ROUTE "stroke-width='%zu' d='M0 5", 2 * shown->boldness);
    route_walk walk = walk_of(shown->solution);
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
    mazesolve_svg_mark(out, shown, gap_at(walk.to), SVG_GOAL);
}

static spot last_reached(const scene *shown) {
    spot at = {shown->solution->progress - 1, shown->grid->width};
    while (!is_reached(shown, at)) {
        at.column--;
    }
    return at;
}

static bool shows_dots(const scene *shown) {
    const mazesolve_grid *grid = shown->grid;
    return grid->width <= LARGEST_WITH_DOTS && grid->height <= LARGEST_WITH_DOTS &&
           mazesolve_svg_has_any(shown, grid->width, is_dot);
}

static bool shows_walls(const scene *shown) {
    return mazesolve_svg_has_any(shown, shown->grid->stride, is_wall);
}

static bool is_open_and_reached(const scene *shown, spot at) {
    return is_reached(shown, at) && !is_wall(shown, at);
}

static bool shows_reach(const scene *shown) {
    return mazesolve_svg_has_any(shown, shown->grid->stride, is_open_and_reached);
}

/* A start that is also the end of the search hides the mark for that end. */
static bool has_moved(const scene *shown) {
    return sort_of(shown) == WON ? shown->solution->move_count > 0
                                 : !same_spot(last_reached(shown), shown->grid->start);
}

static void draw_svg(output *out, const scene *shown) {
    const mazesolve_grid *grid = shown->grid;
    put(out, "<g transform='translate(-5)'>\n");
    mazesolve_svg_backdrop(out, shown, grid->stride, "#fff");
    if (sort_of(shown) == LOST) {
        mazesolve_svg_runs(out, shown, grid->stride, is_reached, REACHED);
    }
    mazesolve_svg_runs(out, shown, grid->stride, is_wall, WALL);
    mazesolve_svg_squares(out, shown, grid->stride);
    put(out, "</g>\n");
    if (shows_dots(shown)) {
        mazesolve_svg_dots(out, shown, grid->width, is_dot, DOT);
    }
    if (sort_of(shown) == WON) {
        trace_route(out, shown);
    } else if (sort_of(shown) == LOST) {
        mazesolve_svg_mark(out, shown, gap_at(last_reached(shown)), SVG_STOP);
    } else {
        mazesolve_svg_mark(out, shown, gap_at((spot){grid->height - 1, grid->stride}), SVG_FLAG);
    }
    mazesolve_svg_mark(out, shown, gap_at(grid->start), SVG_START);
}

static const legend_entry legend[] = {
    {SVG_START, "start", EVERY_SORT, NULL},
    {SVG_FLAG, "goal: this whole row", UNANSWERED, NULL},
    {SVG_GOAL, "goal", WON, has_moved},
    {SVG_SAMPLE(SVG_ROUTE "stroke-width='2' "), "route", WON, has_moved},
    {SVG_SAMPLE(REACHED), "within reach", LOST, shows_reach},
    {SVG_STOP, "lowest", LOST, has_moved},
    {SVG_DOT_SAMPLE(DOT), "dot", EVERY_SORT, shows_dots},
    {SVG_SAMPLE(WALL), "wall", EVERY_SORT, shows_walls},
    {0},
};

static void put_json_fields(output *out, const mazesolve_solution *solution) {
    mazesolve_put_number(out, ",\"lowest_row\":", mazesolve_cursor_lowest_row(solution));
}

static void describe_edit(output *out, const mazesolve_grid *grid, mazesolve_edit edit) {
    (void)grid;
    (void)edit;
    put(out, "made this dot a space");
}

/* About 70 runs of moves at the usual size, which few generated routes exceed. */
static size_t answer_words(const mazesolve_grid *grid) {
    return grid->width * grid->height * 2 / 11;
}

const puzzle_view mazesolve_cursor_view = {
    .kind = &mazesolve_cursor,
    .question = "Can a text cursor reach the bottom line?",
    .rules = "The grid is a rectangle of spaces and dots. The cursor starts at the top left\n"
             "and stands between characters. Each move (up, down, left or right) must end\n"
             "beside a space. Left and right wrap from line to line, as in an editor.\n",
    .picture_rules =
        "<p>The cursor stands between the characters of a text of spaces and dots, so the dots\n"
        "lie between its squares. Grey squares have no space beside them, and are walls. A lone\n"
        "dot between two white squares is no wall: the cursor may cross it.</p>\n"
        "<p>Start at the top left. The whole bottom row is the goal. Each move goes one square\n"
        "up (U), down (D), left (L) or right (R). As in an editor, R from the last square of a\n"
        "row leads to the first square of the row below, and L leads back.</p>\n"
        "<p>Write the moves with counts, such as <samp>R3 D L2</samp> for RRRDLL, or draw the\n"
        "route. If there is no way, write false.</p>\n",
    .answer_words = answer_words,
    .setbacks = "moves to a higher row",
    .describe_edit = describe_edit,
    .summarize = summarize,
    .draw_text = draw_text,
    .largest_text = {500, 200},
    .draw_svg = draw_svg,
    .legend = legend,
    .svg_note = "",
    .numbers_gaps = true,
    .put_json_fields = put_json_fields,
};
