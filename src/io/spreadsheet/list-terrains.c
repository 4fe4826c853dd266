#include "config.h"

#include "io/spreadsheet/list-terrains.h"

#include "core/base/amount-text.h"
#include "core/base/error.h"
#include "io/base/draft.h"
#include "io/base/guess.h"

#include <glib/gi18n.h>

#define MAX_REMEMBERED 65536

struct _GsListTerrains
{
  GsSheet *sheet;
  gboolean is_export;
  GString *key;
  GHashTable *ids;                       /* name and cost, as they are written -> id */
  gboolean is_used[GS_MAX_TERRAINS + 1]; /* by an earlier row, so its cost is settled */
  guint n_guessed;
};

GsListTerrains *
gs_list_terrains_new (GsSheet *sheet, gboolean is_export)
{
  g_return_val_if_fail (sheet != NULL, NULL);

  GsListTerrains *self = g_new0 (GsListTerrains, 1);

  self->sheet = sheet;
  self->is_export = is_export;
  self->key = g_string_new (NULL);
  self->ids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->is_used[sheet->map->ground] = !is_export;
  return self;
}

void
gs_list_terrains_free (GsListTerrains *self)
{
  g_string_free (self->key, TRUE);
  g_hash_table_unref (self->ids);
  g_free (self);
}

static gboolean
says_blocked (const char *cost)
{
  static const char *const words[] = { "x", "#", "blocked", "impassable", "inf", "∞", NULL };
  g_autofree char *lower = g_ascii_strdown (cost, -1);

  return g_strv_contains (words, lower);
}

static guint16
resolve_name (GsListTerrains *self, const char *name, const char *cost, gsize line, GError **error)
{
  const GsSheet *sheet = self->sheet;
  const GsPalette *palette = sheet->map->terrains;
  const guint16 id = gs_glossary_find (sheet->glossary, name);
  GsTerrain terrain = { name, gs_palette_suggest_colour (palette), GS_WHOLE (1) };

  if (id != 0)
    terrain = *gs_palette_get (palette, id);
  else if (gs_terrain_guess (&terrain, sheet->source->base->map->terrains) && *cost != '\0')
    terrain = (GsTerrain){ name, terrain.colour, terrain.cost,
                           .blocks_sight = says_blocked (cost) && terrain.blocks_sight };

  if (*cost != '\0' || self->is_export)
    terrain.blocks_movement = *cost == '\0' || says_blocked (cost);
  else
    self->n_guessed += id == 0;
  if (*cost != '\0' && !terrain.blocks_movement
      && !gs_glossary_read_cost (sheet->glossary, cost, line, &terrain.cost, error))
    return 0;
  if (id != 0 && gs_terrain_same_effect (&terrain, gs_palette_get (palette, id)))
    return id;

  g_autofree char *number =
      terrain.blocks_movement ? g_strdup ("∞") : gs_amount_to_text (terrain.cost);
  g_autofree char *own_name = id != 0 && self->is_used[id] ? g_strconcat (name, " × ", number, NULL)
                                                           : g_strdup (terrain.name);

  terrain.name = own_name;
  return gs_glossary_define (sheet->glossary, &terrain, error);
}

static guint16
resolve_new (GsListTerrains *self, const char *field, const char *cost, gsize line, GError **error)
{
  GsGlossary *glossary = self->sheet->glossary;
  g_autofree char *name = gs_shorten_text (field + (*field == GS_TEXT_MARK));
  GsAmount amount;

  if (*name == '\0' && says_blocked (cost))
    return gs_glossary_resolve (glossary, "#", line, error);
  if (*name == '\0')
    return gs_glossary_read_cost (glossary, cost, line, &amount, error)
               ? gs_palette_ensure_cost (self->sheet->map->terrains, amount, error)
               : 0;
  if (*cost == '\0' && !self->is_export && !gs_field_is_word (field))
    return gs_glossary_resolve (glossary, field, line, error);
  return resolve_name (self, name, cost, line, error);
}

guint16
gs_list_terrains_resolve (GsListTerrains *self, const char *name, const char *cost, gsize line,
                          GError **error)
{
  g_string_append (g_string_append_c (g_string_assign (self->key, name), '\1'), cost);

  guint16 id = (guint16) GPOINTER_TO_UINT (g_hash_table_lookup (self->ids, self->key->str));

  if (id != 0)
    return id;

  id = resolve_new (self, name, cost, line, error);
  self->is_used[id] = TRUE;
  if (g_hash_table_size (self->ids) < MAX_REMEMBERED)
    g_hash_table_insert (self->ids, g_strdup (self->key->str), GUINT_TO_POINTER (id));
  return id;
}

void
gs_list_terrains_report (const GsListTerrains *self)
{
  g_return_if_fail (self != NULL);

  if (self->n_guessed > 0)
    gs_opened_map_warn (
        self->sheet->opened,
        ngettext ("%u terrain is not known and has no cost, so its cost is a guess.",
                  "%u terrains are not known and have no cost, so their costs are "
                  "guesses.",
                  self->n_guessed),
        self->n_guessed);
}
