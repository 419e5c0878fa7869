/* A puzzle as a list of strings or a matrix, as JSON, Python and NumPy print them. Each item is
 * translated into a plain row, which the kind's own rule then reads. */
#include "grid/scanner.h"

#include <string.h>

#define SPLIT_PUZZLES "if this is a list of whole puzzles, split it with jq -c '.[]'"

static void blame_here(text_scanner *scanner, const char *message) {
    mazesolve_scan_malformed(scanner, scanner->origin, scanner->column, "%s", message);
}

static bool at_title(text_scanner *scanner) {
    return scan_peek(scanner) == ';' && scanner->column == 1;
}

static void blame_unexpected(text_scanner *scanner, const char *advice) {
    const int32_t next = scan_peek(scanner);
    if (next == END_OF_INPUT || at_title(scanner)) {
        mazesolve_scan_malformed(scanner, scanner->origin, scanner->column,
                                 "the list that starts on line %zu is not closed; end it with ']'",
                                 scanner->puzzle.list_start);
    } else {
        advice = next == '{' ? ", but a puzzle is not a JSON object; take out the rows of each "
                               "with jq -c '.[].rows'"
                             : advice;
        mazesolve_scan_misplaced(scanner, scanner->origin, scanner->column, next, advice);
    }
}

static bool take(text_scanner *scanner, int32_t character) {
    const bool found = scan_peek(scanner) == character;
    if (found) {
        scan_advance(scanner);
    }
    return found;
}

/* Tells whether there was any. */
static bool skip_white_space(text_scanner *scanner) {
    for (bool found = false;; found = true) {
        const int32_t next = scan_peek(scanner);
        if (next != ' ' && next != '\t' && next != '\n') {
            return found;
        }
        mazesolve_limit_text(scanner, 1, "white space in a list");
        if (next == '\n') {
            mazesolve_scan_next_line(scanner);
        } else {
            scan_advance(scanner);
        }
    }
}

/* Steps over what parts an item from the next. */
static void end_item(text_scanner *scanner) {
    const bool spaced = skip_white_space(scanner);
    if (take(scanner, ',')) {
        skip_white_space(scanner);
    } else if (!spaced && scan_peek(scanner) != ']') {
        blame_unexpected(scanner, " right after an item; a cell is one digit or one quoted "
                                  "character, and a comma or a space parts the items");
    }
}

/* The four digits after a \u, or NOT_UTF8. */
static int32_t read_hex(text_scanner *scanner) {
    static const char digits[] = "0123456789abcdef0123456789ABCDEF";
    int32_t code = 0;
    for (int i = 0; i < 4; i++) {
        const int32_t next = scan_peek(scanner);
        const char *digit = next > 0 && next < 0x80 ? strchr(digits, next) : NULL;
        if (digit == NULL) {
            return NOT_UTF8;
        }
        scan_advance(scanner);
        code = code * 16 + (int32_t)((digit - digits) % 16);
    }
    return code;
}

/* What follows a backslash, or NOT_UTF8. JSON writes a character past U+FFFF as two halves. */
static int32_t read_escape(text_scanner *scanner) {
    const int32_t letter = scan_peek(scanner);
    if (!take(scanner, 'u')) {
        const bool known = letter > 0 && letter < 0x80 && strchr("\\\"'/nr", letter) != NULL;
        return !known || !take(scanner, letter) ? NOT_UTF8 : letter >= 'n' ? '\n' : letter;
    }
    const int32_t code = read_hex(scanner);
    if (code < 0xd800 || code > 0xdfff) {
        return code;
    }
    const int32_t low =
        code < 0xdc00 && take(scanner, '\\') && take(scanner, 'u') ? read_hex(scanner) : 0;
    return low >= 0xdc00 && low <= 0xdfff ? 0x10000 + (code - 0xd800) * 0x400 + low - 0xdc00
                                          : NOT_UTF8;
}

static void read_character(text_scanner *scanner) {
    const size_t column = scanner->column;
    size_t size = 0;
    int32_t character = mazesolve_utf8_decode(scanner->input.next, &size); /* even a stand-in */
    if (character == NOT_UTF8 || character == '\0' || character == '\r') {
        mazesolve_scan_stray(scanner, scanner->origin, column, character);
        return;
    }
    scan_advance(scanner);
    character = character == '\\' ? read_escape(scanner) : character;
    const char *fault =
        character == NOT_UTF8
            ? "found a bad escape; a string may use \\\\, \\\", \\', \\/ and \\uXXXX"
        : character == '\n' || character == '\r'
            ? "found a line end in a row; make each row an item of the list"
        : character == ';' && scanner->list_row.length == 0
            ? "a row cannot start with ';'; put a title on a line above the list"
            : NULL;
    if (fault != NULL) {
        mazesolve_scan_malformed(scanner, scanner->origin, column, "%s", fault);
    } else {
        mazesolve_translate(scanner, &scanner->list_row, character, column);
    }
}

/* Tells whether a string stood here. */
static bool read_string(text_scanner *scanner) {
    const int32_t quote = scan_peek(scanner);
    if (!take(scanner, '"') && !take(scanner, '\'')) {
        return false;
    }
    while (scan_ok(scanner) && !take(scanner, quote)) {
        if (scan_at_line_end(scanner)) {
            blame_here(scanner, "the line ends inside a string; close it with its quote");
        } else {
            read_character(scanner);
        }
    }
    return true;
}

static void read_cell(text_scanner *scanner) {
    const size_t column = scanner->column;
    const size_t before = scanner->list_row.length;
    const int32_t next = scan_peek(scanner);
    if (next >= '0' && next <= '9') {
        const char *usual = scanner->format->symbols;
        const bool is_bit = scanner->format->digits_are_bits && next <= '1' &&
                            scanner->symbols.codes[0] == usual[0] &&
                            scanner->symbols.codes[1] == usual[1];
        scan_advance(scanner);
        mazesolve_translate(scanner, &scanner->list_row, is_bit ? usual[next - '0'] : next, column);
    } else if (!read_string(scanner)) {
        blame_unexpected(scanner,
                         next == '['
                             ? " inside a row; " SPLIT_PUZZLES
                             : " where a cell should be; write a digit or one quoted character");
    } else if (scanner->list_row.length != before + 1 && scan_ok(scanner)) {
        mazesolve_scan_malformed(scanner, scanner->origin, column, "a cell is one character; %s",
                                 scanner->list_row.length > before
                                     ? SPLIT_PUZZLES
                                     : "fill in this empty one, or remove it");
    }
    mazesolve_limit_new_text(&scanner->limits);
}

static void end_list(text_scanner *scanner) {
    scanner->puzzle.list_end = scanner->origin.line;
    skip_white_space(scanner);
    if (take(scanner, ',')) {
        skip_white_space(scanner);
    }
    const int32_t next = scan_peek(scanner);
    if (next != END_OF_INPUT && next != '[' && next != BYTE_ORDER_MARK && !at_title(scanner)) {
        blame_unexpected(scanner, " after the list; remove it, or part puzzles with a ';' line");
    }
}

bool mazesolve_list_next_row(text_scanner *scanner) {
    if (scanner->puzzle.list_start == 0) {
        scanner->puzzle.list_start = scanner->origin.line;
        take(scanner, '[');
        skip_white_space(scanner);
    } else {
        end_item(scanner);
    }
    if (take(scanner, ']')) {
        end_list(scanner);
        return false;
    }
    mazesolve_translation_begin(scanner, &scanner->list_row);
    if (take(scanner, '[')) {
        for (skip_white_space(scanner); scan_ok(scanner) && !take(scanner, ']');
             end_item(scanner)) {
            read_cell(scanner);
        }
    } else if (!read_string(scanner)) {
        blame_unexpected(scanner, " where a row should be; each is a quoted string, or cells in "
                                  "brackets of its own");
    }
    return mazesolve_translation_enter(scanner, &scanner->list_row);
}
