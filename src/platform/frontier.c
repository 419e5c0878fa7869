#include "platform/frontier.h"

#include "platform/platform.h"
#include "support/sizes.h"

#include <stdlib.h>

/* Three columns can be grouped in ten ways that include the start's group. */
enum { GROUPINGS = 10, NEW_GROUP = 3 };

/* The columns before the first have the row `rows`, which no jump reaches. False if it is dead. */
static bool advance(frontier from, size_t row, size_t rows, frontier *to) {
    bool joined[NEW_GROUP + 1] = {[0] = from.row[0] == rows, [NEW_GROUP] = true};
    for (size_t i = 0; i < 3; i++) {
        if (from.row[i] != rows && within_a_jump(i + 1, distance(from.row[i], row))) {
            joined[from.group[i]] = true;
        }
    }
    *to = (frontier){{(uint8_t)row, from.row[0], from.row[1]},
                     {NEW_GROUP, from.group[0], from.group[1]}};

    /* Numbering the groups in order of appearance gives equal frontiers equal numbers. */
    uint8_t renumbered[NEW_GROUP + 1] = {0};
    uint8_t groups = 0;
    bool alive = false;
    for (size_t i = 0; i < 3; i++) {
        const size_t group = !joined[to->group[i]] ? to->group[i] : joined[0] ? 0 : NEW_GROUP;
        if (group != 0 && renumbered[group] == 0) {
            renumbered[group] = ++groups;
        }
        to->group[i] = renumbered[group];
        alive = alive || group == 0;
    }
    return alive;
}

static size_t key_of(frontier state, size_t rows) {
    size_t key = 0;
    for (size_t i = 0; i < 3; i++) {
        key = (key * (rows + 1) + state.row[i]) * 3 + state.group[i];
    }
    return key;
}

bool mazesolve_frontier_build(frontier_automaton *automaton, size_t rows) {
    const size_t row_triples = (rows + 1) * (rows + 1) * (rows + 1);
    uint16_t *numbers = calloc(row_triples * 3 * 3 * 3, sizeof *numbers);
    frontier *states = calloc(row_triples * GROUPINGS, sizeof *states);
    uint16_t *next = calloc(row_triples * GROUPINGS * rows, sizeof *next);
    *automaton = (frontier_automaton){rows, FIRST_STATE + 1, states, next};
    if (numbers == NULL || states == NULL || next == NULL) {
        free(numbers);
        return false;
    }
    states[FIRST_STATE] = (frontier){.row = {(uint8_t)rows, (uint8_t)rows, (uint8_t)rows}};
    for (size_t state = FIRST_STATE; state < automaton->count; state++) {
        for (size_t row = 0; row < rows; row++) {
            frontier after;
            if (!advance(states[state], row, rows, &after)) {
                continue;
            }
            uint16_t *number = &numbers[key_of(after, rows)];
            if (*number == DEAD_STATE) {
                *number = (uint16_t)automaton->count;
                states[automaton->count++] = after;
            }
            next[state * rows + row] = *number;
        }
    }
    free(numbers);
    return true;
}

void mazesolve_frontier_free(frontier_automaton *automaton) {
    free(automaton->states);
    free(automaton->next);
}
