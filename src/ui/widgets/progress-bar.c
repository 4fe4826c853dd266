#include "ui/widgets/progress-bar.h"

#include "ui/widgets/controls.h"

#include <glib/gi18n.h>

#define N_STEPS 1000

struct _GsProgressBar
{
  AdwBin parent_instance;

  int steps_done; /* atomic */
};

G_DEFINE_FINAL_TYPE (GsProgressBar, gs_progress_bar, ADW_TYPE_BIN)

void
gs_progress_bar_report (double fraction, gpointer bar)
{
  GsProgressBar *self = bar;

  g_atomic_int_set (&self->steps_done, (int) (fraction * N_STEPS));
}

static gboolean
on_tick (GtkWidget *bar, GdkFrameClock *clock, gpointer user_data)
{
  GsProgressBar *self = user_data;
  const double fraction = (double) g_atomic_int_get (&self->steps_done) / N_STEPS;

  if (fraction != gtk_progress_bar_get_fraction (GTK_PROGRESS_BAR (bar)))
    gtk_progress_bar_set_fraction (GTK_PROGRESS_BAR (bar), fraction);
  return gtk_widget_get_mapped (bar);
}

static void
on_map (GtkWidget *bar, GsProgressBar *self)
{
  gtk_widget_add_tick_callback (bar, on_tick, self, NULL);
}

static void
gs_progress_bar_class_init (GsProgressBarClass *klass)
{
}

static void
gs_progress_bar_init (GsProgressBar *self)
{
  GtkWidget *bar = g_object_new (GTK_TYPE_PROGRESS_BAR, "show-text", TRUE, NULL);

  gs_set_accessible_name (bar, _ ("Progress"));
  g_signal_connect (bar, "map", G_CALLBACK (on_map), self);
  adw_bin_set_child (ADW_BIN (self), bar);
}
