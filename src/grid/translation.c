/* A notation translates one row at a time into plain text, and the scanner then reads that in place
 * of the file. Each row remembers where its characters stood, for messages. */
#include "grid/scanner.h"

void mazesolve_translation_begin(const text_scanner *scanner, translation *row) {
    row->text.length = row->length = 0;
    row->origin = origin_at(scanner, scanner->column);
}

void mazesolve_translate(text_scanner *scanner, translation *row, int32_t character,
                         size_t column) {
    const line_origin here = origin_at(scanner, column);
    line_origin *origin = &row->origin;
    if (row->length == 0) {
        *origin = here;
    } else if (row->length == 1 && here.line == origin->line) {
        origin->step = here.column - origin->column;
    }
    origin->exact += origin->exact == row->length && here.line == origin->line &&
                     here.column == origin->column + row->length * origin->step;
    char bytes[LONGEST_UTF8 + 1];
    const size_t size = mazesolve_utf8_encode(character, bytes);
    scan_allocated(scanner, mazesolve_text_append(&row->text, bytes, size));
    mazesolve_limit_translation(scanner, ++row->length);
}

bool mazesolve_translation_enter(text_scanner *scanner, translation *row) {
    static const char padding[PACK_BLOCK] = {0};
    const size_t size = row->text.length;
    if (!scan_ok(scanner) ||
        !scan_allocated(scanner, mazesolve_text_append(&row->text, padding, sizeof padding))) {
        return false;
    }
    row->origin.exact += row->origin.exact == row->length; /* so is the place just past its end */
    row->is_entered = true;
    row->outer_input = scanner->input;
    row->outer_origin = scanner->origin;
    row->outer_column = scanner->column;
    scanner->input =
        (byte_input){.exhausted = true, .next = row->text.bytes, .end = row->text.bytes + size};
    scanner->origin = row->origin;
    scanner->column = 1;
    return true;
}

static void leave(text_scanner *scanner, translation *row) {
    if (row->is_entered) {
        row->is_entered = false;
        scanner->input = row->outer_input;
        scanner->origin = row->outer_origin;
        scanner->column = row->outer_column;
    }
}

/* A string in a list may itself have separated cells. */
void mazesolve_translation_leave(text_scanner *scanner) {
    leave(scanner, &scanner->separated_row);
    leave(scanner, &scanner->list_row);
}
