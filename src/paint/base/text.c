#include "config.h"

#include "paint/base/text.h"

#include "core/base/amount-text.h"
#include "paint/base/shapes.h"

#include <glib/gi18n.h>
#include <math.h>

#define FAMILIES "Adwaita Sans,Cantarell,Sans"
#define MAX_SIMPLE_DENOMINATOR 10
#define MAX_INTERVAL G_GINT64_CONSTANT (1000000000000000000)

PangoLayout *
gs_text_new_layout (gboolean is_for_file)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  cairo_font_options_t *options = cairo_font_options_create ();

  /* Unhinted, a line has the same width at every resolution. */
  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  pango_cairo_context_set_font_options (context, options);
  cairo_font_options_destroy (options);
  pango_context_set_round_glyph_positions (context, FALSE);
  pango_context_set_base_dir (context, PANGO_DIRECTION_LTR);
  if (is_for_file)
    pango_context_set_language (context, pango_language_from_string ("en"));

  PangoLayout *layout = pango_layout_new (context);

  g_object_unref (context);
  pango_layout_set_auto_dir (layout, FALSE);
  pango_layout_set_single_paragraph_mode (layout, TRUE);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  return layout;
}

static PangoFontDescription *
describe_font (double size, PangoWeight weight)
{
  PangoFontDescription *font = pango_font_description_new ();

  pango_font_description_set_family_static (font, FAMILIES);
  pango_font_description_set_weight (font, weight);
  /* Few sizes, or zooming would load a font for every frame. */
  pango_font_description_set_absolute_size (font, round (size * 2) / 2 * PANGO_SCALE);
  return font;
}

static GsPoint
measure (PangoLayout *layout)
{
  int width = 0;
  int height = 0;

  pango_layout_get_size (layout, &width, &height);
  return (GsPoint){ pango_units_to_double (width), pango_units_to_double (height) };
}

/* cairo fails a whole PDF over one of Unicode's noncharacters, such as U+FFFE. */
static char *
replace_noncharacters (const char *text)
{
  GString *shown = g_string_new (NULL);

  for (; *text != '\0'; text = g_utf8_next_char (text))
    {
      const gunichar c = g_utf8_get_char (text);
      const gboolean is_noncharacter = (c & 0xfffe) == 0xfffe || (c >= 0xfdd0 && c <= 0xfdef);

      g_string_append_unichar (shown, is_noncharacter ? 0xfffd : c);
    }
  return g_string_free (shown, FALSE);
}

GsPoint
gs_text_set (PangoLayout *layout, const char *text, double size, PangoWeight weight)
{
  return gs_text_set_within (layout, text, size, weight, INFINITY);
}

GsPoint
gs_text_set_within (PangoLayout *layout, const char *text, double size, PangoWeight weight,
                    double width)
{
  g_return_val_if_fail (PANGO_IS_LAYOUT (layout), ((GsPoint){ 0, 0 }));
  g_return_val_if_fail (text != NULL, ((GsPoint){ 0, 0 }));

  g_autoptr (PangoFontDescription) font = describe_font (size, weight);
  g_autofree char *shown = replace_noncharacters (text);

  pango_layout_set_font_description (layout, font);
  pango_layout_set_width (layout, isinf (width) ? -1 : pango_units_from_double (fmax (width, 0)));
  pango_layout_set_text (layout, shown, -1);
  return measure (layout);
}

/* Centres the height of a capital letter, which is what the eye does. */
static void
move_to_corner (cairo_t *cr, PangoLayout *layout, GsPoint at, double align)
{
  const int size = pango_font_description_get_size (pango_layout_get_font_description (layout));

  cairo_move_to (cr, at.x - measure (layout).x * align,
                 at.y + 0.35 * pango_units_to_double (size)
                     - pango_units_to_double (pango_layout_get_baseline (layout)));
}

void
gs_text_show (cairo_t *cr, PangoLayout *layout, GsPoint at, double align, GsColour colour)
{
  g_return_if_fail (cr != NULL);
  g_return_if_fail (PANGO_IS_LAYOUT (layout));

  move_to_corner (cr, layout, at, align);
  gs_set_source_colour (cr, colour);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}

void
gs_text_show_with_halo (cairo_t *cr, PangoLayout *layout, GsPoint at, GsColour colour,
                        GsColour halo)
{
  g_return_if_fail (cr != NULL);
  g_return_if_fail (PANGO_IS_LAYOUT (layout));

  move_to_corner (cr, layout, at, 0.5);
  pango_cairo_layout_path (cr, layout);
  gs_stroke (cr, halo, 3);
  gs_text_show (cr, layout, at, 0.5, colour);
}

void
gs_text_select_font (cairo_t *cr, PangoLayout *layout, double size, PangoWeight weight)
{
  g_return_if_fail (cr != NULL);
  g_return_if_fail (PANGO_IS_LAYOUT (layout));

  g_autoptr (PangoFontDescription) description = describe_font (size, weight);
  PangoFont *font = pango_context_load_font (pango_layout_get_context (layout), description);

  if (font == NULL)
    return;
  cairo_set_scaled_font (cr, pango_cairo_font_get_scaled_font (PANGO_CAIRO_FONT (font)));
  g_object_unref (font);
}

gint64
gs_text_choose_interval (double pitch, double room)
{
  for (gint64 decade = 1; decade < MAX_INTERVAL; decade *= 10)
    for (int factor = 1; factor <= 5; factor += factor == 2 ? 3 : 1)
      if ((double) (decade * factor) * pitch >= room)
        return decade * factor;
  return MAX_INTERVAL;
}

const char *
gs_text_translate (const char *text, gboolean is_for_file)
{
  return is_for_file ? text : _ (text);
}

char *
gs_text_spell_amount (GsAmount amount, gboolean is_for_file)
{
  return is_for_file ? gs_amount_to_text (amount) : gs_amount_to_display (amount);
}

char *
gs_text_from_amount (GsAmount amount, gboolean is_for_file)
{
  /* Halves and thirds lie side by side on a map, and should look alike. */
  char *with_sign = gs_amount_to_fraction_sign (amount);

  if (with_sign != NULL)
    return with_sign;
  if (amount.is_rounded || amount.denominator > MAX_SIMPLE_DENOMINATOR)
    {
      const double value = gs_amount_to_double (amount);
      GsWide parts = amount.is_rounded || value >= 10 ? 10 : 100;

      while (value > 0 && value * (double) parts < 10)
        parts *= 10;
      amount = gs_amount_new (llround (value * (double) parts), parts);
    }
  return gs_text_spell_amount (amount, is_for_file);
}
