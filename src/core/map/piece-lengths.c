#include "config.h"

#include "core/map/piece-lengths.h"

#include "core/base/amount-text.h"
#include "core/base/unit.h"
#include "core/base/words.h"
#include "core/map/speeds.h"

#include <glib/gi18n.h>
#include <string.h>

static gboolean
is_speed (const GsSetting *field)
{
  return g_str_equal (field->key, "speed");
}

static gboolean
is_range (const GsSetting *field)
{
  return g_str_equal (field->key, "range");
}

gboolean
gs_place_field_is_length (const GsSetting *field)
{
  static const char *const keys[] = { "speed", "reach", "range", "altitude", NULL };

  return g_strv_contains (keys, field->key);
}

gboolean
gs_unit_counts_cells (const char *word)
{
  static const char *const words[] = { "cell",  "square",   "sq",    "hex",
                                       "hexes", "triangle", "point", "mp" };

  for (gsize i = 0; i < G_N_ELEMENTS (words); i++)
    if (gs_name_resembles (word, words[i]))
      return TRUE;
  return FALSE;
}

const char *
gs_place_field_get_unit (const GsSetting *field, const GsScenario *scenario)
{
  return is_speed (field) && scenario->mover->shown == GS_MOVEMENT_SHOWN_POINTS
             ? NULL
             : scenario->map->unit;
}

/* Reading */

static gboolean
is_same_unit (const char *a, const char *b)
{
  GsAmount ratio;

  return gs_unit_convert (GS_WHOLE (1), a, b, &ratio) && gs_amount_equal (ratio, GS_WHOLE (1));
}

/* Games take 5 ft and 1.5 m for the same. */
static gboolean
convert (GsAmount length, const char *from, const char *to, GsAmount *converted)
{
  const GsAmount foot = gs_amount_new (3, 10);

  if (is_same_unit (from, "ft") && is_same_unit (to, "m"))
    *converted = gs_amount_multiply (length, foot);
  else if (is_same_unit (from, "m") && is_same_unit (to, "ft"))
    *converted = gs_amount_divide (length, foot);
  else
    return gs_unit_convert (length, from, to, converted);
  return TRUE;
}

/* Turns @amount, in @unit, into cells. */
static gboolean
to_cells (const GsMap *map, GsAmount *amount, const char *unit, GError **error)
{
  if (amount->numerator < 0)
    return gs_fail (error, GS_ERROR_VALUE, _ ("Must not be below 0"));
  if (unit == NULL || (gs_unit_counts_cells (unit) && !gs_name_matches (unit, map->unit)))
    return TRUE;

  g_autofree char *small = g_ascii_strdown (unit, -1);

  if (!gs_name_matches (unit, map->unit) && !convert (*amount, small, map->unit, amount))
    return gs_fail (error, GS_ERROR_VALUE, _ ("“%s” cannot be turned into the map’s unit, “%s”"),
                    unit, map->unit);
  *amount = gs_amount_divide (*amount, map->cell_size);
  return TRUE;
}

/* What follows the number in "80 ft"; "" for nothing. */
static const char *
find_unit (const char *text)
{
  const char *unit = text + strlen (text);

  while (unit > text && !g_ascii_isdigit (unit[-1]) && unit[-1] != '/')
    unit--;
  return unit > text ? unit + strspn (unit, " ") : text + strlen (text);
}

/* The whole cells that lie within the length @text. */
static gboolean
read_cells (const GsMap *map, const char *text, const char *unit, gint64 least, gint64 most,
            gint64 *count, GError **error)
{
  const char *own_unit = find_unit (text);
  g_autofree char *number = g_strndup (text, own_unit - text);
  GsAmount cells = GS_WHOLE (0);

  if (*own_unit != '\0')
    unit = own_unit;
  if (!gs_amount_parse (number, &cells, error) || !to_cells (map, &cells, unit, error))
    return FALSE;

  const GsWide whole = gs_amount_floor (cells);

  if (unit == NULL && whole >= least)
    return gs_count_parse (number, least, most, count, error);
  *count = (gint64) CLAMP (whole, least, most);
  if (*count == whole)
    return TRUE;

  g_autofree char *limit =
      gs_length_to_display (gs_amount_multiply (GS_WHOLE (*count), map->cell_size), map->unit);

  if (whole < least)
    /* Translators: the length of a cell, such as "5 ft". */
    return gs_fail (error, GS_ERROR_VALUE, _ ("Must be at least one cell, which is %s"), limit);
  /* Translators: a length, such as "100 ft". */
  return gs_fail (error, GS_ERROR_LIMIT, _ ("Must be at most %s"), limit);
}

static gboolean
store_count (GString *stored, const GsSetting *field, const GsMap *map, const char *text,
             const char *unit, GError **error)
{
  gint64 count = 0;

  if (!read_cells (map, text, unit, field->min, field->max, &count, error))
    return FALSE;
  g_string_printf (stored, "%" G_GINT64_FORMAT, count);
  return TRUE;
}

/* "80/320 ft", or "60 ft x 6" for so many bands of one width. */
static gboolean
store_range (GString *stored, const GsMap *map, const char *text, const char *unit, GError **error)
{
  g_auto (GStrv) factors = g_regex_split_simple (" *[x*] *(?=\\d)", text, 0, 0);
  g_auto (GStrv) limits = g_strsplit (factors[0], "/", GS_MAX_BANDS + 1);
  gint64 limit = 0, count = 0;

  if (*limits == NULL || (factors[1] != NULL && (limits[1] != NULL || factors[2] != NULL)))
    return gs_fail (error, GS_ERROR_VALUE, _ ("“%s” is not a range such as “80/320 ft”"), text);
  if (*find_unit (factors[0]) != '\0')
    unit = find_unit (factors[0]);
  for (char **each = limits; *each != NULL; each++)
    {
      if (!read_cells (map, g_strstrip (*each), unit, 1, GS_MAX_BAND_LIMIT, &limit, error))
        return FALSE;
      g_string_append_printf (stored, "%s%" G_GINT64_FORMAT, each > limits ? "/" : "", limit);
    }
  if (factors[1] != NULL && !gs_count_parse (factors[1], 1, GS_MAX_BANDS, &count, error))
    return FALSE;
  for (gint64 i = 2; i <= count; i++)
    g_string_append_printf (stored, "/%" G_GINT64_FORMAT, i * limit);

  g_autoptr (GArray) bands = gs_bands_new_with_limits (stored->str, NULL, error);

  return bands != NULL;
}

static gboolean
check_pace_is_new (const GArray *speeds, guint position, GError **error)
{
  const char *pace = g_array_index (speeds, GsSpeed, position).pace;

  for (guint i = 0; i < position; i++)
    if (gs_name_matches (g_array_index (speeds, GsSpeed, i).pace, pace))
      return gs_fail (error, GS_ERROR_VALUE,
                      _ ("Each further speed needs a pace of its own, as in “30 ft, Fly 60 ft”"));
  return TRUE;
}

static gboolean
store_speeds (GString *stored, const GsScenario *scenario, const char *text, const char *unit,
              GError **error)
{
  const GArray *paces = scenario->mover->paces;
  g_autoptr (GArray) speeds = gs_speeds_parse (text, error);

  for (guint i = 0; speeds != NULL && i < speeds->len; i++)
    if (*g_array_index (speeds, GsSpeed, i).unit != '\0')
      unit = g_array_index (speeds, GsSpeed, i).unit;
  for (guint i = 0; speeds != NULL && i < speeds->len; i++)
    {
      GsSpeed speed = g_array_index (speeds, GsSpeed, i);
      const int known = gs_paces_find (paces, speed.pace);

      if (!check_pace_is_new (speeds, i, error)
          || !to_cells (scenario->map, &speed.amount, *speed.unit != '\0' ? speed.unit : unit,
                        error)
          || !gs_cost_check (speed.amount, TRUE, error))
        return FALSE;

      g_autofree char *points = gs_amount_to_text (speed.amount);

      gs_speeds_append (stored, known >= 0 ? g_array_index (paces, GsPace, known).name : speed.pace,
                        points);
    }
  return speeds != NULL;
}

/* Nobody writes a half as "5/10", so those are two lengths. */
static gboolean
check_fraction (const char *text, GError **error)
{
  g_auto (GStrv) parts = g_regex_split_simple ("(\\d{1,9}) */ *(\\d{1,9})", text, 0, 0);

  if (parts[1] == NULL
      || gs_wide_gcd (g_ascii_strtoll (parts[1], NULL, 10), g_ascii_strtoll (parts[2], NULL, 10))
             == 1)
    return TRUE;
  return gs_fail (error, GS_ERROR_VALUE, _ ("“%s/%s” is two numbers, where one is needed"),
                  parts[1], parts[2]);
}

char *
gs_place_field_to_stored (const GsSetting *field, const GsScenario *scenario, const char *text,
                          const char *unit, GError **error)
{
  g_return_val_if_fail (field != NULL && scenario != NULL && text != NULL, NULL);

  if (!gs_place_field_is_length (field))
    return g_strdup (text);

  g_autofree char *tidy = gs_text_tidy (text);
  g_autoptr (GString) stored = g_string_new (NULL);

  if (*tidy == '\0')
    return g_strdup (gs_settings_find (gs_place_fields, field->key)->fallback);
  if (!is_range (field) && !check_fraction (tidy, error))
    return NULL;

  const gboolean is_read = is_speed (field) ? store_speeds (stored, scenario, tidy, unit, error)
                           : is_range (field)
                               ? store_range (stored, scenario->map, tidy, unit, error)
                               : store_count (stored, field, scenario->map, tidy, unit, error);

  return is_read ? g_strdup (stored->str) : NULL;
}

/* Writing */

/* What a cell is in the numbers that are written, and the word after them. */
typedef struct
{
  GsAmount cell;
  const char *unit;
  gboolean is_rounded; /* to be read by people, and not read back */
} Scale;

/* Cells stand in where a length would not read back, as thirds would not in a range. */
static Scale
choose_scale (const GsSetting *field, const GsScenario *scenario)
{
  const GsMap *map = scenario->map;
  g_autofree char *size = gs_amount_to_text (map->cell_size);

  if (gs_place_field_get_unit (field, scenario) == NULL)
    return (Scale){ GS_WHOLE (1), "MP" };
  if (strchr (size, '/') != NULL || strpbrk (map->unit, "0123456789,;:(/") != NULL)
    return (Scale){ GS_WHOLE (1), "cells" };
  return (Scale){ map->cell_size, map->unit };
}

static void
append_length (GString *text, GsAmount cells, Scale scale)
{
  const GsAmount length = gs_amount_multiply (cells, scale.cell);
  g_autofree char *number =
      scale.is_rounded ? gs_measure_to_display (length) : gs_amount_to_input (length);

  g_string_append_printf (text, "%s%s%s", number, *scale.unit != '\0' ? " " : "", scale.unit);
}

static void
append_speeds (GString *text, const char *stored, Scale scale)
{
  g_autoptr (GArray) speeds = gs_speeds_parse (stored, NULL);

  for (guint i = 0; speeds != NULL && i < speeds->len; i++)
    {
      const GsSpeed *speed = &g_array_index (speeds, GsSpeed, i);
      g_autoptr (GString) length = g_string_new (NULL);

      append_length (length, speed->amount, scale);
      gs_speeds_append (text, gs_name_to_display (speed->pace), length->str);
    }
}

static void
append_bands (GString *text, const GArray *bands, Scale scale)
{
  if (bands->len > 3 && gs_bands_get_width (bands) > 0)
    {
      append_length (text, GS_WHOLE (gs_bands_get_width (bands)), scale);
      g_string_append_printf (text, " × %u", bands->len);
      return;
    }
  for (guint i = 0; i < bands->len; i++)
    append_length (g_string_append (text, i > 0 ? "/" : ""),
                   GS_WHOLE (g_array_index (bands, GsBand, i).limit),
                   (Scale){ scale.cell, i + 1 == bands->len ? scale.unit : "", scale.is_rounded });
}

static char *
format_field (const GsSetting *field, const GsScenario *scenario, const GsPlace *place,
              gboolean is_rounded)
{
  if (!gs_place_field_is_length (field))
    return gs_setting_get (field, place);

  Scale scale = choose_scale (field, scenario);
  g_autoptr (GArray) bands = is_range (field) && place->range != NULL
                                 ? gs_bands_new_with_limits (place->range, NULL, NULL)
                                 : NULL;
  GString *text = g_string_new (NULL);

  scale.is_rounded = is_rounded;
  if (field->kind == GS_SETTING_COUNT)
    append_length (text, GS_WHOLE (GS_SETTING_FIELD (int, field, place)), scale);
  else if (is_speed (field) && place->speed != NULL)
    append_speeds (text, place->speed, scale);
  else if (bands != NULL)
    append_bands (text, bands, scale);
  return g_string_free (text, FALSE);
}

char *
gs_place_field_to_input (const GsSetting *field, const GsScenario *scenario, const GsPlace *place)
{
  g_return_val_if_fail (field != NULL && scenario != NULL && place != NULL, NULL);

  return format_field (field, scenario, place, FALSE);
}

char *
gs_place_field_describe_default (const GsSetting *field, const GsScenario *scenario,
                                 const GsPlace *piece)
{
  const GsMover mover = gs_mover_for_piece (scenario->mover, piece);
  const Scale scale = choose_scale (field, scenario);
  GString *text = g_string_new (NULL);

  if (is_speed (field))
    append_length (text, gs_mover_get_points_at (&mover, mover.base_pace), scale);
  else if (is_range (field))
    append_bands (text, scenario->map->bands, scale);
  else
    append_length (text, GS_WHOLE (field->min), scale);
  return g_string_free (text, FALSE);
}

void
gs_place_append_summary (const GsPlace *self, const GsScenario *scenario, GString *text)
{
  g_return_if_fail (self != NULL && scenario != NULL && text != NULL);

  if (self->is_secret)
    g_string_append_printf (text, " · %s", _ ("secret"));
  for (const GsSetting *field = gs_place_fields; field->key != NULL; field++)
    {
      if (field->applies == NULL || !field->applies (self) || gs_setting_is_default (field, self))
        continue;

      g_autofree char *value =
          field->kind == GS_SETTING_CHOICE
              ? g_strdup (_ (field->choices[GS_SETTING_FIELD (int, field, self)].title))
              : format_field (field, scenario, self, TRUE);
      g_autoptr (GString) phrase =
          g_string_new (field->summary != NULL ? _ (field->summary) : gs_name_to_display (value));

      if (field->summary != NULL)
        g_string_replace (phrase, "%s", value, 1);
      g_string_append_printf (text, " · %s", phrase->str);
    }
}
