/* Colours as cairo's images hold them: 0xAARRGGBB, multiplied by alpha. */
#pragma once

#include "paint/base/theme.h"

#include <math.h>

typedef guint32 GsPixel;

static inline GsPixel
gs_colour_to_pixel (GsColour colour)
{
  const double alpha = colour.alpha * 255;

  return (GsPixel) (lround (alpha) << 24 | lround (colour.red * alpha) << 16
                    | lround (colour.green * alpha) << 8 | lround (colour.blue * alpha));
}

static inline GsColour
gs_pixel_to_colour (GsPixel pixel)
{
  const double alpha = MAX (pixel >> 24, 1);

  return (GsColour){ (pixel >> 16 & 0xff) / alpha, (pixel >> 8 & 0xff) / alpha,
                     (pixel & 0xff) / alpha, (pixel >> 24) / 255.0 };
}

/* Multiplies all four parts by @share / 255, two at a time. */
static inline GsPixel
gs_pixel_scale (GsPixel pixel, guint share)
{
  const guint32 even = (pixel & 0xff00ff) * share + 0x800080;
  const guint32 odd = (pixel >> 8 & 0xff00ff) * share + 0x800080;

  return ((even + (even >> 8 & 0xff00ff)) >> 8 & 0xff00ff)
         | ((odd + (odd >> 8 & 0xff00ff)) & 0xff00ff00);
}

static inline GsPixel
gs_pixel_over (GsPixel top, GsPixel bottom)
{
  return top + gs_pixel_scale (bottom, 255 - (top >> 24));
}

/* @share / 255 of the way from @from to @to. */
static inline GsPixel
gs_pixel_mix (GsPixel from, GsPixel to, guint share)
{
  return gs_pixel_scale (from, 255 - share) + gs_pixel_scale (to, share);
}
