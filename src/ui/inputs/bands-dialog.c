#include "config.h"

#include "ui/inputs/bands-dialog.h"

#include "core/base/amount-text.h"
#include "core/base/words.h"
#include "ui/forms/refusal.h"
#include "ui/inputs/option-rows.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/list-editor.h"
#include "ui/widgets/questions.h"
#include "ui/widgets/toasts.h"
#include "ui/widgets/wrap-box.h"

#include <glib/gi18n.h>

#define INPUT_NAME "bands"
#define ROWS_PER_PAGE 8

#define GS_TYPE_BANDS_DIALOG (gs_bands_dialog_get_type ())
G_DECLARE_FINAL_TYPE (GsBandsDialog, gs_bands_dialog, GS, BANDS_DIALOG, GsDialog)

struct _GsBandsDialog
{
  GsDialog parent_instance;

  GtkLabel *problem;
  GsListEditor *editor;
  AdwPreferencesGroup *even;
  AdwPreferencesGroup *near;

  GsDocument *document;
  GArray *bands;               /* as the map had them when the rows were last read or made */
  GtkStringList *keys;         /* a serial number for each, so that a row stays with its band */
  gboolean has_limits_waiting; /* good numbers, which do not rise */
};

G_DEFINE_FINAL_TYPE (GsBandsDialog, gs_bands_dialog, GS_TYPE_DIALOG)

#define GS_TYPE_BAND_ROW (gs_band_row_get_type ())
G_DECLARE_FINAL_TYPE (GsBandRow, gs_band_row, GS, BAND_ROW, AdwPreferencesRow)

struct _GsBandRow
{
  AdwPreferencesRow parent_instance;

  GtkWidget *fields;
  GtkEditable *name;
  GtkEditable *limit;
  GtkEditable *note;
  GtkWidget *remove;

  GsBandsDialog *dialog; /* NULL while the row is being filled */
};

G_DEFINE_FINAL_TYPE (GsBandRow, gs_band_row, ADW_TYPE_PREFERENCES_ROW)

/* A name or a note that is only shown in translation stays as it is stored. */
static gboolean
append_band (GArray *bands, GsBandRow *row, const GsBand *before, gint64 limit, GError **error)
{
  g_autofree char *name = g_strstrip (g_strdup (gtk_editable_get_text (row->name)));
  g_autofree char *shown_name = gs_band_name_to_display (before->name);
  const char *note = gtk_editable_get_text (row->note);

  return gs_bands_append (
      bands, limit, *name == '\0' || g_str_equal (name, shown_name) ? before->name : name,
      g_str_equal (note, gs_name_to_display (before->note)) ? before->note : note, error);
}

/* Marks the row if @error is the first problem, which is then said with the band's name. */
static void
judge_row (GsBandRow *row, const GError *error, char **problem)
{
  g_autofree char *name = g_strstrip (g_strdup (gtk_editable_get_text (row->name)));
  const gboolean has_name = *name != '\0';
  const char *cause = error != NULL ? error->message : NULL;

  if (!has_name)
    cause = _ ("A name is needed");
  if (*problem != NULL)
    cause = NULL;
  gs_set_style (GTK_WIDGET (row), "error", cause != NULL);
  gs_set_refusal (GTK_WIDGET (row), has_name ? name : _ ("Name"), cause);
  if (cause != NULL)
    *problem = has_name ? g_strdup_printf ("%s: %s", name, cause) : g_strdup (cause);
}

static void
show_problem (GsBandsDialog *self, const char *problem)
{
  /* Another page would take the place of what is still to be mended. */
  gtk_widget_set_sensitive (GTK_WIDGET (self->editor), problem == NULL);
  gtk_label_set_text (self->problem, problem != NULL ? problem : "");
  gs_form_model_set_problem (GS_FORM_MODEL (self->document), INPUT_NAME, problem);
}

/* Whatever is refused keeps its value from @before, and the rest counts. Limits are only good or
 * bad beside each other, so unless they rise they all wait. */
static void
read_rows (GsBandsDialog *self, const GArray *before)
{
  g_autoptr (GArray) typed = gs_bands_new ();
  g_autoptr (GArray) renamed = gs_bands_new ();
  g_autoptr (GsMap) map = gs_map_copy (gs_document_get_map (self->document));
  g_autofree char *problem = NULL;
  GsBandRow *last = NULL;

  for (guint i = 0; i < before->len; i++)
    {
      const GsBand *band = &g_array_index (before, GsBand, i);
      GsBandRow *row = GS_BAND_ROW (gs_list_editor_get_row (self->editor, i));
      g_autoptr (GError) error = NULL;

      /* A band on a later page can only be wrong because of the last row on this one. */
      if (row == NULL)
        {
          gs_bands_append (renamed, band->limit, band->name, band->note, NULL);
          if (!gs_bands_append (typed, band->limit, band->name, band->note, &error)
              && problem == NULL && last != NULL)
            judge_row (last, error, &problem);
          continue;
        }

      gint64 limit = 0;

      if (!gs_count_parse (gtk_editable_get_text (row->limit), 1, GS_MAX_BAND_LIMIT, &limit,
                           &error))
        limit = band->limit;
      append_band (typed, row, band, limit, error == NULL ? &error : NULL);
      append_band (renamed, row, band, band->limit, NULL);
      judge_row (row, error, &problem);
      last = row;
    }
  self->has_limits_waiting = typed->len < before->len;
  g_array_unref (self->bands);
  self->bands = g_array_ref (self->has_limits_waiting ? renamed : typed);
  gs_map_take_bands (map, gs_bands_copy (self->bands));
  gs_document_commit_map (self->document, map, INPUT_NAME);
  show_problem (self, problem);
}

static void
on_entry_changed (GtkWidget *entry, GsBandRow *row)
{
  if (row->dialog == NULL)
    return;

  GsFormModel *model = GS_FORM_MODEL (row->dialog->document);
  g_autofree char *input = g_strdup_printf ("%p", (void *) entry);
  GsScenario *before = gs_form_model_begin_key (model, input);

  read_rows (row->dialog, before->map->bands);
  gs_form_model_end_key (model, input, before);
}

static void
finish_edit (GsBandRow *row)
{
  gs_form_model_finish_edit (GS_FORM_MODEL (row->dialog->document));
}

static void
on_remove_clicked (GsBandRow *row)
{
  GsBandsDialog *self = row->dialog;
  const guint position = gs_list_editor_get_position (self->editor, GTK_WIDGET (row));

  g_array_remove_index (self->bands, position);
  gtk_string_list_remove (self->keys, position);
  read_rows (self, self->bands);
}

static void
gs_band_row_class_init (GsBandRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               GS_RESOURCE_PATH "/inputs/band-row.ui");
  gtk_widget_class_bind_template_child (widget_class, GsBandRow, fields);
  gtk_widget_class_bind_template_child (widget_class, GsBandRow, name);
  gtk_widget_class_bind_template_child (widget_class, GsBandRow, limit);
  gtk_widget_class_bind_template_child (widget_class, GsBandRow, note);
  gtk_widget_class_bind_template_child (widget_class, GsBandRow, remove);
  gtk_widget_class_bind_template_callback (widget_class, on_entry_changed);
  gtk_widget_class_bind_template_callback (widget_class, finish_edit);
  gtk_widget_class_bind_template_callback (widget_class, on_remove_clicked);
}

static void
gs_band_row_init (GsBandRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gs_box_wrap (self->fields);
}

static GsBandRow *
create_row (GsBandsDialog *self, guint position)
{
  const GsBand *band = &g_array_index (self->bands, GsBand, position);
  g_autofree char *name = gs_band_name_to_display (band->name);
  g_autofree char *limit = gs_amount_to_text (GS_WHOLE (band->limit));
  GsBandRow *row = g_object_new (GS_TYPE_BAND_ROW, NULL);

  gtk_editable_set_text (row->name, name);
  gtk_editable_set_text (row->limit, limit);
  gtk_editable_set_text (row->note, gs_name_to_display (band->note));
  row->dialog = self;
  return row;
}

static void
bind_row (GsBandsDialog *self, GsBandRow *row)
{
  gtk_widget_set_sensitive (row->remove, self->bands->len > 1);
}

static void
add_key (GsBandsDialog *self)
{
  static guint serial;

  gtk_string_list_take (self->keys, g_strdup_printf ("%u", serial++));
}

/* The new band is as wide as the last. */
static void
on_add_clicked (GsBandsDialog *self)
{
  const guint position = self->bands->len;
  const GsBand *last = &g_array_index (self->bands, GsBand, position - 1);
  const gboolean is_on_page =
      position % ROWS_PER_PAGE > 0 && gs_list_editor_get_row (self->editor, position - 1) != NULL;
  g_autoptr (GError) error = NULL;

  if (!gs_bands_append (self->bands, 2 * last->limit - (position > 1 ? last[-1].limit : 0), NULL,
                        NULL, &error))
    gs_show_toast (GTK_WIDGET (self), error->message);
  else if (!is_on_page && gs_report_refusal (GTK_WIDGET (self)))
    g_array_remove_index (self->bands, position);
  else
    {
      add_key (self);
      gs_list_editor_turn_to (self->editor, position);
      read_rows (self, self->bands);
      gtk_widget_grab_focus (
          GTK_WIDGET (GS_BAND_ROW (gs_list_editor_get_row (self->editor, position))->name));
    }
}

/* The map can change under the dialog: a file that was being read may arrive, for one. */
static void
follow_map (GsBandsDialog *self)
{
  const GArray *bands = gs_document_get_map (self->document)->bands;

  if (self->bands != NULL && gs_bands_equal (bands, self->bands))
    return;
  g_clear_pointer (&self->bands, g_array_unref);
  g_clear_object (&self->keys);
  self->bands = gs_bands_copy (bands);
  self->keys = gtk_string_list_new (NULL);
  for (guint i = 0; i < bands->len; i++)
    add_key (self);
  gs_list_editor_set_model (self->editor, G_LIST_MODEL (self->keys));
  self->has_limits_waiting = FALSE;
  show_problem (self, NULL);
}

static void
on_unmap (GsBandsDialog *self)
{
  gs_document_end_gesture (self->document);
  gs_form_model_set_problem (GS_FORM_MODEL (self->document), INPUT_NAME, NULL);
}

static void
destroy_window (gpointer data)
{
  g_autoptr (GtkWindow) window = data;

  gtk_window_destroy (window);
}

/* The question must be gone before its parent is. */
static void
on_close_answered (GObject *dialog, GAsyncResult *result, gpointer user_data)
{
  if (g_str_equal (gs_ask_finish (result), "discard"))
    g_idle_add_once (destroy_window, g_object_ref (dialog));
}

static gboolean
on_close_request (GsBandsDialog *self)
{
  const GsResponse responses[] = {
    { "cancel", _ ("_Keep Editing"), ADW_RESPONSE_SUGGESTED },
    { "discard", _ ("_Discard Limits"), ADW_RESPONSE_DESTRUCTIVE },
    { NULL },
  };

  if (!self->has_limits_waiting)
    return GDK_EVENT_PROPAGATE;

  g_autofree char *body = g_strdup_printf ("%s\n\n%s", gtk_label_get_text (self->problem),
                                           _ ("Names and notes are kept either way."));

  gs_ask (GTK_WIDGET (self), _ ("Discard the New Limits?"), body, NULL, responses,
          on_close_answered, NULL);
  return GDK_EVENT_STOP;
}

static void
gs_bands_dialog_finalize (GObject *object)
{
  GsBandsDialog *self = GS_BANDS_DIALOG (object);

  g_object_unref (self->document);
  g_array_unref (self->bands);
  g_object_unref (self->keys);
  G_OBJECT_CLASS (gs_bands_dialog_parent_class)->finalize (object);
}

static void
gs_bands_dialog_class_init (GsBandsDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gs_bands_dialog_finalize;
  g_type_ensure (GS_TYPE_LIST_EDITOR);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GS_RESOURCE_PATH "/inputs/bands-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, GsBandsDialog, problem);
  gtk_widget_class_bind_template_child (widget_class, GsBandsDialog, editor);
  gtk_widget_class_bind_template_child (widget_class, GsBandsDialog, even);
  gtk_widget_class_bind_template_child (widget_class, GsBandsDialog, near);
  gtk_widget_class_bind_template_callback (widget_class, create_row);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);
  gtk_widget_class_bind_template_callback (widget_class, on_add_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_unmap);
  gtk_widget_class_bind_template_callback (widget_class, on_close_request);
}

static void
gs_bands_dialog_init (GsBandsDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_object_set (self->editor, "page-size", ROWS_PER_PAGE, NULL);
}

/* Bands that all have one width, as the two numbers that give them. */
typedef struct
{
  gint64 width;
  gint64 count;
} EvenBands;

static gboolean
parse_even_bands (const GsSetting *setting, gpointer owner, const char *text, GError **error)
{
  GsMap *map = gs_map_of (owner);
  EvenBands even = { gs_bands_get_width (map->bands), map->bands->len };
  GArray *bands = gs_setting_parse_by_kind (setting, &even, text, error)
                      ? gs_bands_new_even (even.width, even.count, map->bands, error)
                      : NULL;

  if (bands != NULL)
    gs_map_take_bands (map, bands);
  return bands != NULL;
}

static char *
format_even_bands (const GsSetting *setting, gconstpointer owner)
{
  const GsMap *map = gs_map_of (owner);

  return gs_setting_format_by_kind (
      setting, &(EvenBands){ gs_bands_get_width (map->bands), map->bands->len });
}

static gboolean
has_even_bands (gconstpointer owner)
{
  const GsMap *map = gs_map_of (owner);

  return gs_bands_get_width (map->bands) > 0;
}

static const GsSetting band_width = { "band-width", N_ ("Band Width"), GS_FIELD (EvenBands, width),
                                      GS_AS_COUNT (1, GS_MAX_STEPS),
                                      GS_AS_TEXT (parse_even_bands, format_even_bands) };
static const GsSetting band_count = { "band-count", N_ ("Bands"), GS_FIELD (EvenBands, count),
                                      GS_AS_COUNT (1, GS_MAX_BANDS),
                                      GS_AS_TEXT (parse_even_bands, format_even_bands) };

void
gs_bands_dialog_present (GtkWidget *parent, GsDocument *document)
{
  GsBandsDialog *self =
      g_object_new (GS_TYPE_BANDS_DIALOG, "transient-for", gs_get_window (parent), NULL);
  GsFormModel *model = GS_FORM_MODEL (document);
  GtkWidget *width = gs_setting_row_new (model, &band_width);

  self->document = g_object_ref (document);
  follow_map (self);
  g_signal_connect_object (document, "notify::owner", G_CALLBACK (follow_map), self,
                           G_CONNECT_SWAPPED);

  g_object_set (width, "subtitle", _ ("In cells"), NULL);
  adw_preferences_group_add (self->even, width);
  adw_preferences_group_add (self->even, gs_setting_row_new (model, &band_count));
  gs_bind_visible (GTK_WIDGET (self->even), model, has_even_bands);
  adw_preferences_group_add (self->near, gs_option_row_new (document, "minimum-range"));
  gs_report_refusal_on_close (GTK_WINDOW (self));
  gs_dialog_show (GTK_WINDOW (self), 720);
}
