#include "io/export/map-parts.h"

static gboolean
is_in_view (const GsTiling *tiling, GsBox strip, GsPoint view_min, GsPoint view_max)
{
  GsPoint min, max;

  gs_tiling_measure_box (tiling, strip, &min, &max);
  return max.x > view_min.x && min.x < view_max.x && max.y > view_min.y && min.y < view_max.y;
}

/* The columns and rows of which any part shows. */
static GsBox
find_view (const GsMap *map, GsPoint min, GsPoint max)
{
  const GsTiling *tiling = gs_map_get_tiling (map);
  GsBox box = gs_tiling_cover (tiling, min, max);

  while (!gs_box_is_empty (box))
    {
      const GsCell top_right = { box.last.column, box.first.row };
      const GsCell bottom_left = { box.first.column, box.last.row };

      if (!is_in_view (tiling, (GsBox){ box.first, top_right }, min, max))
        box.first.row++;
      else if (!is_in_view (tiling, (GsBox){ bottom_left, box.last }, min, max))
        box.last.row--;
      else if (!is_in_view (tiling, (GsBox){ box.first, bottom_left }, min, max))
        box.first.column++;
      else if (!is_in_view (tiling, (GsBox){ top_right, box.last }, min, max))
        box.last.column--;
      else
        break;
    }
  return gs_map_is_bounded (map) ? gs_box_intersect (box, map->bounds) : box;
}

static GsLayer *
gather_cells (const GArray *cells)
{
  GsLayer *layer = gs_layer_new ();

  for (guint i = 0; i < cells->len; i++)
    gs_layer_set (layer, g_array_index (cells, GsCell, i), 1);
  return layer;
}

GsMapParts *
gs_map_parts_new (GsAnswer *answer, GsPoint min, GsPoint max)
{
  g_return_val_if_fail (answer != NULL, NULL);

  GsMapParts *self = g_atomic_rc_box_new0 (GsMapParts);
  const GsRoute *route = answer->route;

  self->answer = gs_answer_ref (answer);
  self->view = find_view (answer->scenario->map, min, max);
  if (route != NULL && route->outcome == GS_ROUTE_FOUND && route->cells != NULL)
    self->route_cells = gather_cells (route->cells);
  return self;
}

GsMapParts *
gs_map_parts_ref (GsMapParts *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  GsMapParts *self = data;

  gs_answer_unref (self->answer);
  g_clear_pointer (&self->route_cells, gs_layer_free);
}

void
gs_map_parts_unref (GsMapParts *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

static const GsLayer *
get_members (const GsMapParts *self, GsMapPart part)
{
  if (part == GS_PART_REACH && self->answer->reach != NULL)
    return gs_reach_get_cells (self->answer->reach);
  if (part == GS_PART_ROUTE)
    return self->route_cells;
  return part == GS_PART_AREA ? self->answer->area : NULL;
}

gboolean
gs_map_parts_has (const GsMapParts *self, GsMapPart part)
{
  return part == GS_PART_VIEW || part == GS_PART_MAP || get_members (self, part) != NULL;
}

GsCellSet
gs_map_parts_get_cells (const GsMapParts *self, GsMapPart part)
{
  GsCellSet set = { gs_map_get_tiling (self->answer->scenario->map), self->view,
                    get_members (self, part) };

  if (set.members != NULL)
    set.box = gs_layer_get_extent (set.members);
  else if (part == GS_PART_MAP)
    set.box = gs_scenario_get_extent (self->answer->scenario);
  return set;
}
