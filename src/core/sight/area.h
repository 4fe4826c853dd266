/* Areas of effect. docs/rules.md says which cells are inside. */
#pragma once

#include "core/base/error.h"
#include "core/base/setting.h"
#include "core/map/pieces.h"
#include "core/map/scenario.h"

/* Where an area lies on a map. */
typedef struct
{
  GsCell cell;            /* that it is placed on */
  GsLatticePoint point;   /* its origin: that cell's centre, a corner or the middle of an edge */
  GsLatticePoint heading; /* only if it is aimed */
  gboolean is_aimed;      /* a line or cone that has a direction */
  GsPoint origin;         /* the point, in map units */
  GsPoint aim;            /* the middle of its far end; the origin unless it is aimed */
  GsFootprint source;     /* what it spreads from: that cell, or an emanation's whole piece */
  int altitude;           /* of that: the area's own, or else an emanation's piece's */
  int tallness;           /* of that, in cells */
} GsAreaPose;

/* The one in force, since only squares have a choice. */
GsAreaRule gs_map_get_area_rule (const GsMap *map);

/* The map's rule for a burst, ring or cone, which can be templates. Any other goes by centres. */
GsAreaRule gs_area_get_rule (const GsArea *area, const GsMap *map);

/* The piece that the area is placed on when @cell is its own, or NULL. */
const GsPlace *gs_area_find_piece (const GsArea *area, const GsMap *map, const GArray *stops,
                                   GsCell cell);

gboolean gs_area_is_aimed (const GsArea *area);

/* Of cones, only those that go by centres do. */
gboolean gs_area_has_angle (const GsArea *area, const GsMap *map);

/* Whether it is centred on a grid corner, which may be any of its cell's. */
gboolean gs_area_is_on_corner (const GsArea *area, const GsMap *map);

GsAreaPose gs_area_get_pose (const GsArea *area, const GsMap *map, const GArray *stops);

/* From 0 to GS_MAX_STEPS cells. */
gboolean gs_area_check_size (GsAmount size, GError **error);

/* Reads "4" as cells, and "20 ft" or "6 m" by the map's scale. */
gboolean gs_area_parse_size (const GsMap *map, const char *text, GsAmount *size, GError **error);

/* The area among its overlays, with its size in cells at the map's present scale. */
GsArea gs_scenario_get_area (const GsScenario *self);

/* The owner of both is a GsScenario. The window sets the second by dragging. */
extern const GsSetting gs_area_settings[];
extern const GsSetting gs_area_placement_settings[];

/* The cells inside, each with the value 1. NULL past a limit, when cancelled, or when a line or
 * cone has no direction because it is aimed from a cell at itself. */
GsLayer *gs_area_find_cells (const GsMap *map, const GArray *stops, const GsArea *area,
                             GCancellable *cancellable, GError **error);

/* Whether the piece on @start, or that cell, sees the origin. It means nothing once cancelled. */
gboolean gs_area_is_seen (const GsMap *map, const GsAreaPose *pose, GsCell start,
                          GCancellable *cancellable);

/* Where a piece is. Those above and below have a cell among the area's, but are clear of its solid.
 */
typedef enum
{
  GS_AREA_BESIDE,
  GS_AREA_ABOVE,
  GS_AREA_BELOW,
  GS_AREA_CAUGHT,
} GsAreaFate;

/* The GsPlace of each piece with that @fate, in reading order. Their text is good until the map's
 * places next change. */
GArray *gs_area_list_pieces (const GsMap *map, const GsArea *area, const GsAreaPose *pose,
                             const GsLayer *cells, GsAreaFate fate);
