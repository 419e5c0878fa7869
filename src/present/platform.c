/* A level in words, and drawn three characters to a column and two lines to a row, which leaves
 * room for the arcs of the jumps. */
#include "present/presenter.h"

#include "output/canvas.h"
#include "platform/platform.h"
#include "puzzle/search.h"
#include "support/sizes.h"

#include <mazesolve/platform.h>

enum { PANEL_COLUMNS = 25, HEADROOM = 3 };

/* The platform beyond the furthest one that is the fewest steps from it. */
static size_t nearest_beyond(const mazesolve_grid *level, size_t furthest, size_t *steps) {
    const size_t row = row_of(level, furthest);
    const size_t column = column_of(level, furthest);
    size_t nearest = furthest;
    *steps = SIZE_MAX;
    for (size_t across = 1; across < *steps && column + across < level->width; across++) {
        const size_t position = platform_in(level, column + across);
        const size_t total = across + distance(row, row_of(level, position));
        if (total < *steps) {
            *steps = total;
            nearest = position;
        }
    }
    return nearest;
}

static void summarize(char summary[SUMMARY_SIZE], const mazesolve_solution *solution) {
    const mazesolve_grid *level = solution->grid;
    if (solution->solvable) {
        (void)snprintf(summary, SUMMARY_SIZE, "The player wins in %zu jump%s.\n",
                       solution->move_count, plural(solution->move_count));
        return;
    }
    size_t steps = 0;
    const size_t nearest = nearest_beyond(level, solution->end, &steps);
    (void)snprintf(
        summary, SUMMARY_SIZE,
        "The player gets no further than column %zu of %zu.\n"
        "The nearest platform beyond it, in column %zu, is %zu steps away; a jump has 3.\n",
        mazesolve_platform_furthest_column(solution), level->width, place_of(level, nearest).column,
        steps);
}

static void draw_platforms(canvas *sheet, const mazesolve_solution *solution) {
    const mazesolve_grid *level = solution->grid;
    for (size_t column = column_of(level, level->start); column < level->width; column++) {
        const size_t position = platform_in(level, column);
        const bool cut_off = !solution->solvable && !mazesolve_search_reached(solution, position);
        const ink color = solution->solvable ? INK_PLAIN : cut_off ? INK_FAINT : INK_REACHED;
        const size_t x = along(sheet->x, column);
        const size_t y = along(sheet->y, row_of(level, position));
        for (size_t part = x - 1; part <= x + 1; part++) {
            mazesolve_canvas_put(sheet, part, y, cut_off ? "-" : "=", color);
        }
        if (position == level->start || position == level->goal) {
            mazesolve_canvas_put(sheet, x, y, position == level->start ? "S" : "G", INK_GOOD);
        }
    }
}

/* A jump leaves from the side of a platform, flies along the row above the higher one, and lands in
 * the middle. One to the left flies a little higher, so that it crosses the others and never joins
 * them. */
static void draw_jump(canvas *sheet, const mazesolve_grid *level, size_t from, size_t to) {
    const size_t to_x = along(sheet->x, column_of(level, to));
    const size_t to_y = along(sheet->y, row_of(level, to)) - 1;
    const size_t middle = along(sheet->x, column_of(level, from));
    const size_t x = to_x > middle ? middle + 1 : middle - 1;
    const size_t y = along(sheet->y, row_of(level, from)) - 1;
    const size_t flight = smaller(y, to_y) - (to_x > middle ? 1 : 2);
    mazesolve_canvas_line(sheet, x, y, x, flight);
    mazesolve_canvas_line(sheet, x, flight, to_x, flight);
    mazesolve_canvas_line(sheet, to_x, flight, to_x, to_y);
    mazesolve_canvas_put(sheet, to_x, to_y, "▼", INK_GOOD);
}

static void mark_above(canvas *sheet, const mazesolve_grid *level, size_t position,
                       const char *glyph) {
    mazesolve_canvas_put(sheet, along(sheet->x, column_of(level, position)),
                         along(sheet->y, row_of(level, position)) - 1, glyph, INK_BAD);
}

static bool draw(output *out, const mazesolve_solution *solution) {
    const mazesolve_grid *level = solution->grid;
    canvas sheet = {.x = {3 * level->width, 1, 3},
                    .y = {2 * level->height - 1 + HEADROOM, HEADROOM, 2},
                    .ruler_step = level->width < 100 ? 1 : 2,
                    .panel_width = 3 * (size_t)PANEL_COLUMNS};
    if (!mazesolve_canvas_open(&sheet)) {
        return false;
    }
    draw_platforms(&sheet, solution);
    size_t position = level->start;
    for (size_t i = 0; i < solution->move_count; i++) {
        const size_t next = mazesolve_solution_step(solution, i, position);
        draw_jump(&sheet, level, position, next);
        position = next;
    }
    if (!solution->solvable) {
        size_t steps = 0;
        mark_above(&sheet, level, solution->end, "X");
        mark_above(&sheet, level, nearest_beyond(level, solution->end, &steps), "?");
    }
    mazesolve_canvas_finish(&sheet, out);
    mazesolve_put(out, solution->solvable ? "S start   G goal   ▼ landing\n"
                                          : "S start   G goal   === reached   --- cut off   "
                                            "X furthest   ? nearest beyond\n");
    return true;
}

static void put_fields(output *out, const mazesolve_solution *solution) {
    mazesolve_put_format(out, ",\"furthest_column\":%zu",
                         mazesolve_platform_furthest_column(solution));
}

static void describe_edit(output *out, const mazesolve_grid *edited, puzzle_edit edit) {
    mazesolve_put_format(out, "moved this platform from row %zu to row %zu",
                         place_of(edited, edit.position).row, place_of(edited, edit.moved_to).row);
}

const presenter mazesolve_platform_presenter = {
    .name = "platform",
    .question = "Is a platformer level winnable?",
    .rules_text =
        "Each column holds one platform '=', and the rest is spaces. The player must get\n"
        "from the leftmost to the rightmost. A jump is at most three steps up, down,\n"
        "left or right, none of them into a platform. Falling counts as steps.\n",
    .rules = &mazesolve_platform_rules,
    .generator = &mazesolve_platform_generator,
    .find_edits = mazesolve_platform_find_edits,
    .describe_edit = describe_edit,
    .summarize = summarize,
    .explain = mazesolve_explain_route,
    .draw = draw,
    .largest_drawing = {500, 40},
    .paint = mazesolve_platform_paint,
    .put_fields = put_fields,
};
