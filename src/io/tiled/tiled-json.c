#include "config.h"

#include "io/tiled/tiled-json.h"

#include "core/base/error.h"
#include "io/base/json-load.h"
#include "io/base/text-decode.h"

#include <glib/gi18n.h>
#include <string.h>

#define BLANKS " \t\n"

/* Where the value of a member called "data" stands in the file. */
typedef struct
{
  gsize line;
  const char *numbers; /* what is between the brackets of a list of numbers; or NULL */
  gsize length;
} Data;

typedef struct
{
  GsTiledTree *tree;
  GArray *data;
  GError *error; /* the first; nothing is added after it */
} Converter;

/* Each object in the list @member of an @owner is an element @name, which TMX may keep in a
 * @wrapper. */
static const struct
{
  const char *owner;
  const char *member;
  const char *name;
  const char *wrapper;
} lists[] = {
  { "map", "tilesets", "tileset" },
  { "map", "layers", "layer" },
  { "group", "layers", "layer" },
  { "data", "chunks", "chunk" },
  { "tileset", "wangsets", "wangset", "wangsets" },
  { "tileset", "terrains", "terrain", "terraintypes" },
  { "tileset", "tiles", "tile" },
  { "wangset", "colors", "wangcolor" },
  { "wangset", "cornercolors", "wangcornercolor" },
  { "wangset", "edgecolors", "wangedgecolor" },
  { "wangset", "wangtiles", "wangtile" },
};

/* The end of the comment or token that @text begins with. */
static const char *
skip_token (const char *text)
{
  if (text[0] == '/' && text[1] == '/')
    return text + strcspn (text, "\n");
  if (text[0] == '/' && text[1] == '*')
    {
      const char *end = strstr (text + 2, "*/");

      return end != NULL ? end + 2 : text + strlen (text);
    }
  return gs_json_skip_token (text);
}

static gboolean
is_comment (const char *token, const char *end)
{
  return *token == '/' && end - token > 1;
}

/* What follows the colon, if the token from @token to @end is the key @quoted_key; or NULL. */
static const char *
find_value (const char *token, const char *end, const char *quoted_key)
{
  if (*token != '"' || strncmp (token, quoted_key, strlen (quoted_key)) != 0)
    return NULL;
  end += strspn (end, BLANKS);
  return *end == ':' ? end + 1 + strspn (end + 1, BLANKS) : NULL;
}

/* The line of a member of the outermost object, or 0. */
static gsize
find_member (const char *text, const char *quoted_key)
{
  gssize depth = 0;

  for (const char *token = text, *end; *token != '\0'; token = end)
    {
      end = skip_token (token);
      if (depth == 0 && *token != '{' && !g_ascii_isspace (*token) && !is_comment (token, end))
        return 0;
      depth += (*token == '{' || *token == '[') - (*token == '}' || *token == ']');
      if (depth == 1 && find_value (token, end, quoted_key) != NULL)
        return gs_text_find_line (text, token);
    }
  return 0;
}

gboolean
gs_tiled_is_json (const char *text)
{
  if (find_member (text, "\"tilewidth\"") > 0 || find_member (text, "\"tiledversion\"") > 0
      || find_member (text, "\"compressionlevel\"") > 0)
    return TRUE;
  if (find_member (text, "\"layers\"") == 0)
    return FALSE;

  /* Many programs have layers. In an old file they can be all that the beginning shows, and that of
   * a large map may end within its first layer's cells. */
  const char *data = strstr (text, "\"data\"");

  return find_member (text, "\"orientation\"") > 0 || find_member (text, "\"infinite\"") > 0
         || strstr (text, "\"tilelayer\"") != NULL || (data != NULL && strchr (data, '}') == NULL);
}

/* Copies the text from @start to @end, or with @only_line_ends just those. Returns their number. */
static gsize
copy_text (GString *out, const char *start, const char *end, gboolean only_line_ends)
{
  gsize n_lines = 0;

  for (const char *c = start; c < end; c++)
    {
      n_lines += *c == '\n';
      if (*c == '\n' || !only_line_ends)
        g_string_append_c (out, *c);
    }
  return n_lines;
}

/* Jansson would need gigabytes for the cells of a large map, and forgets line numbers. So each
 * "data" becomes its position in @data, and its value moves to a sibling "@data", where a list of
 * numbers becomes null. Comments go too. Every line stays where it was. */
static GString *
lift_data (const char *text, GArray *data)
{
  GString *out = g_string_new (NULL);
  gsize line = 1;

  for (const char *end; *text != '\0'; text = end)
    {
      end = skip_token (text);

      const char *value =
          data->len < GS_MAX_JSON_VALUES ? find_value (text, end, "\"data\"") : NULL;
      Data entry = { line };

      if (value != NULL)
        {
          g_string_append_printf (out, "\"data\":%u,\"@data\"", data->len);
          entry.length = *value == '[' ? strspn (value + 1, "0123456789,-." BLANKS) : 0;
          if (*value == '[' && value[1 + entry.length] == ']')
            {
              entry.numbers = value + 1;
              end = entry.numbers + entry.length + 1;
              g_string_append (out, ":null");
            }
          g_array_append_val (data, entry);
        }
      line += copy_text (out, text, end, value != NULL || is_comment (text, end));
    }
  return out;
}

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

/* NULL after an error. */
static GsTiledNode *
add_node (Converter *converter, GsTiledNode *parent, const char *name)
{
  if (converter->error != NULL)
    return NULL;
  return gs_tiled_tree_add (converter->tree, parent, name, &converter->error);
}

/* Does nothing without a @node, or for a @value that TMX would not keep in an attribute. */
static void
add_attribute (Converter *converter, GsTiledNode *node, const char *key, const json_t *value)
{
  const gboolean has_parts =
      json_is_array (value) && (g_str_equal (key, "wangid") || g_str_equal (key, "terrain"));
  g_autofree char *text = has_parts ? parts_to_text (value) : scalar_to_text (value);

  if (node != NULL && text != NULL)
    gs_tiled_tree_add_attribute (converter->tree, node, key, text);
}

static void add_properties (Converter *converter, GsTiledNode *parent, json_t *properties);

static void
add_property (Converter *converter, GsTiledNode *list, const char *name, json_t *value)
{
  GsTiledNode *node = add_node (converter, list, "property");

  if (node != NULL && name != NULL)
    gs_tiled_tree_add_attribute (converter->tree, node, "name", name);
  add_attribute (converter, node, "value", value);
  if (json_is_object (value))
    add_properties (converter, node, value);
}

/* A list of objects with a name and a value; or, in a class and in old files, one object. */
static void
add_properties (Converter *converter, GsTiledNode *parent, json_t *properties)
{
  GsTiledNode *list = properties != NULL ? add_node (converter, parent, "properties") : NULL;
  const char *key = NULL;
  json_t *entry = NULL;
  gsize i = 0;

  json_array_foreach (properties, i, entry)
    add_property (converter, list, json_string_value (json_object_get (entry, "name")),
                  json_object_get (entry, "value"));
  json_object_foreach (properties, key, entry)
    add_property (converter, list, key, entry);
}

/* Gives a "data" or a "chunk" the text that lift_data() took out of @object. */
static void
add_cells (const Converter *converter, GsTiledNode *node, const json_t *object)
{
  const gint64 position = gs_tiled_node_get_number (node, "data", -1);
  g_autofree char *encoded = scalar_to_text (json_object_get (object, "@data"));

  node->text = g_string_new (encoded);
  if (position >= 0 && position < converter->data->len)
    {
      const Data *data = &g_array_index (converter->data, Data, position);

      node->line = data->line;
      g_string_append_len (node->text, data->numbers, data->numbers ? (gssize) data->length : 0);
    }
}

/* Adds what TMX keeps in elements of their own, and JSON in members of @object. */
static void
add_details (Converter *converter, GsTiledNode *node, const json_t *object)
{
  const json_t *image = json_object_get (object, "image");

  if (json_is_string (image))
    add_attribute (converter, add_node (converter, node, "image"), "source", image);
  add_properties (converter, node, json_object_get (object, "properties"));
  if (json_object_get (object, "objectgroup") != NULL)
    add_node (converter, node, "objectgroup");
}

static GsTiledNode *add_element (Converter *converter, GsTiledNode *parent, const char *name,
                                 json_t *object);

/* Before Tiled 1.2, the tiles and their properties were two objects with the ids as keys. */
static void
add_old_tiles (Converter *converter, GsTiledNode *parent, const json_t *tileset)
{
  json_t *tiles = json_object_get (tileset, "tiles");
  json_t *properties = json_object_get (tileset, "tileproperties");
  json_t *const keyed[] = { tiles, properties };
  const char *id = NULL;
  const json_t *value = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (keyed); i++)
    json_object_foreach (keyed[i], id, value)
      {
        GsTiledNode *node = add_element (converter, parent, "tile", json_object_get (tiles, id));

        if (node == NULL)
          return;
        gs_tiled_tree_add_attribute (converter->tree, node, "id", id);
        add_properties (converter, node, json_object_get (properties, id));
      }
}

/* JSON has all kinds of layer in one list. */
static const char *
name_layer (const json_t *layer)
{
  g_autofree char *type = scalar_to_text (json_object_get (layer, "type"));

  if (type == NULL || g_str_equal (type, "tilelayer"))
    return "layer";
  return g_str_equal (type, "group") ? "group" : "objectgroup";
}

static GsTiledNode *
add_element (Converter *converter, GsTiledNode *parent, const char *name, json_t *object)
{
  GsTiledNode *node =
      add_node (converter, parent, g_str_equal (name, "layer") ? name_layer (object) : name);
  const char *key = NULL;
  json_t *value = NULL;
  gsize i = 0;

  if (node == NULL)
    return NULL;
  json_object_foreach (object, key, value)
    if (!g_str_equal (key, "@data"))
      add_attribute (converter, node, key, value);
  if (gs_tiled_node_is (node, "data") || gs_tiled_node_is (node, "chunk"))
    add_cells (converter, node, object);
  else
    add_details (converter, node, object);

  /* One object holds both a layer and its data. */
  if (gs_tiled_node_is (node, "layer"))
    add_element (converter, node, "data", object);

  for (gsize row = 0; row < G_N_ELEMENTS (lists); row++)
    if (gs_tiled_node_is (node, lists[row].owner))
      {
        const char *wrapper = lists[row].wrapper;
        GsTiledNode *holder = wrapper != NULL ? add_node (converter, node, wrapper) : node;

        json_array_foreach (json_object_get (object, lists[row].member), i, value)
          if (json_is_object (value))
            add_element (converter, holder, lists[row].name, value);
      }
  if (gs_tiled_node_is (node, "tileset"))
    add_old_tiles (converter, node, object);
  return node;
}

GsTiledNode *
gs_tiled_parse_json (GsTiledTree *tree, const char *text, GError **error)
{
  g_autoptr (GArray) data = g_array_new (FALSE, FALSE, sizeof (Data));
  g_autoptr (GString) lifted = lift_data (text, data);
  g_autoptr (json_t) json = gs_json_load_text (lifted->str, error);
  Converter converter = { tree, data };

  if (json == NULL)
    return NULL;
  if (!json_is_object (json))
    {
      gs_fail (error, GS_ERROR_FORMAT, _ ("The file holds neither a map nor a tileset"));
      return NULL;
    }

  const gboolean is_map =
      json_object_get (json, "layers") != NULL || json_object_get (json, "orientation") != NULL;
  GsTiledNode *root = add_element (&converter, NULL, is_map ? "map" : "tileset", json);

  if (converter.error != NULL)
    {
      g_propagate_error (error, converter.error);
      return NULL;
    }
  root->line = MAX (find_member (lifted->str, "\"orientation\""), 1);
  return root;
}
