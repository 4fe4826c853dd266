#include "config.h"

#include "core/map/bands.h"

#include "core/base/amount-text.h"
#include "core/base/words.h"

#include <glib/gi18n.h>
#include <string.h>

#define NUMBERED_PREFIX "Band "

static const char *const standard[][2] = {
  { NC_ ("name", "Short"), NC_ ("name", "Thrown weapons") },
  { NC_ ("name", "Medium"), NC_ ("name", "Bows") },
  { NC_ ("name", "Long"), NC_ ("name", "Artillery") },
  { NC_ ("name", "Extreme"), NC_ ("name", "Spotting") },
};

static const GsBand *
band_at (const GArray *bands, guint position)
{
  return &g_array_index (bands, GsBand, position);
}

static void
clear_band (gpointer data)
{
  GsBand *band = data;

  g_free (band->name);
  g_free (band->note);
}

GArray *
gs_bands_new (void)
{
  GArray *bands = g_array_new (FALSE, FALSE, sizeof (GsBand));

  g_array_set_clear_func (bands, clear_band);
  return bands;
}

GArray *
gs_bands_copy (const GArray *bands)
{
  GArray *copy = gs_bands_new ();

  for (guint i = 0; i < bands->len; i++)
    gs_bands_append (copy, band_at (bands, i)->limit, band_at (bands, i)->name,
                     band_at (bands, i)->note, NULL);
  return copy;
}

gboolean
gs_bands_equal (const GArray *a, const GArray *b)
{
  for (guint i = 0; i < a->len && a->len == b->len; i++)
    if (band_at (a, i)->limit != band_at (b, i)->limit
        || !g_str_equal (band_at (a, i)->name, band_at (b, i)->name)
        || !g_str_equal (band_at (a, i)->note, band_at (b, i)->note))
      return FALSE;
  return a->len == b->len;
}

gboolean
gs_bands_append (GArray *bands, gint64 limit, const char *name, const char *note, GError **error)
{
  const guint position = bands->len;

  if (position == GS_MAX_BANDS)
    return gs_fail (error, GS_ERROR_LIMIT, _ ("There can be at most 1,000 bands"));
  if (limit <= (position > 0 ? band_at (bands, position - 1)->limit : 0))
    return gs_fail (error, GS_ERROR_VALUE, _ ("Each band must reach farther than the one before"));
  if (limit > GS_MAX_BAND_LIMIT)
    return gs_fail (error, GS_ERROR_LIMIT, _ ("A band can reach at most 4,000,000,000 cells"));

  if (name == NULL && position < G_N_ELEMENTS (standard))
    {
      name = standard[position][0];
      note = standard[position][1];
    }

  const GsBand band = {
    limit,
    name != NULL ? g_strdup (name) : g_strdup_printf (NUMBERED_PREFIX "%u", position + 1),
    g_strdup (note != NULL ? note : ""),
  };

  g_array_append_val (bands, band);
  return TRUE;
}

/* What @named, which may be NULL, has in @position; or else a band without a note. */
static GsBand
get_model (const GArray *named, guint position, char *other_name)
{
  return named != NULL && position < named->len ? *band_at (named, position)
                                                : (GsBand){ .name = other_name };
}

GArray *
gs_bands_new_even (gint64 width, gint64 count, const GArray *named, GError **error)
{
  g_autoptr (GArray) bands = gs_bands_new ();

  for (guint i = 0; i < count; i++)
    {
      const GsBand model = get_model (named, i, NULL);

      if (!gs_bands_append (bands, width * (i + 1), model.name, model.note, error))
        return NULL;
    }
  return g_steal_pointer (&bands);
}

GArray *
gs_bands_new_with_limits (const char *text, const GArray *named, GError **error)
{
  g_autoptr (GArray) bands = gs_bands_new ();
  g_auto (GStrv) limits = g_strsplit (text, "/", -1);
  gint64 limit = 0;

  for (guint i = 0; limits[i] != NULL; i++)
    {
      g_autofree char *numbered = g_strdup_printf (NUMBERED_PREFIX "%u", i + 1);
      const GsBand model = get_model (named, i, numbered);

      if (!gs_count_parse (limits[i], 1, GS_MAX_BAND_LIMIT, &limit, error)
          || !gs_bands_append (bands, limit, model.name, model.note, error))
        return NULL;
    }
  return g_steal_pointer (&bands);
}

gint64
gs_bands_get_width (const GArray *bands)
{
  const gint64 width = band_at (bands, 0)->limit;

  for (guint i = 1; i < bands->len; i++)
    if (band_at (bands, i)->limit != width * (i + 1))
      return 0;
  return width;
}

gboolean
gs_setting_parse_bands (const GsSetting *self, gpointer holder, const char *text, GError **error)
{
  g_autofree char *tidy = gs_text_tidy (text);
  g_auto (GStrv) factors = g_strsplit_set (tidy, "xX*", 2);
  g_auto (GStrv) limits = g_strsplit_set (tidy, ",; ", -1);
  const gboolean is_even = g_strv_length (factors) == 2;
  gint64 limit = 0, count = 0;

  if (is_even
      && (!gs_count_parse (factors[0], 1, GS_MAX_BAND_LIMIT, &limit, error)
          || !gs_count_parse (factors[1], 1, GS_MAX_BANDS, &count, error)))
    return FALSE;

  g_autoptr (GArray) bands = gs_bands_new_even (limit, count, NULL, error);

  if (bands == NULL)
    return FALSE;
  for (gsize i = 0; !is_even && limits[i] != NULL; i++)
    if (*limits[i] != '\0'
        && (!gs_count_parse (limits[i], 1, GS_MAX_BAND_LIMIT, &limit, error)
            || !gs_bands_append (bands, limit, NULL, NULL, error)))
      return FALSE;
  if (bands->len == 0)
    return gs_fail (error, GS_ERROR_VALUE, _ ("Bands are needed, such as 6x4 or 3,6,9"));
  g_array_unref (GS_SETTING_FIELD (GArray *, self, holder));
  GS_SETTING_FIELD (GArray *, self, holder) = g_steal_pointer (&bands);
  return TRUE;
}

char *
gs_setting_format_bands (const GsSetting *self, gconstpointer holder)
{
  const GArray *bands = GS_SETTING_FIELD (GArray *, self, holder);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < bands->len; i++)
    g_string_append_printf (text, "%s%" G_GINT64_FORMAT, i > 0 ? "," : "",
                            band_at (bands, i)->limit);
  return g_string_free (text, FALSE);
}

int
gs_bands_find (const GArray *bands, GsAmount distance)
{
  const GsWide cells = gs_amount_ceil (distance);

  if (cells == 0)
    return GS_BAND_SAME_CELL;
  for (guint i = 0; i < bands->len; i++)
    if (cells <= band_at (bands, i)->limit)
      return (int) i;
  return GS_BAND_OUT_OF_RANGE;
}

const char *
gs_bands_get_name (const GArray *bands, int position)
{
  if (position == GS_BAND_SAME_CELL)
    return NC_ ("name", "Same cell");
  if (position == GS_BAND_OUT_OF_RANGE)
    return NC_ ("name", "Out of range");
  return band_at (bands, position)->name;
}

char *
gs_band_name_to_display (const char *name)
{
  guint64 number;

  if (g_str_has_prefix (name, NUMBERED_PREFIX)
      && g_ascii_string_to_unsigned (name + strlen (NUMBERED_PREFIX), 10, 1, GS_MAX_BANDS, &number,
                                     NULL))
    return g_strdup_printf (_ ("Band %u"), (guint) number);
  return g_strdup (gs_name_to_display (name));
}
