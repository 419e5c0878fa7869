/* Writes one large input to standard output: workloads NAME CELLS.
 * All cursor grids but two end in two rows that don't connect, so no search can stop early. */
#include <assert.h>
#include <math.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static size_t below(size_t limit) {
    static uint64_t state = 88172645463325252U;
    state ^= state << 13;
    state ^= state >> 7;
    state ^= state << 17;
    return (size_t)((state >> 20) % limit);
}

static void *allocate(size_t count, size_t size) {
    assert(count > 0);
    void *memory = calloc(count, size);
    if (memory == NULL) {
        exit(2);
    }
    return memory;
}

static void emit(const char *text, size_t length) {
    if (fwrite(text, 1, length, stdout) != length) {
        exit(2);
    }
}

/* The shapes of cursor grids: whether a cell is a space. `height` leaves out the last two rows. */
typedef struct {
    size_t row, column, width, height;
} spot;

static bool open_shape(spot at) {
    (void)at;
    return true;
}

static bool random_shape(spot at) {
    return at.row == 0 || below(100) < 40;
}

static bool tall_shape(spot at) {
    return at.column == 0 || below(2) == 1;
}

static bool comb_shape(spot at) {
    const size_t joint = at.column / 3 % 2 == 1 ? 0 : at.height - 1;
    return at.column + 5 < at.width && (at.column % 3 == 0 || at.row == joint);
}

static bool diagonal_shape(spot at) {
    return at.row == 0 || (at.row + at.column) % 5 < 2;
}

/* Rings, each joined to the next at one place. */
static bool spiral_shape(spot at) {
    const size_t x = at.column < at.width - 1 - at.column ? at.column : at.width - 1 - at.column;
    const size_t y = at.row < at.height - 1 - at.row ? at.row : at.height - 1 - at.row;
    const size_t depth = x < y ? x : y;
    const bool joint = depth / 4 % 2 == 0 ? at.row < at.height / 2 : at.row > at.height / 2;
    return depth % 4 == 0 || (joint && at.column == at.width / 2);
}

/* A perfect maze by depth-first search. Walls are two dots thick, since the cursor crosses one. */
static void carve_maze(char *grid, size_t width, size_t height) {
    const ptrdiff_t down = (ptrdiff_t)width + 1;
    char **stack = allocate(width * height / 4, sizeof *stack);
    size_t depth = 0;
    *(stack[depth++] = grid) = ' ';
    while (depth > 0) {
        char *cell = stack[depth - 1];
        const size_t row = (size_t)((cell - grid) / down);
        const size_t column = (size_t)((cell - grid) % down);
        const ptrdiff_t steps[] = {1, -1, down, -down};
        const bool inside[] = {column + 5 < width, column >= 3, row + 3 < height, row >= 2};
        size_t ways[4];
        size_t count = 0;
        for (size_t way = 0; way < 4; way++) {
            if (inside[way] && cell[steps[way] * (way < 2 ? 3 : 2)] == '.') {
                ways[count++] = way;
            }
        }
        if (count == 0) {
            depth--;
            continue;
        }
        const size_t way = ways[below(count)];
        for (int i = way < 2 ? 3 : 2; i > 0; i--) {
            *(cell += steps[way]) = ' ';
        }
        stack[depth++] = cell;
    }
    free(stack);
}

/* With no shape it is a maze. */
static void cursor(bool (*shape)(spot), size_t width, size_t cells, bool solvable) {
    const size_t height = cells / width;
    const size_t stride = width + 1;
    char *grid = allocate(height, stride);
    for (size_t row = 0; row < height; row++) {
        for (size_t column = 0; column < width; column++) {
            const spot at = {row, column, width, height - 2};
            grid[row * stride + column] = shape != NULL && row < at.height && shape(at) ? ' ' : '.';
        }
        grid[row * stride + width] = '\n';
    }
    if (shape == NULL) {
        carve_maze(grid, width, height - 1);
    }
    grid[(height - 2) * stride] = ' ';
    grid[(height - 1) * stride + (solvable ? 0 : 4)] = ' ';
    emit(grid, height * stride);
    free(grid);
}

static void platform(size_t width) {
    int *rows = allocate(width, sizeof *rows);
    char *line = allocate(width + 1, 1);
    for (size_t column = 0; column < width; column++) {
        do {
            rows[column] = (int)below(4);
        } while (column > 0 && abs(rows[column] - rows[column - 1]) == 3 &&
                 !(column > 1 && abs(rows[column] - rows[column - 2]) < 2));
    }
    for (int row = 0; row < 4; row++) {
        for (size_t column = 0; column < width; column++) {
            line[column] = rows[column] == row ? '=' : ' ';
        }
        line[width] = '\n';
        emit(line, width + 1);
    }
    free(rows);
    free(line);
}

static void frog(size_t width, size_t height) {
    assert(width > 0);
    char *line = allocate(width + 2, 1);
    for (size_t row = 0; row < height; row++) {
        const size_t turn = height - 1 - row;
        const bool bank = row == 0 || turn == 0;
        size_t length = width;
        for (size_t column = 0; column < width; column++) {
            line[column] = bank || below(2) == 1 ? '1' : '0';
        }
        if (turn == 0) {
            line[width / 2] = 'F';
        } else if (!bank) {
            const bool rightwards = turn % 2 == 1;
            line[(width / 2 + (rightwards ? width - turn % width : 1 + turn)) % width] = '1';
            line[length++] = rightwards ? '>' : '<';
        }
        line[length++] = '\n';
        emit(line, length);
    }
    free(line);
}

/* Many cells in few bytes: a platform far above a long floor. */
static void cliff(size_t side) {
    emit("=", 1);
    for (size_t i = 0; i < 2 * side + 3; i++) {
        emit(i <= side || i == 2 * side + 2 ? "\n" : i == side + 1 ? " " : "=", 1);
    }
}

/* As many runs as a grid can have, and all in one stride. */
static void two_rows(size_t width) {
    for (size_t i = 0; i < 2 * (width + 1); i++) {
        const size_t column = i % (width + 1);
        emit(column == width ? "\n" : column % 3 == 0 ? " " : ".", 1);
    }
}

int main(int argc, char **argv) {
    const size_t cells = argc == 3 ? strtoul(argv[2], NULL, 10) : 0;
    if (cells < 1000) {
        return 2;
    }
    const size_t side = (size_t)sqrt((double)cells);
    const struct {
        const char *name;
        bool (*shape)(spot);
        size_t width;
    } grids[] = {
        {"cursor-open", open_shape, side},        {"cursor-comb", comb_shape, side},
        {"cursor-random", random_shape, side},    {"cursor-maze", NULL, side},
        {"cursor-tall", tall_shape, 7},           {"cursor-diagonal", diagonal_shape, side},
        {"cursor-spiral", spiral_shape, side},    {"cursor-odd", tall_shape, 67},
        {"cursor-wide", random_shape, cells / 6}, {"cursor-solvable", tall_shape, side},
    };
    const char *name = argv[1];
    for (size_t i = 0; i < sizeof grids / sizeof *grids; i++) {
        if (strcmp(name, grids[i].name) == 0) {
            cursor(grids[i].shape, grids[i].width, cells, strcmp(name, "cursor-solvable") == 0);
            return fflush(stdout) != 0;
        }
    }
    if (strcmp(name, "platform-long") == 0) {
        platform(cells / 4);
    } else if (strcmp(name, "platform-cliff") == 0) {
        cliff(2 * side);
    } else if (strcmp(name, "cursor-two-rows") == 0) {
        two_rows(cells / 2);
    } else if (strcmp(name, "frog-square") == 0) {
        frog(side, side);
    } else if (strcmp(name, "frog-tall") == 0) {
        frog(8, cells / 8);
    } else {
        return 2;
    }
    return fflush(stdout) != 0;
}
