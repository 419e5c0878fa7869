/* What a command line asks for, once it has been parsed. */
#ifndef MAZESOLVE_CLI_ARGUMENTS_H
#define MAZESOLVE_CLI_ARGUMENTS_H

#include "cli/options.h"
#include "show/view.h"
#include "support/sizes.h"

typedef struct arguments arguments;
typedef struct command_run command_run;

typedef struct {
    const char *name; /* empty for solving, which goes by the kind's name */
    void (*run)(command_run *run);
    option_set options;
    option_set exclusive[3]; /* of each set, at most one may be given */
    size_t most_files;       /* of its operands, those that hold puzzles */
    /* Says what else is wrong with the arguments, if anything. May be NULL. */
    const char *(*check)(const arguments *args);

    const char *operands;
    const char *purpose;
    const char *details;
    const char *statuses;
} command_spec;

struct arguments {
    const command_spec *command;
    const puzzle_view *view;              /* of the kind that was named, or NULL */
    const char *given[NUMBER_OF_OPTIONS]; /* NULL, or the value, which is "" for a flag */
    /* Each value as a number. A flag such as --mixed counts as 1, which turns its setting on. */
    uint64_t numbers[NUMBER_OF_OPTIONS];
    alphabet symbols;
    const char **operands;
    size_t operand_count;
};

static inline bool has(const arguments *args, option_id option) {
    return args->given[option] != NULL;
}

/* A number too large for this machine is as good as the largest. */
static inline size_t size_or(const arguments *args, option_id option, size_t usual) {
    const uint64_t number = args->numbers[option];
    return !has(args, option) ? usual : number < SIZE_MAX ? (size_t)number : SIZE_MAX;
}

/* With no file named, standard input is the one file. */
static inline size_t file_count(const arguments *args) {
    return larger(smaller(args->operand_count, args->command->most_files), 1);
}

static inline bool takes_option(const arguments *args, option_id option) {
    return is_in(args->command->options, option) &&
           (option != OPTION_PAD || args->view == NULL || args->view->kind->format.pads);
}

#endif
