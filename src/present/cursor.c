/* A cursor grid in words, and drawn with a column for each gap between characters. */
#include "present/presenter.h"

#include "cursor/cursor.h"
#include "output/canvas.h"
#include "puzzle/search.h"
#include "support/sizes.h"

#include <mazesolve/cursor.h>

static void summarize(char summary[SUMMARY_SIZE], const mazesolve_solution *solution) {
    const size_t moves = solution->move_count;
    if (solution->solvable) {
        (void)snprintf(summary, SUMMARY_SIZE, "The cursor reaches the last row in %zu move%s.\n",
                       moves, plural(moves));
    } else {
        (void)snprintf(summary, SUMMARY_SIZE,
                       "The cursor %s.\nThe lowest row it reaches is row %zu of %zu.\n",
                       solution->end == 0 ? "has no first move" : "is cut off from the last row",
                       mazesolve_cursor_lowest_row(solution), solution->grid->height);
    }
}

static void mark_gap(canvas *sheet, const mazesolve_grid *grid, size_t position, const char *glyph,
                     ink color) {
    mazesolve_canvas_put(sheet, along(sheet->x, column_of(grid, position)),
                         along(sheet->y, row_of(grid, position)), glyph, color);
}

static void draw_frame(canvas *sheet) {
    const size_t right = sheet->x.size - 1;
    for (size_t y = 0; y < sheet->y.size; y++) {
        mazesolve_canvas_put(sheet, 0, y, "│", INK_FAINT);
        mazesolve_canvas_put(sheet, right, y, "│", INK_FAINT);
    }
}

static void draw_grid(canvas *sheet, const mazesolve_solution *solution) {
    const mazesolve_grid *grid = solution->grid;
    for (size_t position = 0; position < grid->cells.length; position++) {
        const size_t column = column_of(grid, position);
        if (!solution->solvable && mazesolve_search_reached(solution, position)) {
            mark_gap(sheet, grid, position, "+", INK_REACHED);
        } else if (!cursor_may_stand(grid, position)) {
            mark_gap(sheet, grid, position, "▒", INK_WALL);
        }
        if (column < grid->width && !bit_at(&grid->cells, position)) {
            const bool alone =
                cursor_may_stand(grid, position) && cursor_may_stand(grid, position + 1);
            mazesolve_canvas_put(sheet, along(sheet->x, column) + 1,
                                 along(sheet->y, row_of(grid, position)), "•",
                                 alone ? INK_PLAIN : INK_WALL);
        }
    }
}

/* Tells whether the route wraps. */
static bool draw_route(canvas *sheet, const mazesolve_solution *solution) {
    static const char *const arrows[] = {"▲", "◄", "", "►", "▼"};
    const mazesolve_grid *grid = solution->grid;
    bool wraps = false;
    size_t position = grid->start;
    for (size_t i = 0; i < solution->move_count; i++) {
        const int move = (int)solution->moves[i];
        const char *arrow = arrows[move - CURSOR_UP];
        const size_t next = mazesolve_solution_step(solution, i, position);
        const size_t left = smaller(position, next);
        const size_t y = along(sheet->y, row_of(grid, left));
        mark_gap(sheet, grid, position, arrow, INK_GOOD);
        if (cursor_wraps(grid, position, move)) {
            mazesolve_canvas_put(sheet, sheet->x.size - 1, y, arrow, INK_GOOD);
            mazesolve_canvas_put(sheet, 0, y + 1, arrow, INK_GOOD);
            wraps = true;
        } else if (distance(position, next) == 1 && bit_at(&grid->cells, left)) {
            mazesolve_canvas_put(sheet, along(sheet->x, column_of(grid, left)) + 1, y, "━",
                                 INK_GOOD);
        }
        position = next;
    }
    mark_gap(sheet, grid, position, "G", INK_GOOD);
    return wraps;
}

static bool draw(output *out, const mazesolve_solution *solution) {
    const mazesolve_grid *grid = solution->grid;
    canvas sheet = {.x = {2 * grid->width + 3, 1, 2},
                    .y = {grid->height, 0, 1},
                    .ruler_step = 5,
                    .panel_width = 2 * grid->width + 3};
    if (!mazesolve_canvas_open(&sheet)) {
        return false;
    }
    draw_frame(&sheet);
    draw_grid(&sheet, solution);
    const bool wraps = solution->solvable && draw_route(&sheet, solution);
    mazesolve_canvas_put(&sheet, 0, 0, "S", INK_GOOD);
    mazesolve_canvas_finish(&sheet, out);
    mazesolve_put_format(out, "S start   %s   • dot   ▒ blocked: no space beside it\n",
                         solution->solvable ? "G goal   ▼ move" : "+ within reach");
    if (wraps) {
        mazesolve_put(out, "Arrows in the frame show where the cursor wraps from line to line.\n");
    }
    return true;
}

static void put_fields(output *out, const mazesolve_solution *solution) {
    mazesolve_put_format(out, ",\"lowest_row\":%zu", mazesolve_cursor_lowest_row(solution));
}

static void describe_edit(output *out, const mazesolve_grid *edited, puzzle_edit edit) {
    (void)edited;
    (void)edit;
    mazesolve_put(out, "made this dot a space");
}

const presenter mazesolve_cursor_presenter = {
    .name = "cursor",
    .question = "Can a text cursor reach the bottom line?",
    .rules_text = "The grid is a rectangle of spaces and dots. The cursor starts at the top left\n"
                  "and stands between characters. Each move (up, down, left or right) must end\n"
                  "beside a space. Left and right wrap from line to line, as in an editor.\n",
    .pads = true,
    .rules = &mazesolve_cursor_rules,
    .generator = &mazesolve_cursor_generator,
    .find_edits = mazesolve_cursor_find_edits,
    .describe_edit = describe_edit,
    .summarize = summarize,
    .explain = mazesolve_explain_route,
    .draw = draw,
    .largest_drawing = {96, 200},
    .paint = mazesolve_cursor_paint,
    .put_fields = put_fields,
};
