#include "config.h"

#include "ui/picture/picture-panel.h"

#include "core/base/amount-text.h"
#include "ui/forms/refusal.h"
#include "ui/forms/text-row.h"
#include "ui/inputs/option-rows.h"
#include "ui/picture/found-grid.h"
#include "ui/widgets/controls.h"

#include <glib/gi18n.h>
#include <math.h>

#define MAX_COLUMNS 4096
#define NUDGE 0.025 /* of a cell: how far one press moves the picture, or its corners */

struct _GsPicturePanel
{
  GtkBox parent_instance;

  AdwPreferencesGroup *grid_group;
  GsFoundGrid *found;
  GtkWidget *by_hand;
  GtkLabel *no_grid;
  GtkButton *done;
  GtkLabel *instructions;
  GsTextRow *cells[GS_MAX_MARKS];
  GsTextRow *columns;
  GtkLabel *status;
  GtkWidget *start_over;
  GtkWidget *moves;
  GtkWidget *reshapings;
  GtkRange *opacity;

  GsCalibrateTool *tool;
  GsCalibration *state; /* these two are the tool's */
  GsDocument *document;
  GSimpleAction *method; /* borrowed from the widget's actions */
  GsNumbering numbering; /* that the typed cells were last read in */
  guint line_up_source;
};

G_DEFINE_FINAL_TYPE (GsPicturePanel, gs_picture_panel, GTK_TYPE_BOX)

static const GsMap *
get_map (GsPicturePanel *self)
{
  return gs_document_get_map (self->document);
}

/* Tells the tool what is typed. */
static void
read_inputs (GsPicturePanel *self)
{
  const char *columns_text = gs_text_row_get_text (self->columns);
  g_autoptr (GError) columns_error = NULL;
  gint64 columns = 0;

  self->numbering = gs_map_get_numbering (get_map (self));
  for (int i = 0; i < GS_MAX_MARKS; i++)
    {
      const char *text = gs_text_row_get_text (self->cells[i]);
      g_autoptr (GError) error = NULL;
      GsCalibrationMark *mark = &self->state->marks[i];

      mark->has_cell = *text != '\0' && gs_cell_parse (&self->numbering, text, &mark->cell, &error);
      gs_text_row_set_problem (self->cells[i], error != NULL ? error->message : NULL);
    }
  if (*columns_text != '\0')
    gs_count_parse (columns_text, 1, MAX_COLUMNS, &columns, &columns_error);
  gs_text_row_set_problem (self->columns, columns_error != NULL ? columns_error->message : NULL);
  self->state->columns = columns_error != NULL ? 0 : columns;
}

static void
adopt_labels (GsPicturePanel *self, const char *text)
{
  g_autoptr (GsMap) map = gs_map_copy (get_map (self));
  GsCell cell;

  if (gs_map_adopt_label (map, text, &cell, NULL))
    gs_document_commit_map (self->document, map, "calibrate");
}

/* It is the picture that has moved; but with the view fitted to it, the grid seems to. */
static void
on_placed (GsPicturePanel *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "win.fit", NULL);
}

/* Refused or missing text puts the picture and the notation back as they were before the edit. */
static void
on_row_edited (GsPicturePanel *self, GsTextRow *row)
{
  GsFormModel *model = GS_FORM_MODEL (self->document);
  const char *input = adw_preferences_row_get_title (ADW_PREFERENCES_ROW (row));
  const char *text = gs_text_row_get_text (row);
  GsScenario *before = gs_form_model_begin_key (model, input);
  const GsPicture shown = get_map (self)->picture;

  gs_document_commit (self->document, before, "calibrate");
  if (row != self->columns)
    adopt_labels (self, text);
  read_inputs (self);
  gs_calibrate_tool_line_up (self->tool);
  if (*text == '\0' || gs_text_row_get_problem (row) != NULL)
    gs_document_commit (self->document, before, "calibrate");
  g_clear_handle_id (&self->line_up_source, g_source_remove);
  gs_form_model_end_key (model, input, before);
  if (!gs_picture_equal (&shown, &get_map (self)->picture))
    on_placed (self);
}

static void
on_method_chosen (GSimpleAction *action, GVariant *method, gpointer user_data)
{
  const GsPicturePanel *self = user_data;

  if (g_variant_get_uint32 (method) != self->state->method)
    gs_calibrate_tool_set_method (self->tool, g_variant_get_uint32 (method));
}

static void
finish_edit (GsPicturePanel *self)
{
  gs_form_model_finish_edit (GS_FORM_MODEL (self->document));
}

static void
on_start_over (GsPicturePanel *self)
{
  gs_calibrate_tool_set_method (self->tool, self->state->method);
}

static void
on_no_grid_found (GsPicturePanel *self, const char *reason)
{
  gs_calibrate_tool_set_method (self->tool, GS_CALIBRATE_BY_CELLS);
  gs_label_show (self->no_grid, reason);
}

static void
on_done (GtkWidget *self)
{
  if (!gs_report_refusal (self))
    gtk_widget_activate_action (self, "win.tool", "s", "measure");
}

/* @steps are to the right, down, larger and clockwise. */
static void
on_nudge (GSimpleAction *action, GVariant *steps, gpointer user_data)
{
  GsPicturePanel *self = user_data;
  g_autoptr (GsMap) map = gs_map_copy (get_map (self));
  GsTransform *placement = &map->picture.placement;
  int right = 0, down = 0, growth = 0, turn = 0;
  GsPoint min, max;

  if (!gs_picture_measure (&map->picture, &min, &max))
    return;

  const GsPoint middle = { (min.x + max.x) / 2, (min.y + max.y) / 2 };
  const double share = NUDGE / fmax (gs_point_distance (max, middle), 1);

  g_variant_get (steps, "(iiii)", &right, &down, &growth, &turn);
  gs_transform_turn_about (placement, middle, exp (growth * share), turn * share);
  placement->x0 += right * NUDGE;
  placement->y0 += down * NUDGE;
  gs_document_commit_map (self->document, map, "nudge");
}

static void
on_opacity_moved (GsPicturePanel *self)
{
  g_autoptr (GsMap) map = gs_map_copy (get_map (self));

  /* It has only followed the document. */
  if (gtk_range_get_value (self->opacity) == map->picture.opacity * 100)
    return;
  map->picture.opacity = round (gtk_range_get_value (self->opacity)) / 100;
  gs_document_commit_map (self->document, map, "opacity");
}

static void
show_status (GsPicturePanel *self)
{
  const GError *problem = self->state->problem;
  const GsTransform *placement = &get_map (self)->picture.placement;
  g_autofree char *text = NULL;

  if (problem != NULL)
    text = g_strdup (problem->message);
  else if (self->state->is_lined_up)
    text = g_strdup_printf (_ ("Lined up: %.1f pixels to a cell, turned by %.1f°"),
                            1 / sqrt (fabs (gs_transform_get_determinant (placement))),
                            fabs (atan2 (placement->yx, placement->xx)) * 180 / G_PI);
  gtk_label_set_text (self->status, text != NULL ? text : "");
  gtk_widget_set_css_classes (GTK_WIDGET (self->status),
                              (const char *[]){ "caption", problem ? "error" : "success", NULL });
  gtk_widget_set_visible (self->start_over, text != NULL || self->state->marks[0].is_set);
}

static void
show_marks (GsPicturePanel *self)
{
  const gboolean by_corners = self->state->method == GS_CALIBRATE_BY_CORNERS;
  const char *text = _ ("Click the centres of two cells that are far apart, and type which cells "
                        "they are.");

  if (by_corners)
    text = _ ("Type the number of columns. If the picture has a margin, click the top corners of "
              "its grid; and the bottom left one, if it is out of true.");
  else if (self->state->is_lined_up)
    text = _ ("If the grid drifts off in other corners, click a third cell there.");
  gtk_label_set_text (self->instructions, text);

  gtk_widget_set_visible (GTK_WIDGET (self->columns), by_corners);
  for (int i = 0; i < GS_MAX_MARKS; i++)
    {
      const gboolean has_mark = self->state->marks[i].is_set;

      gtk_widget_set_visible (GTK_WIDGET (self->cells[i]), !by_corners && (i < 2 || has_mark));
      gtk_widget_set_sensitive (GTK_WIDGET (self->cells[i]), has_mark);
    }
}

static void
line_up_when_idle (gpointer data)
{
  GsPicturePanel *self = data;

  self->line_up_source = 0;
  gs_calibrate_tool_line_up (self->tool);
}

/* Another grid or notation gives the typed cells another meaning. An undo is left as it is. */
static void
follow_numbering (GsPicturePanel *self)
{
  const GsNumbering now = gs_map_get_numbering (get_map (self));
  const GsNumbering *before = &self->numbering;

  if (now.tiling == before->tiling && now.notation == before->notation
      && now.labels == before->labels && now.row_first == before->row_first
      && now.rows_up == before->rows_up)
    return;

  /* Rows that change direction leave paint where it lies, so its picture stays too. */
  const GsMap *map = get_map (self);
  const gboolean holds_paint =
      now.rows_up != before->rows_up
      && (gs_layer_count (map->cells) > 0 || gs_map_count_edges (map, 0) > 0
          || gs_places_count (map->places) > 0);

  read_inputs (self);
  if (!holds_paint && gtk_widget_get_mapped (GTK_WIDGET (self))
      && !gs_document_can_redo (self->document) && self->line_up_source == 0)
    self->line_up_source = g_idle_add_once (line_up_when_idle, self);
}

static void
show_all (GsPicturePanel *self)
{
  follow_numbering (self);
  show_marks (self);
  show_status (self);
  gtk_range_set_value (self->opacity, get_map (self)->picture.opacity * 100);
}

static void
on_cleared (GsPicturePanel *self)
{
  const GsCalibrateMethod method = self->state->method;

  g_simple_action_set_state (self->method, g_variant_new_uint32 (method));
  gtk_widget_set_visible (self->by_hand, method != GS_CALIBRATE_BY_ITSELF);
  gs_label_show (self->no_grid, NULL);
  gtk_button_set_label (self->done, method == GS_CALIBRATE_BY_ITSELF ? _ ("Accept") : _ ("Done"));
  for (int i = 0; i < GS_MAX_MARKS; i++)
    gs_text_row_set_text (self->cells[i], "");
  gs_text_row_set_text (self->columns, "");
  read_inputs (self);
}

static void
on_marked (GsPicturePanel *self)
{
  GsTextRow *next = self->state->method == GS_CALIBRATE_BY_CORNERS ? self->columns : NULL;

  for (int i = 0; i < GS_MAX_MARKS && next == NULL; i++)
    if (self->state->marks[i].is_set && *gs_text_row_get_text (self->cells[i]) == '\0')
      next = self->cells[i];
  if (next != NULL && *gs_text_row_get_text (next) == '\0'
      && gtk_widget_get_mapped (GTK_WIDGET (next)))
    gtk_widget_grab_focus (GTK_WIDGET (next));
}

static gboolean
shows_letters (gconstpointer owner)
{
  const GsMap *map = gs_map_of (owner);

  return gs_map_shows_labels (map) && map->labels != GS_LABELS_XXYY;
}

GtkWidget *
gs_picture_panel_new (GsTool *calibrate_tool)
{
  GsPicturePanel *self = g_object_new (GS_TYPE_PICTURE_PANEL, NULL);

  self->tool = g_object_ref (GS_CALIBRATE_TOOL (calibrate_tool));
  self->document = gs_tool_get_document (calibrate_tool);
  self->state = gs_calibrate_tool_get_state (self->tool);
  adw_preferences_group_add (self->grid_group, gs_option_row_new (self->document, "grid"));
  adw_preferences_group_add (self->grid_group, gs_option_row_new (self->document, "coords"));
  adw_preferences_group_add (self->grid_group,
                             gs_option_row_new_where (self->document, "labels", shows_letters));
  adw_preferences_group_add (self->grid_group, gs_stagger_question_new (self->document));
  gs_found_grid_set_tool (self->found, self->tool);
  g_signal_connect_object (self->document, "changed", G_CALLBACK (show_all), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->tool, "changed", G_CALLBACK (show_all), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->tool, "cleared", G_CALLBACK (on_cleared), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->tool, "marked", G_CALLBACK (on_marked), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->tool, "placed", G_CALLBACK (on_placed), self, G_CONNECT_SWAPPED);
  on_cleared (self);
  show_all (self);
  return GTK_WIDGET (self);
}

static void
gs_picture_panel_dispose (GObject *object)
{
  GsPicturePanel *self = GS_PICTURE_PANEL (object);

  g_clear_handle_id (&self->line_up_source, g_source_remove);
  g_clear_object (&self->tool);
  G_OBJECT_CLASS (gs_picture_panel_parent_class)->dispose (object);
}

static void
gs_picture_panel_class_init (GsPicturePanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const char *const cell_names[] = { "first_cell", "second_cell", "third_cell" };

  G_OBJECT_CLASS (klass)->dispose = gs_picture_panel_dispose;
  g_type_ensure (GS_TYPE_FOUND_GRID);
  g_type_ensure (GS_TYPE_TEXT_ROW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GS_RESOURCE_PATH "/picture/picture-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, GsPicturePanel, grid_group);
  gtk_widget_class_bind_template_child (widget_class, GsPicturePanel, found);
  gtk_widget_class_bind_template_child (widget_class, GsPicturePanel, by_hand);
  gtk_widget_class_bind_template_child (widget_class, GsPicturePanel, no_grid);
  gtk_widget_class_bind_template_child (widget_class, GsPicturePanel, done);
  gtk_widget_class_bind_template_child (widget_class, GsPicturePanel, instructions);
  gtk_widget_class_bind_template_child (widget_class, GsPicturePanel, columns);
  gtk_widget_class_bind_template_child (widget_class, GsPicturePanel, status);
  gtk_widget_class_bind_template_child (widget_class, GsPicturePanel, start_over);
  gtk_widget_class_bind_template_child (widget_class, GsPicturePanel, moves);
  gtk_widget_class_bind_template_child (widget_class, GsPicturePanel, reshapings);
  gtk_widget_class_bind_template_child (widget_class, GsPicturePanel, opacity);
  for (gsize i = 0; i < GS_MAX_MARKS; i++)
    gtk_widget_class_bind_template_child_full (widget_class, cell_names[i], FALSE,
                                               G_STRUCT_OFFSET (GsPicturePanel, cells)
                                                   + (gssize) (i * sizeof (GsTextRow *)));
  gtk_widget_class_bind_template_callback (widget_class, on_row_edited);
  gtk_widget_class_bind_template_callback (widget_class, finish_edit);
  gtk_widget_class_bind_template_callback (widget_class, on_no_grid_found);
  gtk_widget_class_bind_template_callback (widget_class, on_opacity_moved);
  gtk_widget_class_bind_template_callback (widget_class, on_start_over);
  gtk_widget_class_bind_template_callback (widget_class, on_done);
}

/* Left stays on the left in every language. */
static void
keep_left_to_right (GtkWidget *box)
{
  gtk_widget_set_direction (box, GTK_TEXT_DIR_LTR);
  for (GtkWidget *button = gtk_widget_get_first_child (box); button != NULL;
       button = gtk_widget_get_next_sibling (button))
    gtk_widget_set_direction (gtk_button_get_child (GTK_BUTTON (button)), GTK_TEXT_DIR_LTR);
}

static void
gs_picture_panel_init (GsPicturePanel *self)
{
  static const GActionEntry entries[] = {
    { "method", NULL, "u", "uint32 0", on_method_chosen },
    { "nudge", on_nudge, "(iiii)" },
  };
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  keep_left_to_right (self->moves);
  keep_left_to_right (self->reshapings);
  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, G_N_ELEMENTS (entries), self);
  self->method = G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (actions), "method"));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "picture", G_ACTION_GROUP (actions));
}
