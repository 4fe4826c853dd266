/* The part of a map that a leg need not leave: a strip along its line, cut off by a box.
 *
 *        +-------------------------+
 *        |               .  '   .  |      The strip is widened until it holds all the paint that
 *        |        .  '   ##    B   |      it meets (#), with open ground along its rim. Whatever
 *        | .  '     ##   ##     .  |      leaves it could keep to the rim for no more. Paint that
 *        |  A            .  '      |      only hinders (x) cannot change that, and paint that
 *        |        .  '        xx   |      helps is taken in from as far as it might be of use.
 *        +-------------------------+
 */
#pragma once

#include "core/search/prices.h"

typedef struct
{
  GsBox box;
  GsCell from;
  GsCell to;
  GsWide least_aside; /* of the line: the cross product with it, in columns and rows */
  GsWide most_aside;
  gboolean has_paint;
} GsCorridor;

/* Where GS_SHORTCUT_CORRIDOR applies. FALSE if it would hold more than @limit cells. */
gboolean gs_corridor_find (GsCorridor *self, const GsPrices *prices, GsCell from, GsCell to,
                           gint64 limit);

/* For a leg that need not go further than @margin from the paint, names and stops of an endless
 * map. */
void gs_corridor_enclose (GsCorridor *self, const GsMap *map, GsCell from, GsCell to,
                          gint64 margin);

/* About how many cells it holds. */
gint64 gs_corridor_count (const GsCorridor *self);

/* Its cells in @row. */
GsBox gs_corridor_get_row (const GsCorridor *self, gint64 row);
