#include "config.h"

#include "core/picture/calibration.h"

#include "core/base/error.h"

#include <glib/gi18n.h>
#include <math.h>

#define LEAST_PIXELS 4.0 /* between two marks */
#define LEAST_SINE 0.1   /* of the angle between three */
#define MOST_STRETCH 2.0 /* of one direction against another */
#define FIRST_COLUMNS 24 /* across a picture that nothing else gives a size */

static double
length_of (GsPoint vector)
{
  return hypot (vector.x, vector.y);
}

static GsPoint
turn_right (GsPoint vector)
{
  return (GsPoint){ -vector.y, vector.x };
}

static double
sine_between (GsPoint a, GsPoint b)
{
  const double lengths = length_of (a) * length_of (b);

  return lengths > 0 ? gs_point_cross (a, b) / lengths : 0;
}

/* The ratio of the longest to the shortest axis of the ellipse that a circle becomes. */
static double
measure_stretch (const GsTransform *t)
{
  const double round = hypot (t->xx + t->yy, t->yx - t->xy);
  const double flat = hypot (t->xx - t->yy, t->yx + t->xy);

  return (round + flat) / (round - flat);
}

/* Takes the pixel of @origin to its point, and likewise the two steps @u and @v from there. */
static GsTransform
solve (GsMark origin, GsMark u, GsMark v)
{
  const double area = gs_point_cross (u.pixel, v.pixel);
  GsTransform result = {
    .xx = (u.point.x * v.pixel.y - v.point.x * u.pixel.y) / area,
    .yx = (u.point.y * v.pixel.y - v.point.y * u.pixel.y) / area,
    .xy = (v.point.x * u.pixel.x - u.point.x * v.pixel.x) / area,
    .yy = (v.point.y * u.pixel.x - u.point.y * v.pixel.x) / area,
  };
  const GsPoint shift =
      gs_point_subtract (origin.point, gs_transform_apply (&result, origin.pixel));

  result.x0 = shift.x;
  result.y0 = shift.y;
  return result;
}

static GsMark
step_between (GsMark from, GsMark to)
{
  return (GsMark){ gs_point_subtract (to.pixel, from.pixel),
                   gs_point_subtract (to.point, from.point) };
}

gboolean
gs_placement_from_marks (const GsMark *marks, int n_marks, GsTransform *placement, GError **error)
{
  g_return_val_if_fail (n_marks == 2 || n_marks == 3, FALSE);

  const GsMark u = step_between (marks[0], marks[1]);
  const GsMark v = n_marks == 3 ? step_between (marks[0], marks[2])
                                : (GsMark){ turn_right (u.pixel), turn_right (u.point) };

  if (length_of (u.pixel) < LEAST_PIXELS)
    return gs_fail (error, GS_ERROR_VALUE, _ ("The first two marks must be further apart"));
  if (length_of (u.point) == 0)
    return gs_fail (error, GS_ERROR_VALUE, _ ("The first two marks must be on different cells"));
  if (fabs (sine_between (u.pixel, v.pixel)) < LEAST_SINE)
    return gs_fail (error, GS_ERROR_VALUE,
                    _ ("The third mark must be well off the line through the other two"));

  const GsTransform result = solve (marks[0], u, v);

  if (gs_transform_get_determinant (&result) <= 0 || measure_stretch (&result) > MOST_STRETCH)
    return gs_fail (error, GS_ERROR_VALUE,
                    _ ("These marks would mirror or squash the picture. Check their cells and the "
                       "kind of grid."));
  *placement = result;
  return TRUE;
}

/* Two rows, since staggered ones together are wider than either. */
static GsBox
make_strip (GsCell first, gint64 columns)
{
  return (GsBox){ first, { first.column + columns - 1, first.row + 1 } };
}

gboolean
gs_placement_from_corners (const GsTiling *tiling, GsCell first, gint64 columns,
                           const GsPoint *corners, int n_corners, GsTransform *placement,
                           GError **error)
{
  GsPoint min;
  GsPoint max;
  GsTransform upright;

  g_return_val_if_fail (columns > 0 && (n_corners == 2 || n_corners == 3), FALSE);

  gs_tiling_measure_box (tiling, make_strip (first, columns), &min, &max);

  GsMark marks[GS_MAX_MARKS] = { { corners[0], min }, { corners[1], { max.x, min.y } } };

  if (n_corners == 3)
    {
      if (!gs_placement_from_marks (marks, 2, &upright, error))
        return FALSE;

      const double bottom = gs_transform_apply (&upright, corners[2]).y;
      const double more_rows = fmax (round ((bottom - max.y) / tiling->pitch.y), -1);

      marks[2] = (GsMark){ corners[2], { min.x, max.y + more_rows * tiling->pitch.y } };
    }
  return gs_placement_from_marks (marks, n_corners, placement, error);
}

GsCell
gs_map_get_corner_cell (const GsMap *self)
{
  return gs_map_is_bounded (self) ? self->bounds.first : (GsCell){ 1, 1 };
}

static void
bring_marker (GsScenario *self, guint stop, double across)
{
  const GsTiling *tiling = gs_map_get_tiling (self->map);
  const GsPicture *picture = &self->map->picture;
  GsCell *cell = &g_array_index (self->stops, GsCell, stop);
  const GsPoint pixel = { picture->width * across, picture->height / 2.0 };

  if (!gs_picture_contains (picture, gs_tiling_centre_point (tiling, *cell)))
    *cell = gs_map_clamp (self->map,
                          gs_tiling_pick (tiling, gs_transform_apply (&picture->placement, pixel)));
}

void
gs_scenario_place_picture (GsScenario *self, const GsTransform *placement)
{
  self->map->picture.placement = *placement;
  bring_marker (self, 0, 0.4);
  bring_marker (self, self->stops->len - 1, 0.6);
}

void
gs_scenario_lay_picture (GsScenario *self, const GsPicture *picture)
{
  const GsTiling *tiling = gs_map_get_tiling (self->map);
  GBytes *before = self->map->picture.file;
  GsPoint min;
  GsPoint max;
  double scale;

  if (gs_map_is_bounded (self->map) || gs_layer_count (self->map->cells) > 0)
    {
      gs_tiling_measure_box (tiling, gs_map_get_extent (self->map), &min, &max);
      scale = fmax ((max.x - min.x) / picture->width, (max.y - min.y) / picture->height);
    }
  else
    {
      gs_tiling_measure_box (tiling, make_strip (gs_map_get_corner_cell (self->map), FIRST_COLUMNS),
                             &min, &max);
      scale = (max.x - min.x) / MAX (picture->width, picture->height);
    }

  /* Nobody reads a printed map in axial coordinates. */
  if (!gs_map_has_artwork (self->map) && self->map->notation != GS_NOTATION_LABEL)
    self->map->notation = GS_NOTATION_OFFSET;
  self->map->picture = *picture;
  g_bytes_ref (picture->file);
  g_bytes_unref (before);
  gs_scenario_place_picture (self,
                             &(GsTransform){ .xx = scale, .yy = scale, .x0 = min.x, .y0 = min.y });
}

gboolean
gs_map_adopt_label (GsMap *self, const char *text, GsCell *cell, GError **error)
{
  g_return_val_if_fail (self != NULL && text != NULL && cell != NULL, FALSE);

  const GsNumbering own = gs_map_get_numbering (self);
  GsNumbering labelled = own;

  labelled.notation = GS_NOTATION_LABEL;
  labelled.labels = g_ascii_isalpha (*text) ? GS_LABELS_LETTERS : GS_LABELS_XXYY;
  if (gs_cell_parse (&own, text, cell, NULL) || !gs_cell_parse (&labelled, text, cell, NULL))
    return gs_cell_parse (&own, text, cell, error);

  self->notation = labelled.notation;
  self->labels = labelled.labels;
  return TRUE;
}
