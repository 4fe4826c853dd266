/* The map's own numbers in its cells: their coordinates and their levels. */
#include "paint/map/layers.h"

#include "paint/map/glyphs.h"

#include <math.h>

#define ROOMY_SCALE 84 /* from here on, cells have their coordinates without being asked */
#define LEAST_SCALE_FOR_TWO_NUMBERS 56
#define ROOMY_TEXT_SIZES 4.6 /* a cell so many times the least text has room for mark and level */

/* The width of the longest coordinates in the whole viewport, for text of size 1. */
static double
measure_coordinates (const GsPass *pass)
{
  const GsBox box = pass->seen_box;
  const GsCell corners[] = {
    box.first, box.last, { box.first.column, box.last.row }, { box.last.column, box.first.row }
  };
  double widest = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (corners); i++)
    {
      g_autofree char *text = gs_map_cell_to_display (pass->map, corners[i]);

      widest = fmax (widest, gs_text_set (pass->layout, text, 10, PANGO_WEIGHT_NORMAL).x / 10);
    }
  return widest;
}

double
gs_cell_get_text_rise (const GsPass *pass, GsCell cell, double size)
{
  const GsPoint centre = gs_pass_centre (pass, cell);
  double above = 0;
  double below = 0;

  for (int corner = 0; corner < pass->tiling->n_sides; corner++)
    {
      const double y = gs_pass_corner (pass, cell, corner).y;

      above = fmax (above, centre.y - y);
      below = fmax (below, y - centre.y);
    }

  const double half = pass->viewport.scale * pass->aspect / 2;
  const double rise = fmin (above, below) > half * 1.05 ? half * 0.82 - size * 0.6 : half - size;

  return above > below * 1.5 ? -rise : rise;
}

static gboolean
has_cost_or_name (const GsPass *pass, GsCell cell)
{
  return gs_cell_measure_cost (pass, cell) > 0
         || (gs_places_count (pass->map->places) > 0
             && gs_places_get (pass->map->places, cell) != NULL);
}

/* A small cell holds only one, and its cost comes first. */
static gboolean
has_room_for_number (const GsPass *pass, GsCell cell)
{
  return pass->viewport.scale >= LEAST_SCALE_FOR_TWO_NUMBERS
         || gs_cell_measure_cost (pass, cell) == 0;
}

/* Text cannot be read on stripes or half under a marker. */
static gboolean
has_room_for_coordinates (const GsPass *pass, GsCell cell, double size)
{
  const GsMap *map = pass->map;

  if (!gs_map_contains (map, cell) || gs_map_get_terrain (map, cell)->blocks_movement
      || !has_room_for_number (pass, cell) || gs_map_find_piece (pass->map, cell) != NULL)
    return FALSE;
  if (gs_pass_has_marker (pass, cell))
    return fabs (gs_cell_get_text_rise (pass, cell, size)) - size / 2 > pass->marker_radius;
  return TRUE;
}

gboolean
gs_cells_have_coordinates (const GsPass *pass)
{
  return pass->scene->shown & GS_SHOW_LABELS
         || (pass->scene->shown & GS_SHOW_RIM && !pass->is_over_picture
             && !pass->theme->is_for_print
             && pass->viewport.scale >= ROOMY_SCALE * pass->text_scale);
}

void
gs_draw_coordinates (const GsPass *pass)
{
  const double scale = pass->viewport.scale;
  const double least = gs_glyphs_get_least_size (pass);
  const double wanted =
      fmin (fmin (6.4 + scale * 0.07, pass->theme->is_for_print ? 10 : 16) * pass->text_scale,
            scale * fmin (pass->aspect, 1) * 0.28);

  if (!gs_cells_have_coordinates (pass) || wanted < least)
    return;

  /* The room is about the length of a level side, or the width of a cell that has none. */
  const double room = scale * (pass->tiling->pitch.y > 1 ? 1.15 : 0.86 * pass->tiling->pitch.x);
  const double size = floor (2 * fmin (wanted, room / measure_coordinates (pass))) / 2;
  const GsBox box = pass->bounded_box;

  if (size < least)
    return;

  GsGlyphs batch = gs_glyphs_begin (pass, size, PANGO_WEIGHT_NORMAL);

  for (gint64 row = box.first.row; row <= box.last.row; row++)
    for (GsCell cell = { box.first.column, row }; cell.column <= box.last.column; cell.column++)
      {
        if (!has_room_for_coordinates (pass, cell, size))
          continue;

        g_autofree char *text = gs_map_cell_to_display (pass->map, cell);

        gs_glyphs_add (&batch, text, cell, gs_cell_get_text_rise (pass, cell, size), room * 1.3);
      }
  gs_glyphs_finish (&batch, pass->is_over_picture ? pass->theme->ink : pass->theme->dim_ink);
}

static gboolean
is_roomy (const GsPass *pass)
{
  return pass->viewport.scale >= ROOMY_TEXT_SIZES * gs_glyphs_get_least_size (pass);
}

/* 0 when the numbers do not fit. */
static double
get_level_size (const GsPass *pass)
{
  const double scale = pass->viewport.scale;
  const double least = gs_glyphs_get_least_size (pass);
  const double size = is_roomy (pass)
                          ? fmin (scale * 0.23, fmin (7 + scale * 0.06, 16) * pass->text_scale)
                          : fmin (scale * 0.6, least * 1.4);

  return size >= least ? floor (2 * size) / 2 : 0;
}

/* Every plateau has such a cell, and few have many. */
static gboolean
begins_plateau (const GsPass *pass, GsCell cell)
{
  const int level = gs_map_get_level (pass->map, cell);

  for (int side = 0; level != 0 && side < pass->tiling->n_sides; side++)
    {
      const GsCell beyond = pass->tiling->neighbour (pass->tiling, cell, side);

      if (gs_cell_compare (beyond, cell) < 0 && gs_map_contains (pass->map, beyond)
          && gs_map_get_level (pass->map, beyond) == level)
        return FALSE;
    }
  return level != 0;
}

/* Among small cells, a few of each plateau have its level there. */
gboolean
gs_cell_has_text_in_middle (const GsPass *pass, GsCell cell)
{
  return has_cost_or_name (pass, cell)
         || (gs_layer_count (pass->map->levels) > 0 && !is_roomy (pass) && get_level_size (pass) > 0
             && begins_plateau (pass, cell));
}

void
gs_draw_levels (const GsPass *pass)
{
  const double size = get_level_size (pass);
  const GsBox box = pass->bounded_box;

  if (gs_layer_count (pass->map->levels) == 0 || size == 0)
    return;

  /* In a roomy cell it stands at the top, or opposite the coordinates. */
  const double place = !is_roomy (pass) ? 0 : gs_cells_have_coordinates (pass) ? -1 : 1;
  GsGlyphs glyphs = gs_glyphs_begin (pass, size, PANGO_WEIGHT_BOLD);

  for (gint64 row = box.first.row; row <= box.last.row; row++)
    for (GsCell cell = { box.first.column, row }; cell.column <= box.last.column; cell.column++)
      {
        const int level = gs_map_get_level (pass->map, cell);
        char text[16];

        if (level == 0 || !gs_map_contains (pass->map, cell) || gs_pass_has_marker (pass, cell)
            || !has_room_for_number (pass, cell)
            || (place == 0 && (!begins_plateau (pass, cell) || has_cost_or_name (pass, cell))))
          continue;
        g_snprintf (text, sizeof text, "%s%d", level > 0 ? "+" : "−", ABS (level));
        gs_glyphs_add (&glyphs, text, cell, place * gs_cell_get_text_rise (pass, cell, size),
                       pass->viewport.scale * 1.05);
      }
  gs_glyphs_finish (&glyphs,
                    gs_colour_with_alpha (pass->theme->ink, is_roomy (pass) ? 0.62 : 0.85));
}
