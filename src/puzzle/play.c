#include "puzzle/puzzle.h"

/* Beyond the cells of a row, there may be a mark such as a lane's arrow. */
static int symbol_at(const mazesolve_grid *grid, spot at, size_t turn) {
    const puzzle_kind *kind = kind_of(grid);
    if (at.row >= grid->height) {
        return NO_SYMBOL;
    }
    if (at.column >= grid->width) {
        return kind->format.mark_at != NULL ? kind->format.mark_at(grid, at) : NO_SYMBOL;
    }
    return symbol_of_bit(grid,
                         kind->original_spot != NULL ? kind->original_spot(grid, at, turn) : at);
}

mazesolve_status mazesolve_grid_cell(const mazesolve_grid *grid, mazesolve_place place, size_t turn,
                                     char *cell) {
    const int symbol = symbol_at(grid, spot_of(place), turn);
    *cell = (char)(symbol != NO_SYMBOL ? grid->format->symbols[symbol] : '\0');
    return symbol != NO_SYMBOL ? MAZESOLVE_OK : MAZESOLVE_BAD_ARGUMENT;
}

mazesolve_place mazesolve_grid_start(const mazesolve_grid *grid) {
    return place_of(grid->start);
}

mazesolve_status mazesolve_grid_is_goal(const mazesolve_grid *grid, mazesolve_place place,
                                        bool *is_goal) {
    const bool stands = may_stand(grid, spot_of(place));
    *is_goal = stands && kind_of(grid)->is_goal(grid, spot_of(place));
    return stands ? MAZESOLVE_OK : MAZESOLVE_BAD_ARGUMENT;
}

mazesolve_status mazesolve_grid_moves(const mazesolve_grid *grid, mazesolve_place from,
                                      mazesolve_move moves[MAZESOLVE_MOST_MOVES], size_t *count) {
    const puzzle_kind *kind = kind_of(grid);
    const bool stands = may_stand(grid, spot_of(from));
    *count = 0;
    for (int move = -kind->longest_move; stands && move <= kind->longest_move; move++) {
        spot to;
        if (kind->move(grid, spot_of(from), move, &to) == NULL) {
            mazesolve_move *found = &moves[(*count)++];
            *found = (mazesolve_move){.to = place_of(to)};
            if (kind->letters != NULL) {
                found->name[0] = letter_of(kind, move);
            } else {
                (void)snprintf(found->name, sizeof found->name, "%zu", found->to.column);
            }
        }
    }
    return stands ? MAZESOLVE_OK : MAZESOLVE_BAD_ARGUMENT;
}
