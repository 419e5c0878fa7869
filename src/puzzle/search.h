/* Breadth-first search for a shortest route, and among those for one with the fewest setbacks. It
 * is all in this header, so that each kind gets a copy with its own moves inlined. */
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

/* Returns a set of moves from a node, with a bit for the code of each. */
typedef unsigned move_lister(const node_graph *graph, size_t from);

typedef struct {
    move_lister *open_moves; /* the legal moves that lead to an open node */
    move_lister *setbacks;   /* the moves that would be setbacks */
} graph_rules;

/* The queue has two items for each node: its number, and the setbacks on the way there. */
enum { ITEMS_PER_NODE = 2 };

/* A wide frontier does not stay in the cache, so nodes are fetched this far ahead of their turn. */
enum { FETCH_AHEAD = 16 * ITEMS_PER_NODE };

typedef struct {
    node_graph *graph;
    uint8_t *arrivals; /* half a byte for each node: the code of the move that led there */
    index_queue queue;
    bool has_memory;
} graph_search;

static ALWAYS_INLINE void arrive(graph_search *search, size_t node, size_t code, size_t setbacks) {
    const size_t index = search->graph->margin + node;
    set_bit(&search->graph->open, index, false);
    search->arrivals[index / 2] |= (uint8_t)(code << index % 2 * 4);
    search->has_memory &= queue_push(&search->queue, node) && queue_push(&search->queue, setbacks);
}

/* Makes the moves in `codes`. The setbacks among them, `backward`, have the lowest codes and so
 * come last. */
static ALWAYS_INLINE void make_moves(graph_search *search, size_t from, size_t setbacks,
                                     unsigned codes, unsigned backward) {
    while (codes != 0) {
        const size_t code = highest_one(codes);
        codes ^= 1U << code;
        arrive(search, offset_by(from, search->graph->steps[code]), code,
               setbacks + (backward >> code & 1));
    }
}

static ALWAYS_INLINE void fetch(const graph_search *search, size_t index) {
    PREFETCH(search->arrivals + index / 2);
    PREFETCH(search->graph->open.words + index / WORD_BITS);
}

/* Moves of 2 lead to the rows above and below in a cursor grid, which lie far apart in memory. */
static ALWAYS_INLINE void fetch_ahead(const graph_search *search) {
    const index_queue *queue = &search->queue;
    if (queue->tail - queue->head > FETCH_AHEAD) {
        const size_t soon = search->graph->margin + queue->items[queue->head + FETCH_AHEAD];
        fetch(search, soon);
        fetch(search, offset_by(soon, search->graph->steps[LONGEST_MOVE - 2]));
        fetch(search, offset_by(soon, search->graph->steps[LONGEST_MOVE + 2]));
    }
}

/* Sets *end to the first goal reached and *depth to its distance, or else *end to the highest node.
 *
 * The nodes at one distance stand in the queue in groups, from the fewest setbacks to the most. A
 * group makes its setbacks only after all its other moves. So the next distance is in order too,
 * and the first way to reach a node is the best. */
static ALWAYS_INLINE bool spread(graph_search search, graph_rules rules, size_t *end,
                                 size_t *depth) {
    index_queue *queue = &search.queue;
    index_queue postponed = {0}; /* the nodes of this group that have a setback to make */
    size_t highest = search.graph->start;
    size_t distance = 0;
    size_t left_at_distance = ITEMS_PER_NODE;
    arrive(&search, highest, 0, 0);
    while (search.has_memory && highest < search.graph->first_goal && !queue_is_empty(queue)) {
        if (left_at_distance == 0) {
            left_at_distance = queue->tail - queue->head;
            distance++;
        }
        left_at_distance -= ITEMS_PER_NODE;
        fetch_ahead(&search);
        const size_t from = queue_pop(queue);
        const size_t setbacks = queue_pop(queue);
        highest = larger(highest, from);
        const unsigned codes = rules.open_moves(search.graph, from);
        const unsigned backward = codes & rules.setbacks(search.graph, from);
        const bool ends_group = left_at_distance == 0 || queue->items[queue->head + 1] != setbacks;
        if (!ends_group && backward != 0) {
            make_moves(&search, from, setbacks, codes ^ backward, 0);
            search.has_memory &= queue_push(&postponed, from);
            continue;
        }
        make_moves(&search, from, setbacks, codes, backward);
        while (ends_group && !queue_is_empty(&postponed)) {
            const size_t node = queue_pop(&postponed);
            make_moves(&search, node, setbacks + 1, rules.open_moves(search.graph, node), 0);
        }
    }
    free(queue->items);
    free(postponed.items);
    *end = highest;
    *depth = distance;
    return search.has_memory;
}

/* Fills in the verdict and the moves, and sets *end to the node where progress ends. */
static ALWAYS_INLINE mazesolve_status search_graph(mazesolve_solution *solution, node_graph graph,
                                                   graph_rules rules, size_t *end) {
    size_t depth = 0;
    uint8_t *arrivals = calloc(graph.open.length / 2 + 1, 1);
    const graph_search search = {.graph = &graph, .arrivals = arrivals, .has_memory = true};
    const bool searched = arrivals != NULL && spread(search, rules, end, &depth);
    solution->solvable = searched && *end >= graph.first_goal;
    solution->move_count = solution->solvable ? depth : 0;
    int8_t *moves = solution->moves = searched ? malloc(solution->move_count + 1) : NULL;
    for (size_t i = solution->move_count, node = *end; i > 0 && moves != NULL; i--) {
        const size_t index = graph.margin + node;
        const int code = arrivals[index / 2] >> index % 2 * 4 & 0xf;
        moves[i - 1] = (int8_t)(code - LONGEST_MOVE);
        node = offset_by(node, -graph.steps[code]);
    }
    free(arrivals);
    return moves != NULL ? MAZESOLVE_OK : MAZESOLVE_NO_MEMORY;
}

#endif
