#include "cli/help.h"

#include "cli/commands.h"

const char *mazesolve_help_topic(const arguments *args) {
    const bool by_kind = *args->command->name == '\0' && args->view != NULL;
    return by_kind ? args->view->kind->format.name : args->command->name;
}

static void put_usage(output *out, const char *lead, const command_spec *command,
                      const char *kind) {
    mazesolve_put_format(out, "%6s mazesolve %s%s%s [OPTION]...%s\n", lead, command->name,
                         *command->name != '\0' ? " " : "", kind, command->operands);
}

static void put_overview(output *out) {
    const command_spec *solving = mazesolve_commands;
    for (const command_spec *command = solving; command->name != NULL; command++) {
        put_usage(out, command == solving ? "Usage:" : "", command, "KIND");
    }
    put(out, "       mazesolve help [COMMAND] | --help | --version\n\n"
             "Decide a grid puzzle, and with --verbose see why. KIND is one of:\n");
    for (const puzzle_view *const *view = mazesolve_views; *view != NULL; view++) {
        mazesolve_put_format(out, "  %-10s%s\n", (*view)->kind->format.name, (*view)->question);
    }
    put(out, "\nFor puzzle authors:\n");
    for (const command_spec *command = solving + 1; command->name != NULL; command++) {
        mazesolve_put_format(out, "  %-10s%s\n", command->name, command->purpose);
    }
    mazesolve_put_format(out,
                         "\nTo test your own solver, or mark a class: mazesolve-judge --help\n"
                         "\nTry:  mazesolve generate platform | mazesolve platform --verbose\n\n"
                         "Exit status: %s.\n"
                         "'mazesolve help COMMAND' lists options; 'man mazesolve' has the rest.\n",
                         solving->statuses);
}

static void put_option(output *out, const option_spec *spec) {
    if (spec->letter != '\0') {
        mazesolve_put_format(out, "  -%c, ", spec->letter);
    } else {
        put(out, "      ");
    }
    mazesolve_put_format(out, "--%s %-*s%s\n", spec->name, (int)(14 - strlen(spec->name)),
                         spec->value, spec->help);
}

static void put_kind_facts(output *out, const puzzle_kind *kind, bool with_sizes) {
    mazesolve_put_format(out, "The %s symbols are '%s', for %s.\n", kind->format.name,
                         kind->format.symbols, kind->format.symbol_names);
    if (with_sizes) {
        mazesolve_put_format(out, "  The size is %zu by %zu by default, and at least %zu by %zu.\n",
                             kind->usual_size.width, kind->usual_size.height,
                             kind->smallest_generated_size.width,
                             kind->smallest_generated_size.height);
    }
}

/* A kind without choices refuses the options about setbacks, each with its reason. */
static bool is_offered(const arguments *args, option_id option) {
    const bool counts_setbacks = option == OPTION_SETBACKS || option == OPTION_DIFFICULTY;
    return takes_option(args, option) &&
           (!counts_setbacks || args->view == NULL || has_choices(args->view->kind));
}

void mazesolve_put_help(output *out, const arguments *args) {
    const command_spec *command = args->command;
    const puzzle_view *view = args->view;
    if (command->purpose == NULL && view == NULL) {
        put_overview(out);
        return;
    }
    put_usage(out, "Usage:", command, view != NULL ? view->kind->format.name : "KIND");
    if (command->purpose == NULL) {
        mazesolve_put_format(out, "%s\n\n%s", view->question, view->rules);
    } else if (view == NULL) {
        mazesolve_put_format(out, "%s KIND is %s.\n", command->purpose, mazesolve_kind_names);
    } else {
        mazesolve_put_format(out, "%s\n", command->purpose);
    }
    mazesolve_put_format(out, "\n%s\nOptions:\n", command->details);
    for (option_id option = 0; option < NUMBER_OF_OPTIONS; option++) {
        if (is_offered(args, option)) {
            put_option(out, &mazesolve_options[option]);
        }
    }
    put(out, "\n");
    for (const puzzle_view *const *each = mazesolve_views; *each != NULL; each++) {
        if (view == NULL || view == *each) {
            put_kind_facts(out, (*each)->kind, takes_option(args, OPTION_WIDTH));
        }
    }
    mazesolve_put_format(out, "Exit status: %s.\n", command->statuses);
}
