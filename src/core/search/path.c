#include "core/search/path.h"

static void
free_path (gpointer path)
{
  gs_path_free (path);
}

GPtrArray *
gs_paths_new (void)
{
  return g_ptr_array_new_with_free_func (free_path);
}

GsPath *
gs_path_new (const GsArrival *arrival)
{
  GsPath *self = g_new0 (GsPath, 1);

  self->arrival = *arrival;
  self->by_price = g_array_new (FALSE, FALSE, sizeof (GsSum));
  self->by_charge = g_array_new (FALSE, FALSE, sizeof (GsSum));
  self->steps = g_array_new (FALSE, FALSE, sizeof (GsPathStep));
  return self;
}

void
gs_path_free (GsPath *self)
{
  g_array_unref (self->by_price);
  g_array_unref (self->by_charge);
  g_clear_pointer (&self->steps, g_array_unref);
  g_free (self);
}

void
gs_sums_add (GArray *sums, const GsSum *sum)
{
  guint low = 0;

  for (guint high = sums->len; low < high;)
    {
      const guint middle = (low + high) / 2;
      GsSum *known = &g_array_index (sums, GsSum, middle);

      if (known->key == sum->key)
        {
          known->count += sum->count;
          known->length += sum->length;
          known->ticks += sum->ticks;
          return;
        }
      if (known->key < sum->key)
        low = middle + 1;
      else
        high = middle;
    }
  g_array_insert_vals (sums, low, sum, 1);
}

/* Returns the @price, which is of one. What is free is not told. */
static gint64
add_charge (GsPath *self, gint64 key, gint64 count, gint64 length, gint64 price)
{
  if (count > 0 && price > 0)
    gs_sums_add (self->by_charge,
                 &(GsSum){ key, count, (GsWide) length * count, (GsWide) price * count });
  return price;
}

gint64
gs_path_count_steps (GsPath *self, const GsPrices *prices, GsStepKind kind, const GsStep *step,
                     gint64 count)
{
  const gint64 length = prices->lengths[kind];
  const gboolean is_way = step->way != 0;
  const gboolean is_up = step->rise > 0;
  const gint64 n_levels = ABS (step->rise);
  gint64 price = add_charge (self,
                             is_way ? GS_CHARGE_KEY (GS_CHARGE_WAY, step->way)
                                    : GS_CHARGE_KEY (GS_CHARGE_TERRAIN, step->terrain),
                             count, length, gs_prices_of_step (prices, kind, step->cost, 0));

  for (gsize i = 0; i < G_N_ELEMENTS (step->edges); i++)
    price += add_charge (self, GS_CHARGE_KEY (GS_CHARGE_EDGE, step->edges[i]), count, 0,
                         prices->edge_costs[step->edges[i]] * prices->length_scale);
  price +=
      n_levels
      * add_charge (self, GS_CHARGE_KEY (is_up ? GS_CHARGE_CLIMB : GS_CHARGE_DESCENT, 0),
                    count * n_levels, 0,
                    (is_up ? prices->climb_cost : prices->descent_cost) * prices->length_scale);

  if (count > 0)
    gs_sums_add (self->by_price, &(GsSum){ .key = price, .count = count });
  self->length += (GsWide) length * count;
  self->n_steps += count;
  self->n_sides += kind == GS_STEP_STRAIGHT ? count : 2 * count;
  return price;
}

void
gs_path_join (GsPath *self, const GsPath *previous)
{
  const gboolean is_whole = self->steps != NULL && self->steps->len == self->n_steps;

  self->previous = previous;
  self->n_steps += previous->n_steps;
  self->n_sides += previous->n_sides;
  self->length += previous->length;
  self->straying += previous->straying;
  if (!is_whole || previous->steps == NULL || self->n_steps > GS_MAX_LISTED_STEPS)
    g_clear_pointer (&self->steps, g_array_unref);
}
