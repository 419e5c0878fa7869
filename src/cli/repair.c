#include "cli/repair.h"

#include "cli/files.h"
#include "cli/report.h"

static void put_notes(command_run *run, const puzzle_file *file, const mazesolve_grid *repaired) {
    size_t count = 0;
    const mazesolve_edit *edits = mazesolve_repair_edits(repaired, &count);
    for (size_t i = 0; i < count; i++) {
        const spot at = spot_of(edits[i].from);
        const row_origin row = mazesolve_grid_origin(file->entry.grid, at.row);
        const bool is_a_cell = at.column < repaired->width;
        const file_place place = is_a_cell ? nth_place(row.cells, at.column) : row.ending;
        mazesolve_report_place(run, file->name, place.line, place.column, "note");
        run->args.view->describe_edit(&run->err, repaired, edits[i]);
        if (is_a_cell) {
            put(&run->err, mazesolve_column_hint(row.cells, at.column).text);
        }
        put(&run->err, "\n");
    }
    mazesolve_put_flush(&run->err);
}

static void put_json(command_run *run, const puzzle_file *file, const mazesolve_grid *repaired) {
    output *out = &run->out;
    size_t count = 0;
    const mazesolve_edit *edits = mazesolve_repair_edits(repaired, &count);
    mazesolve_begin_json(run, file);
    put(out, ",\"edits\":[");
    for (size_t i = 0; i < count; i++) {
        const spot at = spot_of(edits[i].from);
        mazesolve_put_number(out, i > 0 ? ",{\"row\":" : "{\"row\":", edits[i].from.row);
        mazesolve_put_number(out, ",\"column\":", edits[i].from.column);
        if (is_flip(edits[i])) {
            put(out, ",\"from\":\"");
            mazesolve_put_json_symbol(out, mazesolve_grid_character(file->entry.grid, at));
            put(out, "\",\"to\":\"");
            mazesolve_put_json_symbol(out, mazesolve_grid_character(repaired, at));
            put(out, "\"");
        } else {
            mazesolve_put_number(out, ",\"to_row\":", edits[i].to.row);
        }
        put(out, "}");
    }
    put(out, "]");
    mazesolve_put_json_rows(out, repaired);
    put(out, "}\n");
}

/* Without a grid it prints only the comments. */
static void put_text(command_run *run, const text_buffer *comments, const mazesolve_grid *grid) {
    output *out = &run->out;
    if (comments->length > 0) {
        mazesolve_put_bytes(out, comments->bytes, comments->length);
        put(out, comments->bytes[comments->length - 1] == '\n' ? "" : "\n");
    } else if (grid != NULL && run->has_printed) {
        put(out, ";\n");
    }
    if (grid != NULL) {
        mazesolve_put_rows(out, grid);
    }
    run->has_printed = run->has_printed || grid != NULL || comments->length > 0;
}

static void repair_puzzle(command_run *run, const puzzle_file *file) {
    mazesolve_grid *repaired = NULL;
    mazesolve_error error = file->entry.failed.error;
    if (file->entry.grid == NULL ||
        mazesolve_repair(file->entry.grid, &repaired, &error) != MAZESOLVE_OK) {
        mazesolve_report_no_result(run, file, file->name, &error);
    } else if (!has(&run->args, OPTION_QUIET)) {
        put_notes(run, file, repaired);
    }
    if (!has(&run->args, OPTION_JSON)) {
        put_text(run, &file->entry.comments, repaired);
    } else if (repaired != NULL) {
        put_json(run, file, repaired);
    }
    mazesolve_grid_free(repaired);
}

void mazesolve_run_repair(command_run *run) {
    for (puzzle_file file = {0}; mazesolve_next_file(run, &file);) {
        if (file.reader != NULL && !has(&run->args, OPTION_QUIET)) {
            mazesolve_reader_keep_origins(file.reader);
        }
        while (mazesolve_next_puzzle(run, &file)) {
            repair_puzzle(run, &file);
        }
        if (!has(&run->args, OPTION_JSON)) {
            put_text(run, &file.entry.comments, NULL);
        }
    }
}
