#include "support/compare.h"

#include "load/reader.h"
#include "show/view.h"

#include <mazesolve/mazesolve.h>

#include <string.h>

bool sheet_from_grid(sheet *puzzle, const mazesolve_grid *grid) {
    if ((grid->width + 1) * grid->height > MOST_CHARACTERS) {
        return false;
    }
    puzzle->kind = MAZESOLVE_CURSOR;
    while (mazesolve_views[puzzle->kind]->kind != kind_of(grid)) {
        puzzle->kind++;
    }
    puzzle->width = (int)grid->width;
    puzzle->height = (int)grid->height;
    char *next = puzzle->characters;
    for (size_t row = 0; row < grid->height; row++) {
        for (size_t column = 0; column <= grid->width; column++) {
            const int symbol =
                symbol_index(&grid->symbols, mazesolve_grid_character(grid, (spot){row, column}));
            *next++ = (char)(symbol != NO_SYMBOL ? grid->format->symbols[symbol] : '\0');
        }
    }
    return true;
}

static const char *compare_route(const mazesolve_solution *solution, const sheet *puzzle) {
    static mazesolve_place places[MOST_CHARACTERS];
    static point points[MOST_CHARACTERS];
    static char route[MOST_CHARACTERS * 6];
    const size_t count = mazesolve_solution_places(solution, places, MOST_CHARACTERS);
    for (size_t i = 0; i < count; i++) {
        points[i] = (point){(int)places[i].row - 1, (int)places[i].column - 1};
    }
    if (literal_route_wins(puzzle, points, (int)count) != solution->solvable) {
        return "the route is not legal";
    }
    if (solution->solvable && puzzle->kind != MAZESOLVE_FROG &&
        literal_route_setbacks(puzzle, points, (int)count) !=
            literal_setbacks_if_shortest(puzzle)) {
        return "another route is as short and has fewer setbacks";
    }
    bool right = false;
    mazesolve_solution_route(solution, route, sizeof route);
    if (mazesolve_verify(solution->grid, route, &right, NULL) != MAZESOLVE_OK ||
        right != solution->solvable) {
        return "verify misjudges the route";
    }
    return NULL;
}

const char *compare_outcome(const mazesolve_solution *solution, const sheet *puzzle,
                            outcome expected) {
    const bool solvable = mazesolve_solution_solvable(solution);
    const size_t moves = mazesolve_solution_moves(solution);
    mazesolve_place start;
    mazesolve_solution_places(solution, &start, 1);
    const mazesolve_fate fate = mazesolve_frog_fate(solution);
    const size_t progress =
        puzzle->kind == MAZESOLVE_FROG
            ? (size_t)puzzle->height - start.row + moves + (fate == MAZESOLVE_SWEPT)
            : mazesolve_cursor_lowest_row(solution) + mazesolve_platform_furthest_column(solution);
    if ((solvable ? (int)moves : UNSOLVABLE) != expected.moves) {
        return "the search's verdict or length is wrong";
    }
    if ((int)progress != expected.progress || (fate == MAZESOLVE_DROWNED) != expected.drowned) {
        return "the progress or fate is wrong";
    }
    return NULL;
}

const char *compare_solvers(const mazesolve_grid *grid, const sheet *puzzle) {
    const outcome expected = literal_solve(puzzle, false);
    bool solvable = false;
    if (mazesolve_solve(grid, &solvable) != MAZESOLVE_OK ||
        solvable != (expected.moves != UNSOLVABLE)) {
        return "the fast verdict is wrong";
    }
    mazesolve_solution *solution = NULL;
    if (mazesolve_solution_find(grid, &solution) != MAZESOLVE_OK) {
        return "the search failed";
    }
    const char *fault = compare_outcome(solution, puzzle, expected);
    fault = fault != NULL ? fault : compare_route(solution, puzzle);
    mazesolve_solution_free(solution);
    return fault;
}

static bool edits_are_listed(const mazesolve_grid *repaired, const sheet *before,
                             const sheet *after) {
    size_t count = 0;
    const mazesolve_edit *edits = mazesolve_repair_edits(repaired, &count);
    int last = -1;
    for (size_t i = 0; i < count; i++) {
        const int from =
            (int)(edits[i].from.row - 1) * (before->width + 1) + (int)edits[i].from.column - 1;
        const int to =
            (int)(edits[i].to.row - 1) * (before->width + 1) + (int)edits[i].to.column - 1;
        if (from <= last || before->characters[from] == after->characters[from] ||
            before->characters[to] == after->characters[to] ||
            (from != to) != (before->kind == MAZESOLVE_PLATFORM)) {
            return false;
        }
        last = from;
    }
    return literal_edits_between(before, after) == (int)count;
}

static const char *compare_repaired(const mazesolve_grid *grid, sheet *puzzle, bool searches,
                                    int edits) {
    static sheet repaired;
    /* The rows that a level has lost stay as air. */
    for (int i = 0; i < (puzzle->width + 1) * puzzle->height; i++) {
        repaired.characters[i] = i % (puzzle->width + 1) < puzzle->width ? ' ' : '\0';
    }
    sheet_from_grid(&repaired, grid);
    if (literal_solve(&repaired, false).moves == UNSOLVABLE) {
        return "the repaired puzzle is unsolvable";
    }
    if (puzzle->kind == MAZESOLVE_PLATFORM &&
        strchr(&AT(&repaired, repaired.height - 1, 0), '=') == NULL) {
        return "the repaired level's height does not end at its lowest platform";
    }
    if (!edits_are_listed(grid, puzzle, &repaired)) {
        return "the edits are not those listed, in order, or are not allowed";
    }
    if (edits > 0 && searches && literal_repairable(puzzle, edits - 1)) {
        return "fewer edits would do";
    }
    return compare_solvers(grid, &repaired);
}

const char *compare_repair(const mazesolve_grid *grid, sheet *puzzle, int most_searched,
                           int *edits) {
    mazesolve_grid *repaired = NULL;
    if (mazesolve_repair(grid, &repaired, NULL) != MAZESOLVE_OK) {
        return "the repair failed";
    }
    size_t count = 0;
    mazesolve_repair_edits(repaired, &count);
    *edits = (int)count;
    const char *fault = compare_repaired(repaired, puzzle, *edits <= most_searched, *edits);
    mazesolve_grid_free(repaired);
    return fault != NULL ? fault : compare_solvers(grid, puzzle);
}

static bool same_failure(const failure *a, const failure *b) {
    return a->status == b->status &&
           (a->status == MAZESOLVE_OK ||
            (a->error.line == b->error.line && a->error.column == b->error.column &&
             strcmp(a->error.message, b->error.message) == 0));
}

static bool same_grid(const mazesolve_grid *a, const mazesolve_grid *b) {
    return a->width == b->width && a->shaded == b->shaded && a->origin_count == b->origin_count &&
           a->height == b->height && same_spot(a->start, b->start) &&
           a->cells.length == b->cells.length &&
           memcmp(a->cells.words, b->cells.words, words_for(a->cells.length) * 8) == 0;
}

static bool same_entry(const collection_entry *a, const collection_entry *b) {
    return same_failure(&a->failed, &b->failed) && same_failure(&a->cut_off, &b->cut_off) &&
           a->warning.line == b->warning.line && a->first_line == b->first_line &&
           a->last_line == b->last_line && a->comments.length == b->comments.length &&
           (a->comments.length == 0 || strcmp(a->comments.bytes, b->comments.bytes) == 0) &&
           (a->grid == NULL || same_grid(a->grid, b->grid));
}

const char *compare_chunks(mazesolve_kind kind, const char *text, size_t length, size_t chunk_size,
                           size_t pad, const char *symbols) {
    mazesolve_reader *readers[2];
    collection_entry entries[2] = {0};
    for (size_t i = 0; i < 2; i++) {
        const byte_source source = {NULL, text, length, i == 0 ? 0 : chunk_size};
        readers[i] = mazesolve_reader_open(&mazesolve_views[kind]->kind->format, source);
        mazesolve_reader_set_pad(readers[i], pad);
        mazesolve_reader_keep_origins(readers[i]);
        if (symbols != NULL) {
            mazesolve_reader_set_symbols(readers[i], symbols, NULL);
        }
    }
    bool same = true;
    for (bool more = true; same && more;) {
        more = mazesolve_reader_read(readers[0], &entries[0]);
        same = mazesolve_reader_read(readers[1], &entries[1]) == more &&
               same_entry(&entries[0], &entries[1]);
    }
    for (size_t i = 0; i < 2; i++) {
        mazesolve_entry_clear(&entries[i]);
        mazesolve_reader_free(readers[i]);
    }
    return same ? NULL : "the result depends on the size of the chunks";
}

static bool is_dull(const sheet *puzzle, int moves) {
    if (puzzle->kind == MAZESOLVE_CURSOR) {
        return moves == puzzle->height - 1;
    }
    /* Look for water in the first lane, or air in the floor. */
    return puzzle->kind == MAZESOLVE_FROG
               ? memchr(&AT(puzzle, 1, 0), '0', (size_t)puzzle->width) == NULL
               : strchr(&AT(puzzle, puzzle->height - 1, 0), ' ') == NULL;
}

const char *compare_mode(sheet *puzzle, mazesolve_mode mode) {
    const int moves = literal_solve(puzzle, false).moves;
    if (mode == MAZESOLVE_UNSOLVABLE) {
        return moves == UNSOLVABLE && literal_repairable(puzzle, 1) ? NULL : "no near miss";
    }
    if (moves == UNSOLVABLE || is_dull(puzzle, moves)) {
        return "unsolvable or dull";
    }
    const bool tricky = literal_solve(puzzle, true).moves == UNSOLVABLE;
    return mode == MAZESOLVE_TRICKY && !tricky ? "not tricky" : NULL;
}
