#include "config.h"

#include "ui/picture/found-grid.h"

#include "core/base/amount-text.h"
#include "core/map/map-compare.h"
#include "core/map/option.h"
#include "core/picture/lattice-map.h"
#include "paint/picture/find-grid.h"
#include "ui/document/worker.h"
#include "ui/forms/stagger-row.h"
#include "ui/forms/text-row.h"
#include "ui/picture/picture-actions.h"
#include "ui/widgets/toasts.h"

#include <glib/gi18n.h>
#include <math.h>

typedef struct
{
  GBytes *file;
  GsDetected detected;
  GsLattice lattice;
} Search;

struct _GsFoundGrid
{
  GtkBox parent_instance;

  GtkLabel *heading;
  GtkWidget *offer;
  GtkLabel *summary;
  GsTextRow *label_row;
  GsStaggerRow *stagger_row;

  GsCalibrateTool *tool;
  GsJob *search;
  GsLattice lattice;    /* on offer */
  gboolean has_stagger; /* the user has answered the question about it */
  GsScenario *before;   /* the two are set while a grid is on offer */
  GsScenario *offered;
};

G_DEFINE_FINAL_TYPE (GsFoundGrid, gs_found_grid, GTK_TYPE_BOX)

static guint gave_up_signal;

static GsDocument *
get_document (GsFoundGrid *self)
{
  return gs_tool_get_document (GS_TOOL (self->tool));
}

static gboolean
is_as_offered (GsFoundGrid *self)
{
  return self->offered != NULL
         && gs_scenario_equal (self->offered, gs_document_get_scenario (get_document (self)));
}

static GsCell
find_marked_cell (GsFoundGrid *self, const GsMap *map)
{
  const GsCalibrationMark *mark = gs_calibrate_tool_get_state (self->tool)->marks;

  if (!mark->is_set)
    return gs_map_get_corner_cell (map);
  return gs_tiling_pick (gs_map_get_tiling (map),
                         gs_transform_apply (&map->picture.placement, mark->pixel));
}

/* Numbers the map by the typed label, if there is one; or says in its row why not. */
static void
apply_label (GsFoundGrid *self, GsScenario *scenario)
{
  const char *text = gs_text_row_get_text (self->label_row);
  const GsCell marked = find_marked_cell (self, scenario->map);
  g_autoptr (GError) error = NULL;
  GsCell cell;

  if (*text != '\0' && gs_map_adopt_label (scenario->map, text, &cell, &error))
    gs_scenario_renumber (scenario, marked, cell, &error);
  gs_text_row_set_problem (self->label_row, error != NULL ? error->message : NULL);
}

static void
show_summary (GsFoundGrid *self)
{
  const GsMap *map = self->offered->map;
  const GsBox extent = gs_map_get_extent (map);
  g_autofree char *columns = gs_count_to_display (gs_box_columns (extent));
  g_autofree char *rows = gs_count_to_display (gs_box_rows (extent));
  /* Translators: as in "Flat Hexes, 16 × 17, 64.0 pixels to a cell". */
  g_autofree char *summary = g_strdup_printf (
      _ ("%s, %s × %s, %.1f pixels to a cell"),
      _ (gs_settings_find (gs_scenario_settings, "grid")->choices[map->grid].title), columns, rows,
      hypot (self->lattice.steps[0].x, self->lattice.steps[0].y));

  gtk_label_set_text (self->summary, summary);
  gs_stagger_row_show (self->stagger_row, map);
}

static gboolean
offer (GsFoundGrid *self, GsLattice lattice, GError **error)
{
  /* The map as it was found, or as the user has changed it since. */
  g_autoptr (GsScenario) before = gs_scenario_copy (
      is_as_offered (self) ? self->before : gs_document_get_scenario (get_document (self)));
  g_autoptr (GsScenario) scenario = gs_scenario_copy (before);

  if (!gs_scenario_take_lattice (scenario, &lattice, error))
    return FALSE;
  apply_label (self, scenario);
  if (self->has_stagger)
    gs_scenario_restagger (scenario, gs_stagger_row_get_stagger (self->stagger_row),
                           find_marked_cell (self, scenario->map), NULL);

  g_clear_pointer (&self->before, gs_scenario_free);
  g_clear_pointer (&self->offered, gs_scenario_free);
  self->before = g_steal_pointer (&before);
  self->offered = g_steal_pointer (&scenario);
  self->lattice = lattice;
  gs_document_commit (get_document (self), self->offered, GS_PICTURE_GESTURE);
  show_summary (self);
  gtk_widget_activate_action (GTK_WIDGET (self), "win.fit", NULL);
  return TRUE;
}

/* The marked cell keeps its top left corner, or as a hex its centre. */
static void
offer_scaled (GsFoundGrid *self, double factor)
{
  g_autoptr (GError) error = NULL;
  GsLattice lattice = self->lattice;
  const GsCalibrationMark *mark = gs_calibrate_tool_get_state (self->tool)->marks;

  if (factor > 1 && mark->is_set)
    {
      const GsPoint steps = gs_lattice_count_steps (&lattice, mark->pixel);

      lattice.centre = gs_lattice_place (&lattice, round (steps.x), round (steps.y));
    }
  if (!offer (self, gs_lattice_scale (&lattice, factor), &error))
    gs_show_toast (GTK_WIDGET (self), error->message);
}

static void
on_scale (GtkWidget *widget, const char *action, GVariant *factor)
{
  offer_scaled (GS_FOUND_GRID (widget), g_variant_get_double (factor));
}

static void
on_label_edited (GsFoundGrid *self)
{
  if (self->offered != NULL)
    offer_scaled (self, 1);
}

static void
on_stagger_chosen (GsFoundGrid *self)
{
  self->has_stagger = TRUE;
  on_label_edited (self);
}

/* Another cell has another label. */
static void
on_marked (GsFoundGrid *self)
{
  if (self->offered == NULL)
    return;
  gs_text_row_set_text (self->label_row, "");
  gs_text_row_set_problem (self->label_row, NULL);
  gtk_widget_grab_focus (GTK_WIDGET (self->label_row));
}

static void
search_clear (gpointer data)
{
  Search *search = data;

  g_bytes_unref (search->file);
}

static void
run_search (gpointer data, GCancellable *cancellable, GError **error)
{
  Search *search = data;

  search->detected = gs_picture_find_grid (search->file, cancellable, &search->lattice, error);
}

static void
on_searched (gpointer owner, gpointer data, const GError *search_error)
{
  GsFoundGrid *self = owner;
  const Search *search = data;
  g_autoptr (GError) error = search_error != NULL ? g_error_copy (search_error) : NULL;

  if (search->detected == GS_DETECTED_NOTHING || !offer (self, search->lattice, &error))
    {
      g_signal_emit (self, gave_up_signal, 0,
                     error != NULL ? error->message : _ ("No grid was found in the picture"));
      return;
    }
  gtk_label_set_text (self->heading, search->detected == GS_DETECTED_SURE
                                         ? _ ("Grid Found")
                                         : _ ("Only a Guess: Check It in the Corners"));
  gtk_widget_set_visible (self->offer, TRUE);

  const GsMap *map = self->offered->map;

  gs_calibrate_tool_put_mark (
      self->tool, 0,
      gs_tiling_centre_point (gs_map_get_tiling (map), gs_map_get_corner_cell (map)));
}

static void
stop (GsFoundGrid *self)
{
  gs_job_drop (&self->search);
  g_clear_pointer (&self->before, gs_scenario_free);
  g_clear_pointer (&self->offered, gs_scenario_free);
}

static void
on_cleared (GsFoundGrid *self)
{
  static const GsJobType search_job = { sizeof (Search), run_search, on_searched, search_clear };
  g_autoptr (GsScenario) before = is_as_offered (self) ? g_steal_pointer (&self->before) : NULL;
  GBytes *file = gs_document_get_map (get_document (self))->picture.file;
  const gboolean is_wanted =
      file != NULL && gs_calibrate_tool_get_state (self->tool)->method == GS_CALIBRATE_BY_ITSELF;

  stop (self);
  if (before != NULL)
    {
      gs_document_commit (get_document (self), before, NULL);
      gtk_widget_activate_action (GTK_WIDGET (self), "win.fit", NULL);
    }
  gtk_widget_set_visible (GTK_WIDGET (self), is_wanted);
  if (!is_wanted)
    return;
  self->has_stagger = FALSE;
  gtk_label_set_text (self->heading, _ ("Looking for the Grid…"));
  gtk_widget_set_visible (self->offer, FALSE);
  gs_text_row_set_text (self->label_row, "");
  gs_job_start (&self->search, &search_job, &(Search){ g_bytes_ref (file) }, self);
}

void
gs_found_grid_set_tool (GsFoundGrid *self, GsCalibrateTool *tool)
{
  g_return_if_fail (GS_IS_FOUND_GRID (self) && self->tool == NULL && GS_IS_CALIBRATE_TOOL (tool));

  self->tool = g_object_ref (tool);
  g_signal_connect_object (tool, "cleared", G_CALLBACK (on_cleared), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (tool, "marked", G_CALLBACK (on_marked), self, G_CONNECT_SWAPPED);
  on_cleared (self);
}

static void
gs_found_grid_dispose (GObject *object)
{
  GsFoundGrid *self = GS_FOUND_GRID (object);

  stop (self);
  g_clear_object (&self->tool);
  G_OBJECT_CLASS (gs_found_grid_parent_class)->dispose (object);
}

static void
gs_found_grid_class_init (GsFoundGridClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = gs_found_grid_dispose;
  gave_up_signal = g_signal_new ("gave-up", GS_TYPE_FOUND_GRID, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_STRING);

  gtk_widget_class_install_action (widget_class, "grid.scale", "d", on_scale);
  g_type_ensure (GS_TYPE_TEXT_ROW);
  g_type_ensure (GS_TYPE_STAGGER_ROW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GS_RESOURCE_PATH "/picture/found-grid.ui");
  gtk_widget_class_bind_template_child (widget_class, GsFoundGrid, heading);
  gtk_widget_class_bind_template_child (widget_class, GsFoundGrid, offer);
  gtk_widget_class_bind_template_child (widget_class, GsFoundGrid, summary);
  gtk_widget_class_bind_template_child (widget_class, GsFoundGrid, label_row);
  gtk_widget_class_bind_template_child (widget_class, GsFoundGrid, stagger_row);
  gtk_widget_class_bind_template_callback (widget_class, on_stagger_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_label_edited);
}

static void
gs_found_grid_init (GsFoundGrid *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
