#include "config.h"

#include "ui/measure/measure-actions.h"

#include "core/answer/result-text.h"
#include "core/answer/roster.h"
#include "core/points/point-input.h"
#include "ui/inputs/bands-dialog.h"
#include "ui/inputs/presets-dialog.h"
#include "ui/inputs/rules-dialog.h"
#include "ui/measure/map-view.h"
#include "ui/measure/piece-actions.h"
#include "ui/widgets/memory.h"
#include "ui/widgets/toasts.h"

#include <glib/gi18n.h>

#define VIEW_KEY "view-options"

static GsDocument *
document_of (gpointer page)
{
  return gs_answers_get_document (gs_measure_page_get_answers (page));
}

static GsScenario *
copy_scenario (gpointer page)
{
  return gs_scenario_copy (gs_document_get_scenario (document_of (page)));
}

/* Goes to the page that the step changes, so that nothing is undone unseen. */
static void
on_undo_or_redo (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  GsDocument *document = document_of (page);
  const GsPointGrid before = gs_document_get_scenario (document)->pattern;

  if (g_str_equal (g_action_get_name (G_ACTION (action)), "undo"))
    gs_document_undo (document);
  else
    gs_document_redo (document);

  const gboolean is_same =
      gs_point_grid_equal (&before, &gs_document_get_scenario (document)->pattern);

  gtk_widget_activate_action (page, "win.page", "s", is_same ? "measure" : "coordinates");
}

static void
on_swap (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  g_autoptr (GsScenario) scenario = copy_scenario (page);

  gs_stops_reverse (scenario->stops);
  gs_document_commit (document_of (page), scenario, NULL);
}

static void
on_step_target (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  g_autoptr (GsScenario) scenario = copy_scenario (page);
  const gboolean goes_on = g_str_equal (g_action_get_name (G_ACTION (action)), "next-target");

  gtk_widget_activate_action (page, "win.page", "s", "measure");
  if (gs_roster_step_target (scenario, goes_on ? 1 : -1))
    gs_document_commit (document_of (page), scenario, NULL);
  else
    gs_show_toast (page, _ ("The start must be one of several pieces"));
}

/* @middle if a walk can halt there, or else the middle one of the last leg's halts. */
static GsCell
find_halt (const GsAnswer *answer, GsCell middle)
{
  const GsRoute *route = answer != NULL ? answer->scene.route : NULL;

  if (route == NULL || route->itinerary == NULL)
    return middle;

  const GArray *stops = answer->scenario->stops;
  const GsMover mover = gs_answer_get_mover (answer);
  g_autoptr (GsMap) map = gs_mover_derive_map (&mover, answer->scenario->map);
  const GsTerrain *terrain = gs_map_get_terrain (map, middle);
  const GsTurn *turns = (const GsTurn *) route->itinerary->data;
  guint step = route->cells->len - 1;
  guint first = 0;

  while (step > 0
         && !gs_cell_equal (g_array_index (route->cells, GsCell, step),
                            g_array_index (stops, GsCell, stops->len - 2)))
    step--;
  while (first < route->itinerary->len && turns[first].last_step <= step)
    first++;
  if (first + 1 >= route->itinerary->len
      || !(terrain->no_halt || terrain->blocks_movement || gs_scene_leaps (&answer->scene)))
    return middle;
  return g_array_index (route->cells, GsCell,
                        turns[(first + route->itinerary->len) / 2 - 1].last_step);
}

/* Halfway along the last leg, where it changes little until it is dragged. */
static void
on_add_waypoint (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  gs_document_forget_move (document_of (page));

  g_autoptr (GsScenario) scenario = copy_scenario (page);
  const GsMap *map = scenario->map;
  g_autoptr (GError) error = NULL;
  const GsTiling *tiling = gs_map_get_tiling (map);
  const GsPoint from = gs_tiling_centre_point (
      tiling, g_array_index (scenario->stops, GsCell, scenario->stops->len - 2));
  const GsPoint to = gs_tiling_centre_point (tiling, gs_stops_get_target (scenario->stops));
  const GsCell middle = gs_map_clamp (
      map, gs_tiling_pick (tiling, (GsPoint){ (from.x + to.x) / 2, (from.y + to.y) / 2 }));
  const GsAnswer *answer = gs_answers_get_results (gs_measure_page_get_answers (page));

  if (gs_stops_add_waypoint (scenario->stops, find_halt (answer, middle), &error))
    gs_document_commit (document_of (page), scenario, NULL);
  else
    gs_show_toast (page, error->message);
}

static void
on_remove_waypoint (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  g_autoptr (GsScenario) scenario = copy_scenario (page);

  if (gs_stops_remove_waypoint (scenario->stops, g_variant_get_uint32 (parameter)))
    gs_document_commit (document_of (page), scenario, NULL);
}

static void
on_turn (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  const char *name = g_action_get_name (G_ACTION (action));

  gs_map_view_turn (GS_MAP_VIEW (gs_measure_page_get_canvas (page)),
                    g_str_equal (name, "turn-clockwise")
                        - g_str_equal (name, "turn-anticlockwise"));
}

static void
on_copy_summary (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (page));
  const char *problem = gs_document_get_problem (document_of (page), NULL);

  /* The key is the same as the entry's own, and selected text comes first. */
  if (GTK_IS_TEXT (focus) && gtk_editable_get_selection_bounds (GTK_EDITABLE (focus), NULL, NULL))
    gtk_widget_activate_action (focus, "clipboard.copy", NULL);
  else if (problem != NULL)
    gs_show_toast (page, problem);
  else
    {
      /* The line is about one pair of stops, which a move and its target are not. */
      gs_document_forget_move (document_of (page));

      g_autofree char *summary =
          gs_results_summarise (gs_document_get_scenario (document_of (page)),
                                gs_answers_get_results (gs_measure_page_get_answers (page)));

      gdk_clipboard_set_text (gtk_widget_get_clipboard (page), summary);
      gs_show_toast (page, _ ("Summary copied"));
    }
}

static void
on_fit (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  gs_canvas_fit (gs_measure_page_get_canvas (page));
}

static void
on_focus_map (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  gtk_widget_activate_action (page, "win.page", "s", "measure");
  gtk_widget_grab_focus (GTK_WIDGET (gs_measure_page_get_canvas (page)));
}

static void
on_edit_rules (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  gs_rules_dialog_present (page, document_of (page));
}

static void
on_edit_bands (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  gs_bands_dialog_present (page, document_of (page));
}

static void
on_manage_presets (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  gs_presets_dialog_present (gs_measure_page_get_preset_row (page));
}

static void
enable (GActionMap *actions, const char *name, gboolean is_enabled)
{
  g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (actions, name)),
                               is_enabled);
}

static void
refresh_enabled (GtkWidget *page)
{
  GtkRoot *window = gtk_widget_get_root (page);
  const gboolean shows = gtk_widget_get_mapped (page);

  if (window == NULL || g_action_map_lookup_action (G_ACTION_MAP (window), "undo") == NULL)
    return;
  enable (G_ACTION_MAP (window), "undo", gs_document_can_undo (document_of (page)));
  enable (G_ACTION_MAP (window), "redo", gs_document_can_redo (document_of (page)));
  enable (G_ACTION_MAP (window), "copy-summary", shows);
}

static void
remember_state (GAction *action)
{
  g_autoptr (GVariant) state = g_action_get_state (action);
  g_autofree char *text = g_variant_print (state, FALSE);

  gs_remember (VIEW_KEY, g_action_get_name (action), text);
}

static void
add_property_action (GActionMap *actions, GsMeasurePage *page, const char *name,
                     gboolean is_remembered)
{
  g_autoptr (GAction) action = G_ACTION (g_property_action_new (name, page, name));

  g_action_map_add_action (actions, action);
  if (!is_remembered)
    return;

  g_autofree char *text = gs_recall (VIEW_KEY, name, "");
  g_autoptr (GVariant) state =
      g_variant_parse (g_action_get_state_type (action), text, NULL, NULL, NULL);

  if (state != NULL)
    g_action_change_state (action, state);
  g_signal_connect (action, "notify::state", G_CALLBACK (remember_state), NULL);
}

void
gs_measure_actions_install (GActionMap *actions, GsMeasurePage *page)
{
  static const GActionEntry entries[] = {
    { "undo", on_undo_or_redo },
    { "redo", on_undo_or_redo },
    { "swap", on_swap },
    { "next-target", on_step_target },
    { "previous-target", on_step_target },
    { "add-waypoint", on_add_waypoint },
    { "remove-waypoint", on_remove_waypoint, "u" },
    { "turn-clockwise", on_turn },
    { "turn-anticlockwise", on_turn },
    { "face-best-way", on_turn },
    { "copy-summary", on_copy_summary },
    { "fit", on_fit },
    { "focus-map", on_focus_map },
    { "edit-rules", on_edit_rules },
    { "edit-bands", on_edit_bands },
    { "manage-presets", on_manage_presets },
  };

  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), page);
  gs_piece_actions_install (actions, page);
  add_property_action (actions, page, "tool", FALSE);
  add_property_action (actions, page, "overlay", TRUE);
  add_property_action (actions, page, "show-labels", TRUE);
  add_property_action (actions, page, "label-cells", TRUE);
  add_property_action (actions, page, "show-details", TRUE);

  g_signal_connect_object (document_of (page), "changed", G_CALLBACK (refresh_enabled), page,
                           G_CONNECT_SWAPPED);
  g_signal_connect_after (page, "map", G_CALLBACK (refresh_enabled), NULL);
  g_signal_connect_after (page, "unmap", G_CALLBACK (refresh_enabled), NULL);
  refresh_enabled (GTK_WIDGET (page));
}
