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

typedef struct
{
  gboolean is_set;
  GsPoint pixel; /* of the picture */
  gboolean has_cell;
  GsCell cell; /* that it is said to be on */
} GsCalibrationMark;

typedef struct
{
  GsCalibrateMethod method;
  GsCalibrationMark marks[GS_MAX_MARKS];
  gint64 columns;       /* between the corners; 0 while that is not known */
  gboolean is_lined_up; /* the marks have placed the picture */
  GError *problem;      /* why they cannot */
} GsCalibration;

GsTool *gs_calibrate_tool_new (GsDocument *document);

/* It lasts as long as the tool. What is typed, the cells and the columns, is the caller's to fill
 * in. */
GsCalibration *gs_calibrate_tool_get_state (GsCalibrateTool *self);

/* Setting it, even to the same, clears the marks. */
void gs_calibrate_tool_set_method (GsCalibrateTool *self, GsCalibrateMethod method);

/* Sets it at a point of the map. */
void gs_calibrate_tool_put_mark (GsCalibrateTool *self, int mark, GsPoint point);

/* Moves the picture, if enough is known. Call it after filling in cells or columns. */
void gs_calibrate_tool_line_up (GsCalibrateTool *self);
