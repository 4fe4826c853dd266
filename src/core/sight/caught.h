/* Whom an area catches. */
#pragma once

#include "core/map/map.h"

/* The GsPlace of each piece with a cell among @cells, in reading order. Their text is good until
 * the map's places next change. */
GArray *gs_area_list_caught (const GsMap *map, const GsLayer *cells);
