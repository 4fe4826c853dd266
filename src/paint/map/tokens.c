/* Pieces: the team's shape with the initials in it, over the cells that it covers. */
#include "paint/map/tokens.h"

#include "core/base/words.h"
#include "core/map/pieces.h"
#include "paint/map/layers.h"
#include "paint/map/teams.h"

#include <math.h>
#include <string.h>

#define SHARE_OF_ROOM 0.8
#define RING_ROOM 1.5     /* against the radius of a lone token */
#define RING_OVERLAP 1.14 /* which keeps their initials legible */
#define GHOST_OPACITY 0.75
#define LEAST_RADIUS 3.5
#define LEAST_TEXT_SIZE 6.5
#define LEAST_TOLD_RADIUS 9 /* of a lone token that tells its altitude */
#define MAX_RADIUS 4000
#define MAX_DIGITS 3

GsPoint
gs_footprint_locate (const GsPass *pass, GsCell cell, int size)
{
  GsPoint centre = gs_pass_centre (pass, cell);

  if (size <= 1)
    return centre;

  const GsFootprint footprint = gs_footprint_make (pass->tiling, cell, size);

  for (guint i = 1; i < footprint.count; i++)
    centre = gs_point_between (centre, gs_pass_centre (pass, footprint.cells[i]), 1.0 / (i + 1));
  return centre;
}

GsPoint
gs_step_locate (const GsPass *pass, guint steps)
{
  const GsRoute *route = pass->scene->route;
  const GsCell cell = g_array_index (route->cells, GsCell, steps);

  return gs_footprint_locate (pass, cell, gs_route_get_size_at (route, pass->map, cell));
}

static GsDisc
fill_footprint (const GsPass *pass, const GsPlace *piece)
{
  const GsFootprint footprint = gs_map_get_piece_footprint (pass->map, piece, piece->cell);
  const GsPoint centre =
      gs_footprint_locate (pass, piece->cell, gs_map_fit_piece (pass->map, piece));
  double room = INFINITY;

  for (guint i = 0; i < footprint.count; i++)
    for (int side = 0; side < pass->tiling->n_sides; side++)
      if (!gs_footprint_contains (&footprint,
                                  pass->tiling->neighbour (pass->tiling, footprint.cells[i], side)))
        {
          const GsPoint from = gs_pass_corner (pass, footprint.cells[i], side);
          const GsPoint to = gs_pass_corner (pass, footprint.cells[i], side + 1);

          room = fmin (room, gs_point_distance (centre, from));
          room = fmin (room, gs_point_distance (centre, gs_point_between (from, to, 0.5)));
        }
  return (GsDisc){ centre, CLAMP (room * SHARE_OF_ROOM, LEAST_RADIUS, MAX_RADIUS) };
}

/* Pieces of one cell and size stand in a ring. They go by name, since choosing one restacks them.
 */
GsDisc
gs_token_locate (const GsPass *pass, const GsPlace *piece)
{
  const GsDisc whole = fill_footprint (pass, piece);
  const GsPlace *other = NULL;
  int count = 0;
  int position = 0;

  for (guint i = 0; (other = gs_places_lookup_at (pass->map->places, piece->cell, i)) != NULL; i++)
    if (gs_place_is_piece (other)
        && gs_map_fit_piece (pass->map, other) == gs_map_fit_piece (pass->map, piece))
      {
        count++;
        position += strcmp (other->name, piece->name) < 0;
      }
  if (count <= 1)
    return whole;

  const double room = whole.radius * RING_ROOM;
  const double gap = sin (G_PI / count);
  const double distance = room / (1 + gap);
  const double angle = G_PI * (2.0 * position / count - 0.75);

  return (
      GsDisc){ { whole.centre.x + distance * cos (angle), whole.centre.y + distance * sin (angle) },
               fmax ((room - distance) * RING_OVERLAP, LEAST_RADIUS) };
}

gboolean
gs_token_is_centred_on (const GsPass *pass, GsPoint point)
{
  const GsPlace *piece = gs_map_find_piece (pass->map, gs_tiling_pick (pass->tiling, point));

  return piece != NULL
         && gs_point_distance (gs_token_locate (pass, piece).centre, gs_pass_to_pixel (pass, point))
                < 1;
}

GsDisc
gs_stop_locate (const GsPass *pass, GsCell cell)
{
  const GsPlace *piece = gs_map_find_piece (pass->map, cell);

  return piece != NULL ? gs_token_locate (pass, piece)
                       : (GsDisc){ gs_pass_centre (pass, cell), pass->marker_radius };
}

GsDisc
gs_marker_locate (const GsPass *pass, guint position)
{
  const GsCell cell = g_array_index (pass->stops, GsCell, position);
  const GsPlace *topmost = gs_map_find_piece (pass->map, cell);
  const GsPlace *piece =
      position == pass->stops->len - 1
          ? gs_map_find_target (pass->map, gs_stops_get_start (pass->stops), cell)
          : topmost;

  if (piece == NULL)
    return (GsDisc){ gs_pass_centre (pass, cell), pass->marker_radius };

  const GsDisc token = gs_token_locate (pass, piece);
  const gboolean is_left =
      gs_scene_has_facing (pass->scene)
      && (piece == topmost ? gs_scene_get_facing (pass->scene, cell) : piece->facing)
             == GS_FACING_NE;
  const double legible = fmax (pass->marker_radius * 0.66, 7.5 * pass->text_scale);
  const double radius = fmin (legible, fmax (token.radius * 0.55, 5) * pass->text_scale);
  const double shift = token.radius * 0.7 + radius * 0.58;
  const GsPoint middle = fill_footprint (pass, piece).centre;
  const double aside = gs_point_distance (middle, token.centre);

  if (aside > 0)
    return (GsDisc){ gs_point_between (middle, token.centre, 1 + shift * G_SQRT2 / aside), radius };
  return (GsDisc){ { token.centre.x + (is_left ? -shift : shift), token.centre.y - shift },
                   radius };
}

/* Adds one letter with its accents, and returns what follows. */
static const char *
append_letter (GString *initials, const char *text, gboolean is_capital)
{
  if (*text == '\0')
    return text;

  const gunichar letter = g_utf8_get_char (text);

  g_string_append_unichar (initials, is_capital ? g_unichar_totitle (letter) : letter);
  for (text = g_utf8_next_char (text); g_unichar_ismark (g_utf8_get_char (text));
       text = g_utf8_next_char (text))
    g_string_append_unichar (initials, g_utf8_get_char (text));
  return text;
}

char *
gs_name_to_initials (const char *name)
{
  g_return_val_if_fail (name != NULL, NULL);

  g_autofree char *stripped = g_strstrip (g_strdup (name));
  const char *space = strrchr (stripped, ' ');
  const char *end = stripped + strlen (stripped);
  const char *number = end;
  GString *initials = g_string_new (NULL);
  const char *rest = append_letter (initials, stripped, TRUE);

  while (number > rest && end - number < MAX_DIGITS && g_ascii_isdigit (number[-1]))
    number--;
  while (space != NULL && space[1] != '\0' && g_ascii_ispunct (space[1]))
    space++;
  if (number < end)
    g_string_append (initials, number);
  else
    append_letter (initials, space != NULL ? space + 1 : rest, space != NULL);
  return g_string_free (initials, FALSE);
}

static void
draw_footprint (const GsPass *pass, const GsPlace *piece, guint style)
{
  const GsFootprint footprint = gs_map_get_piece_footprint (pass->map, piece, piece->cell);
  const GsColour colour = gs_team_get_colour (style, pass->theme);

  if (footprint.count == 1)
    return;
  gs_pass_trace_cells (pass, footprint.cells, footprint.count, 1);
  gs_fill (pass->cr, gs_colour_with_alpha (colour, 0.16));
  gs_pass_trace_outline (pass, footprint.cells, footprint.count);
  gs_stroke (pass->cr, colour, 1.2);
}

static void
draw_initials (const GsPass *pass, GsDisc token, const char *name, double room)
{
  g_autofree char *initials = gs_name_to_initials (name);
  const double size = token.radius * 0.92;

  if (size < LEAST_TEXT_SIZE)
    return;

  const double width = gs_text_set (pass->layout, initials, size, PANGO_WEIGHT_BOLD).x;

  if (width > room)
    gs_text_set (pass->layout, initials, size * room / width, PANGO_WEIGHT_BOLD);
  gs_text_show (pass->cr, pass->layout, token.centre, 0.5, pass->theme->paper);
}

/* At the top left, across from a marker; or the bottom left, clear of others in its cell. In a
 * small cell the arrow must do. */
static void
draw_altitude (const GsPass *pass, const GsPlace *piece, GsColour colour)
{
  const GsDisc token = gs_token_locate (pass, piece);
  const double whole = fill_footprint (pass, piece).radius;
  const double down = token.radius < whole ? 1 : -1;
  g_autofree char *height = gs_text_from_amount (
      gs_amount_multiply (GS_WHOLE (piece->altitude), pass->map->cell_size), pass->is_for_file);
  g_autofree char *text = g_strconcat (GS_NAME_UP, whole >= LEAST_TOLD_RADIUS ? height : "", NULL);
  const double size = CLAMP (pass->viewport.scale * 0.22, 9, 22) * pass->text_scale;
  const GsPoint half = { gs_text_set (pass->layout, text, size, PANGO_WEIGHT_BOLD).x / 2 + 2,
                         size * 0.6 };
  const GsPoint at = { token.centre.x - token.radius * 0.3 - half.x * 0.5,
                       token.centre.y + down * (token.radius * 0.6 + half.y * 0.8) };

  gs_pass_draw_label (pass, (GsPatch){ at, half }, half.y * 0.7, pass->theme->paper, colour,
                      pass->theme->ink);
}

/* One that is aloft casts a shadow. */
static void
draw_token (const GsPass *pass, const GsPlace *piece, guint style)
{
  const GsDisc token = gs_token_locate (pass, piece);
  const GsColour colour = gs_team_get_colour (style, pass->theme);
  const GsPoint below = { token.centre.x + token.radius * 0.2,
                          token.centre.y + token.radius * 0.3 };

  if (piece->altitude > 0)
    {
      gs_team_trace_shape (pass->cr, style, below, token.radius);
      gs_fill (pass->cr, pass->theme->shadow);
    }
  gs_team_trace_shape (pass->cr, style, token.centre, token.radius);
  gs_stroke_preserve (pass->cr, pass->theme->paper, fmin (token.radius * 0.3, 3));
  gs_fill (pass->cr, colour);
  draw_initials (pass, token, piece->name, token.radius * 1.4);
  if (piece->altitude > 0 && token.radius >= LEAST_TEXT_SIZE)
    draw_altitude (pass, piece, colour);
}

/* Pale, inside a broken line. */
static void
draw_ghost (const GsPass *pass, const GsPlace *piece)
{
  g_autoptr (GArray) teams = gs_teams_list (pass->map);
  const guint style = gs_teams_choose_style (teams, piece->team);
  const GsColour colour = gs_team_get_colour (style, pass->theme);
  const GsDisc token = fill_footprint (pass, piece);

  gs_team_trace_shape (pass->cr, style, token.centre, token.radius);
  gs_fill_preserve (pass->cr, gs_colour_with_alpha (gs_colour_mix (colour, pass->theme->paper, 0.3),
                                                    GHOST_OPACITY));
  gs_stroke_preserve (pass->cr, pass->theme->paper, 3);
  cairo_set_dash (pass->cr, (const double[]){ 3, 4 }, 2, 0);
  gs_stroke (pass->cr, colour, 1.6);
  cairo_set_dash (pass->cr, NULL, 0, 0);
  draw_initials (pass, token, piece->name, token.radius * 1.4);
}

static gboolean
is_in_view (const GsPass *pass, const GsPlace *piece)
{
  const GsFootprint footprint = gs_map_get_piece_footprint (pass->map, piece, piece->cell);

  for (guint i = 0; i < footprint.count; i++)
    if (gs_map_contains (pass->map, footprint.cells[i]))
      return gs_pass_is_near (pass, gs_pass_centre (pass, piece->cell),
                              (piece->size + 1) * pass->viewport.scale + 60 * pass->text_scale);
  return FALSE;
}

static int
compare_sizes (gconstpointer a, gconstpointer b)
{
  return ((const GsPlace *) b)->size - ((const GsPlace *) a)->size;
}

/* The largest first, so that none hides a smaller one. */
static void
draw_each_piece (const GsPass *pass,
                 void (*draw) (const GsPass *pass, const GsPlace *piece, guint style))
{
  g_autoptr (GArray) pieces = gs_places_list_pieces (pass->map->places);
  g_autoptr (GArray) teams = gs_teams_list (pass->map);

  g_array_sort (pieces, compare_sizes);
  for (guint i = 0; i < pieces->len; i++)
    {
      const GsPlace *piece = &g_array_index (pieces, GsPlace, i);

      if (is_in_view (pass, piece))
        draw (pass, piece, gs_teams_choose_style (teams, piece->team));
    }
}

void
gs_draw_footprints (const GsPass *pass)
{
  if (!pass->is_far)
    draw_each_piece (pass, draw_footprint);
}

void
gs_draw_tokens (const GsPass *pass)
{
  if (pass->scene->ghost != NULL && is_in_view (pass, pass->scene->ghost))
    draw_ghost (pass, pass->scene->ghost);
  draw_each_piece (pass, draw_token);
}
