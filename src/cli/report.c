#include "cli/command.h"

static void finish_error(command_run *run, const char *message) {
    mazesolve_put_escaped(&run->err, message);
    mazesolve_put(&run->err, "\n");
    mazesolve_put_flush(&run->err);
    run->status = EXIT_TROUBLE;
}

void mazesolve_report(command_run *run, const char *subject, const char *message) {
    mazesolve_put_flush(&run->out);
    mazesolve_put(&run->err, "mazesolve: ");
    if (subject != NULL) {
        mazesolve_put_escaped(&run->err, subject);
        mazesolve_put(&run->err, ": ");
    }
    finish_error(run, message);
}

void mazesolve_report_place(command_run *run, const char *file, size_t line, size_t column,
                            const char *severity) {
    /* On a terminal, the message then follows the results before it. */
    mazesolve_put_flush(&run->out);
    mazesolve_put_escaped(&run->err, file);
    mazesolve_put_format(&run->err, ":%zu:%zu: %s: ", line, column, severity);
}

void mazesolve_report_error(command_run *run, const char *file, const mazesolve_error *error) {
    if (error->line == 0) {
        mazesolve_report(run, file, error->message);
    } else {
        mazesolve_report_place(run, file, error->line, error->column, "error");
        finish_error(run, error->message);
    }
}

static void put_json_error(output *out, const mazesolve_error *error) {
    if (error->line == 0) {
        mazesolve_put(out, ",\"error\":{\"line\":null,\"column\":null,\"message\":");
    } else {
        mazesolve_put_format(out,
                             ",\"error\":{\"line\":%zu,\"column\":%zu,\"message\":", error->line,
                             error->column);
    }
    mazesolve_put_json(out, error->message);
    mazesolve_put(out, "}}\n");
}

void mazesolve_report_failed_item(command_run *run, const batch_item *item, const char *file,
                                  const mazesolve_error *error) {
    const arguments *args = &run->args;
    mazesolve_report_error(run, file, error);
    if (item->entry.cut_off.status != MAZESOLVE_OK) {
        mazesolve_report_error(run, item->file, &item->entry.cut_off.error);
    }
    if (has(args, OPTION_JSON)) {
        mazesolve_begin_json(run, item);
        put_json_error(&run->out, error);
    } else if (is_labelled(run, item) && args->command != REPAIR && !has(args, OPTION_QUIET) &&
               !has(args, OPTION_SVG)) {
        mazesolve_put(&run->out, "error");
        mazesolve_end_result(run, item);
    }
}

void mazesolve_put_label(output *out, const batch_item *item, const char *separator) {
    mazesolve_put_escaped(out, item->file);
    mazesolve_put_format(out, ":%zu", item->entry.first_line);
    if (item->entry.title.bytes != NULL) {
        mazesolve_put(out, separator);
        mazesolve_put_escaped(out, item->entry.title.bytes);
    }
}

void mazesolve_end_result(command_run *run, const batch_item *item) {
    if (is_labelled(run, item)) {
        mazesolve_put(&run->out, "\t");
        mazesolve_put_label(&run->out, item, "\t");
    }
    mazesolve_put(&run->out, "\n");
}

void mazesolve_give_verdict(command_run *run, const batch_item *item, bool good) {
    note_verdict(run, good);
    if (!has(&run->args, OPTION_QUIET)) {
        mazesolve_put(&run->out, good ? "true" : "false");
        mazesolve_end_result(run, item);
    }
}

void mazesolve_begin_json(command_run *run, const batch_item *item) {
    mazesolve_put_format(&run->out, "{\"puzzle\":\"%s\",\"file\":", run->args.kind->name);
    mazesolve_put_json(&run->out, item->file);
    mazesolve_put_format(&run->out, ",\"line\":%zu,\"title\":", item->entry.first_line);
    mazesolve_put_json(&run->out, item->entry.title.bytes);
}
