#include "config.h"

#include "io/tiled/tiled-node.h"

#include "core/base/error.h"
#include "io/base/text-decode.h"

#include <glib/gi18n.h>

#define MAX_NODES 1000000
#define MAX_NUMBER (G_GINT64_CONSTANT (1) << 40)

struct _GsTiledTree
{
  GPtrArray *nodes;
  GStringChunk *strings;
};

static void
free_node (gpointer data)
{
  GsTiledNode *node = data;

  if (node->text != NULL)
    g_string_free (node->text, TRUE);
  g_ptr_array_unref (node->attributes);
  g_free (node);
}

GsTiledTree *
gs_tiled_tree_new (void)
{
  GsTiledTree *self = g_new (GsTiledTree, 1);

  self->nodes = g_ptr_array_new_with_free_func (free_node);
  self->strings = g_string_chunk_new (4096);
  return self;
}

void
gs_tiled_tree_free (GsTiledTree *self)
{
  g_ptr_array_unref (self->nodes);
  g_string_chunk_free (self->strings);
  g_free (self);
}

GsTiledNode *
gs_tiled_tree_add (GsTiledTree *self, GsTiledNode *parent, const char *name, GError **error)
{
  if (self->nodes->len == MAX_NODES)
    {
      gs_fail (error, GS_ERROR_LIMIT,
               _ ("The map has more than 1,000,000 layers, chunks, tiles and properties"));
      return NULL;
    }

  GsTiledNode *node = g_new0 (GsTiledNode, 1);

  node->name = name;
  node->parent = parent;
  node->attributes = g_ptr_array_new ();
  if (parent != NULL)
    {
      *(parent->last_child != NULL ? &parent->last_child->next : &parent->first_child) = node;
      parent->last_child = node;
    }
  g_ptr_array_add (self->nodes, node);
  return node;
}

void
gs_tiled_tree_add_attribute (GsTiledTree *self, GsTiledNode *node, const char *name,
                             const char *value)
{
  if (*value == '\0')
    return;
  g_ptr_array_add (node->attributes, g_string_chunk_insert (self->strings, name));
  g_ptr_array_add (node->attributes, g_string_chunk_insert (self->strings, value));
}

gboolean
gs_tiled_node_is (const GsTiledNode *self, const char *name)
{
  return g_str_equal (self->name, name);
}

const GsTiledNode *
gs_tiled_node_find (const GsTiledNode *self, const char *name)
{
  const GsTiledNode *child = self != NULL ? self->first_child : NULL;

  while (child != NULL && !gs_tiled_node_is (child, name))
    child = child->next;
  return child;
}

const char *
gs_tiled_node_get (const GsTiledNode *self, const char *name, const char *fallback)
{
  for (guint i = 0; self != NULL && i < self->attributes->len; i += 2)
    if (g_str_equal (self->attributes->pdata[i], name))
      return self->attributes->pdata[i + 1];
  return fallback;
}

gboolean
gs_tiled_node_get_flag (const GsTiledNode *self, const char *name, gboolean fallback)
{
  const char *value = gs_tiled_node_get (self, name, fallback ? "1" : "0");

  return !g_str_equal (value, "0") && g_ascii_strcasecmp (value, "false") != 0;
}

gint64
gs_tiled_node_get_number (const GsTiledNode *self, const char *name, gint64 fallback)
{
  const char *text = gs_tiled_node_get (self, name, "");
  char *end = NULL;
  const gint64 number = g_ascii_strtoll (text, &end, 10);

  return end != text ? CLAMP (number, -MAX_NUMBER, MAX_NUMBER) : fallback;
}

gboolean
gs_tiled_node_blame (const GsTiledNode *self, GError **error)
{
  return self->line > 0 ? gs_blame_line (error, self->line) : FALSE;
}
