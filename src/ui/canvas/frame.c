#include "config.h"

#include "ui/canvas/frame.h"

#include "ui/widgets/adaptive-bin.h"
#include "ui/widgets/column.h"
#include "ui/widgets/controls.h"

#define MOST_HINT_LINES 3

struct _GsCanvasFrame
{
  AdwBin parent_instance;

  AdwBin *holder;
  GsAdaptiveBin *bottom;
  AdwBin *words;
  GtkLabel *hint;
  GtkLabel *status;
};

G_DEFINE_FINAL_TYPE (GsCanvasFrame, gs_canvas_frame, ADW_TYPE_BIN)

/* In a narrow bar the hint needs all the lines, of which there is one more. */
static void
show_status (GsCanvasFrame *self)
{
  const gboolean is_narrow = gs_adaptive_bin_is_narrow (self->bottom);

  gtk_label_set_lines (self->hint, is_narrow ? MOST_HINT_LINES : 1);
  gtk_widget_set_visible (GTK_WIDGET (self->status),
                          !is_narrow && *gtk_label_get_text (self->status) != '\0');
}

void
gs_canvas_frame_set_status (GsCanvasFrame *self, const char *hint, const char *status)
{
  g_return_if_fail (GS_IS_CANVAS_FRAME (self));

  gtk_label_set_text (self->hint, hint);
  gtk_label_set_text (self->status, status);
  show_status (self);
}

static void
adapt (GsCanvasFrame *self)
{
  gs_bin_set_lines (self->words, gs_adaptive_bin_is_narrow (self->bottom) ? MOST_HINT_LINES : 2);
  show_status (self);
}

/* The buttons lie beside the canvas, out of reach of its actions, so each carries one's name. */
static void
on_zoom_clicked (GsCanvasFrame *self, GtkWidget *button)
{
  gtk_widget_activate_action (adw_bin_get_child (self->holder), gtk_widget_get_name (button), NULL);
}

static void
gs_canvas_frame_class_init (GsCanvasFrameClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (GS_TYPE_ADAPTIVE_BIN);
  gtk_widget_class_set_template_from_resource (widget_class, GS_RESOURCE_PATH "/canvas/frame.ui");
  gtk_widget_class_bind_template_child_full (widget_class, "top_bar", TRUE, 0);
  gtk_widget_class_bind_template_child_full (widget_class, "bottom_bar", TRUE, 0);
  gtk_widget_class_bind_template_child_internal (widget_class, GsCanvasFrame, holder);
  gtk_widget_class_bind_template_child_internal (widget_class, GsCanvasFrame, hint);
  gtk_widget_class_bind_template_child (widget_class, GsCanvasFrame, bottom);
  gtk_widget_class_bind_template_child (widget_class, GsCanvasFrame, words);
  gtk_widget_class_bind_template_child (widget_class, GsCanvasFrame, status);
  gtk_widget_class_bind_template_callback (widget_class, adapt);
  gtk_widget_class_bind_template_callback (widget_class, on_zoom_clicked);
}

static void
gs_canvas_frame_init (GsCanvasFrame *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gs_bin_ignore_height (ADW_BIN (self));
  gs_keep_numbers_in_order (GTK_WIDGET (self->status));
  adapt (self);
}
