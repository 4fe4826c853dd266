/* Writing pictures from a program that goes on running. */
#include "shot.h"

#include "core/answer/move.h"
#include "paint/paper/render.h"

static GsSubject *
subject_new (void)
{
  g_autoptr (GsScenario) scenario = gs_scenario_new ();
  const GsSubjectRequest request = { scenario,
                                     { { 0, 0 }, { 19, 19 } },
                                     GS_SHOW_LABELS | GS_SHOW_LEGEND };

  map_scatter (scenario->map, request.block, 3);
  return gs_subject_new (&request, NULL, NULL);
}

static GsRender
plan (const GsSubject *subject, GsOutput output, double cell)
{
  GsPaperOptions options = gs_paper_options_default ();
  GsRender render = { subject };

  options.cell = cell;
  options.dpi = 30;
  g_assert_true (gs_layout_init (&render.layout, subject, &options, output, NULL));
  return render;
}

static GBytes *
write_to_memory (GsRender render)
{
  g_autoptr (GOutputStream) stream = g_memory_output_stream_new_resizable ();

  g_assert_true (gs_render_write (stream, &render, NULL, NULL));
  g_output_stream_close (stream, NULL, NULL);
  return g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (stream));
}

static void
test_twice_gives_the_same_bytes (void)
{
  g_autoptr (GsSubject) subject = subject_new ();

  /* Cells of the second size go in as an image. */
  for (int n = 0; n < 6; n++)
    {
      const GsRender render = plan (subject, n / 2, n % 2 == 0 ? 12 : 0.5);
      g_autoptr (GBytes) first = write_to_memory (render);
      g_autoptr (GBytes) second = write_to_memory (render);

      g_assert_cmpuint (g_bytes_get_size (first), >, 200);
      g_assert_true (g_bytes_equal (first, second));
    }
}

static void
test_a_full_disk_is_reported (void)
{
  g_autoptr (GsSubject) subject = subject_new ();

  for (GsOutput output = 0; output < GS_OUTPUT_PRINTER; output++)
    {
      char room[300];
      g_autoptr (GOutputStream) stream = g_memory_output_stream_new (room, sizeof room, NULL, NULL);
      g_autoptr (GError) error = NULL;
      GsRender render = plan (subject, output, 12);

      g_assert_false (gs_render_write (stream, &render, NULL, &error));
      g_assert_error (error, G_IO_ERROR, G_IO_ERROR_NO_SPACE);
    }
}

static void
cancel_after_a_page (double fraction, gpointer cancellable)
{
  g_assert_false (g_cancellable_is_cancelled (cancellable));
  if (fraction > 0)
    g_cancellable_cancel (cancellable);
}

static void
test_cancelling_stops_it (void)
{
  g_autoptr (GsSubject) subject = subject_new ();
  g_autoptr (GOutputStream) stream = g_memory_output_stream_new_resizable ();
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  GsRender render = plan (subject, GS_OUTPUT_PDF, 50);

  render.progress = cancel_after_a_page;
  render.user_data = cancellable;
  g_assert_cmpint (render.layout.n_pages, >, 4);
  g_assert_false (gs_render_write (stream, &render, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
test_a_large_piece_is_whole (void)
{
  g_autoptr (GsScenario) scenario = scenario_new_on (GS_GRID_SQUARE);

  gs_places_put (scenario->map->places, &(GsPlace){ { 20, 30 }, "Dragon", "Foes", .size = 4 });

  g_autoptr (GsSubject) subject =
      gs_subject_new (&(GsSubjectRequest){ scenario, GS_BOX_EMPTY }, NULL, NULL);

  g_assert_true (gs_map_contains (subject->scene.map, (GsCell){ 23, 33 }));
}

static void
test_a_move_is_drawn_unless_it_is_secret (void)
{
  for (int is_secret = FALSE; is_secret <= TRUE; is_secret++)
    {
      g_autoptr (GsScenario) move = scenario_new_on (GS_GRID_SQUARE);

      g_array_unref (move->stops);
      move->stops = gs_stops_new ((GsCell){ 0, 0 }, (GsCell){ 7, 0 });
      gs_places_put (move->map->places,
                     &(GsPlace){ { 0, 0 }, "Spy", "Foes", .is_secret = is_secret });

      g_autoptr (GsScenario) after = gs_move_make (move, NULL, NULL);
      const GsSubjectRequest request = { after, GS_BOX_EMPTY, GS_SHOW_ROUTE,
                                         .hidden = GS_HIDE_SECRETS, .move = move };
      g_autoptr (GsSubject) subject = gs_subject_new (&request, NULL, NULL);

      g_assert_cmpint (subject->scene.ghost == NULL, ==, is_secret);
      g_assert_cmpint (subject->scene.route->steps, ==, is_secret ? 0 : 7);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/files/twice-gives-the-same-bytes", test_twice_gives_the_same_bytes);
  g_test_add_func ("/files/a-full-disk-is-reported", test_a_full_disk_is_reported);
  g_test_add_func ("/files/cancelling-stops-it", test_cancelling_stops_it);
  g_test_add_func ("/paper/a-large-piece-is-whole", test_a_large_piece_is_whole);
  g_test_add_func ("/paper/a-move-is-drawn", test_a_move_is_drawn_unless_it_is_secret);
  return g_test_run ();
}
