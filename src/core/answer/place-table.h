/* The distance, cost and turns from each of some places to each other, as they are measured one
 * pair at a time. It never changes, so any thread may read it.
 */
#pragma once

#include "core/base/progress.h"
#include "core/base/setting.h"
#include "core/map/scenario.h"
#include "core/search/journeys.h"

#define GS_MAX_TABLE_PLACES 200

typedef enum
{
  GS_FIGURE_DISTANCE, /* in cells */
  GS_FIGURE_COST,
  GS_FIGURE_TURNS,
} GsFigure;

#define GS_N_FIGURES (GS_FIGURE_TURNS + 1)

/* In the order of the enum. */
extern const GsChoice gs_figure_choices[];

typedef struct
{
  GsAmount distance;
  GsJourney journey;
} GsTableEntry;

typedef struct
{
  guint count;
  GsPlace *places;       /* without a name for a bare cell */
  GStrv names;           /* a cell without a name has its coordinates */
  GsTableEntry *entries; /* by the place left, and then by the one gone to */

  /*< private >*/
  GsMap *map; /* which the places borrow their text from */
} GsPlaceTable;

/* The GsPlace for the table: those ticked that are on the map, or short of any, all. They borrow
 * from @self. */
GArray *gs_scenario_list_table_places (const GsScenario *self);

/* Refuses more than GS_MAX_TABLE_PLACES. */
gboolean gs_place_table_check_count (guint count, GError **error);

/* Between @places, which are of @map. NULL past GS_MAX_TABLE_PLACES, or when cancelled. Without a
 * @mover nothing is searched, and the table has only distances. @progress may be NULL. */
GsPlaceTable *gs_place_table_new (const GsMap *map, const GsMover *mover, const GArray *places,
                                  GCancellable *cancellable, GsProgressFunc progress,
                                  gpointer progress_data, GError **error);
GsPlaceTable *gs_place_table_ref (GsPlaceTable *self);
void gs_place_table_unref (GsPlaceTable *self);

const GsTableEntry *gs_place_table_get_entry (const GsPlaceTable *self, guint from, guint to);

/* FALSE where there is no route, or its search was past a limit. */
gboolean gs_table_entry_get_figure (const GsTableEntry *self, GsFigure figure, GsAmount *amount);

/* The bare number in the user's locale; "–" for no route, and "?" past a limit. */
char *gs_table_entry_to_display (const GsTableEntry *self, GsFigure figure);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsPlaceTable, gs_place_table_unref)
