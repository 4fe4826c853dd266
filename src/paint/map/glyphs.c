#include "paint/map/glyphs.h"

#include <math.h>

double
gs_glyphs_get_least_size (const GsPass *pass)
{
  return pass->theme->is_for_print ? 5 : 7.5 * pass->text_scale;
}

GsGlyphs
gs_glyphs_begin (const GsPass *pass, double size, PangoWeight weight)
{
  gs_text_select_font (pass->cr, pass->layout, size, weight);
  return (GsGlyphs){ pass,
                     cairo_get_scaled_font (pass->cr),
                     size,
                     { g_array_new (FALSE, FALSE, sizeof (cairo_glyph_t)),
                       g_array_new (FALSE, FALSE, sizeof (cairo_glyph_t)) } };
}

static gboolean
is_ink_lost (const GsPass *pass, GsCell cell)
{
  const guint16 id = gs_map_get_terrain_id (pass->map, cell);

  return !pass->is_over_picture
         && gs_theme_ink_is_lost_on (pass->theme, gs_pass_get_terrain_colour (pass, id));
}

double
gs_glyphs_measure (const GsGlyphs *self, const char *text)
{
  cairo_text_extents_t extents;

  cairo_scaled_font_text_extents (self->font, text, &extents);
  return extents.x_advance;
}

static void
append (const GsGlyphs *self, GArray *to, const char *text, GsPoint at, double align, double room)
{
  cairo_glyph_t *glyphs = NULL;
  cairo_text_extents_t extents;
  int count = 0;

  if (cairo_scaled_font_text_to_glyphs (self->font, 0, 0, text, -1, &glyphs, &count, NULL, NULL,
                                        NULL)
      != CAIRO_STATUS_SUCCESS)
    return;
  cairo_scaled_font_glyph_extents (self->font, glyphs, count, &extents);
  for (int i = 0; i < count; i++)
    {
      glyphs[i].x += at.x - extents.x_advance * align;
      glyphs[i].y += at.y + 0.35 * self->size;
    }
  if (extents.x_advance <= room)
    g_array_append_vals (to, glyphs, count);
  cairo_glyph_free (glyphs);
}

void
gs_glyphs_add_at (GsGlyphs *self, const char *text, GsPoint at, double align)
{
  append (self, self->glyphs[0], text, at, align, INFINITY);
}

void
gs_glyphs_add (GsGlyphs *self, const char *text, GsCell cell, double rise, double room)
{
  const GsPoint centre = gs_pass_centre (self->pass, cell);

  if (gs_pass_is_near (self->pass, centre, room / 2 + fabs (rise) + self->size))
    append (self, self->glyphs[is_ink_lost (self->pass, cell)], text,
            (GsPoint){ centre.x, centre.y - rise }, 0.5, room);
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

void
gs_glyphs_finish (GsGlyphs *self, GsColour ink)
{
  const GsColour colours[] = { ink, gs_colour_with_alpha (self->pass->theme->paper, 0.85) };

  if (self->pass->is_over_picture)
    draw_halos (self->pass, self->glyphs[0]);
  for (int i = 0; i < 2; i++)
    {
      gs_set_source_colour (self->pass->cr, colours[i]);
      cairo_show_glyphs (self->pass->cr, (const cairo_glyph_t *) self->glyphs[i]->data,
                         (int) self->glyphs[i]->len);
      g_array_unref (self->glyphs[i]);
    }
}
