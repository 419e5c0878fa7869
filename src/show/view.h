/* Each kind's words and drawings, and the output code that all kinds share. */
#ifndef MAZESOLVE_SHOW_VIEW_H
#define MAZESOLVE_SHOW_VIEW_H

#include "puzzle/puzzle.h"
#include "show/output.h"

enum { SUMMARY_SIZE = 256 };

/* What a drawing shows. */
typedef struct {
    const mazesolve_grid *grid;
    const mazesolve_solution *solution;
    bit_array reached; /* of an unsolvable puzzle */
} scene;

typedef struct {
    const char *icon;
    const char *label;
} legend_key;

typedef struct {
    const puzzle_kind *kind;
    const char *question;
    const char *rules;
    void (*describe_edit)(output *out, const mazesolve_grid *grid, mazesolve_edit edit);
    /* The JSON fields of its own, each after a comma. */
    void (*put_json_fields)(output *out, const mazesolve_solution *solution);

    /* The parts of --verbose, in order. The first may be NULL. */
    void (*put_turns)(output *out, const mazesolve_solution *solution);
    bool (*draw_text)(output *out, const scene *shown); /* false if memory ran out */
    puzzle_size largest_text;
    /* A line or two of plain ASCII on the outcome, each ended by a newline. */
    void (*summarize)(char summary[SUMMARY_SIZE], const mazesolve_solution *solution);
    void (*put_details)(output *out, const mazesolve_solution *solution, bool drawn);

    void (*draw_svg)(output *out, const scene *shown);
    legend_key legends[2][6]; /* for each verdict, ended by a NULL icon */
    const char *svg_note;
    bool numbers_gaps; /* its columns are those between the cells */
} puzzle_view;

extern const puzzle_view mazesolve_cursor_view;
extern const puzzle_view mazesolve_platform_view;
extern const puzzle_view mazesolve_frog_view;

/* In the order of mazesolve_kind, and ended by NULL. */
extern const puzzle_view *const mazesolve_views[];
extern const char mazesolve_kind_names[];

static inline bool is_reached(const scene *shown, spot at) {
    return !shown->solution->solvable && bit_at(&shown->reached, index_of(shown->grid, at));
}

/* All of --verbose but the verdict, and all of --svg. False if memory ran out. */
bool mazesolve_put_explanation(output *out, const puzzle_view *view,
                               const mazesolve_solution *solution);
bool mazesolve_put_svg(output *out, const puzzle_view *view, const mazesolve_solution *solution,
                       const char *title);

void mazesolve_put_route(output *out, const mazesolve_solution *solution, char separator);

/* Details for a kind with choices: the route that was drawn. */
void mazesolve_put_drawn_route(output *out, const mazesolve_solution *solution, bool drawn);

/* A grid as lines of text, or as a JSON field. */
void mazesolve_put_rows(output *out, const mazesolve_grid *grid);
void mazesolve_put_json_rows(output *out, const mazesolve_grid *grid);
void mazesolve_put_json_symbol(output *out, int32_t symbol);

#endif
