#include "paint/map/obstacles.h"

#include "paint/map/tokens.h"

#include "paint/base/shapes.h"

#include <math.h>

#define CLEARANCE 2
#define LINE_SPACING 16
#define MAX_OBSTACLES 2000 /* past this many, there is no free place to be found anyway */

static void
add (const GsPass *pass, GArray *obstacles, GsPatch patch)
{
  if (obstacles->len < MAX_OBSTACLES
      && fabs (patch.centre.x - pass->viewport.width / 2)
             < pass->viewport.width / 2 + patch.half_size.x
      && fabs (patch.centre.y - pass->viewport.height / 2)
             < pass->viewport.height / 2 + patch.half_size.y)
    g_array_append_val (obstacles, patch);
}

static void
add_line (const GsPass *pass, GArray *obstacles, GsPoint from, GsPoint to)
{
  if (!gs_clip_line (&from, &to, (GsPoint){ 0, 0 },
                     (GsPoint){ pass->viewport.width, pass->viewport.height }))
    return;

  const int count = (int) fmin (gs_point_distance (from, to) / LINE_SPACING + 1, MAX_OBSTACLES);

  for (int i = 1; i <= count; i++)
    add (pass, obstacles, (GsPatch){ gs_point_between (from, to, (double) i / count), { 3, 3 } });
}

static void
add_route (const GsPass *pass, GArray *obstacles, const GArray *cells)
{
  GsPoint pen = gs_pass_centre (pass, g_array_index (cells, GsCell, 0));

  for (guint i = 1; i < cells->len && obstacles->len < MAX_OBSTACLES; i++)
    {
      const GsPoint next = gs_pass_centre (pass, g_array_index (cells, GsCell, i));

      if (fabs (next.x - pen.x) + fabs (next.y - pen.y) < LINE_SPACING / 2.0)
        continue;
      add_line (pass, obstacles, pen, next);
      pen = next;
    }
}

static void
add_names (const GsPass *pass, GArray *obstacles)
{
  const double size = pass->marker_radius;
  g_autoptr (GArray) places = gs_places_list (pass->map->places);

  for (guint i = 0; i < places->len; i++)
    {
      const GsPlace *place = &g_array_index (places, GsPlace, i);
      const GsDisc sign = place->team != NULL ? gs_token_locate (pass, place)
                                              : (GsDisc){ gs_pass_centre (pass, place->cell), 0 };

      add (pass, obstacles,
           (GsPatch){ { sign.centre.x, sign.centre.y + size },
                      { MAX (2 * size, sign.radius), size + sign.radius } });
    }
}

GArray *
gs_obstacles_list (const GsPass *pass)
{
  const GsRoute *route = pass->scene->route;
  const double radius = pass->marker_radius;
  GArray *obstacles = g_array_new (FALSE, FALSE, sizeof (GsPatch));

  for (guint i = 0; i < pass->stops->len; i++)
    add (pass, obstacles,
         (GsPatch){ gs_pass_centre (pass, g_array_index (pass->stops, GsCell, i)),
                    { radius * 1.4, radius * (pass->scene->show_rim ? 2.2 : 1) } });
  add_line (pass, obstacles, gs_pass_centre (pass, gs_pass_get_start (pass)),
            gs_pass_centre (pass, gs_pass_get_target (pass)));
  if (route != NULL && route->cells != NULL)
    add_route (pass, obstacles, route->cells);
  if (!pass->is_far)
    add_names (pass, obstacles);
  return obstacles;
}

gboolean
gs_patches_touch (GsPatch a, GsPatch b)
{
  return fabs (a.centre.x - b.centre.x) < a.half_size.x + b.half_size.x + CLEARANCE
         && fabs (a.centre.y - b.centre.y) < a.half_size.y + b.half_size.y + CLEARANCE;
}

gboolean
gs_obstacles_leave_free (const GArray *obstacles, GsPatch patch)
{
  for (guint i = 0; i < obstacles->len; i++)
    if (gs_patches_touch (patch, g_array_index (obstacles, GsPatch, i)))
      return FALSE;
  return TRUE;
}
