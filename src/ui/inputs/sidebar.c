#include "config.h"

#include "ui/inputs/sidebar.h"

#include "ui/inputs/band-rows.h"
#include "ui/inputs/option-rows.h"
#include "ui/inputs/paces-dialog.h"
#include "ui/widgets/rows.h"

#include <glib/gi18n.h>

static GtkWidget *
with_help (GtkWidget *row, const char *help)
{
  g_object_set (row, "subtitle", help, NULL);
  return row;
}

GtkWidget *
gs_sidebar_new (GsDocument *document, GtkWidget *preset_row)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 10);
  GtkWidget *groups[] = {
    gs_group_new (_ ("Map"), preset_row, gs_option_row_new (document, "grid"),
                  gs_option_row_new (document, "coords"), gs_option_row_new (document, "diagonals"),
                  with_help (gs_size_row_new (document), _ ("Length of one step")), NULL),
    gs_group_new (
        _ ("Movement"), gs_pace_row_new (document), gs_points_row_new (document),
        gs_ground_row_new (document),
        with_help (gs_option_row_new (document, "action-cost"), _ ("Multiplies every step")), NULL),
    gs_group_new ("", gs_band_limits_row_new (document),
                  gs_link_row_new (_ ("More Rules"), "win.edit-rules"), NULL),
  };

  for (gsize i = 0; i < G_N_ELEMENTS (groups); i++)
    gtk_box_append (GTK_BOX (box), groups[i]);
  return box;
}
