/* One line of a roster: the piece's token and name, and how it stands to the start. */
#pragma once

#include "core/answer/roster.h"

#include <gtk/gtk.h>

#define GS_TYPE_ROSTER_ROW (gs_roster_row_get_type ())
G_DECLARE_FINAL_TYPE (GsRosterRow, gs_roster_row, GS, ROSTER_ROW, GtkListBoxRow)

/* @style is that of the piece's team; see paint/map/teams.h. */
void gs_roster_row_show (GsRosterRow *self, const GsRoster *roster, const GsRosterLine *line,
                         guint style, gboolean is_target);
