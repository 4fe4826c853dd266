#include "config.h"

#include "ui/widgets/speech.h"

#include "ui/widgets/controls.h"

#include <glib/gi18n.h>

#if GTK_CHECK_VERSION(4, 14, 0)

void
gs_announce (GtkWidget *widget, const char *text)
{
  g_return_if_fail (GTK_IS_WIDGET (widget) && text != NULL);

  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  gtk_accessible_announce (GTK_ACCESSIBLE (widget), text,
                           GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
  G_GNUC_END_IGNORE_DEPRECATIONS
}

void
gs_mend_speech (GtkWindow *window)
{
}

#else

static GtkAccessible *
accessible_of (GtkWidget *focus)
{
  return GTK_ACCESSIBLE (GTK_IS_TEXT (focus) ? gtk_widget_get_parent (focus) : focus);
}

static void
forget_announcement (GtkWidget *focus)
{
  g_signal_handlers_disconnect_by_func (focus, forget_announcement, NULL);
  gtk_accessible_reset_property (accessible_of (focus), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);
}

/* Before GTK 4.14 nothing can be announced, but Orca reads the focus's description as it changes.
 */
void
gs_announce (GtkWidget *widget, const char *text)
{
  g_return_if_fail (GTK_IS_WIDGET (widget) && text != NULL);

  GtkWindow *window = gs_get_window (widget);
  GtkWidget *focus = window != NULL ? gtk_window_get_focus (window) : NULL;

  if (focus == NULL)
    return;
  gtk_accessible_update_property (accessible_of (focus), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text,
                                  -1);
  g_signal_handlers_disconnect_by_func (focus, forget_announcement, NULL);
  g_signal_connect (focus, "notify::has-focus", G_CALLBACK (forget_announcement), NULL);
}

/* An empty name counts as none. GTK offers no other way to ask whether there is one. */
static void
clear_name (GtkWidget *widget)
{
  GtkAccessible *accessible = GTK_ACCESSIBLE (widget);

  /* Orca passes over a box, unless it has a name. */
  if (gtk_accessible_get_accessible_role (accessible) == GTK_ACCESSIBLE_ROLE_GROUP
      || gtk_accessible_get_accessible_role (accessible) == GTK_ACCESSIBLE_ROLE_WIDGET)
    return;
  if (GTK_IS_LABEL (widget)
          ? *gtk_label_get_text (GTK_LABEL (widget)) == '\0'
          : !gtk_test_accessible_has_property (accessible, GTK_ACCESSIBLE_PROPERTY_LABEL)
                && !gtk_test_accessible_has_relation (accessible,
                                                      GTK_ACCESSIBLE_RELATION_LABELLED_BY)
                && !gtk_widget_get_has_tooltip (widget))
    gs_set_accessible_name (widget, " ");
}

static void
clear_names_within (GtkWidget *widget)
{
  clear_name (widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    clear_names_within (child);
}

/* These come as plain buttons, with neither their state nor a drop-down's choice. */
static void
announce_state (GtkToggleButton *button)
{
  GtkWidget *parent = gtk_widget_get_parent (GTK_WIDGET (button));
  gpointer choice =
      GTK_IS_DROP_DOWN (parent) ? gtk_drop_down_get_selected_item (GTK_DROP_DOWN (parent)) : NULL;

  if (!gtk_widget_is_focus (GTK_WIDGET (button)))
    return;
  if (GTK_IS_STRING_OBJECT (choice))
    gs_announce (parent, gtk_string_object_get_string (choice));
  else if (!GTK_IS_MENU_BUTTON (parent))
    gs_announce (parent, gtk_toggle_button_get_active (button) ? C_ ("button", "Active") : "");
}

static void
on_focus_moved (GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  if (focus == NULL)
    return;
  clear_names_within (focus);
  for (GtkWidget *widget = focus; widget != NULL; widget = gtk_widget_get_parent (widget))
    clear_name (widget);
  if (GTK_IS_TOGGLE_BUTTON (focus))
    {
      g_signal_handlers_disconnect_by_func (focus, announce_state, NULL);
      g_signal_connect (focus, "toggled", G_CALLBACK (announce_state), NULL);
      announce_state (GTK_TOGGLE_BUTTON (focus));
    }
}

void
gs_mend_speech (GtkWindow *window)
{
  g_signal_connect (window, "notify::focus-widget", G_CALLBACK (on_focus_moved), NULL);
}

#endif
