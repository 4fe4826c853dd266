#include "config.h"

#include "ui/picture/calibrate-tool.h"

#include "paint/base/shapes.h"

#include <glib/gi18n.h>
#include <math.h>
#include <pango/pangocairo.h>

#define MARK_RADIUS 11.0 /* in pixels */

struct _GsCalibrateTool
{
  GsTool parent_instance;

  GBytes *file;   /* of the picture that the marks are on */
  GsPicture laid; /* where that picture lies when just added; its file is borrowed */
  GsCalibration state;
  int dragged;
};

G_DEFINE_FINAL_TYPE (GsCalibrateTool, gs_calibrate_tool, GS_TYPE_TOOL)

static guint cleared_signal;
static guint marked_signal;
static guint placed_signal;

static const GsPicture *
get_picture (GsCalibrateTool *self)
{
  return &gs_tool_get_map (GS_TOOL (self))->picture;
}

GsCalibration *
gs_calibrate_tool_get_state (GsCalibrateTool *self)
{
  return &self->state;
}

static void
start_afresh (GsCalibrateTool *self, GsCalibrateMethod method)
{
  g_clear_error (&self->state.problem);
  self->state = (GsCalibration){ .method = method };
  g_signal_emit (self, cleared_signal, 0);
  gs_tool_emit_changed (GS_TOOL (self));
}

void
gs_calibrate_tool_set_method (GsCalibrateTool *self, GsCalibrateMethod method)
{
  gs_document_end_gesture (gs_tool_get_document (GS_TOOL (self)));
  start_afresh (self, method);
}

/* Most battle maps end where their grid does, so the top corners begin as the picture's own. */
static gboolean
find_pixel (GsCalibrateTool *self, int mark, GsPoint *pixel)
{
  const gboolean has_default = self->state.method == GS_CALIBRATE_BY_CORNERS && mark < 2;

  *pixel = self->state.marks[mark].is_set ? self->state.marks[mark].pixel
                                          : (GsPoint){ mark * get_picture (self)->width, 0 };
  return self->file != NULL && (self->state.marks[mark].is_set || has_default);
}

/* FALSE without an error while too little is known. */
static gboolean
solve (GsCalibrateTool *self, GsTransform *placement, GError **error)
{
  const GsMap *map = gs_tool_get_map (GS_TOOL (self));
  const GsTiling *tiling = gs_map_get_tiling (map);
  const gboolean is_by_corners = self->state.method == GS_CALIBRATE_BY_CORNERS;
  GsPoint pixels[GS_MAX_MARKS];
  GsMark marks[GS_MAX_MARKS];
  int count = 0;

  for (int i = 0; i < GS_MAX_MARKS; i++)
    if (find_pixel (self, i, &pixels[count]) && (is_by_corners || self->state.marks[i].has_cell))
      {
        marks[count] =
            (GsMark){ pixels[count], gs_tiling_centre_point (tiling, self->state.marks[i].cell) };
        count++;
      }
  if (count < 2)
    return FALSE;
  if (!is_by_corners)
    return gs_placement_from_marks (marks, count, placement, error);
  return self->state.columns > 0
         && gs_placement_from_corners (tiling, gs_map_get_corner_cell (map), self->state.columns,
                                       pixels, count, placement, error);
}

static void
move_picture (GsCalibrateTool *self)
{
  GsTransform placement;

  g_clear_error (&self->state.problem);
  self->state.is_lined_up = solve (self, &placement, &self->state.problem);
  if (self->state.is_lined_up)
    {
      g_autoptr (GsScenario) scenario = gs_scenario_copy (gs_tool_get_scenario (GS_TOOL (self)));

      gs_scenario_place_picture (scenario, &placement);
      gs_document_commit (gs_tool_get_document (GS_TOOL (self)), scenario, "calibrate");
    }
  gs_tool_emit_changed (GS_TOOL (self));
}

void
gs_calibrate_tool_line_up (GsCalibrateTool *self)
{
  const GsPicture before = *get_picture (self);

  move_picture (self);
  if (!gs_picture_equal (&before, get_picture (self)))
    g_signal_emit (self, placed_signal, 0);
}

static gboolean
find_in_view (GsCalibrateTool *self, int mark, const GsViewport *viewport, GsPoint *spot)
{
  GsPoint pixel;

  if (!find_pixel (self, mark, &pixel))
    return FALSE;
  *spot = gs_viewport_point_to_pixel (viewport,
                                      gs_transform_apply (&get_picture (self)->placement, pixel));
  return TRUE;
}

/* The mark nearest to @input, if it is less than @reach pixels away; or -1. */
static int
find_nearest (GsCalibrateTool *self, const GsToolInput *input, double reach)
{
  const GsPoint pointer = gs_viewport_point_to_pixel (input->viewport, input->point);
  int nearest = -1;
  GsPoint spot;

  for (int i = 0; i < GS_MAX_MARKS; i++)
    if (find_in_view (self, i, input->viewport, &spot) && gs_point_distance (spot, pointer) < reach)
      {
        reach = gs_point_distance (spot, pointer);
        nearest = i;
      }
  return nearest;
}

void
gs_calibrate_tool_put_mark (GsCalibrateTool *self, int mark, GsPoint point)
{
  GsTransform to_pixels;

  if (mark < 0 || self->file == NULL
      || !gs_transform_invert (&get_picture (self)->placement, &to_pixels))
    return;
  self->state.marks[mark].pixel = gs_transform_apply (&to_pixels, point);
  self->state.marks[mark].is_set = TRUE;
  gs_tool_emit_changed (GS_TOOL (self));
}

static gboolean
gs_calibrate_tool_press (GsTool *tool, const GsToolInput *input)
{
  GsCalibrateTool *self = GS_CALIBRATE_TOOL (tool);

  self->dragged = input->is_keyboard || self->state.method == GS_CALIBRATE_BY_ITSELF
                      ? -1
                      : find_nearest (self, input, MARK_RADIUS);
  if (self->dragged >= 0 && !self->state.marks[self->dragged].is_set)
    gs_calibrate_tool_put_mark (self, self->dragged, input->point);
  return self->dragged >= 0;
}

/* The picture waits for the release: it would otherwise slide away under the pointer. */
static void
gs_calibrate_tool_drag (GsTool *tool, const GsToolInput *input)
{
  GsCalibrateTool *self = GS_CALIBRATE_TOOL (tool);

  gs_calibrate_tool_put_mark (self, self->dragged, input->point);
}

static void
gs_calibrate_tool_release (GsTool *tool)
{
  move_picture (GS_CALIBRATE_TOOL (tool));
}

/* The mark that a click sets. */
static int
choose_mark (GsCalibrateTool *self, const GsToolInput *input)
{
  const GsPicture *picture = get_picture (self);
  const GsPoint middle = gs_transform_apply (
      &picture->placement, (GsPoint){ picture->width / 2.0, picture->height / 2.0 });

  if (self->state.method == GS_CALIBRATE_BY_ITSELF)
    return 0;

  /* Corners may be clicked in any order, since where a click is tells which it means. */
  if (self->state.method == GS_CALIBRATE_BY_CORNERS)
    return input->point.y > middle.y ? 2 : input->point.x > middle.x;
  for (int i = 0; i < GS_MAX_MARKS; i++)
    if (!self->state.marks[i].is_set)
      return i;
  return find_nearest (self, input, INFINITY);
}

static void
gs_calibrate_tool_click (GsTool *tool, const GsToolInput *input)
{
  GsCalibrateTool *self = GS_CALIBRATE_TOOL (tool);

  gs_calibrate_tool_put_mark (self, choose_mark (self, input), input->point);
  gs_calibrate_tool_line_up (self);
  g_signal_emit (self, marked_signal, 0);
}

static void
gs_calibrate_tool_erase (GsTool *tool, const GsToolInput *input)
{
  GsCalibrateTool *self = GS_CALIBRATE_TOOL (tool);
  const int mark = find_nearest (self, input, input->is_keyboard ? INFINITY : 2 * MARK_RADIUS);

  if (mark < 0)
    return;
  self->state.marks[mark].is_set = FALSE;
  move_picture (self);
}

static char *
gs_calibrate_tool_get_hint (GsTool *tool, const char **tip)
{
  GsCalibrateTool *self = GS_CALIBRATE_TOOL (tool);

  *tip = _ ("Drag to pan; the wheel zooms");
  if (self->state.method == GS_CALIBRATE_BY_ITSELF)
    return g_strdup (self->state.marks[0].is_set
                         ? _ ("Accept the grid if it fits, or click a cell to number it")
                         : _ ("Looking for the Grid…"));
  if (self->state.is_lined_up)
    return g_strdup (_ ("Drag a mark to correct it"));
  if (self->state.method == GS_CALIBRATE_BY_CORNERS)
    return g_strdup (_ ("Type how many columns the picture has"));
  for (int i = 0; i < GS_MAX_MARKS; i++)
    if (self->state.marks[i].is_set && !self->state.marks[i].has_cell)
      return g_strdup_printf (_ ("Type which cell mark %d is on"), i + 1);
  if (self->state.problem != NULL)
    return g_strdup (_ ("Check the marks and their cells"));
  return g_strdup (!self->state.marks[0].is_set ? _ ("Click the centre of a cell on the picture")
                                                : _ ("Click the centre of another cell, far away"));
}

/* White under red shows on any picture, in either style. */
static void
stroke_with_halo (cairo_t *cr)
{
  gs_stroke_preserve (cr, (GsColour){ 1, 1, 1, 1 }, 4);
  gs_stroke (cr, (GsColour){ 0.75, 0.11, 0.16, 1 }, 1.5);
}

static void
trace_cross (cairo_t *cr, GsPoint spot)
{
  cairo_new_path (cr);
  for (int arm = 0; arm < 4; arm++)
    {
      const GsPoint way = { cos (arm * G_PI_2), sin (arm * G_PI_2) };

      cairo_move_to (cr, spot.x + 3 * way.x, spot.y + 3 * way.y);
      cairo_rel_line_to (cr, MARK_RADIUS * way.x, MARK_RADIUS * way.y);
    }
}

/* @number has one digit. */
static void
draw_mark (cairo_t *cr, GsPoint spot, int number)
{
  const GsPoint badge = { spot.x + 1.7 * MARK_RADIUS, spot.y + 1.7 * MARK_RADIUS };
  g_autoptr (PangoLayout) layout = pango_cairo_create_layout (cr);
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string ("Sans Bold 12px");
  const char digit = (char) ('0' + number);
  int width;
  int height;

  trace_cross (cr, spot);
  cairo_new_sub_path (cr);
  cairo_arc (cr, spot.x, spot.y, MARK_RADIUS, 0, 2 * G_PI);
  stroke_with_halo (cr);
  cairo_arc (cr, badge.x, badge.y, 9, 0, 2 * G_PI);
  cairo_fill (cr);

  pango_layout_set_font_description (layout, font);
  pango_layout_set_text (layout, &digit, 1);
  pango_layout_get_pixel_size (layout, &width, &height);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_move_to (cr, badge.x - width / 2.0, badge.y - height / 2.0);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}

static void
gs_calibrate_tool_draw (GsTool *tool, cairo_t *cr, const GsViewport *viewport, const GsTheme *theme)
{
  GsPoint spot;

  for (int i = 0; i < GS_MAX_MARKS; i++)
    if (find_in_view (GS_CALIBRATE_TOOL (tool), i, viewport, &spot)
        && fabs (spot.x) < 2 * viewport->width && fabs (spot.y) < 2 * viewport->height)
      draw_mark (cr, spot, i + 1);
}

/* Not the cell under the pointer, since the grid means nothing until it is lined up. */
static void
gs_calibrate_tool_draw_pointer (GsTool *tool, cairo_t *cr, const GsToolInput *input,
                                const GsTheme *theme)
{
  trace_cross (cr, gs_viewport_point_to_pixel (input->viewport, input->point));
  stroke_with_halo (cr);
}

static gboolean
is_as_laid (GsCalibrateTool *self)
{
  GsPicture laid = self->laid;

  laid.opacity = get_picture (self)->opacity;
  return gs_document_has_added_picture (gs_tool_get_document (GS_TOOL (self)))
         && gs_picture_equal (&laid, get_picture (self));
}

/* A second grid that does not fit makes the picture's own cells hard to find. */
static gboolean
gs_calibrate_tool_hides_grid (GsTool *tool)
{
  GsCalibrateTool *self = GS_CALIBRATE_TOOL (tool);

  return !self->state.is_lined_up && is_as_laid (self);
}

static void
on_document_changed (GsCalibrateTool *self)
{
  GBytes *file = get_picture (self)->file;

  if (file == self->file)
    return;
  g_bytes_unref (self->file);
  self->file = file != NULL ? g_bytes_ref (file) : NULL;
  if (file != NULL)
    {
      g_autoptr (GsScenario) scenario = gs_scenario_copy (gs_tool_get_scenario (GS_TOOL (self)));

      gs_scenario_lay_picture (scenario, get_picture (self));
      self->laid = scenario->map->picture;
    }

  /* A picture that is lined up already is left as it is. */
  start_afresh (self, is_as_laid (self) ? GS_CALIBRATE_BY_ITSELF : GS_CALIBRATE_BY_CELLS);
}

GsTool *
gs_calibrate_tool_new (GsDocument *document)
{
  GsCalibrateTool *self = gs_tool_new (GS_TYPE_CALIBRATE_TOOL, document);

  g_signal_connect_object (document, "changed", G_CALLBACK (on_document_changed), self,
                           G_CONNECT_SWAPPED);
  on_document_changed (self);
  return GS_TOOL (self);
}

static void
gs_calibrate_tool_finalize (GObject *object)
{
  GsCalibrateTool *self = GS_CALIBRATE_TOOL (object);

  g_bytes_unref (self->file);
  g_clear_error (&self->state.problem);
  G_OBJECT_CLASS (gs_calibrate_tool_parent_class)->finalize (object);
}

static guint
add_signal (const char *name)
{
  return g_signal_new (name, GS_TYPE_CALIBRATE_TOOL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                       G_TYPE_NONE, 0);
}

static void
gs_calibrate_tool_class_init (GsCalibrateToolClass *klass)
{
  GsToolClass *tool_class = GS_TOOL_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gs_calibrate_tool_finalize;
  tool_class->get_hint = gs_calibrate_tool_get_hint;
  tool_class->press = gs_calibrate_tool_press;
  tool_class->drag = gs_calibrate_tool_drag;
  tool_class->release = gs_calibrate_tool_release;
  tool_class->click = gs_calibrate_tool_click;
  tool_class->erase = gs_calibrate_tool_erase;
  tool_class->hides_grid = gs_calibrate_tool_hides_grid;
  tool_class->draw = gs_calibrate_tool_draw;
  tool_class->draw_pointer = gs_calibrate_tool_draw_pointer;
  cleared_signal = add_signal ("cleared");
  marked_signal = add_signal ("marked");
  placed_signal = add_signal ("placed");
}

static void
gs_calibrate_tool_init (GsCalibrateTool *self)
{
}
