#include "config.h"

#include "ui/inputs/bands-dialog.h"

#include "core/base/amount-text.h"
#include "core/base/error.h"
#include "core/base/words.h"
#include "ui/forms/refusal.h"
#include "ui/inputs/band-rows.h"
#include "ui/inputs/option-rows.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/pager.h"
#include "ui/widgets/questions.h"
#include "ui/widgets/rows.h"
#include "ui/widgets/toasts.h"
#include "ui/widgets/wrap-box.h"

#include <glib/gi18n.h>

#define INPUT_NAME "bands"
#define LINES_PER_PAGE 8

typedef struct
{
  GtkWidget *row;
  GtkEditable *name;
  GtkEditable *limit;
  GtkEditable *note;
  GtkWidget *remove;
} BandLine;

#define GS_TYPE_BANDS_EDITOR (gs_bands_editor_get_type ())
G_DECLARE_FINAL_TYPE (GsBandsEditor, gs_bands_editor, GS, BANDS_EDITOR, AdwPreferencesPage)

struct _GsBandsEditor
{
  AdwPreferencesPage parent_instance;

  GsDocument *document;
  AdwPreferencesGroup *group;
  GtkLabel *problem;
  GsPager *pager;
  guint first;                 /* the band in the first line */
  GArray *lines;               /* BandLine */
  GArray *bands;               /* as the map had them when the lines were last read or made */
  gboolean has_limits_waiting; /* good numbers, which do not rise */
};

G_DEFINE_FINAL_TYPE (GsBandsEditor, gs_bands_editor, ADW_TYPE_PREFERENCES_PAGE)

static BandLine *
line_at (GsBandsEditor *self, guint position)
{
  return &g_array_index (self->lines, BandLine, position);
}

/* A name or a note that is only shown in translation stays as it is stored. */
static gboolean
append_band (GArray *bands, const BandLine *line, const GsBand *before, gint64 limit,
             GError **error)
{
  g_autofree char *name = g_strstrip (g_strdup (gtk_editable_get_text (line->name)));
  g_autofree char *shown_name = gs_band_name_to_display (before->name);
  const char *note = gtk_editable_get_text (line->note);

  return gs_bands_append (
      bands, limit, *name == '\0' || g_str_equal (name, shown_name) ? before->name : name,
      g_str_equal (note, gs_name_to_display (before->note)) ? before->note : note, error);
}

/* The line's limit, or that of @before if it is no good number. */
static gint64
read_limit (const BandLine *line, const GsBand *before, GError **error)
{
  gint64 limit = 0;

  return gs_count_parse (gtk_editable_get_text (line->limit), 1, GS_MAX_BAND_LIMIT, &limit, error)
             ? limit
             : before->limit;
}

/* Marks the line if @error is the first problem, which is then said with the band's name. */
static void
judge_line (const BandLine *line, const GError *error, char **problem)
{
  g_autofree char *name = g_strstrip (g_strdup (gtk_editable_get_text (line->name)));
  const gboolean is_bad = *problem == NULL && (error != NULL || *name == '\0');

  (is_bad ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (line->row, "error");
  gs_set_refusal (line->row, *name != '\0' ? name : _ ("Name"),
                  !is_bad         ? NULL
                  : *name != '\0' ? error->message
                                  : _ ("A name is needed"));
  if (is_bad)
    *problem = *name != '\0' ? g_strdup_printf ("%s: %s", name, error->message)
                             : g_strdup (_ ("A name is needed"));
}

/* Whatever is refused keeps its value from @before, and the rest counts. Limits are only good or
 * bad beside each other, so unless they rise they all wait. */
static void
read_lines (GsBandsEditor *self, const GArray *before)
{
  g_autoptr (GArray) typed = gs_bands_new ();
  g_autoptr (GArray) renamed = gs_bands_new ();
  g_autoptr (GsMap) map = gs_map_copy (gs_document_get_map (self->document));
  g_autofree char *problem = NULL;

  for (guint i = 0; i < before->len; i++)
    {
      const GsBand *band = &g_array_index (before, GsBand, i);
      g_autoptr (GError) error = NULL;

      if (i < self->first || i >= self->first + self->lines->len)
        {
          gs_bands_append (renamed, band->limit, band->name, band->note, NULL);
          if (!gs_bands_append (typed, band->limit, band->name, band->note, &error)
              && problem == NULL)
            judge_line (line_at (self, self->lines->len - 1), error, &problem);
          continue;
        }

      const BandLine *line = line_at (self, i - self->first);
      const gint64 limit = read_limit (line, band, &error);

      append_band (typed, line, band, limit, error == NULL ? &error : NULL);
      append_band (renamed, line, band, band->limit, NULL);
      judge_line (line, error, &problem);
      gtk_widget_set_sensitive (line->remove, before->len > 1);
    }
  self->has_limits_waiting = typed->len < before->len;

  /* Another page would take the place of what is still to be mended. */
  gtk_widget_set_sensitive (GTK_WIDGET (self->pager), problem == NULL);
  g_array_unref (self->bands);
  self->bands = g_array_ref (self->has_limits_waiting ? renamed : typed);
  gs_map_take_bands (map, gs_bands_copy (self->bands));
  gs_document_commit_map (self->document, map, INPUT_NAME);
  gtk_label_set_text (self->problem, problem != NULL ? problem : "");
  gs_form_model_set_problem (GS_FORM_MODEL (self->document), INPUT_NAME, problem);
}

static void
on_entry_changed (GsBandsEditor *self, GtkWidget *entry)
{
  GsFormModel *model = GS_FORM_MODEL (self->document);
  g_autofree char *input = g_strdup_printf ("%p", (void *) entry);
  GsScenario *before = gs_form_model_begin_key (model, input);

  read_lines (self, before->map->bands);
  gs_form_model_end_key (model, input, before);
}

static void on_remove_clicked (GsBandsEditor *self, GtkWidget *button);

static GtkEditable *
add_entry (GsBandsEditor *self, GtkWidget *box, const char *name, const char *text, int width)
{
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "text", text, "placeholder-text", name,
                                   "width-chars", MIN (width, 4), "max-width-chars", width, NULL);
  GtkEventController *focus = gtk_event_controller_focus_new ();

  gs_set_accessible_name (entry, name);
  g_signal_connect_swapped (entry, "changed", G_CALLBACK (on_entry_changed), self);
  g_signal_connect_object (entry, "activate", G_CALLBACK (gs_form_model_finish_edit),
                           self->document, G_CONNECT_SWAPPED);
  g_signal_connect_object (focus, "enter", G_CALLBACK (gs_form_model_finish_edit), self->document,
                           G_CONNECT_SWAPPED);
  gtk_widget_add_controller (entry, focus);
  gtk_box_append (GTK_BOX (box), entry);
  return GTK_EDITABLE (entry);
}

static void
add_line (GsBandsEditor *self, const GsBand *band)
{
  g_autofree char *name = gs_band_name_to_display (band->name);
  g_autofree char *limit = gs_amount_to_text (GS_WHOLE (band->limit));
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *fields = gs_wrap_box_new ();
  GtkWidget *range = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  BandLine line = { 0 };

  gtk_box_append (GTK_BOX (box), fields);
  gtk_box_append (GTK_BOX (fields), range);
  line.name = add_entry (self, range, _ ("Name"), name, 12);
  gtk_box_append (GTK_BOX (range), gtk_label_new (_ ("up to")));
  line.limit = add_entry (self, range, _ ("Limit"), limit, 5);
  line.note = add_entry (self, fields, _ ("Note"), gs_name_to_display (band->note), 24);
  line.remove = gs_icon_button_new ("user-trash-symbolic", _ ("Remove Band"), NULL);
  line.row = gs_holder_row_new (box);
  gtk_widget_set_hexpand (fields, TRUE);
  gtk_widget_set_valign (line.remove, GTK_ALIGN_CENTER);
  gtk_widget_add_css_class (fields, "fields");
  gtk_widget_add_css_class (box, "entry-line");
  gtk_box_append (GTK_BOX (box), line.remove);
  g_signal_connect_swapped (line.remove, "clicked", G_CALLBACK (on_remove_clicked), self);
  adw_preferences_group_add (self->group, line.row);
  g_array_append_val (self->lines, line);
}

static void
clear_lines (GsBandsEditor *self)
{
  for (guint i = 0; i < self->lines->len; i++)
    adw_preferences_group_remove (self->group, line_at (self, i)->row);
  g_array_set_size (self->lines, 0);
}

/* Adds the lines that the page lacks. Those that it has keep what was typed. */
static void
fill_page (GsBandsEditor *self, const GArray *bands)
{
  gs_pager_set_count (self->pager, bands->len);
  if (gs_pager_get_first (self->pager) != self->first)
    clear_lines (self);
  self->first = gs_pager_get_first (self->pager);
  for (guint i = self->first + self->lines->len; i < gs_pager_get_end (self->pager); i++)
    add_line (self, &g_array_index (bands, GsBand, i));
}

static void
on_page_turned (GsBandsEditor *self)
{
  fill_page (self, self->bands);
}

static void
on_remove_clicked (GsBandsEditor *self, GtkWidget *button)
{
  GtkWidget *row = gtk_widget_get_ancestor (button, GTK_TYPE_LIST_BOX_ROW);
  const guint position = (guint) gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (row));
  g_autoptr (GArray) bands = gs_bands_copy (self->bands);

  g_array_remove_index (bands, self->first + position);
  g_array_remove_index (self->lines, position);
  adw_preferences_group_remove (self->group, row);
  fill_page (self, bands);
  read_lines (self, bands);
}

/* The new band is as wide as the last. */
static void
on_add_clicked (GsBandsEditor *self)
{
  g_autoptr (GArray) bands = gs_bands_copy (gs_document_get_map (self->document)->bands);
  g_autoptr (GError) error = NULL;
  const GsBand *last = &g_array_index (bands, GsBand, bands->len - 1);

  if (!gs_bands_append (bands, 2 * last->limit - (bands->len > 1 ? last[-1].limit : 0), NULL, NULL,
                        &error))
    {
      gs_show_toast (GTK_WIDGET (self), error->message);
      return;
    }
  if (bands->len > self->first + LINES_PER_PAGE && gs_report_refusal (GTK_WIDGET (self)))
    return;
  gs_pager_set_count (self->pager, bands->len);
  gs_pager_turn_to (self->pager, bands->len - 1);
  fill_page (self, bands);
  read_lines (self, bands);
  gtk_widget_grab_focus (
      GTK_WIDGET (g_array_index (self->lines, BandLine, self->lines->len - 1).name));
}

static void
on_unmap (GsBandsEditor *self)
{
  gs_document_end_gesture (self->document);
  gs_form_model_set_problem (GS_FORM_MODEL (self->document), INPUT_NAME, NULL);
}

static void
gs_bands_editor_finalize (GObject *object)
{
  GsBandsEditor *self = GS_BANDS_EDITOR (object);

  g_object_unref (self->document);
  g_array_unref (self->lines);
  g_clear_pointer (&self->bands, g_array_unref);
  G_OBJECT_CLASS (gs_bands_editor_parent_class)->finalize (object);
}

static void
gs_bands_editor_class_init (GsBandsEditorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gs_bands_editor_finalize;
}

static void
gs_bands_editor_init (GsBandsEditor *self)
{
  GtkWidget *add = gs_icon_button_new ("list-add-symbolic", _ ("Add Band"), NULL);

  self->pager = gs_pager_new (LINES_PER_PAGE);
  self->lines = g_array_new (FALSE, FALSE, sizeof (BandLine));
  self->problem = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "margin-top", 6, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->problem), "error");
  self->group =
      ADW_PREFERENCES_GROUP (gs_group_new (_ ("Bands"), self->problem, self->pager, NULL));
  adw_preferences_group_set_description (
      self->group, _ ("Limits are in cells. A target is in the first band that reaches it."));
  adw_preferences_group_set_header_suffix (self->group, add);
  adw_preferences_page_add (ADW_PREFERENCES_PAGE (self), self->group);
  g_signal_connect_swapped (add, "clicked", G_CALLBACK (on_add_clicked), self);
  g_signal_connect_swapped (self->pager, "turned", G_CALLBACK (on_page_turned), self);
  g_signal_connect (self, "unmap", G_CALLBACK (on_unmap), NULL);
}

/* The map can change under the dialog: a file that was being read may arrive, for one. */
static void
follow_map (GsBandsEditor *self)
{
  const GArray *bands = gs_document_get_map (self->document)->bands;

  if (self->bands != NULL && gs_bands_equal (bands, self->bands))
    return;
  clear_lines (self);
  fill_page (self, bands);
  gtk_widget_set_sensitive (GTK_WIDGET (self->pager), TRUE);
  gtk_widget_set_sensitive (line_at (self, 0)->remove, bands->len > 1);
  g_clear_pointer (&self->bands, g_array_unref);
  self->bands = gs_bands_copy (bands);
  self->has_limits_waiting = FALSE;
  gtk_label_set_text (self->problem, "");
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
on_close_request (GsBandsEditor *self, GtkWidget *dialog)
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

  gs_ask (dialog, _ ("Discard the New Limits?"), body, NULL, responses, on_close_answered, NULL);
  return GDK_EVENT_STOP;
}

void
gs_bands_dialog_present (GtkWidget *parent, GsDocument *document)
{
  GsBandsEditor *self = g_object_new (GS_TYPE_BANDS_EDITOR, NULL);
  GtkWidget *minimum = gs_option_row_new (document, "minimum-range");
  AdwPreferencesGroup *near = ADW_PREFERENCES_GROUP (gs_group_new (_ ("Too Close"), minimum, NULL));

  self->document = g_object_ref (document);
  follow_map (self);
  g_signal_connect_object (document, "notify::owner", G_CALLBACK (follow_map), self,
                           G_CONNECT_SWAPPED);
  adw_preferences_group_set_description (
      near, _ ("A target at or inside the minimum range is flagged. 0 means no minimum."));
  adw_preferences_page_add (ADW_PREFERENCES_PAGE (self),
                            ADW_PREFERENCES_GROUP (gs_even_bands_group_new (document)));
  adw_preferences_page_add (ADW_PREFERENCES_PAGE (self), near);

  GtkWindow *dialog = gs_dialog_present (parent, _ ("Range Bands"), GTK_WIDGET (self), 720);

  g_signal_connect_object (dialog, "close-request", G_CALLBACK (on_close_request), self,
                           G_CONNECT_SWAPPED);
  gs_report_refusal_on_close (dialog);
}
