#include "config.h"

#include "ui/export/export-text.h"

#include "core/amount-text.h"

#include <glib/gi18n.h>

char *
gs_list_to_display (GsListKind list, gint64 count)
{
  g_autofree char *figure = gs_count_to_display (count);

  if (list == GS_LIST_VERTICES)
    return g_strdup_printf (ngettext ("%s vertex", "%s vertices", count), figure);
  if (list == GS_LIST_CENTRES)
    return g_strdup_printf (ngettext ("%s centre", "%s centres", count), figure);
  return g_strdup_printf (ngettext ("%s outline", "%s outlines", count), figure);
}
