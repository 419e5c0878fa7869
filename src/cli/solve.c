#include "cli/solve.h"

#include "cli/files.h"
#include "cli/forms.h"
#include "cli/report.h"
#include "show/svg.h"

/* False if memory ran out. */
static bool answer(command_run *run, const output_form *form, const puzzle_file *file) {
    const mazesolve_grid *grid = file->entry.grid;
    const bool needs_route = form->need == NEEDS_ROUTE && !has(&run->args, OPTION_NO_ANSWER);
    mazesolve_solution verdict = {.grid = grid};
    mazesolve_solution *with_route = NULL;
    const mazesolve_status status = needs_route ? mazesolve_solution_find(grid, &with_route)
                                                : mazesolve_solve(grid, &verdict.solvable);
    if (status != MAZESOLVE_OK) {
        return false;
    }
    const mazesolve_solution *solution = needs_route ? with_route : &verdict;
    note_verdict(run, solution->solvable);
    const bool has_memory = form->put_result(run, file, solution);
    mazesolve_solution_free(with_route);
    return has_memory;
}

static void solve_puzzle(command_run *run, const output_form *form, const puzzle_file *file) {
    mazesolve_error error;
    if (file->entry.grid == NULL) {
        error = file->entry.failed.error;
    } else if (form->draws_pictures && !fits_svg(file->entry.grid)) {
        mazesolve_error_set(&error, form->takes_one_puzzle ? 0 : file->entry.first_line, 1,
                            "too large for --%s; the limit is %d cells, and %d on a side",
                            mazesolve_options[form->option].name, SVG_MOST_CELLS, SVG_LONGEST_SIDE);
    } else if (answer(run, form, file)) {
        return;
    } else {
        mazesolve_error_from_status(&error, MAZESOLVE_NO_MEMORY);
    }
    if (form->put_failure != NULL) {
        form->put_failure(run, file, &error);
    }
    if (form->draws_pictures) {
        mazesolve_report_failure(run, file, file->name, &error);
    } else {
        mazesolve_report_no_result(run, file, file->name, &error);
    }
}

void mazesolve_run_solve(command_run *run) {
    const output_form *form = mazesolve_form_of(&run->args);
    if (form->begin != NULL) {
        form->begin(run);
    }
    for (puzzle_file file = {0}; mazesolve_next_file(run, &file);) {
        while (mazesolve_next_puzzle(run, &file)) {
            if (form->takes_one_puzzle && file.has_several_puzzles) {
                mazesolve_report(run, file.name,
                                 "--svg draws one puzzle, but there are several; choose one with "
                                 "--nth N or --at LINE, or use --html");
                break;
            }
            solve_puzzle(run, form, &file);
        }
    }
    if (form->end != NULL) {
        form->end(run);
    }
}

const char *mazesolve_check_solve(const arguments *args) {
    const output_form *form = mazesolve_form_of(args);
    if (form->takes_one_puzzle && args->operand_count > 1 && !has(args, OPTION_NTH)) {
        return "--svg draws one puzzle; give one file, or use --html";
    }
    if (has(args, OPTION_NO_ANSWER) && !form->draws_pictures) {
        return "--no-answer needs --html or --svg";
    }
    if (has(args, OPTION_SETBACKS) && !has_choices(args->view->kind)) {
        return "--setbacks counts moves away from the goal, but this puzzle has no choices";
    }
    return NULL;
}
