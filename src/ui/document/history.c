#include "ui/document/history.h"

#include "core/map/map-compare.h"
#include "core/points/point-input.h"

typedef struct
{
  GsScenario *scenario;
  gsize bytes; /* what keeping it costs, given that the next step is kept */
} Step;

struct _GsHistory
{
  GArray *steps;
  guint current;
  gsize budget;
};

static Step *
step_at (const GsHistory *self, guint position)
{
  return &g_array_index (self->steps, Step, position);
}

static void
clear_step (gpointer data)
{
  const Step *step = data;

  gs_scenario_free (step->scenario);
}

GsHistory *
gs_history_new (const GsScenario *first, gsize budget)
{
  GsHistory *self = g_new0 (GsHistory, 1);
  const Step step = { gs_scenario_copy (first), 0 };

  self->steps = g_array_new (FALSE, FALSE, sizeof (Step));
  self->budget = budget;
  g_array_set_clear_func (self->steps, clear_step);
  g_array_append_val (self->steps, step);
  return self;
}

void
gs_history_free (GsHistory *self)
{
  g_array_unref (self->steps);
  g_free (self);
}

const GsScenario *
gs_history_get_current (const GsHistory *self)
{
  return step_at (self, self->current)->scenario;
}

void
gs_history_set_overlays (GsHistory *self, const GsOverlays *overlays)
{
  step_at (self, self->current)->scenario->overlays = *overlays;
}

static void
keep_within_budget (GsHistory *self)
{
  guint oldest = self->current - 1;

  for (gsize bytes = step_at (self, oldest)->bytes; oldest > 0; oldest--)
    {
      bytes += step_at (self, oldest - 1)->bytes;
      if (bytes > self->budget)
        break;
    }
  g_array_remove_range (self->steps, 0, oldest);
  self->current -= oldest;
}

/* Whether @a has the artwork of @b once its pieces are stacked in the same order. */
static gboolean
same_when_restacked (const GsMap *a, const GsMap *b)
{
  g_autoptr (GsMap) restacked = gs_map_copy (a);
  g_autoptr (GArray) pieces = gs_places_list_pieces (b->places);

  for (guint i = pieces->len; i-- > 0;)
    gs_places_raise (restacked->places, &g_array_index (pieces, GsPlace, i));
  return gs_map_same_artwork (restacked, b);
}

gboolean
gs_history_same_work (const GsScenario *a, const GsScenario *b)
{
  return (gs_places_equal (a->map->places, b->map->places) ? gs_map_same_artwork (a->map, b->map)
                                                           : same_when_restacked (a->map, b->map))
         && gs_scenario_same_rules (a, b) && gs_point_grid_equal (&a->pattern, &b->pattern);
}

/* Between two moves a player looks at many targets, and Undo is for the move. */
static gboolean
only_looks (const GsScenario *from, const GsScenario *to)
{
  return gs_places_count_pieces (from->map->places) > 0 && g_str_equal (from->preset, to->preset)
         && gs_history_same_work (from, to)
         && !(gs_stops_equal (from->stops, to->stops) && gs_map_equal (from->map, to->map));
}

gboolean
gs_history_record (GsHistory *self, const GsScenario *scenario, gboolean merge)
{
  if (!merge && only_looks (gs_history_get_current (self), scenario))
    {
      g_autoptr (GsScenario) replaced G_GNUC_UNUSED = step_at (self, self->current)->scenario;

      step_at (self, self->current)->scenario = gs_scenario_copy (scenario);
      return FALSE;
    }
  if (merge && self->current > 0
      && gs_scenario_equal (scenario, step_at (self, self->current - 1)->scenario))
    {
      g_array_set_size (self->steps, self->current--);
      return FALSE;
    }

  const Step step = { gs_scenario_copy (scenario), 0 };

  if (!merge || self->current == 0)
    self->current++;
  g_array_set_size (self->steps, self->current);

  Step *before = step_at (self, self->current - 1);

  before->bytes = gs_map_count_own_bytes (before->scenario->map, step.scenario->map);
  g_array_append_val (self->steps, step);
  keep_within_budget (self);
  return TRUE;
}

gboolean
gs_history_can_move (const GsHistory *self, int direction)
{
  return direction < 0 ? self->current > 0 : self->current + 1 < self->steps->len;
}

void
gs_history_move (GsHistory *self, int direction)
{
  if (gs_history_can_move (self, direction))
    self->current += direction;
}
