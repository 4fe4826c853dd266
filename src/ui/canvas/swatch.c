#include "ui/canvas/swatch.h"

#include "paint/base/shapes.h"
#include "paint/map/key.h"
#include "paint/map/teams.h"
#include "ui/canvas/screen-theme.h"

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

static GtkWidget *
area_new (GtkDrawingAreaDrawFunc draw, gpointer user_data)
{
  GtkWidget *swatch = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", SWATCH_SIZE,
                                    "content-height", SWATCH_SIZE, "valign", GTK_ALIGN_CENTER,
                                    "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (swatch), draw, user_data, NULL);
  gs_widget_redraw_with_theme (swatch);
  return swatch;
}

GtkWidget *
gs_swatch_new (gboolean is_edge)
{
  Sample *sample = g_new (Sample, 1);
  GtkWidget *swatch = area_new (draw_sample, sample);

  *sample = (Sample){ { "", 0, GS_WHOLE (1) }, is_edge };
  g_object_set_data_full (G_OBJECT (swatch), "sample", sample, g_free);
  return swatch;
}

static void
draw_team (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer style)
{
  gs_team_paint_swatch (cr, GPOINTER_TO_UINT (style), gs_get_screen_theme (), SWATCH_SIZE);
}

GtkWidget *
gs_team_swatch_new (guint style)
{
  return area_new (draw_team, GUINT_TO_POINTER (style));
}

static void
draw_place (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  gs_trace_circle (cr, (GsPoint){ SWATCH_SIZE / 2.0, SWATCH_SIZE / 2.0 }, SWATCH_SIZE / 7.0);
  gs_fill (cr, gs_get_screen_theme ()->ink);
}

GtkWidget *
gs_place_swatch_new (void)
{
  return area_new (draw_place, NULL);
}

void
gs_swatch_show (GtkWidget *swatch, const GsTerrain *entry)
{
  Sample *sample = g_object_get_data (G_OBJECT (swatch), "sample");

  sample->entry = *entry;
  sample->entry.mark = gs_terrain_get_mark (entry);
  sample->entry.name = "";
  gtk_widget_queue_draw (swatch);
}
