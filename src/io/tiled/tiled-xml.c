#include "config.h"

#include "io/tiled/tiled-xml.h"

#include "core/base/error.h"
#include "io/base/file-text.h"
#include "io/base/text-decode.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_TAG_ATTRIBUTES 1000

/* Blanks, comments and declarations, and then the root. Other programs' files have a "map" too. */
#define PROLOG "(?:[ \\t\\n]|<!(?=--).*?-->|<(?!!--)[?!][^>]*>)*+"
#define MAP_TAG "<map(?![A-Za-z0-9])[^>]*(orientation|tile)"
#define TILESET_TAG "<tileset(?![A-Za-z0-9])"

/* Several names have more than one role, so an element is known by its parent too. */
static const struct
{
  const char *parent;
  const char *children[7];
} known_elements[] = {
  { "", { "map", "tileset" } },
  { "map", { "properties", "tileset", "layer", "group", "objectgroup", "imagelayer" } },
  { "group", { "layer", "group", "objectgroup", "imagelayer" } },
  { "layer", { "data", "properties" } },
  { "data", { "chunk" } },
  { "tileset", { "image", "tile", "wangsets", "terraintypes" } },
  { "wangsets", { "wangset" } },
  { "wangset", { "wangcolor", "wangcornercolor", "wangedgecolor", "wangtile" } },
  { "wangcolor", { "properties" } },
  { "terraintypes", { "terrain" } },
  { "terrain", { "properties" } },
  { "tile", { "image", "objectgroup", "properties" } },
  { "image", { "data" } },
  { "properties", { "property" } },
  { "property", { "properties" } },
};

typedef struct
{
  GsTiledTree *tree;
  GsTiledNode *root;
  GsTiledNode *current;
  int depth;
  int unknown_depth; /* how far inside an element that is passed over */
} Parser;

gboolean
gs_tiled_is_xml (const char *text)
{
  return g_regex_match_simple ("\\A" PROLOG "(" MAP_TAG "|" TILESET_TAG ")", text,
                               G_REGEX_RAW | G_REGEX_DOTALL, G_REGEX_MATCH_DEFAULT);
}

static gsize
get_line (GMarkupParseContext *context)
{
  int line;
  int column;

  /* The parser counts a line end as soon as it is the next thing to read. */
  g_markup_parse_context_get_position (context, &line, &column);
  return (gsize) MAX (line - (column == 1), 1);
}

static const char *
find_known (const GsTiledNode *parent, const char *name)
{
  for (gsize i = 0; i < G_N_ELEMENTS (known_elements); i++)
    if (g_str_equal (known_elements[i].parent, parent != NULL ? parent->name : "")
        && g_strv_contains (known_elements[i].children, name))
      return g_intern_string (name);
  return NULL;
}

static gboolean
holds_cells (const GsTiledNode *node)
{
  return node != NULL && (gs_tiled_node_is (node, "data") || gs_tiled_node_is (node, "chunk"));
}

/* The oldest encoding has an element for each cell. They are gathered as if they were CSV. */
static void
append_cell (GsTiledNode *data, const char **names, const char **values)
{
  const char *gid = "0";

  for (gsize i = 0; names[i] != NULL; i++)
    if (g_str_equal (names[i], "gid"))
      gid = values[i];
  g_string_append_c (g_string_append (data->text, gid), ',');
}

static void
on_start (GMarkupParseContext *context, const char *name, const char **names, const char **values,
          gpointer user_data, GError **error)
{
  Parser *parser = user_data;

  if (++parser->depth > GS_MAX_NESTING)
    {
      gs_fail (error, GS_ERROR_LIMIT, _ ("Elements are nested more than 64 deep"));
      return;
    }
  if (parser->unknown_depth == 0 && holds_cells (parser->current) && g_str_equal (name, "tile"))
    append_cell (parser->current, names, values);

  const char *known = parser->unknown_depth == 0 ? find_known (parser->current, name) : NULL;

  if (known == NULL)
    {
      parser->unknown_depth++;
      return;
    }

  GsTiledNode *node = gs_tiled_tree_add (parser->tree, parser->current, known, error);

  if (node == NULL)
    return;
  for (gsize i = 0; names[i] != NULL; i++)
    gs_tiled_tree_add_attribute (parser->tree, node, names[i], values[i]);
  node->line = get_line (context);
  if (holds_cells (node) || gs_tiled_node_is (node, "property"))
    node->text = g_string_new (NULL);
  if (parser->root == NULL)
    parser->root = node;
  parser->current = node;
}

static void
on_end (GMarkupParseContext *context, const char *name, gpointer user_data, GError **error)
{
  Parser *parser = user_data;

  parser->depth--;
  if (parser->unknown_depth > 0)
    parser->unknown_depth--;
  else
    parser->current = parser->current->parent;
}

static void
on_text (GMarkupParseContext *context, const char *text, gsize length, gpointer user_data,
         GError **error)
{
  const Parser *parser = user_data;

  if (parser->unknown_depth == 0 && parser->current != NULL && parser->current->text != NULL)
    g_string_append_len (parser->current->text, text, (gssize) length);
}

/* GMarkup puts all the attributes of a tag on the stack, however many there are. */
static gboolean
check_attribute_counts (const char *text, GError **error)
{
  gboolean is_in_tag = FALSE;
  char quote = '\0';
  int count = 0;

  for (const char *c = text; *c != '\0'; c++)
    if (quote != '\0')
      quote = *c == quote ? '\0' : quote;
    else if (*c == '<' && c[1] == '!' && c[2] == '-')
      {
        c = strstr (c, "-->");
        if (c == NULL)
          break;
      }
    else if (*c == '<' || *c == '>')
      {
        is_in_tag = *c == '<' && c[1] != '!' && c[1] != '?';
        count = 0;
      }
    else if (is_in_tag && (*c == '"' || *c == '\''))
      {
        quote = *c;
        if (++count > MAX_TAG_ATTRIBUTES)
          {
            gs_fail (error, GS_ERROR_LIMIT, _ ("An element has more than 1,000 attributes"));
            return gs_blame_line (error, gs_text_find_line (text, c));
          }
      }
  return TRUE;
}

GsTiledNode *
gs_tiled_parse_xml (GsTiledTree *tree, const char *text, GError **error)
{
  static const GMarkupParser callbacks = { on_start, on_end, on_text };
  Parser parser = { tree };
  g_autoptr (GMarkupParseContext) context =
      g_markup_parse_context_new (&callbacks, G_MARKUP_TREAT_CDATA_AS_TEXT, &parser, NULL);
  g_autoptr (GError) cause = NULL;

  if (!check_attribute_counts (text, error))
    return NULL;

  if (!g_markup_parse_context_parse (context, text, -1, &cause))
    {
      /* GMarkup may quote half a character, or a whole file. */
      g_autofree char *message = gs_shorten_text (cause->message);

      if (cause->domain == GS_ERROR)
        g_propagate_error (error, g_steal_pointer (&cause));
      else
        gs_fail (error, GS_ERROR_FORMAT, _ ("The XML is damaged. %s"), message);
    }
  else if (!g_markup_parse_context_end_parse (context, NULL))
    gs_fail (error, GS_ERROR_FORMAT, _ ("The file is cut short"));
  else if (parser.root == NULL)
    gs_fail (error, GS_ERROR_FORMAT, _ ("The file holds neither a map nor a tileset"));
  else
    return parser.root;

  gs_blame_line (error, get_line (context));
  return NULL;
}
