#include "paint/base/theme.h"

#include <math.h>

#define RGBA(rgb, alpha)                                                                           \
  {                                                                                                \
    ((rgb) >> 16 & 0xff) / 255.0, ((rgb) >> 8 & 0xff) / 255.0, (0xff & (rgb)) / 255.0, (alpha)     \
  }
#define RGB(rgb) RGBA (rgb, 1)

static const GsTheme light = {
  .paper = RGB (0xffffff),
  .clear = RGB (0xfafaf4),
  .off_map = RGB (0xf1f1ef),
  .grid = RGBA (0x282c20, 0.15),
  .ink = RGB (0x2e3436),
  .dim_ink = RGBA (0x202420, 0.66),
  .accent = RGB (0x762c94),
  .start = RGB (0x218a5a),
  .target = RGB (0xc01c28),
  .band = RGB (0xd08a34),
  .reach = RGB (0xb8307a),
  .sight = RGB (0xa86400),
  .area = RGB (0xe04a00),
  .high = RGBA (0xa8702c, 0.56),
  .low = RGBA (0x45415c, 0.45),
  .shadow = RGBA (0x1a1830, 0.36),
};

static const GsTheme print = {
  .is_for_print = TRUE,
  .paper = RGB (0xffffff),
  .clear = RGB (0xffffff),
  .off_map = RGB (0xffffff),
  .grid = RGBA (0x000000, 0.45),
  .ink = RGB (0x1e2224),
  .dim_ink = RGBA (0x000000, 0.6),
  .accent = RGB (0x762c94),
  .start = RGB (0x218a5a),
  .target = RGB (0xc01c28),
  .band = RGB (0xc47a20),
  .reach = RGB (0xb8307a),
  .sight = RGB (0xb26a00),
  .area = RGB (0xe04a00),
  .high = RGBA (0xa8702c, 0.5),
  .low = RGBA (0x45415c, 0.4),
  .shadow = RGBA (0x1a1830, 0.3),
};

static const GsTheme light_contrast = {
  .is_high_contrast = TRUE,
  .paper = RGB (0xffffff),
  .clear = RGB (0xffffff),
  .off_map = RGB (0xd6d6d4),
  .grid = RGBA (0x000000, 0.5),
  .ink = RGB (0x000000),
  .dim_ink = RGBA (0x000000, 0.85),
  .accent = RGB (0x5a1a78),
  .start = RGB (0x0f6239),
  .target = RGB (0xa51d2d),
  .band = RGB (0x96540a),
  .reach = RGB (0x8f1458),
  .sight = RGB (0x7a4400),
  .area = RGB (0xb53500),
  .high = RGBA (0xa8702c, 0.56),
  .low = RGBA (0x45415c, 0.45),
  .shadow = RGBA (0x000000, 0.42),
};

static const GsTheme dark = {
  .is_dark = TRUE,
  .paper = RGB (0x262628),
  .clear = RGB (0x45474b),
  .off_map = RGB (0x1f1f20),
  .grid = RGBA (0xf4f4ec, 0.13),
  .ink = RGB (0xf2f2f0),
  .dim_ink = RGBA (0xf4f4f0, 0.66),
  .accent = RGB (0xdca6f7),
  .start = RGB (0x57e389),
  .target = RGB (0xff7b63),
  .band = RGB (0xe2a65a),
  .reach = RGB (0xff8fc4),
  .sight = RGB (0xf8d45c),
  .area = RGB (0xff9a48),
  .high = RGBA (0xe0b880, 0.42),
  .low = RGBA (0x08060f, 0.6),
  .shadow = RGBA (0x000000, 0.58),
};

static const GsTheme dark_contrast = {
  .is_dark = TRUE,
  .is_high_contrast = TRUE,
  .paper = RGB (0x262626),
  .clear = RGB (0x404144),
  .off_map = RGB (0x000000),
  .grid = RGBA (0xffffff, 0.45),
  .ink = RGB (0xffffff),
  .dim_ink = RGBA (0xffffff, 0.88),
  .accent = RGB (0xebc6ff),
  .start = RGB (0x8ff0a4),
  .target = RGB (0xffa08f),
  .band = RGB (0xffc478),
  .reach = RGB (0xffb0d6),
  .sight = RGB (0xf9f06b),
  .area = RGB (0xffbe6f),
  .high = RGBA (0xe0b880, 0.36),
  .low = RGBA (0x08060f, 0.6),
  .shadow = RGBA (0x000000, 0.72),
};

const GsTheme *
gs_theme_get (gboolean is_dark, gboolean is_high_contrast)
{
  if (is_dark)
    return is_high_contrast ? &dark_contrast : &dark;
  return is_high_contrast ? &light_contrast : &light;
}

const GsTheme *
gs_theme_get_for_print (void)
{
  return &print;
}

static double
brightness (GsColour colour)
{
  return 0.299 * colour.red + 0.587 * colour.green + 0.114 * colour.blue;
}

/* Keeps the hue, and scales how far the colour is from grey by @vividness. */
static GsColour
with_brightness (GsColour colour, double wanted, double vividness)
{
  const double grey = brightness (colour);
  const double red = wanted + (colour.red - grey) * vividness;
  const double green = wanted + (colour.green - grey) * vividness;
  const double blue = wanted + (colour.blue - grey) * vividness;

  return (GsColour){ CLAMP (red, 0, 1), CLAMP (green, 0, 1), CLAMP (blue, 0, 1), 1 };
}

static gboolean
is_ordinary (const GsTerrain *terrain)
{
  return gs_amount_equal (terrain->cost, GS_WHOLE (1)) && !terrain->blocks_movement
         && !terrain->blocks_sight;
}

GsColour
gs_theme_get_terrain_colour (const GsTheme *self, const GsTerrain *terrain)
{
  const GsColour colour = RGB (terrain->colour);

  if (brightness (colour) > 0.9 && is_ordinary (terrain))
    return self->clear;
  if (!self->is_dark)
    return colour;

  /* Dimmed, not inverted: snow stays lighter than forest. What blocks is dimmed further, or rock
   * would be as light as the floor and not read as solid. */
  return with_brightness (colour, (terrain->blocks_movement ? 0.27 : 0.42) * brightness (colour),
                          0.72);
}

GsColour
gs_theme_get_ground_colour (const GsTheme *self, const GsTerrain *ground)
{
  const GsColour colour = gs_theme_get_terrain_colour (self, ground);

  if (ground->blocks_movement)
    return colour;
  return gs_colour_mix (self->clear, colour, is_ordinary (ground) ? 0 : 0.35);
}

GsColour
gs_theme_adapt_feature (const GsTheme *self, guint32 rgb)
{
  const GsColour colour = RGB (rgb);
  const double grey = brightness (colour);

  /* A thin line has to stand out, so the darkest become the lightest. */
  return self->is_dark ? with_brightness (colour, fmax (fmax (grey, 1.1 - grey), 0.62), 1) : colour;
}

gboolean
gs_theme_ink_is_lost_on (const GsTheme *self, GsColour background)
{
  return self->is_dark ? brightness (background) > 0.62 : brightness (background) < 0.42;
}

GsColour
gs_colour_with_alpha (GsColour colour, double alpha)
{
  colour.alpha = alpha;
  return colour;
}

GsColour
gs_colour_mix (GsColour from, GsColour to, double share)
{
  return (GsColour){ to.red * share + from.red * (1 - share),
                     to.green * share + from.green * (1 - share),
                     to.blue * share + from.blue * (1 - share), 1 };
}

void
gs_set_source_colour (cairo_t *cr, GsColour colour)
{
  cairo_set_source_rgba (cr, colour.red, colour.green, colour.blue, colour.alpha);
}

GsColour
gs_colour_from_rgb (guint32 rgb)
{
  return (GsColour) RGB (rgb);
}
