/* The table of puzzles: all that the command line knows about each kind. */
#ifndef MAZESOLVE_PRESENT_PRESENTER_H
#define MAZESOLVE_PRESENT_PRESENTER_H

#include "author/generate.h"
#include "author/repair.h"
#include "output/output.h"
#include "puzzle/solution.h"

enum { SUMMARY_SIZE = 256 };

/* Writes a line or two of plain ASCII on the outcome, each ended by a newline. */
typedef void summarizer(char summary[SUMMARY_SIZE], const mazesolve_solution *solution);

/* False if memory ran out, with nothing printed. */
typedef bool explainer(output *out, const mazesolve_solution *solution);

typedef struct {
    const char *name;
    const char *question;
    const char *rules_text;
    bool pads;
    const puzzle_rules *rules;
    const puzzle_generator *generator;
    edit_finder *find_edits;
    void (*describe_edit)(output *out, const mazesolve_grid *edited, puzzle_edit edit);

    summarizer *summarize;
    explainer *explain; /* all of --verbose but the verdict */
    void (*paint)(output *out, const mazesolve_solution *solution); /* the inside of --svg */
    /* The JSON fields of its own, each after a comma. */
    void (*put_fields)(output *out, const mazesolve_solution *solution);
} presenter;

extern const presenter mazesolve_cursor_presenter;
extern const presenter mazesolve_platform_presenter;
extern const presenter mazesolve_frog_presenter;

/* Ended by NULL. */
extern const presenter *const mazesolve_presenters[];

void mazesolve_cursor_paint(output *out, const mazesolve_solution *solution);
void mazesolve_platform_paint(output *out, const mazesolve_solution *solution);
void mazesolve_frog_paint(output *out, const mazesolve_solution *solution);

/* A drawing, the summary and the route. `draw` is NULL for a puzzle that is too large. */
bool mazesolve_explain_route(output *out, const mazesolve_solution *solution, explainer *draw,
                             summarizer *summarize);

void mazesolve_put_route(output *out, const mazesolve_solution *solution, char separator);

/* A grid as lines of text, or as a JSON field. */
void mazesolve_put_rows(output *out, const mazesolve_grid *grid);
void mazesolve_put_json_rows(output *out, const mazesolve_grid *grid);

#endif
