#include "core/sight/caught.h"

#include "core/map/pieces.h"

static gboolean
is_caught (const GsMap *map, const GsPlace *piece, const GsLayer *cells)
{
  const GsFootprint body = gs_footprint_make (gs_map_get_tiling (map), piece->cell, piece->size);

  for (guint i = 0; i < body.count; i++)
    if (gs_layer_get (cells, body.cells[i]) != 0)
      return TRUE;
  return FALSE;
}

GArray *
gs_area_list_caught (const GsMap *map, const GsLayer *cells)
{
  g_return_val_if_fail (map != NULL && cells != NULL, NULL);

  g_autoptr (GArray) pieces = gs_places_list_pieces (map->places);
  GArray *caught = g_array_new (FALSE, FALSE, sizeof (GsPlace));

  for (guint i = 0; i < pieces->len; i++)
    if (is_caught (map, &g_array_index (pieces, GsPlace, i), cells))
      g_array_append_val (caught, g_array_index (pieces, GsPlace, i));
  return caught;
}
