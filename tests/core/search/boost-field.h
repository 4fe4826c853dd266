/* The baseline of the cost-field benchmark: Boost Graph's Dijkstra on a ready CSR graph. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef struct
{
  guint32 from;
  guint32 to;
  gint32 weight;
} BoostArc;

typedef struct _BoostField BoostField;

/* @arcs are sorted by where they start. */
BoostField *boost_field_new (const BoostArc *arcs, gsize n_arcs, gsize n_vertices);
void boost_field_free (BoostField *self);

/* The distance to every vertex, or G_MAXINT32. Good until the next call. */
const gint32 *boost_field_search (BoostField *self, guint32 source);

G_END_DECLS
