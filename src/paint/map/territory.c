/* A territory: its tints, signs and frontiers, and its rivals in the key. */
#include "paint/map/territory.h"

#include "core/map/pieces.h"
#include "paint/map/key.h"
#include "paint/map/overlays.h"
#include "paint/map/sides.h"

#include <math.h>

#define LEAST_SIGN_PITCH 26 /* among smaller cells, only every so many have a sign */
#define SIGN_OFFSET 0.26    /* from the middle, which belongs to the terrain's mark */

/* The first two are like the markers of the start and the target. The plainest shapes follow. */
static const guint spare_styles[GS_N_PLAIN_TEAM_STYLES] = { 2, 1, 0, 6, 7, 3, 4, 5 };

static gboolean
has_style (const GArray *teams, guint style)
{
  for (guint i = 0; i < teams->len; i++)
    if (g_array_index (teams, GsTeam, i).name != NULL
        && g_array_index (teams, GsTeam, i).style == style)
      return TRUE;
  return FALSE;
}

static guint
choose_spare_style (const GArray *teams, const GArray *rivals)
{
  for (guint i = 0;; i++)
    {
      const guint style = i < G_N_ELEMENTS (spare_styles) ? spare_styles[i] : i;

      if (!has_style (teams, style) && !has_style (rivals, style))
        return style;
    }
}

GArray *
gs_territory_list_styles (const GsTerritory *territory, const GsMap *map)
{
  g_return_val_if_fail (territory != NULL && map != NULL, NULL);

  g_autoptr (GArray) teams = gs_teams_list (map);
  GArray *styles = g_array_new (FALSE, TRUE, sizeof (GsTeam));

  g_array_set_size (styles, territory->rivals->len);

  /* Teams choose first. */
  for (int is_team = TRUE; is_team >= FALSE; is_team--)
    for (guint i = 0; i < styles->len; i++)
      {
        const GsRival *rival = &g_array_index (territory->rivals, GsRival, i);

        if (rival->is_team != is_team)
          continue;

        const char *team = is_team ? rival->name : g_array_index (rival->starts, GsPlace, 0).team;
        guint style = team != NULL ? gs_teams_choose_style (teams, team) : 0;

        if (team == NULL || has_style (styles, style))
          style = choose_spare_style (teams, styles);
        g_array_index (styles, GsTeam, i) = (GsTeam){ rival->name, style };
      }
  return styles;
}

static void
shade (const GsPass *pass, GsShader *shader)
{
  const GsTerritory *territory = pass->scene->territory;

  if (territory == NULL)
    return;

  g_autoptr (GArray) styles = gs_territory_list_styles (territory, pass->map);
  GsPixel tints[GS_TERRITORY_CONTESTED] = { 0 };

  for (guint i = 0; i < styles->len; i++)
    tints[i] = gs_colour_to_pixel (gs_colour_with_alpha (
        gs_team_get_colour (g_array_index (styles, GsTeam, i).style, pass->theme), 0.19));
  gs_shader_add (shader, (GsShade){ gs_sampler_read_layer, territory->owners, tints,
                                    G_N_ELEMENTS (tints), .outline = pass->theme->ink });
}

/* The rivals that are teams are listed already. */
static void
add_to_key (const GsScene *scene, GArray *entries)
{
  const GsTerritory *territory = scene->territory;

  if (territory == NULL)
    return;

  g_autoptr (GArray) styles = gs_territory_list_styles (territory, scene->map);

  for (guint i = 0; i < styles->len; i++)
    {
      const GsRival *rival = &g_array_index (territory->rivals, GsRival, i);
      const GsKeyEntry entry = { .terrain = { .name = rival->name, .cost = GS_WHOLE (0) },
                                 .is_team = TRUE,
                                 .style = g_array_index (styles, GsTeam, i).style };

      if (!rival->is_team)
        g_array_append_val (entries, entry);
    }
}

/* @signs is by owner. The same cells have one wherever the view is. */
static void
place_signs (const GsPass *pass, GsMotif *signs)
{
  const GsTerritory *territory = pass->scene->territory;
  const GsBox box = gs_box_intersect (pass->bounded_box, territory->box);
  const double offset = SIGN_OFFSET * pass->viewport.scale;
  const gint64 step = (gint64) ceil (LEAST_SIGN_PITCH / pass->viewport.scale);
  const GsCell first = { box.first.column + (step - box.first.column % step) % step,
                         box.first.row + (step - box.first.row % step) % step };

  for (GsCell cell = first; cell.row <= box.last.row; cell.row += step)
    for (cell.column = first.column; cell.column <= box.last.column; cell.column += step)
      {
        const guint16 owner = gs_layer_get (territory->owners, cell);
        const GsPoint centre = gs_pass_centre (pass, cell);

        if (owner != 0)
          gs_motif_add (&signs[owner], (GsPoint){ centre.x + offset, centre.y + offset });
      }
}

static void
trace_equals_sign (cairo_t *cr, double radius)
{
  gs_trace_segment (cr, (GsPoint){ -radius, -radius / 2 }, (GsPoint){ radius, -radius / 2 });
  gs_trace_segment (cr, (GsPoint){ -radius, radius / 2 }, (GsPoint){ radius, radius / 2 });
}

static void
draw_signs (const GsPass *pass)
{
  g_autoptr (GArray) styles = gs_territory_list_styles (pass->scene->territory, pass->map);
  const double radius = CLAMP (pass->viewport.scale * 0.07, 2.6, 7);
  GsMotif signs[GS_TERRITORY_CONTESTED + 1] = { { NULL } };

  place_signs (pass, signs);
  for (guint owner = 1; owner < G_N_ELEMENTS (signs); owner++)
    {
      GsColour colour = pass->theme->ink;

      if (signs[owner].places == NULL)
        continue;
      if (owner == GS_TERRITORY_CONTESTED)
        trace_equals_sign (pass->cr, radius);
      else
        {
          const guint style = g_array_index (styles, GsTeam, owner - 1).style;

          gs_team_trace_shape (pass->cr, style, (GsPoint){ 0, 0 }, radius);
          colour = gs_team_get_colour (style, pass->theme);
        }
      gs_motif_take_path (&signs[owner], pass->cr);
      signs[owner].is_snapped = TRUE;
      if (pass->is_over_picture)
        gs_motifs_stroke (pass, &signs[owner], 1, pass->theme->paper, 2.6 + radius * 0.2);
      gs_motifs_stroke (pass, &signs[owner], 1, colour, 0.6 + radius * 0.2);
      gs_motif_clear (&signs[owner]);
    }
}

/* What one rival has needs no line against cells that nobody gets to. */
static void
add_frontier (const GsPass *pass, GsCell cell, int side, guint16 own, guint16 other, gpointer sides)
{
  if (MIN (own, other) != 0 || MAX (own, other) == GS_TERRITORY_CONTESTED)
    gs_sides_add (sides, pass, cell, side);
}

static void
draw (const GsPass *pass)
{
  if (pass->scene->territory == NULL)
    return;
  draw_signs (pass);
  if (pass->is_far)
    return;

  g_auto (GsSides) sides = { 0 };

  gs_outline_foreach (pass,
                      gs_box_intersect (pass->box, gs_box_grow (pass->scene->territory->box, 1)),
                      gs_sampler_read_layer, pass->scene->territory->owners, add_frontier, &sides);

  /* Dashes on a pale line are like no wall and no other outline. */
  gs_outline_stroke_halo (&sides, pass, GS_OUTLINE_SOLID, 1.7);
  gs_outline_stroke (&sides, pass, GS_OUTLINE_SOLID, pass->theme->ink, 0.8);
  gs_outline_stroke (&sides, pass, GS_OUTLINE_DASHED, pass->theme->ink, 2.6);
}

const GsOverlayPainter gs_territory_painter = {
  .shade = shade,
  .draw = { [GS_STAGE_OUTLINES] = draw },
  .add_to_key = add_to_key,
};
