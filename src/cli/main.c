#include "cli/commands.h"
#include "core/base/language.h"
#include "io/base/standard-output.h"

int
main (int argc, char **argv)
{
  gs_language_init ();
  gs_watch_standard_output ();
  return gs_commands_run (argc, argv);
}
