/* The world: a grid with its scale, its palettes, what is painted on it, and how a game reads it.
 *
 * A map is a value. Copies share their paint until one of them writes, so every undo step and
 * every background job has its own.
 */
#pragma once

#include "core/grid/distance.h"
#include "core/grid/layer.h"
#include "core/grid/notation.h"
#include "core/map/bands.h"
#include "core/map/palette.h"
#include "core/map/picture.h"
#include "core/map/places.h"

typedef enum
{
  GS_HEIGHT_RULE_LINE,  /* a top is in the way above the line from eye to eye */
  GS_HEIGHT_RULE_STEPS, /* when as high as both eyes, or as one and next to it */
} GsHeightRule;

typedef enum
{
  GS_AREA_RULE_CENTRES,
  GS_AREA_RULE_CORNERS,
  GS_AREA_RULE_COVERAGE,
} GsAreaRule;

/* How a difference in height joins the distance over the ground. */
typedef enum
{
  GS_HEIGHT_DISTANCE_IGNORED,
  GS_HEIGHT_DISTANCE_LONGER,
  GS_HEIGHT_DISTANCE_ADDED,
  GS_HEIGHT_DISTANCE_DIAGONAL, /* the longer and half the shorter, rounded down */
} GsHeightDistance;

typedef enum
{
  GS_COVER_RULE_NONE,
  GS_COVER_RULE_CORNERS,
  GS_COVER_RULE_LEVELS,
  GS_COVER_RULE_CENTRE,
} GsCoverRule;

/* What the pieces of a mover's own team allow on their cells. */
typedef enum
{
  GS_ALLIES_CROSS, /* passing through */
  GS_ALLIES_PAUSE, /* ending a turn too */
  GS_ALLIES_STACK, /* and ending the route */
} GsAllies;

typedef struct
{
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

  GsDiagonals diagonals;
  GArray *bands;        /* see bands.h */
  gint64 minimum_range; /* in cells; 0 for none */
  gboolean grazing_is_seen;

  GsAmount level_size; /* in the map's unit; 0 for the cell size */
  int eye_height;      /* in levels */
  GsHeightRule height_rule;
  int sight_limit; /* the obscuring points that stop a line; 0 for no limit */
  GsAreaRule area_rule;
  gboolean walls_cut_areas;
  GsHeightDistance height_distance;
  GsCoverRule cover_rule;
  int light_cover_bonus; /* what half, lesser or partial cover adds to a defence; 0 if not shown */
  int heavy_cover_bonus; /* the same of three-quarters or standard cover */
  GsAllies allies;
  GsAmount squeeze_cost; /* multiplies a step where only a size smaller would fit; 0 for no such */
  int hidden_cards;      /* a bit for each GsResult that means nothing in this game */

  GsPalette *terrains;
  GsPalette *features;
  guint16 ground; /* the terrain of every unpainted cell */

  /* The artwork. */
  GsLayer *cells;  /* terrain ids */
  GsLayer *levels; /* see gs_level_to_value() */
  GsLayer **edges; /* feature ids by tier and side, under the earlier cell in reading order */
  guint n_edge_layers;
  GsPlaces *places;
  GsPicture picture;
} GsMap;

typedef void (*GsEdgeFunc) (GsCell cell, int side, guint16 feature, gpointer user_data);

/* The defaults: endless pointy hexes of 5 ft with the standard palette. */
GsMap *gs_map_new (void);
GsMap *gs_map_copy (const GsMap *self);
void gs_map_free (GsMap *self);

/* A copy with the artwork of @other, or with none if that is NULL. */
GsMap *gs_map_copy_with_artwork (const GsMap *self, const GsMap *other);

/* Exchanges all that the two hold. */
void gs_map_swap (GsMap *a, GsMap *b);

const GsTiling *gs_map_get_tiling (const GsMap *self);
GsNumbering gs_map_get_numbering (const GsMap *self);

/* In how many directions a step can go, numbered as for gs_take_step(). */
int gs_map_count_directions (const GsMap *self);

gboolean gs_map_is_bounded (const GsMap *self);

/* Inside the bounds, or on an endless map within the limit on cells. */
gboolean gs_map_contains (const GsMap *self, GsCell cell);

/* The part of @box that lies inside the bounds, if there are any. */
GsBox gs_map_clip (const GsMap *self, GsBox box);

/* Checks the limits. */
gboolean gs_map_set_bounds (GsMap *self, GsBox bounds, GError **error);

/* @cell if it is on the map, or else one near it that is. */
GsCell gs_map_clamp (const GsMap *self, GsCell cell);

/* The bounds, or on an endless map the box around all paint and names, which may be empty. */
GsBox gs_map_get_extent (const GsMap *self);

void gs_map_take_bands (GsMap *self, GArray *bands);

/* Reads a cell's name, or else a cell in the notation in force. It must be on the map. */
gboolean gs_map_parse_cell (const GsMap *self, const char *text, GsCell *cell, GError **error);
char *gs_map_cell_to_text (const GsMap *self, GsCell cell);
char *gs_map_cell_to_display (const GsMap *self, GsCell cell);

/* Its coordinates as they are to be typed: in brackets if they are also another cell's name. */
char *gs_map_cell_to_input (const GsMap *self, GsCell cell);

/* Says so where @text names one cell and spells another of the map. Otherwise NULL. */
char *gs_map_describe_clash (const GsMap *self, const char *text);

/* Reads "6 m", or a number alone, as a length in the map's unit. */
gboolean gs_map_parse_length (const GsMap *self, const char *text, GsAmount *length,
                              GError **error);

/* Reads points per turn: a number, or a length, of which each cell is a point. */
gboolean gs_map_parse_points (const GsMap *self, const char *text, GsAmount *points,
                              GError **error);

GsAmount gs_map_distance (const GsMap *self, GsCell a, GsCell b);

/* What is painted on @cell, or else the ground. */
guint16 gs_map_get_terrain_id (const GsMap *self, GsCell cell);
const GsTerrain *gs_map_get_terrain (const GsMap *self, GsCell cell);

/* A layer keeps a count for each value up to its highest, so levels are stored as 0, -1, 1, -2… */
static inline guint16
gs_level_to_value (int level)
{
  return (guint16) (level < 0 ? -2 * level - 1 : 2 * level);
}

static inline int
gs_level_from_value (guint16 value)
{
  return value % 2 != 0 ? -(value + 1) / 2 : value / 2;
}

/* 0 unless painted, and at most GS_MAX_LEVEL either way. */
int gs_map_get_level (const GsMap *self, GsCell cell);
void gs_map_set_level (GsMap *self, GsCell cell, int level);

/* Where one stands: the level, less the terrain's depth. */
int gs_map_get_floor (const GsMap *self, GsCell cell);

/* Whether @terrain is so deep that whoever stands in it has the eyes under water. */
static inline gboolean
gs_map_submerges (const GsMap *self, const GsTerrain *terrain)
{
  return terrain->depth > 0 && terrain->depth >= self->eye_height;
}

/* One level's length, in the map's unit. */
GsAmount gs_map_get_level_size (const GsMap *self);

/* The cells, the levels and the edges, for what treats all layers alike. */
guint gs_map_count_layers (const GsMap *self);
const GsLayer *gs_map_get_layer (const GsMap *self, guint position);

/* An edge holds any number of ways beside one other feature, in tiers from 0: first that other one,
 * if it has one, and then the ways by id. Both cells of an edge see the same. Layer i of .edges is
 * of side i % GS_MAX_SIDES, and the first GS_MAX_SIDES are tier 0. A map on which no edge is shared
 * has no others. */

/* The first feature on one side of @cell, or 0. No later one blocks anything or is a door. */
guint16 gs_map_get_edge (const GsMap *self, GsCell cell, int side);

/* Its entry in .features. A bare edge has one without a name, which does nothing. */
const GsTerrain *gs_map_get_feature (const GsMap *self, GsCell cell, int side);

/* Whether a step in @direction has to cross a feature that passes @test. A diagonal one has to only
 * if it would on both ways round its corner. */
gboolean gs_map_step_crosses (const GsMap *self, GsCell cell, int direction,
                              gboolean (*test) (const GsTerrain *feature));

/* The feature in @tier, or 0 past the last. */
guint16 gs_map_get_edge_at (const GsMap *self, GsCell cell, int side, guint tier);

/* Adds @feature, in the place of one that cannot share the edge with it. 0 clears the edge. */
void gs_map_set_edge (GsMap *self, GsCell cell, int side, guint16 feature);

/* Takes off @feature alone. Returns whether it was there. */
gboolean gs_map_erase_edge (GsMap *self, GsCell cell, int side, guint16 feature);

/* Visits each feature of each edge. */
void gs_map_foreach_edge (const GsMap *self, GsEdgeFunc func, gpointer user_data);

/* Puts the tiers in order after the features or their ids have changed. Of two features that can no
 * longer share an edge, the one in the earlier tier stays. */
void gs_map_sort_edges (GsMap *self);

/* Changes an entry of .features, and sorts the edges if that is needed. */
void gs_map_set_feature (GsMap *self, guint16 feature, const GsTerrain *entry);

/* A way that blocks something or gives cover is rather a gate, and takes the place of the one other
 * feature. */
static inline gboolean
gs_feature_shares_edge (const GsTerrain *feature)
{
  return feature->is_way && !gs_feature_is_solid (feature)
         && feature->gives_cover == GS_GIVES_NO_COVER;
}

/* How many edges have @feature; with 0, any feature. */
gint64 gs_map_count_edges (const GsMap *self, guint16 feature);

/* Whether @terrain is the ground or is painted anywhere. */
gboolean gs_map_uses_terrain (const GsMap *self, guint16 terrain);

/* Makes @terrain the ground. A ground that was only made to carry a typed cost goes. */
void gs_map_set_ground (GsMap *self, guint16 terrain);

/* What was painted with them is erased. The ground cannot be removed. */
void gs_map_remove_terrain (GsMap *self, guint16 terrain);
void gs_map_remove_feature (GsMap *self, guint16 feature);

/* Whether it has any painted cell, level, edge, name or picture. */
gboolean gs_map_has_artwork (const GsMap *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsMap, gs_map_free)
