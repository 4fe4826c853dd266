#include "ui/print/proof.h"

#include "paint/paper/sheet.h"
#include "ui/widgets/texture.h"

#include <math.h>

#define GAP_SHARE 0.04 /* of a sheet's width, between sheets */

typedef struct
{
  GsPrintChoices choices; /* its request points to the next two */
  GsMap *map;
  GsLayer *area;
  GsSubject *known;
  int page;
  GsPoint size;
  GsStopFlag stop;
} Job;

void
gs_proof_free (GsProof *self)
{
  g_clear_pointer (&self->subject, gs_subject_unref);
  g_clear_object (&self->picture);
  g_free (self);
}

static void
job_free (gpointer data)
{
  Job *job = data;

  gs_map_free (job->map);
  g_clear_pointer (&job->area, gs_layer_free);
  g_clear_pointer (&job->known, gs_subject_unref);
  g_free (job);
}

static void
draw_sheet (GsPainter *painter, cairo_t *cr, const GsProof *proof, int page, GsPoint corner,
            double scale)
{
  const GsPoint size = { fmax (round (proof->layout.sheet.x * scale), 1),
                         fmax (round (proof->layout.sheet.y * scale), 1) };

  cairo_save (cr);
  cairo_translate (cr, round (corner.x) + 1, round (corner.y) + 1);
  cairo_rectangle (cr, -1, -1, size.x + 2, size.y + 2);
  cairo_set_source_rgba (cr, 0, 0, 0, 0.25);
  cairo_fill (cr);
  cairo_rectangle (cr, 0, 0, size.x, size.y);
  cairo_clip (cr);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  cairo_scale (cr, scale, scale);
  gs_sheet_draw (painter, cr, proof->subject, &proof->layout, page);
  cairo_restore (cr);
}

/* All pages lie as they would on the table, with those of the legend underneath. */
static GdkTexture *
draw_proof (const GsProof *proof, const Job *job)
{
  const GsLayout *layout = &proof->layout;
  const gboolean shows_all = proof->page == GS_ALL_PAGES;
  const int count = shows_all ? layout->n_pages : 1;
  const int across = shows_all ? layout->across : 1;
  const int down = (count + across - 1) / across;
  const double gap = layout->sheet.x * GAP_SHARE;
  const GsPoint pitch = { layout->sheet.x + gap, layout->sheet.y + gap };
  const GsPoint all = { across * pitch.x - gap, down * pitch.y - gap };
  const double scale = fmin ((job->size.x - 4) / all.x, (job->size.y - 4) / all.y);
  g_autoptr (GsPainter) painter = gs_painter_new ();
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) job->size.x, (int) job->size.y);
  cairo_t *cr = cairo_create (image);

  for (int i = 0; i < count && !gs_stop_flag_is_raised (&job->stop, NULL); i++)
    {
      const int row = i / across;
      const GsPoint corner = { (job->size.x - 2 - all.x * scale) / 2 + i % across * pitch.x * scale,
                               (job->size.y - 2 - all.y * scale) / 2 + row * pitch.y * scale };

      draw_sheet (painter, cr, proof, shows_all ? i : proof->page, corner, scale);
    }
  cairo_destroy (cr);
  return gs_image_to_texture (image);
}

static GsProof *
run_job (Job *job, GError **error)
{
  const GsPrintChoices *choices = &job->choices;
  GsSubjectRequest request = choices->request;
  g_autoptr (GsProof) proof = g_new0 (GsProof, 1);

  if (request.is_blank
      && !gs_layout_choose_block (job->map, TRUE, &choices->options, choices->output,
                                  &request.block, error))
    return NULL;
  proof->subject = job->known != NULL ? gs_subject_ref (job->known)
                                      : gs_subject_new (&request, &job->stop, error);
  if (proof->subject == NULL
      || !gs_layout_init (&proof->layout, proof->subject, &choices->options, choices->output,
                          error))
    return NULL;

  proof->page =
      job->page < proof->layout.n_pages && proof->layout.n_pages > 1 ? job->page : GS_ALL_PAGES;
  proof->picture = draw_proof (proof, job);
  return g_steal_pointer (&proof);
}

static void
on_cancelled (GCancellable *cancellable, gpointer stop)
{
  gs_stop_flag_raise (stop);
}

static void
run_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  GError *error = NULL;
  const gulong handler =
      g_cancellable_connect (cancellable, G_CALLBACK (on_cancelled), &job->stop, NULL);
  GsProof *proof = run_job (job, &error);

  g_cancellable_disconnect (cancellable, handler);
  if (proof != NULL)
    g_task_return_pointer (task, proof, (GDestroyNotify) gs_proof_free);
  else
    g_task_return_error (task, error);
}

void
gs_proof_make (const GsPrintChoices *choices, GsSubject *known, int page, GsPoint size,
               GCancellable *cancellable, GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);
  Job *job = g_new (Job, 1);

  *job = (Job){
    .choices = *choices,
    .map = gs_map_copy (choices->request.map),
    .area = choices->request.area != NULL ? gs_layer_copy (choices->request.area) : NULL,
    .known = known != NULL ? gs_subject_ref (known) : NULL,
    .page = page,
    .size = size,
  };
  job->choices.request.map = job->map;
  job->choices.request.area = job->area;
  g_task_set_task_data (task, job, job_free);
  g_task_run_in_thread (task, run_in_thread);
}

GsProof *
gs_proof_make_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
