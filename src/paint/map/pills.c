#include "paint/map/pills.h"

#include "paint/map/layers.h"
#include "paint/map/tokens.h"

#include <math.h>

#define HEIGHT 22
#define TEXT_SIZE 11.5
#define MAX_TEXT_WIDTH 160
#define LINE_SPACING 16
#define MAX_OBSTACLES 2000 /* past this many, there is no free place to be found anyway */

static void
add (const GsPass *pass, GArray *obstacles, GsPatch patch)
{
  const GsRect view = { .max = pass->inside.max };

  if (obstacles->len < MAX_OBSTACLES
      && gs_rect_contains (gs_rect_grow (view, patch.half_size.x, patch.half_size.y), patch.centre))
    g_array_append_val (obstacles, patch);
}

/* As a string of small patches. */
static void
add_line (const GsPass *pass, GArray *obstacles, GsPoint from, GsPoint to)
{
  if (!gs_clip_line (&from, &to, (GsRect){ .max = pass->inside.max }))
    return;

  const int count = (int) fmin (gs_point_distance (from, to) / LINE_SPACING + 1, MAX_OBSTACLES);

  for (int i = 1; i <= count; i++)
    add (pass, obstacles, (GsPatch){ gs_point_between (from, to, (double) i / count), { 3, 3 } });
}

static void
add_route (const GsPass *pass, GArray *obstacles)
{
  g_autoptr (GArray) points = gs_list_route_points (pass);
  const GsPoint *at = (const GsPoint *) points->data;

  for (guint pen = 0, i = 1; i < points->len && obstacles->len < MAX_OBSTACLES; i++)
    if (fabs (at[i].x - at[pen].x) + fabs (at[i].y - at[pen].y) >= LINE_SPACING / 2.0)
      {
        add_line (pass, obstacles, at[pen], at[i]);
        pen = i;
      }
}

static void
add_names (const GsPass *pass, GArray *obstacles)
{
  const double size = pass->marker_radius;
  g_autoptr (GArray) places = gs_places_list (pass->map->places);

  for (guint i = 0; i < places->len; i++)
    {
      const GsPlace *place = &g_array_index (places, GsPlace, i);
      const GsDisc sign = place->team != NULL ? gs_token_locate (pass, place)
                                              : (GsDisc){ gs_pass_centre (pass, place->cell), 0 };

      add (pass, obstacles,
           (GsPatch){ { sign.centre.x, sign.centre.y + size },
                      { MAX (2 * size, sign.radius), size + sign.radius } });
    }
}

GsPills
gs_pills_begin (const GsPass *pass)
{
  const double radius = pass->marker_radius;
  GArray *obstacles = g_array_new (FALSE, FALSE, sizeof (GsPatch));

  for (guint i = 0; i < pass->stops->len; i++)
    add (pass, obstacles,
         (GsPatch){ gs_pass_centre (pass, g_array_index (pass->stops, GsCell, i)),
                    { radius * 1.4, radius * (pass->scene->shown & GS_SHOW_RIM ? 2.2 : 1) } });
  add_line (pass, obstacles, gs_pass_centre (pass, gs_stops_get_start (pass->stops)),
            gs_pass_centre (pass, gs_stops_get_target (pass->stops)));
  add_route (pass, obstacles);
  if (!pass->is_far)
    add_names (pass, obstacles);
  return (GsPills){ pass, round (HEIGHT * pass->text_scale), obstacles };
}

void
gs_pills_clear (GsPills *self)
{
  g_clear_pointer (&self->obstacles, g_array_unref);
}

void
gs_pills_set_text (GsPills *self, const char *text)
{
  const GsPass *pass = self->pass;
  const GsPoint set = gs_text_set_within (pass->layout, text, TEXT_SIZE * pass->text_scale,
                                          PANGO_WEIGHT_BOLD, MAX_TEXT_WIDTH * pass->text_scale);

  self->pill.half_size = (GsPoint){ fmax (set.x + 20, self->height) / 2, self->height / 2 };
  self->least_miss = INFINITY;
}

void
gs_pills_offer (GsPills *self, GsPoint at, double miss)
{
  if (miss < self->least_miss
      && !gs_patch_touches ((GsPatch){ at, self->pill.half_size }, self->obstacles, 0))
    {
      self->least_miss = miss;
      self->pill.centre = at;
    }
}

gboolean
gs_pills_draw (GsPills *self, GsColour colour)
{
  const GsPass *pass = self->pass;
  const GsPatch pill = self->pill;
  /* Its line is sharp in the middle of a pixel. */
  const GsPoint half = { round (2 * pill.half_size.x) / 2, pill.half_size.y };
  const GsPoint centre = { round (pill.centre.x - pill.half_size.x) + 0.5 + half.x,
                           round (pill.centre.y - pill.half_size.y) + 0.5 + half.y };

  if (!isfinite (self->least_miss))
    return FALSE;
  g_array_append_val (self->obstacles, pill);
  if (gs_pass_is_near (pass, pill.centre, pill.half_size.x + 1))
    gs_pass_draw_label (pass, (GsPatch){ centre, half }, half.y, pass->theme->paper, colour,
                        gs_colour_mix (colour, pass->theme->ink, 0.4));
  return TRUE;
}
