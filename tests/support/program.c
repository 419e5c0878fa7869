#include "support/program.h"

#include "support/testing.h"

#include <stdlib.h>

enum { MOST_WORDS = 32 };

static void split(char *command, const char *words[MOST_WORDS]) {
    size_t count = 0;
    for (char *word = strtok(command, " "); word != NULL; word = strtok(NULL, " ")) {
        for (char *letter = word; word[0] == '-' && *letter != '\0'; letter++) {
            *letter = (char)(*letter == '_' ? ' ' : *letter);
        }
        assert_true(count < MOST_WORDS - 1);
        words[count++] = word;
    }
    words[count] = NULL;
}

result run_with(const char *command, const char *input, size_t length, cli_system streams) {
    static char *texts[2];
    char copy[1024];
    const char *words[MOST_WORDS];
    assert_between(snprintf(copy, sizeof copy, "%s", command), 0, sizeof copy - 1);
    split(copy, words);

    /* The input may be the last call's output, so it is copied before that is freed. */
    FILE *in = tmpfile();
    assert_non_null(in);
    assert_int_equal(fwrite(input, 1, length, in), length);
    rewind(in);
    size_t sizes[2];
    FILE *outputs[2];
    for (size_t i = 0; i < 2; i++) {
        free(texts[i]);
        outputs[i] = open_memstream(&texts[i], &sizes[i]);
        assert_non_null(outputs[i]);
    }
    streams.in = in;
    streams.out = streams.out != NULL ? streams.out : outputs[0];
    streams.err = streams.err != NULL ? streams.err : outputs[1];
    const int status = (int)mazesolve_cli_run(words, streams);
    assert_int_equal(fclose(in) | fclose(outputs[0]) | fclose(outputs[1]), 0);
    return (result){status, texts[0], texts[1]};
}

result run(const char *command, const char *input) {
    return run_with(command, input, strlen(input), (cli_system){0});
}

void assert_refuses(const char *command, const char *input, const char *words) {
    const result outcome = run(command, input);
    assert_contains(outcome.err, words);
    assert_string_equal(outcome.out, "");
    assert_int_equal(outcome.status, 2);
}

const char *repeated(const char *start, const char *part, size_t count, const char *end) {
    static char *text;
    free(text);
    text = malloc(strlen(start) + count * strlen(part) + strlen(end) + 1);
    assert_non_null(text);
    char *next = stpcpy(text, start);
    for (size_t i = 0; i < count; i++) {
        next = stpcpy(next, part);
    }
    stpcpy(next, end);
    return text;
}
