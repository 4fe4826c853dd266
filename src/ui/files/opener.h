/* Puts another map in a document's place, once any work in it is settled. */
#pragma once

#include "ui/files/state.h"

/* Takes dropped files, and adds these actions to the window:
 *
 *   new                an unpainted map with the same rules
 *   open
 *   open-recent (s)    by URI
 *   open-example (s)   by id
 */
void gs_opener_start (GsFiles *self);

/* Reads @origin, a GFile or a GdkTexture, in the background. A failure is shown, and changes
 * nothing. */
void gs_opener_open (GsFiles *self, gpointer origin);

typedef void (*GsResumedFunc) (GsFiles *self);

/* Opens a map that the user did not just ask for, so it asks nothing and gives way to whatever
 * they do meanwhile. One of @file and @example is NULL. Calls @resumed if the map is shown. */
void gs_opener_resume (GsFiles *self, GFile *file, const GsExample *example, GsResumedFunc resumed);
