/* Zones of control: stripes inside a toothed line, as a front is drawn on a map. */
#include "config.h"

#include "core/map/pieces.h"
#include "paint/map/key.h"
#include "paint/map/layers.h"
#include "paint/map/overlays.h"
#include "paint/map/sides.h"

#include <glib/gi18n.h>

#define LEAST_TOOTHED_SCALE 14
#define TOOTH_HEIGHT 0.075 /* in cells */

const GsKeyEntry gs_zone_key_entry = { { NC_ ("name", "Zone of Control"), 0xffffff, { 1, 1 } },
                                       .is_zone = TRUE };

/* No tint, and no hue in the stripes, so that the colour of the reach shows through. */
static void
shade (const GsPass *pass, GsShader *shader)
{
  const GsPixel tint = 0;

  if (pass->scene->control != NULL)
    gs_shader_add (shader,
                   (GsShade){ gs_sampler_read_layer, pass->scene->control, &tint, 1,
                              .hatches = 1 << GS_HATCH_CONTROL, .outline = pass->theme->ink });
}

/* Each side goes with the cell in the zone. There is no line round the foe in its middle. */
static void
add_side (const GsPass *pass, GsCell cell, int side, guint16 own, guint16 other, gpointer sides)
{
  const GsEdge edge = { cell, side };
  const GsEdge reverse = gs_edge_reverse (pass->tiling, edge);
  const GsEdge inside = own != 0 ? edge : reverse;
  const GsPlace *piece = gs_map_find_piece (pass->map, own != 0 ? reverse.cell : cell);
  const GsPlace *mover = gs_map_find_piece (pass->map, gs_stops_get_start (pass->stops));

  if (MIN (own, other) == 0
      && (piece == NULL || mover == NULL || gs_places_are_allies (piece, mover)))
    gs_sides_add (sides, pass, inside.cell, inside.side);
}

/* They point into the side's own cell. */
static void
trace_teeth (cairo_t *cr, const GsSide *side, double height)
{
  const double share = height / hypot (side->beyond.x, side->beyond.y);
  const int n_corners = 6;

  cairo_move_to (cr, side->from.x, side->from.y);
  for (int i = 1; i <= n_corners; i++)
    {
      const GsPoint base = gs_point_between (side->from, side->to, (double) i / n_corners);

      cairo_line_to (cr, base.x - i % 2 * share * side->beyond.x,
                     base.y - i % 2 * share * side->beyond.y);
    }
}

static void
draw_front (const GsPass *pass)
{
  const double scale = pass->viewport.scale;

  if (pass->scene->control == NULL || pass->is_far)
    return;

  const GsBox zones = gs_box_grow (gs_layer_get_extent (pass->scene->control), 1);
  const double width = gs_outline_get_width (pass, 1.5);
  g_auto (GsSides) sides = { 0 };

  gs_outline_foreach (pass, gs_box_intersect (pass->box, zones), gs_sampler_read_layer,
                      pass->scene->control, add_side, &sides);
  gs_sides_shape (&sides, pass, trace_teeth,
                  scale >= LEAST_TOOTHED_SCALE ? scale * TOOTH_HEIGHT : 0);
  gs_sides_stroke (&sides, pass, gs_colour_with_alpha (pass->theme->paper, 0.8), width + 2.5);
  gs_sides_stroke (&sides, pass, pass->theme->ink, width);
}

void
gs_draw_zone_sample (const GsPass *pass, double size)
{
  gs_hatch_draw (GS_HATCH_CONTROL, pass);
  trace_teeth (pass->cr, &(GsSide){ { 0, size * 0.15 }, { size, size * 0.15 }, { 0, -1 } },
               size * 0.2);
  gs_stroke (pass->cr, pass->theme->ink, 1.5);
}

static void
add_to_key (const GsScene *scene, GArray *entries)
{
  if (scene->control != NULL && gs_layer_count (scene->control) > 0)
    g_array_append_val (entries, gs_zone_key_entry);
}

const GsOverlayPainter gs_zones_painter = { shade, { [GS_STAGE_LINES] = draw_front }, add_to_key };
