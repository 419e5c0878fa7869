#include "cli/commands.h"

#include "cli/generate.h"
#include "cli/repair.h"
#include "cli/solve.h"
#include "cli/verify.h"

enum {
    FOR_ALL = OPTION(SYMBOLS) | OPTION(MAX_CELLS) | OPTION(HELP),
    SELECTORS = OPTION(AT) | OPTION(NTH),
    FOR_READING = FOR_ALL | SELECTORS | OPTION(QUIET) | OPTION(PAD),
    /* --json and --setbacks are forms of output too, but may be given together. */
    OTHER_FORMS = OPTION(VERBOSE) | OPTION(ROUTE) | OPTION(SVG) | OPTION(HTML) | OPTION(QUIET),
    VERDICTS = OPTION(MIXED) | OPTION(UNSOLVABLE) | OPTION(TESTS),
    MODES = OPTION(TRICKY) | OPTION(DIFFICULTY) | OPTION(TESTS)
};

const command_spec mazesolve_commands[] = {
    {.name = "",
     .run = mazesolve_run_solve,
     .options = FOR_READING | OTHER_FORMS | OPTION(JSON) | OPTION(SETBACKS) | OPTION(NO_ANSWER) |
                OPTION(WITH_FILENAME) | OPTION(COLOR),
     .exclusive = {OTHER_FORMS | OPTION(JSON), OTHER_FORMS | OPTION(SETBACKS), SELECTORS},
     .most_files = SIZE_MAX,
     .check = mazesolve_check_solve,
     .operands = " [FILE]...",
     .details = "Prints true or false. No FILE, or -, is standard input. Lines that start with\n"
                "';' separate the puzzles of one file and give them titles. A puzzle may also be\n"
                "a list of rows or a matrix, as JSON or Python print them.\n",
     .statuses = "0 if every puzzle is solvable, 1 if one is not, 2 for trouble"},
    {.name = "verify",
     .run = mazesolve_run_verify,
     .options = FOR_READING | OPTION(WITH_FILENAME),
     .exclusive = {SELECTORS},
     .most_files = 1,
     .check = mazesolve_check_verify,
     .operands = " FILE [ROUTE_FILE]",
     .purpose = "Check routes against their puzzles.",
     .details = "ROUTE_FILE, or standard input, has a line for each puzzle: a route such as\n"
                "R11 D R2 or 1 2 5, or false or no. Prints true for a right answer, and for a\n"
                "wrong one names the first bad move.\n",
     .statuses = "0 if every answer is right, 1 if one is wrong, 2 for trouble"},
    {.name = "repair",
     .run = mazesolve_run_repair,
     .options = FOR_READING | OPTION(JSON),
     .exclusive = {SELECTORS},
     .most_files = SIZE_MAX,
     .operands = " [FILE]...",
     .purpose = "Make puzzles solvable with the fewest edits.",
     .details = "Prints the repaired puzzles, and notes each edit on standard error. An edit\n"
                "makes a dot a space, moves a platform up or down, makes water a log, or\n"
                "reverses a lane. No file is changed.\n",
     .statuses = "0 if every puzzle was printed, 2 for trouble"},
    {.name = "generate",
     .run = mazesolve_run_generate,
     .options = FOR_ALL | VERDICTS | MODES | OPTION(JSON) | OPTION(WIDTH) | OPTION(HEIGHT) |
                OPTION(COUNT) | OPTION(SEED) | OPTION(INTO),
     .exclusive = {VERDICTS, MODES, OPTION(JSON) | OPTION(INTO)},
     .check = mazesolve_check_generate,
     .operands = "",
     .purpose = "Make random puzzles.",
     .details = "They are solvable, except with --mixed, --unsolvable or --tests. Each one's\n"
                "title is the command that makes it again. To grade a solver, run\n"
                "mazesolve-judge.\n",
     .statuses = "0, or 2 for trouble"},
    {0},
};
