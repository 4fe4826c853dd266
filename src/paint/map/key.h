/* What a map's legend lists, on screen and on paper. */
#pragma once

#include "core/map/map.h"
#include "paint/base/theme.h"

typedef struct
{
  GsTerrain terrain; /* for gs_paint_swatch(), so the ground is as faint as on the map */
  gboolean is_edge;
  gboolean is_team; /* which has only the name, and a style */
  guint style;
  gboolean is_zone; /* of control, which has only the name */
} GsKeyEntry;

extern const GsKeyEntry gs_zone_key_entry;

/* The terrains and edge features in use, or none if there is only plain ground; and then the teams.
 * The names are borrowed from @map. */
GArray *gs_key_list (const GsMap *map);

/* "× 2, no sight"; and "" for a team or a zone. */
char *gs_key_describe_effect (const GsKeyEntry *entry, gboolean is_for_file);

/* A sample of @entry as the map shows it, @size pixels square. */
void gs_paint_swatch (cairo_t *cr, const GsKeyEntry *entry, const GsTheme *theme, double size);
