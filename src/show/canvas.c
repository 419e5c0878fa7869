#include "show/canvas.h"

#include "support/sizes.h"

#include <stdlib.h>

enum { STROKE_LEFT = 1, STROKE_RIGHT = 2, STROKE_UP = 4, STROKE_DOWN = 8 };

/* With the four columns of the row numbers, this fills a terminal. */
enum { WIDEST_PANEL = 76 };

bool mazesolve_canvas_open(canvas *sheet) {
    sheet->cells = calloc(sheet->y.size, sheet->x.size * sizeof *sheet->cells);
    return sheet->cells != NULL;
}

static canvas_cell *cell_of(const canvas *sheet, size_t x, size_t y) {
    return &sheet->cells[y * sheet->x.size + x];
}

void mazesolve_canvas_put(canvas *sheet, size_t x, size_t y, const char *glyph, ink color) {
    *cell_of(sheet, x, y) = (canvas_cell){.glyph = glyph, .color = color};
}

void mazesolve_canvas_line(canvas *sheet, size_t x, size_t y, size_t to_x, size_t to_y,
                           line_style style) {
    for (size_t left = smaller(x, to_x); left < larger(x, to_x); left++) {
        cell_of(sheet, left, y)->strokes[style] |= STROKE_RIGHT;
        cell_of(sheet, left + 1, y)->strokes[style] |= STROKE_LEFT;
    }
    for (size_t top = smaller(y, to_y); top < larger(y, to_y); top++) {
        cell_of(sheet, x, top)->strokes[style] |= STROKE_DOWN;
        cell_of(sheet, x, top + 1)->strokes[style] |= STROKE_UP;
    }
}

static bool is_empty(const canvas_cell *cell) {
    return cell->glyph == NULL && cell->strokes[SINGLE_LINE] == 0 &&
           cell->strokes[DOUBLE_LINE] == 0;
}

/* The number, from 1, of the place drawn here, or 0 between places. */
static size_t number_at(canvas_axis axis, size_t offset) {
    const bool on_place = offset >= axis.origin && (offset - axis.origin) % axis.scale == 0;
    return on_place ? (offset - axis.origin) / axis.scale + 1 : 0;
}

static void print_ruler(const canvas *sheet, size_t first, size_t end, output *out) {
    size_t printed = 0;
    mazesolve_put_ink(out, INK_FAINT);
    for (size_t x = first; x < end; x++) {
        const size_t number = number_at(sheet->x, x);
        /* A panel's first place is numbered too, where that leaves room for the next number. */
        const bool opens_panel = x == first + sheet->x.origin && sheet->ruler_step > 2;
        if (number > 0 && number != sheet->unnumbered &&
            (number == 1 || opens_panel || number % sheet->ruler_step == 0)) {
            const size_t until = x - first + sizeof "nnn ";
            mazesolve_put_format(out, "%*zu", (int)(until - printed), number);
            printed = until;
        }
    }
    mazesolve_put_ink(out, INK_PLAIN);
    put(out, "\n");
}

/* Gives a cell that has only lines its glyph and color. */
static canvas_cell with_lines(canvas_cell cell) {
    static const char *const singles[] = {" ", "─", "─", "─", "│", "╯", "╰", "┴",
                                          "│", "╮", "╭", "┬", "│", "┤", "├", "┼"};
    static const char *const doubles[] = {" ", "═", "═", "═", "║", "╝", "╚", "╩",
                                          "║", "╗", "╔", "╦", "║", "╣", "╠", "╬"};
    const unsigned single = cell.strokes[SINGLE_LINE];
    const unsigned twofold = cell.strokes[DOUBLE_LINE];
    if (cell.glyph == NULL && twofold != 0) {
        const bool crosses = single != 0 && (single & twofold) == 0;
        cell.glyph = crosses && twofold == (STROKE_UP | STROKE_DOWN)      ? "╫"
                     : crosses && twofold == (STROKE_LEFT | STROKE_RIGHT) ? "╪"
                                                                          : doubles[twofold];
        cell.color = INK_SETBACK;
    } else if (cell.glyph == NULL) {
        cell.glyph = singles[single];
        cell.color = single != 0 ? INK_GOOD : cell.color;
    }
    return cell;
}

static void print_line(const canvas *sheet, size_t y, size_t first, size_t end, output *out) {
    while (end > first && is_empty(cell_of(sheet, end - 1, y))) {
        end--;
    }
    if (end == first && y < sheet->y.origin) {
        return;
    }
    ink current = INK_FAINT;
    mazesolve_put_ink(out, current);
    if (number_at(sheet->y, y) > 0) {
        mazesolve_put_format(out, "%3zu%s", number_at(sheet->y, y), end > first ? " " : "");
    } else if (end > first) {
        put(out, "    ");
    }
    for (size_t x = first; x < end; x++) {
        const canvas_cell cell = with_lines(*cell_of(sheet, x, y));
        if (cell.color != current) {
            mazesolve_put_ink(out, cell.color);
            current = cell.color;
        }
        put(out, cell.glyph);
    }
    mazesolve_put_ink(out, INK_PLAIN);
    put(out, "\n");
}

static bool is_shown(const canvas *sheet, const canvas_entry *entry) {
    for (size_t i = 0; i < sheet->x.size * sheet->y.size; i++) {
        const canvas_cell *cell = &sheet->cells[i];
        if (cell->glyph != NULL ? entry->glyph != NULL && strcmp(cell->glyph, entry->glyph) == 0
                                : entry->glyph == NULL && cell->strokes[entry->style] != 0) {
            return true;
        }
    }
    return false;
}

static void print_legend(const canvas *sheet, const canvas_entry *legend, output *out) {
    const char *separator = "";
    for (const canvas_entry *entry = legend; entry->text != NULL; entry++) {
        if (is_shown(sheet, entry)) {
            put(out, separator);
            put(out, entry->text);
            separator = "   ";
        }
    }
    put(out, "\n");
}

void mazesolve_canvas_finish(canvas *sheet, const canvas_entry *legend, output *out) {
    for (size_t first = 0, end = 0; first < sheet->x.size; first = end) {
        end = sheet->x.size - first <= WIDEST_PANEL ? sheet->x.size : first + sheet->panel_width;
        print_ruler(sheet, first, end, out);
        for (size_t y = 0; y < sheet->y.size; y++) {
            print_line(sheet, y, first, end, out);
        }
        put(out, "\n");
    }
    print_legend(sheet, legend, out);
    free(sheet->cells);
    sheet->cells = NULL;
}
