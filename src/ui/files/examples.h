/* The maps of data/examples, which are built into the program. */
#pragma once

#include "core/map/scenario.h"

#include <gio/gio.h>

typedef struct _GsExample GsExample;

/* Static. NULL for an unknown id. */
const GsExample *gs_example_find (const char *id);

const char *gs_example_get_id (const GsExample *self);
const char *gs_example_get_title (const GsExample *self);
GsScenario *gs_example_load (const GsExample *self);

/* Each item activates @action with an id. */
GMenuModel *gs_examples_menu_new (const char *action);
