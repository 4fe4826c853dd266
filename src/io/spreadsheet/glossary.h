/* What the text of a field stands for: a cost, a terrain's name, or Blocked. */
#pragma once

#include "io/base/opened-map.h"
#include "io/spreadsheet/csv.h"

typedef struct _GsGlossary GsGlossary;

/* Adds to the palette and the warnings of @opened, which must outlive it. */
GsGlossary *gs_glossary_new (GsOpenedMap *opened);
void gs_glossary_free (GsGlossary *self);

/* Adds @terrain, or changes the palette's terrain of that name. Returns its id, or 0. */
guint16 gs_glossary_define (GsGlossary *self, const GsTerrain *terrain, GError **error);

/* The terrain called @name, in any letter case and spacing; or 0. */
guint16 gs_glossary_find (const GsGlossary *self, const char *name);

/* Whether @field is a known terrain or a sound cost. */
gboolean gs_glossary_understands (const GsGlossary *self, const char *field);

/* Whether @field is a known terrain, or has a word that tells of one. */
gboolean gs_glossary_can_guess (const GsGlossary *self, const char *field);

/* Rounds a cost that has too many digits, with a warning that names @line. */
gboolean gs_glossary_read_cost (GsGlossary *self, const char *field, gsize line, GsAmount *cost,
                                GError **error);

/* Whether it is neither meant as a number, nor the sign for Blocked. */
gboolean gs_field_is_word (const char *field);

/* Whether @field is a word that names no terrain so far. */
gboolean gs_glossary_is_unknown (const GsGlossary *self, const char *field);

/* The terrain of a field that is not empty, made if need be; or 0. @line goes into warnings. */
guint16 gs_glossary_resolve (GsGlossary *self, const char *field, gsize line, GError **error);

/* Whether a field with the text @name needs GS_TEXT_MARK before it. */
gboolean gs_name_needs_mark (const char *name);

/* The same for all spellings of @name that differ only in letter case and spacing. */
char *gs_name_to_key (const char *name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsGlossary, gs_glossary_free)
