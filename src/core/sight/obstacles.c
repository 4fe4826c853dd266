#include "core/sight/obstacles.h"

/* A chunk of terrain, or of the edges on one side of the cells. */
typedef struct
{
  const GsChunk *chunk;
  int side;   /* -1 for terrain */
  gint64 gap; /* in columns or rows, from where the visit begins */
} Patch;

typedef struct
{
  const GsObstacles *obstacles;
  const GsObstacleVisitor *visitor;
  gpointer user_data;
} Visit;

/* Of one value other than 0 in a layer of @map. */
typedef gboolean (*ValueTest) (const GsMap *map, guint16 value);

static gboolean
bears_on_sight (const GsMap *map, guint16 id)
{
  const GsTerrain *terrain = gs_palette_get (map->terrains, id);

  return terrain->blocks_sight || terrain->obscures > 0 || terrain->hides_inside
         || terrain->depth > 0;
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

static gboolean
terrain_stops (const GsObstacles *self, guint16 id)
{
  const GsTerrain *terrain = gs_palette_get (self->map->terrains, id);

  return self->kind == GS_OBSTACLES_SOLID ? gs_terrain_is_solid (terrain)
                                          : terrain->blocks_sight && terrain->height == 0;
}

static gboolean
feature_stops (const GsObstacles *self, guint16 id)
{
  const GsTerrain *feature = gs_palette_get (self->map->features, id);

  return self->kind == GS_OBSTACLES_SOLID ? gs_feature_is_solid (feature) : feature->blocks_sight;
}

gboolean
gs_map_has_solid_ground (const GsMap *map)
{
  return map->height_distance != GS_HEIGHT_DISTANCE_IGNORED && gs_layer_count (map->levels) > 0;
}

GsObstacles
gs_obstacles_make (const GsMap *map, GsObstacleKind kind)
{
  g_return_val_if_fail (map != NULL, (GsObstacles){ 0 });

  GsObstacles self = { map, gs_map_get_tiling (map), kind };

  for (guint16 id = 1; id <= gs_palette_count (map->features) && !self.has_walls; id++)
    self.has_walls = feature_stops (&self, id) && gs_map_count_edges (map, id) > 0;
  self.has_solid_ground = gs_map_has_solid_ground (map);
  self.ground_stops = terrain_stops (&self, map->ground);
  return self;
}

guint16
gs_obstacles_find_wall (const GsObstacles *self, const GsRay *ray, GsCell left, int side,
                        GsSegment *wall)
{
  const guint16 id = gs_map_get_edge (self->map, left, side);

  if (id == 0 || !feature_stops (self, id))
    return 0;
  *wall = gs_segment_of_side (ray->tiling, left, side);
  return id;
}

/* Visits the wall on @side of @cell, or with -1 the cell itself, unless it is off the map. */
static void
visit_obstacle (const Visit *visit, GsCell cell, int side)
{
  const GsMap *map = visit->obstacles->map;
  const GsTiling *tiling = visit->obstacles->tiling;
  const GsCell other = side >= 0 ? tiling->neighbour (tiling, cell, side) : cell;
  GsObstacle obstacle;

  if (!gs_map_contains (map, cell) && !gs_map_contains (map, other))
    return;
  obstacle.n_corners = side >= 0 ? 2 : tiling->n_sides;
  for (int i = 0; i < obstacle.n_corners; i++)
    obstacle.corners[i] = gs_lattice_refine (tiling->corner (tiling, cell, MAX (side, 0) + i));
  obstacle.limits[0] = gs_lattice_refine (tiling->centre (tiling, cell));
  obstacle.limits[1] = gs_lattice_refine (tiling->centre (tiling, other));
  visit->visitor->add (&obstacle, visit->user_data);
}

/* Of all the blocking ground there is, only that beside an open cell can be the first in the way.
 */
static void
visit_ground_around (const Visit *visit, GsCell cell)
{
  const GsObstacles *self = visit->obstacles;

  for (int side = 0; side < self->tiling->n_sides && self->ground_stops; side++)
    {
      const GsCell next = self->tiling->neighbour (self->tiling, cell, side);

      if (gs_layer_get (self->map->cells, next) == 0)
        visit_obstacle (visit, next, -1);
    }
}

static void
visit_patch (const Visit *visit, const Patch *patch, GsBox within)
{
  const GsBox box = gs_box_intersect (within, gs_chunk_get_box (patch->chunk));

  for (GsCell cell = box.first; cell.row <= box.last.row; cell.row++)
    for (cell.column = box.first.column; cell.column <= box.last.column; cell.column++)
      {
        const guint16 id = gs_chunk_get (patch->chunk, cell);

        if (id == 0)
          continue;
        if (patch->side >= 0 ? feature_stops (visit->obstacles, id)
                             : terrain_stops (visit->obstacles, id))
          visit_obstacle (visit, cell, patch->side);
        else if (patch->side < 0)
          visit_ground_around (visit, cell);
      }
}

static gint64
measure_gap (GsCell from, GsBox box)
{
  const gint64 columns = MAX (box.first.column - from.column, from.column - box.last.column);
  const gint64 rows = MAX (box.first.row - from.row, from.row - box.last.row);

  return MAX (columns, rows);
}

static int
compare_patches (gconstpointer a, gconstpointer b)
{
  const Patch *first = a, *second = b;

  return (first->gap > second->gap) - (first->gap < second->gap);
}

void
gs_obstacles_foreach (const GsObstacles *self, GsBox box, GsCell near,
                      const GsObstacleVisitor *visitor, gpointer user_data)
{
  const Visit visit = { self, visitor, user_data };
  g_autoptr (GArray) patches = g_array_new (FALSE, FALSE, sizeof (Patch));

  for (int side = -1; side < self->tiling->n_sides; side++)
    {
      g_autoptr (GPtrArray) chunks =
          gs_layer_list_chunks_in (side >= 0 ? self->map->edges[side] : self->map->cells, box);

      for (guint i = 0; i < chunks->len; i++)
        {
          const Patch patch = { chunks->pdata[i], side,
                                measure_gap (near, gs_chunk_get_box (chunks->pdata[i])) };

          g_array_append_val (patches, patch);
        }
    }
  g_array_sort (patches, compare_patches);

  visit_ground_around (&visit, near);
  for (guint i = 0;
       i < patches->len && visitor->move_out (g_array_index (patches, Patch, i).gap, user_data);
       i++)
    visit_patch (&visit, &g_array_index (patches, Patch, i), box);
}

gboolean
gs_obstacles_have_relief (const GsObstacles *self)
{
  const GsMap *map = self->map;

  if (self->kind == GS_OBSTACLES_SOLID)
    return self->has_solid_ground;
  for (guint16 id = 1; id <= gs_palette_count (map->terrains); id++)
    {
      const GsTerrain *terrain = gs_palette_get (map->terrains, id);
      const gboolean is_partial = (terrain->blocks_sight && terrain->height > 0)
                                  || (terrain->obscures > 0 && map->sight_limit > 0);

      if ((is_partial || terrain->hides_inside || gs_map_submerges (map, terrain))
          && gs_map_uses_terrain (map, id))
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
  return bears_on_sight (map, map->ground) || are_eyes_buried (map)
         || has_value (map, map->cells, -1, gs_palette_count (map->terrains), bears_on_sight)
         || has_value (map, map->levels, -1, gs_level_to_value (GS_MAX_LEVEL), is_level);
}
