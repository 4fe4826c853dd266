#include "config.h"

#include "ui/tools/paint-tool.h"

#include "core/map/brush.h"
#include "core/map/map-compare.h"
#include "ui/document/worker.h"

#include <glib/gi18n.h>

/* Below this many pixels to a cell, one sweep of the hand would cross too many of them. */
#define LEAST_SCALE 0.1

/* A press within this share of an edge's length from a corner could mean any edge there. */
#define CORNER_SHARE 0.3

typedef enum
{
  LEVEL_RAISE,
  LEVEL_LOWER,
  LEVEL_SET,
} LevelChange;

typedef struct
{
  int size;
  LevelChange change;
  int level; /* that is set */
} Brush;

static const GsChoice level_changes[] = {
  { "raise", N_ ("Raise") }, { "lower", N_ ("Lower") }, { "set", N_ ("Set") }, { NULL }
};

static gboolean
sets_level (gconstpointer owner)
{
  const Brush *brush = owner;

  return brush->change == LEVEL_SET;
}

static const GsSetting brush_settings[] = {
  { "size", N_ ("Brush Size"), GS_FIELD (Brush, size), GS_AS_COUNT (1, GS_MAX_BRUSH_SIZE) },
  { "change", N_ ("Change"), GS_FIELD (Brush, change), GS_AS_CHOICE (level_changes) },
  { "level", N_ ("To Level"), GS_FIELD (Brush, level), GS_AS_COUNT (-GS_MAX_LEVEL, GS_MAX_LEVEL),
    .applies = sets_level },
  { NULL },
};

struct _GsPaintTool
{
  GsTool parent_instance;

  gboolean is_edge;
  GsPaintMode mode;
  guint16 entry;
  GsForm *brush;

  GsToolInput last; /* of the stroke under way */
  GsCorner corner;
  gboolean has_traced;
  GsMap *before; /* as it was when the stroke began */
  GsJob *filling;
};

typedef struct
{
  GsMap *before;
  GsMap *after;
  GsCell cell;
  guint16 ink;
} Fill;

G_DEFINE_FINAL_TYPE (GsPaintTool, gs_paint_tool, GS_TYPE_TOOL)

enum
{
  PROP_MODE = 1,
};

gboolean
gs_paint_tool_is_edge (GsPaintTool *self)
{
  return self->is_edge;
}

GsForm *
gs_paint_tool_get_brush (GsPaintTool *self)
{
  return self->brush;
}

const GsPalette *
gs_paint_tool_get_palette (GsPaintTool *self)
{
  const GsMap *map = gs_tool_get_map (GS_TOOL (self));

  return self->is_edge ? map->features : map->terrains;
}

guint16
gs_paint_tool_get_entry (GsPaintTool *self)
{
  return MIN (self->entry, gs_palette_count (gs_paint_tool_get_palette (self)));
}

void
gs_paint_tool_choose_entry (GsPaintTool *self, guint16 id)
{
  g_return_if_fail (GS_IS_PAINT_TOOL (self) && id > 0);

  self->entry = id;
  g_object_set (self, "mode", self->mode == GS_PAINT_FILL ? GS_PAINT_FILL : GS_PAINT_BRUSH, NULL);
}

static GsMap *
copy_map (GsPaintTool *self)
{
  return gs_map_copy (gs_tool_get_map (GS_TOOL (self)));
}

static void
commit (GsPaintTool *self, const GsMap *map, const char *gesture)
{
  gs_document_commit_map (gs_tool_get_document (GS_TOOL (self)), map, gesture);
}

gboolean
gs_paint_tool_is_stroking (GsPaintTool *self)
{
  return self->mode == GS_PAINT_BRUSH || self->mode == GS_PAINT_ERASE
         || self->mode == GS_PAINT_LEVEL;
}

/* A way goes through the cells, and all other features between them. */
static gboolean
is_laying_way (GsPaintTool *self)
{
  const guint16 entry = gs_paint_tool_get_entry (self);

  return self->is_edge && entry != 0
         && gs_palette_get (gs_paint_tool_get_palette (self), entry)->is_way;
}

static guint16
get_ink (GsPaintTool *self)
{
  return self->mode == GS_PAINT_ERASE ? 0 : gs_paint_tool_get_entry (self);
}

static char *
gs_paint_tool_get_hint (GsTool *tool, const char **tip)
{
  static const char *const hints[] = {
    [GS_PAINT_BRUSH] = N_ ("Drag to paint"),
    [GS_PAINT_ERASE] = N_ ("Drag to erase"),
    [GS_PAINT_FILL] = N_ ("Click an area to fill it"),
    [GS_PAINT_PICK] = N_ ("Click a cell to paint with its terrain"),
  };
  static const char *const level_hints[] = {
    [LEVEL_RAISE] = N_ ("Drag to raise the ground by one level"),
    [LEVEL_LOWER] = N_ ("Drag to lower the ground by one level"),
    [LEVEL_SET] = N_ ("Drag to set the ground’s level"),
  };
  GsPaintTool *self = GS_PAINT_TOOL (tool);
  const Brush *brush = gs_form_get (self->brush);

  *tip = _ ("Shift+drag pans; the right button erases");
  if (gs_job_is_running (self->filling))
    return g_strdup (_ ("Filling…"));
  if (self->mode == GS_PAINT_LEVEL)
    return g_strdup (_ (level_hints[brush->change]));
  if (is_laying_way (self) && self->mode == GS_PAINT_ERASE)
    return g_strdup (_ ("Drag from cell to cell to erase the chosen way"));
  if (is_laying_way (self))
    return g_strdup (_ ("Drag from cell to cell along the way"));
  if (self->is_edge && self->mode == GS_PAINT_BRUSH)
    return g_strdup (_ ("Click an edge, or drag along edges"));
  return g_strdup (_ (hints[self->mode]));
}

/* With no ink, levels go back to 0. They rise from those of @base. */
static void
stroke_cells (GsPaintTool *self, GsMap *map, const GsMap *base, GsCell from, GsCell to, guint16 ink)
{
  const Brush *brush = gs_form_get (self->brush);

  if (self->mode != GS_PAINT_LEVEL)
    gs_brush_stroke (map, from, to, brush->size, ink);
  else if (ink == 0 || brush->change == LEVEL_SET)
    gs_brush_stroke_levels (map, from, to, brush->size, NULL, ink != 0 ? brush->level : 0);
  else
    gs_brush_stroke_levels (map, from, to, brush->size, base,
                            brush->change == LEVEL_RAISE ? 1 : -1);
}

/* Paints the one spot of @input. */
static void
dab (GsPaintTool *self, const GsToolInput *input, guint16 ink, const char *gesture)
{
  g_autoptr (GsMap) map = copy_map (self);

  if (self->is_edge && ink == 0)
    gs_brush_erase_one (map, input->cell, input->side, gs_paint_tool_get_entry (self));
  else if (self->is_edge)
    gs_brush_set_edge (map, input->cell, input->side, ink);
  else
    stroke_cells (self, map, gs_tool_get_map (GS_TOOL (self)), input->cell, input->cell, ink);
  commit (self, map, gesture);
}

static gboolean
is_near_corner (const GsTiling *tiling, GsCorner corner, GsPoint point)
{
  const GsPoint a = gs_tiling_corner_point (tiling, corner.cell, corner.corner);
  const GsPoint b = gs_tiling_corner_point (tiling, corner.cell, corner.corner + 1);

  return gs_point_distance (a, point) < CORNER_SHARE * gs_point_distance (a, b);
}

static gboolean
gs_paint_tool_press (GsTool *tool, const GsToolInput *input)
{
  GsPaintTool *self = GS_PAINT_TOOL (tool);

  if (!gs_paint_tool_is_stroking (self) || input->is_shifted
      || input->viewport->scale < LEAST_SCALE)
    return FALSE;

  self->last = *input;
  g_clear_pointer (&self->before, gs_map_free);
  self->before = copy_map (self);
  self->corner = gs_corner_find_nearest (gs_tool_get_tiling (tool), input->point);
  self->has_traced =
      !self->is_edge
      || (!is_laying_way (self)
          && !is_near_corner (gs_tool_get_tiling (tool), self->corner, input->point));
  if (self->has_traced)
    dab (self, input, get_ink (self), "stroke");
  return TRUE;
}

static void
gs_paint_tool_drag (GsTool *tool, const GsToolInput *input)
{
  GsPaintTool *self = GS_PAINT_TOOL (tool);
  g_autoptr (GsMap) map = copy_map (self);

  if (gs_map_get_tiling (map) != gs_map_get_tiling (self->before)
      || input->viewport->scale < LEAST_SCALE)
    return;
  if (self->is_edge && !is_laying_way (self))
    self->has_traced |= gs_brush_trace_edges (map, &self->corner, input->point, get_ink (self)) > 0;
  else
    {
      if (self->is_edge)
        gs_brush_lay_way (map, self->last.cell, input->cell, gs_paint_tool_get_entry (self),
                          self->mode == GS_PAINT_ERASE);
      else
        stroke_cells (self, map, self->before, self->last.cell, input->cell, get_ink (self));
      self->has_traced |= !gs_cell_equal (self->last.cell, input->cell);
      self->last = *input;
    }
  commit (self, map, "stroke");
}

static void
gs_paint_tool_release (GsTool *tool)
{
  GsPaintTool *self = GS_PAINT_TOOL (tool);

  if (!self->has_traced && gs_tool_get_tiling (tool) == gs_map_get_tiling (self->before))
    dab (self, &self->last, get_ink (self), "stroke");
  gs_tool_end_drag (tool);
}

static void
fill_clear (gpointer data)
{
  Fill *job = data;

  gs_map_free (job->before);
  gs_map_free (job->after);
}

static void
run_fill (gpointer data, GCancellable *cancellable, GError **error)
{
  Fill *job = data;

  gs_brush_fill (job->after, job->cell, job->ink, error);
}

static void
on_filled (gpointer tool, gpointer data, const GError *error)
{
  const Fill *job = data;

  if (error != NULL)
    gs_tool_emit_failed (tool, error->message);
  else if (gs_map_equal (job->before, gs_tool_get_map (tool)))
    commit (tool, job->after, NULL);
  else
    gs_tool_emit_failed (tool, _ ("Not filled: the map changed in the meantime"));
  gs_job_drop (&GS_PAINT_TOOL (tool)->filling);
  gs_tool_emit_changed (tool);
}

static void
fill (GsPaintTool *self, GsCell cell)
{
  static const GsJobType type = { sizeof (Fill), run_fill, on_filled, fill_clear };

  gs_job_start (&self->filling, &type,
                &(Fill){ copy_map (self), copy_map (self), cell, get_ink (self) }, self);
  if (gs_job_wait (self->filling))
    on_filled (self, gs_job_get_result (self->filling), gs_job_get_error (self->filling));
  else
    gs_tool_emit_changed (GS_TOOL (self));
}

static void
gs_paint_tool_click (GsTool *tool, const GsToolInput *input)
{
  GsPaintTool *self = GS_PAINT_TOOL (tool);
  const GsMap *map = gs_tool_get_map (tool);

  if (gs_paint_tool_is_stroking (self))
    dab (self, input, get_ink (self), NULL);
  else if (!gs_map_contains (map, input->cell) || gs_job_is_running (self->filling))
    return;
  else if (self->mode == GS_PAINT_FILL)
    fill (self, input->cell);
  else if (self->mode == GS_PAINT_PICK)
    gs_paint_tool_choose_entry (self, gs_map_get_terrain_id (map, input->cell));
}

static void
gs_paint_tool_erase (GsTool *tool, const GsToolInput *input)
{
  dab (GS_PAINT_TOOL (tool), input, 0, NULL);
}

static void
gs_paint_tool_draw_pointer (GsTool *tool, cairo_t *cr, const GsToolInput *input,
                            const GsTheme *theme)
{
  GsPaintTool *self = GS_PAINT_TOOL (tool);
  const GsMap *map = gs_tool_get_map (tool);
  const Brush *brush = gs_form_get (self->brush);
  g_autoptr (GArray) cells =
      gs_brush_list_cells (map, input->cell, gs_paint_tool_is_stroking (self) ? brush->size : 1);
  const gboolean shows_edge = self->is_edge && (input->is_keyboard || !is_laying_way (self));

  if (!shows_edge || input->is_keyboard)
    gs_paint_cell_highlight (cr, gs_map_get_tiling (map), input->viewport, theme,
                             (const GsCell *) cells->data, cells->len,
                             shows_edge ? GS_HIGHLIGHT_HOVER : gs_tool_input_get_highlight (input));
  if (shows_edge)
    gs_paint_edge_highlight (cr, gs_map_get_tiling (map), input->viewport, theme, input->cell,
                             input->side, gs_tool_input_get_highlight (input));
}

/* The first terrain that is slower than the ground shows best what painting does. */
static void
choose_first_entry (GsPaintTool *self)
{
  const GsMap *map = gs_tool_get_map (GS_TOOL (self));
  const guint16 difficult = self->is_edge ? 0 : gs_palette_find_cost (map->terrains, GS_WHOLE (2));

  self->entry = MAX (difficult, 1);
  gs_tool_emit_changed (GS_TOOL (self));
}

GsTool *
gs_paint_tool_new (GsDocument *document, gboolean is_edge)
{
  GsPaintTool *self = gs_tool_new (GS_TYPE_PAINT_TOOL, document);

  self->is_edge = is_edge;
  choose_first_entry (self);
  g_signal_connect_object (document, "replaced", G_CALLBACK (choose_first_entry), self,
                           G_CONNECT_SWAPPED);
  return GS_TOOL (self);
}

static void
gs_paint_tool_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_value_set_uint (value, GS_PAINT_TOOL (object)->mode);
}

static void
gs_paint_tool_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  GS_PAINT_TOOL (object)->mode = g_value_get_uint (value);
  gs_tool_emit_changed (GS_TOOL (object));
}

static void
gs_paint_tool_finalize (GObject *object)
{
  GsPaintTool *self = GS_PAINT_TOOL (object);

  gs_job_drop (&self->filling);
  g_object_unref (self->brush);
  g_clear_pointer (&self->before, gs_map_free);
  G_OBJECT_CLASS (gs_paint_tool_parent_class)->finalize (object);
}

static void
gs_paint_tool_class_init (GsPaintToolClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GsToolClass *tool_class = GS_TOOL_CLASS (klass);

  object_class->finalize = gs_paint_tool_finalize;
  object_class->get_property = gs_paint_tool_get_property;
  object_class->set_property = gs_paint_tool_set_property;
  tool_class->get_hint = gs_paint_tool_get_hint;
  tool_class->press = gs_paint_tool_press;
  tool_class->drag = gs_paint_tool_drag;
  tool_class->release = gs_paint_tool_release;
  tool_class->click = gs_paint_tool_click;
  tool_class->erase = gs_paint_tool_erase;
  tool_class->draw_pointer = gs_paint_tool_draw_pointer;
  g_object_class_install_property (object_class, PROP_MODE,
                                   g_param_spec_uint ("mode", NULL, NULL, 0, GS_PAINT_LEVEL, 0,
                                                      G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
}

static void
gs_paint_tool_init (GsPaintTool *self)
{
  self->brush = gs_form_new (brush_settings, &(Brush){ .size = 1, .level = 1 }, sizeof (Brush));
  g_signal_connect_object (self->brush, "notify::owner", G_CALLBACK (gs_tool_emit_changed), self,
                           G_CONNECT_SWAPPED);
}
