#include "present/presenter.h"

const presenter *const mazesolve_presenters[] = {
    &mazesolve_cursor_presenter,
    &mazesolve_platform_presenter,
    &mazesolve_frog_presenter,
    NULL,
};

void mazesolve_put_summary(output *out, const presenter *kind, const mazesolve_solution *solution) {
    char summary[SUMMARY_SIZE];
    kind->summarize(summary, solution);
    mazesolve_put(out, summary);
}

bool mazesolve_explain_route(output *out, const presenter *kind,
                             const mazesolve_solution *solution) {
    const bool fits = solution->grid->width <= kind->largest_drawing.width &&
                      solution->grid->height <= kind->largest_drawing.height;
    if (!fits) {
        mazesolve_put(out, "The puzzle is too large to draw here; try --svg or --route.\n");
    } else if (!kind->draw(out, solution)) {
        return false;
    }
    mazesolve_put_summary(out, kind, solution);
    if (fits && solution->move_count > 0) {
        mazesolve_put(out, "Route: ");
        mazesolve_put_route(out, solution, ' ');
        mazesolve_put(out, "\n");
    }
    return true;
}

static void put_piece(void *out, const char *text, size_t length) {
    mazesolve_put_bytes(out, text, length);
}

void mazesolve_put_route(output *out, const mazesolve_solution *solution, char separator) {
    mazesolve_solution_spell(solution, separator, put_piece, out);
}

static void put_row(output *out, const mazesolve_grid *grid, size_t row,
                    void (*put)(output *out, const char *text)) {
    const size_t length = mazesolve_grid_row_length(grid, row);
    for (size_t column = 0; column < length;) {
        char piece[256];
        size_t used = 0;
        while (column < length && used < sizeof piece - 1) {
            piece[used++] = mazesolve_grid_character(grid, row, column++);
        }
        piece[used] = '\0';
        put(out, piece);
    }
}

void mazesolve_put_rows(output *out, const mazesolve_grid *grid) {
    for (size_t row = 0; row < grid->height; row++) {
        put_row(out, grid, row, mazesolve_put);
        mazesolve_put(out, "\n");
    }
}

void mazesolve_put_json_rows(output *out, const mazesolve_grid *grid) {
    for (size_t row = 0; row < grid->height; row++) {
        mazesolve_put(out, row == 0 ? ",\"rows\":[\"" : "\",\"");
        put_row(out, grid, row, mazesolve_put_json_part);
    }
    mazesolve_put(out, "\"]");
}
