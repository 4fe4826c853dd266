/* An origin on the outline of its square touches two or four squares, and every line from it starts
 * into one of them. It gets there from its own square, so a wall through the origin has a side.
 */
#include "core/sight/shelter.h"

#include "core/sight/shadows.h"

#define MAX_SECTORS 4

/* The cells whose lines start into one cell. */
typedef struct
{
  GsCell first;
  GsBox box;
  gboolean is_reached;
  GsShadows *shadows; /* NULL when nothing gets beyond the first cell */
} Sector;

struct _GsShelter
{
  Sector sectors[MAX_SECTORS];
  int n_sectors;
};

/* The part of @box that is nearer to @cell than to the others of @touched. */
static GsBox
cut_sector (GsBox box, GsBox touched, GsCell cell)
{
  const GsBox own = { { cell.column > touched.first.column ? cell.column : box.first.column,
                        cell.row > touched.first.row ? cell.row : box.first.row },
                      { cell.column < touched.last.column ? cell.column : box.last.column,
                        cell.row < touched.last.row ? cell.row : box.last.row } };

  return gs_box_intersect (box, own);
}

static gboolean
is_reached (const GsMap *map, GsCell from, GsCell to)
{
  GsSightVerdict verdict = GS_SIGHT_CLEAR;
  GsTracer tracer;

  gs_tracer_init (&tracer, map, GS_OBSTACLES_SOLID);
  gs_tracer_judge (&tracer, gs_spot_at_centre (tracer.tiling, from),
                   gs_spot_at_centre (tracer.tiling, to), &verdict, NULL);
  return verdict != GS_SIGHT_BLOCKED;
}

GsShelter *
gs_shelter_new (const GsMap *map, const GsAreaPose *pose, GsCell source, GsBox box,
                GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (map != NULL && pose != NULL, NULL);

  const GsTiling *tiling = gs_map_get_tiling (map);
  const GsLatticePoint out = gs_lattice_subtract (pose->point, tiling->centre (tiling, pose->cell));
  const GsLatticePoint centre = tiling->centre (tiling, source);
  const GsLatticePoint origin = { centre.x + out.x, centre.y + out.y };
  const GsBox touched = gs_box_include ((GsBox){ source, source },
                                        (GsCell){ source.column + out.x, source.row + out.y });
  g_autoptr (GsShelter) self = g_new0 (GsShelter, 1);

  for (GsCell cell = touched.first; cell.row <= touched.last.row; cell.row++)
    for (cell.column = touched.first.column; cell.column <= touched.last.column; cell.column++)
      {
        Sector *sector = &self->sectors[self->n_sectors++];
        const gboolean is_open =
            gs_cell_equal (cell, source) || !gs_terrain_is_solid (gs_map_get_terrain (map, cell));

        *sector = (Sector){ cell, cut_sector (box, touched, cell), is_reached (map, source, cell) };
        if (!sector->is_reached || !is_open || gs_box_is_empty (sector->box))
          continue;
        sector->shadows = gs_shadows_new (map, (GsSpot){ cell, gs_lattice_refine (origin) },
                                          GS_OBSTACLES_SOLID, sector->box, cancellable, error);
        if (sector->shadows == NULL)
          return NULL;
      }
  return g_steal_pointer (&self);
}

void
gs_shelter_free (GsShelter *self)
{
  for (int i = 0; i < self->n_sectors; i++)
    g_clear_pointer (&self->sectors[i].shadows, gs_shadows_free);
  g_free (self);
}

gboolean
gs_shelter_covers (GsShelter *self, GsCell cell)
{
  const Sector *sector = self->sectors;

  while (sector < &self->sectors[self->n_sectors - 1] && !gs_box_contains (sector->box, cell))
    sector++;
  if (sector->shadows != NULL)
    return gs_shadows_hide (sector->shadows, cell, 0);
  return !sector->is_reached || !gs_cell_equal (cell, sector->first);
}
