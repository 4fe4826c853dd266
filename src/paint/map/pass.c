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
  GsRect *part = &self->part;

  part->min.x = (floor (part->min.x * density + shift.x + slack) - shift.x) / density;
  part->min.y = (floor (part->min.y * density + shift.y + slack) - shift.y) / density;
  part->max.x = (ceil (part->max.x * density + shift.x - slack) - shift.x) / density;
  part->max.y = (ceil (part->max.y * density + shift.y - slack) - shift.y) / density;
}

static GsBox
cover (const GsPass *self, GsRect rect)
{
  GsPoint min = gs_viewport_pixel_to_point (&self->viewport, rect.min);
  GsPoint max = gs_viewport_pixel_to_point (&self->viewport, rect.max);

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

static GsRect
measure_map (const GsPass *self)
{
  GsRect rect = { { -INFINITY, -INFINITY }, { INFINITY, INFINITY } };

  if (gs_map_is_bounded (self->map))
    gs_tiling_measure_box (self->tiling, self->map->bounds, &rect.min, &rect.max);
  return (GsRect){ gs_pass_to_pixel (self, rect.min), gs_pass_to_pixel (self, rect.max) };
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
    .part.max = { viewport->width, viewport->height },
    .inside.max = { viewport->width, viewport->height },
    .box = gs_viewport_cover (viewport, tiling),
    .density = 1,
    .aspect = 1,
    .text_scale = 1,
    .marker_radius = CLAMP (viewport->scale * 0.27, LEAST_MARKER_RADIUS, MAX_MARKER_RADIUS),
  };
}

GsPass
gs_pass_for_scene (cairo_t *cr, const GsScene *scene, const GsViewport *viewport,
                   const GsTheme *theme)
{
  GsPass self = gs_pass_for_shapes (cr, gs_map_get_tiling (scene->map), viewport, theme);

  self.scene = scene;
  self.map = scene->map;
  self.stops = scene->scenario != NULL ? scene->scenario->stops : NULL;
  return self;
}

gboolean
gs_pass_begin (GsPass *self, cairo_t *cr, const GsScene *scene, const GsViewport *viewport,
               const GsTheme *theme, GsMedium medium)
{
  g_return_val_if_fail (cr != NULL, FALSE);
  g_return_val_if_fail (scene != NULL && scene->map != NULL, FALSE);
  g_return_val_if_fail (viewport != NULL, FALSE);
  g_return_val_if_fail (theme != NULL, FALSE);

  *self = gs_pass_for_scene (cr, scene, viewport, theme);
  self->text_scale = medium.text_scale > 0 ? medium.text_scale : 1;
  self->marker_radius = fmax (self->marker_radius, LEAST_MARKER_RADIUS * self->text_scale);
  self->aspect = medium.cell_aspect > 0 ? medium.cell_aspect : 1;
  self->is_vector = medium.is_vector || self->aspect != 1;
  self->is_for_file = medium.is_for_file;
  self->is_transparent = medium.is_transparent;
  self->is_over_picture = scene->map->picture.file != NULL;
  self->layout = gs_text_new_layout (medium.is_for_file);

  gs_begin_drawing (cr);
  self->part = gs_rect_intersect (self->part, gs_get_clip_extents (cr));
  if (!self->is_vector)
    align_to_device (self);
  if (!(viewport->scale > 0) || gs_rect_is_empty (self->part))
    return FALSE;

  const GsPoint middle = gs_point_between (self->part.min, self->part.max, 0.5);
  const GsPoint size = { self->part.max.x - self->part.min.x, self->part.max.y - self->part.min.y };

  if (self->is_vector)
    self->density = fmin (VECTOR_DENSITY, MAX_VECTOR_IMAGE_SIDE / fmax (size.x, size.y));
  self->device =
      (GsViewport){ gs_viewport_pixel_to_point (viewport, middle), viewport->scale * self->density,
                    size.x * self->density, size.y * self->density };
  if (self->is_vector)
    self->is_far = viewport->scale < GS_LEAST_VECTOR_SCALE;
  else
    self->is_far = self->device.scale
                   < CLAMP (FAR_SCALE * self->density, LEAST_DEVICE_SCALE, FAR_DEVICE_SCALE);
  self->map_rect = measure_map (self);
  self->box = cover (self, self->part);
  self->bounded_box = gs_map_clip (self->map, self->box);
  self->seen_box = gs_map_clip (self->map, cover (self, self->inside));
  if (scene->shown & GS_SHOW_RIM)
    self->inside.min = gs_rim_measure (self->map, self->seen_box, self->text_scale);
  self->shows_border = !is_all_on_map (self->map, gs_box_grow (self->box, 2));
  gs_trace_rect (cr, self->part);
  cairo_clip (cr);
  return TRUE;
}

void
gs_pass_clear (GsPass *self)
{
  g_clear_object (&self->layout);
  g_clear_pointer (&self->cr, cairo_restore);
}

void
gs_pass_enter_device (const GsPass *self)
{
  cairo_save (self->cr);
  cairo_translate (self->cr, self->part.min.x, self->part.min.y);
  cairo_scale (self->cr, 1 / self->density, 1 / self->density);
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
  return gs_rect_contains (gs_rect_grow (self->part, margin, margin), pixel);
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

void
gs_pass_trace_line (const GsPass *self, GsPoint from, GsPoint to)
{
  GsPoint pen = { 0, 0 };

  if (!gs_clip_line (&from, &to, gs_rect_grow (self->part, LINE_MARGIN, LINE_MARGIN)))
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

  if (!gs_clip_line (&from, &to, gs_rect_grow (self->part, LINE_MARGIN, LINE_MARGIN)))
    return;
  cairo_set_dash (self->cr, lengths, 2, fmod (gs_point_distance (origin, from), dashes.pitch));
  gs_trace_segment (self->cr, from, to);
  gs_stroke (self->cr, dashes.colour, dashes.width);
  cairo_set_dash (self->cr, NULL, 0, 0);
}

void
gs_pass_stroke_with_halo (const GsPass *self, GsColour colour, double width)
{
  gs_stroke_preserve (self->cr,
                      gs_colour_with_alpha (self->theme->paper, self->is_over_picture ? 0.95 : 0.7),
                      width + 2.5);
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
  gs_stroke (self->cr, rim, 1);
  gs_text_show (self->cr, self->layout, box.centre, 0.5, ink);
}

void
gs_pass_draw_badge (const GsPass *self, const char *text, GsDisc disc, double rounding,
                    GsColour fill, GsColour ink)
{
  if (!gs_pass_is_near (self, disc.centre, 6 * disc.radius))
    return;

  const double width = gs_text_set (self->layout, text, disc.radius * 1.2, PANGO_WEIGHT_BOLD).x;
  const GsPoint half = { fmax (disc.radius, width / 2 + disc.radius * 0.3), disc.radius };

  gs_trace_rounded_box (self->cr, (GsPatch){ disc.centre, half }, disc.radius * rounding);
  gs_stroke_preserve (self->cr, ink, 4);
  gs_fill (self->cr, fill);
  gs_text_show (self->cr, self->layout, disc.centre, 0.5, ink);
}
