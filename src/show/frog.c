/* A frog's crossing in words, played turn by turn, and drawn all at once. */
#include "show/view.h"

#include "frog/frog.h"
#include "show/canvas.h"
#include "show/svg.h"
#include "support/sizes.h"

#include <mazesolve/frog.h>

enum { WIDEST_PLAYED = 80, TALLEST_PLAYED = 40, WIDEST_ANIMATED = 40, TALLEST_ANIMATED = 20 };

/* Where the frog has landed after some jumps, or after its last if it makes fewer. */
static spot landing_after(const mazesolve_solution *solution, size_t jumps) {
    route_walk walk = walk_of(solution);
    while (walk.count < jumps && mazesolve_walk_next(&walk)) {
    }
    return walk.to;
}

static void summarize(char summary[SUMMARY_SIZE], const mazesolve_solution *solution) {
    const size_t turn = solution->progress;
    const mazesolve_place last = place_of(landing_after(solution, turn));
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

/* A terminal may give two columns to any character from here up. */
enum { FIRST_WIDE_CHARACTER = 0x1100 };

static bool is_played(const mazesolve_grid *board) {
    const int32_t *symbols = board->symbols.codes;
    const bool may_be_wide = symbols[WATER_SYMBOL] >= FIRST_WIDE_CHARACTER ||
                             symbols[LOG_SYMBOL] >= FIRST_WIDE_CHARACTER ||
                             symbols[FROG_SYMBOL] >= FIRST_WIDE_CHARACTER;
    return board->width <= (may_be_wide ? WIDEST_PLAYED / 2 : WIDEST_PLAYED) &&
           board->height <= TALLEST_PLAYED;
}

static void put_turns(output *out, const mazesolve_solution *solution) {
    const mazesolve_grid *board = solution->grid;
    const bool played = is_played(board);
    for (route_walk walk = walk_of(solution); mazesolve_walk_next(&walk) && !out->failed;) {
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

static void put_loss_details(output *out, const mazesolve_solution *solution) {
    const size_t count =
        put_safe_starts(out, solution->grid, "Starting columns from which it would cross: ", ", ");
    put(out, count > 0 ? "\n" : "It would cross from no starting column.\n");
}

static bool is_bank(const scene *shown, spot at) {
    return !is_lane(shown->grid, at.row);
}

/* Each lane stands as it did when the frog reached it, or at the end if the frog never did. With no
 * answer, each stands as it starts. */
static size_t turns_moved(const scene *shown, size_t row) {
    const size_t last_turn = shown->solution != NULL ? shown->solution->progress : 0;
    return smaller(turn_of(shown->grid, row), last_turn);
}

static bool is_log(const scene *shown, spot at) {
    return is_lane(shown->grid, at.row) && has_log(shown->grid, at, turns_moved(shown, at.row));
}

static bool is_safe_start(const scene *shown, spot at) {
    return at.row == shown->grid->height - 1 && mazesolve_frog_crosses_from(shown->grid, at.column);
}

static void draw_river(canvas *sheet, const scene *shown) {
    const mazesolve_grid *board = shown->grid;
    for (spot at = {0, 0}; at.row < board->height; at.row++) {
        for (at.column = 0; at.column < board->width; at.column++) {
            if (is_bank(shown, at)) {
                canvas_mark_wide(sheet, at, "▒", INK_FAINT);
            } else {
                canvas_mark_wide(sheet, at, is_log(shown, at) ? "█" : "~",
                                 is_log(shown, at) ? INK_WOOD : INK_WATER);
            }
            if (is_safe_start(shown, at)) {
                mazesolve_canvas_put(sheet, along(sheet->x, at.column), sheet->y.size - 1, "▲",
                                     INK_REACHED);
            }
        }
        if (!is_bank(shown, at)) {
            mazesolve_canvas_put(sheet, sheet->x.size - 1, along(sheet->y, at.row),
                                 drift_of(board, at.row) > 0 ? "►" : "◄", INK_PLAIN);
        }
    }
}

/* The ride on a log is drawn between the lanes, so that the path never seems to cross water. */
static bool draw_text(output *out, const scene *shown) {
    const mazesolve_grid *board = shown->grid;
    const mazesolve_fate fate = mazesolve_frog_fate(shown->solution);
    canvas sheet = {.x = {3 * board->width + 6, 4, 3},
                    .y = {2 * board->height, 0, 2},
                    .ruler_step = board->width < 100 ? 1 : 2,
                    .panel_width = 72,
                    .unnumbered = board->width + 1};
    if (!mazesolve_canvas_open(&sheet)) {
        return false;
    }
    draw_river(&sheet, shown);
    route_walk walk = walk_of(shown->solution);
    while (mazesolve_walk_next(&walk)) {
        const size_t x = along(sheet.x, walk.from.column);
        const size_t to_x = along(sheet.x, walk.to.column);
        const size_t y = along(sheet.y, walk.to.row) + 1;
        mazesolve_canvas_line(&sheet, x, y + 1, x, y, SINGLE_LINE);
        mazesolve_canvas_line(&sheet, x, y, to_x, y, SINGLE_LINE);
        mazesolve_canvas_line(&sheet, to_x, y, to_x, y - 1, SINGLE_LINE);
        canvas_mark(&sheet, walk.to, walk.to.row == 0 ? "G" : "●", INK_GOOD);
    }
    if (fate != MAZESOLVE_CROSSED) {
        const int swept_by = fate == MAZESOLVE_SWEPT ? 2 * drift_of(board, walk.to.row) : 0;
        mazesolve_canvas_put(&sheet, offset_by(along(sheet.x, walk.to.column), swept_by),
                             along(sheet.y, walk.to.row), "X", INK_BAD);
    }
    canvas_mark(&sheet, board->start, "S", INK_GOOD);
    put(out, "The whole crossing, with each lane as it stood when the frog got there:\n\n");
    const canvas_entry text_legend[] = {
        {"S start", .glyph = "S"},
        {"● landing", .glyph = "●"},
        {"G goal", .glyph = "G"},
        {fate == MAZESOLVE_DROWNED ? "X drowned" : "X swept off", .glyph = "X"},
        {"█ log", .glyph = "█"},
        {"~ water", .glyph = "~"},
        {"▒ bank", .glyph = "▒"},
        {"▲ safe start", .glyph = "▲"},
        {0},
    };
    mazesolve_canvas_finish(&sheet, text_legend, out);
    return true;
}

#define LOG "stroke='#6f4e30' stroke-width='6.5' "
#define WATER_COLOR "#d0ebff"
#define BANK "stroke='#94c973' stroke-width='10' "
#define SAFE_START "stroke='#14532d' stroke-width='4' " SVG_DOTTED
#define FROG                                                                                       \
    "<g fill='#69db7c' stroke='#14532d' stroke-width='.5'><circle r='3.3'/><circle cx='-1.8' "     \
    "cy='-2.7' r='1.2'/><circle cx='1.8' cy='-2.7' r='1.2'/></g>"
#define SHOWN_BY_ANIMATION(display) "<set attributeName='display' to='" display "'/>"

/* Where the frog is after so many half turns: first its lane moves, and then it jumps. */
static svg_point frog_at(const mazesolve_solution *solution, size_t half_turns) {
    const size_t jumps = smaller(half_turns / 2, solution->move_count);
    const spot at = landing_after(solution, jumps);
    svg_point point = svg_centre(at);
    point.x += 2 * jumps < half_turns ? drift_of(solution->grid, at.row) * SVG_CELL : 0;
    return point;
}

/* A lane that is played is longer by a cell for each turn, at the end where its logs come in. */
static bool is_left_log(const scene *shown, spot at) {
    at.column %= shown->grid->width;
    return drift_of(shown->grid, at.row) < 0 && has_log(shown->grid, at, 0);
}

static bool is_right_log(const scene *shown, spot at) {
    at.column %= shown->grid->width;
    return drift_of(shown->grid, at.row) > 0 && has_log(shown->grid, at, shown->solution->progress);
}

/* Opens a group that moves with the lanes of a drift, or for 0 with the frog. The frames are evenly
 * spaced, so repeating the first and the last makes pauses. */
static void open_moving_group(output *out, const mazesolve_solution *solution, long drift) {
    const size_t turns = solution->progress;
    put(out, "<g><animateTransform attributeName='transform' type='translate'\nvalues='");
    for (size_t frame = 0; frame <= 2 * turns + 6; frame++) {
        const size_t half_turns = smaller(larger(frame, 2) - 2, 2 * turns);
        const long moved = (long)(half_turns + 1) / 2;
        const svg_point lanes = {(drift > 0 ? moved - (long)turns : -moved) * SVG_CELL, 0};
        const svg_point point = drift != 0 ? lanes : frog_at(solution, half_turns);
        mazesolve_put_format(out, "%s%ld %ld", frame > 0 ? ";" : "", point.x, point.y);
    }
    mazesolve_put_format(out, "' dur='%zus' repeatCount='indefinite'/>\n", turns + 3);
}

static void animate(output *out, const scene *shown, const char *end_mark) {
    const mazesolve_grid *board = shown->grid;
    const size_t turns = shown->solution->progress;
    mazesolve_put_format(
        out, "<g display='none'>" SHOWN_BY_ANIMATION("inline") "<svg width='%zu' height='%zu'>\n",
        board->width * SVG_CELL, board->height * SVG_CELL);
    for (long drift = -1; drift <= 1; drift += 2) {
        open_moving_group(out, shown->solution, drift);
        mazesolve_svg_runs(out, shown, board->width + turns, drift < 0 ? is_left_log : is_right_log,
                           LOG);
        put(out, "</g>\n");
    }
    put(out, "</svg>\n");
    open_moving_group(out, shown->solution, 0);
    mazesolve_put_format(
        out,
        FROG "\n<g><animate attributeName='opacity' calcMode='discrete' values='0;1' "
             "keyTimes='0;.%03zu' dur='%zus' repeatCount='indefinite'/>\n%s</g></g></g>\n",
        (turns + 1) * 1000 / (turns + 3), turns + 3, end_mark);
}

static void draw_arrows(output *out, const mazesolve_grid *board) {
    put(out, "<path stroke='#424a53' d='");
    for (size_t row = 1; is_lane(board, row); row++) {
        const svg_point centre = svg_centre((spot){row, board->width});
        const long way = drift_of(board, row);
        mazesolve_put_format(out, "M%ld %ldl%ld 2.5l%ld 2.5", centre.x - way, centre.y - 2, 3 * way,
                             -3 * way);
    }
    put(out, "'/>\n");
}

/* Without these labels, the picture of an answer looks like another puzzle. */
static void label_lanes(output *out, const scene *shown) {
    put(out, "<g font-size='6.5' fill='#24292f'>\n");
    for (size_t row = 1; is_lane(shown->grid, row); row++) {
        const svg_point arrow = svg_centre((spot){row, shown->grid->width});
        mazesolve_put_format(out, "<text x='%ld' y='%ld'>moved %zu</text>\n", arrow.x + 5,
                             arrow.y + 3, turns_moved(shown, row));
    }
    put(out, "</g>\n");
}

static void trace_route(output *out, const scene *shown, const char *style) {
    const mazesolve_solution *solution = shown->solution;
    const svg_point start = svg_centre(shown->grid->start);
    mazesolve_put_format(out, "<path %sd='M%ld %ld", style, start.x, start.y);
    for (route_walk walk = walk_of(solution); mazesolve_walk_next(&walk);) {
        mazesolve_put_format(out, "h%dv%d", walk.move * SVG_CELL, -SVG_CELL);
    }
    mazesolve_put_format(out, "H%ld'/>\n", frog_at(solution, 2 * solution->progress).x);
}

/* In grey, only its white border sets the route off from the logs. */
static void draw_route(output *out, const scene *shown, const char *end_mark) {
    trace_route(out, shown, "stroke='#fff' stroke-linejoin='round' stroke-width='4.2' ");
    trace_route(out, shown, SVG_ROUTE "stroke-width='2' ");
    mazesolve_svg_mark(out, shown, frog_at(shown->solution, 2 * shown->solution->progress),
                       end_mark);
}

/* A viewer that animates hides the still picture of the lanes, and shows the moving one. */
static void draw_svg(output *out, const scene *shown) {
    const mazesolve_grid *board = shown->grid;
    const picture_sort sort = sort_of(shown);
    const bool animated = !shown->is_on_page && sort != UNANSWERED &&
                          board->width <= WIDEST_ANIMATED && board->height <= TALLEST_ANIMATED;
    const char *end_mark = sort == WON ? SVG_GOAL : SVG_STOP;
    mazesolve_svg_backdrop(out, shown, board->width, WATER_COLOR);
    mazesolve_svg_runs(out, shown, board->width, is_bank, BANK);
    mazesolve_svg_squares(out, shown, board->width);
    if (sort == LOST) {
        mazesolve_svg_dots(out, shown, board->width, is_safe_start, SAFE_START);
    }
    draw_arrows(out, board);
    put(out, animated ? "<g>" SHOWN_BY_ANIMATION("none") : "<g>");
    mazesolve_svg_runs(out, shown, board->width, is_log, LOG);
    if (sort == UNANSWERED) {
        mazesolve_svg_mark(out, shown, svg_centre((spot){0, board->width}), SVG_FLAG);
    } else {
        draw_route(out, shown, end_mark);
    }
    put(out, "</g>\n");
    if (shown->is_on_page && sort != UNANSWERED) {
        label_lanes(out, shown);
    }
    mazesolve_svg_mark(out, shown, svg_centre(board->start), SVG_START);
    if (animated) {
        animate(out, shown, end_mark);
    }
}

static bool is_water(const scene *shown, spot at) {
    return !is_bank(shown, at) && !is_log(shown, at);
}

static bool shows_water(const scene *shown) {
    return mazesolve_svg_has_any(shown, shown->grid->width, is_water);
}

static bool shows_logs(const scene *shown) {
    return mazesolve_svg_has_any(shown, shown->grid->width, is_log);
}

static bool shows_safe_starts(const scene *shown) {
    return mazesolve_svg_has_any(shown, shown->grid->width, is_safe_start);
}

static const legend_entry legend[] = {
    {SVG_START, "start", EVERY_SORT, NULL},
    {SVG_FLAG, "goal: this bank", UNANSWERED, NULL},
    {SVG_GOAL, "goal", WON, NULL},
    {SVG_STOP, "the end", LOST, NULL},
    {SVG_SAMPLE(LOG), "log", EVERY_SORT, shows_logs},
    {SVG_SAMPLE("stroke='" WATER_COLOR "' stroke-width='10' "), "water", EVERY_SORT, shows_water},
    {SVG_SAMPLE(BANK), "bank", EVERY_SORT, NULL},
    {SVG_DOT_SAMPLE(SAFE_START), "safe start", LOST, shows_safe_starts},
    {0},
};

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

static size_t answer_words(const mazesolve_grid *board) {
    return board->height;
}

const puzzle_view mazesolve_frog_view = {
    .kind = &mazesolve_frog,
    .question = "Does a frog that only jumps forward get across?",
    .rules = "'1' is a log, '0' water and 'F' the frog. The first and last rows are banks of\n"
             "'1'. Every other row ends in '<' or '>'. Each turn those lanes move one cell,\n"
             "wrapping around, and then the frog jumps one row up. It must not land in water\n"
             "or be carried off the board.\n",
    .picture_rules =
        "<p>The frog starts on the bottom bank and must get to the top one. Each row in between\n"
        "is a lane of logs and water, with an arrow at its end. The banks never move.</p>\n"
        "<p>On each turn, first every lane moves one square the way of its arrow, and the frog\n"
        "rides along if it is on that lane. A log that leaves at one side comes back at the\n"
        "other, but a frog that leaves is lost. Then the frog jumps one square straight up. It\n"
        "cannot wait, and must not land in water.</p>\n"
        "<p>Write the frog's column at the start and after each jump, the jump onto the top bank\n"
        "too, such as <samp>3 3 4 3</samp>. If it does not get across, write false.</p>\n",
    .answer_words = answer_words,
    .describe_edit = describe_edit,
    .summarize = summarize,
    .put_turns = put_turns,
    .put_loss_details = put_loss_details,
    .draw_text = draw_text,
    .largest_text = {500, 200},
    .draw_svg = draw_svg,
    .legend = legend,
    .svg_note = "The lanes have moved: a still picture shows each as the frog landed on it.",
    .label_columns = 3,
    .put_json_fields = put_json_fields,
};
