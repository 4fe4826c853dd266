/* Changes that touch a whole map: another grid, or another game's rules. */
#pragma once

#include "core/map.h"

/* Between hex grids, an endless map in axial, cube or doubled notation keeps its axial
 * coordinates. In every other case cells keep the column and row that users see, and an edge
 * feature is dropped if its two cells no longer touch. Fails, changing nothing, if the bounds
 * would pass the limit on cells. */
gboolean gs_map_regrid (GsMap *self, GsGrid grid, GsStagger stagger, gboolean rows_up,
                        GError **error);

/* A copy of @preset with the artwork of @self, if it has any. Painted terrains take the preset's
 * values where it has their name, and join its palette where it has not. A map with artwork also
 * keeps its bounds and markers, and its layout and numbering unless the game needs cells of another
 * shape: those describe the drawing, not the game. */
GsMap *gs_map_adopt_rules (const GsMap *self, const GsMap *preset, GError **error);

/* Whether @self plays as @preset says. What describes its drawing, as above, does not count. */
gboolean gs_map_follows_rules (const GsMap *self, const GsMap *preset);

/* A copy with no artwork. */
GsMap *gs_map_copy_rules (const GsMap *self);
