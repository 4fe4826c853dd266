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

typedef struct _GsFloorPlan GsFloorPlan;

/* Keeps the parts of the GsStrokes that lie on the map or next to it, and closes the cracks
 * between them. Fails past the limits. */
GsFloorPlan *gs_floor_plan_new (const GArray *strokes, GsBox bounds, GCancellable *cancellable,
                                GError **error);
void gs_floor_plan_free (GsFloorPlan *self);

/* The GsCells that a wall lies in or near, in reading order. */
GArray *gs_floor_plan_list_cells (const GsFloorPlan *self);

/* What stands between two points that are no more than a few cells apart. */
GsBarrierKind gs_floor_plan_find_barrier (const GsFloorPlan *self, GsPoint a, GsPoint b);

/* Whether @point is as far from every wall as it can be in a passage one cell wide. */
gboolean gs_floor_plan_has_room (const GsFloorPlan *self, GsPoint point);

/* The share, from 0 to 1, of the length on the map that does not lie along grid lines. */
double gs_floor_plan_get_share_off_grid (const GsFloorPlan *self);

/* The share of all the length that lies clear of the map. */
double gs_floor_plan_get_share_off_map (const GsFloorPlan *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsFloorPlan, gs_floor_plan_free)
