/* A set bit is a platform, and the player's position is that of the platform stood on. A move is a
 * number of columns. The stride may be more than the width. */
#ifndef MAZESOLVE_PLATFORM_PLATFORM_H
#define MAZESOLVE_PLATFORM_PLATFORM_H

#include "puzzle/rules.h"

enum { JUMP_STEPS = 3 };

extern const puzzle_rules mazesolve_platform_rules;

/* Whether two platforms are close enough for a jump, leaving aside what is in the way. */
static inline bool within_a_jump(size_t across, size_t up_or_down) {
    return across + up_or_down <= JUMP_STEPS;
}

/* The row of a column's platform, or the height if it has none. It looks at each row. */
size_t mazesolve_platform_row(const mazesolve_grid *level, size_t column);

static inline size_t platform_in(const mazesolve_grid *level, size_t column) {
    return mazesolve_platform_row(level, column) * level->stride + column;
}

move_rule mazesolve_platform_move;
void mazesolve_platform_read_rows(text_scanner *scanner, mazesolve_grid *level);
mazesolve_status mazesolve_platform_flood(const mazesolve_grid *level, bool *solvable);

#endif
