#include "config.h"

#include "io/import/tiled-tiles.h"

#include "io/import/guess.h"
#include "io/import/tiled-files.h"
#include "io/import/tiled-properties.h"

#include <glib/gi18n.h>
#include <string.h>

typedef struct
{
  gint64 first_gid;
  const GsTiledNode *node; /* with no tiles if its file is missing */
  GFile *file;             /* that the node is from; may be NULL */
  GHashTable *tiles;       /* id -> node */
} Tileset;

struct _GsTiledTiles
{
  GsDraft *draft;
  GsTiledFiles *files;
  GArray *tilesets;     /* by their first gids */
  GHashTable *terrains; /* gid -> id */
  guint n_guessed;
  guint n_unusable;
  gboolean has_strays;
};

static void
clear_tileset (gpointer data)
{
  Tileset *tileset = data;

  g_clear_object (&tileset->file);
  g_hash_table_unref (tileset->tiles);
}

static int
compare_tilesets (gconstpointer a, gconstpointer b)
{
  const Tileset *left = a;
  const Tileset *right = b;

  return (left->first_gid > right->first_gid) - (left->first_gid < right->first_gid);
}

static void
add_tileset (GsTiledTiles *self, GsTiledTree *tree, const GsTiledNode *node, GFile *map_file)
{
  const char *source = gs_tiled_node_get (node, "source", NULL);
  const gint64 first_gid = gs_tiled_node_get_number (node, "firstgid", 1);
  Tileset tileset = { MAX (first_gid, 1), NULL, NULL, g_hash_table_new (NULL, NULL) };

  if (source != NULL)
    tileset.node = gs_tiled_files_read_tileset (self->files, tree, map_file, source, &tileset.file);
  else
    g_set_object (&tileset.file, map_file);
  if (tileset.node == NULL)
    tileset.node = node;

  for (const GsTiledNode *tile = tileset.node->first_child; tile != NULL; tile = tile->next)
    {
      const gint64 id = gs_tiled_node_get_number (tile, "id", -1);

      if (gs_tiled_node_is (tile, "tile") && id >= 0 && id <= G_MAXINT32)
        g_hash_table_insert (tileset.tiles, GINT_TO_POINTER (id), (gpointer) tile);
    }
  g_array_append_val (self->tilesets, tileset);
}

GsTiledTiles *
gs_tiled_tiles_new (GsDraft *draft, GsTiledTree *tree, const GsTiledNode *map,
                    const GsMapSource *source)
{
  GsTiledTiles *self = g_new0 (GsTiledTiles, 1);

  self->draft = draft;
  self->files = gs_tiled_files_new (source->cancellable);
  self->terrains = g_hash_table_new (NULL, NULL);
  self->tilesets = g_array_new (FALSE, FALSE, sizeof (Tileset));
  g_array_set_clear_func (self->tilesets, clear_tileset);
  for (const GsTiledNode *node = map->first_child; node != NULL; node = node->next)
    if (gs_tiled_node_is (node, "tileset"))
      add_tileset (self, tree, node, source->file);
  g_array_sort (self->tilesets, compare_tilesets);
  return self;
}

void
gs_tiled_tiles_free (GsTiledTiles *self)
{
  gs_tiled_files_free (self->files);
  g_array_unref (self->tilesets);
  g_hash_table_unref (self->terrains);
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
name_tile (const GsTiledNode *tile)
{
  static const char *const properties[] = { "name", "terrain", NULL };
  const char *name = gs_tiled_node_get (tile, "type", gs_tiled_node_get (tile, "class", NULL));
  const char *picture = gs_tiled_node_get (gs_tiled_node_find (tile, "image"), "source", NULL);

  if (name == NULL)
    name = gs_tiled_find_property (tile, properties);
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

static guint16
add_terrain (GsTiledTiles *self, guint32 gid, GError **error)
{
  GsPalette *palette = self->draft->map->terrains;
  const Tileset *tileset = find_tileset (self, gid);
  const GsTiledNode *set = tileset != NULL ? tileset->node : NULL;
  const gint64 id = tileset != NULL ? gid - tileset->first_gid : gid;
  const GsTiledNode *tile =
      tileset != NULL ? g_hash_table_lookup (tileset->tiles, GINT_TO_POINTER (id)) : NULL;
  g_autofree char *name = name_tile (tile);
  g_autofree char *numbered = *name == '\0' ? name_after_tileset (set, id) : NULL;
  GsTerrain terrain = { numbered != NULL ? numbered : name, gs_palette_suggest_colour (palette),
                        GS_WHOLE (1) };

  /* A tileset called "forest" has more than forest in it, so only a tile's own name counts. */
  if (numbered == NULL)
    gs_terrain_guess (&terrain, self->draft->base->terrains);
  if (tileset == NULL)
    self->has_strays = TRUE;
  else if (!gs_tile_read_colour (tile, &terrain.colour))
    gs_tiled_files_find_colour (self->files, tileset->file, set, tile, id, &terrain.colour);

  const GsTileCost cost = gs_tile_read_rules (tile, &terrain);
  const guint16 n_before = gs_palette_count (palette);
  const guint16 result = gs_draft_ensure_terrain (self->draft, &terrain, error);

  self->n_guessed += result > n_before && cost == GS_TILE_COST_ABSENT;
  self->n_unusable += result > n_before && cost == GS_TILE_COST_UNUSABLE;
  return result;
}

guint16
gs_tiled_tiles_get_terrain (GsTiledTiles *self, guint32 gid, GError **error)
{
  guint16 id =
      (guint16) GPOINTER_TO_UINT (g_hash_table_lookup (self->terrains, GUINT_TO_POINTER (gid)));

  if (id == 0)
    {
      id = add_terrain (self, gid, error);
      g_hash_table_insert (self->terrains, GUINT_TO_POINTER (gid), GUINT_TO_POINTER (id));
    }
  return id;
}

void
gs_tiled_tiles_report (const GsTiledTiles *self)
{
  GsOpenedMap *opened = self->draft->opened;

  gs_tiled_files_report (self->files, opened);
  if (self->has_strays)
    gs_opened_map_warn (opened, _ ("Some tiles belong to no tileset."));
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
