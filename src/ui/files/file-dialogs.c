#include "config.h"

#include "ui/files/file-dialogs.h"

#include "ui/widgets/file-chooser.h"
#include "ui/widgets/questions.h"

#include <glib/gi18n.h>

typedef struct
{
  GsMapFormat format;
  const char *name;
  const char *suffixes[4]; /* the first is the one written */
} Kind;

static const Kind kinds[] = {
  { GS_MAP_FORMAT_GRIDSTEP, N_ ("Gridstep Maps"), { "gridstep" } },
  { GS_MAP_FORMAT_SPREADSHEET, N_ ("Spreadsheets"), { "csv", "tsv" } },
  { GS_MAP_FORMAT_UVTT, N_ ("Universal VTT Maps"), { "dd2vtt", "uvtt", "df2vtt" } },
  { GS_MAP_FORMAT_TILED, N_ ("Tiled Maps"), { "tmx", "tmj", "json" } },
  { GS_MAP_FORMAT_MEGAMEK, N_ ("MegaMek Boards"), { "board" } },
  { GS_MAP_FORMAT_TEXT_MAPPER, N_ ("Text Mapper Maps"), { "txt" } },
  { GS_MAP_FORMAT_TRAVELLER, N_ ("Traveller Sectors"), { "sec", "tab", "txt" } },
  { GS_MAP_FORMAT_MOVING_AI, N_ ("Moving AI Maps"), { "map" } },
};

static GtkFileFilter *
filter_new (const char *name)
{
  return g_object_new (GTK_TYPE_FILE_FILTER, "name", name, NULL);
}

static void
add_suffixes (GtkFileFilter *filter, const char *const *suffixes)
{
  for (; *suffixes != NULL; suffixes++)
    gtk_file_filter_add_suffix (filter, *suffixes);
}

void
gs_choose_map_to_open (GtkWidget *window, GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GPtrArray) filters = g_ptr_array_new_null_terminated (0, g_object_unref, TRUE);
  GtkFileFilter *known = filter_new (_ ("Maps and Pictures"));
  GtkFileFilter *any = filter_new (_ ("All Files"));

  gtk_file_filter_add_mime_type (known, "image/*");
  gtk_file_filter_add_pattern (any, "*");
  g_ptr_array_add (filters, known);
  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    {
      GtkFileFilter *filter = filter_new (_ (kinds[i].name));

      add_suffixes (filter, kinds[i].suffixes);
      add_suffixes (known, kinds[i].suffixes);
      g_ptr_array_add (filters, filter);
    }
  g_ptr_array_add (filters, any);
  gs_choose_file (window, NULL, _ ("Open Map"), NULL, (GtkFileFilter *const *) filters->pdata,
                  callback, user_data);
}

/* A name that lacks its ending comes here again once it has one. */
static void
on_chosen (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  g_autoptr (GFile) file = gs_choose_file_finish (result);
  GtkWidget *widget = GTK_WIDGET (source);
  const GsFileKind *kind = g_task_get_task_data (task);

  if (!gtk_widget_get_realized (widget))
    g_clear_object (&file);
  if (file != NULL && !kind->has_ending (file, kind->format))
    {
      if (gs_can_add_ending ())
        {
          g_autofree char *typed = g_file_get_uri (file);
          g_autofree char *uri = g_strconcat (typed, ".", kind->suffixes[0], NULL);
          g_autoptr (GFile) completed = g_file_new_for_uri (uri);

          gs_claim_file (widget, completed, on_chosen, g_steal_pointer (&task));
          return;
        }
      if (kind->refusal != NULL)
        {
          g_autofree char *ending = g_strconcat (".", kind->suffixes[0], NULL);
          g_autofree char *body = g_strdup_printf (_ ("Choose a name that ends in “%s”."), ending);

          gs_show_error (widget, kind->refusal, body);
          g_clear_object (&file);
        }
    }
  g_task_return_pointer (task, g_steal_pointer (&file), g_object_unref);
}

void
gs_choose_file_to_write (GtkWidget *widget, const GsFileKind *kind, GFile *folder, const char *stem,
                         GAsyncReadyCallback callback, gpointer user_data)
{
  GTask *task = g_task_new (widget, NULL, callback, user_data);
  g_autoptr (GtkFileFilter) filter = filter_new (kind->name);
  g_autofree char *name = g_strconcat (stem, ".", kind->suffixes[0], NULL);

  add_suffixes (filter, kind->suffixes);
  g_task_set_task_data (task, g_memdup2 (kind, sizeof *kind), g_free);
  gs_choose_file (widget, folder, kind->title, name, (GtkFileFilter *const[]){ filter, NULL },
                  on_chosen, task);
}

static gboolean
has_map_ending (GFile *file, int wanted)
{
  GsMapFormat format = GS_MAP_FORMAT_GRIDSTEP;

  return gs_map_format_for_file (file, &format, NULL) && format == (GsMapFormat) wanted;
}

void
gs_choose_map_to_write (GtkWidget *widget, GsMapFormat format, GFile *folder, const char *title,
                        GAsyncReadyCallback callback, gpointer user_data)
{
  const Kind *known = kinds;

  while (known->format != format)
    known++;

  const GsFileKind kind = {
    .title = format == GS_MAP_FORMAT_GRIDSTEP ? _ ("Save Map") : _ ("Export Map"),
    .name = _ (known->name),
    .suffixes = { known->suffixes[0], known->suffixes[1], known->suffixes[2] },
    .format = format,
    .has_ending = has_map_ending,
    .refusal = _ ("Could Not Save the Map"),
  };

  gs_choose_file_to_write (widget, &kind, folder, title != NULL ? title : _ ("Untitled Map"),
                           callback, user_data);
}

void
gs_show_write_failure (GtkWidget *window, const char *heading, const GError *error)
{
  g_return_if_fail (GTK_IS_WIDGET (window) && heading != NULL && error != NULL);

  if (gtk_widget_get_realized (window))
    {
      gs_show_error (window, heading, error->message);
      return;
    }

  AdwMessageDialog *dialog =
      g_object_new (ADW_TYPE_MESSAGE_DIALOG, "application", g_application_get_default (), "title",
                    heading, "heading", heading, "body", error->message, "modal", FALSE, NULL);

  adw_message_dialog_add_response (dialog, "close", _ ("_Close"));
  gtk_window_present (GTK_WINDOW (dialog));
}
