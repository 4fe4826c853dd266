#include "config.h"

#include "cli/map-arguments.h"
#include "core/base/amount-text.h"
#include "core/base/words.h"
#include "core/map/option.h"
#include "core/map/piece-lengths.h"
#include "core/map/terrain-settings.h"

#include <glib/gi18n.h>

/* Cells inside @box by terrain id, with the unpainted ones counted as ground. */
typedef struct
{
  GsBox box;
  gint64 cells[GS_MAX_TERRAINS + 1];
  gint64 n_levelled; /* those off level 0 */
  int lowest;
  int highest;
} Census;

static void
count_cell (GsCell cell, guint16 terrain, gpointer user_data)
{
  Census *census = user_data;

  census->cells[terrain] += gs_box_contains (census->box, cell);
}

static void
count_level (GsCell cell, guint16 value, gpointer user_data)
{
  Census *census = user_data;

  if (!gs_box_contains (census->box, cell))
    return;
  census->n_levelled++;
  census->lowest = MIN (census->lowest, gs_level_from_value (value));
  census->highest = MAX (census->highest, gs_level_from_value (value));
}

static Census *
take_census (const GsScenario *scenario)
{
  const GsMap *map = scenario->map;
  Census *census = g_new0 (Census, 1);
  gint64 painted = 0;

  census->box = gs_scenario_get_extent (scenario);
  gs_layer_foreach (map->cells, count_cell, census);
  for (guint16 id = 1; id <= gs_palette_count (map->terrains); id++)
    painted += census->cells[id];
  census->cells[map->ground] += gs_box_count (census->box) - painted;

  census->lowest = GS_MAX_LEVEL;
  census->highest = -GS_MAX_LEVEL;
  gs_layer_foreach (map->levels, count_level, census);
  if (census->n_levelled < gs_box_count (census->box))
    {
      census->lowest = MIN (census->lowest, 0);
      census->highest = MAX (census->highest, 0);
    }
  return census;
}

static void
report_line (GsReport *report, const char *indent, const char *title, const char *value)
{
  /* Translators: what a line of a report is about, and its value. */
  g_autofree char *line = g_strdup_printf (_ ("%s: %s"), title, value);

  gs_report_line (report, "%s%s", indent, line);
}

/* As the type of value that it is. JSON keys have _ for -. */
static void
report_setting (GsReport *report, const GsSetting *setting, gconstpointer owner)
{
  g_autofree char *key = g_strdelimit (g_strdup (setting->key), "-", '_');
  g_autofree char *value = gs_setting_get (setting, owner);

  if (setting->kind == GS_SETTING_FLAG || setting->kind == GS_SETTING_COUNT)
    gs_report_literal (report, key, value);
  else
    gs_report_string (report, key, value);
}

/* A terrain on so many cells, or a feature on so many edges. */
static void
report_entry (GsReport *report, const GsTerrain *entry, gboolean is_feature, gint64 count)
{
  g_autofree char *number = gs_count_to_display (count);
  g_autofree char *places =
      is_feature ? g_strdup_printf (ngettext ("%s edge", "%s edges", (gulong) count), number)
                 : gs_cells_to_display (gs_map_get_tiling (report->map), GS_WHOLE (count), NULL);
  g_autofree char *cost = gs_amount_to_display (entry->cost);
  g_autoptr (GString) value = g_string_new (NULL);

  if (entry->blocks_movement)
    /* Translators: after a count such as "12 hexes". */
    g_string_printf (value, _ ("%s, impassable"), places);
  else
    /* Translators: a count such as "12 edges" or "12 hexes", and the cost of each. */
    g_string_printf (value,
                     is_feature && !entry->is_way ? _ ("%s, extra cost %s") : _ ("%s, cost %s"),
                     places, cost);
  if (entry->ends_move)
    g_string_append_printf (value, " · %s", _ ("ends the move"));
  if (entry->gives_cover != GS_GIVES_NO_COVER)
    g_string_append_printf (value, " · %s", _ (gs_terrain_describe_cover (entry)));
  if (entry->clearance > 0)
    g_string_append_printf (g_string_append (value, " · "), _ ("clearance %d"), entry->clearance);
  report_line (report, "  ", gs_name_to_display (entry->name), value->str);

  gs_report_open (report, NULL, '{');
  gs_report_string (report, "name", entry->name);
  gs_report_amount (report, "cost", !entry->blocks_movement, entry->cost);
  gs_report_flag (report, "blocks_movement", entry->blocks_movement);
  gs_report_flag (report, "blocks_sight", entry->blocks_sight);
  for (const GsSetting *setting = is_feature ? gs_feature_settings : gs_terrain_settings;
       setting->key != NULL; setting++)
    if ((setting->kind == GS_SETTING_FLAG || setting->help != NULL)
        && !g_str_has_prefix (setting->key, "blocks-") && !gs_setting_is_default (setting, entry))
      report_setting (report, setting, entry);
  gs_report_count (report, is_feature ? "edges" : "cells", count);
  gs_report_close (report, '}');
}

static void
report_palettes (GsReport *report, const Census *census)
{
  const GsMap *map = report->map;

  gs_report_open (report, "terrains", '[');
  for (guint16 id = 1; id <= gs_palette_count (map->terrains); id++)
    if (census->cells[id] > 0)
      report_entry (report, gs_palette_get (map->terrains, id), FALSE, census->cells[id]);
  gs_report_close (report, ']');
  gs_report_open (report, "features", '[');
  for (guint16 id = 1; id <= gs_palette_count (map->features); id++)
    if (gs_map_count_edges (map, id) > 0)
      report_entry (report, gs_palette_get (map->features, id), TRUE, gs_map_count_edges (map, id));
  gs_report_close (report, ']');
}

/* A piece's counts are always given, and other fields unless they have their defaults. */
static void
report_place (GsReport *report, const GsScenario *scenario, const GsPlace *place)
{
  g_autofree char *cell = gs_map_cell_to_text (report->map, place->cell);
  g_autoptr (GString) summary = g_string_new (cell);

  gs_place_append_summary (place, scenario, summary);
  report_line (report, "", place->name, summary->str);
  gs_report_open (report, NULL, '{');
  gs_report_string (report, "name", place->name);
  gs_report_string (report, "cell", cell);
  for (const GsSetting *field = gs_place_fields; field->key != NULL; field++)
    if (gs_setting_applies (field, place)
        && (field->kind == GS_SETTING_COUNT || !gs_setting_is_default (field, place)))
      report_setting (report, field, place);
  gs_report_close (report, '}');
}

static void
report_artwork (GsReport *report, const GsScenario *scenario, const Census *census)
{
  g_autoptr (GArray) places = gs_places_list (report->map->places);
  /* Translators: the lowest and the highest level of a map. */
  g_autofree char *levels = g_strdup_printf (_ ("%d to %d"), census->lowest, census->highest);

  report_palettes (report, census);
  if (census->n_levelled > 0)
    report_line (report, "", _ ("Levels"), levels);
  gs_report_open (report, "names", '[');
  for (guint i = 0; i < places->len; i++)
    report_place (report, scenario, &g_array_index (places, GsPlace, i));
  gs_report_close (report, ']');
  gs_report_flag (report, "picture", report->map->picture.file != NULL);
  if (census->n_levelled == 0)
    return;
  gs_report_open (report, "levels", '{');
  gs_report_count (report, "lowest", census->lowest);
  gs_report_count (report, "highest", census->highest);
  gs_report_count (report, "cells", census->n_levelled);
  gs_report_close (report, '}');
}

/* Prints its line, and returns its value. */
static char *
report_option (GsReport *report, const GsScenario *scenario, const char *key)
{
  char *value = gs_scenario_get_option (scenario, key);

  report_line (report, "", _ (gs_settings_find (gs_scenario_settings, key)->title), value);
  return value;
}

static void
report_grid (GsReport *report, const GsScenario *scenario, GsBox box)
{
  const GsMap *map = scenario->map;
  g_autofree char *grid = report_option (report, scenario, "grid");
  g_autofree char *stagger =
      gs_map_get_tiling (map)->is_staggered ? report_option (report, scenario, "stagger") : NULL;
  g_autofree char *columns = gs_count_to_display (gs_box_columns (box));
  g_autofree char *rows = gs_count_to_display (gs_box_rows (box));
  g_autofree char *first = gs_map_cell_to_text (map, box.first);
  g_autofree char *last = gs_map_cell_to_text (map, box.last);
  /* Translators: columns, rows, and two cells at opposite corners. */
  g_autofree char *span =
      g_strdup_printf (_ ("%s × %s, from %s to %s"), columns, rows, first, last);

  g_free (report_option (report, scenario, "size"));
  report_line (report, "", gs_map_is_bounded (map) ? _ ("Bounds") : _ ("Endless, in use"), span);
  gs_report_string (report, "grid", grid);
  gs_report_string (report, "stagger", stagger);
  gs_report_flag (report, "bounded", gs_map_is_bounded (map));

  /* The lowest column and the lowest row, as users number them. */
  gs_report_count (report, "first_column", box.first.column);
  gs_report_count (report, "first_row", map->rows_up ? -box.last.row : box.first.row);
  gs_report_count (report, "columns", gs_box_columns (box));
  gs_report_count (report, "rows", gs_box_rows (box));
}

gboolean
gs_info_command (GsCommandLine *line, GError **error)
{
  g_auto (GsMapArguments) arguments = { 0 };

  if (!gs_command_parse_map (line, NULL, &arguments, error))
    return FALSE;

  g_autofree Census *census = take_census (arguments.scenario);
  GsReport report = gs_report_begin (arguments.scenario->map, arguments.wants_json);

  report_grid (&report, arguments.scenario, census->box);
  report_artwork (&report, arguments.scenario, census);
  return gs_report_end (&report, error);
}
