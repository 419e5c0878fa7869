/* The table of puzzles: all that the command line knows about each kind. */
#ifndef MAZESOLVE_PRESENT_PRESENTER_H
#define MAZESOLVE_PRESENT_PRESENTER_H

#include "author/generate.h"
#include "author/repair.h"
#include "output/output.h"
#include "puzzle/solution.h"

enum { SUMMARY_SIZE = 256 };

typedef struct presenter presenter;

struct presenter {
    const char *name;
    const char *question;
    const char *rules_text;
    bool pads;
    const puzzle_rules *rules;
    const puzzle_generator *generator;
    edit_finder *find_edits;
    void (*describe_edit)(output *out, const mazesolve_grid *edited, puzzle_edit edit);

    /* Writes a line or two of plain ASCII on the outcome, each ended by a newline. */
    void (*summarize)(char summary[SUMMARY_SIZE], const mazesolve_solution *solution);
    /* All of --verbose but the verdict. False if memory ran out, with nothing printed. */
    bool (*explain)(output *out, const presenter *kind, const mazesolve_solution *solution);
    /* For a kind that explains with mazesolve_explain_route. */
    bool (*draw)(output *out, const mazesolve_solution *solution);
    puzzle_size largest_drawing;
    void (*paint)(output *out, const mazesolve_solution *solution); /* the inside of --svg */
    /* The JSON fields of its own, each after a comma. */
    void (*put_fields)(output *out, const mazesolve_solution *solution);
};

extern const presenter mazesolve_cursor_presenter;
extern const presenter mazesolve_platform_presenter;
extern const presenter mazesolve_frog_presenter;

/* Ended by NULL. */
extern const presenter *const mazesolve_presenters[];

void mazesolve_cursor_paint(output *out, const mazesolve_solution *solution);
void mazesolve_platform_paint(output *out, const mazesolve_solution *solution);
void mazesolve_frog_paint(output *out, const mazesolve_solution *solution);

/* The summary, between a drawing and the route if the puzzle is small enough. */
bool mazesolve_explain_route(output *out, const presenter *kind,
                             const mazesolve_solution *solution);
void mazesolve_put_summary(output *out, const presenter *kind, const mazesolve_solution *solution);

void mazesolve_put_route(output *out, const mazesolve_solution *solution, char separator);

/* A grid as lines of text, or as a JSON field. */
void mazesolve_put_rows(output *out, const mazesolve_grid *grid);
void mazesolve_put_json_rows(output *out, const mazesolve_grid *grid);

#endif
