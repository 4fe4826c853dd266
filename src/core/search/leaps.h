/* The search for a pace that leaps. It makes one leap a turn, along any shortest chain of cells
 * that are low enough, and lands on every waypoint. */
#pragma once

#include "core/search/cost-field.h"
#include "core/search/path.h"

/* Each cell has one arrival, at the end of its turn. So has @start. */
GsCostField *gs_leaps_new (GsBoard *board, GsCell origin, const GsArrival *start);

/* As gs_trace(), for such a @field. Each leap sets out as near the leg's line as it can. */
GsPath *gs_leaps_trace (const GsLeg *leg, const GsCostField *field, const GsArrival *arrival,
                        GCancellable *cancellable);
