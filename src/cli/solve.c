/* mazesolve KIND */
#include "cli/command.h"

#include "output/svg.h"

static void put_json_route(output *out, const mazesolve_solution *solution) {
    const bool in_letters = mazesolve_rules_of(solution->grid->kind)->letters != NULL;
    if (!solution->solvable && solution->move_count == 0) {
        mazesolve_put(out, ",\"route\":null");
        return;
    }
    mazesolve_put(out, in_letters ? ",\"route\":\"" : ",\"route\":[");
    mazesolve_put_route(out, solution, ',');
    mazesolve_put(out, in_letters ? "\"" : "]");
}

static void put_json(command_run *run, const batch_item *item, const mazesolve_solution *solution) {
    output *out = &run->out;
    mazesolve_begin_json(run, item);
    mazesolve_put_format(out, ",\"width\":%zu,\"height\":%zu", solution->grid->width,
                         solution->grid->height);
    if (solution->solvable) {
        mazesolve_put_format(out, ",\"solvable\":true,\"moves\":%zu", solution->move_count);
    } else {
        mazesolve_put(out, ",\"solvable\":false,\"moves\":null");
    }
    put_json_route(out, solution);
    run->args.kind->put_fields(out, solution);
    mazesolve_put(out, "}\n");
}

static void put_svg(command_run *run, const batch_item *item, const mazesolve_solution *solution) {
    char summary[SUMMARY_SIZE];
    run->args.kind->summarize(summary, solution);
    mazesolve_svg_begin(&run->out, solution->grid, item->entry.title.bytes, summary);
    run->args.kind->paint(&run->out, solution);
    mazesolve_svg_end(&run->out);
}

static bool put_verbose(command_run *run, const batch_item *item,
                        const mazesolve_solution *solution, bool *printed_before) {
    if (is_labelled(run, item)) {
        mazesolve_put(&run->out, *printed_before ? "\n== " : "== ");
        mazesolve_put_label(&run->out, item, " ");
        mazesolve_put(&run->out, "\n");
        *printed_before = true;
    }
    if (!run->args.kind->explain(&run->out, run->args.kind, solution)) {
        return false;
    }
    mazesolve_give_verdict(run, item, solution->solvable);
    return true;
}

static mazesolve_status present(command_run *run, const batch_item *item, bool *printed_before) {
    mazesolve_solution *solution = NULL;
    mazesolve_status status = mazesolve_solution_find(item->entry.grid, &solution);
    if (status != MAZESOLVE_OK) {
        return status;
    }
    note_verdict(run, solution->solvable);
    if (has(&run->args, OPTION_JSON)) {
        put_json(run, item, solution);
    } else if (has(&run->args, OPTION_SVG)) {
        put_svg(run, item, solution);
    } else if (has(&run->args, OPTION_ROUTE)) {
        mazesolve_put_route(&run->out, solution, ' ');
        mazesolve_end_result(run, item);
    } else if (!put_verbose(run, item, solution, printed_before)) {
        status = MAZESOLVE_NO_MEMORY;
    }
    mazesolve_solution_free(solution);
    return status;
}

static mazesolve_status answer(command_run *run, const batch_item *item, bool *printed_before) {
    const arguments *args = &run->args;
    if (has(args, OPTION_JSON) || has(args, OPTION_SVG) || has(args, OPTION_VERBOSE)) {
        return present(run, item, printed_before);
    }
    /* The fast verdict comes first, since an unsolvable puzzle needs no search for its route. */
    bool solvable = false;
    const mazesolve_status status = mazesolve_solve(item->entry.grid, &solvable);
    if (status != MAZESOLVE_OK) {
        return status;
    }
    if (solvable && has(args, OPTION_ROUTE)) {
        return present(run, item, printed_before);
    }
    mazesolve_give_verdict(run, item, solvable);
    return MAZESOLVE_OK;
}

static bool fits_a_picture(const mazesolve_grid *grid) {
    return grid->width <= SVG_LONGEST_SIDE && grid->height <= SVG_LONGEST_SIDE &&
           grid->width * grid->height <= SVG_MOST_CELLS;
}

static bool solve_item(command_run *run, batch_item *item, void *printed_before) {
    const bool wants_picture = has(&run->args, OPTION_SVG);
    failure *failed = &item->entry.failed;
    if (wants_picture && item->among_several) {
        mazesolve_report(
            run, item->file,
            "--svg draws one puzzle, but there are several; choose one with --at LINE");
        return false;
    }
    if (failed->status == MAZESOLVE_OK && wants_picture && !fits_a_picture(item->entry.grid)) {
        failed->status = MAZESOLVE_TOO_LARGE;
        mazesolve_error_set(&failed->error, 0, 0,
                            "too large for --svg; the limit is %d cells, and %d on a side",
                            SVG_MOST_CELLS, SVG_LONGEST_SIDE);
    } else if (failed->status == MAZESOLVE_OK &&
               answer(run, item, printed_before) != MAZESOLVE_OK) {
        failed->status = mazesolve_error_from_status(&failed->error, MAZESOLVE_NO_MEMORY);
    }
    if (failed->status != MAZESOLVE_OK && failed->status != MAZESOLVE_END) {
        mazesolve_report_failed_item(run, item, item->file, &failed->error);
    }
    return true;
}

void mazesolve_run_solve(command_run *run) {
    bool printed_before = false;
    mazesolve_for_each_puzzle(run, solve_item, &printed_before);
}
