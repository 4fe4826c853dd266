/* Levels as relief: a tint that deepens with height, and contours with a shadow. */
#include "paint/map/layers.h"

#include "paint/map/sides.h"

#include <math.h>

#define N_VALUES (2 * GS_MAX_LEVEL + 1)
#define LEAST_SPAN 3   /* so that a first hill is not tinted like a summit */
#define FIRST_TINT 0.3 /* the share of the full tint that one level gets */
#define LEAST_CONTOURED_SCALE 6

static void
find_range (const GsMap *map, int *lowest, int *highest)
{
  const gboolean is_all_painted =
      gs_map_is_bounded (map) && gs_layer_count (map->levels) >= gs_box_count (map->bounds);

  *lowest = is_all_painted ? GS_MAX_LEVEL : 0;
  *highest = -*lowest;
  for (int level = -GS_MAX_LEVEL; level <= GS_MAX_LEVEL; level++)
    if (level != 0 && gs_layer_count_value (map->levels, gs_level_to_value (level)) > 0)
      {
        *lowest = MIN (*lowest, level);
        *highest = MAX (*highest, level);
      }
}

void
gs_shade_levels (const GsPass *pass, GsShader *shader)
{
  int lowest = 0;
  int highest = 0;

  /* A picture has its own shading. */
  if (gs_layer_count (pass->map->levels) == 0 || pass->is_over_picture)
    return;
  find_range (pass->map, &lowest, &highest);

  /* Level 0 is plain, or the one nearest to it on a map that lies all above or below. */
  const int plain = CLAMP (0, lowest, highest);
  g_autofree GsPixel *tints = g_new0 (GsPixel, N_VALUES);

  for (int level = lowest; level <= highest; level++)
    {
      const GsColour full = level > plain ? pass->theme->high : pass->theme->low;
      const int span = MAX (level > plain ? highest - plain : plain - lowest, LEAST_SPAN);
      const double share = FIRST_TINT + (1 - FIRST_TINT) * (ABS (level - plain) - 1) / (span - 1);

      if (level != plain)
        tints[gs_level_to_value (level)] =
            gs_colour_to_pixel (gs_colour_with_alpha (full, full.alpha * share));
    }
  gs_shader_add (shader,
                 (GsShade){ gs_sampler_read_layer, pass->map->levels, tints + 1, N_VALUES - 1 });
}

/* Those at a step of one level, or those at a cliff of more. */
typedef struct
{
  GsSides lines;
  GsSides shadows; /* as sides of the higher cell */
} Contours;

static void
add_contour (const GsPass *pass, GsCell cell, int side, guint16 own, guint16 other,
             gpointer steps_and_cliffs)
{
  const int drop = gs_level_from_value (own) - gs_level_from_value (other);
  Contours *contours = (Contours *) steps_and_cliffs + (ABS (drop) > 1);
  const GsCell beyond = pass->tiling->neighbour (pass->tiling, cell, side);

  gs_sides_add (&contours->lines, pass, cell, side);
  if (drop > 0)
    gs_sides_add (&contours->shadows, pass, cell, side);
  else
    gs_sides_add (&contours->shadows, pass, beyond,
                  gs_tiling_side_toward (pass->tiling, beyond, cell));
}

/* The light comes from the top left, so the shadow lies below a side that faces away from it. */
static void
trace_shadow (cairo_t *cr, const GsSide *side, double width)
{
  const double length = hypot (side->beyond.x, side->beyond.y);
  const GsPoint out = { side->beyond.x / length * width / 2, side->beyond.y / length * width / 2 };
  const double inset = fmin (width / 4 / gs_point_distance (side->from, side->to), 0.5);
  const GsPoint from = gs_point_between (side->from, side->to, inset);
  const GsPoint to = gs_point_between (side->to, side->from, inset);

  if (0.7 * out.x + out.y <= 0)
    return;
  cairo_move_to (cr, from.x + out.x, from.y + out.y);
  cairo_line_to (cr, to.x + out.x, to.y + out.y);
}

static void
draw_shadows (const GsPass *pass, GsSides *sides, double share)
{
  const double width = fmin (pass->viewport.scale, 24 + pass->viewport.scale / 2) * share;

  for (int i = 0; i < GS_MAX_SIDES; i++)
    sides->motifs[i].is_snapped = TRUE;
  gs_sides_shape (sides, pass, trace_shadow, width);
  gs_sides_stroke (sides, pass,
                   gs_colour_with_alpha (pass->theme->shadow, pass->theme->shadow.alpha * 0.45),
                   width);
}

void
gs_draw_contours (const GsPass *pass)
{
  const GsTheme *theme = pass->theme;
  const GsColour colour = gs_colour_mix (theme->high, theme->ink, 0.45);
  const GsBox box = gs_map_clip (pass->map, gs_box_grow (pass->box, 1));
  Contours contours[2] = { 0 };

  if (gs_layer_count (pass->map->levels) == 0 || pass->is_far
      || pass->viewport.scale < LEAST_CONTOURED_SCALE)
    return;

  gs_outline_foreach (pass, box, gs_sampler_read_layer, pass->map->levels, add_contour, contours);
  for (int i = 0; i < 2 && !pass->is_over_picture; i++)
    draw_shadows (pass, &contours[i].shadows, 0.11 * (i + 1));
  for (int i = 0; i < 2; i++)
    {
      gs_outline_stroke (&contours[i].lines, pass, GS_OUTLINE_SOLID,
                         gs_colour_with_alpha (colour, i == 0 ? 0.75 : 1), 1.2 * (i + 1));
      gs_sides_clear (&contours[i].lines);
      gs_sides_clear (&contours[i].shadows);
    }
}
