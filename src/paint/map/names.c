/* Text that stands beside a cell: names, the markers' coordinates, and the tag at the pointer. */
#include "paint/map/layers.h"

#include "core/base/words.h"
#include "core/map/pieces.h"
#include "paint/map/arrows.h"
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
#define LABEL_SIZE 13.5
#define EDGE_GAP 3
#define N_STOP_GAPS 6     /* that are tried, each wider by EDGE_GAP */
#define N_TAG_TRIES 4     /* each half a cell further out */
#define MAX_RESERVED 2000 /* past this many, there is no room left anyway */
#define DOT_RADIUS 0.2    /* in ems */

/* How much a text matters. */
typedef enum
{
  RANK_PLAIN,       /* it goes below or above, or is left out */
  RANK_COORDINATES, /* likewise, but before any plain name */
  RANK_STACKED,     /* of a piece in a shared cell, which may go to the side too */
  RANK_STOP,    /* where the route starts, halts or ends: it goes wherever there is room nearby */
  RANK_LANDING, /* a stop of a voyage, which also stands on a plate */
  RANK_TAG,     /* at the pointer, which hides what is below it */
} Rank;

/* The sides on which a text is tried, in that order. */
static const GsPoint sides[][9] = {
  [RANK_PLAIN] = { { 0, 1 }, { 0, -1 } },
  [RANK_COORDINATES] = { { 0, -1 }, { 0, 1 } },
  [RANK_STACKED] = { { 0, 1 }, { 0, -1 }, { 1, 0 }, { -1, 0 } },
  [RANK_STOP] = { { 0, 1 }, { 0, -1 }, { 1, 0 }, { -1, 0 } },
  [RANK_LANDING] = { { 1, 0 },
                     { -1, 0 },
                     { 0, 1 },
                     { 0, -1 },
                     { 1, -1 },
                     { -1, 1 },
                     { -1, -1 },
                     { 1, 1 } },
  [RANK_TAG] = { { 0, -1 },
                 { 0, 1 },
                 { 1, 0 },
                 { -1, 0 },
                 { 1, -1 },
                 { -1, -1 },
                 { 1, 1 },
                 { -1, 1 } },
};

typedef struct
{
  const GsPass *pass;
  double size;
  gboolean is_voyage; /* the route goes from place to place, so its stops stand out */
  GArray *reserved;   /* GsPatch: pieces, markers, pivots, and the text of the route's stops */
  GArray *shown;      /* GsPatch: the other names, in reading order */
  GArray
      *plates; /* GsPatch: the route's marks and the stops that stand out; no dot lies on these */
  GsLayer *stops; /* the cells of the places that have been named as such */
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

/* A secret stands in brackets, after the number of any @turn that ends there. */
static GsPoint
set_name (const Names *self, const GsPlace *place, const GsTurn *turn)
{
  g_autofree char *number =
      turn != NULL ? gs_text_spell_amount (GS_WHOLE (turn->number), self->pass->is_for_file) : NULL;
  g_autofree char *name =
      g_strdup_printf (place->is_secret ? "(%s)" : "%s", gs_name_shorten (place->name));
  g_autofree char *numbered = turn != NULL ? g_strjoin (" ", number, name, NULL) : NULL;

  return set_text (self->pass, numbered != NULL ? numbered : name, self->size,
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

/* The rim's numbers stand just outside the map, wherever its top and left edges are in view. They
 * give way only to plates. */
static GsPatch
keep_off_rim (const GsPass *pass, GsPatch patch)
{
  const GsPoint least = gs_rect_grow (pass->map_rect, EDGE_GAP, EDGE_GAP).min;

  if (pass->scene->shown & GS_SHOW_RIM)
    patch.centre = (GsPoint){ fmax (patch.centre.x, least.x + patch.half_size.x),
                              fmax (patch.centre.y, least.y + patch.half_size.y) };
  return patch;
}

/* Only the latest names can be in the way, since they come in reading order. */
static gboolean
is_crowded (const Names *self, GsPatch patch)
{
  const GArray *shown = self->shown;

  return gs_patch_touches (patch, shown, shown->len - MIN (shown->len, N_NAMES_COMPARED))
         || gs_patch_touches (patch, self->reserved, 0)
         || gs_patch_touches (patch, self->plates, 0);
}

static gboolean
covers_place (const GsPass *pass, GsPatch patch)
{
  const GsRect rect = gs_rect_grow ((GsRect){ patch.centre, patch.centre }, patch.half_size.x + 2,
                                    patch.half_size.y + 2);
  const GsBox box =
      gs_tiling_cover (pass->tiling, gs_viewport_pixel_to_point (&pass->viewport, rect.min),
                       gs_viewport_pixel_to_point (&pass->viewport, rect.max));

  for (GsCell cell = box.first; cell.row <= box.last.row; cell.row++)
    for (cell.column = box.first.column; cell.column <= box.last.column; cell.column++)
      if (gs_rect_contains (rect, gs_pass_centre (pass, cell))
          && gs_places_lookup (pass->map->places, cell) != NULL)
        return TRUE;
  return FALSE;
}

/* Moves @patch to where it is clear of @beside, and of all else. Round a voyage, a plain
 * name also gives way to the places that could be stops. */
static gboolean
find_room (const Names *self, GsPatch beside, Rank rank, GsPatch *patch)
{
  const GsPoint half = patch->half_size;

  for (int gaps = 1; gaps <= (rank >= RANK_STOP ? N_STOP_GAPS : 1); gaps++)
    for (const GsPoint *side = sides[rank]; side->x != 0 || side->y != 0; side++)
      {
        const GsPoint wanted = {
          beside.centre.x + side->x * (beside.half_size.x + half.x + gaps * EDGE_GAP),
          beside.centre.y + side->y * (beside.half_size.y + half.y + gaps * EDGE_GAP),
        };

        *patch = (GsPatch){ wanted, half };
        if (rank < RANK_LANDING)
          *patch = keep_off_rim (self->pass, *patch);
        *patch = keep_in_view (self->pass, *patch);
        if (fabs (gs_point_dot (gs_point_subtract (patch->centre, wanted), *side)) <= EDGE_GAP
            && !is_crowded (self, *patch)
            && !(self->is_voyage && rank == RANK_PLAIN && covers_place (self->pass, *patch)))
          return TRUE;
      }
  return FALSE;
}

/* Draws the text that is set, unless there is no room for it. */
static void
draw_beside (const Names *self, GsPatch beside, GsPoint half, Rank rank)
{
  const GsPass *pass = self->pass;
  const GsTheme *theme = pass->theme;
  const gboolean has_plate = rank == RANK_LANDING;
  GsPatch patch = { .half_size = has_plate ? (GsPoint){ half.x + 4, half.y + 2.5 } : half };

  if (!find_room (self, beside, rank, &patch))
    return;
  g_array_append_val (has_plate            ? self->plates
                      : rank == RANK_PLAIN ? self->shown
                                           : self->reserved,
                      patch);
  if (!gs_pass_is_near (pass, patch.centre, patch.half_size.x + self->size))
    return;
  if (has_plate)
    gs_pass_draw_label (pass, patch, 4, theme->accent, theme->paper, theme->paper);
  else
    gs_text_show_with_halo (pass->cr, pass->layout, patch.centre,
                            self->is_voyage ? gs_colour_mix (theme->ink, theme->paper, 0.28)
                                            : theme->ink,
                            gs_colour_with_alpha (theme->paper, 0.85));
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
  const GsPoint dot = { centre.x, centre.y + drop };

  if (gs_pass_has_marker (pass, cell))
    return (GsPatch){ centre, { pass->marker_radius, pass->marker_radius } };
  if (!gs_patch_touches ((GsPatch){ dot }, self->plates, 0))
    gs_motif_add (&self->dots, dot);
  return (GsPatch){ centre, { cost, drop + radius } };
}

/* The badge of a turn's end is larger than the dot that it lies on. */
static GsPatch
include_badge (const Names *self, GsPatch sign)
{
  for (guint i = 0; i < self->plates->len; i++)
    {
      const GsPatch other = g_array_index (self->plates, GsPatch, i);

      if (gs_point_distance (other.centre, sign.centre) < 0.5
          && other.half_size.y > sign.half_size.y)
        sign = other;
    }
  return sign;
}

/* A piece hides a place under it. */
static void
draw_place (Names *self, const GsPlace *place, Rank rank, const GsTurn *turn)
{
  const GsPass *pass = self->pass;
  const gboolean is_piece = place->team != NULL;
  const double least_scale = is_piece ? LEAST_SCALE_FOR_PIECES : LEAST_NAMED_SCALE;

  if (!is_piece && gs_map_find_piece (pass->map, place->cell) != NULL)
    return;

  const GsPatch sign = is_piece ? get_token_patch (pass, place) : place_dot (self, place->cell);

  if (gs_rect_contains (pass->inside, sign.centre)
      && (pass->viewport.scale >= least_scale || rank >= RANK_STOP))
    draw_beside (self, rank >= RANK_STOP ? include_badge (self, sign) : sign,
                 set_name (self, place, turn), rank);
}

static void
reserve (Names *self, GsDisc disc)
{
  const GsPatch patch = gs_disc_to_patch (disc);

  if (gs_rect_contains (gs_rect_grow (self->pass->inside, disc.radius, disc.radius), disc.centre))
    g_array_append_val (self->reserved, patch);
}

static void
reserve_arrow (Names *self, GsCell cell)
{
  if (gs_arrow_is_shown (self->pass, cell))
    reserve (self, gs_arrow_locate (self->pass, cell).head);
}

static void
reserve_tokens (Names *self)
{
  g_autoptr (GArray) pieces = gs_places_list_pieces (self->pass->map->places);

  if (self->pass->scene->ghost != NULL)
    reserve (self, gs_token_locate (self->pass, self->pass->scene->ghost));
  for (guint i = 0; i < pieces->len; i++)
    {
      const GsPlace *piece = &g_array_index (pieces, GsPlace, i);
      const GsPatch token = get_token_patch (self->pass, piece);

      if (!gs_pass_is_near (self->pass, token.centre, NAME_MARGIN + token.half_size.x))
        continue;
      g_array_append_val (self->reserved, token);
      reserve_arrow (self, piece->cell);
    }
}

/* Names may lie on a walk, which would else hide those of all the places that it passes. */
static void
reserve_route (Names *self)
{
  const GsPass *pass = self->pass;
  g_autoptr (GArray) leaps = gs_scene_leaps (pass->scene) ? gs_list_route_points (pass) : NULL;

  for (guint i = 0; pass->scene->shown & GS_SHOW_MARKERS && i < pass->stops->len; i++)
    reserve (self, gs_marker_locate (pass, i));
  if (pass->stops != NULL)
    reserve_arrow (self, gs_stops_get_start (pass->stops));
  for (guint i = 0; leaps != NULL && i < leaps->len && self->reserved->len < MAX_RESERVED; i++)
    reserve (self, (GsDisc){ g_array_index (leaps, GsPoint, i), 1 });
}

static void
draw_stop (Names *self, GsCell cell, const GsTurn *turn)
{
  const GsPass *pass = self->pass;
  const gboolean is_near = gs_box_contains (gs_box_grow (pass->seen_box, GS_MAX_PIECE_SIZE), cell);
  const GsPlace *place = is_near ? gs_map_find_place (pass->map, cell) : NULL;

  if (place == NULL || gs_layer_get (self->stops, place->cell) != 0)
    return;
  gs_layer_set (self->stops, place->cell, 1);
  draw_place (self, place, self->is_voyage ? RANK_LANDING : RANK_STOP,
              self->is_voyage ? turn : NULL);
}

/* They come before all other names, so that none crowds them out. */
static void
draw_stops (Names *self)
{
  const GsPass *pass = self->pass;
  const GsRoute *route = pass->scene->route;
  const GArray *turns = route != NULL ? route->itinerary : NULL;

  if (pass->scene->shown & GS_SHOW_MARKERS)
    {
      draw_stop (self, gs_stops_get_start (pass->stops), NULL);
      for (guint i = pass->stops->len - 1; i > 0; i--)
        draw_stop (self, g_array_index (pass->stops, GsCell, i), NULL);
    }
  for (guint i = 0; turns != NULL && i < turns->len
                    && self->reserved->len + self->plates->len < 2 * MAX_RESERVED;
       i++)
    draw_stop (self,
               g_array_index (route->cells, GsCell, g_array_index (turns, GsTurn, i).last_step),
               &g_array_index (turns, GsTurn, i));
}

static void
draw_coordinates (Names *self, GsCell cell)
{
  const GsPass *pass = self->pass;
  const GsDisc marker = gs_stop_locate (pass, cell);
  g_autofree char *text = gs_map_cell_to_display (pass->map, cell);

  if (gs_rect_contains (pass->inside, marker.centre) && gs_map_find_piece (pass->map, cell) == NULL)
    draw_beside (self, gs_disc_to_patch (marker),
                 set_text (pass, text, COORDINATES_SIZE * pass->text_scale, INFINITY),
                 RANK_COORDINATES);
}

static void
draw_ends_coordinates (Names *self)
{
  const GsPass *pass = self->pass;

  if (!(pass->scene->shown & GS_SHOW_MARKERS) || !(pass->scene->shown & GS_SHOW_RIM)
      || pass->is_over_picture || gs_cells_have_coordinates (pass))
    return;
  draw_coordinates (self, gs_stops_get_start (pass->stops));
  if (!gs_cell_equal (gs_stops_get_start (pass->stops), gs_stops_get_target (pass->stops)))
    draw_coordinates (self, gs_stops_get_target (pass->stops));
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

      if (!gs_pass_is_near (pass, gs_pass_centre (pass, place->cell), NAME_MARGIN)
          || !gs_map_contains (pass->map, place->cell))
        continue;

      /* Of a stop's cell, only the topmost has been named. */
      const gboolean is_stacked =
          gs_place_is_piece (place)
          && gs_places_lookup_at (pass->map->places, place->cell, 1) != NULL;

      if (gs_layer_get (self->stops, place->cell) == 0
          || (is_stacked && gs_places_find_depth (pass->map->places, place) > 0))
        draw_place (self, place, is_stacked ? RANK_STACKED : RANK_PLAIN, NULL);
    }

  /* Last, so that no label hides a dot. */
  gs_trace_circle (pass->cr, (GsPoint){ 0, 0 }, radius / 2);
  gs_motif_take_path (&self->dots, pass->cr);
  gs_motifs_stroke (pass, &self->dots, 1, pass->theme->paper, radius + 3);
  gs_motifs_stroke (pass, &self->dots, 1, pass->theme->ink, radius + 0.2);
}

void
gs_draw_names (const GsPass *pass, GArray *reserved, GArray *plates)
{
  g_autoptr (GArray) shown = g_array_new (FALSE, FALSE, sizeof (GsPatch));
  g_autoptr (GsLayer) stops = gs_layer_new ();
  Names self = { pass,
                 fmin (9.5 + pass->viewport.scale * 0.055, 22) * pass->text_scale,
                 gs_scene_leaps (pass->scene) && !pass->scene->route->is_leap,
                 reserved,
                 shown,
                 plates,
                 stops };

  reserve_tokens (&self);
  reserve_route (&self);
  if (gs_places_count (pass->map->places) > 0)
    draw_stops (&self);
  draw_ends_coordinates (&self);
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

/* Moves @tag from a token, or from the route of a move, to the nearest clear place round @cell. */
static void
keep_off_tokens (const GsPass *pass, GsCell cell, GsPatch *tag)
{
  g_autoptr (GArray) taken = g_array_new (FALSE, FALSE, sizeof (GsPatch));
  g_autoptr (GArray) route = pass->scene->ghost != NULL ? gs_list_route_points (pass) : NULL;
  Names names = { pass, .reserved = taken, .shown = taken, .plates = taken };
  GsDisc around = gs_stop_locate (pass, cell);
  GsPatch moved = *tag;

  reserve_tokens (&names);
  for (guint i = 0; route != NULL && i < route->len && taken->len < MAX_RESERVED; i++)
    reserve (&names, (GsDisc){ g_array_index (route, GsPoint, i), 2 });
  for (int tries = 0; tries < N_TAG_TRIES && is_crowded (&names, *tag); tries++)
    {
      around.radius += tries > 0 ? pass->viewport.scale / 2 : around.radius / 4;
      if (find_room (&names, gs_disc_to_patch (around), RANK_TAG, &moved))
        *tag = moved;
    }
}

void
gs_draw_tag (const GsPass *pass, GsCell cell, const char *label)
{
  const GsPoint centre = gs_pass_centre (pass, cell);
  g_autofree char *text = label != NULL ? g_strdup (label) : describe_cell (pass, cell);

  if (*text == '\0' || !gs_map_contains (pass->map, cell) || !gs_box_contains (pass->box, cell))
    return;

  const double size = (label != NULL ? LABEL_SIZE : TAG_SIZE) * pass->text_scale;
  const GsPoint half = set_text (pass, text, size, INFINITY);
  const GsPoint padding = label != NULL ? (GsPoint){ 9, 5 } : (GsPoint){ 5, 3 };
  /* On the cell's own coordinates, unless that would cover what is in its middle. */
  const double own = gs_cell_get_text_rise (pass, cell, 2 * half.y);
  const double rise = copysign (fmax (fabs (own), pass->marker_radius + half.y + padding.y + 1),
                                pass->viewport.scale > 4 * half.y ? own : 1);
  GsPatch tag = keep_in_view (
      pass, (GsPatch){ { centre.x, centre.y - rise }, { half.x + padding.x, half.y + padding.y } });

  keep_off_tokens (pass, cell, &tag);
  gs_pass_draw_label (pass, tag, padding.x, pass->theme->ink, pass->theme->paper,
                      pass->theme->paper);
}
