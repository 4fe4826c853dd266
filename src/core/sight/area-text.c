/* The part of area.h that reads what users type. */
#include "config.h"

#include "core/sight/area.h"

#include "core/amount-text.h"
#include "core/option.h"
#include "core/unit.h"
#include "core/words.h"

#include <glib/gi18n.h>

const GsChoice gs_area_shapes[] = {
  { "burst", N_ ("Burst") },
  { "ring", N_ ("Ring") },
  { "line", N_ ("Line") },
  { "cone", N_ ("Cone") },
  { NULL },
};

const GsChoice gs_area_places[] = { { "start", N_ ("Start") },
                                    { "target", N_ ("Target") },
                                    { NULL } };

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

gboolean
gs_area_set_option (GsArea *self, const GsMap *map, const char *key, const char *text,
                    GError **error)
{
  gint64 angle = 0;

  if (text == NULL)
    return TRUE;
  if (g_str_equal (key, "size"))
    return gs_area_parse_size (map, text, &self->size, error);
  if (g_str_equal (key, "angle"))
    {
      if (!gs_count_parse (text, 1, 360, &angle, error))
        return FALSE;
      self->angle = (int) angle;
      return TRUE;
    }

  const gboolean is_shape = g_str_equal (key, "shape");

  g_return_val_if_fail (is_shape || g_str_equal (key, "on"), FALSE);

  const int choice = gs_choice_parse (is_shape ? gs_area_shapes : gs_area_places, text, error);

  if (choice >= 0 && is_shape)
    self->shape = (GsAreaShape) choice;
  else if (choice >= 0)
    self->is_on_target = choice == 1;
  return choice >= 0;
}
