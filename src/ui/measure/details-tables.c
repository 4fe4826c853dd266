#include "config.h"

#include "ui/measure/details-tables.h"

#include "core/answer/halt-text.h"
#include "core/answer/pace-text.h"
#include "core/answer/result-text.h"
#include "core/answer/working-text.h"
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
format_sum (const GsNumbering *cube, GsCell cell)
{
  gint64 numbers[3];

  gs_cell_to_numbers (cube, cell, numbers);

  g_autofree char *x = gs_count_to_display (numbers[0]);
  g_autofree char *y = gs_count_to_display (ABS (numbers[1]));
  g_autofree char *z = gs_count_to_display (ABS (numbers[2]));
  g_autofree char *sum = gs_count_to_display (numbers[0] + numbers[1] + numbers[2]);

  return g_strdup_printf ("%s %s %s %s %s = %s", x, numbers[1] < 0 ? "−" : "+", y,
                          numbers[2] < 0 ? "−" : "+", z, sum);
}

void
gs_details_fill_coordinates (GsTable *table, const GsScenario *scenario, const GsAnswer *answer)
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
        {
          g_autofree char *of_start = format_sum (&numbering, start);
          g_autofree char *of_target = format_sum (&numbering, target);
          g_autofree char *sums =
              g_strdup_printf ("%s: %s; %s", _ ("Cube sum"), of_start, of_target);

          gs_table_add_note (table, sums);
        }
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
gs_details_fill_bands (GsTable *table, const GsScenario *scenario, const GsAnswer *answer)
{
  const GsMap *map = scenario->map;
  const int found = gs_scenario_measure_range (scenario).band;
  g_autoptr (GArray) bands = gs_map_dup_bands (map, gs_stops_get_start (scenario->stops));
  const char *mark = _ ("◂ Target");

  gs_table_add_texts (table, _ ("Band"), _ ("Cells"), _ ("Span"), NULL);
  for (guint i = 0; i < bands->len; i++)
    {
      const GsBand *band = &g_array_index (bands, GsBand, i);

      if (i >= MAX_ROWS && (int) i != found)
        continue;
      gs_table_add_row (table, (int) i == found);
      gs_table_take_cell (table, gs_band_name_to_display (band->name));
      gs_table_take_cell (table, gs_band_span_to_cells (map, bands, i));
      gs_table_take_cell (table, gs_band_span_to_units (map, bands, i));
      gs_table_add_cell (table, (int) i == found ? mark : "");
      if (*band->note != '\0')
        gs_table_add_note (table, gs_name_to_display (band->note));
    }
  add_overflow_row (table, bands->len - (found >= MAX_ROWS));
  if (found < 0)
    {
      gs_table_add_row (table, TRUE);
      gs_table_take_cell (table, gs_band_name_to_display (gs_bands_get_name (bands, found)));
      gs_table_add_cell (table, "");
      gs_table_add_cell (table, "");
      gs_table_add_cell (table, mark);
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

/* Where moves are told in turns, points mean nothing to the player, and there is no cost. */
static void
add_pace (GsTable *table, const GsScenario *scenario, const GsMover *mover, const GsJourney *result)
{
  const GsAmount points = gs_mover_get_points (mover);

  gs_table_add_cell (table, gs_name_to_display (gs_mover_get_pace (mover)->name));
  if (mover->shown == GS_MOVEMENT_SHOWN_TURNS)
    gs_table_take_cell (
        table, gs_speed_to_display (scenario, gs_amount_divide (points, mover->action_cost)));
  else
    {
      gs_table_take_cell (table, gs_spending_to_display (scenario, points));
      gs_table_take_cell (table, result->is_found ? gs_spending_to_display (scenario, result->cost)
                                                  : g_strdup ("—"));
    }
  if (result->is_found)
    gs_table_take_cell (table, gs_turns_to_display (mover->turn_word, result->turns));
  else
    gs_table_add_cell (table, result->is_refused ? _ ("Past a limit") : _ ("No route"));
}

void
gs_details_fill_paces (GsTable *table, const GsScenario *scenario, const GsAnswer *answer)
{
  if (answer == NULL || answer->paces == NULL || answer->paces->len < 2)
    return;

  GsMover mover = gs_answer_get_mover (answer);
  const guint shown = mover.pace;

  if (mover.shown == GS_MOVEMENT_SHOWN_TURNS)
    gs_table_add_texts (table, _ ("Pace"), _ ("Speed"), _ ("Takes"), NULL);
  else
    gs_table_add_texts (table, _ ("Pace"), _ ("Speed"), _ ("Cost"), _ ("Takes"), NULL);
  for (mover.pace = 0; mover.pace < answer->paces->len; mover.pace++)
    if (!(answer->paces_lacked & 1U << mover.pace))
      {
        gs_table_add_row (table, mover.pace == shown);
        add_pace (table, scenario, &mover, &g_array_index (answer->paces, GsJourney, mover.pace));
      }
}

void
gs_details_fill_sum (GsTable *table, const GsScenario *scenario, const GsAnswer *answer)
{
  if (answer == NULL || answer->scene.route == NULL)
    return;

  g_autoptr (GPtrArray) texts = gs_route_tabulate (answer->scenario, answer->scene.route);
  const guint n_rows = texts->len / GS_N_SUM_COLUMNS;

  for (guint row = 0; row < n_rows; row++)
    {
      const gboolean is_total = row == n_rows - 1;

      if (is_total)
        add_overflow_row (table, n_rows - 2);
      else if (row > MAX_ROWS)
        continue;
      gs_table_add_row (table, is_total);
      for (guint column = 0; column < GS_N_SUM_COLUMNS; column++)
        gs_table_add_cell (table, texts->pdata[row * GS_N_SUM_COLUMNS + column]);
    }
}

static void
add_turn (GsTable *table, const GsScenario *scenario, const GsRoute *route, guint position,
          gboolean is_voyage)
{
  const GsMap *map = scenario->map;
  const GsTurn *turn = &g_array_index (route->itinerary, GsTurn, position);
  const guint first = position > 0 ? turn[-1].last_step + 1 : 1;
  g_autoptr (GString) note = g_string_new (NULL);

  gs_table_add_row (table, FALSE);
  gs_table_take_cell (table, gs_count_to_display (turn->number));
  gs_table_take_cell (table, gs_turn_name_end (turn, route, map));
  if (is_voyage)
    gs_table_take_cell (table, format_cells (map, route->cells, turn->last_step, turn->last_step));
  else
    {
      gs_table_take_cell (table, gs_spending_to_display (scenario, turn->spent));
      gs_table_take_cell (table, gs_spending_to_display (scenario, turn->left));
    }
  gs_table_take_cell (table, gs_map_length_to_display (map, turn->length));
  if (first > turn->last_step)
    g_string_append (note, _ ("Turns on the spot"));
  else if (first < turn->last_step && !gs_route_goes_by_stops (scenario, route))
    gs_append_part (note, format_cells (map, route->cells, first, turn->last_step));
  gs_turn_describe_end (turn, map, note);
  if (note->len > 0)
    gs_table_add_note (table, note->str);
}

void
gs_details_fill_itinerary (GsTable *table, const GsScenario *scenario, const GsAnswer *answer)
{
  const GsRoute *route = answer != NULL ? answer->scene.route : NULL;
  g_autofree char *heading = gs_turn_word_to_title (scenario->mover->turn_word);

  if (route == NULL || route->steps == 0)
    return;

  const gboolean by_stops = gs_route_goes_by_stops (scenario, route);
  const gboolean is_voyage = by_stops && scenario->mover->shown == GS_MOVEMENT_SHOWN_TURNS;

  if (is_voyage)
    gs_table_add_texts (table, heading, _ ("Ends At"), _ ("Cell"), _ ("Length"), NULL);
  else
    gs_table_add_texts (table, heading, _ ("Ends At"), _ ("Spent"), _ ("Left"), _ ("Length"), NULL);
  for (guint i = 0; route->itinerary != NULL && i < MIN (route->itinerary->len, MAX_ROWS); i++)
    add_turn (table, answer->scenario, route, i, is_voyage);
  if (route->itinerary != NULL)
    add_overflow_row (table, route->itinerary->len);
  gs_table_add_row (table, TRUE);
  gs_table_add_cell (table, _ ("In all"));
  gs_table_take_cell (table, by_stops
                                 ? gs_turns_to_display (scenario->mover->turn_word, route->turns)
                                 : gs_route_steps_to_display (route));
  if (!is_voyage)
    gs_table_take_cell (table, gs_spending_to_display (scenario, route->cost));
  gs_table_add_cell (table, "");
  gs_table_take_cell (table, gs_map_length_to_display (scenario->map, route->length));
}

void
gs_details_fill_between (GsTable *table, const GsScenario *scenario, const GsAnswer *answer)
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
