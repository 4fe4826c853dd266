/* Where a large piece does not fit, it may go on as one a size smaller that has the same own cell.
 * On the spot where it starts, it is as the map shows it. */
#pragma once

#include "core/search/prices.h"

/* Turns the @standings of the whole body, with its own cell in @box, into those in force. Their
 * rows lie @stride apart. */
void gs_squeeze_standings (const GsPrices *prices, GsBox box, guint16 *standings, gsize stride);

/* The body that the terrain and the walls leave room for at @spot: the mover's, or its squeezed. */
const GsBody *gs_squeeze_get_body (const GsPrices *prices, GsCell spot);
