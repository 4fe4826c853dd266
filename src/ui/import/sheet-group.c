#include "config.h"

#include "ui/import/sheet-group.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/rows.h"
#include "ui/widgets/wrap-box.h"

#include <glib/gi18n.h>

#define MAX_COLUMNS 32 /* beyond which only those with a role are shown */
#define TEXT_INSET 10  /* of a drop-down */

struct _GsSheetGroup
{
  GtkBox parent_instance;

  GsSheetChoices choices;
  GsSheetReading *shown;
  gboolean is_showing; /* so the rows change without the user */

  GtkWidget *doubt;
  GtkLabel *question;
  GtkWidget *answers;
  GtkWidget *table;
  GtkGrid *grid; /* has the sheet's columns at their positions, and the roles in row 0 */
  AdwComboRow *kind;
  GtkAdjustment *first_line;
};

G_DEFINE_FINAL_TYPE (GsSheetGroup, gs_sheet_group, GTK_TYPE_BOX)

static guint changed_signal;

static void
choose (GsSheetGroup *self, const GsSheetChoices *change)
{
  /* A spin button takes up its text on losing the keyboard, even while its window is destroyed. */
  if (self->is_showing || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  gs_sheet_choices_update (&self->choices, change);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_answered (GsSheetGroup *self, GtkWidget *button)
{
  const gboolean is_first = button == gtk_widget_get_first_child (self->answers);

  choose (self, &self->shown->answers[is_first ? 0 : 1].change);
}

static void
on_kind_selected (GsSheetGroup *self)
{
  choose (self, &(GsSheetChoices){ TRUE, adw_combo_row_get_selected (self->kind) });
}

static void
on_first_line_changed (GsSheetGroup *self)
{
  choose (self,
          &(GsSheetChoices){ .first_line = (gsize) gtk_adjustment_get_value (self->first_line) });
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

      gtk_button_set_label (GTK_BUTTON (button), title != NULL ? title : "");
      gtk_widget_set_visible (button, title != NULL);
    }
}

/* A drop-down lists "Left Out" first, and then the roles. */
static guint
role_to_position (GsRole role)
{
  return role == GS_ROLE_NONE ? 0 : role + 1;
}

static void
on_role_selected (GsSheetGroup *self, GParamSpec *pspec, GtkDropDown *chooser)
{
  const guint position = gtk_drop_down_get_selected (chooser);
  GsSheetChoices change = { 0 };
  int column = 0;

  gtk_grid_query_child (self->grid, GTK_WIDGET (chooser), &column, NULL, NULL, NULL);

  const GsRole before = gs_column_get_role (self->shown->columns, column);

  if (position == role_to_position (before))
    return;
  if (before != GS_ROLE_NONE)
    {
      change.columns[before] = gs_column_to_choice (0);
      self->shown->columns[before] = 0;
    }
  if (position != 0)
    {
      change.columns[position - 1] = gs_column_to_choice (column);
      self->shown->columns[position - 1] = column;
    }
  choose (self, &change);
}

static GtkWidget *
chooser_new (GsSheetGroup *self, const char *title)
{
  const GsChoice *roles = gs_sheet_list_roles ();
  const char *titles[GS_N_ROLES + 2] = { _ ("Left Out") };
  /* Translators: the heading of a spreadsheet's column. */
  g_autofree char *name = g_strdup_printf (_ ("Role of “%s”"), title);

  for (GsRole role = 0; roles[role].word != NULL; role++)
    titles[role_to_position (role)] = _ (roles[role].title);

  GtkWidget *chooser = gtk_drop_down_new_from_strings (titles);

  gs_set_accessible_name (chooser, name);
  g_signal_connect_swapped (chooser, "notify::selected", G_CALLBACK (on_role_selected), self);
  return chooser;
}

static void
add_column (GsSheetGroup *self, guint column)
{
  const GsSheetReading *reading = self->shown;

  if (column > 0 && reading->kind == GS_SHEET_LIST)
    gtk_grid_attach (self->grid, chooser_new (self, reading->titles->pdata[column - 1]),
                     (int) column, 0, 1, 1);
  for (guint i = 0; i < reading->excerpt->len; i++)
    {
      const char *const *row = reading->excerpt->pdata[i];

      gtk_grid_attach (self->grid,
                       g_object_new (GTK_TYPE_LABEL, "label", row[column], "xalign",
                                     column == 0 ? 1.0 : 0.0, "margin-start", TEXT_INSET, NULL),
                       (int) column, (int) i + 1, 1, 1);
    }
}

static void
fill_table (GsSheetGroup *self)
{
  const GsSheetReading *reading = self->shown;
  GtkWidget *child = NULL;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (self->grid))) != NULL)
    gtk_grid_remove (self->grid, child);
  for (guint column = 0; column <= reading->titles->len; column++)
    if (column == 0 || (column <= MAX_COLUMNS && reading->is_filled[column])
        || gs_column_get_role (reading->columns, column) != GS_ROLE_NONE)
      add_column (self, column);
}

/* The numbers of the lines, and what is left out, are faint. */
static void
show_role (GsSheetGroup *self, guint column)
{
  const GsRole role = gs_column_get_role (self->shown->columns, column);
  GtkWidget *chooser = gtk_grid_get_child_at (self->grid, (int) column, 0);
  const gboolean is_faint = column == 0 || (chooser != NULL && role == GS_ROLE_NONE);

  if (chooser != NULL)
    gtk_drop_down_set_selected (GTK_DROP_DOWN (chooser), role_to_position (role));
  for (guint row = 0; row <= self->shown->excerpt->len; row++)
    {
      GtkWidget *child = gtk_grid_get_child_at (self->grid, (int) column, (int) row);

      if (child != NULL)
        gs_set_style (child, "dim-label", is_faint);
    }
}

static gboolean
have_same_text (const GsSheetReading *a, const GsSheetReading *b)
{
  gboolean is_same = a->kind == b->kind && a->excerpt->len == b->excerpt->len;

  for (guint i = 0; is_same && i < a->excerpt->len; i++)
    is_same = g_strv_equal (a->excerpt->pdata[i], b->excerpt->pdata[i]);
  return is_same;
}

static gboolean
lacks_a_role (GsSheetGroup *self)
{
  for (GsRole role = 0; role < GS_N_ROLES; role++)
    if (gtk_grid_get_child_at (self->grid, (int) self->shown->columns[role], 1) == NULL)
      return TRUE;
  return FALSE;
}

void
gs_sheet_group_show (GsSheetGroup *self, const GsSheetChoices *choices,
                     const GsSheetReading *reading)
{
  g_return_if_fail (GS_IS_SHEET_GROUP (self) && choices != NULL && reading != NULL);

  g_autoptr (GsSheetReading) before = self->shown;

  self->choices = *choices;
  self->shown = gs_sheet_reading_copy (reading);
  self->is_showing = TRUE;
  gs_chooser_show_choices (GTK_WIDGET (self->kind), gs_sheet_kinds, reading->kind);
  gtk_adjustment_set_value (self->first_line, (double) MAX (reading->first_line, 1));
  self->is_showing = FALSE;
  show_question (self, reading);

  /* While only the roles change, the drop-down in use keeps the keyboard. */
  if (!have_same_text (before, reading) || lacks_a_role (self))
    fill_table (self);
  for (guint column = 0; column <= reading->titles->len; column++)
    show_role (self, column);
  gtk_widget_set_visible (self->table,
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
gs_sheet_group_finalize (GObject *object)
{
  gs_sheet_reading_free (GS_SHEET_GROUP (object)->shown);
  G_OBJECT_CLASS (gs_sheet_group_parent_class)->finalize (object);
}

static void
gs_sheet_group_class_init (GsSheetGroupClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gs_sheet_group_finalize;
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
  gtk_widget_class_bind_template_child (widget_class, GsSheetGroup, grid);
  gtk_widget_class_bind_template_callback (widget_class, on_answered);
  gtk_widget_class_bind_template_callback (widget_class, on_kind_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_first_line_changed);
}

static void
gs_sheet_group_init (GsSheetGroup *self)
{
  self->shown = gs_sheet_reading_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  gs_box_wrap (self->answers);
}
