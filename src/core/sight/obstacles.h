/* What can stop a line. Sight, cover and areas learn of walls here alone, and as segments. */
#pragma once

#include "core/map/map.h"
#include "core/sight/ray.h"

typedef enum
{
  GS_OBSTACLES_TO_SIGHT,
  GS_OBSTACLES_SOLID, /* walls and rock at any height, and solid ground; neither fog nor pits */
} GsObstacleKind;

/* Those of one kind on a map. Borrows the map, which must not change meanwhile. */
typedef struct
{
  const GsMap *map;
  const GsTiling *tiling;
  GsObstacleKind kind;
  gboolean has_walls;
  gboolean has_solid_ground;
  gboolean ground_stops; /* every unpainted cell is one */
} GsObstacles;

/* Whether it has levels, and height counts in distance. Ground above a line is then solid. */
gboolean gs_map_has_solid_ground (const GsMap *map);

GsObstacles gs_obstacles_make (const GsMap *map, GsObstacleKind kind);

/* A wall or a whole cell that stops a line at any height. In parts of a lattice step. */
typedef struct
{
  GsLatticePoint corners[GS_MAX_SIDES];
  int n_corners; /* 2 for a wall */

  /* The farther of the two is where its shadow begins: the centres of the cells on either side of a
   * wall, or twice the centre of a cell. */
  GsLatticePoint limits[2];
} GsObstacle;

typedef struct
{
  /* Says that all the rest are at least @gap columns or rows away. Returns FALSE to stop. */
  gboolean (*move_out) (gint64 gap, gpointer user_data);
  void (*add) (const GsObstacle *obstacle, gpointer user_data);
} GsObstacleVisitor;

/* Visits those in @box that can be the first in the way from @near, roughly the nearest first. */
void gs_obstacles_foreach (const GsObstacles *self, GsBox box, GsCell near,
                           const GsObstacleVisitor *visitor, gpointer user_data);

/* Whether heights or obscuring can stop a line too, so that shadows alone do not settle it. */
gboolean gs_obstacles_have_relief (const GsObstacles *self);

/* The feature of the first wall that @ray met on its last step, out of the cell @left by @side; or
 * 0. Sets @wall if there is one. */
guint16 gs_obstacles_find_wall (const GsObstacles *self, const GsRay *ray, GsCell left, int side,
                                GsSegment *wall);

/* Whether the ground, a level, a painted cell or an edge on the map can block or obscure sight,
 * or lower an eye. */
gboolean gs_map_blocks_sight (const GsMap *map);
