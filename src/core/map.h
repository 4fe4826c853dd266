/* Everything that a .gridstep file holds: grid, rules, palette, paint and markers.
 *
 * A map is a value. Copies share their paint until one of them writes, so the document keeps one
 * for every undo step and hands one to every background job. Values that users type go through
 * option.h, which checks them; other code may write the fields itself.
 */
#pragma once

#include "core/bands.h"
#include "core/distance.h"
#include "core/layer.h"
#include "core/notation.h"
#include "core/palette.h"
#include "core/picture/picture.h"
#include "core/places.h"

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
} GsCorners;

typedef struct
{
  GsAmount points; /* per turn */
  GsAmount action_cost;
  GsTurnRule turn_rule;
  GsTerrainRule terrain_rule;
  GsDiagonals diagonals;
  GsCorners corners;
  gboolean minimum_move; /* a step dearer than a whole turn is allowed, as a whole turn */
} GsMovement;

typedef struct
{
  char *preset; /* the id of the preset that the values came from, or "" */

  GsGrid grid;
  GsStagger stagger;
  GsNotation notation; /* the one chosen; gs_map_get_numbering() has the one in force */
  GsLabels labels;
  gboolean row_first;
  gboolean rows_up;
  GsBox bounds; /* empty for an endless map. Paint outside is kept, but plays no part */

  GsAmount cell_size;
  char *unit;
  char *second_unit; /* "" for none */
  char *turn_word;

  GsMovement movement;
  GArray *bands;        /* see bands.h */
  gint64 minimum_range; /* in cells; 0 for none */
  gboolean grazing_is_seen;

  GsPalette *terrains;
  GsPalette *features;
  guint16 ground;               /* the terrain of every unpainted cell */
  GsLayer *cells;               /* terrain ids */
  GsLayer *edges[GS_MAX_SIDES]; /* feature ids, by the side of the earlier cell in reading order */
  GsPlaces *places;
  GsPicture picture;

  GArray *stops; /* GsCell: the start, any waypoints, the target */
} GsMap;

typedef void (*GsEdgeFunc) (GsCell cell, int side, guint16 feature, gpointer user_data);

/* The defaults: endless pointy hexes of 5 ft with the standard palette, from 0,0 to 4,-2. */
GsMap *gs_map_new (void);
GsMap *gs_map_copy (const GsMap *self);
void gs_map_free (GsMap *self);

const GsTiling *gs_map_get_tiling (const GsMap *self);
GsNumbering gs_map_get_numbering (const GsMap *self);

gboolean gs_map_is_bounded (const GsMap *self);

/* Inside the bounds, or on an endless map within the limit on cells. */
gboolean gs_map_contains (const GsMap *self, GsCell cell);

/* Checks the limits, and moves markers that fall outside to the nearest cell inside. */
gboolean gs_map_set_bounds (GsMap *self, GsBox bounds, GError **error);

/* @cell if it is on the map, or else one near it that is. */
GsCell gs_map_clamp (const GsMap *self, GsCell cell);

/* The bounds, or on an endless map the box around all paint, names and markers. */
GsBox gs_map_get_extent (const GsMap *self);

void gs_map_set_preset (GsMap *self, const char *id);
void gs_map_take_bands (GsMap *self, GArray *bands);

GsCell gs_map_get_start (const GsMap *self);
GsCell gs_map_get_target (const GsMap *self);
void gs_map_set_start (GsMap *self, GsCell cell);
void gs_map_set_target (GsMap *self, GsCell cell);

/* Adds one just before the target. */
gboolean gs_map_add_waypoint (GsMap *self, GsCell cell, GError **error);
void gs_map_clear_waypoints (GsMap *self);

/* FALSE, changing nothing, unless the stop at @position is a waypoint. */
gboolean gs_map_remove_waypoint (GsMap *self, guint position);

/* Swaps start and target, and turns the waypoints round with them. */
void gs_map_reverse_stops (GsMap *self);

/* What the waypoint at @index, from 0, is called: "A", "B" and so on. */
char *gs_waypoint_to_display (guint index);

/* Reads a cell in the notation in force, or a cell's name. It must be on the map. */
gboolean gs_map_parse_cell (const GsMap *self, const char *text, GsCell *cell, GError **error);
char *gs_map_cell_to_text (const GsMap *self, GsCell cell);
char *gs_map_cell_to_display (const GsMap *self, GsCell cell);

GsAmount gs_map_distance (const GsMap *self, GsCell a, GsCell b);

/* What is painted on @cell, or else the ground. */
guint16 gs_map_get_terrain_id (const GsMap *self, GsCell cell);
const GsTerrain *gs_map_get_terrain (const GsMap *self, GsCell cell);

/* The feature on one side of @cell, or 0. Both cells of an edge see the same. */
guint16 gs_map_get_edge (const GsMap *self, GsCell cell, int side);
void gs_map_set_edge (GsMap *self, GsCell cell, int side, guint16 feature);
void gs_map_foreach_edge (const GsMap *self, GsEdgeFunc func, gpointer user_data);

/* How many edges have @feature; with 0, any feature. */
gint64 gs_map_count_edges (const GsMap *self, guint16 feature);

/* Whether @terrain is the ground or is painted anywhere. */
gboolean gs_map_uses_terrain (const GsMap *self, guint16 terrain);

/* What was painted with them is erased. The ground cannot be removed. */
void gs_map_remove_terrain (GsMap *self, guint16 terrain);
void gs_map_remove_feature (GsMap *self, guint16 feature);

/* Whether it has any painted cell, edge, name or picture. */
gboolean gs_map_has_artwork (const GsMap *self);

/* Checks the one limit that no single value can: the common denominator of the costs in use. */
gboolean gs_map_check_costs (const GsMap *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsMap, gs_map_free)
