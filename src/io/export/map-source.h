/* The cells of a map as a source: their coordinates, distance from the start, terrain and cost. */
#pragma once

#include "core/answer/answer.h"
#include "io/export/source.h"

/* Which cells: one of these, or those of an overlay. */
enum
{
  GS_PART_VIEW,
  GS_PART_MAP, /* its bounds, or on an endless map the box around paint and markers */
  GS_PART_FIRST_OVERLAY,
};

#define GS_PART_OF(overlay) (GS_PART_FIRST_OVERLAY + (int) (overlay))

extern const GsChoice gs_part_choices[];

gboolean gs_scene_has_part (const GsScene *scene, int part);

/* The columns and rows of which anything lies between @min and @max, in map units. */
GsBox gs_map_find_view (const GsMap *map, GsPoint min, GsPoint max);

typedef struct
{
  int part;
  GsListKind list; /* vertices are the cells' distinct corners, and have no fields */
  GsYAxis y_axis;  /* on a map y runs down, so up changes its sign */
  int decimals;
  const char *unit; /* one that the map's own converts to */
  GsBox view;
} GsMapRequest;

/* Of a part that the answer's scene has. NULL for one without cells, and past the limit on points.
 */
GsExportSource *gs_export_source_new_for_map (GsAnswer *answer, const GsMapRequest *request,
                                              GError **error);
