/* Those who race each other for a map, and where they start. */
#pragma once

#include "core/map/scenario.h"

#define GS_MAX_RIVALS 16

/* A plain value, which starts as all zeros. With none, they are the map's teams, or short of two
 * teams the start and the target. */
typedef struct
{
  GQuark names[GS_MAX_RIVALS]; /* of places, or else of teams, or else coordinates */
  guint count;
} GsRivals;

typedef struct
{
  char *name;
  gboolean is_team;
  GArray *starts;      /* GsCell */
  gint64 n_cells;      /* that it alone gets to first */
  gboolean is_unnamed; /* so its name is coordinates */
} GsRival;

/* Refuses one too many, and a name that it has already. */
gboolean gs_rivals_add (GsRivals *self, const char *name, GError **error);
gboolean gs_rivals_equal (const GsRivals *a, const GsRivals *b);

/* Those ticked among its overlays that are a place or a team of its map. */
GsRivals gs_rivals_list_ticked (const GsScenario *scenario);

/* The GsRival that they stand for, without cells. Places that share a name start together. NULL
 * for an unknown name, or for just one. */
GArray *gs_rivals_find (const GsRivals *self, const GsScenario *scenario, GError **error);
