#include "ui/tools/picking.h"

#include "core/map/pieces.h"
#include "paint/map/tokens.h"

static gboolean
is_on_disc (const GsToolInput *input, GsDisc disc)
{
  const GsPoint pixel = gs_viewport_point_to_pixel (input->viewport, input->point);

  return !input->is_keyboard && gs_point_distance (disc.centre, pixel) <= disc.radius;
}

static GsCell
get_own_cell (const GsMap *map, GsCell cell)
{
  return gs_map_get_footprint (map, cell).cells[0];
}

/* The target lies on top, so the search runs from the last stop. */
guint
gs_pick_marker (const GsScene *scene, const GsToolInput *input)
{
  g_return_val_if_fail (scene != NULL && input != NULL, GS_NO_MARKER);

  const GsPass pass = gs_pass_for_scene (NULL, scene, input->viewport, NULL);
  const GsMap *map = scene->map;
  const gboolean takes_cell = input->is_keyboard || gs_map_find_piece (map, input->cell) == NULL;

  for (guint i = scene->shown & GS_SHOW_MARKERS ? pass.stops->len : 0; i-- > 0;)
    {
      const GsCell cell = g_array_index (pass.stops, GsCell, i);

      if ((takes_cell && gs_cell_equal (get_own_cell (map, cell), get_own_cell (map, input->cell)))
          || is_on_disc (input, gs_marker_locate (&pass, i)))
        return i;
    }
  return GS_NO_MARKER;
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp ((*(const GsPlace *const *) a)->name, (*(const GsPlace *const *) b)->name);
}

/* By name, since choosing one restacks them. */
static GPtrArray *
list_pieces_over (const GsMap *map, GsCell cell)
{
  const GsBox near = gs_box_grow ((GsBox){ cell, cell }, GS_MAX_PIECE_SIZE - 1);
  GPtrArray *pieces = g_ptr_array_new ();
  const GsPlace *place = NULL;

  for (GsCell own = near.first; own.row <= near.last.row; own.row++)
    for (own.column = near.first.column; own.column <= near.last.column; own.column++)
      for (guint depth = 0; (place = gs_places_lookup_at (map->places, own, depth)) != NULL;
           depth++)
        {
          const GsFootprint body = gs_map_get_piece_footprint (map, place, own);

          if (gs_place_is_piece (place) && gs_footprint_contains (&body, cell))
            g_ptr_array_add (pieces, (gpointer) place);
        }
  g_ptr_array_sort (pieces, compare_names);
  return pieces;
}

const GsPlace *
gs_pick_piece (const GsScenario *scenario, const GsToolInput *input)
{
  g_return_val_if_fail (scenario != NULL && input != NULL, NULL);

  const GsScene scene = { scenario->map, scenario };
  const GsPass pass = gs_pass_for_scene (NULL, &scene, input->viewport, NULL);
  const GsPlace *start = gs_map_find_piece (scene.map, gs_stops_get_start (scenario->stops));
  g_autoptr (GPtrArray) pieces = list_pieces_over (scene.map, input->cell);
  const GsPlace *pointed = NULL;

  /* Smaller tokens are drawn over larger ones. */
  for (guint i = 0; i < pieces->len; i++)
    {
      const GsPlace *piece = pieces->pdata[i];

      if (is_on_disc (input, gs_token_locate (&pass, piece))
          && (pointed == NULL || piece->size < pointed->size))
        pointed = piece;
    }
  if (pointed != NULL)
    return pointed;
  return g_ptr_array_find (pieces, start, NULL) ? start
                                                : gs_map_find_piece (scene.map, input->cell);
}

const GsPlace *
gs_pick_place (const GsScenario *scenario, const GsToolInput *input)
{
  const GsPlace *piece = gs_pick_piece (scenario, input);

  return piece != NULL ? piece : gs_places_lookup (scenario->map->places, input->cell);
}

const GsPlace *
gs_pick_next_piece (const GsScenario *scenario, GsCell cell)
{
  g_return_val_if_fail (scenario != NULL, NULL);

  const GsPlace *start = gs_scenario_find_start_piece (scenario);
  g_autoptr (GPtrArray) pieces = list_pieces_over (scenario->map, cell);
  guint position = 0;

  if (g_ptr_array_find (pieces, start, &position))
    position++;
  return pieces->len > 0 ? pieces->pdata[position % pieces->len] : NULL;
}
