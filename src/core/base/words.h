/* Names and counted words in the user's language. */
#pragma once

#include "core/base/amount.h"

/* A name may be put together from others, with heights and depths: "Light building ↑2 + Rubble". */
#define GS_NAME_JOINER " + "
#define GS_NAME_UP "↑"
#define GS_NAME_DOWN "↓"

/* Ends the name of a door that stands open. */
#define GS_NAME_OPEN " (open)"

/* @name, or the start of one so long that laying it out would hold up the window. */
const char *gs_name_shorten (const char *name);

/* Maps store the names that Gridstep supplies in English, so that a file is the same in every
 * locale. This translates those, in the message context "name", and only shortens all others. */
const char *gs_name_to_display (const char *name);

/* Whether two names differ in nothing but letter case. */
gboolean gs_name_matches (const char *a, const char *b);

/* Whether @typed is the @stored name, or what is shown for that, in any letter case. */
gboolean gs_name_is_meant (const char *stored, const char *typed);

/* gs_name_matches(), or one is the English plural of the other: "hill" and "Hills". */
gboolean gs_name_resembles (const char *a, const char *b);

/* "2 days". @word is "day", or "singular/plural" for a word that Gridstep cannot inflect. */
char *gs_turns_to_display (const char *word, GsWide count);

/* To and from an entry, where the words that Gridstep can inflect are in the user's language. */
char *gs_turn_word_to_input (const char *word);
const char *gs_turn_word_from_input (const char *text);

/* The singular of @word; and that with a capital, for a heading: "Day". */
char *gs_turn_word_to_display (const char *word);
char *gs_turn_word_to_title (const char *word);

/* The plural with a capital: "Days". */
char *gs_turn_word_to_plural_title (const char *word);

/* "6.5 MP" */
char *gs_points_to_display (GsAmount points);

/* A count that picks the same plural form in ngettext() as @amount would. */
gulong gs_amount_to_plural (GsAmount amount);
