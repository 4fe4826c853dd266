#include "cli/commands.h"
#include "core/language.h"

int
main (int argc, char **argv)
{
  gs_language_init ();
  return gs_commands_run (argc, argv);
}
