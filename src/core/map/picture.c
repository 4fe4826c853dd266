#include "core/map/picture.h"

gboolean
gs_picture_equal (const GsPicture *a, const GsPicture *b)
{
  const GsTransform *p = &a->placement;
  const GsTransform *q = &b->placement;

  if (a->file == NULL || b->file == NULL)
    return a->file == b->file;
  return (a->file == b->file || g_bytes_equal (a->file, b->file)) && a->opacity == b->opacity
         && p->xx == q->xx && p->yx == q->yx && p->xy == q->xy && p->yy == q->yy && p->x0 == q->x0
         && p->y0 == q->y0;
}

gboolean
gs_picture_measure (const GsPicture *self, GsPoint *min, GsPoint *max)
{
  if (self->file == NULL)
    return FALSE;

  *min = (GsPoint){ 0, 0 };
  *max = (GsPoint){ self->width, self->height };
  gs_transform_rectangle (&self->placement, min, max);
  return TRUE;
}

gboolean
gs_picture_contains (const GsPicture *self, GsPoint point)
{
  GsTransform to_pixels;

  if (self->file == NULL || !gs_transform_invert (&self->placement, &to_pixels))
    return FALSE;

  const GsPoint pixel = gs_transform_apply (&to_pixels, point);

  return pixel.x >= 0 && pixel.x <= self->width && pixel.y >= 0 && pixel.y <= self->height;
}
