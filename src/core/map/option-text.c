#include "config.h"

#include "core/map/option-text.h"

#include "core/base/amount-text.h"
#include "core/base/error.h"
#include "core/base/unit.h"
#include "core/map/option.h"

#include <glib/gi18n.h>

/* "endless", or "16x17" with an optional first cell: "16x17@1,1". */
gboolean
gs_option_parse_bounds (const GsSetting *self, gpointer owner, const char *text, GError **error)
{
  GsScenario *scenario = owner;
  g_autofree char *tidy = gs_text_tidy (text);
  g_auto (GStrv) parts = g_strsplit_set (tidy, "xX@", 3);
  GsNumbering offset = gs_map_get_numbering (scenario->map);
  const gint64 start = offset.notation == GS_NOTATION_LABEL ? 1 : 0;
  GsCell first = gs_numbering_flip (&offset, (GsCell){ start, start });
  gint64 columns = 0, rows = 0;

  if (g_ascii_strcasecmp (tidy, "endless") == 0)
    return gs_scenario_set_bounds (scenario, GS_BOX_EMPTY, error);
  if (g_strv_length (parts) < 2)
    return gs_fail (error, GS_ERROR_VALUE, _ ("“%s” is not a size: write it like 16x17"), tidy);

  offset.notation = GS_NOTATION_OFFSET;
  if (!gs_count_parse (parts[0], 1, GS_MAX_CELLS, &columns, error)
      || !gs_count_parse (parts[1], 1, GS_MAX_CELLS, &rows, error)
      || (parts[2] != NULL && !gs_cell_parse (&offset, parts[2], &first, error)))
    return FALSE;
  return gs_scenario_set_bounds (scenario, gs_numbering_span_box (&offset, first, columns, rows),
                                 error);
}

char *
gs_option_format_bounds (const GsSetting *self, gconstpointer owner)
{
  const GsScenario *scenario = owner;
  const GsMap *map = scenario->map;
  const GsBox box = map->bounds;

  if (!gs_map_is_bounded (map))
    return g_strdup ("endless");
  return g_strdup_printf ("%" G_GINT64_FORMAT "x%" G_GINT64_FORMAT "@%" G_GINT64_FORMAT
                          ",%" G_GINT64_FORMAT,
                          gs_box_columns (box), gs_box_rows (box), box.first.column,
                          map->rows_up ? -box.last.row : box.first.row);
}

static void
replace_text (char **field, const char *text)
{
  g_free (*field);
  *field = g_strdup (text);
}

gboolean
gs_option_parse_size (const GsSetting *self, gpointer holder, const char *text, GError **error)
{
  GsMap *map = holder;
  const GsAmount proportion = gs_amount_divide (map->level_size, map->cell_size);
  g_autofree char *unit = NULL;

  if (!gs_length_parse (text, &map->cell_size, &unit, error))
    return FALSE;
  if (*unit != '\0')
    replace_text (&map->unit, unit);

  /* A level keeps its proportion to a cell, unless no file could then hold it. */
  g_autofree char *level = gs_amount_to_text (gs_amount_multiply (proportion, map->cell_size));

  if (!gs_map_parse_length (map, level, &map->level_size, NULL))
    map->level_size = GS_WHOLE (0);
  return TRUE;
}

char *
gs_option_format_size (const GsSetting *self, gconstpointer holder)
{
  const GsMap *map = holder;
  g_autofree char *number = gs_amount_to_text (map->cell_size);

  return g_strconcat (number, " ", map->unit, NULL);
}

gboolean
gs_option_parse_second_unit (const GsSetting *self, gpointer holder, const char *text,
                             GError **error)
{
  GsMap *map = holder;
  g_autofree char *unit = gs_text_tidy (text);
  g_autofree char *known = g_strjoinv (", ", (char **) gs_unit_list ());

  if (*unit != '\0' && !gs_unit_is_known (unit))
    return gs_fail (error, GS_ERROR_VALUE, _ ("“%s” is not one of: %s"), unit, known);
  replace_text (&map->second_unit, unit);
  return TRUE;
}

gboolean
gs_option_parse_turn_word (const GsSetting *self, gpointer holder, const char *text, GError **error)
{
  GsMover *mover = holder;
  g_autofree char *word = g_strstrip (g_utf8_make_valid (text, -1));

  if (*word == '\0' || *word == '/' || g_str_has_suffix (word, "/"))
    return gs_fail (error, GS_ERROR_VALUE, _ ("A word is needed, such as day or watch/watches"));
  replace_text (&mover->turn_word, word);
  return TRUE;
}

char *
gs_option_format_text (const GsSetting *self, gconstpointer holder)
{
  return g_strdup (GS_SETTING_FIELD (char *, self, holder));
}

/* A cost, or the name of a terrain. */
gboolean
gs_option_parse_ground (const GsSetting *self, gpointer holder, const char *text, GError **error)
{
  GsMap *map = holder;
  g_autofree char *name = g_strstrip (g_utf8_make_valid (text, -1));
  GsAmount cost = GS_WHOLE (0);
  guint16 terrain =
      gs_amount_parse (name, &cost, NULL) ? 0 : gs_palette_find_name (map->terrains, name);

  if (terrain == 0 && gs_cost_parse (name, FALSE, &cost, error))
    {
      const GsTerrain *ground = gs_palette_get (map->terrains, map->ground);

      terrain = !ground->blocks_movement && gs_amount_equal (ground->cost, cost)
                    ? map->ground
                    : gs_palette_ensure_cost (map->terrains, cost, error);
    }
  if (terrain != 0)
    gs_map_set_ground (map, terrain);
  return terrain != 0;
}

char *
gs_option_format_ground (const GsSetting *self, gconstpointer holder)
{
  const GsMap *map = holder;
  const GsTerrain *ground = gs_palette_get (map->terrains, map->ground);

  return ground->blocks_movement ? g_strdup (ground->name) : gs_amount_to_text (ground->cost);
}

/* A number of levels, or "none". */
gboolean
gs_option_parse_max_climb (const GsSetting *self, gpointer holder, const char *text, GError **error)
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
gs_option_format_max_climb (const GsSetting *self, gconstpointer holder)
{
  const GsMover *mover = holder;

  return mover->max_climb < 0 ? g_strdup ("none") : g_strdup_printf ("%d", mover->max_climb);
}

gboolean
gs_option_parse_bands (const GsSetting *self, gpointer holder, const char *text, GError **error)
{
  GsMap *map = holder;
  GArray *bands = gs_bands_parse (text, error);

  if (bands != NULL)
    gs_map_take_bands (map, bands);
  return bands != NULL;
}

char *
gs_option_format_bands (const GsSetting *self, gconstpointer holder)
{
  const GsMap *map = holder;

  return gs_bands_to_text (map->bands);
}

gboolean
gs_option_parse_level_size (const GsSetting *self, gpointer holder, const char *text,
                            GError **error)
{
  GsMap *map = holder;
  g_autofree char *tidy = gs_text_tidy (text);

  if (*tidy != '\0')
    return gs_map_parse_length (map, tidy, &map->level_size, error);
  map->level_size = GS_WHOLE (0);
  return TRUE;
}

char *
gs_option_format_level_size (const GsSetting *self, gconstpointer holder)
{
  const GsMap *map = holder;
  g_autofree char *number = gs_amount_to_text (map->level_size);

  return map->level_size.numerator > 0 ? g_strconcat (number, " ", map->unit, NULL) : g_strdup ("");
}

gboolean
gs_option_parse_points (const GsSetting *self, gpointer owner, const char *text, GError **error)
{
  const GsScenario *scenario = owner;
  GsMover *mover = scenario->mover;

  return gs_map_parse_points (scenario->map, text,
                              gs_mover_get_pace (mover) != NULL
                                  ? &g_array_index (mover->paces, GsPace, mover->pace).points
                                  : &mover->points,
                              error);
}

char *
gs_option_format_points (const GsSetting *self, gconstpointer owner)
{
  const GsScenario *scenario = owner;

  return gs_amount_to_text (gs_mover_get_points (scenario->mover));
}

/* A name, or nothing for the first. */
gboolean
gs_option_parse_pace (const GsSetting *self, gpointer holder, const char *text, GError **error)
{
  GsMover *mover = holder;
  g_autofree char *name = g_strstrip (g_utf8_make_valid (text, -1));
  const int position = *name != '\0' ? gs_paces_choose (mover->paces, name, error) : 0;

  if (position >= 0)
    mover->pace = (guint) position;
  return position >= 0;
}

char *
gs_option_format_pace (const GsSetting *self, gconstpointer holder)
{
  const GsPace *pace = gs_mover_get_pace (holder);

  return g_strdup (pace != NULL ? pace->name : "");
}
