#include "config.h"

#include "core/sight/sight.h"

#include "core/search/survey.h"
#include "core/sight/ray.h"

#include <glib/gi18n.h>

#define POLL_INTERVAL 4096

static gboolean
uses_opaque_entry (const GsLayer *layer, const GsPalette *palette)
{
  for (guint16 id = 1; id <= gs_palette_count (palette); id++)
    if (gs_palette_get (palette, id)->blocks_sight && gs_layer_count_value (layer, id) > 0)
      return TRUE;
  return FALSE;
}

static gboolean
touches_map (const GsMap *map, GsCell cell, int side)
{
  const GsTiling *tiling = gs_map_get_tiling (map);

  return gs_box_contains (map->bounds, cell)
         || (side >= 0 && gs_box_contains (map->bounds, tiling->neighbour (tiling, cell, side)));
}

/* Looks at the edges on one @side of the cells, or with -1 at the cells themselves. */
static gboolean
layer_blocks_sight (const GsMap *map, int side)
{
  const GsLayer *layer = side >= 0 ? map->edges[side] : map->cells;
  const GsPalette *palette = side >= 0 ? map->features : map->terrains;

  if (!uses_opaque_entry (layer, palette))
    return FALSE;
  if (!gs_map_is_bounded (map))
    return TRUE;

  g_autoptr (GPtrArray) chunks = gs_survey_list_chunks (layer, gs_box_grow (map->bounds, 1));

  for (guint i = 0; i < chunks->len; i++)
    {
      const GsBox box = gs_chunk_get_box (chunks->pdata[i]);

      for (GsCell cell = box.first; cell.row <= box.last.row; cell.row++)
        for (cell.column = box.first.column; cell.column <= box.last.column; cell.column++)
          {
            const guint16 id = gs_chunk_get (chunks->pdata[i], cell);

            if (id != 0 && gs_palette_get (palette, id)->blocks_sight
                && touches_map (map, cell, side))
              return TRUE;
          }
    }
  return FALSE;
}

gboolean
gs_map_blocks_sight (const GsMap *map)
{
  for (int side = -1; side < gs_map_get_tiling (map)->n_sides; side++)
    if (layer_blocks_sight (map, side))
      return TRUE;
  return gs_palette_get (map->terrains, map->ground)->blocks_sight;
}

gboolean
gs_sight_counts_as_seen (const GsMap *map, GsSightVerdict verdict)
{
  return verdict == GS_SIGHT_CLEAR || (verdict == GS_SIGHT_GRAZING && map->grazing_is_seen);
}

/* One shifted line on its way. */
typedef struct
{
  GsRay ray;
  GsWide progress; /* grows with every cell */
  gboolean is_on_map;
  gboolean has_left_map;
  GsSightRay fate;
} Line;

static gboolean
edge_blocks (const GsMap *map, GsCell cell, int side)
{
  const guint16 feature = gs_map_get_edge (map, cell, side);

  return feature != 0 && gs_palette_get (map->features, feature)->blocks_sight;
}

static void
extend (const GsMap *map, Line *line, GsCell to, gboolean has_edges)
{
  const GsCell left = line->ray.cell;
  const gboolean was_on_map = line->is_on_map;
  const int side = gs_ray_advance (&line->ray);
  const GsCell cell = line->ray.cell;

  line->progress =
      gs_lattice_dot (line->ray.tiling, line->ray.span, gs_ray_get_offset (&line->ray, cell));
  line->is_on_map = gs_map_contains (map, cell);
  line->has_left_map = line->has_left_map || !line->is_on_map;
  if (line->fate.is_stopped)
    return;

  if (has_edges && (was_on_map || line->is_on_map) && edge_blocks (map, left, side))
    line->fate = (GsSightRay){ TRUE, left, side, gs_ray_find_crossing (&line->ray, left, side) };
  else if (line->is_on_map && !gs_cell_equal (cell, to)
           && gs_map_get_terrain (map, cell)->blocks_sight)
    line->fate = (GsSightRay){ TRUE, cell, -1, gs_ray_find_crossing (&line->ray, left, side) };
}

static gboolean
refuse (GError **error)
{
  return gs_fail (error, GS_ERROR_LIMIT,
                  _ ("The line of sight is past the limit of 16,777,216 cells"));
}

static gboolean
note_cell (GArray *crossed, const Line *line, GError **error)
{
  if (crossed == NULL || !line->is_on_map)
    return TRUE;
  if (crossed->len == GS_MAX_CELLS)
    return refuse (error);
  g_array_append_val (crossed, line->ray.cell);
  return TRUE;
}

/* Follows both lines abreast, so that their cells come out in order. Without a list to fill, it
 * ends as soon as both are stopped. */
static gboolean
follow (const GsMap *map, GsCell from, GsCell to, GsSight *sight, const GsStopFlag *stop,
        GError **error)
{
  const GsTiling *tiling = gs_map_get_tiling (map);
  const gboolean has_edges = gs_map_count_edges (map, 0) > 0;
  Line lines[2];

  for (GsShift shift = GS_SHIFT_LEFT; shift <= GS_SHIFT_RIGHT; shift++)
    lines[shift] = (Line){ .ray = gs_ray_aim (tiling, from, to, shift),
                           .is_on_map = gs_map_contains (map, from),
                           .fate.side = -1 };

  for (guint i = 0;
       sight->crossed != NULL || !lines[0].fate.is_stopped || !lines[1].fate.is_stopped; i++)
    {
      const gboolean are_together = gs_cell_equal (lines[0].ray.cell, lines[1].ray.cell);
      Line *behind = &lines[lines[1].progress < lines[0].progress];

      if ((i % POLL_INTERVAL == 0 && gs_stop_flag_is_raised (stop, error))
          || !note_cell (sight->crossed, behind, error))
        return FALSE;
      if (gs_cell_equal (behind->ray.cell, to))
        break;
      extend (map, behind, to, has_edges);
      if (are_together)
        extend (map, &lines[1], to, has_edges);
    }

  for (int i = 0; i < 2; i++)
    sight->rays[i] = lines[lines[i].has_left_map && !lines[1 - i].has_left_map ? 1 - i : i].fate;
  if (sight->rays[0].is_stopped != sight->rays[1].is_stopped)
    sight->verdict = GS_SIGHT_GRAZING;
  else
    sight->verdict = sight->rays[0].is_stopped ? GS_SIGHT_BLOCKED : GS_SIGHT_CLEAR;
  return TRUE;
}

GsSight *
gs_sight_new (const GsMap *map, GsCell from, GsCell to, const GsStopFlag *stop, GError **error)
{
  const GsTiling *tiling = gs_map_get_tiling (map);
  g_autoptr (GsSight) self = g_new0 (GsSight, 1);

  self->crossed = g_array_new (FALSE, FALSE, sizeof (GsCell));
  if (tiling->sides_between (tiling, from, to) >= GS_MAX_CELLS && !gs_map_is_bounded (map))
    {
      refuse (error);
      return NULL;
    }
  return follow (map, from, to, self, stop, error) ? g_steal_pointer (&self) : NULL;
}

void
gs_sight_free (GsSight *self)
{
  g_array_unref (self->crossed);
  g_free (self);
}

gboolean
gs_sight_judge (const GsMap *map, GsCell from, GsCell to, GsSightVerdict *verdict,
                const GsStopFlag *stop, GError **error)
{
  GsSight sight = { 0 };
  const gboolean is_done = follow (map, from, to, &sight, stop, error);

  *verdict = sight.verdict;
  return is_done;
}
