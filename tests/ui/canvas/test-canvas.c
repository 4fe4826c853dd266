/* Scrolling, text size, the legend and the frame, on real widgets. */
#include "ui/canvas/canvas.h"
#include "ui/canvas/frame.h"
#include "ui/canvas/legend-box.h"
#include "ui/coordinates/plot.h"
#include "ui/widgets/wrap-box.h"

#include "core/points/point-input.h"

static GsCanvas *
canvas_new (void)
{
  GsPlot *plot = g_object_new (GS_TYPE_PLOT, NULL);
  GsPointGrid grid;

  gs_point_grid_init (&grid);

  g_autoptr (GsPattern) pattern = gs_pattern_new (&grid, NULL, NULL);

  gs_plot_set_pattern (plot, pattern);
  return GS_CANVAS (plot);
}

static void
allocate (GtkWidget *widget, int width, int height)
{
  gtk_widget_get_preferred_size (widget, &(GtkRequisition){ 0 }, NULL);
  gtk_widget_allocate (widget, width, height, -1, NULL);
}

static void
test_two_fingers_pan_and_the_wheel_zooms (void)
{
  for (int n = 0; n < 4; n++)
    {
      g_autoptr (GsCanvas) canvas = g_object_ref_sink (canvas_new ());
      const gboolean is_touchpad = n & 1;
      const gboolean has_control = n >> 1;

      allocate (GTK_WIDGET (canvas), 400, 300);

      const GsViewport before = *gs_canvas_get_viewport (canvas);
      const GsViewport *after = gs_canvas_get_viewport (canvas);

      gs_canvas_scroll (canvas, (GsPoint){ 1, 2 }, is_touchpad, has_control ? GDK_CONTROL_MASK : 0);
      g_assert_cmpint (after->scale < before.scale, ==, !is_touchpad || has_control);
      g_assert_true (after->centre.x > before.centre.x && after->centre.y > before.centre.y);
    }
}

static void
test_text_scale (void)
{
  GsCanvas *canvas = canvas_new ();
  GtkWindow *window = g_object_new (GTK_TYPE_WINDOW, "child", canvas, NULL);

  gtk_window_present (window);
  for (int percent = 150; percent >= 100; percent -= 50)
    {
      g_object_set (gtk_settings_get_default (), "gtk-font-name", "Sans 11", "gtk-xft-dpi",
                    96 * 1024 * percent / 100, NULL);
      while (fabs (gs_widget_get_text_scale (GTK_WIDGET (canvas)) * 100 - percent) > 1)
        g_main_context_iteration (NULL, TRUE);
    }
  gtk_window_destroy (window);
}

static graphene_rect_t
get_bounds (GtkWidget *widget)
{
  graphene_rect_t bounds;

  g_assert_true (gtk_widget_compute_bounds (widget, gtk_widget_get_parent (widget), &bounds));
  return bounds;
}

/* Nothing that shows overlaps or sticks out. Returns how many show. */
static int
check_legend (GtkWidget *box, int width)
{
  int count = 0, height = 0;

  gtk_widget_measure (box, GTK_ORIENTATION_VERTICAL, width, &height, NULL, NULL, NULL);
  allocate (box, width, height);
  for (GtkWidget *a = gtk_widget_get_first_child (box); a != NULL;
       a = gtk_widget_get_next_sibling (a))
    {
      if (!gtk_widget_get_visible (a))
        continue;

      const graphene_rect_t own = get_bounds (a);

      count++;
      g_assert_true (graphene_rect_contains_rect (&GRAPHENE_RECT_INIT (0, 0, width, height), &own));
      for (GtkWidget *b = gtk_widget_get_next_sibling (a); b != NULL;
           b = gtk_widget_get_next_sibling (b))
        if (gtk_widget_get_visible (b))
          {
            const graphene_rect_t other = get_bounds (b);

            g_assert_false (graphene_rect_intersection (&own, &other, NULL));
          }
    }
  return count;
}

static void
test_the_legend_covers_nothing (void)
{
  g_autoptr (GsScenario) scenario = gs_scenario_new ();
  GsMap *map = scenario->map;
  g_autoptr (GtkWidget) box = g_object_ref_sink (gs_legend_box_new ());

  gs_legend_box_set_scenario (GS_LEGEND_BOX (box), scenario);
  g_assert_cmpint (check_legend (box, 300), ==, 0);
  for (guint16 id = 1; id <= 4; id++)
    gs_layer_set (map->cells, (GsCell){ id, 0 }, id);
  gs_legend_box_set_scenario (GS_LEGEND_BOX (box), scenario);
  g_assert_cmpint (check_legend (box, 300), ==, 4);

  for (int i = 0; i < 100; i++)
    gs_layer_set (map->cells, (GsCell){ i, 1 },
                  gs_palette_ensure_cost (map->terrains, GS_WHOLE (10 + i), NULL));
  gs_legend_box_set_scenario (GS_LEGEND_BOX (box), scenario);

  /* Forty entries, and a sign that there are more. */
  for (int width = 300; width <= 900; width += 50)
    g_assert_cmpint (check_legend (box, width), ==, 41);
}

static void
test_a_frame_wants_one_width_at_any_height (void)
{
  g_autoptr (GtkWidget) frame = g_object_ref_sink (g_object_new (GS_TYPE_CANVAS_FRAME, NULL));
  GtkWidget *bar =
      GTK_WIDGET (gtk_widget_get_template_child (frame, GS_TYPE_CANVAS_FRAME, "top_bar"));
  GtkWidget *options = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkRequisition least, natural;

  gs_box_wrap (options);
  for (int i = 0; i < 12; i++)
    gtk_box_append (GTK_BOX (options), gtk_button_new_with_label ("Option"));
  gtk_box_append (GTK_BOX (bar), options);
  gtk_widget_set_visible (bar, TRUE);
  gtk_widget_get_preferred_size (frame, &least, &natural);

  int lowest = 0;

  gtk_widget_measure (frame, GTK_ORIENTATION_VERTICAL, 2000, &lowest, NULL, NULL, NULL);
  g_assert_cmpint (lowest, <, least.height);
  for (int height = lowest; height <= least.height; height += 10)
    {
      int least_width = 0, natural_width = 0;

      gtk_widget_measure (frame, GTK_ORIENTATION_HORIZONTAL, height, &least_width, &natural_width,
                          NULL, NULL);
      g_assert_cmpint (least_width, ==, least.width);
      g_assert_cmpint (natural_width, ==, natural.width);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  adw_init ();
  g_test_add_func ("/canvas/scrolling", test_two_fingers_pan_and_the_wheel_zooms);
  g_test_add_func ("/canvas/text-scale", test_text_scale);
  g_test_add_func ("/canvas/legend", test_the_legend_covers_nothing);
  g_test_add_func ("/canvas/frame-width", test_a_frame_wants_one_width_at_any_height);
  return g_test_run ();
}
