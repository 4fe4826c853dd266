#include "config.h"

#include "core/error.h"

#include <glib/gi18n.h>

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

void
gs_stop_flag_raise (GsStopFlag *flag)
{
  g_atomic_int_set (&flag->raised, TRUE);
}

gboolean
gs_stop_flag_is_raised (const GsStopFlag *flag, GError **error)
{
  if (flag == NULL || !g_atomic_int_get (&flag->raised))
    return FALSE;

  gs_fail (error, GS_ERROR_CANCELLED, _ ("Cancelled"));
  return TRUE;
}
