/* What libFuzzer calls. GRIDSTEP_FUZZ_TARGET names the parser. */
#include "targets.h"

int LLVMFuzzerTestOneInput (const guint8 *data, size_t size);

static const GsFuzzTarget *
find_target (void)
{
  const GsFuzzTarget *target = gs_fuzz_list_targets ();

  while (target->name != NULL && g_strcmp0 (target->name, g_getenv ("GRIDSTEP_FUZZ_TARGET")) != 0)
    target++;
  if (target->name == NULL)
    g_error ("GRIDSTEP_FUZZ_TARGET names no target");
  return target;
}

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  g_autoptr (GBytes) input = g_bytes_new (data, size);

  find_target ()->read (input);
  return 0;
}
