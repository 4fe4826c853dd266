#include "config.h"

#include "ui/export/proof.h"

#include "core/base/amount-text.h"
#include "core/base/unit.h"
#include "core/points/point-text.h"
#include "paint/paper/sheet.h"
#include "ui/canvas/screen-theme.h"

#include <glib/gi18n.h>
#include <math.h>

#define GAP_SHARE 0.04 /* of a sheet's width, between sheets */

void
gs_proof_clear (GsProof *self)
{
  g_clear_pointer (&self->subject, gs_subject_unref);
  g_clear_object (&self->picture);
}

gboolean
gs_proof_lay_out (GsProof *self, const GsPrintChoices *choices, GsSubject *known,
                  GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (self != NULL && choices != NULL, FALSE);

  GsSubjectRequest request = choices->request;

  if (request.is_blank
      && !gs_layout_choose_block (request.scenario, TRUE, &choices->options, choices->output,
                                  &request.block, error))
    return FALSE;

  g_autoptr (GsSubject) subject =
      known != NULL ? gs_subject_ref (known) : gs_subject_new (&request, cancellable, error);

  if (subject == NULL
      || !gs_layout_init (&self->layout, subject, &choices->options, choices->output, error))
    return FALSE;
  self->subject = g_steal_pointer (&subject);
  return TRUE;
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
void
gs_proof_draw (GsProof *self, int page, GsPoint size, GCancellable *cancellable)
{
  const GsLayout *layout = &self->layout;
  const gboolean shows_all =
      page == GS_ALL_PAGES || page >= layout->n_pages || layout->n_pages <= 1;
  const int count = shows_all ? layout->n_pages : 1;
  const int across = shows_all ? layout->across : 1;
  const int down = (count + across - 1) / across;
  const double gap = layout->sheet.x * GAP_SHARE;
  const GsPoint pitch = { layout->sheet.x + gap, layout->sheet.y + gap };
  const GsPoint all = { across * pitch.x - gap, down * pitch.y - gap };
  const double scale = fmin ((size.x - 4) / all.x, (size.y - 4) / all.y);
  g_autoptr (GsPainter) painter = gs_painter_new ();
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) size.x, (int) size.y);
  cairo_t *cr = cairo_create (image);

  for (int i = 0; i < count && !g_cancellable_is_cancelled (cancellable); i++)
    {
      const int row = i / across;
      const GsPoint corner = { (size.x - 2 - all.x * scale) / 2 + i % across * pitch.x * scale,
                               (size.y - 2 - all.y * scale) / 2 + row * pitch.y * scale };

      draw_sheet (painter, cr, self, shows_all ? i : page, corner, scale);
    }
  cairo_destroy (cr);
  self->page = shows_all ? GS_ALL_PAGES : page;
  self->picture = gs_image_to_texture (image);
}

static char *
spell_millimetres (double length)
{
  const int parts = length >= 100 ? 1 : length >= 0.1 ? 100 : 1000000;

  return gs_length_to_display (gs_amount_new (llround (length * parts), parts), "mm");
}

static char *
describe_sheets (const GsLayout *layout)
{
  const GsPoint pixels = gs_layout_count_pixels (layout);

  if (gs_output_has_pages (layout->output))
    return g_strdup_printf (ngettext ("%d page", "%d pages", layout->n_pages), layout->n_pages);
  if (layout->output == GS_OUTPUT_PNG)
    return g_strdup_printf (_ ("%d × %d pixels"), (int) pixels.x, (int) pixels.y);

  g_autofree char *width = spell_millimetres (layout->sheet.x / GS_PIXELS_PER_MM);
  g_autofree char *height = spell_millimetres (layout->sheet.y / GS_PIXELS_PER_MM);

  return g_strdup_printf ("%s × %s", width, height);
}

static char *
describe_grid (const GsProof *proof)
{
  const GsBox block = proof->subject->scene.map->bounds;
  g_autofree char *sheets = describe_sheets (&proof->layout);
  g_autofree char *columns = gs_count_to_display (gs_box_columns (block));
  g_autofree char *rows = gs_count_to_display (gs_box_rows (block));
  g_autofree char *size = spell_millimetres (gs_layout_get_cell_size (&proof->layout));

  /* Translators: as in "6 pages · 20 × 13 cells of 25.4 mm". */
  return g_strdup_printf (_ ("%s · %s × %s cells of %s"), sheets, columns, rows, size);
}

static char *
describe_template (const GsProof *proof)
{
  const double reduction = gs_layout_get_reduction (&proof->layout, proof->subject->pattern);
  g_autofree char *sheets = describe_sheets (&proof->layout);
  g_autofree char *ratio = gs_size_to_display (reduction, NULL);

  if (reduction == 1)
    return g_strconcat (sheets, " · ", _ ("True size"), NULL);
  return g_strconcat (sheets, " · 1 : ", ratio, NULL);
}

char *
gs_proof_describe (const GsProof *self)
{
  g_autofree char *summary =
      (self->subject->pattern != NULL ? describe_template : describe_grid) (self);
  GsLayout better;

  if (!gs_layout_find_thriftier (&self->layout, self->subject, &better))
    return g_steal_pointer (&summary);

  g_autofree char *margin = spell_millimetres (better.options.margin);
  g_autofree char *advice =
      g_strdup_printf (ngettext ("With a margin of %s it takes %d page.",
                                 "With a margin of %s it takes %d pages.", better.n_pages),
                       margin, better.n_pages);

  return g_strjoin ("\n", summary, advice, NULL);
}
