/* The maps of data/examples, which are built into the program. */
#pragma once

#include "core/map.h"

#include <gio/gio.h>

typedef struct _GsExample GsExample;

/* Static. NULL for an unknown id. */
const GsExample *gs_example_find (const char *id);

const char *gs_example_get_title (const GsExample *self);
GsMap *gs_example_load (const GsExample *self);

/* Each item activates @action with an id. */
GMenuModel *gs_examples_menu_new (const char *action);
