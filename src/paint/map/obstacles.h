/* What the name of a band or a pace should not cover. All of the viewport counts, not just the part
 * being drawn, so that every part puts a name in the same place.
 */
#pragma once

#include "paint/map/pass.h"

typedef struct
{
  GsPoint centre;
  GsPoint half_size;
} GsPatch;

/* A GsPatch for each marker and name, and a string of them along each
 * line between the markers. */
GArray *gs_obstacles_list (const GsPass *pass);

gboolean gs_patches_touch (GsPatch a, GsPatch b);
gboolean gs_obstacles_leave_free (const GArray *obstacles, GsPatch patch);
