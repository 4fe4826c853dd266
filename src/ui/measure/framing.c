#include "ui/measure/framing.h"

#include "core/map/pieces.h"
#include "paint/map/medium.h"

#define MARGIN 10
#define REVEAL_MARGIN 44             /* clears the numbers on the rim */
#define COMFORTABLE_CELL_HEIGHT 48.0 /* as large as a fit of a few cells makes them */
#define LEAST_LEGIBLE_SCALE 12.0

/* Leaves room for the numbers on the @rim. */
static void
fit (GsViewport *viewport, GsPoint rim, GsPoint min, GsPoint max, double max_scale)
{
  GsViewport inside = *viewport;

  inside.width = MAX (inside.width - rim.x + MARGIN, 1);
  inside.height = MAX (inside.height - rim.y + MARGIN / 2.0, 1);
  gs_viewport_fit (&inside, min, max, MARGIN, max_scale);
  viewport->centre = inside.centre;
  viewport->scale = MAX (inside.scale, GS_LEAST_MAP_SCALE);
  gs_viewport_pan (viewport, (viewport->width - inside.width) / 2,
                   (viewport->height - inside.height) / 2);
}

static double
comfortable_scale (const GsTiling *tiling)
{
  return COMFORTABLE_CELL_HEIGHT / MAX (tiling->pitch.y - 0.25, 1);
}

/* The corners of all that there is to see. Returns whether that has a picture. */
static gboolean
measure_all (const GsScenario *scenario, GsPoint *min, GsPoint *max)
{
  const GsMap *map = scenario->map;
  GsPoint first, last;

  gs_tiling_measure_box (gs_map_get_tiling (map),
                         gs_map_include_pieces (map, gs_scenario_get_extent (scenario)), min, max);
  if (!gs_picture_measure (&map->picture, &first, &last))
    return FALSE;
  *min = (GsPoint){ MIN (min->x, first.x), MIN (min->y, first.y) };
  *max = (GsPoint){ MAX (max->x, last.x), MAX (max->y, last.y) };
  return TRUE;
}

void
gs_frame_map (GsViewport *viewport, const GsScenario *scenario, double text_scale,
              gboolean is_for_picture)
{
  const GsMap *map = scenario->map;
  const GsPoint rim = gs_rim_measure (map, gs_scenario_get_extent (scenario), text_scale);
  const double most =
      comfortable_scale (gs_map_get_tiling (map)) * (gs_map_is_bounded (map) ? 1.5 : 1);
  GsPoint min, max;
  const gboolean has_picture = measure_all (scenario, &min, &max);

  if (has_picture && is_for_picture)
    gs_picture_measure (&map->picture, &min, &max);
  fit (viewport, rim, min, max, has_picture ? GS_MOST_MAP_SCALE : most);
}

gboolean
gs_frame_shows_map (const GsViewport *viewport, const GsScenario *scenario)
{
  GsPoint min, max;

  measure_all (scenario, &min, &max);
  min = gs_viewport_point_to_pixel (viewport, min);
  max = gs_viewport_point_to_pixel (viewport, max);
  return min.x >= 0 && min.y >= 0 && max.x <= viewport->width && max.y <= viewport->height;
}

/* Whether the middle of @cell shows, clear of the rim. The view moves for no such cell. */
static gboolean
is_in_view (const GsViewport *viewport, const GsMap *map, GsCell cell)
{
  const GsTiling *tiling = gs_map_get_tiling (map);
  const GsPoint pixel =
      gs_viewport_point_to_pixel (viewport, gs_tiling_centre_point (tiling, cell));
  const GsPoint rim = gs_rim_measure (map, gs_box_include (GS_BOX_EMPTY, cell), 1);

  return pixel.x >= rim.x && pixel.y >= rim.y && pixel.x <= viewport->width - MARGIN / 2.0
         && pixel.y <= viewport->height - MARGIN / 2.0;
}

gboolean
gs_frame_cursor (GsViewport *viewport, const GsMap *map, GsCell cell)
{
  return !is_in_view (viewport, map, cell)
         && gs_viewport_reveal (viewport, gs_tiling_centre_point (gs_map_get_tiling (map), cell),
                                REVEAL_MARGIN + viewport->scale / 2);
}

/* It brings the other markers along if they fit legibly. */
static gboolean
frame_marker (GsViewport *viewport, const GsScenario *scenario, GsCell cell)
{
  const GsTiling *tiling = gs_map_get_tiling (scenario->map);
  const GsPoint centre = gs_tiling_centre_point (tiling, cell);
  const double scale = viewport->scale;
  GsBox box = GS_BOX_EMPTY;
  GsPoint min, max;

  if (is_in_view (viewport, scenario->map, cell))
    return FALSE;
  for (guint i = 0; i < scenario->stops->len; i++)
    box = gs_box_include (box, g_array_index (scenario->stops, GsCell, i));
  gs_tiling_measure_box (tiling, box, &min, &max);
  fit (viewport, (GsPoint){ REVEAL_MARGIN, REVEAL_MARGIN }, min, max,
       MAX (scale, comfortable_scale (tiling)));
  if (viewport->scale < MIN (scale, LEAST_LEGIBLE_SCALE))
    *viewport = (GsViewport){ centre, scale, viewport->width, viewport->height };
  return TRUE;
}

gboolean
gs_frame_moved_stops (GsViewport *viewport, const GsScenario *scenario, const GArray *before,
                      GsCell *last_moved)
{
  const GArray *stops = scenario->stops;
  gboolean has_changed = FALSE;

  for (guint i = 0; i < stops->len; i++)
    {
      const GsCell stop = g_array_index (stops, GsCell, i);
      const gboolean is_target = i + 1 == stops->len;

      /* With more or fewer waypoints, only the two ends can be told to have moved. */
      if ((stops->len != before->len && i > 0 && !is_target)
          || gs_cell_equal (stop, g_array_index (before, GsCell, is_target ? before->len - 1 : i)))
        continue;
      *last_moved = stop;
      has_changed |= frame_marker (viewport, scenario, stop);
    }
  return has_changed;
}
