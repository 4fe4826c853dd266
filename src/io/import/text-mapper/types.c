#include "config.h"

#include "io/import/text-mapper/types.h"

#include "io/base/guess.h"

#include <glib/gi18n.h>
#include <string.h>

/* Gridmapper's types, such as door-n, begin with one of these words and end in a side. */
static const struct
{
  const char *words[3];
  GsTerrain feature;
} fittings[] = {
  { { "wall" }, { NC_ ("name", "Wall"), 0x3d3846, { 0, 1 }, TRUE, TRUE } },
  { { "window" }, { NC_ ("name", "Window"), 0x2fa3b5, { 0, 1 }, TRUE, FALSE } },
  { { "curtain" }, { NC_ ("name", "Curtain"), 0x813d9c, { 0, 1 }, FALSE, TRUE } },
  { { "door" }, { NC_ ("name", "Door"), 0xc64600, { 0, 1 }, TRUE, TRUE, .is_door = TRUE } },
  { { "gate" }, { NC_ ("name", "Gate"), 0x986a44, { 0, 1 }, TRUE, .is_door = TRUE } },
  { { "portcullis" }, { NC_ ("name", "Portcullis"), 0x77767b, { 0, 1 }, TRUE, .is_door = TRUE } },
  { { "secret", "concealed" },
    { NC_ ("name", "Secret door"),
      0x5e5c64,
      { 0, 1 },
      TRUE,
      TRUE,
      .is_door = TRUE,
      .is_secret = TRUE } },
};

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
  if (g_str_has_prefix (terrain->name, "cliff")
      && g_ascii_isdigit (terrain->name[strlen ("cliff")]))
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

gboolean
gs_mapper_lay_fitting (GsDraft *draft, GsCell cell, const char *type, gboolean *is_laid,
                       GError **error)
{
  static const char directions[] = "eswn"; /* in the order of a square's sides */

  g_return_val_if_fail (draft != NULL && type != NULL && is_laid != NULL, FALSE);

  const char *dash = strchr (type, '-');

  if (dash == NULL || strlen (dash) != 2 || strchr (directions, dash[1]) == NULL)
    return TRUE;

  g_autofree char *word = g_strndup (type, (gsize) (dash - type));
  const int side = (int) strcspn (directions, dash + 1);

  for (gsize i = 0; i < G_N_ELEMENTS (fittings); i++)
    if (g_strv_contains (fittings[i].words, word))
      {
        const guint16 first = gs_map_get_edge (draft->map, cell, side);
        const gboolean is_taken =
            first != 0 && !gs_palette_get (draft->map->features, first)->is_way;

        *is_laid = TRUE;

        /* The cell beyond may have put a door into this wall. */
        return (g_str_equal (word, "wall") && is_taken)
               || gs_draft_set_edge (draft, cell, side, &fittings[i].feature, error);
      }
  return TRUE;
}
