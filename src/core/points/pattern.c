#include "config.h"

#include "core/points/pattern.h"

#include "core/base/error.h"
#include "core/points/pattern-rows.h"
#include "core/points/point-text.h"

#include <glib/gi18n.h>
#include <math.h>

#define TOUCHING 1e-9 /* of a cell: far below any tool, and far above the rounding of doubles */

/* The grid of the walls' middles. */
static GsPointGrid
get_lattice (const GsPointGrid *grid)
{
  GsPointGrid lattice = *grid;

  if (grid->gap > 0)
    {
      lattice.size = gs_point_grid_get_size (grid, GS_SIZE_ACROSS_FLATS) + grid->gap;
      lattice.size_kind = GS_SIZE_ACROSS_FLATS;
      lattice.width += grid->gap;
      lattice.height += grid->gap;
    }
  return lattice;
}

static void
lay_out (GsPattern *self)
{
  const GsPointGrid *grid = &self->grid;
  const GsPointGrid lattice = get_lattice (grid);
  const GsFrame opening = gs_point_grid_get_frame (grid);
  const double radius = fmin (grid->extent.x, grid->extent.y) / 2;
  const double inset = grid->margin + grid->hole / 2;

  self->tiling = gs_point_grid_get_tiling (grid);
  self->frame = gs_point_grid_get_frame (&lattice);
  self->opening =
      (GsPoint){ opening.length.x / self->frame.length.x, opening.length.y / self->frame.length.y };

  self->border.is_round = grid->fill == GS_FILL_CIRCLE;
  self->border.half = self->border.is_round ? (GsPoint){ radius, radius }
                                            : (GsPoint){ grid->extent.x / 2, grid->extent.y / 2 };
  self->border.tolerance = TOUCHING * gs_pattern_get_cell_size (self);
  self->inside = self->border;
  self->inside.half.x -= inset;
  self->inside.half.y -= inset;
}

/* Exact at right angles. */
static GsPoint
get_direction (double degrees)
{
  const GsPoint direction = { cos (degrees * G_PI / 180), sin (degrees * G_PI / 180) };

  return fmod (degrees, 90) == 0 ? (GsPoint){ round (direction.x), round (direction.y) }
                                 : direction;
}

static void
include_site (const GsPattern *self, GsCell site, gpointer user_data)
{
  GsPattern *growing = user_data;
  GsPoint points[GS_MAX_OUTLINE];

  for (int i = gs_pattern_place (self, site, points); i-- > 0;)
    gs_bounds_include (&growing->min, &growing->max, points[i]);
}

static void
measure_points (GsPattern *self)
{
  self->min = (GsPoint){ INFINITY, INFINITY };
  self->max = (GsPoint){ -INFINITY, -INFINITY };
  gs_pattern_foreach_outermost (self, include_site, self);
}

static void
set_pose (GsPattern *self)
{
  const GsPointGrid *grid = &self->grid;
  const GsPoint turn = get_direction (grid->y_axis == GS_Y_SCREEN ? -grid->angle : grid->angle);
  const double sign = grid->y_axis == GS_Y_DOWN ? -1 : 1;
  GsPoint least = { 0, 0 };

  self->pose =
      (GsPose){ .x_axis = { turn.x, sign * turn.y }, .y_axis = { -turn.y, sign * turn.x } };
  if (grid->fill == GS_FILL_RECTANGLE)
    self->pose.shift = self->border.half;
  if (grid->anchor == GS_ANCHOR_BOX)
    {
      measure_points (self);
      least = self->min;
    }
  self->pose.origin = (GsPoint){ grid->origin.x - least.x, grid->origin.y - least.y };
  measure_points (self);
}

static gboolean
check_hole (const GsPattern *self, GError **error)
{
  if (self->grid.hole <= gs_pattern_get_pitch (self) + self->border.tolerance)
    return TRUE;

  g_autofree char *pitch = gs_size_to_display (gs_pattern_get_pitch (self), self->grid.unit);

  return gs_fail (
      error, GS_ERROR_VALUE,
      _ ("The hole is too large for its cell: holes are only %s apart, and would overlap"), pitch);
}

/* Returns the key to blame, or NULL. */
static const char *
fill (GsPattern *self, GError **error)
{
  const GsPointGrid *grid = &self->grid;
  const gboolean has_extent = gs_point_grid_has_extent (grid);

  if (!check_hole (self, error))
    return "hole";
  if (has_extent && grid->margin >= fmin (self->border.half.x, self->border.half.y))
    {
      gs_fail (error, GS_ERROR_VALUE, _ ("The margin leaves nothing of the shape"));
      return "margin";
    }
  if (!gs_pattern_find_rows (self, error))
    return has_extent ? "extent" : grid->fill == GS_FILL_HEXAGON ? "rings" : "columns";
  if (self->n_sites > 0)
    return NULL;
  gs_fail (
      error, GS_ERROR_VALUE,
      _ ("The shape holds nothing: make it larger, or the cell, the gap or the margin smaller"));
  return "extent";
}

GsPattern *
gs_pattern_new (const GsPointGrid *grid, const char **key, GError **error)
{
  g_return_val_if_fail (grid != NULL, NULL);

  g_autoptr (GsPattern) self = g_atomic_rc_box_new0 (GsPattern);

  self->grid = *grid;
  if (grid->list == GS_LIST_OUTLINES)
    self->grid.hole = 0;
  if (grid->list != GS_LIST_OUTLINES || !gs_point_grid_has_extent (grid))
    self->grid.rim = GS_RIM_WHOLE;
  lay_out (self);

  const char *blamed = fill (self, error);

  if (key != NULL)
    *key = blamed;
  if (blamed != NULL)
    return NULL;
  set_pose (self);
  return g_steal_pointer (&self);
}

GsPattern *
gs_pattern_ref (GsPattern *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return g_atomic_rc_box_acquire (self);
}

static void
pattern_clear (gpointer data)
{
  GsPattern *self = data;

  g_free (self->rows);
}

void
gs_pattern_unref (GsPattern *self)
{
  g_return_if_fail (self != NULL);

  g_atomic_rc_box_release_full (self, pattern_clear);
}

char *
gs_pattern_dup_warning (const GsPattern *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  if (self->grid.hole >= gs_pattern_get_pitch (self) - self->border.tolerance)
    return g_strdup (_ ("The holes touch, so no material is left between them"));
  if (self->grid.rim == GS_RIM_CLIP && self->grid.gap == 0)
    return g_strdup (
        _ ("Clipped outlines without a gap touch, so a cutter goes over each shared edge twice"));
  if (fmin (self->opening.x, self->opening.y) >= 0.5 - TOUCHING)
    return NULL;
  return g_strdup (_ ("The gap is larger than the cell, whose size is that of the opening alone"));
}

double
gs_pattern_get_pitch (const GsPattern *self)
{
  g_return_val_if_fail (self != NULL, 0);

  const GsPointGrid lattice = get_lattice (&self->grid);

  if (lattice.shape == GS_SHAPE_RECTANGLE)
    return fmin (lattice.width, lattice.height);
  return gs_point_grid_get_size (&lattice, lattice.list == GS_LIST_VERTICES ? GS_SIZE_SIDE
                                                                            : GS_SIZE_ACROSS_FLATS);
}

double
gs_pattern_get_cell_size (const GsPattern *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return fmin (self->frame.length.x, self->frame.length.y);
}

gboolean
gs_pattern_has_loose_outlines (const GsPattern *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return self->grid.list == GS_LIST_OUTLINES
         && (self->grid.gap > 0 || self->grid.rim == GS_RIM_CLIP);
}

gboolean
gs_pattern_holds (const GsPattern *self, GsCell site)
{
  return gs_box_contains (self->sites, site)
         && (self->rows == NULL
             || gs_runs_hold (self->rows[site.row - self->sites.first.row].held, site.column));
}

static gboolean
holds_cell (gconstpointer self, GsCell cell)
{
  return gs_pattern_holds (self, cell);
}

GsCellSet
gs_pattern_get_cells (const GsPattern *self)
{
  return (GsCellSet){ self->tiling, self->sites, .test = self->rows != NULL ? holds_cell : NULL,
                      .test_data = self };
}

int
gs_pattern_get_share (const GsPattern *self)
{
  return self->grid.list == GS_LIST_OUTLINES ? self->tiling->n_sides : 1;
}

int
gs_pattern_lay_whole (const GsPattern *self, GsCell site, GsPoint *points)
{
  const GsTiling *tiling = self->tiling;
  const GsPoint spot =
      gs_frame_place (&self->frame, self->grid.list == GS_LIST_VERTICES
                                        ? gs_point_grid_index_to_vertex (&self->grid, site)
                                        : tiling->centre (tiling, site));

  points[0] = spot;
  if (self->grid.list != GS_LIST_OUTLINES)
    return 1;
  gs_frame_place_outline (&self->frame, tiling, site, points);
  for (int i = 0; i < tiling->n_sides && self->grid.gap > 0; i++)
    points[i] = (GsPoint){ spot.x + (points[i].x - spot.x) * self->opening.x,
                           spot.y + (points[i].y - spot.y) * self->opening.y };
  return tiling->n_sides;
}

int
gs_pattern_lay_flat (const GsPattern *self, GsCell site, GsPoint points[GS_MAX_OUTLINE])
{
  const int count = gs_pattern_lay_whole (self, site, points);

  if (self->grid.rim == GS_RIM_WHOLE || gs_region_holds (&self->inside, points, count))
    return count;
  return gs_region_clip (&self->inside, points, count);
}

int
gs_pattern_place (const GsPattern *self, GsCell site, GsPoint points[GS_MAX_OUTLINE])
{
  const int count = gs_pattern_lay_flat (self, site, points);

  for (int i = 0; i < count; i++)
    points[i] = gs_pose_apply (&self->pose, points[i]);
  for (int i = 1; i < count - i && self->grid.y_axis == GS_Y_DOWN; i++)
    {
      const GsPoint point = points[i];

      points[i] = points[count - i];
      points[count - i] = point;
    }
  return count;
}

/* A site, with how many sites and points come before it. */
typedef struct
{
  GsCell site;
  gint64 number;
  gint64 position;
} Cursor;

/* Goes along @row as far as @column, or to the site with the point at @position if that is sooner.
 */
static Cursor
walk_row (const GsPattern *self, gint64 row, gint64 column, gint64 position)
{
  const GsPatternRow runs = gs_pattern_get_row (self, row);
  const int share = gs_pattern_get_share (self);
  const gint64 first = self->sites.first.column;
  const gint64 skipped =
      self->rows == NULL ? MIN (column - first, (position - runs.points_before) / share) : 0;
  Cursor cursor = { { first + skipped, row },
                    runs.sites_before + skipped,
                    runs.points_before + skipped * share };
  GsPoint points[GS_MAX_OUTLINE];

  for (; cursor.site.column < column; cursor.site.column++)
    if (gs_runs_hold (runs.held, cursor.site.column))
      {
        const int count = gs_runs_hold (runs.whole, cursor.site.column)
                              ? share
                              : gs_pattern_lay_flat (self, cursor.site, points);

        if (cursor.position + count > position)
          break;
        cursor.number++;
        cursor.position += count;
      }
  return cursor;
}

GsPatternPoint
gs_pattern_get (const GsPattern *self, gint64 position)
{
  g_return_val_if_fail (self != NULL && position >= 0 && position < self->n_points,
                        (GsPatternPoint){ 0 });

  gint64 row = self->sites.first.row, past = self->sites.last.row + 1;
  GsPoint points[GS_MAX_OUTLINE] = { 0 };

  while (past - row > 1)
    {
      const gint64 middle = row + (past - row) / 2;

      if (gs_pattern_get_row (self, middle).points_before <= position)
        row = middle;
      else
        past = middle;
    }

  const Cursor cursor = walk_row (self, row, self->sites.last.column, position);
  const int corner = (int) (position - cursor.position);

  gs_pattern_place (self, cursor.site, points);
  return (GsPatternPoint){ cursor.site, cursor.number, corner, points[corner] };
}

GsCell
gs_pattern_pick (const GsPattern *self, GsPoint point)
{
  const GsTiling *tiling = self->tiling;
  const GsCell cell = gs_tiling_pick (tiling, gs_frame_to_map (&self->frame, tiling, point));

  if (self->grid.list != GS_LIST_VERTICES)
    return cell;
  return gs_point_grid_vertex_to_index (&self->grid, tiling->centre (tiling, cell));
}

GsBox
gs_pattern_cover (const GsPattern *self, GsPoint a, GsPoint b)
{
  g_return_val_if_fail (self != NULL, GS_BOX_EMPTY);

  const GsPoint corners[] = { a, b, { a.x, b.y }, { b.x, a.y } };
  GsBox box = GS_BOX_EMPTY;

  for (gsize i = 0; i < G_N_ELEMENTS (corners); i++)
    box = gs_box_include (box, gs_pattern_pick (self, gs_pose_undo (&self->pose, corners[i])));
  return gs_box_intersect (gs_box_grow (box, 2), self->sites);
}

gint64
gs_pattern_find (const GsPattern *self, GsPoint point)
{
  g_return_val_if_fail (self != NULL, -1);

  const GsBox near = gs_pattern_cover (self, point, point);
  GsPoint points[GS_MAX_OUTLINE];
  GsPatternPoint nearest = { .corner = -1 };
  double least = INFINITY;

  for (GsCell site = near.first; site.row <= near.last.row; site.row++)
    for (site.column = near.first.column; site.column <= near.last.column; site.column++)
      {
        const int count = gs_pattern_holds (self, site) ? gs_pattern_place (self, site, points) : 0;

        for (int i = 0; i < count; i++)
          if (gs_point_distance (points[i], point) < least)
            {
              least = gs_point_distance (points[i], point);
              nearest = (GsPatternPoint){ .site = site, .corner = i };
            }
      }
  if (nearest.corner < 0)
    return -1;
  return walk_row (self, nearest.site.row, nearest.site.column, self->n_points).position
         + nearest.corner;
}
