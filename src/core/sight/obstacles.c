#include "core/sight/obstacles.h"

/* Of one value other than 0 in a layer of @map. */
typedef gboolean (*ValueTest) (const GsMap *map, guint16 value);

static gboolean
is_opaque_terrain (const GsMap *map, guint16 id)
{
  const GsTerrain *terrain = gs_palette_get (map->terrains, id);

  return terrain->blocks_sight || terrain->obscures > 0 || terrain->hides_inside;
}

static gboolean
is_opaque_feature (const GsMap *map, guint16 id)
{
  return gs_palette_get (map->features, id)->blocks_sight;
}

static gboolean
is_level (const GsMap *map, guint16 value)
{
  return TRUE;
}

/* Under that rule even flat ground is as high as both eyes. */
static gboolean
are_eyes_buried (const GsMap *map)
{
  return map->height_rule == GS_HEIGHT_RULE_STEPS && map->eye_height == 0;
}

gboolean
gs_map_has_stopping_edges (const GsMap *map, GsObstacles obstacles)
{
  g_return_val_if_fail (map != NULL, FALSE);

  for (guint16 id = 1; id <= gs_palette_count (map->features); id++)
    if (gs_feature_always_stops (gs_palette_get (map->features, id), obstacles)
        && gs_map_count_edges (map, id) > 0)
      return TRUE;
  return FALSE;
}

gboolean
gs_map_has_relief (const GsMap *map)
{
  g_return_val_if_fail (map != NULL, FALSE);

  for (guint16 id = 1; id <= gs_palette_count (map->terrains); id++)
    {
      const GsTerrain *terrain = gs_palette_get (map->terrains, id);
      const gboolean is_partial = (terrain->blocks_sight && terrain->height > 0)
                                  || (terrain->obscures > 0 && map->sight_limit > 0);

      if ((is_partial || terrain->hides_inside) && gs_map_uses_terrain (map, id))
        return TRUE;
    }
  return gs_layer_count (map->levels) > 0 || are_eyes_buried (map);
}

static gboolean
touches_map (const GsMap *map, GsCell cell, int side)
{
  const GsTiling *tiling = gs_map_get_tiling (map);

  return gs_box_contains (map->bounds, cell)
         || (side >= 0 && gs_box_contains (map->bounds, tiling->neighbour (tiling, cell, side)));
}

/* @layer holds the edges on one @side of the cells, or with -1 something of the cells themselves.
 */
static gboolean
has_value_in_bounds (const GsMap *map, const GsLayer *layer, int side, ValueTest test)
{
  g_autoptr (GPtrArray) chunks = gs_layer_list_chunks_in (layer, gs_box_grow (map->bounds, 1));

  for (guint i = 0; i < chunks->len; i++)
    {
      const GsBox box = gs_chunk_get_box (chunks->pdata[i]);

      for (GsCell cell = box.first; cell.row <= box.last.row; cell.row++)
        for (cell.column = box.first.column; cell.column <= box.last.column; cell.column++)
          {
            const guint16 value = gs_chunk_get (chunks->pdata[i], cell);

            if (value != 0 && test (map, value) && touches_map (map, cell, side))
              return TRUE;
          }
    }
  return FALSE;
}

/* The same on any map, where the layer's values run up to @highest. Its counts spare most looks. */
static gboolean
has_value (const GsMap *map, const GsLayer *layer, int side, guint16 highest, ValueTest test)
{
  for (guint16 value = 1; value <= highest && gs_layer_count (layer) > 0; value++)
    if (test (map, value) && gs_layer_count_value (layer, value) > 0)
      return !gs_map_is_bounded (map) || has_value_in_bounds (map, layer, side, test);
  return FALSE;
}

gboolean
gs_map_blocks_sight (const GsMap *map)
{
  g_return_val_if_fail (map != NULL, FALSE);

  for (int side = 0; side < gs_map_get_tiling (map)->n_sides; side++)
    if (has_value (map, map->edges[side], side, gs_palette_count (map->features),
                   is_opaque_feature))
      return TRUE;
  return is_opaque_terrain (map, map->ground) || are_eyes_buried (map)
         || has_value (map, map->cells, -1, gs_palette_count (map->terrains), is_opaque_terrain)
         || has_value (map, map->levels, -1, gs_level_to_value (GS_MAX_LEVEL), is_level);
}
