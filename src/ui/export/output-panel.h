/* One kind of output: its choices beside a preview, or under it where the dialog is narrow.
 *
 * Properties, which a subclass sets:
 *   form      the widget with the choices; once, like the next, when it is made
 *   preview   the widget that shows what they give
 *   summary   what the choices come to, under the preview
 *   problem   why they come to nothing, in place of the preview; or NULL
 *   busy      the output is under way, so the choices are locked
 *   ready     read-only: neither of the last two
 */
#pragma once

#include "core/answer/answer.h"
#include "core/points/point-grid.h"
#include "paint/base/viewport.h"

#include <adwaita.h>

/* What the page that shows has to export or print. A panel takes from it what it can use. */
typedef struct
{
  const char *title; /* of the document, for the names of files; or NULL */

  /* The Measure page. Otherwise the answer is NULL. */
  GsAnswer *answer;       /* what the map shows */
  const GsScenario *move; /* that was just made, and showed until now; or NULL */
  const GsViewport *viewport;
  GsPlaceTable *table; /* that Details shows, or NULL */

  /* The Coordinates page. Otherwise NULL. */
  const GsPointGrid *grid;
} GsPageContents;

#define GS_TYPE_OUTPUT_PANEL (gs_output_panel_get_type ())
G_DECLARE_DERIVABLE_TYPE (GsOutputPanel, gs_output_panel, GS, OUTPUT_PANEL, GtkWidget)

struct _GsOutputPanelClass
{
  GtkWidgetClass parent_class;

  /* What the dialog's button does. */
  void (*run) (GsOutputPanel *self);
};

/* The window under the dialog, which is where to tell of the result. */
GtkWidget *gs_output_panel_get_main_window (GsOutputPanel *self);

void gs_output_panel_close (GsOutputPanel *self);
