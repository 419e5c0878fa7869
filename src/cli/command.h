/* What the commands share: the state of a run, going through its puzzles, and reporting on them. */
#ifndef MAZESOLVE_CLI_COMMAND_H
#define MAZESOLVE_CLI_COMMAND_H

#include "cli/cli.h"
#include "cli/options.h"
#include "grid/reader.h"

typedef struct {
    arguments args;
    cli_streams streams;
    output out;
    output err;
    exit_status status;
} command_run;

void mazesolve_run_solve(command_run *run);
void mazesolve_run_verify(command_run *run);
void mazesolve_run_repair(command_run *run);
void mazesolve_run_generate(command_run *run);

/* Files and their puzzles: batch.c */

typedef struct {
    const char *file;
    collection_entry entry;
    bool among_several; /* its file has more puzzles that will be handled */
} batch_item;

/* Gets each puzzle, well formed or not, and then the END entry of a file that was read through.
 * It returns false to leave the rest of the file. */
typedef bool item_handler(command_run *run, batch_item *item, void *context);

void mazesolve_for_each_puzzle(command_run *run, item_handler *handle, void *context);

/* "-" is standard input. NULL, with `failed` filled in, if the file cannot be opened. */
FILE *mazesolve_open_input(command_run *run, const char *path, failure *failed);
void mazesolve_close_input(const command_run *run, FILE *stream);
const char *mazesolve_input_name(const char *path);

/* Verdicts and messages: report.c */

/* "mazesolve: SUBJECT: MESSAGE", where the subject may be NULL. It counts as trouble. */
void mazesolve_report(command_run *run, const char *subject, const char *message);

/* Starts a line on standard error with "FILE:LINE:COLUMN: SEVERITY: ". */
void mazesolve_report_place(command_run *run, const char *file, size_t line, size_t column,
                            const char *severity);

/* An error in a file, at its place if it has one. */
void mazesolve_report_error(command_run *run, const char *file, const mazesolve_error *error);

/* All that is printed for a puzzle that has no result. `file` is where the error lies. */
void mazesolve_report_failed_item(command_run *run, const batch_item *item, const char *file,
                                  const mazesolve_error *error);

static inline bool is_labelled(const command_run *run, const batch_item *item) {
    return item->among_several || run->args.file_count > 1 || has(&run->args, OPTION_WITH_FILENAME);
}

/* "FILE:LINE", and the title after `separator`. */
void mazesolve_put_label(output *out, const batch_item *item, const char *separator);

/* Ends a result line, with its label if one is due. */
void mazesolve_end_result(command_run *run, const batch_item *item);

/* Notes it for the exit status, and prints it unless --quiet. */
void mazesolve_give_verdict(command_run *run, const batch_item *item, bool good);

/* Opens a puzzle's JSON object, with the fields that every one has. */
void mazesolve_begin_json(command_run *run, const batch_item *item);

static inline void note_verdict(command_run *run, bool good) {
    if (!good && run->status == EXIT_SOLVABLE) {
        run->status = EXIT_UNSOLVABLE;
    }
}

#endif
