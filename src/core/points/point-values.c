#include "config.h"

#include "core/points/point-values.h"

#include "core/base/amount-text.h"
#include "core/base/error.h"
#include "core/base/unit.h"
#include "core/points/point-input.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#define MAX_ORIGIN 1e9
#define EPSG "EPSG:"
#define HAIRLINE "hairline"

static gboolean
read_length (const GsPointGrid *grid, const char *text, double *length, GError **error)
{
  g_autofree char *typed_unit = NULL;
  GsAmount amount;

  if (!gs_length_parse (text, &amount, &typed_unit, error))
    return FALSE;
  if (*typed_unit != '\0' && !gs_unit_convert (amount, typed_unit, grid->unit, &amount))
    return gs_fail (error, GS_ERROR_VALUE, _ ("“%s” cannot be converted to %s"), typed_unit,
                    grid->unit);
  *length = gs_amount_to_double (amount);
  return TRUE;
}

gboolean
gs_point_parse_length (const GsSetting *self, gpointer holder, const char *text, GError **error)
{
  return read_length (holder, text, &GS_SETTING_FIELD (double, self, holder), error);
}

gboolean
gs_point_parse_optional (const GsSetting *self, gpointer holder, const char *text, GError **error)
{
  g_autofree char *tidy = gs_text_tidy (text);

  if (g_regex_match_simple ("^-[0.,]*[1-9]", tidy, 0, 0))
    return gs_fail (error, GS_ERROR_VALUE, _ ("Must be 0 or more"));
  if (!g_regex_match_simple ("^(0+([.,]0*)?\\s*\\pL*)?$", tidy, 0, 0))
    return gs_point_parse_length (self, holder, text, error);
  GS_SETTING_FIELD (double, self, holder) = 0;
  return TRUE;
}

char *
gs_point_format_length (const GsSetting *self, gconstpointer holder)
{
  return gs_double_to_text (GS_SETTING_FIELD (double, self, holder));
}

/* The three sizes share one field, and are listed in the order of GsSizeKind. */
static GsSizeKind
get_size_kind (const GsSetting *self)
{
  return (GsSizeKind) (gs_settings_find (gs_point_settings, self->key)
                       - gs_settings_find (gs_point_settings, "side"));
}

gboolean
gs_point_parse_size (const GsSetting *self, gpointer holder, const char *text, GError **error)
{
  GsPointGrid *grid = holder;

  if (!gs_point_parse_length (self, grid, text, error))
    return FALSE;
  grid->size_kind = get_size_kind (self);
  return TRUE;
}

char *
gs_point_format_size (const GsSetting *self, gconstpointer holder)
{
  return gs_double_to_text (gs_point_grid_get_size (holder, get_size_kind (self)));
}

gboolean
gs_point_parse_unit (const GsSetting *self, gpointer holder, const char *text, GError **error)
{
  GsPointGrid *grid = holder;
  g_autofree char *one = g_strconcat ("1 ", text, NULL);
  g_autofree char *tidy = gs_text_tidy (text);
  g_autofree char *symbol = NULL;
  GsAmount amount;

  if (!g_unichar_isalpha (g_utf8_get_char (tidy)) || !gs_length_parse (one, &amount, &symbol, NULL)
      || strlen (symbol) >= sizeof grid->unit)
    return gs_fail (error, GS_ERROR_VALUE, _ ("“%s” is not a unit, such as mm or in"), tidy);
  g_strlcpy (grid->unit, symbol, sizeof grid->unit);
  return TRUE;
}

char *
gs_point_format_unit (const GsSetting *self, gconstpointer holder)
{
  const GsPointGrid *grid = holder;

  return g_strdup (grid->unit);
}

/* Takes the strongest separator that there is, so that "1,5; 2" and "1,5 2" keep their commas. */
static char **
split_pair (const char *text)
{
  static const char *const separators[] = { ";", ", | ,", " +", "," };
  g_autofree char *tidy = gs_text_tidy (text);
  gsize i = 0;

  g_strstrip (g_strdelimit (tidy, "()[]", ' '));
  while (i + 1 < G_N_ELEMENTS (separators) && !g_regex_match_simple (separators[i], tidy, 0, 0))
    i++;
  return g_regex_split_simple (separators[i], tidy, 0, 0);
}

gboolean
gs_point_parse_origin (const GsSetting *self, gpointer holder, const char *text, GError **error)
{
  g_auto (GStrv) parts = split_pair (text);
  GsAmount x, y;

  if (g_strv_length (parts) != 2)
    return gs_fail (error, GS_ERROR_VALUE, _ ("Two numbers are needed, such as 10, -2.5"));
  if (!gs_amount_parse (parts[0], &x, error) || !gs_amount_parse (parts[1], &y, error))
    return FALSE;

  const GsPoint origin = { gs_amount_to_double (x), gs_amount_to_double (y) };

  if (fmax (fabs (origin.x), fabs (origin.y)) > MAX_ORIGIN)
    return gs_fail (error, GS_ERROR_LIMIT, _ ("Must be within 1,000,000,000 of 0"));
  GS_SETTING_FIELD (GsPoint, self, holder) = origin;
  return TRUE;
}

char *
gs_point_format_origin (const GsSetting *self, gconstpointer holder)
{
  const GsPoint origin = GS_SETTING_FIELD (GsPoint, self, holder);
  g_autofree char *x = gs_double_to_text (origin.x);
  g_autofree char *y = gs_double_to_text (origin.y);

  return g_strconcat (x, ", ", y, NULL);
}

/* In "8 x 5 in" both are inches. */
gboolean
gs_point_parse_extent (const GsSetting *self, gpointer holder, const char *text, GError **error)
{
  g_auto (GStrv) parts = g_regex_split_simple ("\\s*[xX×*]\\s*(?=[-\\d.,])", text, 0, 0);
  const guint count = g_strv_length (parts);
  g_autofree char *first_unit = NULL, *last_unit = NULL;
  GsAmount amount;
  GsPoint extent;

  if (count < 1 || count > 2)
    return gs_fail (error, GS_ERROR_VALUE, _ ("A width and a height are needed, such as 200x120"));
  if (!gs_length_parse (parts[0], &amount, &first_unit, error)
      || !gs_length_parse (parts[count - 1], &amount, &last_unit, error))
    return FALSE;

  g_autofree char *width = g_strjoin (" ", parts[0], *first_unit == '\0' ? last_unit : "", NULL);

  if (!read_length (holder, width, &extent.x, error)
      || !read_length (holder, parts[count - 1], &extent.y, error))
    return FALSE;
  GS_SETTING_FIELD (GsPoint, self, holder) = extent;
  return TRUE;
}

char *
gs_point_format_extent (const GsSetting *self, gconstpointer holder)
{
  const GsPoint extent = GS_SETTING_FIELD (GsPoint, self, holder);
  g_autofree char *x = gs_double_to_text (extent.x);
  g_autofree char *y = gs_double_to_text (extent.y);

  return g_strconcat (x, "x", y, NULL);
}

gboolean
gs_point_parse_angle (const GsSetting *self, gpointer holder, const char *text, GError **error)
{
  g_autoptr (GString) number = g_string_new (text);
  GsAmount amount;

  g_string_replace (number, "°", "", 1);
  if (!gs_amount_parse (number->str, &amount, error))
    return FALSE;
  if (fabs (gs_amount_to_double (amount)) > 360)
    return gs_fail (error, GS_ERROR_VALUE, _ ("Must be from −360 to 360"));
  GS_SETTING_FIELD (double, self, holder) = gs_amount_to_double (amount);
  return TRUE;
}

gboolean
gs_point_parse_crs (const GsSetting *self, gpointer holder, const char *text, GError **error)
{
  g_autofree char *tidy = gs_text_tidy (text);
  const gsize prefix = g_ascii_strncasecmp (tidy, EPSG, strlen (EPSG)) == 0 ? strlen (EPSG) : 0;
  gint64 code = 0;

  if (*tidy != '\0' && !g_ascii_string_to_signed (tidy + prefix, 10, 1, G_MAXINT, &code, NULL))
    return gs_fail (error, GS_ERROR_VALUE, _ ("“%s” is not a code such as EPSG:32633"), tidy);
  GS_SETTING_FIELD (int, self, holder) = (int) code;
  return TRUE;
}

char *
gs_point_format_crs (const GsSetting *self, gconstpointer holder)
{
  const int code = GS_SETTING_FIELD (int, self, holder);

  return code == 0 ? g_strdup ("") : g_strdup_printf (EPSG "%d", code);
}

gboolean
gs_point_parse_line_width (const GsSetting *self, gpointer holder, const char *text, GError **error)
{
  g_autofree char *tidy = gs_text_tidy (text);

  if (g_ascii_strcasecmp (tidy, HAIRLINE) != 0)
    return gs_point_parse_optional (self, holder, text, error);
  GS_SETTING_FIELD (double, self, holder) = GS_HAIRLINE;
  return TRUE;
}

char *
gs_point_format_line_width (const GsSetting *self, gconstpointer holder)
{
  const double width = GS_SETTING_FIELD (double, self, holder);

  return width > 0 ? gs_double_to_text (width) : g_strdup (width == GS_HAIRLINE ? HAIRLINE : "");
}
