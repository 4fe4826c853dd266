/* Cells and lines: the right colour in the right place, by the quick ways and the plain. */
#include "shot.h"

#include "core/answer/range.h"
#include "core/base/error.h"
#include "paint/base/shapes.h"
#include "paint/map/fill.h"
#include "paint/map/grid.h"
#include "paint/map/motif.h"
#include "paint/map/sampler.h"

#include <math.h>

static const GsCell origin = { 0, 0 };
static const GsCell far_away = { 499999000, -499998000 };

static GsBox
around (GsCell cell, gint64 margin)
{
  return gs_box_grow ((GsBox){ cell, cell }, margin);
}

static Image *
draw_with (const Shot *shot, void (*draw) (const GsPass *pass))
{
  Image *image = shot_new_image (shot);
  cairo_t *cr = cairo_create (image);
  GsPass pass;

  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  g_assert_true (
      gs_pass_begin (&pass, cr, &shot->scene, &shot->viewport, shot->theme, shot->medium));
  draw (&pass);
  gs_pass_clear (&pass);
  cairo_destroy (cr);
  return image;
}

/* Every pixel that is well inside a cell has the colour of the cell that a click there picks. */
static void
check_against_picking (const Shot *shot)
{
  const GsMap *map = shot->scene.map;
  const GsTiling *tiling = gs_map_get_tiling (map);
  g_autoptr (Image) image = draw_with (shot, gs_fill_cells_by_spans);
  int checked = 0;

  for (int y = 0; y < shot->viewport.height; y += 7)
    for (int x = 0; x < shot->viewport.width; x += 5)
      {
        GsCell cells[4];
        gboolean is_inside = TRUE;

        for (int i = 0; i < 4; i++)
          {
            const GsPoint corner = { x + (i & 1), y + (i >> 1) };

            cells[i] =
                gs_tiling_pick (tiling, gs_viewport_pixel_to_point (&shot->viewport, corner));
            is_inside &= gs_cell_equal (cells[i], cells[0]);
          }

        const GsTerrain *terrain = gs_map_get_terrain (map, cells[0]);

        if (!is_inside || terrain->blocks_movement)
          continue;
        g_assert_cmpfloat (colour_gap (image_get (image, (GsPoint){ x + 0.5, y + 0.5 }),
                                       gs_theme_get_terrain_colour (shot->theme, terrain)),
                           <, 2);
        checked++;
      }
  g_assert_cmpint (checked, >, 200);
}

static void
test_spans_agree_with_picking (void)
{
  const double scales[] = { 3.3, 6.9, 23.7, 400 };

  for (int tiling = 0; tiling < N_TILINGS; tiling++)
    for (int n = 0; n < 16; n++)
      {
        const GsCell middle = n & 4 ? far_away : origin;
        g_autoptr (GsScenario) scenario = scenario_new_on (tiling);
        Shot shot = shot_new (scenario, middle, scales[n & 3]);

        map_scatter (scenario->map, around (middle, 60), n);
        gs_layer_set (scenario->map->cells, middle, 1);
        shot.density = n & 8 ? 2 : 1;
        shot.theme = gs_theme_get (n % 3 == 0, FALSE);
        check_against_picking (&shot);
      }
}

static void
test_spans_match_paths (void)
{
  for (int tiling = 0; tiling < N_TILINGS; tiling++)
    for (int density = 1; density <= 2; density++)
      {
        g_autoptr (GsScenario) scenario = scenario_new_on (tiling);
        g_autoptr (GsLayer) area = gs_layer_new ();
        Shot shot = shot_new (scenario, origin, 41.3);

        map_scatter (scenario->map, around (origin, 2), tiling);
        scenario->map->bounds = (GsBox){ { -3, -9 }, { 9, 1 } };
        gs_layer_set (area, (GsCell){ 3, 0 }, 1);
        shot.scene.cells[GS_OVERLAY_AREA] = area;
        shot.scene.shown |= GS_SHOW (GS_OVERLAY_BANDS);
        shot.density = density;

        g_autoptr (Image) quick = draw_with (&shot, gs_fill_cells_by_spans);
        g_autoptr (Image) plain = draw_with (&shot, gs_fill_cells_plainly);

        /* They differ only in how they blend the pixels on a side. */
        g_assert_cmpfloat (image_compare (quick, plain, 12), <, 0.04);
        g_assert_cmpfloat (image_compare (quick, plain, 64), <, 0.002);
      }
}

static void
draw_grid (const GsPass *pass, GsGridStyle style)
{
  GsGridPainter painter = { 0 };

  gs_grid_painter_draw (&painter, pass, style);
  gs_grid_painter_clear (&painter);
}

/* Lines in a style of the user's are a path, even at their usual width. */
static void
draw_plain_grid (const GsPass *pass)
{
  draw_grid (pass, (GsGridStyle){ .width = 1 });
}

static void
draw_pattern (const GsPass *pass)
{
  g_assert_true (gs_grid_pattern_suits (pass));
  draw_grid (pass, (GsGridStyle){ 0 });
}

static void
test_pattern_matches_paths (void)
{
  const double scales[] = { 6.9, 17.31, 52, 79.9 };

  for (int tiling = 0; tiling < N_TILINGS; tiling++)
    for (int n = 0; n < 8; n++)
      {
        const GsCell middle = n % 3 == 0 ? far_away : origin;
        g_autoptr (GsScenario) scenario = scenario_new_on (tiling);
        Shot shot = shot_new (scenario, middle, scales[n & 3]);

        shot.density = n & 4 ? 2 : 1;
        shot.theme = gs_theme_get (FALSE, TRUE);

        g_autoptr (Image) quick = draw_with (&shot, draw_pattern);
        g_autoptr (Image) plain = draw_with (&shot, draw_plain_grid);

        g_assert_cmpfloat (image_compare (quick, plain, 32), <, 0.001);
      }
}

/* Lines and a ring, at places in the frame and beyond its edges. */
static void
scribble (const GsPass *pass,
          void (*stroke) (const GsPass *, const GsMotif *, gsize, GsColour, double))
{
  g_autoptr (GRand) random = g_rand_new_with_seed (7);
  GsMotif motifs[4] = { 0 };

  for (int i = 0; i < 4; i++)
    {
      cairo_move_to (pass->cr, -3, 7 * i);
      cairo_rel_line_to (pass->cr, 9.3 * i, i == 1 ? 0 : -31);
      if (i == 3)
        gs_trace_circle (pass->cr, (GsPoint){ -20, 4 }, 12);
      gs_motif_take_path (&motifs[i], pass->cr);
    }
  for (int i = 0; i < 120; i++)
    {
      const double x = g_rand_double_range (random, -60, 380);

      gs_motif_add (&motifs[i % 4], (GsPoint){ x, g_rand_double_range (random, -60, 300) });
    }
  stroke (pass, motifs, 4, pass->theme->accent, 2.3);
  for (int i = 0; i < 4; i++)
    gs_motif_clear (&motifs[i]);
}

static void
stroke_by_cairo (const GsPass *pass)
{
  scribble (pass, gs_motifs_stroke_plainly);
}

static void
stroke_by_stamps (const GsPass *pass)
{
  scribble (pass, gs_motifs_stamp);
}

static void
test_stamps_match_cairo (void)
{
  g_autoptr (GsScenario) scenario = gs_scenario_new ();
  Shot shot = shot_new (scenario, origin, 10);

  for (shot.density = 1; shot.density <= 2; shot.density++)
    {
      g_autoptr (Image) quick = draw_with (&shot, stroke_by_stamps);
      g_autoptr (Image) plain = draw_with (&shot, stroke_by_cairo);

      g_assert_cmpfloat (image_compare (quick, plain, 40), <, 0.002);
    }
}

static void
test_parts_fit_together (void)
{
  for (int tiling = 0; tiling < 4; tiling++)
    {
      g_autoptr (GsScenario) scenario = scenario_new_on (tiling);
      GsMap *map = scenario->map;
      g_autoptr (GsPainter) painter = gs_painter_new ();
      Shot shot = shot_new (scenario, origin, 37.7);

      map_scatter (map, around (origin, 2), 5);
      gs_places_set (map->places, (GsCell){ -1, 0 }, "The Old Inn");
      g_array_index (map->bands, GsBand, 0).limit = 2;
      shot.scene = (GsScene){ map, scenario,
                              .shown = GS_SHOW_RIM | GS_SHOW_LABELS | GS_SHOW_MARKERS
                                       | GS_SHOW (GS_OVERLAY_BANDS) };

      g_autoptr (Image) whole = shot_take (&shot);
      g_autoptr (Image) pieced = shot_new_image (&shot);

      for (int part = 0; part < 12; part++)
        {
          const int row = part / 4;
          cairo_t *cr = cairo_create (pieced);

          cairo_rectangle (cr, part % 4 * 80, row * 80, 80, 80);
          cairo_clip (cr);
          gs_painter_draw (painter, cr, &shot.scene, &shot.viewport, shot.theme);
          cairo_destroy (cr);
        }
      g_assert_cmpfloat (image_compare (whole, pieced, 24), <, 0.0005);
    }
}

static void
test_bounds (void)
{
  const double scales[] = { 0.8, 9, 30 };

  for (int tiling = 0; tiling < N_TILINGS; tiling++)
    for (gsize n = 0; n < G_N_ELEMENTS (scales); n++)
      {
        g_autoptr (GsScenario) scenario = scenario_new_on (tiling);
        const Shot shot = shot_new (scenario, origin, scales[n]);
        const GsCell outside = { (gint64) (-100 / scales[n]), 0 };

        scenario->map->bounds = (GsBox){ { 0, -500 }, { 900, 500 } };
        gs_layer_set (scenario->map->cells, outside, 1);

        g_autoptr (Image) image = shot_take (&shot);
        const GsPoint inside = shot_locate (&shot, (GsCell){ -outside.column, 0 });

        /* Neither paint nor lines show off the map. */
        for (int x = 0; x < 120; x++)
          g_assert_cmpfloat (
              colour_gap (image_get (image, (GsPoint){ x, 120 }), shot.theme->off_map), <, 1);
        g_assert_cmpfloat (colour_gap (image_get (image, inside), shot.theme->clear), <, 1);
      }
}

static void
test_far_out (void)
{
  const double scales[] = { 2.9, 0.7, 0.11 };

  for (int tiling = 0; tiling < N_TILINGS; tiling++)
    for (gsize n = 0; n < G_N_ELEMENTS (scales); n++)
      {
        const gint64 reach = (gint64) (20 / scales[n]);
        const GsCell middle = { far_away.column + 3 * reach, far_away.row - 2 * reach };
        g_autoptr (GsScenario) scenario = scenario_new_on (tiling);
        const Shot shot = shot_new (scenario, far_away, scales[n]);
        const GsColour road =
            gs_theme_get_terrain_colour (shot.theme, gs_palette_get (scenario->map->terrains, 1));
        g_autofree guint16 *ids = g_new (guint16, 2 * reach + 1);

        for (gint64 i = 0; i <= 2 * reach; i++)
          ids[i] = 1;
        for (gint64 row = middle.row - reach; row <= middle.row + reach; row++)
          gs_layer_set_run (scenario->map->cells, (GsCell){ middle.column - reach, row },
                            2 * reach + 1, ids);

        g_autoptr (Image) image = shot_take (&shot);
        const GsPoint corner = shot_locate (&shot, around (middle, reach).last);

        g_assert_cmpint (image_count_near (image, (GsPoint){ corner.x - 5, corner.y - 5 }, 2, road),
                         ==, 25);
        g_assert_cmpint (image_count_near (image, (GsPoint){ corner.x + 6, corner.y - 5 }, 2, road),
                         ==, 0);
        g_assert_cmpint (image_count_near (image, (GsPoint){ corner.x - 5, corner.y + 6 }, 2, road),
                         ==, 0);
      }
}

static void
test_rings_match_distance (void)
{
  for (int tiling = 0; tiling < N_TILINGS; tiling++)
    for (GsDiagonals rule = 0; rule <= GS_DIAGONALS_NONE; rule++)
      {
        g_autoptr (GsScenario) scenario = scenario_new_on (tiling);
        GsMap *map = scenario->map;
        const GsBox box = around (origin, 30);
        g_autoptr (GsSampler) sampler = gs_sampler_new_for_box (box);
        guint16 rings[61];

        map->diagonals = rule;

        const GsPlace start = {
          { (int) rule - 3, (int) rule / 2 }, "Ogre", "Foes", .size = 1 + (int) rule % 4
        };

        gs_places_put (map->places, &start);

        const GsRings bands =
            gs_rings_new (map, start.cell, (const GsBand *) map->bands->data, map->bands->len);

        for (gint64 row = -30; row <= 30; row++)
          {
            gs_sampler_read_rings (sampler, &bands, row, rings);
            for (int i = 0; i < 61; i++)
              {
                const int band = gs_bands_find (
                    map->bands,
                    gs_map_measure_gap (map, start.cell, (GsCell){ i - 30, row }).distance);

                g_assert_cmpint (rings[i], ==, band == GS_BAND_OUT_OF_RANGE ? 4 : MAX (band, 0));
              }
          }
      }
}

static void
test_ground_is_faint (void)
{
  g_autoptr (GsScenario) scenario = gs_scenario_new ();
  GsMap *map = scenario->map;
  const Shot shot = shot_new (scenario, origin, 40);

  for (map->ground = 1; map->ground <= gs_palette_count (map->terrains); map->ground++)
    {
      const GsTerrain *ground = gs_palette_get (map->terrains, map->ground);
      g_autoptr (Image) image = draw_with (&shot, gs_fill_cells_by_spans);
      const double gap =
          colour_gap (image_get (image, shot_locate (&shot, origin)), shot.theme->clear);

      g_assert_cmpint (gap == 0, ==, g_str_equal (ground->name, "Clear"));
      g_assert_cmpint (gap > 45, ==, ground->blocks_movement);
    }
}

static void
test_blocked_is_hatched (void)
{
  for (int n = 0; n < 8; n++)
    {
      g_autoptr (GsScenario) scenario = scenario_new_on (n % 4);
      Shot shot = shot_new (scenario, origin, 60);
      const GsTerrain rock = { "Solid", n < 4 ? 0x101010 : 0xc0c0c0, GS_WHOLE (1), TRUE };

      shot.theme = gs_theme_get (n % 2, FALSE);
      gs_layer_set (scenario->map->cells, origin,
                    gs_palette_add (scenario->map->terrains, &rock, NULL));

      g_autoptr (Image) image = shot_take (&shot);
      const int bare = image_count_near (image, shot_locate (&shot, origin), 10,
                                         gs_theme_get_terrain_colour (shot.theme, &rock));

      g_assert_cmpint (bare, >, 21 * 21 * 0.4);
      g_assert_cmpint (bare, <, 21 * 21 * 0.8);
    }
}

/* Nothing overflows, from the closest view to one of the whole endless map. */
static void
test_every_zoom (void)
{
  for (int tiling = 0; tiling < 4; tiling++)
    for (int step = 0; step < 12; step++)
      {
        const GsCell end = { GS_MAX_STEPS, 0 };
        g_autoptr (GsScenario) scenario = scenario_new_on (tiling);
        Shot shot = shot_new (scenario, end, 400 / pow (10, step));

        gs_stops_set_start (scenario->stops, (GsCell){ -GS_MAX_STEPS, 0 });
        gs_stops_set_target (scenario->stops, end);
        shot.scene = (GsScene){ scenario->map, scenario,
                                .shown = GS_SHOW_RIM | GS_SHOW_LABELS | GS_SHOW_MARKERS
                                         | GS_SHOW (GS_OVERLAY_BANDS) };
        shot.viewport.width = 800;

        g_autoptr (Image) image = shot_take (&shot);

        g_assert_cmpint (image_count_near (image, shot_locate (&shot, end), 8, shot.theme->target),
                         >, 20);
        g_assert_cmpfloat (
            colour_gap (image_get (image, (GsPoint){ 795, 125 }), shot.theme->off_map), <, 1);
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cells/spans-agree-with-picking", test_spans_agree_with_picking);
  g_test_add_func ("/cells/spans-match-paths", test_spans_match_paths);
  g_test_add_func ("/cells/pattern-matches-paths", test_pattern_matches_paths);
  g_test_add_func ("/cells/stamps-match-cairo", test_stamps_match_cairo);
  g_test_add_func ("/cells/parts-fit-together", test_parts_fit_together);
  g_test_add_func ("/cells/bounds", test_bounds);
  g_test_add_func ("/cells/far-out", test_far_out);
  g_test_add_func ("/cells/rings-match-distance", test_rings_match_distance);
  g_test_add_func ("/cells/ground-is-faint", test_ground_is_faint);
  g_test_add_func ("/cells/blocked-is-hatched", test_blocked_is_hatched);
  g_test_add_func ("/cells/every-zoom", test_every_zoom);
  return g_test_run ();
}
