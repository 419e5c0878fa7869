#include "cli/command.h"

#include <errno.h>
#include <string.h>

const char *mazesolve_input_name(const char *path) {
    return strcmp(path, "-") == 0 ? "<stdin>" : path;
}

FILE *mazesolve_open_input(command_run *run, const char *path, failure *failed) {
    if (strcmp(path, "-") == 0) {
        if (run->streams.in_is_terminal) {
            mazesolve_put(&run->err, "mazesolve: reading standard input; end it with Ctrl-D\n");
            mazesolve_put_flush(&run->err);
        }
        return run->streams.in;
    }
    FILE *stream = fopen(path, "rb");
    if (stream == NULL) {
        failed->status = MAZESOLVE_READ_FAILED;
        mazesolve_error_set(&failed->error, 0, 0, "cannot open: %s", strerror(errno));
    }
    return stream;
}

void mazesolve_close_input(const command_run *run, FILE *stream) {
    if (stream != NULL && stream != run->streams.in) {
        (void)fclose(stream); /* nothing was written, so nothing can be lost */
    }
}

static mazesolve_reader *open_reader(const arguments *args, FILE *stream, failure *failed) {
    const grid_format *format = &args->kind->rules->format;
    mazesolve_reader *reader = mazesolve_reader_from_stream(format->kind, stream);
    if (reader == NULL) {
        failed->status = mazesolve_error_from_status(&failed->error, MAZESOLVE_NO_MEMORY);
        return NULL;
    }
    (void)mazesolve_reader_set_symbols(reader, args->symbols.all, NULL); /* checked already */
    mazesolve_reader_set_pad(reader, size_or(args, OPTION_PAD, 0));
    mazesolve_reader_set_max_cells(reader, size_or(args, OPTION_MAX_CELLS, DEFAULT_MAX_CELLS));
    reader->scanner.keeps_spacing = args->command == REPAIR;
    return reader;
}

static bool is_end(const collection_entry *entry) {
    return entry->failed.status == MAZESOLVE_END;
}

static void read_puzzle_at(mazesolve_reader *reader, size_t line, collection_entry *entry) {
    do {
        mazesolve_reader_read(reader, entry);
    } while (!is_end(entry) && entry->last_line < line);
    if (is_end(entry) || entry->first_line > line) {
        mazesolve_entry_clear(entry);
        entry->first_line = line;
        entry->failed.status = MAZESOLVE_BAD_ARGUMENT;
        mazesolve_error_set(&entry->failed.error, 0, 0,
                            "no puzzle spans line %zu; give --at the line of one of its rows",
                            line);
    }
}

static void handle_all(command_run *run, mazesolve_reader *reader, batch_item *item,
                       item_handler *handle, void *context) {
    /* The form of the first result depends on whether a second follows. */
    collection_entry second = {0};
    mazesolve_reader_read(reader, &item->entry);
    mazesolve_reader_read(reader, &second);
    item->among_several = !is_end(&second);
    const bool goes_on = handle(run, item, context);
    mazesolve_entry_clear(&item->entry);
    item->entry = second;
    while (goes_on && !run->out.failed && handle(run, item, context) && !is_end(&item->entry)) {
        mazesolve_reader_read(reader, &item->entry);
    }
}

void mazesolve_for_each_puzzle(command_run *run, item_handler *handle, void *context) {
    const arguments *args = &run->args;
    for (size_t i = 0; i < args->file_count && !run->out.failed; i++) {
        batch_item item = {.file = mazesolve_input_name(args->files[i]), .entry.first_line = 1};
        FILE *stream = mazesolve_open_input(run, args->files[i], &item.entry.failed);
        mazesolve_reader *reader =
            stream != NULL ? open_reader(args, stream, &item.entry.failed) : NULL;
        if (reader == NULL) {
            handle(run, &item, context);
        } else if (has(args, OPTION_AT)) {
            read_puzzle_at(reader, size_or(args, OPTION_AT, 0), &item.entry);
            handle(run, &item, context);
        } else {
            handle_all(run, reader, &item, handle, context);
        }
        mazesolve_entry_clear(&item.entry);
        mazesolve_reader_free(reader);
        mazesolve_close_input(run, stream);
    }
}
