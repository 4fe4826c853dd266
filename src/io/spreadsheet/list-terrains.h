/* The terrain of a row that may have a name, a cost, or both. */
#pragma once

#include "io/spreadsheet/sheet.h"

typedef struct _GsListTerrains GsListTerrains;

/* In an export, what has no cost blocks movement. */
GsListTerrains *gs_list_terrains_new (GsSheet *sheet, gboolean is_export);
void gs_list_terrains_free (GsListTerrains *self);

/* One of the two is not empty. Returns 0 on failure. */
guint16 gs_list_terrains_resolve (GsListTerrains *self, const char *name, const char *cost,
                                  gsize line, GError **error);

/* Warns of the costs that were guessed. */
void gs_list_terrains_report (const GsListTerrains *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsListTerrains, gs_list_terrains_free)
