/* An answer in words, in the user's locale: a few results, each with its working. */
#pragma once

#include "core/answer/answer.h"
#include "core/answer/card.h"
#include "core/answer/range.h"

typedef enum
{
  GS_RESULT_DISTANCE,
  GS_RESULT_MAP_DISTANCE,
  GS_RESULT_MOVEMENT,
  GS_RESULT_BAND,
  GS_RESULT_SIGHT,
} GsResult;

#define GS_N_RESULTS (GS_RESULT_SIGHT + 1)

const char *gs_result_get_title (GsResult result);

/* Whether it means anything on this map, and so has a card. */
gboolean gs_result_applies (GsResult result, const GsScenario *scenario);

/* What bears on it but is not counted, or "". @answer may be NULL. */
char *gs_result_describe_caveats (GsResult result, const GsAnswer *answer);

/* @answer is NULL while it is still being worked out. */
GsResultText gs_result_describe (GsResult result, const GsScenario *scenario,
                                 const GsAnswer *answer);

/* "Knight to 9,5" */
char *gs_stops_to_display (const GsScenario *scenario);

/* The headlines on one line. */
char *gs_results_summarise (const GsScenario *scenario, const GsAnswer *answer);

/* "7–12 hexes" and "35–60 ft". */
char *gs_band_span_to_cells (const GsMap *map, const GArray *bands, guint band);
char *gs_band_span_to_units (const GsMap *map, const GArray *bands, guint band);

/* "11 steps", and "11 steps, 55 ft". */
char *gs_route_steps_to_display (const GsRoute *route);
char *gs_route_length_to_display (const GsMap *map, const GsRoute *route);
