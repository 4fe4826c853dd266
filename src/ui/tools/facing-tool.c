#include "config.h"

#include "ui/tools/facing-tool.h"

#include "core/base/words.h"
#include "core/map/facing.h"
#include "core/map/pieces.h"
#include "paint/map/arrows.h"
#include "paint/map/tokens.h"

#include <glib/gi18n.h>

/* In pixels: an arrow is easier to hit than it is large, and a hand shakes a little in a click. */
#define SLACK 3

struct _GsFacingTool
{
  GsTool parent_instance;

  GsAnswers *answers;
  GsCell subject;

  /* Of the drag under way. */
  gboolean is_held;
  gboolean has_moved;
  GsCell cell;
  GsFacing before;
  GsPoint pressed;
  GsPoint pivot;
};

G_DEFINE_FINAL_TYPE (GsFacingTool, gs_facing_tool, GS_TYPE_TOOL)

/* That of the piece on @cell, or else of the start. */
static void
set_facing (GsTool *tool, GsCell cell, GsFacing facing, const char *gesture)
{
  g_autoptr (GsScenario) scenario = gs_scenario_copy (gs_tool_get_scenario (tool));

  /* An undo in mid-drag can take the piece away, or change the grid. */
  if (gs_facing_check (scenario->map, facing, NULL)
      && (gs_map_find_piece (scenario->map, cell) != NULL
          || gs_cell_equal (cell, gs_stops_get_start (scenario->stops))))
    gs_scenario_set_facing (scenario, cell, facing);
  gs_document_commit (gs_tool_get_document (tool), scenario, gesture);
}

gboolean
gs_facing_tool_assist (GsFacingTool *self, GsTool *tool, const GsCell *cursor)
{
  g_return_val_if_fail (GS_IS_FACING_TOOL (self) && GS_IS_TOOL (tool), FALSE);

  const GsToolClass *tool_class = GS_TOOL_GET_CLASS (tool);
  const GsScenario *scenario = gs_tool_get_scenario (tool);
  const GsPlace *piece = cursor != NULL ? gs_map_find_piece (scenario->map, *cursor) : NULL;

  if (piece == NULL && tool_class->get_place != NULL)
    piece = tool_class->get_place (tool);
  self->subject =
      piece != NULL && piece->team != NULL ? piece->cell : gs_stops_get_start (scenario->stops);
  return tool_class->turns_arrows && gs_mover_has_facing (scenario->mover, scenario->map);
}

static gboolean
is_within (GsDisc disc, GsPoint pixel, double slack)
{
  return gs_point_distance (disc.centre, pixel) <= disc.radius + slack;
}

/* Markers and pieces are dragged themselves, wherever an arrow may reach. */
static gboolean
is_on_marker_or_piece (const GsPass *pass, GsCell cell, GsPoint pixel)
{
  const GsPlace *piece = gs_map_find_piece (pass->map, cell);

  for (guint i = 0; i < pass->stops->len; i++)
    if (is_within (gs_marker_locate (pass, i), pixel, 0))
      return TRUE;
  return piece != NULL && is_within (gs_token_locate (pass, piece), pixel, 0);
}

/* @cell gets that of the arrow's owner. An arrow reaches no further than the next cell. */
static gboolean
find_arrow (GsFacingTool *self, const GsToolInput *input, GsCell *cell)
{
  const GsScene scene = gs_answers_get_scene (self->answers);
  const GsPass pass = gs_pass_for_scene (NULL, &scene, input->viewport, NULL);
  const GsPoint pixel = gs_pass_to_pixel (&pass, input->point);

  if (input->is_keyboard || is_on_marker_or_piece (&pass, input->cell, pixel))
    return FALSE;
  *cell = self->subject;
  if (is_within (gs_arrow_locate (&pass, *cell).head, pixel, SLACK))
    return TRUE;
  for (int direction = -1; direction < gs_map_count_directions (scene.map); direction++)
    {
      *cell = direction < 0 ? input->cell : gs_take_step (pass.tiling, input->cell, direction);
      if (gs_arrow_is_shown (&pass, *cell)
          && is_within (gs_arrow_locate (&pass, *cell).head, pixel, SLACK))
        return TRUE;
    }
  return FALSE;
}

gboolean
gs_facing_tool_is_on_arrow (GsFacingTool *self, const GsToolInput *input)
{
  g_return_val_if_fail (GS_IS_FACING_TOOL (self) && input != NULL, FALSE);

  return find_arrow (self, input, &(GsCell){ 0 });
}

static char *
gs_facing_tool_get_hint (GsTool *tool, const char **tip)
{
  *tip = _ ("T turns it too, and B leaves it to face the best way");
  return g_strdup (GS_FACING_TOOL (tool)->is_held ? _ ("Let go to face this way; Esc puts it back")
                                                  : _ ("Drag the arrow to turn it"));
}

static gboolean
gs_facing_tool_press (GsTool *tool, const GsToolInput *input)
{
  GsFacingTool *self = GS_FACING_TOOL (tool);
  const GsScene scene = gs_answers_get_scene (self->answers);
  const GsPass pass = gs_pass_for_scene (NULL, &scene, input->viewport, NULL);

  if (!find_arrow (self, input, &self->cell))
    return FALSE;
  self->is_held = TRUE;
  self->has_moved = FALSE;
  self->before = gs_scene_get_given_facing (&scene, self->cell);
  self->pressed = input->point;
  self->pivot =
      gs_viewport_pixel_to_point (input->viewport, gs_stop_locate (&pass, self->cell).centre);
  return TRUE;
}

static void
gs_facing_tool_drag (GsTool *tool, const GsToolInput *input)
{
  GsFacingTool *self = GS_FACING_TOOL (tool);
  const GsPoint toward = gs_point_subtract (input->point, self->pivot);

  self->has_moved |=
      gs_point_distance (input->point, self->pressed) * input->viewport->scale > SLACK;
  if (self->is_held && self->has_moved)
    set_facing (tool, self->cell, gs_facing_find_nearest (gs_tool_get_map (tool), toward),
                "drag-arrow");
}

static void
gs_facing_tool_release (GsTool *tool)
{
  GS_FACING_TOOL (tool)->is_held = FALSE;
  gs_tool_end_drag (tool);
}

static gboolean
gs_facing_tool_cancel (GsTool *tool)
{
  const GsFacingTool *self = GS_FACING_TOOL (tool);

  if (self->is_held)
    set_facing (tool, self->cell, self->before, "drag-arrow");
  gs_facing_tool_release (tool);
  return TRUE;
}

char *
gs_facing_tool_turn (GsFacingTool *self, int sides)
{
  g_return_val_if_fail (GS_IS_FACING_TOOL (self), NULL);

  const GsScene scene = gs_answers_get_scene (self->answers);

  /* A change of grid can leave a facing that this one lacks. */
  const GsFacing shown = gs_facing_find_nearest (
      scene.map, gs_facing_to_vector (scene.map, gs_scene_get_facing (&scene, self->subject)));
  const GsFacing facing = sides != 0 ? gs_facing_turn (scene.map, shown, sides) : GS_FACING_ANY;
  const GsPlace *piece = gs_map_find_piece (scene.map, self->subject);
  /* Translators: the start or a piece, and a point of the compass or “The Best Way”. */
  char *words = g_strdup_printf (_ ("%s faces %s"),
                                 piece != NULL ? gs_name_shorten (piece->name) : _ ("Start"),
                                 _ (gs_facing_choices[facing].title));

  set_facing (GS_TOOL (self), self->subject, facing, NULL);
  return words;
}

static void
gs_facing_tool_draw (GsTool *tool, cairo_t *cr, const GsViewport *viewport, const GsTheme *theme)
{
  const GsFacingTool *self = GS_FACING_TOOL (tool);
  const GsScene scene = gs_answers_get_scene (self->answers);
  const GsPass pass = gs_pass_for_scene (cr, &scene, viewport, theme);

  if (gs_arrow_is_shown (&pass, self->subject))
    return;
  gs_begin_drawing (cr);
  gs_draw_arrow_of (&pass, self->subject);
  cairo_restore (cr);
}

GsFacingTool *
gs_facing_tool_new (GsAnswers *answers)
{
  g_return_val_if_fail (GS_IS_ANSWERS (answers), NULL);

  GsFacingTool *self = gs_tool_new (GS_TYPE_FACING_TOOL, gs_answers_get_document (answers));

  self->answers = g_object_ref (answers);
  return self;
}

static void
gs_facing_tool_finalize (GObject *object)
{
  g_object_unref (GS_FACING_TOOL (object)->answers);
  G_OBJECT_CLASS (gs_facing_tool_parent_class)->finalize (object);
}

static void
gs_facing_tool_class_init (GsFacingToolClass *klass)
{
  GsToolClass *tool_class = GS_TOOL_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gs_facing_tool_finalize;
  tool_class->get_hint = gs_facing_tool_get_hint;
  tool_class->press = gs_facing_tool_press;
  tool_class->drag = gs_facing_tool_drag;
  tool_class->release = gs_facing_tool_release;
  tool_class->cancel = gs_facing_tool_cancel;
  tool_class->draw = gs_facing_tool_draw;
}

static void
gs_facing_tool_init (GsFacingTool *self)
{
}
