#include "config.h"

#include "ui/files/choosers.h"

#include "io/base/safe-file.h"
#include "ui/widgets/file-chooser.h"
#include "ui/widgets/file-ending.h"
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
filter_new (const char *name, const Kind *first, gsize count)
{
  GtkFileFilter *filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, name);
  for (const Kind *kind = first; kind < first + count; kind++)
    for (const char *const *suffix = kind->suffixes; *suffix != NULL; suffix++)
      gtk_file_filter_add_suffix (filter, *suffix);
  return filter;
}

void
gs_choose_map_to_open (GtkWidget *window, GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GPtrArray) filters = g_ptr_array_new_null_terminated (0, g_object_unref, TRUE);
  GtkFileFilter *known = filter_new (_ ("Maps and Pictures"), kinds, G_N_ELEMENTS (kinds));
  GtkFileFilter *any = filter_new (_ ("All Files"), kinds, 0);

  gtk_file_filter_add_mime_type (known, "image/*");
  gtk_file_filter_add_pattern (any, "*");
  g_ptr_array_add (filters, known);
  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    g_ptr_array_add (filters, filter_new (_ (kinds[i].name), &kinds[i], 1));
  g_ptr_array_add (filters, any);
  gs_choose_file (window, NULL, _ ("Open Map"), NULL, (GtkFileFilter *const *) filters->pdata,
                  callback, user_data);
}

static void
finish (GTask *task, GFile *file)
{
  g_task_return_pointer (task, file, file != NULL ? g_object_unref : NULL);
}

static void
on_name_completed (GObject *window, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;

  finish (task, gs_choose_file_finish (result));
}

static void
on_chosen (GObject *window, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  g_autoptr (GFile) file = gs_choose_file_finish (result);
  const Kind *kind = g_task_get_task_data (task);
  GsMapFormat format = GS_MAP_FORMAT_GRIDSTEP;

  if (file == NULL || (gs_map_format_for_file (file, &format, NULL) && format == kind->format))
    finish (task, g_steal_pointer (&file));
  else if (gs_can_add_ending ())
    gs_add_ending (GTK_WIDGET (window), file, kind->suffixes[0], on_name_completed,
                   g_steal_pointer (&task));
  else
    {
      g_autofree char *ending = g_strconcat (".", kind->suffixes[0], NULL);
      g_autofree char *body = g_strdup_printf (_ ("Choose a name that ends in “%s”."), ending);

      gs_show_error (GTK_WIDGET (window), _ ("Could Not Save the Map"), body);
      finish (task, NULL);
    }
}

void
gs_choose_map_to_write (GtkWidget *window, GsMapFormat format, GFile *folder, const char *title,
                        GAsyncReadyCallback callback, gpointer user_data)
{
  GTask *task = g_task_new (window, NULL, callback, user_data);
  const Kind *kind = kinds;

  while (kind->format != format)
    kind++;
  g_task_set_task_data (task, (gpointer) kind, NULL);

  g_autoptr (GtkFileFilter) filter = filter_new (_ (kind->name), kind, 1);
  g_autofree char *name =
      g_strconcat (title != NULL ? title : _ ("Untitled Map"), ".", kind->suffixes[0], NULL);

  gs_choose_file (window, folder,
                  format == GS_MAP_FORMAT_GRIDSTEP ? _ ("Save Map") : _ ("Export Map"), name,
                  (GtkFileFilter *const[]){ filter, NULL }, on_chosen, task);
}
