/* Makes a pattern. pattern-sites.c reads it. */
#include "config.h"

#include "core/points/pattern.h"

#include "core/base/error.h"
#include "core/points/pattern-sites.h"
#include "core/points/point-text.h"

#include <glib/gi18n.h>
#include <math.h>

#define TOUCHING 1e-9 /* of a cell: far below any tool, and far above the rounding of doubles */
#define MAX_SITES_ACROSS 100000 /* in any shape but a plain block */
#define SEED_REACH 3 /* from the column that was picked to the middle ones of both parities */

/* The sites of a row with even columns lie on one straight line, and so do those with odd ones. A
 * convex shape holds an unbroken stretch of each, whose ends are found by bisection. */
typedef struct
{
  gint64 first[2], last[2]; /* by the parity of the column */
} Stretch;

typedef gboolean (*SiteTest) (const GsPattern *self, GsCell site);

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

static double
get_tolerance (const GsPattern *self)
{
  return TOUCHING * gs_pattern_get_cell_size (self);
}

/* The shape that it fills, @inset from its border. */
static GsRegion
make_region (const GsPattern *self, double inset)
{
  const GsPoint extent = self->grid.extent;
  GsRegion region = { .tolerance = get_tolerance (self) };

  if (self->grid.fill == GS_FILL_CIRCLE)
    gs_region_add_circle (&region, fmin (extent.x, extent.y) / 2 - inset);
  else if (self->grid.fill == GS_FILL_RECTANGLE)
    gs_region_add_rectangle (&region, extent.x / 2 - inset, extent.y / 2 - inset);
  return region;
}

static void
lay_out (GsPattern *self)
{
  const GsPointGrid *grid = &self->grid;
  const GsPointGrid lattice = get_lattice (grid);
  const GsFrame opening = gs_point_grid_get_frame (grid);

  self->tiling = gs_point_grid_get_tiling (grid);
  self->frame = gs_point_grid_get_frame (&lattice);
  self->opening =
      (GsPoint){ opening.length.x / self->frame.length.x, opening.length.y / self->frame.length.y };
  self->border = make_region (self, 0);
  self->inside = make_region (self, grid->margin + grid->hole / 2);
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
set_pose (GsPattern *self)
{
  const GsPointGrid *grid = &self->grid;
  const GsPoint turn = get_direction (grid->y_axis == GS_Y_SCREEN ? -grid->angle : grid->angle);
  const double sign = grid->y_axis == GS_Y_DOWN ? -1 : 1;
  GsPoint least = { 0, 0 };

  self->pose =
      (GsPose){ .x_axis = { turn.x, sign * turn.y }, .y_axis = { -turn.y, sign * turn.x } };
  if (grid->fill == GS_FILL_RECTANGLE)
    self->pose.shift = (GsPoint){ grid->extent.x / 2, grid->extent.y / 2 };
  if (grid->anchor == GS_ANCHOR_BOX)
    gs_pattern_get_bounds (self, &self->pose, FALSE, &least, &self->max);
  self->pose.origin = gs_point_subtract (grid->origin, least);
  gs_pattern_get_bounds (self, &self->pose, FALSE, &self->min, &self->max);
}

static gboolean
check_hole (const GsPattern *self, GError **error)
{
  if (self->grid.hole <= gs_pattern_get_pitch (self) + get_tolerance (self))
    return TRUE;

  g_autofree char *pitch = gs_size_to_display (gs_pattern_get_pitch (self), self->grid.unit);

  return gs_fail (
      error, GS_ERROR_VALUE,
      _ ("The hole is too large for its cell: holes are only %s apart, and would overlap"), pitch);
}

static gboolean
is_cell_counted (const GsPattern *self, GsCell cell)
{
  if (self->grid.fill == GS_FILL_HEXAGON)
    return self->tiling->sides_between (self->tiling, (GsCell){ 0, 0 }, cell) <= self->grid.rings;
  return gs_box_contains (gs_point_grid_get_cells (&self->grid), cell);
}

/* Half a step from a vertex in these directions lie all the cells that meet there, on any grid. */
static gboolean
is_counted (const GsPattern *self, GsCell site)
{
  static const GsPoint probes[] = { { 0.3, 0.2 },   { 0.05, 0.4 },   { -0.3, 0.2 },
                                    { -0.3, -0.2 }, { -0.05, -0.4 }, { 0.3, -0.2 } };

  if (self->grid.list != GS_LIST_VERTICES)
    return is_cell_counted (self, site);

  const GsPoint at =
      gs_tiling_lattice_to_point (self->tiling, gs_point_grid_index_to_vertex (&self->grid, site));

  for (gsize i = 0; i < G_N_ELEMENTS (probes); i++)
    if (is_cell_counted (self, gs_tiling_pick (self->tiling, (GsPoint){ at.x + probes[i].x,
                                                                        at.y + probes[i].y })))
      return TRUE;
  return FALSE;
}

static gboolean
is_inside (const GsPattern *self, GsCell site)
{
  GsPoint points[GS_MAX_SIDES];

  return gs_region_holds (&self->inside, points, gs_pattern_lay_whole (self, site, points));
}

static gboolean
is_partly_inside (const GsPattern *self, GsCell site)
{
  GsPoint points[GS_MAX_OUTLINE];

  return gs_pattern_lay_flat (self, site, points) > 0;
}

/* The last column that passes, going from @seed, which does, in steps of @step. */
static gint64
find_end (const GsPattern *self, SiteTest test, GsCell seed, gint64 step, gint64 most_steps)
{
  gint64 passes = 0, fails = most_steps + 1;

  while (fails - passes > 1)
    {
      const gint64 middle = (passes + fails) / 2;

      if (test (self, (GsCell){ seed.column + middle * step, seed.row }))
        passes = middle;
      else
        fails = middle;
    }
  return seed.column + passes * step;
}

static gboolean
has_column (const Stretch *stretch, gint64 column)
{
  return column >= stretch->first[column & 1] && column <= stretch->last[column & 1];
}

static Stretch
find_stretch (const GsPattern *self, SiteTest test, GsBox around, gint64 row)
{
  const gint64 middle = gs_floor_div (around.first.column + around.last.column, 2);
  const gint64 most_steps = gs_box_columns (around) / 2;
  Stretch stretch = { { G_MAXINT64, G_MAXINT64 }, { G_MININT64, G_MININT64 } };

  for (GsCell seed = { middle - SEED_REACH, row }; seed.column <= middle + SEED_REACH;
       seed.column++)
    if (stretch.first[seed.column & 1] == G_MAXINT64 && test (self, seed))
      {
        stretch.first[seed.column & 1] = find_end (self, test, seed, -2, most_steps);
        stretch.last[seed.column & 1] = find_end (self, test, seed, 2, most_steps);
      }
  return stretch;
}

static void
add_runs_of_row (GsPattern *self, GArray *runs, GsBox around, gint64 row)
{
  const Stretch whole =
      find_stretch (self, self->border.n_rings > 0 ? is_inside : is_counted, around, row);
  const Stretch held =
      self->grid.rim == GS_RIM_CLIP ? find_stretch (self, is_partly_inside, around, row) : whole;
  GsPoint points[GS_MAX_OUTLINE];

  for (GsCell site = { MIN (held.first[0], held.first[1]), row };
       site.column <= MAX (held.last[0], held.last[1]); site.column++)
    {
      if (!has_column (&held, site.column))
        continue;

      const gint64 own = site.column & 1, other = 1 - own;
      GsRun run = { { site, site },
                    1,
                    gs_pattern_count_whole_points (self),
                    !has_column (&whole, site.column),
                    self->n_sites,
                    self->n_points };

      if (run.is_clipped)
        run.points_per_site = gs_pattern_lay_flat (self, site, points);
      else if (has_column (&whole, site.column + 1))
        {
          /* Every column, until the even or the odd ones give out. */
          site.column = MIN (whole.last[0], whole.last[1]) + 1;
        }
      else if (!has_column (&held, site.column + 1))
        {
          /* Every other column, until those between set in. */
          run.step = 2;
          site.column = held.first[other] > site.column
                            ? MIN (whole.last[own], held.first[other] - 1)
                            : whole.last[own];
        }
      run.sites.last = site;
      g_array_append_val (runs, run);

      const gint64 n_sites = (site.column - run.sites.first.column) / run.step + 1;

      self->sites = gs_box_union (self->sites, run.sites);
      self->n_sites += n_sites;
      self->n_points += n_sites * run.points_per_site;
    }
}

static GsBox
find_candidates (const GsPattern *self)
{
  GsPoint min, max;

  if (self->border.n_rings > 0)
    gs_region_get_bounds (&self->border, &GS_POSE_NONE, &min, &max);
  else
    gs_frame_measure_box (&self->frame, self->tiling,
                          self->grid.fill == GS_FILL_HEXAGON
                              ? gs_box_grow ((GsBox){ 0 }, self->grid.rings)
                              : gs_point_grid_get_cells (&self->grid),
                          &min, &max);
  return gs_box_grow ((GsBox){ gs_pattern_pick (self, min), gs_pattern_pick (self, max) }, 3);
}

static gboolean
fill_block (GsPattern *self, GError **error)
{
  const GsPointGrid *grid = &self->grid;

  self->sites = grid->list == GS_LIST_VERTICES
                    ? (GsBox){ { 0, 0 }, { grid->columns - 1, grid->rows - 1 } }
                    : gs_point_grid_get_cells (grid);
  self->n_runs = gs_box_rows (self->sites);
  self->n_sites = gs_box_count (self->sites);
  self->n_points = self->n_sites * gs_pattern_count_whole_points (self);
  return gs_point_count_check (self->n_points, error);
}

static gboolean
fill_shape (GsPattern *self, GError **error)
{
  const GsBox around = find_candidates (self);

  if (MAX (gs_box_columns (around), gs_box_rows (around)) > MAX_SITES_ACROSS + 10)
    return gs_fail (error, GS_ERROR_LIMIT, _ ("The shape has more than 100,000 columns or rows"));

  g_autoptr (GArray) runs = g_array_new (FALSE, FALSE, sizeof (GsRun));

  self->sites = GS_BOX_EMPTY;
  self->row_starts = g_new0 (gint64, gs_box_rows (around) + 1);
  for (gint64 row = around.first.row; row <= around.last.row; row++)
    {
      add_runs_of_row (self, runs, around, row);
      if (self->n_points > GS_MAX_POINTS)
        return gs_fail (error, GS_ERROR_LIMIT, _ ("The shape holds more than 100,000,000 points"));
      if (runs->len > 0)
        self->row_starts[row - self->sites.first.row + 1] = runs->len;
    }
  self->n_runs = runs->len;
  self->runs = g_array_steal (runs, NULL);
  return TRUE;
}

/* Returns the key to blame, or NULL. */
static const char *
fill (GsPattern *self, GError **error)
{
  const GsPointGrid *grid = &self->grid;
  const gboolean has_extent = gs_point_grid_has_extent (grid);
  const gboolean is_block = grid->fill == GS_FILL_POINTS
                            || (grid->fill == GS_FILL_CELLS && grid->list != GS_LIST_VERTICES);

  if (!check_hole (self, error))
    return "hole";
  if (has_extent && grid->margin >= fmin (grid->extent.x, grid->extent.y) / 2)
    {
      gs_fail (error, GS_ERROR_VALUE, _ ("The margin leaves nothing of the shape"));
      return "margin";
    }
  if (is_block ? !fill_block (self, error) : !fill_shape (self, error))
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

  gs_region_clear (&self->border);
  gs_region_clear (&self->inside);
  g_free (self->runs);
  g_free (self->row_starts);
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

  if (self->grid.hole >= gs_pattern_get_pitch (self) - get_tolerance (self))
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
