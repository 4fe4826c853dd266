#include "config.h"

#include "ui/export/input-row.h"

#include "core/unit.h"
#include "ui/widgets/rows.h"
#include "ui/widgets/text-row.h"

#include <glib/gi18n.h>

#define BINDING_KEY "gs-input"
#define COUNT_WIDTH_CHARS 6

typedef struct
{
  GsInput input;
  GsRowFunc changed;
  gpointer user_data;
} Binding;

GsInput
gs_input_row_get_input (GtkWidget *row)
{
  const Binding *binding = g_object_get_data (G_OBJECT (row), BINDING_KEY);

  return binding->input;
}

/* NULL just past the last. */
static const char *
get_word (GtkWidget *row, guint position)
{
  const GsChoice *choices = gs_input_get_info (gs_input_row_get_input (row))->choices;

  return choices != NULL ? choices[position].word : gs_unit_list ()[position];
}

const char *
gs_input_row_get_value (GtkWidget *row)
{
  if (GS_IS_TEXT_ROW (row))
    return gs_text_row_get_text (GS_TEXT_ROW (row));
  return get_word (row, adw_combo_row_get_selected (ADW_COMBO_ROW (row)));
}

void
gs_input_row_set_value (GtkWidget *row, const char *value)
{
  if (GS_IS_TEXT_ROW (row))
    gs_text_row_set_text (GS_TEXT_ROW (row), value);
  else
    for (guint i = 0; get_word (row, i) != NULL; i++)
      if (g_str_equal (get_word (row, i), value))
        adw_combo_row_set_selected (ADW_COMBO_ROW (row), i);
}

gboolean
gs_input_row_read (GtkWidget *row, GsPointGrid *grid, GError **error)
{
  GError *failure = NULL;

  gs_point_grid_set_input (grid, gs_input_row_get_input (row), gs_input_row_get_value (row),
                           &failure);
  if (GS_IS_TEXT_ROW (row))
    gs_text_row_set_problem (GS_TEXT_ROW (row), failure != NULL ? failure->message : NULL);
  if (failure == NULL)
    return TRUE;
  g_propagate_error (error, failure);
  return FALSE;
}

static void
on_changed (GtkWidget *row)
{
  const Binding *binding = g_object_get_data (G_OBJECT (row), BINDING_KEY);

  if (GS_IS_TEXT_ROW (row)
      || adw_combo_row_get_selected (ADW_COMBO_ROW (row)) != GTK_INVALID_LIST_POSITION)
    binding->changed (row, binding->user_data);
}

static GtkWidget *
text_row_new (GsInput input, const char *title)
{
  const gboolean is_count = input == GS_INPUT_COLUMNS || input == GS_INPUT_ROWS;
  GtkWidget *row = gs_text_row_new (title, is_count || input == GS_INPUT_DECIMALS);

  if (is_count)
    gs_text_row_set_width_chars (GS_TEXT_ROW (row), COUNT_WIDTH_CHARS);
  if (input == GS_INPUT_DECIMALS)
    gs_text_row_set_least (GS_TEXT_ROW (row), 0);
  return row;
}

GtkWidget *
gs_input_row_new (GsInput input, const char *value, GsRowFunc changed, gpointer user_data)
{
  const GsInputInfo *info = gs_input_get_info (input);
  const gboolean is_typed = info->choices == NULL && input != GS_INPUT_UNIT;
  GtkWidget *row = is_typed ? text_row_new (input, _ (info->title))
                            : gs_choice_row_new (_ (info->title), info->choices);
  const Binding binding = { input, changed, user_data };

  g_object_set_data_full (G_OBJECT (row), BINDING_KEY, g_memdup2 (&binding, sizeof binding),
                          g_free);
  if (input == GS_INPUT_UNIT)
    gs_chooser_show (row, gs_unit_list (), 0);
  gs_input_row_set_value (row, value);
  g_signal_connect (row, is_typed ? "edited" : "notify::selected", G_CALLBACK (on_changed), NULL);
  return row;
}
