#include "config.h"

#include "ui/measure/detail-tables.h"

#include "core/answer/pace-text.h"
#include "core/answer/result-text.h"
#include "core/base/amount-text.h"
#include "core/base/words.h"
#include "core/map/option.h"

#include <glib/gi18n.h>

#define MAX_ROWS 50
#define MAX_CELLS_PER_TURN 8

static char *
format_delta (const GsNumbering *numbering, GsCell from, GsCell to)
{
  gint64 before[3], after[3];
  const int count = gs_cell_to_numbers (numbering, from, before);
  GString *text = g_string_new (NULL);

  gs_cell_to_numbers (numbering, to, after);
  for (int i = 0; i < count; i++)
    g_string_append_printf (text, "%s%s%" G_GINT64_FORMAT, i > 0 ? "," : "",
                            after[i] < before[i] ? "−" : "", ABS (after[i] - before[i]));
  return g_string_free (text, FALSE);
}

static char *
format_sum (const gint64 numbers[3])
{
  g_autofree char *x = gs_count_to_display (numbers[0]);
  g_autofree char *y = gs_count_to_display (ABS (numbers[1]));
  g_autofree char *z = gs_count_to_display (ABS (numbers[2]));
  g_autofree char *sum = gs_count_to_display (numbers[0] + numbers[1] + numbers[2]);

  return g_strdup_printf ("%s %s %s %s %s = %s", x, numbers[1] < 0 ? "−" : "+", y,
                          numbers[2] < 0 ? "−" : "+", z, sum);
}

static void
add_cube_sums (GsTable *table, const GsNumbering *cube, GsCell start, GsCell target)
{
  gint64 from[3], to[3];

  gs_cell_to_numbers (cube, start, from);
  gs_cell_to_numbers (cube, target, to);

  g_autofree char *of_start = format_sum (from);
  g_autofree char *of_target = format_sum (to);
  g_autofree char *sums = g_strdup_printf ("%s: %s; %s", _ ("Cube sum"), of_start, of_target);

  gs_table_add_note (table, sums);
}

void
gs_fill_coordinates (GsTable *table, const GsScenario *scenario, const GsAnswer *answer)
{
  const GsCell start = gs_stops_get_start (scenario->stops);
  const GsCell target = gs_stops_get_target (scenario->stops);
  GsNumbering numbering = gs_map_get_numbering (scenario->map);

  gs_table_add_texts (table, _ ("Notation"), _ ("Start"), _ ("Target"), _ ("Delta"), NULL);
  for (numbering.notation = 0; numbering.notation < GS_N_NOTATIONS; numbering.notation++)
    {
      if (!gs_notation_applies (numbering.notation, numbering.tiling))
        continue;
      gs_table_add_texts (
          table,
          _ (gs_settings_find (gs_scenario_settings, "coords")->choices[numbering.notation].title),
          NULL);
      gs_table_take_cell (table, gs_cell_to_display (&numbering, start));
      gs_table_take_cell (table, gs_cell_to_display (&numbering, target));
      gs_table_take_cell (table, format_delta (&numbering, start, target));
      if (numbering.notation == GS_NOTATION_CUBE)
        add_cube_sums (table, &numbering, start, target);
    }
}

static void
add_overflow_row (GsTable *table, guint total)
{
  if (total <= MAX_ROWS)
    return;

  g_autofree char *count = gs_count_to_display (total - MAX_ROWS);

  gs_table_add_row (table, FALSE);
  gs_table_take_cell (table,
                      g_strdup_printf (ngettext ("%s more", "%s more", total - MAX_ROWS), count));
}

void
gs_fill_bands (GsTable *table, const GsScenario *scenario, const GsAnswer *answer)
{
  const GsMap *map = scenario->map;
  const int found = gs_scenario_measure_range (scenario).band;
  const char *mark = _ ("◂ Target");

  gs_table_add_texts (table, _ ("Band"), _ ("Cells"), _ ("Span"), NULL);
  for (guint i = 0; i < map->bands->len; i++)
    {
      const GsBand *band = &g_array_index (map->bands, GsBand, i);

      if (i >= MAX_ROWS && (int) i != found)
        continue;
      gs_table_add_row (table, (int) i == found);
      gs_table_take_cell (table, gs_band_name_to_display (band->name));
      gs_table_take_cell (table, gs_band_span_to_cells (map, i));
      gs_table_take_cell (table, gs_band_span_to_units (map, i));
      gs_table_add_cell (table, (int) i == found ? mark : "");
      if (*band->note != '\0')
        gs_table_add_note (table, gs_name_to_display (band->note));
    }
  add_overflow_row (table, map->bands->len - (found >= MAX_ROWS));
  if (found < 0)
    {
      gs_table_add_row (table, TRUE);
      gs_table_take_cell (table, gs_band_name_to_display (gs_bands_get_name (map->bands, found)));
      for (int column = 1; column <= 3; column++)
        gs_table_add_cell (table, column == 3 ? mark : "");
    }
}

/* The cells entered from @first to @last, with the middle of a long run left out. */
static char *
format_cells (const GsMap *map, const GArray *cells, guint first, guint last)
{
  GString *text = g_string_new (NULL);

  for (guint i = first; i <= last; i++)
    {
      if (i == first + MAX_CELLS_PER_TURN - 1 && i < last)
        {
          g_string_append (text, " …");
          i = last;
        }

      g_autofree char *cell = gs_map_cell_to_display (map, g_array_index (cells, GsCell, i));

      g_string_append_printf (text, "%s%s", i > first ? " › " : "", cell);
    }
  return g_string_free (text, FALSE);
}

static char *
format_place (const GsMap *map, GsCell cell)
{
  const char *name = gs_places_get (map->places, cell);

  return name != NULL ? g_strdup (gs_name_shorten (name)) : gs_map_cell_to_display (map, cell);
}

void
gs_fill_paces (GsTable *table, const GsScenario *scenario, const GsAnswer *answer)
{
  if (answer == NULL || answer->paces == NULL || answer->paces->len < 2)
    return;

  const GsMover *mover = answer->scenario->mover;
  const guint in_force = gs_mover_for_start (mover, answer->scenario->map,
                                             gs_stops_get_start (answer->scenario->stops))
                             .pace;

  gs_table_add_texts (table, _ ("Pace"), _ ("Speed"), _ ("Cost"), _ ("Takes"), NULL);
  for (guint i = 0; i < answer->paces->len; i++)
    {
      const GsPace *pace = &g_array_index (mover->paces, GsPace, i);
      const GsJourney *result = &g_array_index (answer->paces, GsJourney, i);

      gs_table_add_row (table, i == in_force);
      gs_table_add_cell (table, gs_name_to_display (pace->name));
      gs_table_take_cell (table, gs_spending_to_display (scenario, pace->points));
      if (result->is_found)
        {
          gs_table_take_cell (table, gs_spending_to_display (scenario, result->cost));
          gs_table_take_cell (table, gs_turns_to_display (mover->turn_word, result->turns));
        }
      else
        {
          gs_table_add_cell (table, "—");
          gs_table_add_cell (table, result->is_refused ? _ ("Past a limit") : _ ("No route"));
        }
    }
}

void
gs_fill_itinerary (GsTable *table, const GsScenario *scenario, const GsAnswer *answer)
{
  const GsMap *map = scenario->map;
  const GsRoute *route = answer != NULL ? answer->route : NULL;
  g_autofree char *heading = gs_turn_word_to_title (scenario->mover->turn_word);

  if (route == NULL || route->outcome != GS_ROUTE_FOUND || route->steps == 0)
    return;

  gs_table_add_texts (table, heading, _ ("Ends At"), _ ("Spent"), _ ("Left"), _ ("Walked"), NULL);
  for (guint i = 0; route->itinerary != NULL && i < MIN (route->itinerary->len, MAX_ROWS); i++)
    {
      const GsTurn *turn = &g_array_index (route->itinerary, GsTurn, i);
      const guint first = i > 0 ? turn[-1].last_step + 1 : 1;

      gs_table_add_row (table, FALSE);
      gs_table_take_cell (table, gs_count_to_display (turn->number));
      gs_table_take_cell (
          table, format_place (map, g_array_index (route->cells, GsCell, turn->last_step)));
      gs_table_take_cell (table, gs_spending_to_display (scenario, turn->spent));
      gs_table_take_cell (table, gs_spending_to_display (scenario, turn->left));
      gs_table_take_cell (table, gs_map_length_to_display (map, turn->length));
      if (first < turn->last_step)
        {
          g_autofree char *cells = format_cells (map, route->cells, first, turn->last_step);

          gs_table_add_note (table, cells);
        }
    }
  if (route->itinerary != NULL)
    add_overflow_row (table, route->itinerary->len);
  gs_table_add_row (table, TRUE);
  gs_table_add_cell (table, _ ("In all"));
  gs_table_take_cell (table, gs_route_steps_to_display (route));
  gs_table_take_cell (table, gs_spending_to_display (scenario, route->cost));
  gs_table_add_cell (table, "");
  gs_table_take_cell (table, gs_map_length_to_display (map, route->length));
}

void
gs_fill_between (GsTable *table, const GsScenario *scenario, const GsAnswer *answer)
{
  const GsMap *map = scenario->map;

  if (answer == NULL || answer->sight == NULL || answer->sight->crossed->len <= 2)
    return;

  const GArray *crossed = answer->sight->crossed;
  g_autofree gint64 *counts = g_new0 (gint64, gs_palette_count (map->terrains) + 1U);
  g_autoptr (GArray) met = g_array_new (FALSE, FALSE, sizeof (GsCell));

  for (guint i = 1; i + 1 < crossed->len; i++)
    if (counts[gs_map_get_terrain_id (map, g_array_index (crossed, GsCell, i))]++ == 0)
      g_array_append_val (met, g_array_index (crossed, GsCell, i));

  gs_table_add_texts (table, _ ("In Between"), _ ("Cells"), _ ("First At"), NULL);
  for (guint i = 0; i < MIN (met->len, MAX_ROWS); i++)
    {
      const GsCell cell = g_array_index (met, GsCell, i);
      const GsTerrain *terrain = gs_map_get_terrain (map, cell);

      gs_table_add_texts (table, gs_name_to_display (terrain->name), NULL);
      gs_table_take_cell (table, gs_count_to_display (counts[gs_map_get_terrain_id (map, cell)]));
      gs_table_take_cell (table, gs_map_cell_to_display (map, cell));
      gs_table_add_cell (table, terrain->blocks_sight   ? _ ("blocks sight")
                                : terrain->obscures > 0 ? _ ("obscures")
                                                        : "");
    }
  add_overflow_row (table, met->len);
}
