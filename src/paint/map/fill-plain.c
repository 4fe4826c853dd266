#include "paint/map/fills.h"

#include "paint/map/shader.h"

typedef struct
{
  GsPixel pixel;
  guint8 hatches;
  GsCell cell;
} Fill;

static int
compare_fills (gconstpointer a, gconstpointer b)
{
  const Fill *first = a;
  const Fill *second = b;

  return (first->pixel > second->pixel) - (first->pixel < second->pixel);
}

/* The cells that are not just @background, sorted by colour. */
static GArray *
list_fills (const GsPass *pass, GsPixel background)
{
  const GsBox box = pass->box;
  g_autoptr (GsShader) shader = gs_shader_new (pass, gs_sampler_new_for_box (box));
  GArray *fills = g_array_new (FALSE, FALSE, sizeof (Fill));

  for (gint64 row = box.first.row; row <= box.last.row; row++)
    {
      const GsShadedRow *shaded = gs_shader_get_row (shader, row);

      for (gint64 i = 0; i < gs_box_columns (box); i++)
        {
          const Fill fill = { shaded->pixels[i],
                              shaded->hatches != NULL ? shaded->hatches[i] : 0,
                              { box.first.column + i, row } };

          if (fill.pixel != background || fill.hatches != 0)
            g_array_append_val (fills, fill);
        }
    }
  g_array_sort (fills, compare_fills);
  return fills;
}

static void
draw_hatch (const GsPass *pass, const GArray *fills, GsHatchKind kind)
{
  const GsHatch hatch = gs_hatch_get_for_pass (kind, pass);

  for (guint i = 0; i < fills->len; i++)
    if (g_array_index (fills, Fill, i).hatches & 1 << kind)
      gs_pass_trace_cell (pass, g_array_index (fills, Fill, i).cell, 1);
  if (!cairo_has_current_point (pass->cr))
    return;

  cairo_save (pass->cr);
  cairo_clip (pass->cr);
  gs_hatch_draw (&hatch, pass->cr, pass->min, pass->max);
  cairo_restore (pass->cr);
}

void
gs_fill_cells_plainly (const GsPass *pass)
{
  const gboolean has_picture = pass->is_over_picture;
  g_autoptr (GArray) fills =
      list_fills (pass, has_picture ? 0 : gs_colour_to_pixel (pass->theme->paper));

  if (!has_picture && !pass->is_transparent)
    {
      gs_set_source_colour (pass->cr, pass->theme->paper);
      cairo_paint (pass->cr);
    }

  /* Cells of one colour make one path, so that no seam shows between them. */
  for (guint i = 0; i < fills->len; i++)
    {
      const Fill *fill = &g_array_index (fills, Fill, i);

      gs_pass_trace_cell (pass, fill->cell, 1);
      if (i + 1 == fills->len || fill[1].pixel != fill->pixel)
        {
          gs_set_source_colour (pass->cr, gs_pixel_to_colour (fill->pixel));
          cairo_fill (pass->cr);
        }
    }
  for (GsHatchKind kind = 0; kind < GS_N_HATCHES; kind++)
    draw_hatch (pass, fills, kind);
}
