#include "config.h"

#include "ui/inputs/stops-group.h"

#include "ui/inputs/binding.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/rows.h"
#include "ui/widgets/text-row.h"

#include <glib/gi18n.h>

#define LAST_STOP G_MAXUINT
#define CELL_WIDTH_CHARS 12

static guint
position_of (const GsMap *map, guint item)
{
  return MIN (item, map->stops->len - 1);
}

static char *
get_stop (const GsMap *map, guint item)
{
  return gs_map_cell_to_text (map, g_array_index (map->stops, GsCell, position_of (map, item)));
}

static gboolean
set_stop (GsMap *map, guint item, const char *text, GError **error)
{
  return gs_map_parse_cell (map, text, &g_array_index (map->stops, GsCell, position_of (map, item)),
                            error);
}

static GtkWidget *
stop_row_new (GsDocument *document, const char *title, guint item)
{
  static const GsTextAccess access = { get_stop, set_stop };
  GtkWidget *row = gs_text_row_new (title, FALSE);

  gs_text_row_set_width_chars (GS_TEXT_ROW (row), CELL_WIDTH_CHARS);
  return gs_bind_text (row, document, &access, item);
}

static GtkWidget *
waypoint_row_new (GsDocument *document, guint position)
{
  g_autofree char *letter = gs_waypoint_to_display (position - 1);
  g_autofree char *title = g_strdup_printf (_ ("Via %s"), letter);
  g_autofree char *removal = g_strdup_printf (_ ("Remove Waypoint %s"), letter);
  GtkWidget *row = stop_row_new (document, title, position);
  GtkWidget *button = gs_icon_button_new ("window-close-symbolic", removal, NULL);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", position);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.remove-waypoint");
  gs_text_row_add_suffix (GS_TEXT_ROW (row), button);
  return row;
}

static void
refresh_waypoints (GtkListBox *list, GsDocument *document)
{
  const int n_stops = (int) gs_document_get_map (document)->stops->len;

  while (gtk_list_box_get_row_at_index (list, n_stops) != NULL)
    gtk_list_box_remove (list, GTK_WIDGET (gtk_list_box_get_row_at_index (list, n_stops - 1)));
  for (int position = 1; position < n_stops - 1; position++)
    if (gtk_list_box_get_row_at_index (list, position + 1) == NULL)
      gtk_list_box_insert (list, waypoint_row_new (document, position), position);
}

GtkWidget *
gs_stops_group_new (GsDocument *document)
{
  GtkListBox *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  GtkWidget *group = gs_group_new (_ ("Positions"), list, NULL);
  GtkWidget *buttons = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);

  gtk_box_append (GTK_BOX (buttons),
                  gs_icon_button_new ("list-add-symbolic", _ ("Add Waypoint"), "win.add-waypoint"));
  gtk_box_append (GTK_BOX (buttons), gs_icon_button_new ("object-flip-vertical-symbolic",
                                                         _ ("Swap Start and Target"), "win.swap"));
  adw_preferences_group_set_header_suffix (ADW_PREFERENCES_GROUP (group), buttons);

  gtk_widget_add_css_class (GTK_WIDGET (list), "boxed-list");
  gtk_list_box_append (list, stop_row_new (document, _ ("Start"), 0));
  gtk_list_box_append (list, stop_row_new (document, _ ("Target"), LAST_STOP));
  refresh_waypoints (list, document);
  g_signal_connect_object (document, "changed", G_CALLBACK (refresh_waypoints), list,
                           G_CONNECT_SWAPPED);
  return group;
}
