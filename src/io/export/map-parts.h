/* The sets of cells in an answer that can be exported. */
#pragma once

#include "core/answer/answer.h"
#include "core/points/cell-set.h"

typedef enum
{
  GS_PART_VIEW,
  GS_PART_MAP, /* its bounds, or on an endless map the box around paint and markers */
  GS_PART_ROUTE,
  GS_PART_REACH,
  GS_PART_AREA,
} GsMapPart;

#define GS_N_PARTS (GS_PART_AREA + 1)

/* Shared by reference, and never changed. */
typedef struct
{
  GsAnswer *answer;
  GsBox view;
  GsLayer *route_cells; /* NULL without a route */
} GsMapParts;

/* The view is the rectangle from @min to @max, in map units. */
GsMapParts *gs_map_parts_new (GsAnswer *answer, GsPoint min, GsPoint max);
GsMapParts *gs_map_parts_ref (GsMapParts *self);
void gs_map_parts_unref (GsMapParts *self);

gboolean gs_map_parts_has (const GsMapParts *self, GsMapPart part);

/* Of a part that it has. */
GsCellSet gs_map_parts_get_cells (const GsMapParts *self, GsMapPart part);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsMapParts, gs_map_parts_unref)
