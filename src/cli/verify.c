#include "cli/verify.h"

#include "cli/files.h"
#include "cli/report.h"
#include "support/sizes.h"

#include <errno.h>
#include <stdlib.h>

#define UTF8_BYTE_ORDER_MARK "\xef\xbb\xbf"

typedef struct {
    const char *name;
    FILE *stream;
    size_t line; /* of the answer read last */
    text_buffer text;
    char empty[1];  /* stands for the text until that has a byte */
    failure failed; /* END after the last line */
} answer_file;

static mazesolve_status read_line(answer_file *answers, size_t limit, mazesolve_error *error) {
    int byte = fgetc(answers->stream);
    const bool ended = byte == EOF;
    for (; byte != EOF && byte != '\n'; byte = fgetc(answers->stream)) {
        const char character = (char)byte;
        if (byte == '\0') {
            mazesolve_error_set(error, answers->line, answers->text.length + 1,
                                "found a NUL byte; the input must be ASCII or UTF-8 text");
            return MAZESOLVE_MALFORMED;
        }
        if (answers->text.length == limit) {
            mazesolve_error_set(error, answers->line, 1,
                                "this line is past the limit for its puzzle, %zu bytes", limit);
            return MAZESOLVE_TOO_LARGE;
        }
        if (!mazesolve_text_append(&answers->text, &character, 1)) {
            return mazesolve_error_from_status(error, MAZESOLVE_NO_MEMORY);
        }
    }
    if (ferror(answers->stream)) {
        mazesolve_error_set(error, 0, 0, "cannot read: %s", strerror(errno));
        return MAZESOLVE_READ_FAILED;
    }
    return ended ? MAZESOLVE_END : MAZESOLVE_OK;
}

/* The next line without its line end, or NULL if there is none. `grid` may be NULL. */
static char *read_answer(answer_file *answers, const mazesolve_grid *grid) {
    answers->line++;
    answers->text.length = 0;
    answers->failed.status = read_line(answers, longest_answer(grid), &answers->failed.error);
    if (answers->failed.status != MAZESOLVE_OK) {
        return NULL;
    }
    if (answers->text.length == 0) {
        return answers->empty;
    }
    char *answer = answers->text.bytes;
    if (answer[answers->text.length - 1] == '\r') {
        answer[answers->text.length - 1] = '\0';
    }
    const size_t mark = strlen(UTF8_BYTE_ORDER_MARK);
    const bool marked = answers->line == 1 && strncmp(answer, UTF8_BYTE_ORDER_MARK, mark) == 0;
    return marked ? answer + mark : answer;
}

/* Ends the text at its first tab, and tells whether anything was lost. */
static bool cut_at_tab(char *text) {
    char *tab = text + strcspn(text, "\t");
    const bool has_more = tab[strspn(tab, "\t ")] != '\0';
    *tab = '\0';
    return has_more;
}

static bool is_answer(const mazesolve_grid *grid, char *text) {
    char *end = text + strcspn(text, "\t");
    const char saved = *end;
    bool right = false;
    *end = '\0';
    const bool is_understood = mazesolve_verify(grid, text, &right, NULL) != MAZESOLVE_MALFORMED;
    *end = saved;
    return is_understood;
}

/* The length of a puzzle's number at the start of the text, as in "3. " or "3)", or else 0. */
static size_t measure_number(const mazesolve_grid *grid, char *text) {
    const size_t digits = strspn(text, "0123456789");
    if (digits == 0 || (text[digits] != '.' && text[digits] != ')')) {
        return 0;
    }
    /* A word processor's numbered list has a tab here. */
    const size_t length = digits + 1 + strspn(text + digits + 1, " \t");
    if (text[digits] == ')' || kind_of(grid)->letters != NULL) {
        return length;
    }
    /* Among columns, "1.3" is a slip, and "1." is a whole route, which a tab and a remark may
     * follow. */
    const bool is_route = *mazesolve_skip_spaces(text + length) == '\0' ||
                          (memchr(text, '\t', length) != NULL && !is_answer(grid, text + length));
    return is_route || is_within(text[digits + 1], '0', '9') ? 0 : length;
}

/* Checks any number before the answer, and puts spaces in its place, so that columns stay true. A
 * puzzle that was chosen by its line may have had any number on its sheet. */
static bool take_number(const arguments *args, const puzzle_file *file, char *answer,
                        mazesolve_error *error) {
    char *number = answer + (mazesolve_skip_spaces(answer) - answer);
    const size_t length = measure_number(file->entry.grid, number);
    const size_t wanted = size_or(args, OPTION_NTH, file->count);
    if (length > 0 && !has(args, OPTION_AT) && strtoull(number, NULL, 10) != wanted) {
        mazesolve_error_set(error, 1, count_characters(answer, (size_t)(number - answer)) + 1,
                            "this answer has the number %.*s, but it stands for puzzle %zu; if a "
                            "puzzle was skipped, leave an empty line for it",
                            (int)smaller(strspn(number, "0123456789"), 20), number, wanted);
        return false;
    }
    memset(number, ' ', length);
    return true;
}

static void judge(command_run *run, const puzzle_file *file, const answer_file *answers,
                  char *answer) {
    bool right = false;
    mazesolve_error why = {0};
    const bool is_in_step = take_number(&run->args, file, answer, &why);
    const bool has_more = is_in_step && cut_at_tab(answer);
    const mazesolve_status status =
        is_in_step ? mazesolve_verify(file->entry.grid, answer, &right, &why) : MAZESOLVE_MALFORMED;
    why.line = why.line > 0 ? answers->line : 0;
    if (!right && has_more) {
        mazesolve_error_append(&why, " (the text after the tab was ignored)");
    }
    if (status != MAZESOLVE_OK) {
        mazesolve_report_no_result(run, file, answers->name, &why);
        return;
    }
    if (!right) {
        mazesolve_report_remark(run, answers->name, "wrong", &why);
    }
    mazesolve_give_verdict(run, file, right);
}

/* Tells whether the puzzles and the answers are still in step. */
static bool verify_puzzle(command_run *run, const puzzle_file *file, answer_file *answers) {
    const collection_entry *entry = &file->entry;
    if (entry->grid == NULL) {
        mazesolve_report_no_result(run, file, file->name, &entry->failed.error);
        return entry->last_line != SIZE_MAX && read_answer(answers, NULL) != NULL;
    }
    char *answer = read_answer(answers, entry->grid);
    if (answers->failed.status == MAZESOLVE_END) {
        mazesolve_error_set(&answers->failed.error, answers->line, 1,
                            "too few lines: none is left for the puzzle at line %zu",
                            entry->first_line);
    }
    if (answer == NULL) {
        mazesolve_report_no_result(run, file, answers->name, &answers->failed.error);
    } else {
        judge(run, file, answers, answer);
    }
    return answer != NULL;
}

/* Blank lines after the last answer are ignored, as they are after a puzzle. */
static void expect_no_more(command_run *run, answer_file *answers) {
    for (size_t blanks = 0; blanks <= MOST_BETWEEN_ROWS; blanks++) {
        const char *answer = read_answer(answers, NULL);
        if (answer == NULL || *mazesolve_skip_spaces(answer + strspn(answer, " \t")) != '\0') {
            break;
        }
    }
    if (answers->failed.status == MAZESOLVE_OK) {
        mazesolve_error_set(&answers->failed.error, answers->line, 1,
                            "too many lines: no puzzle is left for this one");
    }
    if (answers->failed.status != MAZESOLVE_END) {
        mazesolve_report_error(run, answers->name, &answers->failed.error);
    }
}

static const char *answers_path(const arguments *args) {
    return args->operand_count > 1 ? args->operands[1] : "-";
}

static void verify_file(command_run *run, puzzle_file *file) {
    answer_file answers = {.name = mazesolve_input_name(answers_path(&run->args))};
    if (file->reader != NULL) {
        answers.stream = mazesolve_open_input(run, answers_path(&run->args), &answers.failed);
    }
    bool in_step = answers.failed.status == MAZESOLVE_OK;
    if (!in_step) {
        mazesolve_report_error(run, answers.name, &answers.failed.error);
    }
    while (in_step && mazesolve_next_puzzle(run, file)) {
        in_step = verify_puzzle(run, file, &answers);
    }
    if (in_step && !run->out.failed) {
        expect_no_more(run, &answers);
    }
    free(answers.text.bytes);
    mazesolve_close_input(run, answers.stream);
}

void mazesolve_run_verify(command_run *run) {
    for (puzzle_file file = {0}; mazesolve_next_file(run, &file);) {
        verify_file(run, &file);
    }
}

const char *mazesolve_check_verify(const arguments *args) {
    if (args->operand_count == 0 || args->operand_count > 2) {
        return "verify takes a FILE of puzzles, and a ROUTE_FILE or standard input";
    }
    return strcmp(args->operands[0], "-") == 0 && strcmp(answers_path(args), "-") == 0
               ? "the puzzles and the routes cannot both come from standard input"
               : NULL;
}
