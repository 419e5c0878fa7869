#include "show/page.h"

#include "show/svg.h"

/* A sheet's picture fits across A4 or Letter paper, and can be read at half that size on a phone.
 * Nobody draws on an answer key, so its pictures are smaller. */
static const svg_format sheet_format = {
    .wanted_side = 620, .smallest_cell = 12, .largest_cell = 20, .band_columns = 30};
static const svg_format answer_key_format = {
    .wanted_side = 410, .smallest_cell = 12, .largest_cell = 18, .band_columns = 30};

enum {
    /* Widths in pixels */
    HALF_PAGE = 345,
    SHORTEST_LINE = 240, /* The style sheet gives an answer's line at least this width. */
    WRITTEN_WORD = 42,   /* A handwritten word such as R11 takes this much, with its space. */

    MOST_ANSWER_LINES = 12,
    MOST_CELLS_AS_TEXT = 10000
};

/* Sections flow like words, so small ones share a row. On a screen a picture shrinks to half its
 * size and then scrolls. On paper it shrinks to fit a page, whichever way the page is turned. A
 * large section is a block there, so that a page can end between its pictures or lines, and an
 * answer key's answer stands beside a large picture if there is room. */
static const char style[] =
    "body { max-width: 76em; margin: 1em auto; padding: 0 .75em; font: 1em/1.4 sans-serif;\n"
    "  color: #111; background: #fff; overflow-wrap: anywhere; orphans: 1; widows: 1 }\n"
    "h1 { font-size: 1.4em; margin: 0 }\n"
    "h2 { font-size: 1em; line-height: 1.1; margin: 0; break-after: avoid }\n"
    "h2 > * { font-weight: normal; font-size: .9em }\n"
    "h2 > small { font-size: .65em }\n"
    "p, ul { max-width: 52em; margin: .5em 0; padding: 0 }\n"
    "samp { font: inherit; white-space: nowrap }\n"
    "li { display: inline-block; margin-right: 1em }\n"
    "li svg { vertical-align: middle }\n"
    "section { display: inline-block; vertical-align: top; max-width: 100%; margin: 1em 1em 0 0;\n"
    "  break-inside: avoid }\n"
    "section h2, section p { width: 18em; min-width: 96%; max-width: 96% }\n"
    "section p { margin: .2em 0; white-space: pre-line }\n"
    "figure { margin: 0 }\n"
    "figure svg { display: block; max-width: 100%; height: auto }\n"
    ".blank { height: 1.3em; padding-top: .6em; margin: 0; border-bottom: 1px solid }\n"
    ".name { margin-bottom: 1em } .name span { margin-left: 60% }\n"
    "@media screen { figure { overflow-x: auto } figure svg { min-width: var(--half) } }\n"
    "@media print { body { margin: 0; padding: 0; font-size: 10pt }\n"
    "  figure svg { max-height: min(200mm, 88vh) }\n"
    "  section { margin-right: 0 }\n"
    "  .large { display: block }\n"
    "  .large div { display: flex; flex-wrap: wrap }\n"
    "  .large div p { flex: 14em; min-width: 0 } }\n"
    "@page { margin: 12mm }\n";

/* Each picture has its own background, so that it can be read on a page with forced dark colours.
 */
static void put_legend(const html_page *page, unsigned entries) {
    put(page->out, "<ul>\n");
    for (const legend_entry *entry = page->view->legend; entry->icon != NULL;
         entry++, entries >>= 1) {
        if ((entries & 1) != 0) {
            mazesolve_put_format(
                page->out,
                "<li><svg width='24' height='24' viewBox='-6 -6 12 12' fill='none' "
                "aria-hidden='true'>\n<path fill='#fff' d='M-6-6H6V6H-6z'/>\n%s</svg> %s</li>\n",
                entry->icon, entry->label);
        }
    }
    put(page->out, "</ul>\n");
}

/* The entries of the legend that a picture shows, or for NULL those that a sheet may show. */
static unsigned entries_shown(const puzzle_view *view, const scene *shown) {
    unsigned entries = 0;
    for (unsigned i = 0; view->legend[i].icon != NULL; i++) {
        const legend_entry *entry = &view->legend[i];
        const bool is_shown =
            shown != NULL ? shows_entry(shown, entry) : (entry->sorts & UNANSWERED) != 0;
        entries |= (unsigned)is_shown << i;
    }
    return entries;
}

void mazesolve_page_begin(const html_page *page) {
    const puzzle_view *view = page->view;
    const char *lead = page->has_answers ? "Answers: " : "";
    mazesolve_put_format(page->out,
                         "<!DOCTYPE html>\n<html lang='en'>\n<head>\n<meta charset='utf-8'/>\n"
                         "<meta name='viewport' content='width=device-width, initial-scale=1'/>\n"
                         "<title>%s%s puzzles</title>\n<style>\n%s</style>\n</head>\n<body>\n",
                         lead, view->kind->format.name, style);
    put(page->out, page->has_answers ? "" : "<p class='blank name'>Name: <span>Date:</span></p>\n");
    mazesolve_put_format(page->out, "<h1>%s%s</h1>\n", lead, view->question);
    put(page->out, view->picture_rules);
    if (!page->has_answers) {
        put_legend(page, entries_shown(view, NULL));
    } else if (*view->svg_note != '\0') {
        mazesolve_put_format(page->out, "<p><b>%s</b></p>\n", view->svg_note);
    }
}

void mazesolve_page_end(const html_page *page) {
    if (page->shown_entries != 0) {
        put_legend(page, page->shown_entries);
    }
    put(page->out, "</body>\n</html>\n");
}

/* The element keeps text in Hebrew or Arabic in its own order, apart from its neighbours. */
static void put_isolated(output *out, const char *text) {
    put(out, "<bdi>");
    mazesolve_put_xml(out, text);
    put(out, "</bdi>");
}

static void begin_section(html_page *page, page_heading heading, bool is_large) {
    output *out = page->out;
    put(out, is_large ? "<section class='large'>\n" : "<section>\n");
    mazesolve_put_number(out, "<h2>Puzzle ", ++page->last_number);
    if (heading.title != NULL) {
        put(out, heading.is_title_small ? ": <small>" : ": ");
        put_isolated(out, heading.title);
        put(out, heading.is_title_small ? "</small>" : "");
    }
    if (heading.file != NULL) {
        mazesolve_put_format(out, " <small>(line %zu of ", heading.line);
        put_isolated(out, heading.file);
        put(out, ")</small>");
    }
    put(out, "</h2>\n");
}

/* A screen reader runs spaces together, so each is written as an underscore. The symbols are the
 * usual ones, since the picture does not show the file's own. */
static void describe_rows(output *out, const mazesolve_grid *grid) {
    const grid_format *format = grid->format;
    mazesolve_grid described = *grid;
    put(out, "<desc>The symbols ");
    for (size_t i = 0; format->symbols[i] != '\0'; i++) {
        described.symbols.codes[i] = format->symbols[i] == ' ' ? '_' : format->symbols[i];
        mazesolve_put_xml(out, (char[]){(char)described.symbols.codes[i], ' ', '\0'});
    }
    mazesolve_put_format(out, "stand for %s.", format->symbol_names);
    for (spot at = {0, 0}; at.row < grid->height; at = (spot){at.row + 1, 0}) {
        mazesolve_put_format(out, "\nRow %zu: ", at.row + 1);
        for (int32_t code = 0; (code = mazesolve_grid_character(&described, at)) != 0;
             at.column++) {
            mazesolve_put_xml(out, (char[]){(char)code, '\0'});
        }
    }
    put(out, "</desc>\n");
}

/* Each band is an element of its own, so that a level too long for a page breaks between bands. */
static void put_picture(const html_page *page, const scene *shown, svg_layout layout) {
    output *out = page->out;
    const mazesolve_grid *grid = shown->grid;
    mazesolve_put_format(out, "<figure style='--half: %zupx'>\n", layout.width / 2);
    for (size_t column = 0; column < grid->width; column += layout.band_columns) {
        mazesolve_put_format(
            out, "<svg width='%zu' height='%zu' viewBox='0 0 %zu %zu' role='img' aria-label='",
            layout.width, layout.height, layout.width, layout.height);
        mazesolve_svg_name(out, shown);
        if (column > 0) {
            mazesolve_put_number(out, ", continued from column ", column + 1);
        }
        put(out, "'>\n");
        if (column == 0 && grid->width * grid->height <= MOST_CELLS_AS_TEXT) {
            describe_rows(out, grid);
        }
        put(out, "<rect width='100%' height='100%' fill='#fff'/>\n");
        mazesolve_svg_band(out, page->view, *shown, layout, column);
        put(out, "</svg>\n");
    }
    put(out, "</figure>\n");
}

static void put_answer_lines(const html_page *page, const mazesolve_grid *grid, svg_layout layout) {
    const size_t line_width = smaller(larger(layout.width, SHORTEST_LINE), 2 * (size_t)HALF_PAGE);
    const size_t lines = page->view->answer_words(grid) * WRITTEN_WORD / line_width + 1;
    put(page->out, "<p class='blank'>Answer:</p>\n");
    for (size_t line = 1; line < smaller(lines, MOST_ANSWER_LINES); line++) {
        put(page->out, "<p class='blank'></p>\n");
    }
}

/* Letters with counts, such as R11 D R2. */
static void put_runs(output *out, const mazesolve_solution *solution) {
    const puzzle_kind *kind = kind_of(solution->grid);
    const int8_t *moves = solution->moves;
    for (size_t first = 0, end = 0; first < solution->move_count; first = end) {
        while (end < solution->move_count && moves[end] == moves[first]) {
            end++;
        }
        put(out, first > 0 ? " " : "");
        mazesolve_put_character(out, letter_of(kind, moves[first]));
        if (end - first > 1) {
            mazesolve_put_number(out, "", end - first);
        }
    }
}

static bool put_answer(const html_page *page, const mazesolve_solution *solution) {
    output *out = page->out;
    put(out, "<p><b>Answer: ");
    if (!solution->solvable) {
        put(out, "false");
    } else if (page->view->kind->letters == NULL) {
        mazesolve_put_route(out, solution, ' ');
    } else if (solution->move_count > 0) {
        put_runs(out, solution);
    } else {
        put(out, "no moves");
    }
    put(out, "</b>\n");
    const bool has_memory = mazesolve_put_sentences(out, page->view, solution);
    put(out, "</p>\n");
    return has_memory;
}

bool mazesolve_page_put_puzzle(html_page *page, page_heading heading, scene shown) {
    shown.is_on_page = true;
    const svg_layout layout = mazesolve_svg_layout(
        page->view, &shown, page->has_answers ? answer_key_format : sheet_format);
    const bool is_folded = layout.band_columns < shown.grid->width;
    const bool has_text_beside = page->has_answers && !is_folded;
    bool has_memory = true;
    begin_section(page, heading, larger(layout.width, layout.height) > HALF_PAGE);
    put(page->out, has_text_beside ? "<div>" : "");
    put_picture(page, &shown, layout);
    put(page->out, is_folded ? "<p>" SVG_FOLD_NOTE "</p>\n" : "");
    if (page->has_answers) {
        page->shown_entries |= entries_shown(page->view, &shown);
        has_memory = put_answer(page, shown.solution);
    } else {
        put_answer_lines(page, shown.grid, layout);
    }
    put(page->out, has_text_beside ? "</div></section>\n" : "</section>\n");
    return has_memory;
}

void mazesolve_page_put_error(html_page *page, page_heading heading, const char *file,
                              const mazesolve_error *error) {
    output *out = page->out;
    begin_section(page, heading, false);
    put(out, "<p>This puzzle cannot be shown.");
    if (page->has_answers) {
        put(out, "\n");
        put_isolated(out, file);
        if (error->line > 0) {
            mazesolve_put_format(out, ":%zu:%zu", error->line, error->column);
        }
        put(out, ": ");
        mazesolve_put_xml(out, error->message);
    }
    put(out, "</p>\n</section>\n");
}
