/* Other names for journeys.h. */
#pragma once

#include "core/search/journeys.h"

typedef GsJourneys GsSurvey;

#define GS_SURVEY_EXACT GS_JOURNEYS_EXACT
#define GS_SURVEY_RACE GS_JOURNEYS_RACE
#define gs_survey_new gs_journeys_new
#define gs_survey_measure gs_journeys_measure
#define gs_survey_rank_cells gs_journeys_rank_cells

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsSurvey, gs_journeys_free)
