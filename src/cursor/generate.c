/* A maze is dug depth first. A dot becomes a space only if it would touch just the space that it is
 * dug from, so there are no loops: the route to each space is the way that it was dug. */
#include "cursor/cursor.h"

#include "support/sizes.h"

#include <stdlib.h>
#include <string.h>

/* A space touches those up to two away in reading order, and three each above and below. */
enum { DIRECTIONS = 10, HOP_RIGHT = 0, HOP_LEFT = 1, MOST_DIGS = 100 };

typedef struct {
    size_t cell;
    uint64_t score; /* higher for a longer way there */
    size_t direction;
    size_t setbacks;
} dug_space;

typedef struct {
    const puzzle_sketch *sketch;
    char *text; /* the grid with its line ends, which are neither space nor dot */
    size_t length;
    size_t stride;
    ptrdiff_t steps[DIRECTIONS];
    size_t straightness; /* in percent, like the next two, and the same for a whole maze */
    size_t sideways;
    size_t snaking;    /* how often it goes sideways whenever it can */
    size_t head_start; /* in rows; the less, the more evenly setbacks are spread down the grid */
    dug_space *path;
    size_t capacity;
    dug_space best; /* the best in the lowest row dug */
} digger;

static bool holds(const digger *dig, size_t cell, char character) {
    return cell < dig->length && dig->text[cell] == character;
}

static size_t spaces_touching(const digger *dig, size_t cell) {
    size_t count = 0;
    for (size_t i = 0; i < DIRECTIONS; i++) {
        count += holds(dig, offset_by(cell, dig->steps[i]), ' ');
    }
    return count;
}

static bool hop_wraps(const digger *dig, size_t cell, size_t direction) {
    return direction <= HOP_LEFT && holds(dig, offset_by(cell, dig->steps[direction] / 2), '\n');
}

static size_t favourite_direction(const digger *dig, dug_space from) {
    random_source *random = dig->sketch->random;
    for (size_t hop = HOP_RIGHT; hop <= HOP_LEFT; hop++) {
        if (dig->sketch->tricky && hop_wraps(dig, from.cell, hop)) {
            return hop;
        }
    }
    if (random_chance(random, dig->straightness)) {
        return from.direction;
    }
    const size_t last = random_chance(random, dig->sideways) ? HOP_LEFT : DIRECTIONS - 1;
    return random_between(random, 0, last);
}

static bool may_set_back(const digger *dig, size_t count, size_t row) {
    const size_t wanted = dig->sketch->setbacks;
    const uint64_t height = dig->sketch->grid->height;
    return wanted == ANY_SETBACKS ||
           (count < wanted && count * height < wanted * (uint64_t)(row + dig->head_start));
}

/* Finds a dot before `end` that can be dug from a space. */
static bool find_next(const digger *dig, dug_space from, size_t end, dug_space *next) {
    static const size_t turns[] = {1, 3, 7, 9}; /* each comes round to all ten directions */
    const bool snakes = dig->snaking > 0 && random_chance(dig->sketch->random, dig->snaking);
    const size_t first = snakes ? HOP_RIGHT : favourite_direction(dig, from);
    const size_t turn =
        snakes ? 1 : turns[random_between(dig->sketch->random, 0, COUNT_OF(turns) - 1)];
    for (size_t i = 0; i < DIRECTIONS; i++) {
        const size_t direction = (first + i * turn) % DIRECTIONS;
        const size_t cell = offset_by(from.cell, dig->steps[direction]);
        if (cell >= end || !holds(dig, cell, '.') || spaces_touching(dig, cell) != 1) {
            continue;
        }
        const size_t row = cell / dig->stride;
        const bool rises = row < from.cell / dig->stride;
        if (!rises || end == dig->length || may_set_back(dig, from.setbacks, row)) {
            /* A way with one more of what is wanted outscores every way without. */
            const bool prized = dig->sketch->tricky
                                    ? hop_wraps(dig, from.cell, direction)
                                    : rises && dig->sketch->setbacks != ANY_SETBACKS;
            *next = (dug_space){cell, from.score + (prized ? dig->length : 1), direction,
                                from.setbacks + rises};
            return true;
        }
    }
    return false;
}

static bool dig_from(digger *dig, dug_space next, size_t end) {
    const size_t stride = dig->stride;
    size_t depth = 0;
    do {
        dug_space *path =
            mazesolve_array_reserve(dig->path, &dig->capacity, depth + 1, sizeof next);
        if (path == NULL) {
            return false;
        }
        dig->path = path;
        path[depth++] = next;
        dig->text[next.cell] = ' ';
        const size_t row = next.cell / stride;
        const size_t best_row = dig->best.cell / stride;
        if (row > best_row || (row == best_row && next.score > dig->best.score)) {
            dig->best = next;
        }
        while (depth > 0 && !find_next(dig, path[depth - 1], end, &next)) {
            depth--;
        }
    } while (depth > 0);
    return true;
}

/* Digs all that it can above the last row. Whenever it is stuck it breaks through under the best
 * space, so it always gets down, and the last such break is the exit. */
static bool dig_maze(digger *dig) {
    const size_t last_row = dig->length - dig->stride;
    memset(dig->text, '.', dig->length);
    for (size_t end = dig->stride; end <= dig->length; end += dig->stride) {
        dig->text[end - 1] = '\n';
    }
    dug_space next = dig->best = (dug_space){0};
    while (next.cell < last_row) {
        if (!dig_from(dig, next, last_row)) {
            return false;
        }
        next = dig->best;
        next.cell += dig->stride;
    }
    dig->text[next.cell] = ' ';
    return true;
}

/* Fills solid patches with mazes that lead nowhere. */
static bool dig_decoys(digger *dig) {
    for (size_t cell = 0; cell < dig->length; cell++) {
        if (holds(dig, cell, '.') && spaces_touching(dig, cell) == 0 &&
            !dig_from(dig, (dug_space){.cell = cell}, dig->length)) {
            return false;
        }
    }
    return true;
}

/* A lone dot is no obstacle, so clearing it changes only the look. */
static void clear_lone_dots(const digger *dig, size_t percent) {
    for (size_t cell = 1; cell < dig->length; cell++) {
        if (holds(dig, cell, '.') && holds(dig, cell - 1, ' ') && holds(dig, cell + 1, ' ') &&
            random_chance(dig->sketch->random, percent)) {
            dig->text[cell] = ' ';
        }
    }
}

bool mazesolve_cursor_sketch(const puzzle_sketch *sketch) {
    mazesolve_grid *grid = sketch->grid;
    const ptrdiff_t down = (ptrdiff_t)grid->stride;
    digger dig = {.sketch = sketch,
                  .text = malloc(grid->cells.length),
                  .length = grid->cells.length,
                  .stride = grid->stride,
                  .steps = {2, -2, down, -down, 1, down + 1, -1 - down, -1, down - 1, 1 - down}};
    dig.straightness = random_between(sketch->random, 10, 40);
    dig.sideways = random_between(sketch->random, 0, 40);
    if (sketch->wants_long_route) {
        dig.snaking = random_between(sketch->random, 50, 100);
    }
    if (sketch->setbacks != ANY_SETBACKS) {
        dig.head_start = random_between(sketch->random, 3, 2 * grid->height);
    }
    bool dug = dig.text != NULL && dig_maze(&dig);
    for (size_t i = 0; i < MOST_DIGS && dug && sketch->tricky && dig.best.score < dig.length; i++) {
        dug = dig_maze(&dig);
    }
    dug = dug && dig_decoys(&dig);
    if (dug) {
        clear_lone_dots(&dig, random_between(sketch->random, 50, 90));
        for (size_t cell = 0; cell < dig.length; cell++) {
            set_bit(&grid->cells, cell, dig.text[cell] == ' ');
        }
    }
    free(dig.path);
    free(dig.text);
    return dug;
}

/* The usual shape, with the usual size for each 10 setbacks. Past 100 they get three times the
 * room, since a large maze winds less for its size, and gets fewer tries. */
puzzle_size mazesolve_cursor_size_for(size_t setbacks) {
    const uint64_t room = setbacks + 2 * (setbacks - smaller(setbacks, 100));
    size_t scale = 4;
    while (scale < 1 << 16 && (uint64_t)scale * scale * 10 < room * 16) {
        scale++;
    }
    return (puzzle_size){8 * scale, 3 * scale};
}

void mazesolve_cursor_scatter(mazesolve_grid *grid, random_source *random) {
    const size_t spaces = random_between(random, 15, 55);
    for (size_t i = 0; i < grid->cells.length; i++) {
        set_bit(&grid->cells, i, i % grid->stride < grid->width && random_chance(random, spaces));
    }
}

/* Turns a space beside the spot into a dot, or if there is none, a dot into a space. */
mazesolve_edit mazesolve_cursor_random_edit(const mazesolve_grid *grid, spot at,
                                            random_source *random) {
    (void)random;
    const bool on_left =
        !cell_at(grid, at.row, at.column) && is_beside_space(grid, index_of(grid, at));
    return flip_of((spot){at.row, on_left ? at.column - 1 : at.column});
}
