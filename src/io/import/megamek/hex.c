#include "config.h"

#include "io/import/megamek/hex.h"

#include "core/base/error.h"
#include "core/base/words.h"

#include <glib/gi18n.h>
#include <string.h>

#define ABSENT G_MININT

typedef struct
{
  const char *word;
  int least_level;
  const char *name;
  guint32 colour;
  int extra; /* on top of the 1 that every step costs */
  int obscures;
  int height;              /* as a rule */
  const char *height_word; /* of the entry in which a hex may give another; or NULL */
} Kind;

/* A hex has the first line that fits for each of its words, and the colour of the first of all. */
static const Kind kinds[] = {
  { "impassable", 0, NC_ ("name", "Impassable"), 0xb4b2ae },
  { "building", 4, NC_ ("name", "Hardened building"), 0x8a8090, 4, 0, 1, "bldg_elev" },
  { "building", 3, NC_ ("name", "Heavy building"), 0x9f95a5, 3, 0, 1, "bldg_elev" },
  { "building", 2, NC_ ("name", "Medium building"), 0xb4abb9, 2, 0, 1, "bldg_elev" },
  { "building", 0, NC_ ("name", "Light building"), 0xcac2ce, 1, 0, 1, "bldg_elev" },
  { "bldg_class", 3, NC_ ("name", "Gun emplacement") },
  { "bldg_class", 2, NC_ ("name", "Fortress"), 0, 1 },
  { "bldg_class", 1, NC_ ("name", "Hangar"), 0, -1 },
  { "fuel_tank", 0, NC_ ("name", "Fuel tank"), 0xd9b39b, 0, 0, 1, "fuel_tank_elev" },
  { "ice", 0, NC_ ("name", "Ice"), 0xdcedf5, 1 },
  { "black_ice", 0, NC_ ("name", "Black ice"), 0xbcc9d1, 1 },
  { "water", 3, NC_ ("name", "Deep water"), 0x6b9fd0, 3 },
  { "water", 2, NC_ ("name", "Water, depth 2"), 0x7fb0dc, 3 },
  { "water", 1, NC_ ("name", "Water, depth 1"), 0xa9cdea, 1 },
  { "magma", 2, NC_ ("name", "Liquid magma"), 0xe58f65, 1 },
  { "magma", 0, NC_ ("name", "Magma crust"), 0xc9948a },
  { "jungle", 3, NC_ ("name", "Ultra-heavy jungle"), 0x3f8f66, 4, 3, 3 },
  { "jungle", 2, NC_ ("name", "Heavy jungle"), 0x58a478, 3, 2, 2 },
  { "jungle", 0, NC_ ("name", "Light jungle"), 0x79bb91, 2, 1, 2 },
  { "woods", 3, NC_ ("name", "Ultra-heavy woods"), 0x6ca557, 3, 3, 3 },
  { "woods", 2, NC_ ("name", "Heavy woods"), 0x8cbf88, 2, 2, 2 },
  { "woods", 0, NC_ ("name", "Light woods"), 0xbfdca4, 1, 1, 2 },
  { "water", 0, NC_ ("name", "Water, depth 0"), 0xcfe4f3 },
  { "rapids", 2, NC_ ("name", "Torrent"), 0x5cc2c4, 2 },
  { "rapids", 1, NC_ ("name", "Rapids"), 0x94dedb, 1 },
  { "rubble", 6, NC_ ("name", "Ultra rubble"), 0xa89c92, 2 },
  { "rubble", 0, NC_ ("name", "Rubble"), 0xc6bcb3, 1 },
  { "rough", 2, NC_ ("name", "Ultra rough"), 0xbba977, 2 },
  { "rough", 0, NC_ ("name", "Rough"), 0xd9c7a5, 1 },
  { "swamp", 0, NC_ ("name", "Swamp"), 0xa3bda8, 1 },
  { "mud", 0, NC_ ("name", "Mud"), 0xbfa58a, 1 },
  { "heavy_industrial", 0, NC_ ("name", "Heavy industry"), 0xadb3ba, 1, 1, 1, "heavy_industrial" },
  { "geyser", 2, NC_ ("name", "Erupting geyser"), 0xb5dcdc, 1 },
  { "snow", 2, NC_ ("name", "Deep snow"), 0xe1e8f2, 1 },
  { "smoke", 2, NC_ ("name", "Heavy smoke"), 0xbdbac4, 0, 2, 2 },
  { "smoke", 0, NC_ ("name", "Light smoke"), 0xd9d6df, 0, 1, 2 },
  { "snow", 0, NC_ ("name", "Thin snow"), 0xf0f4fa },
  { "pavement", 0, NC_ ("name", "Pavement"), 0xd9d9d9 },
  { "sand", 0, NC_ ("name", "Sand"), 0xf0e3b6 },
};

static const Kind deck = { "bridge", 0, NC_ ("name", "Bridge"), 0xd4b483 };

typedef struct
{
  int level;
  int exits; /* each may be ABSENT */
} Entry;

static int
read_number (const char *text, char **end)
{
  const gint64 number = g_ascii_strtoll (text, end, 10);

  return (int) CLAMP (number, -G_MAXINT16, G_MAXINT16);
}

/* The last one for @word. */
static Entry
find_entry (const char *entries, const char *word)
{
  Entry found = { ABSENT, ABSENT };

  for (const char *entry = entries; *entry != '\0'; entry += strcspn (entry, ";"))
    {
      entry += strspn (entry, "; ");
      if (*entry != *word || !g_str_has_prefix (entry, word))
        continue;

      const char *after = entry + strlen (word);
      char *end = NULL;

      if (*after == ':')
        {
          found.level = read_number (after + 1, &end);
          found.exits = *end == ':' ? read_number (end + 1, NULL) : ABSENT;
        }
      else if (*after == ';' || *after == '\0')
        found = (Entry){ 1, ABSENT };
    }
  return found;
}

static int
find_level (const char *entries, const char *word, int fallback)
{
  const int level = find_entry (entries, word).level;

  return level != ABSENT ? level : fallback;
}

static gboolean
has_entry (const char *entries, const char *word)
{
  return find_entry (entries, word).level >= 0;
}

static guint8
find_exits (const char *entries, const char *word)
{
  const Entry entry = find_entry (entries, word);

  if (entry.level == ABSENT)
    return 0;
  return GS_EXITS_PRESENT | (entry.exits < 0 ? GS_EXITS_AUTOMATIC : entry.exits & GS_EXITS_ALL);
}

static gboolean
has_word (const Kind *kind, const char *word)
{
  return g_str_equal (kind->word, word);
}

static gboolean
is_forest (const Kind *kind)
{
  return has_word (kind, "woods") || has_word (kind, "jungle");
}

static gboolean
has_kind (const char *entries, const Kind *kind)
{
  const int level = find_level (entries, kind->word, -1);

  if (level < kind->least_level)
    return FALSE;
  for (const Kind *earlier = kinds; earlier < kind; earlier++)
    if (has_word (earlier, kind->word) && level >= earlier->least_level)
      return FALSE;

  if (has_word (kind, "bldg_class"))
    return has_entry (entries, "building");

  /* Ice carries a walker over the water. */
  return !(has_word (kind, "water") || has_word (kind, "rapids")) || !has_entry (entries, "ice");
}

static int
find_height (const char *entries, const Kind *kind)
{
  if (kind->height_word != NULL)
    return find_level (entries, kind->height_word, kind->height);
  if (is_forest (kind) && find_level (entries, "foliage_elev", 2) == 1)
    return 1;
  return kind->height;
}

/* The first part of the name gives the colour, but rapids show on their water. */
static void
add_name (GsTerrain *terrain, GString *name, const Kind *kind, const char *arrow, int levels)
{
  if (name->len == 0 || has_word (kind, "rapids"))
    terrain->colour = kind->colour;
  g_string_append_printf (name, "%s%s", name->len > 0 ? GS_NAME_JOINER : "", kind->name);
  if (arrow != NULL)
    g_string_append_printf (name, " %s%d", arrow, levels);
}

static void
add_kind (GsTerrain *terrain, GString *name, const char *entries, const Kind *kind)
{
  const int height = find_height (entries, kind);
  const int depth = has_word (kind, "water") ? find_level (entries, kind->word, 0) : 0;
  const gboolean is_solid = kind->height > 0 && kind->obscures == 0;

  /* What changes nothing names only a hex that has nothing else. */
  if (name->len > 0 && kind->extra == 0 && kind->height == 0)
    return;
  if (kind->least_level == 3 && depth > 0)
    add_name (terrain, name, kind, GS_NAME_DOWN, depth);
  else
    add_name (terrain, name, kind, is_solid || height != kind->height ? GS_NAME_UP : NULL, height);

  terrain->cost.numerator += kind->extra;
  terrain->blocks_movement |=
      has_word (kind, "impassable") || (is_forest (kind) && kind->least_level == 3);
  terrain->depth += depth;
  if (height > 0 && !terrain->blocks_sight)
    {
      terrain->blocks_sight = is_solid;
      terrain->counts_apart = has_word (kind, "heavy_industrial") && terrain->obscures == 0;
      terrain->obscures += kind->obscures;
      terrain->height = MAX (terrain->height, height);
    }
}

/* The floor is the deck. The cost stays that of the ground beneath, for whoever passes under. */
static void
add_deck (GsTerrain *terrain, GString *name, int elevation)
{
  add_name (terrain, name, &deck, elevation != 0 ? GS_NAME_UP : NULL, elevation);
  terrain->clearance = MAX (elevation + terrain->depth, 0);
  terrain->depth = -elevation;
}

gboolean
gs_megamek_read_hex (GsDraft *draft, const char *entries, GsMegamekHex *hex, GError **error)
{
  g_autoptr (GString) name = g_string_new (NULL);
  GsTerrain terrain = { .cost = GS_WHOLE (1) };
  const int elevation = find_level (entries, "bridge_elev", 0);

  *hex = (GsMegamekHex){ .bridge = find_exits (entries, "bridge") };
  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (has_kind (entries, &kinds[i]))
      add_kind (&terrain, name, entries, &kinds[i]);
  if (hex->bridge != 0)
    add_deck (&terrain, name, elevation);
  if (terrain.height > GS_MAX_LEVEL || ABS (terrain.depth) > GS_MAX_LEVEL
      || gs_terrain_get_water_depth (&terrain) > GS_MAX_LEVEL)
    return gs_fail (error, GS_ERROR_LIMIT, _ ("A height or a depth can be at most 1,000 levels"));

  /* Any way leads onto a deck, so a road that passes beneath one is left out. */
  if (terrain.depth >= 0)
    {
      hex->road = find_exits (entries, "road");
      hex->is_paved = has_entry (entries, "pavement") != FALSE;
    }
  hex->is_closed = has_entry (entries, "impassable") || has_entry (entries, "building");
  if (name->len == 0)
    return TRUE;
  terrain.name = name->str;
  hex->terrain = gs_draft_ensure_terrain (draft, &terrain, error);
  return hex->terrain != 0;
}
