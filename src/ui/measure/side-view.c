#include "config.h"

#include "ui/measure/side-view.h"

#include "paint/map/profile.h"
#include "ui/canvas/screen-theme.h"
#include "ui/widgets/controls.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#define HEIGHT 150

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer answers)
{
  const GsAnswer *answer = gs_answers_get_results (answers);

  if (answer != NULL && answer->sight != NULL)
    gs_profile_draw (cr, answer->scenario->map, answer->sight, (GsPoint){ width, height },
                     gs_get_screen_theme (), gs_widget_get_text_scale (GTK_WIDGET (area)));
}

/* It keeps its place while an answer is worked out, so that nothing jumps. */
static void
refresh (GtkWidget *self, GsAnswers *answers)
{
  GsDocument *document = gs_answers_get_document (answers);
  const GsScenario *scenario = gs_document_get_scenario (document);

  gtk_widget_set_visible (self, gs_document_get_problem (document, NULL) == NULL
                                    && gs_map_blocks_sight (scenario->map)
                                    && !gs_cell_equal (gs_stops_get_start (scenario->stops),
                                                       gs_stops_get_target (scenario->stops)));
  gtk_widget_queue_draw (self);
}

GtkWidget *
gs_side_view_new (GsAnswers *answers)
{
  g_return_val_if_fail (GS_IS_ANSWERS (answers), NULL);

  GtkWidget *self = g_object_new (GTK_TYPE_DRAWING_AREA, "content-height", HEIGHT, "margin-top", 12,
                                  "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);

  gs_set_accessible_name (self, _ ("The line of sight from the side"));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, g_object_ref (answers),
                                  g_object_unref);
  g_signal_connect_object (answers, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (adw_style_manager_get_default (), "notify",
                           G_CALLBACK (gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
  refresh (self, answers);
  return self;
}
