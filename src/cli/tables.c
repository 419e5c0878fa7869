/* The commands and the options, a row for each. */
#include "cli/command.h"

const option_spec mazesolve_options[NUMBER_OF_OPTIONS] = {
    [OPTION_VERBOSE] = {"verbose", 'v', NO_VALUE, "", "draw the puzzle and say why"},
    [OPTION_ROUTE] = {"route", 0, NO_VALUE, "", "print a shortest route in place of true"},
    [OPTION_SETBACKS] = {"setbacks", 0, NO_VALUE, "", "print the difficulty in place of true"},
    [OPTION_JSON] = {"json", 0, NO_VALUE, "", "print one JSON object per puzzle"},
    [OPTION_SVG] = {"svg", 0, NO_VALUE, "", "print a picture of one puzzle"},
    [OPTION_HTML] = {"html", 0, NO_VALUE, "", "print a page with a picture of each puzzle"},
    [OPTION_NO_ANSWER] = {"no-answer", 0, NO_VALUE, "",
                          "with --html or --svg, draw the puzzle alone"},
    [OPTION_QUIET] = {"quiet", 'q', NO_VALUE, "", "print no verdicts or notes"},
    [OPTION_WITH_FILENAME] = {"with-filename", 'H', NO_VALUE, "",
                              "add FILE:LINE and the title, even for one puzzle"},
    [OPTION_COLOR] = {"color", 0, ANY_TEXT, "WHEN", "color drawings: auto, always or never"},
    [OPTION_AT] = {"at", 0, FROM_ONE, "LINE", "take only the puzzle that spans this line"},
    [OPTION_NTH] = {"nth", 0, FROM_ONE, "N", "take only the Nth puzzle"},
    [OPTION_PAD] = {"pad", 0, FROM_ONE, "WIDTH", "fill cursor rows with spaces up to this width"},
    [OPTION_WIDTH] = {"width", 0, FROM_ONE, "N", "cells across"},
    [OPTION_HEIGHT] = {"height", 0, FROM_ONE, "N", "cells down"},
    [OPTION_COUNT] = {"count", 0, FROM_ONE, "N", "how many puzzles (default 1, or 100 tests)"},
    [OPTION_SEED] = {"seed", 0, FROM_ZERO, "N",
                     "the same seed gives the same puzzles (default: the time)"},
    [OPTION_MIXED] = {"mixed", 0, NO_VALUE, "", "make solvable puzzles and near misses, at random"},
    [OPTION_UNSOLVABLE] = {"unsolvable", 0, NO_VALUE, "",
                           "make near misses, one edit from solvable"},
    [OPTION_TRICKY] = {"tricky", 0, NO_VALUE, "",
                       "make puzzles that need a wrap or a jump to the left"},
    [OPTION_DIFFICULTY] = {"difficulty", 0, FROM_ZERO, "N",
                           "make puzzles that need N moves away from the goal"},
    [OPTION_TESTS] = {"tests", 0, NO_VALUE, "",
                      "make a test set for a solver, from small to large"},
    [OPTION_INTO] = {"into", 0, ANY_TEXT, "DIR",
                     "write 001.in, 001.ans and so on into this folder"},
    [OPTION_SYMBOLS] = {"symbols", 0, ANY_TEXT, "CHARS",
                        "use these characters for the symbols below"},
    [OPTION_MAX_CELLS] = {"max-cells", 0, FROM_ONE, "N",
                          "refuse larger puzzles (default 1073741824)"},
    [OPTION_HELP] = {"help", 'h', NO_VALUE, "", "print this help"},
};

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
