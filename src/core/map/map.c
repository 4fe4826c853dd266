#include "config.h"

#include "core/map/map.h"

#include "core/base/amount-text.h"
#include "core/base/error.h"
#include "core/base/unit.h"

#include <glib/gi18n.h>

GsMap *
gs_map_copy_with_artwork (const GsMap *self, const GsMap *other)
{
  g_return_val_if_fail (self != NULL, NULL);

  GsMap *copy = g_memdup2 (self, sizeof *self);

  copy->unit = g_strdup (self->unit);
  copy->second_unit = g_strdup (self->second_unit);
  copy->bands = gs_bands_copy (self->bands);
  copy->terrains = gs_palette_copy (self->terrains);
  copy->features = gs_palette_copy (self->features);
  copy->cells = other != NULL ? gs_layer_copy (other->cells) : gs_layer_new ();
  copy->levels = other != NULL ? gs_layer_copy (other->levels) : gs_layer_new ();
  copy->n_edge_layers = other != NULL ? other->n_edge_layers : GS_MAX_SIDES;
  copy->edges = g_new (GsLayer *, copy->n_edge_layers);
  for (guint i = 0; i < copy->n_edge_layers; i++)
    copy->edges[i] = other != NULL ? gs_layer_copy (other->edges[i]) : gs_layer_new ();
  copy->places = other != NULL ? gs_places_copy (other->places) : gs_places_new ();
  copy->picture = other != NULL ? other->picture : (GsPicture){ 0 };
  if (copy->picture.file != NULL)
    g_bytes_ref (copy->picture.file);
  return copy;
}

GsMap *
gs_map_copy (const GsMap *self)
{
  return gs_map_copy_with_artwork (self, self);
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
  gs_layer_free (self->levels);
  for (guint i = 0; i < self->n_edge_layers; i++)
    gs_layer_free (self->edges[i]);
  g_free (self->edges);
  gs_places_free (self->places);
  g_bytes_unref (self->picture.file);
  g_free (self);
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

int
gs_map_count_directions (const GsMap *self)
{
  const GsTiling *tiling = gs_map_get_tiling (self);

  return tiling->n_sides * (tiling->has_diagonals && self->diagonals != GS_DIAGONALS_NONE ? 2 : 1);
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
  GsBox extent = GS_BOX_EMPTY;

  for (guint i = 0; i < gs_map_count_layers (self); i++)
    extent = gs_box_union (extent, gs_layer_get_extent (gs_map_get_layer (self, i)));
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

gboolean
gs_map_parse_length (const GsMap *self, const char *text, GsAmount *length, GError **error)
{
  g_return_val_if_fail (self != NULL && text != NULL && length != NULL, FALSE);

  g_autofree char *unit = NULL;
  GsAmount typed = GS_WHOLE (0);

  if (!gs_length_parse (text, &typed, &unit, error))
    return FALSE;
  if (*unit == '\0')
    {
      *length = typed;
      return TRUE;
    }
  if (!gs_unit_convert (typed, unit, self->unit, &typed))
    return gs_fail (error, GS_ERROR_VALUE, _ ("“%s” cannot be turned into the map’s unit, “%s”"),
                    unit, self->unit);

  /* The limits hold in the map's unit too. */
  g_autofree char *converted = gs_amount_to_text (typed);
  g_autofree char *no_unit = NULL;

  return gs_length_parse (converted, length, &no_unit, error);
}

gboolean
gs_map_parse_points (const GsMap *self, const char *text, GsAmount *points, GError **error)
{
  g_return_val_if_fail (self != NULL && text != NULL && points != NULL, FALSE);

  g_autofree char *unit = NULL;
  GsAmount length = GS_WHOLE (0);

  if (!gs_length_parse (text, &length, &unit, NULL) || *unit == '\0')
    return gs_cost_parse (text, FALSE, points, error);
  if (!gs_map_parse_length (self, text, &length, error))
    return FALSE;

  const GsAmount cells = gs_amount_divide (length, self->cell_size);

  if (!gs_cost_check (cells, FALSE, error))
    return FALSE;
  *points = cells;
  return TRUE;
}

GsAmount
gs_map_distance (const GsMap *self, GsCell a, GsCell b)
{
  return gs_distance (gs_map_get_tiling (self), self->diagonals, a, b);
}

guint16
gs_map_get_terrain_id (const GsMap *self, GsCell cell)
{
  const guint16 painted = gs_layer_get (self->cells, cell);

  return painted != 0 ? painted : self->ground;
}

const GsTerrain *
gs_map_get_terrain (const GsMap *self, GsCell cell)
{
  return gs_palette_get (self->terrains, gs_map_get_terrain_id (self, cell));
}

int
gs_map_get_level (const GsMap *self, GsCell cell)
{
  return gs_level_from_value (gs_layer_get (self->levels, cell));
}

void
gs_map_set_level (GsMap *self, GsCell cell, int level)
{
  g_return_if_fail (self != NULL && ABS (level) <= GS_MAX_LEVEL);

  gs_layer_set (self->levels, cell, gs_level_to_value (level));
}

int
gs_map_get_floor (const GsMap *self, GsCell cell)
{
  return gs_map_get_level (self, cell) - gs_map_get_terrain (self, cell)->depth;
}

GsAmount
gs_map_get_level_size (const GsMap *self)
{
  return self->level_size.numerator > 0 ? self->level_size : self->cell_size;
}

guint
gs_map_count_layers (const GsMap *self)
{
  return 2 + self->n_edge_layers;
}

const GsLayer *
gs_map_get_layer (const GsMap *self, guint position)
{
  return position >= 2 ? self->edges[position - 2] : position == 0 ? self->cells : self->levels;
}

gboolean
gs_map_uses_terrain (const GsMap *self, guint16 terrain)
{
  return terrain == self->ground || gs_layer_count_value (self->cells, terrain) > 0;
}

void
gs_map_remove_terrain (GsMap *self, guint16 terrain)
{
  g_return_if_fail (terrain != self->ground);

  gs_layer_remove_value (self->cells, terrain);
  gs_palette_remove (self->terrains, terrain);
  if (self->ground > terrain)
    self->ground--;
}

void
gs_map_set_ground (GsMap *self, guint16 terrain)
{
  const guint16 before = self->ground;

  self->ground = terrain;
  if (!gs_map_uses_terrain (self, before)
      && gs_terrain_is_named_after_cost (gs_palette_get (self->terrains, before)))
    gs_map_remove_terrain (self, before);
}

gboolean
gs_map_has_artwork (const GsMap *self)
{
  for (guint i = 0; i < gs_map_count_layers (self); i++)
    if (gs_layer_count (gs_map_get_layer (self, i)) > 0)
      return TRUE;
  return gs_places_count (self->places) > 0 || self->picture.file != NULL;
}
