#include "cli/into.h"

#include "cli/report.h"
#include "cli/signals.h"
#include "support/sizes.h"

#include <errno.h>
#include <stdlib.h>

/* Fails if the file exists. The old msvcrt.dll does not know fopen's "x". */
#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>

static FILE *create_file(const char *path) {
    const int file = _open(path, _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY, _S_IREAD | _S_IWRITE);
    FILE *stream = file != -1 ? _fdopen(file, "wb") : NULL;
    if (file != -1 && stream == NULL) {
        (void)_close(file);
        (void)remove(path);
    }
    return stream;
}
#else
static FILE *create_file(const char *path) {
    return fopen(path, "wbx");
}
#endif

/* Files count from 0, in the order 001.in, 001.ans, 002.in. */
static const char *path_of(test_folder *folder, size_t file) {
    (void)snprintf(folder->path, folder->path_size, "%s/%0*zu.%s", folder->name, folder->digits,
                   file / 2 + 1, file % 2 == 0 ? "in" : "ans");
    return folder->path;
}

static void report_write(command_run *run, const char *path, int error_number) {
    mazesolve_error error;
    mazesolve_error_set(&error, 0, 0, "cannot write: %s", strerror(error_number));
    mazesolve_report_error(run, path, &error);
}

static bool is_name_free(command_run *run, test_folder *folder, size_t file) {
    FILE *taken = fopen(path_of(folder, file), "rb");
    if (taken != NULL) {
        (void)fclose(taken);
        mazesolve_report(run, folder->path, "this name is taken, so nothing was written");
    }
    return taken == NULL;
}

/* Writes the grid, if there is one, and the text. */
static bool write_file(command_run *run, test_folder *folder, const mazesolve_grid *grid,
                       const char *text) {
    output out = {.stream = create_file(path_of(folder, folder->written))};
    if (out.stream == NULL) {
        report_write(run, folder->path, errno);
        return false;
    }
    folder->written++;
    if (grid != NULL) {
        mazesolve_put_rows(&out, grid);
    }
    put(&out, text);
    mazesolve_put_close(&out);
    if (out.failed) {
        report_write(run, folder->path, out.error_number);
    }
    return !out.failed;
}

static void remove_files(command_run *run, test_folder *folder) {
    while (folder->written > 0) {
        if (remove(path_of(folder, --folder->written)) != 0) {
            mazesolve_report(run, folder->path, "cannot remove this file of an unfinished set");
        }
    }
}

void mazesolve_folder_open(command_run *run, test_folder *folder, size_t count) {
    const char *name = run->args.given[OPTION_INTO];
    *folder = (test_folder){.name = name,
                            .count = count,
                            .digits = snprintf(NULL, 0, "%03zu", count),
                            .path_size = strlen(name) + LONGEST_NUMBER + sizeof "/.ans"};
    folder->path = malloc(folder->path_size);
    if (folder->path == NULL) {
        mazesolve_report(run, NULL, mazesolve_status_text(MAZESOLVE_NO_MEMORY));
    } else if (is_name_free(run, folder, 0)) {
        /* ISO C can tell that a folder is there only by writing to it. */
        mazesolve_defer_signals(true);
        write_file(run, folder, NULL, "");
        remove_files(run, folder);
        mazesolve_defer_signals(false);
    }
}

void mazesolve_folder_add(command_run *run, test_folder *folder, const mazesolve_solution *solved) {
    if (folder->written == 0) {
        for (size_t file = 0; file / 2 < folder->count; file++) {
            if (!is_name_free(run, folder, file)) {
                return;
            }
        }
        mazesolve_defer_signals(true);
    }
    if (write_file(run, folder, solved->grid, "")) {
        write_file(run, folder, NULL, solved->solvable ? "true\n" : "false\n");
    }
}

void mazesolve_folder_close(command_run *run, test_folder *folder) {
    if (run->status == EXIT_TROUBLE || mazesolve_caught_signal() != 0) {
        remove_files(run, folder);
    }
    mazesolve_defer_signals(false);
    free(folder->path);
}
