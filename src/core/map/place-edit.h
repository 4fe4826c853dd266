/* Changing one place or piece of a scenario, as its editor does. */
#pragma once

#include "core/base/setting.h"
#include "core/map/scenario.h"

typedef struct
{
  GsScenario *scenario;
  GsCell cell; /* its own; it may have no place in it, and then no setting applies */
  guint depth; /* how many lie on it there */
} GsPlaceEdit;

/* Over a GsPlaceEdit: name, cell, team, size, altitude, pace and secret. */
extern const GsSetting gs_place_settings[];

/* NULL if there is none. */
const GsPlace *gs_place_edit_get (const GsPlaceEdit *self);

/* Moves it so that its own cell is @cell, with the stops that are on it. Where there is no room,
 * nothing changes. */
gboolean gs_place_edit_move (GsPlaceEdit *self, GsCell cell, GError **error);
