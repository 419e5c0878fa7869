/* Random puzzles. Each kind sketches a solvable one; the checks and near misses are shared. */
#ifndef MAZESOLVE_AUTHOR_GENERATE_H
#define MAZESOLVE_AUTHOR_GENERATE_H

#include "author/edit.h"
#include "puzzle/rules.h"
#include "support/random.h"

typedef enum { GENERATE_SOLVABLE, GENERATE_UNSOLVABLE, GENERATE_TRICKY } generate_mode;

/* A puzzle as text in the usual symbols. It starts as lines of spaces. */
typedef struct {
    char *text;
    size_t width;
    size_t height;
    size_t stride;
    bool tricky;
    random_source *random;
} puzzle_sketch;

typedef struct {
    size_t width;
    size_t height;
} puzzle_size;

typedef struct {
    const puzzle_rules *rules;
    puzzle_size smallest;
    puzzle_size usual;
    size_t greatest_height;
    /* Draws a puzzle that is likely to be what is wanted, at any size. False if memory ran out. */
    bool (*sketch)(const puzzle_sketch *sketch);
    /* The rule without the part that solvers miss. */
    move_rule *naive_move;
    /* An edit that may cut a route at this position, and that a repair could undo. */
    puzzle_edit (*spoil)(const mazesolve_grid *grid, size_t position, random_source *random);
} puzzle_generator;

extern const puzzle_generator mazesolve_cursor_generator;
extern const puzzle_generator mazesolve_platform_generator;
extern const puzzle_generator mazesolve_frog_generator;

/* A row's characters: its cells, and an arrow if the kind has them. */
static inline size_t line_length_of(const puzzle_generator *generator, puzzle_size size) {
    return size.width + (generator->rules->format.symbols.arrow[0] != '\0' ? 1 : 0);
}

/* The size must be within the generator's bounds and HIGHEST_MAX_CELLS. The caller owns *grid.
 * It fails only with NO_MEMORY. */
mazesolve_status mazesolve_generate(const puzzle_generator *generator, generate_mode mode,
                                    puzzle_size size, uint64_t seed, mazesolve_grid **grid);

#endif
