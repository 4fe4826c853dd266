#include "config.h"

#include "core/base/language.h"

#include <glib/gi18n.h>
#include <langinfo.h>
#include <locale.h>

void
gs_language_init (void)
{
  /* Lets the programs find their translations in a build folder. */
  const char *folder = g_getenv ("GRIDSTEP_LOCALE_DIR");

  setlocale (LC_ALL, "");

  /* Scripts often run in the bare C locale, where a name with an accent would be mangled. */
  if (g_str_equal (nl_langinfo (CODESET), "ANSI_X3.4-1968"))
    setlocale (LC_CTYPE, "C.UTF-8");

  bindtextdomain (GETTEXT_PACKAGE, folder != NULL ? folder : GS_LOCALE_DIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
