#include "config.h"

#include "ui/application.h"

#include "ui/files/autosave.h"
#include "ui/files/opener.h"
#include "ui/files/recovery.h"
#include "ui/files/saver.h"
#include "ui/files/session.h"
#include "ui/help/shortcuts.h"
#include "ui/window.h"

#include <glib-unix.h>
#include <glib/gi18n.h>
#include <stdlib.h>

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

/* The one last used, or NULL. */
static GsWindow *
find_window (GApplication *application)
{
  for (const GList *each = gtk_application_get_windows (GTK_APPLICATION (application));
       each != NULL; each = each->next)
    if (GS_IS_WINDOW (each->data))
      return each->data;
  return NULL;
}

static GsFiles *
present_new_window (void)
{
  GsWindow *window = gs_window_new (GTK_APPLICATION (g_application_get_default ()));

  gtk_window_present (GTK_WINDOW (window));
  return gs_window_get_files (window);
}

static GsFiles *
present_first_window (void)
{
  GsFiles *files = present_new_window ();

  gs_session_discard_old_imports ();
  gs_offer_recovery (files, present_new_window);
  return files;
}

static void
gs_application_activate (GApplication *application)
{
  GsWindow *window = find_window (application);

  if (window != NULL)
    gtk_window_present (GTK_WINDOW (window));
  else
    gs_session_resume (present_first_window ());
}

static void
gs_application_open (GApplication *application, GFile **opened, int n_opened, const char *hint)
{
  GsWindow *window = find_window (application);
  GsFiles *files = window != NULL ? gs_window_get_files (window) : present_first_window ();

  if (window == NULL)
    gs_session_pass_over (files);
  for (int i = 0; i < n_opened; i++)
    {
      if (i > 0 || gs_document_get_title (files->document) != NULL || gs_saver_has_work (files))
        files = present_new_window ();
      else
        gtk_window_present (GTK_WINDOW (files->window));
      gs_opener_open (files, opened[i]);
    }
}

/* Nobody is there to be asked, so all work goes into backups. The settings keep the last window's
 * draft, and no other. */
static gboolean
on_terminated (gpointer application)
{
  GsWindow *last = find_window (application);

  for (const GList *each = gtk_application_get_windows (application); each != NULL;
       each = each->next)
    if (GS_IS_WINDOW (each->data)
        && gs_files_would_lose_work (gs_window_get_files (each->data), each->data == last))
      gs_autosave_flush (gs_window_get_files (each->data));
  if (last != NULL)
    gs_window_store_state (last);
  g_settings_sync ();

  /* g_application_quit() would wait for an open print dialog, which runs a loop of its own. */
  exit (EXIT_SUCCESS);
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

/* Each window is asked to close, so that it can ask about unsaved work. The one in use goes last,
 * which makes it the one that comes back. */
static void
on_quit (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  g_autoptr (GList) windows =
      g_list_reverse (g_list_copy (gtk_application_get_windows (application)));

  for (const GList *each = windows; each != NULL; each = each->next)
    gtk_window_close (each->data);
}

static void
gs_application_startup (GApplication *application)
{
  static const GActionEntry entries[] = { { "about", on_about }, { "quit", on_quit } };

  /* On Wayland a dialog takes its id from this, and the desktop matches that to the icon. */
  g_set_prgname (GS_APP_ID);
  G_APPLICATION_CLASS (gs_application_parent_class)->startup (application);

  gtk_window_set_default_icon_name ("gs-window");
  g_action_map_add_action_entries (G_ACTION_MAP (application), entries, G_N_ELEMENTS (entries),
                                   application);
  gs_shortcuts_install (GTK_APPLICATION (application));
  g_unix_signal_add_full (G_PRIORITY_HIGH, SIGTERM, on_terminated, application, NULL);
  g_unix_signal_add_full (G_PRIORITY_HIGH, SIGHUP, on_terminated, application, NULL);
  g_unix_signal_add_full (G_PRIORITY_HIGH, SIGINT, on_terminated, application, NULL);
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
