#include "config.h"

#include "core/map/mover.h"

#include "core/base/error.h"
#include "core/base/words.h"
#include "core/map/facing.h"
#include "core/map/pieces.h"
#include "core/map/speeds.h"

#include <glib/gi18n.h>

GsMover *
gs_mover_copy (const GsMover *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  GsMover *copy = g_memdup2 (self, sizeof *self);

  copy->turn_word = g_strdup (self->turn_word);
  copy->avoided = g_strdupv (self->avoided);
  copy->paces = gs_paces_copy (self->paces);
  return copy;
}

void
gs_mover_free (GsMover *self)
{
  g_return_if_fail (self != NULL);

  g_free (self->turn_word);
  g_strfreev (self->avoided);
  g_array_unref (self->paces);
  g_free (self);
}

const GsPace *
gs_mover_get_pace (const GsMover *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->pace < self->paces->len ? &g_array_index (self->paces, GsPace, self->pace) : NULL;
}

static const GsPace *
pace_at (const GsMover *self, guint position)
{
  return position < self->paces->len ? &g_array_index (self->paces, GsPace, position)
                                     : &gs_blank_pace;
}

static gboolean
has_own_points (const GsMover *self, guint position)
{
  return (self->own_paces & 1U << position) != 0;
}

static void
give_points (GsMover *self, guint position, GsAmount points)
{
  self->own_paces |= 1U << position;
  self->own_points[position] = points;
}

/* The first pace that is no multiple, or -1. With @only_own, it has a speed above 0 for that. */
static int
find_pace (const GsMover *self, gboolean only_flying, gboolean only_own)
{
  for (guint i = 0; i < self->paces->len; i++)
    if ((!only_flying || pace_at (self, i)->flies) && !gs_pace_is_multiple (pace_at (self, i))
        && (!only_own || self->own_points[i].numerator > 0))
      return (int) i;
  return -1;
}

/* Takes those of @speeds that name a pace. Returns the one that names none, or -1. */
static GsAmount
take_speeds (GsMover *self, const char *speeds)
{
  g_autoptr (GArray) list = speeds != NULL ? gs_speeds_parse (speeds, NULL) : NULL;
  GsAmount unnamed = GS_WHOLE (-1);

  self->own_paces = 0;
  for (guint i = 0; i < GS_MAX_PACES; i++)
    self->own_points[i] = GS_WHOLE (0);
  for (guint i = 0; list != NULL && i < list->len; i++)
    {
      const GsSpeed *speed = &g_array_index (list, GsSpeed, i);
      const int position = gs_paces_find (self->paces, speed->pace);

      if (position >= 0)
        give_points (self, (guint) position, speed->amount);
      else if (*speed->pace == '\0')
        unnamed = speed->amount;
    }
  return unnamed;
}

/* As with "0 ft, Swim 40 ft", or with "Fly 60 ft" alone. */
static gboolean
lacks_plain_speed (const GsMover *self, GsAmount unnamed, int own)
{
  const GsAmount plain = has_own_points (self, 0) ? self->own_points[0] : unnamed;

  return plain.numerator == 0
         || (plain.numerator < 0 && own != 0 && find_pace (self, TRUE, TRUE) >= 0);
}

/* The pace that is the piece's by nature, or -1. A multiple is none: whoever dashes in the air is
 * flying. So is whoever is in the air and has a speed for that. */
static int
find_usual_pace (const GsMover *self, const GsPlace *piece, int own, gboolean lacks_plain)
{
  if (own >= 0 && !gs_pace_is_multiple (pace_at (self, (guint) own)))
    return own;

  const int flight = piece->altitude > 0 ? find_pace (self, TRUE, own < 0) : -1;

  return flight < 0 && lacks_plain ? find_pace (self, FALSE, TRUE) : flight;
}

GsMover
gs_mover_for_piece (const GsMover *self, const GsPlace *piece)
{
  GsMover mover = *self;

  if (piece == NULL)
    return mover;

  const GsAmount speed = take_speeds (&mover, piece->speed);
  const int own = piece->pace != NULL ? gs_paces_find (self->paces, piece->pace) : -1;
  const gboolean lacks_plain = lacks_plain_speed (&mover, speed, own);
  const int usual = find_usual_pace (&mover, piece, own, lacks_plain);
  const guint home = (guint) MAX (usual, 0);
  const guint unnamed = has_own_points (&mover, home) ? 0 : home;

  if (speed.numerator >= 0 && !has_own_points (&mover, unnamed))
    give_points (&mover, unnamed, speed);
  for (guint i = 0; lacks_plain && i < self->paces->len; i++)
    if (i != home && !has_own_points (&mover, i) && !gs_pace_is_multiple (pace_at (self, i)))
      give_points (&mover, i, GS_WHOLE (0));
  if (!self->imposes_pace && own >= 0)
    mover.pace = (guint) own;
  else if (!self->imposes_pace && usual >= 0 && !gs_pace_is_multiple (pace_at (self, self->pace)))
    mover.pace = home;

  const guint going = gs_pace_is_multiple (pace_at (self, mover.pace)) ? home : mover.pace;

  if (self->imposes_points)
    give_points (&mover, going, gs_mover_get_points (self));
  mover.base_pace = pace_at (self, going)->leaps ? 0 : going;
  mover.base_flies = pace_at (self, mover.base_pace)->flies;
  mover.facing = piece->facing;
  return mover;
}

GsMover
gs_mover_for_start (const GsMover *self, const GsMap *map, GsCell start)
{
  return gs_mover_for_piece (self, gs_map_find_piece (map, start));
}

GArray *
gs_map_dup_bands (const GsMap *map, GsCell start)
{
  const GsPlace *piece = gs_map_find_piece (map, start);
  GArray *own = piece != NULL && piece->range != NULL
                    ? gs_bands_new_with_limits (piece->range, map->bands, NULL)
                    : NULL;

  return own != NULL ? own : gs_bands_copy (map->bands);
}

GsAmount
gs_mover_get_points (const GsMover *self)
{
  return gs_mover_get_points_at (self, self->pace);
}

GsAmount
gs_mover_get_points_at (const GsMover *self, guint position)
{
  const GsPace *pace = pace_at (self, position);

  if (has_own_points (self, position))
    return self->own_points[position];
  if (!gs_pace_is_multiple (pace) || position == 0)
    return self->paces->len > 0 ? pace->points : self->points;

  const GsAmount exact =
      gs_amount_multiply (gs_mover_get_points_at (self, self->base_pace), pace->times);

  return GS_WHOLE (MIN (gs_amount_ceil (exact), GS_MAX_COST));
}

gboolean
gs_mover_flies (const GsMover *self)
{
  const GsPace *pace = pace_at (self, self->pace);

  return pace->flies || (gs_pace_is_multiple (pace) && !pace->leaps && self->base_flies);
}

gboolean
gs_mover_is_airborne (const GsMover *self)
{
  return gs_mover_flies (self) || pace_at (self, self->pace)->leaps;
}

gboolean
gs_mover_has_facing (const GsMover *self, const GsMap *map)
{
  g_return_val_if_fail (self != NULL && map != NULL, FALSE);

  return self->facing_cost.numerator > 0 && gs_map_count_facings (map) > 0;
}

gboolean
gs_mover_heeds_control (const GsMover *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return (self->control_stops && self->turn_rule == GS_TURN_RULE_PER_TURN) || self->control_locks
         || self->control_enter.numerator > 0 || self->control_leave.numerator > 0;
}

gboolean
gs_mover_avoids (const GsMover *self, const GsTerrain *terrain)
{
  g_return_val_if_fail (self != NULL && terrain != NULL, FALSE);

  if (self->avoided[0] == NULL)
    return FALSE;

  g_auto (GStrv) parts = g_strsplit (terrain->name, GS_NAME_JOINER, -1);

  for (char **name = self->avoided; *name != NULL; name++)
    for (char **part = parts; *part != NULL; part++)
      if (gs_name_matches (*part, *name) || gs_name_matches (terrain->name, *name))
        return TRUE;
  return FALSE;
}

/* Only what is solid and endlessly tall stops a leap. The rest at most keeps it from landing. */
static void
adapt_to_leaps (GsTerrain *entry, gboolean is_feature)
{
  entry->cost = GS_WHOLE (is_feature && !entry->is_way ? 0 : 1);
  entry->no_halt = entry->no_halt || entry->blocks_movement;
  entry->blocks_movement = gs_terrain_is_solid (entry) && entry->height == 0;
  entry->ends_move = FALSE;
}

static void
apply_pace (const GsPace *pace, GsPalette *palette, gboolean are_features)
{
  for (guint16 id = 1; id <= gs_palette_count (palette); id++)
    {
      GsTerrain entry = *gs_palette_get (palette, id);
      const gboolean is_entered = !are_features || entry.is_way;
      const GsPaceCost *own = is_entered ? gs_pace_find_cost (pace, &entry) : NULL;

      if (pace->flies)
        {
          entry.cost = GS_WHOLE (is_entered ? 1 : 0);
          entry.blocks_movement = entry.blocks_movement && entry.blocks_sight;
          entry.depth = entry.clearance = 0;
          entry.ends_move = FALSE;
        }
      if (own != NULL)
        entry.cost = own->cost;

      /* A barred way is of no help, but is no wall either. */
      if (own != NULL && own->is_barred && are_features)
        entry.is_way = FALSE;
      else if (own != NULL)
        entry.blocks_movement = own->is_barred;
      if (pace->leaps)
        adapt_to_leaps (&entry, are_features);
      gs_palette_set (palette, id, &entry);
    }
}

GsMap *
gs_mover_derive_map (const GsMover *self, const GsMap *map)
{
  g_return_val_if_fail (self != NULL && map != NULL, NULL);

  GsPace pace = *pace_at (self, self->pace);
  GsMap *derived = gs_map_copy (map);

  if (self->paces->len == 0)
    return derived;
  pace.flies = gs_mover_flies (self);
  apply_pace (&pace, derived->terrains, FALSE);
  apply_pace (&pace, derived->features, TRUE);
  if (pace.flies)
    {
      gs_layer_free (derived->levels);
      derived->levels = gs_layer_new ();
    }
  return derived;
}

GsAmount
gs_map_find_least_cost (const GsMap *derived)
{
  GsAmount least = GS_WHOLE (0);

  for (guint16 id = 1; id <= gs_palette_count (derived->terrains); id++)
    {
      const GsTerrain *terrain = gs_palette_get (derived->terrains, id);

      if (!terrain->blocks_movement
          && (least.numerator == 0 || gs_amount_compare (terrain->cost, least) < 0))
        least = terrain->cost;
    }
  return least.numerator > 0 ? least : GS_WHOLE (1);
}

/* The least common multiple, which stops growing once it is past the limit. */
static GsWide
include_denominator (GsWide common, GsAmount cost)
{
  if (common > GS_MAX_DENOMINATOR)
    return common;
  return common / gs_wide_gcd (common, cost.denominator) * cost.denominator;
}

gint64
gs_mover_find_cost_scale (const GsMover *self, const GsMap *derived, GError **error)
{
  const GsPace *pace = gs_mover_get_pace (self);
  const GsAmount extras[] = { self->climb_cost, self->descent_cost, self->facing_cost,
                              self->control_enter, self->control_leave };
  GsWide scale = pace != NULL && pace->lands ? gs_map_find_least_cost (derived).denominator : 1;

  for (gsize i = 0; i < G_N_ELEMENTS (extras); i++)
    scale = include_denominator (scale, extras[i]);
  for (int are_features = FALSE; are_features <= TRUE; are_features++)
    {
      const GsPalette *palette = are_features ? derived->features : derived->terrains;

      for (guint16 id = 1; id <= gs_palette_count (palette); id++)
        {
          const GsTerrain *entry = gs_palette_get (palette, id);
          const gboolean is_used = are_features ? gs_map_count_edges (derived, id) > 0
                                                : gs_map_uses_terrain (derived, id);

          if (entry->blocks_movement || !is_used)
            continue;
          if (entry->cost.numerator == 0 && (!are_features || entry->is_way))
            return gs_fail (error, GS_ERROR_VALUE, _ ("The cost of “%s” must be above 0"),
                            gs_name_to_display (entry->name));
          scale = include_denominator (scale, entry->cost);
        }
    }

  scale *= derived->squeeze_cost.denominator; /* since that multiplies the others */
  if (include_denominator (include_denominator (scale, gs_mover_get_points (self)),
                           self->action_cost)
      > GS_MAX_DENOMINATOR)
    return gs_fail (error, GS_ERROR_LIMIT,
                    _ ("The costs’ common denominator is past the limit of 1,000,000: use simpler "
                       "fractions"));
  return (gint64) scale;
}

gboolean
gs_mover_check_costs (const GsMover *self, const GsMap *map, GError **error)
{
  g_return_val_if_fail (self != NULL && map != NULL, FALSE);

  g_autoptr (GsMap) derived = gs_mover_derive_map (self, map);

  return gs_mover_find_cost_scale (self, derived, error) != 0;
}
