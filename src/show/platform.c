/* A level in words, and drawn three characters to a column and two lines to a row, which leaves
 * room for the arcs of the jumps. */
#include "show/view.h"

#include "platform/platform.h"
#include "show/canvas.h"
#include "show/svg.h"
#include "support/sizes.h"

#include <mazesolve/platform.h>

enum { PANEL_COLUMNS = 25, HEADROOM = 3 };

/* The jump that falls short in an unwinnable level. */
typedef struct {
    spot furthest;
    spot nearest; /* of the platforms beyond it */
    size_t steps;
} shortfall;

static shortfall find_shortfall(const mazesolve_solution *solution) {
    const mazesolve_grid *level = solution->grid;
    const spot from = mazesolve_platform_in(level, solution->progress - 1);
    shortfall gap = {from, from, SIZE_MAX};
    for (size_t across = 1; across < gap.steps && from.column + across < level->width; across++) {
        const spot to = mazesolve_platform_in(level, from.column + across);
        const size_t steps = across + distance(from.row, to.row);
        if (steps < gap.steps) {
            gap = (shortfall){from, to, steps};
        }
    }
    return gap;
}

static void summarize(char summary[SUMMARY_SIZE], const mazesolve_solution *solution) {
    const mazesolve_grid *level = solution->grid;
    if (solution->solvable) {
        (void)snprintf(summary, SUMMARY_SIZE, "The player wins in %zu jump%s.\n",
                       solution->move_count, plural(solution->move_count));
        return;
    }
    const shortfall gap = find_shortfall(solution);
    (void)snprintf(summary, SUMMARY_SIZE,
                   "The player gets no further than column %zu of %zu.\n"
                   "The nearest platform beyond, column %zu, is %zu steps away; a jump has 3.\n",
                   mazesolve_platform_furthest_column(solution), level->width,
                   gap.nearest.column + 1, gap.steps);
}

static void draw_platforms(canvas *sheet, const scene *shown) {
    const mazesolve_grid *level = shown->grid;
    const bool solvable = shown->solution->solvable;
    for (size_t column = level->start.column; column < level->width; column++) {
        const spot at = mazesolve_platform_in(level, column);
        const bool cut_off = !solvable && !is_reached(shown, at);
        const ink color = solvable ? INK_PLAIN : cut_off ? INK_FAINT : INK_REACHED;
        canvas_mark_wide(sheet, at, cut_off ? "-" : "=", color);
    }
    canvas_mark(sheet, mazesolve_platform_in(level, level->width - 1), "G", INK_GOOD);
    canvas_mark(sheet, level->start, "S", INK_GOOD);
}

/* A jump leaves from the side of a platform, flies along the row above the higher one, and lands in
 * the middle. One to the left is a double line, and flies a little higher, so that it crosses the
 * others and never joins them. */
static void draw_jump(canvas *sheet, spot from, spot to) {
    const size_t to_x = along(sheet->x, to.column);
    const size_t to_y = along(sheet->y, to.row) - 1;
    const size_t middle = along(sheet->x, from.column);
    const size_t x = to_x > middle ? middle + 1 : middle - 1;
    const size_t y = along(sheet->y, from.row) - 1;
    const line_style style = to_x > middle ? SINGLE_LINE : DOUBLE_LINE;
    const size_t flight = smaller(y, to_y) - (to_x > middle ? 1 : 2);
    mazesolve_canvas_line(sheet, x, y, x, flight, style);
    mazesolve_canvas_line(sheet, x, flight, to_x, flight, style);
    mazesolve_canvas_line(sheet, to_x, flight, to_x, to_y, style);
    mazesolve_canvas_put(sheet, to_x, to_y, "▼", style == SINGLE_LINE ? INK_GOOD : INK_SETBACK);
}

static void mark_above(canvas *sheet, spot at, const char *glyph) {
    mazesolve_canvas_put(sheet, along(sheet->x, at.column), along(sheet->y, at.row) - 1, glyph,
                         INK_BAD);
}

static const canvas_entry won_legend[] = {
    {"S start", .glyph = "S"},         {"G goal", .glyph = "G"},
    {"── jump", .style = SINGLE_LINE}, {"══ jump to the left", .style = DOUBLE_LINE},
    {"▼ landing", .glyph = "▼"},       {0},
};

static const canvas_entry lost_legend[] = {
    {"S start", .glyph = "S"},
    {"G goal", .glyph = "G"},
    {"=== reached", .glyph = "="},
    {"--- cut off", .glyph = "-"},
    {"X furthest", .glyph = "X"},
    {"? nearest beyond", .glyph = "?"},
    {0},
};

static bool draw_text(output *out, const scene *shown) {
    const mazesolve_solution *solution = shown->solution;
    const mazesolve_grid *level = solution->grid;
    canvas sheet = {.x = {3 * level->width, 1, 3},
                    .y = {2 * level->height - 1 + HEADROOM, HEADROOM, 2},
                    .ruler_step = level->width < 100 ? 1 : 2,
                    .panel_width = 3 * (size_t)PANEL_COLUMNS};
    if (!mazesolve_canvas_open(&sheet)) {
        return false;
    }
    draw_platforms(&sheet, shown);
    for (route_walk walk = walk_of(solution); mazesolve_walk_next(&walk);) {
        draw_jump(&sheet, walk.from, walk.to);
    }
    if (!solution->solvable) {
        const shortfall gap = find_shortfall(solution);
        mark_above(&sheet, gap.furthest, "X");
        mark_above(&sheet, gap.nearest, "?");
    }
    mazesolve_canvas_finish(&sheet, solution->solvable ? won_legend : lost_legend, out);
    return true;
}

/* Platforms are slabs in the lower part of their cells, and jumps are arcs with arrowheads. */

#define SLAB(color) "stroke='" color "' stroke-width='4' "
#define LOWERED "transform='translate(0 3)' "
#define PLATFORM SLAB("#424a53")
#define REACHED SLAB("#0c8f66")
#define CUT_OFF SLAB("#a3aeba")
#define LEFTWARD "stroke='#7048e8' stroke-linecap='round' stroke-linejoin='round' "
#define DOTTED "stroke-dasharray='.1 1.8' "
#define TOO_FAR "stroke='#c92a2a' stroke-dasharray='1.5 1.2' "

static bool is_platform(const scene *shown, spot at) {
    return cell_at(shown->grid, at.row, at.column);
}

static svg_point above(spot at) {
    const svg_point centre = svg_centre(at);
    return (svg_point){centre.x, centre.y - 3};
}

/* Returns the middle of the arc. */
static svg_point trace_jump(output *out, svg_point from, svg_point to) {
    const long top = (from.y < to.y ? from.y : to.y) - 9;
    const long lean = to.x > from.x ? 2 : -2;
    mazesolve_put_format(out, "\nM%ld %ldC%ld %ld %ld %ld %ld %ld", from.x + lean, from.y + 3,
                         from.x + lean, top, to.x - lean / 2, top, to.x - lean / 2, to.y + 3);
    return (svg_point){(from.x + to.x + 1) / 2, (from.y + to.y + 6 + 6 * top) / 8};
}

static bool is_in_span(column_span span, spot at) {
    return at.column >= span.first && at.column < span.end;
}

/* A jump across a fold is drawn whole in both bands. */
static bool is_drawn_jump(const scene *shown, const route_walk *walk, bool leftward) {
    return (walk->move < 0) == leftward &&
           (is_in_span(shown->band, walk->from) || is_in_span(shown->band, walk->to));
}

/* The arcs of the jumps one way, and then their arrowheads, which are never dotted. */
static void draw_jumps(output *out, const scene *shown, bool leftward) {
    put(out, leftward ? "<path " LEFTWARD DOTTED "d='" : "<path " SVG_ROUTE "d='");
    for (route_walk walk = walk_of(shown->solution); mazesolve_walk_next(&walk);) {
        if (is_drawn_jump(shown, &walk, leftward)) {
            trace_jump(out, above(walk.from), above(walk.to));
        }
    }
    put(out, leftward ? "'/>\n<path " LEFTWARD "d='" : "");
    for (route_walk walk = walk_of(shown->solution); mazesolve_walk_next(&walk);) {
        const svg_point end = above(walk.to);
        if (is_drawn_jump(shown, &walk, leftward)) {
            mazesolve_put_format(out, "\nM%ld %ldm-1.5 -2.4l1.5 2.4l1.5 -2.4",
                                 end.x + (leftward ? 1 : -1), end.y + 3);
        }
    }
    put(out, "'/>\n");
}

/* The jump may be too long for any band, so it is cut short at the edge of the one it starts in. */
static void draw_shortfall(output *out, const scene *shown) {
    shortfall gap = find_shortfall(shown->solution);
    if (is_in_span(shown->band, gap.furthest)) {
        gap.nearest.column = smaller(gap.nearest.column, shown->drawn.end);
        put(out, "<path " TOO_FAR "d='");
        const svg_point middle = trace_jump(out, above(gap.furthest), above(gap.nearest));
        put(out, "'/>\n");
        mazesolve_svg_mark(out, shown, middle, SVG_STOP);
    }
}

static void make_pale(output *out, const scene *shown, size_t first, size_t end) {
    if (first < end) {
        mazesolve_put_format(
            out, "<rect x='%zu' width='%zu' height='%zu' fill='#fff' opacity='.6'/>\n",
            first * SVG_CELL, (end - first) * SVG_CELL, shown->grid->height * SVG_CELL);
    }
}

static void mark_if_drawn(output *out, const scene *shown, spot at, const char *icon) {
    if (is_in_span(shown->drawn, at)) {
        mazesolve_svg_mark(out, shown, above(at), icon);
    }
}

static void draw_svg(output *out, const scene *shown) {
    const mazesolve_grid *level = shown->grid;
    const picture_sort sort = sort_of(shown);
    const size_t end = shown->drawn.end;
    mazesolve_svg_backdrop(out, shown, end, "#e3f1fc");
    mazesolve_svg_runs(out, shown, end, is_platform,
                       sort == LOST ? LOWERED CUT_OFF : LOWERED PLATFORM);
    if (sort == LOST) {
        mazesolve_svg_runs(out, shown, end, is_reached, LOWERED REACHED);
    }
    make_pale(out, shown, shown->drawn.first, shown->band.first);
    make_pale(out, shown, shown->band.end, end);
    mazesolve_svg_squares(out, shown, end);
    if (sort == WON) {
        draw_jumps(out, shown, false);
        draw_jumps(out, shown, true);
    } else if (sort == LOST) {
        draw_shortfall(out, shown);
    }
    mark_if_drawn(out, shown, mazesolve_platform_in(level, level->width - 1),
                  sort == WON ? SVG_GOAL : SVG_FLAG);
    mark_if_drawn(out, shown, level->start, SVG_START);
}

/* In a level of one platform, the start hides the goal. */
static bool has_several_platforms(const scene *shown) {
    return shown->grid->start.column + 1 < shown->grid->width;
}

static bool jumps_left(const scene *shown) {
    for (route_walk walk = walk_of(shown->solution); mazesolve_walk_next(&walk);) {
        if (walk.move < 0) {
            return true;
        }
    }
    return false;
}

static const legend_entry legend[] = {
    {SVG_START, "start", EVERY_SORT, NULL},
    {SVG_FLAG, "goal", UNANSWERED | LOST, has_several_platforms},
    {SVG_GOAL, "goal reached", WON, has_several_platforms},
    {SVG_SAMPLE(PLATFORM), "platform", UNANSWERED, NULL},
    {SVG_SAMPLE(SVG_ROUTE), "jump", WON, has_several_platforms},
    {SVG_SAMPLE(LEFTWARD DOTTED), "jump to the left", WON, jumps_left},
    {SVG_SAMPLE(REACHED), "reached", LOST, NULL},
    {SVG_SAMPLE(CUT_OFF), "cut off", LOST, NULL},
    {SVG_SAMPLE(TOO_FAR), "falls short", LOST, NULL},
    {0},
};

static void put_json_fields(output *out, const mazesolve_solution *solution) {
    mazesolve_put_number(out,
                         ",\"furthest_column\":", mazesolve_platform_furthest_column(solution));
}

static void describe_edit(output *out, const mazesolve_grid *grid, mazesolve_edit edit) {
    (void)grid;
    mazesolve_put_format(out, "moved this platform from row %zu to row %zu", edit.from.row,
                         edit.to.row);
}

static size_t answer_words(const mazesolve_grid *level) {
    return level->width * 2 / 3;
}

const puzzle_view mazesolve_platform_view = {
    .kind = &mazesolve_platform,
    .question = "Is a platformer level winnable?",
    .rules = "Each column holds one platform '=', and the rest is spaces. The player must get\n"
             "from the leftmost to the rightmost. A jump is at most three steps up, down,\n"
             "left or right, none of them into a platform. Falling counts as steps.\n",
    .picture_rules =
        "<p>Each column has one platform. Get from the leftmost to the rightmost by jumping to\n"
        "the right or to the left. A step to the next platform is a jump too.</p>\n"
        "<p>Count the columns across plus the rows up or down: a jump may be at most 3, even\n"
        "when falling. Only one thing blocks a jump: a platform in a column between its two\n"
        "ends, exactly one row above the higher end.</p>\n"
        "<p>Write each column that you stand on, from the first to the last, such as\n"
        "<samp>1 3 2 5</samp>. If there is no way, write false.</p>\n",
    .answer_words = answer_words,
    .setbacks = "jumps to the left",
    .describe_edit = describe_edit,
    .summarize = summarize,
    .draw_text = draw_text,
    .largest_text = {500, 40},
    .draw_svg = draw_svg,
    .legend = legend,
    .fold_overlap = JUMP_STEPS,
    .svg_note = "",
    .put_json_fields = put_json_fields,
};
