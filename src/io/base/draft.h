/* A map that a reader is filling in: what all the readers of other programs' maps share. */
#pragma once

#include "io/base/file-text.h"
#include "io/base/opened-map.h"

typedef struct
{
  GsOpenedMap *opened;  /* for warnings */
  GsScenario *scenario; /* the one in opened, */
  GsMap *map;           /* and its map */
  const GsScenario *base;

  /*< private >*/
  GHashTable *ids;       /* name and rules -> terrain id */
  GHashTable *namesakes; /* folded name -> the last number that was put after it */
} GsDraft;

/* Has the rules of @base, offset notation, no bounds and no terrains at all. */
GsDraft *gs_draft_new (const GsScenario *base, GsMapFormat format);
void gs_draft_free (GsDraft *self);

/* Flat hexes labelled 0101, with the even columns low. */
void gs_draft_use_printed_layout (GsDraft *self);

/* The id of the terrain that has the name and rules of @terrain, or 0 past the limit. A name that
 * is taken by one with other rules gets a number. */
guint16 gs_draft_ensure_terrain (GsDraft *self, const GsTerrain *terrain, GError **error);

/* Starts from the terrains of the base, with a ground that can be entered, and not from none. */
gboolean gs_draft_keep_terrains (GsDraft *self, GError **error);

/* The id of the edge feature that has the name of @feature, and like it is a way or blocks. It is
 * added if the base has none, and takes the place of an unused namesake. 0 past the limit. */
guint16 gs_draft_ensure_feature (GsDraft *self, const GsTerrain *feature, GError **error);

/* Puts that feature on an edge. */
gboolean gs_draft_set_edge (GsDraft *self, GsCell cell, int side, const GsTerrain *feature,
                            GError **error);

/* Makes @ground, unless it is NULL, the terrain of unpainted cells, checks the costs and places
 * the markers. The map must have bounds. */
GsOpenedMap *gs_draft_finish (GsDraft *self, const GsTerrain *ground, GError **error);

/* The start and the target, as near to opposite corners as they can be entered. */
void gs_place_markers_in_corners (GsScenario *scenario);

/* Paces know terrains by name, so a boat has to learn that a "desert" is land. Those with a
 * namesake among the paces @settled, which may be NULL, know their map already. */
void gs_extend_paces (GsScenario *scenario, const GsMap *base, const GArray *settled);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsDraft, gs_draft_free)
