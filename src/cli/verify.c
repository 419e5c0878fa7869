/* mazesolve verify KIND */
#include "cli/command.h"

#include "cli/answers.h"
#include "support/sizes.h"

#include <stdlib.h>
#include <string.h>

/* A line may hold a route that wanders, but not one without end. */
enum { LINE_ALLOWANCE = 16 << 20, BYTES_PER_CELL = 16 };

typedef struct {
    const char *name;
    answer_file answers;
    bool in_step; /* every puzzle so far has had its line */
} verification;

static size_t line_limit(const mazesolve_grid *grid) {
    const size_t cells = grid != NULL ? grid->width * grid->height : 0;
    return LINE_ALLOWANCE + smaller(cells, SIZE_MAX / 4 / BYTES_PER_CELL) * BYTES_PER_CELL;
}

static void judge(command_run *run, const batch_item *item, const verification *check,
                  const char *answer) {
    bool right = false;
    mazesolve_error why = {0};
    const mazesolve_status status = mazesolve_verify(item->entry.grid, answer, &right, &why);
    why.line = why.line > 0 ? check->answers.line : 0;
    if (status != MAZESOLVE_OK) {
        mazesolve_report_failed_item(run, item, check->name, &why);
        return;
    }
    if (!right && !has(&run->args, OPTION_QUIET)) {
        mazesolve_report_place(run, check->name, why.line, why.column, "wrong");
        mazesolve_put_format(&run->err, "%s\n", why.message);
        mazesolve_put_flush(&run->err);
    }
    mazesolve_give_verdict(run, item, right);
}

static bool verify_item(command_run *run, batch_item *item, void *context) {
    verification *check = context;
    const collection_entry *entry = &item->entry;
    if (entry->failed.status == MAZESOLVE_END) {
        return true;
    }
    failure failed = {0};
    const char *answer = mazesolve_answer_read(&check->answers, line_limit(entry->grid), &failed);
    if (failed.status == MAZESOLVE_END) {
        mazesolve_error_set(&failed.error, check->answers.line, 1,
                            "too few lines: none is left for the puzzle at line %zu",
                            entry->first_line);
    }
    if (entry->grid == NULL) {
        mazesolve_report_failed_item(run, item, item->file, &entry->failed.error);
    } else if (answer == NULL) {
        mazesolve_report_failed_item(run, item, check->name, &failed.error);
    } else {
        judge(run, item, check, answer);
    }
    check->in_step = answer != NULL && entry->last_line != SIZE_MAX;
    return answer != NULL;
}

/* Blank lines after the last answer are let pass, as they are after a puzzle. */
static void expect_no_more(command_run *run, verification *check) {
    failure failed = {0};
    for (size_t blanks = 0; blanks <= STRETCH_LIMIT; blanks++) {
        const char *answer = mazesolve_answer_read(&check->answers, line_limit(NULL), &failed);
        if (answer == NULL || check->answers.labelled || answer[strspn(answer, " ")] != '\0') {
            break;
        }
    }
    if (failed.status == MAZESOLVE_OK) {
        mazesolve_error_set(&failed.error, check->answers.line, 1,
                            "too many lines: no puzzle is left for this one");
    }
    if (failed.status != MAZESOLVE_END) {
        mazesolve_report_error(run, check->name, &failed.error);
    }
}

void mazesolve_run_verify(command_run *run) {
    const char *path = run->args.file_count > 1 ? run->args.files[1] : "-";
    run->args.file_count = 1;
    failure failed = {0};
    verification check = {.name = mazesolve_input_name(path),
                          .answers.stream = mazesolve_open_input(run, path, &failed)};
    if (check.answers.stream == NULL) {
        mazesolve_report_error(run, check.name, &failed.error);
        return;
    }
    mazesolve_for_each_puzzle(run, verify_item, &check);
    if (check.in_step && !run->out.failed) {
        expect_no_more(run, &check);
    }
    free(check.answers.text.bytes);
    mazesolve_close_input(run, check.answers.stream);
}
