#include "cli/options.h"

#include <string.h>

typedef struct {
    const char *operands;
    const char *purpose;
    const char *details;
    const char *statuses;
} command_help;

static const command_help commands[COMMAND_COUNT] = {
    [SOLVE] = {" [FILE]...", "",
               "Prints true or false. No FILE, or -, is standard input. Lines that start with\n"
               "';' part the puzzles of one file and give them titles.\n",
               "0 if every puzzle is solvable, 1 if one is not, 2 for trouble"},
    [VERIFY] = {" FILE [ROUTE_FILE]", "Check routes against their puzzles.",
                "ROUTE_FILE, or standard input, has a line for each puzzle: a route as --route\n"
                "prints it, or false. Prints true for a right answer, and for a wrong one names\n"
                "the first bad move.\n",
                "0 if every answer is right, 1 if one is wrong, 2 for trouble"},
    [REPAIR] = {" [FILE]...", "Make puzzles solvable with the fewest edits.",
                "Prints the repaired puzzles, and notes each edit on standard error. An edit\n"
                "makes a dot a space, moves a platform up or down, makes water a log, or\n"
                "reverses a lane. No file is changed.\n",
                "0 if every puzzle was printed, 2 for trouble"},
    [GENERATE] = {"", "Make random puzzles.",
                  "They are solvable unless --unsolvable is given. Each one's title is a command\n"
                  "that makes it again.\n",
                  "0, or 2 for trouble"},
};

static void put_usage(output *out, const char *lead, command_id command, const char *kind) {
    mazesolve_put_format(out, "%6s mazesolve %s%s%s [OPTION]...%s\n", lead,
                         mazesolve_command_names[command], command == SOLVE ? "" : " ", kind,
                         commands[command].operands);
}

static void put_overview(output *out) {
    for (command_id command = SOLVE; command < COMMAND_COUNT; command++) {
        put_usage(out, command == SOLVE ? "Usage:" : "", command, "KIND");
    }
    mazesolve_put(out, "       mazesolve help [COMMAND] | --help | --version\n\n"
                       "Decide a grid puzzle, and with --verbose see why. KIND is one of:\n");
    for (const presenter *const *kind = mazesolve_presenters; *kind != NULL; kind++) {
        mazesolve_put_format(out, "  %-10s%s\n", (*kind)->name, (*kind)->question);
    }
    mazesolve_put(out, "\nFor puzzle authors:\n");
    for (command_id command = VERIFY; command < COMMAND_COUNT; command++) {
        mazesolve_put_format(out, "  %-10s%s\n", mazesolve_command_names[command],
                             commands[command].purpose);
    }
    mazesolve_put_format(
        out,
        "\nTry:  mazesolve generate platform | mazesolve platform --verbose\n\n"
        "Exit status: %s.\n"
        "'mazesolve help COMMAND' lists options; 'man mazesolve' has everything.\n",
        commands[SOLVE].statuses);
}

static void put_option(output *out, const option_spec *spec) {
    if (spec->letter != '\0') {
        mazesolve_put_format(out, "  -%c, ", spec->letter);
    } else {
        mazesolve_put(out, "      ");
    }
    mazesolve_put_format(out, "--%s %-*s%s\n", spec->name, (int)(14 - strlen(spec->name)),
                         spec->value != NULL ? spec->value : "", spec->help);
}

static void put_kind_facts(output *out, const presenter *kind, bool with_sizes) {
    const puzzle_generator *generator = kind->generator;
    const grid_format *format = &kind->rules->format;
    mazesolve_put_format(out, "The %s symbols are '%s', for %s.\n", kind->name, format->symbols.all,
                         format->symbol_names);
    if (with_sizes) {
        mazesolve_put_format(out, "  The size is %zu by %zu by default, and at least %zu by %zu.\n",
                             generator->usual.width, generator->usual.height,
                             generator->smallest.width, generator->smallest.height);
    }
}

void mazesolve_put_help(output *out, const arguments *parsed) {
    if (parsed->request == SHOW_OVERVIEW) {
        put_overview(out);
        return;
    }
    const command_help *help = &commands[parsed->command];
    const presenter *kind = parsed->kind;
    put_usage(out, "Usage:", parsed->command, kind != NULL ? kind->name : "KIND");
    if (parsed->command == SOLVE && kind != NULL) {
        mazesolve_put_format(out, "%s\n\n%s", kind->question, kind->rules_text);
    } else {
        mazesolve_put_format(out, "%s%s\n", help->purpose,
                             kind == NULL ? " KIND is cursor, platform or frog." : "");
    }
    mazesolve_put_format(out, "\n%s\nOptions:\n", help->details);
    for (option_id option = 0; option < NUMBER_OF_OPTIONS; option++) {
        if (takes_option(parsed->command, kind, option)) {
            put_option(out, &mazesolve_options[option]);
        }
    }
    mazesolve_put(out, "\n");
    for (const presenter *const *each = mazesolve_presenters; *each != NULL; each++) {
        if (kind == NULL || kind == *each) {
            put_kind_facts(out, *each, parsed->command == GENERATE);
        }
    }
    mazesolve_put_format(out, "Exit status: %s.\n", help->statuses);
}
