#include "config.h"

#include "core/report-text.h"

#include "core/amount-text.h"
#include "core/unit.h"
#include "core/words.h"

#include <glib/gi18n.h>

const char *
gs_figure_get_title (GsFigure figure)
{
  static const char *const titles[] = { N_ ("Distance"), N_ ("Map Distance"),
                                        N_ ("Movement Needed"), N_ ("Range Band") };

  return _ (titles[figure]);
}

void
gs_figure_text_clear (GsFigureText *text)
{
  g_clear_pointer (&text->value, g_free);
  g_clear_pointer (&text->working, g_free);
  g_clear_pointer (&text->remark, g_free);
}

char *
gs_map_length_to_display (const GsMap *map, GsAmount cells)
{
  return gs_length_to_display (gs_amount_multiply (cells, map->cell_size), map->unit);
}

/* Appends @part, which it takes, after a dot if anything came before. */
static void
append_part (GString *text, char *part)
{
  g_string_append_printf (text, "%s%s", text->len > 0 ? " · " : "", part);
  g_free (part);
}

char *
gs_cell_describe (const GsMap *map, GsCell cell)
{
  const char *name = gs_places_get (map->places, cell);
  g_autofree char *distance = gs_cells_to_display (
      gs_map_get_tiling (map), gs_map_distance (map, gs_map_get_start (map), cell), NULL);
  GString *text = g_string_new (NULL);

  append_part (text, gs_map_cell_to_display (map, cell));
  if (name != NULL)
    append_part (text, g_strdup (name));
  append_part (text, g_strdup (gs_name_to_display (gs_map_get_terrain (map, cell)->name)));
  append_part (text, g_strdup_printf (_ ("%s from the start"), distance));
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
explain_distance (const GsMap *map)
{
  const GsTiling *tiling = gs_map_get_tiling (map);
  const GsCell a = gs_map_get_start (map);
  const GsCell b = gs_map_get_target (map);
  const gint64 rows = ABS (a.row - b.row);

  if (tiling->has_diagonals)
    return explain_square_distance (map->movement.diagonals, ABS (a.column - b.column), rows);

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

static GsFigureText
describe_distance (const GsMap *map, const GsRange *range)
{
  g_autofree char *start = gs_map_cell_to_display (map, gs_map_get_start (map));
  g_autofree char *target = gs_map_cell_to_display (map, gs_map_get_target (map));

  return (GsFigureText){ gs_cells_to_display (gs_map_get_tiling (map), range->distance, NULL),
                         explain_distance (map), g_strdup_printf (_ ("%s to %s"), start, target) };
}

static GsFigureText
describe_map_distance (const GsMap *map, const GsRange *range)
{
  g_autofree char *cells = gs_amount_to_display (range->distance);
  g_autofree char *size = gs_map_length_to_display (map, GS_WHOLE (1));
  g_autofree char *straight = gs_length_to_display (range->straight_line, map->unit);
  GString *working = g_string_new (NULL);
  GsAmount converted;

  g_string_printf (working, "%s × %s", cells, size);
  if (!g_str_equal (map->unit, map->second_unit)
      && gs_unit_convert (range->map_distance, map->unit, map->second_unit, &converted))
    {
      g_autofree char *second = gs_length_to_display (converted, map->second_unit);

      g_string_append_printf (working, " = %s", second);
    }
  return (GsFigureText){ gs_length_to_display (range->map_distance, map->unit),
                         g_string_free (working, FALSE),
                         g_strdup_printf (_ ("Straight line: %s"), straight) };
}

/* "4 hexes × 1.5 × 1" where that is the whole story, and otherwise the steps by price. */
static char *
explain_cost (const GsMap *map, const GsRoute *route)
{
  const GsAmount ground = gs_palette_get (map->terrains, map->ground)->cost;
  const GsAmount rate = gs_amount_multiply (ground, map->movement.action_cost);
  GString *text = g_string_new (NULL);

  if (route->prices->len == 0
      || (route->prices->len == 1
          && gs_amount_equal (gs_amount_multiply (route->length, rate), route->cost)))
    {
      g_autofree char *cells = gs_cells_to_display (gs_map_get_tiling (map), route->length, NULL);
      g_autofree char *terrain = gs_amount_to_display (ground);
      g_autofree char *action = gs_amount_to_display (map->movement.action_cost);

      g_string_printf (text, "%s × %s × %s", cells, terrain, action);
      return g_string_free (text, FALSE);
    }

  for (guint i = 0; i < route->prices->len; i++)
    {
      const GsPriceCount *steps = &g_array_index (route->prices, GsPriceCount, i);
      g_autofree char *count = gs_count_to_display (steps->count);
      g_autofree char *price = gs_amount_to_display (steps->price);

      g_string_append_printf (text, "%s%s × %s", i > 0 ? " + " : "", count, price);
    }
  return g_string_free (text, FALSE);
}

static GsFigureText
plain_text (const char *value, const char *working)
{
  return (GsFigureText){ g_strdup (value), g_strdup (working), g_strdup ("") };
}

static GsFigureText
describe_movement (const GsMap *map, const GsReport *report)
{
  if (report == NULL)
    return plain_text ("…", _ ("Finding the route"));
  if (report->route == NULL)
    return plain_text (_ ("Past a limit"), report->route_error->message);
  if (report->route->outcome == GS_ROUTE_NONE)
    return plain_text (_ ("No route"), _ ("Every way is blocked"));
  if (report->route->outcome == GS_ROUTE_STEP_TOO_DEAR)
    return plain_text (_ ("No route"), _ ("A step costs more than a whole turn’s points"));

  g_autofree char *turns = gs_turns_to_display (map->turn_word, report->route->turns);
  g_autofree char *points = gs_points_to_display (map->movement.points);

  return (GsFigureText){ gs_points_to_display (report->route->cost),
                         explain_cost (map, report->route),
                         /* Translators: such as "2 turns at 6 MP". */
                         g_strdup_printf (_ ("%s at %s"), turns, points) };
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
band_limit (const GsMap *map, guint band)
{
  return g_array_index (map->bands, GsBand, band).limit;
}

/* The numbers of a band's span, each multiplied by @scale. */
static char *
format_span (const GsMap *map, guint band, GsAmount scale)
{
  const GsDiagonals rule = map->movement.diagonals;
  const gboolean has_fractions =
      gs_map_get_tiling (map)->has_diagonals && gs_diagonals_length (rule, 1).denominator != 1;
  const gint64 floor = band > 0 ? band_limit (map, band - 1) : 0;
  const gboolean starts_above = has_fractions && band > 0;
  g_autofree char *least =
      gs_amount_to_display (gs_amount_multiply (GS_WHOLE (floor + !starts_above), scale));
  g_autofree char *most =
      gs_amount_to_display (gs_amount_multiply (GS_WHOLE (band_limit (map, band)), scale));

  if (g_str_equal (least, most))
    return g_steal_pointer (&most);
  return g_strdup_printf ("%s%s–%s", starts_above ? ">" : "", least, most);
}

char *
gs_band_span_to_cells (const GsMap *map, guint band)
{
  g_autofree char *span = format_span (map, band, GS_WHOLE (1));

  return gs_cells_to_display (gs_map_get_tiling (map), GS_WHOLE (band_limit (map, band)), span);
}

char *
gs_band_span_to_units (const GsMap *map, guint band)
{
  g_autofree char *span = format_span (map, band, map->cell_size);

  return g_strconcat (span, " ", map->unit, NULL);
}

const char *
gs_sight_verdict_to_display (const GsMap *map, GsSightVerdict verdict)
{
  if (verdict == GS_SIGHT_GRAZING)
    return map->grazing_is_seen ? _ ("Sight is grazing: seen") : _ ("Sight is grazing: unseen");
  return verdict == GS_SIGHT_CLEAR ? _ ("Sight is clear") : _ ("Sight is blocked");
}

static const char *
describe_sight (const GsMap *map, const GsReport *report)
{
  if (!gs_map_blocks_sight (map))
    return NULL;
  if (report == NULL)
    return "…";
  if (report->sight == NULL)
    return _ ("Too far to check sight");
  return gs_sight_verdict_to_display (map, report->sight->verdict);
}

static GsFigureText
describe_band (const GsMap *map, const GsRange *range, const GsReport *report)
{
  const GsTiling *tiling = gs_map_get_tiling (map);
  const char *sight = describe_sight (map, report);
  GString *working = g_string_new (NULL);
  GString *remark = g_string_new (NULL);

  if (range->band >= 0)
    {
      append_part (working, gs_band_span_to_cells (map, range->band));
      append_part (working, gs_band_span_to_units (map, range->band));
    }
  else if (range->band == GS_BAND_OUT_OF_RANGE)
    {
      const GsAmount farthest = GS_WHOLE (band_limit (map, map->bands->len - 1));
      g_autofree char *cells = gs_cells_to_display (tiling, farthest, NULL);

      append_part (working, g_strdup_printf (_ ("Beyond %s"), cells));
      append_part (working, gs_map_length_to_display (map, farthest));
    }
  else
    append_part (working, gs_cells_to_display (tiling, range->distance, NULL));

  if (range->is_too_close)
    append_part (remark, g_strdup (_ ("Too close")));
  if (sight != NULL)
    append_part (remark, g_strdup (sight));
  if (remark->len == 0 && range->band >= 0)
    g_string_append (remark,
                     gs_name_to_display (g_array_index (map->bands, GsBand, range->band).note));

  return (GsFigureText){ gs_band_name_to_display (gs_bands_get_name (map->bands, range->band)),
                         g_string_free (working, FALSE), g_string_free (remark, FALSE) };
}

GsFigureText
gs_figure_describe (GsFigure figure, const GsMap *map, const GsReport *report)
{
  const GsRange range = gs_map_measure_range (map);

  switch (figure)
    {
    case GS_FIGURE_DISTANCE:
      return describe_distance (map, &range);
    case GS_FIGURE_MAP_DISTANCE:
      return describe_map_distance (map, &range);
    case GS_FIGURE_MOVEMENT:
      return describe_movement (map, report);
    case GS_FIGURE_BAND:
      break;
    }
  return describe_band (map, &range, report);
}

char *
gs_report_summarise (const GsMap *map, const GsReport *report)
{
  g_auto (GsFigureText) distance = gs_figure_describe (GS_FIGURE_DISTANCE, map, report);
  g_auto (GsFigureText) length = gs_figure_describe (GS_FIGURE_MAP_DISTANCE, map, report);
  g_auto (GsFigureText) movement = gs_figure_describe (GS_FIGURE_MOVEMENT, map, report);
  g_auto (GsFigureText) band = gs_figure_describe (GS_FIGURE_BAND, map, report);
  const char *sight = describe_sight (map, report);
  GString *line = g_string_new (NULL);

  g_string_printf (line, "%s: %s · %s · %s", distance.remark, distance.value, length.value,
                   movement.value);
  if (report != NULL && report->route != NULL && report->route->outcome == GS_ROUTE_FOUND)
    append_part (line, gs_turns_to_display (map->turn_word, report->route->turns));
  append_part (line, g_strdup (band.value));
  if (gs_map_measure_range (map).is_too_close)
    append_part (line, g_strdup (_ ("Too close")));
  if (sight != NULL)
    append_part (line, g_strdup (sight));
  return g_string_free (line, FALSE);
}
