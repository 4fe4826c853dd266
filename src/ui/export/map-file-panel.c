#include "config.h"

#include "ui/export/map-file-panel.h"

#include "io/base/safe-file.h"
#include "io/spreadsheet/spreadsheet.h"
#include "io/tiled/tmx-write.h"
#include "ui/document/worker.h"
#include "ui/export/file-preview.h"
#include "ui/files/file-dialogs.h"
#include "ui/forms/form.h"
#include "ui/forms/setting-row.h"
#include "ui/widgets/file-chooser.h"
#include "ui/widgets/toasts.h"

#include <glib/gi18n.h>

#define MEMORY_KEY "export-options"

#define GS_TYPE_MAP_FILE_PANEL (gs_map_file_panel_get_type ())
G_DECLARE_FINAL_TYPE (GsMapFilePanel, gs_map_file_panel, GS, MAP_FILE_PANEL, GsOutputPanel)

struct _GsMapFilePanel
{
  GsOutputPanel parent_instance;

  AdwPreferencesGroup *group;
  GtkLabel *loss;
  GsFilePreview *preview;

  GsAnswer *answer;
  char *title;
  GsForm *form; /* of a Choice */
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
  GsAnswer *answer;
  GFile *file;
  gboolean has_tile_sheet;
} Write;

static void
write_map (gpointer data, GCancellable *cancellable, GError **error)
{
  const Write *write = data;

  if (write->has_tile_sheet)
    gs_map_save_with_tile_sheet (write->answer->scenario, write->file, NULL, error);
  else
    gs_map_save (write->answer->scenario, write->file, NULL, error);
}

static void
on_written (gpointer owner, gpointer data, const GError *error)
{
  g_autoptr (GtkWidget) window = owner;
  const Write *write = data;
  g_autofree char *name = gs_file_get_name (write->file);
  g_autofree char *news = g_strdup_printf (_ ("Exported “%s”"), name);

  if (error != NULL)
    gs_show_write_failure (window, _ ("Could Not Export the Map"), error);
  else if (gtk_widget_get_realized (window))
    gs_show_toast (window, news);
}

static void
write_clear (gpointer data)
{
  const Write *write = data;

  gs_answer_unref (write->answer);
  g_object_unref (write->file);
}

static void
start_writing (GsMapFilePanel *self, GFile *file)
{
  static const GsJobType job = { sizeof (Write), write_map, on_written, write_clear };
  const Choice *choice = gs_form_get (self->form);
  const Write write = { gs_answer_ref (self->answer), g_object_ref (file), choice->has_tile_sheet };

  gs_job_run_to_end (&job, &write,
                     g_object_ref (gs_output_panel_get_main_window (GS_OUTPUT_PANEL (self))));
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
    start_writing (GS_MAP_FILE_PANEL (source), file);
}

static void
on_chosen (GObject *source, GAsyncResult *result, gpointer user_data)
{
  GsMapFilePanel *self = GS_MAP_FILE_PANEL (source);
  g_autoptr (GFile) file = gs_choose_file_finish (result);

  if (file == NULL)
    return;

  const Choice *choice = gs_form_get (self->form);
  g_autoptr (GFile) sheet = gs_map_get_tile_sheet (file);

  if (choice->has_tile_sheet)
    gs_claim_file (GTK_WIDGET (self), sheet, on_sheet_claimed, g_steal_pointer (&file));
  else
    start_writing (self, file);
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
write_preview (GOutputStream *stream, gpointer user_data, GCancellable *cancellable, GError **error)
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
  g_return_val_if_fail (contents != NULL && contents->answer != NULL, NULL);

  GsMapFilePanel *self = g_object_new (GS_TYPE_MAP_FILE_PANEL, NULL);
  const GsMap *map = contents->answer->scenario->map;

  self->answer = gs_answer_ref (contents->answer);
  self->title = g_strdup (contents->title);
  self->form = gs_form_new (settings, &(Choice){ .map = map }, sizeof (Choice));
  gs_form_recall (self->form, MEMORY_KEY);
  adw_preferences_group_add (self->group, gs_form_row_new (self->form, "map-format"));
  adw_preferences_group_add (self->group,
                             gs_setting_row_explain (gs_form_row_new (self->form, "tile-sheet")));
  gtk_label_set_text (self->loss, gs_map_describe_loss (map, GS_MAP_FORMAT_SPREADSHEET));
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
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gs_map_file_panel_finalize;
  GS_OUTPUT_PANEL_CLASS (klass)->run = gs_map_file_panel_run;
  g_type_ensure (GS_TYPE_FILE_PREVIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GS_RESOURCE_PATH "/export/map-file-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, GsMapFilePanel, group);
  gtk_widget_class_bind_template_child (widget_class, GsMapFilePanel, loss);
  gtk_widget_class_bind_template_child (widget_class, GsMapFilePanel, preview);
  gtk_widget_class_bind_template_callback (widget_class, update);
}

static void
gs_map_file_panel_init (GsMapFilePanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
