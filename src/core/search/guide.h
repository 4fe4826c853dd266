/* A lower bound on the time from any cell to one target, which keeps a long search narrow.
 *
 * Roads make plain distance an overestimate. So every step is taken at the cheapest cost in use,
 * except near the target, as far out as nothing cheaper than the ground is painted.
 */
#pragma once

#include "core/search/tariff.h"

typedef struct
{
  const GsTiling *tiling;
  GsCell target;
  gint64 straight;  /* the least that a step across a side costs */
  gint64 diagonal;  /* the least that two such steps at a right angle cost */
  gint64 surcharge; /* of the ground over the cheapest terrain */
  gint64 radius;    /* in moves: where that applies */
} GsGuide;

/* FALSE under rules that leave no useful bound. */
gboolean gs_guide_init (GsGuide *self, const GsMap *map, const GsTariff *tariff, GsCell origin,
                        GsCell target);

/* Never falls by more than a step takes. */
GsWide gs_guide_estimate (const GsGuide *self, GsCell cell);

/* The greatest estimate next to the target. */
gint64 gs_guide_get_last_step (const GsGuide *self);
