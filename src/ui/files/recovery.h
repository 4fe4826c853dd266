/* Offers back the edits that crashed windows left behind. */
#pragma once

#include "ui/files/state.h"

/* Presents a new window, and gives its files. */
typedef GsFiles *(*GsNewWindowFunc) (void);

/* Asks about each backup in turn, newest first. A recovered map goes into the window of @files,
 * or into a new one if that holds another map. */
void gs_offer_recovery (GsFiles *files, GsNewWindowFunc new_window);
