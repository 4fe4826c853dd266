#include "config.h"

#include "core/map/avoid.h"

#include "core/base/error.h"
#include "core/base/words.h"

#include <glib/gi18n.h>

#define NOTHING "none"
#define MAX_COMMAS 32 /* in one name */

static gboolean
is_listed (const char *const *names, const char *stored)
{
  while (*names != NULL && !gs_name_matches (*names, stored))
    names++;
  return *names != NULL;
}

/* The parts of the name of @terrain, and then the whole. */
static GStrv
list_names (const GsTerrain *terrain)
{
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();
  g_auto (GStrv) parts = g_strsplit (terrain->name, GS_NAME_JOINER, -1);

  g_strv_builder_addv (names, (const char **) parts);
  g_strv_builder_add (names, terrain->name);
  return g_strv_builder_end (names);
}

static gboolean
is_joined (const char *name)
{
  return strstr (name, GS_NAME_JOINER) != NULL;
}

static gboolean
has_halts_on (const GsMap *map, guint16 id)
{
  const GsTerrain *terrain = gs_palette_get (map->terrains, id);

  return !terrain->no_halt && !gs_terrain_is_solid (terrain) && gs_map_uses_terrain (map, id);
}

/* All the names that a list may hold, each once. With a @map, only those that matter on it. */
static GPtrArray *
list_choices (const GsPalette *terrains, const GsMap *map)
{
  GPtrArray *choices = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint16 id = 1; id <= gs_palette_count (terrains); id++)
    if (map == NULL || has_halts_on (map, id))
      {
        g_auto (GStrv) names = list_names (gs_palette_get (terrains, id));

        for (char **name = names; *name != NULL; name++)
          if (g_hash_table_add (seen, g_utf8_casefold (*name, -1)))
            g_ptr_array_add (choices, g_strdup (*name));
      }
  return choices;
}

void
gs_mover_set_avoided (GsMover *self, const GsPalette *terrains, const char *const *names)
{
  g_return_if_fail (self != NULL && terrains != NULL && names != NULL);

  g_autoptr (GStrvBuilder) avoided = g_strv_builder_new ();
  g_autoptr (GPtrArray) choices = *names != NULL ? list_choices (terrains, NULL) : NULL;

  for (guint i = 0; choices != NULL && i < choices->len; i++)
    if (is_listed (names, choices->pdata[i]))
      g_strv_builder_add (avoided, choices->pdata[i]);
  g_strfreev (self->avoided);
  self->avoided = g_strv_builder_end (avoided);
}

void
gs_mover_add_avoided (GsMover *self, const GsPalette *terrains, const char *const *names)
{
  g_return_if_fail (self != NULL && names != NULL);

  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  g_strv_builder_addv (builder, (const char **) self->avoided);
  g_strv_builder_addv (builder, (const char **) names);

  g_auto (GStrv) all = g_strv_builder_end (builder);

  gs_mover_set_avoided (self, terrains, (const char *const *) all);
}

void
gs_mover_follow_terrains (GsMover *self, const GsPalette *before, const GsPalette *after)
{
  g_return_if_fail (self != NULL && before != NULL && after != NULL);

  const gboolean is_same_size = gs_palette_count (before) == gs_palette_count (after);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  for (guint16 id = 1; is_same_size && id <= gs_palette_count (before); id++)
    {
      const GsTerrain *from = gs_palette_get (before, id);
      const GsTerrain *to = gs_palette_get (after, id);

      /* An entry that only changed places was not renamed. */
      if (gs_mover_avoids (self, from) && !gs_mover_avoids (self, to)
          && gs_palette_find_name (after, from->name) == 0)
        g_strv_builder_add (builder, to->name);
    }

  g_auto (GStrv) renamed = g_strv_builder_end (builder);

  gs_mover_add_avoided (self, after, (const char *const *) renamed);
}

/* Semicolons part the choices, since they may hold commas. */
static gboolean
refuse_name (const char *text, const GPtrArray *choices, GError **error)
{
  g_autofree char *name = g_strstrip (g_strndup (text, strcspn (text, ",")));
  g_autoptr (GString) list = g_string_new (NULL);

  for (guint i = 0; i < choices->len; i++)
    if (!is_joined (choices->pdata[i]))
      g_string_append_printf (list, "%s%s", i > 0 ? "; " : "", gs_name_shorten (choices->pdata[i]));
  return gs_fail (error, GS_ERROR_VALUE, _ ("“%s” is not one of: %s"), gs_name_shorten (name),
                  list->str);
}

/* The choice that *@text begins with, which then moves past it and its comma. A name may hold
 * commas itself, so the longest one wins. */
static const char *
take_name (const char **text, GPtrArray *choices, GError **error)
{
  const char *start = *text;
  const char *found = NULL;
  const char *next = start;

  for (int n_commas = 0; n_commas <= MAX_COMMAS && *next != '\0'; n_commas++)
    {
      const char *end = next + strcspn (next, ",");
      g_autofree char *name = g_strstrip (g_strndup (start, end - start));
      guint position = 0;

      next = *end == ',' ? end + 1 : end;
      if (g_ptr_array_find_with_equal_func (choices, name, (GEqualFunc) gs_name_is_meant,
                                            &position))
        {
          found = choices->pdata[position];
          *text = next;
        }
    }
  if (found == NULL)
    refuse_name (start, choices, error);
  return found;
}

static GStrv
parse_names (const char *text, const GsPalette *terrains, GError **error)
{
  g_autoptr (GPtrArray) choices = list_choices (terrains, NULL);
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();
  g_autofree char *valid = g_strstrip (g_utf8_make_valid (text, -1));
  const char *rest = g_ascii_strcasecmp (valid, NOTHING) == 0 ? "" : valid;

  g_ptr_array_insert (choices, 0, g_strdup (NOTHING));
  while (*rest != '\0')
    {
      const char *name = take_name (&rest, choices, error);

      if (name == NULL)
        return NULL;
      g_strv_builder_add (names, name);
    }
  return g_strv_builder_end (names);
}

gboolean
gs_scenario_avoid (GsScenario *self, const char *text, GError **error)
{
  g_return_val_if_fail (self != NULL && text != NULL, FALSE);

  g_auto (GStrv) names = parse_names (text, self->map->terrains, error);

  if (names != NULL)
    gs_mover_add_avoided (self->mover, self->map->terrains, (const char *const *) names);
  return names != NULL;
}

GStrv
gs_scenario_list_avoidable (const GsScenario *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  g_autoptr (GPtrArray) choices = list_choices (self->map->terrains, self->map);
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  for (guint i = 0; i < choices->len; i++)
    if (!is_joined (choices->pdata[i])
        || is_listed ((const char *const *) self->mover->avoided, choices->pdata[i]))
      g_strv_builder_add (names, choices->pdata[i]);
  return g_strv_builder_end (names);
}

gboolean
gs_setting_parse_avoided (const GsSetting *self, gpointer owner, const char *text, GError **error)
{
  GsScenario *scenario = owner;
  g_auto (GStrv) names = parse_names (text, scenario->map->terrains, error);

  if (names != NULL)
    gs_mover_set_avoided (scenario->mover, scenario->map->terrains, (const char *const *) names);
  return names != NULL;
}

char *
gs_setting_format_avoided (const GsSetting *self, gconstpointer owner)
{
  const GsScenario *scenario = owner;
  char **avoided = scenario->mover->avoided;

  return *avoided != NULL ? g_strjoinv (",", avoided) : g_strdup (NOTHING);
}
