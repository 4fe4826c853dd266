/* The part of area.h that reads what users type. */
#include "config.h"

#include "core/sight/area.h"

#include "core/base/amount-text.h"
#include "core/base/unit.h"
#include "core/base/words.h"
#include "core/map/piece-lengths.h"

#include <glib/gi18n.h>

static const GsChoice shapes[] = {
  { "burst", N_ ("Burst") },
  { "ring", N_ ("Ring") },
  { "line", N_ ("Line") },
  { "cone", N_ ("Cone") },
  { "emanation", N_ ("Emanation") },
  { "block", N_ ("Block") },
  { NULL },
};

static const GsChoice places[] = {
  { "start", N_ ("Start") },
  { "target", N_ ("Target") },
  { "cell", N_ ("Where Clicked") },
  { NULL },
};

static const GsChoice corners[] = {
  { "top-left", N_ ("Top Left") },
  { "top-right", N_ ("Top Right") },
  { "bottom-left", N_ ("Bottom Left") },
  { "bottom-right", N_ ("Bottom Right") },
  { NULL },
};

static gboolean
parse_length (const GsMap *map, const char *text, GsAmount *cells, GError **error)
{
  g_autofree char *unit = NULL;
  GsAmount length = GS_WHOLE (0);

  if (!gs_length_parse (text, &length, &unit, error))
    return FALSE;
  if (gs_name_matches (unit, map->unit) || gs_unit_convert (length, unit, map->unit, &length))
    *cells = gs_amount_divide (length, map->cell_size);
  else if (*unit == '\0' || gs_unit_counts_cells (unit))
    *cells = length;
  else
    return gs_fail (error, GS_ERROR_VALUE,
                    _ ("“%s” cannot be converted to the map’s unit: give a number of cells"), unit);
  return TRUE;
}

gboolean
gs_area_parse_size (const GsMap *map, const char *text, GsAmount *size, GError **error)
{
  GsAmount cells = GS_WHOLE (0);

  if ((!gs_amount_parse (text, &cells, NULL) && !parse_length (map, text, &cells, error))
      || !gs_area_check_size (cells, error))
    return FALSE;
  *size = cells;
  return TRUE;
}

GsArea
gs_scenario_get_area (const GsScenario *self)
{
  GsArea area = self->overlays.area;

  /* A length that the map's unit has no measure for keeps the cells that it had. */
  gs_area_parse_size (self->map, self->overlays.area_size, &area.size, NULL);
  return area;
}

static gboolean
parse_size (const GsSetting *self, gpointer holder, const char *text, GError **error)
{
  GsScenario *scenario = holder;

  if (!gs_area_parse_size (scenario->map, text, &scenario->overlays.area.size, error))
    return FALSE;
  scenario->overlays.area_size = g_intern_string (text);
  return TRUE;
}

static char *
format_size (const GsSetting *self, gconstpointer holder)
{
  const GsScenario *scenario = holder;
  GsAmount cells;

  return gs_area_parse_size (scenario->map, scenario->overlays.area_size, &cells, NULL)
             ? g_strdup (scenario->overlays.area_size)
             : gs_amount_to_text (scenario->overlays.area.size);
}

static gboolean
parse_altitude (const GsSetting *self, gpointer holder, const char *text, GError **error)
{
  GsScenario *scenario = holder;
  GsAmount cells = GS_WHOLE (0);

  if (!gs_amount_parse (text, &cells, NULL) && !parse_length (scenario->map, text, &cells, error))
    return FALSE;
  if (cells.denominator != 1 || cells.numerator < 0 || cells.numerator > GS_MAX_LEVEL)
    return gs_fail (error, GS_ERROR_VALUE,
                    _ ("An area’s altitude is a whole number of cells, from 0 to 1,000"));
  scenario->overlays.area.altitude = (int) cells.numerator;
  return TRUE;
}

static char *
format_altitude (const GsSetting *self, gconstpointer holder)
{
  const GsScenario *scenario = holder;

  return g_strdup_printf ("%d", scenario->overlays.area.altitude);
}

static gboolean
has_height (gconstpointer owner)
{
  const GsScenario *scenario = owner;

  return scenario->map->height_distance != GS_HEIGHT_DISTANCE_IGNORED;
}

static gboolean
parse_cell (const GsSetting *self, gpointer holder, const char *text, GError **error)
{
  GsScenario *scenario = holder;
  GsArea *area = &scenario->overlays.area;
  GsPlace place;

  if (!gs_map_parse_place (scenario->map, text, &place, error))
    return FALSE;
  area->own.cell = place.cell;
  area->own.depth =
      gs_place_is_piece (&place) ? (guint) gs_places_find_depth (scenario->map->places, &place) : 0;
  area->own.has_cell = TRUE;
  area->place = GS_AREA_ON_CELL;
  return TRUE;
}

static char *
format_cell (const GsSetting *self, gconstpointer holder)
{
  const GsScenario *scenario = holder;
  const GsAreaPlacement *own = &scenario->overlays.area.own;

  return own->has_cell ? gs_map_cell_to_text (scenario->map, own->cell) : g_strdup ("");
}

static gboolean
parse_aim (const GsSetting *self, gpointer holder, const char *text, GError **error)
{
  GsScenario *scenario = holder;
  GsAreaPlacement *own = &scenario->overlays.area.own;

  if (!gs_map_parse_cell (scenario->map, text, &own->aim, error))
    return FALSE;
  own->has_aim = TRUE;
  return TRUE;
}

static char *
format_aim (const GsSetting *self, gconstpointer holder)
{
  const GsScenario *scenario = holder;
  const GsAreaPlacement *own = &scenario->overlays.area.own;

  return own->has_aim ? gs_map_cell_to_text (scenario->map, own->aim) : g_strdup ("");
}

/* Where it was dragged to holds until another place is chosen. */
static gboolean
parse_place (const GsSetting *self, gpointer holder, const char *text, GError **error)
{
  GsArea *area = &((GsScenario *) holder)->overlays.area;
  const GsAreaPlace before = area->place;

  if (!gs_setting_parse_by_kind (self, holder, text, error))
    return FALSE;
  if (area->place != before)
    area->own = (GsAreaPlacement){ 0 };
  return TRUE;
}

static gboolean
has_angle (gconstpointer owner)
{
  const GsScenario *scenario = owner;

  return gs_area_has_angle (&scenario->overlays.area, scenario->map);
}

#define AREA(field) GS_FIELD (GsScenario, overlays.area.field)

const GsSetting gs_area_settings[] = {
  { "shape", N_ ("Shape"), N_ ("The area’s shape"), AREA (shape), GS_AS_CHOICE (shapes),
    .fallback = "burst" },
  { "size", N_ ("Size"), N_ ("How far it reaches: 4 for cells, or 20ft"), N_ ("LENGTH"),
    N_ ("In cells, or with a unit: 4, or 20 ft"), AREA (size), GS_AS_TEXT (parse_size, format_size),
    .fallback = G_STRINGIFY (GS_DEFAULT_AREA_SIZE) },
  { "angle", N_ ("Angle"), N_ ("A cone’s angle in degrees; 60 by default"), AREA (angle),
    GS_AS_COUNT (1, 360), .fallback = G_STRINGIFY (GS_DEFAULT_CONE_ANGLE), .applies = has_angle },
  { "altitude", N_ ("Altitude"),
    N_ ("How high its origin is above the ground: 6 for cells, or 30ft"), N_ ("LENGTH"),
    AREA (altitude), GS_AS_TEXT (parse_altitude, format_altitude), .fallback = "0",
    .applies = has_height },
  { "on", N_ ("Origin"), N_ ("Where it is placed"), AREA (place), GS_AS_CHOICE (places),
    .parse = parse_place, .fallback = "start" },
  { "cut-by-sight", N_ ("Needs Line of Sight"),
    N_ ("Leave out what cannot be seen from the area’s origin"), AREA (is_cut_by_sight), GS_AS_FLAG,
    .fallback = "false" },
  { NULL },
};

const GsSetting gs_area_placement_settings[] = {
  { "at", N_ ("Origin"), N_ ("Place it on this cell instead"), N_ ("CELL"), AREA (own.cell),
    GS_AS_TEXT (parse_cell, format_cell) },
  { "corner", N_ ("Corner"), N_ ("The corner of its cell, where it lies on one"), AREA (own.corner),
    GS_AS_CHOICE (corners), .fallback = "top-left" },
  { "aim", N_ ("Aimed At"), N_ ("Aim a line or cone at this cell"), N_ ("CELL"), AREA (own.aim),
    GS_AS_TEXT (parse_aim, format_aim) },
  { NULL },
};
