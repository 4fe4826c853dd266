#include "core/sight/cover.h"

#include "core/sight/screens.h"

#define POLL_INTERVAL 4096

/* In cells: no part of a piece is farther than this, times its size, from its own cell's centre. */
#define MAX_GIRTH 1.5

/* The attacker, the target or a bystander. */
typedef struct
{
  GsPlace piece; /* a blank one where there is none */
  GsFootprint body;
} Party;

/* One line over the ground. */
typedef struct
{
  GsCoverLine line; /* clear or blocked */
  guint open_hairs; /* a bit for each GsShift that counts, and that nothing solid stops */
  guint first_screen;
  guint end_screen;
} Shot;

typedef struct
{
  const GsMap *map;
  GsTracer tracer;
  Party attacker;
  Party target;
  GArray *bystanders; /* the Party of each third piece that is near enough to matter */
  gboolean has_givers;
  GArray *screens; /* the GsScreen of the shots that are being judged */
  double feet[2];  /* the heights of the two's lowest cubes, where those shots start and end */
  GCancellable *cancellable;
} Attack;

gboolean
gs_map_gives_cover (const GsMap *map)
{
  g_return_val_if_fail (map != NULL, FALSE);

  if (map->cover_rule == GS_COVER_RULE_LEVELS)
    return gs_map_blocks_sight (map);
  return map->cover_rule != GS_COVER_RULE_NONE
         && (gs_places_count_pieces (map->places) > 0 || gs_map_has_screens (map)
             || gs_obstacles_make (map, GS_OBSTACLES_SOLID).has_walls || gs_map_blocks_sight (map));
}

int
gs_map_get_cover_bonus (const GsMap *map, GsCoverGrade grade)
{
  g_return_val_if_fail (map != NULL, 0);

  if (grade == GS_COVER_NONE || grade == GS_COVER_TOTAL)
    return 0;
  return grade == GS_COVER_THREE_QUARTERS || grade == GS_COVER_STANDARD ? map->heavy_cover_bonus
                                                                        : map->light_cover_bonus;
}

static Party
make_party (const GsMap *map, const GsPlace *piece, GsCell cell)
{
  return (Party){ piece != NULL ? *piece : (GsPlace){ cell, .size = 1 },
                  gs_map_get_piece_footprint (map, piece, cell) };
}

/* Whether the two are one, or are stacked. */
static gboolean
share_space (const GsMap *map, const Party *a, const Party *b)
{
  for (guint i = 0; i < b->body.count; i++)
    if (gs_footprint_contains (&a->body, b->body.cells[i]))
      return gs_map_pieces_meet (map, &a->piece, &b->piece);
  return FALSE;
}

static gboolean
is_near_lines (const Attack *attack, const GsPlace *piece)
{
  const GsTiling *tiling = attack->tracer.tiling;
  const GsPoint from = gs_tiling_centre_point (tiling, attack->attacker.piece.cell);
  const GsPoint span =
      gs_point_subtract (gs_tiling_centre_point (tiling, attack->target.piece.cell), from);
  const GsPoint offset = gs_point_subtract (gs_tiling_centre_point (tiling, piece->cell), from);
  const double share = gs_point_dot (span, offset) / MAX (gs_point_dot (span, span), 0.5);
  const GsPoint nearest = gs_point_between ((GsPoint){ 0, 0 }, span, CLAMP (share, 0, 1));

  return gs_point_distance (offset, nearest)
         <= MAX_GIRTH
                * (piece->size + MAX (attack->attacker.piece.size, attack->target.piece.size));
}

/* From here on, third pieces and what gives cover screen its lines. */
static void
heed_screens (Attack *attack)
{
  g_autoptr (GArray) pieces = gs_places_list_pieces (attack->map->places);

  attack->has_givers = gs_map_has_screens (attack->map);
  for (guint i = 0; i < pieces->len; i++)
    {
      const GsPlace *piece = &g_array_index (pieces, GsPlace, i);

      if (!is_near_lines (attack, piece))
        continue;

      const Party bystander = make_party (attack->map, piece, piece->cell);

      if (!share_space (attack->map, &attack->attacker, &bystander)
          && !share_space (attack->map, &attack->target, &bystander))
        g_array_append_val (attack->bystanders, bystander);
    }
}

/* Follows one hair line. */
static void
follow (Attack *attack, GsTrace *trace)
{
  for (guint i = 1; !gs_cell_equal (trace->ray.cell, trace->ends[1])
                    && !(trace->fate.is_stopped && trace->stays_on_map);
       i++)
    {
      const GsCell left = trace->ray.cell;

      if (i % POLL_INTERVAL == 0 && g_cancellable_is_cancelled (attack->cancellable))
        break;
      gs_tracer_extend (&attack->tracer, trace);
      if (attack->has_givers)
        gs_screens_add_step (attack->screens, attack->map, trace, left, &attack->attacker.body);
    }
}

static void
begin (Attack *attack, GsTrace *trace, GsSpot from, GsSpot to, GsShift shift)
{
  gs_tracer_begin (&attack->tracer, trace,
                   gs_spot_lift (from, gs_piece_get_top (&attack->attacker.piece)),
                   gs_spot_lift (to, gs_piece_get_top (&attack->target.piece)), shift);
}

/* Follows two @traces that have been begun. Pieces are tested against the @exact line. */
static Shot
shoot (Attack *attack, GsTrace traces[2], GsSegment exact)
{
  const GsPoint end = gs_fine_point_locate (attack->tracer.tiling, exact.to);
  Shot shot = { { GS_COVER_LINE_CLEAR, end, { .side = -1 } },
                .first_screen = attack->screens->len };
  GsSightRay rays[2];

  follow (attack, &traces[0]);
  if (traces[0].ray.has_met_corner || attack->screens->len > shot.first_screen)
    follow (attack, &traces[1]);
  else
    traces[1] = traces[0];
  if (gs_traces_conclude (traces, rays) == GS_SIGHT_BLOCKED)
    {
      shot.line.fate = GS_COVER_LINE_BLOCKED;
      shot.line.stop =
          rays[gs_point_distance (rays[1].at, end) < gs_point_distance (rays[0].at, end)];
      return shot;
    }
  for (int i = 0; i < 2; i++)
    if (!rays[i].is_stopped && (!traces[i].has_left_map || traces[1 - i].has_left_map))
      shot.open_hairs |= 1U << i;
  for (guint i = 0; i < attack->bystanders->len; i++)
    {
      const Party *bystander = &g_array_index (attack->bystanders, Party, i);

      gs_screens_add_piece (attack->screens, attack->map, exact, &bystander->piece,
                            &bystander->body);
    }
  shot.end_screen = attack->screens->len;
  return shot;
}

/* What a screen is worth. Only grades of one rule are compared. */
static GsCoverGrade
grade_screen (const Attack *attack, const GsScreen *screen)
{
  if (screen == NULL)
    return GS_COVER_NONE;
  if (attack->map->cover_rule == GS_COVER_RULE_CENTRE)
    return screen->piece != NULL ? GS_COVER_LESSER : GS_COVER_STANDARD;
  return screen->gives == GS_GIVES_THREE_QUARTERS_COVER ? GS_COVER_THREE_QUARTERS : GS_COVER_HALF;
}

/* The best screen on the less screened of the open hair lines, between @heights; or NULL. A low
 * wall hides the legs of even a tall target, so only pieces can be looked over by size. */
static const GsScreen *
find_screen (const Attack *attack, const Shot *shot, const double heights[2])
{
  const GsScreen *best[] = { NULL, NULL };

  for (guint i = shot->first_screen; i < shot->end_screen; i++)
    {
      const GsScreen *screen = &g_array_index (attack->screens, GsScreen, i);

      for (int hair = 0; hair < 2; hair++)
        if (screen->hairs & 1U << hair
            && grade_screen (attack, screen) > grade_screen (attack, best[hair])
            && gs_screen_meets (screen, screen->piece != NULL ? heights : attack->feet))
          best[hair] = screen;
    }
  if (shot->open_hairs != GS_BOTH_HAIRS)
    return best[shot->open_hairs != 1U << GS_SHIFT_LEFT];
  return best[grade_screen (attack, best[1]) < grade_screen (attack, best[0])];
}

static GsCoverGrade
grade_blocked (const GsCover *cover)
{
  if (cover->n_blocked == 0)
    return GS_COVER_NONE;
  if (cover->n_blocked == cover->n_lines)
    return cover->n_lines == 1 ? GS_COVER_STANDARD : GS_COVER_TOTAL;
  return 2 * cover->n_blocked > cover->n_lines ? GS_COVER_THREE_QUARTERS : GS_COVER_HALF;
}

/* The cover when @shots, which start at @from, run from the first of @heights to the second. */
static GsCover
judge (const Attack *attack, GsLatticePoint from, const Shot *shots, int n_shots,
       const double heights[2])
{
  GsCover cover = { .from = gs_fine_point_locate (attack->tracer.tiling, from),
                    .n_lines = n_shots };
  GsCoverGrade screened = GS_COVER_NONE;

  for (int i = 0; i < n_shots; i++)
    {
      const GsScreen *screen = find_screen (attack, &shots[i], heights);
      const GsCoverGrade grade = grade_screen (attack, screen);

      cover.lines[i] = shots[i].line;
      if (screen != NULL)
        cover.lines[i] =
            (GsCoverLine){ GS_COVER_LINE_SCREENED, shots[i].line.to, screen->entry, screen->piece };
      cover.n_blocked += cover.lines[i].fate == GS_COVER_LINE_BLOCKED;
      cover.n_screened += screen != NULL;
      screened = MAX (screened, grade);
    }

  const GsCoverGrade blocked = grade_blocked (&cover);

  cover.grade = MAX (blocked, screened);
  cover.decided_by = screened > blocked ? GS_COVER_LINE_SCREENED : GS_COVER_LINE_BLOCKED;
  return cover;
}

/* Lower is better for the attacker. */
static int
rank (const GsCover *cover)
{
  const int base = GS_MAX_SIDES + 1;

  return ((int) cover->grade * base + cover->n_blocked) * base + cover->n_screened;
}

/* The height of the middle of its lowest cube over @cell. */
static double
measure_feet (const Attack *attack, const Party *party, GsCell cell)
{
  return gs_amount_to_double (gs_map_get_heights (attack->map, &party->piece, cell).bottom) + 0.5;
}

/* From a @corner of the cell @from to those of @to. The lines run between the middles of a cube of
 * each piece over those cells, and the best pair for the attacker counts. */
static GsCover
shoot_at_corners (Attack *attack, GsCell from, int corner, GsCell to)
{
  const GsTiling *tiling = attack->tracer.tiling;
  const GsLatticePoint origin = gs_lattice_refine (tiling->corner (tiling, from, corner));
  Shot shots[GS_MAX_SIDES];
  GsTrace traces[2];

  g_array_set_size (attack->screens, 0);
  for (int i = 0; i < tiling->n_sides; i++)
    {
      for (GsShift shift = GS_SHIFT_LEFT; shift <= GS_SHIFT_RIGHT; shift++)
        begin (attack, &traces[shift], gs_spot_at_corner (tiling, from, corner),
               gs_spot_at_corner (tiling, to, i), shift);
      shots[i] = shoot (attack, traces,
                        (GsSegment){ origin, gs_lattice_refine (tiling->corner (tiling, to, i)) });
    }

  attack->feet[0] = measure_feet (attack, &attack->attacker, from);
  attack->feet[1] = measure_feet (attack, &attack->target, to);

  const int n_cubes = attack->target.piece.size;
  GsCover best = { 0 };

  for (int i = 0; i == 0 || (best.n_screened > 0 && i < attack->attacker.piece.size * n_cubes); i++)
    {
      const div_t cubes = div (i, n_cubes);
      const double heights[] = { attack->feet[0] + cubes.quot, attack->feet[1] + cubes.rem };
      const GsCover cover = judge (attack, origin, shots, tiling->n_sides, heights);

      if (i == 0 || rank (&cover) < rank (&best))
        best = cover;
    }
  return best;
}

/* The best rank that the lines from @from to the corners of @to can have, for all that is known. */
static int
foresee_rank (const Attack *attack, GsSpot from, GsCell to)
{
  const GsTiling *tiling = attack->tracer.tiling;
  GsCover cover = { .n_lines = tiling->n_sides };

  for (int i = 0; i < cover.n_lines && attack->tracer.n_barriers > 0; i++)
    cover.n_blocked +=
        gs_tracer_knows_blocked (&attack->tracer, from, gs_spot_at_corner (tiling, to, i));
  cover.grade = grade_blocked (&cover);
  return rank (&cover);
}

static GsCover
find_by_corners (Attack *attack)
{
  const GsTiling *tiling = attack->tracer.tiling;
  const guint n_sides = tiling->n_sides;
  const GsFootprint *from = &attack->attacker.body;
  const GsFootprint *to = &attack->target.body;
  GsCover best = { GS_COVER_TOTAL, .n_blocked = GS_MAX_SIDES + 1 };
  GsWide shortest = 0;

  for (guint i = 0; i < from->count * n_sides; i++)
    for (guint j = 0; j < to->count && !g_cancellable_is_cancelled (attack->cancellable); j++)
      {
        const GsCell cell = from->cells[i / n_sides];
        const int corner = (int) (i % n_sides);
        const GsSpot spot = gs_spot_at_corner (tiling, cell, corner);
        const GsWide length =
            gs_spots_measure (tiling, spot, gs_spot_at_centre (tiling, to->cells[j]));

        /* Between equals, the shorter wins. */
        const int to_beat = rank (&best) + (length < shortest);

        if (to_beat == 0 || foresee_rank (attack, spot, to->cells[j]) >= to_beat)
          continue;

        const GsCover cover = shoot_at_corners (attack, cell, corner, to->cells[j]);

        if (rank (&cover) < to_beat)
          {
            best = cover;
            shortest = length;
          }
      }
  return best;
}

static GsCover
find_by_centres (Attack *attack)
{
  const GsTiling *tiling = attack->tracer.tiling;
  const Party *from = &attack->attacker;
  const Party *to = &attack->target;
  const GsSegment line = { gs_footprint_find_centre (tiling, &from->body),
                           gs_footprint_find_centre (tiling, &to->body) };
  const gboolean is_upright = line.from.x == line.to.x && line.from.y == line.to.y;
  GsTrace traces[2];

  for (GsShift shift = GS_SHIFT_LEFT; shift <= GS_SHIFT_RIGHT; shift++)
    {
      const GsShift back = shift == GS_SHIFT_LEFT ? GS_SHIFT_RIGHT : GS_SHIFT_LEFT;
      const GsSpot start = gs_footprint_find_start (tiling, &from->body, line.to, shift);
      const GsSpot end =
          is_upright ? start : gs_footprint_find_start (tiling, &to->body, line.from, back);

      begin (attack, &traces[shift], start, end, shift);
    }

  attack->feet[0] = measure_feet (attack, from, from->piece.cell);
  attack->feet[1] = measure_feet (attack, to, to->piece.cell);

  const double heights[] = { attack->feet[0] + (from->piece.size - 1) / 2.0,
                             attack->feet[1] + (to->piece.size - 1) / 2.0 };
  const Shot shot = shoot (attack, traces, line);

  return judge (attack, line.from, &shot, 1, heights);
}

static GsCover *
find_by_lines (const GsMap *map, GsCell attacker, GsCell target, GCancellable *cancellable,
               GError **error)
{
  const GsTiling *tiling = gs_map_get_tiling (map);
  g_autoptr (GArray) bystanders = g_array_new (FALSE, FALSE, sizeof (Party));
  g_autoptr (GArray) screens = g_array_new (FALSE, FALSE, sizeof (GsScreen));
  Attack attack = {
    .map = map,
    .attacker = make_party (map, gs_map_find_piece (map, attacker), attacker),
    .target = make_party (map, gs_map_find_target (map, attacker, target), target),
    .bystanders = bystanders,
    .screens = screens,
    .cancellable = cancellable,
  };
  const guint n_cells = attack.attacker.body.count * attack.target.body.count;

  if (!gs_check_lines (tiling, attacker, target, n_cells * tiling->n_sides * tiling->n_sides,
                       error))
    return NULL;
  gs_tracer_init (&attack.tracer, map, GS_OBSTACLES_SOLID);
  if (map->cover_rule != GS_COVER_RULE_CENTRE)
    heed_screens (&attack);

  GsCover cover = find_by_corners (&attack);

  if (map->cover_rule == GS_COVER_RULE_CENTRE && cover.grade != GS_COVER_TOTAL)
    {
      heed_screens (&attack);
      cover = find_by_centres (&attack);
    }
  return g_cancellable_set_error_if_cancelled (cancellable, error)
             ? NULL
             : g_memdup2 (&cover, sizeof cover);
}

GsCover *
gs_cover_new (const GsMap *map, GsCell attacker, GsCell target, GCancellable *cancellable,
              GError **error)
{
  g_return_val_if_fail (map != NULL, NULL);

  if (map->cover_rule != GS_COVER_RULE_LEVELS)
    return find_by_lines (map, attacker, target, cancellable, error);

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

/* Whether fog or a hill, which can hide what has no cover, is in the way anywhere along the line.
 */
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
