#include "core/map/doors.h"

#include "core/base/words.h"

static gboolean
has_word (const char *name, const char *wanted)
{
  g_auto (GStrv) words = g_strsplit (name, " ", -1);

  for (char **word = words; *word != NULL; word++)
    if (gs_name_resembles (*word, wanted))
      return TRUE;
  return FALSE;
}

gboolean
gs_feature_seems_door (const GsTerrain *feature)
{
  g_return_val_if_fail (feature != NULL, FALSE);

  return !feature->is_way && gs_feature_is_solid (feature) && has_word (feature->name, "door");
}

gboolean
gs_feature_seems_secret (const GsTerrain *feature)
{
  g_return_val_if_fail (feature != NULL, FALSE);

  return !feature->is_open && has_word (feature->name, "secret");
}

gboolean
gs_feature_is_doorway (const GsTerrain *feature)
{
  g_return_val_if_fail (feature != NULL, FALSE);

  return feature->is_door || has_word (feature->name, "door")
         || has_word (feature->name, "passage");
}

static gboolean
are_twins (const GsTerrain *shut, const GsTerrain *open)
{
  if (!shut->is_door || shut->is_open || shut->is_way || !open->is_open)
    return FALSE;

  g_autofree char *name = g_strconcat (shut->name, GS_NAME_OPEN, NULL);

  return g_str_equal (name, open->name);
}

/* The same door in its other state, or 0. */
static guint16
find_twin (const GsPalette *features, guint16 id)
{
  const GsTerrain *feature = gs_palette_get (features, id);

  for (guint16 other = 1; other <= gs_palette_count (features); other++)
    if (are_twins (feature, gs_palette_get (features, other))
        || are_twins (gs_palette_get (features, other), feature))
      return other;
  return 0;
}

const GsTerrain *
gs_features_get_shut (const GsPalette *features, guint16 id)
{
  g_return_val_if_fail (features != NULL, NULL);

  const guint16 twin = gs_palette_get (features, id)->is_open ? find_twin (features, id) : 0;

  return gs_palette_get (features, twin != 0 ? twin : id);
}

gboolean
gs_feature_has_open_twin (const GsPalette *features, guint16 id)
{
  g_return_val_if_fail (features != NULL, FALSE);

  return gs_palette_get (features, id)->is_door && find_twin (features, id) != 0;
}

/* Over the entry @id, or with 0 as a new one. Returns its id. */
static guint16
put_open_twin (GsPalette *features, guint16 id, const GsTerrain *shut, GError **error)
{
  g_autofree char *name = g_strconcat (shut->name, GS_NAME_OPEN, NULL);
  const GsTerrain open = { name, shut->colour, GS_WHOLE (0), .is_open = TRUE };

  if (id == 0)
    return gs_palette_add (features, &open, error);
  gs_palette_set (features, id, &open);
  return id;
}

gboolean
gs_map_has_door (const GsMap *self, GsCell cell, int side)
{
  g_return_val_if_fail (self != NULL, FALSE);

  const guint16 id = gs_map_get_edge (self, cell, side);
  const GsTerrain *feature = id != 0 ? gs_palette_get (self->features, id) : NULL;

  if (feature == NULL || feature->is_way)
    return FALSE;
  return feature->is_open ? find_twin (self->features, id) != 0 : feature->is_door;
}

gboolean
gs_map_toggle_door (GsMap *self, GsCell cell, int side, GError **error)
{
  g_return_val_if_fail (gs_map_has_door (self, cell, side), FALSE);

  const guint16 id = gs_map_get_edge (self, cell, side);
  guint16 twin = find_twin (self->features, id);

  if (twin == 0)
    twin = put_open_twin (self->features, 0, gs_palette_get (self->features, id), error);
  if (twin == 0)
    return FALSE;
  gs_map_set_edge (self, cell, side, twin);
  if (gs_palette_get (self->features, id)->is_open && gs_map_count_edges (self, id) == 0)
    gs_map_remove_feature (self, id);
  return TRUE;
}

void
gs_doors_follow_palette (GsPalette *features, const GsPalette *before)
{
  g_return_if_fail (features != NULL && before != NULL);

  if (gs_palette_count (features) != gs_palette_count (before))
    return;
  for (guint16 id = 1; id <= gs_palette_count (before); id++)
    {
      const gboolean is_open =
          gs_palette_get (before, id)->is_open && gs_palette_get (features, id)->is_open;
      const guint16 shut = is_open ? find_twin (before, id) : 0;

      if (shut != 0)
        put_open_twin (features, id, gs_palette_get (features, shut), NULL);
    }
}

static gboolean
is_shut_door (const GsTerrain *feature)
{
  return feature->is_door && !feature->is_open && !feature->is_way;
}

/* One that can be walked through still keeps a piece from reaching another. */
static gboolean
bars_way (const GsMap *self, guint16 id)
{
  const GsTerrain *feature = gs_palette_get (self->features, id);

  return is_shut_door (feature) && gs_map_count_edges (self, id) > 0
         && (feature->blocks_movement
             || (gs_feature_is_solid (feature) && gs_places_count_pieces (self->places) > 1));
}

GsMap *
gs_map_open_doors (const GsMap *self, const GArray *doors)
{
  g_return_val_if_fail (self != NULL, NULL);

  GsMap *opened = NULL;

  for (guint16 id = 1; id <= gs_palette_count (self->features); id++)
    {
      if (!bars_way (self, id))
        continue;
      if (opened == NULL)
        opened = gs_map_copy (self);
      if (doors == NULL)
        put_open_twin (opened->features, id, gs_palette_get (self->features, id), NULL);
    }
  for (guint i = 0; opened != NULL && doors != NULL && i < doors->len; i++)
    {
      const GsEdge door = g_array_index (doors, GsEdge, i);

      gs_map_erase_edge (opened, door.cell, door.side,
                         gs_map_get_edge (self, door.cell, door.side));
    }
  return opened;
}

static void
add_door (const GsMap *self, GsEdge edge, GArray *doors)
{
  const GsEdge back = gs_edge_reverse (gs_map_get_tiling (self), edge);

  if (!is_shut_door (gs_map_get_feature (self, edge.cell, edge.side)))
    return;
  for (guint i = 0; i < doors->len; i++)
    {
      const GsEdge known = g_array_index (doors, GsEdge, i);

      if ((gs_cell_equal (known.cell, edge.cell) && known.side == edge.side)
          || (gs_cell_equal (known.cell, back.cell) && known.side == back.side))
        return;
    }
  g_array_append_val (doors, edge);
}

/* On one way round a corner, across two edges; G_MAXINT if more than doors is in that way. */
static int
count_doors_on_way (const GsMap *self, const GsEdge way[2])
{
  int count = 0;

  for (int i = 0; i < 2; i++)
    {
      const GsTerrain *feature = gs_map_get_feature (self, way[i].cell, way[i].side);

      if (is_shut_door (feature))
        count++;
      else if (feature->blocks_movement)
        return G_MAXINT;
    }
  return gs_map_get_terrain (self, way[1].cell)->blocks_movement ? G_MAXINT : count;
}

static void
add_doors_on_diagonal (const GsMap *self, GsCell from, int one, int other, GArray *doors)
{
  const GsTiling *tiling = gs_map_get_tiling (self);
  const GsEdge ways[2][2] = { { { from, one }, { gs_take_step (tiling, from, one), other } },
                              { { from, other }, { gs_take_step (tiling, from, other), one } } };
  const GsEdge *way = ways[count_doors_on_way (self, ways[1]) < count_doors_on_way (self, ways[0])];

  add_door (self, way[0], doors);
  add_door (self, way[1], doors);
}

void
gs_map_add_doors_between (const GsMap *self, GsCell from, GsCell to, GArray *doors)
{
  g_return_if_fail (self != NULL && doors != NULL);

  const GsTiling *tiling = gs_map_get_tiling (self);

  for (int direction = 0; direction < gs_map_count_directions (self); direction++)
    {
      if (!gs_cell_equal (gs_take_step (tiling, from, direction), to))
        continue;
      if (direction < tiling->n_sides)
        add_door (self, (GsEdge){ from, direction }, doors);
      else
        add_doors_on_diagonal (self, from, direction % tiling->n_sides,
                               (direction + 1) % tiling->n_sides, doors);
    }
}
