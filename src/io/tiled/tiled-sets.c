#include "io/tiled/tiled-sets.h"

#define N_CORNERS 4
#define N_PARTS 8

/* The sides and corners of a tile in turn, from the top side. */
typedef struct
{
  guint terrains[N_PARTS]; /* counting from 1; 0 where it is bare */
} Parts;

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
add_tile (GHashTable *found, gint64 id, const Parts *parts, const GPtrArray *terrains)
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
      add_tile (found, gs_tiled_node_get_number (tiles->pdata[i], "tileid", -1), &parts, terrains);
    }
}

static void
add_terrain_types (GHashTable *found, const GsTiledNode *tileset)
{
  g_autoptr (GPtrArray) tiles = list_children (tileset, "tile");
  g_autoptr (GPtrArray) terrains =
      list_children (gs_tiled_node_find (tileset, "terraintypes"), "terrain");

  for (guint i = 0; i < tiles->len; i++)
    {
      const Parts parts = read_corners (gs_tiled_node_get (tiles->pdata[i], "terrain", ""));

      add_tile (found, gs_tiled_node_get_number (tiles->pdata[i], "id", -1), &parts, terrains);
    }
}

GHashTable *
gs_tiled_list_set_terrains (const GsTiledNode *tileset)
{
  g_return_val_if_fail (tileset != NULL, NULL);

  GHashTable *found = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) sets = list_children (gs_tiled_node_find (tileset, "wangsets"), "wangset");

  for (guint i = 0; i < sets->len; i++)
    add_wang_set (found, sets->pdata[i]);
  add_terrain_types (found, tileset);
  return found;
}
