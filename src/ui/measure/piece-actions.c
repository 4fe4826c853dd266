#include "config.h"

#include "ui/measure/piece-actions.h"

#include "core/map/pieces.h"
#include "io/spreadsheet/piece-list.h"
#include "ui/measure/map-view.h"
#include "ui/tools/picking.h"
#include "ui/widgets/questions.h"
#include "ui/widgets/toasts.h"

#include <glib/gi18n.h>

static GsDocument *
document_of (GsMeasurePage *page)
{
  return gs_place_form_get_document (gs_measure_page_get_place_form (page));
}

static gboolean
find_pointer (GsMeasurePage *page, GsToolInput *input)
{
  return gs_map_view_find_pointer (GS_MAP_VIEW (gs_measure_page_get_canvas (page)), input);
}

/* The one that is pointed at, or else selected with the Pieces tool, or else the start's. With
 * none, it says so. */
static const GsPlace *
find_piece (GsMeasurePage *page)
{
  const GsScenario *scenario = gs_document_get_scenario (document_of (page));
  const GsPlace *selected = gs_place_form_get_place (gs_measure_page_get_place_form (page));
  GsToolInput input;
  const GsPlace *piece = find_pointer (page, &input) ? gs_pick_piece (scenario, &input) : NULL;
  g_autofree char *tool = NULL;

  g_object_get (page, "tool", &tool, NULL);
  if (piece == NULL && g_str_equal (tool, "pieces") && selected != NULL
      && gs_place_is_piece (selected))
    piece = selected;
  if (piece == NULL)
    piece = gs_scenario_find_start_piece (scenario);
  if (piece == NULL)
    gs_show_toast (GTK_WIDGET (page), _ ("Choose a piece first"));
  return piece;
}

static void
on_duplicate (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  const GsPlace *piece = find_piece (page);
  GsToolInput input;

  if (piece != NULL)
    gs_place_form_duplicate (gs_measure_page_get_place_form (page), piece,
                             find_pointer (page, &input) ? input.cell : piece->cell, page);
}

/* The parameter is "all", "team" or "piece". */
static void
on_copy (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  const char *which = g_variant_get_string (parameter, NULL);
  const GsScenario *scenario = gs_document_get_scenario (document_of (page));
  g_autoptr (GArray) pieces = gs_places_list_pieces (scenario->map->places);
  const gboolean takes_all = g_str_equal (which, "all");
  const GsPlace *chosen = takes_all ? NULL : find_piece (page);

  if (pieces->len == 0)
    gs_show_toast (page, _ ("The map has no pieces"));
  for (guint i = pieces->len; i > 0 && !takes_all; i--)
    if (!(g_str_equal (which, "team") ? gs_places_are_allies : gs_place_is) (
            chosen, &g_array_index (pieces, GsPlace, i - 1)))
      g_array_remove_index (pieces, i - 1);
  if (pieces->len == 0)
    return;

  g_autofree char *rows = gs_piece_list_write (scenario, pieces);
  g_autofree char *news =
      g_strdup_printf (ngettext ("%u piece copied", "%u pieces copied", pieces->len), pieces->len);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (page), rows);
  gs_show_toast (page, news);
}

/* What was guessed or left out is too much for a toast. */
static void
report (GtkWidget *page, guint count, GPtrArray *warnings)
{
  g_autofree char *news =
      g_strdup_printf (ngettext ("%u piece added", "%u pieces added", count), count);

  gs_show_toast_with_action (page, news, _ ("_Undo"), "win.undo");
  if (warnings->len == 0)
    return;

  g_autoptr (GString) body = g_string_new (warnings->pdata[0]);

  for (guint i = 1; i < warnings->len; i++)
    g_string_append_printf (body, "\n\n%s", (const char *) warnings->pdata[i]);
  gs_show_error (page, news, body->str);
}

static GsCell
find_middle (GsMeasurePage *page, const GsMap *map)
{
  const GsViewport *viewport = gs_canvas_get_viewport (gs_measure_page_get_canvas (page));
  const GsPoint pixel = { viewport->width / 2.0, viewport->height / 2.0 };

  return gs_tiling_pick (gs_map_get_tiling (map), gs_viewport_pixel_to_point (viewport, pixel));
}

/* The parameter is the rows. */
static void
on_add (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  const GsScenario *before = gs_document_get_scenario (document_of (page));
  const guint n_before = gs_places_count_pieces (before->map->places);
  g_autoptr (GError) error = NULL;
  GsToolInput input;
  const GsCell cell = find_pointer (page, &input) ? input.cell : find_middle (page, before->map);
  g_autoptr (GsOpenedMap) added =
      gs_piece_list_add (g_variant_get_string (parameter, NULL), before, cell, &error);

  gtk_widget_activate_action (page, "win.page", "s", "measure");
  if (added == NULL)
    {
      gs_show_toast (page, error->message);
      return;
    }
  gs_document_commit (document_of (page), added->scenario, NULL);
  report (page, gs_places_count_pieces (added->scenario->map->places) - n_before, added->warnings);
}

void
gs_piece_actions_install (GActionMap *actions, GsMeasurePage *page)
{
  static const GActionEntry entries[] = {
    { "duplicate-piece", on_duplicate },
    { "copy-pieces", on_copy, "s" },
    { "add-pieces", on_add, "s" },
  };

  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), page);
}
