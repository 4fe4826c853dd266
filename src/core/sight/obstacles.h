/* What can stop a line: all that is in the way of sight, or only what is solid. */
#pragma once

#include "core/map/map.h"

typedef enum
{
  GS_OBSTACLES_TO_SIGHT,
  GS_OBSTACLES_SOLID, /* walls and rock, but neither fog nor pits. Heights play no part */
} GsObstacles;

/* Whether it stops every line that crosses it, however high the line runs. */
static inline gboolean
gs_terrain_always_stops (const GsTerrain *terrain, GsObstacles obstacles)
{
  return obstacles == GS_OBSTACLES_SOLID ? gs_terrain_is_solid (terrain)
                                         : terrain->blocks_sight && terrain->height == 0;
}

static inline gboolean
gs_feature_always_stops (const GsTerrain *feature, GsObstacles obstacles)
{
  return obstacles == GS_OBSTACLES_SOLID ? gs_feature_is_solid (feature) : feature->blocks_sight;
}

/* Whether an edge with such a feature is painted anywhere. */
gboolean gs_map_has_stopping_edges (const GsMap *map, GsObstacles obstacles);

/* Whether sight depends on more than what always stops a line: on heights, or on obscuring. */
gboolean gs_map_has_relief (const GsMap *map);

/* Whether the ground, a level, a painted cell or an edge on the map can block or obscure sight. */
gboolean gs_map_blocks_sight (const GsMap *map);
