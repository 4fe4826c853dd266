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

/* A table over a GsPlaceEdit: "name", "cell", and then each of gs_place_fields. Lengths are text
 * with its unit, as in piece-lengths.h. */
const GsSetting *gs_place_edit_get_settings (void);

/* NULL if there is none. */
const GsPlace *gs_place_edit_get (const GsPlaceEdit *self);

/* Moves it so that its own cell is @cell, with the stops that are on it. Where there is no room,
 * nothing changes. */
gboolean gs_place_edit_move (GsPlaceEdit *self, GsCell cell, GError **error);
