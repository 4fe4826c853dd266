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
