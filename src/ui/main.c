#include "core/base/language.h"
#include "io/base/standard-output.h"
#include "ui/application.h"

int
main (int argc, char **argv)
{
  gs_language_init ();
  gs_watch_standard_output ();

  g_autoptr (GsApplication) application = gs_application_new ();

  return g_application_run (G_APPLICATION (application), argc, argv);
}
