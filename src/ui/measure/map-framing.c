#include "ui/measure/map-framing.h"

#define MARGIN 16
#define TOOLBAR_HEIGHT 44
#define COMFORTABLE_CELL_HEIGHT 48.0 /* as large as a fit of a few cells makes them */
#define LEAST_LEGIBLE_SCALE 12.0

/* Fits below the toolbar that lies over the top of the map. */
static void
fit (GsViewport *viewport, GsPoint min, GsPoint max, double max_scale)
{
  GsViewport below = *viewport;

  below.height = MAX (below.height - TOOLBAR_HEIGHT, 1);
  gs_viewport_fit (&below, min, max, MARGIN, max_scale);
  viewport->centre = below.centre;
  viewport->scale = MAX (below.scale, GS_LEAST_MAP_SCALE);
  gs_viewport_pan (viewport, 0, TOOLBAR_HEIGHT / 2.0);
}

static double
comfortable_scale (const GsTiling *tiling)
{
  return COMFORTABLE_CELL_HEIGHT / MAX (tiling->pitch.y - 0.25, 1);
}

void
gs_frame_map (GsViewport *viewport, const GsMap *map, gboolean picture_only)
{
  const GsTiling *tiling = gs_map_get_tiling (map);
  GsPoint min, max, picture_min, picture_max;

  gs_tiling_measure_box (tiling, gs_map_get_extent (map), &min, &max);
  if (map->picture.file == NULL)
    {
      fit (viewport, min, max, comfortable_scale (tiling) * (gs_map_is_bounded (map) ? 1.5 : 1));
      return;
    }

  gs_picture_measure (&map->picture, &picture_min, &picture_max);
  if (picture_only)
    fit (viewport, picture_min, picture_max, GS_MOST_MAP_SCALE);
  else
    fit (viewport, (GsPoint){ MIN (min.x, picture_min.x), MIN (min.y, picture_min.y) },
         (GsPoint){ MAX (max.x, picture_max.x), MAX (max.y, picture_max.y) }, GS_MOST_MAP_SCALE);
}

static gboolean
reveal (GsViewport *viewport, GsPoint point, double margin)
{
  const GsPoint before = viewport->centre;

  gs_viewport_reveal (viewport, point, margin);
  return before.x != viewport->centre.x || before.y != viewport->centre.y;
}

gboolean
gs_frame_marker (GsViewport *viewport, const GsMap *map, GsCell cell)
{
  const GsTiling *tiling = gs_map_get_tiling (map);
  const GsPoint centre = gs_tiling_centre_point (tiling, cell);
  GsViewport wider = *viewport;
  GsBox stops = GS_BOX_EMPTY;
  GsPoint min, max;

  if (!reveal (&wider, centre, MARGIN))
    return FALSE;

  for (guint i = 0; i < map->stops->len; i++)
    stops = gs_box_include (stops, g_array_index (map->stops, GsCell, i));
  gs_tiling_measure_box (tiling, stops, &min, &max);
  fit (&wider, min, max, MAX (viewport->scale, comfortable_scale (tiling)));
  if (wider.scale >= MIN (viewport->scale, LEAST_LEGIBLE_SCALE))
    *viewport = wider;
  else
    viewport->centre = centre;
  return TRUE;
}

gboolean
gs_frame_cursor (GsViewport *viewport, const GsMap *map, GsCell cell)
{
  return reveal (viewport, gs_tiling_centre_point (gs_map_get_tiling (map), cell),
                 TOOLBAR_HEIGHT + viewport->scale / 2);
}
