/* A name that is typed with what its piece has: "Harpy x2, Foes, 20 ft, fly 40 ft, 30 ft up". */
#pragma once

#include "core/map/place-edit.h"

/* Names what @edit stands for, or a new place there, and adds any copies. It joins @team, unless
 * the line has one of the map's or of @teams. Without a team, a line in which no part is known is
 * just a name, as is anything in quotes. An empty line takes the place away.
 *
 * On failure the scenario may have changed in part, and the error names any part to blame. */
gboolean gs_stat_line_put (GsPlaceEdit *edit, const char *line, const char *team,
                           const char *const *teams, GError **error);
