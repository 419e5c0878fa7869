#include "support/array.h"

#include "support/compiler.h"
#include "support/sizes.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { SMALLEST_CAPACITY = THRESHOLD(32, 1) };

/* The search of a small puzzle fits in a queue of this size, and a long search with few items
 * waiting does not have to slide them back every few steps. */
enum { SMALLEST_QUEUE = THRESHOLD(128, 1) };

void *mazesolve_array_reserve(void *items, size_t *capacity, size_t needed, size_t item_size) {
    if (items != NULL && needed <= *capacity) {
        return items;
    }
    const size_t most = PTRDIFF_MAX / item_size;
    if (needed > most) {
        return NULL;
    }
    const size_t grown = smaller(larger(larger(needed, *capacity * 2), SMALLEST_CAPACITY), most);
    void *moved = realloc(items, grown * item_size);
    if (moved != NULL) {
        *capacity = grown;
    }
    return moved;
}

bool mazesolve_text_append(text_buffer *text, const void *bytes, size_t count) {
    char *room = mazesolve_array_reserve(text->bytes, &text->capacity, text->length + count + 1, 1);
    if (room == NULL) {
        return false;
    }
    text->bytes = room;
    memcpy(room + text->length, bytes, count);
    text->length += count;
    room[text->length] = '\0';
    return true;
}

void mazesolve_bounded_append(bounded_text *text, const char *bytes, size_t count) {
    if (text->length < text->size) {
        const size_t fitting = smaller(count, text->size - text->length - 1);
        memcpy(text->bytes + text->length, bytes, fitting);
        text->bytes[text->length + fitting] = '\0';
    }
    text->length += count;
}

index_queue mazesolve_queue_with_room(index_queue queue) {
    if (queue.head > queue.capacity / 2) {
        queue.tail -= queue.head;
        memmove(queue.items, queue.items + queue.head, queue.tail * sizeof *queue.items);
        queue.head = 0;
    }
    size_t capacity = queue.capacity;
    size_t *room = mazesolve_array_reserve(queue.items, &capacity,
                                           larger(queue.tail + 1, SMALLEST_QUEUE), sizeof *room);
    return room != NULL ? (index_queue){room, queue.head, queue.tail, capacity} : queue;
}
