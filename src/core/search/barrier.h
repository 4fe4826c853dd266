/* Whether any way at all joins two cells.
 *
 * A search alone would never learn that its target is walled in on an endless map. This fills
 * from both ends at once, each making for the other, and so takes time in step with the way
 * between them, or with the smaller of two parts that are cut off from each other.
 */
#pragma once

#include "core/base/error.h"
#include "core/search/prices.h"

typedef enum
{
  GS_PASSAGE_UNKNOWN, /* the quota ran out, or the work was stopped */
  GS_PASSAGE_OPEN,
  GS_PASSAGE_CLOSED,
} GsPassage;

/* With @heeds_prices, a step that no turn can pay for is closed too. @quota counts cells. */
GsPassage gs_barrier_probe (const GsPrices *prices, GsCell from, GsCell to, gboolean heeds_prices,
                            gint64 quota, GCancellable *cancellable);
