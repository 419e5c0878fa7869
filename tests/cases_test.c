/* Every file under cases/, which are filed by kind and result. */
#include "support/program.h"
#include "support/testing.h"

#include <glob.h>

enum { LONGEST = 512 };

typedef void case_check(const char *kind, const char *path);

static void for_each_case(const char *files, size_t expected_count, case_check *check) {
    char pattern[LONGEST];
    glob_t found;
    (void)snprintf(pattern, sizeof pattern, "cases/*/%s", files);
    assert_int_equal(glob(pattern, 0, NULL, &found), 0);
    assert_true(found.gl_pathc >= expected_count);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        char kind[16];
        assert_int_equal(sscanf(found.gl_pathv[i], "cases/%15[a-z]", kind), 1);
        check(kind, found.gl_pathv[i]);
    }
    globfree(&found);
}

/* Runs a command on the .txt file of a case. */
static result run_case(const char *before, const char *kind, const char *path, const char *after) {
    char command[LONGEST];
    (void)snprintf(command, sizeof command, "%s %s %.*s.txt %s", before, kind,
                   (int)strcspn(path, "."), path, after);
    return run(command, "");
}

static void check_verdict(const char *kind, const char *path) {
    const bool solvable = strstr(path, "/true/") != NULL;
    const result outcome = run_case("", kind, path, "");
    assert_string_equal(outcome.out, solvable ? "true\n" : "false\n");
    assert_string_equal(outcome.err, "");
    assert_int_equal(outcome.status, !solvable);
    assert_int_equal(run_case("", kind, path, "--verbose").status, !solvable);
    assert_int_equal(run_case("", kind, path, "--svg").status, !solvable);
}

static void check_error(const char *kind, const char *path) {
    char line[8] = "1";
    char column[8] = "1";
    char start[LONGEST];
    (void)sscanf(strrchr(path, '/'), "/at-%7[0-9]-%7[0-9]", line, column);
    (void)snprintf(start, sizeof start, "%s:%s:%s: error: ", path, line, column);
    const result outcome = run_case("", kind, path, "");
    assert_starts_with(outcome.err, start);
    assert_string_equal(outcome.out, "");
    assert_int_equal(outcome.status, 2);
}

static void check_route(const char *kind, const char *path) {
    assert_string_equal(run_case("verify", kind, path, path).out, "true\n");
}

static void check_turns(const char *kind, const char *path) {
    char turns[LONGEST] = "";
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    assert_between(fread(turns, 1, sizeof turns - 1, file), 1, sizeof turns - 2);
    assert_int_equal(fclose(file), 0);
    const result outcome = run_case("", kind, path, "--verbose");
    assert_starts_with(outcome.out, turns);
}

TEST(verdicts) {
    for_each_case("true/*.txt", 30, check_verdict);
    for_each_case("false/*.txt", 9, check_verdict);
}

TEST(errors) {
    for_each_case("error/*.txt", 17, check_error);
}

TEST(routes) {
    for_each_case("*/*.route", 3, check_route);
}

TEST(turns) {
    for_each_case("*/*.turns", 2, check_turns);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(verdicts),
        cmocka_unit_test(errors),
        cmocka_unit_test(routes),
        cmocka_unit_test(turns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
