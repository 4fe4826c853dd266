/* The cells that pieces cover. A piece is a GsPlace with a team. */
#pragma once

#include "core/base/error.h"
#include "core/map/map.h"

typedef struct
{
  GsCell cells[GS_MAX_PIECE_SIZE * GS_MAX_PIECE_SIZE]; /* the piece's own cell comes first */
  guint count;
} GsFootprint;

/* What a piece of @size covers when its own cell is @cell. That is the top left one of squares. Of
 * hexes it is the middle one of 7, or one of the three that make up size 2
 * and the middle of size 4. On triangles every piece covers one cell. */
GsFootprint gs_footprint_make (const GsTiling *tiling, GsCell cell, int size);
gboolean gs_footprint_contains (const GsFootprint *self, GsCell cell);

/* The piece that covers @cell, or NULL. Good until the map's places next change. */
const GsPlace *gs_map_find_piece (const GsMap *self, GsCell cell);

/* The same, or else the place in @cell. */
const GsPlace *gs_map_find_place (const GsMap *self, GsCell cell);

/* The cells of the piece that covers @cell, or else @cell alone: what a stop there stands for. */
GsFootprint gs_map_get_footprint (const GsMap *self, GsCell cell);

/* The name of the piece on @cell or of the place there, or else its coordinates. */
char *gs_map_name_cell (const GsMap *self, GsCell cell);

/* gs_places_list(), without those that lie outside the bounds, or under another in their cell. */
GArray *gs_map_list_places (const GsMap *self);

/* gs_places_put(), for what users give. Refuses a piece past the limits, off the map or over
 * another. */
gboolean gs_map_put_place (GsMap *self, const GsPlace *place, GError **error);
gboolean gs_map_put_place_at (GsMap *self, guint depth, const GsPlace *place, GError **error);

/* The same for one that arrives in its cell, and so replaces nothing. A piece may stand on a place.
 */
gboolean gs_map_add_place (GsMap *self, const GsPlace *place, GError **error);

/* gs_places_add(), with an error for a cell that is full. */
gboolean gs_map_stack_place (GsMap *self, const GsPlace *place, GError **error);

/* Says how many gs_map_put_place() would refuse, as a file or another grid can leave them; NULL for
 * none. */
char *gs_map_describe_misplaced_pieces (const GsMap *self);

/* Whether it is large, and has something solid under it or between its cells. */
gboolean gs_map_piece_is_wedged (const GsMap *self, const GsPlace *piece);

/* Teams are the same in any letter case. Nothing is in the team of a mere place. */
gboolean gs_places_are_allies (const GsPlace *a, const GsPlace *b);

/* Whether @name is its own or its team's. */
gboolean gs_place_answers_to (const GsPlace *self, const char *name);
