#include "ui/widgets/wrap-box.h"

#include "ui/widgets/controls.h"

static GtkRequisition
size_within (GtkWidget *child, int width)
{
  GtkRequisition size;
  int least = 0;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &least, &size.width, NULL, NULL);
  size.width = MAX (MIN (size.width, width), least);
  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, size.width, NULL, &size.height, NULL, NULL);
  return size;
}

/* Returns the height that the lines take. */
static int
flow (GtkWidget *box, int width, gboolean allocates)
{
  const gboolean is_mirrored = gtk_widget_get_direction (box) == GTK_TEXT_DIR_RTL;
  int x = 0, top = 0, bottom = 0;

  for (GtkWidget *child = gtk_widget_get_first_child (box); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      if (!gtk_widget_should_layout (child))
        continue;

      const GtkRequisition size = size_within (child, width);

      if (size.width > width - x)
        {
          x = 0;
          top = bottom;
        }
      bottom = MAX (bottom, top + size.height);
      if (allocates)
        gtk_widget_size_allocate (child,
                                  &(GtkAllocation){ is_mirrored ? width - x - size.width : x, top,
                                                    size.width, bottom - top },
                                  -1);
      x += size.width;
    }
  return bottom;
}

static void
measure (GtkWidget *box, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  *minimum = 0;
  if (orientation == GTK_ORIENTATION_VERTICAL)
    *minimum = flow (box, for_size < 0 ? G_MAXINT : for_size, FALSE);
  else
    for (GtkWidget *child = gtk_widget_get_first_child (box); child != NULL;
         child = gtk_widget_get_next_sibling (child))
      *minimum = MAX (*minimum, size_within (child, 0).width);
  *natural = *minimum;
}

static void
allocate (GtkWidget *box, int width, int height, int baseline)
{
  flow (box, width, TRUE);
}

void
gs_box_wrap (GtkWidget *box)
{
  g_return_if_fail (GTK_IS_WIDGET (box));

  gtk_widget_set_layout_manager (
      box, gtk_custom_layout_new (gs_request_height_for_width, measure, allocate));
}
