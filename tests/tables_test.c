/* No puzzle vanishes from a collection that a spreadsheet saved: each has one result, which is the
 * puzzle itself or an error. */
#include "support/samples.h"
#include "support/sizes.h"
#include "support/testing.h"

enum { PUZZLES = 4, WIDEST = 5, MOST_MARGIN = 2, LONGEST_TEXT = 4096 };

/* How one file is saved. */
typedef struct {
    mazesolve_kind kind;
    const char *separator;
    const char *line_end;
    const char *quote; /* around each cell that is not empty */
    bool uses_digits;
    bool has_full_rows; /* Every row has as many cells as the sheet. */
} format;

typedef struct {
    char text[LONGEST_TEXT];
    char *end;
    size_t line;
} collection;

static void put(collection *file, const char *text) {
    file->end = stpcpy(file->end, text);
}

static void end_line(collection *file, const format *way, int cells) {
    for (int i = cells; way->has_full_rows && i <= MOST_MARGIN + WIDEST; i++) {
        put(file, way->separator);
    }
    put(file, way->line_end);
    file->line++;
}

/* A spreadsheet quotes a title that holds its separator, and a person who adds one does not. */
static void put_title(collection *file, const format *way, bool may_be_typed,
                      random_source *random) {
    static const char *const titles[] = {"\"; Two, hard\"", "\"; 1\"", "\";\"", "; Two", ";Two"};
    const size_t title = random_between(random, 0, COUNT_OF(titles) - 1);
    put(file, titles[title]);
    const bool is_typed = may_be_typed && random_chance(random, 30);
    if (!is_typed && !way->has_full_rows) {
        put(file, way->separator);
    }
    end_line(file, way, is_typed ? INT16_MAX : 1);
}

static void put_row(collection *file, const format *way, const sheet *puzzle, int row, int margin) {
    for (int i = 0; i < margin; i++) {
        put(file, way->separator);
    }
    int column = 0;
    for (; column <= puzzle->width && AT(puzzle, row, column) != '\0'; column++) {
        put(file, column > 0 ? way->separator : "");
        char cell[] = {AT(puzzle, row, column), '\0'};
        if (way->uses_digits) {
            cell[0] = cell[0] == ' ' ? '0' : '1';
        }
        if (cell[0] != ' ') {
            put(file, way->quote);
            put(file, cell);
            put(file, way->quote);
        }
    }
    end_line(file, way, margin + column);
}

static format random_format(mazesolve_kind kind, random_source *random) {
    static const char *const separators[] = {",", "\t", ";", ";"};
    format way = {.kind = kind, .separator = separators[random_between(random, 0, 3)]};
    way.line_end = random_chance(random, 50) ? "\n" : "\r\n";
    way.quote = random_chance(random, 25) ? "\"" : "";
    way.uses_digits =
        kind == MAZESOLVE_CURSOR || (kind == MAZESOLVE_PLATFORM && random_chance(random, 50));
    way.has_full_rows = random_chance(random, 70);
    return way;
}

/* Where one puzzle was written, and what it must give. */
typedef struct {
    size_t first_line;
    size_t last_line;
    bool is_solvable;
    bool may_fail;
} written;

static bool has_several_cells(const sheet *puzzle) {
    const char *text = sheet_text(puzzle);
    return puzzle->kind == MAZESOLVE_PLATFORM ? strchr(text, '=') != strrchr(text, '=')
                                              : puzzle->width * puzzle->height > 1;
}

static written put_puzzle(collection *file, const format *way, random_source *random) {
    static sheet puzzle;
    const int least = way->kind == MAZESOLVE_FROG ? 3 : 1;
    const int width = random_int(random, least, WIDEST);
    const int margin = random_int(random, 0, MOST_MARGIN);
    sample_random(&puzzle, way->kind, width, random_int(random, least, 4), random);

    /* Under a typed title, a table of one cell looks just like a row that was commented out. */
    put_title(file, way, has_several_cells(&puzzle) || way->has_full_rows, random);
    written place = {.first_line = file->line};
    for (int row = 0; row < puzzle.height; row++) {
        put_row(file, way, &puzzle, row, margin);
    }
    place.last_line = file->line - 1;
    place.is_solvable = literal_solve(&puzzle, false).moves != UNSOLVABLE;
    const bool starts_empty =
        margin > 0 || (!way->uses_digits && AT(&puzzle, 0, 0) == ' ') || width == 1;
    place.may_fail =
        (way->separator[0] == ';' && starts_empty) || (way->kind == MAZESOLVE_CURSOR && margin > 0);
    return place;
}

static bool is_solvable(const mazesolve_grid *grid) {
    static sheet read;
    assert_true(sheet_from_grid(&read, grid));
    return literal_solve(&read, false).moves != UNSOLVABLE;
}

/* Returns the number of errors. */
static size_t check_collection(const char *text, const format *way, const written *puzzles) {
    mazesolve_reader *reader = mazesolve_reader_from_memory(way->kind, text, strlen(text));
    if (way->uses_digits) {
        assert_int_equal(mazesolve_reader_set_symbols(reader, "01", NULL), MAZESOLVE_OK);
    }
    size_t errors = 0;
    mazesolve_grid *grid = NULL;
    for (size_t i = 0; i < PUZZLES; i++) {
        const bool is_found = mazesolve_reader_next(reader, &grid, NULL) != MAZESOLVE_END;
        const size_t line = mazesolve_reader_line(reader);
        const bool is_right =
            grid != NULL ? is_solvable(grid) == puzzles[i].is_solvable : puzzles[i].may_fail;
        if (!is_found || line < puzzles[i].first_line || line > puzzles[i].last_line || !is_right) {
            fail_msg("puzzle %zu, of kind %d, has no right result:\n%s", i + 1, way->kind, text);
        }
        errors += grid == NULL;
        mazesolve_grid_free(grid);
    }
    assert_int_equal(mazesolve_reader_next(reader, &grid, NULL), MAZESOLVE_END);
    mazesolve_reader_free(reader);
    return errors;
}

TEST(each_table_has_its_verdict_or_an_error) {
    static collection file;
    random_source random = {1};
    size_t errors = 0;
    for (size_t round = 0; round < 20000; round++) {
        const format way = random_format((mazesolve_kind)(round % 3), &random);
        written puzzles[PUZZLES];
        file.end = file.text;
        file.line = 1;
        for (size_t i = 0; i < PUZZLES; i++) {
            puzzles[i] = put_puzzle(&file, &way, &random);
        }
        errors += check_collection(file.text, &way, puzzles);
    }
    assert_between(errors, 20000, 50000); /* Both results are common. */
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_table_has_its_verdict_or_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
