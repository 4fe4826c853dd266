#include "ui/widgets/column.h"

#include "ui/widgets/controls.h"

#define EMS_KEY "gs-column-ems"
#define LINES_KEY "gs-column-lines"

static void
measure (GtkWidget *bin, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  const int ems = GPOINTER_TO_INT (g_object_get_data (G_OBJECT (bin), EMS_KEY));

  gtk_widget_measure (adw_bin_get_child (ADW_BIN (bin)), orientation, -1, minimum, natural, NULL,
                      NULL);
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *natural = MAX (*minimum, (int) (ems * gs_get_em (bin)));
}

static void
measure_firmly (GtkWidget *bin, GtkOrientation orientation, int for_size, int *minimum,
                int *natural, int *minimum_baseline, int *natural_baseline)
{
  measure (bin, orientation, for_size, minimum, natural, NULL, NULL);
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = *natural;
}

static void
measure_any_height (GtkWidget *bin, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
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

void
gs_bin_set_width (AdwBin *bin, int ems, gboolean is_firm)
{
  g_return_if_fail (ADW_IS_BIN (bin) && ems > 0);

  g_object_set_data (G_OBJECT (bin), EMS_KEY, GINT_TO_POINTER (ems));
  gtk_widget_set_layout_manager (
      GTK_WIDGET (bin), gtk_custom_layout_new (NULL, is_firm ? measure_firmly : measure, allocate));
}

int
gs_get_line_height (GtkWidget *widget)
{
  g_return_val_if_fail (GTK_IS_WIDGET (widget), 0);

  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, NULL);
  int height = 0;

  pango_layout_get_pixel_size (layout, NULL, &height);
  return height;
}

static void
measure_lines (GtkWidget *bin, GtkOrientation orientation, int for_size, int *minimum, int *natural,
               int *minimum_baseline, int *natural_baseline)
{
  const int lines = GPOINTER_TO_INT (g_object_get_data (G_OBJECT (bin), LINES_KEY));

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    measure (bin, orientation, for_size, minimum, natural, NULL, NULL);
  else
    *minimum = *natural = lines * gs_get_line_height (bin);
}

/* A child that needs more, as for a tall script, overflows. */
static void
allocate_lines (GtkWidget *bin, int width, int height, int baseline)
{
  int least = 0;

  gtk_widget_measure (adw_bin_get_child (ADW_BIN (bin)), GTK_ORIENTATION_VERTICAL, width, &least,
                      NULL, NULL, NULL);
  allocate (bin, width, MAX (height, least), baseline);
}

void
gs_bin_set_lines (AdwBin *bin, int lines)
{
  g_return_if_fail (ADW_IS_BIN (bin) && lines > 0);

  g_object_set_data (G_OBJECT (bin), LINES_KEY, GINT_TO_POINTER (lines));
  gtk_widget_set_layout_manager (GTK_WIDGET (bin),
                                 gtk_custom_layout_new (NULL, measure_lines, allocate_lines));
}

void
gs_bin_ignore_height (AdwBin *bin)
{
  g_return_if_fail (ADW_IS_BIN (bin));

  gtk_widget_set_layout_manager (
      GTK_WIDGET (bin),
      gtk_custom_layout_new (gs_request_height_for_width, measure_any_height, allocate));
}

GtkWidget *
gs_scroller_new (GtkWidget *child)
{
  AdwBin *bin = g_object_new (ADW_TYPE_BIN, "child", child, NULL);

  gs_bin_ignore_height (bin);
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", bin, "hscrollbar-policy",
                       GTK_POLICY_NEVER, NULL);
}
