#include "config.h"

#include "ui/import/sheet-group.h"

#include "ui/widgets/rows.h"
#include "ui/widgets/wrap-box.h"

#include <glib/gi18n.h>

#define N_ANSWERS 2

struct _GsSheetGroup
{
  GtkBox parent_instance;

  GsSheetChoices choices;
  GsSheetReading shown; /* without its texts. A row that differs from it was set by the user */

  GtkWidget *doubt;
  GtkLabel *question;
  GtkButton *answers[N_ANSWERS];
  AdwComboRow *kind;
  GtkAdjustment *first_line;
  AdwExpanderRow *columns;
  AdwComboRow *roles[GS_N_ROLES];
};

G_DEFINE_FINAL_TYPE (GsSheetGroup, gs_sheet_group, GTK_TYPE_BOX)

static guint changed_signal;

static void
choose_kind (GsSheetGroup *self, GsSheetKind kind)
{
  self->choices = (GsSheetChoices){ TRUE, kind, self->choices.first_line };
  self->shown.kind = kind;
  g_signal_emit (self, changed_signal, 0);
}

static void
choose_first_line (GsSheetGroup *self, gsize line)
{
  self->choices.first_line = self->shown.first_line = line;
  g_signal_emit (self, changed_signal, 0);
}

static void
on_answered (GsSheetGroup *self, GtkButton *button)
{
  const GsSheetAnswer *answer = &self->shown.answers[button == self->answers[1]];

  if (answer->first_line != 0)
    choose_first_line (self, answer->first_line);
  else
    choose_kind (self, answer->kind);
}

static void
on_kind_selected (GsSheetGroup *self)
{
  if (adw_combo_row_get_selected (self->kind) != self->shown.kind)
    choose_kind (self, adw_combo_row_get_selected (self->kind));
}

static void
on_first_line_changed (GsSheetGroup *self)
{
  const gsize line = (gsize) gtk_adjustment_get_value (self->first_line);

  if (line != self->shown.first_line)
    choose_first_line (self, line);
}

static void
on_column_selected (GsSheetGroup *self, GParamSpec *pspec, AdwComboRow *row)
{
  const guint column = adw_combo_row_get_selected (row);
  GsRole role = 0;

  while (self->roles[role] != row)
    role++;
  if (column == self->shown.columns[role] || column == GTK_INVALID_LIST_POSITION)
    return;

  g_autofree char *position = g_strdup_printf ("%u", column);
  const char *choice = column != 0 ? g_intern_string (position) : GS_NO_COLUMN;

  /* The latest choice overrules those that it contradicts. */
  for (GsRole other = 0; other < GS_N_ROLES && column != 0; other++)
    if (self->choices.columns[other] == choice || gs_roles_are_rivals (role, other))
      self->choices.columns[other] = NULL;
  self->choices.columns[role] = choice;
  self->shown.columns[role] = column;
  g_signal_emit (self, changed_signal, 0);
}

static void
show_columns (GsSheetGroup *self, const GsSheetReading *reading)
{
  g_autoptr (GPtrArray) titles = g_ptr_array_new_null_terminated (0, NULL, TRUE);
  g_autoptr (GString) summary = g_string_new (NULL);

  g_ptr_array_add (titles, _ ("None"));
  g_ptr_array_extend (titles, reading->titles, NULL, NULL);
  for (GsRole role = 0; role < GS_N_ROLES; role++)
    {
      const guint column = reading->columns[role] < titles->len ? reading->columns[role] : 0;

      self->shown.columns[role] = column;
      gs_chooser_show (GTK_WIDGET (self->roles[role]), (const char *const *) titles->pdata, column);
      gtk_widget_set_visible (GTK_WIDGET (self->roles[role]),
                              role <= GS_ROLE_TEAM || reading->columns[GS_ROLE_TEAM] != 0);
      if (column == 0)
        continue;
      g_string_append (summary, summary->len > 0 ? " · " : "");
      /* Translators: what a spreadsheet's column gives, and its heading: Terrain from “Biome”. */
      g_string_append_printf (summary, _ ("%s from “%s”"), _ (gs_sheet_roles[role].title),
                              (const char *) titles->pdata[column]);
    }

  g_autofree char *markup = g_markup_escape_text (summary->str, -1);

  adw_expander_row_set_subtitle (self->columns, markup);
  gtk_widget_set_visible (GTK_WIDGET (self->columns), reading->kind == GS_SHEET_LIST);
  if (reading->question != NULL && reading->answers[0].title == NULL)
    adw_expander_row_set_expanded (self->columns, TRUE);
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
  show_columns (self, reading);

  gtk_widget_set_visible (self->doubt, reading->question != NULL);
  gtk_label_set_text (self->question, reading->question != NULL ? reading->question : "");
  for (int i = 0; i < N_ANSWERS; i++)
    {
      const char *title = reading->answers[i].title;

      self->shown.answers[i] = reading->answers[i];
      gtk_button_set_label (self->answers[i], title != NULL ? title : "");
      gtk_widget_set_visible (GTK_WIDGET (self->answers[i]), title != NULL);
    }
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
  gtk_widget_class_bind_template_child (widget_class, GsSheetGroup, columns);
  gtk_widget_class_bind_template_callback (widget_class, on_kind_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_first_line_changed);
}

static void
gs_sheet_group_init (GsSheetGroup *self)
{
  const char *const kinds[] = { _ (gs_sheet_kinds[GS_SHEET_GRID].title),
                                _ (gs_sheet_kinds[GS_SHEET_NUMBERED].title),
                                _ (gs_sheet_kinds[GS_SHEET_LIST].title), NULL };
  GtkWidget *buttons = gs_wrap_box_new ();

  self->shown.first_line = 1;
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_box_append (GTK_BOX (self->doubt), buttons);
  gs_chooser_show (GTK_WIDGET (self->kind), kinds, GS_SHEET_GRID);
  for (int i = 0; i < N_ANSWERS; i++)
    {
      self->answers[i] = g_object_new (GTK_TYPE_BUTTON, "margin-end", 6, "margin-top", 6, NULL);
      g_signal_connect_swapped (self->answers[i], "clicked", G_CALLBACK (on_answered), self);
      gtk_box_append (GTK_BOX (buttons), GTK_WIDGET (self->answers[i]));
    }
  for (GsRole role = 0; role < GS_N_ROLES; role++)
    {
      self->roles[role] =
          g_object_new (ADW_TYPE_COMBO_ROW, "title", _ (gs_sheet_roles[role].title), NULL);
      g_signal_connect_swapped (self->roles[role], "notify::selected",
                                G_CALLBACK (on_column_selected), self);
      adw_expander_row_add_row (self->columns, GTK_WIDGET (self->roles[role]));
    }
}
