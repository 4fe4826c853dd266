#include "core/regrid.h"

#include "core/map-compare.h"

typedef struct
{
  const GsMap *from;
  GsMap *to;
  gboolean keeps_axial;

  /* Terrains that have come to lie side by side, since a run is much quicker to set. */
  GsCell run_start;
  gsize run_length;
  guint16 run[GS_CHUNK_SIZE];
} Move;

static GsCell
move_cell (const Move *move, GsCell cell)
{
  if (move->keeps_axial)
    return gs_axial_to_cell (gs_map_get_tiling (move->to),
                             gs_cell_to_axial (gs_map_get_tiling (move->from), cell));
  return (GsCell){ cell.column, move->from->rows_up != move->to->rows_up ? -cell.row : cell.row };
}

static void
set_run (Move *move)
{
  gs_layer_set_run (move->to->cells, move->run_start, move->run_length, move->run);
  move->run_length = 0;
}

static void
move_terrain (GsCell cell, guint16 terrain, gpointer user_data)
{
  Move *move = user_data;
  const GsCell moved = move_cell (move, cell);

  if (move->run_length == G_N_ELEMENTS (move->run) || moved.row != move->run_start.row
      || moved.column != move->run_start.column + (gint64) move->run_length)
    {
      set_run (move);
      move->run_start = moved;
    }
  move->run[move->run_length++] = terrain;
}

static void
move_edge (GsCell cell, int side, guint16 feature, gpointer user_data)
{
  const Move *move = user_data;
  const GsTiling *before = gs_map_get_tiling (move->from);
  const GsCell moved = move_cell (move, cell);
  const GsCell other = move_cell (move, before->neighbour (before, cell, side));
  const int new_side = gs_tiling_side_toward (gs_map_get_tiling (move->to), moved, other);

  if (new_side >= 0)
    gs_map_set_edge (move->to, moved, new_side, feature);
}

static void
swap_maps (GsMap *a, GsMap *b)
{
  const GsMap kept = *a;

  *a = *b;
  *b = kept;
}

static void
swap_artwork (GsMap *a, GsMap *b)
{
  const GsMap kept = *a;

  a->cells = b->cells;
  a->places = b->places;
  a->picture = b->picture;
  b->cells = kept.cells;
  b->places = kept.places;
  b->picture = kept.picture;
  for (int side = 0; side < GS_MAX_SIDES; side++)
    {
      a->edges[side] = b->edges[side];
      b->edges[side] = kept.edges[side];
    }
}

GsMap *
gs_map_copy_rules (const GsMap *self)
{
  g_autoptr (GsMap) blank = gs_map_new ();
  GsMap *copy = gs_map_copy (self);

  swap_artwork (copy, blank);
  return copy;
}

static void
move_artwork (Move *move)
{
  g_autoptr (GArray) places = gs_places_list (move->from->places);

  if (move->keeps_axial || move->from->rows_up != move->to->rows_up)
    {
      gs_layer_foreach (move->from->cells, move_terrain, move);
      set_run (move);
    }
  else
    {
      gs_layer_free (move->to->cells);
      move->to->cells = gs_layer_copy (move->from->cells);
    }
  gs_map_foreach_edge (move->from, move_edge, move);
  for (guint i = 0; i < places->len; i++)
    {
      const GsPlace *place = &g_array_index (places, GsPlace, i);

      gs_places_set (move->to->places, move_cell (move, place->cell), place->name);
    }
  move->to->picture = move->from->picture;
  if (move->to->picture.file != NULL)
    g_bytes_ref (move->to->picture.file);
}

gboolean
gs_map_regrid (GsMap *self, GsGrid grid, GsStagger stagger, gboolean rows_up, GError **error)
{
  const GsNumbering before = gs_map_get_numbering (self);
  g_autoptr (GsMap) moved = gs_map_copy_rules (self);
  GsBox bounds = GS_BOX_EMPTY;
  Move move = {
    .from = self,
    .to = moved,
    .keeps_axial = gs_tiling_get (grid, stagger)->is_staggered && !gs_map_is_bounded (self)
                   && before.notation != GS_NOTATION_OFFSET && before.notation != GS_NOTATION_LABEL,
  };

  moved->grid = grid;
  moved->stagger = stagger;
  moved->rows_up = rows_up;
  for (guint i = 0; i < moved->stops->len; i++)
    g_array_index (moved->stops, GsCell, i) =
        move_cell (&move, g_array_index (self->stops, GsCell, i));
  if (gs_map_is_bounded (self))
    bounds = gs_box_include (gs_box_include (bounds, move_cell (&move, self->bounds.first)),
                             move_cell (&move, self->bounds.last));
  if (!gs_map_set_bounds (moved, bounds, error))
    return FALSE;

  move_artwork (&move);
  swap_maps (self, moved);
  return TRUE;
}

/* Renumbers @layers from the palette @from to the palette @to, adding to it what they need. */
static gboolean
adopt_palette (GsLayer *const *layers, int n_layers, const GsPalette *from, GsPalette *to,
               GError **error)
{
  const guint n_values = gs_palette_count (from) + 1U;
  g_autofree guint16 *replacements = g_new0 (guint16, n_values);
  g_autoptr (GsPalette) offered = gs_palette_copy (to);

  for (guint16 id = 1; id <= gs_palette_count (from); id++)
    for (int i = 0; i < n_layers && replacements[id] == 0; i++)
      if (gs_layer_count_value (layers[i], id) > 0)
        {
          replacements[id] = gs_palette_find_name (offered, gs_palette_get (from, id)->name);
          if (replacements[id] == 0)
            replacements[id] = gs_palette_add (to, gs_palette_get (from, id), error);
          if (replacements[id] == 0)
            return FALSE;
        }
  for (int i = 0; i < n_layers; i++)
    gs_layer_replace (layers[i], replacements, n_values);
  return TRUE;
}

static void
copy_layout (GsMap *to, const GsMap *from)
{
  to->grid = from->grid;
  to->stagger = from->stagger;
  to->notation = from->notation;
  to->labels = from->labels;
  to->row_first = from->row_first;
  to->rows_up = from->rows_up;
  to->bounds = from->bounds;
}

static gboolean
namesakes_agree (const GsPalette *own, const GsPalette *preset)
{
  for (guint16 id = 1; id <= gs_palette_count (preset); id++)
    {
      const GsTerrain *entry = gs_palette_get (preset, id);
      const guint16 namesake = gs_palette_find_name (own, entry->name);

      if (namesake != 0 && !gs_terrain_same_effect (gs_palette_get (own, namesake), entry))
        return FALSE;
    }
  return TRUE;
}

gboolean
gs_map_follows_rules (const GsMap *self, const GsMap *preset)
{
  GsMap drawn = *preset;

  if (!gs_map_has_artwork (self))
    return gs_map_same_rules (self, preset);

  copy_layout (&drawn, self);
  drawn.terrains = self->terrains;
  drawn.features = self->features;
  drawn.ground = self->ground;
  return gs_map_get_tiling (preset)->n_sides == gs_map_get_tiling (self)->n_sides
         && gs_map_same_rules (self, &drawn) && namesakes_agree (self->terrains, preset->terrains)
         && namesakes_agree (self->features, preset->features);
}

GsMap *
gs_map_adopt_rules (const GsMap *self, const GsMap *preset, GError **error)
{
  g_autoptr (GsMap) adopted = gs_map_copy (preset);
  g_autoptr (GsMap) donor = gs_map_copy (self);

  if (!gs_map_has_artwork (self))
    return g_steal_pointer (&adopted);

  swap_artwork (adopted, donor);
  copy_layout (adopted, self);
  g_array_append_vals (g_array_set_size (adopted->stops, 0), self->stops->data, self->stops->len);

  /* The ground is part of the drawing too: a cave carved out of rock must stay one. */
  const GsTerrain *ground = gs_palette_get (self->terrains, self->ground);

  adopted->ground = gs_palette_find_name (adopted->terrains, ground->name);
  if (adopted->ground == 0)
    adopted->ground = gs_palette_add (adopted->terrains, ground, error);
  if (adopted->ground == 0
      || !adopt_palette (&adopted->cells, 1, self->terrains, adopted->terrains, error)
      || !adopt_palette (adopted->edges, GS_MAX_SIDES, self->features, adopted->features, error))
    return NULL;

  if (gs_map_get_tiling (preset)->n_sides != gs_map_get_tiling (self)->n_sides)
    {
      if (!gs_map_regrid (adopted, preset->grid, preset->stagger, self->rows_up, error))
        return NULL;
      adopted->notation = preset->notation;
      adopted->labels = preset->labels;
    }
  return g_steal_pointer (&adopted);
}
