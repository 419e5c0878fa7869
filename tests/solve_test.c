/* The fast verdicts, the searches and their routes, against the literal rules. */
#include "support/samples.h"
#include "support/sizes.h"
#include "support/testing.h"

static sheet puzzle;

static bool check_puzzle(void) {
    mazesolve_grid *grid = load_as(&puzzle, sheet_text(&puzzle));
    bool solvable = false;
    assert_no_fault(compare_solvers(grid, &puzzle), &puzzle);
    assert_int_equal(mazesolve_solve(grid, &solvable), MAZESOLVE_OK);
    mazesolve_grid_free(grid);
    return solvable;
}

static void check_all_up_to(mazesolve_kind kind, int least_side, uint64_t most_of_a_size) {
    for (int height = least_side; height <= 7; height++) {
        for (int width = least_side;
             width <= 8 && sample_count(kind, width, height) <= most_of_a_size; width++) {
            for (uint64_t number = 0; number < sample_count(kind, width, height); number++) {
                sample_numbered(&puzzle, kind, width, height, number);
                check_puzzle();
            }
        }
    }
}

static void check_random(mazesolve_kind kind, int least_height, int most_height) {
    static const int widths[] = {3,  5,   7,   20,  31,  32,  60,  61,  62,  63,  64,  65,
                                 66, 121, 122, 123, 126, 127, 128, 129, 130, 300, 1030};
    enum { ROUNDS = 3000 };
    random_source random = {kind};
    size_t solvable = 0;
    for (size_t round = 0; round < ROUNDS; round++) {
        const int width = widths[round % COUNT_OF(widths)];
        const int height = random_int(&random, least_height, width < 200 ? most_height : 6);
        sample_random(&puzzle, kind, width, height, &random);
        solvable += check_puzzle();
    }
    /* Both verdicts must be well tried. */
    assert_between(solvable, ROUNDS / 10, ROUNDS - ROUNDS / 10);
}

TEST(every_small_grid) {
    check_all_up_to(MAZESOLVE_CURSOR, 1, 1 << 15);
}

TEST(every_small_level) {
    check_all_up_to(MAZESOLVE_PLATFORM, 1, 20000);
}

TEST(every_small_board) {
    check_all_up_to(MAZESOLVE_FROG, 3, 25000);
}

TEST(random_grids) {
    check_random(MAZESOLVE_CURSOR, 2, 60);
}

TEST(random_levels) {
    check_random(MAZESOLVE_PLATFORM, 3, 7);
}

TEST(random_boards) {
    check_random(MAZESOLVE_FROG, 3, 50);
}

/* Slides a level that needs a jump to the left across the joins of the flood's windows. */
TEST(left_jump_at_every_column) {
    static const int hook[] = {2, 3, 0, 2, 3, 0};
    for (int lead = 0; lead < 130; lead++) {
        sample_numbered(&puzzle, MAZESOLVE_CURSOR, lead + 6, 4, 0);
        puzzle.kind = MAZESOLVE_PLATFORM;
        for (int column = 0; column < lead + 6; column++) {
            AT(&puzzle, hook[column < lead ? 0 : column - lead], column) = '=';
        }
        assert_true(check_puzzle());
        assert_int_equal(literal_solve(&puzzle, true).moves, UNSOLVABLE);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_small_grid),
        cmocka_unit_test(every_small_level),
        cmocka_unit_test(every_small_board),
        cmocka_unit_test(random_grids),
        cmocka_unit_test(random_levels),
        cmocka_unit_test(random_boards),
        cmocka_unit_test(left_jump_at_every_column),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
