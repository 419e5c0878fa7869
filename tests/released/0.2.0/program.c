/* Calls every function of release 0.2.0, and prints what it gets. This file is never edited. */
#include <mazesolve/common.h>
#include <mazesolve/cursor.h>
#include <mazesolve/frog.h>
#include <mazesolve/generate.h>
#include <mazesolve/grid.h>
#include <mazesolve/mazesolve.h>
#include <mazesolve/platform.h>
#include <mazesolve/play.h>
#include <mazesolve/reader.h>
#include <mazesolve/repair.h>
#include <mazesolve/solve.h>

#include <stdlib.h>
#include <string.h>

/* A program that is already built has these values and layouts in it. */
_Static_assert(MAZESOLVE_CURSOR == 0 && MAZESOLVE_PLATFORM == 1 && MAZESOLVE_FROG == 2, "kinds");
_Static_assert(MAZESOLVE_OK == 0 && MAZESOLVE_END == 1 && MAZESOLVE_MALFORMED == 2 &&
                   MAZESOLVE_TOO_LARGE == 3 && MAZESOLVE_NO_MEMORY == 4 &&
                   MAZESOLVE_READ_FAILED == 5 && MAZESOLVE_BAD_ARGUMENT == 6,
               "statuses");
_Static_assert(MAZESOLVE_NO_FROG == 0 && MAZESOLVE_CROSSED == 1 && MAZESOLVE_DROWNED == 2 &&
                   MAZESOLVE_SWEPT == 3,
               "fates");
_Static_assert(offsetof(mazesolve_error, column) == sizeof(size_t) &&
                   offsetof(mazesolve_error, message) == 2 * sizeof(size_t) &&
                   sizeof(mazesolve_error) == 2 * sizeof(size_t) + 256,
               "errors");
_Static_assert(offsetof(mazesolve_place, column) == sizeof(size_t) &&
                   sizeof(mazesolve_place) == 2 * sizeof(size_t),
               "places");
_Static_assert(MAZESOLVE_SOLVABLE == 0 && MAZESOLVE_UNSOLVABLE == 1 && MAZESOLVE_TRICKY == 2 &&
                   MAZESOLVE_BY_DIFFICULTY == 3 && MAZESOLVE_TESTS == 4,
               "modes");
_Static_assert(MAZESOLVE_WIDTH == 0 && MAZESOLVE_HEIGHT == 1 && MAZESOLVE_COUNT == 2 &&
                   MAZESOLVE_DIFFICULTY == 3 && MAZESOLVE_MAX_CELLS == 4,
               "settings");
_Static_assert(MAZESOLVE_MOST_MOVES == 16 &&
                   offsetof(mazesolve_move, name) == sizeof(mazesolve_place) &&
                   sizeof(mazesolve_move) == sizeof(mazesolve_place) + 24,
               "moves");
_Static_assert(offsetof(mazesolve_edit, to) == sizeof(mazesolve_place) &&
                   sizeof(mazesolve_edit) == 2 * sizeof(mazesolve_place),
               "edits");

static void must(mazesolve_status status) {
    if (status != MAZESOLVE_OK) {
        printf("failed: %s\n", mazesolve_status_text(status));
        exit(1);
    }
}

/* Every puzzle here has at most one shortest route. */
static void describe(mazesolve_grid *grid) {
    bool solvable = false;
    bool right = false;
    mazesolve_solution *solution = NULL;
    char route[64];
    mazesolve_place places[16];
    must(mazesolve_solve(grid, &solvable));
    must(mazesolve_solution_find(grid, &solution));
    const size_t length = mazesolve_solution_route(solution, route, sizeof route);
    const size_t count = mazesolve_solution_places(solution, places, 16);
    must(mazesolve_verify(grid, route, &right, NULL));
    printf("%zu by %zu, solvable %d %d, %zu moves, route \"%s\" of length %zu, right %d\n",
           mazesolve_grid_width(grid), mazesolve_grid_height(grid), solvable,
           mazesolve_solution_solvable(solution), mazesolve_solution_moves(solution), route, length,
           right);
    printf("  row %zu, column %zu, fate %d, places", mazesolve_cursor_lowest_row(solution),
           mazesolve_platform_furthest_column(solution), (int)mazesolve_frog_fate(solution));
    for (size_t i = 0; i < count; i++) {
        printf(" %zu,%zu", places[i].row, places[i].column);
    }
    printf("\n");
    mazesolve_solution_free(solution);
    mazesolve_grid_free(grid);
}

static void read_all(mazesolve_reader *reader) {
    mazesolve_grid *grid = NULL;
    mazesolve_error error;
    mazesolve_status status = MAZESOLVE_OK;
    while ((status = mazesolve_reader_next(reader, &grid, &error)) != MAZESOLVE_END) {
        const char *title = mazesolve_reader_title(reader);
        printf("line %zu, %s: ", mazesolve_reader_line(reader), title != NULL ? title : "no title");
        if (status == MAZESOLVE_OK) {
            describe(grid);
        } else {
            printf("status %d at %zu:%zu\n", (int)status, error.line, error.column);
        }
    }
    mazesolve_reader_free(reader);
}

static void play(const mazesolve_grid *grid) {
    const mazesolve_place start = mazesolve_grid_start(grid);
    mazesolve_move moves[MAZESOLVE_MOST_MOVES];
    size_t count = 0;
    char cell = 0;
    must(mazesolve_grid_cell(grid, start, 1, &cell));
    must(mazesolve_grid_moves(grid, start, moves, &count));
    printf("starts at %zu,%zu on '%c'\n", start.row, start.column, cell);
    for (size_t i = 0; i < count; i++) {
        bool is_goal = false;
        mazesolve_solution *rest = NULL;
        must(mazesolve_grid_is_goal(grid, moves[i].to, &is_goal));
        must(mazesolve_solution_find_from(grid, moves[i].to, &rest));
        printf("  move %s to %zu,%zu, goal %d, then %zu moves\n", moves[i].name, moves[i].to.row,
               moves[i].to.column, is_goal, mazesolve_solution_moves(rest));
        mazesolve_solution_free(rest);
    }
}

/* The board has only one shortest repair. */
static void repair(void) {
    static const char *const rows[] = {"1,1,1", "0,0,0,>", "F,1,1"};
    mazesolve_grid *board = NULL;
    mazesolve_grid *repaired = NULL;
    size_t count = 0;
    char text[32];
    must(mazesolve_grid_from_rows(MAZESOLVE_FROG, rows, 3, &board, NULL));
    must(mazesolve_repair(board, &repaired, NULL));
    const mazesolve_edit *edits = mazesolve_repair_edits(repaired, &count);
    const size_t length = mazesolve_grid_text(repaired, text, sizeof text);
    printf("%zu edit from %zu,%zu to %zu,%zu gives %zu bytes:\n%s", count, edits->from.row,
           edits->from.column, edits->to.row, edits->to.column, length, text);
    mazesolve_grid_free(board);
    describe(repaired);
}

/* What a seed generates may change, so only the promises are printed. */
static void generate(mazesolve_mode mode) {
    mazesolve_generator *generator = NULL;
    mazesolve_grid *grid = NULL;
    bool solvable = false;
    must(mazesolve_generator_new(MAZESOLVE_CURSOR, mode, 7, &generator));
    must(mazesolve_generator_set(generator, MAZESOLVE_WIDTH, 20));
    must(mazesolve_generator_set(generator, MAZESOLVE_HEIGHT, 9));
    must(mazesolve_generator_set(generator, MAZESOLVE_DIFFICULTY, 2));
    must(mazesolve_generator_next(generator, &grid, NULL));
    must(mazesolve_solve(grid, &solvable));
    printf("mode %d, seed %d: %zu by %zu, solvable %d", (int)mode,
           (int)mazesolve_generator_seed(generator), mazesolve_grid_width(grid),
           mazesolve_grid_height(grid), solvable);
    mazesolve_grid_free(grid);
    printf(", then status %d\n", (int)mazesolve_generator_next(generator, &grid, NULL));
    mazesolve_generator_free(generator);
}

int main(void) {
    static const char level[] = "[[0,0,1,0,0,1], [], [1,0,0,1], [0,1,0,0,1]]";
    static const char grids[] = "; a\n[\"o\", 'xox']\n[\"o\"]\n; b\nox\nx?\n;\no\no\no\no\no\n";
    mazesolve_grid *grid = NULL;
    must(mazesolve_grid_parse(MAZESOLVE_PLATFORM, level, strlen(level), &grid, NULL));
    play(grid);
    describe(grid);
    repair();
    for (mazesolve_mode mode = MAZESOLVE_SOLVABLE; mode < MAZESOLVE_TESTS; mode++) {
        generate(mode);
    }

    mazesolve_reader *reader = mazesolve_reader_from_memory(MAZESOLVE_CURSOR, grids, strlen(grids));
    printf("symbols %d\n", (int)mazesolve_reader_set_symbols(reader, "oo", NULL));
    must(mazesolve_reader_set_symbols(reader, "ox", NULL));
    mazesolve_reader_set_pad(reader, 3);
    mazesolve_reader_set_max_cells(reader, 12);
    read_all(reader);

    FILE *stream = tmpfile();
    if (stream == NULL || fputs("; dry\r\n1 1 1\r\n1 1 1 >\r\n1 f 1\r\n", stream) == EOF) {
        return 1;
    }
    rewind(stream);
    read_all(mazesolve_reader_from_stream(MAZESOLVE_FROG, stream));
    return fclose(stream) != 0 || strlen(MAZESOLVE_VERSION) == 0;
}
