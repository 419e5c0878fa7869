#include "show/card.h"

#include "show/svg.h"
#include "support/sizes.h"

/* In pixels. The widths of letters are guesses, since the viewer chooses the font. */
enum {
    PADDING = 16,
    LINE_HEIGHT = 20,
    TITLE_LETTER_WIDTH = 9,
    LETTER_WIDTH = 8,
    SMALL_LETTER_WIDTH = 7,
    ICON_WIDTH = 26
};

/* The card grows no wider for the rest of a longer title. */
enum { LONGEST_TITLE = 100 };

/* With its numbers and padding, the card of a level is at most 1,200 pixels wide. */
static const svg_format card_format = {
    .wanted_side = 1120, .smallest_cell = 4, .largest_cell = 28, .band_columns = 50};

/* The room that an entry takes in the legend, which is none unless the picture shows it. */
static size_t entry_width(const legend_entry *entry, const scene *shown) {
    return shows_entry(shown, entry) ? ICON_WIDTH + (strlen(entry->label) + 1) * SMALL_LETTER_WIDTH
                                     : 0;
}

static size_t legend_width(const puzzle_view *view, const scene *shown) {
    size_t width = 0;
    for (const legend_entry *entry = view->legend; entry->icon != NULL; entry++) {
        width += entry_width(entry, shown);
    }
    return width;
}

static void put_legend(output *out, const puzzle_view *view, const scene *shown, size_t x,
                       size_t y) {
    for (const legend_entry *entry = view->legend; entry->icon != NULL; entry++) {
        const size_t width = entry_width(entry, shown);
        if (width > 0) {
            mazesolve_put_format(
                out,
                "<g transform='translate(%zu %zu) scale(1.8)' fill='none'>\n%s</g>\n"
                "<text x='%zu' y='%zu' " SVG_SMALL_TEXT " text-anchor='start'>%s</text>\n",
                x + 12, y, entry->icon, x + ICON_WIDTH, y + 4, entry->label);
        }
        x += width;
    }
}

/* A screen reader skips the text inside an image, so the title and the summary are repeated. */
static void put_description(output *out, const scene *shown, const char *title,
                            const char *summary) {
    put(out, "<title>");
    mazesolve_svg_name(out, shown);
    if (title != NULL) {
        put(out, ": ");
        mazesolve_put_xml(out, title);
    }
    put(out, "</title>\n");
    if (*summary != '\0') {
        mazesolve_put_format(out, "<desc>%s</desc>\n", summary);
    }
}

static void open_card(output *out, size_t width, size_t height) {
    mazesolve_put_format(
        out,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%zu\" height=\"%zu\" "
        "viewBox=\"0 0 %zu %zu\" role='img'\n"
        "font-family='sans-serif' font-size='14' fill='#24292f' text-anchor='middle'>\n",
        width, height, width, height);
}

/* With "plaintext", a title in Hebrew or Arabic runs from right to left. */
static void put_frame(output *out, size_t width, size_t height, const char *title) {
    mazesolve_put_format(
        out,
        "<rect x='1' y='1' width='%zu' height='%zu' rx='10' fill='#f6f8fa' stroke='#d0d7de'/>\n",
        width - 2, height - 2);
    if (title != NULL) {
        mazesolve_put_format(
            out, "<text x='%zu' y='30' font-weight='bold' style='unicode-bidi: plaintext'>",
            width / 2);
        mazesolve_put_xml(out, title);
        put(out, "</text>\n");
    }
}

void mazesolve_put_card(output *out, const puzzle_view *view, scene shown, const char *title) {
    const svg_layout layout = mazesolve_svg_layout(view, &shown, card_format);
    const size_t bands = (shown.grid->width - 1) / layout.band_columns + 1;
    const char *note = bands > 1 ? SVG_FOLD_NOTE : shown.solution != NULL ? view->svg_note : "";
    char summary[SUMMARY_SIZE] = "";
    if (shown.solution != NULL) {
        view->summarize(summary, shown.solution);
    }

    const size_t width_of_legend = legend_width(view, &shown);
    size_t width = larger(layout.width, width_of_legend);
    width = larger(width, strlen(note) * SMALL_LETTER_WIDTH);
    width = larger(width,
                   title != NULL ? smaller(strlen(title), LONGEST_TITLE) * TITLE_LETTER_WIDTH : 0);
    size_t lines = *note != '\0' ? 2 : 1;
    for (const char *line = summary; *line != '\0'; line += strcspn(line, "\n") + 1) {
        width = larger(width, strcspn(line, "\n") * LETTER_WIDTH);
        lines++;
    }
    width += 2 * (size_t)PADDING;
    size_t y = title != NULL ? PADDING + LINE_HEIGHT : PADDING;
    const size_t height = y + bands * layout.height + lines * LINE_HEIGHT + PADDING + 4;
    open_card(out, width, height);
    put_description(out, &shown, title, summary);
    put_frame(out, width, height, title);

    for (size_t band = 0; band < bands; band++, y += layout.height) {
        mazesolve_put_format(out, "<g transform='translate(%zu %zu)'>\n",
                             (width - layout.width) / 2, y);
        mazesolve_svg_band(out, view, shown, layout, band * layout.band_columns);
        put(out, "</g>\n");
    }
    for (const char *line = summary; *line != '\0'; line += strcspn(line, "\n") + 1) {
        y += LINE_HEIGHT;
        mazesolve_put_format(out, "<text x='%zu' y='%zu'>%.*s</text>\n", width / 2, y,
                             (int)strcspn(line, "\n"), line);
    }
    y += LINE_HEIGHT;
    put_legend(out, view, &shown, width / 2 - width_of_legend / 2, y);
    if (*note != '\0') {
        mazesolve_put_format(out, "<text x='%zu' y='%zu' " SVG_SMALL_TEXT ">%s</text>\n", width / 2,
                             y + LINE_HEIGHT + 4, note);
    }
    put(out, "</svg>\n");
}
