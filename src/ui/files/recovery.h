/* Offers back the edits that crashed windows left behind. */
#pragma once

#include "ui/files/saver.h"

/* Presents a new window, and gives its saver. Borrowed. */
typedef GsSaver *(*GsNewWindowFunc) (void);

/* Asks about each backup in turn, newest first. A recovered map goes into the window of @saver,
 * or into a new one if that holds another map. */
void gs_offer_recovery (GsSaver *saver, GsNewWindowFunc new_window);
