#include "core/grid/distance.h"

#include <math.h>

/* Twice the length of @count diagonals, which is whole under every rule but the exact one. */
static gint64
half_steps (GsDiagonals rule, gint64 count)
{
  switch (rule)
    {
    case GS_DIAGONALS_EQUAL:
      return 2 * count;
    case GS_DIAGONALS_ALTERNATING:
      return 2 * (count + count / 2);
    case GS_DIAGONALS_ALTERNATING_2:
      return 2 * (count + (count + 1) / 2);
    case GS_DIAGONALS_ONE_AND_HALF:
      return 3 * count;
    case GS_DIAGONALS_DOUBLE:
    case GS_DIAGONALS_NONE:
      return 4 * count;
    case GS_DIAGONALS_EXACT:
      break;
    }
  g_assert_not_reached ();
}

GsAmount
gs_diagonals_length (GsDiagonals rule, gint64 count)
{
  if (rule == GS_DIAGONALS_EXACT)
    return gs_amount_multiply (GS_SQRT2, GS_WHOLE (count));
  return gs_amount_new (half_steps (rule, count), 2);
}

static gint64
count_diagonals (const GsTiling *tiling, GsCell a, GsCell b)
{
  return tiling->has_diagonals ? MIN (ABS (a.column - b.column), ABS (a.row - b.row)) : 0;
}

GsAmount
gs_distance (const GsTiling *tiling, GsDiagonals rule, GsCell a, GsCell b)
{
  const gint64 diagonals = count_diagonals (tiling, a, b);

  return gs_amount_add (GS_WHOLE (tiling->sides_between (tiling, a, b) - 2 * diagonals),
                        gs_diagonals_length (rule, diagonals));
}

gint64
gs_distance_ceil (const GsTiling *tiling, GsDiagonals rule, GsCell a, GsCell b)
{
  const gint64 diagonals = count_diagonals (tiling, a, b);
  const gint64 straight = tiling->sides_between (tiling, a, b) - 2 * diagonals;
  const GsAmount root = GS_SQRT2;

  if (rule != GS_DIAGONALS_EXACT)
    return straight + (half_steps (rule, diagonals) + 1) / 2;
  return straight - gs_floor_div (-diagonals * (gint64) root.numerator, (gint64) root.denominator);
}

GsAmount
gs_straight_distance (const GsTiling *tiling, GsCell a, GsCell b)
{
  const GsLatticePoint from = tiling->centre (tiling, a);
  const GsLatticePoint to = tiling->centre (tiling, b);
  const GsPoint gap =
      gs_tiling_lattice_to_point (tiling, (GsLatticePoint){ to.x - from.x, to.y - from.y });

  return gs_amount_from_double (hypot (gap.x, gap.y));
}
