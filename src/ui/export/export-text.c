#include "config.h"

#include "ui/export/export-text.h"

#include "core/base/amount-text.h"
#include "core/points/pattern-figures.h"
#include "core/points/point-text.h"

#include <glib/gi18n.h>

char *
gs_pattern_count_to_display (const GsPattern *pattern)
{
  const gint64 count = pattern->n_sites;
  g_autofree char *figure = gs_count_to_display (count);

  if (pattern->grid.hole > 0)
    return g_strdup_printf (ngettext ("%s hole", "%s holes", count), figure);
  if (pattern->grid.list == GS_LIST_VERTICES)
    return g_strdup_printf (ngettext ("%s vertex", "%s vertices", count), figure);
  if (pattern->grid.list == GS_LIST_CENTRES)
    return g_strdup_printf (ngettext ("%s centre", "%s centres", count), figure);
  return g_strdup_printf (ngettext ("%s outline", "%s outlines", count), figure);
}

char *
gs_extent_to_display (GsPoint size, const char *unit)
{
  g_autofree char *width = gs_size_to_display (size.x, NULL);
  g_autofree char *height = gs_size_to_display (size.y, unit);

  return g_strconcat (width, " × ", height, NULL);
}

char *
gs_pattern_to_display (const GsPattern *pattern)
{
  g_autofree char *count = gs_pattern_count_to_display (pattern);
  g_autofree char *size =
      gs_extent_to_display (gs_pattern_measure (pattern).size, pattern->grid.unit);

  return g_strconcat (count, " · ", size, NULL);
}
