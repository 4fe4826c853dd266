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

char *
gs_point_grid_to_display (const GsPointGrid *grid)
{
  g_autofree char *count = gs_list_to_display (grid->list, grid->columns * grid->rows);
  GsPoint min, max;

  gs_point_grid_measure (grid, &min, &max);

  g_autofree char *width = gs_amount_to_display (gs_amount_from_double (max.x - min.x));
  g_autofree char *height = gs_amount_to_display (gs_amount_from_double (max.y - min.y));

  return g_strdup_printf ("%s · %s × %s %s", count, width, height, grid->unit);
}
