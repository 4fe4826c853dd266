#include "config.h"

#include "core/answer/overlay-table.h"

#include "core/answer/place-table.h"

#include <glib/gi18n.h>

#define MAX_REACH_TURNS 1000

const GsChoice gs_overlay_choices[] = {
  { "none", N_ ("Route Only") },
  { "bands", N_ ("Bands") },
  GS_OVERLAY_CHOICES,
  { NULL },
};

const GsChoice gs_shown_choices[] = {
  { "route", N_ ("Route") },
  { "bands", N_ ("Range Bands") },
  GS_OVERLAY_CHOICES,
  { "labels", N_ ("Cell Labels") },
  { "legend", N_ ("Legend") },
  { "markers", N_ ("Start and Target") },
  { "rim", N_ ("Numbers on the Rim") },
  { "paces", N_ ("All Paces") },
  { "secrets", N_ ("Secrets") },
  { NULL },
};

#define OVERLAYS(field) GS_FIELD (GsScenario, overlays.field)

const GsSetting gs_overlay_settings[] = {
  { "shown", N_ ("Show"), OVERLAYS (shown), GS_AS_CHOICE (gs_overlay_choices),
    .fallback = "bands" },
  { NULL },
};

const GsSetting gs_place_table_settings[] = {
  { "figure", N_ ("Show"), OVERLAYS (figure), GS_AS_CHOICE (gs_figure_choices),
    .fallback = "distance" },
  { NULL },
};

static gboolean
has_several_paces (gconstpointer owner)
{
  const GsScenario *scenario = owner;

  return scenario->mover->paces->len > 1;
}

static const GsSetting reach_settings[] = {
  { "turns", N_ ("Turns"), OVERLAYS (reach_turns), GS_AS_COUNT (1, MAX_REACH_TURNS),
    .fallback = G_STRINGIFY (GS_DEFAULT_REACH_TURNS) },
  { "all-paces", N_ ("All Paces"), OVERLAYS (shows_all_paces), GS_AS_FLAG, .fallback = "false",
    .applies = has_several_paces },
  { NULL },
};

static void
clear_pace_reach (gpointer data)
{
  const GsPaceReach *each = data;

  gs_reach_free ((GsReach *) each->reach);
}

/* At the pace in force, or at every pace. Returns an array of GsPaceReach. */
static gpointer
find_reach (GsScene *scene, GsBox *box, GCancellable *cancellable, GError **error)
{
  const GsScenario *scenario = scene->scenario;
  const GsCell start = gs_stops_get_start (scenario->stops);
  const gboolean shows_all = scene->shown & GS_SHOW_PACES && has_several_paces (scenario);
  GsMover mover = gs_mover_for_start (scenario->mover, scene->map, start);
  const guint in_force = mover.pace;
  g_autoptr (GArray) reaches = g_array_new (FALSE, FALSE, sizeof (GsPaceReach));

  g_array_set_clear_func (reaches, clear_pace_reach);
  for (guint i = 0; i < (shows_all ? mover.paces->len : 1); i++)
    {
      mover.pace = shows_all ? i : in_force;

      const GsPaceReach each = {
        shows_all ? gs_mover_get_pace (&mover)->name : NULL,
        gs_reach_new (scene->map, &mover, start, scenario->overlays.reach_turns, cancellable,
                      error),
        shows_all && gs_mover_get_pace (&mover)->leaps,
      };

      if (each.reach == NULL)
        return NULL;
      g_array_append_val (reaches, each);
      *box = gs_box_union (*box, gs_layer_get_extent (gs_reach_get_cells (each.reach)));
    }
  scene->reach = g_array_index (reaches, GsPaceReach, shows_all ? in_force : 0).reach;
  scene->cells[GS_OVERLAY_REACH] = gs_reach_get_cells (scene->reach);
  if (shows_all)
    {
      scene->paces = &g_array_index (reaches, GsPaceReach, 0);
      scene->n_paces = reaches->len;
    }
  return g_steal_pointer (&reaches);
}

static gpointer
find_unseen (GsScene *scene, GsBox *box, GCancellable *cancellable, GError **error)
{
  GsLayer *cells = gs_sight_find_hidden (scene->map, gs_stops_get_start (scene->scenario->stops),
                                         *box, cancellable, error);

  scene->cells[GS_OVERLAY_SIGHT] = cells;
  return cells;
}

typedef struct
{
  GsArea shape;
  GsAreaPose pose;
  GsLayer *cells;
} PlacedArea;

static gpointer
find_area (GsScene *scene, GsBox *box, GCancellable *cancellable, GError **error)
{
  const GArray *stops = scene->scenario->stops;
  const GsArea shape = gs_scenario_get_area (scene->scenario);
  GsLayer *cells = gs_area_find_cells (scene->map, stops, &shape, cancellable, error);

  if (cells == NULL)
    return NULL;

  PlacedArea *area = g_new (PlacedArea, 1);

  *area = (PlacedArea){ shape, gs_area_get_pose (&shape, scene->map, stops), cells };
  scene->cells[GS_OVERLAY_AREA] = cells;
  scene->area_shape = &area->shape;
  scene->area_pose = &area->pose;
  scene->is_area_seen =
      gs_area_is_seen (scene->map, &area->pose, gs_stops_get_start (stops), cancellable);
  *box = gs_box_union (*box, gs_layer_get_extent (cells));
  return area;
}

static void
free_area (gpointer data)
{
  PlacedArea *area = data;

  gs_layer_free (area->cells);
  g_free (area);
}

static gpointer
find_territory (GsScene *scene, GsBox *box, GCancellable *cancellable, GError **error)
{
  GsTerritory *territory = gs_territory_new (scene->scenario, cancellable, error);

  if (territory == NULL)
    return NULL;
  scene->territory = territory;
  scene->cells[GS_OVERLAY_TERRITORY] = territory->owners;
  *box = gs_box_union (*box, territory->box);
  return territory;
}

/* A marker goes where its piece does, so what is drawn from it tells where that is hidden. */
static gboolean
start_betrays (const GsScenario *scenario, GsHidden hidden)
{
  return gs_place_is_hidden (gs_scenario_find_place (scenario, 0), hidden);
}

static gboolean
later_stop_betrays (const GsScenario *scenario, GsHidden hidden)
{
  for (guint i = 1; i < scenario->stops->len; i++)
    if (gs_place_is_hidden (gs_scenario_find_place (scenario, i), hidden))
      return TRUE;
  return FALSE;
}

static gboolean
any_stop_betrays (const GsScenario *scenario, GsHidden hidden)
{
  return start_betrays (scenario, hidden) || later_stop_betrays (scenario, hidden);
}

/* By the stops that it takes its place or its direction from. */
static gboolean
area_betrays (const GsScenario *scenario, GsHidden hidden)
{
  const GsArea *area = &scenario->overlays.area;

  if (gs_area_is_aimed (area) && !area->own.has_aim)
    return any_stop_betrays (scenario, hidden);
  if (area->place == GS_AREA_ON_TARGET)
    return later_stop_betrays (scenario, hidden);
  return !(area->place == GS_AREA_ON_CELL && area->own.has_cell)
         && start_betrays (scenario, hidden);
}

/* By having lost a rival, or by lying between stops that betray. */
static gboolean
territory_betrays (const GsScenario *scenario, GsHidden hidden)
{
  g_autoptr (GsScenario) handout = gs_scenario_copy (scenario);

  gs_map_hide (handout->map, hidden);

  g_autoptr (GArray) rivals = gs_rivals_find (handout, NULL);

  return rivals == NULL
         || (g_array_index (rivals, GsRival, 0).is_stop && any_stop_betrays (scenario, hidden));
}

const GsOverlayKind gs_overlay_table[GS_N_OVERLAYS] = {
  [GS_OVERLAY_ROUTE] = { .betrays = any_stop_betrays, .is_exported = TRUE },
  [GS_OVERLAY_BANDS] = { .betrays = start_betrays, .ignores_target = TRUE },
  [GS_OVERLAY_REACH] = { .settings = reach_settings,
                         .find = find_reach,
                         .free = (GDestroyNotify) g_array_unref,
                         .betrays = start_betrays,
                         .ignores_target = TRUE,
                         .is_exported = TRUE },
  [GS_OVERLAY_SIGHT] = { .rule = "grazing-seen",
                         .find = find_unseen,
                         .free = (GDestroyNotify) gs_layer_free,
                         .betrays = any_stop_betrays, /* since its line is drawn with it */
                         .ignores_target = TRUE,
                         .fills_box = TRUE },
  [GS_OVERLAY_AREA] = { .settings = gs_area_settings,
                        .rule = "cut-by-walls",
                        .find = find_area,
                        .free = free_area,
                        .betrays = area_betrays,
                        .is_exported = TRUE },
  [GS_OVERLAY_TERRITORY] = { .find = find_territory,
                             .free = (GDestroyNotify) gs_territory_free,
                             .betrays = territory_betrays,
                             .lingers = TRUE },
};

GsShown
gs_scenario_find_betrayers (const GsScenario *self, GsShown shown, GsHidden hidden)
{
  g_return_val_if_fail (self != NULL, 0);

  GsShown betrayers = any_stop_betrays (self, hidden) ? shown & GS_SHOW_MARKERS : 0;

  for (GsOverlay overlay = 0; overlay < GS_N_OVERLAYS; overlay++)
    if (shown & GS_SHOW (overlay) && gs_overlay_table[overlay].betrays (self, hidden))
      betrayers |= GS_SHOW (overlay);
  return betrayers;
}
