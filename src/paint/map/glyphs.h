/* Numbers for many cells at once. Pango takes too long over thousands, and digits need none of its
 * skills. */
#pragma once

#include "paint/map/pass.h"

typedef struct
{
  const GsPass *pass;
  cairo_scaled_font_t *font;
  double size;
  GArray *glyphs[2]; /* cairo_glyph_t, to be drawn in ink and in the paper's colour */
} GsGlyphs;

/* Smaller ones cannot be read. */
double gs_glyphs_get_least_size (const GsPass *pass);

GsGlyphs gs_glyphs_begin (const GsPass *pass, double size, PangoWeight weight);

double gs_glyphs_measure (const GsGlyphs *self, const char *text);

/* With its middle at the height of @at. @align is the share that lies left of it. */
void gs_glyphs_add_at (GsGlyphs *self, const char *text, GsPoint at, double align);

/* Centres @text on a point @rise above the middle of @cell, unless it is wider than @room. */
void gs_glyphs_add (GsGlyphs *self, const char *text, GsCell cell, double rise, double room);

/* Draws and frees them. */
void gs_glyphs_finish (GsGlyphs *self, GsColour ink);
