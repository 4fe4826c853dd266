/* One kind of output: its choices beside a preview, or under it where the dialog is narrow.
 *
 * Properties, which a subclass sets or binds:
 *   summary   what the choices come to, under the preview
 *   problem   why they come to nothing, in place of the preview; or NULL
 *   busy      the output is under way, so the choices are locked
 *   ready     read-only: neither of the last two
 */
#pragma once

#include <adwaita.h>

#define GS_TYPE_OUTPUT_PANEL (gs_output_panel_get_type ())
G_DECLARE_DERIVABLE_TYPE (GsOutputPanel, gs_output_panel, GS, OUTPUT_PANEL, GtkWidget)

struct _GsOutputPanelClass
{
  GtkWidgetClass parent_class;

  /* What the dialog's button does. */
  void (*run) (GsOutputPanel *self);
};

/* Once, before all else. */
void gs_output_panel_fill (GsOutputPanel *self, GtkWidget *form, GtkWidget *preview);

/* The window under the dialog, which is where to tell of the result. */
GtkWindow *gs_output_panel_get_main_window (GsOutputPanel *self);

void gs_output_panel_close (GsOutputPanel *self);
