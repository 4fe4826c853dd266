#include "ui/canvas/swatch.h"

#include "paint/base/shapes.h"
#include "ui/canvas/screen-theme.h"

#define SWATCH_SIZE 22

static void
draw_entry (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer entry)
{
  gs_paint_swatch (cr, entry, gs_get_screen_theme (), SWATCH_SIZE);
}

/* It keeps a copy of @entry, which may be NULL, for @draw. */
static GtkWidget *
area_new (GtkDrawingAreaDrawFunc draw, const GsKeyEntry *entry)
{
  GsKeyEntry *copy = g_memdup2 (entry, sizeof *entry);
  GtkWidget *swatch = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", SWATCH_SIZE,
                                    "content-height", SWATCH_SIZE, "valign", GTK_ALIGN_CENTER,
                                    "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  g_object_set_data_full (G_OBJECT (swatch), "entry", copy, g_free);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (swatch), draw, copy, NULL);
  gs_widget_redraw_with_theme (swatch);
  return swatch;
}

GtkWidget *
gs_key_swatch_new (const GsKeyEntry *entry)
{
  GtkWidget *swatch = area_new (draw_entry, entry);

  gs_swatch_show (swatch, &entry->terrain);
  return swatch;
}

GtkWidget *
gs_swatch_new (gboolean is_edge)
{
  return area_new (draw_entry, &(GsKeyEntry){ { "", 0, GS_WHOLE (1) }, is_edge });
}

GtkWidget *
gs_team_swatch_new (guint style)
{
  return area_new (draw_entry, &(GsKeyEntry){ .is_team = TRUE, .style = style });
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
  GsKeyEntry *shown = g_object_get_data (G_OBJECT (swatch), "entry");

  shown->terrain = *entry;
  shown->terrain.mark = gs_terrain_get_mark (entry);
  shown->terrain.name = "";
  gtk_widget_queue_draw (swatch);
}
