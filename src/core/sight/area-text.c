/* The part of area.h that reads what users type. */
#include "config.h"

#include "core/sight/area.h"

#include "core/base/amount-text.h"
#include "core/base/unit.h"
#include "core/base/words.h"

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
  { "cell", N_ ("Its Own Cell") },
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
names_cells (const char *unit)
{
  static const char *const words[] = { "cell",   "cells",   "hex",      "hexes",
                                       "square", "squares", "triangle", "triangles" };

  for (gsize i = 0; i < G_N_ELEMENTS (words); i++)
    if (g_ascii_strcasecmp (unit, words[i]) == 0)
      return TRUE;
  return *unit == '\0';
}

static gboolean
parse_length (const GsMap *map, const char *text, GsAmount *cells, GError **error)
{
  g_autofree char *unit = NULL;
  GsAmount length = GS_WHOLE (0);

  if (!gs_length_parse (text, &length, &unit, error))
    return FALSE;

  if (gs_name_matches (unit, map->unit) || gs_unit_convert (length, unit, map->unit, &length))
    *cells = gs_amount_divide (length, map->cell_size);
  else if (names_cells (unit))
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

static gboolean
parse_size (const GsSetting *self, gpointer holder, const char *text, GError **error)
{
  GsAreaInput *input = holder;

  return gs_area_parse_size (input->map, text, &input->area.size, error);
}

static char *
format_size (const GsSetting *self, gconstpointer holder)
{
  return gs_amount_to_text (GS_SETTING_FIELD (GsAmount, self, holder));
}

static gboolean
parse_cell (const GsSetting *self, gpointer holder, const char *text, GError **error)
{
  GsAreaInput *input = holder;

  if (!gs_map_parse_cell (input->map, text, &input->area.own.cell, error))
    return FALSE;
  input->area.own.has_cell = TRUE;
  input->area.place = GS_AREA_ON_CELL;
  return TRUE;
}

static char *
format_cell (const GsSetting *self, gconstpointer holder)
{
  const GsAreaInput *input = holder;

  return input->area.own.has_cell ? gs_map_cell_to_text (input->map, input->area.own.cell)
                                  : g_strdup ("");
}

static gboolean
parse_aim (const GsSetting *self, gpointer holder, const char *text, GError **error)
{
  GsAreaInput *input = holder;

  if (!gs_map_parse_cell (input->map, text, &input->area.own.aim, error))
    return FALSE;
  input->area.own.has_aim = TRUE;
  return TRUE;
}

static char *
format_aim (const GsSetting *self, gconstpointer holder)
{
  const GsAreaInput *input = holder;

  return input->area.own.has_aim ? gs_map_cell_to_text (input->map, input->area.own.aim)
                                 : g_strdup ("");
}

static gboolean
has_angle (gconstpointer owner)
{
  const GsAreaInput *input = owner;

  return gs_area_has_angle (&input->area, input->map);
}

#define AREA(field) GS_FIELD (GsAreaInput, area.field)

const GsSetting gs_area_settings[] = {
  { "shape", N_ ("Shape"), N_ ("The area’s shape"), AREA (shape), GS_AS_CHOICE (shapes),
    .fallback = "burst" },
  { "size", N_ ("Size"), N_ ("How far it reaches: 4 for cells, or 20ft"), N_ ("LENGTH"),
    N_ ("In cells, or with a unit: 4, or 20 ft"), AREA (size), GS_AS_TEXT (parse_size, format_size),
    .fallback = "3" },
  { "angle", N_ ("Angle"), N_ ("A cone’s angle in degrees; 60 by default"), AREA (angle),
    GS_AS_COUNT (1, 360), .fallback = G_STRINGIFY (GS_DEFAULT_CONE_ANGLE), .applies = has_angle },
  { "on", N_ ("Placed On"), N_ ("Where it is placed"), AREA (place), GS_AS_CHOICE (places),
    .fallback = "start" },
  { "cut-by-sight", N_ ("Cut by Sight"),
    N_ ("Leave out what cannot be seen from the area’s origin"), AREA (is_cut_by_sight), GS_AS_FLAG,
    .fallback = "false" },
  { NULL },
};

const GsSetting gs_area_placement_settings[] = {
  { "at", N_ ("Placed On"), N_ ("Place it on this cell instead"), N_ ("CELL"), AREA (own.cell),
    GS_AS_TEXT (parse_cell, format_cell) },
  { "corner", N_ ("Corner"), N_ ("The corner of its cell, where it lies on one"), AREA (own.corner),
    GS_AS_CHOICE (corners), .fallback = "top-left" },
  { "aim", N_ ("Aimed At"), N_ ("Aim a line or cone at this cell"), N_ ("CELL"), AREA (own.aim),
    GS_AS_TEXT (parse_aim, format_aim) },
  { NULL },
};

static gboolean
placement_equal (const GsAreaPlacement *a, const GsAreaPlacement *b)
{
  return a->has_cell == b->has_cell && gs_cell_equal (a->cell, b->cell) && a->corner == b->corner
         && a->has_aim == b->has_aim && gs_cell_equal (a->aim, b->aim);
}

gboolean
gs_area_equal (const GsArea *a, const GsArea *b)
{
  g_return_val_if_fail (a != NULL && b != NULL, FALSE);

  return gs_settings_equal (gs_area_settings, &(GsAreaInput){ *a }, &(GsAreaInput){ *b })
         && placement_equal (&a->own, &b->own);
}
