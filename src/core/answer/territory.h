/* Who gets where first: by cost when points are pooled, and otherwise by turns. It never changes,
 * so any thread may read it.
 */
#pragma once

#include "core/map/scenario.h"

#define GS_MAX_RIVALS 16
#define GS_MAX_TERRITORY_CELLS 4194304

/* An endless map is shared out as far as this many cells beyond the starts and the mere places. */
#define GS_TERRITORY_MARGIN 8

/* In GsTerritory.owners, where others are 1 + the position of a rival. */
#define GS_TERRITORY_CONTESTED (GS_MAX_RIVALS + 1)

/* One of those who race each other for a map. */
typedef struct
{
  char *name;
  gboolean is_team;
  gboolean is_stop;    /* the start or the target, for want of others */
  GArray *starts;      /* GsPlace; without a name for a bare cell */
  gint64 n_cells;      /* that it alone gets to first */
  gboolean is_unnamed; /* so its name is coordinates */
} GsRival;

/* The race to a place that is no rival's start. */
typedef struct
{
  const char *name;
  GsCell cell;
  guint16 owner; /* as in GsTerritory.owners */
  gboolean has_runner_up;
  GsAmount lead; /* over the runner-up, in points or in turns */
} GsRace;

typedef struct
{
  gboolean is_by_turns;
  GsBox box;       /* the cells that were shared out */
  GsLayer *owners; /* 0 where nobody gets to, or may halt */
  gint64 n_contested;
  GArray *rivals; /* GsRival, in the order asked for */
  GArray *races;  /* GsRace, in reading order */

  /*< private >*/
  GsPlaces *places; /* which starts and races borrow their text from */
} GsTerritory;

/* Refuses one too many, and a name that it has already. */
gboolean gs_rivals_add (GsTicks *rivals, const char *name, GError **error);

/* The GsRival that the scenario's ticks stand for, without cells; or with none, the map's teams; or
 * short of two teams, the start and the target. A name is that of places, which start together, or
 * else of a team. NULL for a typed name that is unknown, or for just one rival. The starts
 * borrow from @scenario. */
GArray *gs_rivals_find (const GsScenario *scenario, GError **error);

/* Between those of gs_rivals_find(). NULL where that fails, past a limit, or when cancelled. */
GsTerritory *gs_territory_new (const GsScenario *scenario, GCancellable *cancellable,
                               GError **error);
void gs_territory_free (GsTerritory *self);

/* The name of @owner, or NULL for nobody and for a tie. */
const char *gs_territory_get_name (const GsTerritory *self, guint16 owner);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsTerritory, gs_territory_free)
