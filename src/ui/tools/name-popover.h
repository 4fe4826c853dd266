/* Names a cell where it lies, and puts it in a team. All of that is one step to undo. */
#pragma once

#include "ui/canvas/canvas.h"
#include "ui/tools/place-form.h"
#include "ui/tools/tool.h"

#define GS_TYPE_NAME_POPOVER (gs_name_popover_get_type ())
G_DECLARE_FINAL_TYPE (GsNamePopover, gs_name_popover, GS, NAME_POPOVER, GtkPopover)

/* The caller gives it a parent that holds @canvas. What it names is selected in @form. */
GtkWidget *gs_name_popover_new (GsPlaceForm *form, GsCanvas *canvas);

/* For the place or piece that is pointed at, or else for a new one there. */
void gs_name_popover_present (GsNamePopover *self, const GsToolInput *input);
