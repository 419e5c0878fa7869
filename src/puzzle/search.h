/* Breadth-first search for a shortest route. It is all in this header, so that each kind gets a
 * copy with its own moves inlined. */
#ifndef MAZESOLVE_PUZZLE_SEARCH_H
#define MAZESOLVE_PUZZLE_SEARCH_H

#include "puzzle/puzzle.h"
#include "support/sizes.h"

#include <stdlib.h>

/* A puzzle as numbered nodes. Higher ones are further on, and the last are the goals. A move's code
 * is the move plus LONGEST_MOVE. */
typedef struct {
    /* Bit `margin + n` is set while node n may be entered. The margins at both ends are as long as
     * any step, so that a move needs no check of its bounds. */
    bit_array open;
    size_t margin;
    const uint64_t *edges; /* for the kind's own use */
    size_t start;
    size_t first_goal;
    ptrdiff_t steps[2 * LONGEST_MOVE + 1]; /* what each code adds to a node */
} node_graph;

/* A bit for the code of each move that the kind's rule allows, if it leads to an open node. */
typedef unsigned move_lister(const node_graph *graph, size_t from);

/* A wide frontier does not stay in the cache, so nodes are fetched this far ahead of their turn. */
enum { FETCH_AHEAD = 16 };

/* `arrivals` has half a byte for each node: the code of the move that led there. */
static inline bool arrive(node_graph *graph, uint8_t *arrivals, index_queue *queue, size_t node,
                          size_t code) {
    set_bit(&graph->open, graph->margin + node, false);
    arrivals[node / 2] |= (uint8_t)(code << node % 2 * 4);
    return queue_push(queue, node);
}

/* Sets *end to the first goal reached and *depth to its distance, or else *end to the highest node.
 */
static ALWAYS_INLINE bool spread(node_graph graph, move_lister *open_moves, uint8_t *arrivals,
                                 size_t *end, size_t *depth) {
    index_queue queue = {0};
    size_t highest = graph.start;
    size_t distance = 0;
    size_t left_at_distance = 1;
    bool has_memory = arrive(&graph, arrivals, &queue, graph.start, 0);
    while (has_memory && highest < graph.first_goal && !queue_is_empty(&queue)) {
        const size_t waiting = queue.tail - queue.head;
        distance += left_at_distance == 0;
        left_at_distance = (left_at_distance == 0 ? waiting : left_at_distance) - 1;
        if (waiting > FETCH_AHEAD) {
            const size_t soon = queue.items[queue.head + FETCH_AHEAD];
            PREFETCH(arrivals + soon / 2);
            PREFETCH(graph.open.words + (graph.margin + soon) / WORD_BITS);
        }
        const size_t from = queue_pop(&queue);
        highest = larger(highest, from);
        for (unsigned codes = open_moves(&graph, from); codes != 0;) {
            const size_t code = highest_one(codes);
            codes ^= 1U << code;
            has_memory &=
                arrive(&graph, arrivals, &queue, offset_by(from, graph.steps[code]), code);
        }
    }
    free(queue.items);
    *end = highest;
    *depth = distance;
    return has_memory;
}

/* Fills in the verdict and the moves, and sets *end to the node where progress ends. */
static ALWAYS_INLINE mazesolve_status search_graph(mazesolve_solution *solution,
                                                   const node_graph *graph, move_lister *open_moves,
                                                   size_t *end) {
    size_t depth = 0;
    uint8_t *arrivals = calloc((graph->open.length - 2 * graph->margin) / 2 + 1, 1);
    const bool searched = arrivals != NULL && spread(*graph, open_moves, arrivals, end, &depth);
    solution->solvable = searched && *end >= graph->first_goal;
    solution->move_count = solution->solvable ? depth : 0;
    int8_t *moves = solution->moves = searched ? malloc(solution->move_count + 1) : NULL;
    for (size_t i = solution->move_count, node = *end; i > 0 && moves != NULL; i--) {
        const int code = arrivals[node / 2] >> node % 2 * 4 & 0xf;
        moves[i - 1] = (int8_t)(code - LONGEST_MOVE);
        node = offset_by(node, -graph->steps[code]);
    }
    free(arrivals);
    return moves != NULL ? MAZESOLVE_OK : MAZESOLVE_NO_MEMORY;
}

#endif
