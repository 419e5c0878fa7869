/* What --svg prints: the picture of one puzzle on a card, with a caption and a legend. The card has
 * its own background, so it suits a light page and a dark one. */
#ifndef MAZESOLVE_SHOW_CARD_H
#define MAZESOLVE_SHOW_CARD_H

#include "show/view.h"

/* The title may be NULL. */
void mazesolve_put_card(output *out, const puzzle_view *view, scene shown, const char *title);

#endif
