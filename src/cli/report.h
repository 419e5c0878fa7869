/* Verdicts, labels and messages, as every command prints them. */
#ifndef MAZESOLVE_CLI_REPORT_H
#define MAZESOLVE_CLI_REPORT_H

#include "cli/puzzle_file.h"
#include "cli/run.h"

/* "mazesolve: SUBJECT: MESSAGE", where the subject may be NULL. It counts as trouble. */
void mazesolve_report(command_run *run, const char *subject, const char *message);

/* Starts a line on standard error with "NAME:LINE:COLUMN: SEVERITY: ". */
void mazesolve_report_place(command_run *run, const char *name, size_t line, size_t column,
                            const char *severity);

/* A line of that form with a remark, which is no trouble, and which --quiet drops. */
void mazesolve_report_remark(command_run *run, const char *name, const char *severity,
                             const mazesolve_error *remark);

/* An error in a file, at its place if it has one. */
void mazesolve_report_error(command_run *run, const char *name, const mazesolve_error *error);

/* Reports why a puzzle has no result. `name` is the file in which the error lies. */
void mazesolve_report_failure(command_run *run, const puzzle_file *file, const char *name,
                              const mazesolve_error *error);

/* Reports the failure, and prints the word "error" or a JSON object in place of the result. */
void mazesolve_report_no_result(command_run *run, const puzzle_file *file, const char *name,
                                const mazesolve_error *error);

/* Whether results say which puzzle they are for. */
bool mazesolve_is_labelled(const command_run *run, const puzzle_file *file);

/* "FILE:LINE", and the title after `separator`. */
void mazesolve_put_label(output *out, const puzzle_file *file, const char *separator);

/* Ends a result line, with its label if one is due. */
void mazesolve_end_result(command_run *run, const puzzle_file *file);

/* Notes a verdict for the exit status, and prints it unless --quiet was given. */
void mazesolve_give_verdict(command_run *run, const puzzle_file *file, bool good);

/* Opens a puzzle's JSON object, with the fields that every one has. */
void mazesolve_begin_json(command_run *run, const puzzle_file *file);

void mazesolve_put_json_moves(output *out, const mazesolve_solution *solution);

/* Repeats --symbols, if it was given, quoted for a shell. `write` escapes the symbols further. */
void mazesolve_put_symbols_option(output *out, const arguments *args, text_writer *write);

#endif
