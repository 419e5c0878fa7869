/* The options, and which of them go together. */
#include "cli/options.h"

#include "grid/reader.h"
#include "support/sizes.h"

#include <string.h>

enum {
    IN_SOLVE = 1 << SOLVE,
    IN_VERIFY = 1 << VERIFY,
    IN_REPAIR = 1 << REPAIR,
    IN_GENERATE = 1 << GENERATE,
    IN_READERS = IN_SOLVE | IN_VERIFY | IN_REPAIR,
    IN_ALL = IN_READERS | IN_GENERATE
};

const char *const mazesolve_command_names[COMMAND_COUNT] = {"", "verify", "repair", "generate"};

const option_spec mazesolve_options[NUMBER_OF_OPTIONS] = {
    [OPTION_VERBOSE] = {"verbose", 'v', false, IN_SOLVE, NULL, "draw the puzzle and say why"},
    [OPTION_ROUTE] = {"route", 0, false, IN_SOLVE, NULL, "print a shortest route in place of true"},
    [OPTION_JSON] = {"json", 0, false, IN_ALL & ~IN_VERIFY, NULL,
                     "print one JSON object per puzzle"},
    [OPTION_SVG] = {"svg", 0, false, IN_SOLVE, NULL, "print a picture of one puzzle"},
    [OPTION_QUIET] = {"quiet", 'q', false, IN_READERS, NULL, "print no verdicts or notes"},
    [OPTION_WITH_FILENAME] = {"with-filename", 'H', false, IN_SOLVE | IN_VERIFY, NULL,
                              "add FILE:LINE and the title, even for one puzzle"},
    [OPTION_COLOR] = {"color", 0, false, IN_SOLVE, "WHEN", "color drawings: auto, always or never"},
    [OPTION_AT] = {"at", 0, true, IN_READERS, "LINE", "take only the puzzle that spans this line"},
    [OPTION_PAD] = {"pad", 0, true, IN_READERS, "WIDTH",
                    "fill cursor rows with spaces up to this width"},
    [OPTION_WIDTH] = {"width", 0, true, IN_GENERATE, "N", "cells across"},
    [OPTION_HEIGHT] = {"height", 0, true, IN_GENERATE, "N", "cells down"},
    [OPTION_COUNT] = {"count", 0, true, IN_GENERATE, "N", "how many puzzles (default 1)"},
    [OPTION_SEED] = {"seed", 0, true, IN_GENERATE, "N",
                     "the same seed gives the same puzzles (default: the time)"},
    [OPTION_UNSOLVABLE] = {"unsolvable", 0, false, IN_GENERATE, NULL,
                           "make near misses, one edit from solvable"},
    [OPTION_TRICKY] = {"tricky", 0, false, IN_GENERATE, NULL,
                       "make puzzles that need a wrap or a jump to the left"},
    [OPTION_SYMBOLS] = {"symbols", 0, false, IN_ALL, "CHARS",
                        "use these characters for the symbols below"},
    [OPTION_MAX_CELLS] = {"max-cells", 0, true, IN_ALL, "N",
                          "refuse larger puzzles (default 1073741824)"},
    [OPTION_HELP] = {"help", 'h', false, IN_ALL, NULL, "print this help"},
};

static bool check_command(const arguments *parsed, mazesolve_error *error) {
    const char *command = mazesolve_command_names[parsed->command];
    for (option_id option = 0; option < NUMBER_OF_OPTIONS; option++) {
        if (has(parsed, option) && !takes_option(parsed->command, parsed->kind, option)) {
            mazesolve_error_set(error, 0, 0, "--%s is not an option of '%s%s%s'",
                                mazesolve_options[option].name, command,
                                parsed->command == SOLVE ? "" : " ", parsed->kind->name);
            return false;
        }
    }
    return true;
}

/* At most one option from `first` to `last` may be given. */
static bool check_rivals(const arguments *parsed, option_id first, option_id last,
                         mazesolve_error *error) {
    const char *chosen = NULL;
    for (option_id option = first; option <= last; option++) {
        if (has(parsed, option) && chosen != NULL) {
            mazesolve_error_set(error, 0, 0, "--%s and --%s cannot be used together", chosen,
                                mazesolve_options[option].name);
            return false;
        }
        chosen = has(parsed, option) ? mazesolve_options[option].name : chosen;
    }
    return true;
}

static bool check_values(arguments *parsed, mazesolve_error *error) {
    const char *color = parsed->given[OPTION_COLOR];
    if (color != NULL && strcmp(color, "auto") != 0 && strcmp(color, "always") != 0 &&
        strcmp(color, "never") != 0) {
        mazesolve_error_set(error, 0, 0, "--color takes auto, always or never, not '%.64s'", color);
        return false;
    }
    const grid_format *format = &parsed->kind->rules->format;
    const char *symbols = parsed->given[OPTION_SYMBOLS];
    mazesolve_error cause;
    if (mazesolve_symbols_parse(format, symbols != NULL ? symbols : format->symbols.all,
                                &parsed->symbols, &cause) != MAZESOLVE_OK) {
        mazesolve_error_set(error, 0, 0, "--symbols: %.200s", cause.message);
        return false;
    }
    return true;
}

static const char *fault_in_files(const arguments *parsed) {
    const size_t count = parsed->file_count;
    if (parsed->command == VERIFY && (count == 0 || count > 2)) {
        return "verify takes a FILE of puzzles, and a ROUTE_FILE or standard input";
    }
    if (parsed->command == VERIFY && strcmp(parsed->files[0], "-") == 0 &&
        (count == 1 || strcmp(parsed->files[1], "-") == 0)) {
        return "the puzzles and the routes cannot both come from standard input";
    }
    return has(parsed, OPTION_SVG) && count > 1 ? "--svg draws one puzzle; give one file" : NULL;
}

bool mazesolve_arguments_check(arguments *parsed, mazesolve_error *error) {
    /* For repair, --quiet drops only the notes, so it has no rival. */
    if (!check_command(parsed, error) ||
        (parsed->command == SOLVE && !check_rivals(parsed, OPTION_VERBOSE, OPTION_QUIET, error)) ||
        !check_rivals(parsed, OPTION_UNSOLVABLE, OPTION_TRICKY, error) ||
        !check_values(parsed, error)) {
        return false;
    }
    if (parsed->command == GENERATE && parsed->file_count > 0) {
        mazesolve_error_set(error, 0, 0, "generate reads no files, but was given '%.64s'",
                            parsed->files[0]);
        return false;
    }
    const char *fault = fault_in_files(parsed);
    if (fault != NULL) {
        mazesolve_error_set(error, 0, 0, "%s", fault);
        return false;
    }
    if (parsed->file_count == 0) {
        parsed->files[parsed->file_count++] = "-";
    }
    return true;
}
