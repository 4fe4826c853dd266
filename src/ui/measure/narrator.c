#include "config.h"

#include "ui/measure/narrator.h"

#include "core/answer/halt-text.h"
#include "core/answer/pace-text.h"
#include "core/answer/result-text.h"
#include "core/answer/working-text.h"
#include "ui/widgets/speech.h"

#include <glib/gi18n.h>

#define NARRATOR_KEY "gs-narrator"

typedef struct
{
  GtkWidget *page;
  GsAnswers *answers;
  GsCell start; /* these three as they were last spoken */
  GsCell target;
  char *answer;
  guint timer;
} Narrator;

static void
narrator_free (gpointer data)
{
  Narrator *self = data;

  g_clear_handle_id (&self->timer, g_source_remove);
  g_object_unref (self->answers);
  g_free (self->answer);
  g_free (self);
}

/* The rest of a card is read when it has the focus; these change what the headline means. */
static void
append_hindrances (GString *words, const GsAnswer *answer)
{
  const GArray *turns = answer->scene.route != NULL ? answer->scene.route->itinerary : NULL;
  g_autofree char *caveats = gs_result_describe_caveats (GS_RESULT_MOVEMENT, answer);
  g_autofree char *halts = turns != NULL ? gs_turns_describe_halts (
                               (const GsTurn *) turns->data, turns->len, answer->scenario->map)
                                         : NULL;
  g_autofree char *warnings = gs_move_list_warnings (answer);

  if (warnings != NULL)
    g_string_append_printf (words, "%s. ", warnings);
  if (halts != NULL)
    g_string_append_printf (words, "%s. ", halts);
  if (*caveats != '\0')
    g_string_append_printf (words, "%s ", caveats);
}

static char *
describe_answer (GsAnswers *answers)
{
  GString *words = g_string_new (NULL);

  for (GsResult result = 0; result < GS_N_RESULTS; result++)
    {
      const GsScenario *scenario = gs_answers_get_scenario_for (answers, result);
      const GsAnswer *answer = gs_answers_get_answer_for (answers, result);
      g_auto (GsResultText) text = gs_result_describe (result, scenario, answer);

      if (!gs_result_applies (result, scenario))
        continue;
      g_string_append_printf (words, "%s: %s. ", gs_result_get_title (result), text.value);
      if (result == GS_RESULT_MOVEMENT && answer != NULL)
        append_hindrances (words, answer);
    }
  return g_strchomp (g_string_free (words, FALSE));
}

static void
follow_marker (GString *words, const GsScenario *scenario, GsCell *spoken, gboolean is_start)
{
  const GsCell cell =
      g_array_index (scenario->stops, GsCell, is_start ? 0 : scenario->stops->len - 1);
  const GsPlace *piece =
      is_start ? gs_scenario_find_start_piece (scenario) : gs_scenario_find_target_piece (scenario);
  g_autofree char *place = gs_map_cell_to_display (scenario->map, cell);

  if (!gs_cell_equal (*spoken, cell))
    g_string_append_printf (
        words, is_start ? _ ("Start placed at %s. ") : _ ("Target placed at %s. "), place);
  if (!gs_cell_equal (*spoken, cell) && piece != NULL)
    g_string_append_printf (words, "%s. ", piece->name);
  *spoken = cell;
}

static void
speak (gpointer data)
{
  Narrator *self = data;
  GsDocument *document = gs_answers_get_document (self->answers);
  const GsScenario *scenario = gs_document_get_scenario (document);
  const GsAnswer *results = gs_answers_get_results (self->answers);

  self->timer = 0;
  if (results == NULL || gs_answers_get_answer_for (self->answers, GS_RESULT_SIGHT) == NULL
      || (results->route == NULL && results->route_error == NULL)
      || gs_document_get_problem (document, NULL) != NULL)
    return;

  g_autoptr (GString) words = g_string_new (NULL);
  g_autofree char *before = g_steal_pointer (&self->answer);

  if (!gs_document_is_moving (document))
    {
      follow_marker (words, scenario, &self->start, TRUE);
      follow_marker (words, scenario, &self->target, FALSE);
    }
  self->answer = describe_answer (self->answers);
  if (gtk_widget_get_mapped (self->page) && (words->len > 0 || !g_str_equal (before, self->answer)))
    gs_announce (self->page, g_string_append (words, self->answer)->str);
}

static void
on_answers_changed (GObject *page)
{
  Narrator *self = g_object_get_data (page, NARRATOR_KEY);

  g_clear_handle_id (&self->timer, g_source_remove);
  self->timer = g_timeout_add_once (GS_NARRATOR_SETTLE_MS, speak, self);
}

void
gs_narrator_attach (GtkWidget *page, GsAnswers *answers)
{
  g_return_if_fail (GTK_IS_WIDGET (page) && GS_IS_ANSWERS (answers));

  const GsScenario *scenario = gs_document_get_scenario (gs_answers_get_document (answers));
  const Narrator self = { page, g_object_ref (answers), gs_stops_get_start (scenario->stops),
                          gs_stops_get_target (scenario->stops), describe_answer (answers) };

  g_object_set_data_full (G_OBJECT (page), NARRATOR_KEY, g_memdup2 (&self, sizeof self),
                          narrator_free);
  g_signal_connect_object (answers, "changed", G_CALLBACK (on_answers_changed), page,
                           G_CONNECT_SWAPPED);
}
