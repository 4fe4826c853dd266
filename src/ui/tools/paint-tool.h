/* Paints terrain and levels onto cells, or features onto edges.
 *
 * Properties: "mode" (a GsPaintMode) and "entry" (the id in the palette).
 */
#pragma once

#include "ui/tools/tool.h"

typedef enum
{
  GS_PAINT_BRUSH,
  GS_PAINT_ERASE,
  GS_PAINT_FILL, /* this and the rest are for cells only */
  GS_PAINT_PICK,
  GS_PAINT_LEVEL,
} GsPaintMode;

typedef enum
{
  GS_LEVEL_RAISE,
  GS_LEVEL_LOWER,
  GS_LEVEL_SET,
} GsLevelChange;

typedef struct
{
  int size;
  GsLevelChange change;
  int level; /* that is set */
} GsBrush;

#define GS_TYPE_PAINT_TOOL (gs_paint_tool_get_type ())
G_DECLARE_FINAL_TYPE (GsPaintTool, gs_paint_tool, GS, PAINT_TOOL, GsTool)

GsTool *gs_paint_tool_new (GsDocument *document, gboolean is_edge);

void gs_paint_tool_set_brush (GsPaintTool *self, const GsBrush *brush);

gboolean gs_paint_tool_is_edge (GsPaintTool *self);
GsPaintMode gs_paint_tool_get_mode (GsPaintTool *self);

/* Whether its mode is one that is dragged, with the brush's size. */
gboolean gs_paint_tool_is_stroking (GsPaintTool *self);
const GsPalette *gs_paint_tool_get_palette (GsPaintTool *self);

/* Always in the palette; 0 only when that is empty. */
guint16 gs_paint_tool_get_entry (GsPaintTool *self);
