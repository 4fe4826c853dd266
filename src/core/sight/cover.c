#include "core/sight/cover.h"

#include "core/map/pieces.h"
#include "core/sight/tracer.h"

#define POLL_INTERVAL 4096

typedef struct
{
  GsTracer tracer;
  const GsLayer *bystanders; /* the cells of all pieces but the two */
  GCancellable *cancellable;
} Attack;

gboolean
gs_map_gives_cover (const GsMap *map)
{
  g_return_val_if_fail (map != NULL, FALSE);

  if (map->cover_rule == GS_COVER_RULE_LEVELS)
    return gs_map_blocks_sight (map);
  return map->cover_rule == GS_COVER_RULE_CORNERS
         && (gs_places_count_pieces (map->places) > 0
             || gs_obstacles_make (map, GS_OBSTACLES_SOLID).has_walls || gs_map_blocks_sight (map));
}

static GsLayer *
mark_bystanders (const GsMap *map, GsCell attacker, GsCell target)
{
  g_autoptr (GArray) pieces = gs_places_list_pieces (map->places);
  GsLayer *layer = gs_layer_new ();

  for (guint i = 0; i < pieces->len; i++)
    {
      const GsFootprint body = gs_map_get_footprint (map, g_array_index (pieces, GsPlace, i).cell);

      if (gs_footprint_contains (&body, attacker) || gs_footprint_contains (&body, target))
        continue;
      for (guint j = 0; j < body.count; j++)
        gs_layer_set (layer, body.cells[j], 1);
    }
  return layer;
}

/* Follows one hair line. Returns where it first enters a third piece. */
static GsSightRay
follow (Attack *attack, GsTrace *trace)
{
  GsSightRay entry = { .side = -1 };

  for (guint i = 1; !gs_cell_equal (trace->ray.cell, trace->ends[1])
                    && !(trace->fate.is_stopped && trace->stays_on_map);
       i++)
    {
      const GsCell left = trace->ray.cell;

      if (i % POLL_INTERVAL == 0 && g_cancellable_is_cancelled (attack->cancellable))
        break;
      gs_tracer_extend (&attack->tracer, trace);
      if (!entry.is_stopped && trace->is_on_map
          && gs_layer_get (attack->bystanders, trace->ray.cell) != 0)
        {
          const GsTiling *tiling = trace->ray.tiling;
          const int side = gs_tiling_side_toward (tiling, left, trace->ray.cell);

          entry = (GsSightRay){ TRUE, trace->ray.cell, -1,
                                gs_ray_find_crossing (&trace->ray,
                                                      gs_segment_of_side (tiling, left, side)) };
        }
    }
  return entry;
}

static GsPoint
locate (const GsTiling *tiling, GsSpot spot)
{
  const GsPoint fine = gs_tiling_lattice_to_point (tiling, spot.point);

  return (GsPoint){ fine.x / GS_SPOT_SCALE, fine.y / GS_SPOT_SCALE };
}

static GsCoverLine
draw_line (Attack *attack, GsSpot from, GsSpot to)
{
  const GsPoint end = locate (attack->tracer.tiling, to);
  GsTrace traces[2];
  GsSightRay entries[2];
  GsSightRay rays[2];

  for (GsShift shift = GS_SHIFT_LEFT; shift <= GS_SHIFT_RIGHT; shift++)
    {
      gs_tracer_begin (&attack->tracer, &traces[shift], from, to, shift);
      entries[shift] = follow (attack, &traces[shift]);
    }
  if (gs_traces_conclude (traces, rays) == GS_SIGHT_BLOCKED)
    {
      const gboolean is_right_longer =
          gs_point_distance (rays[1].at, end) < gs_point_distance (rays[0].at, end);

      return (GsCoverLine){ GS_COVER_LINE_BLOCKED, end, rays[is_right_longer] };
    }

  /* Once more, now that pieces stop lines too. */
  for (int i = 0; i < 2; i++)
    if (!traces[i].fate.is_stopped)
      traces[i].fate = entries[i];
  if (gs_traces_conclude (traces, rays) == GS_SIGHT_BLOCKED)
    return (GsCoverLine){ GS_COVER_LINE_SCREENED, end, entries[!entries[0].is_stopped] };
  return (GsCoverLine){ GS_COVER_LINE_CLEAR, end, { .side = -1 } };
}

static GsCoverGrade
grade (const GsCover *cover)
{
  if (cover->n_blocked == cover->n_lines)
    return GS_COVER_TOTAL;
  if (2 * cover->n_blocked > cover->n_lines)
    return GS_COVER_THREE_QUARTERS;
  return cover->n_blocked + cover->n_screened > 0 ? GS_COVER_HALF : GS_COVER_NONE;
}

static GsCover
draw_lines (Attack *attack, GsSpot from, GsCell to)
{
  const GsTiling *tiling = attack->tracer.tiling;
  GsCover cover = { .from = locate (tiling, from), .n_lines = tiling->n_sides };

  for (int i = 0; i < cover.n_lines; i++)
    {
      cover.lines[i] = draw_line (attack, from, gs_spot_at_corner (tiling, to, i));
      cover.n_blocked += cover.lines[i].fate == GS_COVER_LINE_BLOCKED;
      cover.n_screened += cover.lines[i].fate == GS_COVER_LINE_SCREENED;
    }
  cover.grade = grade (&cover);
  return cover;
}

/* Lower is better for the attacker, and never means a higher grade. */
static int
rank (const GsCover *cover)
{
  return cover->n_blocked * (GS_MAX_SIDES + 1) + cover->n_screened;
}

static GsCover *
find_by_corners (const GsMap *map, GsCell attacker, GsCell target, GCancellable *cancellable,
                 GError **error)
{
  const GsTiling *tiling = gs_map_get_tiling (map);
  const guint n_sides = tiling->n_sides;
  const GsFootprint from = gs_map_get_footprint (map, attacker);
  const GsFootprint to = gs_map_get_footprint (map, target);

  if (!gs_check_lines (tiling, attacker, target, from.count * n_sides * to.count * n_sides, error))
    return NULL;

  g_autoptr (GsLayer) bystanders = mark_bystanders (map, attacker, target);
  Attack attack = { .bystanders = bystanders, .cancellable = cancellable };
  GsCover best = { .n_blocked = GS_MAX_SIDES + 1 };
  GsWide shortest = 0;

  gs_tracer_init (&attack.tracer, map, GS_OBSTACLES_SOLID);
  for (guint i = 0; i < from.count * n_sides; i++)
    for (guint j = 0; j < to.count; j++)
      {
        const GsSpot corner =
            gs_spot_at_corner (tiling, from.cells[i / n_sides], (int) (i % n_sides));
        const GsWide length =
            gs_spots_measure (tiling, corner, gs_spot_at_centre (tiling, to.cells[j]));

        if (rank (&best) == 0 && length >= shortest)
          continue;

        const GsCover cover = draw_lines (&attack, corner, to.cells[j]);

        if (g_cancellable_set_error_if_cancelled (cancellable, error))
          return NULL;
        if (rank (&cover) < rank (&best) || (rank (&cover) == rank (&best) && length < shortest))
          {
            best = cover;
            shortest = length;
          }
      }
  return g_memdup2 (&best, sizeof best);
}

GsCover *
gs_cover_new (const GsMap *map, GsCell attacker, GsCell target, GCancellable *cancellable,
              GError **error)
{
  g_return_val_if_fail (map != NULL, NULL);

  if (map->cover_rule != GS_COVER_RULE_LEVELS)
    return find_by_corners (map, attacker, target, cancellable, error);

  g_autoptr (GsSight) sight = gs_sight_new (map, attacker, target, cancellable, error);

  if (sight == NULL)
    return NULL;

  GsCover cover = { GS_COVER_TOTAL, sight->rays[!sight->rays[0].is_stopped] };

  if (gs_sight_counts_as_seen (map, sight->verdict))
    cover =
        (GsCover){ sight->shelter.is_stopped ? GS_COVER_PARTIAL : GS_COVER_NONE, sight->shelter };
  return g_memdup2 (&cover, sizeof cover);
}

void
gs_cover_free (GsCover *self)
{
  g_free (self);
}

/* Whether fog or a hill, which cover knows nothing of, is in the way anywhere along the line. */
static gboolean
is_veiled (const GsMap *map, const GsSight *sight)
{
  for (guint i = 0; i < sight->crossed->len; i++)
    {
      const GsSightStep *step = &g_array_index (sight->profile, GsSightStep, i);
      const GsTerrain *terrain =
          gs_map_get_terrain (map, g_array_index (sight->crossed, GsCell, i));
      const gboolean is_end = i == 0 || i == sight->crossed->len - 1;

      if (step->ground_in_way
          || (step->terrain_in_way
              && (is_end || (terrain->blocks_sight && !gs_terrain_is_solid (terrain)))))
        return TRUE;
    }
  return map->sight_limit > 0 && sight->obscured >= map->sight_limit;
}

gboolean
gs_cover_outranks_sight (const GsMap *map, const GsCover *cover, const GsSight *sight)
{
  g_return_val_if_fail (map != NULL && sight != NULL, FALSE);

  if (cover == NULL)
    return FALSE;
  if (gs_sight_counts_as_seen (map, sight->verdict))
    return cover->grade != GS_COVER_NONE;
  return cover->grade != GS_COVER_TOTAL && !is_veiled (map, sight);
}
