/* Arrays that grow. A zeroed one is empty, and a failed call leaves it as it was. */
#ifndef MAZESOLVE_SUPPORT_ARRAY_H
#define MAZESOLVE_SUPPORT_ARRAY_H

#include <stdbool.h>
#include <stddef.h>

/* Makes room for `needed` items, and returns the array's new address or NULL. */
void *mazesolve_array_reserve(void *items, size_t *capacity, size_t needed, size_t item_size);

typedef struct {
    char *bytes; /* NULL, or ended by a NUL */
    size_t length;
    size_t capacity;
} text_buffer;

bool mazesolve_text_append(text_buffer *text, const void *bytes, size_t count);

/* Fills a caller's buffer as snprintf does: `length` also counts what did not fit. */
typedef struct {
    char *bytes;
    size_t size;
    size_t length;
} bounded_text;

void mazesolve_bounded_append(bounded_text *text, const char *bytes, size_t count);

/* First in, first out. Its memory follows the number of items waiting. */
typedef struct {
    size_t *items;
    size_t head;
    size_t tail;
    size_t capacity;
} index_queue;

/* By value, so that a search can keep its queue in registers. Still full if memory ran out. */
index_queue mazesolve_queue_with_room(index_queue queue);

static inline bool queue_push(index_queue *queue, size_t item) {
    if (queue->tail == queue->capacity) {
        *queue = mazesolve_queue_with_room(*queue);
        if (queue->tail == queue->capacity) {
            return false;
        }
    }
    queue->items[queue->tail++] = item;
    return true;
}

static inline bool queue_is_empty(const index_queue *queue) {
    return queue->head == queue->tail;
}

static inline size_t queue_pop(index_queue *queue) {
    return queue->items[queue->head++];
}

/* A search by cost calls this when it has nothing left to do for the cost so far. */
static inline void swap_queues(index_queue *one, index_queue *other) {
    const index_queue spare = *one;
    *one = *other;
    *other = spare;
}

#endif
