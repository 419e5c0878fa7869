#include "puzzle/puzzle.h"

#include "support/sizes.h"

#include <stdlib.h>
#include <string.h>

mazesolve_status mazesolve_solve(const mazesolve_grid *grid, bool *solvable) {
    mazesolve_solution verdict = {.grid = grid, .start = grid->start};
    const mazesolve_status status = kind_of(grid)->fast_verdict(&verdict);
    *solvable = status == MAZESOLVE_OK && verdict.solvable;
    free(verdict.moves);
    return status;
}

/* The fast verdict comes first, since it may show that there is no route to look for. */
static mazesolve_status fill_in(mazesolve_solution *solution) {
    const puzzle_kind *kind = kind_of(solution->grid);
    if (has_choices(kind) && same_spot(solution->start, solution->grid->start)) {
        const mazesolve_status status = kind->fast_verdict(solution);
        if (status != MAZESOLVE_OK || !solution->solvable || solution->moves != NULL) {
            return status;
        }
    }
    return kind->find_route(solution);
}

mazesolve_status mazesolve_solution_find_from(const mazesolve_grid *grid, mazesolve_place start,
                                              mazesolve_solution **solution) {
    *solution = NULL;
    if (!may_stand(grid, spot_of(start))) {
        return MAZESOLVE_BAD_ARGUMENT;
    }
    *solution = malloc(sizeof **solution);
    if (*solution == NULL) {
        return MAZESOLVE_NO_MEMORY;
    }
    **solution = (mazesolve_solution){.grid = grid, .start = spot_of(start)};
    const mazesolve_status status = fill_in(*solution);
    if (status != MAZESOLVE_OK) {
        mazesolve_solution_free(*solution);
        *solution = NULL;
    }
    return status;
}

mazesolve_status mazesolve_solution_find(const mazesolve_grid *grid,
                                         mazesolve_solution **solution) {
    return mazesolve_solution_find_from(grid, place_of(grid->start), solution);
}

void mazesolve_solution_free(mazesolve_solution *solution) {
    if (solution != NULL) {
        free(solution->moves);
        free(solution);
    }
}

bool mazesolve_solution_solvable(const mazesolve_solution *solution) {
    return solution->solvable;
}

size_t mazesolve_solution_moves(const mazesolve_solution *solution) {
    return solution->move_count;
}

bool mazesolve_walk_next(route_walk *walk) {
    const mazesolve_solution *solution = walk->solution;
    if (walk->count == solution->move_count) {
        return false;
    }
    walk->move = (int)solution->moves[walk->count++];
    walk->from = walk->to;
    (void)kind_of(solution->grid)->move(solution->grid, walk->from, walk->move, &walk->to);
    return true;
}

size_t mazesolve_solution_places(const mazesolve_solution *solution, mazesolve_place *places,
                                 size_t capacity) {
    route_walk walk = walk_of(solution);
    for (bool more = true; more && walk.count < capacity; more = mazesolve_walk_next(&walk)) {
        places[walk.count] = place_of(walk.to);
    }
    return solution->move_count + 1;
}

static size_t write_letters(route_writer *writer, const char *letters) {
    const int8_t *moves = writer->solution->moves;
    const size_t length =
        smaller(writer->solution->move_count - writer->done, sizeof writer->piece);
    for (size_t i = 0; i < length; i++) {
        writer->piece[i] = letters[moves[writer->done + i]];
    }
    writer->done += length;
    return length;
}

/* A column is near the one before, so all but its last two digits are seldom worked out anew. */
static size_t write_columns(route_writer *writer) {
    const mazesolve_solution *solution = writer->solution;
    char digits[2 * LONGEST_NUMBER] = "";
    char *const digits_end = digits + LONGEST_NUMBER;
    const char *first = digits_end;
    size_t hundreds = 0;
    size_t column = writer->done > 0 ? writer->column : solution->start.column + 1;
    size_t done = writer->done;
    char *end = writer->piece;
    for (;
         done <= solution->move_count && end < writer->piece + sizeof writer->piece - sizeof digits;
         done++) {
        if (done > 0) {
            column = offset_by(column, solution->moves[done - 1]);
            *end++ = writer->separator;
        }
        if (column / 100 != hundreds) {
            hundreds = column / 100;
            first = hundreds > 0 ? write_number(hundreds, digits_end) : digits_end;
        }
        memcpy(end, first, LONGEST_NUMBER); /* a fixed size is much faster */
        end += digits_end - first;
        *end = (char)('0' + column % 100 / 10);
        end += column >= 10;
        *end++ = (char)('0' + column % 10);
    }
    writer->column = column;
    writer->done = done;
    return (size_t)(end - writer->piece);
}

size_t mazesolve_write_route_piece(route_writer *writer) {
    const puzzle_kind *kind = kind_of(writer->solution->grid);
    return kind->letters != NULL ? write_letters(writer, kind->letters + kind->longest_move)
                                 : write_columns(writer);
}

size_t mazesolve_solution_route(const mazesolve_solution *solution, char *text, size_t size) {
    bounded_text route = {.size = size};
    route.bytes = text;
    route_writer writer = {.solution = solution, .separator = ' '};
    for (size_t length = 1; length > 0;) {
        length = mazesolve_write_route_piece(&writer);
        mazesolve_bounded_append(&route, writer.piece, length);
    }
    return route.length;
}
