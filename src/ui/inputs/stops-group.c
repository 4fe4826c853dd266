#include "config.h"

#include "ui/inputs/stops-group.h"

#include "core/base/words.h"
#include "core/map/option.h"
#include "ui/forms/setting-row.h"
#include "ui/forms/text-row.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/list-editor.h"

#include <glib/gi18n.h>

#define LAST_STOP G_MAXINT
#define CELL_WIDTH_CHARS 10

#define GS_TYPE_STOPS_GROUP (gs_stops_group_get_type ())
G_DECLARE_FINAL_TYPE (GsStopsGroup, gs_stops_group, GS, STOPS_GROUP, AdwPreferencesGroup)

struct _GsStopsGroup
{
  AdwPreferencesGroup parent_instance;

  GtkListBox *list;
  GsListEditor *editor; /* of the waypoints */

  GsDocument *document; /* which the rows keep alive */
};

G_DEFINE_FINAL_TYPE (GsStopsGroup, gs_stops_group, ADW_TYPE_PREFERENCES_GROUP)

/* Completing the names of places */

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

static void on_inserted (GtkEditable *entry);

static void
offer (GtkEditable *entry, const char *name, int n_typed)
{
  g_autofree char *text = g_strdup (name);
  GtkEditable *inner = gtk_editable_get_delegate (entry);

  g_signal_handlers_block_by_func (inner, on_inserted, entry);
  gtk_editable_set_text (entry, text);
  g_signal_handlers_unblock_by_func (inner, on_inserted, entry);
  gtk_editable_select_region (entry, n_typed, -1);
}

/* Text that spells a cell is left alone. What was typed keeps its letter case, since it may yet
 * become a cell's label. */
static gboolean
complete (gpointer entry)
{
  const GsStopsGroup *self = GS_STOPS_GROUP (gtk_widget_get_ancestor (entry, GS_TYPE_STOPS_GROUP));

  if (self == NULL)
    return G_SOURCE_REMOVE;

  const GsMap *map = gs_document_get_map (self->document);
  const GsNumbering numbering = gs_map_get_numbering (map);
  const char *typed = gtk_editable_get_text (entry);
  const int length = (int) g_utf8_strlen (typed, -1);
  GsCell cell;

  if (length == 0 || gtk_editable_get_position (entry) != length
      || gs_cell_parse (&numbering, typed, &cell, NULL)
      || gs_places_find (map->places, typed, &cell) > 0)
    return G_SOURCE_REMOVE;

  g_autoptr (GPtrArray) names = list_names (map, typed);

  if (names->len > 0)
    {
      g_autofree char *whole =
          g_strconcat (typed, g_utf8_offset_to_pointer (names->pdata[0], length), NULL);

      offer (entry, whole, length);
    }
  return G_SOURCE_REMOVE;
}

/* As the user types, the rest of the first name that fits follows, selected. The entry moves its
 * cursor after this signal; a high priority still comes before the next key. */
static void
on_inserted (GtkEditable *entry)
{
  if (gtk_widget_has_focus (GTK_WIDGET (gtk_editable_get_delegate (entry))))
    g_idle_add_full (G_PRIORITY_HIGH, complete, g_object_ref (entry), g_object_unref);
}

/* Up and Down go through the other names that fit. */
static gboolean
on_key_pressed (GsStopsGroup *self, guint key, guint code, GdkModifierType state,
                GtkEventController *keys)
{
  if (key != GDK_KEY_Up && key != GDK_KEY_Down)
    return GDK_EVENT_PROPAGATE;

  GtkEditable *entry = GTK_EDITABLE (gtk_event_controller_get_widget (keys));
  const char *text = gtk_editable_get_text (entry);
  int n_typed = 0;

  if (!gtk_editable_get_selection_bounds (entry, &n_typed, NULL))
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
  offer (entry, names->pdata[next], n_typed);
  return GDK_EVENT_STOP;
}

/* The rows */

/* A stop's setting has its position as its maximum, which is the target where there are fewer. */
static guint
position_of (const GsSetting *setting, const GsScenario *scenario)
{
  return (guint) MIN (setting->max, scenario->stops->len - 1);
}

static char *
format_stop (const GsSetting *setting, gconstpointer owner)
{
  const GsScenario *scenario = owner;
  const GsCell stop = g_array_index (scenario->stops, GsCell, position_of (setting, scenario));
  const GsPlace *place = gs_scenario_find_place (scenario, position_of (setting, scenario));
  GsCell named;

  /* A name stands for the cell only where typing it would lead back there. */
  if (place != NULL
      && gs_map_parse_cell (scenario->map, gs_name_shorten (place->name), &named, NULL)
      && gs_cell_equal (named, place->cell))
    return g_strdup (place->name);
  return gs_map_cell_to_input (scenario->map, stop);
}

static gboolean
parse_stop (const GsSetting *setting, gpointer owner, const char *text, GError **error)
{
  return gs_scenario_parse_stop (owner, position_of (setting, owner), text, error);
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
explain_stop (GsStopsGroup *self, GsTextRow *row)
{
  const GsMap *map = gs_document_get_map (self->document);
  g_autofree char *text = g_strstrip (g_strdup (gs_text_row_get_text (row)));
  g_autofree char *words = gs_map_describe_clash (map, text);
  GsCell cell;

  if (words == NULL)
    words = gs_places_find (map->places, text, &cell) == 1 ? gs_map_cell_to_display (map, cell)
                                                           : g_strdup (name_numbers (map));
  g_object_set (row, "subtitle", words, NULL);
}

static GtkWidget *
stop_row_new (GsStopsGroup *self, const char *title, guint position)
{
  const GsSetting stop = { "stop", title, .max = position, GS_AS_TEXT (parse_stop, format_stop) };
  GtkWidget *row = gs_setting_row_new (GS_FORM_MODEL (self->document), &stop);
  GtkEntry *entry = gs_text_row_get_entry (GS_TEXT_ROW (row));
  GtkEventController *keys = gtk_event_controller_key_new ();

  gs_text_row_set_width_chars (GS_TEXT_ROW (row), CELL_WIDTH_CHARS);
  explain_stop (self, GS_TEXT_ROW (row));
  g_signal_connect_object (row, "edited", G_CALLBACK (explain_stop), self, G_CONNECT_SWAPPED);

  g_signal_connect_swapped (gtk_editable_get_delegate (GTK_EDITABLE (entry)), "insert-text",
                            G_CALLBACK (on_inserted), entry);
  g_signal_connect_object (keys, "key-pressed", G_CALLBACK (on_key_pressed), self,
                           G_CONNECT_SWAPPED);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (entry), keys);
  return row;
}

static char *
format_facing (const GsSetting *setting, gconstpointer owner)
{
  const GsScenario *scenario = owner;
  const GsFacing facing = gs_scenario_get_facing (scenario, gs_stops_get_start (scenario->stops));

  return g_strdup (gs_facing_choices[facing].word);
}

static gboolean
parse_facing (const GsSetting *setting, gpointer owner, const char *text, GError **error)
{
  GsScenario *scenario = owner;
  const int facing = gs_choice_parse (gs_facing_choices, text, error);

  if (facing >= 0)
    gs_scenario_set_facing (scenario, gs_stops_get_start (scenario->stops), (GsFacing) facing);
  return facing >= 0;
}

/* Where the start is a piece, the facing is that piece's. */
static GtkWidget *
facing_row_new (GsDocument *document)
{
  GsSetting facing = *gs_settings_find (gs_scenario_settings, "facing");

  facing.parse = parse_facing;
  facing.format = format_facing;
  return gs_setting_row_new (GS_FORM_MODEL (document), &facing);
}

static GtkWidget *
waypoint_row_new (GsStopsGroup *self, guint waypoint)
{
  const guint position = waypoint + 1; /* among the stops */
  g_autofree char *letter = gs_waypoint_to_display (waypoint);
  g_autofree char *title = g_strdup_printf (_ ("Via %s"), letter);
  g_autofree char *removal = g_strdup_printf (_ ("Remove Waypoint %s"), letter);
  GtkWidget *row = stop_row_new (self, N_ ("Via %s"), position);
  GtkWidget *button = gs_icon_button_new ("window-close-symbolic", removal, NULL);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), title);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", position);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.remove-waypoint");
  gs_text_row_add_suffix (GS_TEXT_ROW (row), button);
  return row;
}

/* A row follows its own stop, so its position is all the key that it needs. */
static void
refresh (GsStopsGroup *self)
{
  g_autoptr (GtkStringList) keys = gtk_string_list_new (NULL);
  GtkListBoxRow *row = NULL;

  for (guint i = 1; i + 1 < gs_document_get_scenario (self->document)->stops->len; i++)
    gtk_string_list_take (keys, g_strdup_printf ("%u", i));
  gs_list_editor_set_model (self->editor, G_LIST_MODEL (keys));
  for (int i = 0; (row = gtk_list_box_get_row_at_index (self->list, i)) != NULL; i++)
    if (GS_IS_TEXT_ROW (row))
      explain_stop (self, GS_TEXT_ROW (row));
}

static void
gs_stops_group_class_init (GsStopsGroupClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (GS_TYPE_LIST_EDITOR);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GS_RESOURCE_PATH "/inputs/stops-group.ui");
  gtk_widget_class_bind_template_child (widget_class, GsStopsGroup, list);
  gtk_widget_class_bind_template_child (widget_class, GsStopsGroup, editor);
  gtk_widget_class_bind_template_callback (widget_class, waypoint_row_new);
}

static void
gs_stops_group_init (GsStopsGroup *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
gs_stops_group_new (GsDocument *document)
{
  GsStopsGroup *self = g_object_new (GS_TYPE_STOPS_GROUP, NULL);

  self->document = document;
  gtk_list_box_append (self->list, stop_row_new (self, N_ ("Start"), 0));
  gtk_list_box_append (self->list, facing_row_new (document));
  gtk_list_box_append (self->list, stop_row_new (self, N_ ("Target"), LAST_STOP));
  refresh (self);

  /* After the rows have taken up their new texts. */
  g_signal_connect_object (document, "notify::owner", G_CALLBACK (refresh), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  return GTK_WIDGET (self);
}
