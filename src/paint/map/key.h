/* What a map's legend lists, on screen and on paper. */
#pragma once

#include "core/map/mover.h"
#include "paint/base/theme.h"

typedef struct
{
  GsTerrain terrain; /* for gs_paint_swatch(), so the ground is as faint as on the map */
  gboolean is_edge;
  gboolean is_team; /* which has only the name, and a style */
  guint style;
  gboolean is_zone; /* of control, which has only the name */
  GsTerrain paced;  /* as the mover finds it; it has no name */
  const char *pace; /* the mover's, where that makes a difference; else NULL */
} GsKeyEntry;

extern const GsKeyEntry gs_zone_key_entry;

/* The terrains and edge features in use, or none if there is only plain ground; and then the teams.
 * The names are borrowed from @map and @mover. */
GArray *gs_key_list (const GsMap *map, const GsMover *mover);

/* "× 2, no sight" or "no entry (Boat)"; and "" for a team or a zone. */
char *gs_key_describe_effect (const GsKeyEntry *entry, gboolean is_for_file);

/* A sample of @entry as the map shows it, @size pixels square. */
void gs_paint_swatch (cairo_t *cr, const GsKeyEntry *entry, const GsTheme *theme, double size);
