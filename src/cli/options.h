/* The options of the command line. Parsing and help both come from their table. */
#ifndef MAZESOLVE_CLI_OPTIONS_H
#define MAZESOLVE_CLI_OPTIONS_H

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    OPTION_VERBOSE,
    OPTION_ROUTE,
    OPTION_SETBACKS,
    OPTION_JSON,
    OPTION_SVG,
    OPTION_HTML,
    OPTION_NO_ANSWER,
    OPTION_QUIET,
    OPTION_WITH_FILENAME,
    OPTION_COLOR,
    OPTION_AT,
    OPTION_NTH,
    OPTION_PAD,
    OPTION_WIDTH,
    OPTION_HEIGHT,
    OPTION_COUNT,
    OPTION_SEED,
    OPTION_MIXED,
    OPTION_UNSOLVABLE,
    OPTION_TRICKY,
    OPTION_DIFFICULTY,
    OPTION_TESTS,
    OPTION_INTO,
    OPTION_SYMBOLS,
    OPTION_MAX_CELLS,
    OPTION_HELP,
    NUMBER_OF_OPTIONS
} option_id;

typedef uint32_t option_set;
#define OPTION(name) ((option_set)1 << OPTION_##name)

typedef enum { NO_VALUE, ANY_TEXT, FROM_ZERO, FROM_ONE } value_type;

typedef struct {
    const char *name;
    char letter;
    value_type type;
    const char *value; /* its name in the help */
    const char *help;
} option_spec;

extern const option_spec mazesolve_options[NUMBER_OF_OPTIONS];

static inline bool is_in(option_set set, option_id option) {
    return (set >> option & 1) != 0;
}

#endif
