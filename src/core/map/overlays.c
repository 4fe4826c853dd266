#include "core/map/overlays.h"

#include "core/base/words.h"

#include <string.h>

void
gs_overlays_init (GsOverlays *self)
{
  g_return_if_fail (self != NULL);

  *self = (GsOverlays){
    .shown = GS_OVERLAY_BANDS,
    .reach_turns = GS_DEFAULT_REACH_TURNS,
    .area = { .size = GS_WHOLE (GS_DEFAULT_AREA_SIZE), .angle = GS_DEFAULT_CONE_ANGLE },
    .area_size = g_intern_static_string (G_STRINGIFY (GS_DEFAULT_AREA_SIZE)),
  };
}

static gboolean
area_equal (const GsArea *a, const GsArea *b)
{
  return a->shape == b->shape && gs_amount_equal (a->size, b->size) && a->angle == b->angle
         && a->altitude == b->altitude && a->place == b->place
         && a->is_cut_by_sight == b->is_cut_by_sight && a->own.has_cell == b->own.has_cell
         && gs_cell_equal (a->own.cell, b->own.cell) && a->own.depth == b->own.depth
         && a->own.corner == b->own.corner && a->own.has_aim == b->own.has_aim
         && gs_cell_equal (a->own.aim, b->own.aim);
}

static gboolean
ticks_equal (const GsTicks *a, const GsTicks *b)
{
  return memcmp (a->names, b->names, sizeof a->names) == 0;
}

gboolean
gs_overlays_equal (const GsOverlays *a, const GsOverlays *b)
{
  g_return_val_if_fail (a != NULL && b != NULL, FALSE);

  return a->shown == b->shown && a->reach_turns == b->reach_turns
         && a->shows_all_paces == b->shows_all_paces && area_equal (&a->area, &b->area)
         && a->area_size == b->area_size && ticks_equal (&a->rivals, &b->rivals)
         && ticks_equal (&a->places, &b->places) && a->figure == b->figure;
}

void
gs_area_lift (GsArea *area)
{
  g_return_if_fail (area != NULL);

  area->place = GS_AREA_ON_CELL;
  area->own = (GsAreaPlacement){ 0 };
}

gboolean
gs_area_is_lifted (const GsArea *area)
{
  g_return_val_if_fail (area != NULL, FALSE);

  return area->place == GS_AREA_ON_CELL && !area->own.has_cell && !area->own.has_aim;
}

void
gs_overlays_leave_map (GsOverlays *self)
{
  g_return_if_fail (self != NULL);

  if (self->area.own.has_cell || self->area.own.has_aim)
    gs_area_lift (&self->area);
  self->rivals = self->places = (GsTicks){ 0 };
}

/* The name in @cell that it did not have @before, or NULL. */
static const char *
find_new_name (const GsPlaces *before, const GsPlaces *after, GsCell cell)
{
  const GsPlace *place = NULL;

  for (guint depth = 0; (place = gs_places_lookup_at (after, cell, depth)) != NULL; depth++)
    if (gs_places_find_depth (before, place) < 0)
      return place->name;
  return NULL;
}

static void
follow_names (GsTicks *ticks, const GsPlaces *before, const GsPlaces *after)
{
  GsCell cell;

  for (const char **name = ticks->names; *name != NULL; name++)
    if (gs_places_find (after, *name, &cell) == 0 && gs_places_find (before, *name, &cell) == 1
        && find_new_name (before, after, cell) != NULL)
      *name = g_intern_string (find_new_name (before, after, cell));
}

void
gs_overlays_follow_names (GsOverlays *self, const GsPlaces *before, const GsPlaces *after)
{
  g_return_if_fail (self != NULL && before != NULL && after != NULL);

  if (gs_places_count (before) != gs_places_count (after) || gs_places_equal (before, after))
    return;
  follow_names (&self->rivals, before, after);
  follow_names (&self->places, before, after);
}

GsTicks
gs_ticks_make (const char *const *names)
{
  GsTicks ticks = { 0 };

  for (gsize i = 0; i < GS_MAX_TICKS && names[i] != NULL; i++)
    ticks.names[i] = g_intern_string (names[i]);
  return ticks;
}

gboolean
gs_ticks_contain (const GsTicks *self, const char *name)
{
  g_return_val_if_fail (self != NULL && name != NULL, FALSE);

  for (gsize i = 0; self->names[i] != NULL; i++)
    if (gs_name_matches (self->names[i], name))
      return TRUE;
  return FALSE;
}
