#include "core/search/survey.h"

#include <math.h>

/* More than the steps from the middle of a chunk to its corners, on any grid. */
#define CHUNK_RADIUS GS_CHUNK_SIZE

/* In cells: the open ground around an island, wide enough to walk in any manner. */
#define SHORE 4

GPtrArray *
gs_survey_list_chunks (const GsLayer *layer, GsBox box)
{
  const GsBox places = {
    { gs_floor_div (box.first.column, GS_CHUNK_SIZE), gs_floor_div (box.first.row, GS_CHUNK_SIZE) },
    { gs_floor_div (box.last.column, GS_CHUNK_SIZE), gs_floor_div (box.last.row, GS_CHUNK_SIZE) },
  };
  GPtrArray *chunks = g_ptr_array_new ();

  if (gs_box_is_empty (box))
    return chunks;

  if (gs_box_count (places) > gs_layer_count_chunks (layer))
    {
      g_autoptr (GPtrArray) all = gs_layer_list_chunks (layer);

      for (guint i = 0; i < all->len; i++)
        if (!gs_box_is_empty (gs_box_intersect (box, gs_chunk_get_box (all->pdata[i]))))
          g_ptr_array_add (chunks, all->pdata[i]);
      return chunks;
    }

  for (gint64 row = places.first.row; row <= places.last.row; row++)
    for (gint64 column = places.first.column; column <= places.last.column; column++)
      {
        const GsChunk *chunk =
            gs_layer_peek_chunk (layer, (GsCell){ column * GS_CHUNK_SIZE, row * GS_CHUNK_SIZE });

        if (chunk != NULL)
          g_ptr_array_add (chunks, (gpointer) chunk);
      }
  return chunks;
}

GsBox
gs_survey_clip (const GsMap *map, GsBox box)
{
  return gs_map_is_bounded (map) ? gs_box_intersect (box, map->bounds) : box;
}

/* No move changes the column or the row by more than one, so a box holds all within @radius. */
static gint64
find_cheap_within (const GsMap *map, const GsTariff *tariff, GsCell centre, gint64 radius)
{
  const GsTiling *tiling = gs_map_get_tiling (map);
  const GsBox box = gs_survey_clip (map, gs_box_grow ((GsBox){ centre, centre }, radius));
  g_autoptr (GPtrArray) chunks = gs_survey_list_chunks (map->cells, box);
  gint64 nearest = radius;

  for (guint i = 0; i < chunks->len; i++)
    {
      const GsChunk *chunk = chunks->pdata[i];
      const GsBox part = gs_box_intersect (gs_box_intersect (box, gs_chunk_get_box (chunk)),
                                           gs_box_grow ((GsBox){ centre, centre }, nearest));

      for (GsCell cell = part.first; cell.row <= part.last.row; cell.row++)
        for (cell.column = part.first.column; cell.column <= part.last.column; cell.column++)
          {
            const gint64 cost = tariff->terrain_costs[gs_chunk_get (chunk, cell)];

            if (cost != 0 && cost < tariff->terrain_costs[0])
              {
                const gint64 moves = gs_tiling_moves_between (tiling, centre, cell);

                nearest = MIN (nearest, moves);
              }
          }
    }
  return nearest;
}

gint64
gs_survey_find_cheap (const GsMap *map, const GsTariff *tariff, GsCell cell, gint64 limit)
{
  if (tariff->least_cost >= tariff->terrain_costs[0])
    return limit;

  for (gint64 radius = 8;; radius *= 4)
    {
      const gint64 nearest = find_cheap_within (map, tariff, cell, MIN (radius, limit));

      if (nearest < radius)
        return nearest;
    }
}

typedef struct
{
  const GsTiling *tiling;
  GsCell from;
  GsPoint start;
  GsPoint span;
  double width;
  GsBox box;
} Corridor;

static gboolean
is_in_corridor (const Corridor *corridor, GsCell cell, double margin)
{
  const GsPoint centre = gs_tiling_centre_point (corridor->tiling, cell);
  const GsPoint offset = { centre.x - corridor->start.x, centre.y - corridor->start.y };
  const GsPoint span = corridor->span;

  return fabs (offset.x * span.y - offset.y * span.x)
         <= (corridor->width + margin) * hypot (span.x, span.y);
}

/* Whether a cell in the corridor has a value whose cost is not that of the value 0. */
static gboolean
layer_differs (const Corridor *corridor, const GsLayer *layer, const gint64 *costs,
               gboolean spares_start)
{
  g_autoptr (GPtrArray) chunks = gs_survey_list_chunks (layer, corridor->box);

  for (guint i = 0; i < chunks->len; i++)
    {
      const GsChunk *chunk = chunks->pdata[i];
      const GsBox part = gs_box_intersect (corridor->box, gs_chunk_get_box (chunk));
      const GsCell middle = { chunk->origin.column + GS_CHUNK_SIZE / 2,
                              chunk->origin.row + GS_CHUNK_SIZE / 2 };

      if (!is_in_corridor (corridor, middle, CHUNK_RADIUS))
        continue;
      for (GsCell cell = part.first; cell.row <= part.last.row; cell.row++)
        for (cell.column = part.first.column; cell.column <= part.last.column; cell.column++)
          if (costs[gs_chunk_get (chunk, cell)] != costs[0] && is_in_corridor (corridor, cell, 0)
              && !(spares_start && gs_cell_equal (cell, corridor->from)))
            return TRUE;
    }
  return FALSE;
}

gboolean
gs_survey_meets_paint (const GsMap *map, const GsTariff *tariff, GsCell from, GsCell to,
                       gint64 width)
{
  const GsTiling *tiling = gs_map_get_tiling (map);
  const GsPoint start = gs_tiling_centre_point (tiling, from);
  const GsPoint end = gs_tiling_centre_point (tiling, to);
  const Corridor corridor = {
    .tiling = tiling,
    .from = from,
    .start = start,
    .span = { end.x - start.x, end.y - start.y },
    .width = (double) width,
    .box = gs_survey_clip (map, gs_box_grow (gs_box_include ((GsBox){ from, from }, to), 1)),
  };

  for (int side = 0; side < tiling->n_sides; side++)
    if (layer_differs (&corridor, map->edges[side], tariff->edge_costs, FALSE))
      return TRUE;
  return layer_differs (&corridor, map->cells, tariff->terrain_costs, TRUE);
}

GsBox
gs_survey_find_island (const GsMap *map, GsBox box, gint64 limit)
{
  for (GsBox known = GS_BOX_EMPTY; !gs_box_equal (known, box);)
    {
      const GsBox island = gs_box_grow (box, SHORE);

      /* To get this far out and back takes longer than to walk round the shore. */
      const GsBox waters =
          gs_box_grow (island, 2 * (gs_box_columns (island) + gs_box_rows (island)));

      if (gs_box_count (island) > limit)
        return GS_BOX_EMPTY;

      known = box;
      for (int side = -1; side < GS_MAX_SIDES; side++)
        {
          g_autoptr (GPtrArray) chunks =
              gs_survey_list_chunks (side < 0 ? map->cells : map->edges[side], waters);

          for (guint i = 0; i < chunks->len; i++)
            box = gs_box_union (box, gs_chunk_get_box (chunks->pdata[i]));
        }
    }
  return gs_box_grow (box, SHORE);
}
