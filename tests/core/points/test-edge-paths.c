#include "core/points/edge-paths.h"

#include <math.h>

#define SEED 77

typedef struct
{
  const GsTiling *tiling;
  GHashTable *edges;
  GsLatticePoint first, last;
  gboolean is_border;
  int n_paths, n_borders, n_reports;
  double hops; /* between shared edges, in cells */
  gboolean stops;
} Drawing;

static GHashTable *
text_set_new (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}

/* No two edges have the same middle. */
static char *
name_edge (GsLatticePoint a, GsLatticePoint b)
{
  return g_strdup_printf ("%" G_GINT64_FORMAT " %" G_GINT64_FORMAT " %" G_GINT64_FORMAT, a.x + b.x,
                          a.y + b.y, ABS (a.x - b.x) * 10 + ABS (a.y - b.y));
}

static void
begin (GsLatticePoint point, gboolean is_border, gpointer user_data)
{
  Drawing *drawing = user_data;
  const GsPoint hop = gs_tiling_lattice_to_point (
      drawing->tiling, (GsLatticePoint){ point.x - drawing->last.x, point.y - drawing->last.y });

  g_assert_true (is_border || drawing->n_borders == 0);
  drawing->hops += is_border ? 0 : hypot (hop.x, hop.y);
  drawing->first = drawing->last = point;
  drawing->is_border = is_border;
  drawing->n_borders += is_border;
  drawing->n_paths++;
}

static void
add (GsLatticePoint point, gpointer user_data)
{
  Drawing *drawing = user_data;

  g_assert_true (g_hash_table_add (drawing->edges, name_edge (drawing->last, point)));
  drawing->last = point;
}

static void
end (gpointer user_data)
{
  Drawing *drawing = user_data;

  if (drawing->is_border)
    add (drawing->first, drawing);
}

static gboolean
report (double fraction, gpointer user_data)
{
  Drawing *drawing = user_data;

  g_assert_true (fraction >= 0 && fraction <= 1);
  drawing->n_reports++;
  return !drawing->stops;
}

static const GsPen pen = { begin, add, end, report };

typedef struct
{
  const GsCellSet *set;
  GHashTable *edges, *corners;
  guint n_owned_corners;
} Census;

static gboolean
take_census (GsCell cell, gpointer user_data)
{
  Census *census = user_data;
  const GsTiling *tiling = census->set->tiling;

  for (int i = 0; i < tiling->n_sides; i++)
    {
      const GsLatticePoint corner = tiling->corner (tiling, cell, i);

      g_hash_table_add (census->edges, name_edge (corner, tiling->corner (tiling, cell, i + 1)));
      g_hash_table_add (census->corners, name_edge (corner, corner));
      census->n_owned_corners += gs_cell_set_owns_corner (census->set, cell, i);
    }
  return TRUE;
}

/* Checks that the paths have every edge of every cell, once, and nothing else. */
static Drawing
draw (const GsCellSet *set, guint *n_edges, guint *n_corners)
{
  g_autoptr (GHashTable) drawn = text_set_new ();
  g_autoptr (GHashTable) edges = text_set_new ();
  g_autoptr (GHashTable) corners = text_set_new ();
  Drawing drawing = { set->tiling, drawn };
  Census census = { set, edges, corners };
  GHashTableIter iter;
  gpointer edge;

  g_assert_true (gs_cell_set_trace (set, &pen, &drawing));
  for (gint64 row = set->box.first.row; row <= set->box.last.row; row++)
    for (gint64 column = set->box.first.column; column <= set->box.last.column; column++)
      if (gs_cell_set_contains (set, (GsCell){ column, row }))
        take_census ((GsCell){ column, row }, &census);

  *n_edges = g_hash_table_size (drawn);
  *n_corners = census.n_owned_corners;
  g_assert_cmpuint (*n_edges, ==, g_hash_table_size (edges));
  g_assert_cmpuint (*n_corners, ==, g_hash_table_size (corners));
  for (g_hash_table_iter_init (&iter, edges); g_hash_table_iter_next (&iter, &edge, NULL);)
    g_assert_true (g_hash_table_contains (drawn, edge));
  return drawing;
}

static GsCellSet
make_block (GsGrid grid, int side)
{
  return (GsCellSet){ gs_tiling_get (grid, GS_STAGGER_ODD), { { 0, 0 }, { side - 1, side - 1 } } };
}

static void
test_nine_hexes (void)
{
  for (GsGrid grid = GS_GRID_HEX_POINTY; grid <= GS_GRID_HEX_FLAT; grid++)
    {
      const GsCellSet set = make_block (grid, 3);
      guint n_edges, n_corners;
      const Drawing drawing = draw (&set, &n_edges, &n_corners);

      g_assert_cmpuint (n_edges, ==, 38);
      g_assert_cmpuint (n_corners, ==, 30);
      g_assert_cmpint (drawing.n_borders, ==, 1);

      /* Three edges meet at 16 of the corners, so there is no way with fewer than 8. */
      g_assert_cmpint (drawing.n_paths, ==, 9);
    }
}

static void
test_paths_are_long_and_hops_short (void)
{
  static const int n_paths[] = { 400, 400, 39, 58 };

  for (GsGrid grid = 0; grid <= GS_GRID_TRIANGLE; grid++)
    {
      const GsCellSet set = make_block (grid, 20);
      guint n_edges, n_corners;
      const Drawing drawing = draw (&set, &n_edges, &n_corners);

      g_assert_cmpint (drawing.n_paths, <=, n_paths[grid]);
      g_assert_cmpfloat (drawing.hops, <, 500);
    }
}

static void
test_any_cells (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (SEED);

  for (int round = 0; round < 96; round++)
    {
      g_autoptr (GsLayer) members = gs_layer_new ();
      const int size = g_rand_int_range (random, 1, 9);
      GsCellSet set = { gs_tiling_get (round % 4, round / 4 % 2),
                        { { -size, -3 }, { round % 5 - 1, size - 4 } } };
      guint n_edges, n_corners;

      draw (&set, &n_edges, &n_corners);
      for (int i = 0; i < round + 1; i++)
        gs_layer_set (
            members, (GsCell){ g_rand_int_range (random, -5, 5), g_rand_int_range (random, -5, 5) },
            1);
      set.members = members;
      set.box = gs_layer_get_extent (members);
      draw (&set, &n_edges, &n_corners);
    }
}

static void
test_stops (void)
{
  g_autoptr (GHashTable) drawn = text_set_new ();
  const GsCellSet set = make_block (GS_GRID_SQUARE, 10000);
  Drawing drawing = { set.tiling, drawn, .stops = TRUE };

  g_assert_false (gs_cell_set_trace (&set, &pen, &drawing));
  g_assert_cmpint (drawing.n_reports, ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/edge-paths/nine-hexes", test_nine_hexes);
  g_test_add_func ("/edge-paths/long-paths-and-short-hops", test_paths_are_long_and_hops_short);
  g_test_add_func ("/edge-paths/any-cells", test_any_cells);
  g_test_add_func ("/edge-paths/stops", test_stops);
  return g_test_run ();
}
