/* The forms that are accepted, in any chunks. Messages and limits are under expected/. */
#include "load/input.h"
#include "load/reader.h"
#include "support/program.h"
#include "support/samples.h"
#include "support/sizes.h"
#include "support/testing.h"

#include <stdlib.h>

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
            assert_no_fault(compare_chunks(kind, text, length, size, 0, NULL), &puzzle);
        }
        assert_no_fault(compare_chunks(kind, text, length, 10 + round % 130, 0, NULL), &puzzle);
        assert_no_fault(compare_chunks(kind, damaged, length, 1, 0, NULL), &puzzle);
    }
}

typedef enum { PLAIN, SEPARATED, STRINGS, ESCAPES, CELLS, NOTATION_COUNT } notation;

static const char *any_of(const char *const choices[4], random_source *random) {
    return choices[random_int(random, 0, 3)];
}

static char *put_symbol(char *end, int32_t symbol, notation way, const char *quote,
                        random_source *random) {
    static const char *const bits[2][4] = {{"false", "False", "0.", "0.0"},
                                           {"true", "True", "1.", "1.0"}};
    if (way == CELLS && is_within(symbol, '0', '1') && random_chance(random, 50)) {
        return stpcpy(end, any_of(bits[symbol - '0'], random));
    }
    char bytes[LONGEST_UTF8 + 1];
    mazesolve_utf8_encode(symbol, bytes);
    if (way == ESCAPES && symbol > 0xffff) {
        return end +
               sprintf(end, "\\u%04x\\u%04X", 0xd7c0 + (symbol >> 10), 0xdc00 + symbol % 1024);
    }
    if (way == ESCAPES) {
        return end + sprintf(end, "\\u%04x", symbol);
    }
    quote = way == CELLS && (symbol < '0' || symbol > '9') ? quote : "";
    quote = way == SEPARATED && random_chance(random, 30) ? "\"" : quote;
    return end + sprintf(end, "%s%s%s", quote, bytes, quote);
}

static const char *const joints[] = {",", " ", ",\r\n  ", "\n\n,\t"};

static char *put_row(char *end, const sheet *puzzle, int row, notation way, const alphabet *symbols,
                     random_source *random) {
    static const char *const usual[] = {" .", " =", "01F<>"};
    static const char *const families[2][4] = {{",", "\t", "  ", " , "}, {";", ";", "; ", " ; "}};
    const char *const *separators = families[random_int(random, 0, 1)];
    const char *quote = random_chance(random, 50) ? "'" : "\"";
    const char *names = usual[puzzle->kind];
    const int length = puzzle->width + (AT(puzzle, row, puzzle->width) != '\0');
    end = stpcpy(end, way == CELLS ? "[" : way >= STRINGS ? quote : "");
    for (int column = 0; column < length; column++) {
        end = put_symbol(end, symbols->codes[strchr(names, AT(puzzle, row, column)) - names], way,
                         quote, random);
        if ((way == SEPARATED || way == CELLS) &&
            (column + 1 < length || random_chance(random, 30))) {
            end = stpcpy(end, any_of(way == CELLS ? joints : separators, random));
        }
    }
    return stpcpy(end, way == CELLS ? "]" : way >= STRINGS ? quote : "\n");
}

static const char *written_as(const sheet *puzzle, notation way, const alphabet *symbols,
                              random_source *random) {
    static char text[16 * MOST_CHARACTERS];
    const bool is_list = way >= STRINGS;
    char *end = stpcpy(text, is_list ? "; title\n\n [" : "; title\n");
    /* Strings have a comma between every two, or between none. */
    const bool has_commas = random_chance(random, 75);
    for (int row = 0; row < puzzle->height; row++) {
        end = put_row(end, puzzle, row, way, symbols, random);
        if (is_list && (row + 1 < puzzle->height || random_chance(random, 30))) {
            const char *joint = any_of(joints, random);
            const bool fits = way == CELLS || (strchr(joint, ',') != NULL) == has_commas;
            end = stpcpy(end, fits ? joint : has_commas ? ", " : "\n ");
        }
    }
    static const char *const empty_rows[] = {"", ",,,\n", "\"\";\"\"\r\n", "\t\n"};
    stpcpy(end, is_list ? "],\n" : way == SEPARATED ? any_of(empty_rows, random) : "");
    return text;
}

/* Frees the grid. The text lasts until the call after the next. */
static const char *route_through(mazesolve_grid *grid) {
    static char routes[2][MOST_CHARACTERS];
    static size_t calls;
    char *route = routes[calls++ % 2];
    mazesolve_solution *solution = NULL;
    assert_int_equal(mazesolve_solution_find(grid, &solution), MAZESOLVE_OK);
    mazesolve_solution_route(solution, route, MOST_CHARACTERS);
    mazesolve_solution_free(solution);
    mazesolve_grid_free(grid);
    return route;
}

TEST(every_notation_gives_the_same_route) {
    static const char *const pairs[] = {"01", " █", "é🐸", "░."};
    static const char *const fives[] = {"01F<>", "░█@←→", "~🪵🐸()", "01F<é"};
    static sheet puzzle;
    static sheet loaded;
    static char damaged[16 * MOST_CHARACTERS];
    random_source random = {2};
    for (size_t round = 0; round < 1500; round++) {
        const mazesolve_kind kind = (mazesolve_kind)(round % 3);
        const notation way = (notation)(round % NOTATION_COUNT);
        const char *names = kind == MAZESOLVE_FROG ? any_of(fives, &random)
                            : way == SEPARATED     ? "01"
                                                   : any_of(pairs, &random);
        const int width = random_int(&random, 3, round % 7 == 0 ? 200 : 9);
        sample_random(&puzzle, kind, width, random_int(&random, 3, 12), &random);
        mazesolve_grid *plain = load_as(&puzzle, sheet_text(&puzzle));
        alphabet symbols;
        assert_int_equal(mazesolve_symbols_parse(plain->format->symbols, "", names, &symbols, NULL),
                         0);

        const char *text = written_as(&puzzle, way, &symbols, &random);
        const size_t length = strlen(text);
        mazesolve_reader *reader = mazesolve_reader_from_memory(kind, text, length);
        mazesolve_grid *grid = NULL;
        mazesolve_error error;
        mazesolve_reader_set_symbols(reader, names, NULL);
        if (mazesolve_reader_next(reader, &grid, &error) != MAZESOLVE_OK) {
            fail_msg("%zu:%zu: %s:\n%s", error.line, error.column, error.message, text);
        }
        assert_int_equal(mazesolve_reader_line(reader), way >= STRINGS ? 3 : 2);
        mazesolve_reader_free(reader);
        assert_true(sheet_from_grid(&loaded, grid));
        assert_memory_equal(loaded.characters, puzzle.characters,
                            (size_t)(width + 1) * (size_t)puzzle.height);
        assert_string_equal(route_through(grid), route_through(plain));

        memcpy(damaged, text, length + 1);
        damaged[random_between(&random, 0, length - 1)] = "\n\r ;,[]\"\\1\xe2"[round % 11];
        assert_no_fault(compare_chunks(kind, text, length, 1 + round % 70, 0, names), &puzzle);
        assert_no_fault(compare_chunks(kind, damaged, length, 1, 0, names), &puzzle);
    }
}

/* Writes a level as a spreadsheet saves it, with the air left empty, below its title. */
static void put_as_sheet(char *end, const sheet *level, const char *separator, const char *platform,
                         const char *quote) {
    const bool quotes_title = *quote != '\0' || *separator == ';';
    end = stpcpy(end, quotes_title ? "\"; A level\"" : "; A level");
    for (int row = -1; row < level->height; row++) {
        for (int column = 0; column < level->width; column++) {
            const bool is_platform = row >= 0 && AT(level, row, column) == '=';
            if (row >= 0 || column > 0) {
                end += sprintf(end, "%s%s%s%s", column > 0 ? separator : "", quote,
                               is_platform ? platform : "", quote);
            }
        }
        end = stpcpy(end, "\r\n");
    }
}

TEST(empty_cells_are_air_or_with_semicolons_an_error) {
    static const char *const alphabets[][2] = {{"01", "1"}, {" x", "x"}, {" =", "="}, {"·█", "█"}};
    static const char *const separators[] = {",", "\t", ";"};
    static sheet level;
    static sheet loaded;
    static char text[16 * MOST_CHARACTERS];
    random_source random = {4};
    size_t read_with_semicolons = 0;
    for (size_t round = 0; round < 3000; round++) {
        const char *const *symbols = alphabets[round % COUNT_OF(alphabets)];
        const char *separator = separators[round % COUNT_OF(separators)];
        const int width = random_int(&random, 1, round % 11 == 0 ? 300 : 5);
        sample_random(&level, MAZESOLVE_PLATFORM, width, random_int(&random, 1, 7), &random);
        put_as_sheet(text, &level, separator, symbols[1], random_chance(&random, 20) ? "\"" : "");
        assert_no_fault(
            compare_chunks(MAZESOLVE_PLATFORM, text, strlen(text), 1 + round % 9, 0, symbols[0]),
            &level);

        mazesolve_reader *reader =
            mazesolve_reader_from_memory(MAZESOLVE_PLATFORM, text, strlen(text));
        mazesolve_grid *grid = NULL;
        mazesolve_error error;
        mazesolve_reader_set_symbols(reader, symbols[0], NULL);
        if (mazesolve_reader_next(reader, &grid, &error) == MAZESOLVE_OK) {
            mazesolve_grid *plain = load_as(&level, sheet_text(&level));
            assert_string_equal(mazesolve_reader_title(reader), "A level");
            assert_true(sheet_from_grid(&loaded, grid));
            assert_memory_equal(loaded.characters, level.characters,
                                (size_t)(width + 1) * mazesolve_grid_height(plain));
            assert_string_equal(route_through(grid), route_through(plain));
            assert_int_equal(mazesolve_reader_next(reader, &grid, &error), MAZESOLVE_END);
            read_with_semicolons += *separator == ';';
        } else if (*separator != ';' || strstr(error.message, "tabs or commas") == NULL) {
            fail_msg("%zu:%zu: %s:\n%s", error.line, error.column, error.message, text);
        }
        mazesolve_reader_free(reader);
    }
    assert_true(read_with_semicolons > 200);
}

enum { LONGEST_OUTCOME = 512 };

/* What the last puzzle of a text comes to, with lines counted from its first. */
static void describe_last(mazesolve_kind kind, const char *text, const char *symbols, size_t pad,
                          char outcome[LONGEST_OUTCOME]) {
    mazesolve_reader *reader = mazesolve_reader_from_memory(kind, text, strlen(text));
    assert_int_equal(mazesolve_reader_set_symbols(reader, symbols, NULL), MAZESOLVE_OK);
    mazesolve_reader_set_pad(reader, pad);
    mazesolve_grid *grid = NULL;
    mazesolve_error error;
    while (mazesolve_reader_next(reader, &grid, &error) != MAZESOLVE_END) {
        if (grid != NULL) {
            mazesolve_grid_text(grid, outcome, LONGEST_OUTCOME);
        } else if (strstr(error.message, "each list in this file") == NULL) {
            (void)snprintf(outcome, LONGEST_OUTCOME, "%zu:%zu: %s",
                           error.line - mazesolve_reader_line(reader), error.column, error.message);
        }
        mazesolve_grid_free(grid);
    }
    mazesolve_reader_free(reader);
}

/* Appends a titled puzzle in any notation, which may be damaged, and returns the new end. */
static char *put_any_puzzle(char *end, mazesolve_kind kind, const char *names,
                            random_source *random) {
    static const char damage[] = "\n\r ,[]\"x01.=<F";
    static sheet puzzle;
    alphabet symbols = {0};
    for (size_t i = 0; names[i] != '\0'; i++) {
        symbols.codes[i] = (unsigned char)names[i];
    }
    const int width = random_int(random, 3, 5);
    sample_random(&puzzle, kind, width, random_int(random, 3, 5), random);
    const notation way = (notation)random_int(random, 0, NOTATION_COUNT - 1);
    char *rows = end + strlen("; title\n");
    end = stpcpy(end, written_as(&puzzle, way, &symbols, random));
    if (random_chance(random, 40)) {
        char *damaged = rows + random_between(random, 0, strlen(rows) - 1);
        *damaged = damage[random_between(random, 0, sizeof damage - 2)];
    }
    return stpcpy(end, "\n");
}

TEST(a_puzzle_reads_the_same_after_any_others) {
    static const char *const alphabets[][2] = {{" .", "01"}, {" =", "01"}, {"01F<>", "~=@()"}};
    static char text[8192];
    random_source random = {3};
    for (size_t round = 0; round < 6000; round++) {
        const mazesolve_kind kind = (mazesolve_kind)(round % 3);
        const char *names = alphabets[kind][round % 2];
        const size_t pad = round % 5 == 0 ? 5 : 0;
        char *last = put_any_puzzle(text, kind, names, &random);
        last = put_any_puzzle(last, kind, names, &random);
        put_any_puzzle(last, kind, names, &random);
        char alone[LONGEST_OUTCOME];
        char after_others[LONGEST_OUTCOME];
        describe_last(kind, last, names, pad, alone);
        describe_last(kind, text, names, pad, after_others);
        /* A list that is not closed is named by its line in the file. */
        const char *line = strstr(alone, " line ");
        assert_memory_equal(after_others, alone,
                            line != NULL ? (size_t)(line - alone) : strlen(alone) + 1);
    }
}

/* Appends a puzzle as a list on one line, as jq -c prints it. */
static char *put_compact_list(char *end, const sheet *puzzle) {
    for (int row = 0; row < puzzle->height; row++) {
        end += sprintf(end, "%s\"%.*s\"", row == 0 ? "[" : ",", puzzle->width + 1,
                       &AT(puzzle, row, 0));
    }
    return stpcpy(end, "]\n");
}

TEST(a_typo_in_a_list_costs_at_most_the_next) {
    static const char typos[] = "x\"',[] \\";
    static sheet puzzle;
    random_source random = {4};
    for (size_t round = 0; round < 6000; round++) {
        const mazesolve_kind kind = (mazesolve_kind)(round % 3);
        char text[1024];
        char *starts[6] = {text};
        for (size_t i = 0; i < 5; i++) {
            sample_random(&puzzle, kind, 4, 4, &random);
            starts[i + 1] = put_compact_list(starts[i], &puzzle);
        }
        char *typo = starts[1] + random_between(&random, 1, (size_t)(starts[2] - starts[1]) - 2);
        *typo = typos[random_between(&random, 0, sizeof typos - 2)];

        unsigned lines_read = 0;
        mazesolve_reader *reader = mazesolve_reader_from_memory(kind, text, strlen(text));
        for (mazesolve_grid *grid = NULL;
             mazesolve_reader_next(reader, &grid, NULL) != MAZESOLVE_END;
             mazesolve_grid_free(grid)) {
            lines_read |= (unsigned)(grid != NULL) << (mazesolve_reader_line(reader) - 1);
        }
        mazesolve_reader_free(reader);
        const unsigned may_be_lost = typo[1] == '\n' ? 0x6 : 0x2;
        if ((lines_read | may_be_lost) != 0x1f) {
            fail_msg("a list was lost in:\n%s", text);
        }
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

    text_input input;
    assert_true(mazesolve_input_open(&input, (byte_source){.text = "\n", .length = 1}));
    input.place.line = SIZE_MAX / 2;
    mazesolve_input_next_line(&input);
    assert_int_equal(input.failed.status, MAZESOLVE_TOO_LARGE);
    free(input.buffer);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(saved_forms_read_the_same_in_any_chunks),
        cmocka_unit_test(every_notation_gives_the_same_route),
        cmocka_unit_test(empty_cells_are_air_or_with_semicolons_an_error),
        cmocka_unit_test(a_puzzle_reads_the_same_after_any_others),
        cmocka_unit_test(a_typo_in_a_list_costs_at_most_the_next),
        cmocka_unit_test(lines_of_spaces),
        cmocka_unit_test(sizes_that_would_overflow_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
