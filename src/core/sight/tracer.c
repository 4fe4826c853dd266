#include "config.h"

#include "core/sight/tracer.h"

#include <glib/gi18n.h>
#include <string.h>

/* In cells: how often a line looks whether it is cancelled, or has anything left to meet. */
#define POLL_INTERVAL 32

#define MAX_CELLS_OF_LINES 1000000000

/* In levels. It keeps the products with a line's length within 128 bits. */
#define MAX_LIFT 1000000

GsSightEnd
gs_sight_end_find (const GsMap *map, const GsPlace *piece, GsCell cell)
{
  const GsFootprint body = gs_map_get_piece_footprint (map, piece, cell);
  GsSightEnd end = { .count = 0 };

  /* A map may have been cut down since the piece was put on it. */
  for (guint i = 0; i < body.count; i++)
    if (gs_map_contains (map, body.cells[i]) || gs_cell_equal (body.cells[i], cell))
      {
        end.spots[end.count] = gs_spot_at_centre (gs_map_get_tiling (map), body.cells[i]);
        end.spots[end.count++].altitude = piece != NULL ? piece->altitude : 0;
      }
  return end;
}

GsLatticePoint
gs_footprint_find_centre (const GsTiling *tiling, const GsFootprint *body)
{
  GsLatticePoint sum = { 0, 0 };
  const gint64 count = MAX (body->count, 1);

  for (guint i = 0; i < body->count; i++)
    {
      const GsLatticePoint centre = gs_spot_at_centre (tiling, body->cells[i]).point;

      sum = (GsLatticePoint){ sum.x + centre.x, sum.y + centre.y };
    }
  return (GsLatticePoint){ sum.x / count, sum.y / count };
}

/* Of the cells that meet at the centre, the line leads into the one that lies most nearly ahead, or
 * on a tie to its side. */
GsSpot
gs_footprint_find_start (const GsTiling *tiling, const GsFootprint *body, GsLatticePoint aim,
                         GsShift shift)
{
  const GsLatticePoint centre = gs_footprint_find_centre (tiling, body);
  const GsLatticePoint span = gs_lattice_subtract (aim, centre);
  GsCell best = body->cells[0];

  for (guint i = 1; i < body->count; i++)
    {
      const GsLatticePoint held =
          gs_lattice_subtract (gs_spot_at_centre (tiling, best).point, centre);
      const GsLatticePoint next =
          gs_lattice_subtract (gs_spot_at_centre (tiling, body->cells[i]).point, centre);
      const GsLatticePoint change = gs_lattice_subtract (next, held);
      const GsWide nearer =
          gs_lattice_dot (tiling, held, held) - gs_lattice_dot (tiling, next, next);
      const GsWide ahead = gs_lattice_dot (tiling, span, change);
      const gboolean is_on_its_side =
          (gs_lattice_cross (span, change) > 0) == (shift == GS_SHIFT_RIGHT);

      if (nearer > 0 || (nearer == 0 && (ahead > 0 || (ahead == 0 && is_on_its_side))))
        best = body->cells[i];
    }
  return (GsSpot){ best, centre };
}

gboolean
gs_check_lines (const GsTiling *tiling, GsCell from, GsCell to, guint n_lines, GError **error)
{
  return n_lines == 1 || tiling->sides_between (tiling, from, to) <= MAX_CELLS_OF_LINES / n_lines
         || gs_fail (error, GS_ERROR_LIMIT,
                     _ ("The lines between the two are past the limit of 1,000,000,000 cells"));
}

static GsLayerCursor
open_cursor (const GsLayer *layer)
{
  return (GsLayerCursor){ layer, { 0, 0 }, gs_layer_peek_chunk (layer, (GsCell){ 0, 0 }) };
}

static inline guint16
read_cursor (GsLayerCursor *cursor, GsCell cell)
{
  const GsCell origin = { cell.column & -GS_CHUNK_SIZE, cell.row & -GS_CHUNK_SIZE };

  if (!gs_cell_equal (origin, cursor->origin))
    {
      cursor->origin = origin;
      cursor->chunk = gs_layer_peek_chunk (cursor->layer, cell);
    }
  return cursor->chunk != NULL ? gs_chunk_get (cursor->chunk, cell) : 0;
}

static inline const GsTerrain *
read_terrain (GsTracer *self, GsCell cell)
{
  const guint16 id = read_cursor (&self->cells, cell);

  return gs_palette_get (self->map->terrains, id != 0 ? id : self->map->ground);
}

static inline int
read_level (GsTracer *self, GsCell cell)
{
  return gs_level_from_value (read_cursor (&self->levels, cell));
}

void
gs_tracer_init (GsTracer *self, const GsMap *map, GsObstacleKind kind)
{
  g_return_if_fail (self != NULL && map != NULL);

  *self = (GsTracer){
    .map = map,
    .tiling = gs_map_get_tiling (map),
    .obstacles = gs_obstacles_make (map, kind),
    .cells = open_cursor (map->cells),
    .levels = open_cursor (map->levels),
    .paint = GS_BOX_EMPTY,
  };
}

static gboolean
is_inland (const GsTracer *self, GsCell cell)
{
  if (gs_map_is_bounded (self->map))
    return gs_box_contains (gs_box_grow (self->map->bounds, -GS_LINE_MARGIN), cell);
  return gs_tiling_moves_between (self->tiling, (GsCell){ 0, 0 }, cell)
         < GS_MAX_STEPS - 4 * GS_LINE_MARGIN;
}

gboolean
gs_tracer_stays_on_map (const GsTracer *self, GsCell from, GsCell to)
{
  return is_inland (self, from) && is_inland (self, to);
}

static gboolean
is_above_line (const GsTrace *trace, gint64 top)
{
  const GsRay *ray = &trace->ray;
  const GsWide along = gs_lattice_dot (ray->tiling, ray->span, ray->offset);

  return (top - trace->eyes[0]) * trace->length > (trace->eyes[1] - trace->eyes[0]) * along;
}

static inline gboolean
are_neighbours (const GsTracer *self, GsCell a, GsCell b)
{
  return ABS (a.column - b.column) <= 1 && ABS (a.row - b.row) <= 1
         && gs_tiling_moves_between (self->tiling, a, b) == 1;
}

/* Of a top at @level in the cell that @trace has got to. */
static inline gboolean
is_in_way (const GsTracer *self, const GsTrace *trace, int level)
{
  const gint64 top = (gint64) level * GS_EYE_SCALE;
  const int lower = trace->eyes[1] < trace->eyes[0];

  if (top < trace->eyes[lower])
    return FALSE;
  if (self->map->height_rule == GS_HEIGHT_RULE_LINE || self->obstacles.kind == GS_OBSTACLES_SOLID)
    return is_above_line (trace, top);
  return top >= trace->eyes[1 - lower]
         || are_neighbours (self, trace->ends[lower], trace->ray.cell);
}

static void
note_barrier (GsTracer *self, GsBarrier barrier)
{
  const GsBarrier *last = &self->barriers[(self->n_barriers - 1) % GS_MAX_BARRIERS];

  if (memcmp (&last->segment, &barrier.segment, sizeof barrier.segment) != 0)
    self->barriers[self->n_barriers++ % GS_MAX_BARRIERS] = barrier;
}

/* Whether the ends of @other lie on either side of the line through @self, and neither on it. */
static inline gboolean
parts_ends (GsSegment self, GsSegment other)
{
  const GsWide one = gs_segment_measure_aside (self, other.from);
  const GsWide another = gs_segment_measure_aside (self, other.to);

  return (one < 0 && another > 0) || (one > 0 && another < 0);
}

gboolean
gs_tracer_knows_blocked (const GsTracer *self, GsSpot from, GsSpot to)
{
  const GsSegment line = { from.point, to.point };

  for (guint i = 1; i <= MIN (self->n_barriers, GS_MAX_BARRIERS); i++)
    {
      const GsBarrier *barrier = &self->barriers[(self->n_barriers - i) % GS_MAX_BARRIERS];

      if (parts_ends (line, barrier->segment) && parts_ends (barrier->segment, line)
          && (barrier->is_wall
              || !(gs_cell_equal (barrier->cell, from.cell)
                   || gs_cell_equal (barrier->cell, to.cell))))
        return TRUE;
    }
  return FALSE;
}

/* The ray has just left the cell @left by @side, and is stopped by the cell that it is in. */
static void
stop (GsTrace *trace, GsBlocker blocker, GsCell left, int side)
{
  const GsRay *ray = &trace->ray;

  if (!trace->fate.is_stopped)
    trace->fate = (GsSightRay){
      TRUE,    ray->cell,
      -1,      gs_ray_find_crossing (ray, gs_segment_of_side (ray->tiling, left, side)),
      blocker, trace->fate.obscured
    };
}

/* The same for a terrain that stops any line. */
static void
stop_at_rock (GsTracer *self, GsTrace *trace, GsCell left, int side)
{
  if (!trace->fate.is_stopped)
    note_barrier (
        self, (GsBarrier){ gs_segment_of_side (self->tiling, left, side), FALSE, trace->ray.cell });
  stop (trace, GS_BLOCKER_TERRAIN, left, side);
}

/* The same, if it met a wall on that step. */
static void
stop_at_wall (GsTracer *self, GsTrace *trace, GsCell left, int side)
{
  GsSegment wall;
  const guint16 feature = gs_obstacles_find_wall (&self->obstacles, &trace->ray, left, side, &wall);

  if (feature == 0)
    return;
  note_barrier (self, (GsBarrier){ wall, TRUE });
  trace->fate = (GsSightRay){ TRUE,
                              left,
                              side,
                              gs_ray_find_crossing (&trace->ray, wall),
                              GS_BLOCKER_EDGE,
                              trace->fate.obscured,
                              feature };
}

/* How far @spot is above its floor, in parts of a level. */
static gint64
measure_lift (const GsTracer *self, GsSpot spot)
{
  if (spot.altitude == 0
      || (self->obstacles.kind == GS_OBSTACLES_SOLID && !self->obstacles.has_solid_ground))
    return 0;

  const GsAmount levels_in_cell =
      gs_amount_divide (self->map->cell_size, gs_map_get_level_size (self->map));
  const GsWide lift = gs_amount_floor (
      gs_amount_multiply (levels_in_cell, GS_WHOLE ((GsWide) spot.altitude * GS_EYE_SCALE)));

  return (gint64) MIN (lift, (GsWide) MAX_LIFT * GS_EYE_SCALE);
}

/* Whether whoever is @lift above the floor of @terrain is in its fog, or under its water. */
static gboolean
hides_inside (const GsTracer *self, const GsTerrain *terrain, gint64 lift)
{
  const gint64 feet = lift - (gint64) terrain->depth * GS_EYE_SCALE; /* above the cell's level */

  if (self->obstacles.kind != GS_OBSTACLES_TO_SIGHT)
    return FALSE;
  if (terrain->depth > 0 && feet + (gint64) self->map->eye_height * GS_EYE_SCALE <= 0)
    return TRUE;
  return terrain->hides_inside
         && (terrain->height == 0 || feet < (gint64) terrain->height * GS_EYE_SCALE);
}

void
gs_tracer_begin (GsTracer *self, GsTrace *trace, GsSpot from, GsSpot to, GsShift shift)
{
  const gint64 lifts[] = { measure_lift (self, from), measure_lift (self, to) };
  const GsTerrain *terrains[] = { read_terrain (self, from.cell), read_terrain (self, to.cell) };
  const gboolean is_hidden =
      !gs_cell_equal (from.cell, to.cell) && hides_inside (self, terrains[0], lifts[0]);

  gs_ray_aim (&trace->ray, self->tiling, from, to, shift);
  trace->length = gs_lattice_dot (self->tiling, trace->ray.span, trace->ray.span);
  trace->ends[0] = from.cell;
  trace->ends[1] = to.cell;
  for (int i = 0; i < 2; i++)
    {
      /* Water is not solid, and so its shore shields nobody. */
      const int depth = self->obstacles.kind == GS_OBSTACLES_SOLID ? MIN (terrains[i]->depth, 0)
                                                                   : terrains[i]->depth;
      const gint64 floor = read_level (self, trace->ends[i]) - depth;

      trace->eyes[i] = (floor + self->map->eye_height) * GS_EYE_SCALE + lifts[i];
      trace->sums[i] = 0;
    }
  trace->is_end_hidden = hides_inside (self, terrains[1], lifts[1]);
  trace->stays_on_map = gs_tracer_stays_on_map (self, from.cell, to.cell);
  trace->is_on_map = gs_map_contains (self->map, from.cell);
  trace->has_left_map = FALSE;
  trace->step = (GsSightStep){ .terrain_in_way = is_hidden != FALSE };
  trace->fate = (GsSightRay){ .side = -1 };
  if (is_hidden)
    trace->fate =
        (GsSightRay){ TRUE, from.cell, -1, gs_tiling_centre_point (self->tiling, from.cell),
                      GS_BLOCKER_HIDING };
}

/* Whether ground at @level is only the shore of the water that hides the far end. The water is then
 * the better reason to give. */
static gboolean
is_shore (const GsTracer *self, const GsTrace *trace, int level)
{
  return trace->is_end_hidden && gs_map_get_terrain (self->map, trace->ends[1])->depth > 0
         && level <= gs_map_get_level (self->map, trace->ends[1]);
}

/* Looks through a cell between the ends. */
static inline void
look_through (GsTracer *self, GsTrace *trace, GsCell left, int side)
{
  const GsTerrain *terrain = read_terrain (self, trace->ray.cell);
  const int level = read_level (self, trace->ray.cell);

  if (is_in_way (self, trace, level) && !is_shore (self, trace, level))
    {
      trace->step.ground_in_way = TRUE;
      stop (trace, GS_BLOCKER_GROUND, left, side);
    }
  if ((!terrain->blocks_sight && terrain->obscures == 0)
      || (terrain->height > 0 && !is_in_way (self, trace, level + terrain->height)))
    return;

  trace->step.terrain_in_way = TRUE;
  trace->sums[terrain->counts_apart != FALSE] += terrain->obscures;
  trace->fate.obscured = MAX (trace->sums[0], trace->sums[1]);
  if (terrain->blocks_sight && terrain->height == 0)
    stop_at_rock (self, trace, left, side);
  else if (terrain->blocks_sight)
    stop (trace, GS_BLOCKER_TERRAIN, left, side);
  else if (self->map->sight_limit > 0 && trace->fate.obscured >= self->map->sight_limit)
    stop (trace, GS_BLOCKER_OBSCURING, left, side);
}

void
gs_tracer_extend (GsTracer *self, GsTrace *trace)
{
  const GsCell left = trace->ray.cell;
  const gboolean was_on_map = trace->is_on_map;
  const int side = gs_ray_advance (&trace->ray);
  const GsCell cell = trace->ray.cell;

  trace->step = (GsSightStep){ 0 };
  trace->is_on_map = trace->stays_on_map || gs_map_contains (self->map, cell);
  trace->has_left_map |= !trace->is_on_map;
  if (self->obstacles.has_walls && !trace->fate.is_stopped && (was_on_map || trace->is_on_map))
    stop_at_wall (self, trace, left, side);
  if (!trace->is_on_map)
    return;

  if (gs_cell_equal (cell, trace->ends[1]))
    {
      trace->step.terrain_in_way = trace->is_end_hidden != FALSE;
      if (trace->step.terrain_in_way)
        stop (trace, GS_BLOCKER_HIDING, left, side);
    }
  else if (self->obstacles.kind == GS_OBSTACLES_TO_SIGHT)
    look_through (self, trace, left, side);
  else if (gs_terrain_is_solid (read_terrain (self, cell)))
    stop_at_rock (self, trace, left, side);
  else if (self->obstacles.has_solid_ground && is_in_way (self, trace, read_level (self, cell)))
    stop (trace, GS_BLOCKER_GROUND, left, side);
}

GsSightVerdict
gs_traces_conclude (const GsTrace traces[2], GsSightRay rays[2])
{
  for (int i = 0; i < 2; i++)
    rays[i] = traces[traces[i].has_left_map && !traces[1 - i].has_left_map ? 1 - i : i].fate;
  if (rays[0].is_stopped != rays[1].is_stopped)
    return GS_SIGHT_GRAZING;
  return rays[0].is_stopped ? GS_SIGHT_BLOCKED : GS_SIGHT_CLEAR;
}

/* Whether the rest of the way is over bare ground that lies below both eyes. */
static gboolean
is_past_paint (const GsTracer *self, const GsTrace *trace)
{
  const GsBox rest = gs_box_include ((GsBox){ trace->ray.cell, trace->ray.cell }, trace->ends[1]);

  return !gs_box_is_empty (self->paint)
         && MIN (trace->eyes[0], trace->eyes[1]) >= (self->map->height_rule == GS_HEIGHT_RULE_STEPS)
         && gs_box_is_empty (gs_box_intersect (gs_box_grow (rest, GS_LINE_MARGIN), self->paint));
}

static void
follow (GsTracer *self, GsTrace *trace, gboolean past_stop, GCancellable *cancellable)
{
  for (guint i = 1;
       (past_stop || !trace->fate.is_stopped) && !gs_cell_equal (trace->ray.cell, trace->ends[1]);
       i++)
    {
      if (i % POLL_INTERVAL == 0
          && (g_cancellable_is_cancelled (cancellable) || is_past_paint (self, trace)))
        break;
      gs_tracer_extend (self, trace);
    }
}

GsSightVerdict
gs_tracer_judge (GsTracer *self, GsSpot from, GsSpot to, GCancellable *cancellable)
{
  GsTrace traces[2];
  GsSightRay rays[2];

  gs_tracer_begin (self, &traces[0], from, to, GS_SHIFT_LEFT);
  follow (self, &traces[0], FALSE, cancellable);
  if (!traces[0].ray.has_met_corner)
    return traces[0].fate.is_stopped ? GS_SIGHT_BLOCKED : GS_SIGHT_CLEAR;

  gs_tracer_begin (self, &traces[1], from, to, GS_SHIFT_RIGHT);
  follow (self, &traces[1], FALSE, cancellable);

  /* Where they differ, it matters whether the stopped one would have left the map. */
  if (traces[0].fate.is_stopped != traces[1].fate.is_stopped)
    follow (self, &traces[traces[1].fate.is_stopped], TRUE, cancellable);
  return gs_traces_conclude (traces, rays);
}

gboolean
gs_map_has_clear_line (const GsMap *map, GsCell from, int from_altitude, GsCell to, int to_altitude)
{
  GsTracer tracer;

  gs_tracer_init (&tracer, map, GS_OBSTACLES_SOLID);
  return gs_tracer_judge (&tracer,
                          gs_spot_lift (gs_spot_at_centre (tracer.tiling, from), from_altitude),
                          gs_spot_lift (gs_spot_at_centre (tracer.tiling, to), to_altitude), NULL)
         != GS_SIGHT_BLOCKED;
}
