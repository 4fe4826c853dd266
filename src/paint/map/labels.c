/* The text in cells: coordinates at the top, the cost of reaching them in the middle, and names. */
#include "paint/map/layers.h"
#include "paint/map/shapes.h"

#include <math.h>

#define NAME_MARGIN 300 /* names this far outside the pass may crowd out one inside */
#define N_NAMES_COMPARED 64
#define LEAST_SCALE_FOR_TWO_NUMBERS 56

/* Pango takes too long over thousands of labels, and digits need none of its skills. */
typedef struct
{
  const GsPass *pass;
  cairo_scaled_font_t *font;
  double size;
  GArray *glyphs[2]; /* cairo_glyph_t, to be drawn in ink and in the paper's colour */
} Batch;

static Batch
begin_batch (const GsPass *pass, double size, PangoWeight weight)
{
  gs_text_select_font (pass->cr, pass->layout, size, weight);
  return (Batch){ pass,
                  cairo_get_scaled_font (pass->cr),
                  size,
                  { g_array_new (FALSE, FALSE, sizeof (cairo_glyph_t)),
                    g_array_new (FALSE, FALSE, sizeof (cairo_glyph_t)) } };
}

static gboolean
is_ink_lost (const GsPass *pass, GsCell cell)
{
  const guint16 id = gs_map_get_terrain_id (pass->map, cell);

  return pass->map->picture.file == NULL
         && gs_theme_ink_is_lost_on (pass->theme, gs_pass_get_terrain_colour (pass, id));
}

/* Centres @text on a point @rise above the middle of @cell, unless it is wider than @room. */
static void
add_to_batch (Batch *batch, const char *text, GsCell cell, double rise, double room)
{
  const GsPoint centre = gs_pass_centre (batch->pass, cell);
  cairo_glyph_t *glyphs = NULL;
  cairo_text_extents_t extents;
  int count = 0;

  if (!gs_pass_is_near (batch->pass, centre, room / 2 + fabs (rise) + batch->size)
      || cairo_scaled_font_text_to_glyphs (batch->font, 0, 0, text, -1, &glyphs, &count, NULL, NULL,
                                           NULL)
             != CAIRO_STATUS_SUCCESS)
    return;
  cairo_scaled_font_glyph_extents (batch->font, glyphs, count, &extents);
  for (int i = 0; i < count; i++)
    {
      glyphs[i].x += centre.x - extents.x_advance / 2;
      glyphs[i].y += centre.y - rise + 0.35 * batch->size;
    }
  if (extents.x_advance <= room)
    g_array_append_vals (batch->glyphs[is_ink_lost (batch->pass, cell)], glyphs, count);
  cairo_glyph_free (glyphs);
}

/* Shifted copies make a rim far more quickly than stroking every glyph would. */
static void
draw_halos (const GsPass *pass, const GArray *glyphs)
{
  static const GsPoint shifts[] = { { 1, 0 }, { 0, 1 }, { -1, 0 }, { 0, -1 } };

  gs_set_source_colour (pass->cr, gs_colour_with_alpha (pass->theme->paper, 0.8));
  /* In a file, each copy would be text of its own. */
  if (pass->is_vector)
    {
      cairo_glyph_path (pass->cr, (const cairo_glyph_t *) glyphs->data, (int) glyphs->len);
      cairo_set_line_width (pass->cr, 2);
      cairo_stroke (pass->cr);
      return;
    }
  for (gsize i = 0; i < G_N_ELEMENTS (shifts); i++)
    {
      cairo_translate (pass->cr, shifts[i].x, shifts[i].y);
      cairo_show_glyphs (pass->cr, (const cairo_glyph_t *) glyphs->data, (int) glyphs->len);
      cairo_translate (pass->cr, -shifts[i].x, -shifts[i].y);
    }
}

static void
finish_batch (Batch *batch, GsColour ink)
{
  const GsColour colours[] = { ink, gs_colour_with_alpha (batch->pass->theme->paper, 0.85) };

  if (batch->pass->map->picture.file != NULL)
    draw_halos (batch->pass, batch->glyphs[0]);
  for (int i = 0; i < 2; i++)
    {
      gs_set_source_colour (batch->pass->cr, colours[i]);
      cairo_show_glyphs (batch->pass->cr, (const cairo_glyph_t *) batch->glyphs[i]->data,
                         (int) batch->glyphs[i]->len);
      g_array_unref (batch->glyphs[i]);
    }
}

static double
get_least_text_size (const GsPass *pass)
{
  return pass->theme->is_for_print ? 5 : 7.5;
}

/* The width of the longest coordinates in the whole viewport, for text of size 1. */
static double
measure_coordinates (const GsPass *pass)
{
  GsViewport unstretched = pass->viewport;

  unstretched.centre.y /= pass->aspect;
  unstretched.height /= pass->aspect;

  const GsBox seen = gs_viewport_cover (&unstretched, pass->tiling);
  const GsBox box =
      gs_map_is_bounded (pass->map) ? gs_box_intersect (seen, pass->map->bounds) : seen;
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

/* Coordinates sit by a cell's top, or by its base if that is where it is wider. */
static double
get_coordinates_rise (const GsPass *pass, GsCell cell, double size)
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
has_marker (const GsPass *pass, GsCell cell)
{
  for (guint i = 0; pass->scene->show_markers && i < pass->map->stops->len; i++)
    if (gs_cell_equal (cell, g_array_index (pass->map->stops, GsCell, i)))
      return TRUE;
  return FALSE;
}

/* The size of the costs of reach, or 0 when there are none or they do not fit. */
static double
get_cost_size (const GsPass *pass)
{
  const double scale = pass->viewport.scale;
  const double size = floor (2 * fmin (fmin (scale * 0.36, 6.5 + scale * 0.1), 24)) / 2;

  return pass->scene->reach != NULL && size >= get_least_text_size (pass) + 1 ? size : 0;
}

static gboolean
has_cost (const GsPass *pass, GsCell cell)
{
  return get_cost_size (pass) > 0
         && gs_layer_get (gs_reach_get_cells (pass->scene->reach), cell) != 0;
}

/* Text cannot be read on stripes or half under a marker, and a small cell holds only one number. */
static gboolean
has_room_for_coordinates (const GsPass *pass, GsCell cell, double size)
{
  const GsMap *map = pass->map;

  if (!gs_map_contains (map, cell) || gs_map_get_terrain (map, cell)->blocks_movement
      || (pass->viewport.scale < LEAST_SCALE_FOR_TWO_NUMBERS && has_cost (pass, cell)))
    return FALSE;
  if (has_marker (pass, cell))
    return fabs (get_coordinates_rise (pass, cell, size)) - size / 2
           > gs_painter_get_marker_radius (&pass->viewport);
  return TRUE;
}

void
gs_draw_coordinates (const GsPass *pass)
{
  const double scale = pass->viewport.scale;
  const double least = get_least_text_size (pass);
  const double wanted = fmin (fmin (6.4 + scale * 0.07, scale * fmin (pass->aspect, 1) * 0.28),
                              pass->theme->is_for_print ? 10 : 16);

  if (!pass->scene->show_labels || wanted < least)
    return;

  /* The room is about the length of a level side, or the width of a cell that has none. */
  const double room = scale * (pass->tiling->pitch.y > 1 ? 1.15 : 0.86 * pass->tiling->pitch.x);
  const double size = floor (2 * fmin (wanted, room / measure_coordinates (pass))) / 2;
  const GsBox box = gs_pass_get_bounded_box (pass);

  if (size < least)
    return;

  Batch batch = begin_batch (pass, size, PANGO_WEIGHT_NORMAL);

  for (gint64 row = box.first.row; row <= box.last.row; row++)
    for (GsCell cell = { box.first.column, row }; cell.column <= box.last.column; cell.column++)
      {
        if (!has_room_for_coordinates (pass, cell, size))
          continue;

        g_autofree char *text = gs_map_cell_to_display (pass->map, cell);

        add_to_batch (&batch, text, cell, get_coordinates_rise (pass, cell, size), room * 1.3);
      }
  finish_batch (&batch, pass->map->picture.file != NULL ? pass->theme->ink : pass->theme->dim_ink);
}

/* The cells in view whose middle the route runs through. */
static GHashTable *
find_route_cells (const GsPass *pass)
{
  const GArray *route = pass->scene->route != NULL ? pass->scene->route->cells : NULL;
  GHashTable *cells = g_hash_table_new (gs_cell_key_hash, gs_cell_key_equal);

  for (guint i = 0; route != NULL && i < route->len; i++)
    if (gs_box_contains (pass->box, g_array_index (route, GsCell, i)))
      g_hash_table_add (cells, &g_array_index (route, GsCell, i));
  return cells;
}

/* Keeps the route's line from running through the text. */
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

  g_autoptr (GHashTable) on_route = find_route_cells (pass);
  Batch batch = begin_batch (pass, size, PANGO_WEIGHT_BOLD);

  for (gint64 row = box.first.row; row <= box.last.row; row++)
    for (GsCell cell = { box.first.column, row }; cell.column <= box.last.column; cell.column++)
      {
        GsAmount cost = GS_WHOLE (0);
        gint64 turns = 0;

        if (!gs_reach_lookup (pass->scene->reach, cell, &cost, &turns))
          continue;

        g_autofree char *text = gs_text_from_amount (cost, pass->is_for_file);

        if (g_hash_table_contains (on_route, &cell))
          draw_on_plate (pass, text, gs_pass_centre (pass, cell), size);
        else
          add_to_batch (&batch, text, cell, 0, scale * 0.92);
      }
  finish_batch (&batch,
                gs_colour_over (gs_colour_with_alpha (pass->theme->ink, 0.45), pass->theme->reach));
}

typedef struct
{
  GsPoint centre;
  GsPoint size;
} NameBox;

/* Names come in reading order, so only the latest can be in the way. */
static gboolean
is_crowded (const GArray *shown, NameBox name)
{
  for (guint i = shown->len - MIN (shown->len, N_NAMES_COMPARED); i < shown->len; i++)
    {
      const NameBox *other = &g_array_index (shown, NameBox, i);

      if (fabs (other->centre.x - name.centre.x) < (other->size.x + name.size.x) / 2 + 4
          && fabs (other->centre.y - name.centre.y) < name.size.y * 0.85)
        return TRUE;
    }
  return FALSE;
}

void
gs_draw_names (const GsPass *pass)
{
  const double scale = pass->viewport.scale;

  if (scale < 8 || gs_places_count (pass->map->places) == 0)
    return;

  const double size = fmin (9 + scale * 0.055, 22);

  g_autoptr (GArray) places = gs_places_list (pass->map->places);
  g_autoptr (GArray) shown = g_array_new (FALSE, FALSE, sizeof (NameBox));

  for (guint i = 0; i < places->len; i++)
    {
      const GsPlace *place = &g_array_index (places, GsPlace, i);
      const GsPoint centre = gs_pass_centre (pass, place->cell);

      if (!gs_pass_is_near (pass, centre, NAME_MARGIN) || !gs_map_contains (pass->map, place->cell))
        continue;

      /* The name goes under whatever is in the middle of the cell, or else under a dot. */
      const gboolean has_dot = !has_marker (pass, place->cell) && !has_cost (pass, place->cell);
      const double drop =
          size * 0.65
          + (has_marker (pass, place->cell) ? gs_painter_get_marker_radius (&pass->viewport)
                                            : size * (has_dot ? 0.4 : 0.6));
      NameBox name = { { centre.x, centre.y + drop } };

      gs_text_set (pass->layout, place->name, size, PANGO_WEIGHT_BOLD);
      name.size = gs_text_limit (pass->layout, size * 14);
      if (is_crowded (shown, name))
        continue;
      g_array_append_val (shown, name);
      if (!gs_pass_is_near (pass, name.centre, name.size.x / 2 + drop))
        continue;
      if (has_dot)
        gs_trace_circle (pass->cr, centre, size * 0.12);
      gs_pass_stroke_with_halo (pass, pass->theme->ink, size * 0.24);
      gs_text_show_with_halo (pass->cr, pass->layout, name.centre, pass->theme->ink,
                              gs_colour_with_alpha (pass->theme->paper, 0.85));
    }
}
