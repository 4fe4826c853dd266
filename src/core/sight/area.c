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
check_aim (const GsMap *map, const GsArea *area, const GsAreaPose *pose, GError **error)
{
  if (gs_area_has_angle (area, map) && (area->angle < 1 || area->angle > 360))
    return gs_fail (error, GS_ERROR_VALUE, _ ("A cone’s angle must be from 1 to 360 degrees"));
  if (gs_area_is_aimed (area) && !pose->is_aimed && area->own.has_aim)
    return gs_fail (error, GS_ERROR_VALUE,
                    _ ("A line or cone needs a direction: aim it at another cell than its own"));
  if (gs_area_is_aimed (area) && !pose->is_aimed)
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
      gs_distance_ceil (tiling, map->diagonals, origin, gs_tiling_pick (tiling, far));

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
count_at_least (const GsMap *map, const GsArea *area, GsCell origin)
{
  const GsTiling *tiling = gs_map_get_tiling (map);
  const gint64 size = (gint64) gs_amount_floor (area->size);
  const gint64 room = GS_MAX_STEPS - gs_tiling_moves_between (tiling, (GsCell){ 0, 0 }, origin);

  if (gs_map_is_bounded (map))
    return 0;
  if (area->shape == GS_AREA_LINE)
    return MIN (tiling->has_diagonals ? size / 2 : size, room);
  if (area->shape != GS_AREA_RING)
    return 0;

  return size <= room ? tiling->n_sides * size : count_clipped_ring (map, origin, size);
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
take_census (const GsMap *map, const GsArea *area, const GsAreaPose *pose, Census *census,
             GCancellable *cancellable, GError **error)
{
  if (count_at_least (map, area, pose->cell) <= GS_MAX_CELLS
      && gs_area_walk (map, area, pose, count_box, census, cancellable))
    return TRUE;
  return !g_cancellable_set_error_if_cancelled (cancellable, error)
         && gs_fail (error, GS_ERROR_LIMIT, _ ("The area is past the limit of 16,777,216 cells"));
}

/* The part of @box that is nearer to @cell than to the others of @touched. */
static GsBox
cut_sector (GsBox box, GsBox touched, GsCell cell)
{
  const GsBox own = { { cell.column > touched.first.column ? cell.column : box.first.column,
                        cell.row > touched.first.row ? cell.row : box.first.row },
                      { cell.column < touched.last.column ? cell.column : box.last.column,
                        cell.row < touched.last.row ? cell.row : box.last.row } };

  return gs_box_intersect (box, own);
}

/* Looks over @box from the origin of @source, a cell of the pose's.
 *
 * An origin on the outline of its square touches two or four squares, and every line from it starts
 * into one of them. It gets there from its own square, so a wall through the origin has a side.
 * Each square that it reaches has an eye, for the sector whose lines start there. */
static void
add_eyes (GsShadows *walls, const GsMap *map, const GsAreaPose *pose, GsCell source, GsBox box)
{
  const GsTiling *tiling = gs_map_get_tiling (map);
  const GsLatticePoint out = gs_lattice_subtract (pose->point, tiling->centre (tiling, pose->cell));
  const GsLatticePoint centre = tiling->centre (tiling, source);
  const GsLatticePoint origin = { centre.x + out.x, centre.y + out.y };
  const GsBox touched = gs_box_include ((GsBox){ source, source },
                                        (GsCell){ source.column + out.x, source.row + out.y });
  const GsHeights ground = gs_map_get_heights (map, NULL, source);
  const int top = pose->altitude + pose->tallness - 1;

  for (GsCell cell = touched.first; cell.row <= touched.last.row; cell.row++)
    for (cell.column = touched.first.column; cell.column <= touched.last.column; cell.column++)
      {
        const int altitude =
            top
            + (int) CLAMP (gs_map_measure_rise (map, gs_map_get_heights (map, NULL, cell), ground),
                           -G_MAXINT / 2, G_MAXINT / 2);
        GsBox sector = cut_sector (box, touched, cell);

        /* A square that is solid at that height is itself inside, but nothing gets beyond it. */
        if (!gs_cell_equal (cell, source)
            && (altitude < -1 || gs_terrain_is_solid (gs_map_get_terrain (map, cell))))
          sector = gs_box_intersect (sector, (GsBox){ cell, cell });
        if (!gs_box_is_empty (sector)
            && gs_map_has_clear_line (map, source, top, cell, MAX (altitude, 0)))
          gs_shadows_add_eye (
              walls, (GsSpot){ cell, gs_lattice_refine (origin), MAX (altitude, -1) }, sector);
      }
}

typedef struct
{
  GsLayer *cells;
  GsShadows *walls; /* NULL unless walls cut */
  GsShadows *sight; /* NULL unless sight cuts */
  GCancellable *cancellable;
} Filling;

static gboolean
is_left_in (GsCell cell, gpointer user_data)
{
  const Filling *filling = user_data;

  return (filling->walls == NULL || !gs_shadows_hide (filling->walls, cell))
         && (filling->sight == NULL || !gs_shadows_hide (filling->sight, cell));
}

static gboolean
fill_box (GsBox box, gpointer user_data)
{
  Filling *filling = user_data;

  gs_mark_cells (filling->cells, box, is_left_in, filling, filling->cancellable);
  return TRUE;
}

GsLayer *
gs_area_find_cells (const GsMap *map, const GArray *stops, const GsArea *area,
                    GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (map != NULL && stops != NULL && area != NULL, NULL);

  const GsAreaPose pose = gs_area_get_pose (area, map, stops);
  Census census = { 0, GS_BOX_EMPTY };
  g_autoptr (GsShadows) walls = NULL;
  g_autoptr (GsShadows) sight = NULL;

  if (!gs_area_check_size (area->size, error) || !check_aim (map, area, &pose, error)
      || !take_census (map, area, &pose, &census, cancellable, error))
    return NULL;

  if (area->is_cut_by_sight)
    {
      const GsPlace *piece = gs_area_find_piece (area, map, stops, pose.cell);

      sight = gs_shadows_new_for_sight (map, piece, pose.cell, census.extent, cancellable, error);
      if (sight == NULL)
        return NULL;
    }
  if (map->walls_cut_areas)
    walls = gs_shadows_new (map, GS_OBSTACLES_SOLID, cancellable);
  if (walls != NULL && !gs_shadows_check_work (walls, pose.cell, census.extent, error))
    return NULL;
  for (guint i = 0; walls != NULL && i < pose.source.count; i++)
    add_eyes (walls, map, &pose, pose.source.cells[i], census.extent);

  g_autoptr (GsLayer) cells = gs_layer_new ();

  gs_area_walk (map, area, &pose, fill_box, &(Filling){ cells, walls, sight, cancellable },
                cancellable);
  return g_cancellable_set_error_if_cancelled (cancellable, error) ? NULL
                                                                   : g_steal_pointer (&cells);
}

gboolean
gs_area_is_seen (const GsMap *map, const GsAreaPose *pose, GsCell start, GCancellable *cancellable)
{
  g_return_val_if_fail (map != NULL && pose != NULL, FALSE);

  const GsTiling *tiling = gs_map_get_tiling (map);
  const GsSightEnd looker = gs_sight_end_find (map, gs_map_find_piece (map, start), start);
  const GsLatticePoint outward =
      gs_lattice_subtract (pose->point, tiling->centre (tiling, pose->cell));
  /* Just inside its own cell, so that it is on one side of a wall through it. */
  const GsSpot origin = { pose->cell,
                          gs_lattice_subtract (gs_lattice_refine (pose->point), outward),
                          pose->altitude };
  gboolean is_seen = !gs_map_blocks_sight (map);
  GsTracer tracer;

  gs_tracer_init (&tracer, map, GS_OBSTACLES_TO_SIGHT);
  for (guint i = 0; i < looker.count && !is_seen; i++)
    is_seen = gs_sight_counts_as_seen (
        map, gs_tracer_judge (&tracer, looker.spots[i], origin, cancellable));
  return is_seen;
}
