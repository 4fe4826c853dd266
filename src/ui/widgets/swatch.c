#include "ui/widgets/swatch.h"

#include "paint/painter.h"
#include "ui/widgets/canvas.h"

#define SWATCH_SIZE 22

typedef struct
{
  GsTerrain entry;
  gboolean is_edge;
} Sample;

static void
draw_sample (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  const Sample *sample = user_data;

  gs_paint_swatch (cr, &sample->entry, sample->is_edge, gs_get_screen_theme (), SWATCH_SIZE);
}

GtkWidget *
gs_swatch_new (gboolean is_edge)
{
  GtkWidget *swatch = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", SWATCH_SIZE,
                                    "content-height", SWATCH_SIZE, "valign", GTK_ALIGN_CENTER,
                                    "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  Sample *sample = g_new (Sample, 1);

  *sample = (Sample){ { "", 0, GS_WHOLE (1) }, is_edge };
  g_object_set_data_full (G_OBJECT (swatch), "sample", sample, g_free);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (swatch), draw_sample, sample, NULL);
  g_signal_connect_object (adw_style_manager_get_default (), "notify",
                           G_CALLBACK (gtk_widget_queue_draw), swatch, G_CONNECT_SWAPPED);
  return swatch;
}

void
gs_swatch_show (GtkWidget *swatch, const GsTerrain *entry)
{
  Sample *sample = g_object_get_data (G_OBJECT (swatch), "sample");

  sample->entry = *entry;
  sample->entry.name = "";
  gtk_widget_queue_draw (swatch);
}
