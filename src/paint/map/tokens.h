/* Where the shape that stands for a piece lies, and the marker that perches on it. In pixels. */
#pragma once

#include "paint/map/pass.h"

/* The middle of the cells that a piece of @size covers when its own is @cell. */
GsPoint gs_footprint_locate (const GsPass *pass, GsCell cell, int size);

/* That of the mover, after so many @steps of the scene's route, which must list its cells. */
GsPoint gs_step_locate (const GsPass *pass, guint steps);

/* In the middle of the cells that @piece covers, and as large as fits them; or smaller and to one
 * side, where it shares them. */
GsDisc gs_token_locate (const GsPass *pass, const GsPlace *piece);

/* Such a token marks @point, in map units, itself, and a dot there would hide its initials. */
gboolean gs_token_is_centred_on (const GsPass *pass, GsPoint point);

/* The token of the piece on @cell, or else a marker in its middle. */
GsDisc gs_stop_locate (const GsPass *pass, GsCell cell);

/* The marker of the stop at @position: in the middle of its cell, or at the top right of its piece.
 * It makes way for the piece's arrow, and for others in its cell. */
GsDisc gs_marker_locate (const GsPass *pass, guint position);

/* "Og" for Ogre, "BK" for Black Knight, and "G12" for Goblin 12. */
char *gs_name_to_initials (const char *name);
