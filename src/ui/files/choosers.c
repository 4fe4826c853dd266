#include "config.h"

#include "ui/files/choosers.h"

#include "io/store/safe-file.h"
#include "ui/widgets/dialogs.h"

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
  { GS_MAP_FORMAT_TILED, N_ ("Tiled Maps"), { "tmx", "tmj", "json" } },
  { GS_MAP_FORMAT_MEGAMEK, N_ ("MegaMek Boards"), { "board" } },
  { GS_MAP_FORMAT_TEXT_MAPPER, N_ ("Text Mapper Maps"), { "txt" } },
  { GS_MAP_FORMAT_MOVING_AI, N_ ("Moving AI Maps"), { "map" } },
};

typedef struct
{
  const Kind *kind;
  GFile *file;
} Destination;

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
  gs_choose_file (window, _ ("Open Map"), NULL, (GtkFileFilter *const *) filters->pdata, callback,
                  user_data);
}

static void
destination_free (gpointer data)
{
  Destination *destination = data;

  g_clear_object (&destination->file);
  g_free (destination);
}

static void
finish (GTask *task, gboolean is_agreed)
{
  Destination *destination = g_task_get_task_data (task);

  if (is_agreed)
    g_task_return_pointer (task, g_steal_pointer (&destination->file), g_object_unref);
  else
    g_task_return_pointer (task, NULL, NULL);
}

static void
on_replace_answered (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;

  finish (task, g_str_equal (gs_ask_finish (result), "replace"));
}

/* The dialog has asked about the name that was typed, but not about this one. */
static void
add_ending (GTask *task, const char *ending)
{
  const GsResponse responses[] = {
    { "cancel", _ ("_Cancel") },
    { "replace", _ ("_Replace"), ADW_RESPONSE_DESTRUCTIVE },
    { NULL },
  };
  Destination *destination = g_task_get_task_data (task);
  g_autofree char *typed = g_file_get_uri (destination->file);
  g_autofree char *uri = g_strconcat (typed, ending, NULL);

  g_object_unref (destination->file);
  destination->file = g_file_new_for_uri (uri);

  g_autofree char *name = gs_file_get_name (destination->file);
  g_autofree char *body = g_strdup_printf (_ ("A file named “%s” already exists."), name);

  if (g_file_query_exists (destination->file, NULL))
    gs_ask (g_task_get_source_object (task), _ ("Replace File?"), body, NULL, responses,
            on_replace_answered, g_object_ref (task));
  else
    finish (task, TRUE);
}

static void
on_chosen (GObject *window, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  Destination *destination = g_task_get_task_data (task);
  g_autofree char *ending = g_strconcat (".", destination->kind->suffixes[0], NULL);
  GsMapFormat format = GS_MAP_FORMAT_GRIDSTEP;

  destination->file = gs_choose_file_finish (result);
  if (destination->file == NULL
      || (gs_map_format_for_file (destination->file, &format, NULL)
          && format == destination->kind->format))
    finish (task, destination->file != NULL);
  else if (!g_file_test ("/.flatpak-info", G_FILE_TEST_EXISTS))
    add_ending (task, ending);
  else
    {
      /* The sandbox is handed the one name that was typed. Any other would be lost on exit. */
      g_autofree char *body = g_strdup_printf (_ ("Choose a name that ends in “%s”."), ending);

      gs_show_error (GTK_WIDGET (window), _ ("Could Not Save the Map"), body);
      finish (task, FALSE);
    }
}

void
gs_choose_map_to_write (GtkWidget *window, GsMapFormat format, const char *title,
                        GAsyncReadyCallback callback, gpointer user_data)
{
  GTask *task = g_task_new (window, NULL, callback, user_data);
  Destination *destination = g_new0 (Destination, 1);
  const Kind *kind = kinds;

  while (kind->format != format)
    kind++;
  destination->kind = kind;
  g_task_set_task_data (task, destination, destination_free);

  g_autoptr (GtkFileFilter) filter = filter_new (_ (kind->name), kind, 1);
  g_autofree char *name =
      g_strconcat (title != NULL ? title : _ ("Untitled Map"), ".", kind->suffixes[0], NULL);

  gs_choose_file (window, format == GS_MAP_FORMAT_GRIDSTEP ? _ ("Save Map") : _ ("Export Map"),
                  name, (GtkFileFilter *const[]){ filter, NULL }, on_chosen, task);
}
