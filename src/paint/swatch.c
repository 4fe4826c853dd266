/* The part of painter.h that shows one entry of a palette. */
#include "paint/painter.h"

#include "paint/map/hatch.h"
#include "paint/map/layers.h"
#include "paint/map/shapes.h"

void
gs_paint_swatch (cairo_t *cr, const GsTerrain *entry, gboolean is_edge, const GsTheme *theme,
                 double size)
{
  const GsColour colour = is_edge ? theme->paper : gs_theme_get_terrain_colour (theme, entry);
  const GsPoint min = { 0.5, 0.5 };
  const GsPoint max = { size - 0.5, size - 0.5 };

  cairo_save (cr);
  cairo_new_path (cr);
  gs_trace_rounded_box (cr, min, max, size / 5);
  gs_set_source_colour (cr, colour);
  cairo_fill_preserve (cr);
  gs_set_source_colour (cr, gs_colour_with_alpha (theme->ink, theme->is_high_contrast ? 1 : 0.3));
  cairo_set_line_width (cr, 1);
  cairo_stroke_preserve (cr);
  cairo_clip (cr);

  if (is_edge)
    {
      const GsPoint ends[] = { { size * 0.2, size * 0.8 }, { size * 0.8, size * 0.2 } };

      cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
      gs_draw_feature (&(GsPass){ .cr = cr, .theme = theme, .is_vector = TRUE }, entry, ends, 1,
                       size * 0.19);
    }
  else if (entry->blocks_movement)
    {
      const GsHatch hatch = gs_hatch_get (gs_hatch_choose_for_blocked (theme, colour), theme, 24);

      gs_hatch_draw (&hatch, cr, min, max);
    }
  cairo_restore (cr);
}
