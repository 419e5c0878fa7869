/* Puzzles for property tests, made without the product's generators. */
#ifndef TESTS_SAMPLES_H
#define TESTS_SAMPLES_H

#include "support/compare.h"
#include "support/random.h"

/* How many puzzles there are of a size. */
uint64_t sample_count(mazesolve_kind kind, int width, int height);

/* The puzzle with that number among them. */
void sample_numbered(sheet *puzzle, mazesolve_kind kind, int width, int height, uint64_t number);

/* Each has its own density, so that some are solvable and some not. */
void sample_random(sheet *puzzle, mazesolve_kind kind, int width, int height,
                   random_source *random);

/* The puzzle as a clean file. It lasts until the next call. */
const char *sheet_text(const sheet *puzzle);

/* Loads text, and fails the test unless that gives this very puzzle. */
mazesolve_grid *load_as(const sheet *puzzle, const char *text);

/* Fails the test, and shows the puzzle, unless `fault` is NULL. */
void assert_no_fault(const char *fault, const sheet *puzzle);

static inline int random_int(random_source *random, int least, int most) {
    return (int)random_between(random, (size_t)least, (size_t)most);
}

#endif
