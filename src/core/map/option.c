#include "config.h"

#include "core/map/option.h"

#include "core/base/error.h"
#include "core/grid/grid-choices.h"
#include "core/map/avoid.h"
#include "core/map/facing.h"
#include "core/map/map-settings.h"
#include "core/map/mover-settings.h"

#include <glib/gi18n.h>

static const GsChoice grids[] = { GS_GRID_CHOICES, { NULL } };

static const GsChoice staggers[] = { { "odd", N_ ("Odd") }, { "even", N_ ("Even") }, { NULL } };

static const GsChoice notations[] = {
  { "axial", N_ ("Axial") },     { "cube", N_ ("Cube") },    { "offset", N_ ("Offset") },
  { "doubled", N_ ("Doubled") }, { "label", N_ ("Labels") }, { NULL },
};

static const GsChoice label_styles[] = {
  { "xxyy", N_ ("Digits: 0312") },
  { "letters", N_ ("Letters: Z, AA, AB") },
  { "letters-repeated", N_ ("Letters: Z, AA, BB") },
  { NULL },
};

static const GsChoice turn_rules[] = { { "pooled", N_ ("Carry On") },
                                       { "per-turn", N_ ("Are Lost") },
                                       { NULL } };

static const GsChoice terrain_rules[] = { { "multiply", N_ ("Multiplies") },
                                          { "add", N_ ("Adds") },
                                          { NULL } };

static const GsChoice diagonal_rules[] = {
  { "equal", N_ ("Count 1") },
  { "alternating", N_ ("1-2-1 (5-10-5)") },
  { "alternating-2", N_ ("2-1-2 (10-5-10)") },
  { "one-and-half", N_ ("Count 1½") },
  { "exact", N_ ("Count √2") },
  { "double", N_ ("Count 2") },
  { "none", N_ ("Not Allowed") },
  { NULL },
};

static const GsChoice corner_rules[] = { { "strict", N_ ("Both Sides Free") },
                                         { "loose", N_ ("One Side Free") },
                                         { "solid", N_ ("Nothing Solid Beside") },
                                         { NULL } };

static const GsChoice ally_rules[] = { { "cross", N_ ("Can Be Crossed") },
                                       { "pause", N_ ("Can Be Paused On") },
                                       { "stack", N_ ("Can Be Stacked With") },
                                       { NULL } };

static const GsChoice height_distances[] = { { "ignored", N_ ("Not at All") },
                                             { "longer", N_ ("If It Is the Longer") },
                                             { "added", N_ ("Added in Full") },
                                             { "diagonal", N_ ("As a Diagonal") },
                                             { NULL } };

static const GsChoice cover_rules[] = { { "none", N_ ("Not Given") },
                                        { "corners", N_ ("From Corner to Corners") },
                                        { "levels", N_ ("By Levels") },
                                        { "centre", N_ ("From Centre to Centre") },
                                        { NULL } };

static const GsChoice height_rules[] = { { "line", N_ ("Above the Line") },
                                         { "steps", N_ ("As High as the Eyes") },
                                         { NULL } };

static const GsChoice area_rules[] = { { "centres", N_ ("Cell Centres") },
                                       { "corners", N_ ("Counted from a Corner") },
                                       { "coverage", N_ ("Half Covered") },
                                       { NULL } };

static const GsChoice headlines[] = {
  { "points", N_ ("Points") }, { "turns", N_ ("Turns") }, { "length", N_ ("Length") }, { NULL }
};

/* In the order of GsResult. */
static const GsChoice cards[] = {
  { "distance", N_ ("Distance") },
  { "map-distance", N_ ("Map Distance") },
  { "movement", N_ ("Movement Needed") },
  { "band", N_ ("Range Band") },
  { "sight", N_ ("Sight") },
  { NULL },
};

static gpointer
get_map (gconstpointer owner)
{
  const GsScenario *scenario = owner;

  return scenario->map;
}

static gpointer
get_mover (gconstpointer owner)
{
  const GsScenario *scenario = owner;

  return scenario->mover;
}

/* A choice that moves cells about, and the stops with them. */
static gboolean
parse_layout (const GsSetting *self, gpointer owner, const char *text, GError **error)
{
  GsScenario *scenario = owner;
  GsMap wanted = *scenario->map;

  if (!gs_setting_parse_by_kind (self, &wanted, text, error))
    return FALSE;
  return GS_SETTING_FIELD (int, self, &wanted) == GS_SETTING_FIELD (int, self, scenario->map)
         || gs_scenario_regrid (scenario, wanted.grid, wanted.stagger, wanted.rows_up, error);
}

static char *
format_layout (const GsSetting *self, gconstpointer owner)
{
  return gs_setting_format_by_kind (self, get_map (owner));
}

/* Without diagonals there are fewer ways to face. */
static gboolean
parse_diagonals (const GsSetting *self, gpointer owner, const char *text, GError **error)
{
  g_autoptr (GsMap) map = gs_map_copy (get_map (owner));

  if (!gs_setting_parse_by_kind (self, map, text, error))
    return FALSE;
  gs_scenario_set_map (owner, map);
  return TRUE;
}

static gboolean
offers_facing (gconstpointer owner, int facing)
{
  return gs_facing_check (get_map (owner), (GsFacing) facing, NULL);
}

static gboolean
has_facing (gconstpointer owner)
{
  return gs_mover_has_facing (get_mover (owner), get_map (owner));
}

static gboolean
can_face (gconstpointer owner)
{
  return gs_map_count_facings (get_map (owner)) > 0;
}

static gboolean
offers_notation (gconstpointer owner, int notation)
{
  return gs_notation_applies (notation, gs_map_get_tiling (get_map (owner)));
}

static gboolean
check_notation (gconstpointer holder, GError **error)
{
  const GsMap *map = holder;

  return gs_notation_applies (map->notation, gs_map_get_tiling (map))
         || gs_fail (error, GS_ERROR_VALUE, _ ("“%s” is for hexes only: use offset or label"),
                     notations[map->notation].word);
}

static gboolean
check_squeeze_cost (gconstpointer holder, GError **error)
{
  const GsAmount cost = ((const GsMap *) holder)->squeeze_cost;

  return cost.numerator == 0 || cost.numerator >= cost.denominator
         || gs_fail (error, GS_ERROR_VALUE, _ ("Squeezing multiplies a step by at least 1"));
}

static char *
format_notation (const GsSetting *self, gconstpointer holder)
{
  return g_strdup (notations[gs_map_get_numbering (holder).notation].word);
}

static gboolean
shows_labels (gconstpointer owner)
{
  return gs_map_get_numbering (get_map (owner)).notation == GS_NOTATION_LABEL;
}

static gboolean
shows_offsets (gconstpointer owner)
{
  return shows_labels (owner)
         || gs_map_get_numbering (get_map (owner)).notation == GS_NOTATION_OFFSET;
}

static gboolean
has_diagonals (gconstpointer owner)
{
  return gs_map_get_tiling (get_map (owner))->has_diagonals;
}

static gboolean
is_per_turn (gconstpointer owner)
{
  const GsMover *mover = get_mover (owner);

  return mover->turn_rule == GS_TURN_RULE_PER_TURN;
}

static gboolean
alternates_per_turn (gconstpointer owner)
{
  const GsMap *map = get_map (owner);
  const GsDiagonals rule = map->diagonals;

  return is_per_turn (owner) && has_diagonals (owner)
         && (rule == GS_DIAGONALS_ALTERNATING || rule == GS_DIAGONALS_ALTERNATING_2);
}

static gboolean
has_paces (gconstpointer owner)
{
  return gs_mover_get_pace (get_mover (owner)) != NULL;
}

static gboolean
has_cover (gconstpointer owner)
{
  const GsMap *map = get_map (owner);

  return map->cover_rule != GS_COVER_RULE_NONE;
}

#define MAP(field) GS_FIELD (GsMap, field), .get_holder = get_map
#define MOVER(field) GS_FIELD (GsMover, field), .get_holder = get_mover
/* These are given the scenario, since the stops follow. */
#define LAYOUT(field) GS_FIELD (GsMap, field), GS_AS_TEXT (parse_layout, format_layout)

const GsSetting gs_scenario_settings[] = {
  { "grid", N_ ("Grid"), N_ ("The shape of the cells"), LAYOUT (grid), GS_AS_CHOICE (grids),
    .fallback = "hex-pointy" },
  { "coords", N_ ("Coordinates"), N_ ("How cells are written"), MAP (notation),
    GS_AS_CHOICE (notations), .fallback = "axial", .offers = offers_notation,
    .check = check_notation, .format = format_notation },
  { "stagger", N_ ("Stagger"), N_ ("Which rows of hexes are pushed right, or columns down"),
    LAYOUT (stagger), GS_AS_CHOICE (staggers), .fallback = "odd" },
  { "labels", N_ ("Label Style"), N_ ("How labels spell a cell"), MAP (labels),
    GS_AS_CHOICE (label_styles), .fallback = "xxyy", .applies = shows_labels },
  { "row-first", N_ ("Row Comes First"), N_ ("Labels give the row before the column"),
    MAP (row_first), GS_AS_FLAG, .fallback = "false", .applies = shows_labels },
  { "rows-up", N_ ("Rows Count Upward"), N_ ("Row numbers rise toward the top of the map"),
    LAYOUT (rows_up), GS_AS_FLAG, .fallback = "false", .applies = shows_offsets },
  { "bounds", N_ ("Bounds"), N_ ("Columns and rows, such as 16x17 or 16x17@1,1; or endless"),
    N_ ("SIZE"), GS_FIELD (GsMap, bounds),
    GS_AS_TEXT (gs_setting_parse_bounds, gs_setting_format_bounds), .fallback = "endless" },
  { "size", N_ ("Cell Size"), N_ ("What one step stands for, such as 5ft"), N_ ("LENGTH"),
    MAP (cell_size), GS_AS_TEXT (gs_setting_parse_cell_size, gs_setting_format_map_length),
    .fallback = "5 ft" },
  { "second-unit", N_ ("Second Unit"), N_ ("Also give the map distance in this unit"),
    MAP (second_unit), GS_AS_UNIT (gs_setting_parse_second_unit, NULL), .fallback = "" },
  { "terrain", N_ ("Ground Cost"), N_ ("The cost, or the terrain, of unpainted cells"), N_ ("COST"),
    MAP (ground), GS_AS_TEXT (gs_setting_parse_ground, gs_setting_format_ground), .fallback = "1",
    .has_own_member = TRUE },
  { "pace", N_ ("Pace"), N_ ("The pace in force, such as Dash"), N_ ("NAME"), MOVER (pace),
    GS_AS_TEXT (gs_setting_parse_pace, gs_setting_format_pace), .fallback = "",
    .applies = has_paces, .has_own_member = TRUE },
  { "movement", N_ ("Points per Turn"), N_ ("Movement points per turn, or a length such as 30ft"),
    GS_FIELD (GsMover, points), GS_AS_COST,
    GS_AS_TEXT (gs_setting_parse_points, gs_setting_format_points), .fallback = "6" },
  { "action-cost", N_ ("Action Cost"), N_ ("Multiplies the cost of every step"),
    MOVER (action_cost), GS_AS_COST, .fallback = "1" },
  { "turn-rule", N_ ("Leftover Points"), N_ ("Whether unspent points carry on to the next turn"),
    MOVER (turn_rule), GS_AS_CHOICE (turn_rules), .fallback = "pooled" },
  { "minimum-move", N_ ("Minimum Move"), N_ ("One step is always allowed, as a whole turn"),
    MOVER (minimum_move), GS_AS_FLAG, .fallback = "false", .applies = is_per_turn },
  { "waypoints-stop", N_ ("Stop at Waypoints"), N_ ("A turn ends at each waypoint"),
    MOVER (halts_at_waypoints), GS_AS_FLAG, .fallback = "false", .applies = is_per_turn },
  { "turn-name", N_ ("Word for a Turn"), N_ ("Such as day, or watch/watches"), MOVER (turn_word),
    .parse = gs_setting_parse_turn_word, .fallback = "turn" },
  { "diagonals", N_ ("Diagonals"), N_ ("What a diagonal step on squares counts"),
    GS_FIELD (GsMap, diagonals), GS_AS_TEXT (parse_diagonals, format_layout),
    GS_AS_CHOICE (diagonal_rules), .fallback = "equal", .applies = has_diagonals },
  { "carry-diagonals", N_ ("Count On Across Turns"),
    N_ ("Alternating diagonals do not start again with each turn"), MOVER (carries_diagonals),
    GS_AS_FLAG, .fallback = "false", .applies = alternates_per_turn },
  { "corners", N_ ("Cutting Corners"), N_ ("What a diagonal step needs beside it"), MOVER (corners),
    GS_AS_CHOICE (corner_rules), .fallback = "strict", .applies = has_diagonals },
  { "terrain-rule", N_ ("Terrain Cost"), N_ ("How terrain combines with a diagonal’s length"),
    MOVER (terrain_rule), GS_AS_CHOICE (terrain_rules), .fallback = "multiply",
    .applies = has_diagonals },
  { "bands", N_ ("Bands"), N_ ("Width and count, such as 6x4; or limits, such as 3,6,9"),
    N_ ("BANDS"), MAP (bands), GS_AS_TEXT (gs_setting_parse_bands, gs_setting_format_bands),
    .fallback = "6,12,18,24", .has_own_member = TRUE },
  { "minimum-range", N_ ("Minimum Range"), N_ ("A target this near, in cells, is too close"),
    N_ ("NUMBER"), MAP (minimum_range), GS_AS_COUNT (0, GS_MAX_STEPS), .fallback = "0" },
  { "grazing-seen", N_ ("See Past Corners"), N_ ("A line that just touches a blocker sees"),
    MAP (grazing_is_seen), GS_AS_FLAG, .fallback = "true" },
  { "movement-shown", N_ ("Answer In"), N_ ("What the headline of a move is given in"),
    MOVER (shown), GS_AS_CHOICE (headlines), .fallback = "points" },
  { "level-size", N_ ("Level Size"), N_ ("The height of one level, if not the cell size"),
    N_ ("LENGTH"), MAP (level_size),
    GS_AS_TEXT (gs_setting_parse_level_size, gs_setting_format_map_length), .fallback = "" },
  { "climb-cost", N_ ("Cost of Climbing"), N_ ("Added to a step for each level up"),
    MOVER (climb_cost), GS_AS_COST, .allows_zero = TRUE, .fallback = "0" },
  { "descent-cost", N_ ("Cost of Descending"), N_ ("Added to a step for each level down"),
    MOVER (descent_cost), GS_AS_COST, .allows_zero = TRUE, .fallback = "0" },
  { "max-climb", N_ ("Steepest Step"), N_ ("The most levels of one step, up or down; or none"),
    N_ ("NUMBER"), MOVER (max_climb),
    GS_AS_TEXT (gs_setting_parse_max_climb, gs_setting_format_max_climb), .fallback = "none" },
  { "facing-cost", N_ ("Cost of Turning"), N_ ("For each side turned; 0 for no facing"),
    MOVER (facing_cost), GS_AS_COST, .allows_zero = TRUE, .fallback = "0", .applies = can_face },
  { "facing", N_ ("Facing"), N_ ("Which way the start faces"), GS_FIELD (GsMover, facing),
    GS_AS_CHOICE (gs_facing_choices),
    GS_AS_TEXT (gs_setting_parse_start_facing, gs_setting_format_start_facing), .fallback = "any",
    .applies = has_facing, .offers = offers_facing },
  { "control-stops", N_ ("Stops the Move"), N_ ("A turn ends on entering a cell next to a foe"),
    MOVER (control_stops), GS_AS_FLAG, .fallback = "false", .applies = is_per_turn },
  { "control-enter", N_ ("Cost of Entering"), N_ ("Added to a step into a cell next to a foe"),
    MOVER (control_enter), GS_AS_COST, .allows_zero = TRUE, .fallback = "0" },
  { "control-leave", N_ ("Cost of Leaving"), N_ ("Added to a step out of a cell next to a foe"),
    MOVER (control_leave), GS_AS_COST, .allows_zero = TRUE, .fallback = "0" },
  { "control-locks", N_ ("Locks the Zone"), N_ ("No step goes between two cells next to a foe"),
    MOVER (control_locks), GS_AS_FLAG, .fallback = "false" },
  { "allies", N_ ("Allies"), N_ ("What the pieces of one’s own team allow"), MAP (allies),
    GS_AS_CHOICE (ally_rules), .fallback = "cross" },
  { "squeeze-cost", N_ ("Squeezing"),
    N_ ("Multiplies a step where only a piece one size smaller fits; 0 for no squeezing"),
    MAP (squeeze_cost), GS_AS_COST, .allows_zero = TRUE, .fallback = "0",
    .check = check_squeeze_cost },
  { "pass-foes", N_ ("Passing Foes"),
    N_ ("A foe this many sizes larger or smaller can be crossed; 0 for none"), MOVER (pass_foes),
    GS_AS_COUNT (0, GS_MAX_PIECE_SIZE - 1), .fallback = "0" },
  { "avoid", N_ ("Avoid"), N_ ("A terrain where no turn ends, or none; may be repeated"),
    N_ ("NAME"), GS_FIELD (GsMover, avoided),
    GS_AS_TEXT (gs_setting_parse_avoided, gs_setting_format_avoided), .fallback = "none",
    .applies = is_per_turn, .has_own_member = TRUE, .is_list = TRUE },
  { "eye-height", N_ ("Eye Height"), N_ ("How many levels above its cell each end sees from"),
    MAP (eye_height), GS_AS_COUNT (0, GS_MAX_LEVEL), .fallback = "1" },
  { "height-rule", N_ ("Hills Are in the Way"), N_ ("When a top is in the way of sight"),
    MAP (height_rule), GS_AS_CHOICE (height_rules), .fallback = "line" },
  { "sight-limit", N_ ("Sight Limit"), N_ ("The obscuring points that stop sight; 0 for no limit"),
    MAP (sight_limit), GS_AS_COUNT (0, GS_MAX_COST), .fallback = "0" },
  { "area-rule", N_ ("Area Templates"), N_ ("How an area becomes squares"), MAP (area_rule),
    GS_AS_CHOICE (area_rules), .fallback = "centres", .applies = has_diagonals },
  { "height-distance", N_ ("Height Counts in Distance"),
    N_ ("How a difference in level and altitude counts"), MAP (height_distance),
    GS_AS_CHOICE (height_distances), .fallback = "ignored" },
  { "cover-rule", N_ ("Cover"), N_ ("How cover is found"), MAP (cover_rule),
    GS_AS_CHOICE (cover_rules), .fallback = "none" },
  { "light-cover-bonus", N_ ("Bonus of Light Cover"),
    N_ ("Shown with half, lesser or partial cover; 0 for none"), MAP (light_cover_bonus),
    GS_AS_COUNT (0, GS_MAX_COST), .fallback = "0", .applies = has_cover },
  { "heavy-cover-bonus", N_ ("Bonus of Heavy Cover"),
    N_ ("Shown with three-quarters or standard cover; 0 for none"), MAP (heavy_cover_bonus),
    GS_AS_COUNT (0, GS_MAX_COST), .fallback = "0", .applies = has_cover },
  { "cut-by-walls", N_ ("Walls Stop Areas"),
    N_ ("Leave out of an area what lies behind something solid"), MAP (walls_cut_areas), GS_AS_FLAG,
    .fallback = "false" },
  { "hide-cards", N_ ("Cards"), N_ ("The results to leave out: none, or any of %s"),
    MAP (hidden_cards), GS_AS_SET (cards), .fallback = "none" },
  { NULL },
};

gboolean
gs_scenario_set_option (GsScenario *self, const char *key, const char *text, GError **error)
{
  return gs_settings_set (gs_scenario_settings, self, key, text, error);
}

char *
gs_scenario_get_option (const GsScenario *self, const char *key)
{
  return gs_settings_get (gs_scenario_settings, self, key);
}

gboolean
gs_scenario_same_options (const GsScenario *a, const GsScenario *b)
{
  g_return_val_if_fail (a != NULL && b != NULL, FALSE);

  for (const GsSetting *setting = gs_scenario_settings; setting->key != NULL; setting++)
    {
      const gboolean is_of_map = setting->get_holder == get_map || setting->format == format_layout
                                 || setting->format == gs_setting_format_bounds;

      if ((is_of_map ? a->map != NULL : a->mover != NULL) && !gs_setting_equal (setting, a, b))
        return FALSE;
    }
  return TRUE;
}
