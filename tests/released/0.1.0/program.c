/* Calls every function of release 0.1.0, and prints what it gets. This file is never edited. */
#include <mazesolve/common.h>
#include <mazesolve/cursor.h>
#include <mazesolve/frog.h>
#include <mazesolve/grid.h>
#include <mazesolve/mazesolve.h>
#include <mazesolve/platform.h>
#include <mazesolve/reader.h>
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

int main(void) {
    static const char level[] = "  =  =\n\n=  =\n =  =\n";
    static const char stuck[] = "==\n\n\n  =\n\n\n   =\n";
    static const char grids[] = "; a\no\nxox\n; b\nox\nx?\n;\noxx\nxxx\n; c\no\no\no\no\no\n";
    static const char *const boards[][3] = {
        {"111", "011>", "11F"}, {"111", "001<", "F11"}, {"111", "110<", "F11"}};
    mazesolve_grid *grid = NULL;
    must(mazesolve_grid_parse(MAZESOLVE_PLATFORM, level, strlen(level), &grid, NULL));
    describe(grid);
    must(mazesolve_grid_parse(MAZESOLVE_PLATFORM, stuck, strlen(stuck), &grid, NULL));
    describe(grid);
    for (size_t i = 0; i < 3; i++) {
        must(mazesolve_grid_from_rows(MAZESOLVE_FROG, boards[i], 3, &grid, NULL));
        describe(grid);
    }

    mazesolve_reader *reader = mazesolve_reader_from_memory(MAZESOLVE_CURSOR, grids, strlen(grids));
    printf("symbols %d\n", (int)mazesolve_reader_set_symbols(reader, "oo", NULL));
    must(mazesolve_reader_set_symbols(reader, "ox", NULL));
    mazesolve_reader_set_pad(reader, 3);
    mazesolve_reader_set_max_cells(reader, 12);
    read_all(reader);

    FILE *stream = tmpfile();
    if (stream == NULL || fputs("; dry\r\n111\r\n111>\r\n1f1\r\n", stream) == EOF) {
        return 1;
    }
    rewind(stream);
    read_all(mazesolve_reader_from_stream(MAZESOLVE_FROG, stream));
    return fclose(stream) != 0 || strlen(MAZESOLVE_VERSION) == 0;
}
