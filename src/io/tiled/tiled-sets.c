#include "io/tiled/tiled-sets.h"

#define MAX_PARTS 8 /* the sides and corners of a tile */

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

/* @parts is like "0,2,0,1,0,2,0,2", where @first stands for the first of @terrains. Of two that are
 * as common, the earlier in the set is taken. */
static gpointer
find_commonest (const char *parts, const GPtrArray *terrains, guint first)
{
  g_auto (GStrv) words = g_strsplit (parts, ",", MAX_PARTS);
  guint64 best = 0;
  int most = 0;

  for (char **word = words; *word != NULL; word++)
    {
      guint64 number = 0;
      int count = 0;

      if (!g_ascii_string_to_unsigned (*word, 10, first, G_MAXINT, &number, NULL)
          || number - first >= terrains->len)
        continue;
      for (char **other = words; *other != NULL; other++)
        count += g_str_equal (*word, *other);
      if (count > most || (count == most && number < best))
        {
          most = count;
          best = number;
        }
    }
  return most > 0 ? terrains->pdata[best - first] : NULL;
}

/* A tile that is in several sets keeps the first. */
static void
add_tiles (GHashTable *found, const GPtrArray *tiles, const char *id_key, const char *parts_key,
           const GPtrArray *terrains, guint first)
{
  for (guint i = 0; i < tiles->len; i++)
    {
      const gint64 id = gs_tiled_node_get_number (tiles->pdata[i], id_key, -1);
      gpointer terrain =
          find_commonest (gs_tiled_node_get (tiles->pdata[i], parts_key, ""), terrains, first);

      if (terrain != NULL && id >= 0 && id <= G_MAXINT32
          && !g_hash_table_contains (found, GINT_TO_POINTER (id)))
        g_hash_table_insert (found, GINT_TO_POINTER (id), terrain);
    }
}

GHashTable *
gs_tiled_list_set_terrains (const GsTiledNode *tileset)
{
  g_return_val_if_fail (tileset != NULL, NULL);

  GHashTable *found = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) sets = list_children (gs_tiled_node_find (tileset, "wangsets"), "wangset");
  g_autoptr (GPtrArray) old_terrains =
      list_children (gs_tiled_node_find (tileset, "terraintypes"), "terrain");
  g_autoptr (GPtrArray) old_tiles = list_children (tileset, "tile");

  for (guint i = 0; i < sets->len; i++)
    {
      g_autoptr (GPtrArray) terrains = list_children (sets->pdata[i], "wangcolor");
      g_autoptr (GPtrArray) tiles = list_children (sets->pdata[i], "wangtile");

      add_tiles (found, tiles, "tileid", "wangid", terrains, 1);
    }
  add_tiles (found, old_tiles, "id", "terrain", old_terrains, 0);
  return found;
}
