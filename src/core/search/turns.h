/* The shortcut for long legs per turn. To count turns alone is far quicker than to weigh costs too,
 * and tells the general search the few cells at which a quickest route can halt.
 *
 *      A 1 1 2 2 3 3            . . . . 2 2 1            A . 1 . 2 . .
 *      1 1 2 2 3 3 4            . . . 2 2 1 1            . 1 . 2 . 3 .
 *      1 2 2 3 3 4 B            . . 2 2 1 1 B            1 . 2 . 3 . B
 *
 *      turns from A             turns on to B            where they add up to the fewest
 */
#pragma once

#include "core/search/cost-field.h"

/* Where GS_SHORTCUT_TURNS applies. Each cell has one arrival for each facing, at the end of the
 * first turn that gets there, and at a total too great to count. Borrows @starts. */
GsCostField *gs_turns_new (GsBoard *board, GsCell origin, const GsArrivals *starts);

/* For gs_dijkstra_new(): the halts of all the ways that get to @end by @horizon. @field must have
 * walked on from every cell before their last step. Only some of them when cancelled. */
GByteArray *gs_turns_find_halts (const GsCostField *field, GsSlot end, GsWide horizon,
                                 GCancellable *cancellable);
