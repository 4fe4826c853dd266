/* A move in the terms of its game: points, turns or a length, and the pace that it needs. */
#pragma once

#include "core/answer/answer.h"
#include "core/answer/card.h"

/* The movement card, for an answer whose route was not refused. */
GsResultText gs_move_describe (const GsScenario *scenario, const GsAnswer *answer);

/* What it says of foes whose reach is left, and of shut doors; or NULL. */
char *gs_move_list_warnings (const GsAnswer *answer);

/* The card on one line, for a print: "Walk: 5 MP, 2 turns · Avoiding Mud (5 Clear hexes)". */
char *gs_move_summarise (const GsAnswer *answer);

/* Whether the start needs no move to strike its target. */
gboolean gs_route_starts_in_reach (const GsRoute *route);

/* So many @cells a turn: "24 mi per day". */
char *gs_speed_to_display (const GsScenario *scenario, GsAmount cells);
