/* The forms in which `mazesolve KIND` prints its results, a row for each. */
#ifndef MAZESOLVE_CLI_FORMS_H
#define MAZESOLVE_CLI_FORMS_H

#include "cli/puzzle_file.h"
#include "cli/run.h"

/* A form that needs only the verdict is many times faster. Its solution has no moves. */
typedef enum { NEEDS_VERDICT, NEEDS_ROUTE } form_need;

typedef struct {
    option_id option;
    form_need need; /* With --no-answer, every form needs only the verdict. */
    /* Prints one puzzle's result. False if memory ran out. */
    bool (*put_result)(command_run *run, const puzzle_file *file,
                       const mazesolve_solution *solution);
    bool draws_pictures;
    bool takes_one_puzzle;

    /* Prints what stands in place of a picture that failed. May be NULL. */
    void (*put_failure)(command_run *run, const puzzle_file *file, const mazesolve_error *error);
    /* Print what stands before and after all the results. Each may be NULL. */
    void (*begin)(command_run *run);
    void (*end)(command_run *run);
} output_form;

const output_form *mazesolve_form_of(const arguments *args);

#endif
