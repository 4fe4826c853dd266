#include "paint/map/profile.h"

#include "paint/map/layers.h"

#include <math.h>

#define TEXT_SIZE 10.5
#define EYE_RADIUS 9
#define GAP 6
#define DECK_THICKNESS 4
#define LEAST_COLUMN_WIDTH 2 /* cells that are closer share a column */
#define LEAST_LEVELS 3
#define MAX_INTERVAL 5000 /* between the levels that are numbered */
#define ENDLESS G_MAXINT

/* What lies at one place along the line. Where that is several cells, it has the worst of them. */
typedef struct
{
  double x;
  GsCell cell;
  int level;
  int top; /* of the terrain; the level where nothing stands on it, or ENDLESS */
  const GsTerrain *terrain;
  gboolean ground_in_way;
  gboolean terrain_in_way;
} Column;

typedef struct
{
  GsPass pen; /* for its strokes and text */
  const GsMap *map;
  const GsSight *sight;
  GsCell ends[2];
  GArray *columns;
  GsPoint min; /* of the drawing, without the numbers around it */
  GsPoint max;
  double inset;  /* from there to each eye */
  double lowest; /* the levels at its bottom and its top */
  double highest;
} Profile;

static double
to_x (const Profile *self, double along)
{
  return self->min.x + self->inset + along * (self->max.x - self->min.x - 2 * self->inset);
}

static double
to_y (const Profile *self, double level)
{
  const double share = (level - self->lowest) / (self->highest - self->lowest);

  return self->max.y - fmin (share, 1) * (self->max.y - self->min.y);
}

static Column
find_column (const Profile *self, guint position)
{
  const GsCell cell = g_array_index (self->sight->crossed, GsCell, position);
  const GsSightStep *step = &g_array_index (self->sight->profile, GsSightStep, position);
  const GsTerrain *terrain = gs_map_get_terrain (self->map, cell);
  const int level = gs_map_get_level (self->map, cell);
  const gboolean is_endless =
      terrain->height == 0 && (terrain->blocks_sight || terrain->obscures > 0);

  return (Column){ to_x (self, step->along),
                   cell,
                   level,
                   is_endless ? ENDLESS : level + terrain->height,
                   terrain,
                   step->ground_in_way,
                   step->terrain_in_way };
}

/* Where the earth begins, beneath any water. */
static int
get_bed (const Column *column)
{
  return column->level - gs_terrain_get_water_depth (column->terrain);
}

static int
get_floor (const Column *column)
{
  return column->level - column->terrain->depth;
}

static void
merge (Column *self, const Column *other)
{
  if (other->terrain_in_way != self->terrain_in_way ? other->terrain_in_way
                                                    : other->top > self->top)
    {
      self->cell = other->cell;
      self->terrain = other->terrain;
      self->top = other->top;
      self->terrain_in_way = other->terrain_in_way;
    }
  self->level = MAX (self->level, other->level);
  self->ground_in_way |= other->ground_in_way;
}

static void
list_columns (Profile *self)
{
  int lowest = G_MAXINT;
  int highest = (int) ceil (fmax (self->sight->eyes[0], self->sight->eyes[1]));

  for (guint i = 0; i < self->sight->crossed->len; i++)
    {
      const Column column = find_column (self, i);
      Column *last = i > 0 ? &g_array_index (self->columns, Column, self->columns->len - 1) : NULL;

      if (last != NULL && column.x < last->x + LEAST_COLUMN_WIDTH)
        merge (last, &column);
      else
        g_array_append_val (self->columns, column);
      lowest = MIN (lowest, get_bed (&column));
      highest = MAX (highest, get_floor (&column));
      highest = MAX (highest, column.top != ENDLESS ? column.top : column.level + 1);
    }

  const int span = MAX (highest - lowest, LEAST_LEVELS);

  self->lowest = lowest - span * 0.12;
  self->highest = lowest + span * 1.14;
}

/* A column reaches halfway to its neighbours. */
static double
get_border (const Profile *self, guint position)
{
  const Column *columns = (const Column *) self->columns->data;

  if (position == 0 || position == self->columns->len)
    return position == 0 ? self->min.x : self->max.x;
  return round ((columns[position - 1].x + columns[position].x) / 2);
}

static void
fill_box (const Profile *self, GsRect box, GsColour colour)
{
  gs_trace_rect (self->pen.cr, box);
  gs_fill (self->pen.cr, colour);
}

static void
draw_scale (const Profile *self)
{
  const double size = TEXT_SIZE * self->pen.text_scale;
  const double per_level = (self->max.y - self->min.y) / (self->highest - self->lowest);
  const int interval = (int) MIN (gs_text_choose_interval (per_level, size * 1.4), MAX_INTERVAL);

  for (int level = (int) ceil (self->lowest / interval) * interval; level <= self->highest;
       level += interval)
    {
      const double y = round (to_y (self, level));
      g_autofree char *text = g_strdup_printf ("%s%d", level < 0 ? "−" : "", ABS (level));

      fill_box (self, (GsRect){ { self->min.x, y }, { self->max.x, y + 1 } },
                self->pen.theme->grid);
      gs_text_set (self->pen.layout, text, size, PANGO_WEIGHT_NORMAL);
      gs_text_show (self->pen.cr, self->pen.layout, (GsPoint){ self->min.x - GAP, y }, 1,
                    self->pen.theme->dim_ink);
    }
}

static void
draw_column (const Profile *self, const Column *column, double left, double right)
{
  const GsTheme *theme = self->pen.theme;
  const GsColour colour = gs_theme_get_terrain_colour (theme, column->terrain);
  const double surface = round (to_y (self, column->level));
  const double top = round (to_y (self, MAX (column->top, column->level)));
  /* Flat terrain is a thin cover, unless it is the map's ground. */
  const gboolean is_cover =
      top == surface && column->terrain != gs_palette_get (self->map->terrains, self->map->ground);
  const double bed = fmax (round (to_y (self, get_bed (column))), surface + (is_cover ? 4 : 0));
  const double side = fmin (fmin (right - left, surface - top), 30);

  fill_box (self, (GsRect){ { left, surface }, { right, self->max.y } },
            gs_colour_mix (theme->clear, theme->high, theme->high.alpha));
  fill_box (self, (GsRect){ { left, top }, { right, bed } }, colour);
  if (side >= 14)
    gs_draw_mark_sample (&self->pen, column->terrain,
                         (GsPoint){ (left + right) / 2, surface - side / 2 }, side);
  if (gs_terrain_get_clearance (column->terrain) > 0)
    {
      const double deck = round (to_y (self, get_floor (column)));

      fill_box (self, (GsRect){ { left, deck }, { right, deck + DECK_THICKNESS } }, theme->ink);
    }
}

/* What is in the way has a heavy top, and says how much it obscures. */
static void
mark_in_way (const Profile *self, const Column *column, double left, double right)
{
  const GsPass *pen = &self->pen;
  const double size = TEXT_SIZE * pen->text_scale;
  const double top = round (to_y (self, column->terrain_in_way ? column->top : column->level));
  g_autofree char *points = g_strdup_printf ("+%d", column->terrain->obscures);

  if (!column->ground_in_way && !column->terrain_in_way)
    return;
  fill_box (self, (GsRect){ { left, top - 1 }, { right, top + 2 } }, pen->theme->target);
  if (column->terrain_in_way && column->terrain->obscures > 0
      && gs_text_set (pen->layout, points, size, PANGO_WEIGHT_BOLD).x < right - left)
    gs_text_show (pen->cr, pen->layout,
                  (GsPoint){ (left + right) / 2, fmax (top - size * 0.8, size * 0.6) }, 0.5,
                  pen->theme->target);
}

static void
draw_ground (const Profile *self)
{
  const Column *columns = (const Column *) self->columns->data;

  for (guint i = 0; i < self->columns->len; i++)
    draw_column (self, &columns[i], get_border (self, i), get_border (self, i + 1));
  for (guint i = 0; i < self->columns->len; i++)
    for (guint end = i; end <= i + 1; end++)
      cairo_line_to (self->pen.cr, get_border (self, end),
                     round (to_y (self, get_bed (&columns[i]))));
  gs_stroke (self->pen.cr, gs_colour_with_alpha (self->pen.theme->ink, 0.6), 1.2);
  for (guint i = 0; i < self->columns->len; i++)
    mark_in_way (self, &columns[i], get_border (self, i), get_border (self, i + 1));
}

/* Both ends, and as many cells between them as there is room for. */
static void
draw_coordinates (const Profile *self)
{
  const GsPass *pen = &self->pen;
  const double size = TEXT_SIZE * pen->text_scale;
  const guint count = self->columns->len;
  double free_from = -INFINITY;
  double free_to = INFINITY;

  for (guint n = 0; n < count; n++)
    {
      const guint i = (n + count - 1) % count;
      const Column *column = &g_array_index (self->columns, Column, i);
      /* An end's column may hold other cells too. */
      const GsCell cell = n > 1 ? column->cell : self->ends[i != 0];
      g_autofree char *text = gs_map_cell_to_display (self->map, cell);

      if (column->x < free_from)
        continue;

      const double half = gs_text_set (pen->layout, text, size, PANGO_WEIGHT_NORMAL).x / 2;
      const double x = fmax (fmin (column->x, self->max.x - half), half);

      if (x - half < free_from || x + half > free_to)
        continue;
      gs_text_show (pen->cr, pen->layout, (GsPoint){ x, self->max.y + size }, 0.5,
                    pen->theme->dim_ink);
      if (n == 0)
        free_to = x - half - 2 * GAP;
      else
        free_from = x + half + 2 * GAP;
    }
}

/* From 0 at the first eye to 1 at the last. */
static double
measure_ray (const Profile *self, const GsSightRay *ray)
{
  const GsTiling *tiling = gs_map_get_tiling (self->map);
  const GsPoint from = gs_tiling_centre_point (tiling, self->ends[0]);
  const GsPoint to = gs_tiling_centre_point (tiling, self->ends[1]);

  return ray->is_stopped
             ? fmin (gs_point_distance (from, ray->at) / gs_point_distance (from, to), 1)
             : 1;
}

static void
draw_line (const Profile *self)
{
  const GsPass *pen = &self->pen;
  const GsSightRay *rays = self->sight->rays;
  const GsPoint from = { to_x (self, 0), to_y (self, self->sight->eyes[0]) };
  const GsPoint to = { to_x (self, 1), to_y (self, self->sight->eyes[1]) };
  const GsPoint stops[] = { gs_point_between (from, to, measure_ray (self, &rays[0])),
                            gs_point_between (from, to, measure_ray (self, &rays[1])) };
  const GsPoint end = stops[stops[1].x > stops[0].x];

  for (int i = 0; i < 2; i++)
    if (rays[i].is_stopped && rays[i].blocker == GS_BLOCKER_EDGE)
      {
        const double ground = to_y (self, gs_map_get_level (self->map, rays[i].cell));

        fill_box (self, (GsRect){ { stops[i].x - 2, self->min.y }, { stops[i].x + 2, ground } },
                  pen->theme->ink);
      }
  gs_draw_ray (pen, from, end, to);
  for (int i = 0; i < 2; i++)
    if (rays[i].is_stopped)
      gs_draw_cross (pen, stops[i], 1);
}

/* A dashed line runs from the top of what gives partial cover to the target, and the mark is on the
 * part of the target that it hides. */
static void
draw_shelter (const Profile *self)
{
  const GsSightRay *shelter = &self->sight->shelter;
  const int height = shelter->blocker == GS_BLOCKER_TERRAIN
                         ? gs_map_get_terrain (self->map, shelter->cell)->height
                         : 0;
  const double top = round (to_y (self, gs_map_get_level (self->map, shelter->cell) + height));
  const double feet = to_y (self, self->sight->eyes[1] - self->map->eye_height);
  const double x = to_x (self, 1);

  gs_pass_draw_dashes (&self->pen, (GsPoint){ to_x (self, measure_ray (self, shelter)), top },
                       (GsPoint){ x, top }, (GsDashes){ self->pen.theme->ink, 1.6, 4, 8 });
  gs_draw_shelter_mark (&self->pen, (GsPoint){ x, (top + feet) / 2 });
}

static void
draw_eyes (const Profile *self)
{
  for (int end = 0; end < 2; end++)
    {
      const double ground = to_y (self, gs_map_get_floor (self->map, self->ends[end]));
      const GsPoint eye = { to_x (self, end), to_y (self, self->sight->eyes[end]) };

      gs_pass_trace_line (&self->pen, (GsPoint){ eye.x, ground }, eye);
      gs_stroke (self->pen.cr, end == 0 ? self->pen.theme->start : self->pen.theme->target, 2);
      gs_draw_end_marker (&self->pen, (GsDisc){ eye, self->pen.marker_radius }, end == 0);
    }
}

void
gs_profile_draw (cairo_t *cr, const GsMap *map, const GsSight *sight, GsPoint size,
                 const GsTheme *theme, double text_scale)
{
  g_return_if_fail (cr != NULL);
  g_return_if_fail (map != NULL);
  g_return_if_fail (sight != NULL && sight->profile != NULL
                    && sight->profile->len == sight->crossed->len);
  g_return_if_fail (theme != NULL);
  g_return_if_fail (text_scale > 0);

  const double text = TEXT_SIZE * text_scale;
  g_autoptr (PangoLayout) layout = gs_text_new_layout (FALSE);
  g_autoptr (GArray) columns = g_array_new (FALSE, FALSE, sizeof (Column));
  Profile self = {
    .pen = { .cr = cr,
             .theme = theme,
             .layout = layout,
             .part.max = size,
             .text_scale = text_scale,
             .marker_radius = EYE_RADIUS * text_scale },
    .map = map,
    .sight = sight,
    .columns = columns,
    .min = { round (3 * text + GAP), round (text) },
    .max = { size.x, round (size.y - 1.8 * text) },
  };

  /* The ends get as wide a column as the rest, and room for their markers. */
  self.inset = fmax ((self.max.x - self.min.x) / MAX (sight->crossed->len, 2) / 2,
                     self.pen.marker_radius + GAP);
  if (sight->crossed->len == 0 || to_x (&self, 1) <= to_x (&self, 0) || self.max.y <= self.min.y)
    return;

  self.ends[0] = g_array_index (sight->crossed, GsCell, 0);
  self.ends[1] = g_array_index (sight->crossed, GsCell, sight->crossed->len - 1);
  list_columns (&self);
  gs_begin_drawing (cr);
  draw_scale (&self);
  draw_ground (&self);
  draw_coordinates (&self);
  draw_line (&self);
  draw_eyes (&self);
  if (sight->shelter.is_stopped)
    draw_shelter (&self);
  cairo_restore (cr);
}
