#include "cli/files.h"

#include "cli/report.h"

#include <errno.h>

const char *mazesolve_input_name(const char *path) {
    return strcmp(path, "-") == 0 ? "<stdin>" : path;
}

FILE *mazesolve_open_input(command_run *run, const char *path, failure *failed) {
    if (strcmp(path, "-") == 0) {
        if (run->system.in_is_terminal) {
            put(&run->err, "mazesolve: reading standard input; end it with Ctrl-D\n");
            mazesolve_put_flush(&run->err);
        }
        return run->system.in;
    }
    FILE *stream = fopen(path, "rb");
    if (stream == NULL) {
        failed->status = MAZESOLVE_READ_FAILED;
        mazesolve_error_set(&failed->error, 0, 0, "cannot open: %s", strerror(errno));
    }
    return stream;
}

void mazesolve_close_input(const command_run *run, FILE *stream) {
    if (stream != NULL && stream != run->system.in) {
        (void)fclose(stream); /* nothing was written, so nothing can be lost */
    }
}

static void open_file(command_run *run, puzzle_file *file, const char *path) {
    const arguments *args = &run->args;
    failure *failed = &file->entry.failed;
    file->name = mazesolve_input_name(path);
    file->entry.first_line = 1;
    file->entry.last_line = SIZE_MAX;
    file->stream = mazesolve_open_input(run, path, failed);
    if (file->stream == NULL) {
        return;
    }
    file->reader =
        mazesolve_reader_open(&args->view->kind->format, (byte_source){.stream = file->stream});
    if (file->reader == NULL) {
        failed->status = mazesolve_error_from_status(&failed->error, MAZESOLVE_NO_MEMORY);
        return;
    }
    if (has(args, OPTION_SYMBOLS)) { /* they were checked with the other options */
        (void)mazesolve_reader_set_symbols(file->reader, args->given[OPTION_SYMBOLS], NULL);
    }
    mazesolve_reader_set_pad(file->reader, size_or(args, OPTION_PAD, 0));
    mazesolve_reader_set_max_cells(file->reader,
                                   size_or(args, OPTION_MAX_CELLS, DEFAULT_MAX_CELLS));
}

static bool has_passed_nth(const arguments *args, const puzzle_file *file) {
    return file->passed >= size_or(args, OPTION_NTH, SIZE_MAX);
}

bool mazesolve_next_file(command_run *run, puzzle_file *file) {
    const arguments *args = &run->args;
    mazesolve_entry_clear(&file->entry);
    mazesolve_entry_clear(&file->second);
    mazesolve_reader_free(file->reader);
    mazesolve_close_input(run, file->stream);
    *file = (puzzle_file){.number = file->number + 1, .passed = file->passed};
    if (file->number > file_count(args) || run->out.failed || has_passed_nth(args, file)) {
        return false;
    }
    open_file(run, file, args->operand_count > 0 ? args->operands[file->number - 1] : "-");
    return true;
}

/* Makes the entry a puzzle that has failed, and returns its error to be filled in. */
static mazesolve_error *mark_missing(collection_entry *entry, size_t line) {
    mazesolve_entry_clear(entry);
    entry->first_line = line;
    entry->last_line = SIZE_MAX;
    entry->failed.status = MAZESOLVE_BAD_ARGUMENT;
    return &entry->failed.error;
}

static void read_puzzle_at(mazesolve_reader *reader, size_t line, collection_entry *entry) {
    bool found = false;
    do {
        found = mazesolve_reader_read(reader, entry);
    } while (found && entry->last_line < line);
    if (!found || entry->first_line > line) {
        mazesolve_error_set(mark_missing(entry, line), 0, 0,
                            "no puzzle spans line %zu; give --at the line of one of its rows, or "
                            "use --nth for its number on a sheet",
                            line);
    } else {
        mazesolve_reader_stop_at(reader, entry);
    }
}

/* Counts puzzles as a sheet does. False if the wanted one is in a later file. */
static bool read_nth_puzzle(command_run *run, puzzle_file *file) {
    const arguments *args = &run->args;
    collection_entry *entry = &file->entry;
    if (file->reader != NULL) {
        mazesolve_reader_read(file->reader, entry);
    }
    do {
        file->passed++;
        if (has_passed_nth(args, file)) {
            if (file->reader != NULL) {
                mazesolve_reader_stop_at(file->reader, entry);
            }
            return true;
        }
        if (entry->last_line == SIZE_MAX) {
            /* The rest of the file is lost, so the numbers may not be the ones that were meant. */
            const bool is_cut_off = entry->cut_off.status != MAZESOLVE_OK;
            mazesolve_report_error(run, file->name,
                                   is_cut_off ? &entry->cut_off.error : &entry->failed.error);
        }
    } while (file->reader != NULL && mazesolve_reader_read(file->reader, entry));
    if (file->number < file_count(args)) {
        mazesolve_entry_clear(entry);
        return false;
    }
    mazesolve_error_set(mark_missing(entry, 1), 0, 0,
                        "there is no puzzle %.20s; the last one is puzzle %zu",
                        args->given[OPTION_NTH], file->passed);
    return true;
}

static bool take_first(command_run *run, puzzle_file *file) {
    const arguments *args = &run->args;
    if (has(args, OPTION_NTH)) {
        return read_nth_puzzle(run, file);
    }
    if (file->reader != NULL && has(args, OPTION_AT)) {
        read_puzzle_at(file->reader, size_or(args, OPTION_AT, 0), &file->entry);
    } else if (file->reader != NULL) {
        mazesolve_reader_read(file->reader, &file->entry);
        file->has_several_puzzles = mazesolve_reader_read(file->reader, &file->second);
    }
    return true;
}

static bool take_second(puzzle_file *file) {
    mazesolve_entry_clear(&file->entry);
    file->entry = file->second;
    file->second = (collection_entry){0};
    return file->has_several_puzzles;
}

bool mazesolve_next_puzzle(command_run *run, puzzle_file *file) {
    file->count++;
    const bool found = file->count == 1   ? take_first(run, file)
                       : file->count == 2 ? take_second(file)
                                          : mazesolve_reader_read(file->reader, &file->entry);
    if (file->entry.warning.line > 0) {
        mazesolve_report_remark(run, file->name, "warning", &file->entry.warning);
    }
    if (!found && file->entry.cut_off.status != MAZESOLVE_OK) {
        mazesolve_report_error(run, file->name, &file->entry.cut_off.error);
    }
    return found && !run->out.failed;
}
