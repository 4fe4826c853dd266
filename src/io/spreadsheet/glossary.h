/* What the text of a field stands for: a cost, a terrain's name, or Blocked. */
#pragma once

#include "io/store/map-file.h"

/* Before a name, it keeps a spreadsheet and Gridstep from reading it as anything else. */
#define GS_TEXT_MARK '\''

typedef struct _GsGlossary GsGlossary;

/* Adds to the palette and the warnings of @opened, which must outlive it. */
GsGlossary *gs_glossary_new (GsOpenedMap *opened);
void gs_glossary_free (GsGlossary *self);

/* Adds @terrain, or changes the palette's terrain of that name. Returns its id, or 0. */
guint16 gs_glossary_define (GsGlossary *self, const GsTerrain *terrain, GError **error);

/* Whether @field is a word that names no terrain so far. */
gboolean gs_glossary_is_unknown (const GsGlossary *self, const char *field);

/* The terrain of a field that is not empty, made if need be; or 0. @line goes into warnings. */
guint16 gs_glossary_resolve (GsGlossary *self, const char *field, gsize line, GError **error);

/* Whether a field with the text @name needs GS_TEXT_MARK before it. */
gboolean gs_name_needs_mark (const char *name);

/* The same for all spellings of @name that differ only in letter case and spacing. */
char *gs_name_to_key (const char *name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsGlossary, gs_glossary_free)
