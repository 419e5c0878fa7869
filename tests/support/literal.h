/* The rules as the manual words them, on plain characters. It shares no code with the solvers. */
#ifndef TESTS_LITERAL_H
#define TESTS_LITERAL_H

#include <mazesolve/common.h>

#include <stdbool.h>

enum { MOST_CHARACTERS = 1 << 15, MOST_MOVES = 3 * 4 * 4 * 4, UNSOLVABLE = -1 };

/* Each row has width + 1 characters. The last is a lane's arrow, and otherwise NUL. */
typedef struct {
    mazesolve_kind kind;
    int width;
    int height;
    char characters[MOST_CHARACTERS];
} sheet;

/* Counted from 0. */
typedef struct {
    int row;
    int column;
} point;

#define AT(puzzle, row, column) ((puzzle)->characters[(row) * ((puzzle)->width + 1) + (column)])

typedef struct {
    int moves;    /* the fewest, or UNSOLVABLE */
    int progress; /* from 1: the lowest row, the furthest column, or the frog's last turn */
    bool drowned;
} outcome;

/* The naive rules have no wraps and no jumps to the left. */
outcome literal_solve(const sheet *puzzle, bool naive);
outcome literal_solve_from(const sheet *puzzle, point start, bool naive);

point literal_start(const sheet *puzzle);
bool literal_may_stand(const sheet *puzzle, point at);

/* The character there after some turns, or NUL. */
char literal_cell(const sheet *puzzle, point at, int turn);

/* Where one move can lead, perhaps with repeats. */
int literal_moves(const sheet *puzzle, point from, point ends[MOST_MOVES]);

/* The fewest moves away from the goal on any route, or UNSOLVABLE. */
int literal_setbacks(const sheet *puzzle);

/* The fewest setbacks on any shortest route, and the setbacks on a given route. */
int literal_setbacks_if_shortest(const sheet *puzzle);
int literal_route_setbacks(const sheet *puzzle, const point *places, int count);

/* Whether the places lead from the start to the goal by legal moves. */
bool literal_route_wins(const sheet *puzzle, const point *places, int count);

/* Whether some choice of at most `edits` edits makes it solvable. It tries them all. */
bool literal_repairable(sheet *puzzle, int edits);

/* The edits that turn one puzzle into the other, or -1 if no edits can. */
int literal_edits_between(const sheet *before, const sheet *after);

#endif
