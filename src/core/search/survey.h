/* What it takes to get from one start to many targets, from a single search. */
#pragma once

#include "core/search/route.h"

typedef enum
{
  GS_SURVEY_EXACT,
  GS_SURVEY_RACE, /* of a bounded map. Per turn the cost is left out, which is far quicker */
} GsSurveyKind;

/* One thread at a time. */
typedef struct _GsSurvey GsSurvey;

/* NULL when the costs are past their limit. */
GsSurvey *gs_survey_new (const GsMap *map, const GsMover *mover, GsCell start, GsSurveyKind kind,
                         GError **error);
void gs_survey_free (GsSurvey *self);

/* What gs_router_find() would give. Once cancelled, it is refused. */
GsJourney gs_survey_measure (GsSurvey *self, GsCell target, GCancellable *cancellable);

/* Of a race. Lowers each of @ranks, which go by the map's cells in reading order, to how soon the
 * cell is in reach. Ranks compare between the paces of one mover. FALSE when cancelled. */
gboolean gs_survey_rank_cells (GsSurvey *self, double *ranks, GCancellable *cancellable);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsSurvey, gs_survey_free)
