/* Puts another map in a document's place, once any work in it is settled. */
#pragma once

#include "ui/files/state.h"

/* Reads @origin, a GFile or a GdkTexture, in the background. A failure is shown, and changes
 * nothing. */
void gs_opener_open (GsFiles *self, gpointer origin);
void gs_opener_choose_and_open (GsFiles *self);
void gs_opener_open_example (GsFiles *self, const GsExample *example);

/* An unpainted map with the same rules. */
void gs_opener_start_blank (GsFiles *self);

typedef void (*GsResumedFunc) (GsFiles *self);

/* Opens a map that the user did not just ask for, so it asks nothing and gives way to whatever
 * they do meanwhile. One of @file and @example is NULL. Calls @resumed if the map is shown. */
void gs_opener_resume (GsFiles *self, GFile *file, const GsExample *example, GsResumedFunc resumed);

/* Gives up the file that is being read, if there is one. */
void gs_opener_stop (GsFiles *self);
