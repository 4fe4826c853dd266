#include "config.h"

#include "ui/window.h"

#include "core/points/point-input.h"
#include "ui/coordinates/coordinates-page.h"
#include "ui/export/output-dialog.h"
#include "ui/files/recent-files.h"
#include "ui/files/session.h"
#include "ui/forms/refusal.h"
#include "ui/help/help.h"
#include "ui/help/reference.h"
#include "ui/help/shortcuts.h"
#include "ui/measure/measure-actions.h"
#include "ui/picture/picture-actions.h"
#include "ui/widgets/adaptive-bin.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file-chooser.h"
#include "ui/widgets/focus.h"
#include "ui/widgets/memory.h"
#include "ui/widgets/speech.h"
#include "ui/widgets/toasts.h"

#include <glib/gi18n.h>

struct _GsWindow
{
  AdwApplicationWindow parent_instance;

  AdwViewStack *pages;
  AdwBin *measure_holder;
  AdwBin *coordinates_holder;
  AdwSplitButton *open_button;
  GtkToggleButton *sidebar_button;
  GtkLabel *map_name;
  GtkWidget *narrow_title;
  GtkWidget *switcher;
  AdwBin *title_holder;
  GsAdaptiveBin *tablet;
  GsAdaptiveBin *foot;
  GMenu *examples_menu;

  GsDocument *document;
  GsFiles *files;
  GsMeasurePage *measure;
  GBindingGroup *sidebar_bindings; /* to the page that shows */
};

G_DEFINE_FINAL_TYPE (GsWindow, gs_window, ADW_TYPE_APPLICATION_WINDOW)

GsFiles *
gs_window_get_files (GsWindow *self)
{
  return self->files;
}

static gboolean
shows_measure (GsWindow *self)
{
  return adw_view_stack_get_visible_child (self->pages) == GTK_WIDGET (self->measure_holder);
}

static void
on_page_changed (GsWindow *self)
{
  GtkWidget *holder = adw_view_stack_get_visible_child (self->pages);

  if (holder == NULL || self->measure == NULL)
    return;

  /* The second page is made when it is first wanted, which keeps the start quick. */
  if (adw_bin_get_child (ADW_BIN (holder)) == NULL)
    adw_bin_set_child (ADW_BIN (holder), gs_coordinates_page_new (self->document));
  g_binding_group_set_source (self->sidebar_bindings, adw_bin_get_child (ADW_BIN (holder)));
  if (shows_measure (self))
    gtk_widget_grab_focus (GTK_WIDGET (gs_measure_page_get_canvas (self->measure)));
}

static void
place_switcher (GsWindow *self)
{
  const gboolean is_at_foot = gs_adaptive_bin_is_narrow (self->tablet);

  gs_set_style (GTK_WIDGET (self), "has-foot", is_at_foot);
  adw_bin_set_child (ADW_BIN (self->foot), NULL);
  adw_bin_set_child (self->title_holder, is_at_foot ? self->narrow_title : self->switcher);
  adw_bin_set_child (ADW_BIN (self->foot), is_at_foot ? self->switcher : NULL);
  adw_view_switcher_set_policy (ADW_VIEW_SWITCHER (self->switcher),
                                is_at_foot && gs_adaptive_bin_is_narrow (self->foot)
                                    ? ADW_VIEW_SWITCHER_POLICY_NARROW
                                    : ADW_VIEW_SWITCHER_POLICY_WIDE);
}

static void
show_measure (GsWindow *self)
{
  adw_view_stack_set_visible_child (self->pages, GTK_WIDGET (self->measure_holder));
}

/* A file that holds a pattern and no map opens on the pattern. */
static void
on_replaced (GsWindow *self)
{
  const GsScenario *scenario = gs_document_get_scenario (self->document);
  const gboolean is_pattern = gs_document_get_file (self->document) != NULL
                              && !gs_map_has_artwork (scenario->map)
                              && !gs_point_grid_is_default (&scenario->pattern);

  if (!self->files->is_resuming)
    adw_view_stack_set_visible_child (
        self->pages, GTK_WIDGET (is_pattern ? self->coordinates_holder : self->measure_holder));
}

static void
refresh_title (GsWindow *self)
{
  const char *title = gs_document_get_title (self->document);
  const gboolean is_modified = gs_document_is_modified (self->document);
  g_autofree char *name = g_strconcat (is_modified ? "• " : "",
                                       title != NULL ? title
                                       : is_modified ? _ ("Unsaved Map")
                                                     : "",
                                       NULL);
  g_autofree char *whole =
      g_strconcat (name, *name != '\0' ? " – " : "", g_get_application_name (), NULL);

  gtk_label_set_text (self->map_name, name);
  if (g_strcmp0 (gtk_window_get_title (GTK_WINDOW (self)), whole) != 0)
    gtk_window_set_title (GTK_WINDOW (self), whole);
}

/* A toast refuses when a bad input means that the page's figures are not the user's. */
static void
present_output (GsWindow *self, GsExportKind kind)
{
  const char *problem =
      shows_measure (self) ? gs_document_get_problem (self->document, NULL) : NULL;
  GsPageContents contents = { gs_document_get_title (self->document) };

  if (problem != NULL)
    gs_show_toast (GTK_WIDGET (self), problem);
  if (problem != NULL || gs_report_refusal (GTK_WIDGET (self)))
    return;

  const GsScenario *shown =
      gs_document_is_moving (self->document) ? NULL : gs_document_get_move (self->document);
  g_autoptr (GsScenario) move = shown != NULL ? gs_scenario_copy (shown) : NULL;

  if (shows_measure (self))
    {
      contents.move = move;
      contents.answer = gs_answers_dup_shown (gs_measure_page_get_answers (self->measure));
      contents.viewport = gs_canvas_get_viewport (gs_measure_page_get_canvas (self->measure));
      contents.table = gs_measure_page_get_table (self->measure);
    }
  else
    contents.grid = &gs_document_get_scenario (self->document)->pattern;
  gs_output_dialog_present (GTK_WINDOW (self), &contents, kind);
  g_clear_pointer (&contents.answer, gs_answer_unref);
}

static void
on_export (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  present_output (self, GS_EXPORT_COORDINATES);
}

static void
on_save_picture (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  present_output (self, GS_EXPORT_PICTURE);
}

static void
on_export_map (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  show_measure (self);
  present_output (self, GS_EXPORT_MAP_FILE);
}

static void
on_print (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  present_output (self, GS_EXPORT_PRINTER);
}

static void
on_help (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gs_help_present (self);
}

static void
on_reference (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gs_reference_present (self);
}

static void
on_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gs_shortcuts_present (self);
}

static gboolean
check_output (GtkWindow *window, GFile *output, gboolean saves_map, GError **error)
{
  return gs_document_check_output (GS_WINDOW (window)->document, output, saves_map, error);
}

static void
install_actions (GsWindow *self)
{
  static const GActionEntry entries[] = {
    { "export", on_export },       { "export-map", on_export_map },
    { "print", on_print },         { "save-picture", on_save_picture },
    { "help", on_help },           { "reference", on_reference },
    { "shortcuts", on_shortcuts },
  };
  g_autoptr (GPropertyAction) page =
      g_property_action_new ("page", self->pages, "visible-child-name");
  g_autoptr (GPropertyAction) sidebar =
      g_property_action_new ("show-sidebar", self->sidebar_button, "active");

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (page));
  g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (sidebar));
  gs_measure_actions_install (G_ACTION_MAP (self), self->measure);
  gs_guard_outputs (GTK_WINDOW (self), check_output);
  gs_picture_actions_install (GTK_APPLICATION_WINDOW (self), self->document);
  self->files = gs_files_new (GTK_APPLICATION_WINDOW (self), self->document,
                              gs_measure_page_get_canvas (self->measure));
}

static void
restore_state (GsWindow *self)
{
  GSettings *settings = gs_get_settings ();
  g_autofree char *page = g_settings_get_string (settings, "page");

  gtk_window_set_default_size (GTK_WINDOW (self), g_settings_get_int (settings, "window-width"),
                               g_settings_get_int (settings, "window-height"));
  if (g_settings_get_boolean (settings, "window-maximized"))
    gtk_window_maximize (GTK_WINDOW (self));
  if (adw_view_stack_get_child_by_name (self->pages, page) != NULL)
    adw_view_stack_set_visible_child_name (self->pages, page);
  on_page_changed (self);
}

void
gs_window_store_state (GsWindow *self)
{
  g_return_if_fail (GS_IS_WINDOW (self));

  GSettings *settings = gs_get_settings ();
  int width, height;

  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  g_settings_set_int (settings, "window-width", width);
  g_settings_set_int (settings, "window-height", height);
  g_settings_set_boolean (settings, "window-maximized",
                          gtk_window_is_maximized (GTK_WINDOW (self)));
  g_settings_set_string (settings, "page", adw_view_stack_get_visible_child_name (self->pages));
  gs_session_store (self->files);
}

static void
gs_window_unmap (GtkWidget *widget)
{
  gs_window_store_state (GS_WINDOW (widget));
  GTK_WIDGET_CLASS (gs_window_parent_class)->unmap (widget);
}

GsWindow *
gs_window_new (GtkApplication *application)
{
  GsWindow *self = g_object_new (GS_TYPE_WINDOW, "application", application, NULL);

  self->document = gs_session_create_document ();
  self->measure = gs_measure_page_new (self->document);
  adw_bin_set_child (self->measure_holder, GTK_WIDGET (self->measure));
  install_actions (self);
  restore_state (self);

  g_signal_connect_object (self->document, "changed", G_CALLBACK (refresh_title), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->document, "stepped", G_CALLBACK (gs_withdraw_undo_offer), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->document, "replaced", G_CALLBACK (on_replaced), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->measure, "notify::tool", G_CALLBACK (show_measure), self,
                           G_CONNECT_SWAPPED);
  refresh_title (self);
  return self;
}

/* GTK 4.8 never frees a window's actions, and a property's action would keep the pages alive. */
static void
remove_actions (GsWindow *self)
{
  g_auto (GStrv) names = g_action_group_list_actions (G_ACTION_GROUP (self));

  for (gsize i = 0; names[i] != NULL; i++)
    g_action_map_remove_action (G_ACTION_MAP (self), names[i]);
}

static void
gs_window_dispose (GObject *object)
{
  GsWindow *self = GS_WINDOW (object);

  self->measure = NULL;
  g_clear_object (&self->sidebar_bindings);
  g_clear_pointer (&self->files, gs_files_free);
  remove_actions (self);
  G_OBJECT_CLASS (gs_window_parent_class)->dispose (object);
  g_clear_object (&self->document);
}

static void
gs_window_class_init (GsWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = gs_window_dispose;
  widget_class->unmap = gs_window_unmap;

  /* A binding, unlike an accelerator, lets an entry take the key first. */
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_v, GDK_CONTROL_MASK,
                                       "win.paste-picture", NULL);

  g_type_ensure (GS_TYPE_ADAPTIVE_BIN);
  gtk_widget_class_set_template_from_resource (widget_class, GS_RESOURCE_PATH "/window.ui");
  gtk_widget_class_bind_template_child (widget_class, GsWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, GsWindow, measure_holder);
  gtk_widget_class_bind_template_child (widget_class, GsWindow, coordinates_holder);
  gtk_widget_class_bind_template_child (widget_class, GsWindow, open_button);
  gtk_widget_class_bind_template_child (widget_class, GsWindow, sidebar_button);
  gtk_widget_class_bind_template_child (widget_class, GsWindow, map_name);
  gtk_widget_class_bind_template_child (widget_class, GsWindow, narrow_title);
  gtk_widget_class_bind_template_child (widget_class, GsWindow, switcher);
  gtk_widget_class_bind_template_child (widget_class, GsWindow, title_holder);
  gtk_widget_class_bind_template_child (widget_class, GsWindow, tablet);
  gtk_widget_class_bind_template_child (widget_class, GsWindow, foot);
  gtk_widget_class_bind_template_child (widget_class, GsWindow, examples_menu);
  gtk_widget_class_bind_template_callback (widget_class, place_switcher);
  gtk_widget_class_bind_template_callback (widget_class, on_page_changed);
}

static void
gs_window_init (GsWindow *self)
{
  g_autoptr (GMenuModel) examples = gs_examples_menu_new ();
  g_autoptr (GMenuModel) recent = gs_recent_files_menu_new ();
  g_autoptr (GMenu) open_menu = g_menu_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  g_menu_append_section (self->examples_menu, NULL, examples);
  g_menu_append_section (open_menu, NULL, recent);
  g_menu_append_section (open_menu, _ ("Examples"), examples);
  adw_split_button_set_menu_model (self->open_button, G_MENU_MODEL (open_menu));
  gs_watch_focus (GTK_WINDOW (self));
  gs_mend_speech (GTK_WINDOW (self));
  /* The arrow takes no name from its tooltip. */
  gs_set_accessible_name (gtk_widget_get_last_child (GTK_WIDGET (self->open_button)),
                          adw_split_button_get_dropdown_tooltip (self->open_button));
  self->sidebar_bindings = g_binding_group_new ();
  g_binding_group_bind (self->sidebar_bindings, "show-sidebar", self->sidebar_button, "active",
                        G_BINDING_BIDIRECTIONAL);
  g_binding_group_bind (self->sidebar_bindings, "folded", self->sidebar_button, "visible",
                        G_BINDING_DEFAULT);
}
