#include "config.h"

#include "core/answer/sight-text.h"

#include "core/base/amount-text.h"
#include "core/base/words.h"

#include <glib/gi18n.h>

const char *
gs_sight_verdict_to_display (const GsMap *map, GsSightVerdict verdict)
{
  if (verdict == GS_SIGHT_GRAZING)
    return map->grazing_is_seen ? _ ("Sight is grazing: seen") : _ ("Sight is grazing: unseen");
  return verdict == GS_SIGHT_CLEAR ? _ ("Sight is clear") : _ ("Sight is blocked");
}

char *
gs_blocker_to_display (const GsMap *map, const GsSightRay *ray)
{
  g_return_val_if_fail (map != NULL && ray != NULL && ray->is_stopped, NULL);

  if (ray->blocker != GS_BLOCKER_GROUND)
    return g_strdup (gs_name_to_display (gs_sight_ray_get_blocker (ray, map)->name));

  g_autofree char *level = gs_count_to_display (gs_map_get_level (map, ray->cell));

  /* Translators: a hill that is in the way of sight. */
  return g_strdup_printf (_ ("Level %s ground"), level);
}

static void
append_blocker (GString *text, const GsMap *map, const GsSightRay *ray)
{
  const GsTiling *tiling = gs_map_get_tiling (map);
  g_autofree char *name = gs_blocker_to_display (map, ray);
  g_autofree char *cell = gs_map_cell_to_display (map, ray->cell);
  g_autofree char *beyond =
      ray->side >= 0
          ? gs_map_cell_to_display (map, tiling->neighbour (tiling, ray->cell, ray->side))
          : NULL;

  g_string_append (text, text->len > 0 ? " · " : "");
  if (beyond != NULL)
    /* Translators: an edge feature such as "Wall", and two cells. */
    g_string_append_printf (text, _ ("%s between %s and %s"), name, cell, beyond);
  else if (ray->blocker == GS_BLOCKER_HIDING)
    /* Translators: a terrain such as "Fog", and the cell of one who stands in it. */
    g_string_append_printf (text, _ ("%s hides %s"), name, cell);
  else
    /* Translators: a terrain that is in the way of sight, and its cell. */
    g_string_append_printf (text, C_ ("place", "%s at %s"), name, cell);
}

char *
gs_blockers_to_display (const GsMap *map, const GsSight *sight)
{
  g_return_val_if_fail (map != NULL && sight != NULL, NULL);

  GString *text = g_string_new (NULL);

  for (int i = 0; i < 2; i++)
    if (gs_sight_has_own_blocker (sight, i))
      append_blocker (text, map, &sight->rays[i]);
  return g_string_free (text, text->len == 0);
}

char *
gs_obscuring_to_display (const GsMap *map, const GsSight *sight)
{
  g_return_val_if_fail (map != NULL && sight != NULL, NULL);

  if (sight->obscured == 0)
    return NULL;

  const gulong plural = gs_amount_to_plural (GS_WHOLE (sight->obscured));
  g_autofree char *points = gs_count_to_display (sight->obscured);
  g_autofree char *limit = gs_count_to_display (map->sight_limit);

  if (map->sight_limit == 0)
    return g_strdup_printf (ngettext ("Obscured: %s point", "Obscured: %s points", plural), points);
  return g_strdup_printf (
      ngettext ("Obscured: %s point (limit %s)", "Obscured: %s points (limit %s)", plural), points,
      limit);
}
