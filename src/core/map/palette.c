#include "config.h"

#include "core/map/palette.h"

#include "core/base/amount-text.h"
#include "core/base/error.h"
#include "core/base/words.h"

#include <glib/gi18n.h>
#include <math.h>

struct _GsPalette
{
  GArray *entries; /* GsTerrain, each owning its name */
};

static const GsTerrain standard_terrains[] = {
  { NC_ ("name", "Road"), 0xe8d2a2, { 1, 2 } },
  { NC_ ("name", "Clear"), 0xf4f6ec, { 1, 1 } },
  { NC_ ("name", "Light rough"), 0xd3e2a4, { 3, 2 } },
  { NC_ ("name", "Difficult"), 0xa5cf98, { 2, 1 } },
  { NC_ ("name", "Severe"), 0x9ec2de, { 3, 1 } },
  { NC_ ("name", "Near-impassable"), 0xd9a0a8, { 5, 1 } },
  { NC_ ("name", "Blocked"), 0xb4b2ae, { 1, 1 }, TRUE, TRUE },
};

static const GsTerrain standard_features[] = {
  { NC_ ("name", "Wall"), 0x3d3846, { 0, 1 }, TRUE, TRUE },
  { NC_ ("name", "Window"), 0x2fa3b5, { 0, 1 }, TRUE, FALSE },
  { NC_ ("name", "River"), 0x3584e4, { 1, 1 } },
};

static void
clear_entry (gpointer data)
{
  GsTerrain *entry = data;

  g_free ((char *) entry->name);
}

static GsPalette *
palette_new_from (const GsTerrain *entries, gsize count)
{
  GsPalette *self = g_new (GsPalette, 1);

  self->entries = g_array_new (FALSE, FALSE, sizeof (GsTerrain));
  g_array_set_clear_func (self->entries, clear_entry);
  for (gsize i = 0; i < count; i++)
    gs_palette_add (self, &entries[i], NULL);
  return self;
}

GsPalette *
gs_palette_new (void)
{
  return palette_new_from (NULL, 0);
}

GsPalette *
gs_palette_new_standard_terrains (void)
{
  return palette_new_from (standard_terrains, G_N_ELEMENTS (standard_terrains));
}

GsPalette *
gs_palette_new_standard_features (void)
{
  return palette_new_from (standard_features, G_N_ELEMENTS (standard_features));
}

GsPalette *
gs_palette_copy (const GsPalette *self)
{
  return palette_new_from ((const GsTerrain *) self->entries->data, self->entries->len);
}

void
gs_palette_free (GsPalette *self)
{
  g_array_unref (self->entries);
  g_free (self);
}

guint16
gs_palette_count (const GsPalette *self)
{
  return (guint16) self->entries->len;
}

const GsTerrain *
gs_palette_get (const GsPalette *self, guint16 id)
{
  g_assert (id >= 1 && id <= self->entries->len);

  return &g_array_index (self->entries, GsTerrain, id - 1);
}

GsTerrainMark
gs_terrain_get_mark (const GsTerrain *terrain)
{
  g_return_val_if_fail (terrain != NULL, GS_MARK_NONE);

  return terrain->mark != GS_MARK_BY_NAME ? terrain->mark : gs_mark_for_name (terrain->name);
}

gboolean
gs_terrain_has_own_mark (const GsTerrain *terrain)
{
  g_return_val_if_fail (terrain != NULL, FALSE);

  return terrain->mark != GS_MARK_BY_NAME && terrain->mark != gs_mark_for_name (terrain->name);
}

gboolean
gs_terrain_same_effect (const GsTerrain *a, const GsTerrain *b)
{
  return gs_amount_equal (a->cost, b->cost) && a->blocks_movement == b->blocks_movement
         && a->blocks_sight == b->blocks_sight && a->height == b->height && a->depth == b->depth
         && a->obscures == b->obscures && a->hides_inside == b->hides_inside
         && a->no_halt == b->no_halt && a->is_way == b->is_way && a->is_door == b->is_door
         && a->is_open == b->is_open;
}

gboolean
gs_palette_equal (const GsPalette *a, const GsPalette *b)
{
  if (gs_palette_count (a) != gs_palette_count (b))
    return FALSE;

  for (guint16 id = 1; id <= gs_palette_count (a); id++)
    {
      const GsTerrain *left = gs_palette_get (a, id);
      const GsTerrain *right = gs_palette_get (b, id);

      if (!g_str_equal (left->name, right->name) || left->colour != right->colour
          || left->is_secret != right->is_secret
          || (left->mark != right->mark
              && gs_terrain_get_mark (left) != gs_terrain_get_mark (right))
          || !gs_terrain_same_effect (left, right))
        return FALSE;
    }
  return TRUE;
}

static GsTerrain
copy_entry (const GsTerrain *entry)
{
  GsTerrain copy = *entry;

  copy.name = g_strdup (entry->name);
  return copy;
}

guint16
gs_palette_add (GsPalette *self, const GsTerrain *entry, GError **error)
{
  if (self->entries->len == GS_MAX_TERRAINS)
    {
      gs_fail (error, GS_ERROR_LIMIT, _ ("A map can have at most 4,096 terrains"));
      return 0;
    }

  const GsTerrain copy = copy_entry (entry);

  g_array_append_val (self->entries, copy);
  return gs_palette_count (self);
}

void
gs_palette_set (GsPalette *self, guint16 id, const GsTerrain *entry)
{
  g_return_if_fail (id >= 1 && id <= self->entries->len);

  GsTerrain *stored = &g_array_index (self->entries, GsTerrain, id - 1);
  const GsTerrain copy = copy_entry (entry);

  clear_entry (stored);
  *stored = copy;
}

void
gs_palette_remove (GsPalette *self, guint16 id)
{
  g_array_remove_index (self->entries, id - 1U);
}

guint16
gs_palette_find_name (const GsPalette *self, const char *name)
{
  for (guint16 id = 1; id <= gs_palette_count (self); id++)
    if (gs_name_matches (gs_palette_get (self, id)->name, name))
      return id;

  for (guint16 id = 1; id <= gs_palette_count (self); id++)
    if (gs_name_matches (gs_name_to_display (gs_palette_get (self, id)->name), name))
      return id;
  return 0;
}

guint16
gs_palette_find_word (const GsPalette *self, const char *name)
{
  guint16 found = gs_palette_find_name (self, name);

  for (guint16 id = 1; found == 0 && id <= gs_palette_count (self); id++)
    if (gs_name_resembles (gs_palette_get (self, id)->name, name))
      found = id;
  return found;
}

guint16
gs_palette_find_cost (const GsPalette *self, GsAmount cost)
{
  for (guint16 id = 1; id <= gs_palette_count (self); id++)
    {
      const GsTerrain *entry = gs_palette_get (self, id);

      if (!entry->blocks_movement && gs_amount_equal (entry->cost, cost))
        return id;
    }
  return 0;
}

/* Has no words in it, so that it needs no translating. */
static char *
name_after_cost (GsAmount cost)
{
  g_autofree char *number = gs_amount_to_text (cost);

  return g_strconcat ("× ", number, NULL);
}

guint16
gs_palette_ensure_cost (GsPalette *self, GsAmount cost, GError **error)
{
  for (guint16 id = 1; id <= gs_palette_count (self); id++)
    if (gs_terrain_same_effect (gs_palette_get (self, id), &(GsTerrain){ .cost = cost }))
      return id;

  g_autofree char *name = name_after_cost (cost);

  return gs_palette_add (self, &(GsTerrain){ name, gs_palette_suggest_colour (self), cost }, error);
}

gboolean
gs_terrain_is_named_after_cost (const GsTerrain *terrain)
{
  g_autofree char *name = name_after_cost (terrain->cost);

  return g_str_equal (terrain->name, name);
}

guint32
gs_palette_suggest_colour (const GsPalette *self)
{
  /* Turning the hue by the golden angle never comes back to the same pastel. */
  const double hue = 2.399963 * gs_palette_count (self);
  guint32 colour = 0;

  for (int channel = 0; channel < 3; channel++)
    colour = colour << 8 | (guint32) lround (196 + 40 * cos (hue - channel * 2 * G_PI / 3));
  return colour;
}
