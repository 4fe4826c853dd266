/* Reach: its tints and outlines, the cost of each cell, and the names of paces shown together. */
#include "core/base/words.h"
#include "core/map/pieces.h"
#include "paint/map/glyphs.h"
#include "paint/map/layers.h"
#include "paint/map/overlays.h"
#include "paint/map/pills.h"
#include "paint/map/sides.h"

#include <math.h>

#define N_TINTS 29 /* later turns are no paler */
#define LEAST_BEADED_SCALE 14
#define LEAST_COSTED_ART_SCALE 48 /* below it, costs would bury a picture */
#define MAX_NAMED_CELLS 1000000   /* in view, for a place to be sought among them */

/* The start counts as part of the first turn. */
static void
read_turns (GsSampler *sampler, gconstpointer reach, gint64 row, guint16 *values)
{
  const int count = sampler->count;

  gs_sampler_read_layer (sampler, gs_reach_get_cells (reach), row, values);
  for (int i = 0; i < count; i++)
    if (values[i] > 1)
      values[i]--;
}

static void
read_limit (GsSampler *sampler, gconstpointer reach, gint64 row, guint16 *values)
{
  const int count = sampler->count;

  gs_sampler_read_layer (sampler, gs_reach_get_cells (reach), row, values);
  for (int i = 0; i < count; i++)
    values[i] = values[i] != 0;
}

static gboolean
is_other_leap (const GsScene *scene, const GsPaceReach *pace)
{
  return pace->leaps && pace->reach != scene->reach;
}

/* Of its outline and its name. */
static GsColour
get_pace_colour (const GsPass *pass, const GsPaceReach *pace)
{
  const GsTheme *theme = pass->theme;
  const GsColour others[] = { theme->start, theme->area, theme->accent };

  if (pace->reach == pass->scene->reach)
    return theme->reach;
  return pace->leaps ? theme->ink
                     : others[(gsize) (pace - pass->scene->paces) % G_N_ELEMENTS (others)];
}

/* Such a reach is that of one turn, and is drawn without its costs; on art, without its tint too.
 */
static gboolean
comes_with_move (const GsScene *scene)
{
  return scene->ghost != NULL && !(scene->shown & GS_SHOW (GS_OVERLAY_REACH));
}

/* Each turn is paler than the one before. The tints of paces add up, so that a slower one shows
 * deeper inside a quicker one. */
static void
shade (const GsPass *pass, GsShader *shader)
{
  const GsScene *scene = pass->scene;
  const GsColour colour = pass->theme->reach;
  GsPixel tints[N_TINTS];

  if (pass->is_over_picture && !pass->is_far && comes_with_move (scene))
    return;
  for (guint turn = 1; turn <= N_TINTS; turn++)
    tints[turn - 1] = gs_pixel_scale (gs_colour_to_pixel (colour), 5 + (N_TINTS - 1) / turn);
  if (scene->reach != NULL)
    gs_shader_add (shader,
                   (GsShade){ read_turns, scene->reach, tints, N_TINTS, .outline = colour });
  for (guint i = 0; i < scene->n_paces; i++)
    if (scene->paces[i].reach != scene->reach && !scene->paces[i].leaps)
      gs_shader_tint (shader, gs_reach_get_cells (scene->paces[i].reach),
                      gs_colour_with_alpha (colour, 0.16 / MAX (scene->n_paces, 2)));
}

/* Whether a wall or a piece shows already that the reach ends there. */
static gboolean
is_shut (const GsPass *pass, GsCell cell, int side, guint16 own, guint16 other)
{
  const GsCell beyond = pass->tiling->neighbour (pass->tiling, cell, side);
  const guint16 feature = gs_map_get_edge (pass->map, cell, side);
  const GsPlace *piece = gs_map_find_piece (pass->map, own == 0 ? cell : beyond);

  return MIN (own, other) == 0
         && (piece != NULL
             || (feature != 0
                 && gs_feature_is_solid (gs_palette_get (pass->map->features, feature))));
}

static void
add_open_side (const GsPass *pass, GsCell cell, int side, guint16 own, guint16 other,
               gpointer sides)
{
  if (!is_shut (pass, cell, side, own, other))
    gs_sides_add (sides, pass, cell, side);
}

static void
draw_outline (const GsPass *pass, GsSampleFunc read, const GsReach *reach, GsColour colour,
              double width)
{
  g_auto (GsSides) sides = { 0 };

  gs_outline_foreach (pass, pass->box, read, reach, add_open_side, &sides);
  gs_outline_stroke (&sides, pass, GS_OUTLINE_SOLID, colour, width);

  /* A bead on each side tells it from every other line, without colour. */
  if (pass->viewport.scale >= LEAST_BEADED_SCALE)
    gs_outline_stroke (&sides, pass, GS_OUTLINE_BEADED, colour, 2 + 2 * width);
}

/* The reach of a leap lies across those of the other paces, so its line is of another kind. */
static void
draw_leap_outline (const GsPass *pass, const GsReach *reach)
{
  g_auto (GsSides) sides = gs_outline_find (pass, pass->box, read_limit, reach);

  gs_outline_stroke_halo (&sides, pass, GS_OUTLINE_DASHED, 2.6);
  gs_outline_stroke (&sides, pass, GS_OUTLINE_DASHED, pass->theme->ink, 2.6);
}

/* Among other paces, each has one line: that of its last turn. */
static void
draw_outlines (const GsPass *pass)
{
  const GsScene *scene = pass->scene;

  if (pass->is_far)
    return;
  for (guint i = 0; i < scene->n_paces; i++)
    if (scene->paces[i].reach != scene->reach && !scene->paces[i].leaps)
      draw_outline (pass, read_limit, scene->paces[i].reach,
                    get_pace_colour (pass, &scene->paces[i]), 1.6);
  if (scene->reach != NULL)
    draw_outline (pass, scene->n_paces > 1 ? read_limit : read_turns, scene->reach,
                  pass->theme->reach, 2);
  for (guint i = 0; i < scene->n_paces; i++)
    if (is_other_leap (scene, &scene->paces[i]))
      draw_leap_outline (pass, scene->paces[i].reach);
}

/* The size of the costs of reach, or 0 when there are none or they do not fit. */
static double
get_cost_size (const GsPass *pass)
{
  const double scale = pass->viewport.scale;
  const double wanted = fmin (scale * 0.36, fmin (6.5 + scale * 0.1, 24) * pass->text_scale);
  const double size = floor (2 * wanted) / 2;

  if (comes_with_move (pass->scene) || (pass->is_over_picture && scale < LEAST_COSTED_ART_SCALE))
    return 0;
  return pass->scene->reach != NULL && size >= gs_glyphs_get_least_size (pass) + 1 ? size : 0;
}

double
gs_cell_measure_cost (const GsPass *pass, GsCell cell)
{
  const GsReach *reach = pass->scene->reach;

  return reach != NULL && gs_layer_get (gs_reach_get_cells (reach), cell) != 0
             ? get_cost_size (pass)
             : 0;
}

/* Keeps a route or a way from running through the text. */
static void
draw_on_plate (const GsPass *pass, const char *text, GsPoint at, double size)
{
  const double width = gs_text_set (pass->layout, text, size, PANGO_WEIGHT_BOLD).x;
  const GsPoint half = { fmax (width / 2 + 2.5, size * 0.6), size * 0.6 };

  if (width <= pass->viewport.scale * 0.92)
    gs_pass_draw_label (pass, (GsPatch){ at, half }, size * 0.3, pass->theme->paper,
                        (GsColour){ 0 }, pass->theme->ink);
}

/* In the terms of the card. Where that tells turns and a turn's leftover is lost, the turns are the
 * cost. */
static void
draw_costs (const GsPass *pass)
{
  const double scale = pass->viewport.scale;
  const double size = get_cost_size (pass);
  const GsBox box = pass->box;

  if (size == 0)
    return;

  const GsMover *mover = pass->scene->scenario->mover;
  const gboolean is_in_turns =
      mover->shown == GS_MOVEMENT_SHOWN_TURNS && mover->turn_rule == GS_TURN_RULE_PER_TURN;
  const GsAmount unit =
      mover->shown == GS_MOVEMENT_SHOWN_LENGTH ? pass->map->cell_size : GS_WHOLE (1);
  g_autoptr (GsLayer) crossed = gs_find_crossed_cells (pass);
  GsGlyphs batch = gs_glyphs_begin (pass, size, PANGO_WEIGHT_BOLD);

  for (gint64 row = box.first.row; row <= box.last.row; row++)
    for (GsCell cell = { box.first.column, row }; cell.column <= box.last.column; cell.column++)
      {
        GsAmount cost = GS_WHOLE (0);
        gint64 turns = 0;

        if (!gs_reach_lookup (pass->scene->reach, cell, &cost, &turns)
            || gs_map_find_piece (pass->map, cell) != NULL)
          continue;

        g_autofree char *text = gs_text_from_amount (
            is_in_turns ? GS_WHOLE (turns) : gs_amount_multiply (cost, unit), pass->is_for_file);

        if (gs_layer_get (crossed, cell) != 0)
          draw_on_plate (pass, text, gs_pass_centre (pass, cell), size);
        else
          gs_glyphs_add (&batch, text, cell, 0, scale * 0.92);
      }
  gs_glyphs_finish (&batch, gs_colour_mix (pass->theme->reach, pass->theme->ink, 0.45));
}

static guint
count_outlines (const GsPass *pass, GsCell cell, int side)
{
  const GsCell beyond = pass->tiling->neighbour (pass->tiling, cell, side);
  guint count = 0;

  for (guint i = 0; i < pass->scene->n_paces; i++)
    {
      const GsLayer *cells = gs_reach_get_cells (pass->scene->paces[i].reach);

      count += (gs_layer_get (cells, cell) != 0) != (gs_layer_get (cells, beyond) != 0);
    }
  return count;
}

/* The best place is whole in view, on no other pace's outline, and most nearly above the start. */
static void
offer_side (const GsPass *pass, GsCell cell, int side, guint16 own, guint16 other,
            gpointer user_data)
{
  GsPills *pills = user_data;
  const GsPoint start = gs_pass_centre (pass, gs_stops_get_start (pass->stops));
  const GsPoint at = gs_point_between (gs_pass_corner (pass, cell, side),
                                       gs_pass_corner (pass, cell, side + 1), 0.5);
  const GsPoint half = pills->pill.half_size;

  /* The nudge settles ties between left and right the same way in every frame. */
  if (gs_rect_contains (gs_rect_grow (pass->inside, -half.x, -half.y), at)
      && !is_shut (pass, cell, side, own, other))
    gs_pills_offer (pills, at,
                    fabs (atan2 (at.x - start.x, start.y - at.y) - 0.01)
                        + G_PI * count_outlines (pass, cell, side));
}

static gboolean
draw_pill (GsPills *pills, const GsPaceReach *pace, const char *text)
{
  const GsPass *pass = pills->pass;
  const GsBox box = gs_box_intersect (
      pass->seen_box, gs_box_grow (gs_layer_get_extent (gs_reach_get_cells (pace->reach)), 1));

  gs_pills_set_text (pills, text);
  if (gs_box_count (box) <= MAX_NAMED_CELLS)
    gs_outline_foreach (pass, box, read_limit, pace->reach, offer_side, pills);
  return gs_pills_draw (pills, get_pace_colour (pass, pace));
}

/* With the turns, if they are several and there is room. Files have no words of the locale. */
static void
draw_pace_names (const GsPass *pass)
{
  if (pass->scene->n_paces == 0 || pass->is_far)
    return;

  const GsScenario *scenario = pass->scene->scenario;
  const gint64 count = comes_with_move (pass->scene) ? 1 : scenario->overlays.reach_turns;
  g_autofree char *turns = gs_turns_to_display (scenario->mover->turn_word, count);
  g_auto (GsPills) pills = gs_pills_begin (pass);

  for (guint i = 0; i < pass->scene->n_paces; i++)
    {
      const GsPaceReach *pace = &pass->scene->paces[i];
      const char *name = pass->is_for_file ? pace->name : gs_name_to_display (pace->name);
      g_autofree char *text = pass->is_for_file
                                  ? g_strdup_printf ("%s × %" G_GINT64_FORMAT, name, count)
                                  : g_strjoin (" · ", name, turns, NULL);

      if (count <= 1 || !draw_pill (&pills, pace, text))
        draw_pill (&pills, pace, name);
    }
}

const GsOverlayPainter gs_reach_painter = {
  .shade = shade,
  .draw = { [GS_STAGE_OUTLINES] = draw_outlines,
            [GS_STAGE_NUMBERS] = draw_costs,
            [GS_STAGE_PILLS] = draw_pace_names },
};
