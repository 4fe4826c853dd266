#include "config.h"

#include "core/base/colour-text.h"

#include "core/base/amount-text.h"
#include "core/base/error.h"

#include <glib/gi18n.h>
#include <string.h>

/* As in CSS. */
static const struct
{
  const char *name;
  const char *digits;
} names[] = {
  { "black", "000" }, { "white", "fff" },    { "grey", "808080" },   { "gray", "808080" },
  { "red", "f00" },   { "green", "008000" }, { "blue", "00f" },      { "yellow", "ff0" },
  { "cyan", "0ff" },  { "magenta", "f0f" },  { "orange", "ffa500" },
};

static const char *
find_digits (const char *text)
{
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    if (g_ascii_strcasecmp (text, names[i].name) == 0)
      return names[i].digits;
  return text + (*text == '#');
}

gboolean
gs_setting_parse_colour (const GsSetting *self, gpointer holder, const char *text, GError **error)
{
  g_return_val_if_fail (self != NULL && holder != NULL && text != NULL, FALSE);

  g_autofree char *tidy = gs_text_tidy (text);
  const char *digits = find_digits (tidy);
  const gsize count = strlen (digits);
  int rgb = 0;

  if (*tidy == '\0' && self->allows_zero)
    rgb = -1;
  else if (g_regex_match_simple ("^([[:xdigit:]]{3}){1,2}$", digits, 0, 0))
    for (gsize i = 0; i < 6; i++)
      rgb = rgb << 4 | g_ascii_xdigit_value (digits[i * count / 6]);
  else
    return gs_fail (error, GS_ERROR_VALUE, _ ("“%s” is not a colour, such as red or #ff8800"),
                    tidy);
  GS_SETTING_FIELD (int, self, holder) = rgb;
  return TRUE;
}

char *
gs_setting_format_colour (const GsSetting *self, gconstpointer holder)
{
  g_return_val_if_fail (self != NULL && holder != NULL, NULL);

  const int rgb = GS_SETTING_FIELD (int, self, holder);

  return rgb < 0 ? g_strdup ("") : g_strdup_printf ("#%06x", (guint) rgb);
}
