#include "paint/map/medium.h"

#include <math.h>

#define LEAST_RIM_DIGITS 3 /* so that the rim keeps its width as most maps are moved */

GsPoint
gs_rim_measure (const GsMap *map, GsBox cells, double text_scale)
{
  g_return_val_if_fail (map != NULL && text_scale > 0, ((GsPoint){ 0, 0 }));

  const GsNumbering numbering = gs_map_get_numbering (map);
  const GsCell ends[] = { cells.first, { cells.first.column, cells.last.row } };
  const double size = GS_RIM_TEXT_SIZE * text_scale;
  int digits = LEAST_RIM_DIGITS;

  for (gsize i = 0; i < G_N_ELEMENTS (ends); i++)
    {
      g_autofree char *text = gs_axis_number_to_display (
          &numbering, GS_AXIS_DOWN, gs_cell_get_axis_number (&numbering, GS_AXIS_DOWN, ends[i]));

      digits = MAX (digits, (int) g_utf8_strlen (text, -1));
    }
  return (GsPoint){ round (digits * size * 0.6 + 13), round (size + 13) };
}
