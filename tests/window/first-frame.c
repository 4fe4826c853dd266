/* Preloaded into a GTK program, this prints its resident MiB once it has painted a frame. */
#include "bench.h"

#include <gtk/gtk.h>

static gboolean
on_after_paint (GSignalInvocationHint *hint, guint count, const GValue *values, gpointer data)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  g_print ("%s\n", g_ascii_dtostr (digits, sizeof digits, gs_bench_memory ()));
  return G_SOURCE_REMOVE;
}

__attribute__ ((constructor)) static void
watch_frames (void)
{
  g_type_class_ref (GDK_TYPE_FRAME_CLOCK);
  g_signal_add_emission_hook (g_signal_lookup ("after-paint", GDK_TYPE_FRAME_CLOCK), 0,
                              on_after_paint, NULL, NULL);
}
