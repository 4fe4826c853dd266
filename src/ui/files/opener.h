/* Puts another map in a document's place, once any work in it is settled. */
#pragma once

#include "ui/files/examples.h"
#include "ui/files/saver.h"

#define GS_TYPE_OPENER (gs_opener_get_type ())
G_DECLARE_FINAL_TYPE (GsOpener, gs_opener, GS, OPENER, GObject)

GsOpener *gs_opener_new (GsSaver *saver);

/* Reads in the background. A failure is shown, and changes nothing. */
void gs_opener_open (GsOpener *self, GFile *file);
void gs_opener_open_texture (GsOpener *self, GdkTexture *texture);
void gs_opener_choose_and_open (GsOpener *self);
void gs_opener_open_example (GsOpener *self, const GsExample *example);

/* An unpainted map with the same rules. */
void gs_opener_start_blank (GsOpener *self);

/* Opens a map that the user did not just ask for, so it asks nothing and gives way to whatever
 * they do meanwhile. One of @file and @example is NULL. Finishes with whether the map is shown. */
void gs_opener_reopen (GsOpener *self, GFile *file, const GsExample *example,
                       GAsyncReadyCallback callback, gpointer user_data);
gboolean gs_opener_reopen_finish (GsOpener *self, GAsyncResult *result);

/* The one that the document came from, or NULL. */
const GsExample *gs_opener_get_example (GsOpener *self);
