#include "config.h"

#include "core/map/pieces.h"

#include "core/base/words.h"
#include "core/map/facing.h"

#include <glib/gi18n.h>

gboolean
gs_footprint_contains (const GsFootprint *self, GsCell cell)
{
  for (guint i = 0; i < self->count; i++)
    if (gs_cell_equal (self->cells[i], cell))
      return TRUE;
  return FALSE;
}

static void
include (GsFootprint *self, GsCell cell)
{
  if (!gs_footprint_contains (self, cell))
    self->cells[self->count++] = cell;
}

static void
cover_hexes (GsFootprint *self, const GsTiling *tiling, int size)
{
  if (size % 2 == 0)
    {
      const GsAxial own = gs_cell_to_axial (tiling, self->cells[0]);

      include (self, gs_axial_to_cell (tiling, (GsAxial){ own.q + 1, own.r }));
      include (self, gs_axial_to_cell (tiling, (GsAxial){ own.q, own.r + 1 }));
    }

  const guint surrounded = size > 2 ? self->count : 0;

  for (guint i = 0; i < surrounded; i++)
    for (int side = 0; side < tiling->n_sides; side++)
      include (self, tiling->neighbour (tiling, self->cells[i], side));
}

GsFootprint
gs_footprint_make (const GsTiling *tiling, GsCell cell, int size)
{
  GsFootprint footprint = { { cell }, 1 };

  g_return_val_if_fail (size <= GS_MAX_PIECE_SIZE, footprint);

  if (size > 1 && tiling->is_staggered)
    cover_hexes (&footprint, tiling, size);
  for (int i = 1; size > 1 && tiling->has_diagonals && i < size * size; i++)
    footprint.cells[footprint.count++] = (GsCell){ cell.column + i % size, cell.row + i / size };
  return footprint;
}

static gboolean
cramps (const GsTerrain *entry, const GsPlace *piece)
{
  return entry->blocks_movement && (entry->blocks_sight || piece->altitude == 0);
}

static gboolean
fits (const GsMap *map, const GsPlace *piece, int size)
{
  const GsTiling *tiling = gs_map_get_tiling (map);
  const GsFootprint body = gs_footprint_make (tiling, piece->cell, size);

  for (const GsCell *cell = body.cells; cell < body.cells + body.count; cell++)
    {
      if (!gs_map_contains (map, *cell) || cramps (gs_map_get_terrain (map, *cell), piece))
        return FALSE;
      for (int side = 0; side < tiling->n_sides / 2; side++)
        if (gs_footprint_contains (&body, tiling->neighbour (tiling, *cell, side))
            && cramps (gs_map_get_feature (map, *cell, side), piece))
          return FALSE;
    }
  return TRUE;
}

int
gs_map_fit_piece (const GsMap *self, const GsPlace *piece)
{
  const int size = gs_place_get_size (piece);
  const gboolean is_squeezed = size > 1 && self->squeeze_cost.numerator > 0
                               && !fits (self, piece, size) && fits (self, piece, size - 1);

  return size - is_squeezed;
}

static gboolean
covers (const GsMap *map, const GsPlace *place, GsCell cell)
{
  if (place == NULL || place->team == NULL)
    return FALSE;
  if (gs_cell_equal (place->cell, cell))
    return TRUE;

  const GsFootprint footprint = gs_map_get_piece_footprint (map, place, place->cell);

  return gs_footprint_contains (&footprint, cell);
}

/* Whether @other, which shares a cell with @piece, leaves it no room. */
static gboolean
crowds (const GsMap *map, const GsPlace *other, const GsPlace *piece)
{
  return gs_map_pieces_meet (map, other, piece)
         && !(map->allies == GS_ALLIES_STACK && gs_places_are_allies (other, piece));
}

/* What is looked for among the pieces that cover a cell. */
typedef struct
{
  GsCell cell;
  const GsPlace *ignored;
  const GsPlace *crowded; /* if it is not NULL, only a piece that leaves this one no room */
} Wanted;

static const GsPlace *
find_in_stack (const GsMap *map, GsCell own, const Wanted *wanted)
{
  const GsPlace *piece = NULL;

  for (guint depth = 0; (piece = gs_places_lookup_at (map->places, own, depth)) != NULL; depth++)
    if (piece != wanted->ignored && covers (map, piece, wanted->cell)
        && (wanted->crowded == NULL || crowds (map, piece, wanted->crowded)))
      return piece;
  return NULL;
}

/* A piece whose own cell it is comes first. On squares any other lies up and to the left. */
static const GsPlace *
find_piece (const GsMap *map, const Wanted *wanted)
{
  const int span = gs_places_get_size_limit (map->places) - 1;
  const int beyond = map->grid == GS_GRID_SQUARE ? 0 : span;
  const GsCell cell = wanted->cell;
  const GsPlace *piece = span >= 0 ? find_in_stack (map, cell, wanted) : NULL;

  for (gint64 row = cell.row - span; span > 0 && row <= cell.row + beyond; row++)
    for (gint64 column = cell.column - span; piece == NULL && column <= cell.column + beyond;
         column++)
      piece = find_in_stack (map, (GsCell){ column, row }, wanted);
  return piece;
}

const GsPlace *
gs_map_find_piece (const GsMap *self, GsCell cell)
{
  g_return_val_if_fail (self != NULL, NULL);

  return find_piece (self, &(Wanted){ cell });
}

const GsPlace *
gs_map_find_target (const GsMap *self, GsCell start, GsCell target)
{
  const GsPlace *next =
      gs_cell_equal (start, target) ? gs_places_lookup_at (self->places, target, 1) : NULL;

  return next != NULL && gs_place_is_piece (next) ? next : gs_map_find_piece (self, target);
}

const GsPlace *
gs_map_find_place (const GsMap *self, GsCell cell)
{
  const GsPlace *piece = gs_map_find_piece (self, cell);

  return piece != NULL ? piece : gs_places_lookup (self->places, cell);
}

GsFootprint
gs_map_get_footprint (const GsMap *self, GsCell cell)
{
  return gs_map_get_piece_footprint (self, gs_map_find_piece (self, cell), cell);
}

GsFootprint
gs_map_get_piece_footprint (const GsMap *self, const GsPlace *piece, GsCell cell)
{
  return gs_footprint_make (gs_map_get_tiling (self), piece != NULL ? piece->cell : cell,
                            piece != NULL ? gs_map_fit_piece (self, piece) : 1);
}

GsBox
gs_map_include_piece (const GsMap *self, GsBox box, const GsPlace *piece)
{
  const GsFootprint body = gs_map_get_piece_footprint (self, piece, piece->cell);

  for (guint i = 0; i < body.count; i++)
    box = gs_box_include (box, body.cells[i]);
  return box;
}

GsBox
gs_map_include_pieces (const GsMap *self, GsBox box)
{
  g_autoptr (GArray) pieces = gs_places_list_pieces (self->places);

  for (guint i = 0; i < pieces->len; i++)
    box = gs_map_include_piece (self, box, &g_array_index (pieces, GsPlace, i));
  return gs_map_clip (self, box);
}

GsHeights
gs_map_get_heights (const GsMap *self, const GsPlace *piece, GsCell cell)
{
  const int level = gs_map_get_level (self, cell);
  const int altitude = piece != NULL ? piece->altitude : 0;
  const GsHeights own = { GS_WHOLE (altitude),
                          GS_WHOLE (altitude + (piece != NULL ? piece->size : 1)) };

  if (level == 0)
    return own;

  const GsAmount ground = gs_amount_multiply (
      gs_amount_divide (gs_map_get_level_size (self), self->cell_size), GS_WHOLE (level));

  return (GsHeights){ gs_amount_add (ground, own.bottom), gs_amount_add (ground, own.top) };
}

gint64
gs_map_measure_rise (const GsMap *self, GsHeights from, GsHeights to)
{
  if (self->height_distance == GS_HEIGHT_DISTANCE_IGNORED)
    return 0;

  const gint64 up = (gint64) gs_amount_floor (gs_amount_subtract (to.bottom, from.top)) + 1;
  const gint64 down = (gint64) gs_amount_floor (gs_amount_subtract (from.bottom, to.top)) + 1;

  return MAX (up, 0) - MAX (down, 0);
}

GsAmount
gs_join_rise (GsHeightDistance rule, GsAmount flat, gint64 rise)
{
  const GsAmount upright = GS_WHOLE (ABS (rise));
  const gboolean is_steep = gs_amount_compare (upright, flat) > 0;
  const GsAmount longer = is_steep ? upright : flat;
  const GsAmount shorter = is_steep ? flat : upright;

  if (rule == GS_HEIGHT_DISTANCE_ADDED)
    return gs_amount_add (longer, shorter);
  if (rule == GS_HEIGHT_DISTANCE_DIAGONAL)
    return gs_amount_add (longer, GS_WHOLE (gs_amount_floor (shorter) / 2));
  return longer;
}

gboolean
gs_map_pieces_meet (const GsMap *self, const GsPlace *a, const GsPlace *b)
{
  return self->height_distance == GS_HEIGHT_DISTANCE_IGNORED
         || (a->altitude < b->altitude + MAX (b->size, 1)
             && b->altitude < a->altitude + MAX (a->size, 1));
}

char *
gs_map_name_cell (const GsMap *self, GsCell cell)
{
  g_return_val_if_fail (self != NULL, NULL);

  const GsPlace *own = gs_places_lookup (self->places, cell);
  const GsPlace *place = own != NULL ? own : gs_map_find_piece (self, cell);

  return place != NULL ? g_strdup (place->name) : gs_map_cell_to_text (self, cell);
}

gboolean
gs_map_parse_place (const GsMap *self, const char *text, GsPlace *place, GError **error)
{
  g_return_val_if_fail (self != NULL && text != NULL && place != NULL, FALSE);

  g_autofree char *name = g_strstrip (g_utf8_make_valid (text, -1));
  const GsPlace *named = NULL;
  guint depth = 0;
  GsCell cell;

  if (!gs_map_parse_cell (self, name, &cell, error))
    return FALSE;
  do
    named = gs_places_lookup_at (self->places, cell, depth++);
  while (named != NULL && !gs_name_matches (named->name, name));
  *place = named != NULL ? *named : (GsPlace){ cell };
  return TRUE;
}

GArray *
gs_map_list_places (const GsMap *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  GArray *places = gs_places_list (self->places);
  guint count = 0;

  for (guint i = 0; i < places->len; i++)
    {
      const GsPlace place = g_array_index (places, GsPlace, i);

      if (gs_map_contains (self, place.cell)
          && (gs_place_is_piece (&place) || gs_places_find_depth (self->places, &place) == 0))
        g_array_index (places, GsPlace, count++) = place;
    }
  return g_array_set_size (places, count);
}

static gboolean
refuse_crowding (const GsPlace *other, const GsPlace *place, GError **error)
{
  return gs_fail (error, GS_ERROR_VALUE, _ ("“%s” is in the way of “%s”"), other->name,
                  place->name);
}

static gboolean
refuse_namesake (const GsPlace *piece, GError **error)
{
  return gs_fail (error, GS_ERROR_VALUE, _ ("Two pieces in one cell cannot both be named “%s”"),
                  piece->name);
}

static gboolean
refuse_outside (const GsPlace *place, GError **error)
{
  return gs_fail (error, GS_ERROR_VALUE, _ ("“%s” does not fit on the map there"), place->name);
}

static gboolean
check_piece (const GsMap *map, const GsPlace *piece, const GsPlace *replaced, GError **error)
{
  if (piece->size < 0 || piece->size > GS_MAX_PIECE_SIZE)
    return gs_fail (error, GS_ERROR_LIMIT, _ ("A piece’s size is from 1 to %d"), GS_MAX_PIECE_SIZE);
  if (piece->altitude < 0 || piece->altitude > GS_MAX_LEVEL)
    return gs_fail (error, GS_ERROR_LIMIT, _ ("A piece’s altitude is from 0 to %d"), GS_MAX_LEVEL);
  if (!gs_facing_check (map, piece->facing, error))
    return FALSE;
  if ((replaced == NULL || replaced->team == NULL)
      && gs_places_count_pieces (map->places) >= GS_MAX_PIECES)
    return gs_fail (error, GS_ERROR_LIMIT, _ ("A map holds at most %d pieces"), GS_MAX_PIECES);

  const GsFootprint footprint = gs_map_get_piece_footprint (map, piece, piece->cell);

  for (guint i = 0; i < footprint.count; i++)
    {
      const GsPlace *other = find_piece (map, &(Wanted){ footprint.cells[i], replaced, piece });

      if (!gs_map_contains (map, footprint.cells[i]))
        return refuse_outside (piece, error);
      if (other != NULL)
        return refuse_crowding (other, piece, error);
    }
  return gs_place_is (piece, replaced) || gs_places_find_depth (map->places, piece) < 0
         || refuse_namesake (piece, error);
}

gboolean
gs_map_put_place_at (GsMap *self, guint depth, const GsPlace *place, GError **error)
{
  g_return_val_if_fail (self != NULL && place != NULL && place->name != NULL, FALSE);

  const GsPlace *replaced = gs_places_lookup_at (self->places, place->cell, depth);

  if (place->team != NULL && *place->team != '\0' && !check_piece (self, place, replaced, error))
    return FALSE;
  gs_places_put_at (self->places, depth, place);
  return TRUE;
}

gboolean
gs_map_put_place (GsMap *self, const GsPlace *place, GError **error)
{
  return gs_map_put_place_at (self, 0, place, error);
}

gboolean
gs_map_add_place (GsMap *self, const GsPlace *place, GError **error)
{
  g_return_val_if_fail (self != NULL && place != NULL && place->name != NULL, FALSE);

  const GsPlace *other = gs_map_find_place (self, place->cell);

  if (!gs_map_contains (self, place->cell))
    return refuse_outside (place, error);
  if (place->team == NULL && other != NULL)
    return refuse_crowding (other, place, error);
  if (place->team != NULL && !check_piece (self, place, NULL, error))
    return FALSE;
  return gs_map_stack_place (self, place, error);
}

gboolean
gs_map_stack_place (GsMap *self, const GsPlace *place, GError **error)
{
  g_return_val_if_fail (self != NULL && place != NULL, FALSE);

  if (gs_place_is_piece (place) && gs_places_find_depth (self->places, place) >= 0)
    return refuse_namesake (place, error);
  return gs_places_add (self->places, place)
         || gs_fail (error, GS_ERROR_LIMIT, _ ("A cell holds at most %d names"),
                     GS_MAX_NAMES_IN_CELL);
}

char *
gs_map_describe_misplaced_pieces (const GsMap *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  g_autoptr (GArray) pieces = gs_places_list_pieces (self->places);
  g_autoptr (GError) first = NULL;
  guint count = 0;

  for (guint i = 0; i < pieces->len; i++)
    {
      const GsPlace *copy = &g_array_index (pieces, GsPlace, i);
      const GsPlace *piece = gs_places_lookup_at (
          self->places, copy->cell, (guint) gs_places_find_depth (self->places, copy));

      count += !check_piece (self, piece, piece, count == 0 ? &first : NULL);
    }
  if (count == 0)
    return NULL;
  /* Translators: the first case follows, such as "“Hero” is in the way of “Ogre”". */
  return g_strdup_printf (
      ngettext ("%u piece is misplaced: %s", "%u pieces are misplaced: %s", count), count,
      first->message);
}

gboolean
gs_map_piece_is_wedged (const GsMap *self, const GsPlace *piece)
{
  g_return_val_if_fail (self != NULL && piece != NULL, FALSE);

  const GsTiling *tiling = gs_map_get_tiling (self);
  const GsFootprint body = gs_map_get_piece_footprint (self, piece, piece->cell);

  for (guint i = 0; i < body.count && body.count > 1; i++)
    {
      if (gs_terrain_is_solid (gs_map_get_terrain (self, body.cells[i])))
        return TRUE;
      for (int side = 0; side < tiling->n_sides; side++)
        if (gs_feature_is_solid (gs_map_get_feature (self, body.cells[i], side))
            && gs_footprint_contains (&body, tiling->neighbour (tiling, body.cells[i], side)))
          return TRUE;
    }
  return FALSE;
}

gboolean
gs_places_are_allies (const GsPlace *a, const GsPlace *b)
{
  return a != NULL && b != NULL && a->team != NULL && b->team != NULL
         && gs_name_matches (a->team, b->team);
}

gboolean
gs_place_answers_to (const GsPlace *self, const char *name)
{
  return gs_name_matches (self->name, name)
         || (self->team != NULL && gs_name_matches (self->team, name));
}
