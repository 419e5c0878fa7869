/* The forms that are accepted, in any chunks. Messages and limits are under expected/. */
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

TEST(lines_of_spaces) {
    assert_prints("cursor --route", " .\n  \n  \n", 0, "DD\n");
    assert_prints("cursor --route", " .\n  \n \n  \n     \n", 0, "D\n");
    assert_prints("cursor --route --pad 2", "\n .\n\n .\n\n \n", 0, "DDD\n");
    assert_prints("cursor --route --pad 2", " \n.\n", 0, "RD\n");
    assert_prints("cursor --route --symbols .#", ".#\n..\n  \n", 0, "D\n");
    assert_prints("platform --symbols 01 -H", "00\n11\n00\n \n", 0, "true\t<stdin>:1\n");
    assert_prints("frog --symbols 0fF<>", " fff\nfff<\nfFf\n", 0, "true\n");
}

TEST(sizes_that_would_overflow_are_refused) {
    size_t capacity = 0;
    assert_null(mazesolve_array_reserve(NULL, &capacity, SIZE_MAX / 8 + 2, 8));
    bit_array bits = {0};
    assert_false(mazesolve_bits_fill(&bits, true, SIZE_MAX));

    mazesolve_reader *reader = mazesolve_reader_from_memory(MAZESOLVE_PLATFORM, "=\n", 2);
    mazesolve_grid *level = NULL;
    reader->scanner.origin.line = SIZE_MAX / 2;
    assert_int_equal(mazesolve_reader_next(reader, &level, NULL), MAZESOLVE_TOO_LARGE);
    mazesolve_reader_free(reader);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(saved_forms_read_the_same_in_any_chunks),
        cmocka_unit_test(lines_of_spaces),
        cmocka_unit_test(sizes_that_would_overflow_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
