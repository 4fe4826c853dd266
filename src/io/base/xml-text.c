#include "io/base/xml-text.h"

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
