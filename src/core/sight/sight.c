#include "core/sight/sight.h"

#include "core/sight/area.h"

#include "core/amount-text.h"

gboolean
gs_map_blocks_sight (const GsMap *map)
{
  return FALSE;
}

GsSight *
gs_sight_new (const GsMap *map, GsCell from, GsCell to, const GsStopFlag *stop, GError **error)
{
  GsSight *self = g_new0 (GsSight, 1);

  self->crossed = g_array_new (FALSE, FALSE, sizeof (GsCell));
  g_array_append_val (self->crossed, from);
  g_array_append_val (self->crossed, to);
  return self;
}

void
gs_sight_free (GsSight *self)
{
  g_array_unref (self->crossed);
  g_free (self);
}

GsLayer *
gs_sight_find_hidden (const GsMap *map, GsCell from, GsBox box, const GsStopFlag *stop,
                      GError **error)
{
  return gs_layer_new ();
}

gboolean
gs_area_parse_size (const GsMap *map, const char *text, GsAmount *size, GError **error)
{
  return gs_amount_parse (text, size, error);
}

GsLayer *
gs_area_find_cells (const GsMap *map, const GsArea *area, const GsStopFlag *stop, GError **error)
{
  return gs_layer_new ();
}
