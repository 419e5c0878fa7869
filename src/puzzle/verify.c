/* Replays an answer by the rule for one move, without any search. */
#include "puzzle/puzzle.h"

#include "support/sizes.h"
#include "support/utf8.h"

#include <string.h>

enum { LONGEST_QUOTE = 24, RIGHT_ARROW = 0x2192, MINUS_SIGN = 0x2212 };

/* One word of a route: a column, or a letter with its count. */
typedef struct {
    const char *text;
    const char *end;
    size_t number; /* the column, or the count, which is 1 if none is written */
} route_word;

typedef struct {
    const mazesolve_grid *grid;
    const char *answer;
    spot at;
    size_t words;
    size_t moves;
    size_t moves_from_counts;
    bool wrong; /* the rest is then only checked for being a route */
    mazesolve_error *why;
} replay;

/* Unlike toupper, this is the same in every locale. */
static int capital(char letter) {
    return letter >= 'a' && letter <= 'z' ? letter - 'a' + 'A' : letter;
}

static size_t column_in_answer(const replay *run, const char *text) {
    return count_characters(run->answer, (size_t)(text - run->answer)) + 1;
}

/* A word processor puts other spaces and dashes in place of those that were typed. This returns the
 * typed character, and its size in bytes. */
static int32_t typed_character(const char *text, size_t *size) {
    const int32_t code = mazesolve_utf8_decode(text, size);
    if (code == NO_BREAK_SPACE || code == 0x202f || is_within(code, 0x2000, 0x200a)) {
        return ' ';
    }
    return is_within(code, 0x2010, 0x2015) || code == MINUS_SIGN ? '-' : code;
}

/* Steps over spaces, and over commas too if `or_commas`. */
static const char *skip_spaces(const char *text, bool or_commas) {
    size_t size = 0;
    while (typed_character(text, &size) == ' ' || (or_commas && *text == ',')) {
        text += size;
    }
    return text;
}

const char *mazesolve_skip_spaces(const char *text) {
    return skip_spaces(text, false);
}

/* Whether nothing is left but the spaces, commas, full stop and line end that may close an answer.
 */
static bool is_at_end(const char *text) {
    text = skip_spaces(text, true);
    text = skip_spaces(text + (*text == '.'), false);
    return *text == '\0' || strcmp(text, "\n") == 0 || strcmp(text, "\r\n") == 0;
}

static const char *skip_separators(const char *text) {
    for (size_t size = 0;; text += size) {
        const int32_t character = typed_character(text, &size);
        if (character == '-') {
            size += text[size] == '>';
        } else if (character != ' ' && character != ',' && character != RIGHT_ARROW) {
            return text;
        }
    }
}

/* Whether the whole answer is these words, which are in capitals. */
static bool says(const char *answer, const char *words) {
    answer = skip_spaces(answer, false);
    for (const char *letter = words; *letter != '\0'; letter++) {
        if (*letter == ' ') {
            answer = skip_spaces(answer, false);
        } else if (capital(*answer++) != *letter) {
            return false;
        }
    }
    return is_at_end(answer);
}

/* False if no word starts here. A number too large to hold is as good as the largest. */
static bool read_word(const char *letters, const char *text, route_word *word) {
    if (letters != NULL && (*text == '\0' || strchr(letters, capital(*text)) == NULL)) {
        return false;
    }
    const char *digits = letters != NULL ? text + 1 : text;
    *word = (route_word){.text = text, .end = digits};
    for (; is_within(*word->end, '0', '9'); word->end++) {
        const size_t digit = (size_t)(*word->end - '0');
        word->number = word->number < SIZE_MAX / 10 ? word->number * 10 + digit : SIZE_MAX;
    }
    if (word->end == digits) {
        word->number = 1;
    }
    return word->end > text;
}

/* A player without choices has at most one move. This names where it lands, if that was not `move`.
 */
static void explain_landing(const replay *run, spot from, int move) {
    const puzzle_kind *kind = kind_of(run->grid);
    for (int other = -kind->longest_move; other <= kind->longest_move; other++) {
        spot to = from;
        (void)kind->move(run->grid, from, other, &to);
        if (other != move && !same_spot(to, from)) {
            mazesolve_error_append(run->why, ", and lands in column %zu", place_of(to).column);
        }
    }
}

static void explain_bad_move(replay *run, route_word word, size_t step, mazesolve_place from,
                             const char *fault) {
    const int length = (int)smaller((size_t)(word.end - word.text), LONGEST_QUOTE);
    mazesolve_error_set(run->why, 1, column_in_answer(run, word.text), "move %zu (", run->moves);
    if (kind_of(run->grid)->letters == NULL) {
        mazesolve_error_append(run->why, "to column %.*s", length, word.text);
    } else if (length > 1 || run->moves_from_counts > 0) {
        mazesolve_error_append(run->why, "step %zu of run %zu, %.*s,", step, run->words, length,
                               word.text);
    } else {
        mazesolve_error_append(run->why, "%c", *word.text);
    }
    mazesolve_error_append(run->why, " from row %zu, column %zu) %s", from.row, from.column, fault);
}

static void make_moves(replay *run, route_word word, int move, size_t count) {
    for (size_t step = 1; step <= count && !run->wrong; step++) {
        const spot from = run->at;
        const char *fault = kind_of(run->grid)->move(run->grid, from, move, &run->at);
        run->moves++;
        if (fault != NULL) {
            run->wrong = true;
            explain_bad_move(run, word, step, place_of(from), fault);
            if (!has_choices(kind_of(run->grid))) {
                explain_landing(run, from, move);
            }
        }
    }
}

static mazesolve_status replay_letter(replay *run, route_word word) {
    const puzzle_kind *kind = kind_of(run->grid);
    if (word.number == 0) {
        mazesolve_error_set(run->why, 1, column_in_answer(run, word.text),
                            "this is not a route; a count is at least 1");
        return MAZESOLVE_MALFORMED;
    }
    if (word.number - 1 > longest_answer(run->grid) - run->moves_from_counts) {
        mazesolve_error_set(run->why, 1, column_in_answer(run, word.text),
                            "the counts add more moves than the limit for this puzzle, %zu",
                            longest_answer(run->grid));
        return MAZESOLVE_TOO_LARGE;
    }
    run->moves_from_counts += word.number - 1;
    const ptrdiff_t index = strchr(kind->letters, capital(*word.text)) - kind->letters;
    make_moves(run, word, (int)index - kind->longest_move, word.number);
    return MAZESOLVE_OK;
}

static mazesolve_status replay_column(replay *run, route_word word) {
    const size_t here = place_of(run->at).column;
    if (run->words > 1) {
        /* One more than the longest move is as wrong as any longer one. */
        const int size =
            (int)smaller(distance(here, word.number), (size_t)kind_of(run->grid)->longest_move + 1);
        make_moves(run, word, word.number < here ? -size : size, 1);
    } else if (word.number != here) {
        run->wrong = true;
        mazesolve_error_set(run->why, 1, column_in_answer(run, word.text),
                            "before move 1, the route must start at column %zu", here);
    }
    return MAZESOLVE_OK;
}

/* A hyphen or an arrow stands only between two words, so "-1" is no column. */
static mazesolve_status replay_route(replay *run) {
    const puzzle_kind *kind = kind_of(run->grid);
    const char *rest = run->answer;
    const char *next = skip_spaces(rest, true);
    for (route_word word; read_word(kind->letters, next, &word); next = skip_separators(rest)) {
        run->words++;
        const mazesolve_status status =
            kind->letters != NULL ? replay_letter(run, word) : replay_column(run, word);
        if (status != MAZESOLVE_OK) {
            return status;
        }
        rest = word.end;
    }
    if (!is_at_end(rest)) {
        mazesolve_error_set(run->why, 1, column_in_answer(run, next),
                            "this is not a route; write %s, or false", kind->route_words);
        return MAZESOLVE_MALFORMED;
    }
    return MAZESOLVE_OK;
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

static void explain_end(const replay *run) {
    const mazesolve_place last = place_of(run->at);
    if (is_at_end(run->answer)) {
        mazesolve_error_set(run->why, 1, 1, "there is no answer");
        return;
    }
    mazesolve_error_set(
        run->why, 1, column_in_answer(run, run->answer + strcspn(run->answer, "\r\n")),
        "after %zu move%s the route ends at row %zu, column %zu, which is not the goal", run->moves,
        plural(run->moves), last.row, last.column);
}

mazesolve_status mazesolve_verify(const mazesolve_grid *grid, const char *answer, bool *right,
                                  mazesolve_error *why) {
    *right = false;
    if (says(answer, "TRUE") || says(answer, "YES")) {
        mazesolve_error_set(
            why, 1, 1,
            "if there is a way, write the route, with %s (to check a program that prints "
            "true or false, run mazesolve-judge)",
            kind_of(grid)->route_words);
        return MAZESOLVE_MALFORMED;
    }
    if (says(answer, "FALSE") || says(answer, "NO")) {
        return verify_false(grid, right, why);
    }
    replay run = {.grid = grid, .answer = answer, .at = grid->start, .why = why};
    const mazesolve_status status = says(answer, "NO MOVES") ? MAZESOLVE_OK : replay_route(&run);
    if (status != MAZESOLVE_OK || run.wrong) {
        return status;
    }
    *right = kind_of(grid)->is_goal(grid, run.at);
    if (!*right) {
        explain_end(&run);
    }
    return MAZESOLVE_OK;
}
