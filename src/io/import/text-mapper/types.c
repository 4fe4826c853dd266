#include "io/import/text-mapper/types.h"

#include "io/base/guess.h"

#include <string.h>

static gboolean
find_colour (const char *word, guint32 *colour)
{
  static const GsTerrain colours[] = {
    { "white", 0xfafafa },  { "grey", 0xc8c8c8 },   { "gray", 0xc8c8c8 },     { "black", 0x777777 },
    { "green", 0xb5d9a5 },  { "blue", 0xa9c4ea },   { "red", 0xe3a19b },      { "brown", 0xc4a88c },
    { "yellow", 0xeee5a0 }, { "orange", 0xefc392 }, { "poisoned", 0xc3b1d1 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (colours); i++)
    if (g_str_equal (word, colours[i].name))
      {
        *colour = colours[i].colour;
        return TRUE;
      }
  return FALSE;
}

static gboolean
is_cliff_side (const char *name)
{
  return g_str_has_prefix (name, "cliff") && g_ascii_isdigit (name[strlen ("cliff")]);
}

GsRank
gs_mapper_guess_type (GsTerrain *terrain, const GsPalette *known)
{
  static const char *const sides[] = { "n", "e", "s", "w", "ne", "se", "sw", "nw", NULL };
  static const char *const settlements[] = { "thorp",  "hamlet", "village", "town",   "city",
                                             "house",  "keep",   "tower",   "castle", "fort",
                                             "shrine", "temple", "ruin",    "ruins",  "metropolis",
                                             "inn",    "camp",   "outpost", "law",    "chaos",
                                             NULL };

  g_return_val_if_fail (terrain != NULL && known != NULL, GS_RANK_NONE);

  const char *dash = strrchr (terrain->name, '-');
  const char *last_word = dash != NULL ? dash + 1 : terrain->name;

  if (dash != NULL && g_strv_contains (sides, last_word))
    return GS_RANK_FITTING;
  if (is_cliff_side (terrain->name))
    return GS_RANK_SIDE;
  if (g_strv_contains (settlements, last_word))
    return GS_RANK_SETTLEMENT;
  if (g_str_equal (last_word, "island"))
    return GS_RANK_ISLAND;
  if (!gs_terrain_guess (terrain, known))
    return find_colour (last_word, &terrain->colour) ? GS_RANK_COLOUR : GS_RANK_UNKNOWN;
  return !terrain->blocks_movement && gs_amount_equal (terrain->cost, GS_WHOLE (1))
             ? GS_RANK_GROUND
             : GS_RANK_COSTLY;
}

/* What is painted last is on top, so among costly types that one counts; otherwise the first. */
gboolean
gs_rank_replaces (GsRank later, GsRank earlier)
{
  return later > earlier || later == GS_RANK_COSTLY;
}

char *
gs_mapper_name_settlement (const char *type, const char *cell)
{
  g_return_val_if_fail (type != NULL && cell != NULL, NULL);

  g_autofree char *words = g_strdelimit (g_strdup (type), "-", ' ');

  *words = g_ascii_toupper (*words);
  return g_strconcat (words, " ", cell, NULL);
}
