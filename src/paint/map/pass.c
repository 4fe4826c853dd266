#include "paint/map/pass.h"

#include <math.h>

#define FAR_SCALE 4
#define FAR_DEVICE_SCALE 8 /* a fine enough picture shows cells of any size */
#define LEAST_DEVICE_SCALE 2
#define LINE_MARGIN 32 /* more than any line is wide */
#define LEAST_MARKER_RADIUS 9
#define MAX_MARKER_RADIUS 24
#define VECTOR_DENSITY 3
#define MAX_VECTOR_IMAGE_SIDE 6000

/* Widens the part to whole device pixels, so that images can be copied to it as they are. */
static void
align_to_device (GsPass *self)
{
  cairo_matrix_t matrix;
  double scale = 1;
  double unused = 1;

  cairo_get_matrix (self->cr, &matrix);
  cairo_surface_get_device_scale (cairo_get_group_target (self->cr), &scale, &unused);
  self->density = hypot (matrix.xx, matrix.yx) * scale;

  const double density = self->density;
  const GsPoint shift = { matrix.x0 * scale, matrix.y0 * scale };
  const double slack = 0.01;

  self->min.x = (floor (self->min.x * density + shift.x + slack) - shift.x) / density;
  self->min.y = (floor (self->min.y * density + shift.y + slack) - shift.y) / density;
  self->max.x = (ceil (self->max.x * density + shift.x - slack) - shift.x) / density;
  self->max.y = (ceil (self->max.y * density + shift.y - slack) - shift.y) / density;
}

static GsBox
cover (const GsPass *self, GsPoint min, GsPoint max)
{
  min = gs_viewport_pixel_to_point (&self->viewport, min);
  max = gs_viewport_pixel_to_point (&self->viewport, max);
  min.y /= self->aspect;
  max.y /= self->aspect;
  return gs_tiling_cover (self->tiling, min, max);
}

/* A map is convex, so the corners of a box tell. */
static gboolean
is_all_on_map (const GsMap *map, GsBox box)
{
  return gs_map_contains (map, box.first) && gs_map_contains (map, box.last)
         && gs_map_contains (map, (GsCell){ box.first.column, box.last.row })
         && gs_map_contains (map, (GsCell){ box.last.column, box.first.row });
}

GsPass
gs_pass_for_shapes (cairo_t *cr, const GsTiling *tiling, const GsViewport *viewport,
                    const GsTheme *theme)
{
  return (GsPass){
    .cr = cr,
    .tiling = tiling,
    .theme = theme,
    .viewport = *viewport,
    .max = { viewport->width, viewport->height },
    .box = gs_viewport_cover (viewport, tiling),
    .density = 1,
    .aspect = 1,
    .text_scale = 1,
    .marker_radius = CLAMP (viewport->scale * 0.27, LEAST_MARKER_RADIUS, MAX_MARKER_RADIUS),
  };
}

gboolean
gs_pass_begin (GsPass *self, cairo_t *cr, const GsScene *scene, const GsViewport *viewport,
               const GsTheme *theme, GsMedium medium)
{
  g_return_val_if_fail (cr != NULL, FALSE);
  g_return_val_if_fail (scene != NULL && scene->map != NULL, FALSE);
  g_return_val_if_fail (viewport != NULL, FALSE);
  g_return_val_if_fail (theme != NULL, FALSE);

  GsPoint min;
  GsPoint max;

  *self = gs_pass_for_shapes (cr, gs_map_get_tiling (scene->map), viewport, theme);
  self->scene = scene;
  self->map = scene->map;
  self->stops = scene->scenario != NULL ? scene->scenario->stops : NULL;
  self->text_scale = medium.text_scale > 0 ? medium.text_scale : 1;
  self->marker_radius = fmax (self->marker_radius, LEAST_MARKER_RADIUS * self->text_scale);
  self->aspect = medium.cell_aspect > 0 ? medium.cell_aspect : 1;
  self->is_vector = medium.is_vector || self->aspect != 1;
  self->is_for_file = medium.is_for_file;
  self->is_transparent = medium.is_transparent;
  self->is_over_picture = scene->map->picture.file != NULL;
  self->layout = gs_text_new_layout (medium.is_for_file);

  gs_begin_drawing (cr);
  cairo_clip_extents (cr, &min.x, &min.y, &max.x, &max.y);
  self->min = (GsPoint){ fmax (min.x, 0), fmax (min.y, 0) };
  self->max = (GsPoint){ fmin (max.x, viewport->width), fmin (max.y, viewport->height) };
  if (self->is_vector)
    self->density =
        fmin (VECTOR_DENSITY,
              MAX_VECTOR_IMAGE_SIDE / fmax (self->max.x - self->min.x, self->max.y - self->min.y));
  else
    align_to_device (self);
  if (!(viewport->scale > 0 && self->max.x > self->min.x && self->max.y > self->min.y))
    return FALSE;

  if (self->is_vector)
    self->is_far = viewport->scale < GS_LEAST_VECTOR_SCALE;
  else
    self->is_far = viewport->scale * self->density
                   < CLAMP (FAR_SCALE * self->density, LEAST_DEVICE_SCALE, FAR_DEVICE_SCALE);
  self->box = cover (self, self->min, self->max);
  if (scene->shown & GS_SHOW_RIM)
    self->rim = gs_rim_measure (self->map, gs_pass_get_seen_box (self), self->text_scale);
  self->shows_border = !is_all_on_map (self->map, gs_box_grow (self->box, 2));
  cairo_rectangle (cr, self->min.x, self->min.y, self->max.x - self->min.x,
                   self->max.y - self->min.y);
  cairo_clip (cr);
  return TRUE;
}

void
gs_pass_clear (GsPass *self)
{
  g_clear_object (&self->layout);
  g_clear_pointer (&self->cr, cairo_restore);
}

GsViewport
gs_pass_get_part (const GsPass *self, double density)
{
  return (GsViewport){
    .centre =
        gs_viewport_pixel_to_point (&self->viewport, gs_point_between (self->min, self->max, 0.5)),
    .scale = self->viewport.scale * density,
    .width = (self->max.x - self->min.x) * density,
    .height = (self->max.y - self->min.y) * density,
  };
}

void
gs_pass_use_device_pixels (const GsPass *self)
{
  cairo_translate (self->cr, self->min.x, self->min.y);
  cairo_scale (self->cr, 1 / self->density, 1 / self->density);
}

GsBox
gs_pass_get_bounded_box (const GsPass *self)
{
  return gs_map_is_bounded (self->map) ? gs_box_intersect (self->box, self->map->bounds)
                                       : self->box;
}

GsBox
gs_pass_get_seen_box (const GsPass *self)
{
  const GsBox seen =
      cover (self, (GsPoint){ 0, 0 }, (GsPoint){ self->viewport.width, self->viewport.height });

  return gs_map_is_bounded (self->map) ? gs_box_intersect (seen, self->map->bounds) : seen;
}

void
gs_pass_measure_map (const GsPass *self, GsPoint *min, GsPoint *max)
{
  *min = (GsPoint){ -INFINITY, -INFINITY };
  *max = (GsPoint){ INFINITY, INFINITY };
  if (!gs_map_is_bounded (self->map))
    return;
  gs_tiling_measure_box (self->tiling, self->map->bounds, min, max);
  *min = gs_pass_to_pixel (self, *min);
  *max = gs_pass_to_pixel (self, *max);
}

GsColour
gs_pass_get_terrain_colour (const GsPass *self, guint16 id)
{
  const GsTerrain *terrain = gs_palette_get (self->map->terrains, id);

  return id == self->map->ground ? gs_theme_get_ground_colour (self->theme, terrain)
                                 : gs_theme_get_terrain_colour (self->theme, terrain);
}

GsPoint
gs_pass_to_pixel (const GsPass *self, GsPoint point)
{
  point.y *= self->aspect;
  return gs_viewport_point_to_pixel (&self->viewport, point);
}

GsPoint
gs_pass_centre (const GsPass *self, GsCell cell)
{
  return gs_pass_to_pixel (self, gs_tiling_centre_point (self->tiling, cell));
}

GsPoint
gs_pass_corner (const GsPass *self, GsCell cell, int corner)
{
  return gs_pass_to_pixel (self, gs_tiling_corner_point (self->tiling, cell, corner));
}

gboolean
gs_pass_has_marker (const GsPass *self, GsCell cell)
{
  for (guint i = 0; self->scene->shown & GS_SHOW_MARKERS && i < self->stops->len; i++)
    if (gs_cell_equal (cell, g_array_index (self->stops, GsCell, i)))
      return TRUE;
  return FALSE;
}

gboolean
gs_pass_is_near (const GsPass *self, GsPoint pixel, double margin)
{
  return pixel.x > self->min.x - margin && pixel.x < self->max.x + margin
         && pixel.y > self->min.y - margin && pixel.y < self->max.y + margin;
}

void
gs_pass_trace_cell (const GsPass *self, GsCell cell, double size)
{
  const GsPoint centre = gs_pass_centre (self, cell);

  cairo_new_sub_path (self->cr);
  for (int corner = 0; corner < self->tiling->n_sides; corner++)
    {
      const GsPoint at = gs_point_between (centre, gs_pass_corner (self, cell, corner), size);

      cairo_line_to (self->cr, at.x, at.y);
    }
  cairo_close_path (self->cr);
}

void
gs_pass_trace_cells (const GsPass *self, const GsCell *cells, gsize count, double size)
{
  for (gsize i = 0; i < count; i++)
    if (gs_box_contains (self->box, cells[i]))
      gs_pass_trace_cell (self, cells[i], size);
}

void
gs_pass_trace_outline (const GsPass *self, const GsCell *cells, gsize count)
{
  g_autoptr (GHashTable) members = g_hash_table_new (gs_cell_key_hash, gs_cell_key_equal);

  for (gsize i = 0; i < count; i++)
    g_hash_table_add (members, (gpointer) &cells[i]);
  for (gsize i = 0; i < count; i++)
    for (int side = 0; side < self->tiling->n_sides; side++)
      {
        const GsCell beyond = self->tiling->neighbour (self->tiling, cells[i], side);

        if (!g_hash_table_contains (members, &beyond))
          gs_pass_trace_side (self, cells[i], side);
      }
}

void
gs_pass_trace_side (const GsPass *self, GsCell cell, int side)
{
  gs_pass_trace_line (self, gs_pass_corner (self, cell, side),
                      gs_pass_corner (self, cell, side + 1));
}

static gboolean
clip_to_part (const GsPass *self, GsPoint *from, GsPoint *to)
{
  return gs_clip_line (from, to, (GsPoint){ self->min.x - LINE_MARGIN, self->min.y - LINE_MARGIN },
                       (GsPoint){ self->max.x + LINE_MARGIN, self->max.y + LINE_MARGIN });
}

void
gs_pass_trace_line (const GsPass *self, GsPoint from, GsPoint to)
{
  GsPoint pen = { 0, 0 };

  if (!clip_to_part (self, &from, &to))
    return;
  cairo_get_current_point (self->cr, &pen.x, &pen.y);
  if (!cairo_has_current_point (self->cr) || fabs (pen.x - from.x) + fabs (pen.y - from.y) > 0.05)
    cairo_move_to (self->cr, from.x, from.y);
  cairo_line_to (self->cr, to.x, to.y);
}

void
gs_pass_draw_dashes (const GsPass *self, GsPoint from, GsPoint to, GsDashes dashes)
{
  const GsPoint origin = from;
  const double lengths[] = { dashes.length, dashes.pitch - dashes.length };

  if (!clip_to_part (self, &from, &to))
    return;
  cairo_set_dash (self->cr, lengths, 2, fmod (gs_point_distance (origin, from), dashes.pitch));
  gs_trace_segment (self->cr, from, to);
  gs_stroke (self->cr, dashes.colour, dashes.width);
  cairo_set_dash (self->cr, NULL, 0, 0);
}

void
gs_pass_stroke_with_halo (const GsPass *self, GsColour colour, double width)
{
  gs_stroke_preserve (self->cr, gs_colour_with_alpha (self->theme->paper, 0.7), width + 2.5);
  gs_stroke (self->cr, colour, width);
}

void
gs_pass_draw_disc (const GsPass *self, GsDisc disc, GsColour fill, GsColour rim, double width)
{
  if (!gs_pass_is_near (self, disc.centre, 2 * disc.radius))
    return;
  gs_trace_circle (self->cr, disc.centre, disc.radius);
  gs_fill_preserve (self->cr, fill);
  gs_stroke (self->cr, rim, width);
}

void
gs_pass_draw_label (const GsPass *self, GsPatch box, double radius, GsColour fill, GsColour rim,
                    GsColour ink)
{
  gs_trace_rounded_box (self->cr, box, radius);
  gs_fill_preserve (self->cr, fill);
  if (rim.alpha > 0)
    gs_stroke_preserve (self->cr, rim, 1);
  cairo_new_path (self->cr);
  gs_text_show (self->cr, self->layout, box.centre, 0.5, ink);
}
