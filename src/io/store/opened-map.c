/* The part of map-file.h that every reader needs. */
#include "io/store/map-file.h"

GsOpenedMap *
gs_opened_map_new (GsMap *map, GsMapFormat format)
{
  GsOpenedMap *self = g_new0 (GsOpenedMap, 1);

  self->map = map;
  self->format = format;
  self->warnings = g_ptr_array_new_with_free_func (g_free);
  return self;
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
  g_clear_pointer (&self->map, gs_map_free);
  g_ptr_array_unref (self->warnings);
  g_free (self);
}
