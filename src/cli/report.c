#include "cli/report.h"

static void finish_error(command_run *run, const char *message) {
    mazesolve_put_escaped(&run->err, message);
    put(&run->err, "\n");
    mazesolve_put_flush(&run->err);
    run->status = EXIT_TROUBLE;
}

void mazesolve_report(command_run *run, const char *subject, const char *message) {
    mazesolve_put_flush(&run->out);
    put(&run->err, "mazesolve: ");
    if (subject != NULL) {
        mazesolve_put_escaped(&run->err, subject);
        put(&run->err, ": ");
    }
    finish_error(run, message);
}

void mazesolve_report_place(command_run *run, const char *name, size_t line, size_t column,
                            const char *severity) {
    /* On a terminal, the message then follows the results before it. */
    mazesolve_put_flush(&run->out);
    mazesolve_put_escaped(&run->err, name);
    mazesolve_put_format(&run->err, ":%zu:%zu: %s: ", line, column, severity);
}

void mazesolve_report_remark(command_run *run, const char *name, const char *severity,
                             const mazesolve_error *remark) {
    if (!has(&run->args, OPTION_QUIET)) {
        mazesolve_report_place(run, name, remark->line, remark->column, severity);
        mazesolve_put_format(&run->err, "%s\n", remark->message);
        mazesolve_put_flush(&run->err);
    }
}

void mazesolve_report_error(command_run *run, const char *name, const mazesolve_error *error) {
    if (error->line == 0) {
        mazesolve_report(run, name, error->message);
    } else {
        mazesolve_report_place(run, name, error->line, error->column, "error");
        finish_error(run, error->message);
    }
}

bool mazesolve_is_labelled(const command_run *run, const puzzle_file *file) {
    return file->has_several_puzzles || file_count(&run->args) > 1 ||
           has(&run->args, OPTION_WITH_FILENAME);
}

static void put_json_error(output *out, const mazesolve_error *error) {
    if (error->line == 0) {
        put(out, ",\"error\":{\"line\":null,\"column\":null,\"message\":");
    } else {
        mazesolve_put_format(out,
                             ",\"error\":{\"line\":%zu,\"column\":%zu,\"message\":", error->line,
                             error->column);
    }
    mazesolve_put_json(out, error->message);
    put(out, "}}\n");
}

void mazesolve_report_failure(command_run *run, const puzzle_file *file, const char *name,
                              const mazesolve_error *error) {
    mazesolve_report_error(run, name, error);
    if (file->entry.cut_off.status != MAZESOLVE_OK) {
        mazesolve_report_error(run, file->name, &file->entry.cut_off.error);
    }
}

void mazesolve_report_no_result(command_run *run, const puzzle_file *file, const char *name,
                                const mazesolve_error *error) {
    const arguments *args = &run->args;
    mazesolve_report_failure(run, file, name, error);
    if (has(args, OPTION_JSON)) {
        mazesolve_begin_json(run, file);
        put_json_error(&run->out, error);
    } else if (mazesolve_is_labelled(run, file) && takes_option(args, OPTION_WITH_FILENAME) &&
               !has(args, OPTION_QUIET)) {
        put(&run->out, "error");
        mazesolve_end_result(run, file);
    }
}

void mazesolve_put_label(output *out, const puzzle_file *file, const char *separator) {
    mazesolve_put_escaped(out, file->name);
    mazesolve_put_number(out, ":", file->entry.first_line);
    if (title_of(&file->entry) != NULL) {
        put(out, separator);
        mazesolve_put_escaped(out, title_of(&file->entry));
    }
}

void mazesolve_end_result(command_run *run, const puzzle_file *file) {
    if (mazesolve_is_labelled(run, file)) {
        put(&run->out, "\t");
        mazesolve_put_label(&run->out, file, "\t");
    }
    put(&run->out, "\n");
}

void mazesolve_give_verdict(command_run *run, const puzzle_file *file, bool good) {
    note_verdict(run, good);
    if (!has(&run->args, OPTION_QUIET)) {
        put(&run->out, good ? "true" : "false");
        mazesolve_end_result(run, file);
    }
}

void mazesolve_begin_json(command_run *run, const puzzle_file *file) {
    output *out = &run->out;
    put(out, "{\"puzzle\":\"");
    put(out, run->args.view->kind->format.name);
    put(out, "\",\"file\":");
    mazesolve_put_json(out, file->name);
    mazesolve_put_number(out, ",\"line\":", file->entry.first_line);
    put(out, ",\"title\":");
    mazesolve_put_json(out, title_of(&file->entry));
}

void mazesolve_put_json_moves(output *out, const mazesolve_solution *solution) {
    if (solution->solvable) {
        mazesolve_put_number(out, ",\"moves\":", solution->move_count);
    } else {
        put(out, ",\"moves\":null");
    }
}

void mazesolve_put_symbols_option(output *out, const arguments *args, text_writer *write) {
    if (has(args, OPTION_SYMBOLS)) {
        put(out, " --symbols '");
        for (size_t i = 0; i < MOST_SYMBOLS; i++) {
            char symbol[LONGEST_UTF8 + 1];
            mazesolve_utf8_encode(args->symbols.codes[i], symbol);
            write(out, *symbol == '\'' ? "'\\''" : symbol);
        }
        put(out, "'");
    }
}
