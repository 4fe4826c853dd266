#include "paint/picture/picture-painter.h"

#include "paint/base/shapes.h"
#include "paint/picture/resample.h"

#include <math.h>

#define PAPER_PIXELS_PER_POINT (300.0 / 72)
#define MAX_SURFACE_SIDE 32000 /* cairo stops a little later */

void
gs_picture_painter_clear (GsPicturePainter *self)
{
  g_return_if_fail (self != NULL);

  g_cancellable_cancel (self->decoding);
  g_clear_object (&self->decoding);
  g_clear_pointer (&self->pyramid, gs_pyramid_release);
  g_clear_pointer (&self->file, g_bytes_unref);
}

static void
decode_in_thread (GTask *task, gpointer source, gpointer file, GCancellable *cancellable)
{
  g_task_return_pointer (task, gs_pyramid_obtain (file, cancellable, NULL),
                         (GDestroyNotify) gs_pyramid_release);
}

static void
on_decoded (GObject *source, GAsyncResult *result, gpointer user_data)
{
  GsPyramid *pyramid = g_task_propagate_pointer (G_TASK (result), NULL);
  GsPicturePainter *self = user_data;

  /* Out of memory; or cancelled, and so the painter may be gone. */
  if (pyramid == NULL)
    return;

  self->pyramid = pyramid;
  self->ready (self->user_data);
}

static void
set_file (GsPicturePainter *self, GBytes *file)
{
  gs_picture_painter_clear (self);
  if (file == NULL)
    return;

  self->file = g_bytes_ref (file);
  self->pyramid =
      self->ready != NULL ? gs_pyramid_find (file) : gs_pyramid_obtain (file, NULL, NULL);
  if (self->pyramid != NULL || self->ready == NULL)
    return;

  self->decoding = g_cancellable_new ();

  g_autoptr (GTask) task = g_task_new (NULL, self->decoding, on_decoded, self);

  g_task_set_task_data (task, g_bytes_ref (file), (GDestroyNotify) g_bytes_unref);
  g_task_run_in_thread (task, decode_in_thread);
}

/* From the pixels of a copy of the picture that is @width by @height, to those of the viewport. */
static GsTransform
place_in_view (const GsPicture *picture, const GsViewport *viewport, double width, double height)
{
  const GsTransform *placement = &picture->placement;
  const GsPoint origin =
      gs_viewport_point_to_pixel (viewport, (GsPoint){ placement->x0, placement->y0 });
  const double across = viewport->scale * picture->width / width;
  const double down = viewport->scale * picture->height / height;

  return (GsTransform){ placement->xx * across,
                        placement->yx * across,
                        placement->xy * down,
                        placement->yy * down,
                        origin.x,
                        origin.y };
}

/* How many pixels the device can show along one pixel of the viewport. */
static double
get_resolution (cairo_t *cr)
{
  cairo_surface_t *target = cairo_get_target (cr);
  const cairo_surface_type_t type = cairo_surface_get_type (target);
  GsPoint scale;
  GsPoint step = { 1, 0 };

  cairo_surface_get_device_scale (target, &scale.x, &scale.y);
  cairo_user_to_device_distance (cr, &step.x, &step.y);
  if (type != CAIRO_SURFACE_TYPE_IMAGE && type != CAIRO_SURFACE_TYPE_XLIB)
    scale.x *= PAPER_PIXELS_PER_POINT;
  return scale.x * hypot (step.x, step.y);
}

/* The pixels of a picture, or of a copy of it, that the clip leaves; with a margin for blending. */
static GsBox
find_visible (cairo_t *cr, const GsTransform *to_view, int width, int height)
{
  GsRect seen = gs_get_clip_extents (cr);
  GsTransform from_view;

  if (!gs_transform_invert (to_view, &from_view))
    return GS_BOX_EMPTY;
  gs_transform_rectangle (&from_view, &seen.min, &seen.max);
  if (!(seen.min.x < width && seen.min.y < height && seen.max.x > 0 && seen.max.y > 0))
    return GS_BOX_EMPTY;
  seen =
      gs_rect_intersect (gs_rect_grow (seen, 2, 2), (GsRect){ .max = { width - 1, height - 1 } });
  return (GsBox){ { (gint64) seen.min.x, (gint64) seen.min.y },
                  { (gint64) seen.max.x, (gint64) seen.max.y } };
}

/* Makes user space that of the pixels from @first on. FALSE where cairo would fail at it. */
static gboolean
enter_pixels (cairo_t *cr, const GsTransform *to_view, GsCell first)
{
  const GsPoint origin =
      gs_transform_apply (to_view, (GsPoint){ (double) first.column, (double) first.row });
  const cairo_matrix_t matrix = { to_view->xx, to_view->yx, to_view->xy,
                                  to_view->yy, origin.x,    origin.y };
  const double area = fabs (gs_transform_get_determinant (to_view));
  const double longest = fmax (hypot (matrix.xx, matrix.yx), hypot (matrix.xy, matrix.yy));

  /* Its coordinates are fixed-point numbers, which hold a pixel neither huge nor a sliver. */
  if (!(longest < 1e5 && area / longest > 1e-3))
    return FALSE;
  cairo_transform (cr, &matrix);
  return TRUE;
}

/* Lends cairo only the pixels in view, which also keeps each page of a poster small. */
static void
paint_level (cairo_t *cr, const GsPyramidLevel *level, GsBox part, double opacity)
{
  cairo_surface_t *surface = cairo_image_surface_create_for_data (
      (guchar *) (level->pixels + part.first.row * level->width + part.first.column),
      CAIRO_FORMAT_ARGB32, (int) gs_box_columns (part), (int) gs_box_rows (part), level->width * 4);

  cairo_set_source_surface (cr, surface, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
  cairo_paint_with_alpha (cr, opacity);

  /* A surface that only writes at the end of its page takes a copy now. */
  cairo_surface_finish (surface);
  cairo_surface_destroy (surface);
}

/* Uses the smallest level that still has a pixel for each of the device's. */
static void
draw_pyramid (cairo_t *cr, const GsPyramid *pyramid, const GsPicture *picture,
              const GsViewport *viewport)
{
  const double resolution = get_resolution (cr);

  for (int i = 0; i < pyramid->n_levels; i++)
    {
      const GsPyramidLevel *level = &pyramid->levels[i];
      const GsTransform to_view = place_in_view (picture, viewport, level->width, level->height);
      const double pixel_size = resolution * sqrt (fabs (gs_transform_get_determinant (&to_view)));
      const GsBox part = find_visible (cr, &to_view, level->width, level->height);

      if (pixel_size <= 0.5 || MAX (gs_box_columns (part), gs_box_rows (part)) > MAX_SURFACE_SIDE)
        continue;
      if (gs_box_is_empty (part) || !enter_pixels (cr, &to_view, part.first))
        return;
      if (cairo_surface_get_type (cairo_get_group_target (cr)) == CAIRO_SURFACE_TYPE_IMAGE)
        gs_resample_paint (cr, level, part.first, picture->opacity);
      else
        paint_level (cr, level, part, picture->opacity);
      return;
    }
}

static void
draw_stand_in (cairo_t *cr, const GsPicture *picture, const GsViewport *viewport,
               gboolean is_damaged)
{
  const GsColour grey = { 0.5, 0.5, 0.5, 0.15 };
  const int side = 1000;
  const GsTransform to_view = place_in_view (picture, viewport, side, side);
  const GsBox part = find_visible (cr, &to_view, side, side);

  if (gs_box_is_empty (part) || !enter_pixels (cr, &to_view, part.first))
    return;

  cairo_rectangle (cr, 0, 0, (double) gs_box_columns (part), (double) gs_box_rows (part));
  cairo_clip (cr);
  gs_set_source_colour (cr, grey);
  cairo_paint (cr);
  if (!is_damaged)
    return;

  cairo_translate (cr, (double) -part.first.column, (double) -part.first.row);
  gs_trace_segment (cr, (GsPoint){ 0, 0 }, (GsPoint){ side, side });
  gs_trace_segment (cr, (GsPoint){ side, 0 }, (GsPoint){ 0, side });
  gs_stroke (cr, grey, side / 100.0);
}

void
gs_picture_painter_draw (GsPicturePainter *self, cairo_t *cr, const GsPicture *picture,
                         const GsViewport *viewport)
{
  g_return_if_fail (self != NULL);
  g_return_if_fail (cr != NULL);
  g_return_if_fail (picture != NULL);
  g_return_if_fail (viewport != NULL);

  if (picture->file != self->file)
    set_file (self, picture->file);
  if (picture->file == NULL || picture->opacity <= 0)
    return;

  cairo_save (cr);
  cairo_rectangle (cr, 0, 0, viewport->width, viewport->height);
  cairo_clip (cr);
  if (self->pyramid != NULL && self->pyramid->n_levels > 0)
    draw_pyramid (cr, self->pyramid, picture, viewport);
  else
    draw_stand_in (cr, picture, viewport, self->pyramid != NULL);
  cairo_restore (cr);
}
