/* The colours of the map. Blue is left to water, and what is printed is always light. */
#pragma once

#include "core/map/palette.h"

#include <cairo.h>

/* Each part runs from 0 to 1, and is not multiplied by alpha. */
typedef struct
{
  double red, green, blue, alpha;
} GsColour;

typedef struct
{
  gboolean is_dark;
  gboolean is_high_contrast;
  gboolean is_for_print; /* finer detail can be made out */

  GsColour paper; /* behind text, and around lines */
  GsColour clear; /* open ground */
  GsColour off_map;
  GsColour grid;    /* translucent, so that it shows on any terrain */
  GsColour ink;     /* names, borders and axes */
  GsColour dim_ink; /* coordinates; translucent */
  GsColour accent;  /* the route, and whatever is selected */
  GsColour start;
  GsColour target;
  GsColour band;
  GsColour reach;
  GsColour sight;
  GsColour area;
  GsColour high; /* what the highest and the lowest ground is tinted with; translucent */
  GsColour low;
  GsColour shadow; /* over what cannot be seen; translucent */
} GsTheme;

/* Static, so themes compare by address. */
const GsTheme *gs_theme_get (gboolean is_dark, gboolean is_high_contrast);

/* For paper and picture files: light, with firmer lines, and no ink spent around the map. */
const GsTheme *gs_theme_get_for_print (void);

/* The colour of a terrain's cells. One that is pale and ordinary is open ground. */
GsColour gs_theme_get_terrain_colour (const GsTheme *self, const GsTerrain *terrain);

/* The same for a map's ground, which is everywhere and so is kept faint, unless it blocks. */
GsColour gs_theme_get_ground_colour (const GsTheme *self, const GsTerrain *ground);

/* How a palette's colour, 0xRRGGBB, is shown as an edge feature. */
GsColour gs_theme_adapt_feature (const GsTheme *self, guint32 rgb);

/* Whether the theme's ink is hard to read on @background, and its paper would do better. */
gboolean gs_theme_ink_is_lost_on (const GsTheme *self, GsColour background);

GsColour gs_colour_from_rgb (guint32 rgb);
GsColour gs_colour_with_alpha (GsColour colour, double alpha);

/* The opaque colour that lies @share of the way from @from to @to. */
GsColour gs_colour_mix (GsColour from, GsColour to, double share);

void gs_set_source_colour (cairo_t *cr, GsColour colour);
