#include "paint/map/pill.h"

#include "paint/base/shapes.h"

#include <math.h>

#define HEIGHT 22
#define TEXT_SIZE 11.5
#define MAX_TEXT_WIDTH 160

double
gs_pill_get_height (const GsPass *pass)
{
  return round (HEIGHT * pass->text_scale);
}

GsPatch
gs_pill_set_text (const GsPass *pass, const char *text)
{
  const double height = gs_pill_get_height (pass);

  gs_text_set (pass->layout, text, TEXT_SIZE * pass->text_scale, PANGO_WEIGHT_BOLD);

  const double width = gs_text_limit (pass->layout, MAX_TEXT_WIDTH * pass->text_scale).x;

  return (GsPatch){ .half_size = { fmax (width + 20, height) / 2, height / 2 } };
}

void
gs_pill_draw (const GsPass *pass, GsPatch pill, GsColour colour)
{
  const GsPoint min = { round (pill.centre.x - pill.half_size.x) + 0.5,
                        round (pill.centre.y - pill.half_size.y) + 0.5 };
  const GsPoint max = { min.x + round (2 * pill.half_size.x), min.y + 2 * pill.half_size.y };

  if (!gs_pass_is_near (pass, pill.centre, pill.half_size.x + 1))
    return;
  gs_trace_rounded_box (pass->cr, min, max, pill.half_size.y);
  gs_set_source_colour (pass->cr, pass->theme->paper);
  cairo_fill_preserve (pass->cr);
  gs_pass_stroke (pass, colour, 1);
  gs_text_show (pass->cr, pass->layout, gs_point_between (min, max, 0.5), 0.5,
                gs_colour_over (gs_colour_with_alpha (pass->theme->ink, 0.4), colour));
}
