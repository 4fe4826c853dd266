/* Pieces that are copied, pasted and duplicated. */
#include "scratch-home.h"

#include "core/map/muster.h"
#include "core/map/option.h"
#include "core/map/pace-edits.h"
#include "core/map/piece-lengths.h"
#include "core/map/pieces.h"
#include "core/map/place-edit.h"
#include "core/map/stat-line.h"
#include "io/native/presets.h"
#include "io/spreadsheet/piece-list.h"

#include <string.h>

#define PARTY                                                                                      \
  "Name\tTeam\tSize\tAltitude\tSpeed\tReach\tRange\tSecret\n"                                      \
  "'=Dwarf\tParty\t\t\t25 ft\t\t80/320 ft\t\n"                                                     \
  "\"Ogre, old\"\tFoes\t2\t\t40 ft\t10 ft\t60 ft × 6\ttrue\n"                                     \
  "Harpy\tFoes\t\t30 ft\t\"20 ft, Fly 40 ft\"\t\t\t\n"

static GsScenario *
new_game (const char *id)
{
  g_autoptr (GPtrArray) problems = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) presets = gs_presets_load (problems);

  return gs_scenario_copy (gs_presets_find (presets, id, NULL)->scenario);
}

static GsOpenedMap *
paste_onto (const GsScenario *scenario, const char *text)
{
  g_autoptr (GError) error = NULL;
  GsOpenedMap *added = gs_piece_list_add (text, scenario, (GsCell){ 2, 2 }, &error);

  g_assert_no_error (error);
  g_assert_true (gs_piece_list_is_likely (text));
  return added;
}

static GsOpenedMap *
paste (const char *text)
{
  g_autoptr (GsScenario) scenario = new_game ("dnd5e");

  return paste_onto (scenario, text);
}

static const GsPlace *
find (const GsScenario *scenario, const char *name)
{
  GsCell cell;

  g_assert_cmpuint (gs_places_find (scenario->map->places, name, &cell), ==, 1);
  return gs_places_lookup (scenario->map->places, cell);
}

static void
assert_rows (const GsScenario *scenario, const char *names, const char *expected)
{
  g_auto (GStrv) each = g_strsplit (names, "|", -1);
  g_autoptr (GArray) pieces = g_array_new (FALSE, FALSE, sizeof (GsPlace));

  for (char **name = each; *name != NULL; name++)
    g_array_append_vals (pieces, find (scenario, *name), 1);

  g_autofree char *rows = gs_piece_list_write (scenario, pieces);

  g_assert_cmpuint (gs_places_count_pieces (scenario->map->places), ==, pieces->len);
  g_assert_cmpstr (rows, ==, expected);
}

static void
assert_warns (const GsOpenedMap *added, guint position, const char *part)
{
  g_assert_cmpuint (position, <, added->warnings->len);
  g_assert_nonnull (strstr (added->warnings->pdata[position], part));
}

static void
test_rows_come_back_as_they_were (void)
{
  g_autoptr (GsOpenedMap) added = paste (PARTY);

  assert_rows (added->scenario, "=Dwarf|Ogre, old|Harpy", PARTY);
  g_assert_cmpuint (added->warnings->len, ==, 0);
  g_assert_null (gs_map_describe_misplaced_pieces (added->scenario->map));
}

static void
test_lengths_hold_on_another_scale (void)
{
  g_autoptr (GsScenario) metric = new_game ("dnd5e");

  g_assert_true (gs_scenario_set_option (metric, "size", "1.5 m", NULL));

  g_autoptr (GsOpenedMap) added = paste_onto (metric, "Name,Speed,Reach\nOgre,40 ft,10 ft\n");

  assert_rows (added->scenario, "Ogre", "Name\tTeam\tSpeed\tReach\nOgre\tFoes\t12 m\t3 m\n");
}

static void
test_a_game_masters_sheet (void)
{
  g_autoptr (GsOpenedMap) added =
      paste ("Session 4\n\nMonster\tQty\tHP\tSide\tSize\tSpeed\tAltitude\n"
             "Goblin\t2\t7\tRed\tSmall\t30\t\nImp x2\t\t10\t\tTiny\t20\t15");

  assert_rows (added->scenario, "Goblin|Goblin 2|Imp|Imp 2",
               "Name\tTeam\tAltitude\tSpeed\nGoblin\tRed\t\t30 ft\nGoblin 2\tRed\t\t30 ft\n"
               "Imp\tFoes\t15 ft\t20 ft\nImp 2\tFoes\t15 ft\t20 ft\n");
  g_assert_cmpuint (added->warnings->len, ==, 0);
}

static void
test_rows_without_a_header (void)
{
  g_autoptr (GsOpenedMap) names = paste ("Knight\nOwl\n");
  g_autoptr (GsOpenedMap) teams = paste ("Knight\tCharacter\nImp\tMonster\n");
  g_autoptr (GsOpenedMap) full = paste ("C3\tOgre\t59\tLarge\t40 ft\t10 ft\t20/60 ft\tRed\n");

  assert_rows (names->scenario, "Knight|Owl", "Name\tTeam\nKnight\tFoes\nOwl\tFoes\n");
  assert_rows (teams->scenario, "Knight|Imp", "Name\tTeam\nKnight\tCharacter\nImp\tMonster\n");
  g_assert_cmpuint (names->warnings->len, ==, 0);
  assert_rows (full->scenario, "Ogre",
               "Name\tTeam\tSize\tSpeed\tReach\tRange\nOgre\tRed\t2\t40 ft\t10 ft\t20/60 ft\n");
  assert_warns (full, 0, "Cell, Name, left out, Size, Speed, Reach, Range, Team");
}

static void
test_cells_and_faults (void)
{
  g_autoptr (GsOpenedMap) added =
      paste ("x;y;name;speed\n7;8;Ann;30 ft\n7;8;Bob;quick\n;;Cy;\n1;1;;30 ft\n");
  const GsScenario *scenario = added->scenario;

  g_assert_true (gs_cell_equal (find (scenario, "Ann")->cell, (GsCell){ 7, 8 }));
  g_assert_true (gs_amount_equal (
      gs_map_distance (scenario->map, find (scenario, "Bob")->cell, (GsCell){ 7, 8 }),
      GS_WHOLE (1)));
  g_assert_true (gs_cell_equal (find (scenario, "Cy")->cell, (GsCell){ 2, 2 }));
  assert_warns (added, 0, "Line 3: “Bob” has no room");
  assert_warns (added, 1, "Line 3, “speed”: “quick” is not a speed");
  assert_warns (added, 2, "Line 5 has no name");
}

static void
test_other_text_is_no_list (void)
{
  static const char *const texts[] = {
    "",
    "Goblin",
    "Name\tTeam\n",
    "1\t2\n3\t4\n",
    "https://example.org/a\nhttps://example.org/b",
    "Well, the party went down into the crypt at dusk.\nNobody came back.",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    g_assert_false (gs_piece_list_is_likely (texts[i]));
}

static void
test_a_room_fills_before_the_next (void)
{
  g_autoptr (GsScenario) scenario = new_game ("dnd5e");
  GsMap *map = scenario->map;
  g_autoptr (GError) error = NULL;

  g_assert_true (gs_scenario_set_bounds (scenario, (GsBox){ { 0, 0 }, { 4, 2 } }, NULL));
  for (int row = 0; row <= 2; row++)
    gs_layer_set (map->cells, (GsCell){ 3, row }, gs_palette_find_name (map->terrains, "Blocked"));

  g_autoptr (GsMuster) muster = gs_muster_new (map);
  const GsPlace rat = { .name = "Rat 2", .team = "Foes" };

  for (guint i = 0; i < 12; i++)
    {
      g_autofree char *name = g_strdup_printf ("Rat %u", i + 2);

      g_assert_true (gs_muster_add (muster, &rat, (GsCell){ 2, 1 }, FALSE, NULL));
      g_assert_cmpstr (gs_muster_get_last (muster)->name, ==, name);
      g_assert_cmpint (gs_muster_get_last (muster)->cell.column, !=, 3);
      g_assert_cmpint (gs_muster_get_last (muster)->cell.column == 4, ==, i >= 9);
    }
  g_assert_false (gs_muster_add (muster, &rat, (GsCell){ 2, 1 }, FALSE, &error));
  g_assert_nonnull (strstr (error->message, "no room"));
}

static void
test_speeds_follow_a_renamed_pace (void)
{
  g_autoptr (GsOpenedMap) added = paste ("Name,Speed\nHarpy,\"20 ft, Fly 40 ft\"\n");
  GsScenario *scenario = added->scenario;
  GsPlaceEdit edit = { scenario, find (scenario, "Harpy")->cell };

  g_assert_true (gs_scenario_set_option (scenario, "pace", "Fly", NULL));
  g_assert_true (gs_settings_set (gs_pace_settings, scenario, "name", "Wing 2", NULL));
  g_assert_cmpstr (find (scenario, "Harpy")->speed, ==, "4, Wing 2: 8");
  g_assert_false (gs_settings_set (gs_place_edit_get_settings (), &edit, "speed", "Fly 5", NULL));
  gs_scenario_remove_pace (scenario);
  g_assert_cmpstr (find (scenario, "Harpy")->speed, ==, "4");
}

static void
test_teams_gather_apart (void)
{
  g_autoptr (GsOpenedMap) added = paste ("Name,Team,Size\nKnight,Party,\nGoblin x4,Foes,\n"
                                         "Monk x3,Party,\nOgre,Foes,Large\n");
  const GsMap *map = added->scenario->map;
  g_autoptr (GArray) pieces = gs_places_list_pieces (map->places);
  GsBox boxes[] = { GS_BOX_EMPTY, GS_BOX_EMPTY };

  g_assert_cmpuint (pieces->len, ==, 9);
  for (guint i = 0; i < pieces->len; i++)
    {
      const GsPlace *piece = &g_array_index (pieces, GsPlace, i);
      GsBox *box = &boxes[g_str_equal (piece->team, "Foes")];

      *box = gs_map_include_piece (map, *box, piece);
    }
  g_assert_true (gs_box_is_empty (gs_box_intersect (boxes[0], gs_box_grow (boxes[1], 2))));
  g_assert_cmpint (gs_box_count (gs_box_union (boxes[0], boxes[1])), <=, 70);
}

/* What the cell then has, and how many there are; or the error. */
static char *
type_line (GsScenario *scenario, const char *line, const char *team)
{
  GsPlaceEdit edit = { scenario };
  g_autoptr (GError) error = NULL;

  if (!gs_stat_line_put (&edit, line, team, (const char *[]){ "Party", "Foes", NULL }, &error))
    return g_strdup (error->message);

  const GsPlace *place = gs_place_edit_get (&edit);
  GString *text = g_string_new (place->name);

  gs_place_append_summary (place, scenario, text);
  g_string_append_printf (text, " #%u", gs_places_count (scenario->map->places));
  return g_string_free (text, FALSE);
}

static void
test_stat_lines (void)
{
  static const char *const cases[][3] = {
    { "Ogre, Large, 40 ft, reach 10 ft", "Foes",
      "Ogre · team Foes · size 2 · speed 40 ft · reach 10 ft #1" },
    { "Goblin x3, range 80/320", "Foes", "Goblin · team Foes · range 80/320 ft #3" },
    { "Harpy, foes, 20 ft., fly 40 ft. (hover, slow), 30 ft up", "Party",
      "Harpy · team Foes · altitude 30 ft · speed 20 ft, Fly 40 ft #1" },
    { "Elf\tParty\t\t150/600 ft; Speed: 10,5 m, 10 ft reach,", "",
      "Elf · team Party · speed 35 ft · reach 10 ft · range 150/600 ft #1" },
    { "Orc 2, 30, team Horde", "", "Orc 2 · team Horde · speed 30 ft #1" },
    { "\"Ogre, old\" x2, Huge", "Foes", "Ogre, old · team Foes · size 3 #2" },
    { "\"Peak, 900 ft\"", "", "Peak, 900 ft #1" },
    { "\"Red\" Inn", "", "\"Red\" Inn #1" },
    { "Paris, Texas", "", "Paris, Texas #1" },
    { "Peak, 900 ft", "", "A piece needs a team." },
    { "Ogre, Lage", "Foes", "“Lage” is not a team, size" },
    { "Ogre, 40 ft, AC 11", "Foes", "“AC 11” is not a team, size" },
    { "Ogre, reach far", "Foes", "“reach far”: " },
    { "Ogre, 59 hp", "Foes", "“59 hp”: " },
    { "Ogre, 40 ft, 10 ft", "Foes", "“10 ft”: Each further speed" },
    { ", Large", "Foes", "A name is needed" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GsScenario) scenario = new_game ("dnd5e");
      g_autofree char *outcome = type_line (scenario, cases[i][0], cases[i][1]);

      if (!g_str_has_prefix (outcome, cases[i][2]))
        g_test_fail_printf ("%s gives %s", cases[i][0], outcome);
    }
}

static void
test_a_name_keeps_its_comma (void)
{
  g_autoptr (GsScenario) scenario = new_game ("dnd5e");

  g_free (type_line (scenario, "“Ogre, old”, 40 ft", "Foes"));

  g_autofree char *same = type_line (scenario, "Ogre, old", "Foes");
  g_autofree char *grown = type_line (scenario, "Ogre, old, Large", "Foes");

  g_assert_cmpstr (same, ==, "Ogre, old · team Foes · speed 40 ft #1");
  g_assert_cmpstr (grown, ==, "Ogre, old · team Foes · size 2 · speed 40 ft #1");
}

int
main (int argc, char **argv)
{
  g_autofree char *home = gs_scratch_home_new ("XDG_DATA_HOME");

  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/piece-list/rows-come-back-as-they-were", test_rows_come_back_as_they_were);
  g_test_add_func ("/piece-list/lengths-hold-on-another-scale", test_lengths_hold_on_another_scale);
  g_test_add_func ("/piece-list/a-game-masters-sheet", test_a_game_masters_sheet);
  g_test_add_func ("/piece-list/rows-without-a-header", test_rows_without_a_header);
  g_test_add_func ("/piece-list/cells-and-faults", test_cells_and_faults);
  g_test_add_func ("/piece-list/other-text-is-no-list", test_other_text_is_no_list);
  g_test_add_func ("/piece-list/a-room-fills-before-the-next", test_a_room_fills_before_the_next);
  g_test_add_func ("/piece-list/speeds-follow-a-renamed-pace", test_speeds_follow_a_renamed_pace);
  g_test_add_func ("/piece-list/teams-gather-apart", test_teams_gather_apart);
  g_test_add_func ("/stat-line/parts", test_stat_lines);
  g_test_add_func ("/stat-line/a-name-keeps-its-comma", test_a_name_keeps_its_comma);
  return gs_scratch_home_run_tests (home, "presets");
}
