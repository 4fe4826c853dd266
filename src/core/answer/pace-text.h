/* A move in the terms of its game: points, turns or a length, and the pace that it needs. */
#pragma once

#include "core/answer/result-text.h"

/* So many points as the mover counts them: "6 MP", or "30 ft". */
char *gs_spending_to_display (const GsScenario *scenario, GsAmount points);

/* The movement card, for an answer whose route was not refused. */
GsResultText gs_move_describe (const GsScenario *scenario, const GsAnswer *answer);

/* So many @cells a turn: "24 mi per day". */
char *gs_speed_to_display (const GsScenario *scenario, GsAmount cells);
