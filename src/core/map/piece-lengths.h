/* A piece's speed, reach, range and altitude. It stores them in cells, as the map does its paces
 * and bands, and people give them as lengths. */
#pragma once

#include "core/map/scenario.h"

/* Whether @field, a line of gs_place_fields, is one of the four. */
gboolean gs_place_field_is_length (const GsSetting *field);

/* Whether @word, after a number, counts cells: "squares", "MP". */
gboolean gs_unit_counts_cells (const char *word);

/* The unit in which the window has it. NULL for a speed where moves are told in points. */
const char *gs_place_field_get_unit (const GsSetting *field, const GsScenario *scenario);

/* @text as gs_setting_set() takes it for @field, which may be any. A number without a unit has that
 * of the last in @text; or else is in @unit, or with NULL in cells. */
char *gs_place_field_to_stored (const GsSetting *field, const GsScenario *scenario,
                                const char *text, const char *unit, GError **error);

/* The value of @field with its unit, in the user's locale: "80/320 ft". The above reads it back. */
char *gs_place_field_to_input (const GsSetting *field, const GsScenario *scenario,
                               const GsPlace *place);

/* The same for what holds where @piece, which may be NULL, has none of its own. */
char *gs_place_field_describe_default (const GsSetting *field, const GsScenario *scenario,
                                       const GsPlace *piece);

/* Appends what sets it apart, as in " · team Foes · size 2". */
void gs_place_append_summary (const GsPlace *self, const GsScenario *scenario, GString *text);
