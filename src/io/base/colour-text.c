#include "config.h"

#include "io/base/colour-text.h"

#include "core/base/error.h"

#include <glib/gi18n.h>
#include <string.h>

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
