/* Areas of effect. docs/rules.md says which cells are inside. */
#pragma once

#include "core/error.h"
#include "core/map.h"
#include "core/option.h"

typedef enum
{
  GS_AREA_BURST,
  GS_AREA_RING,
  GS_AREA_LINE,
  GS_AREA_CONE,
} GsAreaShape;

/* In the order of the enum; and the start, then the target. */
extern const GsChoice gs_area_shapes[];
extern const GsChoice gs_area_places[];

#define GS_DEFAULT_CONE_ANGLE 60

typedef struct
{
  GsAreaShape shape;
  GsAmount size;         /* the radius or length, in cells */
  int angle;             /* of a cone, in degrees from 1 to 360 */
  gboolean is_on_target; /* a line or cone placed there points on, away from the start */
  gboolean is_cut_by_sight;
} GsArea;

/* From 0 to GS_MAX_STEPS cells. */
gboolean gs_area_check_size (GsAmount size, GError **error);

/* Reads "4" as cells, and "20 ft" or "6 m" by the map's scale. */
gboolean gs_area_parse_size (const GsMap *map, const char *text, GsAmount *size, GError **error);

/* Sets "shape" (burst, ring, line, cone), "size", "angle" or "on" (start, target) from what was
 * typed. A NULL @text changes nothing. The error gives the cause; the caller names the field. */
gboolean gs_area_set_option (GsArea *self, const GsMap *map, const char *key, const char *text,
                             GError **error);

/* The cells inside, each with the value 1. NULL past a limit, when stopped, or when a line or
 * cone has no direction because start and target are one cell. */
GsLayer *gs_area_find_cells (const GsMap *map, const GsArea *area, const GsStopFlag *stop,
                             GError **error);
