#include "config.h"

#include "core/sight/viewshed.h"

#include "core/map/pieces.h"
#include "core/sight/shadows.h"

#include <glib/gi18n.h>

enum
{
  NO_PIECE,
  PIECE_SEEN,
  PIECE_HIDDEN,
};

struct _GsViewshed
{
  const GsMap *map;
  GPtrArray *eyes; /* the GsShadows from each cell of the one who looks */
  GsLayer *pieces; /* one of the above */
};

static gboolean
hides_from_all (GsViewshed *self, GsCell cell, int altitude)
{
  for (guint i = 0; i < self->eyes->len; i++)
    if (!gs_shadows_hide (self->eyes->pdata[i], cell, altitude))
      return FALSE;
  return TRUE;
}

static void
judge_piece (GsViewshed *self, const GsSightEnd *piece)
{
  gboolean is_hidden = TRUE;

  for (guint i = 0; i < piece->count && is_hidden; i++)
    is_hidden = hides_from_all (self, piece->spots[i].cell, piece->spots[i].altitude);
  for (guint i = 0; i < piece->count; i++)
    gs_layer_set (self->pieces, piece->spots[i].cell, is_hidden ? PIECE_HIDDEN : PIECE_SEEN);
}

GsViewshed *
gs_viewshed_new (const GsMap *map, GsCell from, GsBox box, GCancellable *cancellable,
                 GError **error)
{
  g_return_val_if_fail (map != NULL, NULL);

  const GsSightEnd looker = gs_sight_end_find (map, from);
  const GsBox near = gs_box_grow (box, GS_MAX_PIECE_SIZE);
  g_autoptr (GArray) pieces = gs_places_list_pieces (map->places);
  g_autoptr (GsViewshed) self = g_new (GsViewshed, 1);

  *self = (GsViewshed){ map, g_ptr_array_new_with_free_func ((GDestroyNotify) gs_shadows_free),
                        gs_layer_new () };

  /* A piece in the box may be seen by a cell of it that is outside. */
  if (pieces->len > 0)
    box = gs_box_grow (near, GS_MAX_PIECE_SIZE);
  for (guint i = 0; i < looker.count; i++)
    {
      GsShadows *shadows =
          gs_shadows_new (map, looker.spots[i], GS_OBSTACLES_TO_SIGHT, box, cancellable, error);

      if (shadows == NULL)
        return NULL;
      g_ptr_array_add (self->eyes, shadows);
    }
  for (guint i = 0; i < pieces->len; i++)
    if (gs_box_contains (near, g_array_index (pieces, GsPlace, i).cell))
      {
        const GsSightEnd piece = gs_sight_end_find (map, g_array_index (pieces, GsPlace, i).cell);

        judge_piece (self, &piece);
      }
  return g_steal_pointer (&self);
}

void
gs_viewshed_free (GsViewshed *self)
{
  g_ptr_array_unref (self->eyes);
  gs_layer_free (self->pieces);
  g_free (self);
}

gboolean
gs_viewshed_hides (GsViewshed *self, GsCell cell)
{
  const guint16 piece =
      gs_layer_count (self->pieces) > 0 ? gs_layer_get (self->pieces, cell) : NO_PIECE;

  return piece == NO_PIECE ? hides_from_all (self, cell, 0) : piece == PIECE_HIDDEN;
}

static gboolean
is_hidden_on_map (GsCell cell, gpointer user_data)
{
  GsViewshed *self = user_data;

  return gs_map_contains (self->map, cell) && gs_viewshed_hides (self, cell);
}

GsLayer *
gs_sight_find_hidden (const GsMap *map, GsCell from, GsBox box, GCancellable *cancellable,
                      GError **error)
{
  box = gs_map_clip (map, box);
  if (!gs_map_blocks_sight (map))
    return gs_layer_new ();
  if (gs_box_count (box) > GS_MAX_CELLS)
    {
      gs_fail (error, GS_ERROR_LIMIT, _ ("The cells to shade are past the limit of 16,777,216"));
      return NULL;
    }

  g_autoptr (GsViewshed) viewshed = gs_viewshed_new (map, from, box, cancellable, error);
  g_autoptr (GsLayer) hidden = gs_layer_new ();

  if (viewshed == NULL)
    return NULL;
  gs_mark_cells (hidden, box, is_hidden_on_map, viewshed, cancellable);
  return g_cancellable_set_error_if_cancelled (cancellable, error) ? NULL
                                                                   : g_steal_pointer (&hidden);
}
