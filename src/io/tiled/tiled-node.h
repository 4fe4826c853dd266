/* A Tiled file as a tree in the shape of TMX, whether it was written in XML or in JSON.
 *
 * The tree holds only the elements that say something about cells and their terrains.
 */
#pragma once

#include <gio/gio.h>

typedef struct _GsTiledNode GsTiledNode;

struct _GsTiledNode
{
  const char *name;
  gsize line;            /* 0 where it is not known */
  GPtrArray *attributes; /* name, value, name, value and so on */
  GString *text;         /* of data, chunk and property; or NULL */
  GsTiledNode *parent;
  GsTiledNode *first_child;
  GsTiledNode *last_child;
  GsTiledNode *next;
};

/* Owns the nodes of a map and of its tilesets, and limits their number. */
typedef struct _GsTiledTree GsTiledTree;

GsTiledTree *gs_tiled_tree_new (void);
void gs_tiled_tree_free (GsTiledTree *self);

/* @name must outlive the tree. NULL past the limit. */
GsTiledNode *gs_tiled_tree_add (GsTiledTree *self, GsTiledNode *parent, const char *name,
                                GError **error);

/* Copies both texts. Of two attributes with one @name, the first counts. */
void gs_tiled_tree_add_attribute (GsTiledTree *self, GsTiledNode *node, const char *name,
                                  const char *value);

gboolean gs_tiled_node_is (const GsTiledNode *self, const char *name);

/* The first child called @name. NULL if there is none, or if @self is NULL. */
const GsTiledNode *gs_tiled_node_find (const GsTiledNode *self, const char *name);

/* An attribute that is absent or empty gives @fallback, as does a NULL @self. */
const char *gs_tiled_node_get (const GsTiledNode *self, const char *name, const char *fallback);
gboolean gs_tiled_node_get_flag (const GsTiledNode *self, const char *name, gboolean fallback);

/* So does one that is not a number. The result is held within ±2^40, so sums cannot overflow. */
gint64 gs_tiled_node_get_number (const GsTiledNode *self, const char *name, gint64 fallback);

/* Puts the line of @self, if it is known, before the message. Returns FALSE. */
gboolean gs_tiled_node_blame (const GsTiledNode *self, GError **error);
