#include "config.h"

#include "core/answer/caught-text.h"

#include "core/answer/card.h"
#include "core/answer/range.h"
#include "core/base/words.h"

#include <glib/gi18n.h>

char *
gs_area_to_display (const GsScenario *scenario)
{
  g_return_val_if_fail (scenario != NULL, NULL);

  const GsArea *area = &scenario->overlays.area;
  const char *shape = _ (gs_settings_find (gs_area_settings, "shape")->choices[area->shape].title);
  g_autofree char *size =
      gs_map_length_to_display (scenario->map, gs_scenario_get_area (scenario).size);

  if (gs_area_has_angle (area, scenario->map) && area->angle != GS_DEFAULT_CONE_ANGLE)
    /* Translators: "15 ft Cone, 90°". */
    return g_strdup_printf (C_ ("area", "%s %s, %d°"), size, shape, area->angle);
  /* Translators: "20 ft Burst". */
  return g_strdup_printf (C_ ("area", "%s %s"), size, shape);
}

/* Of all @pieces, or of the allies of @leader. NULL for none. */
static char *
list_names (const GArray *pieces, const GsPlace *leader, guint most)
{
  g_autoptr (GString) names = g_string_new (NULL);
  guint count = 0;

  for (guint i = 0; i < pieces->len; i++)
    {
      const GsPlace *piece = &g_array_index (pieces, GsPlace, i);

      if ((leader == NULL || gs_places_are_allies (leader, piece)) && count++ < most)
        g_string_append_printf (names, "%s%s", count > 1 ? ", " : "", piece->name);
    }
  if (count <= most)
    return count > 0 ? g_strdup (names->str) : NULL;
  /* Translators: some names, and how many are left out. */
  return g_strdup_printf (ngettext ("%s and %u more", "%s and %u more", count - most), names->str,
                          count - most);
}

static GArray *
list_pieces (const GsScene *scene, GsAreaFate fate)
{
  return gs_area_list_pieces (scene->map, scene->area_shape, scene->area_pose,
                              scene->cells[GS_OVERLAY_AREA], fate);
}

static gboolean
ignores_altitude (const GsScene *scene, const GArray *caught)
{
  gboolean has_altitude = scene->area_shape->altitude > 0;

  for (guint i = 0; i < caught->len; i++)
    has_altitude |= g_array_index (caught, GsPlace, i).altitude > 0;
  return has_altitude && scene->map->height_distance == GS_HEIGHT_DISTANCE_IGNORED;
}

/* Those above or below it, who seem on the map to be inside. NULL for none. */
static char *
describe_missed (const GsScene *scene, GsAreaFate fate, guint most)
{
  g_autoptr (GArray) pieces = list_pieces (scene, fate);
  g_autofree char *names = list_names (pieces, NULL, most);

  if (names == NULL)
    return NULL;
  /* Translators: the names of the pieces that are too high, or too low, for an area of effect. */
  return g_strdup_printf (fate == GS_AREA_ABOVE ? _ ("Above it: %s") : _ ("Below it: %s"), names);
}

/* One might take an area that is placed on a flier to start up there. NULL for any other. */
static char *
describe_origin (const GsScene *scene)
{
  const GsPlace *piece = gs_area_find_piece (scene->area_shape, scene->map, scene->scenario->stops,
                                             scene->area_pose->cell);

  if (piece == NULL || piece->altitude == 0 || scene->area_pose->altitude > 0
      || scene->map->height_distance == GS_HEIGHT_DISTANCE_IGNORED)
    return NULL;
  /* Translators: where an area of effect has its origin; the name of a piece in the air. */
  return g_strdup_printf (_ ("It starts on the ground, under %s"), gs_name_shorten (piece->name));
}

static char *
describe_caught (const GsScene *scene, const GArray *pieces, guint most)
{
  g_autofree char *names = list_names (pieces, NULL, most);
  GString *text = g_string_new (NULL);

  if (names == NULL)
    g_string_append (text, _ ("Nobody is caught"));
  else if (ignores_altitude (scene, pieces))
    g_string_printf (text, _ ("Caught, ignoring altitude: %s"), names);
  else
    /* Translators: the names of the pieces inside an area of effect. */
    g_string_printf (text, _ ("Caught: %s"), names);
  gs_append_part (text, describe_missed (scene, GS_AREA_ABOVE, most));
  gs_append_part (text, describe_missed (scene, GS_AREA_BELOW, most));
  gs_append_part (text, describe_origin (scene));
  return g_string_free (text, FALSE);
}

static char *
describe_unseen (const GsPlace *leader)
{
  if (leader == NULL)
    return g_strdup (_ ("The start cannot see its origin"));
  /* Translators: the name of a piece; the origin is that of an area of effect. */
  return g_strdup_printf (_ ("%s cannot see its origin"), gs_name_shorten (leader->name));
}

GsCaughtText
gs_caught_describe (const GsScene *scene, guint most)
{
  g_return_val_if_fail (scene != NULL && scene->area_pose != NULL && most > 0, (GsCaughtText){ 0 });

  const GsPlace *leader = gs_scenario_find_start_piece (scene->scenario);
  g_autoptr (GArray) pieces = list_pieces (scene, GS_AREA_CAUGHT);
  g_autofree char *allies = leader != NULL ? list_names (pieces, leader, most) : NULL;

  return (GsCaughtText){
    gs_places_count_pieces (scene->map->places) > 0 ? describe_caught (scene, pieces, most) : NULL,
    /* Translators: those of them who are on the side of the one who casts it. */
    allies != NULL ? g_strdup_printf (_ ("Own team: %s"), allies) : NULL,
    scene->is_area_seen ? NULL : describe_unseen (leader),
  };
}

void
gs_caught_text_clear (GsCaughtText *text)
{
  g_clear_pointer (&text->caught, g_free);
  g_clear_pointer (&text->allies, g_free);
  g_clear_pointer (&text->unseen, g_free);
}
