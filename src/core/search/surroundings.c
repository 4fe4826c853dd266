#include "core/search/surroundings.h"

#include <math.h>

/* More than the steps from the middle of a chunk to its corners, on any grid. */
#define CHUNK_RADIUS GS_CHUNK_SIZE

static void
add_patches (GArray *patches, const GsLayer *layer, const guint8 *effects, GsBox box)
{
  g_autoptr (GPtrArray) chunks = gs_layer_list_chunks_in (layer, box);

  for (guint i = 0; i < chunks->len; i++)
    g_array_append_vals (patches, &(GsPatch){ chunks->pdata[i], effects }, 1);
}

GArray *
gs_surroundings_list (const GsPrices *prices, GsBox box)
{
  const GsMap *map = prices->map;
  GArray *patches = g_array_new (FALSE, FALSE, sizeof (GsPatch));

  add_patches (patches, map->cells, prices->terrain_effects, box);
  for (guint i = 0; i < map->n_edge_layers; i++)
    add_patches (patches, map->edges[i], prices->edge_effects, box);
  if (prices->heeds_levels)
    add_patches (patches, map->levels, NULL, box);
  return patches;
}

/* No move changes the column or the row by more than one, so a box holds all within @radius. */
static gint64
find_help_within (const GsPrices *prices, GsCell centre, gint64 radius)
{
  const GsTiling *tiling = gs_map_get_tiling (prices->map);
  const GsBox box = gs_map_clip (prices->map, gs_box_grow ((GsBox){ centre, centre }, radius));
  g_autoptr (GArray) patches = gs_surroundings_list (prices, box);
  gint64 nearest = radius;

  for (guint i = 0; i < patches->len; i++)
    {
      const GsPatch *patch = &g_array_index (patches, GsPatch, i);
      const GsBox part = gs_box_intersect (gs_box_intersect (box, gs_chunk_get_box (patch->chunk)),
                                           gs_box_grow ((GsBox){ centre, centre }, nearest));

      for (GsCell cell = part.first; cell.row <= part.last.row; cell.row++)
        for (cell.column = part.first.column; cell.column <= part.last.column; cell.column++)
          if (gs_patch_get_effect (patch, cell) == GS_EFFECT_HELPS)
            {
              const gint64 moves = gs_tiling_moves_between (tiling, centre, cell);

              nearest = MIN (nearest, moves);
            }
    }
  return nearest;
}

gint64
gs_surroundings_find_help (const GsPrices *prices, GsCell cell, gint64 limit)
{
  if (prices->least_cost >= prices->ground_cost)
    return limit;

  for (gint64 radius = 8;; radius *= 4)
    {
      const gint64 nearest = find_help_within (prices, cell, MIN (radius, limit));

      if (nearest < radius)
        return nearest;
    }
}

static gboolean
is_near_line (const GsTiling *tiling, GsCell from, GsCell to, GsCell cell, gint64 width)
{
  const GsPoint start = gs_tiling_centre_point (tiling, from);
  const GsPoint end = gs_tiling_centre_point (tiling, to);
  const GsPoint centre = gs_tiling_centre_point (tiling, cell);

  return fabs ((centre.x - start.x) * (end.y - start.y) - (centre.y - start.y) * (end.x - start.x))
         <= (double) width * gs_point_distance (start, end);
}

gboolean
gs_surroundings_meet_line (const GsPrices *prices, GsCell from, GsCell to, gint64 width)
{
  const GsTiling *tiling = gs_map_get_tiling (prices->map);
  const GsBox box =
      gs_map_clip (prices->map, gs_box_grow (gs_box_include ((GsBox){ from, from }, to), 1));
  g_autoptr (GArray) patches = gs_surroundings_list (prices, box);

  for (guint i = 0; i < patches->len; i++)
    {
      const GsPatch *patch = &g_array_index (patches, GsPatch, i);
      const GsBox part = gs_box_intersect (box, gs_chunk_get_box (patch->chunk));
      const GsCell middle = { patch->chunk->origin.column + GS_CHUNK_SIZE / 2,
                              patch->chunk->origin.row + GS_CHUNK_SIZE / 2 };
      const gboolean spares_start =
          patch->effects == prices->terrain_effects && !prices->heeds_levels;

      if (!is_near_line (tiling, from, to, middle, width + CHUNK_RADIUS))
        continue;
      for (GsCell cell = part.first; cell.row <= part.last.row; cell.row++)
        for (cell.column = part.first.column; cell.column <= part.last.column; cell.column++)
          if (gs_patch_get_effect (patch, cell) != GS_EFFECT_NONE
              && is_near_line (tiling, from, to, cell, width)
              && !(spares_start && gs_cell_equal (cell, from)))
            return TRUE;
    }
  return FALSE;
}
