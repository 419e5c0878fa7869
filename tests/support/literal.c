#include "support/literal.h"

#include <string.h>

static char character_at(const sheet *puzzle, int row, int column) {
    if (row < 0 || row >= puzzle->height || column < 0 || column >= puzzle->width) {
        return '\0';
    }
    return AT(puzzle, row, column);
}

static bool same(point a, point b) {
    return a.row == b.row && a.column == b.column;
}

static const point directions[4] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

static int cursor_moves(const sheet *puzzle, point from, bool naive, point *ends) {
    int count = 0;
    for (int i = 0; i < 4; i++) {
        point to = {from.row + directions[i].row, from.column + directions[i].column};
        if (to.column > puzzle->width && !naive) {
            to = (point){to.row + 1, 0};
        } else if (to.column < 0 && !naive) {
            to = (point){to.row - 1, puzzle->width};
        }
        if (character_at(puzzle, to.row, to.column - 1) == ' ' ||
            character_at(puzzle, to.row, to.column) == ' ') {
            ends[count++] = to;
        }
    }
    return count;
}

/* Tries every sequence of three steps, and notes each platform that it passes over. */
static int platform_moves(const sheet *puzzle, point from, bool naive, point *ends) {
    int count = 0;
    for (int steps = 0; steps < 4 * 4 * 4; steps++) {
        point player = {from.row - 1, from.column};
        for (int step = 0; step < 3; step++) {
            player.row += directions[steps >> 2 * step & 3].row;
            player.column += directions[steps >> 2 * step & 3].column;
            if (character_at(puzzle, player.row, player.column) == '=') {
                break;
            }
            if (character_at(puzzle, player.row + 1, player.column) == '=' &&
                (player.column > from.column || (player.column < from.column && !naive))) {
                ends[count++] = (point){player.row + 1, player.column};
            }
        }
    }
    return count;
}

static int moves_from(const sheet *puzzle, point from, bool naive, point ends[MOST_MOVES]) {
    return (puzzle->kind == MAZESOLVE_CURSOR ? cursor_moves : platform_moves)(puzzle, from, naive,
                                                                              ends);
}

point literal_start(const sheet *puzzle) {
    for (int column = 0; column < puzzle->width; column++) {
        for (int row = 0; row < puzzle->height; row++) {
            if (AT(puzzle, row, column) == '=' || AT(puzzle, row, column) == 'F') {
                return (point){row, column};
            }
        }
    }
    return (point){0, 0};
}

static int progress_at(const sheet *puzzle, point place) {
    return 1 + (puzzle->kind == MAZESOLVE_CURSOR ? place.row : place.column);
}

static bool wins_at(const sheet *puzzle, point place) {
    return progress_at(puzzle, place) ==
           (puzzle->kind == MAZESOLVE_CURSOR ? puzzle->height : puzzle->width);
}

static outcome search(const sheet *puzzle, point start, bool naive) {
    static int moves[MOST_CHARACTERS]; /* plus 1 */
    static point queue[MOST_CHARACTERS];
    const int stride = puzzle->width + 1;
    memset(moves, 0, sizeof *moves * (size_t)stride * (size_t)puzzle->height);
    queue[0] = start;
    moves[queue[0].row * stride + queue[0].column] = 1;
    outcome result = {UNSOLVABLE, 0, false};
    for (int head = 0, tail = 1; head < tail; head++) {
        const point from = queue[head];
        const int so_far = moves[from.row * stride + from.column];
        if (progress_at(puzzle, from) > result.progress) {
            result.progress = progress_at(puzzle, from);
        }
        if (wins_at(puzzle, from)) {
            result.moves = so_far - 1;
            break;
        }
        point ends[MOST_MOVES];
        for (int i = moves_from(puzzle, from, naive, ends); i-- > 0;) {
            if (moves[ends[i].row * stride + ends[i].column] == 0) {
                moves[ends[i].row * stride + ends[i].column] = so_far + 1;
                queue[tail++] = ends[i];
            }
        }
    }
    return result;
}

static void move_lane(char *lane, int width, bool naive) {
    const bool rightwards = lane[width] == '>';
    const char leaving = lane[rightwards ? width - 1 : 0];
    memmove(lane + rightwards, lane + !rightwards, (size_t)width - 1);
    lane[rightwards ? 0 : width - 1] = (char)(naive ? '0' : leaving);
}

static point landings[MOST_CHARACTERS];

static outcome play_frog(const sheet *puzzle, point frog, bool naive) {
    static sheet board;
    board.width = puzzle->width;
    memcpy(board.characters, puzzle->characters,
           (size_t)(puzzle->width + 1) * (size_t)puzzle->height);
    const int earlier_turns = puzzle->height - 1 - frog.row;
    landings[0] = frog;
    for (int turn = 1; frog.row > 0; turn++) {
        for (int row = 1; row < puzzle->height - 1; row++) {
            move_lane(&AT(&board, row, 0), board.width, naive);
        }
        if (turn <= earlier_turns) {
            continue;
        }
        const char arrow = AT(&board, frog.row, board.width);
        frog.column += (arrow == '>') - (arrow == '<');
        if (frog.column < 0 || frog.column >= board.width) {
            return (outcome){UNSOLVABLE, turn, false};
        }
        frog.row--;
        landings[turn - earlier_turns] = frog;
        if (AT(&board, frog.row, frog.column) == '0') {
            return (outcome){UNSOLVABLE, turn, true};
        }
    }
    return (outcome){puzzle->height - 1 - earlier_turns, puzzle->height - 1, false};
}

outcome literal_solve_from(const sheet *puzzle, point start, bool naive) {
    return (puzzle->kind == MAZESOLVE_FROG ? play_frog : search)(puzzle, start, naive);
}

outcome literal_solve(const sheet *puzzle, bool naive) {
    return literal_solve_from(puzzle, literal_start(puzzle), naive);
}

char literal_cell(const sheet *puzzle, point at, int turn) {
    static char row[MOST_CHARACTERS];
    if (at.row < 0 || at.row >= puzzle->height || at.column < 0 || at.column > puzzle->width) {
        return '\0';
    }
    memcpy(row, &AT(puzzle, at.row, 0), (size_t)puzzle->width + 1);
    for (; turn > 0 && row[puzzle->width] != '\0'; turn--) {
        move_lane(row, puzzle->width, false);
    }
    return (char)(row[at.column] == 'F' ? '1' : row[at.column]);
}

bool literal_may_stand(const sheet *puzzle, point at) {
    if (puzzle->kind == MAZESOLVE_CURSOR) {
        return same(at, (point){0, 0}) || character_at(puzzle, at.row, at.column) == ' ' ||
               character_at(puzzle, at.row, at.column - 1) == ' ';
    }
    const char cell = literal_cell(puzzle, at, puzzle->height - 1 - at.row);
    return cell == '=' || cell == '1';
}

int literal_moves(const sheet *puzzle, point from, point ends[MOST_MOVES]) {
    if (puzzle->kind != MAZESOLVE_FROG) {
        return moves_from(puzzle, from, false, ends);
    }
    const char arrow = AT(puzzle, from.row, puzzle->width);
    ends[0] = (point){from.row - 1, from.column + (arrow == '>') - (arrow == '<')};
    return literal_may_stand(puzzle, ends[0]);
}

static bool is_setback(const sheet *puzzle, point from, point to) {
    return progress_at(puzzle, to) < progress_at(puzzle, from);
}

/* The least cost of a route, if each move costs `move_cost` and each setback 1 more. */
static int least_cost(const sheet *puzzle, int move_cost) {
    static int fewest[MOST_CHARACTERS]; /* plus 1 */
    const int stride = puzzle->width + 1;
    const point start = literal_start(puzzle);
    int best = UNSOLVABLE;
    memset(fewest, 0, sizeof fewest);
    fewest[start.row * stride + start.column] = 1;
    for (bool changed = true; changed;) {
        changed = false;
        for (int i = 0; i < stride * puzzle->height; i++) {
            const point from = {i / stride, i % stride};
            point ends[MOST_MOVES];
            for (int end = fewest[i] > 0 ? moves_from(puzzle, from, false, ends) : 0; end-- > 0;) {
                int *known = &fewest[ends[end].row * stride + ends[end].column];
                const int found = fewest[i] + move_cost + is_setback(puzzle, from, ends[end]);
                if (*known == 0 || found < *known) {
                    *known = found;
                    changed = true;
                }
            }
            if (fewest[i] > 0 && wins_at(puzzle, from) &&
                (best == UNSOLVABLE || fewest[i] <= best)) {
                best = fewest[i] - 1;
            }
        }
    }
    return best;
}

int literal_setbacks(const sheet *puzzle) {
    return least_cost(puzzle, 0);
}

int literal_setbacks_if_shortest(const sheet *puzzle) {
    return least_cost(puzzle, MOST_CHARACTERS) % MOST_CHARACTERS;
}

int literal_route_setbacks(const sheet *puzzle, const point *places, int count) {
    int setbacks = 0;
    for (int i = 1; i < count; i++) {
        setbacks += is_setback(puzzle, places[i - 1], places[i]);
    }
    return setbacks;
}

bool literal_route_wins(const sheet *puzzle, const point *places, int count) {
    if (puzzle->kind == MAZESOLVE_FROG) {
        return play_frog(puzzle, literal_start(puzzle), false).moves == count - 1 &&
               memcmp(places, landings, sizeof *places * (size_t)count) == 0;
    }
    for (int i = 1; i < count; i++) {
        point ends[MOST_MOVES];
        int end = moves_from(puzzle, places[i - 1], false, ends);
        while (end > 0 && !same(ends[end - 1], places[i])) {
            end--;
        }
        if (end == 0) {
            return false;
        }
    }
    return same(places[0], literal_start(puzzle)) && wins_at(puzzle, places[count - 1]);
}

/* What one edit makes of a character, or NUL. For a platform that is the place it moves to. */
static char edited(const sheet *puzzle, char character) {
    const char *from = puzzle->kind == MAZESOLVE_PLATFORM ? " " : ".0<>";
    const char *to = puzzle->kind == MAZESOLVE_PLATFORM ? "=" : " 1><";
    const char *found = strchr(from, character);
    return (char)(found != NULL ? to[found - from] : '\0');
}

/* NOLINTNEXTLINE(misc-no-recursion): only as deep as the few edits */
static bool try_edits(sheet *puzzle, int edits, int first) {
    const int stride = puzzle->width + 1;
    bool solvable = literal_solve(puzzle, false).moves != UNSOLVABLE;
    for (int i = first; i < stride * puzzle->height && edits > 0 && !solvable; i++) {
        const char before = puzzle->characters[i];
        char *platform = NULL;
        for (int row = 0; row < puzzle->height; row++) {
            platform = AT(puzzle, row, i % stride) == '=' ? &AT(puzzle, row, i % stride) : platform;
        }
        if (edited(puzzle, before) == '\0' ||
            (puzzle->kind == MAZESOLVE_PLATFORM && platform == NULL)) {
            continue;
        }
        puzzle->characters[i] = edited(puzzle, before);
        if (platform != NULL) {
            *platform = ' ';
        }
        solvable = try_edits(puzzle, edits - 1, i + 1);
        if (platform != NULL) {
            *platform = '=';
        }
        puzzle->characters[i] = before;
    }
    return solvable;
}

bool literal_repairable(sheet *puzzle, int edits) {
    return try_edits(puzzle, edits, 0);
}

int literal_edits_between(const sheet *before, const sheet *after) {
    int edits = 0;
    for (int column = 0; column <= before->width; column++) {
        int platforms_gained = 0;
        for (int row = 0; row < before->height; row++) {
            const char was = AT(before, row, column);
            const char is = AT(after, row, column);
            platforms_gained += (is == '=') - (was == '=');
            if (was != is && was != '=' && edited(before, was) != is) {
                return -1;
            }
            edits += was != is && was != '=';
        }
        if (platforms_gained != 0) {
            return -1;
        }
    }
    return edits;
}
