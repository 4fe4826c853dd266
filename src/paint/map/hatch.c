#include "paint/map/hatch.h"

#include <math.h>

GsHatchKind
gs_hatch_choose_for_blocked (const GsTheme *theme, const GsTerrain *terrain, GsColour colour)
{
  if (gs_theme_ink_is_lost_on (theme, colour))
    return GS_HATCH_BLOCKED_PALE;
  return gs_terrain_get_mark (terrain) != GS_MARK_NONE ? GS_HATCH_BLOCKED_FAINT : GS_HATCH_BLOCKED;
}

GsHatch
gs_hatch_get (GsHatchKind kind, const GsPass *pass)
{
  const GsTheme *theme = pass->theme;
  const GsPoint origin = gs_pass_to_pixel (pass, (GsPoint){ 0, 0 });
  const double pitch = round (CLAMP (4 + pass->viewport.scale / 10, 5, 14));
  const double firmness = theme->is_high_contrast ? 0.8 : 0.42;
  const gboolean is_area = kind == GS_HATCH_AREA;

  if (is_area || kind == GS_HATCH_CONTROL)
    return (GsHatch){ gs_colour_with_alpha (is_area ? theme->area : theme->ink, firmness), -1,
                      pitch, is_area ? 1.5 : 1.2, fmod (origin.x - origin.y, pitch) };

  const GsColour ink = kind == GS_HATCH_BLOCKED_PALE ? theme->paper : theme->ink;
  const double share = kind != GS_HATCH_BLOCKED_FAINT ? 0.85 : theme->is_for_print ? 0.35 : 0.18;

  return (GsHatch){ gs_colour_with_alpha (ink, firmness * share), 1, pitch, pitch * 0.3,
                    fmod (origin.x + origin.y, pitch) };
}

void
gs_hatch_draw (GsHatchKind kind, const GsPass *pass)
{
  const GsHatch self = gs_hatch_get (kind, pass);
  const double top = pass->part.min.y - self.pitch;
  const double bottom = pass->part.max.y + self.pitch;
  const double least = pass->part.min.x + fmin (self.slant * top, self.slant * bottom) - self.phase;
  const double most = pass->part.max.x + fmax (self.slant * top, self.slant * bottom) - self.phase;

  for (gint64 i = llround (least / self.pitch); i <= llround (most / self.pitch); i++)
    {
      const double sum = self.phase + (double) i * self.pitch;

      cairo_move_to (pass->cr, sum - self.slant * top, top);
      cairo_line_to (pass->cr, sum - self.slant * bottom, bottom);
    }
  gs_stroke (pass->cr, self.colour, self.width / G_SQRT2);
}
