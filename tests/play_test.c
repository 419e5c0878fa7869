/* What a game uses, from every place of small puzzles, against the literal rules. */
#include "support/samples.h"
#include "support/sizes.h"
#include "support/testing.h"

static sheet puzzle;

static void assert_bad_place(const mazesolve_grid *grid, mazesolve_place place) {
    mazesolve_move moves[MAZESOLVE_MOST_MOVES];
    mazesolve_solution *solution = NULL;
    size_t count = 1;
    bool is_goal = true;
    assert_int_equal(mazesolve_grid_moves(grid, place, moves, &count), MAZESOLVE_BAD_ARGUMENT);
    assert_int_equal(mazesolve_grid_is_goal(grid, place, &is_goal), MAZESOLVE_BAD_ARGUMENT);
    assert_int_equal(mazesolve_solution_find_from(grid, place, &solution), MAZESOLVE_BAD_ARGUMENT);
    assert_true(solution == NULL && count == 0 && !is_goal);
}

static point point_of(mazesolve_place place) {
    return (point){(int)place.row - 1, (int)place.column - 1};
}

static bool has_point(const point *points, int count, point wanted) {
    while (count > 0 && memcmp(&points[count - 1], &wanted, sizeof wanted) != 0) {
        count--;
    }
    return count > 0;
}

static void check_moves(const mazesolve_grid *grid, mazesolve_place place) {
    mazesolve_move moves[MAZESOLVE_MOST_MOVES];
    point listed[MAZESOLVE_MOST_MOVES];
    point ends[MOST_MOVES];
    size_t count = 0;
    const int expected = literal_moves(&puzzle, point_of(place), ends);
    assert_int_equal(mazesolve_grid_moves(grid, place, moves, &count), MAZESOLVE_OK);
    for (size_t i = 0; i < count; i++) {
        listed[i] = point_of(moves[i].to);
        assert_true(has_point(ends, expected, listed[i]));
        assert_false(has_point(listed, (int)i, listed[i]));
    }
    for (int i = 0; i < expected; i++) {
        assert_true(has_point(listed, (int)count, ends[i]));
    }
}

static void check_solution(const mazesolve_grid *grid, mazesolve_place place) {
    const outcome expected = literal_solve_from(&puzzle, point_of(place), false);
    mazesolve_solution *solution = NULL;
    bool is_goal = false;
    assert_int_equal(mazesolve_grid_is_goal(grid, place, &is_goal), MAZESOLVE_OK);
    assert_int_equal(is_goal, expected.moves == 0);
    assert_int_equal(mazesolve_solution_find_from(grid, place, &solution), MAZESOLVE_OK);
    assert_no_fault(compare_outcome(solution, &puzzle, expected), &puzzle);

    mazesolve_place places[200];
    const size_t count = mazesolve_solution_places(solution, places, COUNT_OF(places));
    assert_memory_equal(&places[0], &place, sizeof place);
    for (size_t i = 1; i < count && expected.moves != UNSOLVABLE; i++) {
        point ends[MOST_MOVES];
        assert_true(has_point(ends, literal_moves(&puzzle, point_of(places[i - 1]), ends),
                              point_of(places[i])));
    }
    mazesolve_solution_free(solution);
}

static void check_cell(const mazesolve_grid *grid, mazesolve_place place, int turn) {
    char cell = '?';
    const char expected = literal_cell(&puzzle, point_of(place), turn);
    assert_int_equal(mazesolve_grid_cell(grid, place, (size_t)turn, &cell),
                     expected != '\0' ? MAZESOLVE_OK : MAZESOLVE_BAD_ARGUMENT);
    assert_int_equal(cell, expected);
}

TEST(every_place_of_small_puzzles) {
    random_source random = {1};
    for (int round = 0; round < 1500; round++) {
        const mazesolve_kind kind = (mazesolve_kind)(round % 3);
        const int least = kind == MAZESOLVE_FROG ? 3 : 1;
        const int width =
            random_int(&random, least, kind == MAZESOLVE_PLATFORM && round % 10 == 0 ? 130 : 8);
        sample_random(&puzzle, kind, width, random_int(&random, least, 8), &random);
        mazesolve_grid *grid = load_as(&puzzle, sheet_text(&puzzle));
        const point start = point_of(mazesolve_grid_start(grid));
        assert_true(has_point(&start, 1, literal_start(&puzzle)));
        for (size_t i = 0; i < (size_t)(puzzle.height + 2) * (size_t)(width + 4); i++) {
            const mazesolve_place place = {i / (size_t)(width + 4), i % (size_t)(width + 4)};
            check_cell(grid, place, round % 20);
            if (literal_may_stand(&puzzle, point_of(place))) {
                check_moves(grid, place);
                check_solution(grid, place);
            } else {
                assert_bad_place(grid, place);
            }
        }
        assert_bad_place(grid, (mazesolve_place){SIZE_MAX, 1});
        assert_bad_place(grid, (mazesolve_place){1, SIZE_MAX});
        mazesolve_grid_free(grid);
    }
}

static void assert_move_names(mazesolve_kind kind, const char *text, mazesolve_place from,
                              const char *names) {
    mazesolve_grid *grid = NULL;
    mazesolve_move moves[MAZESOLVE_MOST_MOVES];
    size_t count = 0;
    char listed[80] = "";
    assert_int_equal(mazesolve_grid_parse(kind, text, strlen(text), &grid, NULL), MAZESOLVE_OK);
    assert_int_equal(mazesolve_grid_moves(grid, from, moves, &count), MAZESOLVE_OK);
    for (size_t i = 0; i < count; i++) {
        const size_t used = strlen(listed);
        (void)snprintf(listed + used, sizeof listed - used, "%s:%zu,%zu ", moves[i].name,
                       moves[i].to.row, moves[i].to.column);
    }
    assert_string_equal(listed, names);
    mazesolve_grid_free(grid);
}

TEST(moves_are_named_as_in_routes) {
    assert_move_names(MAZESOLVE_CURSOR, "  \n  \n  \n", (mazesolve_place){2, 1},
                      "U:1,1 L:1,3 R:2,2 D:3,1 ");
    assert_move_names(MAZESOLVE_PLATFORM, "========= =\n         =", (mazesolve_place){1, 11},
                      "8:1,8 9:1,9 10:2,10 ");
    assert_move_names(MAZESOLVE_FROG, "111\n111<\n1F1", (mazesolve_place){2, 2}, "1:1,1 ");
}

TEST(a_repair_is_a_new_grid) {
    static const char level[] = "===\n\n\n\n   =\n";
    mazesolve_grid *grid = NULL;
    mazesolve_grid *repaired = NULL;
    char text[32] = "#";
    size_t count = 1;
    assert_int_equal(mazesolve_grid_parse(MAZESOLVE_PLATFORM, level, strlen(level), &grid, NULL),
                     0);
    assert_int_equal(mazesolve_repair(grid, &repaired, NULL), MAZESOLVE_OK);
    mazesolve_repair_edits(grid, &count);
    assert_int_equal(count, 0);
    assert_int_equal(mazesolve_grid_text(grid, NULL, 0), 25);
    assert_int_equal(mazesolve_grid_text(grid, text, 3), 25);
    assert_string_equal(text, "==");
    mazesolve_grid_text(grid, text, sizeof text);
    assert_string_equal(text, "=== \n    \n    \n    \n   =\n");
    mazesolve_grid_free(grid);

    const mazesolve_edit moved = {{5, 4}, {3, 4}};
    assert_memory_equal(mazesolve_repair_edits(repaired, &count), &moved, sizeof moved);
    assert_int_equal(count, 1);
    mazesolve_grid_text(repaired, text, sizeof text);
    assert_string_equal(text, "=== \n    \n   =\n    \n    \n");
    assert_int_equal(mazesolve_grid_height(repaired), 3);
    mazesolve_grid_free(repaired);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_place_of_small_puzzles),
        cmocka_unit_test(moves_are_named_as_in_routes),
        cmocka_unit_test(a_repair_is_a_new_grid),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
