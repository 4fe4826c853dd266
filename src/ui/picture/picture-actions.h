/* Putting a picture under the grid, and taking it away. */
#pragma once

#include "ui/document/document.h"

#include <gtk/gtk.h>

/* Adding a picture and laying the map on its grid are one undo step. */
#define GS_PICTURE_GESTURE "picture"

/* Adds the actions add-picture, paste-picture and remove-picture. */
void gs_picture_actions_install (GtkApplicationWindow *window, GsDocument *document);

/* Lays @picture under the grid, in place of any other, as one undo step, and turns the window of
 * @widget to the tool that lines it up. The placement that @picture has is not used. @file is where
 * it came from, or NULL.
 */
void gs_picture_place (GtkWidget *widget, GsDocument *document, const GsPicture *picture,
                       GFile *file);
