/* A game of all three puzzles, which knows none of their rules: play KIND [FILE | SEED]
 * Without a file, each level is generated, and is harder than the last. */
#include <mazesolve/mazesolve.h>

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static mazesolve_kind kind;

static void must(mazesolve_status status) {
    if (status != MAZESOLVE_OK) {
        (void)fprintf(stderr, "play: %s\n", mazesolve_status_text(status));
        exit(2);
    }
}

/* A line in capitals. The game ends at Q, or with the input. */
static const char *ask(const char *question) {
    static char line[80];
    printf("%s, H for a hint, Q to quit: ", question);
    size_t length = 0;
    int typed = fflush(stdout) == 0 ? getchar() : EOF;
    for (; typed != '\n' && typed != EOF; typed = getchar()) {
        if (!isspace(typed) && length < sizeof line - 1) {
            line[length++] = (char)toupper(typed);
        }
    }
    line[length] = '\0';
    printf("\n");
    if (strcmp(line, "Q") == 0 || (typed == EOF && length == 0)) {
        exit(0);
    }
    return line;
}

static bool is_open(const mazesolve_grid *grid, mazesolve_place at, bool *is_goal) {
    return mazesolve_grid_is_goal(grid, at, is_goal) == MAZESOLVE_OK;
}

static void draw_place(const mazesolve_grid *grid, mazesolve_place at, size_t turn,
                       bool is_player) {
    char cell = ' ';
    bool is_goal = false;
    const bool is_cell = mazesolve_grid_cell(grid, at, turn, &cell) == MAZESOLVE_OK;
    const bool next_is_open = is_open(grid, (mazesolve_place){at.row, at.column + 1}, &is_goal);
    const bool is_wall = !is_open(grid, at, &is_goal);
    const int look = !is_cell ? ' ' : cell == '0' ? '~' : cell == '1' ? '=' : cell;
    const int mark = is_player ? '@' : is_goal ? 'G' : 0;
    if (kind == MAZESOLVE_CURSOR) { /* its place is the gap before the cell */
        printf("%c%c",
               mark != 0 ? mark
               : is_wall ? '#'
                         : ' ',
               is_cell && (is_wall || !next_is_open) ? '#' : look);
    } else {
        printf("%c%c%c", look, mark != 0 ? mark : look, look);
    }
}

static void draw(const mazesolve_grid *grid, mazesolve_place player, size_t turn) {
    const size_t width = mazesolve_grid_width(grid);
    for (mazesolve_place at = {1, 1}; at.row <= mazesolve_grid_height(grid); at.row++) {
        for (at.column = 1; at.column <= width + 1; at.column++) {
            draw_place(grid, at, turn, at.row == player.row && at.column == player.column);
        }
        printf("\n");
    }
    for (size_t column = 1; column <= width && kind != MAZESOLVE_CURSOR; column++) {
        printf("%2zu%c", column % 100, column < width ? ' ' : '\n');
    }
}

/* The fewest moves from a place to the goal, or SIZE_MAX. */
static size_t moves_left(const mazesolve_grid *grid, mazesolve_place from) {
    mazesolve_solution *solution = NULL;
    must(mazesolve_solution_find_from(grid, from, &solution));
    const size_t moves =
        mazesolve_solution_solvable(solution) ? mazesolve_solution_moves(solution) : SIZE_MAX;
    mazesolve_solution_free(solution);
    return moves;
}

static mazesolve_place choose_move(const mazesolve_grid *grid, mazesolve_place at) {
    mazesolve_move moves[MAZESOLVE_MOST_MOVES];
    size_t count = 0;
    must(mazesolve_grid_moves(grid, at, moves, &count));
    for (;;) {
        const char *typed = ask(kind == MAZESOLVE_CURSOR ? "U, D, L or R" : "Jump to which column");
        const bool wants_hint = strcmp(typed, "H") == 0;
        for (size_t i = 0; i < count; i++) {
            if (strcmp(typed, moves[i].name) == 0) {
                return moves[i].to;
            }
        }
        printf("%s", wants_hint ? "Best from here:" : "You can't do that. The moves from here:");
        for (size_t i = 0; i < count; i++) {
            if (!wants_hint || moves_left(grid, moves[i].to) < moves_left(grid, at)) {
                printf(" %s", moves[i].name);
            }
        }
        printf("\n");
    }
}

static void play_moves(const mazesolve_grid *grid) {
    mazesolve_place at = mazesolve_grid_start(grid);
    const size_t fewest = moves_left(grid, at);
    for (size_t made = 0; fewest != SIZE_MAX; made++) {
        bool has_won = false;
        draw(grid, at, made);
        must(mazesolve_grid_is_goal(grid, at, &has_won));
        if (has_won) {
            printf("You made it! Your moves: %zu. The shortest route: %zu.\n", made, fewest);
            return;
        }
        at = choose_move(grid, at);
        if (moves_left(grid, at) == SIZE_MAX) {
            printf("There is no way out of there. Back to the start!\n");
            at = mazesolve_grid_start(grid);
        }
    }
    printf("This one cannot be won. Try mazesolve repair.\n");
}

/* Tells whether the frog got across. */
static bool watch_frog(const mazesolve_grid *board, mazesolve_place at) {
    mazesolve_solution *solution = NULL;
    if (mazesolve_solution_find_from(board, at, &solution) == MAZESOLVE_BAD_ARGUMENT) {
        printf("There is no such column.\n");
        return false;
    }
    const size_t count = solution != NULL ? mazesolve_solution_places(solution, NULL, 0) : 1;
    mazesolve_place *places = calloc(count, sizeof *places);
    must(solution != NULL && places != NULL ? MAZESOLVE_OK : MAZESOLVE_NO_MEMORY);
    mazesolve_solution_places(solution, places, count);
    for (size_t turn = 1; turn < count; turn++) {
        printf("Turn %zu\n", turn);
        draw(board, places[turn], turn);
    }
    const mazesolve_fate fate = mazesolve_frog_fate(solution);
    printf("%s\n\n", fate == MAZESOLVE_CROSSED   ? "Across!"
                     : fate == MAZESOLVE_DROWNED ? "Splash!"
                                                 : "Swept away!");
    free(places);
    mazesolve_solution_free(solution);
    return fate == MAZESOLVE_CROSSED;
}

static void play_frog(const mazesolve_grid *board) {
    const size_t bank = mazesolve_grid_start(board).row;
    mazesolve_place safe = {bank, mazesolve_grid_width(board)};
    while (safe.column > 0 && moves_left(board, safe) == SIZE_MAX) {
        safe.column--;
    }
    while (safe.column > 0) {
        draw(board, (mazesolve_place){0, 0}, 0);
        const char *typed = ask("Start in which column");
        if (strcmp(typed, "H") == 0) {
            printf("Try column %zu.\n", safe.column);
        } else if (watch_frog(board, (mazesolve_place){bank, strtoul(typed, NULL, 10)})) {
            return;
        }
    }
    printf("No frog can cross this one. Try mazesolve repair.\n");
}

static mazesolve_status generate(size_t level, uint64_t seed, mazesolve_grid **grid,
                                 mazesolve_error *error) {
    const bool is_frog = kind == MAZESOLVE_FROG;
    mazesolve_generator *generator = NULL;
    must(mazesolve_generator_new(kind, is_frog ? MAZESOLVE_SOLVABLE : MAZESOLVE_BY_DIFFICULTY,
                                 seed + level, &generator));
    must(mazesolve_generator_set(generator, MAZESOLVE_DIFFICULTY, level - 1));
    if (kind != MAZESOLVE_PLATFORM) { /* these start small, so that the first levels are quick */
        must(
            mazesolve_generator_set(generator, MAZESOLVE_WIDTH, 8 + (is_frog ? level : 3 * level)));
        must(mazesolve_generator_set(generator, MAZESOLVE_HEIGHT, level + (is_frog ? 3 : 5)));
    }
    const mazesolve_status status = mazesolve_generator_next(generator, grid, error);
    mazesolve_generator_free(generator);
    return status;
}

int main(int argc, char **argv) {
    static const char *const names[] = {"cursor", "platform", "frog"};
    while (argc > 1 && kind < MAZESOLVE_FROG && strcmp(argv[1], names[kind]) != 0) {
        kind++;
    }
    if (argc < 2 || argc > 3 || strcmp(argv[1], names[kind]) != 0) {
        (void)fprintf(stderr, "usage: play cursor|platform|frog [FILE | SEED]\n");
        return 2;
    }
    const bool has_file = argc == 3 && argv[2][strspn(argv[2], "0123456789")] != '\0';
    const uint64_t seed = argc == 3 ? strtoull(argv[2], NULL, 10) : (uint64_t)time(NULL);
    FILE *file = has_file ? fopen(argv[2], "rb") : NULL;
    mazesolve_reader *reader = file != NULL ? mazesolve_reader_from_stream(kind, file) : NULL;
    if (has_file && reader == NULL) {
        perror(argv[2]);
        return 2;
    }
    mazesolve_grid *grid = NULL;
    mazesolve_error error;
    mazesolve_status status = MAZESOLVE_OK;
    for (size_t level = 1;
         (status = has_file ? mazesolve_reader_next(reader, &grid, &error)
                            : generate(level, seed, &grid, &error)) == MAZESOLVE_OK;
         level++) {
        printf("\nLevel %zu. Get @ to a G.\n", level);
        (kind == MAZESOLVE_FROG ? play_frog : play_moves)(grid);
        mazesolve_grid_free(grid);
    }
    if (status != MAZESOLVE_END) {
        (void)fprintf(stderr, "%s:%zu:%zu: %s\n", has_file ? argv[2] : "play", error.line,
                      error.column, error.message);
    }
    mazesolve_reader_free(reader);
    return status == MAZESOLVE_END ? 0 : 2;
}
