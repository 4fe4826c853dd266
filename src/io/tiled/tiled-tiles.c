#include "config.h"

#include "io/tiled/tiled-tiles.h"

#include "core/base/error.h"
#include "io/base/guess.h"
#include "io/tiled/tiled-properties.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_TILES 200000 /* that are told apart, covered ones too */
#define N_CORNERS 4
#define N_PARTS 8

/* The sides and corners of a tile in turn, from the top side. */
typedef struct
{
  guint terrains[N_PARTS]; /* counting from 1; 0 where it is bare */
} Parts;

typedef struct
{
  gint64 first_gid;
  GsTileset source;  /* has no node for the strays, whose numbers lie before every tileset */
  GHashTable *tiles; /* id -> node */

  /* Many maps name their terrains only in terrain sets. This leads from a tile's id to the terrain
   * that most of it shows: a "wangcolor", or before Tiled 1.5 one of three other elements. */
  GHashTable *set_terrains;
} Tileset;

typedef struct
{
  GsTile tile;
  const Tileset *tileset;
  const GsTiledNode *node; /* its entry there, or NULL */
  GsTerrain terrain;
  gboolean has_colour;
  GsTileCost cost;
  guint16 id; /* 0 until a cell has it */
} Entry;

struct _GsTiledTiles
{
  GsDraft *draft;
  GsTiledFiles *files;
  GTree *tilesets;     /* first gid -> Tileset, from the highest down */
  GHashTable *entries; /* gid -> Entry */
  GStringChunk *names; /* of their terrains */
  guint n_guessed;
  guint n_unusable;
  gboolean has_strays;
  gboolean has_unread_shapes;
};

static void
free_tileset (gpointer data)
{
  Tileset *tileset = data;

  g_hash_table_unref (tileset->tiles);
  g_hash_table_unref (tileset->set_terrains);
  g_free (tileset);
}

static int
compare_descending (gconstpointer a, gconstpointer b, gpointer user_data)
{
  return GPOINTER_TO_INT (b) - GPOINTER_TO_INT (a);
}

static GPtrArray *
list_children (const GsTiledNode *parent, const char *name)
{
  GPtrArray *children = g_ptr_array_new ();

  for (GsTiledNode *node = parent != NULL ? parent->first_child : NULL; node != NULL;
       node = node->next)
    if (gs_tiled_node_is (node, name))
      g_ptr_array_add (children, node);
  return children;
}

static guint
read_number (const char *word)
{
  return (guint) MIN (g_ascii_strtoull (word, NULL, 10), G_MAXINT);
}

/* "0,2,0,1,0,2,0,2"; or in files before Tiled 1.5, a hex digit for each part from the right. */
static Parts
read_wang_id (const char *text)
{
  g_auto (GStrv) words = g_strsplit (text, ",", N_PARTS);
  const guint n_words = g_strv_length (words);
  const guint64 packed = g_ascii_strtoull (text, NULL, 16);
  Parts parts;

  for (guint i = 0; i < N_PARTS; i++)
    if (n_words == 1)
      parts.terrains[i] = packed >> 4 * i & 0xf;
    else
      parts.terrains[i] = i < n_words ? read_number (words[i]) : 0;
  return parts;
}

/* "0,0,,1": the terrains of the corners, counting from 0. */
static Parts
read_corners (const char *text)
{
  g_auto (GStrv) words = g_strsplit (text, ",", N_CORNERS);
  Parts parts = { 0 };

  for (int i = 0; words[i] != NULL; i++)
    if (g_ascii_isdigit (*words[i]))
      parts.terrains[2 * i + 1] = read_number (words[i]) + 1;
  return parts;
}

/* The terrain on most parts, or 0. Of two that are as common, the earlier in the set is taken.
 *
 * What is on a side, such as a fence, runs to the middle of the tile. What is on a corner stays
 * there, so a tile with only corners is no terrain if more of them are bare. */
static guint
find_commonest (const Parts *parts)
{
  guint best = 0;
  int most = 0, n_bare_corners = N_CORNERS;
  gboolean has_side = FALSE;

  for (int i = 0; i < N_PARTS; i++)
    {
      const guint terrain = parts->terrains[i];
      int count = 0;

      if (terrain == 0)
        continue;
      if (i % 2 == 0)
        has_side = TRUE;
      else
        n_bare_corners--;
      for (int other = 0; other < N_PARTS; other++)
        count += parts->terrains[other] == terrain;
      if (count > most || (count == most && terrain < best))
        {
          most = count;
          best = terrain;
        }
    }
  return has_side || most >= n_bare_corners ? best : 0;
}

/* A tile that is in several sets keeps the first. */
static void
add_set_tile (GHashTable *found, gint64 id, const Parts *parts, const GPtrArray *terrains)
{
  const guint terrain = find_commonest (parts);

  if (terrain > 0 && terrain <= terrains->len && id >= 0 && id <= G_MAXINT32
      && !g_hash_table_contains (found, GINT_TO_POINTER (id)))
    g_hash_table_insert (found, GINT_TO_POINTER (id), terrains->pdata[terrain - 1]);
}

/* Before Tiled 1.5, sides and corners each had a list of terrains. Here the two are joined. */
static void
add_wang_set (GHashTable *found, const GsTiledNode *set)
{
  g_autoptr (GPtrArray) tiles = list_children (set, "wangtile");
  g_autoptr (GPtrArray) terrains = list_children (set, "wangedgecolor");
  const guint n_side_terrains = terrains->len;

  g_ptr_array_extend_and_steal (terrains, list_children (set, "wangcornercolor"));
  g_ptr_array_extend_and_steal (terrains, list_children (set, "wangcolor"));
  for (guint i = 0; i < tiles->len; i++)
    {
      Parts parts = read_wang_id (gs_tiled_node_get (tiles->pdata[i], "wangid", ""));

      for (int corner = 1; corner < N_PARTS; corner += 2)
        if (parts.terrains[corner] != 0)
          parts.terrains[corner] += n_side_terrains;
      add_set_tile (found, gs_tiled_node_get_number (tiles->pdata[i], "tileid", -1), &parts,
                    terrains);
    }
}

static void
add_tileset (GsTiledTiles *self, gint64 first_gid, GsTileset source)
{
  const Tileset tileset = { first_gid, source, g_hash_table_new (NULL, NULL),
                            g_hash_table_new (NULL, NULL) };
  g_autoptr (GPtrArray) tiles = list_children (source.node, "tile");
  g_autoptr (GPtrArray) sets =
      list_children (gs_tiled_node_find (source.node, "wangsets"), "wangset");
  g_autoptr (GPtrArray) old_terrains =
      list_children (gs_tiled_node_find (source.node, "terraintypes"), "terrain");

  for (guint i = 0; i < sets->len; i++)
    add_wang_set (tileset.set_terrains, sets->pdata[i]);
  for (guint i = 0; i < tiles->len; i++)
    {
      const gint64 id = gs_tiled_node_get_number (tiles->pdata[i], "id", -1);
      const Parts parts = read_corners (gs_tiled_node_get (tiles->pdata[i], "terrain", ""));

      add_set_tile (tileset.set_terrains, id, &parts, old_terrains);
      if (id >= 0 && id <= G_MAXINT32)
        g_hash_table_insert (tileset.tiles, GINT_TO_POINTER (id), tiles->pdata[i]);
    }
  g_tree_insert (self->tilesets, GINT_TO_POINTER (MIN (first_gid, G_MAXINT32)),
                 g_memdup2 (&tileset, sizeof tileset));
}

GsTiledTiles *
gs_tiled_tiles_new (GsDraft *draft, GsTiledFiles *files, const GsTiledNode *map)
{
  GsTiledTiles *self = g_new0 (GsTiledTiles, 1);

  self->draft = draft;
  self->files = files;
  self->entries = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  self->names = g_string_chunk_new (4096);
  self->tilesets = g_tree_new_full (compare_descending, NULL, NULL, free_tileset);
  add_tileset (self, 0, (GsTileset){ NULL });
  for (const GsTiledNode *node = map->first_child; node != NULL; node = node->next)
    if (gs_tiled_node_is (node, "tileset"))
      add_tileset (self, MAX (gs_tiled_node_get_number (node, "firstgid", 1), 1),
                   gs_tiled_files_load_tileset (files, node));
  return self;
}

void
gs_tiled_tiles_free (GsTiledTiles *self)
{
  g_tree_unref (self->tilesets);
  g_string_chunk_free (self->names);
  g_hash_table_unref (self->entries);
  g_free (self);
}

static char *
get_stem (const char *path)
{
  g_autofree char *forward = g_strdelimit (g_strdup (path), "\\", '/');
  g_autofree char *name = g_path_get_basename (forward);
  char *dot = strrchr (name, '.');

  if (dot != NULL && dot != name)
    *dot = '\0';
  return gs_shorten_text (name);
}

/* Empty for a tile that has no name of its own. */
static char *
name_tile (const GsTiledNode *tile, const GsTiledNode *set_terrain)
{
  static const char *const properties[] = { "name", "terrain", NULL };
  const char *name = gs_tiled_node_get (tile, "type", gs_tiled_node_get (tile, "class", NULL));
  const char *picture = gs_tiled_node_get (gs_tiled_node_find (tile, "image"), "source", NULL);

  if (name == NULL)
    name = gs_tiled_find_property (tile, properties);
  if (name == NULL)
    name = gs_tiled_node_get (set_terrain, "name", NULL);
  if (name != NULL)
    return gs_shorten_text (name);
  return picture != NULL ? get_stem (picture) : g_strdup ("");
}

static char *
name_after_tileset (const GsTiledNode *tileset, gint64 id)
{
  const char *own = gs_tiled_node_get (tileset, "name", NULL);
  g_autofree char *name = own != NULL ? gs_shorten_text (own)
                                      : get_stem (gs_tiled_node_get (tileset, "source", "tile"));

  return g_strchug (g_strdup_printf ("%s %" G_GINT64_FORMAT, name, id));
}

static Entry *
describe (const GsTiledTiles *self, guint32 gid)
{
  const Tileset *tileset =
      g_tree_node_value (g_tree_lower_bound (self->tilesets, GUINT_TO_POINTER (gid)));
  const gint64 id = gid - tileset->first_gid;
  const GsTiledNode *tile = g_hash_table_lookup (tileset->tiles, GINT_TO_POINTER (id));
  const GsTiledNode *set_terrain =
      g_hash_table_lookup (tileset->set_terrains, GINT_TO_POINTER (id));
  g_autofree char *own_name = name_tile (tile, set_terrain);
  g_autofree char *spare_name = name_after_tileset (tileset->source.node, id);
  const gboolean has_name = *own_name != '\0';
  const char *name = g_string_chunk_insert (self->names, has_name ? own_name : spare_name);
  Entry *entry = g_new (Entry, 1);
  GsTerrain *terrain = &entry->terrain;

  *entry = (Entry){ { gid }, tileset, tile, { name, .cost = GS_WHOLE (1) } };

  /* A tileset called "forest" has more than forest in it, so only a tile's own name counts. */
  entry->has_colour = has_name && gs_terrain_guess (terrain, self->draft->base->map->terrains);

  const GsTileCost set_cost = gs_tile_read_rules (set_terrain, terrain);
  const GsTileCost own_cost = gs_tile_read_rules (tile, terrain);
  const gboolean is_way = gs_amount_compare (terrain->cost, GS_WHOLE (1)) < 0;

  entry->cost = own_cost >= GS_TILE_COST_GIVEN ? own_cost : MAX (own_cost, set_cost);
  if (terrain->blocks_movement)
    entry->tile.hindrance = GS_TILE_BLOCKS;
  else if (gs_amount_compare (terrain->cost, GS_WHOLE (1)) != 0)
    entry->tile.hindrance = GS_TILE_HAS_COST;
  if (entry->cost != GS_TILE_COST_ABSENT || terrain->blocks_movement
      || (is_way && g_str_match_string ("bridge", terrain->name, FALSE)))
    entry->tile.covers = GS_TILE_BLOCKS;
  else if (entry->has_colour || set_terrain != NULL)
    entry->tile.covers = GS_TILE_HAS_COST;
  return entry;
}

const GsTile *
gs_tiled_tiles_get (GsTiledTiles *self, guint32 gid, GError **error)
{
  Entry *entry = g_hash_table_lookup (self->entries, GUINT_TO_POINTER (gid));

  if (entry != NULL)
    return &entry->tile;
  if (g_hash_table_size (self->entries) == MAX_TILES)
    {
      gs_fail (error, GS_ERROR_LIMIT, _ ("A map can have at most 200,000 different tiles"));
      return NULL;
    }
  entry = describe (self, gid);
  g_hash_table_insert (self->entries, GUINT_TO_POINTER (gid), entry);
  return &entry->tile;
}

guint16
gs_tiled_tiles_get_terrain (GsTiledTiles *self, const GsTile *found, GError **error)
{
  Entry *entry = (Entry *) found;

  if (entry->id != 0)
    return entry->id;

  const GsPalette *palette = self->draft->map->terrains;
  const guint16 n_before = gs_palette_count (palette);
  const Tileset *tileset = entry->tileset;
  const GsTiledNode *tile = entry->node;
  guint32 *colour = &entry->terrain.colour;

  /* The colours of a terrain set are markers for editing, and seldom look like the terrain. */
  if (!entry->has_colour)
    *colour = gs_palette_suggest_colour (palette);
  self->has_strays |= tileset->source.node == NULL;
  if (!gs_tile_read_colour (tile, colour))
    gs_tiled_files_find_colour (self->files, tileset->source, tile, found->gid - tileset->first_gid,
                                colour);

  self->has_unread_shapes |= gs_tiled_node_find (tile, "objectgroup") != NULL
                             && entry->cost == GS_TILE_COST_ABSENT
                             && !entry->terrain.blocks_movement;
  entry->id = gs_draft_ensure_terrain (self->draft, &entry->terrain, error);
  self->n_guessed += entry->id > n_before && entry->cost < GS_TILE_COST_GIVEN;
  self->n_unusable += entry->id > n_before && entry->cost == GS_TILE_COST_UNUSABLE;
  return entry->id;
}

void
gs_tiled_tiles_report (const GsTiledTiles *self)
{
  GsOpenedMap *opened = self->draft->opened;

  gs_tiled_files_report (self->files);
  if (self->has_strays)
    gs_opened_map_warn (opened, _ ("Some tiles belong to no tileset."));
  if (self->has_unread_shapes)
    gs_opened_map_warn (opened,
                        _ ("The collision shapes of tiles are left out, and block nothing."));
  if (self->n_guessed > 0)
    gs_opened_map_warn (opened,
                        ngettext ("%u terrain has no cost property, so its cost is a guess.",
                                  "%u terrains have no cost property, so their costs are guesses.",
                                  self->n_guessed),
                        self->n_guessed);
  if (self->n_unusable > 0)
    gs_opened_map_warn (
        opened,
        ngettext ("%u terrain has a cost that is not a number above 0 and up to 10,000. A negative "
                  "or higher one blocks movement; any other is replaced by a guess.",
                  "%u terrains have a cost that is not a number above 0 and up to 10,000. A "
                  "negative or higher one blocks movement; any other is replaced by a guess.",
                  self->n_unusable),
        self->n_unusable);
}
