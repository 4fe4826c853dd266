#include "config.h"

#include "core/answer/overlay-table.h"

#include "core/answer/place-table.h"

#include <glib/gi18n.h>

#define MAX_REACH_TURNS 1000

G_STATIC_ASSERT (GS_MAX_TICKS >= GS_MAX_TABLE_PLACES);

const GsChoice gs_overlay_choices[] = { { "none" }, { "bands" },     { "reach" }, { "sight" },
                                        { "area" }, { "territory" }, { NULL } };

#define OVERLAYS(field) GS_FIELD (GsScenario, overlays.field)

const GsSetting gs_overlay_settings[] = {
  { "shown", N_ ("Show"), OVERLAYS (shown), GS_AS_CHOICE (gs_overlay_choices),
    .fallback = "bands" },
  { NULL },
};

const GsSetting gs_reach_settings[] = {
  { "turns", N_ ("Turns"), OVERLAYS (reach_turns), GS_AS_COUNT (1, MAX_REACH_TURNS),
    .fallback = G_STRINGIFY (GS_DEFAULT_REACH_TURNS) },
  { "all-paces", N_ ("All Paces"), OVERLAYS (shows_all_paces), GS_AS_FLAG, .fallback = "false" },
  { NULL },
};

const GsSetting gs_place_table_settings[] = {
  { "figure", N_ ("Show"), OVERLAYS (figure), GS_AS_CHOICE (gs_figure_choices),
    .fallback = "distance" },
  { NULL },
};

GsQuestion
gs_question_for_overlay (const GsScenario *scenario)
{
  g_return_val_if_fail (scenario != NULL, (GsQuestion){ 0 });

  const GsOverlays *overlays = &scenario->overlays;

  switch (overlays->shown)
    {
    case GS_OVERLAY_REACH:
      return (GsQuestion){ GS_ASK_REACH | (overlays->shows_all_paces ? GS_ASK_PACE_REACHES : 0),
                           .turns = overlays->reach_turns };
    case GS_OVERLAY_SIGHT:
      return (GsQuestion){ gs_map_blocks_sight (scenario->map) ? GS_ASK_HIDDEN : 0,
                           .block = GS_BOX_EMPTY };
    case GS_OVERLAY_AREA:
      return (GsQuestion){ GS_ASK_AREA, .area = gs_scenario_get_area (scenario) };
    case GS_OVERLAY_TERRITORY:
      return (GsQuestion){ GS_ASK_TERRITORY, .rivals = gs_rivals_list_ticked (scenario) };
    case GS_OVERLAY_NONE:
    case GS_OVERLAY_BANDS:
      break;
    }
  return (GsQuestion){ 0 };
}

/* With NULL @ticks, of all. */
static GArray *
list_cells (const GArray *places, const GsTicks *ticks)
{
  GArray *cells = g_array_new (FALSE, FALSE, sizeof (GsCell));

  for (guint i = 0; i < places->len; i++)
    if (ticks == NULL || gs_ticks_contain (ticks, g_array_index (places, GsPlace, i).name))
      g_array_append_val (cells, g_array_index (places, GsPlace, i).cell);
  return cells;
}

GArray *
gs_scenario_list_table_cells (const GsScenario *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  g_autoptr (GArray) places = gs_map_list_places (self->map);
  g_autoptr (GArray) ticked = list_cells (places, &self->overlays.places);

  return ticked->len > 0 ? g_steal_pointer (&ticked) : list_cells (places, NULL);
}
