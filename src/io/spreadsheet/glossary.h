/* What the text of a field stands for: a cost, a terrain's name, or Blocked. Grids and lists
 * both get their terrains here. */
#pragma once

#include "io/base/opened-map.h"
#include "io/spreadsheet/sample.h"

typedef struct _GsGlossary GsGlossary;

/* Adds to the palette and the warnings of @opened, and guesses by @preset. Both must outlive it. */
GsGlossary *gs_glossary_new (GsOpenedMap *opened, const GsPalette *preset);
void gs_glossary_free (GsGlossary *self);

/* Adds @terrain, or changes the palette's terrain of that name. Returns its id, or 0. */
guint16 gs_glossary_define (GsGlossary *self, const GsTerrain *terrain, GError **error);

/* The terrain called @name, in any letter case and spacing; or 0. */
guint16 gs_glossary_find (const GsGlossary *self, const char *name);

/* Whether @field is a known terrain, or has a word that tells of one. */
gboolean gs_glossary_can_guess (const GsGlossary *self, const char *field);

/* Whether it is neither meant as a number, nor the sign for Blocked. */
gboolean gs_field_is_word (const char *field);

/* Whether it is one of @words, in any letter case. */
gboolean gs_field_is_among (const char *field, const char *const *words);

/* Whether it is what people write in place of nothing, such as a dash. */
gboolean gs_field_is_placeholder (const char *field);

/* Whether @field is a word that names no terrain so far. */
gboolean gs_glossary_is_unknown (const GsGlossary *self, const char *field);

/* The terrain of @field at @cost, made if need be; or 0. One of the two may be empty. A terrain
 * keeps the cost that it was first met with, and at another cost is another terrain. */
guint16 gs_glossary_resolve (GsGlossary *self, const char *field, const char *cost, gsize line,
                             GError **error);

/* Makes the terrain @id keep its cost, as if it had been met. */
void gs_glossary_settle (GsGlossary *self, guint16 id);

/* Looks at those columns from @first_row on. If all their numbers are whole, and too many for a
 * slip are too low to be costs, then from now on a number is a terrain's name. Warns of that. */
void gs_glossary_look_for_codes (GsGlossary *self, const GArray *sample, guint first_row,
                                 guint first_column, guint last_column);

void gs_glossary_warn_of_guesses (const GsGlossary *self);

/* The same for all spellings of @name that differ only in letter case and spacing. */
char *gs_name_to_key (const char *name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsGlossary, gs_glossary_free)
