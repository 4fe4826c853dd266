#include "config.h"

#include "core/answer/table-text.h"

#include "core/answer/card.h"
#include "core/base/words.h"

#include <glib/gi18n.h>

const char *
gs_figure_get_unit (const GsScenario *scenario, GsFigure figure)
{
  g_return_val_if_fail (scenario != NULL, NULL);

  return figure != GS_FIGURE_TURNS && scenario->mover->shown != GS_MOVEMENT_SHOWN_POINTS
             ? scenario->map->unit
             : NULL;
}

/* Such a cost is the open ground that takes as long, as a speed is. */
static gboolean
is_open_ground (const GsScenario *scenario, GsFigure figure)
{
  return figure == GS_FIGURE_COST && scenario->mover->shown == GS_MOVEMENT_SHOWN_TURNS;
}

GsAmount
gs_figure_get_scale (const GsScenario *scenario, GsFigure figure)
{
  if (gs_figure_get_unit (scenario, figure) == NULL)
    return GS_WHOLE (1);
  return is_open_ground (scenario, figure)
             ? gs_amount_divide (scenario->map->cell_size, scenario->mover->action_cost)
             : scenario->map->cell_size;
}

GsTableEntry
gs_place_table_get_scaled (const GsPlaceTable *table, guint from, guint to, GsAmount scale)
{
  GsTableEntry entry = *gs_place_table_get_entry (table, from, to);

  entry.distance = gs_amount_multiply (entry.distance, scale);
  if (entry.journey.is_found)
    entry.journey.cost = gs_amount_multiply (entry.journey.cost, scale);
  return entry;
}

char *
gs_figure_to_title (const GsScenario *scenario, GsFigure figure)
{
  g_return_val_if_fail (scenario != NULL, NULL);

  return figure == GS_FIGURE_TURNS ? gs_turn_word_to_plural_title (scenario->mover->turn_word)
                                   : g_strdup (_ (gs_figure_choices[figure].title));
}

static char *
name_figure (const GsScenario *scenario, GsFigure figure)
{
  const char *unit = gs_figure_get_unit (scenario, figure);
  g_autofree char *title = gs_figure_to_title (scenario, figure);

  if (is_open_ground (scenario, figure))
    /* Translators: a unit, such as "mi". */
    return g_strdup_printf (_ ("Cost in %s of open ground"), unit);
  if (unit != NULL)
    /* Translators: such as "Distance in ft". */
    return g_strdup_printf (C_ ("figure", "%s in %s"), title, unit);
  if (figure == GS_FIGURE_TURNS)
    return g_steal_pointer (&title);
  if (figure == GS_FIGURE_COST)
    return g_strdup (_ ("Cost in MP"));
  if (scenario->map->grid == GS_GRID_SQUARE)
    return g_strdup (_ ("Distance in squares"));
  return g_strdup (scenario->map->grid == GS_GRID_TRIANGLE ? _ ("Distance in triangles")
                                                           : _ ("Distance in hexes"));
}

char *
gs_figure_describe (const GsScenario *scenario, GsFigure figure)
{
  g_return_val_if_fail (scenario != NULL, NULL);

  const GsPace *pace = gs_mover_get_pace (scenario->mover);
  g_autofree char *name = name_figure (scenario, figure);
  GString *text = g_string_new (NULL);

  /* Translators: what a table holds, such as "Days". */
  g_string_printf (text, _ ("%s, from row to column"), name);
  if (figure != GS_FIGURE_DISTANCE && pace != NULL)
    gs_append_part (text, g_strdup (gs_name_to_display (pace->name)));
  return g_string_free (text, FALSE);
}
