/* The outlines of reach, and the names of the paces that are shown together. Far out, the shader
 * marks the outlines. */
#include "paint/map/layers.h"

#include "core/base/words.h"
#include "paint/map/outline.h"
#include "paint/map/pill.h"
#include "paint/map/shader.h"

#include <math.h>

#define LEAST_BEADED_SCALE 14
#define MAX_NAMED_CELLS 1000000 /* in view, for a place to be sought among them */

static void
read_turns (GsSampler *sampler, gconstpointer reach, gint64 row, guint16 *values)
{
  gs_sampler_read_layer (sampler, gs_reach_get_cells (reach), row, values);
  gs_reach_values_to_turns (values, gs_sampler_count (sampler));
}

static void
read_limit (GsSampler *sampler, gconstpointer reach, gint64 row, guint16 *values)
{
  const int count = gs_sampler_count (sampler);

  gs_sampler_read_layer (sampler, gs_reach_get_cells (reach), row, values);
  for (int i = 0; i < count; i++)
    values[i] = values[i] != 0;
}

static void
draw_outline (const GsPass *pass, GsSampleFunc read, const GsReach *reach, double width)
{
  g_auto (GsSides) sides = gs_outline_find (pass, pass->box, read, reach);

  gs_outline_stroke (&sides, pass, gs_trace_side, pass->theme->reach, width);

  /* A bead on each side tells it from every other line, without colour. */
  if (pass->viewport.scale >= LEAST_BEADED_SCALE)
    gs_outline_stroke (&sides, pass, gs_trace_side_bead, pass->theme->reach, 2 + 2 * width);
}

void
gs_draw_reach_outlines (const GsPass *pass)
{
  const GsScene *scene = pass->scene;

  if (pass->is_far)
    return;
  for (guint i = 0; i < scene->n_paces; i++)
    if (scene->paces[i].reach != scene->reach)
      draw_outline (pass, read_limit, scene->paces[i].reach, 1.1);
  if (scene->reach != NULL)
    draw_outline (pass, read_turns, scene->reach, 2);
}

typedef struct
{
  const GArray *obstacles;
  GsPatch pill;
  double least_miss;
} Search;

/* The best place is free, whole in view, and most nearly above the start. */
static void
try_side (const GsPass *pass, GsCell cell, int side, guint16 own, guint16 other, gpointer user_data)
{
  Search *search = user_data;
  const GsPoint start = gs_pass_centre (pass, gs_pass_get_start (pass));
  const GsPoint at = gs_point_between (gs_pass_corner (pass, cell, side),
                                       gs_pass_corner (pass, cell, side + 1), 0.5);
  const GsPoint half = search->pill.half_size;
  /* The nudge settles ties between left and right the same way in every frame. */
  const double miss = fabs (atan2 (at.x - start.x, start.y - at.y) - 0.01);

  if (miss < search->least_miss && at.x - half.x > pass->rim.x && at.y - half.y > pass->rim.y
      && at.x + half.x < pass->viewport.width && at.y + half.y < pass->viewport.height
      && gs_obstacles_leave_free (search->obstacles, (GsPatch){ at, half }))
    {
      search->least_miss = miss;
      search->pill.centre = at;
    }
}

void
gs_draw_pace_names (const GsPass *pass)
{
  if (pass->scene->n_paces == 0 || pass->is_far)
    return;

  g_autoptr (GArray) obstacles = gs_obstacles_list (pass);

  for (guint i = 0; i < pass->scene->n_paces; i++)
    {
      const GsPaceReach *pace = &pass->scene->paces[i];
      const GsBox box = gs_box_intersect (
          gs_pass_get_seen_box (pass),
          gs_box_grow (gs_layer_get_extent (gs_reach_get_cells (pace->reach)), 1));
      Search search = { obstacles,
                        gs_pill_set_text (
                            pass, pass->is_for_file ? pace->name : gs_name_to_display (pace->name)),
                        INFINITY };

      if (gs_box_count (box) <= MAX_NAMED_CELLS)
        gs_outline_foreach (pass, box, read_limit, pace->reach, try_side, &search);
      if (!isfinite (search.least_miss))
        continue;
      g_array_append_val (obstacles, search.pill);
      gs_pill_draw (pass, search.pill, pass->theme->reach);
    }
}
