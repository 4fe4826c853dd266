#include "paint/map/motif.h"

#include <math.h>

#define N_PHASES 4     /* offsets within a pixel, along each axis */
#define BLOCK 16       /* pixels are blended so many at a time */
#define LEAST_COPIES 3 /* of each stamp, for it to repay drawing */
#define MARGIN 160     /* in device pixels; the few motifs that are larger are not stamped */

/* The ink that has been stamped, in device pixels. Its margin takes what sticks out of the part. */
typedef struct
{
  guchar *data;
  gsize stride;
  int top; /* the rows that have ink */
  int bottom;
} Stencil;

/* The pixels that a motif can touch, counted from the one that holds its place. */
typedef struct
{
  int left;
  int top;
  int width; /* a multiple of BLOCK */
  int height;
} Extents;

void
gs_motif_clear (GsMotif *self)
{
  cairo_path_destroy (self->path);
  g_free (self->places);
  *self = (GsMotif){ 0 };
}

void
gs_motif_take_path (GsMotif *self, cairo_t *cr)
{
  cairo_path_destroy (self->path);
  self->path = cairo_copy_path (cr);
  cairo_new_path (cr);
}

void
gs_motifs_stroke_plainly (const GsPass *pass, const GsMotif *motifs, gsize count, GsColour colour,
                          double width)
{
  cairo_matrix_t matrix;

  cairo_get_matrix (pass->cr, &matrix);
  for (const GsMotif *motif = motifs; motif < motifs + count; motif++)
    for (gsize i = 0; i < motif->n_places; i++)
      {
        const GsPoint place = motif->places[i];

        cairo_translate (pass->cr, place.x, place.y);
        cairo_append_path (pass->cr, motif->path);
        cairo_set_matrix (pass->cr, &matrix);
      }
  gs_stroke (pass->cr, colour, width);
}

static Extents
measure (const GsPass *pass, const GsMotif *motif, double width)
{
  const double rim = width * pass->density / 2;
  GsRect path;

  cairo_append_path (pass->cr, motif->path);
  cairo_path_extents (pass->cr, &path.min.x, &path.min.y, &path.max.x, &path.max.y);
  cairo_new_path (pass->cr);

  const int left = (int) floor (path.min.x * pass->density - rim);
  const int top = (int) floor (path.min.y * pass->density - rim);
  const int columns = (int) ceil (path.max.x * pass->density + rim) + 1 - left;

  return (Extents){ left, top, (columns + BLOCK - 1) / BLOCK * BLOCK,
                    (int) ceil (path.max.y * pass->density + rim) + 1 - top };
}

/* Rows of @box.width bytes, with the motif's place @offset into its pixel. */
static guchar *
draw_stamp (const GsPass *pass, const GsMotif *motif, double width, Extents box, GsPoint offset)
{
  guchar *stamp = g_malloc0_n (box.height, box.width);
  cairo_surface_t *surface = cairo_image_surface_create_for_data (stamp, CAIRO_FORMAT_A8, box.width,
                                                                  box.height, box.width);
  cairo_t *cr = cairo_create (surface);

  cairo_translate (cr, offset.x - box.left, offset.y - box.top);
  cairo_scale (cr, pass->density, pass->density);
  cairo_append_path (cr, motif->path);
  cairo_set_line_cap (cr, cairo_get_line_cap (pass->cr));
  cairo_set_line_join (cr, cairo_get_line_join (pass->cr));
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return stamp;
}

/* A pixel takes the stamp's ink, unless it has more already. */
static inline void
blend_block (guchar *restrict out, const guchar *restrict ink)
{
  for (int i = 0; i < BLOCK; i++)
    out[i] = MAX (out[i], ink[i]);
}

static void
lay_stamp (Stencil *stencil, const guchar *stamp, Extents box, int x, int y)
{
  const gsize stride = stencil->stride;
  guchar *out = stencil->data + y * stride + x;

  stencil->top = MIN (stencil->top, y);
  stencil->bottom = MAX (stencil->bottom, y + box.height);
  for (int row = 0; row < box.height; row++, out += stride)
    for (int i = 0; i < box.width; i += BLOCK, stamp += BLOCK)
      blend_block (out + i, stamp);
}

static void
stamp_motif (const GsPass *pass, Stencil *stencil, const GsMotif *motif, double width)
{
  const Extents box = measure (pass, motif, width);
  const int n_phases = motif->is_snapped ? 1 : N_PHASES;
  const GsPoint far = { round (pass->device.width) + MARGIN, round (pass->device.height) + MARGIN };
  guchar *stamps[N_PHASES * N_PHASES] = { NULL };

  for (gsize i = 0; i < motif->n_places; i++)
    {
      const GsPoint place = motif->places[i];
      const double x = (place.x - pass->part.min.x) * pass->density + box.left + MARGIN;
      const double y = (place.y - pass->part.min.y) * pass->density + box.top + MARGIN;

      if (x < 0 || y < 0 || x >= far.x || y >= far.y)
        continue;

      const int across = (int) ((x - (int) x) * n_phases);
      const int down = (int) ((y - (int) y) * n_phases);
      guchar **stamp = &stamps[down * N_PHASES + across];

      if (*stamp == NULL)
        *stamp = draw_stamp (pass, motif, width, box,
                             (GsPoint){ (across + 0.5) / n_phases, (down + 0.5) / n_phases });
      lay_stamp (stencil, *stamp, box, (int) x, (int) y);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (stamps); i++)
    g_free (stamps[i]);
}

void
gs_motifs_stamp (const GsPass *pass, const GsMotif *motifs, gsize count, GsColour colour,
                 double width)
{
  g_return_if_fail (!pass->is_vector);

  const int columns = (int) lround (pass->device.width);
  const int rows = (int) lround (pass->device.height);
  cairo_surface_t *mask =
      cairo_image_surface_create (CAIRO_FORMAT_A8, columns + 2 * MARGIN, rows + 2 * MARGIN);
  Stencil stencil = { cairo_image_surface_get_data (mask), cairo_image_surface_get_stride (mask),
                      .top = rows + MARGIN };

  for (gsize i = 0; i < count && stencil.data != NULL; i++)
    if (motifs[i].n_places > 0)
      stamp_motif (pass, &stencil, &motifs[i], width);
  cairo_surface_mark_dirty (mask);

  gs_pass_enter_device (pass);
  cairo_rectangle (pass->cr, 0, stencil.top - MARGIN, columns,
                   MAX (stencil.bottom - stencil.top, 0));
  cairo_clip (pass->cr);
  gs_set_source_colour (pass->cr, colour);
  cairo_mask_surface (pass->cr, mask, -MARGIN, -MARGIN);
  cairo_restore (pass->cr);
  cairo_surface_destroy (mask);
}

void
gs_motifs_stroke (const GsPass *pass, const GsMotif *motifs, gsize count, GsColour colour,
                  double width)
{
  gsize n_places = 0;
  gsize n_stamps = 0; /* snapped motifs do not count, since only stamps make their copies alike */
  gboolean can_stamp = !pass->is_vector;

  for (const GsMotif *motif = motifs; motif < motifs + count; motif++)
    if (motif->n_places > 0)
      {
        const Extents box = measure (pass, motif, width);

        n_places += motif->n_places;
        n_stamps += motif->is_snapped ? 0 : N_PHASES * N_PHASES;
        can_stamp &= box.width <= MARGIN && box.height <= MARGIN;
      }
  if (can_stamp && n_places > LEAST_COPIES * n_stamps)
    gs_motifs_stamp (pass, motifs, count, colour, width);
  else if (n_places > 0)
    gs_motifs_stroke_plainly (pass, motifs, count, colour, width);
}
