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

#define assert_contains(text, part)                                                                \
    do {                                                                                           \
        if (strstr(text, part) == NULL) {                                                          \
            fail_msg("\"%s\" is not in:\n%s", part, text);                                         \
        }                                                                                          \
    } while (0)

#define assert_starts_with(text, start)                                                            \
    do {                                                                                           \
        if (strncmp(text, start, strlen(start)) != 0) {                                            \
            fail_msg("\"%s\" does not start:\n%s", start, text);                                   \
        }                                                                                          \
    } while (0)

#endif
