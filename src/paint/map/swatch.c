/* The part of painter.h that shows one entry of a palette. */
#include "paint/map/painter.h"

#include "paint/base/shapes.h"
#include "paint/map/hatch.h"
#include "paint/map/layers.h"

void
gs_paint_swatch (cairo_t *cr, const GsTerrain *entry, gboolean is_edge, const GsTheme *theme,
                 double size)
{
  g_return_if_fail (cr != NULL);
  g_return_if_fail (entry != NULL);
  g_return_if_fail (theme != NULL);
  g_return_if_fail (size > 0);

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
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);

  if (is_edge)
    gs_draw_feature_sample (cr, theme, entry, size);
  else
    gs_draw_mark_sample (cr, theme, gs_terrain_get_mark (entry), colour, size);
  if (!is_edge && entry->blocks_movement)
    {
      const GsHatch hatch =
          gs_hatch_get (gs_hatch_choose_for_blocked (theme, entry, colour), theme, 24);

      gs_hatch_draw (&hatch, cr, min, max);
    }
  cairo_restore (cr);
}
