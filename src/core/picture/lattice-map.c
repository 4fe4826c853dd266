#include "config.h"

#include "core/picture/lattice-map.h"

#include "core/base/error.h"
#include "core/picture/calibration.h"

#include <glib/gi18n.h>
#include <math.h>

/* In cells: a centre must lie this far inside, so that a margin holds no half cells. */
#define LEAST_DEPTH 0.3

static GsStagger
get_other_stagger (GsStagger stagger)
{
  return stagger == GS_STAGGER_ODD ? GS_STAGGER_EVEN : GS_STAGGER_ODD;
}

static GsCell
shift_cell (GsCell cell, GsCell by)
{
  return (GsCell){ cell.column + by.column, cell.row + by.row };
}

/* Moves what lay on the point @before to the centre of @cell. */
static void
move_picture (GsPicture *picture, GsPoint before, const GsMap *map, GsCell cell)
{
  const GsPoint after = gs_tiling_centre_point (gs_map_get_tiling (map), cell);

  picture->placement.x0 += after.x - before.x;
  picture->placement.y0 += after.y - before.y;
}

gboolean
gs_scenario_renumber (GsScenario *self, GsCell from, GsCell to, GError **error)
{
  g_return_val_if_fail (self != NULL && self->map->picture.file != NULL, FALSE);

  g_autoptr (GsMap) map = gs_map_copy (self->map);
  const GsCell by = { to.column - from.column, to.row - from.row };
  const GsBox bounds = { shift_cell (map->bounds.first, by), shift_cell (map->bounds.last, by) };
  const GsPoint before = gs_tiling_centre_point (gs_map_get_tiling (map), from);

  if (gs_map_get_tiling (map)->is_staggered
      && (map->grid == GS_GRID_HEX_FLAT ? by.column : by.row) % 2 != 0)
    map->stagger = get_other_stagger (map->stagger);
  if (gs_map_is_bounded (map) && !gs_map_set_bounds (map, bounds, error))
    return FALSE;
  move_picture (&map->picture, before, map, to);
  gs_map_swap (self->map, map);
  for (guint i = 0; i < self->stops->len; i++)
    {
      GsCell *stop = &g_array_index (self->stops, GsCell, i);

      *stop = gs_map_clamp (self->map, shift_cell (*stop, by));
    }
  return TRUE;
}

/* Takes the lattice's centre to that of cell 0,0. */
static gboolean
place (const GsLattice *lattice, GsTransform *placement, GError **error)
{
  const double first = lattice->grid == GS_GRID_HEX_FLAT ? G_PI / 6 : 0;
  const double second = first + (lattice->grid == GS_GRID_SQUARE ? G_PI / 2 : G_PI / 3);
  const GsMark marks[] = { { lattice->centre, { 0, 0 } },
                           { gs_lattice_place (lattice, 1, 0), { cos (first), sin (first) } },
                           { gs_lattice_place (lattice, 0, 1), { cos (second), sin (second) } } };

  return gs_placement_from_marks (marks, G_N_ELEMENTS (marks), placement, error);
}

static GsBox
find_cells_inside (const GsTiling *tiling, const GsPicture *picture)
{
  const double depth = LEAST_DEPTH / sqrt (gs_transform_get_determinant (&picture->placement));
  GsPoint min, max;
  GsTransform to_pixels;
  GsBox inside = GS_BOX_EMPTY;

  if (!gs_picture_measure (picture, &min, &max)
      || !gs_transform_invert (&picture->placement, &to_pixels))
    return inside;

  const GsBox near = gs_tiling_cover (tiling, min, max);

  for (GsCell cell = near.first; cell.row <= near.last.row; cell.row++)
    for (cell.column = near.first.column; cell.column <= near.last.column; cell.column++)
      {
        const GsPoint at = gs_transform_apply (&to_pixels, gs_tiling_centre_point (tiling, cell));

        if (fmin (at.x, picture->width - at.x) > depth
            && fmin (at.y, picture->height - at.y) > depth)
          inside = gs_box_include (inside, cell);
      }
  return inside;
}

static gboolean
is_painted (const GsMap *map)
{
  GsMap bare = *map;

  bare.picture.file = NULL;
  return gs_map_has_artwork (&bare);
}

gboolean
gs_scenario_take_lattice (GsScenario *self, const GsLattice *lattice, GError **error)
{
  g_return_val_if_fail (self != NULL && self->map->picture.file != NULL && lattice != NULL, FALSE);

  GsMap *map = self->map;
  GsPicture picture = map->picture;

  if (is_painted (map) && lattice->grid != map->grid)
    return gs_fail (error, GS_ERROR_VALUE,
                    _ ("The picture’s cells have another shape than the painted map’s. Change the "
                       "grid, or start a new map."));
  if (!place (lattice, &picture.placement, error)
      || !gs_scenario_regrid (self, lattice->grid, map->stagger, map->rows_up, error))
    return FALSE;

  const GsStagger other = get_other_stagger (map->stagger);
  const GsBox rival = find_cells_inside (gs_tiling_get (map->grid, other), &picture);
  GsBox cells = find_cells_inside (gs_map_get_tiling (map), &picture);

  if (gs_box_is_empty (cells))
    return gs_fail (error, GS_ERROR_VALUE, _ ("The picture has no room for cells of this size"));

  /* Paint says where the cells are, so the picture comes to it. */
  if (is_painted (map))
    {
      move_picture (&picture, gs_tiling_centre_point (gs_map_get_tiling (map), cells.first), map,
                    gs_map_get_corner_cell (map));
      gs_scenario_place_picture (self, &picture.placement);
      return TRUE;
    }

  /* The right stagger needs a row or column less. */
  if (gs_box_count (rival) < gs_box_count (cells))
    {
      map->stagger = other;
      cells = rival;
    }
  map->picture.placement = picture.placement;
  if (!gs_scenario_set_bounds (self, cells, error)
      || !gs_scenario_renumber (self, cells.first,
                                (GsCell){ 1, map->rows_up ? -gs_box_rows (cells) : 1 }, error))
    return FALSE;

  const gint64 columns = gs_box_columns (cells);
  const gint64 middle_row = map->bounds.first.row + gs_box_rows (cells) / 2;

  gs_stops_clear_waypoints (self->stops);
  gs_stops_set_start (self->stops, (GsCell){ 1 + columns * 2 / 5, middle_row });
  gs_stops_set_target (self->stops, (GsCell){ 1 + columns * 3 / 5, middle_row });
  return TRUE;
}

gboolean
gs_scenario_restagger (GsScenario *self, GsStagger stagger, GsCell pivot, GError **error)
{
  g_return_val_if_fail (self != NULL && self->map->picture.file != NULL, FALSE);

  GsMap *map = self->map;
  const GsPoint before = gs_tiling_centre_point (gs_map_get_tiling (map), pivot);

  map->stagger = stagger;
  move_picture (&map->picture, before, map, pivot);
  return is_painted (map)
         || gs_scenario_set_bounds (
             self, find_cells_inside (gs_map_get_tiling (map), &map->picture), error);
}
