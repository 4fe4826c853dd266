/* The narrator waits for a search that outlasts its own pause. */
#include "maps.h"

#include "ui/measure/narrator.h"

#define SIDE 1000

static void
test_slow_search (void)
{
  g_autoptr (GsScenario) scenario = scenario_new ("grid=square");

  map_fill (scenario->map, (GsBox){ CELL (0, 0), CELL (SIDE, SIDE) }, SEVERE);
  scenario_set_stops (scenario, CELL (0, 0), CELL (SIDE / 2, SIDE / 2));

  g_autoptr (GsDocument) document = gs_document_new (scenario);
  g_autoptr (GtkWidget) page = g_object_ref_sink (gtk_label_new (""));
  g_autoptr (GsAnswers) answers = gs_answers_new (document);

  gs_narrator_attach (page, answers);
  g_signal_emit_by_name (answers, "changed");
  if (gs_answers_get_results (answers) != NULL)
    {
      g_test_skip ("The search was too quick to be waited for");
      return;
    }

  /* Stalls the window, so that the pause is over before it hears of the answer. */
  g_usleep (GS_NARRATOR_SETTLE_MS * G_TIME_SPAN_MILLISECOND);
  while (gs_answers_get_results (answers) == NULL)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpint (gs_answers_get_results (answers)->route->outcome, ==, GS_ROUTE_FOUND);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  gtk_init ();
  g_test_add_func ("/narrator/slow-search", test_slow_search);
  return g_test_run ();
}
