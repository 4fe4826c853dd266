/* What lies on the cells is drawn where the answers say, and can be told apart without colour. */
#include "shot.h"

#include "core/sight/area.h"
#include "paint/base/text.h"

#include <math.h>

static const GsCell origin = { 0, 0 };

/* A side has a band's line exactly when the cells beside it are in different bands. */
static void
test_band_outlines (void)
{
  for (int n = 0; n < 2 * N_TILINGS; n++)
    {
      g_autoptr (GsScenario) scenario = scenario_new_on (n % N_TILINGS);
      GsMap *map = scenario->map;
      const GsTiling *tiling = gs_map_get_tiling (map);
      const GsCell start = { n < N_TILINGS ? 0 : -999999000, 1 };
      Shot shot = shot_new (scenario, (GsCell){ start.column + 5, 3 }, 14);
      int n_lines = 0;

      map->diagonals = GS_DIAGONALS_ALTERNATING;
      gs_stops_set_start (scenario->stops, start);
      shot.scene.shown |= GS_SHOW (GS_OVERLAY_BANDS);
      /* Too low for the names of bands. */
      shot.viewport.height = 33;
      shot.density = 3;

      g_autoptr (Image) image = shot_take (&shot);

      for (GsCell cell = { start.column - 3, 3 }; cell.column < start.column + 14; cell.column++)
        for (int side = 0; side < tiling->n_sides; side++)
          {
            const GsCell beyond = tiling->neighbour (tiling, cell, side);
            const int own = gs_bands_find (map->bands, gs_map_distance (map, start, cell));
            const int other = gs_bands_find (map->bands, gs_map_distance (map, start, beyond));
            const GsColour colour = image_get (image, shot_locate_side (&shot, cell, side));

            g_assert_cmpint (colour_gap (colour, shot.theme->band) < 24, ==, own != other);
            n_lines += own != other;
          }
      g_assert_cmpint (n_lines, >, 1);
    }
}

static void
test_bands_from_afar (void)
{
  for (int tiling = 0; tiling < 4; tiling++)
    {
      g_autoptr (GsScenario) scenario = scenario_new_on (tiling);
      GsMap *map = scenario->map;
      const GsCell rim = { 400000000, 150000000 };
      Shot shot = shot_new (scenario, rim, tiling % 2 ? 1e-6 : 1);

      g_array_set_size (map->bands, 1);
      map->diagonals = GS_DIAGONALS_EXACT;
      g_array_index (map->bands, GsBand, 0).limit =
          (gint64) gs_amount_ceil (gs_map_distance (map, origin, rim));
      shot.scene.shown |= GS_SHOW (GS_OVERLAY_BANDS);
      shot.viewport.height = 33;
      shot.density = 2;

      g_autoptr (Image) image = shot_take (&shot);
      const GsPoint at = shot_locate (&shot, rim);

      g_assert_cmpint (image_count_near (image, at, 3, shot.theme->band), >, 0);
      g_assert_cmpint (image_count_near (image, (GsPoint){ at.x + 20, at.y }, 3, shot.theme->clear),
                       ==, 49);
    }
}

static void
test_route_and_markers (void)
{
  for (int tiling = 0; tiling < N_TILINGS; tiling++)
    {
      g_autoptr (GsScenario) scenario = scenario_new_on (tiling);
      g_autoptr (GsRouter) router = gs_router_new ();
      Shot shot = shot_new (scenario, origin, 34);

      scenario->mover->points = GS_WHOLE (2);
      gs_stops_set_start (scenario->stops, (GsCell){ -3, 1 });
      gs_stops_set_target (scenario->stops, (GsCell){ 3, -1 });
      shot.theme = gs_theme_get (tiling % 2, tiling > 3);

      g_autoptr (GsRoute) route =
          gs_router_find (router, scenario->map, scenario->mover, scenario->stops, NULL, NULL);

      shot.scene = (GsScene){ scenario->map, scenario, .shown = GS_SHOW_MARKERS, .route = route };

      g_autoptr (Image) image = shot_take (&shot);

      for (guint i = 0; i < route->cells->len; i++)
        {
          const GsPoint at = shot_locate (&shot, g_array_index (route->cells, GsCell, i));

          if (i == 0 || i + 1 == route->cells->len)
            g_assert_cmpint (
                image_count_near (image, at, 6, i == 0 ? shot.theme->start : shot.theme->target), >,
                60);
          else if (i % 2 == 0) /* the end of a turn, as a number on a disc */
            g_assert_cmpint (image_count_near (image, at, 1, shot.theme->accent), <, 7);
          else
            g_assert_cmpint (image_count_near (image, at, 1, shot.theme->accent), >, 3);
        }
    }
}

/* Its ends lie billions of pixels away, yet it passes through the middle of the cell in view. */
static void
test_unlisted_route (void)
{
  g_autoptr (GsScenario) scenario = scenario_new_on (GS_GRID_SQUARE);
  const GsRoute route = { GS_ROUTE_FOUND };
  Shot shot = shot_new (scenario, (GsCell){ 300, 100 }, 400);

  gs_stops_set_start (scenario->stops, (GsCell){ -900000000, -300000000 });
  gs_stops_set_target (scenario->stops, (GsCell){ 900000000, 300000000 });
  shot.scene.route = &route;

  g_autoptr (Image) image = shot_take (&shot);

  for (int x = -150; x <= 150; x += 150)
    {
      const GsPoint on = { 160 + x, 120 + x / 3.0 };

      g_assert_cmpint (image_count_near (image, on, 1, shot.theme->accent), ==, 9);
      g_assert_cmpint (image_count_near (image, (GsPoint){ on.x, on.y + 8 }, 1, shot.theme->accent),
                       ==, 0);
    }
}

/* The rock's top side blocks two lines. The other two arrive, and the centres' line is left out. */
static void
test_cover_lines (void)
{
  g_autoptr (GsScenario) scenario = scenario_new_on (GS_GRID_SQUARE);
  GsMap *map = scenario->map;
  const GsCell from = { -2, 1 };
  const GsCell to = { 2, 0 };
  Shot shot = shot_new (scenario, origin, 50);

  gs_layer_set (map->cells, (GsCell){ -1, 1 }, gs_palette_find_name (map->terrains, "Blocked"));

  g_autoptr (GsSight) sight = gs_sight_new (map, from, to, NULL, NULL);
  g_autoptr (GsCover) cover = gs_cover_new (map, from, to, NULL, NULL);

  shot.scene.sight = sight;
  shot.scene.cover = cover;

  g_autoptr (Image) image = shot_take (&shot);
  const GsPoint start = shot_locate (&shot, from);
  const GsPoint end = shot_locate (&shot, to);
  const GsPoint top_right = { end.x + 25, end.y - 25 };
  const GsPoint on_rock = { start.x + 50, start.y - 25 };

  g_assert_cmpint (image_count_near (image, top_right, 2, shot.theme->ink), >, 8);
  g_assert_cmpint (image_count_near (image, on_rock, 30, shot.theme->target), >, 8);
  g_assert_cmpint (image_count_near (image, start, 15, shot.theme->sight), ==, 0);
}

static void
test_graze_shows_both_sides (void)
{
  g_autoptr (GsScenario) scenario = scenario_new_on (GS_GRID_SQUARE);
  GsMap *map = scenario->map;
  Shot shot = shot_new (scenario, origin, 50);

  gs_stops_set_start (scenario->stops, (GsCell){ -2, -2 });
  gs_stops_set_target (scenario->stops, (GsCell){ 2, 2 });
  gs_layer_set (map->cells, (GsCell){ 0, -1 }, gs_palette_find_name (map->terrains, "Blocked"));

  g_autoptr (GsSight) sight = gs_sight_new (map, gs_stops_get_start (scenario->stops),
                                            gs_stops_get_target (scenario->stops), NULL, NULL);

  g_assert_cmpint (sight->verdict, ==, GS_SIGHT_GRAZING);
  shot.scene.sight = sight;

  g_autoptr (Image) image = shot_take (&shot);
  const GsPoint past = shot_locate (&shot, (GsCell){ 1, 1 });

  /* The side away from the blocker goes on; the blocker's side goes on only as dots. */
  g_assert_cmpint (
      image_count_near (image, (GsPoint){ past.x - 2, past.y + 2 }, 1, shot.theme->sight), >, 3);
  g_assert_cmpint (
      image_count_near (image, (GsPoint){ past.x + 4, past.y - 4 }, 2, shot.theme->sight), ==, 0);
  g_assert_cmpint (image_count_near (image, past, 8, shot.theme->target), >, 0);
  g_assert_cmpint (image_count_near (image, shot_locate_side (&shot, (GsCell){ 0, -1 }, 0), 1,
                                     shot.theme->target),
                   >, 3);
}

static void
test_coordinates_only_where_they_fit (void)
{
  const struct
  {
    GsCell cell;
    double scale;
    gboolean fit;
  } cases[] = {
    { { 0, 0 }, 50, TRUE },
    { { 0, 0 }, 20, FALSE },
    { { -400000000, -400000000 }, 50, FALSE },
    { { -400000000, -400000000 }, 200, TRUE },
  };

  for (gsize i = 0; i < 4 * G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GsScenario) scenario = scenario_new_on ((int) (i % 4));
      Shot shot = shot_new (scenario, cases[i / 4].cell, cases[i / 4].scale);
      g_autoptr (Image) without = shot_take (&shot);

      shot.scene.shown |= GS_SHOW_LABELS;

      g_autoptr (Image) with = shot_take (&shot);

      g_assert_cmpint (image_compare (with, without, 0) > 0, ==, cases[i / 4].fit);
    }
}

/* In one grey, so that only their shapes can differ. */
static GsTheme
drain_colour (const GsTheme *theme)
{
  GsTheme grey = *theme;

  grey.accent = grey.start = grey.target = grey.band = grey.reach = grey.sight = grey.area =
      theme->ink;
  return grey;
}

static void
assert_all_differ (const GPtrArray *images, double least)
{
  for (guint i = 0; i < images->len; i++)
    for (guint j = 0; j < i; j++)
      g_assert_cmpfloat (image_compare (images->pdata[i], images->pdata[j], 48), >, least);
}

static void
test_edges_differ_by_shape (void)
{
  g_autoptr (GPtrArray) images =
      g_ptr_array_new_with_free_func ((GDestroyNotify) cairo_surface_destroy);

  for (int flags = 0; flags < 4; flags++)
    {
      g_autoptr (GsScenario) scenario = gs_scenario_new ();
      const GsTerrain feature = { "Edge", 0x000000, GS_WHOLE (1), flags & 1, flags >> 1 };
      const guint16 id = gs_palette_add (scenario->map->features, &feature, NULL);
      const Shot shot = shot_new (scenario, origin, 60);

      for (int side = 0; side < 6; side++)
        gs_map_set_edge (scenario->map, origin, side, id);
      g_ptr_array_add (images, shot_take (&shot));
    }
  assert_all_differ (images, 0.003);
}

/* A band, the minimum range, reach, an area and shadow, each over the same seven cells. */
static void
test_overlays_differ_by_shape (void)
{
  g_autoptr (GsScenario) scenario = gs_scenario_new ();
  GsMap *map = scenario->map;
  g_autoptr (GPtrArray) images =
      g_ptr_array_new_with_free_func ((GDestroyNotify) cairo_surface_destroy);
  const GsTheme grey = drain_colour (gs_theme_get (FALSE, TRUE));
  Shot shot = shot_new (scenario, origin, 18);

  scenario->mover->points = GS_WHOLE (1);
  shot.theme = &grey;
  shot.viewport.width = shot.viewport.height = 56;

  g_autoptr (GsReach) reach =
      gs_reach_new (map, scenario->mover, gs_stops_get_start (scenario->stops), 1, NULL, NULL);
  g_autoptr (GsLayer) cells = gs_area_find_cells (
      map, scenario->stops, &(GsArea){ GS_AREA_BURST, GS_WHOLE (1) }, NULL, NULL);
  const GsScene scenes[] = { { map, scenario },
                             { map, scenario, .reach = reach },
                             { map, scenario, .cells[GS_OVERLAY_AREA] = cells },
                             { map, scenario, .cells[GS_OVERLAY_SIGHT] = cells } };

  for (gsize i = 0; i < G_N_ELEMENTS (scenes); i++)
    {
      shot.scene = scenes[i];
      g_ptr_array_add (images, shot_take (&shot));
    }
  shot.scene = (GsScene){ map, scenario, .shown = GS_SHOW (GS_OVERLAY_BANDS) };
  map->minimum_range = 1;
  g_ptr_array_add (images, shot_take (&shot));
  map->minimum_range = 0;
  g_array_index (map->bands, GsBand, 0).limit = 1;
  g_ptr_array_add (images, shot_take (&shot));
  assert_all_differ (images, 0.02);
}

/* A board of 17 rows, whole in a window of the usual size. */
static void
test_a_whole_board_has_labels (void)
{
  g_autoptr (GsScenario) scenario = scenario_new_on (GS_GRID_HEX_FLAT);
  Shot shot = shot_new (scenario, (GsCell){ 9, 9 }, 28);

  scenario->map->notation = GS_NOTATION_LABEL;
  g_assert_true (gs_map_set_bounds (scenario->map, (GsBox){ { 1, 1 }, { 16, 17 } }, NULL));

  g_autoptr (Image) without = shot_take (&shot);

  shot.scene.shown |= GS_SHOW_LABELS;

  g_autoptr (Image) with = shot_take (&shot);

  g_assert_cmpfloat (image_compare (with, without, 0), >, 0);
}

static void
test_costs_share_one_style (void)
{
  static const struct
  {
    int numerator, denominator;
    const char *text;
  } costs[] = { { 7, 2, "3½" }, { 10, 3, "3⅓" }, { 1, 6, "⅙" }, { 16, 5, "3.2" }, { 4, 1, "4" } };

  for (gsize i = 0; i < G_N_ELEMENTS (costs); i++)
    for (gboolean is_for_file = FALSE; is_for_file <= TRUE; is_for_file++)
      {
        g_autofree char *text = gs_text_from_amount (
            gs_amount_new (costs[i].numerator, costs[i].denominator), is_for_file);

        g_assert_cmpstr (text, ==, costs[i].text);
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/overlays/band-outlines", test_band_outlines);
  g_test_add_func ("/overlays/bands-from-afar", test_bands_from_afar);
  g_test_add_func ("/overlays/route-and-markers", test_route_and_markers);
  g_test_add_func ("/overlays/unlisted-route", test_unlisted_route);
  g_test_add_func ("/overlays/cover-lines", test_cover_lines);
  g_test_add_func ("/overlays/graze-shows-both-sides", test_graze_shows_both_sides);
  g_test_add_func ("/overlays/coordinates-only-where-they-fit",
                   test_coordinates_only_where_they_fit);
  g_test_add_func ("/overlays/edges-differ-by-shape", test_edges_differ_by_shape);
  g_test_add_func ("/overlays/overlays-differ-by-shape", test_overlays_differ_by_shape);
  g_test_add_func ("/overlays/a-whole-board-has-labels", test_a_whole_board_has_labels);
  g_test_add_func ("/overlays/costs-share-one-style", test_costs_share_one_style);
  return g_test_run ();
}
