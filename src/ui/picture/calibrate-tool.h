/* The tool that gathers marks on the picture, and lines the picture up by them.
 *
 * Marks are kept in the picture's own pixels, so they stay on their spots when it moves.
 *
 * Signals, besides "changed" and like it without arguments:
 *   cleared   the marks and what was said about them are gone
 *   marked    a click has set a mark
 *   placed    the picture has moved, perhaps out of view
 */
#pragma once

#include "core/picture/calibration.h"
#include "ui/tools/tool.h"

#define GS_TYPE_CALIBRATE_TOOL (gs_calibrate_tool_get_type ())
G_DECLARE_FINAL_TYPE (GsCalibrateTool, gs_calibrate_tool, GS, CALIBRATE_TOOL, GsTool)

typedef enum
{
  GS_CALIBRATE_BY_CELLS,   /* the marks are centres of cells */
  GS_CALIBRATE_BY_CORNERS, /* they are the grid's top left, top right and bottom left corners */
  GS_CALIBRATE_BY_ITSELF,  /* the grid is looked for, and the one mark picks a cell to number */
} GsCalibrateMethod;

GsTool *gs_calibrate_tool_new (GsDocument *document);

/* Setting it, even to the same, clears the marks. */
GsCalibrateMethod gs_calibrate_tool_get_method (GsCalibrateTool *self);
void gs_calibrate_tool_set_method (GsCalibrateTool *self, GsCalibrateMethod method);

gboolean gs_calibrate_tool_has_mark (GsCalibrateTool *self, int mark);

/* The pixel of the picture that a mark is on; FALSE if it is not set. */
gboolean gs_calibrate_tool_get_mark (GsCalibrateTool *self, int mark, GsPoint *pixel);

/* Sets it at a point of the map. */
void gs_calibrate_tool_put_mark (GsCalibrateTool *self, int mark, GsPoint point);

/* Which cell a mark is on; NULL while that is not known. */
void gs_calibrate_tool_set_cell (GsCalibrateTool *self, int mark, const GsCell *cell);

/* How many columns lie between the corners; 0 while that is not known. */
void gs_calibrate_tool_set_columns (GsCalibrateTool *self, gint64 columns);

/* Moves the picture, if enough is known. Call it after setting cells or columns. */
void gs_calibrate_tool_line_up (GsCalibrateTool *self);

/* Whether the marks have placed the picture; and why they cannot, or NULL. */
gboolean gs_calibrate_tool_is_lined_up (GsCalibrateTool *self);
const char *gs_calibrate_tool_get_problem (GsCalibrateTool *self);
