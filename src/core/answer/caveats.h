/* What a card's answer does not count. */
#pragma once

#include "core/answer/answer.h"

/* A sentence for each thing on the route that would bear on the move, but that the rules in force
 * pass over. Mostly there is none. They are in English, to be translated when shown. */
GStrv gs_answer_list_caveats (const GsAnswer *answer);

/* What the map's own author has noted on @topic, or NULL. */
const char *gs_scenario_get_note (const GsScenario *scenario, GsTopic topic);
