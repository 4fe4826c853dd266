#include "config.h"

#include "ui/forms/text-row.h"

#include "core/base/amount-text.h"
#include "ui/forms/refusal.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/speech.h"

#include <glib/gi18n.h>

#define MOST_WIDTH_CHARS 40
#define PROBLEM_DELAY_MS 700

struct _GsTextRow
{
  AdwPreferencesRow parent_instance;

  GtkBox *line;
  GtkWidget *words;
  GtkLabel *subtitle;
  GtkWidget *entry;
  GtkLabel *problem;
  GtkWidget *minus;
  GtkWidget *plus;

  int least;
};

G_DEFINE_FINAL_TYPE (GsTextRow, gs_text_row, ADW_TYPE_PREFERENCES_ROW)

enum
{
  PROP_STEPPED = 1,
  PROP_SUBTITLE,
};

static guint edited_signal;
static guint finished_signal;

static void
on_entry_changed (GsTextRow *self)
{
  g_signal_emit (self, edited_signal, 0);
}

static void
finish (GsTextRow *self)
{
  g_signal_emit (self, finished_signal, 0);
}

const char *
gs_text_row_get_text (GsTextRow *self)
{
  return gtk_editable_get_text (GTK_EDITABLE (self->entry));
}

void
gs_text_row_set_text (GsTextRow *self, const char *text)
{
  if (g_str_equal (gs_text_row_get_text (self), text))
    return;
  g_signal_handlers_block_by_func (self->entry, on_entry_changed, self);
  gtk_editable_set_text (GTK_EDITABLE (self->entry), text);
  g_signal_handlers_unblock_by_func (self->entry, on_entry_changed, self);
}

const char *
gs_text_row_get_problem (GsTextRow *self)
{
  g_return_val_if_fail (GS_IS_TEXT_ROW (self), NULL);

  return gtk_widget_get_visible (GTK_WIDGET (self->problem)) ? gtk_label_get_text (self->problem)
                                                             : NULL;
}

/* A screen reader hears of it only once the row is left: “9,” is on the way to a valid “9,-2”. */
static void
expose_problem (GsTextRow *self)
{
  const gboolean is_bad = gs_text_row_get_problem (self) != NULL;

  gtk_accessible_update_state (GTK_ACCESSIBLE (self->entry), GTK_ACCESSIBLE_STATE_INVALID,
                               is_bad ? GTK_ACCESSIBLE_INVALID_TRUE : GTK_ACCESSIBLE_INVALID_FALSE,
                               -1);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->entry), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  gtk_label_get_text (self->problem), -1);
}

static void
announce_problem (gpointer data)
{
  g_autoptr (GsTextRow) self = data;

  if (gs_find_refusal (GTK_WIDGET (self)) == NULL)
    return;
  expose_problem (self);
  gs_announce (GTK_WIDGET (self), gs_find_refusal (GTK_WIDGET (self)));
}

/* The reader first says where the keyboard has gone, and would cut the problem short. */
static void
on_left (GsTextRow *self)
{
  if (gs_find_refusal (GTK_WIDGET (self)) != NULL)
    g_timeout_add_once (PROBLEM_DELAY_MS, announce_problem, g_object_ref (self));
}

void
gs_text_row_set_problem (GsTextRow *self, const char *message)
{
  g_return_if_fail (GS_IS_TEXT_ROW (self));

  gs_set_refusal (GTK_WIDGET (self), adw_preferences_row_get_title (ADW_PREFERENCES_ROW (self)),
                  message);
  gs_label_show (self->problem, message);
  gs_set_style (self->entry, "error", message != NULL);
  if (message == NULL
      || !gtk_widget_has_focus (
          GTK_WIDGET (gtk_editable_get_delegate (GTK_EDITABLE (self->entry)))))
    expose_problem (self);
}

void
gs_text_row_set_least (GsTextRow *self, int least)
{
  self->least = least;
}

void
gs_text_row_set_width_chars (GsTextRow *self, int width)
{
  gtk_editable_set_width_chars (GTK_EDITABLE (self->entry), width);
}

void
gs_text_row_add_suffix (GsTextRow *self, GtkWidget *widget)
{
  gtk_box_append (self->line, widget);
}

void
gs_text_row_add_prefix (GsTextRow *self, GtkWidget *widget)
{
  g_return_if_fail (GS_IS_TEXT_ROW (self) && GTK_IS_WIDGET (widget));

  gtk_box_insert_child_after (self->line, widget, self->words);
}

GtkEntry *
gs_text_row_get_entry (GsTextRow *self)
{
  g_return_val_if_fail (GS_IS_TEXT_ROW (self), NULL);

  return GTK_ENTRY (self->entry);
}

/* Goes to the next whole number up or down. */
static void
step (GsTextRow *self, int direction)
{
  GsAmount value = GS_WHOLE (self->least - direction);

  gs_amount_parse (gs_text_row_get_text (self), &value, NULL);

  const GsWide next = direction > 0 ? gs_amount_floor (value) + 1 : gs_amount_ceil (value) - 1;
  g_autofree char *text = gs_amount_to_input (GS_WHOLE (MAX (next, self->least)));

  if (next < self->least && direction < 0 && value.numerator > 0)
    return;
  finish (self);
  gs_text_row_set_text (self, text);
  g_signal_emit (self, edited_signal, 0);
}

static void
on_step_clicked (GsTextRow *self, GtkWidget *button)
{
  step (self, button == self->plus ? 1 : -1);
}

static gboolean
on_key_pressed (GsTextRow *self, guint key)
{
  if (!gtk_widget_get_visible (self->plus) || (key != GDK_KEY_Up && key != GDK_KEY_Down))
    return GDK_EVENT_PROPAGATE;
  step (self, key == GDK_KEY_Up ? 1 : -1);
  return GDK_EVENT_STOP;
}

static void
on_title_changed (GsTextRow *self)
{
  const char *title = adw_preferences_row_get_title (ADW_PREFERENCES_ROW (self));
  g_autofree char *less = g_strdup_printf (_ ("Decrease %s"), title);
  g_autofree char *more = g_strdup_printf (_ ("Increase %s"), title);

  gs_set_accessible_name (self->entry, title);
  gs_set_accessible_name (self->minus, less);
  gs_set_accessible_name (self->plus, more);
}

static gboolean
gs_text_row_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GS_TEXT_ROW (widget)->entry);
}

static void
gs_text_row_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  GsTextRow *self = GS_TEXT_ROW (object);

  if (id == PROP_STEPPED)
    {
      gtk_widget_set_visible (self->plus, g_value_get_boolean (value));
      gs_text_row_set_width_chars (self, g_value_get_boolean (value) ? 3 : 7);
    }
  else
    gs_label_show (self->subtitle, g_value_get_string (value));
}

static void
gs_text_row_class_init (GsTextRowClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = gs_text_row_set_property;
  widget_class->grab_focus = gs_text_row_grab_focus;

  g_object_class_install_property (
      object_class, PROP_STEPPED,
      g_param_spec_boolean ("stepped", NULL, NULL, FALSE,
                            G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  g_object_class_install_property (object_class, PROP_SUBTITLE,
                                   g_param_spec_string ("subtitle", NULL, NULL, NULL,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  finished_signal = g_signal_new ("finished", GS_TYPE_TEXT_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
  edited_signal = g_signal_new ("edited", GS_TYPE_TEXT_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class, GS_RESOURCE_PATH "/forms/text-row.ui");
  gtk_widget_class_bind_template_child (widget_class, GsTextRow, line);
  gtk_widget_class_bind_template_child (widget_class, GsTextRow, words);
  gtk_widget_class_bind_template_child (widget_class, GsTextRow, subtitle);
  gtk_widget_class_bind_template_child (widget_class, GsTextRow, entry);
  gtk_widget_class_bind_template_child (widget_class, GsTextRow, problem);
  gtk_widget_class_bind_template_child (widget_class, GsTextRow, minus);
  gtk_widget_class_bind_template_child (widget_class, GsTextRow, plus);
  gtk_widget_class_bind_template_callback (widget_class, on_entry_changed);
  gtk_widget_class_bind_template_callback (widget_class, finish);
  gtk_widget_class_bind_template_callback (widget_class, on_left);
  gtk_widget_class_bind_template_callback (widget_class, on_step_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_title_changed);
}

static void
gs_text_row_init (GsTextRow *self)
{
  self->least = 1;
  gtk_widget_init_template (GTK_WIDGET (self));
  gs_keep_numbers_in_order (self->entry);

  /* The entry grows with its value, which would be misread if it were clipped. */
  g_object_set (gtk_editable_get_delegate (GTK_EDITABLE (self->entry)), "propagate-text-width",
                TRUE, "max-width-chars", MOST_WIDTH_CHARS, NULL);
}
