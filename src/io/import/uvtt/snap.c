/* Every cell stands for one point of the plan, at first its centre, and an edge is blocked when a
 * wall comes between the points of its two cells. So an open edge is a true way through, and no
 * room leaks.
 *
 * A slanting passage can hold a chain of centres that touch only at corners. A cell beside the
 * chain then has its point moved to the corner, which makes it part of the passage.
 */
#include "config.h"

#include "io/import/uvtt/snap.h"

#include "core/base/words.h"

#include <glib/gi18n.h>

#define N_SIDES 4

/* Decides for walls that run through centres, straight or slanting, and all the same way. */
#define NUDGE ((GsPoint){ 0.011, 0.023 })

#define PORTAL_REACH 0.9 /* from a portal's middle to that of an edge that can stand for it */

static const GsTerrain features[GS_N_BARRIER_KINDS] = {
  [GS_BARRIER_OPEN_DOOR] = { "Door" GS_NAME_OPEN, 0xc64600, { 0, 1 }, .is_open = TRUE },
  [GS_BARRIER_WINDOW] = { NC_ ("name", "Window"), 0x2fa3b5, { 0, 1 }, TRUE, FALSE },
  [GS_BARRIER_CLOSED_WINDOW] = { NC_ ("name", "Closed window"), 0x1a5fb4, { 0, 1 }, TRUE, TRUE },
  [GS_BARRIER_DOOR] = { NC_ ("name", "Door"), 0xc64600, { 0, 1 }, TRUE, TRUE, .is_door = TRUE },
  [GS_BARRIER_OBSTACLE] = { NC_ ("name", "Obstacle"), 0x865e3c, { 0, 1 }, TRUE, TRUE },
  [GS_BARRIER_WALL] = { NC_ ("name", "Wall"), 0x3d3846, { 0, 1 }, TRUE, TRUE },
};

typedef struct
{
  GsMap *map;
  const GsFloorPlan *plan;
  GHashTable *moved;               /* GsCell -> GsPoint, where that is not its centre */
  guint16 ids[GS_N_BARRIER_KINDS]; /* of the features */
  guint n_sealed;
  guint n_lost_portals;
  guint n_portals_off_map;
} Snapper;

static GsCell
step (const Snapper *self, GsCell cell, int side)
{
  const GsTiling *tiling = gs_map_get_tiling (self->map);

  return tiling->neighbour (tiling, cell, side % N_SIDES);
}

static GsPoint
get_point (const Snapper *self, GsCell cell)
{
  const GsPoint *moved = g_hash_table_lookup (self->moved, &cell);

  if (moved != NULL)
    return *moved;
  return (GsPoint){ (double) cell.column + 0.5 + NUDGE.x, (double) cell.row + 0.5 + NUDGE.y };
}

static void
paint_sides (Snapper *self, GsCell cell)
{
  for (int side = 0; side < N_SIDES && gs_map_contains (self->map, cell); side++)
    {
      const GsBarrierKind kind = gs_floor_plan_find_barrier (
          self->plan, get_point (self, cell), get_point (self, step (self, cell, side)));

      gs_map_set_edge (self->map, cell, side, self->ids[kind]);
    }
}

static gboolean
is_open (const Snapper *self, GsCell cell, int side)
{
  return gs_map_contains (self->map, step (self, cell, side))
         && gs_map_get_edge (self->map, cell, side % N_SIDES) == 0;
}

static gboolean
can_turn (const Snapper *self, GsCell cell, int first_side, int second_side)
{
  return is_open (self, cell, first_side)
         && is_open (self, step (self, cell, first_side), second_side);
}

/* Whether @cell is the only link between its neighbours across two sides that meet. */
static gboolean
is_needed (const Snapper *self, GsCell cell, int side, int other_side)
{
  return is_open (self, cell, side) && is_open (self, cell, other_side)
         && !can_turn (self, step (self, cell, side), other_side, side + 2);
}

/* Gives the passage the cell across @side of @cell, from which it goes on across @onward. */
static gboolean
take_cell (Snapper *self, GsCell cell, int side, int onward, GsPoint corner)
{
  const GsCell taken = step (self, cell, side);

  if (g_hash_table_contains (self->moved, &taken) || is_open (self, cell, side)
      || is_open (self, taken, onward) || is_needed (self, taken, side, onward + 2))
    return FALSE;
  g_hash_table_insert (self->moved, g_memdup2 (&taken, sizeof taken),
                       g_memdup2 (&corner, sizeof corner));
  paint_sides (self, taken);
  return TRUE;
}

static gboolean
sees (const Snapper *self, GsCell cell, GsPoint point)
{
  return gs_floor_plan_find_barrier (self->plan, get_point (self, cell), point) == GS_BARRIER_NONE;
}

/* Looks at the way from @cell to the one beyond the corner between @side and the next. */
static void
open_passage (Snapper *self, GsCell cell, int side)
{
  const GsCell beyond = step (self, step (self, cell, side), side + 1);
  const GsPoint corner = { (double) MAX (cell.column, beyond.column) + NUDGE.x,
                           (double) MAX (cell.row, beyond.row) + NUDGE.y };

  if (!gs_map_contains (self->map, cell) || !gs_map_contains (self->map, beyond)
      || can_turn (self, cell, side, side + 1) || can_turn (self, cell, side + 1, side)
      || !gs_floor_plan_has_room (self->plan, corner) || !sees (self, cell, corner)
      || !sees (self, beyond, corner))
    return;
  if (!take_cell (self, cell, side, side + 1, corner)
      && !take_cell (self, cell, side + 1, side, corner))
    self->n_sealed++;
}

/* A short portal may cross no line between centres. It then takes the nearest edge of its wall. */
static void
place_portal (Snapper *self, const GsStroke *portal)
{
  const GsTiling *tiling = gs_map_get_tiling (self->map);
  const GsPoint on_plan = gs_point_between (portal->from, portal->to, 0.5);
  const GsPoint middle = { on_plan.x - 0.5, on_plan.y - 0.5 };
  const GsCell home = gs_tiling_pick (tiling, middle);
  const GsBox box = gs_map_clip (self->map, gs_box_grow ((GsBox){ home, home }, 1));
  const gboolean is_upright =
      fabs (portal->to.y - portal->from.y) > fabs (portal->to.x - portal->from.x);
  double least = PORTAL_REACH;
  GsCell best = home;
  int best_side = -1;

  for (GsCell cell = box.first; cell.row <= box.last.row; cell.row++)
    for (cell.column = box.first.column; cell.column <= box.last.column; cell.column++)
      for (int side = 0; side < N_SIDES; side++)
        {
          const guint16 id = gs_map_get_edge (self->map, cell, side);
          const double distance = gs_point_distance (
              middle, gs_point_between (gs_tiling_corner_point (tiling, cell, side),
                                        gs_tiling_corner_point (tiling, cell, side + 1), 0.5));

          if (id == self->ids[portal->kind] && distance < PORTAL_REACH)
            return;
          if (id != 0 && id == self->ids[GS_BARRIER_WALL] && distance < least
              && (side % 2 == 0) == is_upright)
            {
              least = distance;
              best = cell;
              best_side = side;
            }
        }
  if (best_side >= 0)
    gs_map_set_edge (self->map, best, best_side, self->ids[portal->kind]);
  else if (gs_map_contains (self->map, home))
    self->n_lost_portals++;
  else
    self->n_portals_off_map++;
}

/* At least 1, so that what is there is never said to be nothing. */
static int
to_percent (double share)
{
  return MAX ((int) lround (100 * share), 1);
}

static gboolean
is_used (const Snapper *self, GsBarrierKind kind)
{
  return self->ids[kind] != 0 && gs_map_count_edges (self->map, self->ids[kind]) > 0;
}

static void
report_walls (const Snapper *self, GsOpenedMap *opened)
{
  const double off_grid = self->plan->length_off_grid;
  const double off_map = self->plan->length_off_map;

  if (off_map > 0)
    gs_opened_map_warn (opened,
                        _ ("%d%% of the walls’ length lies off the picture, and is left out."),
                        to_percent (off_map / (self->plan->length + off_map)));
  if (off_grid > 0)
    gs_opened_map_warn (opened, _ ("%d%% of the walls’ length was moved onto the edges of cells."),
                        to_percent (off_grid / self->plan->length));
  else if (off_map == 0)
    gs_opened_map_warn (opened, gs_map_count_edges (self->map, 0) > 0
                                    ? _ ("All walls lie on the edges of cells, so none was moved.")
                                    : _ ("The file has no walls."));
  if (self->n_sealed > 0)
    gs_opened_map_warn (opened,
                        ngettext ("%u narrow gap between walls has no room on the grid.",
                                  "%u narrow gaps between walls have no room on the grid.",
                                  self->n_sealed),
                        self->n_sealed);
}

static void
report_portals (const Snapper *self, GsOpenedMap *opened)
{
  if (self->n_portals_off_map > 0)
    gs_opened_map_warn (opened,
                        ngettext ("%u door or window lies off the picture, and is left out.",
                                  "%u doors or windows lie off the picture, and are left out.",
                                  self->n_portals_off_map),
                        self->n_portals_off_map);
  if (is_used (self, GS_BARRIER_OPEN_DOOR))
    gs_opened_map_warn (
        opened, _ ("Open portals about a cell long were taken for open doors. Where one is a "
                   "window, change it with the Edges tool."));
  if (is_used (self, GS_BARRIER_WINDOW))
    gs_opened_map_warn (opened, _ ("Open portals that are shorter or longer than a door were taken "
                                   "for windows, which stop movement. Where one is a door, paint a "
                                   "Door over it with the Edges tool."));
  if (self->n_lost_portals > 0)
    gs_opened_map_warn (opened,
                        ngettext ("%u door or window has no edge to lie on, and is left out.",
                                  "%u doors or windows have no edge to lie on, and are left out.",
                                  self->n_lost_portals),
                        self->n_lost_portals);
}

static gboolean
ensure_feature (Snapper *self, GsDraft *draft, GsBarrierKind kind, GError **error)
{
  /* An open door can be shut only if the palette has its shut twin. */
  if (kind == GS_BARRIER_OPEN_DOOR && !ensure_feature (self, draft, GS_BARRIER_DOOR, error))
    return FALSE;
  if (self->ids[kind] == 0)
    self->ids[kind] = gs_draft_ensure_feature (draft, &features[kind], error);
  return self->ids[kind] != 0;
}

gboolean
gs_snap_strokes (GsDraft *draft, const GArray *strokes, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (draft != NULL && draft->map->grid == GS_GRID_SQUARE, FALSE);

  g_autoptr (GsFloorPlan) plan =
      gs_floor_plan_new (strokes, draft->map->bounds, cancellable, error);

  if (plan == NULL)
    return FALSE;

  g_autoptr (GList) cells = gs_floor_plan_list_cells (plan);
  g_autoptr (GHashTable) moved =
      g_hash_table_new_full (gs_cell_key_hash, gs_cell_key_equal, g_free, g_free);
  Snapper self = { draft->map, plan, moved };

  for (guint i = 0; i < strokes->len; i++)
    if (!ensure_feature (&self, draft, g_array_index (strokes, GsStroke, i).kind, error))
      return FALSE;
  for (const GList *link = cells; link != NULL; link = link->next)
    paint_sides (&self, *(const GsCell *) link->data);

  /* Walls that cut a cell off from both neighbours need not come near its own square. */
  g_autoptr (GsLayer) seen = gs_layer_new ();

  for (const GList *link = cells; link != NULL; link = link->next)
    for (int side = 0; side < N_SIDES; side++)
      {
        const GsCell cell = step (&self, *(const GsCell *) link->data, side);

        if (gs_layer_get (seen, cell) != 0)
          continue;
        gs_layer_set (seen, cell, 1);
        open_passage (&self, cell, 0);
        open_passage (&self, cell, 1);
      }
  for (guint i = 0; i < strokes->len; i++)
    if (gs_barrier_is_portal (g_array_index (strokes, GsStroke, i).kind))
      place_portal (&self, &g_array_index (strokes, GsStroke, i));
  report_walls (&self, draft->opened);
  report_portals (&self, draft->opened);
  return TRUE;
}
