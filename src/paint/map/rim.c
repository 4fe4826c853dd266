/* The numbers along the top and the left of the map, or of the view where the map goes on. Each
 * stands on the line of its cells, and where that line slants, a tick shows which way it goes. */
#include "paint/map/layers.h"

#include "paint/map/glyphs.h"
#include "paint/map/ruler.h"

#include <math.h>

#define TICK_LENGTH 4
#define GAP 7             /* between the cells and their numbers */
#define FIRST_CENTRE 0.58 /* how far the centres of the outermost cells lie inside the map */

typedef struct
{
  const GsPass *pass;
  GsNumbering numbering;
  GsRuler ruler;
  GsGlyphs *glyphs;
  const GArray *plates;
  double edge; /* how far inward the cells begin */
} Rim;

/* The room that @text takes along the rim. */
static double
measure_number (const Rim *self, const char *text)
{
  return self->ruler.axis == GS_AXIS_ACROSS ? gs_glyphs_measure (self->glyphs, text)
                                            : self->glyphs->size;
}

/* Every number, or every 2nd, 5th, 10th and so on. */
static gint64
choose_interval (const Rim *self, gint64 first, gint64 last)
{
  g_autofree char *least = gs_axis_number_to_display (&self->numbering, self->ruler.axis, first);
  g_autofree char *most = gs_axis_number_to_display (&self->numbering, self->ruler.axis, last);
  const double room = fmax (measure_number (self, least), measure_number (self, most)) + GAP;
  const gint64 interval = gs_text_choose_interval (fabs (self->ruler.step), room);

  /* Numbers that are further apart get wider gaps too. */
  return interval <= 2 ? interval : gs_text_choose_interval (fabs (self->ruler.step), room * 1.6);
}

static void
add_number (const Rim *self, gint64 number)
{
  const GsRuler *ruler = &self->ruler;
  g_autofree char *text = gs_axis_number_to_display (&self->numbering, ruler->axis, number);
  const double reach = measure_number (self, text) / 2;
  const GsPoint at = gs_ruler_locate (ruler, number, self->edge - GAP - self->glyphs->size * 0.4);
  const GsPoint half = { gs_glyphs_measure (self->glyphs, text) / 2, self->glyphs->size * 0.4 };
  const GsPoint centre =
      ruler->axis == GS_AXIS_ACROSS ? at : (GsPoint){ self->edge - GAP - half.x, at.x };

  if (at.x + reach > gs_ruler_turn (ruler, self->pass->inside.max).x
      || at.x - reach < gs_ruler_turn (ruler, self->pass->inside.min).x - GAP)
    return;
  /* The strips outside hide any plate. */
  if (gs_rect_contains (self->pass->inside, centre)
      && gs_patch_touches ((GsPatch){ centre, half }, self->plates, 0))
    return;
  gs_glyphs_add_at (self->glyphs, text, centre, 0.5);
  if (ruler->slant != 0)
    gs_trace_segment (
        self->pass->cr, gs_ruler_turn (ruler, gs_ruler_locate (ruler, number, self->edge)),
        gs_ruler_turn (ruler, gs_ruler_locate (ruler, number, self->edge - TICK_LENGTH)));
}

/* @seen is what can be seen of the map. */
static void
add_numbers (const GsPass *pass, GsAxis axis, GsRect seen, GsGlyphs *glyphs, const GArray *plates)
{
  const GsRuler ruler = gs_ruler_find (pass, axis);
  const GsPoint from = gs_ruler_turn (&ruler, seen.min);
  const GsPoint to = gs_ruler_turn (&ruler, seen.max);
  const Rim self = { pass, gs_map_get_numbering (pass->map), ruler, glyphs, plates, from.y };

  /* Those lines count that pass through a cell on the rim. */
  const double inward =
      from.y + (gs_map_is_bounded (pass->map) ? pass->viewport.scale * FIRST_CENTRE : 0);
  const double slack = pass->viewport.scale * 0.1;
  const double ends[] = { gs_ruler_read (&ruler, (GsPoint){ from.x + slack, inward }),
                          gs_ruler_read (&ruler, (GsPoint){ to.x - slack, inward }) };
  const gint64 first = (gint64) ceil (fmin (ends[0], ends[1]));
  const gint64 last = (gint64) floor (fmax (ends[0], ends[1]));
  const gint64 interval = choose_interval (&self, first, last);

  for (gint64 number = -gs_floor_div (-first, interval) * interval; number <= last;
       number += interval)
    add_number (&self, number);
  gs_stroke (pass->cr, pass->theme->dim_ink, 1);
}

void
gs_draw_rim (const GsPass *pass, const GArray *plates)
{
  const GsRect inside = pass->inside;
  const GsRect seen = gs_rect_intersect (pass->map_rect, inside);

  if (!(pass->scene->shown & GS_SHOW_RIM))
    return;

  if (pass->map_rect.min.x < inside.min.x - 1)
    cairo_rectangle (pass->cr, 0, 0, inside.min.x, inside.max.y);
  if (pass->map_rect.min.y < inside.min.y - 1)
    cairo_rectangle (pass->cr, 0, 0, inside.max.x, inside.min.y);
  gs_fill (pass->cr, pass->theme->off_map);
  if (gs_rect_is_empty (seen))
    return;

  GsGlyphs glyphs =
      gs_glyphs_begin (pass, GS_RIM_TEXT_SIZE * pass->text_scale, PANGO_WEIGHT_NORMAL);

  add_numbers (pass, GS_AXIS_ACROSS, seen, &glyphs, plates);
  add_numbers (pass, GS_AXIS_DOWN, seen, &glyphs, plates);
  gs_glyphs_finish (&glyphs, pass->theme->dim_ink);
}
