#include "paint/paper/subject.h"

typedef struct
{
  GsSubject subject;
  GsMap *map;
  GsRoute *route;
  GsReach *reach;
  GsSight *sight;
  GsLayer *hidden;
  GsLayer *area;
} Owner;

static void
clear_owner (gpointer data)
{
  Owner *self = data;

  g_clear_pointer (&self->route, gs_route_free);
  g_clear_pointer (&self->reach, gs_reach_free);
  g_clear_pointer (&self->sight, gs_sight_free);
  g_clear_pointer (&self->hidden, gs_layer_free);
  g_clear_pointer (&self->area, gs_layer_free);
  g_clear_pointer (&self->map, gs_map_free);
}

GsSubject *
gs_subject_ref (GsSubject *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
gs_subject_unref (GsSubject *self)
{
  g_atomic_rc_box_release_full (self, clear_owner);
}

/* The cells that a picture lies under, short of those that it barely touches. */
static GsBox
cover_picture (const GsMap *map)
{
  const GsTiling *tiling = gs_map_get_tiling (map);
  const double slack = 0.25;
  GsPoint min;
  GsPoint max;

  if (!gs_picture_measure (&map->picture, &min, &max))
    return GS_BOX_EMPTY;
  return (GsBox){ gs_tiling_pick (tiling, (GsPoint){ min.x + slack, min.y + slack }),
                  gs_tiling_pick (tiling, (GsPoint){ max.x - slack, max.y - slack }) };
}

static GsBox
find_whole_map (const Owner *self)
{
  const GArray *route = self->route != NULL ? self->route->cells : NULL;
  GsBox box = gs_map_get_extent (self->map);

  if (gs_map_is_bounded (self->map))
    return box;
  for (guint i = 0; route != NULL && i < route->len; i++)
    box = gs_box_include (box, g_array_index (route, GsCell, i));
  if (self->reach != NULL)
    box = gs_box_union (box, gs_layer_get_extent (gs_reach_get_cells (self->reach)));
  if (self->area != NULL)
    box = gs_box_union (box, gs_layer_get_extent (self->area));
  if (self->map->picture.file != NULL)
    return gs_box_union (box, cover_picture (self->map));
  return gs_box_grow (box, 1);
}

static gboolean
find_answers (Owner *self, const GsSubjectRequest *request, const GsStopFlag *stop, GError **error)
{
  const GsMap *map = request->map;

  if (request->shown & GS_SHOW_ROUTE)
    {
      g_autoptr (GsRouter) router = gs_router_new ();

      self->route = gs_router_find (router, map, stop, error);
      if (self->route == NULL)
        return FALSE;
    }
  if (request->shown & GS_SHOW_REACH)
    {
      self->reach = gs_reach_new (map, request->turns, stop, error);
      if (self->reach == NULL)
        return FALSE;
    }
  self->map->bounds = gs_box_is_empty (request->block) ? find_whole_map (self) : request->block;
  if (!(request->shown & GS_SHOW_SIGHT))
    return TRUE;

  self->sight = gs_sight_new (map, gs_map_get_start (map), gs_map_get_target (map), stop, error);
  if (self->sight != NULL)
    self->hidden =
        gs_sight_find_hidden (map, gs_map_get_start (map), self->map->bounds, stop, error);
  return self->hidden != NULL;
}

GsSubject *
gs_subject_new (const GsSubjectRequest *request, const GsStopFlag *stop, GError **error)
{
  Owner *self = g_atomic_rc_box_new0 (Owner);
  g_autoptr (GsSubject) subject = &self->subject;

  self->map = gs_map_copy (request->map);
  self->area = request->area != NULL ? gs_layer_copy (request->area) : NULL;
  if (!find_answers (self, request, stop, error))
    return NULL;

  subject->scene = (GsScene){
    .map = self->map,
    .show_labels = (request->shown & GS_SHOW_LABELS) != 0,
    .show_markers = (request->shown & GS_SHOW_MARKERS) != 0,
    .show_bands = (request->shown & GS_SHOW_BANDS) != 0,
    .route = self->route,
    .reach = self->reach,
    .sight = self->sight,
    .hidden = self->hidden,
    .area = self->area,
  };
  subject->shows_legend = (request->shown & GS_SHOW_LEGEND) != 0;
  subject->is_blank = request->is_blank;
  return g_steal_pointer (&subject);
}

GsBox
gs_subject_choose_block (const GsMap *map, gboolean is_blank, gint64 columns, gint64 rows)
{
  const GsNumbering numbering = gs_map_get_numbering (map);
  const gint64 from = numbering.notation == GS_NOTATION_LABEL;
  GsCell first =
      gs_numbering_flip (&numbering, (GsCell){ from, map->rows_up ? from + rows - 1 : from });

  if (gs_map_is_bounded (map) || (!is_blank && gs_map_has_artwork (map)))
    first = gs_map_get_extent (map).first;

  const GsBox block = { first, { first.column + columns - 1, first.row + rows - 1 } };

  return gs_map_is_bounded (map) && !is_blank ? gs_box_intersect (block, map->bounds) : block;
}
