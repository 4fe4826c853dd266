/* What gives cover without stopping a line: third pieces, and terrains and edge features that are
 * marked so. A screen is found over the ground once, and then holds or not at each height. */
#pragma once

#include "core/sight/tracer.h"

#define GS_BOTH_HAIRS (1U << GS_SHIFT_LEFT | 1U << GS_SHIFT_RIGHT)

typedef struct
{
  GsGivenCover gives;
  const char *piece; /* its name, if it is one */
  GsSightRay entry;
  guint hairs;      /* a bit for each GsShift of the line that meets it */
  double shares[2]; /* of the line's length, where that enters and leaves it */
  double bottom;    /* in cells above level 0 */
  double top;
} GsScreen;

/* Whether a terrain or an edge feature that is in use gives cover. */
gboolean gs_map_has_screens (const GsMap *map);

/* Appends what gives cover on the last step of @trace, out of the cell @left. What lies on the
 * cells or the sides of @attacker gives none. */
void gs_screens_add_step (GArray *screens, const GsMap *map, const GsTrace *trace, GsCell left,
                          const GsFootprint *attacker);

/* Appends @piece where the line between two points passes through its inside. */
void gs_screens_add_piece (GArray *screens, const GsMap *map, GsSegment line, const GsPlace *piece,
                           const GsFootprint *body);

/* Whether it meets the line that runs from the first of @heights to the second. */
gboolean gs_screen_meets (const GsScreen *self, const double heights[2]);
