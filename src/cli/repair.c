/* mazesolve repair KIND */
#include "cli/command.h"

static void put_notes(command_run *run, const batch_item *item, const edit_list *edits) {
    for (size_t i = 0; i < edits->count; i++) {
        const mazesolve_place place =
            mazesolve_grid_file_place(item->entry.grid, edits->items[i].position);
        mazesolve_report_place(run, item->file, place.row, place.column, "note");
        run->args.kind->describe_edit(&run->err, item->entry.grid, edits->items[i]);
        mazesolve_put(&run->err, "\n");
    }
    mazesolve_put_flush(&run->err);
}

static void put_json_edit(output *out, const mazesolve_grid *edited, puzzle_edit edit) {
    const mazesolve_place place = place_of(edited, edit.position);
    mazesolve_put_format(out, "{\"row\":%zu,\"column\":%zu", place.row, place.column);
    if (edit.moved_to != edit.position) {
        mazesolve_put_format(out, ",\"to_row\":%zu}", place_of(edited, edit.moved_to).row);
        return;
    }
    const char *pair = symbols_in(edited, column_of(edited, edit.position));
    const bool bit = bit_at(&edited->cells, edit.position);
    mazesolve_put(out, ",\"from\":");
    mazesolve_put_json(out, (const char[]){pair[!bit], '\0'});
    mazesolve_put(out, ",\"to\":");
    mazesolve_put_json(out, (const char[]){pair[bit], '\0'});
    mazesolve_put(out, "}");
}

static void put_json(command_run *run, const batch_item *item, const edit_list *edits) {
    mazesolve_begin_json(run, item);
    mazesolve_put(&run->out, ",\"edits\":[");
    for (size_t i = 0; i < edits->count; i++) {
        mazesolve_put(&run->out, i > 0 ? "," : "");
        put_json_edit(&run->out, item->entry.grid, edits->items[i]);
    }
    mazesolve_put(&run->out, "]");
    mazesolve_put_json_rows(&run->out, item->entry.grid);
    mazesolve_put(&run->out, "}\n");
}

static void put_text(output *out, const collection_entry *entry, bool *printed_before) {
    const text_buffer *comments = &entry->comments;
    const bool has_rows = entry->failed.status == MAZESOLVE_OK;
    if (comments->length > 0) {
        mazesolve_put_bytes(out, comments->bytes, comments->length);
        mazesolve_put(out, comments->bytes[comments->length - 1] == '\n' ? "" : "\n");
    } else if (has_rows && *printed_before) {
        mazesolve_put(out, ";\n");
    }
    if (has_rows) {
        mazesolve_put_rows(out, entry->grid);
    }
    *printed_before = *printed_before || has_rows || comments->length > 0;
}

static bool repair_item(command_run *run, batch_item *item, void *printed_before) {
    failure *failed = &item->entry.failed;
    edit_list edits = {0};
    if (failed->status == MAZESOLVE_OK) {
        failed->status =
            mazesolve_repair(item->entry.grid, run->args.kind->find_edits, &edits, &failed->error);
    }
    if (failed->status != MAZESOLVE_OK && failed->status != MAZESOLVE_END) {
        mazesolve_report_failed_item(run, item, item->file, &failed->error);
    }
    if (failed->status == MAZESOLVE_OK && !has(&run->args, OPTION_QUIET)) {
        put_notes(run, item, &edits);
    }
    if (!has(&run->args, OPTION_JSON)) {
        put_text(&run->out, &item->entry, printed_before);
    } else if (failed->status == MAZESOLVE_OK) {
        put_json(run, item, &edits);
    }
    mazesolve_edits_free(&edits);
    return true;
}

void mazesolve_run_repair(command_run *run) {
    bool printed_before = false;
    mazesolve_for_each_puzzle(run, repair_item, &printed_before);
}
