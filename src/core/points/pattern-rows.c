#include "config.h"

#include "core/points/pattern-rows.h"

#include "core/base/error.h"

#include <glib/gi18n.h>
#include <string.h>

#define EMPTY_RUN ((GsRun){ 0, -1 })
#define SEED_REACH 3 /* from the column that was picked to the middle ones of both parities */

typedef gboolean (*SiteTest) (const GsPattern *self, GsCell site);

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
  const int count = gs_pattern_lay_whole (self, site, points);

  return gs_region_holds (&self->inside, points, count)
         || gs_region_clip (&self->inside, points, count) > 0;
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

static void
find_runs (const GsPattern *self, SiteTest test, GsBox around, gint64 row, GsRun runs[2])
{
  const gint64 middle = gs_floor_div (around.first.column + around.last.column, 2);
  const gint64 most_steps = gs_box_columns (around) / 2;

  runs[0] = runs[1] = EMPTY_RUN;
  for (GsCell seed = { middle - SEED_REACH, row }; seed.column <= middle + SEED_REACH;
       seed.column++)
    if (gs_run_count (runs[seed.column & 1]) == 0 && test (self, seed))
      runs[seed.column & 1] = (GsRun){ find_end (self, test, seed, -2, most_steps),
                                       find_end (self, test, seed, 2, most_steps) };
}

static GsBox
find_candidates (const GsPattern *self)
{
  const gint64 rings = self->grid.rings;
  GsPoint min = { -self->border.half.x, -self->border.half.y }, max = self->border.half;

  if (!gs_point_grid_has_extent (&self->grid))
    gs_frame_measure_box (&self->frame, self->tiling,
                          self->grid.fill == GS_FILL_HEXAGON
                              ? gs_box_grow ((GsBox){ 0 }, rings)
                              : gs_point_grid_get_cells (&self->grid),
                          &min, &max);
  return gs_box_grow ((GsBox){ gs_pattern_pick (self, min), gs_pattern_pick (self, max) }, 3);
}

static void
visit_clipped (const GsPattern *self, const GsPatternRow *runs, gint64 row, GsSiteFunc func,
               gpointer user_data)
{
  for (int parity = 0; parity < 2; parity++)
    for (GsCell site = { runs->held[parity].first, row }; site.column <= runs->held[parity].last;
         site.column += 2)
      if (gs_runs_hold (runs->whole, site.column))
        site.column = runs->whole[parity].last;
      else
        func (self, site, user_data);
}

static void
add_points (const GsPattern *self, GsCell site, gpointer n_points)
{
  GsPoint points[GS_MAX_OUTLINE];

  *(gint64 *) n_points += gs_pattern_lay_flat (self, site, points);
}

static GsBox
cover_run (GsRun run, gint64 row)
{
  return (GsBox){ { run.first, row }, { run.last, row } };
}

static GsPatternRow
add_row (GsPattern *self, GsBox around, gint64 row)
{
  GsPatternRow runs = { .sites_before = self->n_sites, .points_before = self->n_points };

  find_runs (self, gs_point_grid_has_extent (&self->grid) ? is_inside : is_counted, around, row,
             runs.whole);
  if (self->grid.rim == GS_RIM_CLIP)
    find_runs (self, is_partly_inside, around, row, runs.held);
  else
    memcpy (runs.held, runs.whole, sizeof runs.held);

  for (int parity = 0; parity < 2; parity++)
    if (gs_run_count (runs.held[parity]) > 0)
      {
        self->sites = gs_box_union (self->sites, cover_run (runs.held[parity], row));
        self->n_sites += gs_run_count (runs.held[parity]);
        self->n_points += gs_run_count (runs.whole[parity]) * gs_pattern_get_share (self);
      }
  visit_clipped (self, &runs, row, add_points, &self->n_points);
  return runs;
}

static gboolean
fill_block (GsPattern *self, GError **error)
{
  const GsPointGrid *grid = &self->grid;

  self->sites = grid->list == GS_LIST_VERTICES
                    ? (GsBox){ { 0, 0 }, { grid->columns - 1, grid->rows - 1 } }
                    : gs_point_grid_get_cells (grid);
  self->n_sites = gs_box_count (self->sites);
  self->n_points = self->n_sites * gs_pattern_get_share (self);
  return gs_point_count_check (self->n_points, error);
}

gboolean
gs_pattern_find_rows (GsPattern *self, GError **error)
{
  const GsPointGrid *grid = &self->grid;

  if (grid->fill == GS_FILL_POINTS
      || (grid->fill == GS_FILL_CELLS && grid->list != GS_LIST_VERTICES))
    return fill_block (self, error);

  const GsBox around = find_candidates (self);

  if (MAX (gs_box_columns (around), gs_box_rows (around)) > GS_MAX_SITES_ACROSS + 10)
    return gs_fail (error, GS_ERROR_LIMIT, _ ("The shape has more than 100,000 columns or rows"));

  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (GsPatternRow));

  self->sites = GS_BOX_EMPTY;
  for (gint64 row = around.first.row; row <= around.last.row; row++)
    {
      const GsPatternRow runs = add_row (self, around, row);

      if (self->n_points > GS_MAX_POINTS)
        return gs_fail (error, GS_ERROR_LIMIT, _ ("The shape holds more than 100,000,000 points"));
      if (self->n_sites > 0)
        g_array_append_val (rows, runs);
    }
  self->rows = g_array_steal (rows, NULL);
  return TRUE;
}

GsPatternRow
gs_pattern_get_row (const GsPattern *self, gint64 row)
{
  const GsBox box = self->sites;
  GsPatternRow runs = { { EMPTY_RUN, EMPTY_RUN }, { EMPTY_RUN, EMPTY_RUN } };

  if (row < box.first.row || row > box.last.row)
    return runs;
  if (self->rows != NULL)
    return self->rows[row - box.first.row];
  for (int parity = 0; parity < 2; parity++)
    runs.held[parity] = runs.whole[parity] =
        (GsRun){ box.first.column + ((box.first.column ^ parity) & 1),
                 box.last.column - ((box.last.column ^ parity) & 1) };
  runs.sites_before = (row - box.first.row) * gs_box_columns (box);
  runs.points_before = runs.sites_before * gs_pattern_get_share (self);
  return runs;
}

void
gs_pattern_foreach_clipped (const GsPattern *self, GsSiteFunc func, gpointer user_data)
{
  if (self->grid.rim != GS_RIM_CLIP)
    return;
  for (gint64 row = self->sites.first.row; row <= self->sites.last.row; row++)
    visit_clipped (self, &self->rows[row - self->sites.first.row], row, func, user_data);
}

void
gs_pattern_foreach_outermost (const GsPattern *self, GsSiteFunc func, gpointer user_data)
{
  for (gint64 row = self->sites.first.row; row <= self->sites.last.row; row++)
    {
      /* A block repeats after two rows, so two at each end reach as far as any. */
      if (self->rows == NULL && row >= self->sites.first.row + 2)
        row = MAX (row, self->sites.last.row - 1);

      const GsPatternRow runs = gs_pattern_get_row (self, row);

      for (int parity = 0; parity < 2; parity++)
        if (gs_run_count (runs.whole[parity]) > 0)
          {
            func (self, (GsCell){ runs.whole[parity].first, row }, user_data);
            func (self, (GsCell){ runs.whole[parity].last, row }, user_data);
          }
    }
  gs_pattern_foreach_clipped (self, func, user_data);
}

GsBox
gs_pattern_cover_row (const GsPattern *self, gint64 row)
{
  g_return_val_if_fail (self != NULL, GS_BOX_EMPTY);

  const GsPatternRow runs = gs_pattern_get_row (self, row);

  return gs_box_union (cover_run (runs.held[0], row), cover_run (runs.held[1], row));
}
