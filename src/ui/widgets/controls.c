#include "ui/widgets/controls.h"

GtkWindow *
gs_get_window (GtkWidget *widget)
{
  return GTK_WINDOW (gtk_widget_get_root (widget));
}

void
gs_set_accessible_name (GtkWidget *widget, const char *name)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void
gs_keep_numbers_in_order (GtkWidget *widget)
{
  if (GTK_IS_ENTRY (widget))
    widget = GTK_WIDGET (gtk_editable_get_delegate (GTK_EDITABLE (widget)));
  gtk_widget_set_direction (widget, GTK_TEXT_DIR_LTR);
}

GtkWidget *
gs_icon_button_new (const char *icon, const char *name, const char *action)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", icon, "tooltip-text", name,
                                    "action-name", action, "valign", GTK_ALIGN_CENTER, NULL);

  gtk_widget_add_css_class (button, "flat");
  gs_set_accessible_name (button, name);
  return button;
}
