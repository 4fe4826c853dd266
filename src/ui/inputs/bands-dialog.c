#include "config.h"

#include "ui/inputs/bands-dialog.h"

#include "core/amount-text.h"
#include "core/error.h"
#include "core/words.h"
#include "ui/inputs/option-rows.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/rows.h"
#include "ui/widgets/text-row.h"
#include "ui/widgets/toasts.h"

#include <glib/gi18n.h>

#define INPUT_NAME "bands"

typedef struct
{
  GtkWidget *row;
  GtkEditable *name;
  GtkEditable *limit;
  GtkEditable *note;
  GtkWidget *remove;
  char *stored_name; /* kept as long as the entry shows its translation */
  char *stored_note;
} BandLine;

#define GS_TYPE_BANDS_EDITOR (gs_bands_editor_get_type ())
G_DECLARE_FINAL_TYPE (GsBandsEditor, gs_bands_editor, GS, BANDS_EDITOR, AdwPreferencesPage)

struct _GsBandsEditor
{
  AdwPreferencesPage parent_instance;

  GsDocument *document;
  AdwPreferencesGroup *group;
  GtkLabel *problem;
  GArray *lines; /* BandLine */
};

G_DEFINE_FINAL_TYPE (GsBandsEditor, gs_bands_editor, ADW_TYPE_PREFERENCES_PAGE)

static void
clear_line (gpointer data)
{
  BandLine *line = data;

  g_free (line->stored_name);
  g_free (line->stored_note);
}

static gboolean
read_line (const BandLine *line, GArray *bands, GError **error)
{
  g_autofree char *name = g_strstrip (g_strdup (gtk_editable_get_text (line->name)));
  g_autofree char *shown_name = gs_band_name_to_display (line->stored_name);
  const char *note = gtk_editable_get_text (line->note);
  gint64 limit = 0;

  if (*name == '\0')
    return gs_fail (error, GS_ERROR_VALUE, _ ("A name is needed"));
  if (g_str_equal (note, gs_name_to_display (line->stored_note)))
    note = line->stored_note;
  if (gs_count_parse (gtk_editable_get_text (line->limit), 1, GS_MAX_BAND_LIMIT, &limit, error)
      && gs_bands_append (bands, limit, g_str_equal (name, shown_name) ? line->stored_name : name,
                          note, error))
    return TRUE;
  g_prefix_error (error, "%s: ", name);
  return FALSE;
}

/* The lines are read as a whole, because one limit is only good or bad beside the others. */
static void
on_lines_changed (GsBandsEditor *self)
{
  g_autoptr (GArray) bands = gs_bands_new ();
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < self->lines->len; i++)
    {
      const BandLine *line = &g_array_index (self->lines, BandLine, i);
      const gboolean is_bad = error == NULL && !read_line (line, bands, &error);

      (is_bad ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (line->row, "error");
      gtk_widget_set_sensitive (line->remove, self->lines->len > 1);
    }
  gtk_label_set_text (self->problem, error != NULL ? error->message : "");
  gs_document_set_problem (self->document, INPUT_NAME, error != NULL ? error->message : NULL);
  if (error != NULL)
    return;

  g_autoptr (GsMap) map = gs_map_copy (gs_document_get_map (self->document));

  gs_map_take_bands (map, g_steal_pointer (&bands));
  gs_document_commit (self->document, map, INPUT_NAME);
}

static void
on_remove_clicked (GsBandsEditor *self, GtkWidget *button)
{
  GtkWidget *row = gtk_widget_get_ancestor (button, GTK_TYPE_LIST_BOX_ROW);

  g_array_remove_index (self->lines, gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (row)));
  adw_preferences_group_remove (self->group, row);
  on_lines_changed (self);
}

static GtkEditable *
add_entry (GsBandsEditor *self, GtkWidget *box, const char *name, const char *text, int width)
{
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "text", text, "placeholder-text", name,
                                   "width-chars", width, "max-width-chars", width, NULL);

  gs_set_accessible_name (entry, name);
  g_signal_connect_swapped (entry, "changed", G_CALLBACK (on_lines_changed), self);
  gtk_box_append (GTK_BOX (box), entry);
  return GTK_EDITABLE (entry);
}

static void
add_line (GsBandsEditor *self, const GsBand *band)
{
  g_autofree char *name = gs_band_name_to_display (band->name);
  g_autofree char *limit = gs_amount_to_text (GS_WHOLE (band->limit));
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  BandLine line = { .stored_name = g_strdup (band->name), .stored_note = g_strdup (band->note) };

  line.name = add_entry (self, box, _ ("Name"), name, 12);
  gtk_box_append (GTK_BOX (box), gtk_label_new (_ ("up to")));
  line.limit = add_entry (self, box, _ ("Limit"), limit, 5);
  line.note = add_entry (self, box, _ ("Note"), gs_name_to_display (band->note), 12);
  line.remove = gs_icon_button_new ("user-trash-symbolic", _ ("Remove Band"), NULL);
  line.row = g_object_new (ADW_TYPE_PREFERENCES_ROW, "child", box, "activatable", FALSE,
                           "focusable", FALSE, NULL);
  gtk_widget_set_hexpand (GTK_WIDGET (line.note), TRUE);
  gtk_widget_add_css_class (box, "entry-line");
  gtk_box_append (GTK_BOX (box), line.remove);
  g_signal_connect_swapped (line.remove, "clicked", G_CALLBACK (on_remove_clicked), self);
  adw_preferences_group_add (self->group, line.row);
  g_array_append_val (self->lines, line);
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
  add_line (self, &g_array_index (bands, GsBand, bands->len - 1));
  on_lines_changed (self);
  gtk_widget_grab_focus (
      GTK_WIDGET (g_array_index (self->lines, BandLine, self->lines->len - 1).name));
}

static void
on_unmap (GsBandsEditor *self)
{
  gs_document_end_gesture (self->document);
  gs_document_set_problem (self->document, INPUT_NAME, NULL);
}

static void
gs_bands_editor_finalize (GObject *object)
{
  GsBandsEditor *self = GS_BANDS_EDITOR (object);

  g_object_unref (self->document);
  g_array_unref (self->lines);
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

  self->lines = g_array_new (FALSE, FALSE, sizeof (BandLine));
  g_array_set_clear_func (self->lines, clear_line);
  self->problem = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "margin-top", 6, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->problem), "error");
  self->group = ADW_PREFERENCES_GROUP (gs_group_new (_ ("Bands"), self->problem, NULL));
  adw_preferences_group_set_description (
      self->group, _ ("Limits are in cells. A target is in the first band that reaches it."));
  adw_preferences_group_set_header_suffix (self->group, add);
  adw_preferences_page_add (ADW_PREFERENCES_PAGE (self), self->group);
  g_signal_connect_swapped (add, "clicked", G_CALLBACK (on_add_clicked), self);
  g_signal_connect (self, "unmap", G_CALLBACK (on_unmap), NULL);
}

void
gs_bands_dialog_present (GtkWidget *parent, GsDocument *document)
{
  GsBandsEditor *self = g_object_new (GS_TYPE_BANDS_EDITOR, NULL);
  const GArray *bands = gs_document_get_map (document)->bands;
  GtkWidget *minimum = gs_number_row_new (document, "minimum-range");
  AdwPreferencesGroup *near = ADW_PREFERENCES_GROUP (gs_group_new (_ ("Too Close"), minimum, NULL));

  self->document = g_object_ref (document);
  for (guint i = 0; i < bands->len; i++)
    add_line (self, &g_array_index (bands, GsBand, i));
  gtk_widget_set_sensitive (g_array_index (self->lines, BandLine, 0).remove, bands->len > 1);
  gs_text_row_set_least (GS_TEXT_ROW (minimum), 0);
  adw_preferences_group_set_description (
      near, _ ("A target at or inside the minimum range is flagged. 0 means no minimum."));
  adw_preferences_page_add (ADW_PREFERENCES_PAGE (self), near);
  gs_dialog_present (parent, _ ("Range Bands"), GTK_WIDGET (self), 640);
}
