/* What is chosen about an area of effect. core/sight/area.h finds its cells. */
#pragma once

#include "core/base/amount.h"
#include "core/grid/cell.h"

typedef enum
{
  GS_AREA_BURST,
  GS_AREA_RING,
  GS_AREA_LINE,
  GS_AREA_CONE,
  GS_AREA_EMANATION,
  GS_AREA_BLOCK,
} GsAreaShape;

typedef enum
{
  GS_AREA_ON_START,
  GS_AREA_ON_TARGET,
  GS_AREA_ON_CELL, /* its own; until it has one, the start */
} GsAreaPlace;

/* A bit for right, and one for bottom. */
typedef enum
{
  GS_CORNER_TOP_LEFT,
  GS_CORNER_TOP_RIGHT,
  GS_CORNER_BOTTOM_LEFT,
  GS_CORNER_BOTTOM_RIGHT,
} GsAreaCorner;

/* What an area need not take from the start and the target. */
typedef struct
{
  gboolean has_cell;
  GsCell cell;
  GsAreaCorner corner; /* of the cell it is placed on, where it lies on one */
  gboolean has_aim;    /* without one, it points the way from start to target */
  GsCell aim;
} GsAreaPlacement;

#define GS_DEFAULT_AREA_SIZE 3
#define GS_DEFAULT_CONE_ANGLE 60

typedef struct
{
  GsAreaShape shape;
  GsAmount size; /* the radius, length or side, in cells */
  int angle;     /* of a cone, in degrees from 1 to 360 */
  GsAreaPlace place;
  gboolean is_cut_by_sight;
  GsAreaPlacement own;
} GsArea;

gboolean gs_area_equal (const GsArea *a, const GsArea *b);

/* Has it follow the start and the target again. FALSE if it did already. */
gboolean gs_area_put_back (GsArea *area);
