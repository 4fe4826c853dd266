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
covers (const GsMap *map, const GsPlace *place, GsCell cell)
{
  if (place == NULL || place->team == NULL)
    return FALSE;

  const GsFootprint footprint =
      gs_footprint_make (gs_map_get_tiling (map), place->cell, place->size);

  return gs_footprint_contains (&footprint, cell);
}

/* A piece's own cell is never further than this from any that it covers. */
#define REACH (GS_MAX_PIECE_SIZE - 1)

static const GsPlace *
find_piece (const GsMap *map, GsCell cell, const GsPlace *ignored)
{
  const GsPlace *own = gs_places_lookup (map->places, cell);

  if (gs_places_count_pieces (map->places) == 0)
    return NULL;
  if (own != ignored && covers (map, own, cell))
    return own;
  for (gint64 row = cell.row - REACH; row <= cell.row + REACH; row++)
    for (gint64 column = cell.column - REACH; column <= cell.column + REACH; column++)
      {
        const GsPlace *place = gs_places_lookup (map->places, (GsCell){ column, row });

        if (place != ignored && covers (map, place, cell))
          return place;
      }
  return NULL;
}

const GsPlace *
gs_map_find_piece (const GsMap *self, GsCell cell)
{
  g_return_val_if_fail (self != NULL, NULL);

  return find_piece (self, cell, NULL);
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
  const GsPlace *piece = gs_map_find_piece (self, cell);

  return gs_footprint_make (gs_map_get_tiling (self), piece != NULL ? piece->cell : cell,
                            piece != NULL ? piece->size : 1);
}

char *
gs_map_name_cell (const GsMap *self, GsCell cell)
{
  g_return_val_if_fail (self != NULL, NULL);

  const GsPlace *own = gs_places_lookup (self->places, cell);
  const GsPlace *place = own != NULL ? own : gs_map_find_piece (self, cell);

  return place != NULL ? g_strdup (place->name) : gs_map_cell_to_text (self, cell);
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

      if (gs_map_contains (self, place.cell) && gs_places_find_depth (self->places, &place) == 0)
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

  const GsFootprint footprint =
      gs_footprint_make (gs_map_get_tiling (map), piece->cell, piece->size);

  for (guint i = 0; i < footprint.count; i++)
    {
      const GsPlace *other = find_piece (map, footprint.cells[i], replaced);

      if (!gs_map_contains (map, footprint.cells[i]))
        return refuse_outside (piece, error);
      if (other != NULL)
        return refuse_crowding (other, piece, error);
    }
  return TRUE;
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

  return gs_places_add (self->places, place)
         || gs_fail (error, GS_ERROR_LIMIT, _ ("A cell holds at most %d names"),
                     GS_MAX_NAMES_IN_CELL);
}

char *
gs_map_describe_misplaced_pieces (const GsMap *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  g_autoptr (GArray) pieces = gs_places_list_pieces (self->places);
  guint count = 0;

  for (guint i = 0; i < pieces->len; i++)
    {
      const GsPlace *piece =
          gs_places_lookup (self->places, g_array_index (pieces, GsPlace, i).cell);

      count += !check_piece (self, piece, piece, NULL);
    }
  if (count == 0)
    return NULL;
  return g_strdup_printf (ngettext ("%u piece overlaps another, or the map’s edge",
                                    "%u pieces overlap others, or the map’s edge", count),
                          count);
}

gboolean
gs_map_piece_is_wedged (const GsMap *self, const GsPlace *piece)
{
  g_return_val_if_fail (self != NULL && piece != NULL, FALSE);

  const GsTiling *tiling = gs_map_get_tiling (self);
  const GsFootprint body = gs_footprint_make (tiling, piece->cell, piece->size);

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
