/* The one description of each input of a GsPointGrid, shared by the Coordinates page, its memory
 * and the command line. Values are text that reads the same in every locale.
 */
#pragma once

#include "core/option.h"
#include "core/points/point-grid.h"

#define GS_MAX_DECIMALS 15

/* In the order in which they are set: each may depend on those before it. */
typedef enum
{
  GS_INPUT_GRID,
  GS_INPUT_LIST,
  GS_INPUT_COLUMNS,
  GS_INPUT_ROWS,
  GS_INPUT_UNIT,
  GS_INPUT_SIDE, /* these three are in the order of GsSizeKind, and the last one set counts */
  GS_INPUT_ACROSS_FLATS,
  GS_INPUT_ACROSS_CORNERS,
  GS_INPUT_WIDTH,
  GS_INPUT_HEIGHT,
  GS_INPUT_ORIGIN,
  GS_INPUT_ANCHOR,
  GS_INPUT_Y_AXIS,
  GS_INPUT_DECIMALS,
} GsInput;

#define GS_N_INPUTS (GS_INPUT_DECIMALS + 1)

typedef struct
{
  const char *key;
  const char *title;       /* untranslated, like the next two */
  const char *summary;     /* a line for --help */
  const char *placeholder; /* stands for the value in --help; NULL for choices */
  const char *fallback;    /* the default; NULL where another input gives it */
  const GsChoice *choices; /* in the order of the enum, ended by a NULL word; or NULL */
} GsInputInfo;

const GsInputInfo *gs_input_get_info (GsInput input);

gboolean gs_input_is_size (GsInput input);

/* Whether the grid's shape has any use for @input. */
gboolean gs_input_applies (GsInput input, const GsPointGrid *grid);

/* The defaults. */
void gs_point_grid_init (GsPointGrid *self);

/* On failure the grid is unchanged. The error gives the cause; the caller names the field.
 * Setting the rows also checks the number of points. */
gboolean gs_point_grid_set_input (GsPointGrid *self, GsInput input, const char *text,
                                  GError **error);
