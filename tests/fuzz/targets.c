#include "targets.h"

#include "core/base/amount-text.h"
#include "core/base/error.h"
#include "core/base/unit.h"
#include "core/map/map-compare.h"
#include "io/base/text-decode.h"
#include "io/import/megamek/megamek.h"
#include "io/import/moving-ai.h"
#include "io/import/text-mapper/text-mapper.h"
#include "io/import/traveller/sector.h"
#include "io/import/uvtt/uvtt.h"
#include "io/native/map-json.h"
#include "io/native/presets.h"
#include "io/spreadsheet/piece-list.h"
#include "io/spreadsheet/spreadsheet.h"
#include "io/tiled/tiled.h"

#define MAX_CELLS_WRITTEN 2000 /* writing a larger map again would only slow the search */

static char *
to_text (GBytes *input)
{
  gsize size;
  const char *data = g_bytes_get_data (input, &size);

  return g_strndup (size > 0 ? data : "", size);
}

/* A refusal must say why, in text that a window can show. */
static gboolean
check_outcome (gboolean is_accepted, GError **error)
{
  g_assert_true (is_accepted == (*error == NULL));
  if (!is_accepted)
    {
      g_assert_cmpstr ((*error)->message, !=, "");
      g_assert_true (g_utf8_validate ((*error)->message, -1, NULL));
    }
  g_clear_error (error);
  return is_accepted;
}

static gboolean
read_cell_in (const GsNumbering *numbering, const char *text)
{
  GError *error = NULL;
  GsCell cell;
  GsCell again;

  if (!check_outcome (gs_cell_parse (numbering, text, &cell, &error), &error))
    return FALSE;

  g_autofree char *written = gs_cell_to_text (numbering, cell);

  g_assert_true (gs_tiling_is_within_limit (numbering->tiling, cell));
  g_assert_true (gs_cell_parse (numbering, written, &again, NULL));
  g_assert_true (gs_cell_equal (cell, again));
  return TRUE;
}

static gboolean
read_cell (GBytes *input)
{
  g_autofree char *text = to_text (input);
  gboolean is_accepted = FALSE;

  for (GsGrid grid = 0; grid <= GS_GRID_TRIANGLE; grid++)
    for (int way = 0; way <= GS_NOTATION_LABEL + GS_LABELS_LETTERS_REPEATED; way++)
      {
        const GsNumbering numbering = {
          .tiling = gs_tiling_get (grid, way % 2),
          .notation = MIN (way, GS_NOTATION_LABEL),
          .labels = MAX (way - GS_NOTATION_LABEL, 0),
          .row_first = grid % 2,
          .rows_up = grid / 2,
        };

        if (gs_notation_applies (numbering.notation, numbering.tiling))
          is_accepted |= read_cell_in (&numbering, text);
      }
  return is_accepted;
}

static gboolean
read_amount (GBytes *input)
{
  g_autofree char *text = to_text (input);
  g_autofree char *unit = NULL;
  GError *error = NULL;
  GsAmount amount;
  GsAmount again;
  gint64 count;

  if (check_outcome (gs_count_parse (text, -5, 4096, &count, &error), &error))
    g_assert_true (count >= -5 && count <= 4096);
  if (check_outcome (gs_cost_parse (text, FALSE, &amount, &error), &error))
    g_assert_true (amount.numerator > 0 && gs_amount_ceil (amount) <= GS_MAX_COST);

  const gboolean is_length = check_outcome (gs_length_parse (text, &amount, &unit, &error), &error);

  if (!is_length && !check_outcome (gs_amount_parse (text, &amount, &error), &error))
    return FALSE;

  g_autofree char *written = gs_amount_to_text (amount);

  g_free (gs_amount_to_display (amount));
  g_assert_true (gs_amount_parse (written, &again, NULL));
  g_assert_true (gs_amount_equal (amount, again));
  return TRUE;
}

static void
check_map (const GsScenario *scenario)
{
  const GsMap *map = scenario->map;
  const guint16 n_terrains = gs_palette_count (map->terrains);
  gint64 n_painted = 0;
  GError *problem = NULL;

  g_assert_true (map->ground >= 1 && map->ground <= n_terrains);
  /* Costs without a small common denominator can be painted and saved. They stop only a search. */
  check_outcome (gs_mover_check_costs (scenario->mover, map, &problem), &problem);
  g_assert_cmpint (gs_box_count (map->bounds), <=, GS_MAX_CELLS);
  for (guint16 id = 1; id <= n_terrains; id++)
    {
      const GsTerrain *terrain = gs_palette_get (map->terrains, id);

      g_assert_true (g_utf8_validate (terrain->name, -1, NULL));
      g_assert_true (gs_cost_check (terrain->cost, FALSE, NULL));
      n_painted += gs_layer_count_value (map->cells, id);
    }
  g_assert_cmpint (n_painted, ==, gs_layer_count (map->cells));
  for (guint i = 0; i < scenario->stops->len; i++)
    g_assert_true (gs_map_contains (map, g_array_index (scenario->stops, GsCell, i)));
  if (n_painted > MAX_CELLS_WRITTEN)
    return;

  /* Whatever can be opened can be saved, and opened again. */
  g_autoptr (GBytes) json = gs_scenario_to_json (scenario);
  g_autoptr (GError) error = NULL;
  g_autoptr (GsScenario) again = gs_scenario_from_json (json, &error);

  g_assert_no_error (error);
  g_assert_true (gs_map_equal (map, again->map));
}

static gboolean
read_gridstep (GBytes *input)
{
  GError *error = NULL;
  g_autoptr (GsScenario) scenario = gs_scenario_from_json (input, &error);

  if (scenario != NULL)
    check_map (scenario);
  return check_outcome (scenario != NULL, &error);
}

static gboolean
read_preset (GBytes *input)
{
  GError *error = NULL;
  GsPreset *preset = gs_preset_from_json ("fuzz", input, &error);

  if (!check_outcome (preset != NULL, &error))
    return FALSE;
  g_assert_true (g_utf8_validate (preset->name, -1, NULL));
  g_assert_false (gs_map_has_artwork (preset->scenario->map));
  check_map (preset->scenario);
  gs_preset_free (preset);
  return TRUE;
}

/* Without a file to be beside, a map cannot lead the reader to any other. Half of the
 * inputs are read as the window does, which goes on past a question. The reader gets the input even
 * if it is not recognised, which is the harder test. */
static gboolean
read_foreign (GBytes *input, gboolean (*recognise) (const char *text), GsMapReadFunc read)
{
  g_autoptr (GsScenario) base = gs_scenario_new ();
  const GsMapSource source = { .bytes = input,
                               .base = base,
                               .can_ask = g_bytes_get_size (input) % 2 };
  GError *error = NULL;
  g_autofree char *text = gs_text_decode (input, NULL, NULL, &error);
  const gboolean is_recognised = text != NULL && recognise (text);
  g_autoptr (GsOpenedMap) opened = text != NULL ? read (text, &source, &error) : NULL;

  if (!check_outcome (opened != NULL, &error))
    return FALSE;
  for (guint i = 0; i < opened->warnings->len; i++)
    g_assert_true (g_utf8_validate (opened->warnings->pdata[i], -1, NULL));
  g_assert_true (gs_map_is_bounded (opened->scenario->map)
                 || gs_places_count_pieces (opened->scenario->map->places) > 0);
  check_map (opened->scenario);
  return is_recognised;
}

/* Any text may be a sheet, whether or not it is a list. */
static gboolean
recognise_sheet (const char *text)
{
  gs_spreadsheet_is_list (text);
  return TRUE;
}

static gboolean
recognise_uvtt (const char *text)
{
  return gs_uvtt_recognise (text, text);
}

static gboolean
recognise_sector (const char *text)
{
  return gs_sector_has_header (text)
         || (gs_sector_has_worlds (text) && !gs_text_mapper_has_own_lines (text));
}

static gboolean
read_csv (GBytes *input)
{
  return read_foreign (input, recognise_sheet, gs_spreadsheet_read);
}

static GsOpenedMap *
paste_pieces (const char *text, const GsMapSource *source, GError **error)
{
  return gs_piece_list_add (text, source->base, (GsCell){ 0 }, error);
}

static gboolean
read_pieces (GBytes *input)
{
  return read_foreign (input, gs_piece_list_is_likely, paste_pieces);
}

static gboolean
read_tiled (GBytes *input)
{
  return read_foreign (input, gs_tiled_recognise, gs_tiled_read);
}

static gboolean
read_megamek (GBytes *input)
{
  return read_foreign (input, gs_megamek_recognise, gs_megamek_read);
}

static gboolean
read_text_mapper (GBytes *input)
{
  return read_foreign (input, gs_text_mapper_recognise, gs_text_mapper_read);
}

static gboolean
read_moving_ai (GBytes *input)
{
  return read_foreign (input, gs_moving_ai_recognise, gs_moving_ai_read);
}

static gboolean
read_uvtt (GBytes *input)
{
  return read_foreign (input, recognise_uvtt, gs_uvtt_read);
}

static gboolean
read_traveller (GBytes *input)
{
  return read_foreign (input, recognise_sector, gs_sector_read);
}

const GsFuzzTarget *
gs_fuzz_list_targets (void)
{
  static const GsFuzzTarget targets[] = {
    { "cells", read_cell },
    { "amounts", read_amount },
    { "gridstep", read_gridstep },
    { "presets", read_preset },
    { "csv", read_csv },
    { "pieces", read_pieces },
    { "tiled", read_tiled },
    { "megamek", read_megamek },
    { "text-mapper", read_text_mapper },
    { "moving-ai", read_moving_ai },
    { "uvtt", read_uvtt },
    { "traveller", read_traveller },
    { NULL },
  };

  return targets;
}
