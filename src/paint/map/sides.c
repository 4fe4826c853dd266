#include "paint/map/sides.h"

#define HALO 2.8 /* how much wider than its line */

typedef struct
{
  GsPoint centre;
  GsSide side;
} Skewed;

void
gs_sides_add (GsSides *self, const GsPass *pass, GsCell cell, int side)
{
  gs_sides_add_at (self, pass, cell, side, gs_pass_centre (pass, cell));
}

void
gs_sides_clear (GsSides *self)
{
  for (int i = 0; i < GS_MAX_SIDES; i++)
    gs_motif_clear (&self->motifs[i]);
  g_clear_pointer (&self->skewed, g_array_unref);
}

static GsPoint
measure_from_centre (const GsPass *pass, GsCell cell, GsPoint point)
{
  const GsPoint centre = gs_tiling_centre_point (pass->tiling, cell);

  return (GsPoint){ (point.x - centre.x) * pass->viewport.scale,
                    (point.y - centre.y) * pass->viewport.scale * pass->aspect };
}

static GsSide
measure_side (const GsPass *pass, GsCell cell, int side)
{
  const GsTiling *tiling = pass->tiling;
  const GsCell beyond = tiling->neighbour (tiling, cell, side);

  return (GsSide){
    measure_from_centre (pass, cell, gs_tiling_corner_point (tiling, cell, side)),
    measure_from_centre (pass, cell, gs_tiling_corner_point (tiling, cell, side + 1)),
    measure_from_centre (pass, cell, gs_tiling_centre_point (tiling, beyond)),
  };
}

void
gs_sides_add_shifted (GsSides *self, const GsPass *pass, GsCell cell, int side, GsPoint here,
                      GsPoint there)
{
  const GsPoint centre = gs_pass_centre (pass, cell);
  Skewed skewed = { { centre.x + here.x, centre.y + here.y } };

  if (gs_point_distance (here, there) == 0)
    {
      gs_sides_add_at (self, pass, cell, side, skewed.centre);
      return;
    }
  if (self->skewed == NULL)
    self->skewed = g_array_new (FALSE, FALSE, sizeof (Skewed));
  skewed.side = measure_side (pass, cell, side);
  skewed.side.beyond.x += there.x - here.x;
  skewed.side.beyond.y += there.y - here.y;
  g_array_append_val (self->skewed, skewed);
}

void
gs_sides_shape (GsSides *self, const GsPass *pass, GsSideShape shape, double size)
{
  const int n_sides = pass->tiling->n_sides;

  for (int i = 0; i < GS_MAX_SIDES; i++)
    {
      if (self->motifs[i].places == NULL)
        continue;

      const GsSide sample = measure_side (pass, (GsCell){ i / n_sides, 0 }, i % n_sides);

      shape (pass->cr, &sample, size);
      gs_motif_take_path (&self->motifs[i], pass->cr);
    }
  self->shape = shape;
  self->size = size;
}

void
gs_sides_stroke (const GsSides *self, const GsPass *pass, GsColour colour, double width)
{
  gs_motifs_stroke (pass, self->motifs, GS_MAX_SIDES, colour, width);
  for (guint i = 0; self->skewed != NULL && i < self->skewed->len; i++)
    {
      const Skewed *skewed = &g_array_index (self->skewed, Skewed, i);

      cairo_save (pass->cr);
      cairo_translate (pass->cr, skewed->centre.x, skewed->centre.y);
      self->shape (pass->cr, &skewed->side, self->size);
      cairo_restore (pass->cr);
    }
  gs_stroke (pass->cr, colour, width);
}

/* The way to a neighbour that comes after a cell in reading order. */
typedef struct
{
  int side;
  int across;
  const guint16 *values; /* of its row; NULL ends a list of steps */
} Step;

/* @rows are the numbers of the row that starts with @first, and of the next or NULL. */
static void
visit_row (const GsPass *pass, GsCell first, const guint16 *const rows[2], int count,
           GsOutlineFunc visit, gpointer user_data)
{
  Step steps[2][GS_MAX_SIDES + 1] = { 0 }; /* every second cell of a row has the same */

  for (int parity = 0; parity < 2; parity++)
    for (int side = 0, n = 0; side < pass->tiling->n_sides; side++)
      {
        const GsCell cell = { first.column + parity, first.row };
        const GsCell beyond = pass->tiling->neighbour (pass->tiling, cell, side);

        if (gs_cell_compare (cell, beyond) < 0 && rows[beyond.row - cell.row] != NULL)
          steps[parity][n++] =
              (Step){ side, (int) (beyond.column - cell.column), rows[beyond.row - cell.row] };
      }
  for (int i = 0; i < count; i++)
    for (const Step *step = steps[i % 2]; step->values != NULL; step++)
      {
        const int beyond = i + step->across;

        if (beyond >= 0 && beyond < count && step->values[beyond] != rows[0][i])
          visit (pass, (GsCell){ first.column + i, first.row }, step->side, rows[0][i],
                 step->values[beyond], user_data);
      }
}

void
gs_outline_foreach (const GsPass *pass, GsBox box, GsSampleFunc read, gconstpointer source,
                    GsOutlineFunc visit, gpointer user_data)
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
      visit_row (pass, (GsCell){ box.first.column, row }, rows, count, visit, user_data);
    }
}

static void
add_side (const GsPass *pass, GsCell cell, int side, guint16 own, guint16 other, gpointer sides)
{
  gs_sides_add (sides, pass, cell, side);
}

GsSides
gs_outline_find (const GsPass *pass, GsBox box, GsSampleFunc read, gconstpointer source)
{
  GsSides sides = { 0 };

  gs_outline_foreach (pass, box, read, source, add_side, &sides);
  return sides;
}

double
gs_outline_get_width (const GsPass *pass, double width)
{
  const double share = CLAMP (0.5 + pass->viewport.scale / 64, 0.6, 1);

  return width * share + (pass->theme->is_high_contrast ? 0.5 : 0);
}

static void
trace_middle (cairo_t *cr, const GsSide *side, double share)
{
  gs_trace_segment (cr, gs_point_between (side->from, side->to, (1 - share) / 2),
                    gs_point_between (side->from, side->to, (1 + share) / 2));
}

void
gs_outline_stroke_halo (GsSides *sides, const GsPass *pass, double share, double width)
{
  gs_sides_shape (sides, pass, trace_middle, share);
  gs_sides_stroke (sides, pass, pass->theme->paper, gs_outline_get_width (pass, width + HALO));
}

void
gs_outline_stroke (GsSides *sides, const GsPass *pass, double share, GsColour colour, double width)
{
  const GsTheme *theme = pass->theme;
  const gboolean has_halo = pass->is_over_picture && colour.alpha == 1;

  if (has_halo)
    gs_outline_stroke_halo (sides, pass, share, width);
  else
    gs_sides_shape (sides, pass, trace_middle, share);
  if (has_halo && !gs_theme_ink_is_lost_on (theme, colour))
    colour = gs_colour_mix (colour, theme->ink, 0.3);
  gs_sides_stroke (sides, pass, colour, gs_outline_get_width (pass, width));
}
