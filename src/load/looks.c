#include "load/looks.h"

#include "load/input.h"

#include <string.h>

bool mazesolve_is_quoted_title(const char *line) {
    if (line[0] != '"' || line[1] != ';') {
        return false;
    }
    const char *end = line + 1 + strcspn(line + 1, "\"\r\n");
    while (end[0] == '"' && end[1] == '"') {
        end += 2 + strcspn(end + 2, "\"\r\n");
    }
    /* The closing quote of a long title lies beyond the preview. */
    return (*end == '"' && strchr(",;\t\r\n", end[1]) != NULL) ||
           (size_t)(end - line) >= sizeof(preview) - LONGEST_UTF8;
}

line_look mazesolve_look_of(const alphabet *symbols, const char *line, line_cells *cells) {
    *cells = (line_cells){0};
    if (!allows_separators(symbols) || mazesolve_is_quoted_title(line)) {
        return LOOKS_LIKE_TEXT;
    }
    if (symbols->allows_empty_cells && line[0] == ';' && (line[1] == '\r' || line[1] == '\n')) {
        return LOOKS_LIKE_AIR;
    }
    const bool starts_like_title = line[0] == ';' && line[1] == ' ';
    size_t semicolons = 0;
    bool is_after_cell = false;
    for (size_t size = 0; *line != '\0' && *line != '\r' && *line != '\n'; line += size) {
        const int32_t character = as_space(symbols, mazesolve_utf8_decode(line, &size));
        const int symbol = character == ' ' ? NO_SYMBOL : symbol_index(symbols, character);
        if (character == ';') {
            semicolons++;
            is_after_cell = false;
            cells->has_semicolon_after = cells->count > 0;
        } else if (symbol != NO_SYMBOL && !(is_after_cell && symbol <= 1)) {
            cells->count += !is_after_cell;
            is_after_cell = true;
        } else if (character != ' ' && character != '"') {
            return LOOKS_LIKE_TEXT;
        }
        if (cells->count == 0 && character != '"') {
            cells->has_space_before = character == ' ';
        }
    }
    if (semicolons < (cells->count > 0 && !starts_like_title ? 1U : 2U)) {
        return LOOKS_LIKE_TEXT;
    }
    return cells->count > 0 ? LOOKS_LIKE_ROW : LOOKS_BLANK;
}
