#include "config.h"

#include "ui/tools/pieces-tool.h"

#include "core/map/pieces.h"
#include "ui/tools/picking.h"

#include <glib/gi18n.h>

struct _GsPiecesTool
{
  GsTool parent_instance;

  GsPlaceForm *form;

  /* Of the drag under way. Each of its steps starts from @before, so that no marker on the way is
   * picked up. */
  GsScenario *before;
  const GsPlace *held; /* as @before has it */
  GsCell cell;         /* the last one where it had room */
  GsToolInput pressed;
  gboolean renames; /* the press is on what was selected already, and has not left its cell */
};

G_DEFINE_FINAL_TYPE (GsPiecesTool, gs_pieces_tool, GS_TYPE_TOOL)

static char *
gs_pieces_tool_get_hint (GsTool *tool, const char **tip)
{
  *tip = gs_place_form_get_place (GS_PIECES_TOOL (tool)->form) != NULL
             ? _ ("Drag it, or Shift+click where it should go")
             : _ ("Click one to edit it, or drag it");
  return g_strdup (_ ("Click a cell to add a place or a piece"));
}

static gboolean
is_selected (GsPiecesTool *self, const GsPlace *place)
{
  return gs_place_is (place, gs_place_form_get_place (self->form));
}

static void
move_selected (GsPiecesTool *self, GsCell cell)
{
  GsTool *tool = GS_TOOL (self);
  g_autoptr (GsScenario) scenario = gs_scenario_copy (gs_tool_get_scenario (tool));
  const GsPlaceEdit *selected = gs_form_model_get_owner (GS_FORM_MODEL (self->form));
  GsPlaceEdit edit = { scenario, selected->cell, selected->depth };
  g_autoptr (GError) error = NULL;

  if (!gs_place_edit_move (&edit, cell, &error))
    gs_tool_emit_failed (tool, error->message);
  gs_document_commit (gs_tool_get_document (tool), scenario, NULL);
  gs_place_form_select (self->form, gs_place_edit_get (&edit));
}

static void
gs_pieces_tool_click (GsTool *tool, const GsToolInput *input)
{
  GsPiecesTool *self = GS_PIECES_TOOL (tool);
  const GsPlace *place = gs_pick_place (gs_tool_get_scenario (tool), input);

  if (input->is_shifted && gs_place_form_get_place (self->form) != NULL)
    move_selected (self, input->cell);
  else if (!input->is_keyboard && gs_tool_toggle_door (tool, input))
    return;
  else if (place != NULL && !is_selected (self, place))
    gs_place_form_select (self->form, place);
  else
    gs_tool_ask_for_name (tool, input);
}

static gboolean
gs_pieces_tool_press (GsTool *tool, const GsToolInput *input)
{
  GsPiecesTool *self = GS_PIECES_TOOL (tool);
  const GsPlace *place = gs_pick_place (gs_tool_get_scenario (tool), input);

  if (place == NULL || input->is_shifted || gs_tool_find_door (tool, input) >= 0)
    return FALSE;
  g_clear_pointer (&self->before, gs_scenario_free);
  self->before = gs_scenario_copy (gs_tool_get_scenario (tool));
  self->held = gs_pick_place (self->before, input);
  self->cell = place->cell;
  self->pressed = *input;
  self->renames = is_selected (self, place);
  gs_place_form_select (self->form, place);
  return TRUE;
}

/* An undo in mid-drag, or another map, leaves it somewhere else. */
static gboolean
still_holds (GsPiecesTool *self)
{
  GsPlace place = *self->held;

  place.cell = self->cell;
  return gs_places_find_depth (gs_tool_get_map (GS_TOOL (self))->places, &place) >= 0;
}

static void
gs_pieces_tool_drag (GsTool *tool, const GsToolInput *input)
{
  GsPiecesTool *self = GS_PIECES_TOOL (tool);
  const GsCell cell =
      gs_drag_place (gs_tool_get_map (tool), self->held, self->pressed.cell, input->cell);

  self->renames &= gs_cell_equal (input->cell, self->pressed.cell);
  if (gs_cell_equal (cell, self->cell) || !still_holds (self))
    return;

  g_autoptr (GsScenario) scenario = gs_scenario_copy (self->before);
  GsPlaceEdit edit = { scenario, self->held->cell,
                       (guint) gs_places_find_depth (scenario->map->places, self->held) };

  if (!gs_place_edit_move (&edit, cell, NULL))
    return;
  self->cell = cell;
  gs_document_commit (gs_tool_get_document (tool), scenario, "drag-place");
  gs_place_form_select (self->form, gs_place_edit_get (&edit));
}

static void
gs_pieces_tool_release (GsTool *tool)
{
  GsPiecesTool *self = GS_PIECES_TOOL (tool);

  self->held = NULL;
  g_clear_pointer (&self->before, gs_scenario_free);
  gs_tool_end_drag (tool);
  if (self->renames)
    gs_tool_ask_for_name (tool, &self->pressed);
}

/* The right button names a cell here as it does while measuring, so only the key deletes. */
static void
gs_pieces_tool_erase (GsTool *tool, const GsToolInput *input)
{
  GsPiecesTool *self = GS_PIECES_TOOL (tool);
  const GsPlace *place = gs_pick_place (gs_tool_get_scenario (tool), input);

  if (!input->is_keyboard)
    gs_tool_ask_for_name (tool, input);
  else if (place != NULL)
    {
      gs_place_form_select (self->form, place);
      gs_place_form_delete (self->form);
    }
}

static void
gs_pieces_tool_draw (GsTool *tool, cairo_t *cr, const GsViewport *viewport, const GsTheme *theme)
{
  const GsPlace *place = gs_place_form_get_place (GS_PIECES_TOOL (tool)->form);
  const GsTiling *tiling = gs_tool_get_tiling (tool);

  if (place == NULL)
    return;

  const GsFootprint footprint =
      gs_map_get_piece_footprint (gs_tool_get_map (tool), place, place->cell);

  gs_paint_cell_highlight (cr, tiling, viewport, theme, footprint.cells, footprint.count,
                           GS_HIGHLIGHT_SELECTED);
}

static const GsPlace *
gs_pieces_tool_get_place (GsTool *tool)
{
  return gs_place_form_get_place (GS_PIECES_TOOL (tool)->form);
}

GsTool *
gs_pieces_tool_new (GsPlaceForm *form)
{
  g_return_val_if_fail (GS_IS_PLACE_FORM (form), NULL);

  GsPiecesTool *self = gs_tool_new (GS_TYPE_PIECES_TOOL, gs_place_form_get_document (form));

  self->form = g_object_ref (form);
  g_signal_connect_object (form, "notify::owner", G_CALLBACK (gs_tool_emit_changed), self,
                           G_CONNECT_SWAPPED);
  return GS_TOOL (self);
}

static void
gs_pieces_tool_finalize (GObject *object)
{
  g_clear_pointer (&GS_PIECES_TOOL (object)->before, gs_scenario_free);
  g_object_unref (GS_PIECES_TOOL (object)->form);
  G_OBJECT_CLASS (gs_pieces_tool_parent_class)->finalize (object);
}

static void
gs_pieces_tool_class_init (GsPiecesToolClass *klass)
{
  GsToolClass *tool_class = GS_TOOL_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gs_pieces_tool_finalize;
  tool_class->get_hint = gs_pieces_tool_get_hint;
  tool_class->press = gs_pieces_tool_press;
  tool_class->drag = gs_pieces_tool_drag;
  tool_class->release = gs_pieces_tool_release;
  tool_class->click = gs_pieces_tool_click;
  tool_class->erase = gs_pieces_tool_erase;
  tool_class->draw = gs_pieces_tool_draw;
  tool_class->draw_pointer = gs_tool_draw_door_or_piece;
  tool_class->get_place = gs_pieces_tool_get_place;
  tool_class->turns_arrows = TRUE;
}

static void
gs_pieces_tool_init (GsPiecesTool *self)
{
}
