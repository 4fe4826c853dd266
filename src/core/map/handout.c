#include "core/map/handout.h"

#include "core/map/doors.h"
#include "core/map/pieces.h"

typedef struct
{
  const GsMap *from;
  GsMap *to;
  guint16 usual_wall; /* for a door with no wall beside it; 0 until one is needed */
} Disguise;

static gboolean
is_secret (const GsMap *map, guint16 feature)
{
  return gs_features_get_shut (map->features, feature)->is_secret;
}

/* 2 for what stops movement and sight, 1 for such as a fence, and 0 for what is no wall at all. */
static int
rank_as_wall (const GsMap *map, guint16 id)
{
  const GsTerrain *feature = id != 0 ? gs_palette_get (map->features, id) : NULL;

  if (feature == NULL || !feature->blocks_movement || feature->is_door || feature->is_secret)
    return 0;
  return feature->blocks_sight ? 2 : 1;
}

/* The features on the other edges that meet at the clockwise end of @edge. At most five do, on
 * triangles. */
static void
list_features_at_end (const GsMap *map, GsEdge edge, guint16 *features)
{
  const GsTiling *tiling = gs_map_get_tiling (map);
  const GsCell last = tiling->neighbour (tiling, edge.cell, edge.side);

  for (GsEdge next = gs_edge_turn (tiling, edge, 1); !gs_cell_equal (next.cell, last);
       next = gs_edge_pivot (tiling, next, 1))
    *features++ = gs_map_get_edge (map, next.cell, next.side);
}

/* The best wall that touches @edge, or 0. Of two alike, one at both its ends wins. */
static guint16
find_wall_round (const GsMap *map, GsEdge edge)
{
  guint16 ends[2][GS_MAX_SIDES] = { 0 };
  guint16 best = 0;
  int best_score = 0;

  list_features_at_end (map, edge, ends[0]);
  list_features_at_end (map, gs_edge_reverse (gs_map_get_tiling (map), edge), ends[1]);
  for (int end = 0; end < 2; end++)
    for (int i = 0; i < GS_MAX_SIDES; i++)
      {
        const guint16 id = ends[end][i];
        const int rank = rank_as_wall (map, id);
        gboolean is_at_both_ends = FALSE;

        for (int j = 0; j < GS_MAX_SIDES; j++)
          is_at_both_ends |= ends[1 - end][j] == id;
        if (rank > 0 && 2 * rank + is_at_both_ends > best_score)
          {
            best = id;
            best_score = 2 * rank + is_at_both_ends;
          }
      }
  return best;
}

/* The solid wall that is drawn most. A map that has none gets the standard one. */
static guint16
ensure_usual_wall (const GsMap *from, GsMap *to)
{
  g_autoptr (GsPalette) standard = gs_palette_new_standard_features ();
  guint16 best = 0;

  for (guint16 id = 1; id <= gs_palette_count (from->features); id++)
    if (rank_as_wall (from, id) == 2
        && (best == 0 || gs_map_count_edges (from, id) > gs_map_count_edges (from, best)))
      best = id;
  return best != 0 ? best : gs_palette_add (to->features, gs_palette_get (standard, 1), NULL);
}

static void
wall_up_door (GsCell cell, int side, guint16 feature, gpointer user_data)
{
  Disguise *self = user_data;
  const GsTerrain *shut = gs_features_get_shut (self->from->features, feature);

  if (!shut->is_secret || !gs_feature_is_doorway (shut))
    return;

  const guint16 wall = find_wall_round (self->from, (GsEdge){ cell, side });

  if (wall == 0 && self->usual_wall == 0)
    self->usual_wall = ensure_usual_wall (self->from, self->to);
  gs_map_set_edge (self->to, cell, side, wall != 0 ? wall : self->usual_wall);
}

gboolean
gs_place_is_hidden (const GsPlace *place, GsHidden hidden)
{
  return place != NULL
         && (hidden & GS_HIDE_NAMES || (hidden & GS_HIDE_SECRETS && place->is_secret));
}

static void
hide_places (GsMap *self, const GsMap *before, GsHidden hidden)
{
  g_autoptr (GArray) places = gs_places_list (before->places);

  gs_places_free (self->places);
  self->places = gs_places_new ();
  for (guint i = 0; i < places->len; i++)
    if (!gs_place_is_hidden (&g_array_index (places, GsPlace, i), hidden))
      gs_places_add (self->places, &g_array_index (places, GsPlace, i));
}

gboolean
gs_map_has_secrets (const GsMap *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  for (guint16 id = 1; id <= gs_palette_count (self->features); id++)
    if (is_secret (self, id) && gs_map_count_edges (self, id) > 0)
      return TRUE;
  return gs_places_has_secrets (self->places);
}

void
gs_map_hide (GsMap *self, GsHidden hidden)
{
  g_return_if_fail (self != NULL);

  g_autoptr (GsMap) before = gs_map_copy (self);

  if (!gs_map_has_secrets (before))
    hidden &= ~GS_HIDE_SECRETS;
  if (hidden & GS_HIDE_SECRETS)
    {
      gs_map_foreach_edge (before, wall_up_door, &(Disguise){ before, self });
      for (guint16 id = gs_palette_count (before->features); id > 0; id--)
        if (is_secret (before, id))
          gs_map_remove_feature (self, id);
    }
  if (hidden != 0)
    hide_places (self, before, hidden);
}

gboolean
gs_map_hides_name (const GsMap *self, GsHidden hidden, const char *name)
{
  g_return_val_if_fail (self != NULL && name != NULL, FALSE);

  g_autoptr (GArray) places = gs_places_list (self->places);
  gboolean is_known = FALSE;

  for (guint i = 0; i < places->len; i++)
    {
      const GsPlace *place = &g_array_index (places, GsPlace, i);

      if (gs_place_answers_to (place, name) && !gs_place_is_hidden (place, hidden))
        return FALSE;
      is_known |= gs_place_answers_to (place, name);
    }
  return is_known;
}
