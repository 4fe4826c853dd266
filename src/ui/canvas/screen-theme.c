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
