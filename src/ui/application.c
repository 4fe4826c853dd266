#include "config.h"

#include "ui/application.h"

#include "ui/help/shortcuts.h"
#include "ui/window.h"

#include <glib/gi18n.h>

struct _GsApplication
{
  AdwApplication parent_instance;
};

G_DEFINE_FINAL_TYPE (GsApplication, gs_application, ADW_TYPE_APPLICATION)

GsApplication *
gs_application_new (void)
{
  return g_object_new (GS_TYPE_APPLICATION, "application-id", GS_APP_ID, "flags",
                       G_APPLICATION_HANDLES_OPEN, NULL);
}

static GsWindow *
present_new_window (GtkApplication *application)
{
  const gboolean is_first = gtk_application_get_windows (application) == NULL;
  GsWindow *window = gs_window_new (application);

  gtk_window_present (GTK_WINDOW (window));
  if (is_first)
    gs_file_actions_offer_recovery (gs_window_get_file_actions (window));
  return window;
}

static void
gs_application_activate (GApplication *application)
{
  GtkWindow *window = gtk_application_get_active_window (GTK_APPLICATION (application));

  if (window != NULL)
    gtk_window_present (window);
  else
    present_new_window (GTK_APPLICATION (application));
}

static gboolean
is_unused (GtkWindow *window)
{
  return GS_IS_WINDOW (window)
         && gs_document_get_title (gs_window_get_document (GS_WINDOW (window))) == NULL
         && !gs_document_is_modified (gs_window_get_document (GS_WINDOW (window)));
}

static void
gs_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  GtkWindow *active = gtk_application_get_active_window (GTK_APPLICATION (application));

  for (int i = 0; i < n_files; i++)
    {
      GsWindow *window = i == 0 && is_unused (active)
                             ? GS_WINDOW (active)
                             : present_new_window (GTK_APPLICATION (application));

      gtk_window_present (GTK_WINDOW (window));
      gs_file_actions_open (gs_window_get_file_actions (window), files[i]);
    }
}

static void
on_about (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  adw_show_about_window (gtk_application_get_active_window (application), "application-name",
                         g_get_application_name (), "application-icon", GS_APP_ID, "version",
                         GS_VERSION, "license-type", GTK_LICENSE_MIT_X11, "developer-name",
                         _ ("The Gridstep contributors"), "comments",
                         _ ("Distance, movement and range on hex, square and triangle maps"),
                         "translator-credits", _ ("translator-credits"), NULL);
}

/* Each window is asked to close, so that it can ask about unsaved work. */
static void
on_quit (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  g_autoptr (GList) windows = g_list_copy (gtk_application_get_windows (application));

  for (const GList *each = windows; each != NULL; each = each->next)
    gtk_window_close (each->data);
}

static void
gs_application_startup (GApplication *application)
{
  static const GActionEntry entries[] = { { "about", on_about }, { "quit", on_quit } };

  G_APPLICATION_CLASS (gs_application_parent_class)->startup (application);

  gtk_window_set_default_icon_name (GS_APP_ID);
  g_action_map_add_action_entries (G_ACTION_MAP (application), entries, G_N_ELEMENTS (entries),
                                   application);
  gs_shortcuts_install (GTK_APPLICATION (application));
}

static int
gs_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  if (!g_variant_dict_contains (options, "version"))
    return -1;
  g_print ("gridstep " GS_VERSION "\n");
  return 0;
}

static void
gs_application_class_init (GsApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  application_class->startup = gs_application_startup;
  application_class->activate = gs_application_activate;
  application_class->open = gs_application_open;
  application_class->handle_local_options = gs_application_handle_local_options;
}

static void
gs_application_init (GsApplication *self)
{
  g_set_application_name ("Gridstep");
  g_application_add_main_option (G_APPLICATION (self), "version", 0, 0, G_OPTION_ARG_NONE,
                                 _ ("Show the version"), NULL);
  g_application_set_option_context_parameter_string (G_APPLICATION (self), _ ("[FILE…]"));
}
