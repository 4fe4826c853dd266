#include "config.h"

#include "core/answer/working-text.h"

#include "core/answer/range.h"
#include "core/base/amount-text.h"
#include "core/base/words.h"

#include <glib/gi18n.h>

#define LINE_LENGTH 44 /* in letters: a longer working is told in less detail */
#define MAX_GROUNDS 3
#define MAX_LEGS 8
#define MAX_STOPS 4

char *
gs_spending_to_display (const GsScenario *scenario, GsAmount points)
{
  g_return_val_if_fail (scenario != NULL, NULL);

  return scenario->mover->shown == GS_MOVEMENT_SHOWN_LENGTH
             ? gs_map_length_to_display (scenario->map, points)
             : gs_points_to_display (points);
}

char *
gs_list_to_display (const GPtrArray *names)
{
  g_return_val_if_fail (names != NULL && names->len > 0, NULL);

  g_autoptr (GString) text = g_string_new (names->pdata[0]);

  for (guint i = 1; i + 1 < names->len; i++)
    g_string_append_printf (text, ", %s", (const char *) names->pdata[i]);
  if (names->len == 1)
    return g_strdup (text->str);
  /* Translators: the end of a list, as in "Elm, Fir and Oak". */
  return g_strdup_printf (_ ("%s and %s"), text->str, (const char *) names->pdata[names->len - 1]);
}

char *
gs_doors_to_display (const GsMap *map, const GArray *doors)
{
  g_return_val_if_fail (map != NULL && doors != NULL && doors->len > 0, NULL);

  const GsEdge door = g_array_index (doors, GsEdge, 0);
  g_autofree char *cell = gs_map_cell_to_display (map, door.cell);

  if (doors->len > 1)
    return g_strdup_printf (ngettext ("%u shut door", "%u shut doors", doors->len), doors->len);
  /* Translators: a kind of door, and the cell before it. This follows "Passes" or "Behind". */
  return g_strdup_printf (_ ("the shut %s at %s"),
                          gs_name_to_display (gs_map_get_feature (map, door.cell, door.side)->name),
                          cell);
}

gboolean
gs_text_fits_line (const char *text)
{
  return g_utf8_strlen (text, -1) <= LINE_LENGTH;
}

static const GsTerrain *
find_entry (const GsCharge *charge, const GsMap *map)
{
  if (charge->kind == GS_CHARGE_TERRAIN || charge->kind == GS_CHARGE_LANDING)
    return gs_palette_get (map->terrains, charge->id);
  if (charge->kind == GS_CHARGE_WAY || charge->kind == GS_CHARGE_EDGE)
    return gs_palette_get (map->features, charge->id);
  return NULL;
}

const char *
gs_charge_get_name (const GsCharge *charge, const GsMap *map)
{
  const GsTerrain *entry = find_entry (charge, map);

  return entry != NULL ? entry->name : NULL;
}

GsAmount
gs_charge_get_quantity (const GsCharge *charge)
{
  return charge->kind == GS_CHARGE_LEAP ? charge->length : GS_WHOLE (charge->count);
}

/* FALSE where that may be only an average, as of straight steps and dearer diagonals. */
static gboolean
find_price (const GsCharge *charge, GsAmount *price)
{
  *price = gs_amount_divide (charge->cost, gs_charge_get_quantity (charge));
  if (charge->kind == GS_CHARGE_SQUEEZE || charge->kind == GS_CHARGE_FOE
      || charge->kind == GS_CHARGE_RISE)
    return charge->count == 1;
  return charge->length.numerator == 0
         || gs_amount_equal (charge->length, gs_charge_get_quantity (charge));
}

/* "2 sides turned"; or NULL for a charge that is told in another way. */
static char *
name_extra (const GsMap *map, const GsCharge *charge)
{
  g_autofree char *count = gs_count_to_display (charge->count);
  const gulong n = gs_amount_to_plural (GS_WHOLE (charge->count));

  switch (charge->kind)
    {
    case GS_CHARGE_EDGE:
      /* Translators: a number and an edge feature, such as "2 River crossings". */
      return g_strdup_printf (ngettext ("%s %s crossing", "%s %s crossings", n), count,
                              gs_name_to_display (gs_charge_get_name (charge, map)));
    case GS_CHARGE_CLIMB:
      return g_strdup_printf (ngettext ("%s level up", "%s levels up", n), count);
    case GS_CHARGE_DESCENT:
      return g_strdup_printf (ngettext ("%s level down", "%s levels down", n), count);
    case GS_CHARGE_TURNING:
      return g_strdup_printf (ngettext ("%s side turned", "%s sides turned", n), count);
    case GS_CHARGE_CONTROL_ENTER:
      return g_strdup_printf (ngettext ("%s step into control", "%s steps into control", n), count);
    case GS_CHARGE_CONTROL_LEAVE:
      return g_strdup_printf (ngettext ("%s step out of control", "%s steps out of control", n),
                              count);
    case GS_CHARGE_SQUEEZE:
      /* Translators: how many of a move's steps are through a gap: "5 squares, 2 squeezed". */
      return g_strdup_printf (ngettext ("%s squeezed", "%s squeezed", n), count);
    case GS_CHARGE_FOE:
      /* Translators: as in "7 squares, 3 through a foe". */
      return g_strdup_printf (ngettext ("%s through a foe", "%s through a foe", n), count);
    case GS_CHARGE_RISE:
    case GS_CHARGE_TERRAIN:
    case GS_CHARGE_WAY:
    case GS_CHARGE_LANDING:
    case GS_CHARGE_LEAP:
      break;
    }
  return NULL;
}

/* "2 diagonal", where those make the route longer than its steps; otherwise NULL. */
static char *
name_diagonals (const GsRoute *route)
{
  guint count = 0;

  if (route->cells == NULL || gs_amount_equal (route->length, GS_WHOLE (route->steps)))
    return NULL;
  for (guint i = 1; i < route->cells->len; i++)
    {
      const GsCell *cell = &g_array_index (route->cells, GsCell, i);

      count += cell->column != cell[-1].column && cell->row != cell[-1].row;
    }
  /* Translators: how many of a move's steps are so: "5 squares, 2 diagonal". */
  return count > 0 ? g_strdup_printf (ngettext ("%u diagonal", "%u diagonal", count), count) : NULL;
}

/* "diving 25 ft", or NULL. */
static char *
name_rise (const GsMap *map, const GsRoute *route)
{
  g_autofree char *length = gs_map_length_to_display (map, GS_WHOLE (ABS (route->rise)));

  if (route->rise == 0)
    return NULL;
  /* Translators: a length. This follows the cells of a flight: "3 squares, diving 25 ft". */
  return g_strdup_printf (route->rise > 0 ? _ ("climbing %s") : _ ("diving %s"), length);
}

/* ", 2 sides turned, 1 level up", or "". The turning comes first, and an ellipsis stands for
 * what takes more than @room letters. */
static char *
list_extras (const GsMap *map, const GsRoute *route, glong room)
{
  const GArray *charges = route->charges;
  char *others[] = { name_rise (map, route), name_diagonals (route) };
  g_autoptr (GPtrArray) extras = g_ptr_array_new_with_free_func (g_free);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < charges->len; i++)
    {
      const GsCharge *charge = &g_array_index (charges, GsCharge, i);
      char *extra = name_extra (map, charge);

      if (extra != NULL)
        g_ptr_array_insert (extras, charge->kind == GS_CHARGE_TURNING ? 0 : -1, extra);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (others); i++)
    if (others[i] != NULL)
      g_ptr_array_add (extras, others[i]);
  for (guint i = 0; i < extras->len && room >= 0; i++)
    {
      room -= g_utf8_strlen (extras->pdata[i], -1) + 2;
      g_string_append_printf (text, ", %s", room >= 0 ? (const char *) extras->pdata[i] : "…");
    }
  return g_string_free (text, FALSE);
}

/* Whether it reads well between a number and "hexes", as "Water, depth 1" does not. */
static gboolean
is_plain_name (const GsTerrain *entry)
{
  return !gs_terrain_is_named_after_cost (entry) && strchr (entry->name, ',') == NULL
         && strstr (entry->name, GS_NAME_JOINER) == NULL && strstr (entry->name, GS_NAME_UP) == NULL
         && strstr (entry->name, GS_NAME_DOWN) == NULL;
}

/* "6 Clear"; or for the last of a list, "6 Clear squares". */
static char *
name_cells (const GsMap *map, const GsCharge *charge, gboolean is_last)
{
  g_autofree char *figure = gs_amount_to_display (gs_charge_get_quantity (charge));
  const char *name = gs_name_to_display (gs_charge_get_name (charge, map));
  const gulong n = gs_amount_to_plural (gs_charge_get_quantity (charge));

  if (!is_last)
    /* Translators: a number and a terrain, as at the start of "6 Clear and 1 Difficult square". */
    return g_strdup_printf (C_ ("cells", "%s %s"), figure, name);
  if (map->grid == GS_GRID_SQUARE)
    /* Translators: a number and a terrain, such as "4 Clear squares". */
    return g_strdup_printf (ngettext ("%s %s square", "%s %s squares", n), figure, name);
  if (map->grid == GS_GRID_TRIANGLE)
    return g_strdup_printf (ngettext ("%s %s triangle", "%s %s triangles", n), figure, name);
  return g_strdup_printf (ngettext ("%s %s hex", "%s %s hexes", n), figure, name);
}

/* "6 Clear and 1 Difficult square"; NULL where the names are many, or not plain. */
static char *
name_grounds (const GsMap *map, const GArray *charges)
{
  const GsCharge *grounds[MAX_GROUNDS];
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  guint count = 0;

  for (guint i = 0; i < charges->len; i++)
    {
      const GsCharge *charge = &g_array_index (charges, GsCharge, i);
      const GsTerrain *entry = find_entry (charge, map);

      if (entry == NULL || charge->kind == GS_CHARGE_EDGE)
        continue;
      if (!is_plain_name (entry) || count == MAX_GROUNDS)
        return NULL;
      grounds[count++] = charge;
    }
  for (guint i = 0; i < count; i++)
    g_ptr_array_add (names, name_cells (map, grounds[i], i == count - 1));
  return count > 0 ? gs_list_to_display (names) : NULL;
}

/* " × 1½" where one price for each cell is the whole sum; otherwise "". */
static char *
describe_price (const GArray *charges)
{
  GsAmount price;

  if (charges->len != 1 || !find_price (&g_array_index (charges, GsCharge, 0), &price)
      || gs_amount_equal (price, GS_WHOLE (1)))
    return g_strdup ("");

  g_autofree char *figure = gs_amount_to_display (price);

  return g_strconcat (" × ", figure, NULL);
}

static char *
explain_steps (const GsMap *map, const GsRoute *route)
{
  g_autofree char *grounds = name_grounds (map, route->charges);
  g_autofree char *cells =
      gs_cells_to_display (gs_map_get_tiling (map), GS_WHOLE (route->steps), NULL);
  g_autofree char *price = describe_price (route->charges);
  g_autofree char *extras = list_extras (map, route, LINE_LENGTH - g_utf8_strlen (cells, -1));
  g_autofree char *named = g_strconcat (grounds != NULL ? grounds : cells, price, extras, NULL);

  return gs_text_fits_line (named) ? g_steal_pointer (&named)
                                   : g_strconcat (cells, price, extras, NULL);
}

gboolean
gs_route_ends_under (const GsRoute *route)
{
  return route != NULL && route->strides != NULL && route->strides->len > 0
         && g_array_index (route->strides, GsStride, route->strides->len - 1).is_under;
}

gboolean
gs_route_goes_by_stops (const GsScenario *scenario, const GsRoute *route)
{
  g_return_val_if_fail (scenario != NULL && route != NULL, FALSE);

  const GsMap *map = scenario->map;

  return route->itinerary != NULL
         && (route->is_leap
             || (scenario->mover->turn_rule == GS_TURN_RULE_PER_TURN
                 && gs_palette_get (map->terrains, map->ground)->no_halt));
}

gboolean
gs_route_stops_on_avoided (const GsRoute *route, const GsMap *map, const GsMover *mover)
{
  for (guint i = 0; route->itinerary != NULL && i + 1 < route->itinerary->len; i++)
    {
      const guint stop = g_array_index (route->itinerary, GsTurn, i).last_step;

      if (gs_mover_avoids (mover,
                           gs_map_get_terrain (map, g_array_index (route->cells, GsCell, stop))))
        return TRUE;
    }
  return FALSE;
}

char *
gs_turn_name_end (const GsTurn *turn, const GsRoute *route, const GsMap *map)
{
  const GsCell cell = g_array_index (route->cells, GsCell, turn->last_step);
  const char *name = gs_places_get (map->places, cell);

  return name != NULL ? g_strdup (gs_name_shorten (name)) : gs_map_cell_to_display (map, cell);
}

/* "2 pc + 1 pc", or @with_stops "2 pc to Elm, 1 pc to Fir". */
static char *
list_legs (const GsScenario *scenario, const GsRoute *route, gboolean with_stops)
{
  const GsMap *map = scenario->map;
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < route->itinerary->len; i++)
    {
      const GsTurn *turn = &g_array_index (route->itinerary, GsTurn, i);
      g_autofree char *stop = gs_turn_name_end (turn, route, map);
      g_autofree char *length =
          scenario->mover->shown == GS_MOVEMENT_SHOWN_POINTS
              ? gs_cells_to_display (gs_map_get_tiling (map), turn->length, NULL)
              : gs_map_length_to_display (map, turn->length);

      if (i > 0)
        g_string_append (text, with_stops ? ", " : " + ");
      if (with_stops)
        /* Translators: a length and a place, such as "2 pc to Elm". */
        g_string_append_printf (text, C_ ("leg", "%s to %s"), length, stop);
      else
        g_string_append (text, length);
    }
  return g_string_free (text, FALSE);
}

/* Each leg where they fit, or else "By Elm, Fir and Oak". */
static char *
explain_stops (const GsScenario *scenario, const GsRoute *route)
{
  const guint n_stops = route->itinerary->len - 1;
  const guint n_named = n_stops > MAX_STOPS ? MAX_STOPS - 1 : n_stops;
  g_autofree char *legs = n_stops <= MAX_STOPS ? list_legs (scenario, route, TRUE) : NULL;
  g_autoptr (GPtrArray) stops = g_ptr_array_new_with_free_func (g_free);

  if (legs != NULL && (n_stops == 0 || gs_text_fits_line (legs)))
    return g_steal_pointer (&legs);
  for (guint i = 0; i < n_named; i++)
    g_ptr_array_add (stops, gs_turn_name_end (&g_array_index (route->itinerary, GsTurn, i), route,
                                              scenario->map));
  if (n_named < n_stops)
    g_ptr_array_add (stops,
                     g_strdup_printf (ngettext ("%u more stop", "%u more stops", n_stops - n_named),
                                      n_stops - n_named));

  g_autofree char *list = gs_list_to_display (stops);

  /* Translators: the stops of a journey, as in "By Elm and Fir". */
  return g_strdup_printf (_ ("By %s"), list);
}

char *
gs_route_explain (const GsScenario *scenario, const GsRoute *route)
{
  g_return_val_if_fail (scenario != NULL && route != NULL, NULL);

  const GsMover *mover = scenario->mover;

  if (route->steps == 0 && route->rise == 0)
    return g_strdup (_ ("Already there"));
  if (route->steps == 0)
    return g_strdup (route->rise > 0 ? _ ("Straight up") : _ ("Straight down"));
  if (gs_route_goes_by_stops (scenario, route))
    return explain_stops (scenario, route);
  if (mover->shown == GS_MOVEMENT_SHOWN_TURNS && mover->turn_rule == GS_TURN_RULE_PER_TURN
      && route->itinerary != NULL && route->itinerary->len <= MAX_LEGS
      && route->first_facing == GS_FACING_ANY)
    return list_legs (scenario, route, FALSE);
  return explain_steps (scenario->map, route);
}

static char *
title_charge (const GsMap *map, const GsCharge *charge)
{
  static const char *const titles[] = {
    [GS_CHARGE_CLIMB] = N_ ("Levels up"),
    [GS_CHARGE_DESCENT] = N_ ("Levels down"),
    [GS_CHARGE_TURNING] = N_ ("Sides turned"),
    [GS_CHARGE_CONTROL_ENTER] = N_ ("Into a zone of control"),
    [GS_CHARGE_CONTROL_LEAVE] = N_ ("Out of a zone of control"),
    [GS_CHARGE_LEAP] = N_ ("Cells leapt"),
    [GS_CHARGE_SQUEEZE] = N_ ("Extra for squeezing"),
    [GS_CHARGE_FOE] = N_ ("Extra through a foe"),
    [GS_CHARGE_RISE] = N_ ("Extra for height"),
  };
  const char *name = gs_charge_get_name (charge, map);

  if (name == NULL)
    return g_strdup (_ (titles[charge->kind]));
  if (charge->kind == GS_CHARGE_EDGE)
    /* Translators: an edge feature that is crossed, such as "Across River". */
    return g_strdup_printf (_ ("Across %s"), gs_name_to_display (name));
  if (charge->kind == GS_CHARGE_LANDING)
    /* Translators: the terrain where a boat ends its route. */
    return g_strdup_printf (_ ("Landing on %s"), gs_name_to_display (name));
  return g_strdup (gs_name_to_display (name));
}

/* It takes the four strings. */
static void
add_row (GPtrArray *texts, char *what, char *quantity, char *price, char *total)
{
  g_ptr_array_add (texts, what);
  g_ptr_array_add (texts, quantity);
  g_ptr_array_add (texts, price);
  g_ptr_array_add (texts, total);
}

GPtrArray *
gs_route_tabulate (const GsScenario *scenario, const GsRoute *route)
{
  g_return_val_if_fail (scenario != NULL && route != NULL, NULL);

  GPtrArray *texts = g_ptr_array_new_with_free_func (g_free);

  if (route->charges->len == 0 || gs_route_goes_by_stops (scenario, route))
    return texts;
  add_row (texts, g_strdup (_ ("Paid For")), g_strdup (_ ("Count")), g_strdup (_ ("Each")),
           g_strdup (_ ("Total")));
  for (guint i = 0; i < route->charges->len; i++)
    {
      const GsCharge *charge = &g_array_index (route->charges, GsCharge, i);
      GsAmount price;

      add_row (texts, title_charge (scenario->map, charge),
               gs_amount_to_display (gs_charge_get_quantity (charge)),
               find_price (charge, &price) ? gs_spending_to_display (scenario, price)
                                           : g_strdup ("—"),
               gs_spending_to_display (scenario, charge->cost));
    }
  add_row (texts, g_strdup (_ ("In all")), g_strdup (""), g_strdup (""),
           gs_spending_to_display (scenario, route->cost));
  return texts;
}
