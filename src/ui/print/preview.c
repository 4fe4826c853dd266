#include "config.h"

#include "ui/print/preview.h"

#include "core/amount-text.h"
#include "core/unit.h"
#include "ui/widgets/controls.h"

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

  GtkWidget *space;
  GtkWidget *picture;
  GtkWidget *problem;
  GtkWidget *summary;
  GtkWidget *pager;
  GtkWidget *position;
  GtkWidget *previous;
  GtkWidget *next;
};

G_DEFINE_FINAL_TYPE (GsPreview, gs_preview, GTK_TYPE_BOX)

static guint settled_signal;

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
describe (const GsProof *proof)
{
  const GsBox block = proof->subject->scene.map->bounds;
  g_autofree char *sheets = describe_sheets (&proof->layout);
  g_autofree char *columns = gs_count_to_display (gs_box_columns (block));
  g_autofree char *rows = gs_count_to_display (gs_box_rows (block));
  g_autofree char *size = spell_millimetres (gs_layout_get_cell_size (&proof->layout));

  /* Translators: as in "6 pages · 20 × 13 cells of 25.4 mm". */
  return g_strdup_printf (_ ("%s · %s × %s cells of %s"), sheets, columns, rows, size);
}

static void
show_proof (GsPreview *self)
{
  const GsProof *proof = self->proof;
  const int n_pages = proof->layout.n_pages;
  g_autofree char *summary = describe (proof);
  g_autofree char *position = proof->page == GS_ALL_PAGES
                                  ? g_strdup (_ ("All Pages"))
                                  : g_strdup_printf (_ ("Page %d of %d"), proof->page + 1, n_pages);

  self->page = proof->page;
  gtk_picture_set_paintable (GTK_PICTURE (self->picture), GDK_PAINTABLE (proof->picture));
  gtk_label_set_text (GTK_LABEL (self->summary), summary);
  gtk_label_set_text (GTK_LABEL (self->position), position);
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
  else
    gtk_label_set_text (GTK_LABEL (self->summary), "");
  gtk_label_set_text (GTK_LABEL (self->problem), problem);
  gtk_widget_set_visible (self->problem, proof == NULL);
  gtk_widget_set_visible (self->picture, proof != NULL);
  gtk_widget_set_visible (self->pager, proof != NULL && proof->layout.n_pages > 1);
  g_signal_emit (self, settled_signal, 0);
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
  settle (self, proof, error != NULL ? error->message : "");
}

/* One proof is made at a time: a newer wish stops the one under way, whose end starts the next. */
static void
refresh (GsPreview *self)
{
  const int scale = gtk_widget_get_scale_factor (GTK_WIDGET (self));

  g_cancellable_cancel (self->working);
  if (self->working != NULL || !self->has_choices)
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
  return a->map == b->map && a->area == b->area && gs_box_equal (a->block, b->block)
         && a->shown == b->shown && a->turns == b->turns;
}

void
gs_preview_show (GsPreview *self, const GsPrintChoices *choices)
{
  self->has_choices = choices != NULL;
  self->is_settled = FALSE;
  if (choices != NULL && !requests_equal (&choices->request, &self->choices.request))
    g_clear_pointer (&self->known, gs_subject_unref);
  if (choices != NULL)
    self->choices = *choices;
  refresh (self);
  if (choices == NULL)
    settle (self, NULL, _ ("Correct the marked value to see a preview"));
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

GsPreview *
gs_preview_new (void)
{
  return g_object_new (GS_TYPE_PREVIEW, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6,
                       "hexpand", TRUE, "margin-start", 18, "margin-end", 18, "margin-top", 18,
                       "margin-bottom", 9, NULL);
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
  G_OBJECT_CLASS (gs_preview_parent_class)->finalize (object);
}

static void
gs_preview_class_init (GsPreviewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gs_preview_finalize;
  GTK_WIDGET_CLASS (klass)->unrealize = gs_preview_unrealize;
  settled_signal = g_signal_new ("settled", GS_TYPE_PREVIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static GtkWidget *
create_stage (GsPreview *self)
{
  /* The empty drawing area decides the size, so that a new picture never changes it. */
  self->space = g_object_new (GTK_TYPE_DRAWING_AREA, "vexpand", TRUE, "accessible-role",
                              GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  self->picture = g_object_new (GTK_TYPE_PICTURE, "alternative-text", _ ("Preview"), NULL);
  self->problem = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "justify", GTK_JUSTIFY_CENTER,
                                "visible", FALSE, "margin-start", 36, "margin-end", 36, NULL);

  GtkOverlay *stage = g_object_new (GTK_TYPE_OVERLAY, "child", self->space, NULL);

  gs_set_accessible_name (self->picture, _ ("Preview"));
  gtk_overlay_add_overlay (stage, self->picture);
  gtk_overlay_add_overlay (stage, self->problem);
  g_signal_connect_object (self->space, "resize", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (stage);
}

static GtkWidget *
create_bar (GsPreview *self)
{
  GtkBox *bar = g_object_new (GTK_TYPE_BOX, "spacing", 12, "height-request", 34, NULL);

  self->summary = g_object_new (GTK_TYPE_LABEL, "hexpand", TRUE, "xalign", 0.0, "ellipsize",
                                PANGO_ELLIPSIZE_END, NULL);
  self->pager = g_object_new (GTK_TYPE_BOX, "spacing", 6, "visible", FALSE, NULL);
  self->previous = gs_icon_button_new ("go-previous-symbolic", _ ("Previous Page"), NULL);
  self->position = g_object_new (GTK_TYPE_LABEL, "width-chars", 11, NULL);
  self->next = gs_icon_button_new ("go-next-symbolic", _ ("Next Page"), NULL);

  gtk_widget_add_css_class (self->summary, "dim-label");
  g_signal_connect_swapped (self->previous, "clicked", G_CALLBACK (turn_page), self);
  g_signal_connect_swapped (self->next, "clicked", G_CALLBACK (turn_page), self);
  gtk_box_append (GTK_BOX (self->pager), self->previous);
  gtk_box_append (GTK_BOX (self->pager), self->position);
  gtk_box_append (GTK_BOX (self->pager), self->next);
  gtk_box_append (bar, self->summary);
  gtk_box_append (bar, self->pager);
  return GTK_WIDGET (bar);
}

static void
gs_preview_init (GsPreview *self)
{
  self->page = GS_ALL_PAGES;
  gtk_box_append (GTK_BOX (self), create_stage (self));
  gtk_box_append (GTK_BOX (self), create_bar (self));
}
