#include "config.h"

#include "core/map/terrain-settings.h"

#include "core/base/error.h"

#include <glib/gi18n.h>

static const GsChoice given_covers[] = {
  { "none", N_ ("None") },
  { "half", N_ ("Half") },
  { "three-quarters", N_ ("Three-Quarters") },
  { NULL },
};

const char *
gs_terrain_describe_cover (const GsTerrain *entry)
{
  static const char *const phrases[] = { NULL, N_ ("half cover"), N_ ("¾ cover") };

  return phrases[entry->gives_cover];
}

static gboolean
is_passable (gconstpointer owner)
{
  const GsTerrain *entry = owner;

  return !entry->blocks_movement;
}

static gboolean
hinders_sight (gconstpointer owner)
{
  const GsTerrain *entry = owner;

  return entry->blocks_sight || entry->obscures > 0;
}

static gboolean
lets_sight_through (gconstpointer owner)
{
  const GsTerrain *entry = owner;

  return !entry->blocks_sight;
}

static gboolean
obscures (gconstpointer owner)
{
  const GsTerrain *entry = owner;

  return !entry->blocks_sight && entry->obscures > 0;
}

static gboolean
can_be_door (gconstpointer owner)
{
  const GsTerrain *entry = owner;

  return !entry->is_way && !entry->is_open;
}

/* It is a click on a door that makes its open twin, so no row offers to. */
static gboolean
is_never_offered (gconstpointer owner)
{
  return FALSE;
}

/* No step is free, so a feature without a cost gets one as it becomes a way. */
static gboolean
parse_way (const GsSetting *self, gpointer holder, const char *text, GError **error)
{
  GsTerrain *entry = holder;

  if (!gs_setting_parse_by_kind (self, holder, text, error))
    return FALSE;
  if (entry->is_way && entry->cost.numerator == 0)
    entry->cost = GS_WHOLE (1);
  return TRUE;
}

static gboolean
check_way_cost (gconstpointer holder, GError **error)
{
  const GsTerrain *entry = holder;

  return !entry->is_way || entry->cost.numerator > 0
         || gs_fail (error, GS_ERROR_VALUE, _ ("The cost of a way must be above 0"));
}

#define ENTRY(field) GS_FIELD (GsTerrain, field)
#define FLAG(field) ENTRY (field), GS_AS_FLAG, .fallback = "false"
#define COUNT(field, most) ENTRY (field), GS_AS_COUNT (0, most), .fallback = "0"

const GsSetting gs_terrain_settings[] = {
  { "cost", N_ ("Cost"), ENTRY (cost), GS_AS_COST, .fallback = "1", .applies = is_passable },
  { "blocks-movement", N_ ("Blocks Movement"), FLAG (blocks_movement) },
  { "blocks-sight", N_ ("Blocks Sight"), FLAG (blocks_sight) },
  { "mark", N_ ("Mark"), ENTRY (mark), GS_AS_CHOICE (gs_mark_choices), .fallback = "auto" },
  { "obscures", N_ ("Obscures"), .help = N_ ("Points toward the sight limit"),
    COUNT (obscures, GS_MAX_COST), .applies = lets_sight_through },
  { "counts-apart", N_ ("Counted Apart"),
    .help = N_ ("Its points add up only with those of other such terrains"), FLAG (counts_apart),
    .applies = obscures },
  { "height", N_ ("Height"), .help = N_ ("Levels above its cell; 0 for endlessly tall"),
    COUNT (height, GS_MAX_LEVEL), .applies = hinders_sight },
  { "hides-inside", N_ ("Hides What Is Inside"), .help = N_ ("As heavy fog does"),
    FLAG (hides_inside) },
  { "gives-cover", N_ ("Gives Cover"),
    .help = N_ ("To a target in it or behind it, as a table does"), ENTRY (gives_cover),
    GS_AS_CHOICE (given_covers), .fallback = "none" },
  { "depth", N_ ("Depth"), .help = N_ ("A walker stands this many levels lower, as in water"),
    ENTRY (depth), GS_AS_COUNT (-GS_MAX_LEVEL, GS_MAX_LEVEL), .fallback = "0" },
  { "no-halt", N_ ("No Halting"), .help = N_ ("It can be crossed, but no turn may end on it"),
    FLAG (no_halt) },
  { "ends-move", N_ ("Ends the Move"), .help = N_ ("Whoever enters it stops for the turn"),
    FLAG (ends_move), .applies = is_passable },
  { "clearance", N_ ("Clearance"),
    .help = N_ ("Makes it a deck, so many levels above the ground beneath"),
    COUNT (clearance, 2 * GS_MAX_LEVEL) },
  { NULL },
};

const GsSetting gs_feature_settings[] = {
  { "way", N_ ("Way"), .help = N_ ("Leads across its edge, as a road or a bridge does"),
    FLAG (is_way), .parse = parse_way },
  { "cost", N_ ("Cost"), ENTRY (cost), GS_AS_COST, .allows_zero = TRUE, .fallback = "0",
    .applies = is_passable, .check = check_way_cost },
  { "blocks-movement", N_ ("Blocks Movement"), FLAG (blocks_movement) },
  { "blocks-sight", N_ ("Blocks Sight"), FLAG (blocks_sight) },
  { "gives-cover", N_ ("Gives Cover"),
    .help = N_ ("To a target behind it, as a low wall or an arrow slit does"), ENTRY (gives_cover),
    GS_AS_CHOICE (given_covers), .fallback = "none", .applies = lets_sight_through },
  { "ends-move", N_ ("Ends the Move"), .help = N_ ("Whoever crosses it stops for the turn"),
    FLAG (ends_move), .applies = is_passable },
  { "door", N_ ("Door"), .help = N_ ("A click opens it, and then it blocks nothing"),
    FLAG (is_door), .applies = can_be_door },
  { "secret", N_ ("Secret"),
    .help = N_ ("Left out of pictures and prints; a door is drawn as a wall"), FLAG (is_secret) },
  { "open", N_ ("Stands Open"), FLAG (is_open), .applies = is_never_offered },
  { NULL },
};
