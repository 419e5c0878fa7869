/* Each kind's words and drawings, and the output code that all kinds share. */
#ifndef MAZESOLVE_SHOW_VIEW_H
#define MAZESOLVE_SHOW_VIEW_H

#include "puzzle/puzzle.h"
#include "show/output.h"

enum { SUMMARY_SIZE = 256 };

typedef struct {
    size_t first;
    size_t end;
} column_span;

/* What a drawing shows. */
typedef struct {
    const mazesolve_grid *grid;
    const mazesolve_solution *solution; /* NULL for the puzzle alone */
    bit_array reached;                  /* of an unsolvable puzzle */

    /* The rest is for pictures, which are drawn a band at a time. */
    column_span band;
    column_span drawn; /* the band, and the ends of its neighbours */
    size_t boldness;   /* Marks and routes are enlarged so many times, to show among small cells. */
    bool is_on_page;   /* A page is for printing, so its pictures stand still. */
} scene;

/* The three sorts of picture, as bits. */
typedef enum { UNANSWERED = 1, WON = 2, LOST = 4 } picture_sort;
enum { EVERY_SORT = UNANSWERED | WON | LOST };

typedef struct {
    const char *icon;
    const char *label;
    unsigned sorts;                       /* of the pictures that can show it */
    bool (*is_shown)(const scene *shown); /* NULL if they all do */
} legend_entry;

typedef struct {
    const puzzle_kind *kind;
    const char *question;
    const char *rules;         /* in terms of a file's characters */
    const char *picture_rules; /* as HTML, in terms of a picture, with how to write an answer */
    /* How many words a long answer has. It goes by the size alone, so that it gives no hint. */
    size_t (*answer_words)(const mazesolve_grid *grid);
    const char *setbacks; /* what a setback is in this kind, or NULL */
    void (*describe_edit)(output *out, const mazesolve_grid *grid, mazesolve_edit edit);
    /* The JSON fields of its own, each after a comma. */
    void (*put_json_fields)(output *out, const mazesolve_solution *solution);

    /* The parts of --verbose, in order. The first may be NULL. */
    void (*put_turns)(output *out, const mazesolve_solution *solution);
    bool (*draw_text)(output *out, const scene *shown); /* false if memory ran out */
    puzzle_size largest_text;
    /* A line or two of plain ASCII on the outcome, each ended by a newline. */
    void (*summarize)(char summary[SUMMARY_SIZE], const mazesolve_solution *solution);
    void (*put_loss_details)(output *out, const mazesolve_solution *solution); /* may be NULL */

    void (*draw_svg)(output *out, const scene *shown);
    const legend_entry *legend; /* ended by a NULL icon */
    const char *svg_note;       /* how to read a picture of an answer, or "" */
    size_t label_columns; /* On a page, an answer's picture has labels this wide at its right. */
    /* The columns that neighbouring bands of a long picture share. 0 means never to fold it. */
    size_t fold_overlap;
    bool numbers_gaps; /* The column numbers belong to the gaps between the cells. */
} puzzle_view;

extern const puzzle_view mazesolve_cursor_view;
extern const puzzle_view mazesolve_platform_view;
extern const puzzle_view mazesolve_frog_view;

/* In the order of mazesolve_kind, and ended by NULL. */
extern const puzzle_view *const mazesolve_views[];
extern const char mazesolve_kind_names[];

static inline picture_sort sort_of(const scene *shown) {
    return shown->solution == NULL ? UNANSWERED : shown->solution->solvable ? WON : LOST;
}

static inline bool is_reached(const scene *shown, spot at) {
    return sort_of(shown) == LOST && bit_at(&shown->reached, index_of(shown->grid, at));
}

static inline bool shows_entry(const scene *shown, const legend_entry *entry) {
    return (entry->sorts & sort_of(shown)) != 0 &&
           (entry->is_shown == NULL || entry->is_shown(shown));
}

/* False if memory ran out. The caller clears the scene in any case. */
bool mazesolve_scene_set(scene *shown, const mazesolve_grid *grid,
                         const mazesolve_solution *solution);
void mazesolve_scene_clear(scene *shown);

/* All of --verbose but the verdict. False if memory ran out. */
bool mazesolve_put_explanation(output *out, const puzzle_view *view,
                               const mazesolve_solution *solution);

/* Lines of plain ASCII on the outcome and the difficulty. False if memory ran out. */
bool mazesolve_put_sentences(output *out, const puzzle_view *view,
                             const mazesolve_solution *solution);

void mazesolve_put_route(output *out, const mazesolve_solution *solution, char separator);

/* A grid as lines of text, or as a JSON field. */
void mazesolve_put_rows(output *out, const mazesolve_grid *grid);
void mazesolve_put_json_rows(output *out, const mazesolve_grid *grid);
void mazesolve_put_json_symbol(output *out, int32_t symbol);

#endif
