#include "config.h"

#include "ui/inputs/stops-group.h"

#include "core/base/words.h"
#include "ui/forms/setting-row.h"
#include "ui/forms/text-row.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/list-editor.h"
#include "ui/widgets/rows.h"

#include <glib/gi18n.h>

#define LAST_STOP G_MAXINT
#define CELL_WIDTH_CHARS 10
#define WAYPOINTS_PER_PAGE 8

/* Completing the names of places */

typedef struct
{
  GtkEditable *entry;
  GsDocument *document;
  guint source;
} Completion;

static void
completion_free (gpointer data)
{
  Completion *self = data;

  g_clear_handle_id (&self->source, g_source_remove);
  g_object_unref (self->document);
  g_free (self);
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return g_utf8_collate (*(const char *const *) a, *(const char *const *) b);
}

/* In alphabetical order. The names are good until the map changes. */
static GPtrArray *
list_names (const GsMap *map, const char *start)
{
  g_autoptr (GArray) places = gs_places_list (map->places);
  const glong length = g_utf8_strlen (start, -1);
  GPtrArray *names = g_ptr_array_new ();

  for (guint i = 0; i < places->len; i++)
    {
      const char *name = g_array_index (places, GsPlace, i).name;
      g_autofree char *head = g_utf8_substring (name, 0, MIN (length, g_utf8_strlen (name, -1)));

      if (gs_name_matches (head, start))
        g_ptr_array_add (names, (gpointer) name);
    }
  g_ptr_array_sort (names, compare_names);
  return names;
}

static void on_inserted (Completion *self);

static void
offer (Completion *self, const char *name, int n_typed)
{
  g_autofree char *text = g_strdup (name);
  GtkEditable *inner = gtk_editable_get_delegate (self->entry);

  g_signal_handlers_block_by_func (inner, on_inserted, self);
  gtk_editable_set_text (self->entry, text);
  g_signal_handlers_unblock_by_func (inner, on_inserted, self);
  gtk_editable_select_region (self->entry, n_typed, -1);
}

/* What was typed keeps its letter case, since it may yet become a cell's label. */
static void
complete (gpointer data)
{
  Completion *self = data;
  const GsMap *map = gs_document_get_map (self->document);
  const GsNumbering numbering = gs_map_get_numbering (map);
  const char *typed = gtk_editable_get_text (self->entry);
  const int length = (int) g_utf8_strlen (typed, -1);
  GsCell cell;

  self->source = 0;
  if (length == 0 || gtk_editable_get_position (self->entry) != length
      || gs_cell_parse (&numbering, typed, &cell, NULL)
      || gs_places_find (map->places, typed, &cell) > 0)
    return;

  g_autoptr (GPtrArray) names = list_names (map, typed);

  if (names->len > 0)
    {
      g_autofree char *whole =
          g_strconcat (typed, g_utf8_offset_to_pointer (names->pdata[0], length), NULL);

      offer (self, whole, length);
    }
}

/* The entry moves its cursor after this signal; a high priority still comes before the next key. */
static void
on_inserted (Completion *self)
{
  if (self->source == 0
      && gtk_widget_has_focus (GTK_WIDGET (gtk_editable_get_delegate (self->entry))))
    {
      self->source = g_idle_add_once (complete, self);
      g_source_set_priority (g_main_context_find_source_by_id (NULL, self->source),
                             G_PRIORITY_HIGH);
    }
}

static gboolean
on_key_pressed (Completion *self, guint key)
{
  if (key != GDK_KEY_Up && key != GDK_KEY_Down)
    return GDK_EVENT_PROPAGATE;

  const char *text = gtk_editable_get_text (self->entry);
  int n_typed = 0;

  if (!gtk_editable_get_selection_bounds (self->entry, &n_typed, NULL))
    n_typed = 0;

  g_autofree char *typed = g_utf8_substring (text, 0, n_typed);
  g_autoptr (GPtrArray) names = list_names (gs_document_get_map (self->document), typed);
  guint next = key == GDK_KEY_Down ? 0 : names->len - 1;

  if (names->len == 0)
    return GDK_EVENT_PROPAGATE;

  /* Namesakes lie together, and are passed in one step. */
  for (guint i = 0; i < names->len; i++)
    {
      const guint at = key == GDK_KEY_Down ? i : names->len - 1 - i;

      if (gs_name_matches (names->pdata[at], text))
        next = (at + (key == GDK_KEY_Down ? 1 : names->len - 1)) % names->len;
    }
  offer (self, names->pdata[next], n_typed);
  return GDK_EVENT_STOP;
}

/* As the user types, the rest of the first name that fits follows, selected. Up and Down go through
 * the other names that fit. Text that spells a cell is left alone. */
static void
complete_places (GtkEntry *entry, GsDocument *document)
{
  Completion *self = g_new (Completion, 1);
  GtkEventController *keys = gtk_event_controller_key_new ();

  *self = (Completion){ GTK_EDITABLE (entry), g_object_ref (document) };
  g_object_set_data_full (G_OBJECT (entry), "gs-completion", self, completion_free);
  g_signal_connect_swapped (gtk_editable_get_delegate (self->entry), "insert-text",
                            G_CALLBACK (on_inserted), self);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (entry), keys);
}

/* The rows */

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
  complete_places (gs_text_row_get_entry (GS_TEXT_ROW (row)), document);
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
  GtkListBox *list = gs_list_new ();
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
