/* Repairs against brute force, and the repair command. */
#include "support/program.h"
#include "support/samples.h"
#include "support/testing.h"

static sheet puzzle;

/* Returns how many puzzles took several edits. */
static int check_repairs(mazesolve_kind kind, int rounds, point least, point most, int searched) {
    random_source random = {(uint64_t)rounds};
    int several = 0;
    for (int round = 0; round < rounds; round++) {
        const int width = random_int(&random, least.column, most.column);
        const int height = random_int(&random, least.row, most.row);
        if (searched > 0) {
            sample_numbered(&puzzle, kind, width, height, random_word(&random));
        }
        if (searched == 0 || round % 2 == 0) {
            sample_random(&puzzle, kind, width, height, &random);
        }
        mazesolve_grid *grid = load_as(&puzzle, sheet_text(&puzzle));
        int edits = 0;
        assert_no_fault(compare_repair(grid, &puzzle, searched, &edits), &puzzle);
        mazesolve_grid_free(grid);
        several += edits > 1;
    }
    return several;
}

TEST(fewest_dots) {
    assert_true(check_repairs(MAZESOLVE_CURSOR, 4000, (point){1, 1}, (point){6, 6}, 5) > 300);
}

TEST(fewest_platforms) {
    assert_true(check_repairs(MAZESOLVE_PLATFORM, 3000, (point){4, 2}, (point){4, 30}, 4) > 30);
    assert_true(check_repairs(MAZESOLVE_PLATFORM, 1500, (point){5, 5}, (point){9, 9}, 4) > 100);
    assert_true(check_repairs(MAZESOLVE_PLATFORM, 30, (point){12, 4}, (point){16, 7}, 3) > 3);
}

TEST(fewest_logs_and_arrows) {
    assert_true(check_repairs(MAZESOLVE_FROG, 3000, (point){3, 3}, (point){7, 5}, 5) > 300);
}

TEST(large_repairs_work) {
    assert_true(check_repairs(MAZESOLVE_CURSOR, 40, (point){50, 3}, (point){90, 130}, 0) > 5);
    assert_true(check_repairs(MAZESOLVE_PLATFORM, 40, (point){4, 250}, (point){5, 800}, 0) > 5);
    assert_true(check_repairs(MAZESOLVE_FROG, 40, (point){50, 3}, (point){90, 130}, 0) > 5);
}

/* With jumps to the right only, the best repair of some levels would take an edit more. */
static bool one_move_mends_it_naively(void) {
    bool is_repaired = false;
    for (int column = 0; column < puzzle.width; column++) {
        int was = 0;
        while (AT(&puzzle, was, column) != '=') {
            was++;
        }
        AT(&puzzle, was, column) = ' ';
        for (int row = 0; row < puzzle.height; row++) {
            AT(&puzzle, row, column) = '=';
            is_repaired = is_repaired || literal_solve(&puzzle, true).moves != UNSOLVABLE;
            AT(&puzzle, row, column) = ' ';
        }
        AT(&puzzle, was, column) = '=';
    }
    return is_repaired;
}

TEST(best_repair_may_need_a_left_jump) {
    random_source random = {7};
    int found = 0;
    for (int round = 0; round < 3000; round++) {
        sample_numbered(&puzzle, MAZESOLVE_PLATFORM, 12, 5, random_word(&random));
        mazesolve_grid *grid = load_as(&puzzle, sheet_text(&puzzle));
        int edits = 0;
        assert_no_fault(compare_repair(grid, &puzzle, 2, &edits), &puzzle);
        mazesolve_grid_free(grid);
        found += edits == 1 && !one_move_mends_it_naively();
    }
    assert_true(found >= 3);
}

TEST(platforms_move_no_further_than_needed) {
    assert_prints("repair platform -q", "=\n\n\n\n\n ===\n", 0,
                  "    \n    \n    \n=   \n    \n ===\n");
}

TEST(prints_puzzles_and_notes) {
    const result outcome = run("repair cursor", "; a \xff\r\n\n; b\r\n.\n.\n; c\n░\n; end");
    assert_string_equal(outcome.out, "; a \xff\r\n; b\r\n.\n \n; c\n░\n; end\n");
    assert_string_equal(outcome.err, "<stdin>:5:1: note: made this dot a space\n");
    assert_int_equal(outcome.status, 0);
    assert_string_equal(run("repair cursor -q", ".\n.\n").err, "");
    assert_prints("repair cursor --symbols ox --pad 2", "x\nxx\n", 0, "xo\nox\n");
}

TEST(parts_files) {
    assert_prints("repair platform - cases/platform/true/one-column.txt", "==\n; not its title\n",
                  0, "==\n; not its title\n;\n=\n");
}

TEST(notes_give_places_in_the_file) {
    assert_string_equal(run("repair frog", "\n 111\n  101  <\nF11\n").err,
                        "<stdin>:3:8: note: reversed this lane\n");
    assert_string_equal(run("repair frog", "111\n░░000>\nF11\n").err,
                        "<stdin>:2:5: note: made this water a log\n");
    assert_contains(run("repair platform", ";\n   =\n\n\n ==\n").err,
                    ": note: moved this platform from row ");
}

TEST(prints_json) {
    assert_prints("repair frog --json -q", "111\n101<\nF11\n", 0,
                  "{\"puzzle\":\"frog\",\"file\":\"<stdin>\",\"line\":1,\"title\":null,\"edits\":["
                  "{\"row\":2,\"column\":4,\"from\":\"<\",\"to\":\">\"}],"
                  "\"rows\":[\"111\",\"101>\",\"F11\"]}\n");
    assert_contains(run("repair platform --json", "= \n\n\n\n =\n").out, ",\"to_row\":");
    assert_contains(run("repair cursor --json --symbols \"\\", "\\\n\\\n\\\n").out,
                    "\"to\":\"\\\"\"}],\"rows\":[\"\\\\\",\"\\\"\",\"\\\"\"]}\n");
}

TEST(leaves_out_what_it_cannot_repair) {
    assert_prints("repair platform", "; bad\n= =\n; good\n=\n", 2, "; bad\n; good\n=\n");
    assert_refuses("repair platform", repeated("=", "\n", 16, " =\n"), "the limit is 16 rows");
    assert_int_equal(run("repair platform", repeated("=", "\n", 15, " =\n")).status, 0);
    assert_int_equal(run("repair platform", repeated("", "\n", 30, "==\n")).status, 0);
    assert_refuses("repair platform", repeated(" ", "=", 2000, "\n\n\n\n=\n"), "2000 columns");
    assert_int_equal(run("repair platform", repeated(" ", "=", 1999, "\n\n\n\n=\n")).status, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fewest_dots),
        cmocka_unit_test(fewest_platforms),
        cmocka_unit_test(fewest_logs_and_arrows),
        cmocka_unit_test(large_repairs_work),
        cmocka_unit_test(best_repair_may_need_a_left_jump),
        cmocka_unit_test(platforms_move_no_further_than_needed),
        cmocka_unit_test(prints_puzzles_and_notes),
        cmocka_unit_test(parts_files),
        cmocka_unit_test(notes_give_places_in_the_file),
        cmocka_unit_test(prints_json),
        cmocka_unit_test(leaves_out_what_it_cannot_repair),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
