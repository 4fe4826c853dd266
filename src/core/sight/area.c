#include "config.h"

#include "core/sight/area.h"

#include "core/sight/outline.h"
#include "core/sight/shadows.h"

#include <glib/gi18n.h>

#define N_ARCS 4096
#define ARC_SLACK 8 /* in moves: more than both ends of an arc can be off the ring together */
#define FAR_AWAY 1e11

gboolean
gs_area_check_size (GsAmount size, GError **error)
{
  if (size.numerator < 0)
    return gs_fail (error, GS_ERROR_VALUE, _ ("An area’s size cannot be below 0"));
  if (gs_amount_ceil (size) > GS_MAX_STEPS)
    return gs_fail (error, GS_ERROR_LIMIT, _ ("An area’s size can be at most 1,000,000,000 cells"));
  return TRUE;
}

static gboolean
check_aim (const GsMap *map, const GsArea *area, GError **error)
{
  if (area->shape == GS_AREA_CONE && (area->angle < 1 || area->angle > 360))
    return gs_fail (error, GS_ERROR_VALUE, _ ("A cone’s angle must be from 1 to 360 degrees"));
  if ((area->shape == GS_AREA_CONE || area->shape == GS_AREA_LINE)
      && gs_cell_equal (gs_map_get_start (map), gs_map_get_target (map)))
    return gs_fail (
        error, GS_ERROR_VALUE,
        _ ("A line or cone needs a direction: put the target on another cell than the start"));
  return TRUE;
}

/* The cell in the direction of @angle that is about @distance from @origin. */
static GsCell
find_on_ring (const GsMap *map, GsCell origin, gint64 distance, double angle)
{
  const GsTiling *tiling = gs_map_get_tiling (map);
  const GsPoint centre = gs_tiling_centre_point (tiling, origin);
  const GsPoint far = { centre.x + FAR_AWAY * cos (angle), centre.y + FAR_AWAY * sin (angle) };
  const gint64 to_far =
      gs_distance_ceil (tiling, map->movement.diagonals, origin, gs_tiling_pick (tiling, far));

  return gs_tiling_pick (tiling,
                         gs_point_between (centre, far, (double) distance / (double) to_far));
}

/* Adds up the arcs that lie well within the limit on cells. Each has a cell for every move from one
 * end to the other, or on triangles for every second one. */
static gint64
count_clipped_ring (const GsMap *map, GsCell origin, gint64 size)
{
  const GsTiling *tiling = gs_map_get_tiling (map);
  GsCell from = find_on_ring (map, origin, size, 0);
  gint64 count = 0;

  for (int arc = 1; arc <= N_ARCS; arc++)
    {
      const GsCell to = find_on_ring (map, origin, size, 2 * G_PI * arc / N_ARCS);
      const gint64 moves = gs_tiling_moves_between (tiling, from, to);

      if (gs_tiling_moves_between (tiling, (GsCell){ 0, 0 }, to) + 2 * moves + ARC_SLACK
          <= GS_MAX_STEPS)
        count += MAX (moves - ARC_SLACK, 0);
      from = to;
    }
  return tiling->n_sides == 3 ? count / 2 : count;
}

/* A count that thin shapes are sure to reach, for which walking them would be slow. */
static gint64
count_at_least (const GsMap *map, const GsArea *area)
{
  const GsTiling *tiling = gs_map_get_tiling (map);
  const gint64 size = (gint64) gs_amount_floor (area->size);
  const gint64 room =
      GS_MAX_STEPS
      - gs_tiling_moves_between (tiling, (GsCell){ 0, 0 }, gs_area_get_origin (map, area));

  if (gs_map_is_bounded (map))
    return 0;
  if (area->shape == GS_AREA_LINE)
    return MIN (tiling->has_diagonals ? size / 2 : size, room);
  if (area->shape != GS_AREA_RING)
    return 0;

  return size <= room ? tiling->n_sides * size
                      : count_clipped_ring (map, gs_area_get_origin (map, area), size);
}

typedef struct
{
  gint64 count;
  GsBox extent;
} Census;

static gboolean
count_box (GsBox box, gpointer user_data)
{
  Census *census = user_data;
  const gint64 count = gs_box_count (box);

  census->count += MIN (count, GS_MAX_CELLS + 1);
  census->extent = gs_box_union (census->extent, box);
  return census->count <= GS_MAX_CELLS;
}

static gboolean
take_census (const GsMap *map, const GsArea *area, Census *census, const GsStopFlag *stop,
             GError **error)
{
  if (count_at_least (map, area) <= GS_MAX_CELLS
      && gs_area_walk (map, area, count_box, census, stop))
    return TRUE;
  return !gs_stop_flag_is_raised (stop, error)
         && gs_fail (error, GS_ERROR_LIMIT, _ ("The area is past the limit of 16,777,216 cells"));
}

typedef struct
{
  GsLayer *cells;
  const GsShadows *shadows;
} Filling;

static gboolean
fill_box (GsBox box, gpointer user_data)
{
  const Filling *filling = user_data;

  gs_shadows_mark (filling->shadows, box, FALSE, filling->cells);
  return TRUE;
}

GsLayer *
gs_area_find_cells (const GsMap *map, const GsArea *area, const GsStopFlag *stop, GError **error)
{
  Census census = { 0, GS_BOX_EMPTY };

  if (!gs_area_check_size (area->size, error) || !check_aim (map, area, error)
      || !take_census (map, area, &census, stop, error))
    return NULL;

  g_autoptr (GsShadows) shadows =
      area->is_cut_by_sight
          ? gs_shadows_new (map, gs_area_get_origin (map, area), census.extent, stop, error)
          : gs_shadows_new_empty (map, stop);

  if (shadows == NULL)
    return NULL;

  g_autoptr (GsLayer) cells = gs_layer_new ();

  gs_area_walk (map, area, fill_box, &(Filling){ cells, shadows }, stop);
  return gs_stop_flag_is_raised (stop, error) ? NULL : g_steal_pointer (&cells);
}
