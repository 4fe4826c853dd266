/* A floor plan as it was drawn: straight pieces of wall, which can be asked what lies in the way.
 *
 * Points are in cells from the map's top left corner, so whole numbers are grid lines.
 */
#pragma once

#include "core/grid/cell.h"

#include <gio/gio.h>

/* Where several lie on one edge, the later wins. */
typedef enum
{
  GS_BARRIER_NONE,
  GS_BARRIER_OPEN_DOOR,
  GS_BARRIER_WINDOW,
  GS_BARRIER_CLOSED_WINDOW,
  GS_BARRIER_DOOR,
  GS_BARRIER_OBSTACLE,
  GS_BARRIER_WALL,
} GsBarrierKind;

#define GS_N_BARRIER_KINDS (GS_BARRIER_WALL + 1)

typedef struct
{
  GsPoint from;
  GsPoint to;
  GsBarrierKind kind;
} GsStroke;

static inline gboolean
gs_barrier_is_portal (GsBarrierKind kind)
{
  return kind != GS_BARRIER_NONE && kind <= GS_BARRIER_DOOR;
}

typedef struct
{
  double length;          /* of the walls on the map */
  double length_off_grid; /* the part of that which does not lie along grid lines */
  double length_off_map;

  /*< private >*/
  GHashTable *cells; /* GsCell -> GArray of the GsStrokes in or near it */
  GsPoint size;
  guint n_pieces;
} GsFloorPlan;

/* Keeps the parts of the GsStrokes that lie on the map or next to it, and closes the cracks
 * between them. Fails past the limits. */
GsFloorPlan *gs_floor_plan_new (const GArray *strokes, GsBox bounds, GCancellable *cancellable,
                                GError **error);
void gs_floor_plan_free (GsFloorPlan *self);

/* The GsCells that a wall lies in or near, in reading order. Free only the list. */
GList *gs_floor_plan_list_cells (const GsFloorPlan *self);

/* What stands between two points that are no more than a few cells apart. */
GsBarrierKind gs_floor_plan_find_barrier (const GsFloorPlan *self, GsPoint a, GsPoint b);

/* Whether @point is as far from every wall as it can be in a passage one cell wide. */
gboolean gs_floor_plan_has_room (const GsFloorPlan *self, GsPoint point);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsFloorPlan, gs_floor_plan_free)
