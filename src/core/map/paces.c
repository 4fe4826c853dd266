#include "config.h"

#include "core/map/paces.h"

#include "core/base/error.h"
#include "core/base/words.h"

#include <glib/gi18n.h>

static gboolean
check_one_way_of_going (gconstpointer holder, GError **error)
{
  const GsPace *pace = holder;

  return !pace->flies || !pace->leaps
         || gs_fail (error, GS_ERROR_VALUE, _ ("A pace cannot both fly and leap"));
}

const GsSetting gs_pace_fields[] = {
  { "times", N_ ("Times the First Pace"),
    .help = N_ ("Or a piece’s speed. Rounded up; 0 for points of its own"),
    GS_FIELD (GsPace, times), GS_AS_COST, .allows_zero = TRUE, .fallback = "0" },
  { "flies", N_ ("Flies"),
    .help = N_ ("Pays 1 a cell, and is stopped only by what blocks both movement and sight"),
    GS_FIELD (GsPace, flies), GS_AS_FLAG, .fallback = "false", .check = check_one_way_of_going },
  { "leaps", N_ ("Leaps"), .help = N_ ("Once a turn, over as many levels as it has points"),
    GS_FIELD (GsPace, leaps), GS_AS_FLAG, .fallback = "false", .check = check_one_way_of_going },
  { "backward", N_ ("Steps Backward"), .help = N_ ("On the level, keeping its facing"),
    GS_FIELD (GsPace, steps_backward), GS_AS_FLAG, .fallback = "false" },
  { "lands", N_ ("Lands"), .help = N_ ("May end a route where it is barred, as a boat in port"),
    GS_FIELD (GsPace, lands), GS_AS_FLAG, .fallback = "false" },
  { NULL },
};

const GsPace gs_blank_pace = { .times = { 0, 1 } };

static void
clear_cost (gpointer data)
{
  const GsPaceCost *cost = data;

  g_free (cost->name);
}

static void
clear_pace (gpointer data)
{
  const GsPace *pace = data;

  g_free (pace->name);
  g_array_unref (pace->costs);
}

GArray *
gs_paces_new (void)
{
  GArray *paces = g_array_new (FALSE, FALSE, sizeof (GsPace));

  g_array_set_clear_func (paces, clear_pace);
  return paces;
}

/* The new pace has the fields of @model, and no costs. */
static GsPace *
append_pace (GArray *paces, const GsPace *model, const char *name, GsAmount points)
{
  GsPace pace = *model;

  pace.name = g_strdup (name);
  pace.points = points;
  pace.costs = g_array_new (FALSE, FALSE, sizeof (GsPaceCost));
  g_array_set_clear_func (pace.costs, clear_cost);
  g_array_append_val (paces, pace);
  return &g_array_index (paces, GsPace, paces->len - 1);
}

GsPace *
gs_paces_append (GArray *paces, const char *name, GsAmount points, GError **error)
{
  g_return_val_if_fail (paces != NULL && name != NULL, NULL);

  if (paces->len == GS_MAX_PACES)
    gs_fail (error, GS_ERROR_LIMIT, _ ("There can be at most 32 paces"));
  else if (*name == '\0')
    gs_fail (error, GS_ERROR_VALUE, _ ("A name is needed"));
  else if (gs_paces_find (paces, name) >= 0)
    gs_fail (error, GS_ERROR_VALUE, _ ("There is a pace named “%s” already"), name);
  else
    return append_pace (paces, &gs_blank_pace, name, points);
  return NULL;
}

void
gs_pace_append_cost (GsPace *self, const char *name, GsAmount cost, gboolean is_barred)
{
  g_return_if_fail (self != NULL && name != NULL);

  const GsPaceCost own = { g_strdup (name), is_barred ? GS_WHOLE (0) : cost, is_barred };

  g_array_append_val (self->costs, own);
}

GArray *
gs_paces_copy (const GArray *paces)
{
  g_return_val_if_fail (paces != NULL, NULL);

  GArray *copy = gs_paces_new ();

  for (guint i = 0; i < paces->len; i++)
    {
      const GsPace *pace = &g_array_index (paces, GsPace, i);
      GsPace *twin = append_pace (copy, pace, pace->name, pace->points);

      for (guint j = 0; j < pace->costs->len; j++)
        {
          const GsPaceCost *own = &g_array_index (pace->costs, GsPaceCost, j);

          gs_pace_append_cost (twin, own->name, own->cost, own->is_barred);
        }
    }
  return copy;
}

gboolean
gs_pace_same_fields (const GsPace *a, const GsPace *b)
{
  g_return_val_if_fail (a != NULL && b != NULL, FALSE);

  return gs_settings_equal (gs_pace_fields, a, b)
         && (gs_pace_is_multiple (a) || gs_amount_equal (a->points, b->points));
}

static gboolean
pace_equal (const GsPace *a, const GsPace *b)
{
  if (!g_str_equal (a->name, b->name) || !gs_pace_same_fields (a, b)
      || a->costs->len != b->costs->len)
    return FALSE;
  for (guint i = 0; i < a->costs->len; i++)
    {
      const GsPaceCost *left = &g_array_index (a->costs, GsPaceCost, i);
      const GsPaceCost *right = &g_array_index (b->costs, GsPaceCost, i);

      if (!g_str_equal (left->name, right->name) || left->is_barred != right->is_barred
          || !gs_amount_equal (left->cost, right->cost))
        return FALSE;
    }
  return TRUE;
}

gboolean
gs_paces_equal (const GArray *a, const GArray *b)
{
  g_return_val_if_fail (a != NULL && b != NULL, FALSE);

  for (guint i = 0; i < MIN (a->len, b->len); i++)
    if (!pace_equal (&g_array_index (a, GsPace, i), &g_array_index (b, GsPace, i)))
      return FALSE;
  return a->len == b->len;
}

int
gs_paces_find (const GArray *paces, const char *name)
{
  g_return_val_if_fail (paces != NULL && name != NULL, -1);

  for (guint i = 0; i < paces->len; i++)
    if (gs_name_is_meant (g_array_index (paces, GsPace, i).name, name))
      return (int) i;
  return -1;
}

static GsPaceCost *
find_cost (const GsPace *self, const char *name)
{
  for (guint i = 0; i < self->costs->len; i++)
    if (gs_name_matches (g_array_index (self->costs, GsPaceCost, i).name, name))
      return &g_array_index (self->costs, GsPaceCost, i);
  return NULL;
}

const GsPaceCost *
gs_pace_find_cost (const GsPace *self, const GsTerrain *entry)
{
  g_return_val_if_fail (self != NULL && entry != NULL, NULL);

  return find_cost (self, entry->name);
}

void
gs_pace_set_cost (GsPace *self, const char *name, GsAmount cost, gboolean is_barred)
{
  g_return_if_fail (self != NULL && name != NULL);

  GsPaceCost *own = find_cost (self, name);

  if (own != NULL)
    *own = (GsPaceCost){ own->name, is_barred ? GS_WHOLE (0) : cost, is_barred };
  else
    gs_pace_append_cost (self, name, cost, is_barred);
}

void
gs_pace_remove_cost (GsPace *self, const char *name)
{
  g_return_if_fail (self != NULL && name != NULL);

  const GsPaceCost *own = find_cost (self, name);

  if (own != NULL)
    g_array_remove_index (self->costs, (guint) (own - &g_array_index (self->costs, GsPaceCost, 0)));
}

static void
rename_cost (GsPace *self, const char *from, const char *to)
{
  if (find_cost (self, from) == NULL)
    return;
  gs_pace_remove_cost (self, to);

  GsPaceCost *own = find_cost (self, from);

  g_free (own->name);
  own->name = g_strdup (to);
}

void
gs_paces_follow_names (GArray *paces, const GsPalette *before, const GsPalette *after)
{
  g_return_if_fail (paces != NULL && before != NULL && after != NULL);

  if (paces->len == 0 || gs_palette_count (before) != gs_palette_count (after))
    return;
  for (guint16 id = 1; id <= gs_palette_count (before); id++)
    {
      const char *from = gs_palette_get (before, id)->name;
      const char *to = gs_palette_get (after, id)->name;

      /* Entries that only changed places keep their costs as they are. */
      if (!g_str_equal (from, to) && gs_palette_find_name (after, from) == 0
          && gs_palette_find_name (before, to) == 0)
        for (guint i = 0; i < paces->len; i++)
          rename_cost (&g_array_index (paces, GsPace, i), from, to);
    }
}

void
gs_paces_follow_additions (GArray *paces, const GsPalette *before, const GsPalette *after,
                           guint16 ground)
{
  g_return_if_fail (paces != NULL && before != NULL && after != NULL);

  for (guint i = 0; i < paces->len; i++)
    {
      GsPace *pace = &g_array_index (paces, GsPace, i);
      const GsPaceCost *on_ground = gs_pace_find_cost (pace, gs_palette_get (before, ground));

      if (on_ground == NULL || !on_ground->is_barred)
        continue;
      for (guint16 id = gs_palette_count (before) + 1; id <= gs_palette_count (after); id++)
        if (gs_pace_find_cost (pace, gs_palette_get (after, id)) == NULL)
          gs_pace_append_cost (pace, gs_palette_get (after, id)->name, GS_WHOLE (0), TRUE);
    }
}
