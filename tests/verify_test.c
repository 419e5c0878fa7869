/* Checking answers: against the literal rules, and through the verify command. */
#include "support/program.h"
#include "support/samples.h"
#include "support/sizes.h"
#include "support/testing.h"

#define STAIRS "verify cursor cases/cursor/true/published-right-edge.txt"
#define HOOK "verify platform cases/platform/true/published-needs-left-jump.txt"
#define FROG "verify frog cases/frog/true/published-crosses.txt"
#define PIPED "verify cursor - cases/cursor/true/published-right-edge.route"

enum { LONGEST_WALK = 6 };

/* Takes a random move, legal or not, and writes it down. */
static point wander(const sheet *puzzle, point at, char *text, random_source *random) {
    text += strlen(text);
    if (puzzle->kind == MAZESOLVE_CURSOR) {
        *text = "UDDDLRR"[random_int(random, 0, 6)];
        const int stride = puzzle->width + 1;
        const int flat = (at.row + 9 + (*text == 'D') - (*text == 'U')) * stride + at.column +
                         (*text == 'R') - (*text == 'L');
        return (point){flat / stride - 9, flat % stride};
    }
    const bool is_frog = puzzle->kind == MAZESOLVE_FROG;
    at.column += random_int(random, 0, is_frog ? 2 : 5) - 1;
    at.column = at.column < 0 ? -1 : at.column;
    at.row--;
    for (int row = 0; !is_frog && row < puzzle->height; row++) {
        const bool inside = at.column >= 0 && at.column < puzzle->width;
        at.row = inside && AT(puzzle, row, at.column) == '=' ? row : at.row;
    }
    (void)snprintf(text, 8, " %d", at.column + 1);
    return at;
}

static bool check_walk(const sheet *puzzle, const mazesolve_grid *grid, random_source *random) {
    const mazesolve_place start = mazesolve_grid_start(grid);
    point places[LONGEST_WALK + 1] = {{(int)start.row - 1, (int)start.column - 1}};
    char text[64] = "";
    if (puzzle->kind != MAZESOLVE_CURSOR) {
        (void)snprintf(text, sizeof text, "%zu", start.column);
    }
    const int moves = random_int(random, 0, LONGEST_WALK);
    for (int i = 0; i < moves; i++) {
        places[i + 1] = wander(puzzle, places[i], text, random);
    }
    bool right = false;
    assert_int_equal(mazesolve_verify(grid, text, &right, NULL), MAZESOLVE_OK);
    assert_no_fault(right == literal_route_wins(puzzle, places, moves + 1) ? NULL : text, puzzle);
    return right;
}

TEST(random_walks) {
    static sheet puzzle;
    random_source random = {1};
    for (mazesolve_kind kind = MAZESOLVE_CURSOR; kind <= MAZESOLVE_FROG; kind++) {
        int right = 0;
        for (int round = 0; round < 1000; round++) {
            sample_random(&puzzle, kind, random_int(&random, 3, 6), 3 + round % 2, &random);
            mazesolve_grid *grid = load_as(&puzzle, sheet_text(&puzzle));
            for (int walk = 0; walk < 100; walk++) {
                right += check_walk(&puzzle, grid, &random);
            }
            mazesolve_grid_free(grid);
        }
        assert_true(right > 200);
    }
}

static void append_run(char *text, char letter, int count, random_source *random) {
    static const char *const separators[] = {"", " ", ", ", "-", " -> ", "\xe2\x86\x92"};
    const char *separator = separators[random_int(random, 0, COUNT_OF(separators) - 1)];
    const size_t used = strlen(text);
    (void)snprintf(text + used, 16, "%s%c%d", used > 0 ? separator : "", letter, count);
}

TEST(counts_mean_the_same_as_letters) {
    static sheet puzzle;
    random_source random = {2};
    int wins = 0;
    for (int round = 0; round < 20000; round++) {
        sample_random(&puzzle, MAZESOLVE_CURSOR, 5, 4, &random);
        mazesolve_grid *grid = load_as(&puzzle, sheet_text(&puzzle));
        char letters[32] = "";
        char runs[128] = "";
        for (int left = random_int(&random, 1, 4); left > 0; left--) {
            const char letter = "UDDLR"[random_int(&random, 0, 4)];
            const int count = random_int(&random, 1, 3);
            memset(letters + strlen(letters), letter, (size_t)count);
            append_run(runs, letter, count, &random);
        }
        bool by_letters = false;
        bool by_runs = false;
        assert_int_equal(mazesolve_verify(grid, letters, &by_letters, NULL), MAZESOLVE_OK);
        assert_int_equal(mazesolve_verify(grid, runs, &by_runs, NULL), MAZESOLVE_OK);
        assert_no_fault(by_letters == by_runs ? NULL : runs, &puzzle);
        wins += by_runs;
        mazesolve_grid_free(grid);
    }
    assert_true(wins > 100);
}

TEST(an_answer_may_have_its_line_end) {
    static const char *const right_lines[] = {"D\n", "D.\r\n", "R - D \n"};
    mazesolve_grid *grid = NULL;
    assert_int_equal(mazesolve_grid_parse(MAZESOLVE_CURSOR, " \n \n", 4, &grid, NULL),
                     MAZESOLVE_OK);
    bool right = false;
    mazesolve_error why;
    for (size_t i = 0; i < COUNT_OF(right_lines); i++) {
        assert_int_equal(mazesolve_verify(grid, right_lines[i], &right, NULL), MAZESOLVE_OK);
        assert_true(right);
    }
    assert_int_equal(mazesolve_verify(grid, "no\r\n", &right, &why), MAZESOLVE_OK);
    assert_string_equal(why.message, "it says false, but the puzzle is solvable");
    assert_int_equal(mazesolve_verify(grid, "\n", &right, &why), MAZESOLVE_OK);
    assert_string_equal(why.message, "there is no answer");
    assert_int_equal(mazesolve_verify(grid, "R\r\n", &right, &why), MAZESOLVE_OK);
    assert_int_equal(why.column, 2);
    assert_int_equal(mazesolve_verify(grid, "R\nD\n", &right, NULL), MAZESOLVE_MALFORMED);
    mazesolve_grid_free(grid);
}

TEST(counts_have_a_limit) {
    mazesolve_grid *grid = NULL;
    assert_int_equal(mazesolve_grid_parse(MAZESOLVE_CURSOR, " \n \n", 4, &grid, NULL),
                     MAZESOLVE_OK);
    bool right = false;
    /* The limit for two cells is 16777248, and a count of n adds n - 1. */
    assert_int_equal(mazesolve_verify(grid, "D2 U16777248 L", &right, NULL), MAZESOLVE_OK);
    assert_int_equal(mazesolve_verify(grid, "D2 U16777249", &right, NULL), MAZESOLVE_TOO_LARGE);
    assert_int_equal(mazesolve_verify(grid, "R18446744073709551617", &right, NULL),
                     MAZESOLVE_TOO_LARGE);
    mazesolve_grid_free(grid);
}

TEST(right_answers) {
    assert_prints(STAIRS, "\xef\xbb\xbf r R l r dd \tanything\r\n\n \r\n", 0, "true\n");
    assert_prints(STAIRS " -H", "RDD", 0, "true\tcases/cursor/true/published-right-edge.txt:1\n");
    assert_prints(HOOK, " 1,4, 3  06\r\n", 0, "true\n");
    assert_prints(FROG " -q", "2 2 1 2\n", 0, "");
    assert_prints("verify frog cases/frog/false/drowns.txt", " FALSE \n", 0, "true\n");
    assert_prints("verify cursor cases/cursor/true/one-row.txt", "\n", 0, "true\n");
    assert_prints("verify platform cases/platform/true/one-column.txt", "\n", 0, "true\n");
}

TEST(wrong_answers_name_the_move) {
    static const struct {
        const char *command, *answer, *reason;
    } wrong[] = {
        {STAIRS, "RD L", "<stdin>:1:4: wrong: move 3 (L from row 2, column 2) runs into a wall"},
        {STAIRS, "UD", "move 1 (U from row 1, column 1) leaves the grid"},
        {STAIRS, "RDDU", "after 4 moves the route ends at row 2"},
        {STAIRS, "\n", "there is no answer"},
        {STAIRS, "false", "solvable"},
        {HOOK, "2 4", "start at column 1"},
        {HOOK, "1 1", "move 1 (to column 1 from row 3, column 1) stays"},
        {HOOK, "1 0", "leaves the level"},
        {HOOK, "1 4 99999999999999999999999", "move 2"},
        {HOOK, "1 4 6", "too far"},
        {"verify platform cases/platform/true/no-jump-through-a-platform.txt", "1 3", "through"},
        {FROG, "2 2 3 2", "move 2"},
        {FROG, "2 2 1 2 2", "move 4"},
        {"verify frog cases/frog/false/drowns.txt", "2 2 1", "water"},
        {"verify frog cases/frog/false/published-swept-off.txt", "2 2 1 1", "sweeps"},
    };
    for (size_t i = 0; i < COUNT_OF(wrong); i++) {
        const result outcome = run(wrong[i].command, wrong[i].answer);
        assert_contains(outcome.err, wrong[i].reason);
        assert_string_equal(outcome.out, "false\n");
        assert_int_equal(outcome.status, 1);
    }
}

TEST(errors) {
    assert_refuses(STAIRS, "UUx", "<stdin>:1:3: error: this is not a route");
    assert_refuses(STAIRS, "true", "write the route");
    assert_refuses(HOOK, "-1 4", "not a route");
    assert_refuses(HOOK, "", "too few lines");
    assert_refuses(HOOK " missing", "", "missing: cannot open");
    assert_refuses(HOOK " cases", "", "cases: cannot read");
    assert_refuses(HOOK " cases/cursor/error/at-1-1-utf-16.txt", "", "NUL");
    assert_refuses(STAIRS, repeated("", "RL", 9 << 20, ""), "past the limit");
    assert_refuses("verify cursor cases/cursor/error/empty.txt", "", "no puzzle");
    assert_refuses("verify cursor", "", "takes a FILE");
    assert_refuses("verify cursor -", "", "cannot both");
    const result outcome = run(STAIRS, "RDD\n\nRDD\n");
    assert_starts_with(outcome.err, "<stdin>:3:1: error: too many lines");
    assert_int_equal(outcome.status, 2);
}

TEST(packs_stay_in_step) {
    assert_prints(PIPED, "x\n; b\n  \n", 2, "error\t<stdin>:1\nerror\t<stdin>:3\tb\n");
    assert_prints(PIPED " --at 4", "x\n; b\n  \n. \n. \n", 0, "true\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_walks),
        cmocka_unit_test(counts_mean_the_same_as_letters),
        cmocka_unit_test(an_answer_may_have_its_line_end),
        cmocka_unit_test(counts_have_a_limit),
        cmocka_unit_test(right_answers),
        cmocka_unit_test(wrong_answers_name_the_move),
        cmocka_unit_test(errors),
        cmocka_unit_test(packs_stay_in_step),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
