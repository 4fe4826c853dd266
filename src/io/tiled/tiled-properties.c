#include "io/tiled/tiled-properties.h"

#include "core/base/amount-text.h"
#include "core/base/error.h"

#include <float.h>
#include <math.h>
#include <string.h>

const char *const gs_tiled_kept_options[] = { "coords", "labels",    "row-first",
                                              "size",   "diagonals", NULL };

static gboolean
name_matches (const char *name, const char *wanted)
{
  for (;; name++, wanted++)
    {
      name += strspn (name, " -_.");
      wanted += strspn (wanted, "-");
      if (g_ascii_tolower (*name) != *wanted)
        return FALSE;
      if (*name == '\0')
        return TRUE;
    }
}

static const char *
find_one (const GsTiledNode *owner, const char *name)
{
  const GsTiledNode *list = gs_tiled_node_find (owner, "properties");

  for (const GsTiledNode *node = list != NULL ? list->first_child : NULL; node != NULL;
       node = node->next)
    {
      const char *value = NULL;

      if (node->first_child != NULL)
        value = find_one (node, name);
      else if (name_matches (gs_tiled_node_get (node, "name", ""), name))
        value = gs_tiled_node_get (node, "value", node->text != NULL ? node->text->str : NULL);
      if (value != NULL && value[strspn (value, " \t\n")] != '\0')
        return value;
    }
  return NULL;
}

const char *
gs_tiled_find_property (const GsTiledNode *owner, const char *const *names)
{
  const char *value = NULL;

  for (; *names != NULL && value == NULL; names++)
    value = find_one (owner, *names);
  return value;
}

/* The simplest fraction within @tolerance of @value, by continued fractions. */
static gboolean
find_fraction (double value, double tolerance, GsAmount *fraction)
{
  double numerators[2] = { 0, 1 };
  double denominators[2] = { 1, 0 };

  for (double rest = value; isfinite (rest);)
    {
      const double whole = floor (rest);
      const double numerator = whole * numerators[1] + numerators[0];
      const double denominator = whole * denominators[1] + denominators[0];

      if (denominator > GS_MAX_DENOMINATOR)
        break;
      if (fabs (numerator / denominator - value) <= tolerance * value)
        {
          *fraction = gs_amount_new ((gint64) numerator, (gint64) denominator);
          return TRUE;
        }
      numerators[0] = numerators[1];
      denominators[0] = denominators[1];
      numerators[1] = numerator;
      denominators[1] = denominator;
      rest = 1 / (rest - whole);
    }
  return FALSE;
}

/* Tiled's costs are floating-point numbers, in which a third is 0.3333333333333333. */
static GsTileCost
read_cost (const char *text, GsTerrain *terrain)
{
  char *end = NULL;
  const double value = g_ascii_strtod (text, &end);
  GsAmount cost;

  if (*end != '\0' || value == 0 || isnan (value))
    {
      if (!gs_cost_parse (text, FALSE, &cost, NULL))
        return GS_TILE_COST_UNUSABLE;
    }
  else if (value < 0 || value > GS_MAX_COST)
    {
      terrain->blocks_movement = TRUE;
      return GS_TILE_COST_UNUSABLE;
    }
  else if (!find_fraction (value, 2 * DBL_EPSILON, &cost) && !find_fraction (value, 1e-6, &cost))
    return GS_TILE_COST_UNUSABLE;

  terrain->cost = cost;
  terrain->blocks_movement = FALSE;
  terrain->blocks_sight = FALSE;
  return GS_TILE_COST_GIVEN;
}

/* Sets @flag if @tile has one of @names, or one of @opposites. Returns whether it does. */
static gboolean
read_flag (const GsTiledNode *tile, const char *const *names, const char *const *opposites,
           gboolean *flag)
{
  const char *straight = gs_tiled_find_property (tile, names);
  const char *value = straight != NULL ? straight : gs_tiled_find_property (tile, opposites);

  if (value == NULL)
    return FALSE;

  const gboolean is_true = g_ascii_strcasecmp (value, "true") == 0 || g_str_equal (value, "1");

  if (!is_true && g_ascii_strcasecmp (value, "false") != 0 && !g_str_equal (value, "0"))
    return FALSE;
  *flag = is_true == (straight != NULL);
  return TRUE;
}

GsTileCost
gs_tile_read_rules (const GsTiledNode *tile, GsTerrain *terrain)
{
  static const char *const costs[] = { "move-cost",    "movement-cost", "walk-cost", "travel-cost",
                                       "terrain-cost", "path-cost",     "cost",      NULL };
  static const char *const blocked[] = { "blocks-movement", "blocked",   "impassable", "solid",
                                         "collides",        "collision", NULL };
  static const char *const open[] = { "walkable", "passable", NULL };
  static const char *const opaque[] = { "blocks-sight", "opaque", NULL };
  static const char *const transparent[] = { "transparent", NULL };
  const char *text = gs_tiled_find_property (tile, costs);
  const GsTileCost cost = text != NULL ? read_cost (text, terrain) : GS_TILE_COST_ABSENT;

  read_flag (tile, opaque, transparent, &terrain->blocks_sight);
  if (!read_flag (tile, blocked, open, &terrain->blocks_movement))
    return cost;
  if (terrain->blocks_movement)
    return GS_TILE_COST_GIVEN;

  /* That a flower does not collide says nothing of the wall behind it. */
  return cost == GS_TILE_COST_ABSENT && gs_tiled_find_property (tile, open) != NULL
             ? GS_TILE_COST_OPEN
             : cost;
}

gboolean
gs_tile_read_colour (const GsTiledNode *tile, guint32 *colour)
{
  static const char *const names[] = { "colour", "color", NULL };
  const char *text = gs_tiled_find_property (tile, names);
  guint64 value;

  if (text == NULL || *text != '#' || (strlen (text) != 7 && strlen (text) != 9)
      || !g_ascii_string_to_unsigned (text + 1, 16, 0, G_MAXUINT32, &value, NULL))
    return FALSE;
  *colour = (guint32) value & 0xffffff;
  return TRUE;
}
