#include "config.h"

#include "ui/measure/places-tab.h"

#include "core/map/map-compare.h"
#include "core/map/pieces.h"
#include "io/base/safe-file.h"
#include "io/export/place-table-writer.h"
#include "ui/document/answers.h"
#include "ui/document/worker.h"
#include "ui/files/file-dialogs.h"
#include "ui/measure/place-grid.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file-chooser.h"
#include "ui/widgets/memory.h"
#include "ui/widgets/progress-bar.h"
#include "ui/widgets/questions.h"
#include "ui/widgets/tick-button.h"
#include "ui/widgets/toasts.h"
#include "ui/widgets/wrap-box.h"

#include <glib/gi18n.h>

struct _GsPlacesTab
{
  GtkBox parent_instance;

  GtkBox *choices;
  GtkDropDown *figures;
  GtkLabel *note;
  GtkWidget *progress;
  GtkWidget *scroller;
  GsPlaceGrid *grid;
  GtkBox *outputs;

  GsDocument *document;
  GsTickButton *places;
  GsJob *job; /* NULL while it does not show */
};

G_DEFINE_FINAL_TYPE (GsPlacesTab, gs_places_tab, GTK_TYPE_BOX)

static guint route_shown_signal;

/* Why there is no table to wait for, or NULL. */
static const char *
find_problem (const GsPlacesTab *self)
{
  const char *problem = gs_document_get_problem (self->document, NULL);
  const GsAnswering *job = gs_job_get_result (self->job);

  if (problem != NULL || job == NULL)
    return problem;
  if (job->answer->overlay_error != NULL)
    return job->answer->overlay_error->message;
  return job->answer->table->count < 2 ? _ ("A table needs two or more places") : NULL;
}

GsPlaceTable *
gs_places_tab_get_table (GsPlacesTab *self)
{
  g_return_val_if_fail (GS_IS_PLACES_TAB (self), NULL);

  const GsAnswering *job = gs_job_get_result (self->job);

  return job != NULL && find_problem (self) == NULL ? job->answer->table : NULL;
}

static void
show_state (GsPlacesTab *self)
{
  const GsScenario *scenario = gs_document_get_scenario (self->document);
  const GArray *stops = scenario->stops;
  const char *problem = find_problem (self);
  GsPlaceTable *table = gs_places_tab_get_table (self);
  g_autofree char *meaning = gs_figure_describe (scenario, scenario->overlays.figure);

  gtk_label_set_text (self->note, problem != NULL ? problem : meaning);
  gtk_widget_set_visible (self->progress, table == NULL && problem == NULL);
  if (table != NULL)
    gs_place_grid_show (self->grid, table, scenario->overlays.figure,
                        gs_figure_get_scale (scenario, scenario->overlays.figure));
  gtk_widget_set_visible (self->scroller, table != NULL);
  gtk_widget_set_sensitive (GTK_WIDGET (self->outputs), table != NULL);

  /* A way through waypoints is not in the table. */
  gs_place_grid_mark (self->grid, gs_stops_get_start (stops),
                      stops->len == 2 ? gs_stops_get_target (stops) : gs_stops_get_start (stops));
}

static void
on_figure_chosen (GsPlacesTab *self)
{
  GsOverlays overlays = *gs_document_get_overlays (self->document);

  overlays.figure = (int) gtk_drop_down_get_selected (self->figures);
  gs_document_set_overlays (self->document, &overlays);
}

static void
show_figures (GsPlacesTab *self, const GsScenario *scenario)
{
  GtkStringList *titles = GTK_STRING_LIST (gtk_drop_down_get_model (self->figures));
  g_autofree char *turns = gs_figure_to_title (scenario, GS_FIGURE_TURNS);

  g_signal_handlers_block_by_func (self->figures, on_figure_chosen, self);
  if (!g_str_equal (turns, gtk_string_list_get_string (titles, GS_FIGURE_TURNS)))
    gtk_string_list_splice (titles, GS_FIGURE_TURNS, 1, (const char *[]){ turns, NULL });
  gtk_drop_down_set_selected (self->figures, (guint) scenario->overlays.figure);
  g_signal_handlers_unblock_by_func (self->figures, on_figure_chosen, self);
}

static void
show_choices (GsPlacesTab *self, const GsScenario *scenario)
{
  g_autoptr (GArray) places = gs_map_list_places (scenario->map);
  g_autofree const char **names = g_new0 (const char *, places->len + 1);

  for (guint i = 0; i < places->len; i++)
    names[i] = g_array_index (places, GsPlace, i).name;
  gs_tick_button_show (self->places, names, scenario->overlays.places.names);
  show_figures (self, scenario);
}

static void
on_ticked (GsPlacesTab *self)
{
  GsOverlays overlays = *gs_document_get_overlays (self->document);
  g_auto (GStrv) names = gs_tick_button_list_ticked (self->places);

  overlays.places = gs_ticks_make ((const char *const *) names);
  gs_document_set_overlays (self->document, &overlays);
}

static gboolean
needs_routes (const GsScenario *scenario)
{
  return scenario->overlays.figure != GS_FIGURE_DISTANCE;
}

/* The stops do not count, so a click on a figure leaves the table as it is. */
static gboolean
has_same_table (const GsScenario *a, const GsScenario *b)
{
  g_autoptr (GArray) of_a = gs_scenario_list_table_places (a);
  g_autoptr (GArray) of_b = gs_scenario_list_table_places (b);

  if (of_a->len != of_b->len)
    return FALSE;
  for (guint i = 0; i < of_a->len; i++)
    if (!gs_place_is (&g_array_index (of_a, GsPlace, i), &g_array_index (of_b, GsPlace, i)))
      return FALSE;
  return needs_routes (a) == needs_routes (b) && gs_map_equal (a->map, b->map)
         && gs_mover_equal (a->mover, b->mover);
}

static void
on_job_done (gpointer self, gpointer job, const GError *error)
{
  show_state (self);
}

static void
refresh (GsPlacesTab *self)
{
  static const GsJobType type = { sizeof (GsAnswering), gs_answering_run, on_job_done,
                                  gs_answering_clear, .takes_turns = TRUE };
  const GsScenario *scenario = gs_document_get_scenario (self->document);

  gtk_widget_set_visible (GTK_WIDGET (self), gs_places_count (scenario->map->places) >= 2);
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  show_choices (self, scenario);

  const GsAnswering *last = gs_job_get_data (self->job);

  if (last == NULL || !has_same_table (last->scenario, scenario))
    {
      /* The bar is borrowed: the job ends first. */
      const GsQuestion question = { GS_SHOW_TABLE, .progress = gs_progress_bar_report,
                                    .progress_data = self->progress, .groups_teams = TRUE };

      gs_job_start (&self->job, &type, &(GsAnswering){ gs_scenario_copy (scenario), question },
                    self);
      gs_job_wait (self->job);
    }
  show_state (self);
}

static void
on_figure_activated (GsPlacesTab *self, int from, int to)
{
  const GsPlaceTable *table = gs_places_tab_get_table (self);

  /* A key may come before the hidden grid has lost the focus. */
  if (table == NULL)
    return;

  g_autoptr (GsScenario) scenario = gs_scenario_copy (gs_document_get_scenario (self->document));

  gs_stops_clear_waypoints (scenario->stops);
  gs_scenario_choose (scenario, 0, &table->places[from]);
  gs_scenario_choose (scenario, 1, &table->places[to]);
  gs_document_commit (self->document, scenario, NULL);
  g_signal_emit (self, route_shown_signal, 0);
}

/* As last chosen under Export. */
static gboolean
wants_decimal_comma (void)
{
  g_autofree char *text = gs_recall ("export-options", "decimal-comma", "false");

  return g_str_equal (text, "true");
}

static void
on_copy (GsPlacesTab *self)
{
  g_autofree char *text = gs_place_table_to_text (
      gs_places_tab_get_table (self), gtk_drop_down_get_selected (self->figures),
      gs_document_get_scenario (self->document), GS_FORMAT_TSV, wants_decimal_comma ());

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), text);
  gs_show_toast (GTK_WIDGET (self), _ ("Copied the table of places"));
}

static void
on_file_chosen (GObject *source, GAsyncResult *result, gpointer user_data)
{
  GsPlacesTab *self = GS_PLACES_TAB (source);
  g_autoptr (GFile) file = gs_choose_file_finish (result);
  g_autoptr (GsPlaceTable) table = user_data;
  g_autoptr (GError) error = NULL;

  if (file == NULL)
    return;

  g_autofree char *name = gs_file_get_name (file);
  g_autofree char *news = g_strdup_printf (_ ("Saved “%s”"), name);
  GsFormat format = GS_FORMAT_CSV;

  gs_format_judge_ending (format, name, &format);
  if (!gs_format_is_table (format))
    gs_fail (&error, GS_ERROR_VALUE, _ ("The name must end in .csv or .tsv"));
  else if (gs_place_table_save (table, gtk_drop_down_get_selected (self->figures),
                                gs_document_get_scenario (self->document), format,
                                wants_decimal_comma (), file, &error))
    gs_show_toast (GTK_WIDGET (self), news);
  if (error != NULL)
    gs_show_error (GTK_WIDGET (self), _ ("Could Not Save the Table"), error->message);
}

static gboolean
has_ending (GFile *file, int format)
{
  g_autofree char *name = gs_file_get_name (file);

  return strchr (name, '.') != NULL;
}

static void
on_save (GsPlacesTab *self)
{
  const GsFileKind kind = {
    _ ("Export To"), gs_format_get_title (GS_FORMAT_CSV), { "csv" }, has_ending
  };

  gs_choose_file_to_write (GTK_WIDGET (self), &kind, NULL, C_ ("file name", "places"),
                           on_file_chosen, gs_place_table_ref (gs_places_tab_get_table (self)));
}

GsPlacesTab *
gs_places_tab_new (GsDocument *document)
{
  g_return_val_if_fail (GS_IS_DOCUMENT (document), NULL);

  GsPlacesTab *self = g_object_new (GS_TYPE_PLACES_TAB, NULL);

  self->document = document;
  g_signal_connect_object (document, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  refresh (self);
  return self;
}

static void
on_unmapped (GsPlacesTab *self)
{
  gs_job_drop_and_join (&self->job);
}

static void
gs_places_tab_class_init (GsPlacesTabClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  route_shown_signal = g_signal_new ("route-shown", GS_TYPE_PLACES_TAB, G_SIGNAL_RUN_LAST, 0, NULL,
                                     NULL, NULL, G_TYPE_NONE, 0);
  g_type_ensure (GS_TYPE_PLACE_GRID);
  g_type_ensure (GS_TYPE_PROGRESS_BAR);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GS_RESOURCE_PATH "/measure/places-tab.ui");
  gtk_widget_class_bind_template_child (widget_class, GsPlacesTab, choices);
  gtk_widget_class_bind_template_child (widget_class, GsPlacesTab, figures);
  gtk_widget_class_bind_template_child (widget_class, GsPlacesTab, note);
  gtk_widget_class_bind_template_child (widget_class, GsPlacesTab, progress);
  gtk_widget_class_bind_template_child (widget_class, GsPlacesTab, scroller);
  gtk_widget_class_bind_template_child (widget_class, GsPlacesTab, grid);
  gtk_widget_class_bind_template_child (widget_class, GsPlacesTab, outputs);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
  gtk_widget_class_bind_template_callback (widget_class, on_unmapped);
  gtk_widget_class_bind_template_callback (widget_class, on_figure_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_figure_activated);
  gtk_widget_class_bind_template_callback (widget_class, gtk_widget_queue_draw);
  gtk_widget_class_bind_template_callback (widget_class, on_copy);
  gtk_widget_class_bind_template_callback (widget_class, on_save);
}

static void
gs_places_tab_init (GsPlacesTab *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gs_drop_down_use_own_name (self->figures);
  self->places = gs_tick_button_new (_ ("Choose Places"),
                                     _ ("Tick up to 200. With none, the table has them all."),
                                     GS_MAX_TABLE_PLACES);
  gs_tick_button_sort (self->places);
  gtk_box_append (self->choices, GTK_WIDGET (self->places));
  gs_box_wrap (GTK_WIDGET (self->choices));
  gs_box_wrap (GTK_WIDGET (self->outputs));
  g_signal_connect_object (self->places, "changed", G_CALLBACK (on_ticked), self,
                           G_CONNECT_SWAPPED);

  /* Like the map, the table does not turn round in a right-to-left layout. */
  gs_keep_numbers_in_order (self->scroller);
  gs_keep_numbers_in_order (GTK_WIDGET (self->grid));
}
