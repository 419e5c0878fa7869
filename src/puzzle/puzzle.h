/* The descriptor of a kind of puzzle, which is all that the shared code knows about it, and the
 * functions that work for any kind. */
#ifndef MAZESOLVE_PUZZLE_PUZZLE_H
#define MAZESOLVE_PUZZLE_PUZZLE_H

#include "grid/grid.h"
#include "support/array.h"
#include "support/error.h"
#include "support/random.h"

#include <mazesolve/generate.h>
#include <mazesolve/play.h>

enum { LONGEST_MOVE = 3, EXTREMES_PER_KIND = 10 };

/* The rule for one move. A move is a small signed number: the change of column, or for the cursor a
 * direction. It returns NULL for a legal move, and otherwise says what is wrong. It sets *to for
 * every move that a route can hold, which may end in a fatal one. */
typedef const char *move_rule(const mazesolve_grid *grid, spot from, int move, spot *to);

/* Returns the class of a legal move. One that answers a question returns 1 for yes. */
typedef int move_classifier(const mazesolve_grid *grid, spot from, spot to);

/* Fills in a solution that has only its grid and start. It fails only with NO_MEMORY. */
typedef mazesolve_status solver(mazesolve_solution *solution);

/* Adds the edits for an unsolvable puzzle, in any order. Only TOO_LARGE sets `error`. */
typedef mazesolve_status edit_finder(const mazesolve_grid *grid, edit_list *edits,
                                     mazesolve_error *error);

#define ANY_SETBACKS SIZE_MAX

/* A new grid to draw a puzzle on. */
typedef struct {
    mazesolve_grid *grid;
    random_source *random;
    bool tricky;
    size_t setbacks;
    bool wants_long_route; /* even at the cost of looking dull */
} puzzle_sketch;

/* Draws a puzzle that is likely to be what is wanted, at any size. False if memory ran out. */
typedef bool sketcher(const puzzle_sketch *sketch);

/* An edit near a spot. If a route passes there, it may cut that, and a repair could undo it. */
typedef mazesolve_edit editor(const mazesolve_grid *grid, spot at, random_source *random);

typedef struct {
    size_t width;
    size_t height;
} puzzle_size;

/* What an extreme test has the most of. */
typedef enum {
    LONGEST_ROUTE,
    MOST_SETBACKS,
    MOST_SET_BITS,
    MOST_CLEAR_BITS,
    LAST_START,
    AS_SKETCHED
} extreme_measure;

/* A test at the edge of what fits. An unsolvable one is lost as late as can be. */
typedef struct {
    size_t width; /* or 0 for the full width; it has the full height */
    extreme_measure measure;
    bool solvable;
    bool has_uniform_row; /* all set bits if it is solvable, and else all clear */
} extreme_test;

/* Draws a fixed test on a new grid of any size that the generator takes. */
typedef void test_pattern(mazesolve_grid *grid);

typedef struct {
    grid_format format; /* first, so that a grid's format leads to its kind */

    move_rule *move;
    int longest_move;
    /* A letter for each move from -longest_move up, or NULL if routes are written as columns. */
    const char *letters;
    const char *route_words;                                /* what a route is made of */
    bool (*may_stand)(const mazesolve_grid *grid, spot at); /* in a row of the grid */
    bool (*is_goal)(const mazesolve_grid *grid, spot at);
    /* NULL for a kind without choices, whose route goes as far as it can even if that is fatal. */
    move_classifier *is_setback;
    /* Where the cell began that is at a spot on some turn. NULL if cells never move. */
    spot (*original_spot)(const mazesolve_grid *grid, spot at, size_t turn);

    solver *fast_verdict; /* from the usual start only, and without the moves */
    solver *find_route;

    edit_finder *find_edits;
    /* Works out again what follows from the cells, after they changed. May be NULL. */
    void (*refresh)(mazesolve_grid *grid);

    puzzle_size tiniest_size;  /* that the rules allow; height 0 means the height asked for */
    puzzle_size smallest_size; /* that the generator takes */
    puzzle_size usual_size;
    size_t greatest_height;
    puzzle_size (*size_for)(size_t setbacks); /* that is sure to hold so many */
    sketcher *sketch;
    size_t sketch_overhead; /* A sketch takes as long as if it had this many more cells. */
    void (*scatter)(mazesolve_grid *grid, random_source *random); /* pure noise, on a new grid */
    editor *random_edit;
    move_classifier *is_trick;     /* the part of the rule that solvers miss */
    const extreme_test *extremes;  /* EXTREMES_PER_KIND of them */
    test_pattern *const *patterns; /* the most useful first, and then NULL */
} puzzle_kind;

static inline const puzzle_kind *kind_of(const mazesolve_grid *grid) {
    return (const puzzle_kind *)grid->format;
}

/* Whether a player has moves to choose from. A frog has none. */
static inline bool has_choices(const puzzle_kind *kind) {
    return kind->is_setback != NULL;
}

static inline bool may_stand(const mazesolve_grid *grid, spot at) {
    return at.row < grid->height && kind_of(grid)->may_stand(grid, at);
}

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
    size_t count; /* the moves made, with this one */
    int move;
    spot from;
    spot to; /* before the first move, the start */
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

/* The difficulty of a puzzle with choices: the fewest setbacks on any route, or else SIZE_MAX. */
static inline bool count_setbacks(const mazesolve_grid *grid, size_t *fewest) {
    return mazesolve_explore(grid, kind_of(grid)->is_setback, 1, fewest, NULL);
}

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
} puzzle_request;

struct mazesolve_generator {
    puzzle_request request; /* of the last puzzle, or of the whole set of tests */
    size_t settings[MAZESOLVE_MAX_CELLS + 1];
    bool is_sized;        /* a width or a height was set */
    bool is_known_to_fit; /* The settings have given a puzzle, so a seed that gives none is only
                             unlucky. */
    size_t made;
    uint64_t seed; /* of the last puzzle, or of the first until that is made */
    random_source later_seeds;
    mazesolve_grid **tests; /* those not yet handed out, if the set is made */
};

/* One puzzle, for a size that was checked. BAD_ARGUMENT if none was found. */
mazesolve_status mazesolve_make_puzzle(puzzle_request request, random_source *random,
                                       mazesolve_grid **grid);

/* The request's size is the largest. *grid is NULL if none was found. False if memory ran out. */
bool mazesolve_make_extreme(puzzle_request request, extreme_test wanted, random_source *random,
                            mazesolve_grid **grid);

/* Fills `tests`, which the caller frees in any case. BAD_ARGUMENT if too few were found. */
mazesolve_status mazesolve_make_tests(puzzle_request request, uint64_t seed, size_t count,
                                      mazesolve_grid **tests);

/* mazesolve_generator_new, once the kind is known. */
mazesolve_status mazesolve_generator_open(const puzzle_kind *kind, mazesolve_mode mode,
                                          uint64_t seed, mazesolve_generator **generator);

#endif
