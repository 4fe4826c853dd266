#include "config.h"

#include "core/sight/sight.h"

#include "core/map/pieces.h"
#include "core/sight/tracer.h"

#include <glib/gi18n.h>

#define POLL_INTERVAL 4096

gboolean
gs_sight_counts_as_seen (const GsMap *map, GsSightVerdict verdict)
{
  return verdict == GS_SIGHT_CLEAR || (verdict == GS_SIGHT_GRAZING && map->grazing_is_seen);
}

static gboolean
refuse (GError **error)
{
  return gs_fail (error, GS_ERROR_LIMIT,
                  _ ("The line of sight is past the limit of 16,777,216 cells"));
}

/* Grows with every cell. */
static GsWide
measure_progress (const GsTrace *trace)
{
  return gs_lattice_dot (trace->ray.tiling, trace->ray.span, trace->ray.offset);
}

static gboolean
note_cell (GsSight *self, const GsTrace *trace, gboolean is_on_both, GError **error)
{
  GsSightStep step = trace->step;

  if (!trace->is_on_map)
    return TRUE;
  if (self->crossed->len == GS_MAX_CELLS)
    return refuse (error);

  step.along = trace->length > 0 ? (float) measure_progress (trace) / (float) trace->length : 0;
  step.is_on_left_line = is_on_both || trace->ray.shift == GS_SHIFT_LEFT;
  step.is_on_right_line = is_on_both || trace->ray.shift == GS_SHIFT_RIGHT;
  g_array_append_val (self->crossed, trace->ray.cell);
  g_array_append_val (self->profile, step);
  return TRUE;
}

static GsSightRay
make_shelter (const GsMap *map, GsCell cell, GsBlocker blocker)
{
  return (GsSightRay){ TRUE, cell, -1, gs_tiling_centre_point (gs_map_get_tiling (map), cell),
                       blocker };
}

/* What hides the legs of the target: the water that it stands in, or else something low next to it
 * that the attacker does not look down over. */
static GsSightRay
find_shelter (const GsSight *self, const GsMap *map)
{
  const GsCell target = self->ends[1];
  const double eye = self->eyes[1];
  const double feet = eye - map->eye_height;

  if (self->crossed->len > 1 && feet < gs_map_get_level (map, target))
    return make_shelter (map, target, GS_BLOCKER_HIDING);
  for (guint i = 1; i + 1 < self->crossed->len && self->eyes[0] <= eye; i++)
    {
      const GsCell cell = g_array_index (self->crossed, GsCell, i);

      if (gs_tiling_moves_between (gs_map_get_tiling (map), cell, target) != 1)
        continue;

      const GsTerrain *terrain = gs_map_get_terrain (map, cell);
      const int level = gs_map_get_level (map, cell);
      const int top = level + terrain->height;

      if (level > feet && level < eye)
        return make_shelter (map, cell, GS_BLOCKER_GROUND);
      if (terrain->blocks_sight && top > feet && top < eye)
        return make_shelter (map, cell, GS_BLOCKER_TERRAIN);
    }
  return (GsSightRay){ .side = -1 };
}

/* Follows both lines abreast, so that their cells come out in order. */
static GsSight *
trace_between (GsTracer *tracer, GsSpot from, GsSpot to, GCancellable *cancellable, GError **error)
{
  g_autoptr (GsSight) self = g_new0 (GsSight, 1);
  const GsMap *map = tracer->map;
  GsTrace traces[2];

  self->crossed = g_array_new (FALSE, FALSE, sizeof (GsCell));
  self->profile = g_array_new (FALSE, FALSE, sizeof (GsSightStep));
  for (GsShift shift = GS_SHIFT_LEFT; shift <= GS_SHIFT_RIGHT; shift++)
    gs_tracer_begin (tracer, &traces[shift], from, to, shift);

  for (guint i = 0;; i++)
    {
      const gboolean are_together = gs_cell_equal (traces[0].ray.cell, traces[1].ray.cell);
      GsTrace *behind =
          &traces[!are_together && measure_progress (&traces[1]) < measure_progress (&traces[0])];

      if ((i % POLL_INTERVAL == 0 && g_cancellable_set_error_if_cancelled (cancellable, error))
          || !note_cell (self, behind, are_together, error))
        return NULL;
      if (gs_cell_equal (behind->ray.cell, to.cell))
        break;
      gs_tracer_extend (tracer, behind);
      if (are_together)
        gs_tracer_extend (tracer, &traces[1]);
    }

  self->verdict = gs_traces_conclude (traces, self->rays);
  self->obscured = MAX (self->rays[0].obscured, self->rays[1].obscured);
  for (int i = 0; i < 2; i++)
    {
      self->ends[i] = traces[0].ends[i];
      self->eyes[i] = (double) traces[0].eyes[i] / GS_EYE_SCALE;
    }
  if (map->cover_rule == GS_COVER_RULE_LEVELS && gs_sight_counts_as_seen (map, self->verdict))
    self->shelter = find_shelter (self, map);
  return g_steal_pointer (&self);
}

/* Lower is better: by the verdict, and where that leaves any sight, by how obscured it is,
 * and then by cover. */
static gint64
rank (const GsSight *sight)
{
  const gint64 step = G_MAXINT64 / (GS_SIGHT_BLOCKED + 1);
  const gint64 hindrance = 2 * sight->obscured + sight->shelter.is_stopped;

  return sight->verdict * step + (sight->verdict == GS_SIGHT_BLOCKED ? 0 : hindrance);
}

GsSight *
gs_sight_new (const GsMap *map, GsCell from, GsCell to, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (map != NULL, NULL);

  const GsTiling *tiling = gs_map_get_tiling (map);

  if (tiling->sides_between (tiling, from, to) >= GS_MAX_CELLS && !gs_map_is_bounded (map))
    {
      refuse (error);
      return NULL;
    }

  const GsSightEnd looker = gs_sight_end_find (map, gs_map_find_piece (map, from), from);
  const GsSightEnd seen = gs_sight_end_find (map, gs_map_find_target (map, from, to), to);
  g_autoptr (GsSight) best = NULL;
  GsWide shortest = 0;
  GsTracer tracer;

  if (!gs_check_lines (tiling, from, to, looker.count * seen.count, error))
    return NULL;
  gs_tracer_init (&tracer, map, GS_OBSTACLES_TO_SIGHT);
  for (guint i = 0; i < looker.count; i++)
    for (guint j = 0; j < seen.count; j++)
      {
        const GsWide length = gs_spots_measure (tiling, looker.spots[i], seen.spots[j]);

        if (best != NULL && rank (best) == 0 && length >= shortest)
          continue;
        if (best != NULL && (best->verdict != GS_SIGHT_BLOCKED || length >= shortest)
            && gs_tracer_knows_blocked (&tracer, looker.spots[i], seen.spots[j]))
          continue;

        g_autoptr (GsSight) sight =
            trace_between (&tracer, looker.spots[i], seen.spots[j], cancellable, error);

        if (sight == NULL)
          return NULL;
        if (best == NULL || rank (sight) < rank (best)
            || (rank (sight) == rank (best) && length < shortest))
          {
            g_clear_pointer (&best, gs_sight_free);
            best = g_steal_pointer (&sight);
            shortest = length;
          }
      }
  return g_steal_pointer (&best);
}

void
gs_sight_free (GsSight *self)
{
  g_array_unref (self->crossed);
  g_array_unref (self->profile);
  g_free (self);
}

gboolean
gs_sight_has_own_blocker (const GsSight *self, int ray)
{
  g_return_val_if_fail (self != NULL && (ray == 0 || ray == 1), FALSE);

  const GsSightRay *rays = self->rays;

  return rays[ray].is_stopped
         && (ray == 0 || !rays[0].is_stopped || rays[0].side != rays[1].side
             || !gs_cell_equal (rays[0].cell, rays[1].cell));
}

const GsTerrain *
gs_sight_ray_get_blocker (const GsSightRay *ray, const GsMap *map)
{
  g_return_val_if_fail (ray != NULL && ray->is_stopped && map != NULL, NULL);

  if (ray->feature == 0)
    return gs_map_get_terrain (map, ray->cell);
  return gs_palette_get (map->features, ray->feature);
}
