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

/* The size of @piece where it stands: one less if it is squeezed there. So it is where the rules
 * have squeezing, and only the smaller one fits. It stays as tall. */
int gs_map_fit_piece (const GsMap *self, const GsPlace *piece);

/* The piece that covers @cell, or NULL: the topmost whose own cell it is, or else any. Good until
 * the map's places next change. */
const GsPlace *gs_map_find_piece (const GsMap *self, GsCell cell);

/* The same for @target, but where that is @start itself and has a second piece, that one. So two
 * pieces of one cell can be measured against each other. */
const GsPlace *gs_map_find_target (const GsMap *self, GsCell start, GsCell target);

/* gs_map_find_piece(), or else the place in @cell. */
const GsPlace *gs_map_find_place (const GsMap *self, GsCell cell);

/* The cells of the piece that covers @cell, or else @cell alone: what a stop there stands for. */
GsFootprint gs_map_get_footprint (const GsMap *self, GsCell cell);

/* The cells of @piece, or without one @cell alone. */
GsFootprint gs_map_get_piece_footprint (const GsMap *self, const GsPlace *piece, GsCell cell);

/* @box, grown to hold all the cells of @piece; or those of every piece, within any bounds. */
GsBox gs_map_include_piece (const GsMap *self, GsBox box, const GsPlace *piece);
GsBox gs_map_include_pieces (const GsMap *self, GsBox box);

/* In cells above level 0. The bottom belongs to it, and the top does not. */
typedef struct
{
  GsAmount bottom;
  GsAmount top;
} GsHeights;

/* What @piece fills over @cell: it is as tall as its size. NULL is one cell on the ground. */
GsHeights gs_map_get_heights (const GsMap *self, const GsPlace *piece, GsCell cell);

/* From the nearest cell of @from up to that of @to, in whole cells; below 0 if that is lower. It is
 * 0 where height plays no part in distance. */
gint64 gs_map_measure_rise (const GsMap *self, GsHeights from, GsHeights to);

/* The distance that is @flat across and @rise up or down. */
GsAmount gs_join_rise (GsHeightDistance rule, GsAmount flat, gint64 rise);

/* Whether their heights meet over one cell. Where height plays no part in distance, all do. */
gboolean gs_map_pieces_meet (const GsMap *self, const GsPlace *a, const GsPlace *b);

/* The name of the piece on @cell or of the place there, or else its coordinates. */
char *gs_map_name_cell (const GsMap *self, GsCell cell);

/* gs_map_parse_cell(), with the place of that name; coordinates give a bare cell without one. */
gboolean gs_map_parse_place (const GsMap *self, const char *text, GsPlace *place, GError **error);

/* gs_places_list(), without what lies outside the bounds, and mere places that lie under another
 * name. */
GArray *gs_map_list_places (const GsMap *self);

/* gs_places_put(), for what users give. Refuses a piece past the limits, off the map, or
 * where another leaves it no room: their heights meet, and they are no allies that may stack. */
gboolean gs_map_put_place (GsMap *self, const GsPlace *place, GError **error);
gboolean gs_map_put_place_at (GsMap *self, guint depth, const GsPlace *place, GError **error);

/* The same for one that arrives in its cell, and so replaces nothing. A piece may stand on a place,
 * and goes under any pieces there. */
gboolean gs_map_add_place (GsMap *self, const GsPlace *place, GError **error);

/* gs_places_add(), with an error for a cell that is full, or has a piece of the same name. */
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
