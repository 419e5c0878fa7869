/* Calls the command line in process. */
#ifndef TESTS_PROGRAM_H
#define TESTS_PROGRAM_H

#include "cli/cli.h"

/* The texts last until the next call. */
typedef struct {
    int status;
    const char *out;
    const char *err;
} result;

/* `command` is split at spaces; a '_' inside an option's value stands for one. */
result run(const char *command, const char *input);

/* Streams that are NULL in `streams` are supplied. */
result run_with(const char *command, const char *input, size_t length, cli_system streams);

/* Checks the exit status and the whole output. */
#define assert_prints(command, input, expected_status, expected_out)                               \
    do {                                                                                           \
        const result outcome_ = run(command, input);                                               \
        assert_string_equal(outcome_.out, expected_out);                                           \
        assert_int_equal(outcome_.status, expected_status);                                        \
    } while (0)

/* Checks for exit status 2, no output, and words in the message. */
void assert_refuses(const char *command, const char *input, const char *words);

/* `start`, then `count` copies of `part`, then `end`. It lasts until the next call. */
const char *repeated(const char *start, const char *part, size_t count, const char *end);

#endif
