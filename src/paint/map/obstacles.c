#include "paint/map/obstacles.h"

#include "paint/map/shapes.h"

#include <math.h>

#define ZOOM_BUTTONS ((GsPoint){ 160, 60 })
#define CLEARANCE 3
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
  const double size = gs_painter_get_marker_radius (&pass->viewport);
  g_autoptr (GArray) places = gs_places_list (pass->map->places);

  for (guint i = 0; i < places->len; i++)
    {
      const GsPoint at = gs_pass_centre (pass, g_array_index (places, GsPlace, i).cell);

      add (pass, obstacles, (GsPatch){ { at.x, at.y + size }, { 2 * size, size } });
    }
}

GArray *
gs_obstacles_list (const GsPass *pass)
{
  const GsMap *map = pass->map;
  const GsRoute *route = pass->scene->route;
  const double radius = gs_painter_get_marker_radius (&pass->viewport);
  GArray *obstacles = g_array_new (FALSE, FALSE, sizeof (GsPatch));

  if (!pass->theme->is_for_print)
    add (pass, obstacles,
         (GsPatch){ { pass->viewport.width, pass->viewport.height }, ZOOM_BUTTONS });
  for (guint i = 0; i < map->stops->len; i++)
    add (pass, obstacles,
         (GsPatch){ gs_pass_centre (pass, g_array_index (map->stops, GsCell, i)),
                    { radius, radius } });
  add_line (pass, obstacles, gs_pass_centre (pass, gs_map_get_start (map)),
            gs_pass_centre (pass, gs_map_get_target (map)));
  if (route != NULL && route->cells != NULL)
    add_route (pass, obstacles, route->cells);
  if (!pass->is_far)
    add_names (pass, obstacles);
  return obstacles;
}

gboolean
gs_obstacles_leave_free (const GArray *obstacles, GsPatch patch)
{
  for (guint i = 0; i < obstacles->len; i++)
    {
      const GsPatch *other = &g_array_index (obstacles, GsPatch, i);

      if (fabs (patch.centre.x - other->centre.x)
              < patch.half_size.x + other->half_size.x + CLEARANCE
          && fabs (patch.centre.y - other->centre.y)
                 < patch.half_size.y + other->half_size.y + CLEARANCE)
        return FALSE;
    }
  return TRUE;
}
