/* mazesolve KIND */
#include "cli/command.h"

#include "show/card.h"
#include "show/page.h"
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

/* A title that `generate` wrote may give the verdict away. */
static const char *shown_title(const arguments *args, const puzzle_file *file) {
    const char *title = title_of(&file->entry);
    const bool is_hidden =
        title != NULL && has(args, OPTION_NO_ANSWER) && mazesolve_is_generated_title(title);
    return is_hidden ? NULL : title;
}

/* This and the next three return false if memory ran out. The solution is NULL for --no-answer. */
static bool put_picture(command_run *run, const puzzle_file *file,
                        const mazesolve_solution *solution) {
    const arguments *args = &run->args;
    scene shown;
    bool has_memory = mazesolve_scene_set(&shown, file->entry.grid, solution);
    if (has_memory && has(args, OPTION_HTML)) {
        has_memory = mazesolve_page_put_puzzle(&run->out, args->view, &shown);
    } else if (has_memory) {
        mazesolve_put_card(&run->out, args->view, shown, shown_title(args, file));
    }
    mazesolve_scene_clear(&shown);
    return has_memory;
}

static bool put_setbacks(command_run *run, const puzzle_file *file) {
    size_t fewest = 0;
    if (!count_setbacks(file->entry.grid, &fewest)) {
        return false;
    }
    mazesolve_put_number(&run->out, "", fewest);
    mazesolve_end_result(run, file);
    return true;
}

static bool put_solution(command_run *run, const puzzle_file *file,
                         const mazesolve_solution *solution) {
    const arguments *args = &run->args;
    note_verdict(run, solution->solvable);
    if (draws_pictures(args)) {
        return put_picture(run, file, solution);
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
    if (has(args, OPTION_JSON) || has(args, OPTION_VERBOSE) || has(args, OPTION_ROUTE) ||
        (draws_pictures(args) && !has(args, OPTION_NO_ANSWER))) {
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
    if (has(args, OPTION_NO_ANSWER)) {
        note_verdict(run, solvable);
        return put_picture(run, file, NULL);
    }
    if (has(args, OPTION_SETBACKS) && solvable) {
        return put_setbacks(run, file);
    }
    mazesolve_give_verdict(run, file, solvable);
    return true;
}

static void solve_puzzle(command_run *run, const puzzle_file *file) {
    const arguments *args = &run->args;
    mazesolve_error error;
    if (file->entry.grid == NULL) {
        error = file->entry.failed.error;
    } else if (draws_pictures(args) && !fits_svg(file->entry.grid)) {
        mazesolve_error_set(&error, has(args, OPTION_HTML) ? file->entry.first_line : 0, 1,
                            "too large for --%s; the limit is %d cells, and %d on a side",
                            has(args, OPTION_HTML) ? "html" : "svg", SVG_MOST_CELLS,
                            SVG_LONGEST_SIDE);
    } else if (answer(run, file)) {
        return;
    } else {
        mazesolve_error_from_status(&error, MAZESOLVE_NO_MEMORY);
    }
    if (has(args, OPTION_HTML)) {
        /* A file's name may give the verdict away. */
        mazesolve_page_put_error(&run->out, has(args, OPTION_NO_ANSWER) ? NULL : file->name,
                                 &error);
    }
    mazesolve_report_no_result(run, file, file->name, &error);
}

static void make_page(command_run *run) {
    const arguments *args = &run->args;
    size_t number = 0;
    mazesolve_page_begin(&run->out, args->view, !has(args, OPTION_NO_ANSWER));
    for (puzzle_file file = {0}; mazesolve_next_file(run, &file);) {
        while (mazesolve_next_puzzle(run, &file)) {
            mazesolve_page_begin_section(&run->out, ++number, shown_title(args, &file));
            solve_puzzle(run, &file);
            mazesolve_page_end_section(&run->out);
        }
    }
    mazesolve_page_end(&run->out);
}

void mazesolve_run_solve(command_run *run) {
    if (has(&run->args, OPTION_HTML)) {
        make_page(run);
        return;
    }
    for (puzzle_file file = {0}; mazesolve_next_file(run, &file);) {
        while (mazesolve_next_puzzle(run, &file)) {
            if (has(&run->args, OPTION_SVG) && file.has_several) {
                mazesolve_report(run, file.name,
                                 "--svg draws one puzzle, but there are several; choose one with "
                                 "--at LINE, or use --html");
                break;
            }
            solve_puzzle(run, &file);
        }
    }
}

const char *mazesolve_check_solve(const arguments *args) {
    if (has(args, OPTION_SVG) && args->operand_count > 1) {
        return "--svg draws one puzzle; give one file, or use --html";
    }
    if (has(args, OPTION_NO_ANSWER) && !draws_pictures(args)) {
        return "--no-answer needs --html or --svg";
    }
    if (has(args, OPTION_SETBACKS) && !has_choices(args->view->kind)) {
        return "--setbacks counts moves away from the goal, but this puzzle has no choices";
    }
    return NULL;
}
