#include "config.h"

#include "ui/export/map-file-panel.h"

#include "io/base/safe-file.h"
#include "io/spreadsheet/spreadsheet.h"
#include "io/tiled/tmx-write.h"
#include "ui/export/file-preview.h"
#include "ui/files/file-dialogs.h"
#include "ui/forms/form.h"
#include "ui/forms/setting-row.h"
#include "ui/widgets/file-chooser.h"
#include "ui/widgets/file-ending.h"
#include "ui/widgets/rows.h"
#include "ui/widgets/toasts.h"

#include <glib/gi18n.h>

#define MEMORY_KEY "export-options"

#define GS_TYPE_MAP_FILE_PANEL (gs_map_file_panel_get_type ())
G_DECLARE_FINAL_TYPE (GsMapFilePanel, gs_map_file_panel, GS, MAP_FILE_PANEL, GsOutputPanel)

struct _GsMapFilePanel
{
  GsOutputPanel parent_instance;

  GsAnswer *answer;
  char *title;
  GsForm *form; /* of a Choice */
  GsFilePreview *preview;
};

G_DEFINE_FINAL_TYPE (GsMapFilePanel, gs_map_file_panel, GS_TYPE_OUTPUT_PANEL)

typedef struct
{
  int format; /* among the next two */
  gboolean has_tile_sheet;
  const GsMap *map;
} Choice;

static const GsMapFormat formats[] = { GS_MAP_FORMAT_SPREADSHEET, GS_MAP_FORMAT_TILED };
static const GsChoice format_choices[] = {
  { "spreadsheet", N_ ("Spreadsheet") },
  { "tiled", N_ ("Tiled") },
  { NULL },
};

static gboolean
offers_format (gconstpointer owner, int format)
{
  const Choice *choice = owner;

  return gs_map_format_can_hold (formats[format], choice->map);
}

/* A sandbox may write the file that was chosen, and none beside it. */
static gboolean
can_have_tile_sheet (gconstpointer owner)
{
  const Choice *choice = owner;

  return formats[choice->format] == GS_MAP_FORMAT_TILED && gs_can_add_ending ();
}

static const GsSetting settings[] = {
  { "map-format", N_ ("Format"), GS_FIELD (Choice, format), GS_AS_CHOICE (format_choices),
    .fallback = "spreadsheet", .offers = offers_format },
  { "tile-sheet", N_ ("Pictures in a File Beside It"), GS_FIELD (Choice, has_tile_sheet),
    GS_AS_FLAG, .help = N_ ("For game engines that cannot read tile pictures inside a map"),
    .fallback = "false", .applies = can_have_tile_sheet },
  { NULL },
};

typedef struct
{
  GtkWidget *window;
  GApplication *application; /* held while the file is written */
  GsAnswer *answer;
  GFile *file;
  gboolean has_tile_sheet;
} Export;

static void
export_free (Export *export)
{
  g_application_release (export->application);
  g_object_unref (export->application);
  g_object_unref (export->window);
  gs_answer_unref (export->answer);
  g_object_unref (export->file);
  g_free (export);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Export, export_free)

static void
write_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Export *export = data;
  GError *error = NULL;

  if ((export->has_tile_sheet ? gs_map_save_with_tile_sheet
                              : gs_map_save) (export->answer->scenario, export->file, NULL, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_written (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (Export) export = user_data;
  g_autoptr (GError) error = NULL;
  g_autofree char *name = gs_file_get_name (export->file);
  g_autofree char *news = g_strdup_printf (_ ("Exported “%s”"), name);
  GtkWidget *window = gtk_widget_get_realized (export->window) ? export->window : NULL;

  if (!g_task_propagate_boolean (G_TASK (result), &error))
    gs_show_write_failure (export->window, _ ("Could Not Export the Map"), error);
  else if (window != NULL)
    gs_show_toast (window, news);
}

static void
write_map (GsMapFilePanel *self, GFile *file)
{
  const Choice *choice = gs_form_get (self->form);
  Export *export = g_new (Export, 1);
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_written, export);

  *export = (Export){
    .window = g_object_ref (GTK_WIDGET (gs_output_panel_get_main_window (GS_OUTPUT_PANEL (self)))),
    .application = g_object_ref (g_application_get_default ()),
    .answer = gs_answer_ref (self->answer),
    .file = g_object_ref (file),
    .has_tile_sheet = choice->has_tile_sheet,
  };
  g_application_hold (export->application);
  g_task_set_task_data (task, export, NULL);
  g_task_run_in_thread (task, write_in_thread);
  for (const GsSetting *setting = settings; setting->key != NULL; setting++)
    gs_form_remember (self->form, MEMORY_KEY, setting->key);
  gs_output_panel_close (GS_OUTPUT_PANEL (self));
}

static void
on_sheet_claimed (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GFile) file = user_data;
  g_autoptr (GFile) sheet = gs_choose_file_finish (result);

  if (sheet != NULL && gtk_widget_get_realized (GTK_WIDGET (source)))
    write_map (GS_MAP_FILE_PANEL (source), file);
}

static void
on_chosen (GObject *source, GAsyncResult *result, gpointer user_data)
{
  GsMapFilePanel *self = GS_MAP_FILE_PANEL (source);
  g_autoptr (GFile) file = gs_choose_file_finish (result);

  if (file == NULL || !gtk_widget_get_realized (GTK_WIDGET (self)))
    return;

  const Choice *choice = gs_form_get (self->form);
  g_autoptr (GFile) sheet = gs_map_get_tile_sheet (file);

  if (choice->has_tile_sheet)
    gs_claim_file (GTK_WIDGET (self), sheet, on_sheet_claimed, g_steal_pointer (&file));
  else
    write_map (self, file);
}

static GsMapFormat
get_format (const GsMapFilePanel *self)
{
  const Choice *choice = gs_form_get (self->form);

  return formats[choice->format];
}

static void
gs_map_file_panel_run (GsOutputPanel *panel)
{
  const GsMapFilePanel *self = GS_MAP_FILE_PANEL (panel);

  gs_choose_map_to_write (GTK_WIDGET (panel), get_format (self), NULL, self->title, on_chosen,
                          NULL);
}

static gboolean
write_preview (GOutputStream *stream, gpointer user_data, GError **error)
{
  const GsMapFilePanel *self = user_data;
  const Choice *choice = gs_form_get (self->form);
  g_autofree char *sheet =
      choice->has_tile_sheet
          ? g_strconcat (self->title != NULL ? self->title : _ ("Untitled Map"), "-tiles.png", NULL)
          : NULL;

  return get_format (self) == GS_MAP_FORMAT_TILED
             ? gs_tmx_write (self->answer->scenario, sheet, stream, NULL, error)
             : gs_spreadsheet_write (self->answer->scenario, ',', stream, NULL, error);
}

static void
update (GsMapFilePanel *self)
{
  g_autoptr (GError) error = NULL;
  const gboolean is_good = gs_file_preview_show_text (self->preview, write_preview, self, &error);
  const char *summary = get_format (self) == GS_MAP_FORMAT_TILED
                            ? _ ("The terrain as a TMX map for the Tiled editor")
                            : _ ("The terrain as a CSV grid for a spreadsheet");

  g_object_set (self, "summary", summary, "problem", is_good ? NULL : error->message, NULL);
}

GsOutputPanel *
gs_map_file_panel_new (const GsPageContents *contents)
{
  g_return_val_if_fail (contents != NULL, NULL);

  if (contents->answer == NULL)
    return NULL;

  GsMapFilePanel *self = g_object_new (GS_TYPE_MAP_FILE_PANEL, NULL);
  const GsMap *map = contents->answer->scenario->map;
  GtkWidget *box =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 12, NULL);
  GtkWidget *loss =
      g_object_new (GTK_TYPE_LABEL, "label", gs_map_describe_loss (map, GS_MAP_FORMAT_SPREADSHEET),
                    "wrap", TRUE, "xalign", 0.0, NULL);

  self->answer = gs_answer_ref (contents->answer);
  self->title = g_strdup (contents->title);
  self->form = gs_form_new (settings, &(Choice){ .map = map }, sizeof (Choice));
  self->preview = g_object_new (GS_TYPE_FILE_PREVIEW, NULL);
  gs_form_recall (self->form, MEMORY_KEY);
  gtk_box_append (GTK_BOX (box),
                  gs_group_new ("", gs_form_row_new (self->form, settings->key),
                                gs_setting_row_explain (gs_form_row_new (self->form, "tile-sheet")),
                                NULL));
  gtk_box_append (GTK_BOX (box), loss);
  gs_output_panel_fill (GS_OUTPUT_PANEL (self), box, GTK_WIDGET (self->preview));

  g_signal_connect (self, "map", G_CALLBACK (update), NULL);
  g_signal_connect_object (self->form, "notify::owner", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  return GS_OUTPUT_PANEL (self);
}

static void
gs_map_file_panel_finalize (GObject *object)
{
  GsMapFilePanel *self = GS_MAP_FILE_PANEL (object);

  g_object_unref (self->form);
  gs_answer_unref (self->answer);
  g_free (self->title);
  G_OBJECT_CLASS (gs_map_file_panel_parent_class)->finalize (object);
}

static void
gs_map_file_panel_class_init (GsMapFilePanelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gs_map_file_panel_finalize;
  GS_OUTPUT_PANEL_CLASS (klass)->run = gs_map_file_panel_run;
}

static void
gs_map_file_panel_init (GsMapFilePanel *self)
{
}
