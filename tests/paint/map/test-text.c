/* Coordinates and names: where they stand, and when they are left out. */
#include "shot.h"

#include "core/map/handout.h"

#include "paint/map/ruler.h"

static const GsCell origin = { 0, 0 };

/* The line that is nearest to a cell's centre has that cell's number, in every notation. */
static void
test_rim_numbers_lead_to_their_cells (void)
{
  for (int n = 0; n < N_TILINGS * GS_N_NOTATIONS * 4; n++)
    {
      g_autoptr (GsScenario) scenario = scenario_new_on (n % N_TILINGS);
      const int variant = n / (N_TILINGS * GS_N_NOTATIONS);
      const GsCell middle = variant & 1 ? (GsCell){ 399999001, -399998000 } : origin;
      const Shot shot = shot_new (scenario, middle, 31.7);
      GsPass pass =
          gs_pass_for_shapes (NULL, gs_map_get_tiling (scenario->map), &shot.viewport, NULL);

      scenario->map->notation = n / N_TILINGS % GS_N_NOTATIONS;
      scenario->map->rows_up = variant >> 1;
      pass.map = scenario->map;

      const GsNumbering numbering = gs_map_get_numbering (scenario->map);

      for (GsAxis axis = GS_AXIS_ACROSS; axis <= GS_AXIS_DOWN; axis++)
        for (int i = 0; i < 81; i++)
          {
            const GsRuler ruler = gs_ruler_find (&pass, axis);
            const GsCell cell = { middle.column + i % 9 - 4, middle.row + i / 9 - 4 };

            g_assert_cmpfloat_with_epsilon (
                gs_ruler_read (&ruler, gs_ruler_turn (&ruler, shot_locate (&shot, cell))),
                (double) gs_cell_get_axis_number (&numbering, axis, cell), 0.26);
          }
    }
}

static void
test_rim_spells_as_the_labels_do (void)
{
  static const struct
  {
    GsNotation notation;
    GsLabels labels;
    gboolean row_first;
    gint64 number;
    const char *across, *down;
  } cases[] = {
    { GS_NOTATION_AXIAL, GS_LABELS_XXYY, FALSE, -3, "−3", "−3" },
    { GS_NOTATION_LABEL, GS_LABELS_XXYY, FALSE, 7, "07", "07" },
    { GS_NOTATION_LABEL, GS_LABELS_LETTERS, FALSE, 28, "AB", "28" },
    { GS_NOTATION_LABEL, GS_LABELS_LETTERS_REPEATED, TRUE, 28, "28", "BB" },
    { GS_NOTATION_LABEL, GS_LABELS_LETTERS, FALSE, 0, "0", "0" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const GsNumbering numbering = { gs_tiling_get (GS_GRID_HEX_FLAT, GS_STAGGER_ODD),
                                      cases[i].notation, cases[i].labels, cases[i].row_first };
      g_autofree char *across =
          gs_axis_number_to_display (&numbering, GS_AXIS_ACROSS, cases[i].number);
      g_autofree char *down = gs_axis_number_to_display (&numbering, GS_AXIS_DOWN, cases[i].number);

      g_assert_cmpstr (across, ==, cases[i].across);
      g_assert_cmpstr (down, ==, cases[i].down);
    }
}

/* The pixels of a rectangle that are much darker than the grid's lines. */
static int
count_ink (Image *image, GsPoint min, GsPoint max)
{
  int count = 0;

  for (int y = (int) min.y; y < max.y; y++)
    for (int x = (int) min.x; x < max.x; x++)
      count += image_get (image, (GsPoint){ x, y }).green < 0.7;
  return count;
}

static int
count_all_ink (const Shot *shot)
{
  g_autoptr (Image) image = shot_take (shot);

  return count_ink (image, (GsPoint){ 0, 0 },
                    (GsPoint){ shot->viewport.width, shot->viewport.height });
}

static void
test_cells_are_bare_until_roomy (void)
{
  g_autoptr (GsScenario) scenario = gs_scenario_new ();

  for (int scale = 48; scale <= 96; scale += 48)
    {
      Shot shot = shot_new (scenario, origin, scale);

      shot.scene.shown |= GS_SHOW_RIM;

      g_autoptr (Image) image = shot_take (&shot);

      g_assert_cmpint (count_ink (image, (GsPoint){ 40, 0 }, (GsPoint){ 320, 18 }), >, 20);
      g_assert_cmpint (count_ink (image, (GsPoint){ 0, 30 }, (GsPoint){ 30, 240 }), >, 20);
      g_assert_cmpint (count_ink (image, (GsPoint){ 40, 30 }, (GsPoint){ 320, 240 }) > 0, ==,
                       scale == 96);
    }
}

static void
test_crowded_names_keep_their_dots (void)
{
  const double scales[] = { 7, 20, 44 };
  g_autoptr (GsScenario) scenario = scenario_new_on (GS_GRID_SQUARE);

  for (int i = 0; i < 25; i++)
    gs_places_set (scenario->map->places, (GsCell){ i % 5 - 2, i / 5 - 2 }, "Upper Little Snoring");
  for (gsize n = 0; n < G_N_ELEMENTS (scales); n++)
    {
      Shot shot = shot_new (scenario, origin, scales[n]);

      shot.density = 2;

      g_autoptr (Image) image = shot_take (&shot);

      for (int i = 0; i < 25; i++)
        g_assert_cmpfloat (
            colour_gap (image_get (image, shot_locate (&shot, (GsCell){ i % 5 - 2, i / 5 - 2 })),
                        shot.theme->ink),
            <, 24);
    }
}

static void
test_no_name_is_cut_off (void)
{
  static const GsCell cells[] = { { 0, 0 }, { -7, -5 }, { 7, -5 }, { -7, 5 }, { 7, 5 } };
  int whole = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (cells); i++)
    {
      g_autoptr (GsScenario) scenario = scenario_new_on (GS_GRID_SQUARE);
      const Shot shot = shot_new (scenario, origin, 22);

      gs_places_set (scenario->map->places, cells[i], "The Far Watchtower");
      whole = i == 0 ? count_all_ink (&shot) : whole;
      g_assert_cmpint (whole, >, 200);
      g_assert_cmpfloat_with_epsilon (count_all_ink (&shot), whole, whole * 0.06);
    }
}

/* Not even a gap among the trees gives the place away. */
static void
test_hidden_names_leave_no_trace (void)
{
  g_autoptr (GsScenario) scenario = gs_scenario_new ();
  Shot shot = shot_new (scenario, origin, 30);

  map_scatter (scenario->map, (GsBox){ { -4, -4 }, { 4, 4 } }, 3);
  shot.scene.shown |= GS_SHOW_MARKERS | GS_SHOW (GS_OVERLAY_BANDS);

  g_autoptr (Image) unnamed = shot_take (&shot);

  for (int i = 0; i < 49; i++)
    gs_places_set (scenario->map->places, (GsCell){ i % 7 - 3, i / 7 - 3 }, "Lair");

  g_autoptr (Image) shown = shot_take (&shot);

  gs_map_hide (scenario->map, GS_HIDE_NAMES);

  g_autoptr (Image) hidden = shot_take (&shot);

  g_assert_cmpfloat (image_compare (unnamed, hidden, 0), ==, 0);
  g_assert_cmpfloat (image_compare (unnamed, shown, 0), >, 0.02);
}

/* The share of the view that the tag of the cell in its middle covers. */
static double
measure_tag (const Shot *shot)
{
  g_autoptr (GsPainter) painter = gs_painter_new ();
  g_autoptr (Image) empty = shot_new_image (shot);
  g_autoptr (Image) image = shot_new_image (shot);
  cairo_t *cr = cairo_create (image);

  gs_painter_draw_tag (painter, cr, &shot->scene, &shot->viewport, shot->theme, origin, NULL);
  cairo_destroy (cr);
  return image_compare (image, empty, 0);
}

static void
test_the_pointer_shows_coordinates_and_name (void)
{
  g_autoptr (GsScenario) scenario = gs_scenario_new ();
  Shot shot = shot_new (scenario, origin, 3);

  g_assert_cmpfloat (measure_tag (&shot), ==, 0);
  shot.scene.shown |= GS_SHOW_RIM;

  const double coordinates = measure_tag (&shot);

  gs_places_set (scenario->map->places, origin, "The Far Watchtower");
  g_assert_cmpfloat (coordinates, >, 0);
  g_assert_cmpfloat (measure_tag (&shot), >, 3 * coordinates);
}

static void
test_text_follows_the_text_size (void)
{
  g_autoptr (GsScenario) scenario = gs_scenario_new ();

  for (gboolean is_rim = FALSE; is_rim <= TRUE; is_rim++)
    {
      Shot shot = shot_new (scenario, origin, 48);

      shot.scene.shown = is_rim ? GS_SHOW_RIM : 0;
      gs_places_set (scenario->map->places, origin, is_rim ? NULL : "Mill");

      const int usual = count_all_ink (&shot);

      shot.medium.text_scale = 1.5;
      g_assert_cmpfloat (count_all_ink (&shot), >, usual * 1.6);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/text/rim-numbers-lead-to-their-cells", test_rim_numbers_lead_to_their_cells);
  g_test_add_func ("/text/rim-spells-as-the-labels-do", test_rim_spells_as_the_labels_do);
  g_test_add_func ("/text/cells-are-bare-until-roomy", test_cells_are_bare_until_roomy);
  g_test_add_func ("/text/crowded-names-keep-their-dots", test_crowded_names_keep_their_dots);
  g_test_add_func ("/text/no-name-is-cut-off", test_no_name_is_cut_off);
  g_test_add_func ("/text/hidden-names-leave-no-trace", test_hidden_names_leave_no_trace);
  g_test_add_func ("/text/the-pointer-shows-coordinates-and-name",
                   test_the_pointer_shows_coordinates_and_name);
  g_test_add_func ("/text/text-follows-the-text-size", test_text_follows_the_text_size);
  return g_test_run ();
}
