/* Names and counted words in the user's language. */
#pragma once

#include "core/amount.h"
#include "core/tiling.h"

/* Maps store the names that Gridstep supplies in English, so that a file is the same in every
 * locale. This translates those, in the message context "name", and leaves all others alone. */
const char *gs_name_to_display (const char *name);

/* Whether two names differ in nothing but letter case. */
gboolean gs_name_matches (const char *a, const char *b);

/* "4 hexes", with @number standing for the figure if it is given: "7–12 hexes". */
char *gs_cells_to_display (const GsTiling *tiling, GsAmount count, const char *number);

/* "2 days". @word is "day", or "singular/plural" for a word that Gridstep cannot inflect. */
char *gs_turns_to_display (const char *word, GsWide count);

/* To and from an entry, where the words that Gridstep can inflect are in the user's language. */
char *gs_turn_word_to_input (const char *word);
const char *gs_turn_word_from_input (const char *text);

/* The singular of @word with a capital, for a heading: "Day". */
char *gs_turn_word_to_title (const char *word);

/* "6.5 MP" */
char *gs_points_to_display (GsAmount points);

/* A count that picks the same plural form in ngettext() as @amount would. */
gulong gs_amount_to_plural (GsAmount amount);
