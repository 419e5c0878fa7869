#include "show/page.h"

#include "show/svg.h"

/* A picture of this size fits across A4 or Letter paper, and can be read at half that on a phone.
 */
static const svg_format page_format = {
    .wanted_side = 620, .smallest_cell = 12, .largest_cell = 20, .band_columns = 30};

/* Sections flow like words, so small ones share a row, but a folded one is a block, which a page
 * can end in. On a screen a picture shrinks to half its size and then scrolls. On paper it shrinks
 * to fit a page. */
static const char style[] =
    "body { max-width: 76em; margin: 1em auto; padding: 0 .75em; font: 1em/1.4 sans-serif;\n"
    "  color: #111; background: #fff; overflow-wrap: anywhere; orphans: 1; widows: 1 }\n"
    "h1 { font-size: 1.4em; margin: 0 }\n"
    "h2 { font-size: 1em; margin: 0 }\n"
    "h2 span { font-weight: normal; font-size: .9em }\n"
    "p, ul { max-width: 48em; margin: .5em 0; padding: 0 }\n"
    "li { display: inline-block; margin-right: 1em }\n"
    "li svg { vertical-align: middle }\n"
    "section { display: inline-block; vertical-align: top; max-width: 100%; margin: 1em 1em 0 0;\n"
    "  break-inside: avoid }\n"
    "section:has(svg + svg) { display: block; width: fit-content }\n"
    "section h2, section p { width: 18em; min-width: 96%; max-width: 96% }\n"
    "section p { margin: .2em 0; white-space: pre-line }\n"
    "figure { margin: 0 }\n"
    "figure svg { display: block; max-width: 100%; height: auto }\n"
    ".blank { padding-top: .8em; border-bottom: 1px solid }\n"
    "@media screen { figure { overflow-x: auto } figure svg { min-width: var(--half) } }\n"
    "@media print { body { margin: 0; padding: 0; font-size: 10pt }\n"
    "  figure svg { max-height: 200mm } }\n"
    "@page { margin: 12mm }\n";

void mazesolve_page_begin(output *out, const puzzle_view *view, bool has_answers) {
    const char *lead = has_answers ? "Answers: " : "";
    mazesolve_put_format(out,
                         "<!DOCTYPE html>\n<html lang='en'>\n<head>\n<meta charset='utf-8'/>\n"
                         "<meta name='viewport' content='width=device-width, initial-scale=1'/>\n"
                         "<title>%s%s puzzles</title>\n<style>\n%s</style>\n</head>\n<body>\n"
                         "<h1>%s%s</h1>\n",
                         lead, view->kind->format.name, style, lead, view->question);
    put(out, view->picture_rules);
    if (has_answers && *view->svg_note != '\0') {
        mazesolve_put_format(out, "<p>%s</p>\n", view->svg_note);
    }
    put(out, "<ul>\n");
    for (const legend_key *key = view->legend; key->icon != NULL; key++) {
        if ((key->sorts & (has_answers ? ANSWERED : UNANSWERED)) != 0) {
            mazesolve_put_format(
                out,
                "<li><svg width='24' height='24' viewBox='-6 -6 12 12' fill='none'>\n"
                "%s</svg> %s</li>\n",
                key->icon, key->label);
        }
    }
    put(out, "</ul>\n");
}

void mazesolve_page_end(output *out) {
    put(out, "</body>\n</html>\n");
}

void mazesolve_page_begin_section(output *out, size_t number, const char *title) {
    mazesolve_put_number(out, "<section>\n<h2>Puzzle ", number);
    if (title != NULL) {
        put(out, ": <span>");
        mazesolve_put_xml(out, title);
        put(out, "</span>");
    }
    put(out, "</h2>\n");
}

void mazesolve_page_end_section(output *out) {
    put(out, "</section>\n");
}

/* Each band is an element of its own, so that a level too long for a page breaks between bands. */
static void put_picture(output *out, const puzzle_view *view, const scene *shown) {
    const svg_layout layout = mazesolve_svg_layout(view, shown->grid, page_format);
    mazesolve_put_format(out, "<figure style='--half: %zupx'>\n", layout.width / 2);
    for (size_t column = 0; column < shown->grid->width; column += layout.band_columns) {
        mazesolve_put_format(out, "<svg width='%zu' height='%zu' viewBox='0 0 %zu %zu'>\n",
                             layout.width, layout.height, layout.width, layout.height);
        mazesolve_svg_band(out, view, *shown, layout, column);
        put(out, "</svg>\n");
    }
    put(out, "</figure>\n");
    put(out, layout.band_columns < shown->grid->width ? "<p>" SVG_FOLD_NOTE "</p>\n" : "");
}

bool mazesolve_page_put_puzzle(output *out, const puzzle_view *view, const scene *shown) {
    const mazesolve_solution *solution = shown->solution;
    put_picture(out, view, shown);
    if (solution == NULL) {
        put(out, "<p class='blank'>Answer:</p>\n");
        return true;
    }
    put(out, "<p><b>Answer: ");
    if (!solution->solvable) {
        put(out, "false");
    } else if (solution->move_count == 0 && view->kind->letters != NULL) {
        put(out, "no moves");
    } else {
        mazesolve_put_route(out, solution, ' ');
    }
    put(out, "</b>\n");
    const bool has_memory = mazesolve_put_sentences(out, view, solution);
    put(out, "</p>\n");
    return has_memory;
}

void mazesolve_page_put_error(output *out, const char *name, const mazesolve_error *error) {
    put(out, "<p>This puzzle cannot be shown.");
    if (name != NULL) {
        put(out, "\n");
        mazesolve_put_xml(out, name);
        if (error->line > 0) {
            mazesolve_put_format(out, ":%zu:%zu", error->line, error->column);
        }
        put(out, ": ");
        mazesolve_put_xml(out, error->message);
    }
    put(out, "</p>\n");
}
