#include "puzzle/solution.h"

#include "support/sizes.h"

#include <stdlib.h>
#include <string.h>

mazesolve_status mazesolve_solve(const mazesolve_grid *grid, bool *solvable) {
    *solvable = false;
    return mazesolve_rules_of(grid->kind)->decide(grid, solvable);
}

mazesolve_status mazesolve_solution_find(const mazesolve_grid *grid,
                                         mazesolve_solution **solution) {
    *solution = calloc(1, sizeof **solution);
    if (*solution == NULL) {
        return MAZESOLVE_NO_MEMORY;
    }
    (*solution)->grid = grid;
    const mazesolve_status status = mazesolve_rules_of(grid->kind)->search(*solution);
    if (status != MAZESOLVE_OK) {
        mazesolve_solution_free(*solution);
        *solution = NULL;
    }
    return status;
}

void mazesolve_solution_clear(mazesolve_solution *solution) {
    free(solution->moves);
    free(solution->arrivals);
}

void mazesolve_solution_free(mazesolve_solution *solution) {
    if (solution != NULL) {
        mazesolve_solution_clear(solution);
        free(solution);
    }
}

bool mazesolve_solution_solvable(const mazesolve_solution *solution) {
    return solution->solvable;
}

size_t mazesolve_solution_moves(const mazesolve_solution *solution) {
    return solution->move_count;
}

size_t mazesolve_solution_step(const mazesolve_solution *solution, size_t index, size_t from) {
    const mazesolve_grid *grid = solution->grid;
    size_t to = 0;
    const char *fault =
        mazesolve_rules_of(grid->kind)->move(grid, from, solution->moves[index], &to);
    /* Only a frog's last jump can break the rule. */
    return fault == NULL ? to : solution->end;
}

size_t mazesolve_solution_places(const mazesolve_solution *solution, mazesolve_place *places,
                                 size_t capacity) {
    size_t position = solution->grid->start;
    for (size_t i = 0; i < capacity && i <= solution->move_count; i++) {
        if (i > 0) {
            position = mazesolve_solution_step(solution, i - 1, position);
        }
        places[i] = place_of(solution->grid, position);
    }
    return solution->move_count + 1;
}

void mazesolve_solution_spell(const mazesolve_solution *solution, char separator, text_sink *write,
                              void *context) {
    const puzzle_rules *rules = mazesolve_rules_of(solution->grid->kind);
    if (rules->letters != NULL) {
        for (size_t i = 0; i < solution->move_count; i++) {
            write(context, &rules->letters[solution->moves[i] + rules->longest_move], 1);
        }
        return;
    }
    size_t column = place_of(solution->grid, solution->grid->start).column;
    for (size_t i = 0; i <= solution->move_count; i++) {
        char text[24];
        size_t first = sizeof text;
        for (size_t rest = column; rest > 0; rest /= 10) {
            text[--first] = (char)('0' + rest % 10);
        }
        if (i > 0) {
            text[--first] = separator;
        }
        write(context, text + first, sizeof text - first);
        if (i < solution->move_count) {
            column = offset_by(column, solution->moves[i]);
        }
    }
}

typedef struct {
    char *text;
    size_t size;
    size_t length;
} bounded_text;

static void write_bounded(void *context, const char *text, size_t length) {
    bounded_text *out = context;
    if (out->length < out->size) {
        memcpy(out->text + out->length, text, smaller(length, out->size - out->length));
    }
    out->length += length;
}

size_t mazesolve_solution_route(const mazesolve_solution *solution, char *text, size_t size) {
    bounded_text out = {text, size, 0};
    mazesolve_solution_spell(solution, ' ', write_bounded, &out);
    if (size > 0) {
        text[smaller(out.length, size - 1)] = '\0';
    }
    return out.length;
}
