#include "config.h"

#include "io/base/file-text.h"

#include "core/base/error.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_TEXT_CHARS 200

char *
gs_shorten_text (const char *text)
{
  char *line = g_strchug (g_utf8_make_valid (text, -1));
  char *end = line;

  for (int i = 0; i < MAX_TEXT_CHARS && *end != '\0'; i++)
    end = g_utf8_next_char (end);
  *end = '\0';
  return g_strchomp (g_strdelimit (line, "\n\r\t", ' '));
}

char *
gs_join_some_names (const GPtrArray *names, guint most)
{
  GString *list = g_string_new (NULL);

  for (guint i = 0; i < names->len && i <= most; i++)
    {
      g_string_append (list, i > 0 ? ", " : "");
      g_string_append (list, i < most ? names->pdata[i] : "…");
    }
  return g_string_free (list, FALSE);
}

char *
gs_xml_escape (const char *text)
{
  g_autoptr (GString) allowed = g_string_new (NULL);

  for (const char *next = text; *next != '\0'; next = g_utf8_next_char (next))
    {
      const gunichar c = g_utf8_get_char (next);

      g_string_append_unichar (allowed, c < ' ' || c == 0xfffe || c == 0xffff ? ' ' : c);
    }
  return g_markup_escape_text (allowed->str, -1);
}

void
gs_append_whole (GString *text, gint64 number)
{
  if (number < 0)
    g_string_append_c (text, '-');
  if (ABS (number) >= 10)
    gs_append_whole (text, ABS (number) / 10);
  g_string_append_c (text, (char) ('0' + ABS (number) % 10));
}

gboolean
gs_colour_parse (const char *text, guint32 *colour, GError **error)
{
  guint64 value = 0;

  if (*text != '#' || strlen (text) != strlen ("#rrggbb")
      || !g_ascii_string_to_unsigned (text + 1, 16, 0, 0xffffff, &value, NULL))
    return gs_fail (error, GS_ERROR_FORMAT, _ ("“%s” is not a colour such as #a5cf98"), text);
  *colour = (guint32) value;
  return TRUE;
}
