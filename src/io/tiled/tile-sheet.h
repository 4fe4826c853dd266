/* The pictures of the tiles in an exported map: a cell in each terrain's colour, with a rim. */
#pragma once

#include "core/map/map.h"

#define GS_TILE_SHEET_COLUMNS 16

/* Of the grid of @map, which is hexes or squares. */
void gs_tile_get_size (const GsMap *map, int *width, int *height);

/* A PNG of @count terrains from @first on, in rows of at most GS_TILE_SHEET_COLUMNS. */
GBytes *gs_tile_sheet_draw (const GsMap *map, guint16 first, guint16 count, GError **error);
