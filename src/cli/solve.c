/* mazesolve KIND */
#include "cli/command.h"

#include "show/svg.h"

static void put_json(command_run *run, const puzzle_file *file,
                     const mazesolve_solution *solution) {
    output *out = &run->out;
    const bool in_letters = kind_of(solution->grid)->letters != NULL;
    mazesolve_begin_json(run, file);
    mazesolve_put_number(out, ",\"width\":", solution->grid->width);
    mazesolve_put_number(out, ",\"height\":", solution->grid->height);
    put(out, solution->solvable ? ",\"solvable\":true" : ",\"solvable\":false");
    mazesolve_put_json_moves(out, solution);
    if (solution->solvable || solution->move_count > 0) {
        put(out, in_letters ? ",\"route\":\"" : ",\"route\":[");
        mazesolve_put_route(out, solution, ',');
        put(out, in_letters ? "\"" : "]");
    } else {
        put(out, ",\"route\":null");
    }
    run->args.view->put_json_fields(out, solution);
    put(out, "}\n");
}

static bool put_verbose(command_run *run, const puzzle_file *file,
                        const mazesolve_solution *solution) {
    if (mazesolve_is_labelled(run, file)) {
        put(&run->out, run->has_printed ? "\n== " : "== ");
        mazesolve_put_label(&run->out, file, " ");
        put(&run->out, "\n");
        run->has_printed = true;
    }
    if (!mazesolve_put_explanation(&run->out, run->args.view, solution)) {
        return false;
    }
    mazesolve_give_verdict(run, file, solution->solvable);
    return true;
}

/* This and the next return false if memory ran out. */
static bool put_solution(command_run *run, const puzzle_file *file,
                         const mazesolve_solution *solution) {
    const arguments *args = &run->args;
    note_verdict(run, solution->solvable);
    if (has(args, OPTION_SVG)) {
        return mazesolve_put_svg(&run->out, args->view, solution, title_of(&file->entry));
    }
    if (has(args, OPTION_VERBOSE)) {
        return put_verbose(run, file, solution);
    }
    if (has(args, OPTION_JSON)) {
        put_json(run, file, solution);
    } else if (solution->solvable) {
        mazesolve_put_route(&run->out, solution, ' ');
        mazesolve_end_result(run, file);
    } else {
        mazesolve_give_verdict(run, file, false);
    }
    return true;
}

static bool answer(command_run *run, const puzzle_file *file) {
    const arguments *args = &run->args;
    if (has(args, OPTION_JSON) || has(args, OPTION_SVG) || has(args, OPTION_VERBOSE) ||
        has(args, OPTION_ROUTE)) {
        mazesolve_solution *solution = NULL;
        const bool done = mazesolve_solution_find(file->entry.grid, &solution) == MAZESOLVE_OK &&
                          put_solution(run, file, solution);
        mazesolve_solution_free(solution);
        return done;
    }
    bool solvable = false;
    if (mazesolve_solve(file->entry.grid, &solvable) != MAZESOLVE_OK) {
        return false;
    }
    mazesolve_give_verdict(run, file, solvable);
    return true;
}

static void solve_puzzle(command_run *run, const puzzle_file *file) {
    mazesolve_error error;
    if (file->entry.grid == NULL) {
        error = file->entry.failed.error;
    } else if (has(&run->args, OPTION_SVG) && !fits_svg(file->entry.grid)) {
        mazesolve_error_set(&error, 0, 0,
                            "too large for --svg; the limit is %d cells, and %d on a side",
                            SVG_MOST_CELLS, SVG_LONGEST_SIDE);
    } else if (answer(run, file)) {
        return;
    } else {
        mazesolve_error_from_status(&error, MAZESOLVE_NO_MEMORY);
    }
    mazesolve_report_no_result(run, file, file->name, &error);
}

void mazesolve_run_solve(command_run *run) {
    for (puzzle_file file = {0}; mazesolve_next_file(run, &file);) {
        while (mazesolve_next_puzzle(run, &file)) {
            if (has(&run->args, OPTION_SVG) && file.has_several) {
                mazesolve_report(
                    run, file.name,
                    "--svg draws one puzzle, but there are several; choose one with --at LINE");
                break;
            }
            solve_puzzle(run, &file);
        }
    }
}

const char *mazesolve_check_solve(const arguments *args) {
    return has(args, OPTION_SVG) && args->operand_count > 1
               ? "--svg draws one puzzle; give one file"
               : NULL;
}
