/* The terrains' marks, in the middle of each cell that has nothing else there. One that warns is
 * not left out, but moves aside. */
#include "paint/map/layers.h"

#include "paint/map/motif.h"

#include <math.h>

#define LEAST_SCALE 15
#define LEAST_PRINTED_SCALE 10
#define FIRST_WARNING GS_MARK_CROSS /* it and all later marks warn */
#define ASIDE_SIZE 0.7              /* of a mark that has moved aside, against one in the middle */

/* Each lies between -1 and 1, y down. The letters are those of an SVG path, with O x y radius for a
 * circle. */
static const char *const drawings[GS_N_MARKS] = {
  [GS_MARK_NONE] = "",
  [GS_MARK_TREE] = "O 0 -.25 .48  M 0 .23 L 0 .8",
  [GS_MARK_TREES] = "O 0 -.55 .33  M 0 -.22 L 0 .1  O -.6 .22 .33  M -.6 .55 L -.6 .87"
                    "  O .6 .22 .33  M .6 .55 L .6 .87",
  [GS_MARK_GRASS] = "M 0 .5 L 0 -.55  M -.28 .5 L -.65 -.25  M .28 .5 L .65 -.25",
  [GS_MARK_HILLS] = "M -1 .4 C -.6 -.55 0 -.55 .4 .4  M .25 -.1 C .55 -.35 .8 -.1 1 .4",
  [GS_MARK_MOUNTAIN] = "M -1 .65 L -.2 -.8 L .6 .65  M .3 .1 L .55 -.25 L 1 .65",
  [GS_MARK_WAVES] = "M -.9 -.25 C -.55 -.6 -.35 -.45 -.15 -.28 C .05 -.1 .25 0 .6 -.35"
                    "  M -.6 .4 C -.25 .05 -.05 .2 .15 .37 C .35 .55 .55 .65 .9 .3",
  [GS_MARK_MARSH] = "M -.9 .25 L .9 .25  M -.45 .65 L .45 .65  M 0 .25 L 0 -.6"
                    "  M -.28 .25 L -.5 -.35  M .28 .25 L .5 -.35",
  [GS_MARK_DOTS] = "O -.6 -.35 .04  O .15 -.6 .04  O .7 0 .04  O -.05 .1 .04  O -.55 .55 .04"
                   "  O .35 .65 .04",
  [GS_MARK_ROCKS] = "M -.9 .55 L -.75 -.1 L -.25 -.35 L .1 .05 L .05 .55 L -.9 .55"
                    "  M .42 .55 L .5 .15 L .85 .15 L .95 .55 L .42 .55",
  [GS_MARK_SNOW] = "M 0 -.7 L 0 .7  M -.6 -.35 L .6 .35  M -.6 .35 L .6 -.35",
  [GS_MARK_CLOUD] = "M -.55 .45 C -1.1 .45 -1.05 -.25 -.5 -.15 C -.4 -.8 .45 -.75 .45 -.1"
                    " C 1.05 -.25 1.1 .45 .55 .45 L -.55 .45",
  [GS_MARK_PAVING] = "M -.7 -.22 L -.15 -.22  M .2 -.22 L .7 -.22  M -.28 .25 L .28 .25",
  [GS_MARK_RAILS] =
      "M -.9 0 L .9 0  M -.55 -.35 L -.55 .35  M 0 -.35 L 0 .35  M .55 -.35 L .55 .35",
  [GS_MARK_HOUSE] = "M -.6 .65 L -.6 -.15 L 0 -.7 L .6 -.15 L .6 .65 L -.6 .65",
  [GS_MARK_RING] = "O 0 0 .55",
  [GS_MARK_CROSS] = "M -.5 -.5 L .5 .5  M -.5 .5 L .5 -.5",
  [GS_MARK_WARNING] = "M 0 -.8 L .8 .6 L -.8 .6 L 0 -.8  M 0 -.2 L 0 .3",
  [GS_MARK_RINGED_CROSS] = "O 0 0 .8  M -.35 -.35 L .35 .35  M -.35 .35 L .35 -.35",
  [GS_MARK_RINGED_WARNING] = "O 0 0 .8  M 0 -.48 L .42 .27 L -.42 .27 L 0 -.48",
  [GS_MARK_STRUCK_RING] = "O 0 0 .65  M -.8 .8 L .8 -.8",
};

static GsPoint
take_point (char **cursor, double radius)
{
  const double x = g_ascii_strtod (*cursor, cursor);

  return (GsPoint){ x * radius, g_ascii_strtod (*cursor, cursor) * radius };
}

static void
trace_mark (cairo_t *cr, GsTerrainMark mark, double radius)
{
  g_autofree char *drawing = g_strdup (drawings[mark]);

  for (char *cursor = drawing; *cursor != '\0';)
    {
      const char letter = *cursor++;

      if (letter == ' ')
        continue;

      const GsPoint at = take_point (&cursor, radius);

      if (letter == 'M')
        cairo_move_to (cr, at.x, at.y);
      else if (letter == 'L')
        cairo_line_to (cr, at.x, at.y);
      else if (letter == 'O')
        gs_trace_circle (cr, at, g_ascii_strtod (cursor, &cursor) * radius);
      else
        {
          const GsPoint second = take_point (&cursor, radius);
          const GsPoint end = take_point (&cursor, radius);

          cairo_curve_to (cr, at.x, at.y, second.x, second.y, end.x, end.y);
        }
    }
}

/* Translucent, so that a mark is a shade of its terrain. */
static GsColour
get_ink (const GsTheme *theme, gboolean is_ink_lost)
{
  const double firmness = theme->is_high_contrast ? 0.85 : theme->is_for_print ? 0.62 : 0.44;

  return gs_colour_with_alpha (is_ink_lost ? theme->paper : theme->ink, firmness);
}

void
gs_draw_mark_sample (const GsPass *pass, const GsTerrain *terrain, GsPoint at, double size)
{
  const GsTheme *theme = pass->theme;
  const GsColour background = gs_theme_get_terrain_colour (theme, terrain);

  cairo_save (pass->cr);
  cairo_translate (pass->cr, at.x, at.y);
  trace_mark (pass->cr, gs_terrain_get_mark (terrain), size * 0.33);
  gs_stroke (pass->cr, get_ink (theme, gs_theme_ink_is_lost_on (theme, background)), 1);
  cairo_restore (pass->cr);
}

/* How a terrain is marked. */
typedef struct
{
  gboolean is_ink_lost;
  GsTerrainMark mark; /* GS_MARK_BY_NAME until a cell of it is met, since names are slow to read */
} Marking;

static Marking
find_marking (const GsPass *pass, guint16 id)
{
  return (Marking){ gs_theme_ink_is_lost_on (pass->theme, gs_pass_get_terrain_colour (pass, id)),
                    gs_terrain_get_mark (gs_palette_get (pass->map->terrains, id)) };
}

/* Marks of one size, in the theme's ink and then in the paper's colour. */
typedef struct
{
  GsMotif by_ink[2][GS_N_MARKS];
} Marks;

static void
collect_marks (const GsPass *pass, Marks *middle, Marks *aside)
{
  const GsBox box = pass->bounded_box;
  const double scale = pass->viewport.scale;
  g_autoptr (GsLayer) crossed = gs_find_crossed_cells (pass);
  g_autofree Marking *by_terrain = g_new0 (Marking, gs_palette_count (pass->map->terrains) + 1);

  for (gint64 row = box.first.row; row <= box.last.row; row++)
    for (GsCell cell = { box.first.column, row }; cell.column <= box.last.column; cell.column++)
      {
        const guint16 id = gs_map_get_terrain_id (pass->map, cell);
        Marking *marking = &by_terrain[id];

        if (marking->mark == GS_MARK_BY_NAME)
          *marking = find_marking (pass, id);
        if (marking->mark == GS_MARK_NONE
            || (pass->shows_border && !gs_map_contains (pass->map, cell)))
          continue;

        const GsPoint at = gs_pass_centre (pass, cell);

        if (gs_layer_get (crossed, cell) == 0 && !gs_cell_has_text_in_middle (pass, cell))
          gs_motif_add (&middle->by_ink[marking->is_ink_lost][marking->mark], at);
        else if (marking->mark >= FIRST_WARNING)
          gs_motif_add (&aside->by_ink[marking->is_ink_lost][marking->mark],
                        (GsPoint){ at.x - 0.29 * scale, at.y - 0.1 * scale * pass->aspect });
      }
}

/* Leaves @marks empty. */
static void
stroke_marks (const GsPass *pass, Marks *marks, double radius)
{
  for (int ink = 0; ink < 2; ink++)
    {
      GsMotif *motifs = marks->by_ink[ink];

      for (GsTerrainMark mark = 0; mark < GS_N_MARKS; mark++)
        if (motifs[mark].places != NULL)
          {
            trace_mark (pass->cr, mark, radius);
            gs_motif_take_path (&motifs[mark], pass->cr);
            motifs[mark].is_snapped = TRUE;
          }
      gs_motifs_stroke (pass, motifs, GS_N_MARKS, get_ink (pass->theme, ink),
                        0.45 + radius * 0.065);
      for (GsTerrainMark mark = 0; mark < GS_N_MARKS; mark++)
        gs_motif_clear (&motifs[mark]);
    }
}

void
gs_draw_marks (const GsPass *pass)
{
  const double scale = pass->viewport.scale * fmin (pass->aspect, 1);
  const double radius = fmin (fmin (scale * 0.26, 4 + scale * 0.135), 32);

  /* A picture shows its terrain itself. */
  if (pass->is_over_picture
      || scale < (pass->theme->is_for_print ? LEAST_PRINTED_SCALE : LEAST_SCALE))
    return;

  Marks middle = { 0 }, aside = { 0 };

  collect_marks (pass, &middle, &aside);
  stroke_marks (pass, &middle, radius);
  stroke_marks (pass, &aside, radius * ASIDE_SIZE);
}
