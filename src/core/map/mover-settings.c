#include "config.h"

#include "core/map/mover-settings.h"

#include "core/base/amount-text.h"
#include "core/base/error.h"
#include "core/map/facing.h"
#include "core/map/scenario.h"

#include <glib/gi18n.h>

gboolean
gs_setting_parse_turn_word (const GsSetting *self, gpointer holder, const char *text,
                            GError **error)
{
  GsMover *mover = holder;
  g_autofree char *word = g_strstrip (g_utf8_make_valid (text, -1));

  if (*word == '\0' || *word == '/' || g_str_has_suffix (word, "/"))
    return gs_fail (error, GS_ERROR_VALUE, _ ("A word is needed, such as day or watch/watches"));
  g_free (mover->turn_word);
  mover->turn_word = g_steal_pointer (&word);
  return TRUE;
}

gboolean
gs_setting_parse_max_climb (const GsSetting *self, gpointer holder, const char *text,
                            GError **error)
{
  GsMover *mover = holder;
  g_autofree char *tidy = gs_text_tidy (text);
  gint64 levels = -1;

  if (*tidy != '\0' && g_ascii_strcasecmp (tidy, "none") != 0
      && !gs_count_parse (tidy, 0, 2 * GS_MAX_LEVEL, &levels, error))
    return FALSE;
  mover->max_climb = (int) levels;
  return TRUE;
}

char *
gs_setting_format_max_climb (const GsSetting *self, gconstpointer holder)
{
  const GsMover *mover = holder;

  return mover->max_climb < 0 ? g_strdup ("none") : g_strdup_printf ("%d", mover->max_climb);
}

gboolean
gs_setting_parse_points (const GsSetting *self, gpointer owner, const char *text, GError **error)
{
  const GsScenario *scenario = owner;
  GsMover *mover = scenario->mover;
  GsPace *pace = (GsPace *) gs_mover_get_pace (mover);

  if (!gs_map_parse_points (scenario->map, text, pace != NULL ? &pace->points : &mover->points,
                            error))
    return FALSE;
  if (pace != NULL)
    pace->times = GS_WHOLE (0);
  return TRUE;
}

char *
gs_setting_format_points (const GsSetting *self, gconstpointer owner)
{
  return gs_amount_to_text (gs_mover_get_points (((const GsScenario *) owner)->mover));
}

gboolean
gs_setting_parse_pace (const GsSetting *self, gpointer holder, const char *text, GError **error)
{
  GsMover *mover = holder;
  g_autofree char *name = g_strstrip (g_utf8_make_valid (text, -1));
  const int position = *name != '\0' ? gs_paces_find (mover->paces, name) : 0;
  g_autoptr (GString) names = g_string_new (NULL);

  if (position >= 0)
    {
      mover->pace = (guint) position;
      return TRUE;
    }
  if (mover->paces->len == 0)
    return gs_fail (error, GS_ERROR_VALUE, _ ("These rules have no paces"));
  for (guint i = 0; i < mover->paces->len; i++)
    g_string_append_printf (names, "%s%s", i > 0 ? ", " : "",
                            g_array_index (mover->paces, GsPace, i).name);
  return gs_fail (error, GS_ERROR_VALUE, _ ("“%s” is not one of: %s"), name, names->str);
}

char *
gs_setting_format_pace (const GsSetting *self, gconstpointer holder)
{
  const GsPace *pace = gs_mover_get_pace (holder);

  return g_strdup (pace != NULL ? pace->name : "");
}

gboolean
gs_setting_parse_start_facing (const GsSetting *self, gpointer owner, const char *text,
                               GError **error)
{
  const GsScenario *scenario = owner;
  GsMover wanted = *scenario->mover;

  if (!gs_setting_parse_facing (self, &wanted, text, error)
      || !gs_facing_check (scenario->map, wanted.facing, error))
    return FALSE;
  scenario->mover->facing = wanted.facing;
  return TRUE;
}

char *
gs_setting_format_start_facing (const GsSetting *self, gconstpointer owner)
{
  return gs_setting_format_by_kind (self, ((const GsScenario *) owner)->mover);
}
