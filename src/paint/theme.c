#include "paint/theme.h"

#include <math.h>

#define RGBA(rgb, alpha)                                                                           \
  {                                                                                                \
    ((rgb) >> 16 & 0xff) / 255.0, ((rgb) >> 8 & 0xff) / 255.0, (0xff & (rgb)) / 255.0, (alpha)     \
  }
#define RGB(rgb) RGBA (rgb, 1)

static const GsTheme light = {
  .paper = RGB (0xffffff),
  .off_map = RGB (0xebebe9),
  .grid = RGBA (0x1c2c40, 0.19),
  .ink = RGB (0x2e3436),
  .dim_ink = RGBA (0x1c2430, 0.64),
  .accent = RGB (0x1c71d8),
  .start = RGB (0x218a5a),
  .target = RGB (0xc01c28),
  .band = RGB (0x4f97e8),
  .reach = RGB (0x813d9c),
  .sight = RGB (0xb26a00),
  .area = RGB (0xe04a00),
  .shadow = RGBA (0x1a1830, 0.36),
};

static const GsTheme print = {
  .is_for_print = TRUE,
  .paper = RGB (0xffffff),
  .off_map = RGB (0xffffff),
  .grid = RGBA (0x000000, 0.45),
  .ink = RGB (0x1e2224),
  .dim_ink = RGBA (0x000000, 0.6),
  .accent = RGB (0x1c71d8),
  .start = RGB (0x218a5a),
  .target = RGB (0xc01c28),
  .band = RGB (0x3584e4),
  .reach = RGB (0x813d9c),
  .sight = RGB (0xb26a00),
  .area = RGB (0xe04a00),
  .shadow = RGBA (0x1a1830, 0.3),
};

static const GsTheme light_contrast = {
  .is_high_contrast = TRUE,
  .paper = RGB (0xffffff),
  .off_map = RGB (0xd6d6d4),
  .grid = RGBA (0x000000, 0.5),
  .ink = RGB (0x000000),
  .dim_ink = RGBA (0x000000, 0.85),
  .accent = RGB (0x0b47a1),
  .start = RGB (0x0f6239),
  .target = RGB (0xa51d2d),
  .band = RGB (0x1a5fb4),
  .reach = RGB (0x613583),
  .sight = RGB (0x7a4400),
  .area = RGB (0xb53500),
  .shadow = RGBA (0x000000, 0.42),
};

static const GsTheme dark = {
  .is_dark = TRUE,
  .paper = RGB (0x2a2b2e),
  .off_map = RGB (0x1c1c1d),
  .grid = RGBA (0xe6eeff, 0.15),
  .ink = RGB (0xf2f2f0),
  .dim_ink = RGBA (0xf0f4ff, 0.6),
  .accent = RGB (0x78aeed),
  .start = RGB (0x57e389),
  .target = RGB (0xff7b63),
  .band = RGB (0x4f8fdc),
  .reach = RGB (0xdc8add),
  .sight = RGB (0xf8d45c),
  .area = RGB (0xff9a48),
  .shadow = RGBA (0x000000, 0.58),
};

static const GsTheme dark_contrast = {
  .is_dark = TRUE,
  .is_high_contrast = TRUE,
  .paper = RGB (0x262626),
  .off_map = RGB (0x000000),
  .grid = RGBA (0xffffff, 0.45),
  .ink = RGB (0xffffff),
  .dim_ink = RGBA (0xffffff, 0.88),
  .accent = RGB (0xa8ceff),
  .start = RGB (0x8ff0a4),
  .target = RGB (0xffa08f),
  .band = RGB (0x8bbdf5),
  .reach = RGB (0xf0b4f1),
  .sight = RGB (0xf9f06b),
  .area = RGB (0xffbe6f),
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

GsColour
gs_theme_adapt_terrain (const GsTheme *self, guint32 rgb)
{
  const GsColour colour = RGB (rgb);

  /* Dimmed, not inverted: snow stays lighter than forest. */
  return self->is_dark ? with_brightness (colour, 0.09 + 0.33 * brightness (colour), 0.72) : colour;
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
    return self->paper;
  return gs_theme_adapt_terrain (self, terrain->colour);
}

GsColour
gs_theme_get_ground_colour (const GsTheme *self, const GsTerrain *ground)
{
  const GsColour colour = gs_theme_get_terrain_colour (self, ground);

  if (ground->blocks_movement)
    return colour;
  return gs_colour_over (gs_colour_with_alpha (colour, is_ordinary (ground) ? 0 : 0.35),
                         self->paper);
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
gs_colour_over (GsColour top, GsColour bottom)
{
  const double below = bottom.alpha * (1 - top.alpha);
  const double alpha = top.alpha + below;

  if (alpha == 0)
    return top;
  return (GsColour){ (top.red * top.alpha + bottom.red * below) / alpha,
                     (top.green * top.alpha + bottom.green * below) / alpha,
                     (top.blue * top.alpha + bottom.blue * below) / alpha, alpha };
}

void
gs_set_source_colour (cairo_t *cr, GsColour colour)
{
  cairo_set_source_rgba (cr, colour.red, colour.green, colour.blue, colour.alpha);
}
