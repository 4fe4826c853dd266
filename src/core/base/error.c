#include "core/base/error.h"

GQuark
gs_error_quark (void)
{
  return g_quark_from_static_string ("gs-error");
}

gboolean
gs_fail (GError **error, GsError code, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (GS_ERROR, code, format, arguments));
  va_end (arguments);
  return FALSE;
}
