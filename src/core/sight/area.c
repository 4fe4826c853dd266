#include "config.h"

#include "core/sight/area.h"

#include "core/sight/outline.h"
#include "core/sight/shadows.h"

#include <glib/gi18n.h>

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

  /* The side of a ring that faces the middle of the map is always on it. */
  return size <= room ? tiling->n_sides * size : size / 2 - 2;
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
