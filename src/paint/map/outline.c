#include "paint/map/outline.h"

#include "paint/map/stroke.h"

/* The way to one of the neighbours that come after a cell in reading order. */
typedef struct
{
  int side;
  int across;
  int down; /* 0 or 1 */
} Step;

typedef struct
{
  Step steps[GS_MAX_SIDES];
  int count;
} Steps;

static Steps
find_steps (const GsTiling *tiling, GsCell cell)
{
  Steps found = { 0 };

  for (int side = 0; side < tiling->n_sides; side++)
    {
      const GsCell beyond = tiling->neighbour (tiling, cell, side);

      if (gs_cell_compare (cell, beyond) < 0)
        found.steps[found.count++] =
            (Step){ side, (int) (beyond.column - cell.column), (int) (beyond.row - cell.row) };
    }
  return found;
}

static void
trace_side (const GsPass *pass, GsCell cell, int side, double share)
{
  const GsPoint from = gs_pass_corner (pass, cell, side);
  const GsPoint to = gs_pass_corner (pass, cell, side + 1);

  gs_pass_trace_line (pass, gs_point_between (from, to, (1 - share) / 2),
                      gs_point_between (from, to, (1 + share) / 2));
}

/* @rows are the numbers of the row that starts with @first, and of the next or NULL. */
static void
trace_row (const GsPass *pass, GsCell first, const guint16 *const rows[2], int count, double share)
{
  const Steps by_parity[] = { find_steps (pass->tiling, first),
                              find_steps (pass->tiling, (GsCell){ first.column + 1, first.row }) };

  for (int i = 0; i < count; i++)
    for (int n = 0; n < by_parity[i % 2].count; n++)
      {
        const Step step = by_parity[i % 2].steps[n];
        const int beyond = i + step.across;

        if (beyond >= 0 && beyond < count && rows[step.down] != NULL
            && rows[step.down][beyond] != rows[0][i])
          trace_side (pass, (GsCell){ first.column + i, first.row }, step.side, share);
      }
}

void
gs_trace_outlines (const GsPass *pass, GsBox box, GsSampleFunc read, gconstpointer source,
                   double share)
{
  if (gs_box_is_empty (box))
    return;

  const int count = (int) gs_box_columns (box);
  g_autoptr (GsSampler) sampler = gs_sampler_new_for_box (box);
  g_autofree guint16 *values = g_new (guint16, 2 * (gsize) count);

  read (sampler, source, box.first.row, values + (box.first.row & 1) * count);
  for (gint64 row = box.first.row; row <= box.last.row; row++)
    {
      guint16 *next = row < box.last.row ? values + ((row + 1) & 1) * count : NULL;
      const guint16 *const rows[] = { values + (row & 1) * count, next };

      if (next != NULL)
        read (sampler, source, row + 1, next);
      trace_row (pass, (GsCell){ box.first.column, row }, rows, count, share);
    }
}

void
gs_stroke_outlines (const GsPass *pass, GsColour colour, double width)
{
  const double share = CLAMP (0.5 + pass->viewport.scale / 64, 0.6, 1);

  gs_stroke_many (pass, colour, width * share + (pass->theme->is_high_contrast ? 0.5 : 0));
  cairo_new_path (pass->cr);
}
