#include "config.h"

#include "ui/document/answers.h"

#include "core/map-compare.h"
#include "ui/document/worker.h"

#include <glib/gi18n.h>

/* Shading reaches this far past the view, so that a short pan needs no new search. */
#define SHADING_MARGIN 8

typedef struct
{
  GsMap *map;
  GsRouter *router; /* borrowed */
  GsReport *report;
} ReportJob;

typedef struct
{
  GsMap *map;
  GsViewOptions options;
  GsReach *reach;
  GsLayer *cells; /* hidden, or in the area */
  GError *error;
} OverlayJob;

struct _GsAnswers
{
  GObject parent_instance;

  GsDocument *document;
  GsViewOptions options;
  GsRouter *router;
  GsWorker *report_worker;
  GsWorker *overlay_worker;
};

G_DEFINE_FINAL_TYPE (GsAnswers, gs_answers, G_TYPE_OBJECT)

static guint changed_signal;

static void
emit_changed (gpointer self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
report_job_run (gpointer data, const GsStopFlag *stop)
{
  ReportJob *job = data;

  job->report = gs_report_new (job->map, job->router, stop);
}

static void
report_job_free (gpointer data)
{
  ReportJob *job = data;

  gs_map_free (job->map);
  g_clear_pointer (&job->report, gs_report_free);
  g_free (job);
}

static void
overlay_job_run (gpointer data, const GsStopFlag *stop)
{
  OverlayJob *job = data;
  const GsViewOptions *options = &job->options;

  if (options->overlay == GS_OVERLAY_REACH && options->reach_turns > 0)
    job->reach = gs_reach_new (job->map, options->reach_turns, stop, &job->error);
  else if (options->overlay == GS_OVERLAY_AREA && options->has_area)
    job->cells = gs_area_find_cells (job->map, &options->area, stop, &job->error);
  else if (options->overlay == GS_OVERLAY_SIGHT && gs_map_blocks_sight (job->map))
    job->cells = gs_sight_find_hidden (job->map, gs_map_get_start (job->map),
                                       options->cells_in_view, stop, &job->error);
}

static void
overlay_job_free (gpointer data)
{
  OverlayJob *job = data;

  gs_map_free (job->map);
  g_clear_pointer (&job->reach, gs_reach_free);
  g_clear_pointer (&job->cells, gs_layer_free);
  g_clear_error (&job->error);
  g_free (job);
}

static gboolean
same_conditions (const GsMap *a, const GsMap *b)
{
  return gs_map_same_terrain (a, b) && gs_map_same_movement (a, b)
         && a->grazing_is_seen == b->grazing_is_seen;
}

static gboolean
same_area (const GsArea *a, const GsArea *b)
{
  return a->shape == b->shape && gs_amount_equal (a->size, b->size) && a->angle == b->angle
         && a->is_on_target == b->is_on_target && a->is_cut_by_sight == b->is_cut_by_sight;
}

static gboolean
overlay_job_serves (const OverlayJob *job, const GsMap *map, const GsViewOptions *options)
{
  if (job == NULL || job->options.overlay != options->overlay)
    return FALSE;
  if (options->overlay == GS_OVERLAY_NONE || options->overlay == GS_OVERLAY_BANDS)
    return TRUE;
  if (!gs_cell_equal (gs_map_get_start (job->map), gs_map_get_start (map))
      || !same_conditions (job->map, map))
    return FALSE;
  if (options->overlay == GS_OVERLAY_REACH)
    return job->options.reach_turns == options->reach_turns;
  if (options->overlay == GS_OVERLAY_AREA)
    return job->options.has_area == options->has_area
           && same_area (&job->options.area, &options->area) && gs_map_same_stops (job->map, map);

  /* Shading made for a far wider view may have been refused, or be slow in coming. */
  const GsBox shaded = job->options.cells_in_view;

  return gs_box_equal (gs_box_union (shaded, options->cells_in_view), shaded)
         && gs_box_count (shaded) / 2
                <= gs_box_count (gs_box_grow (options->cells_in_view, SHADING_MARGIN));
}

/* Returns whether it started a job. */
static gboolean
update_overlay (GsAnswers *self)
{
  const GsMap *map = gs_document_get_map (self->document);

  if (overlay_job_serves (gs_worker_get_job (self->overlay_worker), map, &self->options))
    return FALSE;

  OverlayJob *job = g_new (OverlayJob, 1);

  *job = (OverlayJob){ gs_map_copy (map), self->options };
  job->options.cells_in_view = gs_box_grow (self->options.cells_in_view, SHADING_MARGIN);
  gs_worker_start (self->overlay_worker, job);
  return TRUE;
}

static void
on_document_changed (GsAnswers *self)
{
  const GsMap *map = gs_document_get_map (self->document);
  const ReportJob *last = gs_worker_get_job (self->report_worker);

  if (last == NULL || !gs_map_same_stops (last->map, map) || !same_conditions (last->map, map))
    {
      ReportJob *job = g_new (ReportJob, 1);

      *job = (ReportJob){ gs_map_copy (map), self->router };
      gs_worker_start (self->report_worker, job);
    }
  update_overlay (self);
  emit_changed (self);
}

GsAnswers *
gs_answers_new (GsDocument *document)
{
  GsAnswers *self = g_object_new (GS_TYPE_ANSWERS, NULL);

  self->document = g_object_ref (document);
  g_signal_connect_object (document, "changed", G_CALLBACK (on_document_changed), self,
                           G_CONNECT_SWAPPED);
  on_document_changed (self);
  return self;
}

GsDocument *
gs_answers_get_document (GsAnswers *self)
{
  return self->document;
}

GsViewOptions
gs_answers_get_options (GsAnswers *self)
{
  return self->options;
}

void
gs_answers_set_options (GsAnswers *self, const GsViewOptions *options)
{
  const gboolean labels_differ = self->options.show_labels != options->show_labels;

  self->options = *options;
  if (update_overlay (self) || labels_differ)
    emit_changed (self);
}

const GsReport *
gs_answers_get_report (GsAnswers *self)
{
  const ReportJob *job = gs_worker_get_job (self->report_worker);

  return gs_worker_is_finished (self->report_worker) ? job->report : NULL;
}

static const OverlayJob *
get_overlay (GsAnswers *self)
{
  static const OverlayJob unfinished = { 0 };

  return gs_worker_is_finished (self->overlay_worker) ? gs_worker_get_job (self->overlay_worker)
                                                      : &unfinished;
}

GsScene
gs_answers_get_scene (GsAnswers *self)
{
  const GsReport *report = gs_answers_get_report (self);
  const OverlayJob *job = get_overlay (self);
  const GsOverlay overlay = self->options.overlay;
  GsScene scene = {
    .map = gs_document_get_map (self->document),
    .show_labels = self->options.show_labels,
    .show_markers = TRUE,
    .show_bands = overlay == GS_OVERLAY_BANDS,
    .reach = job->reach,
    .hidden = overlay == GS_OVERLAY_SIGHT ? job->cells : NULL,
    .area = overlay == GS_OVERLAY_AREA ? job->cells : NULL,
  };

  if (report != NULL && overlay == GS_OVERLAY_SIGHT)
    scene.sight = report->sight;
  if (report != NULL && report->route != NULL && report->route->outcome == GS_ROUTE_FOUND)
    scene.route = report->route;
  return scene;
}

const char *
gs_answers_get_overlay_problem (GsAnswers *self)
{
  const GError *error = get_overlay (self)->error;

  if (self->options.overlay != GS_OVERLAY_SIGHT)
    return error != NULL ? error->message : NULL;
  if (!gs_map_blocks_sight (gs_document_get_map (self->document)))
    return _ ("Nothing blocks sight yet: paint Blocked cells, or draw walls");
  return error != NULL ? _ ("The view is too wide, or too far from the start, to be shaded") : NULL;
}

static void
gs_answers_finalize (GObject *object)
{
  GsAnswers *self = GS_ANSWERS (object);

  gs_worker_free (self->report_worker);
  gs_worker_free (self->overlay_worker);
  gs_router_free (self->router);
  g_object_unref (self->document);
  G_OBJECT_CLASS (gs_answers_parent_class)->finalize (object);
}

static void
gs_answers_class_init (GsAnswersClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gs_answers_finalize;
  changed_signal = g_signal_new ("changed", GS_TYPE_ANSWERS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
gs_answers_init (GsAnswers *self)
{
  self->options = (GsViewOptions){
    .overlay = GS_OVERLAY_BANDS,
    .show_labels = TRUE,
    .area = { .size = GS_WHOLE (0) },
  };
  self->router = gs_router_new ();
  self->report_worker = gs_worker_new (report_job_run, report_job_free, emit_changed, self);
  self->overlay_worker = gs_worker_new (overlay_job_run, overlay_job_free, emit_changed, self);
}
