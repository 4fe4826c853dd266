#include "core/map/control.h"

#include "core/map/pieces.h"

static gboolean
blocks_movement (const GsTerrain *feature)
{
  return feature->blocks_movement;
}

/* Whether the heights of @foe, over @own, meet those that @mover has over @cell. */
static gboolean
is_level_with (const GsMap *map, const GsPlace *foe, GsCell own, const GsPlace *mover, GsCell cell)
{
  if (map->height_distance == GS_HEIGHT_DISTANCE_IGNORED)
    return TRUE;

  const GsHeights one = gs_map_get_heights (map, foe, own);
  const GsHeights other = gs_map_get_heights (map, mover, cell);

  return gs_amount_compare (one.bottom, other.top) < 0
         && gs_amount_compare (other.bottom, one.top) < 0;
}

static void
mark_zone (const GsMap *map, const GsPlace *piece, const GsPlace *mover, guint16 value,
           GsLayer *control)
{
  const GsTiling *tiling = gs_map_get_tiling (map);
  const GsFootprint body = gs_map_get_piece_footprint (map, piece, piece->cell);

  for (guint i = 0; i < body.count; i++)
    for (int direction = 0; direction < gs_map_count_directions (map); direction++)
      {
        const GsCell cell = gs_take_step (tiling, body.cells[i], direction);

        if (gs_map_contains (map, body.cells[i]) && gs_map_contains (map, cell)
            && !gs_footprint_contains (&body, cell) && gs_layer_get (control, cell) == 0
            && !gs_map_step_crosses (map, body.cells[i], direction, blocks_movement)
            && is_level_with (map, piece, body.cells[i], mover, cell))
          gs_layer_set (control, cell, value);
      }
}

GsLayer *
gs_map_find_control (const GsMap *self, const GsPlace *piece)
{
  g_return_val_if_fail (self != NULL, NULL);

  g_autoptr (GArray) pieces = gs_places_list_pieces (self->places);
  GsLayer *control = gs_layer_new ();

  for (guint i = 0; i < pieces->len; i++)
    if (!gs_places_are_allies (piece, &g_array_index (pieces, GsPlace, i)))
      mark_zone (self, &g_array_index (pieces, GsPlace, i), piece, (guint16) (i + 1), control);
  return control;
}
