/* Those who race each other for a map, and where they start. */
#pragma once

#include "core/map/scenario.h"

#define GS_MAX_RIVALS 16

typedef struct
{
  char *name;
  gboolean is_team;
  gboolean is_stop;    /* the start or the target, for want of others */
  GArray *starts;      /* GsCell */
  gint64 n_cells;      /* that it alone gets to first */
  gboolean is_unnamed; /* so its name is coordinates */
} GsRival;

/* Refuses one too many, and a name that it has already. */
gboolean gs_rivals_add (GsTicks *rivals, const char *name, GError **error);

/* The GsRival that the scenario's ticks stand for, without cells; or with none, the map's teams; or
 * short of two teams, the start and the target. A name is that of places, which start together, or
 * else of a team. NULL for a typed name that is unknown, or for just one rival. */
GArray *gs_rivals_find (const GsScenario *scenario, GError **error);
