/* Reads any bytes as each kind of puzzle, and holds all that loads against the literal rules. */
#include "cli/cli.h"
#include "present/presenter.h"
#include "support/compare.h"
#include "support/sizes.h"

#include <mazesolve/mazesolve.h>

#include <stdlib.h>
#include <string.h>

enum { MOST_CELLS = 4096, MOST_PUZZLES = 4, TALLEST_REPAIR = 6, LARGEST_BRUTE_FORCE = 48 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void expect_no(const char *fault) {
    if (fault != NULL) {
        (void)fprintf(stderr, "%s\n", fault);
        abort();
    }
}

static void check_grid(mazesolve_grid *grid, const char *answer) {
    static sheet puzzle;
    expect_no(sheet_from_grid(&puzzle, grid) ? compare_solvers(grid, &puzzle) : "past the limit");

    bool right = false;
    if (answer != NULL && mazesolve_verify(grid, answer, &right, NULL) == MAZESOLVE_OK && right) {
        const bool says_false = strpbrk(answer, "fF") != NULL;
        const bool solvable = literal_solve(&puzzle, false).moves != UNSOLVABLE;
        expect_no(says_false == solvable ? "verify passed a wrong answer" : NULL);
    }
    if (grid->kind != MAZESOLVE_PLATFORM || (grid->height <= TALLEST_REPAIR && grid->width < 400)) {
        int edits = 0;
        const bool small = grid->width * grid->height <= LARGEST_BRUTE_FORCE;
        expect_no(compare_repair(grid, &puzzle, small ? 3 : 0, &edits));
    }
}

/* A puzzle's title serves as an answer to verify. */
static void check_collection(mazesolve_kind kind, const char *text, size_t size, size_t pad) {
    mazesolve_reader *reader = mazesolve_reader_from_memory(kind, text, size);
    mazesolve_reader_set_max_cells(reader, MOST_CELLS);
    mazesolve_reader_set_pad(reader, pad);
    for (int i = 0; i < MOST_PUZZLES; i++) {
        mazesolve_grid *grid = NULL;
        if (mazesolve_reader_next(reader, &grid, NULL) == MAZESOLVE_OK) {
            check_grid(grid, mazesolve_reader_title(reader));
        }
        mazesolve_grid_free(grid);
    }
    mazesolve_reader_free(reader);
    expect_no(compare_chunks(kind, text, size, 1 + size % 5, pad));
}

/* Drawings, JSON and pictures are only checked for memory errors here. */
static void check_output(const char *kind, const char *text, size_t size) {
    static const char *const forms[] = {"--verbose", "--json", "--svg", "--route"};
    static FILE *sink;
    sink = sink != NULL ? sink : fopen("/dev/null", "w");
    FILE *in = fmemopen((void *)text, size, "r");
    const char *const argv[] = {kind, forms[size % COUNT_OF(forms)], "--max-cells=600", NULL};
    mazesolve_cli_run(argv, (cli_streams){in, sink, sink, false, true});
    (void)fclose(in);
}

static void check_generator(const puzzle_generator *generator, const uint8_t *data) {
    static sheet puzzle;
    const generate_mode mode = (generate_mode)(data[0] % 3);
    const puzzle_size size = {generator->smallest.width + data[1] % 8,
                              generator->smallest.height + data[2] % 4};
    mazesolve_grid *grid = NULL;
    const bool made = mazesolve_generate(generator, mode, size, data[3], &grid) == MAZESOLVE_OK &&
                      sheet_from_grid(&puzzle, grid);
    expect_no(made ? compare_mode(&puzzle, mode) : "nothing was generated");
    mazesolve_grid_free(grid);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const char *text = (const char *)data;
    for (mazesolve_kind kind = MAZESOLVE_CURSOR; kind <= MAZESOLVE_FROG && size > 0; kind++) {
        check_collection(kind, text, size, 0);
        check_output(mazesolve_presenters[kind]->name, text, size);
        if (size == 4) {
            check_generator(mazesolve_presenters[kind]->generator, data);
        }
    }
    check_collection(MAZESOLVE_CURSOR, text, size, 1 + size % 70);
    return 0;
}
