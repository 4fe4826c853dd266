/* The outlines of the map itself, of reach and of areas. Far out, the shader marks the last two. */
#include "paint/map/layers.h"

#include "paint/map/outline.h"
#include "paint/map/shader.h"

#define LEAST_BEADED_SCALE 14

static void
read_off_map (GsSampler *sampler, gconstpointer map, gint64 row, guint16 *values)
{
  gs_sampler_read_off_map (sampler, map, row, values);
}

static void
read_layer (GsSampler *sampler, gconstpointer layer, gint64 row, guint16 *values)
{
  gs_sampler_read_layer (sampler, layer, row, values);
}

static void
read_turns (GsSampler *sampler, gconstpointer reach, gint64 row, guint16 *values)
{
  gs_sampler_read_layer (sampler, gs_reach_get_cells (reach), row, values);
  gs_reach_values_to_turns (values, gs_sampler_count (sampler));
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

  /* In print, the grid's own lines end the map. */
  if (!pass->shows_border || (theme->is_for_print && !pass->is_far))
    return;
  if (!pass->is_far)
    gs_trace_outlines (pass, pass->box, read_off_map, pass->map, 1);
  else if (gs_map_is_bounded (pass->map))
    trace_bounds (pass);
  gs_stroke_outlines (pass, gs_colour_with_alpha (theme->ink, theme->is_high_contrast ? 1 : 0.5),
                      1.5);
}

void
gs_draw_reach_outlines (const GsPass *pass)
{
  if (pass->scene->reach == NULL || pass->is_far)
    return;
  gs_trace_outlines (pass, pass->box, read_turns, pass->scene->reach, 1);
  gs_stroke_outlines (pass, pass->theme->reach, 2);

  /* A bead on each side tells it from every other line, without colour. */
  if (pass->viewport.scale < LEAST_BEADED_SCALE)
    return;
  gs_trace_outlines (pass, pass->box, read_turns, pass->scene->reach, 0.01);
  gs_stroke_outlines (pass, pass->theme->reach, 6.5);
}

void
gs_draw_area_outline (const GsPass *pass)
{
  if (pass->scene->area == NULL || pass->is_far)
    return;
  gs_trace_outlines (pass, pass->box, read_layer, pass->scene->area, 1);
  gs_stroke_outlines (pass, pass->theme->area, 3);
}
