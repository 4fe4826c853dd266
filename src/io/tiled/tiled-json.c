#include "config.h"

#include "core/base/error.h"
#include "io/base/json-load.h"
#include "io/tiled/tiled-json-text.h"
#include "io/tiled/tiled-node.h"

#include <glib/gi18n.h>

typedef struct
{
  GsTiledTree *tree;
  GArray *data;
  GError *error; /* the first; nothing is added after it */
} Converter;

/* NULL for anything but a string, a number or a boolean. */
static char *
scalar_to_text (const json_t *node)
{
  char number[G_ASCII_DTOSTR_BUF_SIZE];

  if (json_is_boolean (node))
    return g_strdup (json_is_true (node) ? "true" : "false");
  if (json_is_number (node))
    return g_strdup (g_ascii_dtostr (number, sizeof number, json_number_value (node)));
  return g_strdup (json_string_value (node));
}

/* A tile's terrains, as TMX writes them: "0,1,0,2". */
static char *
parts_to_text (const json_t *list)
{
  GString *text = g_string_new (NULL);

  for (gsize i = 0; i < json_array_size (list); i++)
    {
      g_autofree char *part = scalar_to_text (json_array_get (list, i));

      g_string_append_printf (text, "%s%s", i > 0 ? "," : "", part != NULL ? part : "");
    }
  return g_string_free (text, FALSE);
}

static char *
member_to_text (const char *key, const json_t *member)
{
  if (json_is_array (member) && (g_str_equal (key, "wangid") || g_str_equal (key, "terrain")))
    return parts_to_text (member);
  return g_str_equal (key, "@data") ? NULL : scalar_to_text (member);
}

/* Adds a node whose attributes are the scalars of @object, after @key="@value" if that is given. */
static GsTiledNode *
add_node (Converter *converter, GsTiledNode *parent, const char *name, json_t *object,
          const char *key, const char *value)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  g_autoptr (GPtrArray) values = g_ptr_array_new_with_free_func (g_free);
  const char *member_key = NULL;
  const json_t *member = NULL;

  if (converter->error != NULL)
    return NULL;
  if (value != NULL)
    {
      g_ptr_array_add (names, (gpointer) key);
      g_ptr_array_add (values, g_strdup (value));
    }
  json_object_foreach (object, member_key, member)
    {
      char *text = member_to_text (member_key, member);

      if (text != NULL)
        {
          g_ptr_array_add (names, (gpointer) member_key);
          g_ptr_array_add (values, text);
        }
    }
  g_ptr_array_add (names, NULL);
  return gs_tiled_tree_add (converter->tree, parent, name, (const char *const *) names->pdata,
                            (const char *const *) values->pdata, &converter->error);
}

/* The objects in @list, borrowed. Empty for anything but an array. */
static GPtrArray *
list_objects (const json_t *list)
{
  GPtrArray *objects = g_ptr_array_new ();

  for (gsize i = 0; i < json_array_size (list); i++)
    if (json_is_object (json_array_get (list, i)))
      g_ptr_array_add (objects, json_array_get (list, i));
  return objects;
}

static void add_properties (Converter *converter, GsTiledNode *parent, json_t *properties);

static void
add_property (Converter *converter, GsTiledNode *list, const char *name, json_t *value)
{
  GsTiledNode *node = add_node (converter, list, "property", NULL, "name", name);
  g_autofree char *text = scalar_to_text (value);

  if (node != NULL && text != NULL)
    node->text = g_string_new (text);
  else if (json_is_object (value))
    add_properties (converter, node, value);
}

/* A list of objects with a name and a value; or, in a class and in old files, one object. */
static void
add_properties (Converter *converter, GsTiledNode *parent, json_t *properties)
{
  if (properties == NULL)
    return;

  GsTiledNode *list = add_node (converter, parent, "properties", NULL, NULL, NULL);
  g_autoptr (GPtrArray) objects = list_objects (properties);
  const char *key = NULL;
  json_t *value = NULL;

  for (guint i = 0; i < objects->len; i++)
    {
      g_autofree char *name = scalar_to_text (json_object_get (objects->pdata[i], "name"));

      add_property (converter, list, name, json_object_get (objects->pdata[i], "value"));
    }
  json_object_foreach (properties, key, value)
    add_property (converter, list, key, value);
}

static void
add_image (Converter *converter, GsTiledNode *parent, json_t *object)
{
  g_autofree char *source = scalar_to_text (json_object_get (object, "image"));

  if (source != NULL)
    add_node (converter, parent, "image", NULL, "source", source);
}

static void
add_tile (Converter *converter, GsTiledNode *tileset, json_t *tile, const char *id,
          json_t *properties)
{
  GsTiledNode *node = add_node (converter, tileset, "tile", tile, "id", id);

  add_image (converter, node, tile);
  add_properties (converter, node, properties);
  if (json_object_get (tile, "objectgroup") != NULL)
    add_node (converter, node, "objectgroup", NULL, NULL, NULL);
}

/* Adds a node called @name, with its properties, for each object in @list. */
static void
add_each (Converter *converter, GsTiledNode *parent, const char *name, const json_t *list)
{
  g_autoptr (GPtrArray) objects = list_objects (list);

  for (guint i = 0; i < objects->len; i++)
    add_properties (converter, add_node (converter, parent, name, objects->pdata[i], NULL, NULL),
                    json_object_get (objects->pdata[i], "properties"));
}

static void
add_terrain_sets (Converter *converter, GsTiledNode *parent, const json_t *tileset)
{
  g_autoptr (GPtrArray) sets = list_objects (json_object_get (tileset, "wangsets"));
  GsTiledNode *list = add_node (converter, parent, "wangsets", NULL, NULL, NULL);

  for (guint i = 0; i < sets->len; i++)
    {
      GsTiledNode *set = add_node (converter, list, "wangset", NULL, NULL, NULL);

      add_each (converter, set, "wangcolor", json_object_get (sets->pdata[i], "colors"));
      add_each (converter, set, "wangcornercolor",
                json_object_get (sets->pdata[i], "cornercolors"));
      add_each (converter, set, "wangedgecolor", json_object_get (sets->pdata[i], "edgecolors"));
      add_each (converter, set, "wangtile", json_object_get (sets->pdata[i], "wangtiles"));
    }
  add_each (converter, add_node (converter, parent, "terraintypes", NULL, NULL, NULL), "terrain",
            json_object_get (tileset, "terrains"));
}

static GsTiledNode *
add_tileset (Converter *converter, GsTiledNode *parent, json_t *tileset)
{
  GsTiledNode *node = add_node (converter, parent, "tileset", tileset, NULL, NULL);
  json_t *tiles = json_object_get (tileset, "tiles");
  json_t *old_properties = json_object_get (tileset, "tileproperties");
  g_autoptr (GPtrArray) objects = list_objects (tiles);
  const char *id = NULL;
  json_t *value = NULL;

  add_image (converter, node, tileset);
  add_terrain_sets (converter, node, tileset);
  for (guint i = 0; i < objects->len; i++)
    add_tile (converter, node, objects->pdata[i], NULL,
              json_object_get (objects->pdata[i], "properties"));
  json_object_foreach (tiles, id, value)
    add_tile (converter, node, value, id, json_object_get (old_properties, id));
  json_object_foreach (old_properties, id, value)
    add_tile (converter, node, json_object_get (tiles, id), id, value);
  return node;
}

static GsTiledNode *
add_cells (Converter *converter, GsTiledNode *parent, const char *name, json_t *object)
{
  GsTiledNode *node = add_node (converter, parent, name, object, NULL, NULL);
  const gint64 position = gs_tiled_node_get_number (node, "data", -1);

  if (node == NULL)
    return NULL;

  g_autofree char *encoded = scalar_to_text (json_object_get (object, "@data"));

  node->text = g_string_new (encoded);
  if (position >= 0 && position < converter->data->len)
    {
      const GsTiledData *data = &g_array_index (converter->data, GsTiledData, position);

      node->line = data->line;
      g_string_append_len (node->text, data->numbers, data->numbers ? (gssize) data->length : 0);
    }
  return node;
}

static void
add_tile_layer (Converter *converter, GsTiledNode *parent, json_t *layer)
{
  GsTiledNode *node = add_node (converter, parent, "layer", layer, NULL, NULL);
  GsTiledNode *data = add_cells (converter, node, "data", layer);
  g_autoptr (GPtrArray) chunks = list_objects (json_object_get (layer, "chunks"));

  add_properties (converter, node, json_object_get (layer, "properties"));
  for (guint i = 0; i < chunks->len; i++)
    add_cells (converter, data, "chunk", chunks->pdata[i]);
}

static void
add_layers (Converter *converter, GsTiledNode *parent, json_t *owner)
{
  g_autoptr (GPtrArray) layers = list_objects (json_object_get (owner, "layers"));

  for (guint i = 0; i < layers->len; i++)
    {
      json_t *layer = layers->pdata[i];
      g_autofree char *type = scalar_to_text (json_object_get (layer, "type"));

      if (type == NULL || g_str_equal (type, "tilelayer"))
        add_tile_layer (converter, parent, layer);
      else if (g_str_equal (type, "group"))
        add_layers (converter, add_node (converter, parent, "group", layer, NULL, NULL), layer);
      else
        add_node (converter, parent, "objectgroup", layer, NULL, NULL);
    }
}

static GsTiledNode *
add_root (Converter *converter, json_t *root)
{
  if (json_object_get (root, "layers") == NULL && json_object_get (root, "orientation") == NULL)
    return add_tileset (converter, NULL, root);

  GsTiledNode *map = add_node (converter, NULL, "map", root, NULL, NULL);
  g_autoptr (GPtrArray) tilesets = list_objects (json_object_get (root, "tilesets"));

  add_properties (converter, map, json_object_get (root, "properties"));
  for (guint i = 0; i < tilesets->len; i++)
    add_tileset (converter, map, tilesets->pdata[i]);
  add_layers (converter, map, root);
  return map;
}

static gboolean
has_member (const char *text, const char *quoted_key)
{
  return gs_tiled_json_find_member (text, quoted_key) > 0;
}

/* The head of a large map may end before all but its first layer's cells. */
static gboolean
is_cut_in_data (const char *text)
{
  const char *data = strstr (text, "\"data\"");

  return data != NULL && strchr (data, '}') == NULL;
}

/* Many programs have layers. In an old file they can be all that the beginning shows. */
gboolean
gs_tiled_is_json (const char *text)
{
  if (has_member (text, "\"tilewidth\"") || has_member (text, "\"tiledversion\"")
      || has_member (text, "\"compressionlevel\""))
    return TRUE;
  return has_member (text, "\"layers\"")
         && (has_member (text, "\"orientation\"") || has_member (text, "\"infinite\"")
             || strstr (text, "\"tilelayer\"") != NULL || is_cut_in_data (text));
}

GsTiledNode *
gs_tiled_tree_read_json (GsTiledTree *self, const char *text, GError **error)
{
  g_autoptr (GArray) data = g_array_new (FALSE, FALSE, sizeof (GsTiledData));
  g_autoptr (GString) lifted = gs_tiled_json_lift_data (text, data);
  g_autoptr (json_t) json = gs_json_load_text (lifted->str, error);
  Converter converter = { self, data };

  if (json == NULL)
    return NULL;
  if (!json_is_object (json))
    {
      gs_fail (error, GS_ERROR_FORMAT, _ ("The file holds neither a map nor a tileset"));
      return NULL;
    }

  GsTiledNode *root = add_root (&converter, json);

  if (converter.error != NULL)
    {
      g_propagate_error (error, converter.error);
      return NULL;
    }
  root->line = MAX (gs_tiled_json_find_member (lifted->str, "\"orientation\""), 1);
  return root;
}
