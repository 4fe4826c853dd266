/* Diagonal stripes, which mark cells by more than their colour. */
#pragma once

#include "paint/map/pass.h"

#define GS_LEAST_HATCHED_SCALE 9

typedef enum
{
  GS_HATCH_BLOCKED,
  GS_HATCH_BLOCKED_PALE,  /* for a terrain on which the theme's ink is lost */
  GS_HATCH_BLOCKED_FAINT, /* for one with a mark, which has to show through */
  GS_HATCH_CONTROL,
  GS_HATCH_AREA,
} GsHatchKind;

#define GS_N_HATCHES (GS_HATCH_AREA + 1)

/* The middle of a stripe is where x + slant y - phase is a multiple of the pitch. */
typedef struct
{
  GsColour colour;
  int slant; /* 1 or -1 */
  double pitch;
  double width; /* measured along x, like the pitch */
  double phase;
} GsHatch;

GsHatchKind gs_hatch_choose_for_blocked (const GsTheme *theme, const GsTerrain *terrain,
                                         GsColour colour);

/* Its stripes move with the map. */
GsHatch gs_hatch_get (GsHatchKind kind, const GsPass *pass);

/* Covers all of the pass: the caller clips. */
void gs_hatch_draw (GsHatchKind kind, const GsPass *pass);
