/* Text that stands beside a cell: names, the markers' coordinates, and the tag at the pointer. */
#include "paint/map/layers.h"

#include "core/base/words.h"
#include "core/map/pieces.h"
#include "paint/map/motif.h"
#include "paint/map/tokens.h"

#include <math.h>

#define LEAST_NAMED_SCALE 8
#define LEAST_SCALE_FOR_PIECES 28 /* below it their initials must do */
#define NAME_MARGIN 300           /* names this far outside the pass may crowd out one inside */
#define N_NAMES_COMPARED 64
#define MAX_NAME_EMS 14
#define COORDINATES_SIZE 10.5
#define TAG_SIZE 11.5
#define EDGE_GAP 3
#define DOT_RADIUS 0.2 /* in ems */

typedef struct
{
  const GsPass *pass;
  double size;
  GArray *reserved; /* GsPatch: the pieces, and the start and the target with their text */
  GArray *shown;    /* GsPatch: the other names, in reading order */
  GsMotif dots;
} Names;

/* Sets @text, no wider than @width or the viewport. Returns half its width and height. */
static GsPoint
set_text (const GsPass *pass, const char *text, double size, double width)
{
  const double room = pass->inside.max.x - pass->inside.min.x - 4 * EDGE_GAP;
  const GsPoint set = gs_text_set_within (pass->layout, gs_name_shorten (text), size,
                                          PANGO_WEIGHT_BOLD, fmin (width, room));

  return (GsPoint){ set.x / 2, size * 0.5 };
}

/* A secret stands in brackets. */
static GsPoint
set_name (const Names *self, const GsPlace *place)
{
  g_autofree char *bracketed =
      place->is_secret ? g_strdup_printf ("(%s)", gs_name_shorten (place->name)) : NULL;

  return set_text (self->pass, bracketed != NULL ? bracketed : place->name, self->size,
                   self->size * MAX_NAME_EMS);
}

/* Moves @patch until no edge of the viewport cuts it. */
static GsPatch
keep_in_view (const GsPass *pass, GsPatch patch)
{
  const GsRect room =
      gs_rect_grow (pass->inside, -patch.half_size.x - EDGE_GAP, -patch.half_size.y - EDGE_GAP);

  patch.centre.x = fmax (fmin (patch.centre.x, room.max.x), room.min.x);
  patch.centre.y = fmax (fmin (patch.centre.y, room.max.y), room.min.y);
  return patch;
}

/* Only the latest names can be in the way, since they come in reading order. */
static gboolean
is_crowded (const Names *self, GsPatch patch)
{
  const GArray *shown = self->shown;

  return gs_patch_touches (patch, shown, shown->len - MIN (shown->len, N_NAMES_COMPARED))
         || gs_patch_touches (patch, self->reserved, 0);
}

/* Draws the text that is set, clear of @beside: first tried below it if @direction is 1, and above
 * it if -1. It is left out where both are taken. */
static void
draw_beside (const Names *self, GsPatch beside, GsPoint half, int direction, GArray *taken)
{
  const GsPass *pass = self->pass;
  const double offset = beside.half_size.y + half.y + 3;

  for (int attempt = 0; attempt < 2; attempt++, direction = -direction)
    {
      const GsPoint wanted = { beside.centre.x, beside.centre.y + direction * offset };
      const GsPatch patch = keep_in_view (pass, (GsPatch){ wanted, half });

      if (fabs (patch.centre.y - wanted.y) > 3 || is_crowded (self, patch))
        continue;
      g_array_append_val (taken, patch);
      if (gs_pass_is_near (pass, patch.centre, half.x + offset))
        gs_text_show_with_halo (pass->cr, pass->layout, patch.centre, pass->theme->ink,
                                gs_colour_with_alpha (pass->theme->paper, 0.85));
      return;
    }
}

static GsPatch
get_token_patch (const GsPass *pass, const GsPlace *piece)
{
  const GsDisc token = gs_token_locate (pass, piece);

  return (GsPatch){ token.centre, { token.radius, token.radius * 1.1 } };
}

/* A marker stands for the dot, and a cost pushes it down. */
static GsPatch
place_dot (Names *self, GsCell cell)
{
  const GsPass *pass = self->pass;
  const GsPoint centre = gs_pass_centre (pass, cell);
  const double cost = gs_cell_measure_cost (pass, cell) / 2;
  const double radius = self->size * DOT_RADIUS;
  const double drop = cost > 0 ? cost + radius + 1 : 0;

  if (gs_pass_has_marker (pass, cell))
    return (GsPatch){ centre, { pass->marker_radius, pass->marker_radius } };
  gs_motif_add (&self->dots, (GsPoint){ centre.x, centre.y + drop });
  return (GsPatch){ centre, { cost, drop + radius } };
}

/* A piece hides a place under it. */
static void
draw_place (Names *self, const GsPlace *place, GArray *taken)
{
  const GsPass *pass = self->pass;
  const gboolean is_piece = place->team != NULL;
  const double least_scale = is_piece ? LEAST_SCALE_FOR_PIECES : LEAST_NAMED_SCALE;

  if (!is_piece && gs_map_find_piece (pass->map, place->cell) != NULL)
    return;

  const GsPatch sign = is_piece ? get_token_patch (pass, place) : place_dot (self, place->cell);

  if (gs_rect_contains (pass->inside, sign.centre)
      && (pass->viewport.scale >= least_scale || taken == self->reserved))
    draw_beside (self, sign, set_name (self, place), 1, taken);
}

static gboolean
is_an_end (const GsPass *pass, GsCell cell)
{
  const GsPlace *place = gs_places_lookup (pass->map->places, cell);

  return pass->scene->shown & GS_SHOW_MARKERS
         && (place == gs_map_find_place (pass->map, gs_stops_get_start (pass->stops))
             || place == gs_map_find_place (pass->map, gs_stops_get_target (pass->stops)));
}

static void
reserve_tokens (Names *self)
{
  g_autoptr (GArray) pieces = gs_places_list_pieces (self->pass->map->places);

  for (guint i = 0; i < pieces->len; i++)
    {
      const GsPatch token = get_token_patch (self->pass, &g_array_index (pieces, GsPlace, i));

      if (gs_pass_is_near (self->pass, token.centre, NAME_MARGIN + token.half_size.x))
        g_array_append_val (self->reserved, token);
    }
}

/* The start and the target come first, so that no other name crowds theirs out. */
static void
draw_ends (Names *self)
{
  const GsPass *pass = self->pass;
  const GsCell ends[] = { gs_stops_get_start (pass->stops), gs_stops_get_target (pass->stops) };
  const int count = gs_cell_equal (ends[0], ends[1]) ? 1 : 2;
  const GsPlace *places[] = { gs_map_find_place (pass->map, ends[0]),
                              gs_map_find_place (pass->map, ends[1]) };
  GsPatch markers[2];
  const gboolean shows_coordinates = pass->scene->shown & GS_SHOW_RIM && !pass->is_over_picture
                                     && !gs_cells_have_coordinates (pass);

  for (int i = 0; i < count; i++)
    {
      const GsDisc marker = gs_marker_locate (pass, ends[i]);

      markers[i] = (GsPatch){ marker.centre, { marker.radius, marker.radius } };
      g_array_append_val (self->reserved, markers[i]);
    }
  for (int i = 0; i < count; i++)
    if (places[i] != NULL && (i == 0 || places[1] != places[0]))
      draw_place (self, places[i], self->reserved);
  for (int i = 0; i < count && shows_coordinates; i++)
    {
      g_autofree char *text = gs_map_cell_to_display (pass->map, ends[i]);

      if (gs_rect_contains (pass->inside, markers[i].centre)
          && gs_map_find_piece (pass->map, ends[i]) == NULL)
        draw_beside (self, markers[i],
                     set_text (pass, text, COORDINATES_SIZE * pass->text_scale, INFINITY), -1,
                     self->reserved);
    }
}

static void
draw_places (Names *self)
{
  const GsPass *pass = self->pass;
  const double radius = self->size * DOT_RADIUS;
  g_autoptr (GArray) places = gs_places_list (pass->map->places);

  for (guint i = 0; i < places->len; i++)
    {
      const GsPlace *place = &g_array_index (places, GsPlace, i);

      if (gs_pass_is_near (pass, gs_pass_centre (pass, place->cell), NAME_MARGIN)
          && gs_map_contains (pass->map, place->cell) && !is_an_end (pass, place->cell))
        draw_place (self, place, self->shown);
    }

  /* Last, so that no label hides a dot. */
  gs_trace_circle (pass->cr, (GsPoint){ 0, 0 }, radius / 2);
  gs_motif_take_path (&self->dots, pass->cr);
  gs_motifs_stroke (pass, &self->dots, 1, pass->theme->paper, radius + 3);
  gs_motifs_stroke (pass, &self->dots, 1, pass->theme->ink, radius + 0.2);
}

void
gs_draw_names (const GsPass *pass)
{
  g_autoptr (GArray) reserved = g_array_new (FALSE, FALSE, sizeof (GsPatch));
  g_autoptr (GArray) shown = g_array_new (FALSE, FALSE, sizeof (GsPatch));
  Names self = { pass, fmin (9.5 + pass->viewport.scale * 0.055, 22) * pass->text_scale, reserved,
                 shown };

  reserve_tokens (&self);
  if (pass->scene->shown & GS_SHOW_MARKERS)
    draw_ends (&self);
  if (gs_places_count (pass->map->places) > 0)
    draw_places (&self);
  gs_motif_clear (&self.dots);
}

/* Its coordinates if they show, the large piece that covers it, and every name in it. */
static char *
describe_cell (const GsPass *pass, GsCell cell)
{
  g_autoptr (GPtrArray) parts = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  const GsPlace *place = gs_map_find_piece (pass->map, cell);

  if (pass->scene->shown & GS_SHOW_RIM)
    g_ptr_array_add (parts, gs_map_cell_to_display (pass->map, cell));
  if (place != NULL && !gs_cell_equal (place->cell, cell))
    g_ptr_array_add (parts, g_strdup (place->name));
  for (guint depth = 0; (place = gs_places_lookup_at (pass->map->places, cell, depth)) != NULL;
       depth++)
    g_ptr_array_add (parts, g_strdup (place->name));
  return g_strjoinv (" · ", (char **) parts->pdata);
}

void
gs_draw_tag (const GsPass *pass, GsCell cell)
{
  const GsPoint centre = gs_pass_centre (pass, cell);
  g_autofree char *text = describe_cell (pass, cell);

  if (*text == '\0' || !gs_map_contains (pass->map, cell) || !gs_box_contains (pass->box, cell))
    return;

  const GsPoint half = set_text (pass, text, TAG_SIZE * pass->text_scale, INFINITY);
  /* On the cell's own coordinates, unless that would cover what is in its middle. */
  const double own = gs_cell_get_text_rise (pass, cell, 2 * half.y);
  const double rise = copysign (fmax (fabs (own), pass->marker_radius + half.y + 4),
                                pass->viewport.scale > 4 * half.y ? own : 1);
  const GsPatch tag =
      keep_in_view (pass, (GsPatch){ { centre.x, centre.y - rise }, { half.x + 5, half.y + 3 } });

  gs_pass_draw_label (pass, tag, 5, pass->theme->ink, (GsColour){ 0 }, pass->theme->paper);
}
