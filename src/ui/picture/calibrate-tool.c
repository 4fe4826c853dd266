#include "config.h"

#include "ui/picture/calibrate-tool.h"

#include "ui/picture/marks.h"

#include <glib/gi18n.h>
#include <math.h>

typedef struct
{
  gboolean is_set;
  gboolean has_cell;
  GsPoint pixel;
  GsCell cell;
} Mark;

struct _GsCalibrateTool
{
  GsTool parent_instance;

  GBytes *file;   /* of the picture that the marks are on */
  GsPicture laid; /* where that picture lies when just added; its file is borrowed */
  GsCalibrateMethod method;
  Mark marks[GS_MAX_MARKS];
  gint64 columns;
  int dragged;
  gboolean is_lined_up;
  GError *problem;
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

GsCalibrateMethod
gs_calibrate_tool_get_method (GsCalibrateTool *self)
{
  return self->method;
}

static void
start_afresh (GsCalibrateTool *self, GsCalibrateMethod method)
{
  self->method = method;
  for (int i = 0; i < GS_MAX_MARKS; i++)
    self->marks[i] = (Mark){ 0 };
  self->columns = 0;
  self->is_lined_up = FALSE;
  g_clear_error (&self->problem);
  g_signal_emit (self, cleared_signal, 0);
  gs_tool_emit_changed (GS_TOOL (self));
}

void
gs_calibrate_tool_set_method (GsCalibrateTool *self, GsCalibrateMethod method)
{
  gs_document_end_gesture (gs_tool_get_document (GS_TOOL (self)));
  start_afresh (self, method);
}

gboolean
gs_calibrate_tool_has_mark (GsCalibrateTool *self, int mark)
{
  return self->marks[mark].is_set;
}

gboolean
gs_calibrate_tool_get_mark (GsCalibrateTool *self, int mark, GsPoint *pixel)
{
  *pixel = self->marks[mark].pixel;
  return self->marks[mark].is_set;
}

void
gs_calibrate_tool_set_cell (GsCalibrateTool *self, int mark, const GsCell *cell)
{
  self->marks[mark].has_cell = cell != NULL;
  if (cell != NULL)
    self->marks[mark].cell = *cell;
}

void
gs_calibrate_tool_set_columns (GsCalibrateTool *self, gint64 columns)
{
  self->columns = columns;
}

gboolean
gs_calibrate_tool_is_lined_up (GsCalibrateTool *self)
{
  return self->is_lined_up;
}

const char *
gs_calibrate_tool_get_problem (GsCalibrateTool *self)
{
  return self->problem != NULL ? self->problem->message : NULL;
}

/* Most battle maps end where their grid does, so the top corners begin as the picture's own. */
static gboolean
find_pixel (GsCalibrateTool *self, int mark, GsPoint *pixel)
{
  const gboolean has_default = self->method == GS_CALIBRATE_BY_CORNERS && mark < 2;

  *pixel = self->marks[mark].is_set ? self->marks[mark].pixel
                                    : (GsPoint){ mark * get_picture (self)->width, 0 };
  return self->file != NULL && (self->marks[mark].is_set || has_default);
}

/* FALSE without an error while too little is known. */
static gboolean
solve (GsCalibrateTool *self, GsTransform *placement, GError **error)
{
  const GsMap *map = gs_tool_get_map (GS_TOOL (self));
  const GsTiling *tiling = gs_map_get_tiling (map);
  const gboolean is_by_corners = self->method == GS_CALIBRATE_BY_CORNERS;
  GsPoint pixels[GS_MAX_MARKS];
  GsMark marks[GS_MAX_MARKS];
  int count = 0;

  for (int i = 0; i < GS_MAX_MARKS; i++)
    if (find_pixel (self, i, &pixels[count]) && (is_by_corners || self->marks[i].has_cell))
      {
        marks[count] =
            (GsMark){ pixels[count], gs_tiling_centre_point (tiling, self->marks[i].cell) };
        count++;
      }
  if (count < 2)
    return FALSE;
  if (!is_by_corners)
    return gs_placement_from_marks (marks, count, placement, error);
  return self->columns > 0
         && gs_placement_from_corners (tiling, gs_map_get_corner_cell (map), self->columns, pixels,
                                       count, placement, error);
}

static void
move_picture (GsCalibrateTool *self)
{
  GsTransform placement;

  g_clear_error (&self->problem);
  self->is_lined_up = solve (self, &placement, &self->problem);
  if (self->is_lined_up)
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

static int
find_unset (GsCalibrateTool *self)
{
  for (int i = 0; i < GS_MAX_MARKS; i++)
    if (!self->marks[i].is_set)
      return i;
  return -1;
}

void
gs_calibrate_tool_put_mark (GsCalibrateTool *self, int mark, GsPoint point)
{
  GsTransform to_pixels;

  if (mark < 0 || self->file == NULL
      || !gs_transform_invert (&get_picture (self)->placement, &to_pixels))
    return;
  self->marks[mark].pixel = gs_transform_apply (&to_pixels, point);
  self->marks[mark].is_set = TRUE;
  gs_tool_emit_changed (GS_TOOL (self));
}

static gboolean
gs_calibrate_tool_press (GsTool *tool, const GsToolInput *input)
{
  GsCalibrateTool *self = GS_CALIBRATE_TOOL (tool);

  self->dragged = input->is_keyboard || self->method == GS_CALIBRATE_BY_ITSELF
                      ? -1
                      : find_nearest (self, input, GS_MARK_RADIUS);
  if (self->dragged >= 0 && !self->marks[self->dragged].is_set)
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

/* Corners may be clicked in any order, since where a click is tells which it means. */
static int
choose_corner (GsCalibrateTool *self, GsPoint point)
{
  const GsPicture *picture = get_picture (self);
  const GsPoint middle = gs_transform_apply (
      &picture->placement, (GsPoint){ picture->width / 2.0, picture->height / 2.0 });

  return point.y > middle.y ? 2 : point.x > middle.x;
}

static void
gs_calibrate_tool_click (GsTool *tool, const GsToolInput *input)
{
  GsCalibrateTool *self = GS_CALIBRATE_TOOL (tool);
  const int mark = self->method == GS_CALIBRATE_BY_CORNERS ? choose_corner (self, input->point)
                   : self->method == GS_CALIBRATE_BY_CELLS ? find_unset (self)
                                                           : 0;

  gs_calibrate_tool_put_mark (self, mark >= 0 ? mark : find_nearest (self, input, INFINITY),
                              input->point);
  gs_calibrate_tool_line_up (self);
  g_signal_emit (self, marked_signal, 0);
}

static void
gs_calibrate_tool_erase (GsTool *tool, const GsToolInput *input)
{
  GsCalibrateTool *self = GS_CALIBRATE_TOOL (tool);
  const int mark = find_nearest (self, input, input->is_keyboard ? INFINITY : 2 * GS_MARK_RADIUS);

  if (mark < 0)
    return;
  self->marks[mark].is_set = FALSE;
  move_picture (self);
}

static char *
gs_calibrate_tool_get_hint (GsTool *tool, const char **tip)
{
  GsCalibrateTool *self = GS_CALIBRATE_TOOL (tool);

  *tip = _ ("Drag to pan; the wheel zooms");
  if (self->method == GS_CALIBRATE_BY_ITSELF)
    return g_strdup (self->marks[0].is_set
                         ? _ ("Accept the grid if it fits, or click a cell to number it")
                         : _ ("Looking for the Grid…"));
  if (self->is_lined_up)
    return g_strdup (_ ("Drag a mark to correct it"));
  if (self->method == GS_CALIBRATE_BY_CORNERS)
    return g_strdup (_ ("Type how many columns the picture has"));
  for (int i = 0; i < GS_MAX_MARKS; i++)
    if (self->marks[i].is_set && !self->marks[i].has_cell)
      return g_strdup_printf (_ ("Type which cell mark %d is on"), i + 1);
  if (self->problem != NULL)
    return g_strdup (_ ("Check the marks and their cells"));
  return g_strdup (find_unset (self) == 0 ? _ ("Click the centre of a cell on the picture")
                                          : _ ("Click the centre of another cell, far away"));
}

static void
gs_calibrate_tool_draw (GsTool *tool, cairo_t *cr, const GsViewport *viewport, const GsTheme *theme)
{
  GsPoint spot;

  for (int i = 0; i < GS_MAX_MARKS; i++)
    if (find_in_view (GS_CALIBRATE_TOOL (tool), i, viewport, &spot)
        && fabs (spot.x) < 2 * viewport->width && fabs (spot.y) < 2 * viewport->height)
      gs_draw_mark (cr, spot, i + 1);
}

/* Not the cell under the pointer, since the grid means nothing until it is lined up. */
static void
gs_calibrate_tool_draw_pointer (GsTool *tool, cairo_t *cr, const GsToolInput *input,
                                const GsTheme *theme)
{
  gs_draw_crosshair (cr, gs_viewport_point_to_pixel (input->viewport, input->point));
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

  return !self->is_lined_up && is_as_laid (self);
}

static void
remember_as_laid (GsCalibrateTool *self)
{
  g_autoptr (GsScenario) scenario = gs_scenario_copy (gs_tool_get_scenario (GS_TOOL (self)));

  gs_scenario_lay_picture (scenario, get_picture (self));
  self->laid = scenario->map->picture;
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
    remember_as_laid (self);

  /* A picture that is lined up already is left as it is. */
  start_afresh (self, is_as_laid (self) ? GS_CALIBRATE_BY_ITSELF : GS_CALIBRATE_BY_CELLS);
}

GsTool *
gs_calibrate_tool_new (GsDocument *document)
{
  GsCalibrateTool *self = g_object_new (GS_TYPE_CALIBRATE_TOOL, "document", document, NULL);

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
  g_clear_error (&self->problem);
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
  self->dragged = -1;
}
