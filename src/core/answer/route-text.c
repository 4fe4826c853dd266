#include "config.h"

#include "core/answer/route-text.h"

#include "core/base/amount-text.h"
#include "core/base/words.h"

#include <glib/gi18n.h>

/* A price for each that is less even than this is an average, and the total says more. */
#define MAX_PRICE_DENOMINATOR 100

static char *
name_cells (const GsMap *map, const GsTerrain *entry, GsAmount count)
{
  g_autofree char *figure = gs_amount_to_display (count);
  const char *name = gs_name_to_display (entry->name);
  const gulong n = gs_amount_to_plural (count);

  if (gs_terrain_is_named_after_cost (entry))
    return gs_cells_to_display (gs_map_get_tiling (map), count, NULL);
  if (map->grid == GS_GRID_SQUARE)
    /* Translators: a number and a terrain, such as "4 Clear squares". */
    return g_strdup_printf (ngettext ("%s %s square", "%s %s squares", n), figure, name);
  if (map->grid == GS_GRID_TRIANGLE)
    return g_strdup_printf (ngettext ("%s %s triangle", "%s %s triangles", n), figure, name);
  return g_strdup_printf (ngettext ("%s %s hex", "%s %s hexes", n), figure, name);
}

static char *
name_charge (const GsMap *map, const GsCharge *charge)
{
  g_autofree char *count = gs_count_to_display (charge->count);
  const gulong n = gs_amount_to_plural (GS_WHOLE (charge->count));

  switch (charge->kind)
    {
    case GS_CHARGE_TERRAIN:
      return name_cells (map, gs_palette_get (map->terrains, charge->id), charge->length);
    case GS_CHARGE_WAY:
      return name_cells (map, gs_palette_get (map->features, charge->id), charge->length);
    case GS_CHARGE_EDGE:
      /* Translators: a number and an edge feature, such as "2 River crossings". */
      return g_strdup_printf (
          ngettext ("%s %s crossing", "%s %s crossings", n), count,
          gs_name_to_display (gs_palette_get (map->features, charge->id)->name));
    case GS_CHARGE_CLIMB:
      return g_strdup_printf (ngettext ("%s level up", "%s levels up", n), count);
    case GS_CHARGE_DESCENT:
      break;
    }
  return g_strdup_printf (ngettext ("%s level down", "%s levels down", n), count);
}

static void
append_charge (GString *text, const GsMap *map, const GsCharge *charge)
{
  const GsAmount quantity =
      charge->length.numerator > 0 ? charge->length : GS_WHOLE (charge->count);
  const GsAmount price = gs_amount_divide (charge->cost, quantity);
  g_autofree char *what = name_charge (map, charge);
  g_autofree char *each = gs_amount_to_display (price);
  g_autofree char *total = gs_points_to_display (charge->cost);

  g_string_append_printf (text, "%s%s", text->len > 0 ? " + " : "", what);
  if (gs_amount_equal (charge->cost, quantity))
    return;
  if (!price.is_rounded && price.denominator <= MAX_PRICE_DENOMINATOR)
    g_string_append_printf (text, " × %s", each);
  else
    g_string_append_printf (text, " (%s)", total);
}

char *
gs_route_explain_cost (const GsRoute *route, const GsMap *map)
{
  g_return_val_if_fail (route != NULL && route->outcome == GS_ROUTE_FOUND && map != NULL, NULL);

  if (route->steps == 0)
    return g_strdup (_ ("Already there"));

  GString *text = g_string_new (NULL);

  for (guint i = 0; i < route->charges->len; i++)
    append_charge (text, map, &g_array_index (route->charges, GsCharge, i));
  return g_string_free (text, FALSE);
}
