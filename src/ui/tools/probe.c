#include "ui/tools/probe.h"

#include "core/answer/move.h"
#include "ui/document/answers.h"
#include "ui/document/worker.h"

struct _GsProbe
{
  GsTool *tool;
  GsRouter *router;
  GsJob *job;
};

GsProbe *
gs_probe_new (GsTool *tool)
{
  GsProbe *self = g_new0 (GsProbe, 1);

  self->tool = tool;
  self->router = gs_router_new ();
  return self;
}

void
gs_probe_free (GsProbe *self)
{
  g_return_if_fail (self != NULL);

  gs_job_drop_and_join (&self->job);
  gs_router_free (self->router);
  g_free (self);
}

static void
on_found (gpointer tool, gpointer job, const GError *error)
{
  gs_tool_emit_changed (tool);
}

char *
gs_probe_get_label (GsProbe *self, GsCell cell, const GsPlace *piece)
{
  g_return_val_if_fail (self != NULL, NULL);

  static const GsJobType type = { sizeof (GsAnswering), gs_answering_run, on_found,
                                  gs_answering_clear, .takes_turns = TRUE };
  const GsQuestion question = { GS_SHOW_ROUTE };
  const GsAnswering *last = gs_job_get_data (self->job);
  g_autoptr (GsScenario) scenario = gs_scenario_copy (gs_tool_get_scenario (self->tool));

  if (piece != NULL)
    gs_scenario_choose (scenario, scenario->stops->len - 1, piece);
  else
    gs_stops_set_target (scenario->stops, cell);
  if (last == NULL || !gs_answer_is_same (last->scenario, &question, scenario, &question))
    {
      gs_job_start (&self->job, &type,
                    &(GsAnswering){ gs_scenario_copy (scenario), question, self->router },
                    self->tool);
      gs_job_wait (self->job);
    }

  const GsAnswering *found = gs_job_get_result (self->job);

  return gs_move_to_label (scenario, found != NULL ? found->answer : NULL);
}
