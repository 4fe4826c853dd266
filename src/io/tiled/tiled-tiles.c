#include "config.h"

#include "io/tiled/tiled-tiles.h"

#include "core/base/error.h"
#include "io/base/guess.h"
#include "io/tiled/tiled-properties.h"
#include "io/tiled/tiled-sets.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_TILES 200000 /* that are told apart, covered ones too */

typedef struct
{
  gint64 first_gid;
  const GsTiledNode *node;  /* with no tiles if its file is missing */
  GFile *file;              /* that the node is from; may be NULL */
  GHashTable *tiles;        /* id -> node */
  GHashTable *set_terrains; /* id -> node, for the tiles of terrain sets */
} Tileset;

typedef struct
{
  GsTile tile;
  const Tileset *tileset;  /* NULL for a stray */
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
  GArray *tilesets;    /* by their first gids */
  GHashTable *entries; /* gid -> Entry */
  guint n_guessed;
  guint n_unusable;
  gboolean has_strays;
  gboolean has_unread_shapes;
};

static void
clear_tileset (gpointer data)
{
  Tileset *tileset = data;

  g_clear_object (&tileset->file);
  g_hash_table_unref (tileset->tiles);
  g_hash_table_unref (tileset->set_terrains);
}

static void
free_entry (gpointer data)
{
  Entry *entry = data;

  g_free ((char *) entry->terrain.name);
  g_free (entry);
}

static int
compare_tilesets (gconstpointer a, gconstpointer b)
{
  const Tileset *left = a;
  const Tileset *right = b;

  return (left->first_gid > right->first_gid) - (left->first_gid < right->first_gid);
}

static void
add_tileset (GsTiledTiles *self, const GsTiledNode *node, GFile *map_file)
{
  const char *source = gs_tiled_node_get (node, "source", NULL);
  const gint64 first_gid = gs_tiled_node_get_number (node, "firstgid", 1);
  Tileset tileset = { MAX (first_gid, 1), NULL, NULL, g_hash_table_new (NULL, NULL) };

  if (source != NULL)
    tileset.node = gs_tiled_files_read_tileset (self->files, map_file, source, &tileset.file);
  else
    g_set_object (&tileset.file, map_file);
  if (tileset.node == NULL)
    tileset.node = node;
  gs_tiled_files_add_pictures (self->files, tileset.file, tileset.node);
  tileset.set_terrains = gs_tiled_list_set_terrains (tileset.node);

  for (const GsTiledNode *tile = tileset.node->first_child; tile != NULL; tile = tile->next)
    {
      const gint64 id = gs_tiled_node_get_number (tile, "id", -1);

      if (gs_tiled_node_is (tile, "tile") && id >= 0 && id <= G_MAXINT32)
        g_hash_table_insert (tileset.tiles, GINT_TO_POINTER (id), (gpointer) tile);
    }
  g_array_append_val (self->tilesets, tileset);
}

GsTiledTiles *
gs_tiled_tiles_new (GsDraft *draft, GsTiledFiles *files, const GsTiledNode *map, GFile *file)
{
  GsTiledTiles *self = g_new0 (GsTiledTiles, 1);

  self->draft = draft;
  self->files = files;
  self->entries = g_hash_table_new_full (NULL, NULL, NULL, free_entry);
  self->tilesets = g_array_new (FALSE, FALSE, sizeof (Tileset));
  g_array_set_clear_func (self->tilesets, clear_tileset);
  for (const GsTiledNode *node = map->first_child; node != NULL; node = node->next)
    if (gs_tiled_node_is (node, "tileset"))
      add_tileset (self, node, file);
  g_array_sort (self->tilesets, compare_tilesets);
  return self;
}

void
gs_tiled_tiles_free (GsTiledTiles *self)
{
  g_array_unref (self->tilesets);
  g_hash_table_unref (self->entries);
  g_free (self);
}

/* The last one that begins at or before @gid, or NULL. */
static const Tileset *
find_tileset (const GsTiledTiles *self, guint32 gid)
{
  guint low = 0;
  guint high = self->tilesets->len;

  while (low < high)
    {
      const guint middle = (low + high) / 2;

      if (g_array_index (self->tilesets, Tileset, middle).first_gid <= gid)
        low = middle + 1;
      else
        high = middle;
    }
  return low > 0 ? &g_array_index (self->tilesets, Tileset, low - 1) : NULL;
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
  const Tileset *tileset = find_tileset (self, gid);
  const gint64 id = tileset != NULL ? gid - tileset->first_gid : gid;
  const GsTiledNode *tile =
      tileset != NULL ? g_hash_table_lookup (tileset->tiles, GINT_TO_POINTER (id)) : NULL;
  const GsTiledNode *set_terrain =
      tileset != NULL ? g_hash_table_lookup (tileset->set_terrains, GINT_TO_POINTER (id)) : NULL;
  g_autofree char *name = name_tile (tile, set_terrain);
  const gboolean has_name = *name != '\0';
  Entry *entry = g_new (Entry, 1);
  GsTerrain *terrain = &entry->terrain;

  *entry = (Entry){ { gid }, tileset, tile, { .cost = GS_WHOLE (1) } };
  terrain->name = has_name ? g_steal_pointer (&name)
                           : name_after_tileset (tileset != NULL ? tileset->node : NULL, id);

  /* A tileset called "forest" has more than forest in it, so only a tile's own name counts. */
  entry->has_colour = has_name && gs_terrain_guess (terrain, self->draft->base->map->terrains);

  const GsTileCost set_cost = gs_tile_read_rules (set_terrain, terrain);
  const GsTileCost own_cost = gs_tile_read_rules (tile, terrain);
  const gboolean is_dear = gs_amount_compare (terrain->cost, GS_WHOLE (1)) > 0;
  const gboolean is_way = gs_amount_compare (terrain->cost, GS_WHOLE (1)) < 0;

  entry->cost = own_cost >= GS_TILE_COST_GIVEN ? own_cost : MAX (own_cost, set_cost);
  entry->tile.hindrance = terrain->blocks_movement ? GS_TILE_BLOCKS
                          : is_dear || is_way      ? GS_TILE_HAS_COST
                                                   : GS_TILE_PLAIN;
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
  if (tileset == NULL)
    self->has_strays = TRUE;
  else if (!gs_tile_read_colour (tile, colour))
    gs_tiled_files_find_colour (self->files, tileset->file, tileset->node, tile,
                                found->gid - tileset->first_gid, colour);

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
