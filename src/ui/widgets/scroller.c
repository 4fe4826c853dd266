#include "ui/widgets/scroller.h"

#include "ui/widgets/controls.h"

#include <adwaita.h>

/* A viewport also asks how wide its child must be to fit the height in view. That means nothing
 * for what scrolls, and GTK finds it by laying out each wrapping label hundreds of times. */
static void
measure (GtkWidget *bin, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  gtk_widget_measure (adw_bin_get_child (ADW_BIN (bin)), orientation,
                      orientation == GTK_ORIENTATION_VERTICAL ? for_size : -1, minimum, natural,
                      NULL, NULL);
}

static void
allocate (GtkWidget *bin, int width, int height, int baseline)
{
  gtk_widget_allocate (adw_bin_get_child (ADW_BIN (bin)), width, height, -1, NULL);
}

GtkWidget *
gs_scroller_new (GtkWidget *child)
{
  GtkWidget *bin = g_object_new (ADW_TYPE_BIN, "child", child, NULL);

  gtk_widget_set_layout_manager (
      bin, gtk_custom_layout_new (gs_request_height_for_width, measure, allocate));
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", bin, "hscrollbar-policy",
                       GTK_POLICY_NEVER, NULL);
}
