/* A frog's crossing in words, and played turn by turn. */
#include "show/view.h"

#include "frog/frog.h"
#include "show/svg.h"
#include "support/sizes.h"

#include <mazesolve/frog.h>

enum { WIDEST_PLAYED = 200, TALLEST_PLAYED = 40 };

static spot last_landing(const mazesolve_solution *solution) {
    route_walk walk = walk_of(solution);
    while (mazesolve_walk_on(&walk)) {
    }
    return walk.to;
}

static void summarize(char summary[SUMMARY_SIZE], const mazesolve_solution *solution) {
    const size_t turn = solution->progress;
    const mazesolve_place last = place_of(last_landing(solution));
    if (solution->solvable) {
        (void)snprintf(summary, SUMMARY_SIZE, "The frog crossed in %zu turns.\n", turn);
    } else if (mazesolve_frog_fate(solution) == MAZESOLVE_DROWNED) {
        (void)snprintf(summary, SUMMARY_SIZE,
                       "The frog drowned on turn %zu, in row %zu, column %zu.\n", turn, last.row,
                       last.column);
    } else {
        (void)snprintf(summary, SUMMARY_SIZE,
                       "The frog was swept off the %s end of row %zu on turn %zu.\n",
                       last.column == 1 ? "left" : "right", last.row, turn);
    }
}

static void put_board(output *out, const mazesolve_grid *board, size_t turn, spot frog) {
    const int32_t *symbols = board->symbols.codes;
    for (spot at = {0, 0}; at.row < board->height; at.row++) {
        for (at.column = 0; at.column < board->width; at.column++) {
            const bool log = has_log(board, at, turn);
            if (same_spot(at, frog)) {
                mazesolve_put_ink(out, log ? INK_GOOD : INK_BAD);
                mazesolve_put_character(out, log ? symbols[FROG_SYMBOL] : 'X');
            } else {
                mazesolve_put_ink(out, log ? INK_PLAIN : INK_WATER);
                mazesolve_put_character(out, symbols[log ? LOG_SYMBOL : WATER_SYMBOL]);
            }
        }
        mazesolve_put_ink(out, INK_PLAIN);
        put(out, "\n");
    }
    put(out, "\n");
}

static void put_turns(output *out, const mazesolve_solution *solution) {
    const mazesolve_grid *board = solution->grid;
    const bool played = board->width <= WIDEST_PLAYED && board->height <= TALLEST_PLAYED;
    for (route_walk walk = walk_of(solution); mazesolve_walk_on(&walk) && !out->failed;) {
        mazesolve_put_number(out, "Turn ", walk.count);
        if (played) {
            put(out, ":\n\n");
            put_board(out, board, walk.count, (spot){walk.from.row, walk.to.column});
            put_board(out, board, walk.count, walk.to);
        } else {
            mazesolve_put_format(out, ": lands in row %zu, column %zu%s\n", walk.to.row + 1,
                                 walk.to.column + 1,
                                 has_log(board, walk.to, walk.count) ? "" : ", in the water");
        }
    }
    if (mazesolve_frog_fate(solution) == MAZESOLVE_SWEPT) {
        mazesolve_put_number(out, "Turn ", solution->progress);
        put(out, played ? ":\n\n" : ": carried off the board\n");
        if (played) {
            put_board(out, board, solution->progress, (spot){0, board->width});
        }
    }
}

/* Tells how many there are. */
static size_t put_safe_starts(output *out, const mazesolve_grid *board, const char *lead,
                              const char *separator) {
    size_t count = 0;
    for (size_t column = 0; column < board->width; column++) {
        if (mazesolve_frog_crosses_from(board, column)) {
            mazesolve_put_number(out, count++ == 0 ? lead : separator, column + 1);
        }
    }
    return count;
}

static void put_details(output *out, const mazesolve_solution *solution, bool drawn) {
    (void)drawn;
    if (!solution->solvable) {
        const size_t count = put_safe_starts(out, solution->grid,
                                             "Starting columns from which it would cross: ", ", ");
        put(out, count > 0 ? "\n" : "It would cross from no starting column.\n");
    }
}

/* Each lane stands as it did when the frog reached it, or at the end if the frog never did. */

static bool is_bank(const scene *shown, spot at) {
    return !is_lane(shown->grid, at.row);
}

static bool is_log(const scene *shown, spot at) {
    const size_t turn = smaller(turn_of(shown->grid, at.row), shown->solution->progress);
    return is_lane(shown->grid, at.row) && has_log(shown->grid, at, turn);
}

static bool is_safe_start(const scene *shown, spot at) {
    return at.row == shown->grid->height - 1 && mazesolve_frog_crosses_from(shown->grid, at.column);
}

static void trace_arrows(output *out, const mazesolve_grid *board) {
    put(out, "<path stroke=\"#424a53\" d=\"");
    for (size_t row = 1; is_lane(board, row); row++) {
        const svg_point centre = svg_centre((spot){row, board->width});
        const long way = drift_of(board, row);
        mazesolve_put_format(out, "M%ld %ldl%ld 2.5l%ld 2.5", centre.x - way, centre.y - 2, 3 * way,
                             -3 * way);
    }
    put(out, "\"/>\n");
}

/* Returns where the path ends. */
static svg_point trace_path(output *out, const mazesolve_solution *solution) {
    const mazesolve_grid *board = solution->grid;
    svg_point point = svg_centre(board->start);
    mazesolve_put_format(out, "<path " SVG_ROUTE_STYLE " stroke-width=\"2\" d=\"M%ld %ld", point.x,
                         point.y);
    route_walk walk = walk_of(solution);
    while (mazesolve_walk_on(&walk)) {
        mazesolve_put_format(out, "h%dv%d", walk.move * SVG_CELL, -SVG_CELL);
    }
    point = svg_centre(walk.to);
    if (mazesolve_frog_fate(solution) == MAZESOLVE_SWEPT) {
        point.x += (long)drift_of(board, walk.to.row) * SVG_CELL;
    }
    mazesolve_put_format(out, "H%ld\"/>\n", point.x);
    return point;
}

static void draw_svg(output *out, const scene *shown) {
    const mazesolve_solution *solution = shown->solution;
    const mazesolve_grid *board = solution->grid;
    mazesolve_svg_backdrop(out, board->width, board->height, "#a5d8ff");
    mazesolve_svg_runs(out, shown, board->width, is_bank, "stroke=\"#b2e09b\" stroke-width=\"10\"");
    mazesolve_svg_runs(out, shown, board->width, is_log, "stroke=\"#6f4e30\" stroke-width=\"6.5\"");
    if (!solution->solvable) {
        mazesolve_svg_runs(out, shown, board->width, is_safe_start,
                           "stroke=\"#2b8a3e\" stroke-width=\"4\" " SVG_DOTTED_STYLE);
    }
    trace_arrows(out, board);
    const svg_point end = trace_path(out, solution);
    mazesolve_svg_mark(out, board, svg_centre(board->start), MARK_START);
    mazesolve_svg_mark(out, board, end, solution->solvable ? MARK_GOAL : MARK_STOP);
}

static void put_json_fields(output *out, const mazesolve_solution *solution) {
    static const char *const fates[] = {
        [MAZESOLVE_CROSSED] = "crossed",
        [MAZESOLVE_DROWNED] = "drowned",
        [MAZESOLVE_SWEPT] = "swept",
    };
    put(out, ",\"fate\":\"");
    put(out, fates[mazesolve_frog_fate(solution)]);
    mazesolve_put_number(out, "\",\"turn\":", solution->progress);
    put(out, ",\"safe_starts\":[");
    put_safe_starts(out, solution->grid, "", ",");
    put(out, "]");
}

static void describe_edit(output *out, const mazesolve_grid *grid, mazesolve_edit edit) {
    put(out, edit.from.column <= grid->width ? "made this water a log" : "reversed this lane");
}

const puzzle_view mazesolve_frog_view = {
    .id = MAZESOLVE_FROG,
    .kind = &mazesolve_frog,
    .question = "Does a frog that only jumps forward get across?",
    .rules = "'1' is a log, '0' water and 'F' the frog. The first and last rows are banks of\n"
             "'1'. Every other row ends in '<' or '>'. Each turn those lanes move one cell,\n"
             "wrapping around, and then the frog jumps one row up. It must not land in water\n"
             "or be carried off the board.\n",
    .describe_edit = describe_edit,
    .summarize = summarize,
    .put_turns = put_turns,
    .put_details = put_details,
    .draw_svg = draw_svg,
    .put_json_fields = put_json_fields,
};
