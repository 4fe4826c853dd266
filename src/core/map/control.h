/* Zones of control: a piece controls the cells next to it, against the pieces of other teams
 * whose heights it meets. */
#pragma once

#include "core/map/map.h"

/* The cells that are controlled against @piece, or with NULL by anyone. Each holds 1 + the
 * position, in gs_places_list_pieces(), of the first piece that controls it. */
GsLayer *gs_map_find_control (const GsMap *self, const GsPlace *piece);
