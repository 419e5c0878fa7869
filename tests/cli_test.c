/* The solving command's output, messages and exit statuses. */
#include "support/program.h"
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

TEST(color_and_terminals) {
    const cli_system terminal = {.in_is_terminal = true, .out_shows_color = true};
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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(verdicts_and_statuses), cmocka_unit_test(collections_and_files),
        cmocka_unit_test(at_takes_one_puzzle),   cmocka_unit_test(json),
        cmocka_unit_test(color_and_terminals),   cmocka_unit_test(pictures),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
