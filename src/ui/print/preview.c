#include "config.h"

#include "ui/print/preview.h"

#include "core/base/amount-text.h"
#include "core/base/unit.h"
#include "core/points/point-text.h"

#include <glib/gi18n.h>
#include <math.h>

#define LEAST_SIZE 64

struct _GsPreview
{
  GtkBox parent_instance;

  GsPrintChoices choices;
  gboolean has_choices;
  gboolean is_settled;
  int page;
  GsProof *proof;        /* the latest, which is of these choices only once settled */
  GsSubject *known;      /* of their request, if that has been worked out */
  GCancellable *working; /* NULL when idle */
  char *problem;

  GtkWidget *space;
  GtkWidget *picture;
  GtkWidget *pager;
  GtkWidget *position;
  GtkWidget *next;
};

G_DEFINE_FINAL_TYPE (GsPreview, gs_preview, GTK_TYPE_BOX)

enum
{
  PROP_SUMMARY = 1,
  PROP_PROBLEM,
  PROP_SETTLED,
};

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

static char *
describe (const GsProof *proof)
{
  g_autofree char *summary =
      (proof->subject->pattern != NULL ? describe_template : describe_grid) (proof);
  GsLayout better;

  if (!gs_layout_find_thriftier (&proof->layout, proof->subject, &better))
    return g_steal_pointer (&summary);

  g_autofree char *margin = spell_millimetres (better.options.margin);
  g_autofree char *advice =
      g_strdup_printf (ngettext ("With a margin of %s it takes %d page.",
                                 "With a margin of %s it takes %d pages.", better.n_pages),
                       margin, better.n_pages);

  return g_strjoin ("\n", summary, advice, NULL);
}

static void
show_proof (GsPreview *self)
{
  const GsProof *proof = self->proof;
  const int n_pages = proof->layout.n_pages;
  g_autofree char *position = proof->page == GS_ALL_PAGES
                                  ? g_strdup (_ ("All Pages"))
                                  : g_strdup_printf (_ ("Page %d of %d"), proof->page + 1, n_pages);

  self->page = proof->page;
  gtk_picture_set_paintable (GTK_PICTURE (self->picture), GDK_PAINTABLE (proof->picture));
  gtk_label_set_text (GTK_LABEL (self->position), position);
}

static void
set_problem (GsPreview *self, const char *problem)
{
  g_free (self->problem);
  self->problem = g_strdup (problem);
  g_object_notify (G_OBJECT (self), "problem");
}

/* Shows the proof, or without one the @problem. */
static void
settle (GsPreview *self, GsProof *proof, const char *problem)
{
  g_clear_pointer (&self->proof, gs_proof_free);
  self->proof = proof;
  self->is_settled = TRUE;
  if (proof != NULL)
    show_proof (self);
  gtk_widget_set_visible (self->picture, proof != NULL);
  gtk_widget_set_visible (self->pager, proof != NULL && proof->layout.n_pages > 1);
  set_problem (self, problem);
  g_object_notify (G_OBJECT (self), "summary");
  g_object_notify (G_OBJECT (self), "settled");
}

static void refresh (GsPreview *self);

static void
on_proof_made (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GsPreview) self = user_data;
  g_autoptr (GError) error = NULL;
  GsProof *proof = gs_proof_make_finish (result, &error);

  g_clear_object (&self->working);
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    {
      refresh (self);
      return;
    }
  if (proof != NULL && self->known == NULL && !self->choices.request.is_blank)
    self->known = gs_subject_ref (proof->subject);
  settle (self, proof, error != NULL ? error->message : NULL);
}

/* One proof is made at a time: a newer wish stops the one under way, whose end starts the next. */
static void
refresh (GsPreview *self)
{
  const int scale = gtk_widget_get_scale_factor (GTK_WIDGET (self));

  g_cancellable_cancel (self->working);
  if (self->working != NULL || !self->has_choices || gtk_widget_get_width (self->space) == 0)
    return;

  const GsPoint size = { MAX (gtk_widget_get_width (self->space), LEAST_SIZE) * scale,
                         MAX (gtk_widget_get_height (self->space), LEAST_SIZE) * scale };

  self->working = g_cancellable_new ();
  gs_proof_make (&self->choices, self->known, self->page, size, self->working, on_proof_made,
                 g_object_ref (self));
}

static gboolean
requests_equal (const GsSubjectRequest *a, const GsSubjectRequest *b)
{
  return a->scenario == b->scenario && gs_box_equal (a->block, b->block) && a->shown == b->shown
         && a->turns == b->turns && a->hidden == b->hidden && a->table == b->table
         && a->pattern == b->pattern;
}

void
gs_preview_show (GsPreview *self, const GsPrintChoices *choices, const char *problem)
{
  self->has_choices = choices != NULL;
  self->is_settled = FALSE;
  if (choices != NULL && !requests_equal (&choices->request, &self->choices.request))
    g_clear_pointer (&self->known, gs_subject_unref);
  if (choices != NULL)
    self->choices = *choices;
  refresh (self);
  if (choices == NULL)
    settle (self, NULL, problem);
  else
    set_problem (self, NULL);
}

gboolean
gs_preview_is_settled (GsPreview *self)
{
  return self->is_settled;
}

const GsProof *
gs_preview_get_proof (GsPreview *self)
{
  return self->is_settled ? self->proof : NULL;
}

/* The pages go round, with the view of all of them between the last and the first. */
static void
turn_page (GsPreview *self, GtkWidget *button)
{
  if (self->proof == NULL)
    return;

  const int n_views = self->proof->layout.n_pages + 1;

  self->page = (self->page + 1 + (button == self->next ? 1 : n_views - 1)) % n_views - 1;
  refresh (self);
}

static void
gs_preview_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  const GsPreview *self = GS_PREVIEW (object);

  if (id == PROP_SUMMARY)
    g_value_take_string (value, self->proof != NULL ? describe (self->proof) : NULL);
  else if (id == PROP_PROBLEM)
    g_value_set_string (value, self->problem);
  else
    g_value_set_boolean (value, self->is_settled);
}

static void
gs_preview_unrealize (GtkWidget *widget)
{
  GsPreview *self = GS_PREVIEW (widget);

  self->has_choices = FALSE;
  g_cancellable_cancel (self->working);
  GTK_WIDGET_CLASS (gs_preview_parent_class)->unrealize (widget);
}

static void
gs_preview_finalize (GObject *object)
{
  GsPreview *self = GS_PREVIEW (object);

  g_clear_pointer (&self->proof, gs_proof_free);
  g_clear_pointer (&self->known, gs_subject_unref);
  g_free (self->problem);
  G_OBJECT_CLASS (gs_preview_parent_class)->finalize (object);
}

static void
gs_preview_class_init (GsPreviewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GParamSpec *specs[] = {
    [PROP_SUMMARY] = g_param_spec_string ("summary", NULL, NULL, NULL, G_PARAM_READABLE),
    [PROP_PROBLEM] = g_param_spec_string ("problem", NULL, NULL, NULL, G_PARAM_READABLE),
    [PROP_SETTLED] = g_param_spec_boolean ("settled", NULL, NULL, FALSE, G_PARAM_READABLE),
  };

  object_class->get_property = gs_preview_get_property;
  object_class->finalize = gs_preview_finalize;
  g_object_class_install_properties (object_class, G_N_ELEMENTS (specs), specs);
  widget_class->unrealize = gs_preview_unrealize;
  gtk_widget_class_set_template_from_resource (widget_class, GS_RESOURCE_PATH "/print/preview.ui");
  gtk_widget_class_bind_template_child (widget_class, GsPreview, space);
  gtk_widget_class_bind_template_child (widget_class, GsPreview, picture);
  gtk_widget_class_bind_template_child (widget_class, GsPreview, pager);
  gtk_widget_class_bind_template_child (widget_class, GsPreview, position);
  gtk_widget_class_bind_template_child (widget_class, GsPreview, next);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
  gtk_widget_class_bind_template_callback (widget_class, turn_page);
}

static void
gs_preview_init (GsPreview *self)
{
  self->page = GS_ALL_PAGES;
  gtk_widget_init_template (GTK_WIDGET (self));
}
