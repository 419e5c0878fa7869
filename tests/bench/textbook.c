/* The baseline, textbook KIND FILE: what a careful C programmer writes first. It reads the whole
 * file, trusts it, and searches with a byte per cell. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void *checked(void *memory) {
    if (memory == NULL) {
        exit(2);
    }
    return memory;
}

static bool cursor(const char *text, size_t length, size_t stride) {
    char *seen = checked(calloc(length, 1));
    unsigned *queue = checked(malloc(length * sizeof *queue));
    size_t head = 0;
    size_t tail = 1;
    queue[0] = 0;
    seen[0] = 1;
    for (; head < tail && queue[head] < length - stride; head++) {
        const size_t from = queue[head];
        const size_t next[] = {from + 1, from - 1, from + stride, from - stride};
        for (int i = 0; i < 4; i++) {
            const size_t to = next[i];
            if (to < length && !seen[to] && (text[to] == ' ' || (to > 0 && text[to - 1] == ' '))) {
                seen[to] = 1;
                queue[tail++] = (unsigned)to;
            }
        }
    }
    free(seen);
    free(queue);
    return head < tail;
}

static bool platform(const char *text, size_t length, size_t stride) {
    const size_t width = stride - 1;
    char *rows = checked(calloc(width, 1));
    char *seen = checked(calloc(width, 1));
    unsigned *queue = checked(malloc(width * sizeof *queue));
    for (size_t row = 0; row < length / stride; row++) {
        for (size_t column = 0; column < width; column++) {
            if (text[row * stride + column] == '=') {
                rows[column] = (char)row;
            }
        }
    }
    queue[0] = 0;
    seen[0] = 1;
    for (size_t head = 0, tail = 1; head < tail; head++) {
        const size_t from = queue[head];
        for (int across = -3; across <= 3; across++) {
            const size_t to = from + (size_t)across;
            if (to < width && !seen[to] && abs(across) + abs(rows[to] - rows[from]) < 4) {
                seen[to] = 1;
                queue[tail++] = (unsigned)to;
            }
        }
    }
    const bool won = seen[width - 1];
    free(rows);
    free(seen);
    free(queue);
    return won;
}

static bool frog(const char *text, size_t length, size_t stride) {
    const long width = (long)stride - 1;
    const char *bank = text + length - stride;
    long column = (const char *)memchr(bank, 'F', stride) - bank;
    long turn = 1;
    for (const char *lane = bank - (stride + 1); lane > text; lane -= stride + 1, turn++) {
        const long drift = lane[width] == '>' ? 1 : -1;
        const bool on_log = lane[((column - drift * turn) % width + width) % width] == '1';
        column += drift;
        if (!on_log || column < 0 || column >= width) {
            return false;
        }
    }
    return true;
}

int main(int argc, char **argv) {
    FILE *file = argc == 3 ? fopen(argv[2], "rb") : NULL;
    if (file == NULL || fseek(file, 0, SEEK_END) != 0) {
        return 2;
    }
    const size_t length = (size_t)ftell(file);
    rewind(file);
    char *text = checked(malloc(length));
    if (fread(text, 1, length, file) != length) {
        exit(2);
    }
    const size_t stride = (size_t)((char *)memchr(text, '\n', length) - text) + 1;
    const char kind = argv[1][0];
    const bool yes = (kind == 'c' ? cursor : kind == 'p' ? platform : frog)(text, length, stride);
    free(text);
    puts(yes ? "true" : "false");
    return !yes;
}
