/* The command line: one table from which both parsing and help come. */
#ifndef MAZESOLVE_CLI_OPTIONS_H
#define MAZESOLVE_CLI_OPTIONS_H

#include "present/presenter.h"

typedef enum { SOLVE, VERIFY, REPAIR, GENERATE, COMMAND_COUNT } command_id;

typedef enum {
    OPTION_VERBOSE,
    OPTION_ROUTE,
    OPTION_JSON,
    OPTION_SVG,
    OPTION_QUIET,
    OPTION_WITH_FILENAME,
    OPTION_COLOR,
    OPTION_AT,
    OPTION_PAD,
    OPTION_WIDTH,
    OPTION_HEIGHT,
    OPTION_COUNT,
    OPTION_SEED,
    OPTION_UNSOLVABLE,
    OPTION_TRICKY,
    OPTION_SYMBOLS,
    OPTION_MAX_CELLS,
    OPTION_HELP,
    NUMBER_OF_OPTIONS
} option_id;

typedef struct {
    const char *name;
    char letter;
    bool numeric;
    unsigned commands; /* a bit for each command_id that takes it */
    const char *value; /* its name in the help, or NULL if the option takes none */
    const char *help;
} option_spec;

extern const option_spec mazesolve_options[NUMBER_OF_OPTIONS];

/* SOLVE has no name of its own: it goes by the kind's. */
extern const char *const mazesolve_command_names[COMMAND_COUNT];

typedef enum { RUN_COMMAND, SHOW_COMMAND_HELP, SHOW_OVERVIEW, SHOW_VERSION } request_id;

typedef struct {
    request_id request;
    command_id command;
    const presenter *kind;
    const char *given[NUMBER_OF_OPTIONS]; /* NULL, or the value, which is "" for a flag */
    uint64_t numbers[NUMBER_OF_OPTIONS];
    alphabet symbols;
    const char **files; /* at least one: "-" if none was given */
    size_t file_count;
} arguments;

/* `words` is scratch space for as many as argv has, and the files end up in it. For a usage error
 * it returns false and fills in `error`. */
bool mazesolve_arguments_parse(arguments *parsed, const char *const *argv, const char **words,
                               mazesolve_error *error);

/* Checks that the options suit the command and each other. */
bool mazesolve_arguments_check(arguments *parsed, mazesolve_error *error);

static inline bool has(const arguments *parsed, option_id option) {
    return parsed->given[option] != NULL;
}

/* A number too large for this machine is as good as the largest. */
static inline size_t size_or(const arguments *parsed, option_id option, size_t usual) {
    const uint64_t number = parsed->numbers[option];
    return !has(parsed, option) ? usual : number < SIZE_MAX ? (size_t)number : SIZE_MAX;
}

static inline bool takes_option(command_id command, const presenter *kind, option_id option) {
    return (mazesolve_options[option].commands >> command & 1) != 0 &&
           (option != OPTION_PAD || kind == NULL || kind->pads);
}

void mazesolve_put_help(output *out, const arguments *parsed);

#endif
