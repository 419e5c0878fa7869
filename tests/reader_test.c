/* The forms that are accepted, the places of errors, the limits, and chunks. */
#include "grid/reader.h"
#include "support/program.h"
#include "support/samples.h"
#include "support/sizes.h"
#include "support/testing.h"

static char *put_line(char *end, const sheet *puzzle, int row, size_t mess, random_source *random) {
    static const char *const spaces[] = {"░", "\xc2\xa0"};
    const bool is_frog = puzzle->kind == MAZESOLVE_FROG;
    int length = puzzle->width + (AT(puzzle, row, puzzle->width) != '\0');
    const bool messy = random_chance(random, mess);
    while (messy && puzzle->kind == MAZESOLVE_PLATFORM && length > 0 &&
           AT(puzzle, row, length - 1) == ' ') {
        length--;
    }
    end = stpcpy(end, messy && is_frog ? " ░" : "");
    for (int column = 0; column < length; column++) {
        const char character = AT(puzzle, row, column);
        end = stpcpy(end, messy && is_frog && column == puzzle->width ? "  " : "");
        if (messy && character == ' ' && random_chance(random, 50)) {
            end = stpcpy(end, spaces[column % 2]);
        } else {
            *end++ = (char)(messy && character == 'F' ? 'f' : character);
        }
    }
    return stpcpy(end, messy && is_frog ? " " : "");
}

/* The puzzle as some editor or other might save it. */
static const char *saved_somehow(const sheet *puzzle, random_source *random) {
    static const char *const starts[] = {"", "\xef\xbb\xbf", "\xef\xbb\xbf; a ░\r\n", ";\n\n;t\n"};
    static const char *const ends[] = {"", "\n", "\r\n", "\n\n  \r\n", "\n; end\n\n"};
    static const size_t shares[] = {0, 0, 5, 50, 100};
    static char text[4 * MOST_CHARACTERS];
    const size_t mess = shares[random_int(random, 0, 4)];
    const size_t crlf = shares[random_int(random, 0, 4)];
    char *end = stpcpy(text, starts[random_int(random, 0, 3)]);
    for (int row = 0; row < puzzle->height; row++) {
        end = stpcpy(end, row == 0 ? "" : random_chance(random, crlf) ? "\r\n" : "\n");
        end = put_line(end, puzzle, row, mess, random);
    }
    stpcpy(end, ends[random_int(random, 0, 4)]);
    return text;
}

TEST(saved_forms_read_the_same_in_any_chunks) {
    static sheet puzzle;
    static char damaged[4 * MOST_CHARACTERS];
    random_source random = {1};
    for (size_t round = 0; round < 900; round++) {
        const mazesolve_kind kind = (mazesolve_kind)(round % 3);
        const int width = random_int(&random, 3, round % 10 == 0 ? 140 : 9);
        sample_random(&puzzle, kind, width, random_int(&random, 3, 70), &random);
        const char *text = saved_somehow(&puzzle, &random);
        const size_t length = strlen(text);
        mazesolve_grid_free(load_as(&puzzle, text));

        memcpy(damaged, text, length + 1);
        damaged[random_between(&random, 0, length - 1)] = "\n\r ;x.=1<F\xe2"[round % 12];
        for (size_t size = 1; size <= 9; size++) {
            assert_no_fault(compare_chunks(kind, text, length, size, 0), &puzzle);
        }
        assert_no_fault(compare_chunks(kind, text, length, 10 + round % 130, 0), &puzzle);
        assert_no_fault(compare_chunks(kind, damaged, length, 1, 0), &puzzle);
    }
}

TEST(errors_have_a_place_and_a_cause) {
    static const struct {
        const char *command, *input, *place, *cause;
    } errors[] = {
        {"cursor", "░░\n░é\n", "2:2", "U+00E9"},
        {"cursor", "..\n...\n", "2:3", "longer"},
        {"cursor", "..\n   .\n", "2:3", "longer"},
        {"cursor", "..\n..x\n", "2:3", "'x'"},
        {"cursor", "..\n...x\n", "2:3", "longer"},
        {"cursor", "..\n \n..\n", "2:2", "--pad"},
        {"cursor", "..\n    \n..\n", "2:3", "stripped"},
        {"cursor", "..\n\n  \n..\n", "2:1", "empty line"},
        {"cursor", "; t\n\n..\n", "2:1", "empty line"},
        {"cursor", "..\n ; t\n", "2:2", "titles start with ';'"},
        {"cursor", "..\n\xef\xbb\xbf..\n", "2:1", "U+FEFF"},
        {"cursor", ".\xe2\x96", "1:2", "ASCII or UTF-8"},
        {"cursor", ".\xc0\xa0\n", "1:2", "ASCII or UTF-8"},
        {"cursor", ".\xed\xa0\x80\n", "1:2", "ASCII or UTF-8"},
        {"cursor", "; é\r..\n..\n", "1:4", "carriage return"},
        {"cursor --pad 2", ".\n...\n", "2:3", "--pad 2"},
        {"cursor --pad 2", ".\n   \n.\n", "2:3", "--pad 2"},
        {"cursor --pad 2", "\n\n", "1:1", "no puzzle"},
        {"cursor --symbols .#", ".#\n .\n", "2:1", "a space"},
        {"cursor --symbols .#", ".#\n  \n..\n", "2:1", "a space"},
        {"cursor --symbols .#", ".░\n", "1:2", "U+2591"},
        {"platform", "; t\n\n = =\n", "2:3", "no platform"},
        {"platform", "=\n\n=x\n", "3:1", "second platform"},
        {"platform", "\n Level\n", "2:2", "titles start with ';'"},
        {"platform --symbols 01", "00\n", "1:1", "no platform"},
        {"platform --symbols 01", "10\n \n01\n", "2:1", "a space"},
        {"frog", "11\n10<\nF1\n", "1:3", "at least 3"},
        {"frog", "111\nF11\n", "2:1", "a lane"},
        {"frog", "111>\n101<\nF11\n", "1:4", "banks"},
        {"frog", "10x\n101<\nF11\n", "1:2", "water"},
        {"frog", "F11\n101<\n111\n", "1:1", "last row"},
        {"frog", "111\n1F1<\n111\n", "2:2", "last row"},
        {"frog", "111\n 10<\nF11\n", "2:4", "the first has 3"},
        {"frog", "111\n1 01<\nF11\n", "2:2", "no spaces"},
        {"frog", "111\n1011<\nF11\n", "2:4", "too many"},
        {"frog", "111\n101<<\nF11\n", "2:5", "after the end"},
        {"frog", "111\n101 x\nF11\n", "2:5", "'x'"},
        {"frog", "111\n 101  \nF11\n", "2:5", "no arrow"},
        {"frog", "111\n101<\n\nF11\n", "3:1", "blank line"},
        {"frog", "111\n101<\nF11\n\n111\n", "4:1", "';'"},
        {"frog", "111\n101<\n F01\n", "3:3", "water"},
        {"frog", "111\n101<\nF11<\n", "3:4", "banks"},
        {"frog", "111\n101<\n101<\n", "3:1", "no frog"},
        {"frog --symbols ~=@()", "===\n~==(\nf==\n", "3:1", "'f'"},
    };
    for (size_t i = 0; i < COUNT_OF(errors); i++) {
        char start[64];
        (void)snprintf(start, sizeof start, "<stdin>:%s: error: ", errors[i].place);
        assert_refuses(errors[i].command, errors[i].input, start);
        assert_refuses(errors[i].command, errors[i].input, errors[i].cause);
    }
    assert_null(strstr(run("cursor", "..\nx.\n").err, "titles"));
    assert_refuses("cursor", repeated("", " .\n", 5000, " x\n"), ":5001:2:");
    assert_refuses("frog", repeated("111\n", "101<\r\n", 5000, ""), ":5001:1:");
}

TEST(lines_of_spaces) {
    assert_prints("cursor --route", " .\n  \n  \n", 0, "DD\n");
    assert_prints("cursor --route", " .\n  \n \n  \n     \n", 0, "D\n");
    assert_prints("cursor --route --pad 2", "\n .\n\n .\n\n \n", 0, "DDD\n");
    assert_prints("cursor --route --pad 2", " \n.\n", 0, "RD\n");
    assert_prints("cursor --route --symbols .#", ".#\n..\n  \n", 0, "D\n");
    assert_prints("platform --symbols 01 -H", "00\n11\n00\n \n", 0, "true\t<stdin>:1\n");
    assert_prints("frog --symbols 0fF<>", " fff\nfff<\nfFf\n", 0, "true\n");
}

TEST(cell_limit) {
    assert_prints("cursor --max-cells 6", " .\n .\n .\n\n   \n", 0, "true\n");
    assert_refuses("cursor --max-cells 5", " .\n .\n .\n",
                   "3:1: error: the puzzle has more than 5");
    assert_refuses("cursor --max-cells 5", "......", "1:6");
    assert_refuses("cursor --max-cells 5 --pad 6", ".", "--max-cells");
    assert_refuses("cursor --pad 18446744073709551615", ".", "--max-cells");
    assert_refuses("cursor --max-cells 999", repeated("", " .\n", 500, ""), ":500:1:");
    assert_refuses("platform --max-cells 9", "=\n    \n =\n", "--max-cells");
    assert_prints("frog --max-cells 12", "111\n111<\n1F1\n", 0, "true\n");
    assert_refuses("frog --max-cells 11", "111\n111<\n1F1\n", "--max-cells");
    assert_refuses("frog --max-cells 9", repeated("", " ", 2 << 20, ""), "--max-cells");
}

TEST(stretch_limits) {
    enum { LIMIT = 1 << 20 };
    assert_prints("platform", repeated("=\n", "\n", LIMIT, ""), 0, "true\n");
    assert_refuses("platform", repeated("=\n", "\n", LIMIT + 1, ""), "blank lines");
    assert_prints("platform", repeated("", ";\n", LIMIT / 2, "="), 0, "true\n");
    assert_refuses("platform", repeated(";", ";\n", LIMIT / 2, "="), "1 MiB of ';' lines");
    assert_refuses("platform", repeated("", "x\n", LIMIT, ";\n="), "1 MiB of text after an error");
    assert_int_equal(run("platform -q", repeated("", "; title\n=\n\n", LIMIT / 4, "")).status, 0);
}

TEST(sizes_that_would_overflow_are_refused) {
    size_t capacity = 0;
    assert_null(mazesolve_array_reserve(NULL, &capacity, SIZE_MAX / 8 + 2, 8));
    bit_array bits = {0};
    assert_false(mazesolve_bits_fill(&bits, true, SIZE_MAX));

    mazesolve_reader *reader = mazesolve_reader_from_memory(MAZESOLVE_PLATFORM, "=\n", 2);
    mazesolve_grid *level = NULL;
    reader->scanner.line = SIZE_MAX / 2;
    assert_int_equal(mazesolve_reader_next(reader, &level, NULL), MAZESOLVE_TOO_LARGE);
    mazesolve_reader_free(reader);
}

TEST(a_nul_ends_the_file) {
    static const char input[] = "=\n;\n=\0\n;\n=\n";
    const result outcome = run_with("platform", input, sizeof input - 1, (cli_streams){0});
    assert_string_equal(outcome.out, "true\t<stdin>:1\nerror\t<stdin>:3\n");
    assert_string_equal(outcome.err, "<stdin>:3:2: error: found a NUL byte; the input must be "
                                     "ASCII or UTF-8 text\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(saved_forms_read_the_same_in_any_chunks),
        cmocka_unit_test(errors_have_a_place_and_a_cause),
        cmocka_unit_test(lines_of_spaces),
        cmocka_unit_test(cell_limit),
        cmocka_unit_test(stretch_limits),
        cmocka_unit_test(sizes_that_would_overflow_are_refused),
        cmocka_unit_test(a_nul_ends_the_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
