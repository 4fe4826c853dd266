#include "config.h"

#include "io/import/import.h"

#include "core/error.h"

#include <glib/gi18n.h>

gboolean
gs_import_recognise (GBytes *bytes, GsMapFormat *format)
{
  return FALSE;
}

GsOpenedMap *
gs_import_read (const GsMapSource *source, GsMapFormat format, GError **error)
{
  gs_fail (error, GS_ERROR_FORMAT, _ ("This kind of map is not supported"));
  return NULL;
}

gboolean
gs_tmx_write (const GsMap *map, GOutputStream *stream, GCancellable *cancellable, GError **error)
{
  return gs_fail (error, GS_ERROR_FORMAT, _ ("This kind of map is not supported"));
}
