#include "config.h"

#include "ui/inputs/stops-group.h"

#include "core/base/words.h"
#include "ui/forms/setting-row.h"
#include "ui/forms/text-row.h"
#include "ui/inputs/place-completion.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/list-editor.h"
#include "ui/widgets/rows.h"

#include <glib/gi18n.h>

#define LAST_STOP G_MAXINT
#define CELL_WIDTH_CHARS 10
#define WAYPOINTS_PER_PAGE 8

/* A stop's setting has its position as its maximum, which is the target where there are fewer. */
static GsCell *
stop_of (const GsSetting *setting, const GsScenario *scenario)
{
  return &g_array_index (scenario->stops, GsCell, MIN (setting->max, scenario->stops->len - 1));
}

static char *
format_stop (const GsSetting *setting, gconstpointer owner)
{
  const GsScenario *scenario = owner;
  const GsCell stop = *stop_of (setting, scenario);
  const char *name = gs_places_get (scenario->map->places, stop);
  GsCell named;

  /* A name stands for the cell only where typing it would lead back there. */
  if (name != NULL && gs_map_parse_cell (scenario->map, gs_name_shorten (name), &named, NULL)
      && gs_cell_equal (named, stop))
    return g_strdup (name);
  return gs_map_cell_to_input (scenario->map, stop);
}

static gboolean
parse_stop (const GsSetting *setting, gpointer owner, const char *text, GError **error)
{
  GsScenario *scenario = owner;

  return gs_map_parse_cell (scenario->map, text, stop_of (setting, scenario), error);
}

static const char *
name_numbers (const GsMap *map)
{
  const GsNotation notation = gs_map_get_numbering (map).notation;

  if (notation == GS_NOTATION_AXIAL)
    return "q, r";
  if (notation == GS_NOTATION_CUBE)
    return "x, y, z";
  return notation == GS_NOTATION_LABEL && map->row_first ? _ ("Row, column") : _ ("Column, row");
}

/* Under the title: the coordinates of a name, with any clash, or else which number is which. */
static void
explain_stop (GsTextRow *row, GParamSpec *spec, GsDocument *document)
{
  const GsMap *map = gs_document_get_map (document);
  g_autofree char *text = g_strstrip (g_strdup (gs_text_row_get_text (row)));
  g_autofree char *words = gs_map_describe_clash (map, text);
  GsCell cell;

  if (words == NULL)
    words = gs_places_find (map->places, text, &cell) == 1 ? gs_map_cell_to_display (map, cell)
                                                           : g_strdup (name_numbers (map));
  g_object_set (row, "subtitle", words, NULL);
}

static void
on_stop_edited (GsTextRow *row, GsDocument *document)
{
  explain_stop (row, NULL, document);
}

static GtkWidget *
stop_row_new (GsDocument *document, const char *title, guint position)
{
  const GsSetting stop = { "stop", title, .max = position, GS_AS_TEXT (parse_stop, format_stop) };
  GtkWidget *row = gs_setting_row_new (GS_FORM_MODEL (document), &stop);

  gs_text_row_set_width_chars (GS_TEXT_ROW (row), CELL_WIDTH_CHARS);
  gs_complete_places (gs_text_row_get_entry (GS_TEXT_ROW (row)), document);
  explain_stop (GS_TEXT_ROW (row), NULL, document);
  g_signal_connect_object (row, "edited", G_CALLBACK (on_stop_edited), document, 0);
  g_signal_connect_object (document, "notify::owner", G_CALLBACK (explain_stop), row,
                           G_CONNECT_SWAPPED);
  return row;
}

static GtkWidget *
waypoint_row_new (GsDocument *document, guint waypoint)
{
  const guint position = waypoint + 1; /* among the stops */
  g_autofree char *letter = gs_waypoint_to_display (waypoint);
  g_autofree char *title = g_strdup_printf (_ ("Via %s"), letter);
  g_autofree char *removal = g_strdup_printf (_ ("Remove Waypoint %s"), letter);
  GtkWidget *row = stop_row_new (document, N_ ("Via %s"), position);
  GtkWidget *button = gs_icon_button_new ("window-close-symbolic", removal, NULL);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), title);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", position);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.remove-waypoint");
  gs_text_row_add_suffix (GS_TEXT_ROW (row), button);
  return row;
}

/* A row follows its own stop, so its position is all the key that it needs. */
static void
list_waypoints (GsListEditor *editor, GParamSpec *spec, GsDocument *document)
{
  g_autoptr (GtkStringList) keys = gtk_string_list_new (NULL);

  for (guint i = 1; i + 1 < gs_document_get_scenario (document)->stops->len; i++)
    gtk_string_list_take (keys, g_strdup_printf ("%u", i));
  gs_list_editor_set_model (editor, G_LIST_MODEL (keys));
}

GtkWidget *
gs_stops_group_new (GsDocument *document)
{
  GtkListBox *list = gs_list_new (GTK_SELECTION_NONE);
  GsListEditor *editor = g_object_new (GS_TYPE_LIST_EDITOR, "list", list, "page-size",
                                       WAYPOINTS_PER_PAGE, "first-row", 1, NULL);
  GtkWidget *group = gs_group_new (_ ("Positions"), list, editor, NULL);
  GtkWidget *buttons = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);

  gtk_box_append (GTK_BOX (buttons),
                  gs_icon_button_new ("list-add-symbolic", _ ("Add Waypoint"), "win.add-waypoint"));
  gtk_box_append (GTK_BOX (buttons), gs_icon_button_new ("object-flip-vertical-symbolic",
                                                         _ ("Swap Start and Target"), "win.swap"));
  adw_preferences_group_set_header_suffix (ADW_PREFERENCES_GROUP (group), buttons);

  gtk_list_box_append (list, stop_row_new (document, N_ ("Start"), 0));
  gtk_list_box_append (list, stop_row_new (document, N_ ("Target"), LAST_STOP));
  g_signal_connect_object (editor, "create-row", G_CALLBACK (waypoint_row_new), document,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "notify::owner", G_CALLBACK (list_waypoints), editor,
                           G_CONNECT_SWAPPED);
  list_waypoints (editor, NULL, document);
  return group;
}
