#include "config.h"

#include "core/map/map-settings.h"

#include "core/base/amount-text.h"
#include "core/base/error.h"
#include "core/base/unit.h"
#include "core/map/scenario.h"

#include <glib/gi18n.h>

gboolean
gs_setting_parse_bounds (const GsSetting *self, gpointer owner, const char *text, GError **error)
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
gs_setting_format_bounds (const GsSetting *self, gconstpointer owner)
{
  const GsMap *map = ((const GsScenario *) owner)->map;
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
gs_setting_parse_cell_size (const GsSetting *self, gpointer holder, const char *text,
                            GError **error)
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
gs_setting_format_map_length (const GsSetting *self, gconstpointer holder)
{
  const GsMap *map = holder;
  const GsAmount length = GS_SETTING_FIELD (GsAmount, self, map);
  g_autofree char *number = gs_amount_to_text (length);

  return length.numerator > 0 ? g_strconcat (number, " ", map->unit, NULL) : g_strdup ("");
}

gboolean
gs_setting_parse_second_unit (const GsSetting *self, gpointer holder, const char *text,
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
gs_setting_parse_ground (const GsSetting *self, gpointer holder, const char *text, GError **error)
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
gs_setting_format_ground (const GsSetting *self, gconstpointer holder)
{
  const GsMap *map = holder;
  const GsTerrain *ground = gs_palette_get (map->terrains, map->ground);

  return ground->blocks_movement ? g_strdup (ground->name) : gs_amount_to_text (ground->cost);
}

gboolean
gs_setting_parse_level_size (const GsSetting *self, gpointer holder, const char *text,
                             GError **error)
{
  GsMap *map = holder;
  g_autofree char *tidy = gs_text_tidy (text);

  if (*tidy != '\0')
    return gs_map_parse_length (map, tidy, &map->level_size, error);
  map->level_size = GS_WHOLE (0);
  return TRUE;
}
