#include "core/language.h"
#include "ui/application.h"

int
main (int argc, char **argv)
{
  gs_language_init ();

  g_autoptr (GsApplication) application = gs_application_new ();

  return g_application_run (G_APPLICATION (application), argc, argv);
}
