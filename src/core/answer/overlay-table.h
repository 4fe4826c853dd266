/* The overlays: their words, their settings, and the question that each asks. */
#pragma once

#include "core/answer/answer.h"

/* In the order of GsOverlay, like the list in map-bar.ui. */
extern const GsChoice gs_overlay_choices[];

/* The owner of each is a GsScenario, as it is of gs_area_settings. */
extern const GsSetting gs_overlay_settings[];
extern const GsSetting gs_reach_settings[];
extern const GsSetting gs_place_table_settings[];

/* What has to be worked out for the overlay that shows. Hidden cells have no block yet. */
GsQuestion gs_question_for_overlay (const GsScenario *scenario);

/* The cells for the table: of the ticked places that are on the map, or short of any, of all. */
GArray *gs_scenario_list_table_cells (const GsScenario *self);
