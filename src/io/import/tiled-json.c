#include "config.h"

#include "core/error.h"
#include "io/import/tiled-json-text.h"
#include "io/import/tiled-node.h"
#include "io/store/json-load.h"

#include <glib/gi18n.h>

typedef struct
{
  GsTiledTree *tree;
  GArray *data;
  GError *error; /* the first; nothing is added after it */
} Converter;

static JsonObject *
as_object (JsonNode *node)
{
  return node != NULL && JSON_NODE_HOLDS_OBJECT (node) ? json_node_get_object (node) : NULL;
}

static JsonNode *
get_member (JsonObject *object, const char *name)
{
  return object != NULL ? json_object_get_member (object, name) : NULL;
}

/* NULL for anything but a string, a number or a boolean. */
static char *
scalar_to_text (JsonNode *node)
{
  char number[G_ASCII_DTOSTR_BUF_SIZE];

  if (node == NULL || !JSON_NODE_HOLDS_VALUE (node))
    return NULL;

  const GType type = json_node_get_value_type (node);

  if (type == G_TYPE_STRING)
    return g_utf8_make_valid (json_node_get_string (node), -1);
  if (type == G_TYPE_BOOLEAN)
    return g_strdup (json_node_get_boolean (node) ? "true" : "false");
  return g_strdup (g_ascii_dtostr (number, sizeof number, json_node_get_double (node)));
}

/* Adds a node whose attributes are the scalars of @object, after @key="@value" if that is given. */
static GsTiledNode *
add_node (Converter *converter, GsTiledNode *parent, const char *name, JsonObject *object,
          const char *key, const char *value)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  g_autoptr (GPtrArray) values = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GList) members = object != NULL ? json_object_get_members (object) : NULL;

  if (converter->error != NULL)
    return NULL;
  if (value != NULL)
    {
      g_ptr_array_add (names, (gpointer) key);
      g_ptr_array_add (values, g_utf8_make_valid (value, -1));
    }
  for (const GList *link = members; link != NULL; link = link->next)
    {
      char *text = g_str_equal (link->data, "data")
                       ? NULL
                       : scalar_to_text (get_member (object, link->data));

      if (text != NULL)
        {
          g_ptr_array_add (names, link->data);
          g_ptr_array_add (values, text);
        }
    }
  g_ptr_array_add (names, NULL);
  return gs_tiled_tree_add (converter->tree, parent, name, (const char *const *) names->pdata,
                            (const char *const *) values->pdata, &converter->error);
}

/* The objects in @list, borrowed. Empty for anything but an array. */
static GPtrArray *
list_objects (JsonNode *list)
{
  GPtrArray *objects = g_ptr_array_new ();
  JsonArray *array =
      list != NULL && JSON_NODE_HOLDS_ARRAY (list) ? json_node_get_array (list) : NULL;

  for (guint i = 0; array != NULL && i < json_array_get_length (array); i++)
    if (as_object (json_array_get_element (array, i)) != NULL)
      g_ptr_array_add (objects, json_array_get_object_element (array, i));
  return objects;
}

static GList *
list_keys (JsonNode *node)
{
  return as_object (node) != NULL ? json_object_get_members (as_object (node)) : NULL;
}

static void add_properties (Converter *converter, GsTiledNode *parent, JsonNode *properties);

static void
add_property (Converter *converter, GsTiledNode *list, const char *name, JsonNode *value)
{
  GsTiledNode *node = add_node (converter, list, "property", NULL, "name", name);
  g_autofree char *text = scalar_to_text (value);

  if (node != NULL && text != NULL)
    node->text = g_string_new (text);
  else if (as_object (value) != NULL)
    add_properties (converter, node, value);
}

/* A list of objects with a name and a value; or, in a class and in old files, one object. */
static void
add_properties (Converter *converter, GsTiledNode *parent, JsonNode *properties)
{
  if (properties == NULL)
    return;

  GsTiledNode *list = add_node (converter, parent, "properties", NULL, NULL, NULL);
  g_autoptr (GPtrArray) objects = list_objects (properties);
  g_autoptr (GList) keys = list_keys (properties);

  for (guint i = 0; i < objects->len; i++)
    {
      g_autofree char *name = scalar_to_text (get_member (objects->pdata[i], "name"));

      add_property (converter, list, name, get_member (objects->pdata[i], "value"));
    }
  for (const GList *link = keys; link != NULL; link = link->next)
    add_property (converter, list, link->data, get_member (as_object (properties), link->data));
}

static void
add_image (Converter *converter, GsTiledNode *parent, JsonObject *object)
{
  g_autofree char *source = scalar_to_text (get_member (object, "image"));

  if (source != NULL)
    add_node (converter, parent, "image", NULL, "source", source);
}

static void
add_tile (Converter *converter, GsTiledNode *tileset, JsonObject *tile, const char *id,
          JsonNode *properties)
{
  GsTiledNode *node = add_node (converter, tileset, "tile", tile, "id", id);

  add_image (converter, node, tile);
  add_properties (converter, node, properties);
}

static GsTiledNode *
add_tileset (Converter *converter, GsTiledNode *parent, JsonObject *tileset)
{
  GsTiledNode *node = add_node (converter, parent, "tileset", tileset, NULL, NULL);
  JsonNode *tiles = get_member (tileset, "tiles");
  JsonNode *old_properties = get_member (tileset, "tileproperties");
  g_autoptr (GPtrArray) objects = list_objects (tiles);
  g_autoptr (GList) old_ids = g_list_concat (list_keys (tiles), list_keys (old_properties));

  add_image (converter, node, tileset);
  for (guint i = 0; i < objects->len; i++)
    add_tile (converter, node, objects->pdata[i], NULL,
              get_member (objects->pdata[i], "properties"));
  for (const GList *id = old_ids; id != NULL; id = id->next)
    add_tile (converter, node, as_object (get_member (as_object (tiles), id->data)), id->data,
              get_member (as_object (old_properties), id->data));
  return node;
}

static GsTiledNode *
add_cells (Converter *converter, GsTiledNode *parent, const char *name, JsonObject *object)
{
  GsTiledNode *node = add_node (converter, parent, name, object, NULL, NULL);
  const gint64 position = gs_tiled_node_get_number (node, "@data", -1);

  if (node == NULL)
    return NULL;

  g_autofree char *encoded = scalar_to_text (get_member (object, "data"));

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
add_tile_layer (Converter *converter, GsTiledNode *parent, JsonObject *layer)
{
  GsTiledNode *node = add_node (converter, parent, "layer", layer, NULL, NULL);
  GsTiledNode *data = add_cells (converter, node, "data", layer);
  g_autoptr (GPtrArray) chunks = list_objects (get_member (layer, "chunks"));

  for (guint i = 0; i < chunks->len; i++)
    add_cells (converter, data, "chunk", chunks->pdata[i]);
}

static void
add_layers (Converter *converter, GsTiledNode *parent, JsonObject *owner)
{
  g_autoptr (GPtrArray) layers = list_objects (get_member (owner, "layers"));

  for (guint i = 0; i < layers->len; i++)
    {
      JsonObject *layer = layers->pdata[i];
      g_autofree char *type = scalar_to_text (get_member (layer, "type"));

      if (type == NULL || g_str_equal (type, "tilelayer"))
        add_tile_layer (converter, parent, layer);
      else if (g_str_equal (type, "group"))
        add_layers (converter, add_node (converter, parent, "group", layer, NULL, NULL), layer);
      else
        add_node (converter, parent, "objectgroup", layer, NULL, NULL);
    }
}

static GsTiledNode *
add_root (Converter *converter, JsonObject *root)
{
  if (get_member (root, "layers") == NULL && get_member (root, "orientation") == NULL)
    return add_tileset (converter, NULL, root);

  GsTiledNode *map = add_node (converter, NULL, "map", root, NULL, NULL);
  g_autoptr (GPtrArray) tilesets = list_objects (get_member (root, "tilesets"));

  add_properties (converter, map, get_member (root, "properties"));
  for (guint i = 0; i < tilesets->len; i++)
    add_tileset (converter, map, tilesets->pdata[i]);
  add_layers (converter, map, root);
  return map;
}

gboolean
gs_tiled_is_json (const char *text)
{
  static const char *const keys[] = { "\"layers\"",    "\"tilesets\"",     "\"orientation\"",
                                      "\"tilewidth\"", "\"tiledversion\"", "\"compressionlevel\"" };

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    if (gs_tiled_json_find_member (text, keys[i]) > 0)
      return TRUE;
  return FALSE;
}

GsTiledNode *
gs_tiled_tree_read_json (GsTiledTree *self, const char *text, GError **error)
{
  g_autoptr (GArray) data = g_array_new (FALSE, FALSE, sizeof (GsTiledData));
  g_autoptr (GString) lifted = gs_tiled_json_lift_data (text, data);
  g_autoptr (JsonNode) json = gs_json_load_text (lifted->str, error);
  Converter converter = { self, data };

  if (json == NULL)
    return NULL;
  if (as_object (json) == NULL)
    {
      gs_fail (error, GS_ERROR_FORMAT, _ ("The file holds neither a map nor a tileset"));
      return NULL;
    }

  GsTiledNode *root = add_root (&converter, as_object (json));

  if (converter.error != NULL)
    {
      g_propagate_error (error, converter.error);
      return NULL;
    }
  root->line = MAX (gs_tiled_json_find_member (lifted->str, "\"orientation\""), 1);
  return root;
}
