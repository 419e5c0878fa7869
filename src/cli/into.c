/* generate --into: each puzzle and its answer as files, all of them or none. */
#include "cli/command.h"

#include "support/sizes.h"

#include <errno.h>
#include <stdlib.h>

/* Files count from 0, in the order 001.in, 001.ans, 002.in. */
static const char *path_of(test_folder *folder, size_t file) {
    (void)snprintf(folder->path, folder->path_size, "%s/%0*zu.%s", folder->name, folder->digits,
                   file / 2 + 1, file % 2 == 0 ? "in" : "ans");
    return folder->path;
}

bool mazesolve_folder_open(command_run *run, test_folder *folder, size_t count) {
    const char *name = run->args.given[OPTION_INTO];
    *folder = (test_folder){.name = name,
                            .digits = snprintf(NULL, 0, "%03zu", count),
                            .path_size = strlen(name) + LONGEST_NUMBER + sizeof "/.ans"};
    folder->path = malloc(folder->path_size);
    if (folder->path == NULL) {
        mazesolve_report(run, NULL, mazesolve_status_text(MAZESOLVE_NO_MEMORY));
        return false;
    }
    for (size_t file = 0; file / 2 < count; file++) {
        FILE *taken = fopen(path_of(folder, file), "rb");
        if (taken != NULL) {
            (void)fclose(taken);
            mazesolve_report(run, folder->path, "this name is taken, so nothing was written");
            return false;
        }
    }
    return true;
}

/* Writes the grid, or else the text. */
static bool write_file(command_run *run, test_folder *folder, const mazesolve_grid *grid,
                       const char *text) {
    output out = {.stream = fopen(path_of(folder, folder->written), "wbx")};
    if (out.stream == NULL) {
        out.failed = true;
        out.error_number = errno;
    } else {
        folder->written++;
        if (grid != NULL) {
            mazesolve_put_rows(&out, grid);
        }
        put(&out, text);
        mazesolve_put_close(&out);
    }
    if (out.failed) {
        mazesolve_error error;
        mazesolve_error_set(&error, 0, 0, "cannot write: %s", strerror(out.error_number));
        mazesolve_report_error(run, folder->path, &error);
    }
    return !out.failed;
}

void mazesolve_folder_add(command_run *run, test_folder *folder, const mazesolve_solution *solved) {
    if (write_file(run, folder, solved->grid, "")) {
        write_file(run, folder, NULL, solved->solvable ? "true\n" : "false\n");
    }
}

void mazesolve_folder_close(command_run *run, test_folder *folder) {
    while (run->status == EXIT_TROUBLE && folder->written > 0) {
        if (remove(path_of(folder, --folder->written)) != 0) {
            mazesolve_report(run, folder->path, "cannot remove this file of an unfinished set");
        }
    }
    free(folder->path);
}
