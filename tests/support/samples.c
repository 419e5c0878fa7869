#include "support/samples.h"

#include "support/testing.h"

#include <assert.h>

static void start_sheet(sheet *puzzle, mazesolve_kind kind, int width, int height) {
    assert_true((width + 1) * height <= MOST_CHARACTERS);
    puzzle->kind = kind;
    puzzle->width = width;
    puzzle->height = height;
    for (int row = 0; row < height; row++) {
        memset(&AT(puzzle, row, 0), kind == MAZESOLVE_FROG ? '1' : ' ', (size_t)width);
        AT(puzzle, row, width) = '\0';
    }
}

/* A level's height ends at its lowest platform. */
static void trim_level(sheet *level) {
    while (level->kind == MAZESOLVE_PLATFORM &&
           strchr(&AT(level, level->height - 1, 0), '=') == NULL) {
        level->height--;
    }
}

uint64_t sample_count(mazesolve_kind kind, int width, int height) {
    if (kind == MAZESOLVE_CURSOR) {
        return UINT64_C(1) << width * height;
    }
    if (kind == MAZESOLVE_FROG) {
        return (uint64_t)width << (width + 1) * (height - 2);
    }
    uint64_t count = 1;
    for (int column = 0; column < width; column++) {
        count *= (uint64_t)height;
    }
    return count;
}

static int take_digit(uint64_t *number, int base) {
    assert(base > 0);
    const int digit = (int)(*number % (uint64_t)base);
    *number /= (uint64_t)base;
    return digit;
}

void sample_numbered(sheet *puzzle, mazesolve_kind kind, int width, int height, uint64_t number) {
    start_sheet(puzzle, kind, width, height);
    for (int column = 0; kind == MAZESOLVE_PLATFORM && column < width; column++) {
        AT(puzzle, take_digit(&number, height), column) = '=';
    }
    for (int cell = 0; kind == MAZESOLVE_CURSOR && cell < width * height; cell++) {
        AT(puzzle, cell / width, cell % width) = " ."[take_digit(&number, 2)];
    }
    for (int row = 1; kind == MAZESOLVE_FROG && row < height - 1; row++) {
        for (int column = 0; column <= width; column++) {
            AT(puzzle, row, column) = (column < width ? "01" : "<>")[take_digit(&number, 2)];
        }
    }
    if (kind == MAZESOLVE_FROG) {
        AT(puzzle, height - 1, take_digit(&number, width)) = 'F';
    }
    trim_level(puzzle);
}

/* Some rows repeat the one above, in whole or in part, as drawn grids do. */
static void random_grid(sheet *grid, random_source *random) {
    const size_t spaces = random_between(random, 15, 60);
    const size_t repeats = random_chance(random, 50) ? 0 : random_between(random, 50, 100);
    for (int row = 0; row < grid->height; row++) {
        const bool repeat = row > 0 && random_chance(random, repeats);
        for (int column = 0; column < grid->width; column++) {
            const bool copied = repeat && random_chance(random, 99);
            AT(grid, row, column) =
                (char)(copied ? AT(grid, row - 1, column) : ". "[random_chance(random, spaces)]);
        }
    }
    AT(grid, 0, 0) = ". "[random_chance(random, 90)];
}

static void random_level(sheet *level, random_source *random) {
    const size_t wildness = random_between(random, 0, 100);
    const int margin = random_chance(random, 20) ? random_int(random, 0, level->width - 1) : 0;
    int row = 0;
    for (int column = margin; column < level->width; column++) {
        const int next = random_int(random, 0, level->height - 1);
        const bool leaps = column == margin || random_chance(random, wildness);
        row = leaps ? next : row + (next > row) - (next < row);
        AT(level, row, column) = '=';
    }
}

static void random_board(sheet *board, random_source *random) {
    const size_t logs = random_between(random, 40, 110);
    for (int row = 1; row < board->height - 1; row++) {
        for (int column = 0; column < board->width; column++) {
            AT(board, row, column) = "01"[random_chance(random, logs)];
        }
        AT(board, row, board->width) = "<>"[random_chance(random, 50)];
    }
    AT(board, board->height - 1, random_int(random, 0, board->width - 1)) = 'F';
}

void sample_random(sheet *puzzle, mazesolve_kind kind, int width, int height,
                   random_source *random) {
    static void (*const makers[])(sheet *, random_source *) = {random_grid, random_level,
                                                               random_board};
    start_sheet(puzzle, kind, width, height);
    makers[kind](puzzle, random);
    trim_level(puzzle);
}

const char *sheet_text(const sheet *puzzle) {
    static char text[2 * MOST_CHARACTERS];
    char *end = text;
    for (int row = 0; row < puzzle->height; row++) {
        const size_t length = (size_t)puzzle->width + (AT(puzzle, row, puzzle->width) != '\0');
        memcpy(end, &AT(puzzle, row, 0), length);
        end += length;
        *end++ = '\n';
    }
    *end = '\0';
    return text;
}

void assert_no_fault(const char *fault, const sheet *puzzle) {
    if (fault != NULL) {
        fail_msg("%s:\n%s", fault, sheet_text(puzzle));
    }
}

mazesolve_grid *load_as(const sheet *puzzle, const char *text) {
    static sheet loaded;
    mazesolve_grid *grid = NULL;
    mazesolve_error error;
    if (mazesolve_grid_parse(puzzle->kind, text, strlen(text), &grid, &error) != MAZESOLVE_OK) {
        fail_msg("%zu:%zu: %s:\n%s", error.line, error.column, error.message, text);
    }
    assert_true(sheet_from_grid(&loaded, grid));
    assert_int_equal(loaded.width, puzzle->width);
    assert_int_equal(loaded.height, puzzle->height);
    assert_memory_equal(loaded.characters, puzzle->characters,
                        (size_t)(puzzle->width + 1) * (size_t)puzzle->height);
    return grid;
}
