#include "cli/json.h"

#include "core/base/amount-text.h"

void
gs_json_append_amount (GString *json, GsAmount amount)
{
  g_autofree char *number = gs_amount_to_decimal (amount);

  g_string_append (json, number);
}

void
gs_json_append_cell (GString *json, const GsMap *map, GsCell cell)
{
  g_autofree char *text = gs_map_cell_to_text (map, cell);

  g_string_append_printf (json, "\"%s\"", text);
}

void
gs_json_append_cells (GString *json, const GsMap *map, const GArray *cells)
{
  g_string_append_c (json, '[');
  for (guint i = 0; i < cells->len; i++)
    {
      g_string_append (json, i > 0 ? ", " : "");
      gs_json_append_cell (json, map, g_array_index (cells, GsCell, i));
    }
  g_string_append_c (json, ']');
}
