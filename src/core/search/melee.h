/* Whom a piece can strike from where it stands. Any piece here may be a copy, with another cell or
 * altitude than it has on the map. */
#pragma once

#include "core/map/pieces.h"

/* Whether @other is within the reach of @piece, with nothing solid between. */
gboolean gs_piece_reaches (const GsMap *map, const GsPlace *piece, const GsPlace *other);

/* The least climb after which it would be, but for high ground between them; in cells, and below 0
 * for a dive. FALSE if none helps. */
gboolean gs_piece_find_rise (const GsMap *map, const GsPlace *piece, const GsPlace *other,
                             gint64 *rise);

/* Holds every cell of the map from which @piece might reach @other, with its own cell there. */
GsBox gs_piece_enclose_spots (const GsMap *map, const GsPlace *piece, const GsPlace *other);

/* FALSE if it plainly cannot from where it is, at any altitude. That is quick to tell. */
gboolean gs_piece_is_near (const GsMap *map, const GsPlace *piece, const GsPlace *other);

/* Whether it would from some cell, at its altitude, be there room for it or not. */
gboolean gs_piece_has_spot_in_reach (const GsMap *map, const GsPlace *piece, const GsPlace *other);
