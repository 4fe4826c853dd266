/* The outlines of the map itself and of areas. Far out, the shader marks those of areas. */
#include "paint/map/layers.h"

#include "paint/map/outline.h"

static void
read_off_map (GsSampler *sampler, gconstpointer map, gint64 row, guint16 *values)
{
  gs_sampler_read_off_map (sampler, map, row, values);
}

static void
trace_bounds (const GsPass *pass)
{
  GsPoint min;
  GsPoint max;

  gs_tiling_measure_box (pass->tiling, pass->map->bounds, &min, &max);

  const GsPoint corners[] = { min, { max.x, min.y }, max, { min.x, max.y } };

  for (int i = 0; i < 4; i++)
    gs_pass_trace_line (pass, gs_pass_to_pixel (pass, corners[i]),
                        gs_pass_to_pixel (pass, corners[(i + 1) % 4]));
}

void
gs_draw_border (const GsPass *pass)
{
  const GsTheme *theme = pass->theme;
  const GsColour colour = gs_colour_with_alpha (theme->ink, theme->is_high_contrast ? 1 : 0.3);

  /* In print, the grid's own lines end the map. */
  if (!pass->shows_border || (theme->is_for_print && !pass->is_far))
    return;
  if (!pass->is_far)
    {
      g_auto (GsSides) sides = gs_outline_find (pass, pass->box, read_off_map, pass->map);

      gs_outline_stroke (&sides, pass, gs_trace_side, colour, 1.2);
    }
  else if (gs_map_is_bounded (pass->map))
    {
      trace_bounds (pass);
      gs_pass_stroke (pass, colour, 1);
    }
}

void
gs_draw_area_outline (const GsPass *pass)
{
  if (pass->scene->area == NULL || pass->is_far)
    return;

  g_auto (GsSides) sides = gs_outline_find (pass, pass->box, gs_sample_layer, pass->scene->area);

  gs_outline_stroke (&sides, pass, gs_trace_side, pass->theme->area, 3);
}
