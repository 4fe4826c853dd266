#include "config.h"

#include "ui/coordinates/grid-inputs.h"

#include "core/points/point-input.h"
#include "ui/coordinates/point-text.h"
#include "ui/export/input-row.h"
#include "ui/widgets/memory.h"
#include "ui/widgets/rows.h"
#include "ui/widgets/text-row.h"

#include <glib/gi18n.h>
#include <math.h>

#define MEMORY_KEY "coordinates-inputs"
#define TYPED_SIZE "typed-size"
#define SIZE_DECIMALS 4

struct _GsGridInputs
{
  GtkBox parent_instance;

  GtkWidget *rows[GS_N_INPUTS];
  GsInput typed_size; /* the other two sizes follow from it */
  GsPointGrid grid;
  char *problem;
  gboolean is_updating;
};

G_DEFINE_FINAL_TYPE (GsGridInputs, gs_grid_inputs, GTK_TYPE_BOX)

static guint changed_signal;

const GsPointGrid *
gs_grid_inputs_get_grid (GsGridInputs *self)
{
  return self->problem == NULL ? &self->grid : NULL;
}

const char *
gs_grid_inputs_get_problem (GsGridInputs *self)
{
  return self->problem;
}

/* A triangle has no opposite flats or corners, so its rows name the circles themselves. */
static void
fit_rows_to_shape (GsGridInputs *self)
{
  const GsChoice *anchors = gs_input_get_info (GS_INPUT_ANCHOR)->choices;
  const gboolean has_tip = gs_point_grid_get_tiling (&self->grid)->is_staggered;
  const gboolean is_triangle = gs_point_grid_get_tiling (&self->grid)->n_sides == 3;
  const char *const titles[] = { _ (anchors[GS_ANCHOR_CORNER].title),
                                 _ (anchors[GS_ANCHOR_CENTRE].title),
                                 has_tip ? _ (anchors[GS_ANCHOR_TIP].title) : NULL, NULL };
  const GsAnchor anchor = adw_combo_row_get_selected (ADW_COMBO_ROW (self->rows[GS_INPUT_ANCHOR]));

  gs_chooser_show (self->rows[GS_INPUT_ANCHOR], titles,
                   anchor == GS_ANCHOR_TIP && !has_tip ? GS_ANCHOR_CORNER : anchor);
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->rows[GS_INPUT_ACROSS_FLATS]),
                                 is_triangle ? _ ("Inner Diameter") : _ ("Across Flats"));
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->rows[GS_INPUT_ACROSS_CORNERS]),
                                 is_triangle ? _ ("Outer Diameter") : _ ("Across Corners"));
  for (GsInput input = 0; input < GS_N_INPUTS; input++)
    gtk_widget_set_visible (self->rows[input], gs_input_applies (input, &self->grid));
}

static char *
size_to_input (double size)
{
  const double decimals = fmin (SIZE_DECIMALS + fmax (0, -ceil (log10 (size))), GS_MAX_DECIMALS);

  return gs_coordinate_to_display (size, size == round (size) ? 0 : (int) decimals);
}

static void
show_other_sizes (GsGridInputs *self, gboolean is_known)
{
  for (GsInput input = GS_INPUT_SIDE; gs_input_is_size (input); input++)
    if (input != self->typed_size)
      {
        g_autofree char *text =
            size_to_input (gs_point_grid_get_size (&self->grid, input - GS_INPUT_SIDE));

        gs_text_row_set_text (GS_TEXT_ROW (self->rows[input]), is_known ? text : "");
        gs_text_row_set_problem (GS_TEXT_ROW (self->rows[input]), NULL);
      }
}

static gboolean
read_row (GsGridInputs *self, GsInput input)
{
  g_autoptr (GError) error = NULL;

  if (gs_input_row_read (self->rows[input], &self->grid, &error))
    return TRUE;
  if (self->problem == NULL)
    self->problem = g_strdup_printf (
        "%s: %s", adw_preferences_row_get_title (ADW_PREFERENCES_ROW (self->rows[input])),
        error->message);
  return FALSE;
}

static void
read_rows (GsGridInputs *self)
{
  self->is_updating = TRUE;
  g_clear_pointer (&self->problem, g_free);
  gs_point_grid_init (&self->grid);
  self->grid.columns = 1; /* so that bad columns do not put the rows past the limit */
  read_row (self, GS_INPUT_GRID);
  fit_rows_to_shape (self);
  for (GsInput input = GS_INPUT_GRID + 1; input < GS_N_INPUTS; input++)
    if (!gs_input_applies (input, &self->grid))
      continue;
    else if (input == self->typed_size)
      show_other_sizes (self, read_row (self, input));
    else if (!gs_input_is_size (input))
      read_row (self, input);
  self->is_updating = FALSE;
}

/* Only a good grid is remembered, so the next start opens on a plot. */
static void
remember (GsGridInputs *self)
{
  for (GsInput input = 0; input < GS_N_INPUTS; input++)
    if (gs_input_applies (input, &self->grid)
        && (!gs_input_is_size (input) || input == self->typed_size))
      {
        gs_remember (MEMORY_KEY, gs_input_get_info (input)->key,
                     gs_input_row_get_value (self->rows[input]));
        if (input == self->typed_size)
          gs_remember (MEMORY_KEY, TYPED_SIZE, gs_input_get_info (input)->key);
      }
}

static void
on_row_changed (GtkWidget *row, gpointer user_data)
{
  GsGridInputs *self = user_data;

  if (self->is_updating)
    return;
  if (gs_input_is_size (gs_input_row_get_input (row)))
    self->typed_size = gs_input_row_get_input (row);
  read_rows (self);
  if (self->problem == NULL)
    remember (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
add_group (GsGridInputs *self, const char *title, const GsInput *inputs, gsize count)
{
  GtkWidget *group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);

  for (gsize i = 0; i < count; i++)
    {
      const GsInputInfo *info = gs_input_get_info (inputs[i]);
      g_autofree char *value =
          gs_recall (MEMORY_KEY, info->key, info->fallback != NULL ? info->fallback : "");

      self->rows[inputs[i]] = gs_input_row_new (inputs[i], value, on_row_changed, self);
      adw_preferences_group_add (ADW_PREFERENCES_GROUP (group), self->rows[inputs[i]]);
    }
  gtk_box_append (GTK_BOX (self), group);
}

static void
gs_grid_inputs_dispose (GObject *object)
{
  GsGridInputs *self = GS_GRID_INPUTS (object);

  /* A drop-down that is taken apart loses its selection, which is no edit. */
  self->is_updating = TRUE;
  g_clear_pointer (&self->problem, g_free);
  G_OBJECT_CLASS (gs_grid_inputs_parent_class)->dispose (object);
}

static void
gs_grid_inputs_class_init (GsGridInputsClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = gs_grid_inputs_dispose;
  changed_signal = g_signal_new ("changed", GS_TYPE_GRID_INPUTS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
gs_grid_inputs_init (GsGridInputs *self)
{
  static const GsInput grid[] = { GS_INPUT_GRID, GS_INPUT_LIST, GS_INPUT_COLUMNS, GS_INPUT_ROWS };
  static const GsInput size[] = { GS_INPUT_SIDE,  GS_INPUT_ACROSS_FLATS, GS_INPUT_ACROSS_CORNERS,
                                  GS_INPUT_WIDTH, GS_INPUT_HEIGHT,       GS_INPUT_UNIT };
  static const GsInput numbers[] = { GS_INPUT_ORIGIN, GS_INPUT_ANCHOR, GS_INPUT_Y_AXIS,
                                     GS_INPUT_DECIMALS };
  g_autofree char *typed_size = gs_recall (MEMORY_KEY, TYPED_SIZE, "");

  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 12, NULL);
  add_group (self, "", grid, G_N_ELEMENTS (grid));
  add_group (self, _ ("Cell Size"), size, G_N_ELEMENTS (size));
  add_group (self, _ ("Numbers"), numbers, G_N_ELEMENTS (numbers));

  self->typed_size = GS_INPUT_SIDE;
  for (GsInput input = GS_INPUT_SIDE; gs_input_is_size (input); input++)
    if (g_str_equal (typed_size, gs_input_get_info (input)->key))
      self->typed_size = input;
  read_rows (self);
}
