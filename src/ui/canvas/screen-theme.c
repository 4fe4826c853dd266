#include "ui/canvas/screen-theme.h"

#include <adwaita.h>

#define USUAL_TEXT_PIXELS (11 * 96 / 72.0)

const GsTheme *
gs_get_screen_theme (void)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

  return gs_theme_get (adw_style_manager_get_dark (style),
                       adw_style_manager_get_high_contrast (style));
}

double
gs_widget_get_text_scale (GtkWidget *widget)
{
  g_return_val_if_fail (GTK_IS_WIDGET (widget), 1);

  /* The toolkit gives it in pixels, with the desktop's scaling of text already applied. */
  const PangoFontDescription *font =
      pango_context_get_font_description (gtk_widget_get_pango_context (widget));

  return CLAMP (pango_units_to_double (pango_font_description_get_size (font)) / USUAL_TEXT_PIXELS,
                0.75, 3);
}

void
gs_widget_redraw_with_theme (GtkWidget *widget)
{
  g_signal_connect_object (adw_style_manager_get_default (), "notify",
                           G_CALLBACK (gtk_widget_queue_draw), widget, G_CONNECT_SWAPPED);
}

GdkRGBA
gs_colour_to_rgba (GsColour colour, double alpha)
{
  return (GdkRGBA){ (float) colour.red, (float) colour.green, (float) colour.blue, (float) alpha };
}

GdkTexture *
gs_image_to_texture (cairo_surface_t *image)
{
  cairo_surface_flush (image);

  const int width = cairo_image_surface_get_width (image);
  const int height = cairo_image_surface_get_height (image);
  const gsize stride = cairo_image_surface_get_stride (image);
  g_autoptr (GBytes) pixels =
      g_bytes_new_with_free_func (cairo_image_surface_get_data (image), stride * height,
                                  (GDestroyNotify) cairo_surface_destroy, image);

  return gdk_memory_texture_new (width, height, GDK_MEMORY_DEFAULT, pixels, stride);
}
