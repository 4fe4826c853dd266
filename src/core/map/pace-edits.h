/* Changes to the pace in force, as settings of a GsScenario. Pieces and their speeds follow. */
#pragma once

#include "core/base/setting.h"
#include "core/map/scenario.h"

/* Its "name". Then three whose text is the name of a terrain or way: to give that an "own-cost", to
 * "bar" it, and to "forget" either. */
extern const GsSetting gs_pace_settings[];

/* A line of gs_pace_fields, for the pace in force. */
GsSetting gs_pace_field_setting (const GsSetting *field);

/* The pace's own cost for the entry called @name, which is borrowed. */
GsSetting gs_pace_cost_setting (const char *name);

/* The new pace is put in force, with the points of the last. */
gboolean gs_scenario_add_pace (GsScenario *self, GError **error);

/* The only pace leaves its points to the mover, and multiples of the first keep theirs. */
void gs_scenario_remove_pace (GsScenario *self);

/* Says how many pieces name a pace that @mover lacks; NULL for none. */
char *gs_map_describe_missing_paces (const GsMap *self, const GsMover *mover);
