/* What the map redraws, counted on the real widget. */
#include "ui/canvas/canvas.h"
#include "ui/measure/map-view.h"
#include "ui/tools/measure-tool.h"

static void (*real_draw) (GsCanvas *canvas, cairo_t *cr);
static void (*real_draw_on_top) (GsCanvas *canvas, cairo_t *cr);
static int n_draws;
static int n_frames;
static int n_answers;

static void
count_draw (GsCanvas *canvas, cairo_t *cr)
{
  n_draws++;
  real_draw (canvas, cr);
}

static void
count_frame (GsCanvas *canvas, cairo_t *cr)
{
  n_frames++;
  real_draw_on_top (canvas, cr);
}

static void
count_answer (void)
{
  n_answers++;
}

static void
wait_for_frame (void)
{
  for (const int before = n_frames; n_frames == before;)
    g_main_context_iteration (NULL, TRUE);
}

static void
test_hovering_repaints_no_terrain (void)
{
  g_autoptr (GsScenario) scenario = gs_scenario_new ();
  g_autoptr (GsDocument) document = gs_document_new (scenario);
  g_autoptr (GsAnswers) answers = gs_answers_new (document);
  g_autoptr (GsTool) tool = gs_measure_tool_new (answers);
  GsMapView *view = gs_map_view_new (answers);
  GsCanvasClass *klass = GS_CANVAS_GET_CLASS (view);
  GtkWindow *window = g_object_new (GTK_TYPE_WINDOW, "child", view, "default-width", 400,
                                    "default-height", 300, "decorated", FALSE, NULL);

  real_draw = klass->draw;
  real_draw_on_top = klass->draw_on_top;
  klass->draw = count_draw;
  klass->draw_on_top = count_frame;
  gs_map_view_set_tool (view, tool);
  while (gs_answers_get_results (answers) == NULL)
    g_main_context_iteration (NULL, TRUE);
  gtk_window_present (window);
  wait_for_frame ();

  g_signal_connect (answers, "changed", G_CALLBACK (count_answer), NULL);
  n_draws = 0;
  for (int x = 0; x < 10; x++)
    {
      klass->hover (GS_CANVAS (view), &(GsPoint){ x / 2.0, 0 });
      wait_for_frame ();
    }

  /* On a busy machine the overlay's first answer may come this late, and rightly redraws. */
  g_assert_cmpint (n_answers, <=, 1);
  g_assert_cmpint (n_draws, <=, n_answers);

  klass->click (GS_CANVAS (view), (GsPoint){ 1, 1 }, 0);
  wait_for_frame ();
  g_assert_cmpint (n_draws, >, 0);

  const GsPoint on_rim =
      gs_viewport_pixel_to_point (gs_canvas_get_viewport (GS_CANVAS (view)), (GsPoint){ 5, 150 });
  const GsCell target = gs_stops_get_target (gs_document_get_scenario (document)->stops);

  klass->click (GS_CANVAS (view), on_rim, 0);
  g_assert_true (
      gs_cell_equal (gs_stops_get_target (gs_document_get_scenario (document)->stops), target));
  gtk_window_destroy (window);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  adw_init ();
  g_test_add_func ("/map-view/hovering", test_hovering_repaints_no_terrain);
  return g_test_run ();
}
