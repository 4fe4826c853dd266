/* What the painter's layers share in one pass over a frame. Lengths are viewport pixels. */
#pragma once

#include "core/answer/scene.h"
#include "paint/base/shapes.h"
#include "paint/base/text.h"
#include "paint/base/viewport.h"
#include "paint/map/medium.h"

typedef struct
{
  cairo_t *cr;
  const GsScene *scene;
  const GsMap *map;
  const GArray *stops; /* GsCell: the start, any waypoints, the target */
  const GsTiling *tiling;
  const GsTheme *theme;
  PangoLayout *layout;

  GsViewport viewport;
  GsRect part;       /* of it that is being drawn, which is whole device pixels */
  GsViewport device; /* shows just that part, in those pixels */
  GsRect inside;     /* all of it but the strips that hold the rim's numbers */
  GsRect map_rect;   /* around the map, and endless if that is */

  GsBox box;         /* holds every cell of the part, on the map or off it */
  GsBox bounded_box; /* those within the map's bounds, if it has any */
  GsBox seen_box;    /* the same for the whole viewport, so that every part gets the same */

  double density; /* device pixels to one of the viewport's */
  double aspect;  /* how much the map is stretched downward */
  double text_scale;
  double marker_radius;

  gboolean is_vector;
  gboolean is_for_file;
  gboolean is_transparent;
  gboolean is_over_picture;
  gboolean is_far;       /* cells are too small, and too many, to be drawn one by one */
  gboolean shows_border; /* some of the box is off the map */
} GsPass;

/* Saves @cr until the pass is cleared. FALSE when there is nothing to draw. */
gboolean gs_pass_begin (GsPass *self, cairo_t *cr, const GsScene *scene, const GsViewport *viewport,
                        const GsTheme *theme, GsMedium medium);
void gs_pass_clear (GsPass *self);

/* A pass without a scene or text, which needs no clearing. */
GsPass gs_pass_for_shapes (cairo_t *cr, const GsTiling *tiling, const GsViewport *viewport,
                           const GsTheme *theme);

/* The same with a scene, for a tool. To find where things lie it needs no @cr or @theme. */
GsPass gs_pass_for_scene (cairo_t *cr, const GsScene *scene, const GsViewport *viewport,
                          const GsTheme *theme);

/* Saves the pass's cr, and makes its units those of the device viewport. */
void gs_pass_enter_device (const GsPass *self);

/* The colour of the cells that have the terrain @id, before any tint. */
GsColour gs_pass_get_terrain_colour (const GsPass *self, guint16 id);

GsPoint gs_pass_to_pixel (const GsPass *self, GsPoint point);
GsPoint gs_pass_centre (const GsPass *self, GsCell cell);
GsPoint gs_pass_corner (const GsPass *self, GsCell cell, int corner);

gboolean gs_pass_has_marker (const GsPass *self, GsCell cell);

/* Whether @pixel is within @margin of the part being drawn. */
gboolean gs_pass_is_near (const GsPass *self, GsPoint pixel, double margin);

/* Adds a cell of the box to the path, at @size times its own. */
void gs_pass_trace_cell (const GsPass *self, GsCell cell, double size);

/* The same for those of @cells that lie in the box. */
void gs_pass_trace_cells (const GsPass *self, const GsCell *cells, gsize count, double size);

/* Adds the sides that part @cells from all others. */
void gs_pass_trace_outline (const GsPass *self, const GsCell *cells, gsize count);
void gs_pass_trace_side (const GsPass *self, GsCell cell, int side);

/* Adds as much of a line as can be seen. Its ends may be far past what cairo can hold. */
void gs_pass_trace_line (const GsPass *self, GsPoint from, GsPoint to);

typedef struct
{
  GsColour colour;
  double width;
  double length; /* of each dash */
  double pitch;
} GsDashes;

/* Draws such a line in dashes, which stay in place as the view moves. */
void gs_pass_draw_dashes (const GsPass *self, GsPoint from, GsPoint to, GsDashes dashes);

void gs_pass_stroke_with_halo (const GsPass *self, GsColour colour, double width);
void gs_pass_draw_disc (const GsPass *self, GsDisc disc, GsColour fill, GsColour rim, double width);

/* The pass's text in @ink, on a rounded box. It has no @rim where that is clear. */
void gs_pass_draw_label (const GsPass *self, GsPatch box, double radius, GsColour fill,
                         GsColour rim, GsColour ink);

/* It grows longer than @disc where @text needs that. Its corners' @rounding is 1 for a circle. */
void gs_pass_draw_badge (const GsPass *self, const char *text, GsDisc disc, double rounding,
                         GsColour fill, GsColour ink);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GsPass, gs_pass_clear)
