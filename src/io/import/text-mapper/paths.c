#include "config.h"

#include "io/import/text-mapper/paths.h"

#include "core/base/error.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_STEPS 1000000

typedef struct
{
  const char *words[4];
  GsTerrain way;
} Kind;

/* A river is as dear as water, and so helps only a pace that has its own cost for it. */
static const Kind kinds[] = {
  { { "river", "stream" }, { NC_ ("name", "River"), 0x3584e4, { 3, 1 }, .is_way = TRUE } },
  { { "trail", "track", "path" }, { NC_ ("name", "Trail"), 0xb5835a, { 1, 1 }, .is_way = TRUE } },
  { { "road", "highway" }, { NC_ ("name", "Road"), 0x865e3c, { 1, 2 }, .is_way = TRUE } },
};

G_STATIC_ASSERT (sizeof kinds / sizeof *kinds
                 == G_SIZEOF_MEMBER (GsMapperPaths, ids) / sizeof (guint16));

/* The neighbour whose numbers are nearest to those of @target, which is not always on the straight
 * line. Ties go to the first from the north-west clockwise, and on squares to the horizontal. */
static int
choose_side (const GsTiling *tiling, GsCell cell, GsCell target)
{
  const GsCell across = { target.column - cell.column, target.row - cell.row };

  if (tiling->grid == GS_GRID_SQUARE)
    return ABS (across.column) >= ABS (across.row) ? (across.column > 0 ? 0 : 2)
                                                   : (across.row > 0 ? 1 : 3);

  const GsPoint centre = gs_tiling_centre_point (tiling, cell);
  const int first =
      gs_tiling_nearest_side (tiling, cell, (GsPoint){ centre.x - 0.4, centre.y - 0.2 });
  GsWide least = -1;
  int best = first;

  for (int i = 0; i < tiling->n_sides; i++)
    {
      const int side = (first + i) % tiling->n_sides;
      const GsCell next = tiling->neighbour (tiling, cell, side);
      const GsWide columns = target.column - next.column, rows = target.row - next.row;

      if (least < 0 || columns * columns + rows * rows < least)
        {
          least = columns * columns + rows * rows;
          best = side;
        }
    }
  return best;
}

static gboolean
lay_step (GsMapperPaths *self, GsCell cell, int side, gsize kind, GError **error)
{
  self->n_steps_on_map++;
  if (self->ids[kind] == 0)
    self->ids[kind] = gs_draft_ensure_feature (self->draft, &kinds[kind].way, error);
  gs_map_set_edge (self->draft->map, cell, side, self->ids[kind]);
  return self->ids[kind] != 0;
}

static gboolean
lay_leg (GsMapperPaths *self, GsCell cell, GsCell target, gsize kind, GError **error)
{
  const GsMap *map = self->draft->map;
  const GsTiling *tiling = gs_map_get_tiling (map);

  while (!gs_cell_equal (cell, target))
    {
      const int side = choose_side (tiling, cell, target);
      const GsCell next = tiling->neighbour (tiling, cell, side);

      if (++self->n_steps > MAX_STEPS)
        return gs_fail (error, GS_ERROR_LIMIT,
                        _ ("The paths are longer than the limit of 1,000,000 steps in all"));
      if (gs_layer_get (map->cells, cell) != 0 && gs_layer_get (map->cells, next) != 0
          && !lay_step (self, cell, side, kind, error))
        return FALSE;
      cell = next;
    }
  return TRUE;
}

gboolean
gs_mapper_paths_add (GsMapperPaths *self, GsMapperLine *line, GError **error)
{
  g_return_val_if_fail (self != NULL && line != NULL && line->kind == GS_MAPPER_LINE_PATH, FALSE);

  g_autofree char *word = g_ascii_strdown (line->words, (gssize) strcspn (line->words, " \t"));
  gsize kind = 0;

  if (line->level != self->level)
    return TRUE;
  while (kind < G_N_ELEMENTS (kinds) && !g_strv_contains (kinds[kind].words, word))
    kind++;
  if (kind == G_N_ELEMENTS (kinds) || self->draft->map->grid == GS_GRID_TRIANGLE)
    {
      self->n_left_out++;
      return TRUE;
    }

  const gint64 n_before = self->n_steps_on_map;

  for (GsCell from = line->cell; gs_mapper_line_next_point (line); from = line->cell)
    if (!lay_leg (self, from, line->cell, kind, error))
      return FALSE;
  self->n_off_map += self->n_steps_on_map == n_before;
  return line->points != NULL
         || gs_fail (error, GS_ERROR_FORMAT, _ ("A point of the path is not a cell, such as 0312"));
}
