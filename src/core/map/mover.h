/* Who travels over a map: the points that a turn gives, and the rules for spending them. */
#pragma once

#include "core/map/map.h"
#include "core/map/paces.h"

typedef enum
{
  GS_TURN_RULE_POOLED,   /* leftover points carry on */
  GS_TURN_RULE_PER_TURN, /* they are lost, and the diagonal count restarts */
} GsTurnRule;

typedef enum
{
  GS_TERRAIN_RULE_MULTIPLY, /* step length x terrain cost */
  GS_TERRAIN_RULE_ADD,      /* step length + terrain cost - 1 */
} GsTerrainRule;

typedef enum
{
  GS_CORNERS_STRICT, /* both ways round a diagonal's corner must be free */
  GS_CORNERS_LOOSE,  /* one will do */
  GS_CORNERS_SOLID,  /* both, but only edges and solid cells have corners */
} GsCorners;

/* What the headline of a move is given in. */
typedef enum
{
  GS_MOVEMENT_SHOWN_POINTS,
  GS_MOVEMENT_SHOWN_TURNS,
  GS_MOVEMENT_SHOWN_LENGTH,
} GsMovementShown;

typedef struct
{
  GsAmount points; /* per turn, where there are no paces; see gs_mover_get_points() */
  GsAmount action_cost;
  GsTurnRule turn_rule;
  GsTerrainRule terrain_rule;
  GsCorners corners;
  gboolean minimum_move;       /* a step dearer than a whole turn is allowed, as a whole turn */
  gboolean halts_at_waypoints; /* per turn: each ends a turn, on any terrain, as the target does */
  gboolean carries_diagonals;  /* their count does not start again with each turn */
  char *turn_word;
  GsMovementShown shown;

  GsAmount climb_cost;   /* for each level up, added as an edge's extra is */
  GsAmount descent_cost; /* for each level down */
  int max_climb;         /* in levels of one step, up or down; below 0 for no limit */

  GsAmount facing_cost; /* of turning by one side; 0 where nobody has a facing */
  GsFacing facing;      /* of the start, unless that is a piece */

  /* Of the cells that pieces of other teams control; see control.h. */
  gboolean control_stops;
  gboolean control_locks;
  GsAmount control_enter;
  GsAmount control_leave;

  int pass_foes; /* a foe this many sizes larger or smaller can be crossed; 0 for none */

  /* No rule, but part of a question: the start's piece is to end with its own cell on the target,
   * which stands for no other piece. */
  gboolean is_carried;

  GStrv avoided; /* names of terrains, never NULL; see gs_mover_avoids() */

  GArray *paces; /* see paces.h */
  guint pace;    /* the position of the one in force */

  /* What one question puts in place of the pace and the speed that pieces have. No file has it. */
  gboolean imposes_pace;
  gboolean imposes_points;

  /* Of a piece; see gs_mover_for_start(). */
  guint base_pace; /* the one of which others are multiples */
  gboolean base_flies;
  guint32 own_paces;                 /* a bit for each pace at which it has points of its own, */
  GsAmount own_points[GS_MAX_PACES]; /* which may be 0, as they are at the others */
} GsMover;

GsMover *gs_mover_copy (const GsMover *self);
void gs_mover_free (GsMover *self);

/* The one in force, or NULL where there are none. */
const GsPace *gs_mover_get_pace (const GsMover *self);

/* @self, with the facing, the pace and the speeds of any piece on @start. It borrows from @self. */
GsMover gs_mover_for_start (const GsMover *self, const GsMap *map, GsCell start);
GsMover gs_mover_for_piece (const GsMover *self, const GsPlace *piece);

/* The range bands of what stands on @start: the map's, with any limits of the piece's own. */
GArray *gs_map_dup_bands (const GsMap *map, GsCell start);

/* Per turn, at the pace in force or at the one in @position. Without paces, that is 0. */
GsAmount gs_mover_get_points (const GsMover *self);
GsAmount gs_mover_get_points_at (const GsMover *self, guint position);

/* Whether the pace in force flies, as a multiple of a piece's flight does too. */
gboolean gs_mover_flies (const GsMover *self);

/* Whether the pace in force flies or leaps, and so heeds no facing, slope or end of a move. */
gboolean gs_mover_is_airborne (const GsMover *self);

/* Whether the rules give movers a facing on @map, be they airborne or not. */
gboolean gs_mover_has_facing (const GsMover *self, const GsMap *map);

/* Whether zones of control make any difference to it. */
gboolean gs_mover_heeds_control (const GsMover *self);

/* Whether its list has the name of @terrain, or a part of one such as "Red zone + No fuel". */
gboolean gs_mover_avoids (const GsMover *self, const GsTerrain *terrain);

/* A copy of @map as the pace in force finds it: with its own costs and bars in the palettes, whose
 * ids stay, and flat if it flies. So searches know nothing of paces. */
GsMap *gs_mover_derive_map (const GsMover *self, const GsMap *map);

/* The cost of the cheapest terrain that can be entered, in use or not: the price of a landing. */
GsAmount gs_map_find_least_cost (const GsMap *derived);

/* Checks what no single value can, at the pace in force: that each step costs something, and the
 * common denominator of the costs in use. */
gboolean gs_mover_check_costs (const GsMover *self, const GsMap *map, GError **error);

/* The same for a map that is @derived already. Returns the common denominator of all that a move
 * can pay for, or 0 with an error. */
gint64 gs_mover_find_cost_scale (const GsMover *self, const GsMap *derived, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsMover, gs_mover_free)
