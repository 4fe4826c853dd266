/* The maps of data/examples, which are built into the program. */
#pragma once

#include "core/map/scenario.h"

#include <gio/gio.h>

typedef struct
{
  const char *id;
  const char *title; /* untranslated */
} GsExample;

/* Static. NULL for an unknown id. */
const GsExample *gs_example_find (const char *id);

GsScenario *gs_example_load (const GsExample *self);

/* Each item activates win.open-example. */
GMenuModel *gs_examples_menu_new (void);
