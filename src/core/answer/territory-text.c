#include "config.h"

#include "core/answer/territory-text.h"

#include "core/answer/table-text.h"
#include "core/base/amount-text.h"
#include "core/base/unit.h"
#include "core/base/words.h"

#include <glib/gi18n.h>

char *
gs_rival_share_to_display (const GsRival *rival)
{
  g_return_val_if_fail (rival != NULL, NULL);

  g_autofree char *count = gs_count_to_display (rival->n_cells);

  /* Translators: a cell, and how many cells one who starts there gets to first. */
  return g_strdup_printf (rival->is_unnamed ? _ ("From %s: %s") : _ ("%s: %s"), rival->name, count);
}

char *
gs_territory_shares_to_display (const GsTerritory *territory)
{
  g_return_val_if_fail (territory != NULL, NULL);

  g_autofree char *contested = gs_count_to_display (territory->n_contested);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < territory->rivals->len; i++)
    {
      g_autofree char *share =
          gs_rival_share_to_display (&g_array_index (territory->rivals, GsRival, i));

      g_string_append_printf (text, "%s · ", share);
    }
  /* Translators: a number of cells that several get to equally soon. */
  g_string_append_printf (text,
                          ngettext ("%s contested", "%s contested",
                                    gs_amount_to_plural (GS_WHOLE (territory->n_contested))),
                          contested);
  return g_string_free (text, FALSE);
}

static char *
describe_lead (const GsTerritory *territory, GsAmount lead, const GsScenario *scenario)
{
  const char *unit = gs_figure_get_unit (scenario, GS_FIGURE_COST);

  if (territory->is_by_turns)
    return gs_turns_to_display (scenario->mover->turn_word, lead.numerator);
  if (unit == NULL)
    return gs_points_to_display (lead);
  return gs_length_to_display (
      gs_amount_multiply (lead, gs_figure_get_scale (scenario, GS_FIGURE_COST)), unit);
}

char *
gs_race_to_display (const GsTerritory *territory, const GsRace *race, const GsScenario *scenario)
{
  g_return_val_if_fail (territory != NULL && race != NULL && scenario != NULL, NULL);

  const char *first = gs_territory_get_name (territory, race->owner);

  if (race->owner == GS_TERRITORY_CONTESTED)
    /* Translators: a place that several get to equally soon. */
    return g_strdup_printf (_ ("%s: a tie"), race->name);
  if (first == NULL)
    /* Translators: a place that nobody gets to. */
    return g_strdup_printf (_ ("%s: nobody"), race->name);
  if (!race->has_runner_up)
    /* Translators: a place, and the only one who gets to it. */
    return g_strdup_printf (_ ("%s: only %s"), race->name, first);

  g_autofree char *lead = describe_lead (territory, race->lead, scenario);

  /* Translators: a place, who gets there first, and the lead: "Mine: Red by 2 turns". */
  return g_strdup_printf (_ ("%s: %s by %s"), race->name, first, lead);
}
