/* The solving command's output, messages and exit statuses. */
#include "support/program.h"
#include "support/sizes.h"
#include "support/testing.h"

#define ONE_COLUMN "cases/platform/true/one-column.txt"
#define PACK "; note\n;  Hop \n==\n\n;\n=\n\n\n =\n; Bad\n= =\n\n; Last\n\n=\n; end\n"

TEST(verdicts_and_statuses) {
    assert_prints("platform", "; title\n=\n; comment\n", 0, "true\n");
    assert_prints("platform -", "=\n\n\n =\n", 1, "false\n");
    assert_prints("platform --route", "=\n\n\n =\n", 1, "false\n");
    assert_prints("platform -qH", "=\n\n\n =\n", 1, "");
    assert_prints("platform --route", " =\n= =\n", 0, "1 2 3\n");
    assert_prints("cursor --route", "...\n", 0, "\n");
    assert_prints("frog --route cases/frog/true/published-crosses.txt", "", 0, "2 2 1 2\n");
}

TEST(collections_and_files) {
    assert_prints("platform", PACK, 2,
                  "true\t<stdin>:3\tHop\nfalse\t<stdin>:6\nerror\t<stdin>:11\tBad\n"
                  "true\t<stdin>:14\tLast\n");
    assert_prints("platform -q", PACK, 2, "");
    assert_prints("platform missing " ONE_COLUMN " --route -- -q", "", 2,
                  "error\tmissing:1\n1\t" ONE_COLUMN ":1\nerror\t-q:1\n");
    assert_refuses("platform cases", "", "mazesolve: cases: cannot read: ");
    assert_refuses("platform a\033b", "", "mazesolve: a\\x1bb: cannot open: ");
    assert_prints("platform -H", "; é\t\033[0m\xc2\x9b\xff\n=\n", 0,
                  "true\t<stdin>:2\té\\x09\\x1b[0m\\xc2\\x9b\\xff\n");
}

TEST(at_takes_one_puzzle) {
    assert_prints("platform --at 3", PACK, 0, "true\n");
    assert_prints("platform --at=9 -H", PACK, 1, "false\t<stdin>:6\n");
    assert_string_equal(run("platform --at 15", PACK).err, "");
    assert_refuses("platform --at 11", PACK, "<stdin>:11:2: error");
    assert_refuses("platform --at 4", PACK, "no puzzle spans line 4");
    assert_refuses("platform --at 99", PACK, "no puzzle spans line 99");
    assert_refuses("platform --at 9 --max-cells 1", PACK, "--max-cells");
}

TEST(json) {
    assert_prints("cursor --json", "  \n. \n. \n", 0,
                  "{\"puzzle\":\"cursor\",\"file\":\"<stdin>\",\"line\":1,\"title\":null,"
                  "\"width\":2,\"height\":3,\"solvable\":true,\"moves\":3,\"route\":\"RDD\","
                  "\"lowest_row\":3}\n");
    assert_prints("platform --json", "; \"\\\x01é\xe9\xf0\x9f\x90\xb8\n=\n\n\n =\n", 1,
                  "{\"puzzle\":\"platform\",\"file\":\"<stdin>\",\"line\":2,\"title\":"
                  "\"\\\"\\\\\\u0001é\xef\xbf\xbd\xf0\x9f\x90\xb8\",\"width\":2,\"height\":4,"
                  "\"solvable\":false,\"moves\":null,\"route\":null,\"furthest_column\":1}\n");
    assert_contains(run("frog --json cases/frog/false/published-swept-off.txt", "").out,
                    "\"moves\":null,\"route\":[2,2,1],\"fate\":\"swept\",\"turn\":3,"
                    "\"safe_starts\":[]}\n");
    assert_contains(run("frog --json", "1111\n1011<\nF111\n").out,
                    "\"route\":[1,1],\"fate\":\"drowned\",\"turn\":1,\"safe_starts\":[2,3,4]}\n");
    const result outcome = run("cursor --json", " .\n x\n");
    assert_contains(outcome.out,
                    "\"title\":null,\"error\":{\"line\":2,\"column\":2,\"message\":\"");
    assert_starts_with(outcome.err, "<stdin>:2:2: error: ");
    assert_contains(run("cursor --json missing", "").out, "{\"line\":null,\"column\":null,");
}

TEST(drawings) {
    assert_contains(run("cursor -v", "    \n... \n ...\n").out,
                    "  1 S►━►━►━▼  │\n  2 │▒•▒•▒•►━►►\n  3 ►G  •▒•▒•▒│\n");
    assert_contains(run("cursor -v", " ...\n... \n").out, "S+ +•▒•▒•▒│\n");
    assert_contains(run("cursor -v", "..\n..\n").out, "no first move");
    assert_contains(run("platform -v", "=\n\n\n ==\n").out,
                    "column 1 of 3.\nThe nearest platform beyond it, in column 2, is 4 steps");
    assert_contains(run("platform -v", repeated("", "=", 30, "")).out, "\n    26 27 28 29 30\n");
    assert_contains(run("frog -v", "111\n110<\n1F1\n").out,
                    "111\n1X1\n111\n\nThe frog drowned on turn 1, in row 2, column 2.\n"
                    "Starting columns from which it would cross: 3\nfalse\n");
    assert_contains(run("platform -v", PACK).out, "true\t<stdin>:3\tHop\n\n== <stdin>:6\n");
}

TEST(large_puzzles_get_words) {
    assert_contains(run("cursor -v", repeated("", " \n", 300, "")).out,
                    "--route.\nThe cursor reaches the last row in 299 moves.\ntrue\n");
    assert_contains(run("platform -v", repeated("", "=", 601, "")).out,
                    "--route.\nThe player wins in 200 jumps.\ntrue\n");
    assert_starts_with(run("frog -v", repeated("111\n", "111<\n", 39, "1F1\n")).out,
                       "Turn 1: lands in row 40, column 2\nTurn 2: lands in row 39, column 1\n"
                       "Turn 3: carried off the board\nThe frog was swept off the left end");
    assert_starts_with(run("frog -v", repeated("111\n", "111<\n", 38, "1F1\n")).out, "Turn 1:\n\n");
}

TEST(color_and_terminals) {
    const cli_streams terminal = {.in_is_terminal = true, .out_shows_color = true};
    assert_contains(run("platform -v --color always", "==").out, "\033[");
    assert_null(strchr(run("platform -v", "==").out, '\033'));
    assert_contains(run_with("platform -v --color=auto", "==", 2, terminal).out, "\033[");
    assert_null(strchr(run_with("platform -v --color=never", "==", 2, terminal).out, '\033'));
    const result outcome = run_with("platform", "==", 2, terminal);
    assert_string_equal(outcome.out, "true\n");
    assert_contains(outcome.err, "reading standard input");
}

TEST(pictures) {
    assert_contains(run("platform --svg", "; <a&b>\x01\xff\xef\xbf\xbf\n==\n").out,
                    ">&lt;a&amp;b&gt;\\x01\xef\xbf\xbd\xef\xbf\xbd</text>");
    assert_starts_with(run("platform --svg --at 3", PACK).out, "<svg ");
    assert_refuses("platform --svg", PACK, "--at LINE");
    assert_refuses("platform --svg a b", "", "one file");
    assert_refuses("platform --svg", repeated("", "=", 2001, ""), "2000 on a side");
}

TEST(usage_errors_name_the_mistake) {
    static const char *const errors[][2] = {
        {"", "name a puzzle"},
        {"repair", "name a puzzle"},
        {"curser", "unknown command 'curser'"},
        {"help me", "unknown command 'me'"},
        {"verify toad x", "unknown puzzle 'toad'"},
        {"frog --rout", "unknown option '--rout'\nTry 'mazesolve help frog'."},
        {"frog -qx", "'-qx'"},
        {"frog --pad 3", "--pad is not an option of 'frog'"},
        {"frog --seed 3", "--seed"},
        {"repair frog -H", "--with-filename is not an option of 'repair frog'"},
        {"verify frog x --json", "--json"},
        {"generate frog -q", "--quiet"},
        {"frog -v --json", "--verbose and --json"},
        {"frog --route -q", "--route and --quiet"},
        {"frog --at", "--at needs a value"},
        {"frog --json=1", "--json takes no value"},
        {"frog --at 0", "not '0'"},
        {"frog --at=", "not ''"},
        {"frog --at -1", "not '-1'"},
        {"frog --max-cells 18446744073709551616", "--max-cells"},
        {"frog --color red", "not 'red'"},
        {"frog --symbols 01", "5 ASCII characters"},
        {"frog --symbols=_1F<>", "cannot include a space"},
        {"cursor --symbols=._", "first place"},
        {"cursor --symbols ..", "differ"},
        {"cursor --symbols .;", "';'"},
        {"cursor --symbols é", "printable ASCII"},
    };
    for (size_t i = 0; i < COUNT_OF(errors); i++) {
        assert_refuses(errors[i][0], "", errors[i][1]);
    }
}

TEST(help_and_version) {
    assert_prints("--version", "", 0, "mazesolve 0.1.0\n");
    assert_starts_with(run("--help", "").out, "Usage: mazesolve KIND");
    assert_starts_with(run("help verify", "").out, "Usage: mazesolve verify KIND");
    assert_contains(run("cursor -h", "").out, "--pad WIDTH");
    assert_null(strstr(run("frog --help", "").out, "--pad"));
    assert_contains(run("generate frog --help", "").out, "at least 3 by 3");
    assert_int_equal(run("help", "").status, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(verdicts_and_statuses),
        cmocka_unit_test(collections_and_files),
        cmocka_unit_test(at_takes_one_puzzle),
        cmocka_unit_test(json),
        cmocka_unit_test(drawings),
        cmocka_unit_test(large_puzzles_get_words),
        cmocka_unit_test(color_and_terminals),
        cmocka_unit_test(pictures),
        cmocka_unit_test(usage_errors_name_the_mistake),
        cmocka_unit_test(help_and_version),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
