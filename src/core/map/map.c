#include "config.h"

#include "core/map/map.h"

#include "core/base/error.h"

#include <glib/gi18n.h>

GsMap *
gs_map_copy (const GsMap *self)
{
  GsMap *copy = g_memdup2 (self, sizeof *self);

  copy->unit = g_strdup (self->unit);
  copy->second_unit = g_strdup (self->second_unit);
  copy->bands = gs_bands_copy (self->bands);
  copy->terrains = gs_palette_copy (self->terrains);
  copy->features = gs_palette_copy (self->features);
  copy->cells = gs_layer_copy (self->cells);
  for (int side = 0; side < GS_MAX_SIDES; side++)
    copy->edges[side] = gs_layer_copy (self->edges[side]);
  copy->levels = gs_layer_copy (self->levels);
  copy->places = gs_places_copy (self->places);
  if (copy->picture.file != NULL)
    g_bytes_ref (copy->picture.file);
  return copy;
}

void
gs_map_free (GsMap *self)
{
  g_free (self->unit);
  g_free (self->second_unit);
  g_array_unref (self->bands);
  gs_palette_free (self->terrains);
  gs_palette_free (self->features);
  gs_layer_free (self->cells);
  for (int side = 0; side < GS_MAX_SIDES; side++)
    gs_layer_free (self->edges[side]);
  gs_layer_free (self->levels);
  gs_places_free (self->places);
  g_bytes_unref (self->picture.file);
  g_free (self);
}

GsMap *
gs_map_copy_rules (const GsMap *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  g_autoptr (GsLayer) blank = gs_layer_new ();
  g_autoptr (GsPlaces) no_places = gs_places_new ();
  GsMap bare = *self;

  bare.cells = blank;
  bare.levels = blank;
  for (int side = 0; side < GS_MAX_SIDES; side++)
    bare.edges[side] = blank;
  bare.places = no_places;
  bare.picture = (GsPicture){ 0 };
  return gs_map_copy (&bare);
}

void
gs_map_swap (GsMap *a, GsMap *b)
{
  g_return_if_fail (a != NULL && b != NULL);

  const GsMap kept = *a;

  *a = *b;
  *b = kept;
}

const GsTiling *
gs_map_get_tiling (const GsMap *self)
{
  return gs_tiling_get (self->grid, self->stagger);
}

GsNumbering
gs_map_get_numbering (const GsMap *self)
{
  const GsTiling *tiling = gs_map_get_tiling (self);

  return (GsNumbering){
    .tiling = tiling,
    .notation = gs_notation_applies (self->notation, tiling) ? self->notation : GS_NOTATION_OFFSET,
    .labels = self->labels,
    .row_first = self->row_first,
    .rows_up = self->rows_up,
  };
}

gboolean
gs_map_is_bounded (const GsMap *self)
{
  return !gs_box_is_empty (self->bounds);
}

gboolean
gs_map_contains (const GsMap *self, GsCell cell)
{
  if (gs_map_is_bounded (self))
    return gs_box_contains (self->bounds, cell);
  return gs_tiling_is_within_limit (gs_map_get_tiling (self), cell);
}

GsBox
gs_map_clip (const GsMap *self, GsBox box)
{
  return gs_map_is_bounded (self) ? gs_box_intersect (box, self->bounds) : box;
}

GsCell
gs_map_clamp (const GsMap *self, GsCell cell)
{
  if (gs_map_is_bounded (self))
    return (GsCell){ CLAMP (cell.column, self->bounds.first.column, self->bounds.last.column),
                     CLAMP (cell.row, self->bounds.first.row, self->bounds.last.row) };

  while (!gs_map_contains (self, cell))
    {
      const gint64 moves = gs_tiling_moves_between (gs_map_get_tiling (self), (GsCell){ 0 }, cell);

      cell.column = (gint64) ((GsWide) cell.column * GS_MAX_STEPS / moves);
      cell.row = (gint64) ((GsWide) cell.row * GS_MAX_STEPS / moves);
    }
  return cell;
}

gboolean
gs_map_set_bounds (GsMap *self, GsBox bounds, GError **error)
{
  for (int corner = 0; corner < 4 && !gs_box_is_empty (bounds); corner++)
    {
      const GsCell cell = { (corner % 2 ? bounds.last : bounds.first).column,
                            (corner / 2 ? bounds.last : bounds.first).row };

      if (!gs_tiling_is_within_limit (gs_map_get_tiling (self), cell))
        return gs_fail (
            error, GS_ERROR_LIMIT,
            _ ("The map reaches past the limit of 1,000,000,000 steps from the origin"));
    }
  if (gs_box_count (bounds) > GS_MAX_CELLS)
    return gs_fail (error, GS_ERROR_LIMIT,
                    _ ("A bounded map can have at most 16,777,216 cells (4096 × 4096)"));

  self->bounds = gs_box_is_empty (bounds) ? GS_BOX_EMPTY : bounds;
  return TRUE;
}

GsBox
gs_map_get_extent (const GsMap *self)
{
  if (gs_map_is_bounded (self))
    return self->bounds;

  g_autoptr (GArray) places = gs_places_list (self->places);
  GsBox extent =
      gs_box_union (gs_layer_get_extent (self->cells), gs_layer_get_extent (self->levels));

  for (int side = 0; side < GS_MAX_SIDES; side++)
    extent = gs_box_union (extent, gs_layer_get_extent (self->edges[side]));
  for (guint i = 0; i < places->len; i++)
    extent = gs_box_include (extent, g_array_index (places, GsPlace, i).cell);
  return extent;
}

void
gs_map_take_bands (GsMap *self, GArray *bands)
{
  g_array_unref (self->bands);
  self->bands = bands;
}

gboolean
gs_map_parse_cell (const GsMap *self, const char *text, GsCell *cell, GError **error)
{
  const GsNumbering numbering = gs_map_get_numbering (self);
  g_autofree char *name = g_strstrip (g_utf8_make_valid (text, -1));
  GsCell found = { 0 };
  const guint namesakes = gs_places_find (self->places, name, &found);

  if (namesakes > 1)
    return gs_fail (error, GS_ERROR_VALUE,
                    _ ("More than one cell is named “%s”: give its coordinates"), name);
  if (namesakes == 0 && !gs_cell_parse (&numbering, name, &found, error))
    return FALSE;
  if (!gs_map_contains (self, found))
    {
      g_autofree char *first = gs_map_cell_to_text (self, self->bounds.first);
      g_autofree char *last = gs_map_cell_to_text (self, self->bounds.last);

      return gs_fail (error, GS_ERROR_VALUE, _ ("“%s” is off the map, which runs from %s to %s"),
                      name, first, last);
    }
  *cell = found;
  return TRUE;
}

char *
gs_map_cell_to_input (const GsMap *self, GsCell cell)
{
  g_autofree char *text = gs_map_cell_to_text (self, cell);
  GsCell named = cell;

  if (gs_places_find (self->places, text, &named) <= 1 && gs_cell_equal (named, cell))
    return g_steal_pointer (&text);
  return g_strdup_printf ("(%s)", text);
}

char *
gs_map_describe_clash (const GsMap *self, const char *text)
{
  const GsNumbering numbering = gs_map_get_numbering (self);
  g_autofree char *name = g_strstrip (g_utf8_make_valid (text, -1));
  GsCell spelt, named;

  if (!gs_cell_parse (&numbering, name, &spelt, NULL) || !gs_map_contains (self, spelt)
      || gs_places_find (self->places, name, &named) != 1 || gs_cell_equal (spelt, named))
    return NULL;

  g_autofree char *where = gs_map_cell_to_text (self, named);
  g_autofree char *escaped = gs_map_cell_to_input (self, spelt);

  /* Translators: as in "“G1” is the name of what is on O15. For the cell, type (G1)". */
  return g_strdup_printf (_ ("“%s” is the name of what is on %s. For the cell, type %s"), name,
                          where, escaped);
}

char *
gs_map_cell_to_text (const GsMap *self, GsCell cell)
{
  const GsNumbering numbering = gs_map_get_numbering (self);

  return gs_cell_to_text (&numbering, cell);
}

char *
gs_map_cell_to_display (const GsMap *self, GsCell cell)
{
  const GsNumbering numbering = gs_map_get_numbering (self);

  return gs_cell_to_display (&numbering, cell);
}

GsAmount
gs_map_distance (const GsMap *self, GsCell a, GsCell b)
{
  return gs_distance (gs_map_get_tiling (self), self->diagonals, a, b);
}
