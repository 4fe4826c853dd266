#include "config.h"

#include "core/answer/result-text.h"

#include "core/answer/caveats.h"
#include "core/answer/pace-text.h"
#include "core/answer/sight-text.h"
#include "core/base/amount-text.h"
#include "core/base/unit.h"
#include "core/base/words.h"
#include "core/map/pieces.h"

#include <glib/gi18n.h>
#include <string.h>

const char *
gs_result_get_title (GsResult result)
{
  static const char *const titles[] = { N_ ("Distance"), N_ ("Map Distance"),
                                        N_ ("Movement Needed"), N_ ("Range Band"), N_ ("Sight") };

  return _ (titles[result]);
}

/* Where moves are told as lengths, so is the distance, and one card says both. */
static gboolean
heads_with_length (const GsScenario *scenario)
{
  return scenario->mover->shown == GS_MOVEMENT_SHOWN_LENGTH
         && (scenario->map->hidden_cards & 1 << GS_RESULT_DISTANCE) == 0;
}

gboolean
gs_result_applies (GsResult result, const GsScenario *scenario)
{
  g_return_val_if_fail (scenario != NULL, FALSE);

  return (scenario->map->hidden_cards & 1 << result) == 0
         && (result != GS_RESULT_MAP_DISTANCE || !heads_with_length (scenario))
         && (result != GS_RESULT_SIGHT || gs_map_hinders_sight (scenario->map));
}

char *
gs_result_describe_caveats (GsResult result, const GsAnswer *answer)
{
  if (result != GS_RESULT_MOVEMENT || answer == NULL)
    return g_strdup ("");

  g_auto (GStrv) caveats = gs_answer_list_caveats (answer);
  GString *text = g_string_new (NULL);

  for (char **caveat = caveats; *caveat != NULL; caveat++)
    g_string_append_printf (text, "%s%s", text->len > 0 ? " " : "", _ (*caveat));
  return g_string_free (text, FALSE);
}

static char *
explain_square_distance (GsDiagonals rule, gint64 columns, gint64 rows)
{
  g_autofree char *across = gs_count_to_display (columns);
  g_autofree char *down = gs_count_to_display (rows);
  const char *more = columns > rows ? across : down;
  const char *less = columns > rows ? down : across;

  switch (rule)
    {
    case GS_DIAGONALS_EQUAL:
      return g_strdup_printf (_ ("max(%s, %s)"), across, down);
    case GS_DIAGONALS_ALTERNATING:
      return g_strdup_printf (_ ("%s + %s/2, rounded down"), more, less);
    case GS_DIAGONALS_ALTERNATING_2:
      return g_strdup_printf (_ ("%s + %s/2, rounded up"), more, less);
    case GS_DIAGONALS_ONE_AND_HALF:
      return g_strdup_printf ("%s + %s/2", more, less);
    case GS_DIAGONALS_EXACT:
      return g_strdup_printf ("%s + %s × (√2 − 1)", more, less);
    case GS_DIAGONALS_DOUBLE:
    case GS_DIAGONALS_NONE:
      break;
    }
  return g_strdup_printf ("%s + %s", across, down);
}

static char *
explain_distance (const GsMap *map, GsCell a, GsCell b)
{
  const GsTiling *tiling = gs_map_get_tiling (map);
  const gint64 rows = ABS (a.row - b.row);

  if (tiling->has_diagonals)
    return explain_square_distance (map->diagonals, ABS (a.column - b.column), rows);

  if (tiling->is_staggered)
    {
      const GsAxial from = gs_cell_to_axial (tiling, a);
      const GsAxial to = gs_cell_to_axial (tiling, b);
      g_autofree char *x = gs_count_to_display (ABS (to.q - from.q));
      g_autofree char *y = gs_count_to_display (ABS (to.q - from.q + to.r - from.r));
      g_autofree char *z = gs_count_to_display (ABS (to.r - from.r));

      return g_strdup_printf (_ ("max(%s, %s, %s)"), x, y, z);
    }

  g_autofree char *level = gs_count_to_display (rows);
  g_autofree char *slanted = gs_count_to_display (tiling->sides_between (tiling, a, b) - rows);

  /* Translators: the edges that a walk across triangles crosses. */
  return g_strdup_printf (_ ("Edges: %s level + %s slanted"), level, slanted);
}

/* The name of @piece, or without one the coordinates of @cell. */
static char *
name_stop (const GsMap *map, const GsPlace *piece, GsCell cell)
{
  return piece != NULL ? g_strdup (piece->name) : gs_map_cell_to_display (map, cell);
}

char *
gs_stops_to_display (const GsScenario *scenario)
{
  const GsMap *map = scenario->map;
  const GsCell from = gs_stops_get_start (scenario->stops);
  const GsCell to = gs_stops_get_target (scenario->stops);
  g_autofree char *start = name_stop (map, gs_map_find_piece (map, from), from);
  g_autofree char *target = name_stop (map, gs_map_find_target (map, from, to), to);

  return g_strdup_printf (_ ("%s to %s"), start, target);
}

/* Takes @working, and puts in its place how any rise of the gap joins its flat distance. */
static char *
explain_rise (const GsMap *map, const GsGap *gap, char *working)
{
  if (gap->rise == 0)
    return working;

  g_autofree char *across = gs_amount_to_display (gap->flat);
  g_autofree char *count = gs_count_to_display (ABS (gap->rise));
  /* Translators: a number of cells by which the target is higher, or lower. */
  g_autofree char *upright = g_strdup_printf (gap->rise > 0 ? _ ("%s up") : _ ("%s down"), count);

  g_free (working);
  if (map->height_distance == GS_HEIGHT_DISTANCE_ADDED)
    /* Translators: such as "4 across + 6 up". */
    return g_strdup_printf (_ ("%s across + %s"), across, upright);
  if (map->height_distance == GS_HEIGHT_DISTANCE_LONGER)
    return g_strdup_printf (_ ("The longer of %s across and %s"), across, upright);
  return g_strdup_printf (_ ("%s across and %s: the longer + half the shorter"), across, upright);
}

/* "30 ft down, 15 ft across" */
static char *
describe_slope (const GsMap *map, const GsGap *gap)
{
  g_autofree char *across = gs_map_length_to_display (map, gap->flat);
  g_autofree char *upright = gs_map_length_to_display (map, GS_WHOLE (ABS (gap->rise)));

  return g_strdup_printf (gap->rise > 0 ? _ ("%s up, %s across") : _ ("%s down, %s across"),
                          upright, across);
}

/* Takes @working, and adds " = 6.1 m" on a map with a second unit. */
static char *
add_second_length (const GsMap *map, const GsRange *range, char *working)
{
  g_autofree char *first = working;
  GsAmount converted;

  if (g_str_equal (map->unit, map->second_unit)
      || !gs_unit_convert (range->map_distance, map->unit, map->second_unit, &converted))
    return g_steal_pointer (&first);

  g_autofree char *second = gs_length_to_display (converted, map->second_unit);

  return g_strconcat (first, " = ", second, NULL);
}

static GsResultText
describe_distance (const GsScenario *scenario, const GsRange *range)
{
  const GsMap *map = scenario->map;
  char *cells = gs_cells_to_display (gs_map_get_tiling (map), range->distance, NULL);

  if (heads_with_length (scenario))
    return (GsResultText){ gs_length_to_display (range->map_distance, map->unit),
                           add_second_length (map, range, cells),
                           range->gap.rise != 0 ? describe_slope (map, &range->gap)
                                                : gs_stops_to_display (scenario) };
  return (GsResultText){ cells, gs_stops_to_display (scenario),
                         explain_rise (map, &range->gap,
                                       explain_distance (map, range->gap.from, range->gap.to)) };
}

static GsResultText
describe_map_distance (const GsMap *map, const GsRange *range)
{
  g_autofree char *cells = gs_amount_to_display (range->distance);
  g_autofree char *size = gs_map_length_to_display (map, GS_WHOLE (1));
  g_autofree char *straight = gs_length_to_display (range->straight_line, map->unit);

  return (GsResultText){ gs_length_to_display (range->map_distance, map->unit),
                         add_second_length (map, range, g_strconcat (cells, " × ", size, NULL)),
                         g_strdup_printf (_ ("Straight line: %s"), straight) };
}

static GsResultText
plain_text (const char *value, const char *working)
{
  return (GsResultText){ g_strdup (value), g_strdup (working), g_strdup ("") };
}

char *
gs_route_steps_to_display (const GsRoute *route)
{
  g_autofree char *steps = gs_count_to_display (route->steps);

  return g_strdup_printf (
      ngettext ("%s step", "%s steps", gs_amount_to_plural (GS_WHOLE (route->steps))), steps);
}

char *
gs_route_length_to_display (const GsMap *map, const GsRoute *route)
{
  g_autofree char *steps = gs_count_to_display (route->steps);
  g_autofree char *length = gs_map_length_to_display (map, route->length);

  return g_strdup_printf (
      ngettext ("%s step, %s", "%s steps, %s", gs_amount_to_plural (GS_WHOLE (route->steps))),
      steps, length);
}

static gint64
band_limit (const GArray *bands, guint band)
{
  return g_array_index (bands, GsBand, band).limit;
}

/* The numbers of a band's span, each multiplied by @scale. */
static char *
format_span (const GsMap *map, const GArray *bands, guint band, GsAmount scale)
{
  const gboolean has_fractions = gs_map_get_tiling (map)->has_diagonals
                                 && gs_diagonals_length (map->diagonals, 1).denominator != 1;
  const gint64 floor = band > 0 ? band_limit (bands, band - 1) : 0;
  const gboolean starts_above = has_fractions && band > 0;
  g_autofree char *least =
      gs_measure_to_display (gs_amount_multiply (GS_WHOLE (floor + !starts_above), scale));
  g_autofree char *most =
      gs_measure_to_display (gs_amount_multiply (GS_WHOLE (band_limit (bands, band)), scale));

  if (g_str_equal (least, most))
    return g_steal_pointer (&most);
  return g_strdup_printf ("%s%s–%s", starts_above ? ">" : "", least, most);
}

char *
gs_band_span_to_cells (const GsMap *map, const GArray *bands, guint band)
{
  g_autofree char *span = format_span (map, bands, band, GS_WHOLE (1));

  return gs_cells_to_display (gs_map_get_tiling (map), GS_WHOLE (band_limit (bands, band)), span);
}

char *
gs_band_span_to_units (const GsMap *map, const GArray *bands, guint band)
{
  g_autofree char *span = format_span (map, bands, band, map->cell_size);

  return g_strconcat (span, " ", map->unit, NULL);
}

static char *
summarise_sight (const GsMap *map, const GsAnswer *answer)
{
  if (!gs_map_hinders_sight (map))
    return NULL;
  if (answer == NULL)
    return g_strdup ("…");
  if (answer->sight == NULL || answer->sight_error != NULL)
    return g_strdup (_ ("Too far to check sight"));
  if (gs_cover_outranks_sight (map, answer->cover, answer->sight))
    return gs_cover_to_display (map, answer->cover);
  return g_strdup (gs_sight_verdict_to_display (map, answer->sight->verdict));
}

/* A piece on both sides of a wall sees from both, which is seldom what was meant. */
static GsResultText
warn_of_wedged_pieces (GsResultText text, const GsScenario *scenario)
{
  const GsPlace *ends[] = { gs_scenario_find_start_piece (scenario),
                            gs_scenario_find_target_piece (scenario) };

  for (gsize i = 0; i < G_N_ELEMENTS (ends); i++)
    {
      const GsPlace *piece = ends[i];

      if (piece == NULL || !gs_map_piece_is_wedged (scenario->map, piece))
        continue;

      GString *remark = g_string_new (text.remark);

      gs_append_part (remark,
                      g_strdup_printf (_ ("%s lies across a wall"), gs_name_shorten (piece->name)));
      g_free (text.remark);
      text.remark = g_string_free (remark, FALSE);
    }
  return text;
}

static GsResultText
describe_sight (const GsMap *map, const GsAnswer *answer)
{
  if (!gs_map_hinders_sight (map))
    return plain_text (C_ ("sight", "Clear"), _ ("Nothing is in the way"));
  if (answer == NULL)
    return plain_text ("…", _ ("Tracing the line"));
  if (answer->sight == NULL || answer->sight_error != NULL)
    return plain_text (_ ("Past a limit"), _ ("Too far to check sight"));
  return gs_sight_card_describe (map, answer->sight, answer->cover);
}

/* Games name bands after their modifier to a roll, and a bare "0" would read as no distance. */
static char *
headline_band (const char *name)
{
  g_autofree char *tidy = gs_text_tidy (name);
  gint64 number = 0;

  if (!g_ascii_string_to_signed (tidy, 10, -GS_MAX_BANDS, GS_MAX_BANDS, &number, NULL))
    return gs_band_name_to_display (name);
  if (number > 0 && *tidy != '+')
    return g_strdup_printf (_ ("Band %u"), (guint) number);

  g_autofree char *figure = gs_count_to_display (number);
  g_autofree char *with_sign = g_strconcat (number >= 0 ? "+" : "", figure, NULL);

  /* Translators: what is added to a roll of dice, such as "Modifier −2". */
  return g_strdup_printf (_ ("Modifier %s"), with_sign);
}

/* The cells and the length that a band spans, or in a game of lengths the length alone. */
static char *
explain_band (const GsScenario *scenario, const GArray *bands, const GsRange *range)
{
  const GsMap *map = scenario->map;
  const GsTiling *tiling = gs_map_get_tiling (map);

  if (range->band < 0 && range->band != GS_BAND_OUT_OF_RANGE)
    return gs_cells_to_display (tiling, range->distance, NULL);

  const gboolean is_beyond = range->band < 0;
  const GsAmount farthest = GS_WHOLE (band_limit (bands, bands->len - 1));
  g_autofree char *cells = is_beyond ? gs_cells_to_display (tiling, farthest, NULL)
                                     : gs_band_span_to_cells (map, bands, range->band);
  g_autofree char *length = is_beyond ? gs_map_length_to_display (map, farthest)
                                      : gs_band_span_to_units (map, bands, range->band);
  g_autofree char *span =
      heads_with_length (scenario) ? g_strdup (length) : g_strjoin (" · ", cells, length, NULL);

  return is_beyond ? g_strdup_printf (_ ("Beyond %s"), span) : g_steal_pointer (&span);
}

static GsResultText
describe_band (const GsScenario *scenario, const GsRange *range)
{
  g_autoptr (GArray) bands = gs_map_dup_bands (scenario->map, gs_stops_get_start (scenario->stops));
  const char *note = range->band >= 0 ? g_array_index (bands, GsBand, range->band).note : "";
  const char *name = gs_bands_get_name (bands, range->band);

  /* The headline says as much as "Attack modifier". */
  if (strchr ("0+-", *name) != NULL && g_str_has_suffix (note, " modifier"))
    note = "";
  return (
      GsResultText){ headline_band (name), explain_band (scenario, bands, range),
                     g_strdup (range->is_too_close ? _ ("Too close") : gs_name_to_display (note)) };
}

GsResultText
gs_result_describe (GsResult result, const GsScenario *scenario, const GsAnswer *answer)
{
  const GsRange range = gs_scenario_measure_range (scenario);

  switch (result)
    {
    case GS_RESULT_DISTANCE:
      return describe_distance (scenario, &range);
    case GS_RESULT_MAP_DISTANCE:
      return describe_map_distance (scenario->map, &range);
    case GS_RESULT_MOVEMENT:
      if (answer == NULL)
        return plain_text ("…", _ ("Finding the route"));
      if (answer->route == NULL)
        return plain_text (_ ("Past a limit"), answer->route_error->message);
      return gs_move_describe (scenario, answer);
    case GS_RESULT_SIGHT:
      return warn_of_wedged_pieces (describe_sight (scenario->map, answer), scenario);
    case GS_RESULT_BAND:
      break;
    }
  return describe_band (scenario, &range);
}

char *
gs_results_summarise (const GsScenario *scenario, const GsAnswer *answer)
{
  const GsRange range = gs_scenario_measure_range (scenario);
  g_autofree char *stops = gs_stops_to_display (scenario);
  g_autofree char *cells =
      gs_cells_to_display (gs_map_get_tiling (scenario->map), range.distance, NULL);
  g_auto (GsResultText) length = gs_result_describe (GS_RESULT_MAP_DISTANCE, scenario, answer);
  g_auto (GsResultText) movement = gs_result_describe (GS_RESULT_MOVEMENT, scenario, answer);
  g_auto (GsResultText) band = gs_result_describe (GS_RESULT_BAND, scenario, answer);
  g_autofree char *sight = summarise_sight (scenario->map, answer);
  GString *line = g_string_new (NULL);

  g_string_printf (line, "%s: %s · %s · %s", stops, cells, length.value, movement.value);
  if (answer != NULL && answer->scene.route != NULL && answer->needed_route == NULL
      && answer->route->turns <= 1 && !gs_route_starts_in_reach (answer->route)
      && scenario->mover->shown != GS_MOVEMENT_SHOWN_TURNS)
    gs_append_part (line, gs_turns_to_display (scenario->mover->turn_word, answer->route->turns));
  if (gs_result_applies (GS_RESULT_BAND, scenario))
    gs_append_part (line, g_strdup (band.value));
  if (range.is_too_close)
    gs_append_part (line, g_strdup (_ ("Too close")));
  if (sight != NULL)
    gs_append_part (line, g_strdup (sight));
  return g_string_free (line, FALSE);
}
