#include "core/search/corridor.h"

#include "core/search/surroundings.h"

/* In cells: open ground along the rim, wide enough to walk in any manner. */
#define RIM 4

static GsWide
measure_aside (const GsCorridor *self, gint64 column, gint64 row)
{
  return (GsWide) (self->to.column - self->from.column) * (row - self->from.row)
         - (GsWide) (self->to.row - self->from.row) * (column - self->from.column);
}

/* How far aside one cell is. */
static gint64
get_unit (const GsCorridor *self)
{
  return MAX (ABS (self->to.column - self->from.column), ABS (self->to.row - self->from.row));
}

static void
measure_box (const GsCorridor *self, GsBox box, GsWide *least, GsWide *most)
{
  *least = *most = measure_aside (self, box.first.column, box.first.row);
  for (int i = 1; i < 4; i++)
    {
      const GsWide aside = measure_aside (self, i % 2 == 0 ? box.first.column : box.last.column,
                                          i < 2 ? box.first.row : box.last.row);

      *least = MIN (*least, aside);
      *most = MAX (*most, aside);
    }
}

static gboolean
touches (const GsCorridor *self, GsBox box)
{
  GsWide least;
  GsWide most;

  box = gs_box_intersect (gs_box_grow (box, 1), self->box);
  measure_box (self, box, &least, &most);
  return !gs_box_is_empty (box) && most >= self->least_aside && least <= self->most_aside;
}

/* TRUE if it has grown. */
static gboolean
take_in (GsCorridor *self, const GsMap *map, GsBox box, gint64 margin)
{
  const GsCorridor before = *self;
  GsWide least;
  GsWide most;

  measure_box (self, box, &least, &most);
  self->box = gs_box_union (self->box, gs_map_clip (map, gs_box_grow (box, RIM)));
  self->least_aside = MIN (self->least_aside, least - (GsWide) margin * get_unit (self));
  self->most_aside = MAX (self->most_aside, most + (GsWide) margin * get_unit (self));
  return !gs_box_equal (self->box, before.box) || self->least_aside != before.least_aside
         || self->most_aside != before.most_aside;
}

/* Where diagonals are long, the mix of steps in a turn matters. But whole turns on open ground can
 * be taken in any order, and some order stays within two turns' walk of a line. */
static gint64
find_margin (const GsPrices *prices)
{
  if (!prices->is_per_turn || gs_prices_has_equal_steps (prices))
    return RIM;

  const GsWide steps_per_turn = prices->allowance / gs_prices_of_ground (prices, GS_STEP_STRAIGHT);

  return (gint64) MIN (2 * steps_per_turn + RIM, GS_MAX_STEPS);
}

/* The box round the paint of @patch that bears on the corridor, or an empty one. */
static GsBox
find_paint (const GsCorridor *self, const GsPatch *patch, GsBox within, gboolean seeks_help)
{
  const GsBox part = gs_box_intersect (gs_chunk_get_box (patch->chunk), within);
  GsBox paint = GS_BOX_EMPTY;
  gboolean helps = FALSE;

  if (!seeks_help && !touches (self, part))
    return paint;

  for (GsCell cell = part.first; cell.row <= part.last.row; cell.row++)
    for (cell.column = part.first.column; cell.column <= part.last.column; cell.column++)
      if (gs_patch_get_effect (patch, cell) != GS_EFFECT_NONE)
        {
          paint = gs_box_include (paint, cell);
          helps = helps || gs_patch_get_effect (patch, cell) == GS_EFFECT_HELPS;
        }
  return helps || touches (self, paint) ? paint : GS_BOX_EMPTY;
}

gboolean
gs_corridor_find (GsCorridor *self, const GsPrices *prices, GsCell from, GsCell to, gint64 limit)
{
  g_return_val_if_fail (!gs_cell_equal (from, to), FALSE);

  const gboolean seeks_help = prices->least_cost < prices->ground_cost;
  const gint64 margin = find_margin (prices);

  *self = (GsCorridor){ .box = GS_BOX_EMPTY, .from = from, .to = to };
  take_in (self, prices->map, (GsBox){ from, from }, margin);
  take_in (self, prices->map, (GsBox){ to, to }, margin);
  for (gboolean has_grown = TRUE; has_grown && gs_corridor_count (self) <= limit;)
    {
      /* To get this far out and back takes more steps than to walk round the rim. */
      const gint64 far = gs_box_columns (self->box) / 2 + gs_box_rows (self->box) + 2 * RIM;
      const GsBox within = gs_map_clip (prices->map, gs_box_grow (self->box, seeks_help ? far : 1));
      g_autoptr (GArray) patches = gs_surroundings_list (prices, within);

      has_grown = FALSE;
      for (guint i = 0; i < patches->len && gs_corridor_count (self) <= limit; i++)
        {
          const GsBox paint =
              find_paint (self, &g_array_index (patches, GsPatch, i), within, seeks_help);

          if (gs_box_is_empty (paint))
            continue;
          self->has_paint = TRUE;
          if (take_in (self, prices->map, paint, 2 * margin))
            has_grown = TRUE;
        }
    }
  return gs_corridor_count (self) <= limit;
}

void
gs_corridor_enclose (GsCorridor *self, const GsMap *map, GsCell from, GsCell to, gint64 margin)
{
  const GsBox box = gs_box_include (gs_box_include (gs_map_get_extent (map), from), to);

  *self = (GsCorridor){ .box = GS_BOX_EMPTY, .from = from, .to = to, .has_paint = TRUE };
  take_in (self, map, gs_box_grow (box, margin), RIM);
}

gint64
gs_corridor_count (const GsCorridor *self)
{
  const GsWide width = (self->most_aside - self->least_aside) / get_unit (self) + 1;
  const GsWide strip = width * MAX (gs_box_columns (self->box), gs_box_rows (self->box));

  return (gint64) MIN (strip, gs_box_count (self->box));
}

GsBox
gs_corridor_get_row (const GsCorridor *self, gint64 row)
{
  const gint64 rows = self->to.row - self->from.row;
  const GsWide aside = measure_aside (self, self->from.column, row);
  GsBox cells = { { self->box.first.column, row }, { self->box.last.column, row } };

  if (rows == 0)
    return aside >= self->least_aside && aside <= self->most_aside ? cells : GS_BOX_EMPTY;

  const GsWide one_end = self->from.column + (aside - self->least_aside) / rows;
  const GsWide other_end = self->from.column + (aside - self->most_aside) / rows;
  const GsWide first = MAX (MIN (one_end, other_end), cells.first.column);
  const GsWide last = MIN (MAX (one_end, other_end), cells.last.column);

  return first <= last ? (GsBox){ { (gint64) first, row }, { (gint64) last, row } } : GS_BOX_EMPTY;
}
