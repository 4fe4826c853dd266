#include "config.h"

#include "ui/import/sheet-group.h"

#include "ui/import/sheet-table.h"
#include "ui/widgets/rows.h"
#include "ui/widgets/wrap-box.h"

#include <glib/gi18n.h>

struct _GsSheetGroup
{
  GtkBox parent_instance;

  GsSheetChoices choices;
  GsSheetReading shown; /* without its texts. A row that differs from it was set by the user */

  GtkWidget *doubt;
  GtkLabel *question;
  GtkWidget *answers;
  GsSheetTable *table;
  AdwComboRow *kind;
  GtkAdjustment *first_line;
};

G_DEFINE_FINAL_TYPE (GsSheetGroup, gs_sheet_group, GTK_TYPE_BOX)

static guint changed_signal;

static void
choose (GsSheetGroup *self, const GsSheetChoices *change)
{
  gs_sheet_choices_update (&self->choices, change);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_answered (GsSheetGroup *self, GtkWidget *button)
{
  const gboolean is_first = button == gtk_widget_get_first_child (self->answers);

  choose (self, &self->shown.answers[is_first ? 0 : 1].change);
}

static void
on_kind_selected (GsSheetGroup *self)
{
  const GsSheetKind kind = adw_combo_row_get_selected (self->kind);

  if (kind == self->shown.kind)
    return;
  self->shown.kind = kind;
  choose (self, &(GsSheetChoices){ TRUE, kind });
}

static void
on_first_line_changed (GsSheetGroup *self)
{
  const gsize line = (gsize) gtk_adjustment_get_value (self->first_line);

  if (line == self->shown.first_line)
    return;
  self->shown.first_line = line;
  choose (self, &(GsSheetChoices){ .first_line = line });
}

static void
show_question (GsSheetGroup *self, const GsSheetReading *reading)
{
  GtkWidget *button = gtk_widget_get_first_child (self->answers);

  gtk_widget_set_visible (self->doubt, reading->question != NULL);
  gtk_label_set_text (self->question, reading->question != NULL ? reading->question : "");
  for (int i = 0; i < GS_MAX_ANSWERS; i++, button = gtk_widget_get_next_sibling (button))
    {
      const char *title = reading->answers[i].title;

      self->shown.answers[i] = reading->answers[i];
      gtk_button_set_label (GTK_BUTTON (button), title != NULL ? title : "");
      gtk_widget_set_visible (button, title != NULL);
    }
}

void
gs_sheet_group_show (GsSheetGroup *self, const GsSheetChoices *choices,
                     const GsSheetReading *reading)
{
  g_return_if_fail (GS_IS_SHEET_GROUP (self) && choices != NULL && reading != NULL);

  self->choices = *choices;
  self->shown.kind = reading->kind;
  self->shown.first_line = MAX (reading->first_line, 1);
  adw_combo_row_set_selected (self->kind, reading->kind);
  gtk_adjustment_set_value (self->first_line, (double) self->shown.first_line);
  show_question (self, reading);
  gs_sheet_table_show (self->table, reading);
  gtk_widget_set_visible (GTK_WIDGET (self->table),
                          reading->excerpt->len > 0
                              && (reading->kind == GS_SHEET_LIST || reading->question != NULL));
}

GsSheetChoices
gs_sheet_group_get_choices (GsSheetGroup *self)
{
  g_return_val_if_fail (GS_IS_SHEET_GROUP (self), (GsSheetChoices){ 0 });

  return self->choices;
}

static void
gs_sheet_group_class_init (GsSheetGroupClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  changed_signal = g_signal_new ("changed", GS_TYPE_SHEET_GROUP, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GS_RESOURCE_PATH "/import/sheet-group.ui");
  gtk_widget_class_bind_template_child (widget_class, GsSheetGroup, doubt);
  gtk_widget_class_bind_template_child (widget_class, GsSheetGroup, question);
  gtk_widget_class_bind_template_child (widget_class, GsSheetGroup, kind);
  gtk_widget_class_bind_template_child (widget_class, GsSheetGroup, first_line);
  gtk_widget_class_bind_template_child (widget_class, GsSheetGroup, answers);
  gtk_widget_class_bind_template_child (widget_class, GsSheetGroup, table);
  gtk_widget_class_bind_template_callback (widget_class, choose);
  gtk_widget_class_bind_template_callback (widget_class, on_answered);
  gtk_widget_class_bind_template_callback (widget_class, on_kind_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_first_line_changed);
}

static void
gs_sheet_group_init (GsSheetGroup *self)
{
  const char *const kinds[] = { _ (gs_sheet_kinds[GS_SHEET_GRID].title),
                                _ (gs_sheet_kinds[GS_SHEET_NUMBERED].title),
                                _ (gs_sheet_kinds[GS_SHEET_LIST].title), NULL };

  self->shown.first_line = 1;
  g_type_ensure (GS_TYPE_SHEET_TABLE);
  gtk_widget_init_template (GTK_WIDGET (self));
  gs_box_wrap (self->answers);
  gs_chooser_show (GTK_WIDGET (self->kind), kinds, GS_SHEET_GRID);
}
