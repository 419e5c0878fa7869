/* Breadth-first search for a shortest route. It is all in this header, so that each kind gets a
 * copy with its own moves inlined. */
#ifndef MAZESOLVE_PUZZLE_SEARCH_H
#define MAZESOLVE_PUZZLE_SEARCH_H

#include "puzzle/puzzle.h"
#include "support/sizes.h"

#include <stdlib.h>

/* A puzzle as numbered nodes. Higher ones are further on, and the last are the goals. */
typedef struct {
    const uint64_t *bits; /* for the kind's own use */
    size_t count;
    size_t start;
    size_t first_goal;
    ptrdiff_t steps[2 * LONGEST_MOVE + 1]; /* what each move, from -LONGEST_MOVE up, adds */
} node_graph;

/* The same verdict as the kind's rule for one move, but faster. */
typedef bool edge_test(const node_graph *graph, size_t from, int move);

/* A node's half byte is 0 until it is reached, and then the move that led there plus this. */
enum { ARRIVAL_BIAS = 8 };

typedef struct {
    uint8_t *arrivals;
    index_queue now;  /* the nodes that are `depth` moves away */
    index_queue next; /* and one more */
    size_t depth;
    size_t end; /* the first goal reached, or else the highest node */
} node_search;

static inline int arrival_at(const uint8_t *arrivals, size_t node) {
    return arrivals[node / 2] >> node % 2 * 4 & 0xf;
}

static inline bool arrive(node_search *search, size_t node, int move) {
    search->arrivals[node / 2] |= (uint8_t)((move + ARRIVAL_BIAS) << node % 2 * 4);
    return mazesolve_queue_push(&search->next, node);
}

static ALWAYS_INLINE bool spread(node_search *search, const node_graph *graph, int longest,
                                 edge_test *is_legal) {
    for (; !queue_is_empty(&search->next); search->depth++) {
        swap_queues(&search->now, &search->next);
        while (!queue_is_empty(&search->now)) {
            const size_t from = queue_pop(&search->now);
            search->end = larger(search->end, from);
            if (from >= graph->first_goal) {
                return true;
            }
            for (int move = longest; move >= -longest; move--) {
                const size_t to = offset_by(from, graph->steps[LONGEST_MOVE + move]);
                if (move != 0 && is_legal(graph, from, move) &&
                    arrival_at(search->arrivals, to) == 0 && !arrive(search, to, move)) {
                    return false;
                }
            }
        }
    }
    return true;
}

static inline bool retrace(const node_search *search, const node_graph *graph,
                           mazesolve_solution *solution) {
    solution->move_count = search->depth;
    solution->moves = malloc(search->depth + 1);
    size_t node = search->end;
    for (size_t i = search->depth; i > 0 && solution->moves != NULL; i--) {
        const int move = arrival_at(search->arrivals, node) - ARRIVAL_BIAS;
        solution->moves[i - 1] = (int8_t)move;
        node = offset_by(node, -graph->steps[LONGEST_MOVE + move]);
    }
    return solution->moves != NULL;
}

/* Fills in the verdict and the moves, and sets *end to the node where progress ends. */
static ALWAYS_INLINE mazesolve_status search_graph(mazesolve_solution *solution,
                                                   const node_graph *graph, int longest,
                                                   edge_test *is_legal, size_t *end) {
    node_search search = {.arrivals = calloc(graph->count / 2 + 1, 1)};
    bool done = search.arrivals != NULL && arrive(&search, graph->start, 0) &&
                spread(&search, graph, longest, is_legal);
    solution->solvable = search.end >= graph->first_goal;
    done = done && (!solution->solvable || retrace(&search, graph, solution));
    *end = search.end;
    free(search.arrivals);
    free(search.now.items);
    free(search.next.items);
    return done ? MAZESOLVE_OK : MAZESOLVE_NO_MEMORY;
}

#endif
