/* The version, the kinds of puzzle, and how functions report trouble. */
#ifndef MAZESOLVE_COMMON_H
#define MAZESOLVE_COMMON_H

#include <stddef.h>

#define MAZESOLVE_VERSION "0.9.1"

/* Marks the public functions. It is for these headers only. */
#if defined(__cplusplus) && defined(__GNUC__) && !defined(_WIN32)
#define MAZESOLVE_API extern "C" __attribute__((visibility("default")))
#elif defined(__cplusplus)
#define MAZESOLVE_API extern "C"
#elif defined(__GNUC__) && !defined(_WIN32)
#define MAZESOLVE_API __attribute__((visibility("default")))
#else
#define MAZESOLVE_API
#endif

typedef enum mazesolve_kind { MAZESOLVE_CURSOR, MAZESOLVE_PLATFORM, MAZESOLVE_FROG } mazesolve_kind;

/* Later releases may add statuses. Treat one that you don't know as a failure. */
typedef enum mazesolve_status {
    MAZESOLVE_OK,
    MAZESOLVE_END,       /* a reader has no more puzzles */
    MAZESOLVE_MALFORMED, /* the text is not a puzzle, or not a route */
    MAZESOLVE_TOO_LARGE, /* the input is past a limit */
    MAZESOLVE_NO_MEMORY,
    MAZESOLVE_READ_FAILED,
    MAZESOLVE_BAD_ARGUMENT
} mazesolve_status;

/* Where and why a call failed. Any function that takes one accepts NULL instead. */
typedef struct mazesolve_error {
    size_t line;       /* 0 if the trouble has no place in the text */
    size_t column;     /* in characters */
    char message[256]; /* for people; the wording may change */
} mazesolve_error;

/* A few words for a status, such as "out of memory". The string is static. */
MAZESOLVE_API const char *mazesolve_status_text(mazesolve_status status);

#endif
