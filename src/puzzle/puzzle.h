/* The three kinds of puzzle share most of their code. Each kind fills in one puzzle_kind with its
 * rules, and that is all that the shared code knows about it. The rest of this header declares the
 * shared code: routes, exploring, edits and random puzzles. */
#ifndef MAZESOLVE_PUZZLE_PUZZLE_H
#define MAZESOLVE_PUZZLE_PUZZLE_H

#include "grid/grid.h"
#include "support/array.h"
#include "support/error.h"
#include "support/random.h"
#include "support/sizes.h"

#include <mazesolve/generate.h>
#include <mazesolve/play.h>

enum {
    LONGEST_MOVE = 3,      /* No move of any kind has a larger number. */
    EXTREMES_PER_KIND = 10 /* the length of each kind's list of extreme tests */
};

/* The rule for one move. A move is a small signed number: the change of column, or for the cursor a
 * direction. It returns NULL for a legal move, and otherwise says what is wrong. It sets *to for
 * every move that a route can hold, which may end in a fatal one. */
typedef const char *move_rule(const mazesolve_grid *grid, spot from, int move, spot *to);

/* Sorts legal moves into numbered classes. For a question such as "is this a setback?", the class
 * is 1 for yes and 0 for no. */
typedef int move_classifier(const mazesolve_grid *grid, spot from, spot to);

/* Fills in a solution that has only its grid and start. It fails only with NO_MEMORY. */
typedef mazesolve_status solver(mazesolve_solution *solution);

/* Adds the edits for an unsolvable puzzle, in any order. Only TOO_LARGE sets `error`. */
typedef mazesolve_status edit_finder(const mazesolve_grid *grid, edit_list *edits,
                                     mazesolve_error *error);

/* A setback is a move away from the goal. This stands for no wish about their number. */
#define ANY_SETBACKS SIZE_MAX

/* A sketch is a random puzzle that is likely to be what was asked for, before it is checked. */
typedef struct {
    mazesolve_grid *grid; /* a new grid to draw on */
    random_source *random;
    bool tricky;           /* Every route should need the kind's trick. */
    size_t setbacks;       /* the fewest that any route should have */
    bool wants_long_route; /* A long route matters more than good looks. */
} puzzle_sketch;

/* Draws a sketch of any size. False if memory ran out. */
typedef bool sketcher(const puzzle_sketch *sketch);

/* Picks an edit near a spot. The edit may cut a route through that spot, and a repair can undo it.
 */
typedef mazesolve_edit editor(const mazesolve_grid *grid, spot at, random_source *random);

typedef struct {
    size_t width;
    size_t height;
} puzzle_size;

/* What an extreme test has as much of as possible. A set bit is a space, a platform or a log. */
typedef enum {
    LONGEST_ROUTE,
    MOST_SETBACKS,
    MOST_SET_BITS,
    MOST_CLEAR_BITS,
    LAST_START, /* The start is as far right as possible. */
    AS_SKETCHED /* The first solvable sketch is taken as it is. */
} extreme_measure;

/* Describes a random test that is as extreme as its size allows. It always has the full height. */
typedef struct {
    size_t width; /* or 0 for the full width */
    extreme_measure measure;
    bool solvable;        /* If not, the puzzle is lost as near the goal as possible. */
    bool has_uniform_row; /* One row is all set bits in a solvable test, or else all clear bits. */
} extreme_test;

/* A fixed test, which can be drawn at any size that the generator takes. */
typedef struct {
    void (*draw)(mazesolve_grid *new_grid);
    size_t width;  /* at most, or 0 for the full width */
    size_t height; /* at most, or 0 for the full height */
} test_pattern;

typedef struct {
    grid_format format; /* This comes first, so that a grid's format leads to its kind. */

    /* The rules */
    move_rule *move;
    int longest_move;
    /* A letter for each move from -longest_move up, or NULL if routes are written as columns. */
    const char *letters;
    const char *route_words; /* what a route is made of, for messages */
    /* Whether a player may stand at a spot. The spot's row must be inside the grid. */
    bool (*may_stand)(const mazesolve_grid *grid, spot at);
    bool (*is_goal)(const mazesolve_grid *grid, spot at);
    /* NULL for a kind without choices, whose route goes as far as it can even if that is fatal. */
    move_classifier *is_setback;
    /* Where the cell that is at a spot on some turn began. NULL if cells never move. */
    spot (*original_spot)(const mazesolve_grid *grid, spot at, size_t turn);

    /* Solving and repairing */
    solver *fast_verdict; /* This works only from the usual start, and need not find the moves. */
    solver *find_route;
    edit_finder *find_edits;
    /* Works out the height and the start again, after the cells changed. May be NULL. */
    void (*refresh)(mazesolve_grid *grid);

    /* Random puzzles */
    puzzle_size smallest_legal_size; /* A height of 0 means that tests have the height asked for. */
    puzzle_size smallest_generated_size;
    puzzle_size usual_size;
    size_t greatest_height;
    puzzle_size (*size_for)(size_t setbacks); /* a size that always holds so many setbacks */
    sketcher *sketch;
    size_t sketch_overhead; /* A sketch takes as long as if it had this many more cells. */
    /* If not 0, an extreme test asks for no more setbacks than this, since each is slow to draw. */
    size_t most_extreme_setbacks;
    /* Fills a new grid with random cells, with no thought for the verdict. */
    void (*scatter)(mazesolve_grid *grid, random_source *random);
    editor *random_edit;
    /* Counts a feature that would give a near miss away at a glance. NULL if there is none. */
    size_t (*count_telltales)(const mazesolve_grid *grid);
    move_classifier *is_trick;    /* The trick is the move that solvers forget, such as a wrap. */
    const extreme_test *extremes; /* There are EXTREMES_PER_KIND. */
    const test_pattern *patterns; /* The most useful comes first, and an empty one ends the list. */
} puzzle_kind;

static inline const puzzle_kind *kind_of(const mazesolve_grid *grid) {
    return (const puzzle_kind *)grid->format;
}

/* Whether a player has moves to choose from. A frog has none. */
static inline bool has_choices(const puzzle_kind *kind) {
    return kind->is_setback != NULL;
}

/* Only for a kind whose routes are letters. */
static inline char letter_of(const puzzle_kind *kind, int move) {
    return kind->letters[kind->longest_move + move];
}

static inline bool may_stand(const mazesolve_grid *grid, spot at) {
    return at.row < grid->height && kind_of(grid)->may_stand(grid, at);
}

/* An answer may wander, but not without end. This limits the bytes in its line, and also the moves
 * that its counts add. `grid` is NULL for a puzzle that could not be read. */
static inline size_t longest_answer(const mazesolve_grid *grid) {
    enum { ALLOWANCE = 16 << 20, PER_CELL = 16 };
    const size_t cells = grid != NULL ? grid->width * grid->height : 0;
    return ALLOWANCE + smaller(cells, SIZE_MAX / 4 / PER_CELL) * PER_CELL;
}

/* Steps over the spaces of an answer, which may be those of a word processor: verify.c */
const char *mazesolve_skip_spaces(const char *text);

/* What a solver found, and the one way to step along its route: solution.c */

struct mazesolve_solution {
    const mazesolve_grid *grid;
    spot start;
    bool solvable;
    size_t progress; /* how far one can get, in the kind's own measure, counted from 1 */
    int8_t *moves;
    size_t move_count;
};

/*     for (route_walk walk = walk_of(solution); mazesolve_walk_next(&walk);) { ... } */
typedef struct {
    const mazesolve_solution *solution;
    size_t count; /* the moves made so far, including this move */
    int move;
    spot from;
    spot to; /* Before the first move, this is the start. */
} route_walk;

static inline route_walk walk_of(const mazesolve_solution *solution) {
    return (route_walk){.solution = solution, .to = solution->start};
}

/* Makes the next move, if there is one. */
bool mazesolve_walk_next(route_walk *walk);

/* Writes a route a piece at a time. Set the first two fields, and zero the rest. */
typedef struct {
    const mazesolve_solution *solution;
    char separator; /* between columns */
    size_t done;
    size_t column;
    char piece[1024];
} route_writer;

/* Fills `piece`, and returns its length, or 0 at the end. */
size_t mazesolve_write_route_piece(route_writer *writer);

/* A simple search by the rule for one move, for questions that need not be fast: explore.c */

/* Sets *fewest to the fewest moves of one class on any route, or to SIZE_MAX if there is no route.
 * `reached` then has every spot that can be reached. The caller frees it, or gives NULL, as it
 * may for `classify`. False if memory ran out. */
bool mazesolve_explore(const mazesolve_grid *grid, move_classifier *classify, int wanted_class,
                       size_t *fewest, bit_array *reached);

/* Edits, which repair a puzzle or turn it into a near miss: repair.c */

/* An edit flips the bit at `from`, and the one at `to` if that is another. */
static inline mazesolve_edit edit_of(spot from, spot to) {
    return (mazesolve_edit){place_of(from), place_of(to)};
}

static inline mazesolve_edit flip_of(spot at) {
    return edit_of(at, at);
}

static inline bool is_flip(mazesolve_edit edit) {
    return same_spot(spot_of(edit.from), spot_of(edit.to));
}

bool mazesolve_edits_add(edit_list *edits, mazesolve_edit edit);

mazesolve_edit mazesolve_edit_anywhere(const mazesolve_grid *grid, random_source *random);

/* Applying an edit again undoes it. */
void mazesolve_edits_apply(mazesolve_grid *grid, const mazesolve_edit *edits, size_t count);

/* Random puzzles: generate.c, extremes.c, test_set.c and generator.c */

typedef struct {
    const puzzle_kind *kind;
    mazesolve_mode mode;
    puzzle_size size;
    size_t setbacks;
    bool is_near_miss; /* of a puzzle that the mode makes */
    bool is_mixed;     /* A coin decides between the near miss and the puzzle itself. */
} puzzle_request;

struct mazesolve_generator {
    puzzle_request request; /* for the last puzzle, or for the whole set of tests */
    size_t settings[MAZESOLVE_NEAR_MISSES + 1];
    bool is_sized;        /* A width or a height was set. */
    bool is_known_to_fit; /* The settings have given a puzzle, so a seed that gives none is only
                             unlucky. */
    size_t made;
    size_t made_solvable; /* counted only in a mixed pack */
    uint64_t seed;        /* the seed of the last puzzle; at first, of the first puzzle */
    random_source later_seeds;
    mazesolve_grid **tests; /* the set of tests, once made; each becomes NULL when handed out */
};

/* Makes one puzzle. The size must have been checked. BAD_ARGUMENT if none was found. */
mazesolve_status mazesolve_make_puzzle(puzzle_request request, random_source *random,
                                       mazesolve_grid **grid);

/* Makes one extreme test within the request's size. *grid is NULL if none was found. False if
 * memory ran out. */
bool mazesolve_make_extreme(puzzle_request request, extreme_test wanted, random_source *random,
                            mazesolve_grid **grid);

/* Makes a whole set in `tests`, which the caller frees in any case. BAD_ARGUMENT if too few were
 * found. */
mazesolve_status mazesolve_make_tests(puzzle_request request, uint64_t seed, size_t count,
                                      mazesolve_grid **tests);

/* mazesolve_generator_new, once the kind is known. */
mazesolve_status mazesolve_generator_open(const puzzle_kind *kind, mazesolve_mode mode,
                                          uint64_t seed, mazesolve_generator **generator);

#endif
