/* Replays an answer by the rule for one move, without any search. */
#include "puzzle/puzzle.h"

#include "support/sizes.h"

#include <string.h>

typedef struct {
    const mazesolve_grid *grid;
    const char *answer;
    spot at;
    size_t moves;
    bool wrong; /* the rest is then only checked for being a route */
    mazesolve_error *why;
} replay;

/* Unlike toupper, this is the same in every locale. */
static int capital(char letter) {
    return letter >= 'a' && letter <= 'z' ? letter - 'a' + 'A' : letter;
}

static size_t column_in_answer(const replay *run, const char *text) {
    return (size_t)(text - run->answer) + 1;
}

static bool says(const char *answer, const char *word) {
    answer += strspn(answer, " ");
    for (const char *letter = word; *letter != '\0'; letter++) {
        if (capital(*answer++) != *letter) {
            return false;
        }
    }
    return answer[strspn(answer, " ")] == '\0';
}

static void make_move(replay *run, int move, const char *text, size_t length) {
    if (run->wrong) {
        return;
    }
    run->moves++;
    const mazesolve_place from = place_of(run->at);
    const char *fault = kind_of(run->grid)->move(run->grid, run->at, move, &run->at);
    if (fault != NULL) {
        run->wrong = true;
        mazesolve_error_set(run->why, 1, column_in_answer(run, text),
                            "move %zu (%s%.*s from row %zu, column %zu) %s", run->moves,
                            kind_of(run->grid)->letters != NULL ? "" : "to column ",
                            (int)smaller(length, 24), text, from.row, from.column, fault);
    }
}

/* Each of these returns where the route's notation ends. */

static const char *replay_letters(replay *run) {
    const char *text = run->answer;
    for (; *text != '\0'; text++) {
        const char *letter = strchr(kind_of(run->grid)->letters, capital(*text));
        if (letter == NULL) {
            break;
        }
        if (*letter != ' ') {
            make_move(
                run, (int)(letter - kind_of(run->grid)->letters) - kind_of(run->grid)->longest_move,
                text, 1);
        }
    }
    return text;
}

static void go_to_column(replay *run, size_t column, const char *text, size_t length) {
    const size_t here = place_of(run->at).column;
    /* One more than the longest move is as wrong as any longer one. */
    const int size =
        (int)smaller(distance(here, column), (size_t)kind_of(run->grid)->longest_move + 1);
    make_move(run, column < here ? -size : size, text, length);
}

static const char *replay_columns(replay *run) {
    const size_t start = place_of(run->at).column;
    const char *text = run->answer + strspn(run->answer, " ,");
    for (bool first = true; *text >= '0' && *text <= '9'; first = false) {
        const size_t length = strspn(text, "0123456789");
        size_t column = 0;
        for (size_t i = 0; i < length; i++) {
            column = column < SIZE_MAX / 10 ? column * 10 + (size_t)(text[i] - '0') : SIZE_MAX;
        }
        if (!first) {
            go_to_column(run, column, text, length);
        } else if (column != start) {
            run->wrong = true;
            mazesolve_error_set(run->why, 1, column_in_answer(run, text),
                                "before move 1, the route must start at column %zu", start);
        }
        text += length + strspn(text + length, " ,");
    }
    return text;
}

static mazesolve_status verify_false(const mazesolve_grid *grid, bool *right,
                                     mazesolve_error *why) {
    bool solvable = false;
    const mazesolve_status status = mazesolve_solve(grid, &solvable);
    if (status != MAZESOLVE_OK) {
        return mazesolve_error_from_status(why, status);
    }
    *right = !solvable;
    if (solvable) {
        mazesolve_error_set(why, 1, 1, "it says false, but the puzzle is solvable");
    }
    return MAZESOLVE_OK;
}

mazesolve_status mazesolve_verify(const mazesolve_grid *grid, const char *answer, bool *right,
                                  mazesolve_error *why) {
    *right = false;
    if (says(answer, "TRUE")) {
        mazesolve_error_set(
            why, 1, 1,
            "verify checks routes, not verdicts; to check a solver that prints true or false, run "
            "mazesolve-judge");
        return MAZESOLVE_MALFORMED;
    }
    if (says(answer, "FALSE")) {
        return verify_false(grid, right, why);
    }
    replay run = {grid, answer, grid->start, 0, false, why};
    const char *end = kind_of(grid)->letters != NULL ? replay_letters(&run) : replay_columns(&run);
    if (*end != '\0') {
        mazesolve_error_set(why, 1, column_in_answer(&run, end),
                            "this is not a route; write %s, or false", kind_of(grid)->route_words);
        return MAZESOLVE_MALFORMED;
    }
    *right = !run.wrong && kind_of(grid)->is_goal(grid, run.at);
    if (!run.wrong && !*right) {
        const mazesolve_place last = place_of(run.at);
        mazesolve_error_set(why, 1, column_in_answer(&run, end),
                            "after %zu move%s the route ends at row %zu, column %zu, which is not "
                            "the goal",
                            run.moves, plural(run.moves), last.row, last.column);
    }
    return MAZESOLVE_OK;
}
