#include "cli/forms.h"

#include "cli/generate.h"
#include "cli/report.h"
#include "show/card.h"

static bool put_verdict(command_run *run, const puzzle_file *file,
                        const mazesolve_solution *solution) {
    mazesolve_give_verdict(run, file, solution->solvable);
    return true;
}

static bool put_route(command_run *run, const puzzle_file *file,
                      const mazesolve_solution *solution) {
    if (!solution->solvable) {
        return put_verdict(run, file, solution);
    }
    mazesolve_put_route(&run->out, solution, ' ');
    mazesolve_end_result(run, file);
    return true;
}

static bool put_setbacks(command_run *run, const puzzle_file *file,
                         const mazesolve_solution *solution) {
    if (!solution->solvable) {
        return put_verdict(run, file, solution);
    }
    size_t fewest = 0;
    if (mazesolve_setbacks(solution->grid, &fewest) != MAZESOLVE_OK) {
        return false;
    }
    mazesolve_put_number(&run->out, "", fewest);
    mazesolve_end_result(run, file);
    return true;
}

static bool put_json(command_run *run, const puzzle_file *file,
                     const mazesolve_solution *solution) {
    output *out = &run->out;
    const bool in_letters = kind_of(solution->grid)->letters != NULL;
    const bool has_setbacks = has(&run->args, OPTION_SETBACKS) && solution->solvable;
    size_t setbacks = 0;
    if (has_setbacks && mazesolve_setbacks(solution->grid, &setbacks) != MAZESOLVE_OK) {
        return false;
    }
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
    if (has_setbacks) {
        mazesolve_put_number(out, ",\"setbacks\":", setbacks);
    } else if (has(&run->args, OPTION_SETBACKS)) {
        put(out, ",\"setbacks\":null");
    }
    put(out, "}\n");
    return true;
}

static bool put_verbose(command_run *run, const puzzle_file *file,
                        const mazesolve_solution *solution) {
    if (mazesolve_is_labelled(run, file)) {
        put(&run->out, run->has_printed ? "\n== " : "== ");
        mazesolve_put_label(&run->out, file, " ");
        put(&run->out, "\n");
        run->has_printed = true;
    }
    return mazesolve_put_explanation(&run->out, run->args.view, solution) &&
           put_verdict(run, file, solution);
}

/* Whether `verify --nth` finds a puzzle by the number on the page. It reads only one file. */
static bool is_found_by_number(const arguments *args) {
    return file_count(args) == 1 && !has(args, OPTION_AT);
}

/* A title that `generate` wrote, or the name of a file, may give the verdict away. */
static page_heading heading_of(const arguments *args, const puzzle_file *file) {
    const bool has_answer = !has(args, OPTION_NO_ANSWER);
    const char *title = title_of(&file->entry);
    const bool is_generated = title != NULL && mazesolve_is_generated_title(title);
    return (page_heading){.title = has_answer || !is_generated ? title : NULL,
                          .is_title_small = is_generated,
                          .file = has_answer && !is_found_by_number(args) ? file->name : NULL,
                          .line = file->entry.first_line};
}

static bool set_scene(scene *shown, const arguments *args, const mazesolve_solution *solution) {
    return mazesolve_scene_set(shown, solution->grid,
                               has(args, OPTION_NO_ANSWER) ? NULL : solution);
}

static bool put_card(command_run *run, const puzzle_file *file,
                     const mazesolve_solution *solution) {
    scene shown;
    const bool has_memory = set_scene(&shown, &run->args, solution);
    if (has_memory) {
        mazesolve_put_card(&run->out, run->args.view, shown, heading_of(&run->args, file).title);
    }
    mazesolve_scene_clear(&shown);
    return has_memory;
}

static bool put_on_page(command_run *run, const puzzle_file *file,
                        const mazesolve_solution *solution) {
    scene shown;
    const bool has_memory =
        set_scene(&shown, &run->args, solution) &&
        mazesolve_page_put_puzzle(&run->page, heading_of(&run->args, file), shown);
    mazesolve_scene_clear(&shown);
    return has_memory;
}

static void put_failure_on_page(command_run *run, const puzzle_file *file,
                                const mazesolve_error *error) {
    mazesolve_page_put_error(&run->page, heading_of(&run->args, file), file->name, error);
}

static void put_how_to_check(output *out, const arguments *args) {
    put(out, has_choices(args->view->kind)
                 ? "<p>Any legal route is right, not only the one shown. To check an answer:\n"
                 : "<p>Any legal route is right, but a frog has only one. To check an answer:\n");
    mazesolve_put_format(out, "<code>echo 'ANSWER' | mazesolve verify %s",
                         args->view->kind->format.name);
    mazesolve_put_symbols_option(out, args, mazesolve_put_xml);
    if (has(args, OPTION_PAD)) {
        mazesolve_put_format(out, " --pad %s", args->given[OPTION_PAD]);
    }
    put(out, is_found_by_number(args) ? " --nth NUMBER" : " --at LINE");
    put(out, " FILE</code></p>\n");
}

static void begin_page(command_run *run) {
    const arguments *args = &run->args;
    run->page = (html_page){.out = &run->out,
                            .view = args->view,
                            .has_answers = !has(args, OPTION_NO_ANSWER),
                            .last_number = size_or(args, OPTION_NTH, 1) - 1};
    mazesolve_page_begin(&run->page);
    if (run->page.has_answers) {
        put_how_to_check(&run->out, args);
    }
}

static void end_page(command_run *run) {
    mazesolve_page_end(&run->page);
}

const output_form *mazesolve_form_of(const arguments *args) {
    /* The first row whose option was given is used, so --json wins over --setbacks. */
    static const output_form forms[] = {
        {OPTION_VERBOSE, NEEDS_ROUTE, .put_result = put_verbose},
        {OPTION_ROUTE, NEEDS_ROUTE, .put_result = put_route},
        {OPTION_JSON, NEEDS_ROUTE, .put_result = put_json},
        {OPTION_SETBACKS, NEEDS_VERDICT, .put_result = put_setbacks},
        {OPTION_SVG, NEEDS_ROUTE, .put_result = put_card, .draws_pictures = true,
         .takes_one_puzzle = true},
        {OPTION_HTML, NEEDS_ROUTE, .put_result = put_on_page, .draws_pictures = true,
         .put_failure = put_failure_on_page, .begin = begin_page, .end = end_page},
    };
    static const output_form plain = {.need = NEEDS_VERDICT, .put_result = put_verdict};
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        if (has(args, forms[i].option)) {
            return &forms[i];
        }
    }
    return &plain;
}
