#include "io/base/opened-map.h"

GsOpenedMap *
gs_opened_map_new (GsScenario *scenario, GsMapFormat format)
{
  GsOpenedMap *self = g_new0 (GsOpenedMap, 1);

  self->scenario = scenario;
  self->format = format;
  self->warnings = g_ptr_array_new_with_free_func (g_free);
  self->sources = g_ptr_array_new_with_free_func (g_object_unref);
  return self;
}

GsOpenedMap *
gs_opened_map_new_blank (const GsScenario *base, GsMapFormat format)
{
  GsScenario *scenario = gs_scenario_copy_rules (base);

  scenario->map->notation = GS_NOTATION_OFFSET;
  scenario->map->rows_up = FALSE;
  scenario->map->bounds = GS_BOX_EMPTY;
  gs_stops_clear_waypoints (scenario->stops);
  return gs_opened_map_new (scenario, format);
}

void
gs_opened_map_warn (GsOpenedMap *self, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_ptr_array_add (self->warnings, g_strdup_vprintf (format, arguments));
  va_end (arguments);
}

void
gs_opened_map_free (GsOpenedMap *self)
{
  g_clear_pointer (&self->scenario, gs_scenario_free);
  g_ptr_array_unref (self->warnings);
  g_ptr_array_unref (self->sources);
  g_clear_pointer (&self->sheet, gs_sheet_reading_free);
  g_free (self);
}
