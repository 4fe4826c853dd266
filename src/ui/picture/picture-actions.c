#include "config.h"

#include "ui/picture/picture-actions.h"

#include "core/picture/calibration.h"
#include "io/base/pixels.h"
#include "io/base/safe-file.h"
#include "io/base/text-decode.h"
#include "io/spreadsheet/piece-list.h"
#include "ui/document/worker.h"
#include "ui/widgets/file-chooser.h"
#include "ui/widgets/questions.h"
#include "ui/widgets/toasts.h"

#include <glib/gi18n.h>
#include <string.h>

#define DATA_KEY "gs-picture-actions"

/* Belongs to the window. */
typedef struct
{
  GtkWidget *window;
  GsDocument *document;
  GsJob *loading;
} Actions;

typedef struct
{
  gpointer origin; /* a GFile or a GdkTexture */
  GsPicture picture;
} Load;

void
gs_picture_place (GtkWidget *widget, GsDocument *document, const GsPicture *picture, GFile *file)
{
  g_autoptr (GsScenario) scenario = gs_scenario_copy (gs_document_get_scenario (document));
  const GsPicture before = scenario->map->picture;

  gs_scenario_lay_picture (scenario, picture);
  if (before.file != NULL)
    scenario->map->picture.opacity = before.opacity;
  gs_document_end_gesture (document);
  gs_document_commit (document, scenario, GS_PICTURE_GESTURE);
  if (before.file != NULL)
    gs_show_toast_with_action (widget, _ ("Picture replaced"), _ ("_Undo"), "win.undo");
  if (file != NULL)
    gs_document_add_source (document, file);
  gtk_widget_activate_action (widget, "win.tool", "s", "picture");
  gtk_widget_activate_action (widget, "win.fit", NULL);
}

static void
load_clear (gpointer data)
{
  Load *job = data;

  g_object_unref (job->origin);
  g_bytes_unref (job->picture.file);
}

static void
run_load (gpointer data, GCancellable *cancellable, GError **error)
{
  Load *job = data;
  g_autoptr (GBytes) bytes = G_IS_FILE (job->origin)
                                 ? gs_file_read (job->origin, cancellable, error)
                                 : gdk_texture_save_to_png_bytes (job->origin);

  if (bytes != NULL && !gs_picture_read (bytes, &job->picture, cancellable, error)
      && G_IS_FILE (job->origin))
    {
      g_autofree char *name = gs_file_get_name (job->origin);

      g_prefix_error (error, "%s: ", name);
    }
}

static void
on_loaded (gpointer owner, gpointer data, const GError *error)
{
  Actions *actions = owner;
  const Load *job = data;

  gtk_widget_set_cursor (actions->window, NULL);
  if (error != NULL)
    gs_show_error (actions->window, _ ("Could Not Add the Picture"), error->message);
  else
    gs_picture_place (actions->window, actions->document, &job->picture,
                      G_IS_FILE (job->origin) ? job->origin : NULL);
  gs_job_drop (&actions->loading);
}

static void
load (gpointer window, gpointer origin)
{
  static const GsJobType type = { sizeof (Load), run_load, on_loaded, load_clear };
  Actions *actions = g_object_get_data (window, DATA_KEY);

  if (!gtk_widget_get_realized (window))
    return;
  gtk_widget_set_cursor_from_name (window, "progress");
  gs_job_start (&actions->loading, &type, &(Load){ g_object_ref (origin) }, actions);
}

static void
on_file_chosen (GObject *window, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GFile) file = gs_choose_file_finish (result);

  if (file != NULL)
    load (window, file);
}

static void
add_picture (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  const Actions *actions = user_data;
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, _ ("Pictures"));
  gtk_file_filter_add_mime_type (filter, "image/*");
  gs_choose_file (actions->window, NULL, _ ("Add Picture"), NULL,
                  (GtkFileFilter *const[]){ filter, NULL }, on_file_chosen, NULL);
}

static void
refuse_paste (GtkWidget *window)
{
  gs_show_toast (window, _ ("The clipboard has no picture, map file or rows of pieces"));
}

static void
on_clipboard_read (GObject *clipboard, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GtkWidget) window = user_data;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, NULL);
  gpointer pasted = value != NULL ? g_value_get_object (value) : NULL;
  g_autofree char *uri = G_IS_FILE (pasted) ? g_file_get_uri (pasted) : NULL;

  /* Opening tells a picture from a map, as it does for a file that is dropped. */
  if (uri != NULL)
    gtk_widget_activate_action (window, "win.open-recent", "s", uri);
  else if (pasted != NULL)
    load (window, pasted);
  else if (gtk_widget_get_realized (window))
    refuse_paste (window);
}

/* A file manager copies the file, and anything else the pixels. */
static void
paste_picture_or_file (GtkWidget *window)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (window);
  const GdkContentFormats *formats = gdk_clipboard_get_formats (clipboard);
  const GType type = gdk_content_formats_contain_gtype (formats, GDK_TYPE_TEXTURE)
                         ? GDK_TYPE_TEXTURE
                         : G_TYPE_FILE;

  /* GTK 4.8 leaks a read of what is not on offer. */
  if (gdk_content_formats_contain_gtype (formats, type))
    gdk_clipboard_read_value_async (clipboard, type, G_PRIORITY_DEFAULT, NULL, on_clipboard_read,
                                    g_object_ref (window));
  else
    refuse_paste (window);
}

static void
on_text_read (GObject *clipboard, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GtkWidget) window = user_data;
  g_autofree char *raw = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
  g_autoptr (GBytes) bytes = g_bytes_new_static (raw, raw != NULL ? strlen (raw) : 0);
  g_autofree char *text = raw != NULL ? gs_text_decode (bytes, NULL, NULL, NULL) : NULL;

  if (!gtk_widget_get_realized (window))
    return;
  if (text != NULL && gs_piece_list_is_likely (text))
    gtk_widget_activate_action (window, "win.add-pieces", "s", text);
  else
    paste_picture_or_file (window);
}

/* Text comes first, because a spreadsheet offers a picture of its rows too. */
static void
paste (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  const Actions *actions = user_data;
  GdkClipboard *clipboard = gtk_widget_get_clipboard (actions->window);
  const GdkContentFormats *formats = gdk_clipboard_get_formats (clipboard);

  if (gdk_content_formats_contain_gtype (formats, G_TYPE_STRING)
      && !gdk_content_formats_contain_gtype (formats, G_TYPE_FILE))
    gdk_clipboard_read_text_async (clipboard, NULL, on_text_read, g_object_ref (actions->window));
  else
    paste_picture_or_file (actions->window);
}

static void
remove_picture (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  const Actions *actions = user_data;
  g_autoptr (GsMap) map = gs_map_copy (gs_document_get_map (actions->document));

  g_clear_pointer (&map->picture.file, g_bytes_unref);
  gs_document_commit_map (actions->document, map, NULL);
  gtk_widget_activate_action (actions->window, "win.tool", "s", "measure");
  gs_show_toast_with_action (actions->window, _ ("Picture removed"), _ ("_Undo"), "win.undo");
}

static void
update_remove_action (GSimpleAction *action, GsDocument *document)
{
  g_simple_action_set_enabled (action, gs_document_get_map (document)->picture.file != NULL);
}

static void
free_actions (gpointer data)
{
  Actions *actions = data;

  gs_job_drop (&actions->loading);
  g_object_unref (actions->document);
  g_free (actions);
}

void
gs_picture_actions_install (GtkApplicationWindow *window, GsDocument *document)
{
  static const GActionEntry entries[] = {
    { "add-picture", add_picture },
    { "paste-picture", paste },
    { "remove-picture", remove_picture },
  };
  Actions *actions = g_new (Actions, 1);

  *actions = (Actions){ GTK_WIDGET (window), g_object_ref (document) };
  g_object_set_data_full (G_OBJECT (window), DATA_KEY, actions, free_actions);
  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), actions);
  g_signal_connect_swapped (window, "unrealize", G_CALLBACK (gs_job_drop), &actions->loading);

  GAction *remove = g_action_map_lookup_action (G_ACTION_MAP (window), "remove-picture");

  g_signal_connect_object (document, "changed", G_CALLBACK (update_remove_action), remove,
                           G_CONNECT_SWAPPED);
  update_remove_action (G_SIMPLE_ACTION (remove), document);
}
