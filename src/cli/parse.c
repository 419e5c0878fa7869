/* Parts the words of a command line into a command, options and files. */
#include "cli/options.h"

#include "support/sizes.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static bool parse_number(arguments *parsed, option_id option, mazesolve_error *error) {
    const char *text = parsed->given[option];
    const unsigned least = option == OPTION_SEED ? 0 : 1;
    errno = 0;
    parsed->numbers[option] = strtoull(text, NULL, 10);
    if (text[0] == '\0' || text[strspn(text, "0123456789")] != '\0' || errno != 0 ||
        parsed->numbers[option] < least) {
        mazesolve_error_set(error, 0, 0, "--%s takes a whole number from %u to 2^64-1, not '%.64s'",
                            mazesolve_options[option].name, least, text);
        return false;
    }
    return true;
}

/* `*next` is the word after this one, and is stepped over if it is the option's value. */
static bool parse_long(arguments *parsed, const char *word, const char *const **next,
                       mazesolve_error *error) {
    const size_t length = strcspn(word, "=");
    const char *value = word[length] == '=' ? word + length + 1 : NULL;
    for (option_id option = 0; option < NUMBER_OF_OPTIONS; option++) {
        const option_spec *spec = &mazesolve_options[option];
        if (strlen(spec->name) != length || strncmp(spec->name, word, length) != 0) {
            continue;
        }
        if (spec->value != NULL && value == NULL && **next != NULL) {
            value = *(*next)++;
        }
        if ((spec->value != NULL) != (value != NULL)) {
            mazesolve_error_set(error, 0, 0, "--%s %s", spec->name,
                                value == NULL ? "needs a value" : "takes no value");
            return false;
        }
        parsed->given[option] = value != NULL ? value : "";
        return !spec->numeric || parse_number(parsed, option, error);
    }
    mazesolve_error_set(error, 0, 0, "unknown option '--%.*s'", (int)smaller(length, 64), word);
    return false;
}

static bool parse_letters(arguments *parsed, const char *word, mazesolve_error *error) {
    for (const char *letter = word + 1; *letter != '\0'; letter++) {
        option_id option = 0;
        while (option < NUMBER_OF_OPTIONS && mazesolve_options[option].letter != *letter) {
            option++;
        }
        if (option == NUMBER_OF_OPTIONS) {
            mazesolve_error_set(error, 0, 0, "unknown option '%.64s'", word);
            return false;
        }
        parsed->given[option] = "";
    }
    return true;
}

/* Takes the first of the remaining words if it is this one. */
static bool take_word(arguments *parsed, const char *word) {
    const bool found = parsed->file_count > 0 && strcmp(parsed->files[0], word) == 0;
    if (found) {
        parsed->files++;
        parsed->file_count--;
    }
    return found;
}

static void take_command(arguments *parsed) {
    if (take_word(parsed, "help")) {
        parsed->given[OPTION_HELP] = "";
    }
    for (command_id command = VERIFY; command < COMMAND_COUNT; command++) {
        if (parsed->command == SOLVE && take_word(parsed, mazesolve_command_names[command])) {
            parsed->command = command;
        }
    }
    for (size_t i = 0; mazesolve_presenters[i] != NULL && parsed->kind == NULL; i++) {
        if (take_word(parsed, mazesolve_presenters[i]->name)) {
            parsed->kind = mazesolve_presenters[i];
        }
    }
}

static bool check_request(arguments *parsed, mazesolve_error *error) {
    const bool named = parsed->kind != NULL || parsed->command != SOLVE;
    if (parsed->kind == NULL && parsed->file_count > 0) {
        mazesolve_error_set(error, 0, 0, "unknown %s '%.64s'; use cursor, platform%s",
                            named ? "puzzle" : "command", parsed->files[0],
                            named ? " or frog" : ", frog, verify, repair or generate");
        return false;
    }
    if (has(parsed, OPTION_HELP)) {
        parsed->request = named ? SHOW_COMMAND_HELP : SHOW_OVERVIEW;
        return true;
    }
    if (parsed->kind == NULL) {
        mazesolve_error_set(error, 0, 0, "name a puzzle: cursor, platform or frog");
        return false;
    }
    return mazesolve_arguments_check(parsed, error);
}

bool mazesolve_arguments_parse(arguments *parsed, const char *const *argv, const char **words,
                               mazesolve_error *error) {
    *parsed = (arguments){.files = words};
    if (*argv != NULL && strcmp(*argv, "--version") == 0) {
        parsed->request = SHOW_VERSION;
        return true;
    }
    bool options_ended = false;
    bool understood = true;
    while (understood && *argv != NULL) {
        const char *word = *argv++;
        if (options_ended || word[0] != '-' || word[1] == '\0') {
            words[parsed->file_count++] = word;
        } else if (strcmp(word, "--") == 0) {
            options_ended = true;
        } else if (word[1] == '-') {
            understood = parse_long(parsed, word + 2, &argv, error);
        } else {
            understood = parse_letters(parsed, word, error);
        }
    }
    take_command(parsed); /* even after a mistake, so that the hint can name its help */
    return understood && check_request(parsed, error);
}
