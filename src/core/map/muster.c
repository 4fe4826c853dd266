#include "config.h"

#include "core/map/muster.h"

#include "core/base/words.h"
#include "core/map/pieces.h"

#include <glib/gi18n.h>
#include <string.h>

/* Has room for the most pieces of the largest size. */
#define MAX_CELLS_TRIED (2 * GS_MAX_PIECES * GS_MAX_PIECE_SIZE * GS_MAX_PIECE_SIZE)

#define TEAM_GAP 2  /* cells */
#define MAX_CAMPS 8 /* further teams just take the nearest room */

#define COUNT_PATTERN "^(.*\\S) +[x×] ?([1-9]\\d{0,3})$"
#define NUMBER_PATTERN " \\d{1,4}$"

/* Where the pieces of one team have gathered. */
typedef struct
{
  char *team;
  GsCell first;
  GsBox box;
} Camp;

struct _GsMuster
{
  GsMap *map;
  GHashTable *names; /* all on the map, case-folded */
  const GsPlace *last;
  GArray *camps; /* Camp */

  /* A breadth-first search from one cell, which goes on from piece to piece. */
  GArray *cells;   /* in the order in which they are tried */
  guint n_spread;  /* so many of those have added their neighbours */
  guint n_taken;   /* and so many at the front have room for nobody */
  guint n_inside;  /* so many lie this side of all obstacles, once that is known */
  GArray *walled;  /* neighbours beyond an obstacle, for when the cells run out */
  GsLayer *listed; /* the cells again */
};

GsMuster *
gs_muster_new (GsMap *map)
{
  g_return_val_if_fail (map != NULL, NULL);

  g_autoptr (GArray) places = gs_places_list (map->places);
  GsMuster *self = g_new (GsMuster, 1);

  *self = (GsMuster){ map,
                      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
                      .camps = g_array_new (FALSE, FALSE, sizeof (Camp)),
                      .cells = g_array_new (FALSE, FALSE, sizeof (GsCell)),
                      .walled = g_array_new (FALSE, FALSE, sizeof (GsCell)),
                      .listed = gs_layer_new () };
  for (guint i = 0; i < places->len; i++)
    g_hash_table_add (self->names, g_utf8_casefold (g_array_index (places, GsPlace, i).name, -1));
  return self;
}

void
gs_muster_free (GsMuster *self)
{
  for (guint i = 0; i < self->camps->len; i++)
    g_free (g_array_index (self->camps, Camp, i).team);
  g_array_unref (self->camps);
  g_hash_table_unref (self->names);
  g_array_unref (self->cells);
  g_array_unref (self->walled);
  gs_layer_free (self->listed);
  g_free (self);
}

const GsPlace *
gs_muster_get_last (const GsMuster *self)
{
  return self->last;
}

static gboolean
claim_name (GsMuster *self, const char *name)
{
  return g_hash_table_add (self->names, g_utf8_casefold (name, -1));
}

/* The copy of "Goblin" is "Goblin 2", and that of "Goblin 2" is "Goblin 3". */
static char *
choose_name (GsMuster *self, const char *wanted)
{
  if (claim_name (self, wanted))
    return g_strdup (wanted);

  g_auto (GStrv) parts = g_regex_split_simple (NUMBER_PATTERN, wanted, 0, 0);
  const gsize length = strlen (parts[0]);
  GString *name = g_string_new (parts[0]);
  guint64 number = MAX (g_ascii_strtoull (wanted + length, NULL, 10), 1);

  do
    g_string_append_printf (g_string_truncate (name, length), " %" G_GUINT64_FORMAT, ++number);
  while (!claim_name (self, name->str));
  return g_string_free (name, FALSE);
}

static void
list_cell (GsMuster *self, GsCell cell)
{
  if (!gs_map_contains (self->map, cell) || gs_layer_get (self->listed, cell) != 0)
    return;
  gs_layer_set (self->listed, cell, 1);
  g_array_append_val (self->cells, cell);
}

static void
start_search (GsMuster *self, GsCell cell)
{
  if (self->cells->len > 0 && gs_cell_equal (g_array_index (self->cells, GsCell, 0), cell))
    return;
  g_array_set_size (self->cells, 0);
  g_array_set_size (self->walled, 0);
  gs_layer_free (self->listed);
  self->listed = gs_layer_new ();
  self->n_spread = self->n_taken = 0;
  self->n_inside = G_MAXUINT;
  list_cell (self, cell);
}

static void
spread (GsMuster *self, GsCell cell)
{
  const GsTiling *tiling = gs_map_get_tiling (self->map);

  for (int side = 0; side < tiling->n_sides; side++)
    {
      const GsCell next = tiling->neighbour (tiling, cell, side);

      if (gs_feature_is_solid (gs_map_get_feature (self->map, cell, side))
          || gs_map_get_terrain (self->map, next)->blocks_movement)
        g_array_append_val (self->walled, next);
      else
        list_cell (self, next);
    }
}

/* Lists cells until there is one at @position. FALSE if the map has no more. */
static gboolean
search_to (GsMuster *self, guint position)
{
  while (position >= self->cells->len && self->n_spread < self->cells->len)
    {
      spread (self, g_array_index (self->cells, GsCell, self->n_spread++));
      if (self->n_spread < self->cells->len)
        continue;
      self->n_inside = MIN (self->n_inside, self->cells->len);
      for (guint i = 0; i < self->walled->len; i++)
        list_cell (self, g_array_index (self->walled, GsCell, i));
      g_array_set_size (self->walled, 0);
    }
  return position < MIN (self->cells->len, MAX_CELLS_TRIED);
}

static gboolean
is_free (const GsMap *map, GsCell cell)
{
  return gs_map_contains (map, cell) && !gs_map_get_terrain (map, cell)->blocks_movement
         && gs_map_find_piece (map, cell) == NULL;
}

/* For the whole of it: nobody is put where it would have to squeeze. */
static gboolean
has_room (const GsMap *map, const GsPlace *piece)
{
  const GsFootprint body = gs_map_get_piece_footprint (map, piece, piece->cell);

  for (guint i = 0; i < body.count; i++)
    if (!is_free (map, body.cells[i]))
      return FALSE;
  return gs_map_fit_piece (map, piece) == piece->size && !gs_map_piece_is_wedged (map, piece);
}

static gboolean
find_room (GsMuster *self, GsPlace *piece, GsCell cell, GError **error)
{
  start_search (self, gs_map_clamp (self->map, cell));
  for (guint i = self->n_taken; search_to (self, i); i++)
    {
      piece->cell = g_array_index (self->cells, GsCell, i);
      if (has_room (self->map, piece))
        return TRUE;
      if (i == self->n_taken && !is_free (self->map, piece->cell))
        self->n_taken++;
    }
  return gs_fail (error, GS_ERROR_VALUE, _ ("The map has no room for “%s”"), piece->name);
}

static gboolean
put_piece (GsMuster *self, const GsPlace *piece, GError **error)
{
  GsPlaces *places = self->map->places;

  if (!gs_map_add_place (self->map, piece, error))
    return FALSE;
  self->last =
      gs_places_lookup_at (places, piece->cell, (guint) gs_places_find_depth (places, piece));
  return TRUE;
}

gboolean
gs_muster_add (GsMuster *self, const GsPlace *piece, GsCell cell, gboolean is_meant, GError **error)
{
  g_return_val_if_fail (self != NULL && piece != NULL && gs_place_is_piece (piece), FALSE);

  g_autofree char *name = choose_name (self, piece->name);
  GsPlace copy = *piece;

  copy.name = name;
  copy.cell = cell;
  copy.size = MAX (copy.size, 1);
  return (is_meant && put_piece (self, &copy, NULL))
         || (find_room (self, &copy, cell, error) && put_piece (self, &copy, error));
}

static gboolean
is_near_other_camp (const GsMuster *self, const Camp *own, GsBox box)
{
  for (guint i = 0; i < self->camps->len; i++)
    {
      const Camp *camp = &g_array_index (self->camps, Camp, i);

      if (camp != own
          && !gs_box_is_empty (gs_box_intersect (camp->box, gs_box_grow (box, TEAM_GAP))))
        return TRUE;
    }
  return FALSE;
}

/* The nearest room to the camp's first cell that is clear of other camps; or else that cell. */
static GsCell
find_room_apart (GsMuster *self, const Camp *camp, GsPlace piece)
{
  piece.size = MAX (piece.size, 1);
  start_search (self, gs_map_clamp (self->map, camp->first));
  for (guint i = self->n_taken; search_to (self, i) && i < self->n_inside; i++)
    {
      piece.cell = g_array_index (self->cells, GsCell, i);
      if (has_room (self->map, &piece)
          && !is_near_other_camp (self, camp,
                                  gs_map_include_piece (self->map, GS_BOX_EMPTY, &piece)))
        return piece.cell;
    }
  return camp->first;
}

gboolean
gs_muster_add_to_team (GsMuster *self, const GsPlace *piece, GsCell cell, GError **error)
{
  g_return_val_if_fail (self != NULL && piece != NULL && gs_place_is_piece (piece), FALSE);

  guint i = 0;

  while (i < self->camps->len
         && !gs_name_matches (g_array_index (self->camps, Camp, i).team, piece->team))
    i++;
  if (i == MAX_CAMPS)
    return gs_muster_add (self, piece, cell, FALSE, error);
  if (i == self->camps->len)
    g_array_append_vals (self->camps, &(Camp){ g_strdup (piece->team), cell, GS_BOX_EMPTY }, 1);

  Camp *camp = &g_array_index (self->camps, Camp, i);

  if (!gs_muster_add (self, piece, find_room_apart (self, camp, *piece), FALSE, error))
    return FALSE;
  if (gs_box_is_empty (camp->box))
    camp->first = self->last->cell;
  camp->box = gs_map_include_piece (self->map, camp->box, self->last);
  return TRUE;
}

guint
gs_name_take_count (char *name)
{
  g_return_val_if_fail (name != NULL, 1);

  g_auto (GStrv) parts = g_regex_split_simple (COUNT_PATTERN, name, 0, 0);

  if (g_strv_length (parts) < 3)
    return 1;
  name[strlen (parts[1])] = '\0';
  return (guint) g_ascii_strtoull (parts[2], NULL, 10);
}
