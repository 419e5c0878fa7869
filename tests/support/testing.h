/* cmocka, after the headers that it needs. */
#ifndef TESTS_TESTING_H
#define TESTS_TESTING_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include <string.h>

#define TEST(name) static void name(__attribute__((unused)) void **state)

/* cmocka's own test for this has a different name in each major version. */
#define assert_between(value, least, most)                                                         \
    assert_true(is_between((long long)(value), least, (long long)(most)))

static inline int is_between(long long value, long long least, long long most) {
    return value >= least && value <= most;
}

static inline void assert_contains(const char *text, const char *part) {
    if (strstr(text, part) == NULL) {
        fail_msg("\"%s\" is not in:\n%s", part, text);
    }
}

static inline void assert_starts_with(const char *text, const char *start) {
    if (strncmp(text, start, strlen(start)) != 0) {
        fail_msg("\"%s\" does not start:\n%s", start, text);
    }
}

#endif
