/* What the public headers promise, beyond the verdicts. */
#include "support/testing.h"

#include <mazesolve/mazesolve.h>

TEST(routes_fit_any_buffer) {
    const char *const rows[] = {"  =  =", "", "=  =", " =  ="};
    mazesolve_grid *level = NULL;
    mazesolve_solution *solution = NULL;
    assert_int_equal(mazesolve_grid_from_rows(MAZESOLVE_PLATFORM, rows, 4, &level, NULL), 0);
    assert_int_equal(mazesolve_grid_width(level), 6);
    assert_int_equal(mazesolve_grid_height(level), 4);
    assert_int_equal(mazesolve_solution_find(level, &solution), MAZESOLVE_OK);

    char text[] = "#########";
    assert_int_equal(mazesolve_solution_route(solution, NULL, 0), 7);
    assert_int_equal(mazesolve_solution_route(solution, text, 3), 7);
    assert_memory_equal(text, "1 \0#", 4);
    assert_int_equal(mazesolve_solution_route(solution, text, 8), 7);
    assert_string_equal(text, "1 4 3 6");

    mazesolve_place places[3] = {0};
    assert_int_equal(mazesolve_solution_places(solution, NULL, 0), 4);
    assert_int_equal(mazesolve_solution_places(solution, places, 2), 4);
    assert_memory_equal(places, ((mazesolve_place[]){{3, 1}, {3, 4}, {0, 0}}), sizeof places);

    assert_int_equal(mazesolve_cursor_lowest_row(solution), 0);
    assert_int_equal(mazesolve_frog_fate(solution), MAZESOLVE_NO_FROG);
    mazesolve_solution_free(solution);
    mazesolve_grid_free(level);
}

static void expect_setbacks(mazesolve_kind kind, const char *text, mazesolve_status status,
                            size_t expected) {
    mazesolve_grid *grid = NULL;
    size_t fewest = 7;
    assert_int_equal(mazesolve_grid_parse(kind, text, strlen(text), &grid, NULL), MAZESOLVE_OK);
    assert_int_equal(mazesolve_setbacks(grid, &fewest), status);
    assert_int_equal(fewest, expected);
    mazesolve_grid_free(grid);
}

TEST(setbacks_need_a_route_and_choices) {
    expect_setbacks(MAZESOLVE_PLATFORM, "=  = \n  =  \n\n =  =\n", MAZESOLVE_OK, 1);
    expect_setbacks(MAZESOLVE_CURSOR, " \n.\n", MAZESOLVE_OK, SIZE_MAX);
    expect_setbacks(MAZESOLVE_FROG, "111\n111<\n1F1\n", MAZESOLVE_BAD_ARGUMENT, SIZE_MAX);
}

TEST(parse_takes_exactly_one_puzzle) {
    mazesolve_grid *grid = NULL;
    mazesolve_error error;
    assert_int_equal(mazesolve_grid_parse(MAZESOLVE_PLATFORM, "=\n;\n=\n", 6, &grid, &error),
                     MAZESOLVE_MALFORMED);
    assert_null(grid);
    assert_int_equal(error.line, 3);
    assert_int_equal(mazesolve_grid_from_rows(MAZESOLVE_FROG, NULL, 0, &grid, NULL),
                     MAZESOLVE_MALFORMED);
    assert_int_equal(mazesolve_grid_parse((mazesolve_kind)3, "=", 1, &grid, &error),
                     MAZESOLVE_BAD_ARGUMENT);
    assert_string_equal(error.message, mazesolve_status_text(MAZESOLVE_BAD_ARGUMENT));
    assert_string_equal(mazesolve_status_text((mazesolve_status)99), "unknown status");
    error.line = 99;
    assert_int_equal(mazesolve_grid_parse(MAZESOLVE_PLATFORM, "=", 1, &grid, &error), MAZESOLVE_OK);
    assert_int_equal(error.line, 99);
    mazesolve_grid_free(grid);
    mazesolve_grid_free(NULL);
    mazesolve_solution_free(NULL);
    mazesolve_reader_free(NULL);
}

static void expect_next(mazesolve_reader *reader, mazesolve_status status, const char *title,
                        size_t line) {
    mazesolve_grid *grid = NULL;
    assert_int_equal(mazesolve_reader_next(reader, &grid, NULL), status);
    assert_int_equal(grid != NULL, status == MAZESOLVE_OK);
    mazesolve_grid_free(grid);
    if (title != NULL) {
        assert_string_equal(mazesolve_reader_title(reader), title);
        assert_int_equal(mazesolve_reader_line(reader), line);
    }
}

TEST(reader_steps_through_a_collection) {
    static const char text[] = "; one\n11\n;\ttwo \n==\n; three\nx\0\n; four\n1\n";
    mazesolve_reader *reader =
        mazesolve_reader_from_memory(MAZESOLVE_PLATFORM, text, sizeof text - 1);
    assert_int_equal(mazesolve_reader_set_symbols(reader, "01", NULL), MAZESOLVE_OK);
    assert_int_equal(mazesolve_reader_set_symbols(reader, "==", NULL), MAZESOLVE_BAD_ARGUMENT);
    expect_next(reader, MAZESOLVE_OK, "one", 2);
    expect_next(reader, MAZESOLVE_MALFORMED, "two", 4);
    expect_next(reader, MAZESOLVE_MALFORMED, "three", 6);
    expect_next(reader, MAZESOLVE_MALFORMED, NULL, 0);
    expect_next(reader, MAZESOLVE_END, NULL, 0);
    expect_next(reader, MAZESOLVE_END, NULL, 0);
    mazesolve_reader_free(reader);
}

TEST(rows_printed_one_by_one_are_an_error_at_the_end) {
    static const char text[] = "[' ', ' ']\n['.', ' ']\n[' ', '.']\n";
    static const char advice[] =
        "each list in this file is a puzzle one cell wide; if they are the rows of one puzzle, put "
        "outer brackets around them all, or else put a ';' line between them";
    mazesolve_reader *reader = mazesolve_reader_from_memory(MAZESOLVE_CURSOR, text, strlen(text));
    mazesolve_grid *grid = NULL;
    mazesolve_error error;
    for (int i = 0; i < 3; i++) {
        assert_int_equal(mazesolve_reader_next(reader, &grid, &error), MAZESOLVE_OK);
        mazesolve_grid_free(grid);
    }
    assert_int_equal(mazesolve_reader_next(reader, &grid, &error), MAZESOLVE_MALFORMED);
    assert_null(grid);
    assert_string_equal(error.message, advice);
    assert_int_equal(mazesolve_reader_next(reader, &grid, &error), MAZESOLVE_END);
    mazesolve_reader_free(reader);

    assert_int_equal(mazesolve_grid_parse(MAZESOLVE_CURSOR, text, strlen(text), &grid, &error),
                     MAZESOLVE_MALFORMED);
    assert_string_equal(error.message, advice);
}

TEST(new_symbols_apply_to_every_row) {
    static const char text[] = "  \n  \n;\naa\n..\naa\n";
    mazesolve_reader *reader =
        mazesolve_reader_from_memory(MAZESOLVE_CURSOR, text, sizeof text - 1);
    expect_next(reader, MAZESOLVE_OK, NULL, 0);
    assert_int_equal(mazesolve_reader_set_symbols(reader, "ab", NULL), MAZESOLVE_OK);
    expect_next(reader, MAZESOLVE_MALFORMED, NULL, 0);
    mazesolve_reader_free(reader);
}

TEST(a_limit_ends_the_input) {
    mazesolve_reader *reader = mazesolve_reader_from_memory(MAZESOLVE_PLATFORM, "===\n;\n=\n", 8);
    mazesolve_reader_set_max_cells(reader, 2);
    expect_next(reader, MAZESOLVE_TOO_LARGE, NULL, 0);
    expect_next(reader, MAZESOLVE_END, NULL, 0);
    mazesolve_reader_free(reader);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(routes_fit_any_buffer),
        cmocka_unit_test(setbacks_need_a_route_and_choices),
        cmocka_unit_test(parse_takes_exactly_one_puzzle),
        cmocka_unit_test(reader_steps_through_a_collection),
        cmocka_unit_test(rows_printed_one_by_one_are_an_error_at_the_end),
        cmocka_unit_test(new_symbols_apply_to_every_row),
        cmocka_unit_test(a_limit_ends_the_input),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
