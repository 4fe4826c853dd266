#include "config.h"

#include "io/import/megamek/megamek.h"

#include "core/base/amount-text.h"
#include "core/base/error.h"
#include "core/base/words.h"
#include "io/base/draft.h"
#include "io/base/lines.h"
#include "io/base/text-decode.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_REMEMBERED 100000 /* lists of entries; most boards have a few dozen */
#define ABSENT G_MININT

#define EXITS_ALL 0x3f       /* a bit for each side, from 1 for north, clockwise */
#define EXITS_AUTOMATIC 0x40 /* none are given: it joins the neighbours that are like it */
#define EXITS_PRESENT 0x80

typedef struct
{
  guint16 terrain; /* 0 for a clear hex */

  /* What a step along a road, a bridge or pavement depends on. */
  guint8 road;   /* exits, or 0 where there is none */
  guint8 bridge; /* the same */
  guint8 is_paved : 1;
  guint8 is_closed : 1; /* no road makes it cheaper to enter */
} Hex;

static const GsTerrain clear = { NC_ ("name", "Clear"), 0xf4f6ec, { 1, 1 } };
static const GsTerrain road = { NC_ ("name", "Road"), 0x8f8577, { 1, 1 }, .is_way = TRUE };
static const GsTerrain bridge = { NC_ ("name", "Bridge"), 0x865e3c, { 1, 1 }, .is_way = TRUE };

typedef struct
{
  GsDraft *draft;
  GHashTable *known; /* entries -> Hex */
  GArray *hexes;     /* Hex, in file order */
  gint64 n_hexes;
  gboolean roads_join_pavement;
  gboolean has_ended;
} Board;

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
  { "rapids", 2, NC_ ("name", "Torrent"), 0xa9cdea, 2 },
  { "rapids", 1, NC_ ("name", "Rapids"), 0xa9cdea, 1 },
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

static guint8
find_exits (const char *entries, const char *word)
{
  const Entry entry = find_entry (entries, word);

  if (entry.level == ABSENT)
    return 0;
  return EXITS_PRESENT | (entry.exits < 0 ? EXITS_AUTOMATIC : entry.exits & EXITS_ALL);
}

static gboolean
is (const Kind *kind, const char *word)
{
  return g_str_equal (kind->word, word);
}

static gboolean
is_forest (const Kind *kind)
{
  return is (kind, "woods") || is (kind, "jungle");
}

static gboolean
has_kind (const char *entries, const Kind *kind)
{
  const int level = find_level (entries, kind->word, -1);

  if (level < kind->least_level)
    return FALSE;
  for (const Kind *earlier = kinds; earlier < kind; earlier++)
    if (is (earlier, kind->word) && level >= earlier->least_level)
      return FALSE;

  if (is (kind, "bldg_class"))
    return find_level (entries, "building", -1) >= 0;

  /* Ice carries a walker over the water. */
  return !(is (kind, "water") || is (kind, "rapids")) || find_level (entries, "ice", -1) < 0;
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

/* The first part of the name gives the colour. */
static void
add_name (GsTerrain *terrain, GString *name, const Kind *kind, const char *arrow, int levels)
{
  if (name->len == 0)
    terrain->colour = kind->colour;
  g_string_append_printf (name, "%s%s", name->len > 0 ? GS_NAME_JOINER : "", kind->name);
  if (arrow != NULL)
    g_string_append_printf (name, " %s%d", arrow, levels);
}

static void
add_kind (GsTerrain *terrain, GString *name, const char *entries, const Kind *kind)
{
  const int height = find_height (entries, kind);
  const int depth = is (kind, "water") ? find_level (entries, kind->word, 0) : 0;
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
      is (kind, "impassable") || (is_forest (kind) && kind->least_level == 3);
  terrain->depth += depth;
  if (height > 0 && !terrain->blocks_sight)
    {
      terrain->blocks_sight = is_solid;
      terrain->counts_apart = is (kind, "heavy_industrial") && terrain->obscures == 0;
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

/* What the @entries of one hex, such as "woods:2;road:1:9", mean to a walking 'Mech. Adds its
 * terrain to @draft if need be. */
static gboolean
read_entries (GsDraft *draft, const char *entries, Hex *hex, GError **error)
{
  g_autoptr (GString) name = g_string_new (NULL);
  GsTerrain terrain = { .cost = GS_WHOLE (1) };
  const int elevation = find_level (entries, "bridge_elev", 0);

  *hex = (Hex){ .bridge = find_exits (entries, "bridge") };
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
      hex->is_paved = find_level (entries, "pavement", -1) >= 0;
    }
  hex->is_closed =
      find_level (entries, "impassable", -1) >= 0 || find_level (entries, "building", -1) >= 0;
  if (name->len == 0)
    return TRUE;
  terrain.name = name->str;
  hex->terrain = gs_draft_ensure_terrain (draft, &terrain, error);
  return hex->terrain != 0;
}

/* Cuts the next word or quoted string off @cursor. NULL at the end of the line or at a comment. */
static char *
take_field (char **cursor)
{
  char *start = *cursor + strspn (*cursor, " \t");

  if (*start == '\0' || *start == '#')
    return NULL;

  const gboolean is_quoted = *start == '"';
  char *end = start + is_quoted + strcspn (start + is_quoted, is_quoted ? "\"" : " \t#");

  *cursor = end + (*end != '\0' && *end != '#');
  *end = '\0';
  return start + is_quoted;
}

static gboolean
take_number (char **cursor, gint64 *number)
{
  const char *field = take_field (cursor);
  char *end = NULL;

  if (field == NULL)
    return FALSE;
  *number = g_ascii_strtoll (field, &end, 10);
  return end != field && *end == '\0';
}

static gboolean
is_keyword (const char *field, const char *keyword)
{
  return field != NULL && g_ascii_strcasecmp (field, keyword) == 0;
}

gboolean
gs_megamek_recognise (const char *text)
{
  g_auto (GsLines) lines = gs_lines_start (text);

  while (gs_lines_next (&lines))
    {
      const gboolean has_string = strchr (lines.line->str, '"') != NULL;
      char *cursor = lines.line->str;
      const char *keyword = take_field (&cursor);
      gint64 number;

      if ((is_keyword (keyword, "size") || (is_keyword (keyword, "hex") && has_string))
          && take_number (&cursor, &number) && take_number (&cursor, &number))
        return TRUE;
    }
  return FALSE;
}

static gboolean
read_size (Board *board, char *cursor, GError **error)
{
  GsMap *map = board->draft->map;
  GsCell last;

  if (gs_map_is_bounded (map))
    return gs_fail (error, GS_ERROR_FORMAT, _ ("The board gives its size twice"));
  if (!take_number (&cursor, &last.column) || !take_number (&cursor, &last.row) || last.column < 1
      || last.row < 1)
    return gs_fail (error, GS_ERROR_FORMAT, _ ("“size” needs the number of columns and of rows"));

  last = (GsCell){ MIN (last.column, GS_MAX_CELLS + 1), MIN (last.row, GS_MAX_CELLS + 1) };
  return gs_map_set_bounds (map, (GsBox){ { 1, 1 }, last }, error);
}

static const Hex *
find_hex (Board *board, const char *entries, GError **error)
{
  Hex *known = g_hash_table_lookup (board->known, entries);
  Hex hex;

  if (known == NULL && read_entries (board->draft, entries, &hex, error))
    {
      if (g_hash_table_size (board->known) == MAX_REMEMBERED)
        g_hash_table_remove_all (board->known);
      known = g_memdup2 (&hex, sizeof hex);
      g_hash_table_insert (board->known, g_strdup (entries), known);
    }
  return known;
}

/* The label is passed over, as MegaMek does: past 99 it cannot be split, and some are wrong. */
static gboolean
read_hex (Board *board, char *cursor, GError **error)
{
  GsMap *map = board->draft->map;
  const gint64 columns = gs_box_columns (map->bounds);
  const gint64 position = board->n_hexes++;
  gint64 elevation;

  if (columns == 0)
    return gs_fail (error, GS_ERROR_FORMAT, _ ("A hex comes before the size of the board"));
  if (take_field (&cursor) == NULL || !take_number (&cursor, &elevation))
    return gs_fail (error, GS_ERROR_FORMAT, _ ("A hex needs a label and a level"));
  if (elevation < -GS_MAX_LEVEL || elevation > GS_MAX_LEVEL)
    return gs_fail (error, GS_ERROR_LIMIT, _ ("A level must be from -1,000 to 1,000"));
  if (position >= gs_box_count (map->bounds))
    return TRUE;

  const char *entries = take_field (&cursor);
  const Hex *hex = find_hex (board, entries != NULL ? entries : "", error);
  const GsCell cell = { position % columns + 1, position / columns + 1 };

  if (hex == NULL)
    return FALSE;
  g_array_append_vals (board->hexes, hex, 1);
  if (elevation != 0)
    gs_map_set_level (map, cell, (int) elevation);
  if (hex->terrain != 0)
    gs_layer_set (map->cells, cell, hex->terrain);
  return TRUE;
}

static Hex
get_hex (const Board *board, GsCell cell)
{
  const GsBox bounds = board->draft->map->bounds;
  const gint64 position = (cell.row - 1) * gs_box_columns (bounds) + cell.column - 1;

  return gs_box_contains (bounds, cell) && position < board->hexes->len
             ? g_array_index (board->hexes, Hex, position)
             : (Hex){ 0 };
}

static gboolean
has_exit (guint8 exits, int side, gboolean is_like_neighbour)
{
  /* The tiling counts sides from the south-east, and MegaMek from the north. */
  return exits & EXITS_AUTOMATIC ? is_like_neighbour : (exits >> (side + 2) % 6) & 1;
}

/* What leads out of @from across @side, or NULL. */
static const GsTerrain *
find_way_out (const Board *board, Hex from, Hex to, int side)
{
  if (has_exit (from.bridge, side, to.bridge != 0 || to.road != 0 || to.is_paved))
    return &bridge;
  return has_exit (from.road, side, to.road != 0 || (to.is_paved && board->roads_join_pavement))
             ? &road
             : NULL;
}

static const GsTerrain *
get_terrain (const Board *board, Hex hex)
{
  return hex.terrain != 0 ? gs_palette_get (board->draft->map->terrains, hex.terrain) : &clear;
}

static gboolean
is_hard_going (const Board *board, Hex hex)
{
  return get_terrain (board, hex)->cost.numerator > 1;
}

/* Both ends must lead there, or be paved. Pavement alone is a road only where that saves a point.
 */
static const GsTerrain *
find_way (const Board *board, Hex here, Hex there, int side)
{
  const GsTerrain *out = find_way_out (board, here, there, side);
  const GsTerrain *back = find_way_out (board, there, here, (side + 3) % 6);

  if (here.is_closed || there.is_closed || (out == NULL && !here.is_paved)
      || (back == NULL && !there.is_paved))
    return NULL;
  if (out == &bridge || back == &bridge)
    return &bridge;
  return out != NULL || back != NULL || is_hard_going (board, here) || is_hard_going (board, there)
             ? &road
             : NULL;
}

/* A deck is left only along a way. So where a bridge ends on dry land without a road, it gets one
 * that saves nothing of that land's cost. */
static gboolean
lay_bridge_end (Board *board, GsCell cell, int side, Hex there, GError **error)
{
  const GsTerrain *land = get_terrain (board, there);
  g_autofree char *name = g_strconcat (bridge.name, GS_NAME_JOINER, land->name, NULL);
  const GsTerrain end = { name, bridge.colour, land->cost, .is_way = TRUE };

  return there.bridge != 0 || land->blocks_movement || land->depth > 0
         || gs_draft_set_edge (board->draft, cell, side,
                               is_hard_going (board, there) ? &end : &bridge, error);
}

static gboolean
lay_way (Board *board, GsCell cell, Hex here, int side, GError **error)
{
  const GsMap *map = board->draft->map;
  const GsCell next = gs_take_step (gs_map_get_tiling (map), cell, side);
  const Hex there = get_hex (board, next);
  const GsTerrain *way = find_way (board, here, there, side);

  if (way != NULL)
    return gs_draft_set_edge (board->draft, cell, side, way, error);
  return !has_exit (here.bridge, side, FALSE) || !gs_map_contains (map, next)
         || lay_bridge_end (board, cell, side, there, error);
}

static gboolean
lay_ways (Board *board, GError **error)
{
  const GsMap *map = board->draft->map;
  GsCell cell = { 0, 1 };

  for (guint position = 0; position < board->hexes->len; position++)
    {
      const Hex here = g_array_index (board->hexes, Hex, position);
      const int n_sides = here.bridge != 0 ? 6 : here.road != 0 || here.is_paved ? 3 : 0;

      if (cell.column++ == map->bounds.last.column)
        cell = (GsCell){ 1, cell.row + 1 };
      for (int side = 0; side < n_sides; side++)
        if (!lay_way (board, cell, here, side, error))
          return FALSE;
    }
  return TRUE;
}

static gboolean
read_line (Board *board, char *cursor, GError **error)
{
  const char *keyword = take_field (&cursor);

  if (is_keyword (keyword, "hex"))
    return read_hex (board, cursor, error);
  if (is_keyword (keyword, "size"))
    return read_size (board, cursor, error);
  if (is_keyword (keyword, "option") && is_keyword (take_field (&cursor), "exit_roads_to_pavement"))
    board->roads_join_pavement = !is_keyword (take_field (&cursor), "false");
  board->has_ended = is_keyword (keyword, "end");
  return TRUE;
}

static gboolean
check_count (const Board *board, GError **error)
{
  const gint64 n_cells = gs_box_count (board->draft->map->bounds);
  g_autofree char *found = gs_count_to_display (board->n_hexes);
  g_autofree char *declared = gs_count_to_display (n_cells);

  if (n_cells == 0)
    return gs_fail (error, GS_ERROR_FORMAT, _ ("The board does not give its size"));
  if (board->n_hexes < n_cells && !board->has_ended)
    return gs_fail (error, GS_ERROR_FORMAT, _ ("The file is cut short, after hex %s of %s"), found,
                    declared);
  if (board->n_hexes != n_cells)
    gs_opened_map_warn (board->draft->opened,
                        _ ("The number of hexes listed is %s, but the size of the board calls for "
                           "%s. They are placed in file order, so some may have slid."),
                        found, declared);
  return TRUE;
}

GsOpenedMap *
gs_megamek_read (const char *text, const GsMapSource *source, GError **error)
{
  g_autoptr (GsDraft) draft = gs_draft_new (source->base, GS_MAP_FORMAT_MEGAMEK);
  g_autoptr (GHashTable) known = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (GArray) hexes = g_array_new (FALSE, FALSE, sizeof (Hex));
  g_auto (GsLines) lines = gs_lines_start (text);
  Board board = { draft, known, hexes, .roads_join_pavement = TRUE };
  gboolean is_sound = TRUE;

  gs_draft_use_printed_layout (draft);
  draft->map->cell_size = GS_WHOLE (30);
  draft->map->level_size = GS_WHOLE (6);
  g_free (draft->map->unit);
  draft->map->unit = g_strdup ("m");
  draft->map->ground = gs_draft_ensure_terrain (draft, &clear, NULL);

  while (is_sound && !board.has_ended && gs_lines_next (&lines))
    {
      if (g_cancellable_set_error_if_cancelled (source->cancellable, error))
        return NULL;
      is_sound = read_line (&board, lines.line->str, error);
    }
  if (!is_sound || !check_count (&board, error))
    {
      gs_blame_line (error, MAX (lines.number, 1));
      return NULL;
    }

  return lay_ways (&board, error) ? gs_draft_finish (draft, NULL, error) : NULL;
}
