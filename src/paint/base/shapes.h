/* Plain shapes, in pixels, that know nothing of the map; and the ways to paint a path. */
#pragma once

#include "core/grid/cell.h"
#include "paint/base/theme.h"

typedef struct
{
  GsPoint centre;
  double radius;
} GsDisc;

typedef struct
{
  GsPoint min;
  GsPoint max;
} GsRect;

static inline GsRect
gs_rect_grow (GsRect self, double across, double down)
{
  return (GsRect){ { self.min.x - across, self.min.y - down },
                   { self.max.x + across, self.max.y + down } };
}

static inline GsRect
gs_rect_intersect (GsRect a, GsRect b)
{
  return (GsRect){ { fmax (a.min.x, b.min.x), fmax (a.min.y, b.min.y) },
                   { fmin (a.max.x, b.max.x), fmin (a.max.y, b.max.y) } };
}

static inline gboolean
gs_rect_is_empty (GsRect self)
{
  return !(self.min.x < self.max.x && self.min.y < self.max.y);
}

static inline gboolean
gs_rect_contains (GsRect self, GsPoint at)
{
  return at.x >= self.min.x && at.x <= self.max.x && at.y >= self.min.y && at.y <= self.max.y;
}

/* The rectangle that a label or a marker takes. */
typedef struct
{
  GsPoint centre;
  GsPoint half_size;
} GsPatch;

static inline GsPatch
gs_disc_to_patch (GsDisc self)
{
  return (GsPatch){ self.centre, { self.radius, self.radius } };
}

/* Whether it touches, or nearly touches, a GsPatch of @others from the one at @first on. */
gboolean gs_patch_touches (GsPatch self, const GArray *others, guint first);

/* Cuts a line down to @rect. FALSE when nothing is left. */
gboolean gs_clip_line (GsPoint *from, GsPoint *to, GsRect rect);

GsRect gs_get_clip_extents (cairo_t *cr);

/* Saves @cr, and leaves it with no path and a round pen. */
void gs_begin_drawing (cairo_t *cr);

void gs_trace_segment (cairo_t *cr, GsPoint from, GsPoint to);
void gs_trace_circle (cairo_t *cr, GsPoint centre, double radius);
void gs_trace_rect (cairo_t *cr, GsRect rect);
void gs_trace_rounded_box (cairo_t *cr, GsPatch box, double radius);

void gs_fill (cairo_t *cr, GsColour colour);
void gs_stroke (cairo_t *cr, GsColour colour, double width);

/* These keep the path, for what is painted over it. */
void gs_fill_preserve (cairo_t *cr, GsColour colour);
void gs_stroke_preserve (cairo_t *cr, GsColour colour, double width);
