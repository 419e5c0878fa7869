/* An automaton that reads a level's rows column by column and accepts it if it is winnable.
 *
 * A jump spans at most three columns, so all that matters about the columns read is the frontier:
 * the rows of the last three, and which of them are joined to each other and to the start. Columns
 * that are joined only to each other matter because a later jump to the left may pick them up. */
#ifndef MAZESOLVE_PLATFORM_FRONTIER_H
#define MAZESOLVE_PLATFORM_FRONTIER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { MOST_FRONTIER_ROWS = 16 };

/* States are numbered. From the dead one, no column within a jump is joined to the start. */
enum { DEAD_STATE, FIRST_STATE };

/* The newest column comes first. Group 0 is the start's. */
typedef struct {
    uint8_t row[3];
    uint8_t group[3];
} frontier;

typedef struct {
    size_t rows;
    size_t count;
    frontier *states;
    uint16_t *next; /* the state after state s and row r is at s * rows + r */
} frontier_automaton;

/* Free it afterwards, even if memory ran out. */
bool mazesolve_frontier_build(frontier_automaton *automaton, size_t rows);
void mazesolve_frontier_free(frontier_automaton *automaton);

#endif
