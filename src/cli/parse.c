#include "cli/parse.h"

#include "cli/commands.h"
#include "support/sizes.h"

#include <errno.h>
#include <stdlib.h>

/* Always false. */
PRINTF_LIKE(2, 3) static bool usage_error(mazesolve_error *error, const char *format, ...) {
    va_list values;
    va_start(values, format);
    mazesolve_error_set_list(error, 0, 0, format, values);
    va_end(values);
    return false;
}

static bool parse_number(arguments *args, option_id option, mazesolve_error *error) {
    const char *text = args->given[option];
    const unsigned least = mazesolve_options[option].type == FROM_ZERO ? 0 : 1;
    errno = 0;
    args->numbers[option] = strtoull(text, NULL, 10);
    if (text[0] == '\0' || text[strspn(text, "0123456789")] != '\0' || errno != 0 ||
        args->numbers[option] < least) {
        return usage_error(error, "--%s takes a whole number from %u to 2^64-1, not '%.64s'",
                           mazesolve_options[option].name, least, text);
    }
    return true;
}

/* `*next` is the word after this one, and is stepped over if it is the option's value. */
static bool parse_long(arguments *args, const char *word, const char *const **next,
                       mazesolve_error *error) {
    const size_t length = strcspn(word, "=");
    const char *value = word[length] == '=' ? word + length + 1 : NULL;
    for (option_id option = 0; option < NUMBER_OF_OPTIONS; option++) {
        const option_spec *spec = &mazesolve_options[option];
        if (strlen(spec->name) != length || strncmp(spec->name, word, length) != 0) {
            continue;
        }
        if (spec->type != NO_VALUE && value == NULL && **next != NULL) {
            value = *(*next)++;
        }
        if ((spec->type != NO_VALUE) != (value != NULL)) {
            return usage_error(error, "--%s %s", spec->name,
                               value == NULL ? "needs a value" : "takes no value");
        }
        args->given[option] = value != NULL ? value : "";
        args->numbers[option] = 1;
        return spec->type == NO_VALUE || spec->type == ANY_TEXT ||
               parse_number(args, option, error);
    }
    return usage_error(error, "unknown option '--%.*s'", (int)smaller(length, 64), word);
}

static bool parse_letters(arguments *args, const char *word, mazesolve_error *error) {
    for (const char *letter = word + 1; *letter != '\0'; letter++) {
        option_id option = 0;
        while (option < NUMBER_OF_OPTIONS && mazesolve_options[option].letter != *letter) {
            option++;
        }
        if (option == NUMBER_OF_OPTIONS) {
            return usage_error(error, "unknown option '%.64s'", word);
        }
        args->given[option] = "";
    }
    return true;
}

/* Takes the first of the remaining words if it is this one. */
static bool take_word(arguments *args, const char *word) {
    const bool found =
        *word != '\0' && args->operand_count > 0 && strcmp(args->operands[0], word) == 0;
    if (found) {
        args->operands++;
        args->operand_count--;
    }
    return found;
}

static void take_command(arguments *args) {
    if (take_word(args, "help")) {
        args->given[OPTION_HELP] = "";
    }
    const command_spec *command = mazesolve_commands;
    while (command->name != NULL && !take_word(args, command->name)) {
        command++;
    }
    args->command = command->name != NULL ? command : mazesolve_commands;
    const puzzle_view *const *view = mazesolve_views;
    while (*view != NULL && !take_word(args, (*view)->kind->format.name)) {
        view++;
    }
    args->view = *view;
}

static bool check_options_belong(const arguments *args, mazesolve_error *error) {
    const char *command = args->command->name;
    for (option_id option = 0; option < NUMBER_OF_OPTIONS; option++) {
        if (has(args, option) && !takes_option(args, option)) {
            return usage_error(error, "--%s is not an option of '%s%s%s'",
                               mazesolve_options[option].name, command, *command != '\0' ? " " : "",
                               args->view->kind->format.name);
        }
    }
    return true;
}

static bool check_exclusive(const arguments *args, option_set exclusive, mazesolve_error *error) {
    const char *chosen = NULL;
    for (option_id option = 0; option < NUMBER_OF_OPTIONS; option++) {
        if (is_in(exclusive, option) && has(args, option)) {
            const char *name = mazesolve_options[option].name;
            if (chosen != NULL) {
                return usage_error(error, "--%s and --%s cannot be used together", chosen, name);
            }
            chosen = name;
        }
    }
    return true;
}

static bool check_values(arguments *args, mazesolve_error *error) {
    const char *color = args->given[OPTION_COLOR];
    if (color != NULL && strcmp(color, "auto") != 0 && strcmp(color, "always") != 0 &&
        strcmp(color, "never") != 0) {
        return usage_error(error, "--color takes auto, always or never, not '%.64s'", color);
    }
    if (has(args, OPTION_INTO) && *args->given[OPTION_INTO] == '\0') {
        return usage_error(error, "--into takes the name of a folder, not ''");
    }
    const grid_format *format = &args->view->kind->format;
    const char *symbols = has(args, OPTION_SYMBOLS) ? args->given[OPTION_SYMBOLS] : format->symbols;
    mazesolve_error cause;
    return mazesolve_symbols_parse(format->symbols, format->symbol_names, symbols, &args->symbols,
                                   &cause) == MAZESOLVE_OK ||
           usage_error(error, "--symbols: %.200s", cause.message);
}

static bool check_operands(const arguments *args, mazesolve_error *error) {
    const command_spec *command = args->command;
    if (command->most_files == 0 && args->operand_count > 0) {
        return usage_error(error, "%s reads no files, but was given '%.64s'", command->name,
                           args->operands[0]);
    }
    const char *fault = command->check != NULL ? command->check(args) : NULL;
    return fault == NULL || usage_error(error, "%s", fault);
}

static bool check_request(arguments *args, mazesolve_error *error) {
    if (args->view == NULL && args->operand_count > 0) {
        const bool has_command = *args->command->name != '\0';
        return usage_error(error, "unknown %s '%.64s'; use %s%s",
                           has_command ? "puzzle" : "command", args->operands[0],
                           mazesolve_kind_names,
                           has_command ? "" : ", or verify, repair or generate");
    }
    if (has(args, OPTION_HELP)) {
        return true;
    }
    if (args->view == NULL) {
        return usage_error(error, "name a puzzle: %s", mazesolve_kind_names);
    }
    bool is_valid = check_options_belong(args, error);
    for (size_t i = 0; is_valid && i < COUNT_OF(args->command->exclusive); i++) {
        is_valid = check_exclusive(args, args->command->exclusive[i], error);
    }
    return is_valid && check_values(args, error) && check_operands(args, error);
}

bool mazesolve_arguments_parse(arguments *args, const char *const *argv, const char **words,
                               mazesolve_error *error) {
    *args = (arguments){.operands = words};
    bool options_ended = false;
    bool understood = true;
    while (understood && *argv != NULL) {
        const char *word = *argv++;
        if (options_ended || word[0] != '-' || word[1] == '\0') {
            words[args->operand_count++] = word;
        } else if (strcmp(word, "--") == 0) {
            options_ended = true;
        } else if (word[1] == '-') {
            understood = parse_long(args, word + 2, &argv, error);
        } else {
            understood = parse_letters(args, word, error);
        }
    }
    take_command(args); /* even after a mistake, so that the hint can name its help */
    if (args->view == NULL && take_word(args, "judge")) {
        return usage_error(error, "the judge is a command of its own; run mazesolve-judge");
    }
    return understood && check_request(args, error);
}
