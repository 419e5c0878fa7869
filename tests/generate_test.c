/* Each mode's promise by the literal rules, and the generate command. */
#include "show/view.h"
#include "support/program.h"
#include "support/samples.h"
#include "support/sizes.h"
#include "support/testing.h"

static sheet puzzle;

static void generate(mazesolve_kind kind, mazesolve_mode mode, puzzle_size size, uint64_t seed) {
    mazesolve_generator *generator = NULL;
    mazesolve_grid *grid = NULL;
    assert_int_equal(mazesolve_generator_new(kind, mode, seed, &generator), MAZESOLVE_OK);
    mazesolve_generator_set(generator, MAZESOLVE_WIDTH, size.width);
    mazesolve_generator_set(generator, MAZESOLVE_HEIGHT, size.height);
    assert_int_equal(mazesolve_generator_next(generator, &grid, NULL), MAZESOLVE_OK);
    mazesolve_generator_free(generator);
    assert_true(sheet_from_grid(&puzzle, grid));
    assert_no_fault(compare_solvers(grid, &puzzle), &puzzle);
    mazesolve_grid_free(grid);
    assert_int_equal(puzzle.width, size.width);
    assert_int_equal(puzzle.height, size.height);
    mazesolve_grid_free(load_as(&puzzle, sheet_text(&puzzle)));
}

TEST(keeps_each_promise) {
    for (const puzzle_view *const *view = mazesolve_views; *view != NULL; view++) {
        const puzzle_size least = (*view)->kind->smallest_size;
        const puzzle_size sizes[] = {least,
                                     {least.width + 1, least.height + 1},
                                     {least.width, 60},
                                     {70, least.height},
                                     (*view)->kind->usual_size};
        for (mazesolve_mode mode = MAZESOLVE_SOLVABLE; mode <= MAZESOLVE_TRICKY; mode++) {
            for (uint64_t seed = 0; seed < 200; seed++) {
                generate((*view)->id, mode, sizes[seed % COUNT_OF(sizes)], seed);
                assert_no_fault(compare_mode(&puzzle, mode), &puzzle);
            }
        }
    }
}

static uint32_t hash(const char *text) {
    uint32_t value = 2166136261U;
    for (; *text != '\0'; text++) {
        value = (value ^ (unsigned char)*text) * 16777619U;
    }
    return value;
}

TEST(puzzles_vary) {
    for (const puzzle_view *const *view = mazesolve_views; *view != NULL; view++) {
        uint32_t hashes[100];
        for (size_t i = 0; i < COUNT_OF(hashes); i++) {
            generate((*view)->id, MAZESOLVE_TRICKY, (*view)->kind->usual_size, i);
            hashes[i] = hash(sheet_text(&puzzle));
            for (size_t earlier = 0; earlier < i; earlier++) {
                assert_int_not_equal(hashes[earlier], hashes[i]);
            }
        }
    }
}

TEST(seeds_give_the_same_bytes_everywhere) {
    assert_prints("generate frog --width 5 --height 4 --seed 1", "", 0,
                  "; mazesolve generate frog --width 5 --height 4 --seed 1\n"
                  "11111\n"
                  "10101>\n"
                  "00001>\n"
                  "F1111\n");
    assert_int_equal(hash(run("generate cursor --seed 2 --count 9", "").out), 0x59ca98ad);
    assert_int_equal(hash(run("generate cursor --seed 2 --count 9 --tricky", "").out), 0x99711fdf);
    assert_int_equal(hash(run("generate platform --seed 2 --count 9 --tricky", "").out),
                     0xc30f87d6);
    assert_int_equal(hash(run("generate platform --seed 2 --count 9 --unsolvable", "").out),
                     0xf8874c31);
    assert_int_equal(hash(run("generate frog --seed 2 --count 9 --unsolvable", "").out),
                     0x6b05b139);
}

TEST(each_title_makes_its_puzzle_again) {
    char pack[4096];
    (void)snprintf(pack, sizeof pack, "%s", run("generate frog --count 3 --unsolvable", "").out);
    size_t count = 0;
    for (const char *title = pack; *title != '\0'; count++) {
        char command[256];
        assert_int_equal(sscanf(title, "; mazesolve %255[^\n]", command), 1);
        const char *again = run(command, "").out;
        assert_starts_with(title, again);
        assert_int_not_equal(strlen(again), 0);
        title += strlen(again);
    }
    assert_int_equal(count, 3);
}

TEST(uses_other_symbols) {
    const char *text = run("generate cursor --seed 1 --symbols='\" --max-cells 500", "").out;
    assert_contains(text, " --max-cells 500 --symbols ''\\''\"'\n'");
    assert_prints("cursor --symbols='\"", text, 0, "true\n");
    const char *json = run("generate platform --seed 1 --unsolvable --json --symbols \\\"", "").out;
    assert_starts_with(json, "{\"puzzle\":\"platform\",\"title\":\"mazesolve generate platform "
                             "--width 24 --height 4 --seed 1 --unsolvable --symbols '\\\\\\\"'\","
                             "\"solvable\":false,\"rows\":[\"");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keeps_each_promise),
        cmocka_unit_test(puzzles_vary),
        cmocka_unit_test(seeds_give_the_same_bytes_everywhere),
        cmocka_unit_test(each_title_makes_its_puzzle_again),
        cmocka_unit_test(uses_other_symbols),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
