/* Everything that a .gridstep file holds: a world, who moves in it, and what is asked about it.
 *
 * A scenario is a value, as cheap to copy as its map. The document keeps one for every undo step.
 * Values that users type go through option.h, which checks them; other code may write the fields
 * itself, as long as the stops stay on the map.
 */
#pragma once

#include "core/map/mover.h"
#include "core/map/overlays.h"
#include "core/map/stops.h"
#include "core/points/point-grid.h"

/* What a map's author may have a note on. */
typedef enum
{
  GS_TOPIC_MOVEMENT,
  GS_TOPIC_RANGE,
  GS_TOPIC_SIGHT,
  GS_TOPIC_AREA,
  GS_N_TOPICS,
} GsTopic;

typedef struct
{
  GsMap *map;
  GsMover *mover;
  GArray *stops;
  char *preset;                /* the id of the preset that the values came from, or "" */
  char *left_out[GS_N_TOPICS]; /* each NULL, or a line on what its rules do not count */
  GsPointGrid pattern;         /* of the Coordinates page */
  GsOverlays overlays;
} GsScenario;

/* The default map and mover, from 0,0 to 4,-2. */
GsScenario *gs_scenario_new (void);
GsScenario *gs_scenario_copy (const GsScenario *self);
void gs_scenario_free (GsScenario *self);

/* A copy with no artwork, and no overlays or facing of its own. */
GsScenario *gs_scenario_copy_rules (const GsScenario *self);

/* Each copies its argument. The stops follow their cells if @map is laid out in another way, and
 * move to the nearest cell if they fall outside it; facings follow to the nearest that it has. The
 * paces and what is avoided follow a terrain that was renamed. The pointer self->map stays the
 * same. */
void gs_scenario_set_map (GsScenario *self, const GsMap *map);
void gs_scenario_set_preset (GsScenario *self, const char *id);

/* gs_map_regrid() and gs_map_set_bounds(), with the stops following. */
gboolean gs_scenario_regrid (GsScenario *self, GsGrid grid, GsStagger stagger, gboolean rows_up,
                             GError **error);
gboolean gs_scenario_set_bounds (GsScenario *self, GsBox bounds, GError **error);

/* Makes the stop at @position stand for @place, which may be a copy. Where the start's piece and
 * the target's have one cell, both stops come to lie there, with the start's piece on top and the
 * target's next; see gs_map_find_target(). */
void gs_scenario_choose (GsScenario *self, guint position, const GsPlace *place);

/* The same for a name or coordinates, as gs_map_parse_cell() reads them. */
gboolean gs_scenario_parse_stop (GsScenario *self, guint position, const char *text,
                                 GError **error);

/* The piece that the start, or the target, stands for; or NULL. */
const GsPlace *gs_scenario_find_start_piece (const GsScenario *self);
const GsPlace *gs_scenario_find_target_piece (const GsScenario *self);

/* The piece that the stop at @position stands for, or else the place there; or NULL. */
const GsPlace *gs_scenario_find_place (const GsScenario *self, guint position);

/* The facing of the piece that covers @cell; where there is none, that of the start. The grid must
 * have @facing. */
GsFacing gs_scenario_get_facing (const GsScenario *self, GsCell cell);
void gs_scenario_set_facing (GsScenario *self, GsCell cell, GsFacing facing);

/* Turns the start and the pieces, which faced as they do on @before, to the nearest facings that
 * the map has now. gs_scenario_set_map() does this itself. */
void gs_scenario_fit_facings (GsScenario *self, const GsMap *before);

/* The bounds, or on an endless map the box around all paint, names and stops. */
GsBox gs_scenario_get_extent (const GsScenario *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsScenario, gs_scenario_free)
