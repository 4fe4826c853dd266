/* The numbers in cells: coordinates at the top, and the cost of reaching them in the middle. */
#include "paint/map/layers.h"

#include "paint/base/shapes.h"
#include "paint/map/glyphs.h"
#include "paint/map/tokens.h"

#include <math.h>

#define ROOMY_SCALE 84 /* from here on, cells have their coordinates without being asked */
#define LEAST_SCALE_FOR_TWO_NUMBERS 56

/* The width of the longest coordinates in the whole viewport, for text of size 1. */
static double
measure_coordinates (const GsPass *pass)
{
  const GsBox box = gs_pass_get_seen_box (pass);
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

/* The size of the costs of reach, or 0 when there are none or they do not fit. */
static double
get_cost_size (const GsPass *pass)
{
  const double scale = pass->viewport.scale;
  const double size = floor (2
                             * fmin (fmin (scale * 0.36, (6.5 + scale * 0.1) * pass->text_scale),
                                     24 * pass->text_scale))
                      / 2;

  return pass->scene->reach != NULL && size >= gs_glyphs_get_least_size (pass) + 1 ? size : 0;
}

static gboolean
has_cost (const GsPass *pass, GsCell cell)
{
  return get_cost_size (pass) > 0
         && gs_layer_get (gs_reach_get_cells (pass->scene->reach), cell) != 0;
}

double
gs_cell_measure_middle (const GsPass *pass, GsCell cell)
{
  if (gs_pass_has_marker (pass, cell))
    return pass->marker_radius;
  return has_cost (pass, cell) ? get_cost_size (pass) * 0.5 : 0;
}

gboolean
gs_cell_has_text_in_middle (const GsPass *pass, GsCell cell)
{
  return has_cost (pass, cell)
         || (gs_places_count (pass->map->places) > 0
             && gs_places_get (pass->map->places, cell) != NULL);
}

gboolean
gs_cell_has_room_for_number (const GsPass *pass, GsCell cell)
{
  return pass->viewport.scale >= LEAST_SCALE_FOR_TWO_NUMBERS || !has_cost (pass, cell);
}

/* Text cannot be read on stripes or half under a marker. */
static gboolean
has_room_for_coordinates (const GsPass *pass, GsCell cell, double size)
{
  const GsMap *map = pass->map;

  if (!gs_map_contains (map, cell) || gs_map_get_terrain (map, cell)->blocks_movement
      || !gs_cell_has_room_for_number (pass, cell) || gs_map_find_piece (pass->map, cell) != NULL)
    return FALSE;
  if (gs_pass_has_marker (pass, cell))
    return fabs (gs_cell_get_text_rise (pass, cell, size)) - size / 2 > pass->marker_radius;
  return TRUE;
}

gboolean
gs_cells_have_coordinates (const GsPass *pass)
{
  return pass->scene->show_labels
         || (pass->scene->show_rim && !pass->is_over_picture && !pass->theme->is_for_print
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
  const GsBox box = gs_pass_get_bounded_box (pass);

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

/* Keeps a route or a way from running through the text. */
static void
draw_on_plate (const GsPass *pass, const char *text, GsPoint at, double size)
{
  const double width = gs_text_set (pass->layout, text, size, PANGO_WEIGHT_BOLD).x;
  const GsPoint half = { fmax (width / 2 + 2.5, size * 0.6), size * 0.6 };

  if (width > pass->viewport.scale * 0.92)
    return;
  cairo_save (pass->cr);
  gs_trace_rounded_box (pass->cr, (GsPoint){ at.x - half.x, at.y - half.y },
                        (GsPoint){ at.x + half.x, at.y + half.y }, size * 0.3);
  gs_set_source_colour (pass->cr, pass->theme->paper);
  cairo_fill (pass->cr);
  gs_text_show (pass->cr, pass->layout, at, 0.5, pass->theme->ink);
  cairo_restore (pass->cr);
}

void
gs_draw_reach_costs (const GsPass *pass)
{
  const double scale = pass->viewport.scale;
  const double size = get_cost_size (pass);
  const GsBox box = pass->box;

  if (size == 0)
    return;

  g_autoptr (GHashTable) on_route = gs_find_route_cells (pass);
  const gboolean has_ways = gs_pass_has_ways (pass);
  GsGlyphs batch = gs_glyphs_begin (pass, size, PANGO_WEIGHT_BOLD);

  for (gint64 row = box.first.row; row <= box.last.row; row++)
    for (GsCell cell = { box.first.column, row }; cell.column <= box.last.column; cell.column++)
      {
        GsAmount cost = GS_WHOLE (0);
        gint64 turns = 0;

        if (!gs_reach_lookup (pass->scene->reach, cell, &cost, &turns)
            || gs_map_find_piece (pass->map, cell) != NULL)
          continue;

        g_autofree char *text = gs_text_from_amount (cost, pass->is_for_file);

        if (g_hash_table_contains (on_route, &cell) || (has_ways && gs_cell_has_way (pass, cell)))
          draw_on_plate (pass, text, gs_pass_centre (pass, cell), size);
        else
          gs_glyphs_add (&batch, text, cell, 0, scale * 0.92);
      }
  gs_glyphs_finish (
      &batch, gs_colour_over (gs_colour_with_alpha (pass->theme->ink, 0.45), pass->theme->reach));
}
