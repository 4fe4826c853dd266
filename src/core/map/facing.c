#include "config.h"

#include "core/map/facing.h"

#include "core/base/error.h"

#include <glib/gi18n.h>
#include <math.h>

#define N_POINTS 8 /* of the compass */

int
gs_map_count_facings (const GsMap *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->grid == GS_GRID_TRIANGLE ? 0 : gs_map_count_directions (self);
}

static GsPoint
direction_to_vector (const GsMap *map, int direction)
{
  const GsTiling *tiling = gs_map_get_tiling (map);
  const GsPoint faced =
      gs_tiling_centre_point (tiling, gs_take_step (tiling, (GsCell){ 0, 0 }, direction));
  const double length = hypot (faced.x, faced.y);

  return (GsPoint){ faced.x / length, faced.y / length };
}

GsFacing
gs_facing_from_direction (const GsMap *map, int direction)
{
  const GsPoint vector = direction_to_vector (map, direction);
  const long point = lround (atan2 (vector.x, -vector.y) * N_POINTS / (2 * G_PI));

  return (GsFacing) (GS_FACING_N + (point + N_POINTS) % N_POINTS);
}

int
gs_facing_to_direction (const GsMap *map, GsFacing facing)
{
  int direction = gs_map_count_facings (map) - 1;

  while (direction >= 0 && gs_facing_from_direction (map, direction) != facing)
    direction--;
  return direction;
}

GsFacing
gs_facing_turn (const GsMap *map, GsFacing facing, int sides)
{
  g_return_val_if_fail (gs_facing_to_direction (map, facing) >= 0, facing);

  const int step = sides > 0 ? 1 : N_POINTS - 1;

  for (int left = ABS (sides); left > 0;)
    {
      facing = (GsFacing) (GS_FACING_N + ((int) facing - GS_FACING_N + step) % N_POINTS);
      if (gs_facing_to_direction (map, facing) >= 0)
        left--;
    }
  return facing;
}

GsPoint
gs_facing_to_vector (const GsMap *map, GsFacing facing)
{
  const int direction = gs_facing_to_direction (map, facing);
  const double angle = ((int) facing - GS_FACING_N) * 2 * G_PI / N_POINTS;

  return direction >= 0 ? direction_to_vector (map, direction)
                        : (GsPoint){ sin (angle), -cos (angle) };
}

GsFacing
gs_facing_find_nearest (const GsMap *map, GsPoint vector)
{
  int best = 0;

  if (gs_map_count_facings (map) == 0)
    return GS_FACING_ANY;
  for (int direction = 1; direction < gs_map_count_facings (map); direction++)
    if (gs_point_dot (direction_to_vector (map, direction), vector)
        > gs_point_dot (direction_to_vector (map, best), vector))
      best = direction;
  return gs_facing_from_direction (map, best);
}

gboolean
gs_facing_check (const GsMap *map, GsFacing facing, GError **error)
{
  if (facing == GS_FACING_ANY || gs_facing_to_direction (map, facing) >= 0)
    return TRUE;
  if (gs_map_count_facings (map) == 0)
    return gs_fail (error, GS_ERROR_VALUE, _ ("Triangles have no facing"));

  g_autoptr (GString) words = g_string_new (NULL);

  for (GsFacing each = GS_FACING_N; each <= GS_FACING_NW; each++)
    if (gs_facing_to_direction (map, each) >= 0)
      g_string_append_printf (words, "%s%s", words->len > 0 ? ", " : "",
                              gs_facing_choices[each].word);
  return gs_fail (error, GS_ERROR_VALUE, _ ("This grid has no facing “%s”: use one of %s"),
                  gs_facing_choices[facing].word, words->str);
}
