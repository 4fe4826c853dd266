#include "ui/print/proof.h"

#include "paint/paper/sheet.h"
#include "ui/canvas/texture.h"

#include <math.h>

#define GAP_SHARE 0.04 /* of a sheet's width, between sheets */

typedef struct
{
  GsPrintChoices choices; /* its request points to the next */
  GsScenario *scenario;
  GsSubject *known;
  int page;
  GsPoint size;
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

  gs_scenario_free (job->scenario);
  g_clear_pointer (&job->choices.request.pattern, gs_pattern_unref);
  g_clear_pointer (&job->choices.request.table, gs_place_table_unref);
  g_clear_pointer (&job->known, gs_subject_unref);
  g_free (job);
}

static void
draw_sheet (GsPainter *painter, cairo_t *cr, const GsProof *proof, int page, GsPoint corner,
            double scale)
{
  const GsPoint size = { fmax (round (proof->layout.sheet.x * scale), 1),
                         fmax (round (proof->layout.sheet.y * scale), 1) };
  /* Both white lines and black ones show on the grey that stands for a transparent ground. */
  const double ground = proof->layout.options.is_transparent ? 0.75 : 1;

  cairo_save (cr);
  cairo_translate (cr, round (corner.x) + 1, round (corner.y) + 1);
  cairo_rectangle (cr, -1, -1, size.x + 2, size.y + 2);
  cairo_set_source_rgba (cr, 0, 0, 0, 0.25);
  cairo_fill (cr);
  cairo_rectangle (cr, 0, 0, size.x, size.y);
  cairo_clip (cr);
  cairo_set_source_rgb (cr, ground, ground, ground);
  cairo_paint (cr);
  cairo_scale (cr, scale, scale);
  gs_sheet_draw (painter, cr, proof->subject, &proof->layout, page);
  cairo_restore (cr);
}

/* All pages lie as they would on the table, with those of the legend underneath. */
static GdkTexture *
draw_proof (const GsProof *proof, const Job *job, GCancellable *cancellable)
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

  for (int i = 0; i < count && !g_cancellable_is_cancelled (cancellable); i++)
    {
      const int row = i / across;
      const GsPoint corner = { (job->size.x - 2 - all.x * scale) / 2 + i % across * pitch.x * scale,
                               (job->size.y - 2 - all.y * scale) / 2 + row * pitch.y * scale };

      draw_sheet (painter, cr, proof, shows_all ? i : proof->page, corner, scale);
    }
  cairo_destroy (cr);
  return gs_image_to_texture (image);
}

GsProof *
gs_proof_lay_out (const GsPrintChoices *choices, GsSubject *known, GCancellable *cancellable,
                  GError **error)
{
  g_return_val_if_fail (choices != NULL, NULL);

  GsSubjectRequest request = choices->request;
  g_autoptr (GsProof) proof = g_new0 (GsProof, 1);

  if (request.is_blank
      && !gs_layout_choose_block (request.scenario, TRUE, &choices->options, choices->output,
                                  &request.block, error))
    return NULL;
  proof->subject =
      known != NULL ? gs_subject_ref (known) : gs_subject_new (&request, cancellable, error);
  if (proof->subject == NULL
      || !gs_layout_init (&proof->layout, proof->subject, &choices->options, choices->output,
                          error))
    return NULL;
  return g_steal_pointer (&proof);
}

static GsProof *
run_job (Job *job, GCancellable *cancellable, GError **error)
{
  GsProof *proof = gs_proof_lay_out (&job->choices, job->known, cancellable, error);

  if (proof == NULL)
    return NULL;
  proof->page =
      job->page < proof->layout.n_pages && proof->layout.n_pages > 1 ? job->page : GS_ALL_PAGES;
  proof->picture = draw_proof (proof, job, cancellable);
  return proof;
}

static void
run_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  GError *error = NULL;
  GsProof *proof = run_job (job, cancellable, &error);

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
    .scenario = gs_scenario_copy (choices->request.scenario),
    .known = known != NULL ? gs_subject_ref (known) : NULL,
    .page = page,
    .size = size,
  };
  job->choices.request.scenario = job->scenario;
  if (choices->request.pattern != NULL)
    gs_pattern_ref (choices->request.pattern);
  if (choices->request.table != NULL)
    gs_place_table_ref (choices->request.table);
  g_task_set_task_data (task, job, job_free);
  g_task_run_in_thread (task, run_in_thread);
}

GsProof *
gs_proof_make_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
